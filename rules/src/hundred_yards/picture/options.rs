//! The legal orders. Each candidate goes through the same checks as an order that was typed.

use defilade_protocol::hundred_yards::{Action, ActionKind, Call, Hex, Order, Plan, Target, Unit};
use defilade_protocol::{Choice, Error};

use super::Picture;
use super::actor::Actor;
use super::draft::order_for;
use super::preview::COMMIT;
use crate::hundred_yards::map::neighbours;

impl Picture {
    pub(super) fn choices(&self, unit: Option<&str>) -> Result<Vec<Choice>, Error> {
        let Some(call) = self.call() else { return Ok(Vec::new()) };
        let offer = |plan: Plan| Choice { text: self.describe(&self.settled(&plan)), order: order_for(&plan).into() };
        if let Some(name) = unit {
            return Ok(self.plans_for(self.unit_named(name)?).into_iter().map(offer).collect());
        }

        let mut choices = Vec::new();
        if self.awaiting_die().is_some() {
            choices.push(Choice { order: Order::Commit {}.into(), text: COMMIT.into() });
        }
        if self.check_hand_over().is_ok() {
            let order = if call == Call::Reaction && self.draft.is_empty() { Order::Pass {} } else { Order::Done {} };
            choices.push(Choice { order: order.into(), text: self.describe_hand_over() });
        }
        if call == Call::Activation && self.draft.is_empty() && self.waiting_platoons().count() > 1 {
            let platoons = || self.waiting_platoons();
            choices.extend(platoons().filter_map(|platoon| self.activate(platoon).ok()).map(offer));
            let pairs = platoons().flat_map(|platoon| platoons().map(move |with| (platoon, with)));
            choices.extend(pairs.filter_map(|(platoon, with)| self.coordinate(platoon, with).ok()).map(offer));
        }
        choices.extend(self.planned().iter().flat_map(|unit| self.plans_for(unit)).map(offer));
        Ok(choices)
    }

    pub(super) fn plans_for(&self, unit: &Unit) -> Vec<Plan> {
        if self.call() == Some(Call::SetUp) {
            let zone = &self.scenario.listing(unit.id).platoon.zone;
            let zone = if self.placed_at(unit.id).is_none() { &zone[..] } else { &[] };
            return zone.iter().filter_map(|&hex| self.place(unit, hex).ok()).collect();
        }
        let Ok(actor) = self.actor(unit) else { return Vec::new() };
        let mut actions = actor.shots();
        actions.extend([actor.recover(), actor.start(), actor.stop()].into_iter().flatten());
        actions.extend(actor.short_moves().filter_map(|(hex, reverse)| actor.overwatch(hex, reverse).ok()));
        actions.extend([false, true].into_iter().flat_map(|reverse| actor.drives(reverse)));
        actions.extend(actor.ways_back().values().filter_map(|path| actor.withdraw(path).ok()));
        actions.into_iter().map(|action| Plan::Act { action }).collect()
    }

    /// The plan with any enfilade that the rest of the draft gives it.
    pub(super) fn settled(&self, plan: &Plan) -> Plan {
        match plan {
            Plan::Act { action: Action { shot: Some(_), .. } } => self.settled_draft(Some(plan.clone())).pop(),
            _ => None,
        }
        .unwrap_or_else(|| plan.clone())
    }
}

impl Actor<'_> {
    /// Staying put, and each hex next door both forwards and in reverse.
    fn short_moves(&self) -> impl Iterator<Item = (Option<Hex>, bool)> + use<> {
        std::iter::once((None, false))
            .chain(neighbours(self.hex).flat_map(|hex| [(Some(hex), false), (Some(hex), true)]))
    }

    /// Every way to fire, at every target.
    pub fn shots(&self) -> Vec<Action> {
        let mut shots = Vec::new();
        let picture = self.picture;
        let targets =
            picture.tracks.iter().filter(|&(&id, track)| track.lost_on_turn.is_none() || picture.has_just_acted(id));
        for target in targets.map(|(&id, _)| Target::Contact(id)).filter(|_| self.may_fire().is_ok()) {
            if self.is_moving() {
                shots.extend(self.short_moves().filter_map(|(hex, back)| self.halt_and_fire(&target, hex, back).ok()));
            } else if let Ok(shot) = self.fire(&target) {
                shots.push(shot);
                shots
                    .extend(self.short_moves().filter_map(|(hex, back)| self.shoot_and_scoot(&target, hex, back).ok()));
            }
        }
        shots
    }

    /// The best path to each hex in reach, driving on and stopping.
    fn drives(&self, reverse: bool) -> Vec<Action> {
        if self.may_drive().is_err() {
            return Vec::new();
        }
        let budget = self.allowance(reverse).saturating_sub(self.cost_to_start());
        let (across, by_road) =
            (self.reach(self.hex, budget, false), self.reach(self.hex, budget + self.table().road_bonus, true));
        let only_by_road = by_road.hexes().filter(|&hex| across.path_to(hex).is_none());
        let paths = across.hexes().filter_map(|hex| across.path_to(hex));
        let paths = paths.chain(only_by_road.filter_map(|hex| by_road.path_to(hex)));

        let mut drives = Vec::new();
        for action in paths.filter_map(|path| self.travel(ActionKind::Maneuver, path, reverse, false).ok()) {
            let stopping = self.is_moving().then(|| Action { halts: true, ..action.clone() });
            drives.extend(std::iter::once(action).chain(stopping));
        }
        drives
    }
}
