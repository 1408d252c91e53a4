//! Which platoons are active: one a cycle, or two by Coordination.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Kind, Plan, Platoon, Trait, Unit, UnitId};

use crate::hundred_yards::Picture;
use crate::hundred_yards::scenario::Listing;
use crate::refereeing::illegal;

impl Picture {
    /// The platoons that the draft has activated: by name, by ordering one of their units, by Coordination, or all
    /// that are left by a landing.
    pub(crate) fn active_platoons(&self) -> Vec<&Platoon> {
        let named = |plan: &Plan| match plan {
            Plan::Coordinate { platoon, with, succeeded: Some(true) } => {
                Some([platoon, with].into_iter().filter_map(|name| self.platoon(name)).collect())
            }
            Plan::Activate { platoon } | Plan::Coordinate { platoon, .. } => {
                Some(Vec::from_iter(self.platoon(platoon)))
            }
            Plan::Act { action } => Some(self.activated_by(action.unit).take(1).collect()),
            &Plan::Place { unit, .. } | &Plan::Mission { observer: unit, .. } | &Plan::Flare { observer: unit, .. } => {
                Some(self.activated_by(unit).take(1).collect())
            }
            _ => None,
        };
        if matches!(self.draft().last(), Some(Plan::Land { .. })) {
            return self.waiting_platoons().collect();
        }
        self.draft().iter().find_map(named).unwrap_or_default()
    }

    /// The waiting platoons that a unit could act with.
    fn activated_by(&self, unit: UnitId) -> impl Iterator<Item = &Platoon> {
        let own = self.scenario.listing(unit).platoon;
        self.platoons().iter().filter(move |platoon| acts_with(own, platoon) && self.is_waiting(platoon))
    }

    /// Whether a unit may act in this activation.
    pub(super) fn is_active(&self, unit: &Unit) -> bool {
        let platoon = self.scenario.listing(unit.id).platoon;
        self.has_arrived(platoon)
            && match &self.active_platoons()[..] {
                [] => self.activated_by(unit.id).take(2).count() == 1,
                active => active.iter().any(|active| acts_with(platoon, active)),
            }
    }

    pub(super) fn check_is_active(&self, unit: &Unit) -> Result<(), Error> {
        if self.is_active(unit) { Ok(()) } else { Err(self.why_not_active(unit)) }
    }

    pub(super) fn why_not_active(&self, unit: &Unit) -> Error {
        let Listing { counter, platoon, .. } = self.scenario.listing(unit.id);
        let name = &counter.name;
        match self.active_platoons().first() {
            _ if !self.has_arrived(platoon) => illegal!("{} {}.", platoon.name, self.why_not_waiting(platoon)),
            Some(first) => illegal!("{name} is not in {}, the platoon that is active.", first.name),
            None if self.activated_by(unit.id).next().is_some() => {
                illegal!("{name} is a support unit. First `activate` the platoon that it is to act with.")
            }
            None if platoon.support => illegal!("No platoon is left for {name} to act with, so it can only react."),
            None => illegal!("{} {}, so {name} can only react.", platoon.name, self.why_not_waiting(platoon)),
        }
    }

    /// The platoons that can still have their activation this turn.
    pub fn waiting_platoons(&self) -> impl Iterator<Item = &Platoon> {
        self.platoons().iter().filter(|platoon| self.is_waiting(platoon))
    }

    pub(crate) fn has_a_choice_of_platoon(&self) -> bool {
        self.active_platoons().is_empty() && self.waiting_platoons().count() > 1
    }

    fn is_waiting(&self, platoon: &Platoon) -> bool {
        !platoon.support
            && self.has_arrived(platoon)
            && !self.own().activated.contains(&platoon.name)
            && self.leader(platoon).is_some()
    }

    pub fn has_arrived(&self, platoon: &Platoon) -> bool {
        platoon.arrives.is_none_or(|minutes| minutes <= self.sequence().minutes)
            && (platoon.arrives_on.is_none() || self.own().summoned.contains(&platoon.name))
    }

    pub(super) fn why_not_waiting(&self, platoon: &Platoon) -> String {
        match platoon.arrives {
            _ if !platoon.units.iter().any(|unit| self.has(unit.id)) => "was not bought".into(),
            Some(minutes) if minutes > self.sequence().minutes => format!("arrives at {minutes} minutes"),
            _ if !self.has_arrived(platoon) => "has not come yet".into(),
            _ if platoon.support => "is support, which acts with a platoon".into(),
            _ if self.own().activated.contains(&platoon.name) => "has had its activation".into(),
            _ if self.scenario.counter(platoon.leader).kind == Kind::Leader => "has lost its leader".into(),
            _ => "has no unit left".into(),
        }
    }

    /// The unit in command, as it was before the draft. Without an officer, command passes down the list and round.
    pub(super) fn leader(&self, platoon: &Platoon) -> Option<&Unit> {
        let first = platoon.units.iter().position(|counter| counter.id == platoon.leader)?;
        if platoon.units[first].kind == Kind::Leader && !self.field().departed.contains(&platoon.leader) {
            return self.own().units.get(platoon.leader);
        }
        let mut in_line = platoon.units[first..].iter().chain(&platoon.units[..first]).chain(&platoon.sections);
        in_line.find_map(|counter| self.own().units.get(counter.id)).filter(|_| !platoon.support)
    }

    /// The platoons that handing over now would spend. An empty activation spends the first in line, unless a loss or
    /// Coordination has left a cycle to spare.
    pub fn platoons_to_spend(&self) -> Vec<&Platoon> {
        let later_cycles = self.sequence().cycle.map_or(0, |cycle| cycle.of.saturating_sub(cycle.number)) as usize;
        match self.active_platoons() {
            _ if !self.is_activating() => Vec::new(),
            none if none.is_empty() && self.waiting_platoons().count() > later_cycles => {
                // Those in the air land last.
                self.waiting_platoons().min_by_key(|platoon| self.is_aloft(platoon)).into_iter().collect()
            }
            active => active,
        }
    }

    pub(crate) fn activate(&self, platoon: &Platoon) -> Result<Plan, Error> {
        if !self.is_activating() {
            return Err(illegal!("This is a call for reaction. Only the side with the initiative activates platoons."));
        }
        if let Some(active) = self.active_platoons().first() {
            return Err(illegal!("{} is already active.", active.name));
        }
        if !self.waiting_platoons().any(|waiting| waiting.name == platoon.name) {
            return Err(illegal!("{} {}.", platoon.name, self.why_not_waiting(platoon)));
        }
        Ok(Plan::Activate { platoon: platoon.name.clone() })
    }

    pub(crate) fn coordinate(&self, platoon: &Platoon, with: &Platoon) -> Result<Plan, Error> {
        self.activate(platoon).and(self.activate(with))?;
        if platoon.name == with.name || platoon.company != with.company {
            return Err(illegal!("Coordination takes two platoons of one company."));
        }
        if self.own().coordinated.contains(&platoon.company) {
            return Err(illegal!("A company tries Coordination once a turn, and that of {} has.", platoon.name));
        }
        Ok(Plan::Coordinate { platoon: platoon.name.clone(), with: with.name.clone(), succeeded: None })
    }

    /// Refuses while a Coordination die is unrolled, since it is not yet known which units are active.
    pub(crate) fn check_coordination_is_settled(&self) -> Result<(), Error> {
        match self.awaiting_die() {
            Some(Plan::Coordinate { .. }) => {
                Err(illegal!("Say `commit` to roll for Coordination first, or `undo` it."))
            }
            _ => Ok(()),
        }
    }

    /// The lowest die on which this side coordinates.
    pub fn coordinates_on(&self) -> u8 {
        let (table, force) = (self.tables().coordination, self.audience.side().map(|side| &self.scenario.forces[side]));
        let are_guards = force.is_some_and(|force| force.traits.contains(&Trait::CompanyCommand));
        let elite = if are_guards { self.tables().nations.guards } else { table.elite };
        let needs = table.needs.saturating_sub(if force.is_some_and(|force| force.elite) { elite } else { 0 });
        needs.saturating_add_signed(-force.and_then(|force| force.coordination).unwrap_or(0))
    }
}

/// Whether a platoon acts with the active one. Support units act with any platoon of their company.
pub fn acts_with(own: &Platoon, active: &Platoon) -> bool {
    own.name == active.name || (own.support && own.company == active.company)
}
