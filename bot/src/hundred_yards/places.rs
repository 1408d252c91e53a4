//! What it is worth to a unit to end a segment in a hex, in steps.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Hex, Kind};
use defilade_rules::hundred_yards::{Picture, distance};

use super::odds::{Enemy, UnitState, worth};
use super::situation::{Friend, Situation};
use crate::choice::{best_by, times, when};

/// Judges hexes for one unit.
pub struct Places<'a> {
    situation: &'a Situation<'a>,
    own: &'a Friend<'a>,
    /// The other units that stand on the ground.
    others: Vec<&'a Friend<'a>>,
    /// The index of the objective that it makes for.
    goal: usize,
    /// The score for each maneuver point nearer to that, beyond the leash.
    pull: f32,
    leash: f32,
    /// How near to that objective the foremost of the other infantry are.
    front: Option<u16>,
    shelled: Vec<Hex>,
    pub is_carrying: bool,
}

impl<'a> Places<'a> {
    pub fn new(situation: &'a Situation<'a>, drafted: &Picture, own: &'a Friend<'a>, all: &'a [Friend<'a>]) -> Self {
        let others = Vec::from_iter(all.iter().filter(|it| it.unit.id != own.unit.id && it.unit.aboard.is_none()));
        let is_carrying = all.iter().any(|other| other.unit.aboard == Some(own.unit.id));
        let shelled = drafted.field().bursts.iter().filter(|burst| !burst.smoke).map(|burst| burst.hex).collect();
        let mut places =
            Self { situation, own, others, goal: 0, pull: 0.0, leash: 0.0, front: None, shelled, is_carrying };
        places.goal = places.choose_goal(drafted);
        let objective = situation.analysis.objectives()[places.goal];
        places.front = places.others.iter().filter(|it| it.can_assault()).map(|it| distance(it.hex, objective)).min();
        (places.pull, places.leash) = places.drive(drafted, objective);
        places
    }

    fn company(&self, hex: Hex) -> impl Iterator<Item = &Friend<'a>> {
        self.others.iter().copied().filter(move |other| other.hex == hex)
    }

    /// The nearest objective, unless other units will take it.
    fn choose_goal(&self, drafted: &Picture) -> usize {
        let &Situation { analysis, weights, approach, ref wanted, .. } = self.situation;
        let appeal = |&nth: &usize| {
            let (hex, from) = (analysis.objectives()[nth], self.own.hex);
            let fighting = || self.others.iter().filter(|other| other.counter.steps() > 0);
            let ahead = fighting().filter(|other| distance(other.hex, hex) < distance(from, hex)).count().min(3);
            let crowding = match fighting().any(|other| other.hex == hex) {
                _ if drafted.contacts_in(hex).next().is_some() => 0.0,
                true => 8.0,
                false => weights.goal_taken_by_friends * ahead as f32,
            };
            -analysis.route_cost(self.own.counter.kind, nth, from, approach) - crowding
        };
        if let [only] = wanted[..] { only } else { best_by(wanted.iter().copied(), appeal).unwrap_or(0) }
    }

    /// The pull of its objective on the unit, and the distance within which that stops.
    fn drive(&self, drafted: &Picture, objective: Hex) -> (f32, f32) {
        let (&Situation { weights, urgency, has_infantry, .. }, kind) = (self.situation, self.own.counter.kind);
        if !self.situation.is_attacking() {
            let leash = if kind.is_vehicle() { weights.leash_of_vehicles } else { weights.leash };
            return match drafted.known_holder(objective) {
                Some(Side::Attacker) => (weights.pull_when_pressed, 0.0),
                _ => (
                    weights.pull,
                    leash * times(self.situation.has_enemy_within(4.0, objective), weights.leash_in_need),
                ),
            };
        }
        let eagerness = match kind {
            _ if !self.own.unit.condition.is_good_order() => 0.0,
            Kind::Squad | Kind::Section => 1.0,
            Kind::Leader => weights.eager_leaders,
            _ if self.is_carrying => weights.eager_carriers,
            Kind::Tank | Kind::Halftrack | Kind::Truck if !has_infantry => weights.eager_tanks_alone,
            Kind::Truck => 0.0,
            Kind::Tank => weights.eager_tanks,
            _ => weights.eager_weapons,
        };
        (eagerness * (weights.pull + weights.pull_when_pressed * urgency * urgency), 0.0)
    }

    pub fn score(&self, hex: Hex, is_moving: bool) -> f32 {
        let (&Situation { analysis, weights, .. }, counter) = (self.situation, self.own.counter);
        let body = UnitState { counter, hex, condition: self.own.unit.condition, is_moving };
        let steps_there: u8 = self.company(hex).map(|other| other.counter.steps()).sum();
        let (exchange, is_seen) = self.exchange(&body);
        let has_mortars = !analysis.scenario.forces[self.situation.side.enemy()].mortars.is_empty();
        let stacking = when(steps_there > 0, weights.company)
            - weights.crowding * f32::from((steps_there + counter.steps()).saturating_sub(3))
            - when(is_seen && has_mortars, weights.stack_under_mortars * f32::from(steps_there));
        let ground = weights.height * f32::from(analysis.scenario.map.ground(hex).level)
            + when(!counter.kind.is_vehicle(), weights.cover + when(is_seen, weights.cover_under_fire))
                * analysis.cover(hex)
            - when(self.shelled.contains(&hex), weights.shelled);
        let role = match counter.kind {
            Kind::Leader => self.leading(hex),
            _ if self.own.can_assault() => self.storming(hex),
            _ if self.situation.is_attacking() => weights.field_of_fire * analysis.watched(hex),
            _ => weights.field_of_fire * analysis.field_of_fire(hex)[1],
        };
        exchange * times(self.is_carrying, 2.0)
            + stacking
            + ground
            + role
            + weights.haste * self.progress(hex, steps_there)
    }

    /// What a unit could do to the enemy next turn, less what he could do to it. And whether he would see it.
    fn exchange(&self, body: &UnitState<'_>) -> (f32, bool) {
        let (&Situation { analysis, weights, caution, unseen, ref enemies, .. }, hex) = (self.situation, body.hex);
        let (has_moved, is_vehicle) = (hex != self.own.hex, body.counter.kind.is_vehicle());
        let (mut danger, mut opening, mut assailants, mut is_seen) = (0.0_f32, 0.0_f32, 0.0, false);
        for &Enemy { body: ref enemy, certainty, is_spent, markers } in enemies {
            let range = distance(enemy.hex, hex);
            let is_in_reach = range <= 2 && enemy.counter.kind == Kind::Squad && enemy.condition.is_good_order();
            assailants += when(is_in_reach, certainty * f32::from(enemy.counter.assault));
            let Some(hindrances) = analysis.scenario.map.hindrances(enemy.hex, hex) else { continue };
            let soon = if has_moved && !is_spent { weights.fire_at_a_mover } else { weights.fire_next_turn };
            let steadiness = 1.0 - weights.suppressed * f32::from(markers.min(2));
            danger += certainty * soon * steadiness * analysis.harm(enemy, body, range, hindrances);
            opening = opening.max(certainty * analysis.harm(body, enemy, range, hindrances));
            let is_weak = !matches!(body.counter.kind, Kind::Squad | Kind::Leader);
            danger += when(is_in_reach && is_weak, weights.squad_near_the_weak * certainty);
            is_seen = true;
        }
        let unknown = match body.counter.armour.filter(|_| is_vehicle) {
            Some(armour) => {
                unseen[1] * weights.unseen_at_vehicles * worth(body.counter).max(1.2 - f32::from(armour.av) / 10.0)
            }
            None => unseen[0] * weights.unseen_at_foot * (1.0 - analysis.cover(hex) / 4.0),
        };
        let breaks_cover = has_moved && !is_vehicle && analysis.cover(hex) == 0.0;
        let hope = weights.own_next_shot * times(breaks_cover, weights.shot_from_the_open) * opening;
        let outmatched = if assailants > 0.0 { (assailants - self.defence(hex)).max(0.0) } else { 0.0 };
        (hope - caution * (danger + unknown * analysis.watched(hex)) - weights.outmatched * outmatched, is_seen)
    }

    /// Roughly what the unit and its friends in a hex would add to an assault.
    fn defence(&self, hex: Hex) -> f32 {
        let steady = self.company(hex).chain([self.own]).filter(|friend| friend.unit.condition.is_good_order());
        steady.map(|friend| f32::from(friend.counter.assault)).sum::<f32>() + self.situation.analysis.cover(hex) / 2.0
    }

    fn leading(&self, hex: Hex) -> f32 {
        let &Situation { analysis, weights, .. } = self.situation;
        let is_his =
            |other: &Friend<'_>| other.counter.steps() > 0 && analysis.scenario.leads(self.own.unit.id, other.unit.id);
        let is_an_objective = analysis.objectives().contains(&hex);
        when(self.company(hex).any(is_his), weights.leading + when(is_an_objective, weights.leading_on_the_objective))
    }

    /// The score for infantry that gather for an assault: within reach, from two sides, and together.
    fn storming(&self, hex: Hex) -> f32 {
        let &Situation { analysis, weights, ref enemies, .. } = self.situation;
        let objective = analysis.objectives()[self.goal];
        let lead = self.front.map_or(0, |front| front.saturating_sub(distance(hex, objective) + 1));
        let alone = when(self.situation.is_attacking(), weights.alone_in_front * f32::from(lead.min(3)));
        let in_reach = enemies.iter().map(|enemy| enemy.body.hex).filter(|&there| distance(there, hex) <= 2);
        let Some(target) = in_reach.min_by_key(|&there| distance(there, objective)) else { return -alone };
        let helpers = || self.others.iter().filter(|other| other.can_assault() && distance(other.hex, target) <= 2);
        let is_across =
            |other: &&Friend<'_>| distance(other.hex, hex) > distance(other.hex, target).max(distance(hex, target));
        when(helpers().next().is_some(), weights.within_assault_reach)
            + when(distance(hex, target) == 1, weights.next_to_the_enemy)
            + when(helpers().any(is_across), weights.envelopment)
            - alone
    }

    fn progress(&self, hex: Hex, steps_there: u8) -> f32 {
        let (&Situation { analysis, weights, approach, urgency, ref wanted, .. }, counter) =
            (self.situation, self.own.counter);
        let holds = counter.steps() > 0 && wanted.iter().any(|&nth| analysis.objectives()[nth] == hex);
        let garrison = match steps_there {
            _ if !holds => 0.0,
            0 => {
                let pressure =
                    when(self.situation.is_attacking(), weights.pull + weights.pull_when_pressed * urgency * urgency);
                weights.holding + weights.holding_in_cover * analysis.cover(hex) + 2.0 * pressure
            }
            _ => when(steps_there + counter.steps() <= 4, weights.second_garrison),
        };
        garrison - self.pull * (analysis.route_cost(counter.kind, self.goal, hex, approach) - self.leash).max(0.0)
    }
}
