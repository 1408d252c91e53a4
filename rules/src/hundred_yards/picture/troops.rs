//! A side's own units, and the changes that both its facts and its draft make to them.

use std::ops::{Deref, DerefMut};

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Condition, Counter, Front, Hex, Motion, Readiness, Unit, UnitId};
use serde::{Deserialize, Serialize};

use crate::budget;
use crate::hundred_yards::map::Map;

/// A side's units, in the order of the list of forces.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Troops(pub Vec<Unit>);

impl Deref for Troops {
    type Target = Vec<Unit>;

    /// Nearly every use goes through the whole list.
    fn deref(&self) -> &Vec<Unit> {
        budget::spend(self.0.len() / 4);
        &self.0
    }
}

impl DerefMut for Troops {
    fn deref_mut(&mut self) -> &mut Vec<Unit> {
        &mut self.0
    }
}

/// A unit as it starts, before it has a hex.
pub fn fresh(side: Side, counter: &Counter) -> Unit {
    Unit {
        id: counter.id,
        side,
        hex: None,
        motion: if counter.moving { Motion::Moving } else { Motion::Halted },
        front: None,
        readiness: Readiness::Ready,
        condition: Condition::Good,
        aboard: counter.aboard,
        assaulting: None,
        bank: None,
        leader: false,
        in_ambush: false,
        facing: counter.facing,
        out_of_command: false,
        assembles_at: None,
    }
}

impl Troops {
    pub fn get(&self, id: UnitId) -> Option<&Unit> {
        self.iter().find(|unit| unit.id == id)
    }

    pub fn change(&mut self, id: UnitId, change: impl FnOnce(&mut Unit)) {
        if let Some(unit) = self.iter_mut().find(|unit| unit.id == id) {
            change(unit);
        }
    }

    /// The units on the ground in a hex.
    pub fn standing_in(&self, hex: Hex) -> impl Iterator<Item = &Unit> {
        self.iter().filter(move |unit| unit.hex == Some(hex) && unit.aboard.is_none())
    }

    pub fn aboard(&self, vehicle: UnitId) -> impl Iterator<Item = &Unit> {
        self.iter().filter(move |unit| unit.aboard == Some(vehicle))
    }

    /// Puts a unit in a hex, with all that it carries.
    pub fn put(&mut self, id: UnitId, hex: Hex, front: Option<Front>, map: &Map) {
        self.take_along(id, &[hex], front, map);
    }

    /// Takes a unit to the end of a path, with all that it carries.
    pub fn take_along(&mut self, id: UnitId, path: &[Hex], front: Option<Front>, map: &Map) {
        let Some(&end) = path.last() else { return };
        let bank = path.iter().copied().rfind(|&hex| !map.ground(hex).is_river());
        for unit in self.iter_mut().filter(|unit| unit.id == id || unit.aboard == Some(id)) {
            (unit.hex, unit.front, unit.bank) = (Some(end), front.filter(|_| unit.id == id), bank.or(unit.bank));
        }
    }

    /// Replaces units with new ones, which take after the first of the old.
    pub fn reform(&mut self, from: &[UnitId], into: &[UnitId]) {
        let Some(at) = self.iter().position(|unit| Some(&unit.id) == from.first()) else { return };
        let model = self[at];
        self.splice(at..=at, into.iter().map(|&id| Unit { id, ..model }));
        self.retain(|unit| !from.contains(&unit.id));
    }
}
