//! Who leads whom, and who bears the brunt of fire at a hex.

use std::cmp::Reverse;

use defilade_protocol::hundred_yards::{Condition, Kind, Trait, UnitId};

use super::Scenario;

/// A foot unit and its condition, which is all that fire needs to know.
pub type Soldier = (UnitId, Condition);

impl Scenario {
    /// Whether a leader leads a unit. He leads his platoon, and support units and their leaders belong to the whole
    /// company. So does every leader under `company-command`.
    pub fn leads(&self, leader: UnitId, unit: UnitId) -> bool {
        let (leader, led) = (self.listing(leader), self.listing(unit));
        let (own, theirs) = (leader.platoon, led.platoon);
        let is_shared = || own.support || theirs.support || self.has_trait(leader.side, Trait::CompanyCommand);
        leader.counter.kind == Kind::Leader
            && !leader.counter.dummy
            && leader.side == led.side
            && (own.name == theirs.name || (own.company == theirs.company && is_shared()))
    }

    pub fn cohesion(&self, (unit, condition): Soldier) -> u8 {
        self.tables.cohesion(self.counter(unit), condition)
    }

    /// Picks the target that fire falls on: combat units first, then the undisrupted, best cohesion, bottom of stack.
    pub fn bears_the_brunt(&self, targets: &[Soldier]) -> Option<Soldier> {
        targets.iter().copied().min_by_key(|&soldier @ (unit, condition)| {
            let counter = self.counter(unit);
            (counter.dummy, counter.steps() == 0, condition == Condition::Disrupted, Reverse(self.cohesion(soldier)))
        })
    }

    /// What is added to fire at a unit for having its leader, of higher cohesion, among those in its hex.
    pub fn steadied(&self, soldier: Soldier, present: &[Soldier]) -> i8 {
        let steadies = |&other: &Soldier| {
            other.1 != Condition::Disrupted
                && self.leads(other.0, soldier.0)
                && self.cohesion(other) > self.cohesion(soldier)
        };
        if present.iter().any(steadies) { self.tables.casualties.leader } else { 0 }
    }
}
