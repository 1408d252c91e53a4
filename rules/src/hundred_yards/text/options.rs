//! The legal orders. Each candidate goes through the same checks as an order that was typed.

use std::cell::OnceCell;

use defilade_protocol::hundred_yards::{Action, Call, Hex, MortarState, Order, Plan, Unit, UnitId, Work};
use defilade_protocol::{Choice, Error};

use super::preview::COMMIT;
use crate::budget;
use crate::hundred_yards::Picture;
use crate::hundred_yards::map::distance;
use crate::hundred_yards::picture::action_of;

/// A hex that mortars can be called on, whether with smoke, and who calls them from where.
type Target = (Hex, bool, (UnitId, Hex));

impl Picture {
    pub(crate) fn choices(&self, unit: Option<&str>) -> Result<Vec<Choice>, Error> {
        let Some(call) = self.call() else { return Ok(Vec::new()) };
        let offer = |plan: Plan| {
            budget::spend(budget::OPTION);
            let (order, plan) = (self.order_for(&plan).into(), self.settled(plan));
            let shot = action_of(&plan).and_then(|action| action.shots.first());
            let odds = shot.map(|shot| format!("{:+}, {}", shot.net, self.odds(shot)));
            Choice { order, text: self.describe(&plan), odds }
        };
        if let Some(name) = unit {
            let plans = match self.mortar_named(name) {
                _ if let Some(work) = self.work_named(name) => self.places_for(work),
                Ok(mortar) => self.missions(mortar, &OnceCell::new()),
                Err(_) => self.plans_for(self.unit_named(name)?),
            };
            return Ok(plans.into_iter().map(offer).collect());
        }

        let mut choices = Vec::new();
        if self.awaiting_die().is_some() {
            choices.push(Choice { order: Order::Commit {}.into(), text: COMMIT.into(), odds: None });
        }
        if self.check_hand_over().is_ok() {
            let order = if call == Call::Reaction && self.draft().is_empty() { Order::Pass {} } else { Order::Done {} };
            choices.push(Choice { order: order.into(), text: self.describe_hand_over(), odds: None });
        }
        if call == Call::Purchase {
            choices.extend(self.purchases().into_iter().map(|item| offer(Plan::Buy { item: item.id })));
        }
        if call == Call::Activation && self.has_a_choice_of_platoon() {
            let platoons = Vec::from_iter(self.waiting_platoons());
            choices.extend(platoons.iter().filter_map(|platoon| self.activate(platoon).ok()).map(offer));
            let pairs = platoons.iter().flat_map(|platoon| platoons.iter().map(move |with| (platoon, with)));
            let pairs = pairs.filter(|(platoon, with)| platoon.company == with.company);
            choices.extend(pairs.filter_map(|(platoon, with)| self.coordinate(platoon, with).ok()).map(offer));
        }
        choices.extend(self.planned().iter().flat_map(|unit| self.plans_for(unit)).map(offer));
        choices.extend(self.stock().flat_map(|work| self.places_for(work)).map(offer));
        let targets = OnceCell::new();
        choices.extend(self.planned_mortars().flat_map(|mortar| self.missions(mortar, &targets)).map(offer));
        Ok(choices)
    }

    fn places_for(&self, work: &Work) -> Vec<Plan> {
        let is_due = self.laid_at(work.id).is_none_or(|at| at < self.committed());
        self.room_for(work).into_iter().filter(|_| is_due).map(|hex| Plan::Lay { work: work.id, hex }).collect()
    }

    pub(crate) fn plans_for(&self, unit: &Unit) -> Vec<Plan> {
        if self.call() == Some(Call::Purchase) {
            return Vec::new();
        }
        if self.call() == Some(Call::SetUp) || unit.hex.is_none() {
            let zone = &self.scenario.listing(unit.id).platoon.zone;
            // A place that was drawn for it leaves its side the choice.
            let is_due =
                self.placed_at(unit.id).is_none_or(|at| at < self.committed()) && self.may_be_placed(unit).is_ok();
            let places = zone.iter().filter(|_| is_due).filter_map(|&hex| self.place(unit, hex).ok());
            return places.chain(self.facings_of(unit)).chain(self.landings_of(unit)).collect();
        }
        let actions = self.able(unit).map(|actor| actor.actions()).unwrap_or_default();
        let mut plans: Vec<_> = actions.into_iter().map(|action| Plan::Act { action }).collect();
        if self.is_in_a_cycle()
            && self.scenario.counter(unit.id).squad.is_some()
            && self.check_coordination_is_settled().is_ok()
        {
            let others = self.planned().iter().filter(|other| other.hex == unit.hex && other.id > unit.id);
            plans.extend(others.filter_map(|other| self.recombine(unit, other).ok()));
        }
        plans.extend(self.flares_of(unit));
        plans
    }

    /// Lists a mortar's legal missions. Every mortar that is ready has the same `targets`, so they are found once.
    fn missions(&self, mortar: MortarState, targets: &OnceCell<Vec<Target>>) -> Vec<Plan> {
        if !self.is_in_a_cycle() {
            return Vec::new();
        }
        if let Some(now) = mortar.hex {
            let is_settled = self
                .own()
                .intended
                .iter()
                .any(|plan| matches!(plan, Plan::Extend { mortar: id, .. } if *id == mortar.id));
            let near = self
                .map()
                .hexes()
                .filter(|&hex| !is_settled && distance(now, hex) <= self.tables().mortars.extends_within);
            return near.filter_map(|hex| self.extend(mortar, hex).ok()).collect();
        }
        if self.check_ready(mortar).is_err() {
            return Vec::new();
        }
        let mission =
            |&(hex, smoke, (observer, from)): &Target| Plan::Mission { mortar: mortar.id, hex, smoke, observer, from };
        let targets = targets.get_or_init(|| self.targets()).iter();
        targets.filter(|(_, smoke, _)| !smoke || mortar.smoke != Some(0)).map(mission).collect()
    }

    fn targets(&self) -> Vec<Target> {
        let observers = self.observers();
        let seen = Vec::from_iter(self.map().hexes().filter_map(|hex| Some((hex, self.observer_of(hex, &observers)?))));
        let all = [false, true].into_iter().flat_map(|smoke| seen.iter().map(move |&(hex, by)| (hex, smoke, by)));
        all.filter(|&(hex, smoke, _)| self.check_target_hex(hex, smoke).is_ok()).collect()
    }

    /// The plan with any enfilade that the rest of the draft gives it.
    pub(super) fn settled(&self, plan: Plan) -> Plan {
        let shares_a_hex = |action: &Action| {
            let drafted = || self.drafted_actions().flat_map(|other| &other.shots);
            action.shots.iter().any(|shot| drafted().any(|other| other.hex == shot.hex))
        };
        if action_of(&plan).is_some_and(shares_a_hex) {
            self.settled_draft(Some(plan)).pop().unwrap_or(Plan::Unknown)
        } else {
            plan
        }
    }
}
