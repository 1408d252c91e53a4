//! A knee mortar, which a squad fires in place of its small arms.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Action, ActionKind, Hex, Lob, UnitId};

use super::actor::Actor;
use crate::hundred_yards::map::distance;
use crate::hundred_yards::{Picture, Scenario};
use crate::refereeing::illegal;

impl Scenario {
    pub fn knee_mortar_value(&self, unit: UnitId) -> i8 {
        let table = self.tables.knee_mortars;
        if self.counter(unit).squad.is_some() { table.reduced } else { table.value }
    }
}

impl Picture {
    pub(super) fn is_a_knee_mortar(&self, name: &str) -> bool {
        self.mortar_named(name).is_err()
            && self.unit_named(name).is_ok_and(|it| self.scenario.counter(it.id).knee_mortar)
    }
}

impl Actor<'_> {
    fn may_lob(&self) -> Result<(), Error> {
        self.may_fire()?;
        self.check_good_order()?;
        match self.picture.own().reloading.contains(&self.counter.squad.unwrap_or(self.unit.id)) {
            true => self.refuse("has fired its knee mortar, which is not ready again yet"),
            false => Ok(()),
        }
    }

    pub fn lob(&self, lob @ Lob { hex, smoke }: Lob) -> Result<Action, Error> {
        let (picture, range) = (self.picture, self.picture.tables().knee_mortars.range);
        self.may_lob()?;
        picture.check_target_hex(hex, smoke)?;
        if distance(self.hex, hex) > range || !picture.visibility().sees(self.hex, hex, false) {
            return self.refuse(format_args!("fires its knee mortar at a hex that it sees, within {range}"));
        }
        if self.is_reacting() && !smoke && !picture.contacts_in(hex).any(|enemy| picture.has_just_acted(enemy.id)) {
            return Err(illegal!(
                "Reaction fire goes only at a unit that has just acted, and none in {hex} was seen to."
            ));
        }
        Ok(Action { lob: Some(lob), ..self.in_place(ActionKind::Lob, true) })
    }

    /// Its shells and its smoke, on each hex in range that is `wanted`.
    pub fn lobs(&self, wanted: impl Fn(Hex) -> bool) -> Vec<Action> {
        if !self.counter.knee_mortar || self.may_lob().is_err() {
            return Vec::new();
        }
        let near = self.picture.map().hexes_within(self.picture.tables().knee_mortars.range, self.hex);
        let seen = near.filter(|&hex| wanted(hex) && self.picture.visibility().sees(self.hex, hex, false));
        seen.flat_map(|hex| [false, true].map(|smoke| Lob { hex, smoke })).flat_map(|lob| self.lob(lob)).collect()
    }
}
