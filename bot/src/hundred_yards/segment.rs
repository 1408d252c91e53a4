//! A segment by rule: mortars, then fire and movement unit by unit, and last the assaults that the fire has prepared.

use defilade_protocol::hundred_yards::{
    Action, ActionKind, Call, Hex, Kind, Motion, Order, Platoon, Readiness, UnitId,
};
use defilade_rules::hundred_yards::Picture;
use fastrand::Rng;

use super::places::Places;
use super::reach::{Reach, end_of};
use super::situation::{Friend, Situation};
use crate::choice::{best_by, best_scored, when};

/// The most moves of one unit that are checked for legality.
const MOVES_CHECKED: usize = 4;

impl Situation<'_> {
    pub fn draft(&self, drafted: &mut Picture, rng: &mut Rng) {
        match drafted.call() {
            Some(Call::Feint) => self.feint(drafted),
            Some(Call::Advance) => {
                self.acting_order(drafted).into_iter().for_each(|id| self.order(drafted, id, &[], rng))
            }
            _ => self.act(drafted, rng),
        }
    }

    fn act(&self, drafted: &mut Picture, rng: &mut Rng) {
        if drafted.is_activating()
            && let Some(platoon) = self.platoon_to_activate(drafted, rng)
        {
            drafted.draft_order(&Order::Activate { platoon });
        }
        let assaults = self.assaults(drafted);
        let stormed = Vec::from_iter(assaults.iter().map(|assault| assault.hex));
        self.call_mortars(drafted, &stormed, rng);
        let others = self.acting_order(drafted).into_iter().filter(|&id| assaults.iter().all(|it| it.unit != id));
        others.for_each(|id| self.order(drafted, id, &stormed, rng));
        for assault in assaults {
            if !assault.draft(drafted) {
                self.order(drafted, assault.unit, &stormed, rng);
            }
        }
    }

    /// A platoon that is far back may draw fire, or give its own, before the nearest goes in.
    fn platoon_to_activate(&self, drafted: &Picture, rng: &mut Rng) -> Option<String> {
        let appeal = |platoon: &&Platoon| {
            let its =
                platoon.units.iter().chain(&platoon.sections).filter_map(|unit| drafted.planned().get(unit.id)?.hex);
            let off = its.map(|hex| self.analysis.objective_distance(hex)).min().unwrap_or(99);
            self.weights.farthest_platoon_first * f32::from(off) + 6.0 * self.weights.noise * rng.f32()
        };
        best_by(drafted.waiting_platoons(), appeal).map(|platoon| platoon.name.clone())
    }

    /// The units in the order that they act: vehicles before their passengers, and leaders after their men.
    fn acting_order(&self, drafted: &Picture) -> Vec<UnitId> {
        let units =
            drafted.planned().iter().filter(|unit| unit.readiness != Readiness::Spent && drafted.might_act(unit));
        let mut ranked = Vec::from_iter(units.map(|unit| {
            let kind = self.analysis.scenario.counter(unit.id).kind;
            (
                (!kind.is_vehicle(), kind == Kind::Leader, unit.hex.map(|hex| self.analysis.objective_distance(hex))),
                unit.id,
            )
        }));
        ranked.sort_by_key(|&(rank, _)| rank);
        ranked.into_iter().map(|(_, id)| id).collect()
    }

    fn order(&self, drafted: &mut Picture, id: UnitId, stormed: &[Hex], rng: &mut Rng) {
        let is_to_enter = drafted.planned().get(id).is_some_and(|unit| unit.hex.is_none() && unit.aboard.is_none());
        let has_arrived = || self.analysis.scenario.listing(id).platoon.arrives <= Some(drafted.sequence().minutes);
        if is_to_enter && drafted.is_activating() && has_arrived() {
            self.place(drafted, id, &[], 0.1, rng);
        }
        let friends = self.friends(drafted);
        let Some(own) = friends.iter().find(|it| it.unit.id == id && drafted.might_act(&it.unit)) else { return };
        let (places, is_moving) = (Places::new(self, drafted, own, &friends), own.unit.motion == Motion::Moving);
        let staying = places.score(own.hex, is_moving) + self.waiting(drafted, &own.unit) + 0.7 * self.weights.noise;
        let mut noise = || self.weights.noise * rng.f32();
        let weigh = |action: &Action| {
            action.shots.iter().map(|shot| self.shot(drafted, shot, stormed)).sum::<f32>()
                + self.action_score(own, &places, action)
                + places.score(action.path.last().copied().unwrap_or(own.hex), !action.halts)
                + noise()
        };
        let action = best_scored(drafted.actions_of(&own.unit), weigh).filter(|(worth, _)| *worth > staying);

        let reach = self.might_move(own, &friends).then(|| Reach::of(self.analysis, drafted, own));
        let (to_beat, is_vehicle) =
            (action.as_ref().map_or(staying, |(worth, _)| *worth), own.counter.kind.is_vehicle());
        let weigh = |(way, end)| {
            let [halted, going_on] =
                [true, false].map(|halts| if is_vehicle { self.halt_score(&places, end, halts) } else { 0.0 });
            let stop = is_moving && halted > going_on;
            (places.score(end, is_vehicle) + if stop { halted } else { going_on } + noise(), way, stop)
        };
        let mut moves = Vec::from_iter(reach.iter().flat_map(Reach::ends).map(weigh).filter(|it| it.0 > to_beat));
        moves.sort_by(|one, other| other.0.total_cmp(&one.0));
        let order = |&(_, way, stop): &(f32, usize, bool)| {
            Some(Order::Move { unit: id.to_string(), path: reach.as_ref()?.path(way), reverse: false, stop })
        };
        if !moves.iter().take(MOVES_CHECKED).filter_map(order).any(|order| drafted.draft_order(&order)) {
            action.into_iter().for_each(|(_, action)| drafted.draft_action(action));
        }
    }

    /// The score for a vehicle that halts in a hex, or keeps moving.
    fn halt_score(&self, places: &Places<'_>, end: Hex, halts: bool) -> f32 {
        let is_seen = || self.enemies.iter().any(|enemy| self.analysis.scenario.map.sees(enemy.body.hex, end));
        match halts {
            true if places.is_carrying && self.should_unload(end) => 0.5,
            true if places.is_carrying => -0.15,
            // Starting again costs a point, but a halted tank shoots better.
            true => when(is_seen(), self.weights.halting_in_sight),
            false => when(!self.analysis.objectives().contains(&end), self.weights.keeping_moving),
        }
    }

    /// Whether moves are worth considering. A defender that is well placed stays put until the enemy is near.
    fn might_move(&self, &Friend { unit, counter, hex }: &Friend<'_>, friends: &[Friend<'_>]) -> bool {
        let is_unmanned = |&objective: &Hex| friends.iter().all(|friend| friend.hex != objective);
        let is_needed = || {
            f32::from(self.analysis.objective_distance(hex)) > self.weights.leash - 1.0
                || (!self.enemies.is_empty() && self.analysis.objectives().iter().any(is_unmanned))
                || self.has_enemy_within(3.0, hex)
        };
        let is_astray = !unit.condition.is_good_order()
            || unit.motion == Motion::Moving
            || counter.kind == Kind::Leader
            || self.analysis.cover(hex) == 0.0;
        self.is_attacking() || (!counter.dummy && (is_astray || self.weights.noise > 0.05 || is_needed()))
    }

    /// The score for an action, apart from its shots and where it ends.
    fn action_score(&self, own: &Friend<'_>, places: &Places<'_>, action: &Action) -> f32 {
        let (end, is_moving) = (end_of(action), own.unit.motion == Motion::Moving);
        let score = match action.kind {
            ActionKind::Recover => self.weights.recovering,
            ActionKind::Unload if self.should_unload(end) => 1.0,
            ActionKind::Unload => -1.0,
            ActionKind::Overwatch if self.enemies.is_empty() => {
                self.weights.overwatch * self.analysis.watched(end) / 2.0
            }
            ActionKind::Overwatch => self.weights.overwatch,
            _ => when(is_moving, self.halt_score(places, end, action.halts)),
        };
        score - when(action.reverse && is_moving, 2.0 * self.weights.noise)
    }

    fn should_unload(&self, hex: Hex) -> bool {
        f32::from(self.analysis.objective_distance(hex)) <= self.weights.unload_near_the_objective
            || self.has_enemy_within(self.weights.unload_near_the_enemy, hex)
    }
}
