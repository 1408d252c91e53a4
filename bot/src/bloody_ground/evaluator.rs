//! What a place on the table is worth to a unit, in points.

use defilade_protocol::bloody_ground::{Formation, Objective};
use defilade_rules::Sketch;
use defilade_rules::bloody_ground::{Picture, Scenario};

use super::Weights;
use super::block::{Block, Vec2, inches};
use crate::search::best_by;

pub struct Enemy<'a> {
    pub block: Block<'a>,
    pub is_in_melee: bool,
    pub is_in_sight: bool,
}

/// Scores positions for one side, from what it knows as it begins its orders.
pub struct Evaluator<'a> {
    pub picture: &'a Picture,
    pub scenario: &'a Scenario,
    pub weights: Weights,
    pub enemies: Vec<Enemy<'a>>,
    /// The turns left after this one.
    pub turns_left: f32,
    /// Whether the enemy has still to give his orders for this turn.
    goes_first: bool,
}

/// Where a unit is making for, and how near it wants to be.
#[derive(Clone, Copy)]
pub struct Goal {
    pub at: Vec2,
    within: f32,
    /// In points for each inch.
    pull: f32,
}

impl<'a> Evaluator<'a> {
    pub fn new(picture: &'a Picture, weights: Weights) -> Self {
        let (scenario, field) = (&**picture.scenario(), &picture.known);
        let seen = field
            .of(picture.side().enemy())
            .map(|tray| (*tray, true))
            .chain(picture.last_seen().map(|seen| (seen.tray, false)));
        let enemy = |(tray, is_in_sight)| Enemy {
            block: Block::new(scenario, tray),
            is_in_melee: is_in_sight && field.is_in_melee(&tray, scenario),
            is_in_sight,
        };
        let (turns_left, goes_first) =
            (scenario.sheet.turns.saturating_sub(field.turn) as f32, field.initiative == Some(picture.side()));
        Self { picture, scenario, weights, enemies: seen.map(enemy).collect(), turns_left, goes_first }
    }

    pub fn nearest_enemy(&self, at: Vec2) -> Option<&Block<'a>> {
        best_by(&self.enemies, |enemy| -at.distance(enemy.block.at)).map(|enemy| &enemy.block)
    }

    /// The enemy that could charge soonest, which need not be the nearest.
    fn main_threat(&self, at: Vec2) -> Option<&Block<'a>> {
        let threat = |Enemy { block, is_in_melee, .. }: &&Enemy<'_>| {
            let would_charge = !is_in_melee && block.troops.missile.is_none();
            2.0 * block.rate() * f32::from(would_charge) - at.distance(block.at)
        };
        best_by(&self.enemies, threat).map(|enemy| &enemy.block)
    }

    /// The enemy that a unit should face from a place. Shooters have to face what they can reach.
    pub fn focus(&self, unit: &Block<'_>, at: Vec2) -> Option<&Block<'a>> {
        if unit.troops.missile.is_some() { self.nearest_enemy(at) } else { self.main_threat(at) }
    }

    fn is_held_by_another(&self, objective: &Objective, unit: &Block<'_>, friends: &[Block<'_>]) -> bool {
        friends.iter().any(|friend| {
            friend.tray.id != unit.tray.id && friend.distance_to(Vec2::of(objective.at)) < inches(objective.within)
        })
    }

    /// Picks a unit's goal. Formed foot seek objectives. Until near nightfall, horse seek a flank and shooters range.
    pub fn goal(&self, unit: &Block<'_>, friends: &[Block<'_>]) -> Option<Goal> {
        let scale = unit.troops.points as f32 / 100.0 * self.weights.haste;
        let appeal = |objective: &&Objective| {
            let share = if self.is_held_by_another(objective, unit, friends) { 0.5 } else { 1.0 };
            share * objective.points as f32 / (12.0 + unit.distance_to(Vec2::of(objective.at)))
        };
        let ground = best_by(&self.scenario.sheet.objectives, appeal).map(|objective| {
            let (at, within) = (Vec2::of(objective.at), inches(objective.within));
            let is_pressing = unit.distance_to(at) - within > unit.rate() * (self.turns_left - 1.0);
            (
                Goal { at, within, pull: scale * if is_pressing { 3.0 } else { 1.5 } },
                is_pressing && !self.is_held_by_another(objective, unit, friends),
            )
        });
        let is_of_the_line =
            !unit.troops.mounted && unit.troops.formation == Formation::Formed && unit.troops.missile.is_none();
        let quarry =
            best_by(&self.enemies, |enemy| unit.charge_at(&enemy.block) / 6.0 - unit.at.distance(enemy.block.at))
                .map(|enemy| &enemy.block);
        let prey = quarry.map(|enemy| match &unit.troops.missile {
            Some(missile) => Goal { at: enemy.at, within: inches(missile.range) + 1.0, pull: 1.5 * scale },
            None if unit.charge_at(enemy) > 0.0 || !unit.troops.mounted => {
                Goal { at: enemy.at, within: 1.5 * unit.rate(), pull: scale }
            }
            None => {
                let hand = if enemy.to_local(unit.at).0 > 0.0 { 100 } else { -100 };
                Goal { at: enemy.at.step(enemy.facing() + hand, enemy.half().0 + 7.0), within: 2.0, pull: scale }
            }
        });
        match ground {
            Some((ground, is_pressing)) if is_of_the_line || is_pressing || prey.is_none() => Some(ground),
            _ => prey,
        }
    }

    /// The score for a unit that ends its order in this pose.
    pub fn worth(&self, unit: &Block<'_>, goal: Option<Goal>, friends: &[Block<'_>]) -> f32 {
        let progress = goal.map_or(0.0, |Goal { at, within, pull }| -pull * (unit.at.distance(at) - within).max(0.0));
        let focus = self.focus(unit, unit.at).map(|enemy| enemy.at).or(goal.map(|goal| goal.at));
        let facing = focus.map_or(0.0, |focus| 4.0 * unit.to_local(focus).1 / unit.at.distance(focus).max(1.0));
        progress + facing + self.fighting(unit) + self.ground(unit, friends) + self.in_line(unit, friends)
    }

    /// The harm that a unit could do next turn, less the harm that it could take first.
    pub fn fighting(&self, unit: &Block<'_>) -> f32 {
        let (mut worst, mut threats, mut opening) = (0.0_f32, 0.0, 0.0_f32);
        for Enemy { block: enemy, is_in_melee, is_in_sight } in
            self.enemies.iter().filter(|enemy| unit.at.distance(enemy.block.at) < 24.0)
        {
            let certainty = if *is_in_sight { 1.0 } else { 0.5 };
            if !is_in_melee {
                let charge = if enemy.could_charge(unit) { enemy.charge_at(unit).max(0.0) } else { 0.0 };
                (worst, threats) =
                    (worst.max(certainty * charge), threats + certainty * (0.3 * charge + 0.4 * enemy.shot_at(unit)));
                opening = opening.max(certainty * unit.shot_at(enemy));
            }
            if unit.could_charge(enemy) {
                opening = opening.max(certainty * 0.7 * unit.charge_at(enemy));
            }
        }
        let (has_time, soon) = (self.turns_left > 0.0, if self.goes_first { 0.8 } else { 0.45 });
        let is_exposed = has_time || self.goes_first;
        0.6 * opening * f32::from(has_time)
            - self.weights.caution * soon * (0.7 * worst + threats) * f32::from(is_exposed)
    }

    fn ground(&self, unit: &Block<'_>, friends: &[Block<'_>]) -> f32 {
        let holds = |objective: &&Objective| {
            unit.distance_to(Vec2::of(objective.at)) < inches(objective.within) - 0.1
                && !self.is_held_by_another(objective, unit, friends)
        };
        let points: u32 = self.scenario.sheet.objectives.iter().filter(holds).map(|objective| objective.points).sum();
        points as f32 / (1.0 + 2.0 * self.turns_left)
    }

    /// The bonus for formed foot with up to two neighbours abreast.
    fn in_line(&self, unit: &Block<'_>, friends: &[Block<'_>]) -> f32 {
        let is_of_the_line = |block: &Block<'_>| block.troops.formation == Formation::Formed && !block.troops.mounted;
        let abreast = |friend: &&Block<'_>| {
            let Vec2(across, ahead) = unit.to_local(friend.at);
            friend.tray.id != unit.tray.id
                && is_of_the_line(friend)
                && ahead.abs() < 2.0
                && across.abs() < unit.half().0 + friend.half().0 + 3.0
        };
        if is_of_the_line(unit) { 3.0 * friends.iter().filter(abreast).count().min(2) as f32 } else { 0.0 }
    }
}
