//! Which platoons are active: one a cycle, or two by Coordination. And, with `compulsory-actions`, who must act.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Contact, Motion, Plan, Platoon, Readiness, Unit};

use super::{Picture, illegal};
use crate::hundred_yards::map::distance;

impl Picture {
    pub(super) fn platoons(&self) -> &[Platoon] {
        self.side.map_or(&[], |side| &self.scenario.forces[side].platoons)
    }

    pub fn platoon(&self, name: &str) -> Option<&Platoon> {
        self.platoons().iter().find(|platoon| platoon.name == name)
    }

    /// Those that the draft has activated: by name, by ordering one of their units, or by Coordination.
    pub(super) fn active_platoons(&self) -> Vec<&Platoon> {
        match self.draft.first() {
            Some(Plan::Coordinate { platoon, with, succeeded: Some(true) }) => {
                [platoon, with].into_iter().filter_map(|name| self.platoon(name)).collect()
            }
            Some(Plan::Activate { platoon } | Plan::Coordinate { platoon, .. }) => {
                Vec::from_iter(self.platoon(platoon))
            }
            Some(Plan::Act { action }) => {
                Vec::from_iter(self.scenario.find(action.unit).map(|listing| listing.platoon))
            }
            _ => Vec::new(),
        }
    }

    /// The platoons that have a unit left, and have not had their activation.
    pub(super) fn waiting_platoons(&self) -> impl Iterator<Item = &Platoon> {
        let survives = |platoon: &Platoon| platoon.units.iter().any(|counter| self.unit(counter.id).is_some());
        self.platoons().iter().filter(move |platoon| !self.activated.contains(&platoon.name) && survives(platoon))
    }

    /// Whose activation handing over now would use. An empty one spends the first platoon in line, unless a loss or
    /// Coordination has left a cycle to spare.
    pub fn platoons_to_spend(&self) -> Vec<&Platoon> {
        let later_cycles = self.cycle.map_or(0, |cycle| cycle.of.saturating_sub(cycle.number)) as usize;
        match self.active_platoons() {
            _ if !self.is_activating() => Vec::new(),
            none if none.is_empty() && self.waiting_platoons().count() > later_cycles => {
                self.waiting_platoons().take(1).collect()
            }
            active => active,
        }
    }

    pub(super) fn activate(&self, platoon: &Platoon) -> Result<Plan, Error> {
        if !self.is_activating() {
            return Err(illegal!("This is a call for reaction. Only the side with the initiative activates platoons."));
        }
        if let Some(active) = self.active_platoons().first() {
            return Err(illegal!("{} is already active.", active.name));
        }
        if !self.waiting_platoons().any(|waiting| waiting.name == platoon.name) {
            return Err(illegal!("{} has had its activation this turn, or has no unit left.", platoon.name));
        }
        Ok(Plan::Activate { platoon: platoon.name.clone() })
    }

    pub(super) fn coordinate(&self, platoon: &Platoon, with: &Platoon) -> Result<Plan, Error> {
        self.activate(platoon).and(self.activate(with))?;
        if platoon.name == with.name || platoon.company != with.company {
            return Err(illegal!("Coordination takes two platoons of one company."));
        }
        if self.coordinated.contains(&platoon.company) {
            return Err(illegal!("A company tries Coordination once a turn, and that of {} has.", platoon.name));
        }
        Ok(Plan::Coordinate { platoon: platoon.name.clone(), with: with.name.clone(), succeeded: None })
    }

    /// Until that die is rolled, it is not known which units are active.
    pub(super) fn check_coordination_is_settled(&self) -> Result<(), Error> {
        match self.awaiting_die() {
            Some(Plan::Coordinate { .. }) => {
                Err(illegal!("Say `commit` to roll for Coordination first, or `undo` it."))
            }
            _ => Ok(()),
        }
    }

    /// The lowest die on which this side coordinates.
    pub fn coordinates_on(&self) -> u8 {
        let (table, elite) =
            (self.tables().coordination, self.side.is_some_and(|side| self.scenario.forces[side].elite));
        table.needs.saturating_sub(if elite { table.elite } else { 0 })
    }

    /// The units that must still act before the hand-over, each with why.
    pub(super) fn compelled(&self) -> Vec<(&Unit, &'static str)> {
        let platoons = if self.rules.compulsory_actions { self.platoons_to_spend() } else { return Vec::new() };
        let has_orders =
            |unit: &Unit| self.draft.iter().any(|plan| matches!(plan, Plan::Act { action } if action.unit == unit.id));
        let idle = self.planned().iter().filter(|unit| {
            let is_active = platoons.iter().any(|platoon| platoon.name == self.scenario.listing(unit.id).platoon.name);
            is_active && unit.readiness == Readiness::Ready && !has_orders(unit)
        });
        idle.filter_map(|unit| Some((unit, self.compulsion(unit)?))).collect()
    }

    fn compulsion(&self, unit: &Unit) -> Option<&'static str> {
        let lies_in_wait = self.scenario.listing(unit.id).counter.hidden && !self.have_acted.contains(&unit.id);
        let threatens = |enemy: &Contact| {
            let gun = enemy.unit.and_then(|id| self.scenario.find(id)).map(|listing| listing.counter);
            gun.zip(unit.hex).is_some_and(|(gun, hex)| {
                gun.atv >= 0 && distance(enemy.hex, hex) <= gun.range.into() && self.map().sees(enemy.hex, hex)
            })
        };
        let can_act = || self.actor(unit).is_ok_and(|actor| actor.start().is_ok()) || !self.plans_for(unit).is_empty();
        match unit {
            Unit { shocked: true, .. } => Some("is shocked"),
            Unit { motion: Motion::Moving, .. } => Some("is in motion"),
            // A scenario's tables can leave a halted tank nothing that it could do.
            _ if !lies_in_wait && self.contacts().any(threatens) && can_act() => {
                Some("is in range and sight of a known gun")
            }
            _ => None,
        }
    }
}
