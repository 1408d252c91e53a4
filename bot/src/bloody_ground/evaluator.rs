//! What a place on the table is worth to a unit, in points.

use defilade_protocol::bloody_ground::{Formation, Going, Objective};
use defilade_rules::bloody_ground::{Picture, Quarter, Scenario};
use defilade_rules::{Sketch, budget};

use super::block::{Block, Vec2, inches};
use super::{Player, Weights};
use crate::choice::{best_by, times, when};

/// The score, in an army's points, that makes a mild preference.
pub const MILD: f32 = 3.0;
/// What weighing one pose against one enemy costs of the work budget.
const STEPS_FOR_AN_ENEMY: usize = 10;

pub struct Enemy<'a> {
    pub block: Block<'a>,
    pub is_in_melee: bool,
    pub is_in_sight: bool,
}

/// Scores positions for one side, from what it knows as it begins its orders.
pub struct Evaluator<'a> {
    pub picture: &'a Picture,
    pub scenario: &'a Scenario,
    pub player: &'a Player<'a>,
    pub weights: &'a Weights,
    /// What a network is told of the battle as a whole.
    pub figures: Vec<f32>,
    pub enemies: Vec<Enemy<'a>>,
    /// The turns left after this one.
    pub turns_left: f32,
    /// Whether the enemy has still to give his orders for this turn.
    pub goes_first: bool,
}

/// Where a unit is making for, and how near it wants to be.
#[derive(Clone, Copy)]
pub struct Goal {
    pub at: Vec2,
    pub within: f32,
    /// In points for each inch.
    pull: f32,
}

/// One pose, as it would be for one unit.
#[derive(Clone, Copy)]
pub struct Stance<'a> {
    pub unit: Block<'a>,
    pub score: f32,
    pub exposure: Exposure,
    /// The points of the objectives that it alone would hold.
    pub holds: u32,
    /// How many formed foot are in line with it.
    pub abreast: u8,
}

/// What a unit and the enemy could do to each other next, in points.
#[derive(Clone, Copy, Default)]
pub struct Exposure {
    pub worst_charge: f32,
    pub all_charges: f32,
    /// How many enemies could charge it in front, and how many elsewhere.
    pub chargers: [u8; 2],
    pub volleys: f32,
    pub own_charge: f32,
    pub own_volley: f32,
    /// How many enemies it could charge in front, and how many elsewhere.
    pub prey: [u8; 2],
}

impl<'a> Evaluator<'a> {
    pub fn new(picture: &'a Picture, player: &'a Player<'a>) -> Self {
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
        let (weights, enemies) = (&player.weights, seen.map(enemy).collect());
        let it = Self { picture, scenario, player, weights, figures: Vec::new(), enemies, turns_left, goes_first };
        Self { figures: it.figures_of_the_battle(), ..it }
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
        let (scale, weights) = (unit.full.points as f32 / 100.0 * self.weights.haste, self.weights);
        let appeal = |objective: &&Objective| {
            let share = times(self.is_held_by_another(objective, unit, friends), weights.objective_shared);
            share * objective.points as f32 / (12.0 + unit.distance_to(Vec2::of(objective.at)))
        };
        let ground = best_by(&self.scenario.sheet.objectives, appeal).map(|objective| {
            let (at, within) = (Vec2::of(objective.at), inches(objective.within));
            let is_pressing = unit.distance_to(at) - within > unit.rate() * (self.turns_left - weights.nightfall);
            (
                Goal { at, within, pull: scale * if is_pressing { weights.pull_at_nightfall } else { weights.pull } },
                is_pressing && !self.is_held_by_another(objective, unit, friends),
            )
        });
        let is_engaged = self.nearest_enemy(unit.at).is_some_and(|enemy| unit.gap(enemy) < weights.line_engages);
        let is_of_the_line = unit.is_formed_foot() && unit.troops.missile.is_none() && !is_engaged;
        let quarry = best_by(&self.enemies, |enemy| {
            weights.best_prey * unit.charge_at(&enemy.block) - unit.at.distance(enemy.block.at)
        })
        .map(|enemy| &enemy.block);
        let prey = quarry.map(|enemy| match &unit.troops.missile {
            Some(missile) => Goal {
                at: enemy.at,
                within: inches(missile.range) + weights.shooters_stand_off,
                pull: weights.pull_of_shooters * scale,
            },
            None if unit.charge_at(enemy) > 0.0 || !unit.troops.mounted => Goal {
                at: enemy.at,
                within: weights.chargers_stand_off * unit.rate(),
                pull: weights.pull_of_prey * scale,
            },
            None => {
                let hand = if enemy.to_local(unit.at).0 > 0.0 { 100 } else { -100 };
                Goal {
                    at: enemy.at.step(enemy.facing() + hand, enemy.half().0 + weights.flank_distance),
                    within: 2.0,
                    pull: weights.pull_of_a_flank * scale,
                }
            }
        });
        let goal = match ground {
            Some((ground, is_pressing)) if is_of_the_line || is_pressing || prey.is_none() => ground,
            _ => prey?,
        };
        let detour = (unit.at.distance(goal.at) > goal.within).then(|| unit.detour_to(goal.at)).flatten();
        Some(detour.map_or(goal, |at| Goal { at, within: 0.0, ..goal }))
    }

    /// Judges a unit that ends its order in this pose.
    pub fn stance<'b>(&self, unit: Block<'b>, goal: Option<Goal>, friends: &[Block<'_>]) -> Stance<'b> {
        let (weights, exposure) = (self.weights, self.exposure(&unit));
        let progress = goal.map_or(0.0, |Goal { at, within, pull }| -pull * (unit.at.distance(at) - within).max(0.0));
        let focus = self.focus(&unit, unit.at).map(|enemy| enemy.at).or(goal.map(|goal| goal.at));
        let holds = |objective: &&Objective| {
            unit.distance_to(Vec2::of(objective.at)) < inches(objective.within) - 0.1
                && !self.is_held_by_another(objective, &unit, friends)
        };
        let holds: u32 = self.scenario.sheet.objectives.iter().filter(holds).map(|objective| objective.points).sum();
        let is_abreast = |friend: &&Block<'_>| {
            let (Vec2(across, ahead), breadth) = (unit.to_local(friend.at), unit.half().0 + friend.half().0);
            friend.tray.id != unit.tray.id
                && friend.is_formed_foot()
                && ahead.abs() < 2.0
                && across.abs() < breadth + 3.0
        };
        let abreast = friends.iter().filter(is_abreast).take(2).count() as u8;
        let likes_woods = weights.in_woods != 0.0 && unit.troops.formation != Formation::Formed;
        let reaches = |friend: &Block<'_>| {
            friend.tray.leader.is_some_and(|leader| unit.gap(friend) < inches(self.scenario.reach_of(leader)))
        };
        let is_out_of_reach =
            self.scenario.is_commanded[unit.tray.side] && unit.tray.leader.is_none() && !friends.iter().any(reaches);
        let score = progress
            + when(is_out_of_reach, weights.out_of_reach)
            + focus.map_or(0.0, |focus| weights.facing * unit.faces(focus))
            + self.fighting(&exposure)
            + weights.holding * holds as f32 / (1.0 + weights.holding_early * self.turns_left)
            + when(likes_woods && self.scenario.is_on(Going::Woods, unit.tray.pose.at), weights.in_woods)
            + when(unit.is_formed_foot(), weights.in_line * f32::from(abreast));
        Stance { unit, score, exposure, holds, abreast }
    }

    /// The harm that a unit could do next turn, less the harm that it could take first.
    pub fn fighting(&self, it: &Exposure) -> f32 {
        let (weights, has_time) = (self.weights, self.turns_left > 0.0);
        let soon =
            if self.goes_first { weights.enemy_moves_next } else { when(has_time, weights.enemy_moves_next_turn) };
        let opening = (weights.own_next_volley * it.own_volley).max(weights.own_next_charge * it.own_charge);
        let danger = weights.worst_charge * it.worst_charge
            + weights.each_charge * it.all_charges
            + weights.each_volley * it.volleys;
        when(has_time, opening) - weights.caution * soon * danger
    }

    fn exposure(&self, unit: &Block<'_>) -> Exposure {
        budget::spend(STEPS_FOR_AN_ENEMY * self.enemies.len());
        let mut it = Exposure::default();
        for Enemy { block: enemy, is_in_melee, is_in_sight } in &self.enemies {
            let (gap, certainty) = (unit.gap(enemy), times(!is_in_sight, self.weights.lost_enemy));
            if !is_in_melee {
                if enemy.could_charge(unit, gap) {
                    let is_on_a_flank = unit.quarter_from(enemy.at) != Quarter::Front;
                    let charge = certainty
                        * enemy.charge_at(unit).max(0.0)
                        * times(is_on_a_flank, self.weights.charge_on_a_flank);
                    (it.worst_charge, it.all_charges) = (it.worst_charge.max(charge), it.all_charges + charge);
                    it.chargers[usize::from(is_on_a_flank)] += u8::from(enemy.troops.missile.is_none());
                }
                it.volleys += certainty * enemy.shot_at(unit, gap);
                it.own_volley = it.own_volley.max(certainty * unit.shot_at(enemy, gap));
            }
            if unit.could_charge(enemy, gap) {
                it.own_charge = it.own_charge.max(certainty * unit.charge_at(enemy));
                it.prey[usize::from(enemy.quarter_from(unit.at) != Quarter::Front)] += 1;
            }
        }
        it
    }
}
