//! A segment by rule: mortars, then fire and movement unit by unit, and last the assaults that the fire has prepared.

use defilade_protocol::hundred_yards::{
    Action, ActionKind, Call, Class, Hex, Kind, MortarStatus, Motion, Order, Plan, Platoon, Readiness, Unit, UnitId,
};
use defilade_rules::hundred_yards::{Picture, distance};
use fastrand::Rng;

use super::evaluator::Evaluator;
use super::odds::{Enemy, UnitState, harm_to_foot, state_of};
use super::reach::Reach;
use crate::search::{best_by, best_scored};

/// The most moves of one unit that are checked for legality.
const MOVES_CHECKED: usize = 4;

impl Evaluator<'_> {
    pub fn make_draft(&self, rng: &mut Rng) -> Picture {
        let mut drafted = self.picture.clone();
        match self.picture.call() {
            Some(Call::Activation | Call::Reaction) => self.act(&mut drafted, rng),
            Some(Call::Feint) => self.feint(&mut drafted),
            Some(Call::Advance) => self.acting_order().into_iter().for_each(|id| self.order(&mut drafted, id, rng)),
            _ => {}
        }
        drafted.draft_duties(rng.u64(..));
        drafted
    }

    fn act(&self, drafted: &mut Picture, rng: &mut Rng) {
        if drafted.is_activating()
            && let Some(platoon) = self.platoon_to_activate(rng)
        {
            drafted.draft_order(&Order::Activate { platoon: platoon.name.clone() });
        }
        let parties = self.assault_parties(drafted);
        self.call_mortars(drafted, &parties, rng);
        let others = self.acting_order().into_iter().filter(|id| parties.iter().all(|(party, _)| party != id));
        others.for_each(|id| self.order(drafted, id, rng));
        for (id, hex) in parties {
            let assault = |stop| Order::Assault { unit: id.to_string(), path: vec![hex], stop };
            if !drafted.draft_order(&assault(true)) && !drafted.draft_order(&assault(false)) {
                self.order(drafted, id, rng);
            }
        }
    }

    /// Picks the platoon furthest back, so that it draws fire or gives its own before the nearest goes in.
    fn platoon_to_activate(&self, rng: &mut Rng) -> Option<&Platoon> {
        let off = |platoon: &&Platoon| {
            let its = self
                .picture
                .planned()
                .iter()
                .filter(|unit| self.analysis.scenario.listing(unit.id).platoon.name == platoon.name);
            f32::from(
                its.flat_map(|unit| unit.hex).map(|hex| self.analysis.objective_distance(hex)).min().unwrap_or(99),
            )
        };
        best_by(self.picture.waiting_platoons(), |platoon| off(platoon) + 20.0 * self.weights.noise * rng.f32())
    }

    /// The units in the order that they act: vehicles before their passengers, and leaders after their men.
    fn acting_order(&self) -> Vec<UnitId> {
        let mut units = Vec::from_iter(self.picture.planned().iter().filter(|unit| unit.readiness != Readiness::Spent));
        units.sort_by_key(|unit| {
            let kind = self.analysis.scenario.counter(unit.id).kind;
            (!kind.is_vehicle(), kind == Kind::Leader, unit.hex.map(|hex| self.analysis.objective_distance(hex)))
        });
        units.into_iter().map(|unit| unit.id).collect()
    }

    fn order(&self, drafted: &mut Picture, id: UnitId, rng: &mut Rng) {
        let is_to_enter = drafted.planned().get(id).filter(|unit| unit.hex.is_none() && unit.aboard.is_none()).copied();
        let platoon = self.analysis.scenario.listing(id).platoon;
        if let Some(unit) =
            is_to_enter.filter(|_| drafted.is_activating() && platoon.arrives <= Some(drafted.sequence().minutes))
        {
            self.analysis.place(drafted, &unit, &[], 0.1, rng);
        }
        let Some((&unit, hex)) = drafted.planned().get(id).and_then(|unit| Some((unit, unit.hex?))) else { return };
        if !drafted.might_act(&unit) {
            return;
        }
        let (counter, is_moving) = (self.analysis.scenario.counter(id), unit.motion == Motion::Moving);
        let (here, goal) =
            (UnitState { counter, hex, condition: unit.condition, is_moving }, self.goal(drafted, &unit, hex));
        let gain = |hex, is_moving| self.place(drafted, &unit, goal, &UnitState { hex, is_moving, ..here });
        let staying = gain(hex, is_moving) + self.waiting_score(drafted, &unit) + 0.7 * self.weights.noise;
        let mut noise = || self.weights.noise * rng.f32();
        let weigh = |action: &Action| {
            self.action_score(drafted, &unit, action)
                + gain(action.path.last().copied().unwrap_or(hex), !action.halts)
                + noise()
        };
        let action = best_scored(drafted.actions_of(&unit), weigh).filter(|(worth, _)| *worth > staying);

        let reach = self.might_move(drafted, &unit, hex).then(|| Reach::of(drafted, &unit, counter.kind, hex));
        let to_beat = action.as_ref().map_or(staying, |(worth, _)| *worth);
        let mut moves = Vec::from_iter(reach.iter().flat_map(Reach::ends).map(|(way, end)| {
            let [halted, going_on] = [true, false].map(|halts| self.halt_score(drafted, &unit, end, halts));
            let stop = is_moving && halted > going_on;
            let is_moving = counter.kind.is_vehicle() && !stop;
            (gain(end, counter.kind.is_vehicle()) + if is_moving { going_on } else { halted } + noise(), way, stop)
        }));
        moves.retain(|(worth, ..)| *worth > to_beat);
        moves.sort_by(|one, other| other.0.total_cmp(&one.0));
        let order = |&(_, way, stop): &(f32, usize, bool)| {
            Some(Order::Move { unit: id.to_string(), path: reach.as_ref()?.path(way), reverse: false, stop })
        };
        if !moves.iter().take(MOVES_CHECKED).filter_map(order).any(|order| drafted.draft_order(&order)) {
            action.into_iter().for_each(|(_, action)| drafted.draft_action(action));
        }
    }

    /// The score for a vehicle that halts in a hex, or keeps moving.
    fn halt_score(&self, drafted: &Picture, unit: &Unit, end: Hex, halts: bool) -> f32 {
        let is_carrying = drafted.planned().aboard(unit.id).next().is_some();
        match halts {
            true if is_carrying && self.should_unload(end) => 0.5,
            true if is_carrying => -0.15,
            // Starting again costs a point, but a halted tank shoots better.
            true if self.enemies.iter().any(|enemy| self.analysis.scenario.map.sees(enemy.body.hex, end)) => 0.02,
            false if self.is_attacking() && !self.analysis.objectives().contains(&end) => 0.01,
            _ => 0.0,
        }
    }

    /// Whether moves are worth considering. A defender that is well placed stays put.
    fn might_move(&self, drafted: &Picture, unit: &Unit, hex: Hex) -> bool {
        let counter = self.analysis.scenario.counter(unit.id);
        let is_unmanned = |&objective: &Hex| drafted.planned().standing_in(objective).next().is_none();
        let is_needed = self.analysis.objective_distance(hex) > 2
            || (!self.enemies.is_empty() && self.analysis.objectives().iter().any(is_unmanned));
        let is_astray = !unit.condition.is_good_order()
            || unit.motion == Motion::Moving
            || counter.kind == Kind::Leader
            || self.analysis.cover(hex) == 0.0;
        self.is_attacking() || (!counter.dummy && (is_needed || is_astray || self.weights.noise > 0.05))
    }

    /// The score for keeping a unit's action for later in the turn.
    fn waiting_score(&self, drafted: &Picture, unit: &Unit) -> f32 {
        let (now, platoon) = (drafted.sequence(), self.analysis.scenario.listing(unit.id).platoon);
        let has_the_initiative = now.initiative == Some(unit.side);
        let has_its_activation_to_come = has_the_initiative
            && !drafted.is_activating()
            && drafted.waiting_platoons().any(|other| platoon.support || other.name == platoon.name);
        let has_more_to_see = drafted.is_activating() || now.cycle.is_some_and(|cycle| cycle.number < cycle.of);
        let later = match () {
            () if has_its_activation_to_come && self.is_attacking() => 0.35,
            () if has_more_to_see && !self.is_attacking() => 0.1,
            () => 0.015,
        };
        // An ambush is sprung once.
        self.weights.patience * (later + if drafted.lies_in_wait(unit.id) { 0.1 } else { 0.0 })
    }

    /// The score for an action, apart from where it ends.
    fn action_score(&self, drafted: &Picture, unit: &Unit, action: &Action) -> f32 {
        let end = action.path.last().copied().unwrap_or(action.from);
        let fire: f32 = action.shots.iter().map(|shot| self.shot(drafted, shot)).sum();
        let backs_for_nothing = action.reverse && unit.motion == Motion::Moving;
        fire - if backs_for_nothing { 2.0 * self.weights.noise } else { 0.0 }
            + match action.kind {
                ActionKind::Recover => 0.5,
                ActionKind::Unload if self.should_unload(end) => 1.0,
                ActionKind::Unload => -1.0,
                ActionKind::Overwatch if !self.enemies.is_empty() => 0.1,
                ActionKind::Overwatch => 0.05 * self.analysis.watched(end),
                _ if unit.motion == Motion::Moving => self.halt_score(drafted, unit, end, action.halts),
                _ => 0.0,
            }
    }

    fn should_unload(&self, hex: Hex) -> bool {
        let is_close = |enemy: &Enemy<'_>| distance(enemy.body.hex, hex) <= 3;
        self.analysis.objective_distance(hex) <= 4 || self.enemies.iter().any(is_close)
    }

    /// Calls each mortar on the best hex of enemy foot that no friendly foot are near, or about to assault.
    fn call_mortars(&self, drafted: &mut Picture, parties: &[(UnitId, Hex)], rng: &mut Rng) {
        for mortar in drafted.mortars() {
            let is_safe = |hex: Hex| {
                let is_shelled =
                    drafted.field().bursts.iter().any(|burst| burst.hex == hex && burst.pins() && mortar.hex.is_none());
                let is_aimed_at =
                    drafted.draft().iter().any(|plan| matches!(plan, Plan::Mission { hex: aim, .. } if *aim == hex));
                let mut foot =
                    drafted.planned().iter().filter(|unit| !self.analysis.scenario.counter(unit.id).kind.is_vehicle());
                let margin = if self.is_attacking() { 2 } else { 1 };
                !is_shelled
                    && !is_aimed_at
                    && parties.iter().all(|&(_, stormed)| stormed != hex)
                    && foot.all(|unit| unit.hex.is_none_or(|own| distance(own, hex) > margin))
            };
            let worth = |&hex: &Hex| {
                let foot = drafted.contacts_in(hex).filter_map(|contact| state_of(drafted, contact));
                foot.map(|body| harm_to_foot(2.0 - self.analysis.cover(hex), &body)).sum::<f32>()
                    + self.weights.noise * rng.f32()
            };
            let targets =
                drafted.contacts().filter(|contact| contact.class != Class::Vehicle).map(|contact| contact.hex);
            let (Some(hex), name) = (best_by(targets.filter(|&hex| is_safe(hex)), worth), mortar.id.to_string()) else {
                continue;
            };
            let is_settled = drafted
                .own()
                .intended
                .iter()
                .any(|plan| matches!(plan, Plan::Extend { mortar: id, .. } if *id == mortar.id));
            if mortar.status == MortarStatus::Ready {
                drafted.draft_order(&Order::Mortar { mortar: name.clone(), hex, smoke: false, by: None });
            }
            if !is_settled && matches!(mortar.status, MortarStatus::Ready | MortarStatus::Firing) {
                drafted.draft_order(&Order::Extend { mortar: name, hex });
            }
        }
    }

    /// Calls off an assault that has become hopeless.
    fn feint(&self, drafted: &mut Picture) {
        let units = self.picture.planned();
        for (unit, hex) in units.iter().filter_map(|unit| Some((unit, unit.assaulting?))) {
            let party = Vec::from_iter(units.iter().filter(|other| other.assaulting == Some(hex)));
            if self.chance_in(hex, &party) < self.min_chance(hex) - 0.25 {
                drafted.draft_order(&Order::Feint { unit: unit.id.to_string(), path: Vec::new() });
            }
        }
    }
}
