//! A side's own units, and the changes that both its facts and its draft make to them.

use std::ops::Deref;

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Condition, Counter, Front, Hex, Motion, Readiness, Unit, UnitId};
use serde::{Deserialize, Serialize};

use crate::budget;
use crate::hundred_yards::map::{ByHex, Map};

/// A side's units, in the order of the list of forces.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Troops {
    units: Vec<Unit>,
    /// Each unit's place in that list.
    by_hex: ByHex<u32>,
}

impl FromIterator<Unit> for Troops {
    fn from_iter<I: IntoIterator<Item = Unit>>(units: I) -> Self {
        let units = Vec::from_iter(units);
        Self { by_hex: units.iter().zip(0..).filter_map(|(unit, nth)| Some((unit.hex?, nth))).collect(), units }
    }
}

impl Deref for Troops {
    type Target = Vec<Unit>;

    /// Nearly every use goes through the whole list.
    fn deref(&self) -> &Vec<Unit> {
        budget::spend(self.units.len() / 4);
        &self.units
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
        if let Some(nth) = self.units.iter().position(|unit| unit.id == id) {
            self.change_nth(nth, change);
        }
    }

    pub fn change_all(&mut self, change: impl FnMut(&mut Unit)) {
        self.change_where(|_| true, change);
    }

    pub fn change_where(&mut self, is_one: impl Fn(&Unit) -> bool, mut change: impl FnMut(&mut Unit)) {
        for nth in 0..self.units.len() {
            if is_one(&self.units[nth]) {
                self.change_nth(nth, &mut change);
            }
        }
    }

    fn change_nth(&mut self, nth: usize, change: impl FnOnce(&mut Unit)) {
        let unit = &mut self.units[nth];
        let from = unit.hex;
        change(unit);
        self.by_hex.shift(nth as u32, from, unit.hex);
    }

    pub fn insert(&mut self, nth: usize, unit: Unit) {
        self.relist(|units| units.insert(nth, unit));
    }

    pub fn remove(&mut self, id: UnitId) {
        if let Some(nth) = self.units.iter().position(|unit| unit.id == id) {
            self.relist(|units| _ = units.remove(nth));
        }
    }

    fn relist(&mut self, change: impl FnOnce(&mut Vec<Unit>)) {
        change(&mut self.units);
        *self = std::mem::take(&mut self.units).into_iter().collect();
    }

    /// The units on the ground in a hex.
    pub fn standing_in(&self, hex: Hex) -> impl Iterator<Item = &Unit> {
        let there = self.by_hex.at(hex);
        budget::spend(2 + there.len());
        there.iter().map(|&(_, nth)| &self.units[nth as usize]).filter(|unit| unit.aboard.is_none())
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
        self.change_where(
            |unit| unit.id == id || unit.aboard == Some(id),
            |unit| (unit.hex, unit.front, unit.bank) = (Some(end), front.filter(|_| unit.id == id), bank.or(unit.bank)),
        );
    }

    /// Replaces units with new ones, which take after the first of the old.
    pub fn reform(&mut self, from: &[UnitId], into: &[UnitId]) {
        let Some(at) = self.iter().position(|unit| Some(&unit.id) == from.first()) else { return };
        let model = self[at];
        self.relist(|units| {
            units.splice(at..=at, into.iter().map(|&id| Unit { id, ..model }));
            units.retain(|unit| !from.contains(&unit.id));
        });
    }
}
