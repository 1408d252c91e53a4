//! What a place on the table is worth to a unit, in points.

use defilade_protocol::bloody_ground::{Formation, Keyword, Objective};
use defilade_rules::Sketch;
use defilade_rules::bloody_ground::{Picture, Quarter, Scenario};

use super::Weights;
use super::block::{Block, Vec2, inches};
use crate::choice::{best_by, softsign, times, when};

pub struct Enemy<'a> {
    pub block: Block<'a>,
    pub is_in_melee: bool,
    pub is_in_sight: bool,
}

/// Scores positions for one side, from what it knows as it begins its orders.
pub struct Evaluator<'a> {
    pub picture: &'a Picture,
    pub scenario: &'a Scenario,
    pub weights: &'a Weights,
    /// The weights of progress and of danger, with the score counted.
    haste: f32,
    pub caution: f32,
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
    pub fn new(picture: &'a Picture, weights: &'a Weights) -> Self {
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
        let (side, lost) = (picture.side(), field.lost(scenario));
        let ground = scenario.sheet.objectives.iter().map(|objective| {
            let is_there = |side| {
                let at = |tray: &_| Block::new(scenario, *tray).distance_to(Vec2::of(objective.at));
                f32::from(field.of(side).any(|tray| at(tray) < inches(objective.within)))
            };
            objective.points as f32 * (is_there(side.enemy()) - is_there(side))
        });
        let behind = softsign((lost[side] as f32 - lost[side.enemy()] as f32 + ground.sum::<f32>()) / 60.0);
        let haste = weights.haste * (weights.haste_when_behind * behind).exp();
        let caution = weights.caution * (weights.caution_when_behind * behind).exp();
        Self { picture, scenario, weights, haste, caution, enemies: seen.map(enemy).collect(), turns_left, goes_first }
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
        let (scale, weights) = (unit.troops.points as f32 / 100.0 * self.haste, self.weights);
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
        match ground {
            Some((ground, is_pressing)) if is_of_the_line || is_pressing || prey.is_none() => Some(ground),
            _ => prey,
        }
    }

    /// The score for a unit that ends its order in this pose.
    pub fn worth(&self, unit: &Block<'_>, goal: Option<Goal>, friends: &[Block<'_>]) -> f32 {
        let progress = goal.map_or(0.0, |Goal { at, within, pull }| -pull * (unit.at.distance(at) - within).max(0.0));
        let focus = self.focus(unit, unit.at).map(|enemy| enemy.at).or(goal.map(|goal| goal.at));
        let facing =
            focus.map_or(0.0, |focus| self.weights.facing * unit.to_local(focus).1 / unit.at.distance(focus).max(1.0));
        progress + facing + self.fighting(unit, friends) + self.ground(unit, friends) + self.company(unit, friends)
    }

    /// The harm that a unit could do next turn, less the harm that it could take first.
    pub fn fighting(&self, unit: &Block<'_>, friends: &[Block<'_>]) -> f32 {
        let weights = self.weights;
        let (mut worst, mut threats, mut opening, mut openings) = (0.0_f32, 0.0, 0.0_f32, 0.0);
        for Enemy { block: enemy, is_in_melee, is_in_sight } in &self.enemies {
            let (gap, certainty) = (unit.gap(enemy), times(!is_in_sight, weights.lost_enemy));
            if !is_in_melee {
                if enemy.could_charge(unit, gap) {
                    let could_help = |friend: &Block<'_>| {
                        friend.tray.id != unit.tray.id
                            && friend.troops.missile.is_none()
                            && friend.could_charge(unit, friend.gap(unit))
                    };
                    let charge = enemy.charge_at(unit).max(0.0)
                        * times(unit.quarter_from(enemy.at) != Quarter::Front, weights.charge_on_a_flank)
                        * times(friends.iter().any(could_help), 1.0 - weights.supported)
                        + when(enemy.troops.missile.is_none(), weights.being_charged);
                    (worst, threats) =
                        (worst.max(certainty * charge), threats + certainty * weights.each_charge * charge);
                }
                threats += certainty * weights.each_volley * enemy.shot_at(unit, gap);
                opening = opening.max(certainty * weights.own_next_volley * unit.shot_at(enemy, gap));
            }
            if unit.could_charge(enemy, gap) {
                let charge = certainty * unit.charge_at(enemy).max(0.0);
                (opening, openings) =
                    (opening.max(weights.own_next_charge * charge), openings + weights.each_own_charge * charge);
            }
        }
        let has_time = self.turns_left > 0.0;
        let soon =
            if self.goes_first { weights.enemy_moves_next } else { when(has_time, weights.enemy_moves_next_turn) };
        when(has_time, opening + openings) - self.caution * soon * (weights.worst_charge * worst + threats)
    }

    fn ground(&self, unit: &Block<'_>, friends: &[Block<'_>]) -> f32 {
        let holds = |objective: &&Objective| {
            unit.distance_to(Vec2::of(objective.at)) < inches(objective.within) - 0.1
                && !self.is_held_by_another(objective, unit, friends)
        };
        let points: u32 = self.scenario.sheet.objectives.iter().filter(holds).map(|objective| objective.points).sum();
        let woods = if unit.troops.formation == Formation::Formed {
            self.weights.formed_in_woods
        } else {
            self.weights.in_woods
        };
        self.weights.holding * points as f32 / (1.0 + self.weights.holding_early * self.turns_left)
            + when(self.scenario.is_in_woods(unit.tray.pose.at), woods)
    }

    /// The score for standing in a line, as a screen before one, and near the general.
    fn company(&self, unit: &Block<'_>, friends: &[Block<'_>]) -> f32 {
        let (mut abreast, mut screens, mut is_led, mut has_company) = (0_u8, false, false, false);
        for friend in friends.iter().filter(|friend| friend.tray.id != unit.tray.id) {
            let (Vec2(across, ahead), breadth) = (unit.to_local(friend.at), unit.half().0 + friend.half().0);
            let is_near = across * across + ahead * ahead < 100.0;
            abreast += u8::from(friend.is_formed_foot() && ahead.abs() < 2.0 && across.abs() < breadth + 3.0);
            screens |=
                friend.troops.formation == Formation::Formed && (-8.0..-2.0).contains(&ahead) && across.abs() < breadth;
            is_led |= is_near && friend.troops.has(Keyword::General);
            has_company |= is_near;
        }
        when(unit.is_formed_foot(), self.weights.in_line * f32::from(abreast.min(2)))
            + when(screens && unit.troops.formation != Formation::Formed, self.weights.screening)
            + when(is_led, self.weights.near_the_general)
            + when(has_company, self.weights.near_friends)
    }
}
