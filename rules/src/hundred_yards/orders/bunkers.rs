//! Turning a bunker, and the half circle through which it fires and is fired at.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Colour, Contact, Front, Hex, Kind, Plan, Unit, Who};

use super::actor::Actor;
use super::placing::LONGEST_DRAFT;
use crate::hundred_yards::Picture;
use crate::hundred_yards::bunkers::{FACINGS, nearest_facing};
use crate::refereeing::illegal;

/// Whether a contact is a bunker that has its back to a hex.
pub fn is_closed_to(contact: &Contact, from: Hex) -> bool {
    contact.facing.is_some_and(|facing| facing.has_behind(contact.hex, from))
}

impl Picture {
    pub(super) fn face(&self, unit: &Unit, toward: Hex) -> Result<Plan, Error> {
        let name = self.unit_name(unit.id);
        match (unit.facing, unit.hex) {
            (None, _) => Err(illegal!("Only a bunker has a facing, and {name} is none.")),
            _ if self.draft().len() >= LONGEST_DRAFT => {
                Err(illegal!("A draft holds {LONGEST_DRAFT} orders. `undo` some."))
            }
            (_, Some(hex)) if hex != self.on_the_map(toward)? => {
                Ok(Plan::Face { unit: unit.id, hex: toward, facing: nearest_facing(Front::between(hex, toward)) })
            }
            _ => Err(illegal!("`place` {name}, and then turn it toward another hex.")),
        }
    }

    /// Each way to turn a bunker that the draft has not turned yet.
    pub(crate) fn facings_of(&self, unit: &Unit) -> Vec<Plan> {
        let is_turned =
            || self.draft().iter().any(|plan| matches!(plan, Plan::Face { unit: id, .. } if *id == unit.id));
        let Some(hex) = unit.facing.and(unit.hex).filter(|_| !is_turned()) else { return Vec::new() };
        let ahead = self.map().hexes_within(2, hex).filter(|&to| FACINGS.contains(&Front::between(hex, to)));
        ahead.flat_map(|to| self.face(unit, to)).collect()
    }
}

impl Actor<'_> {
    /// The colours of the markers that a bunker has placed or drafted this turn.
    fn weapons_fired(&self) -> impl Iterator<Item = Colour> {
        let placed = self.picture.field().markers.iter().filter(|it| it.firer == Some(Who::Unit(self.unit.id)));
        let drafted = self.picture.drafted_actions().filter(|action| action.unit == self.unit.id);
        placed.map(|marker| marker.colour).chain(drafted.flat_map(|action| &action.shots).map(|shot| shot.colour))
    }

    /// Whether it is a bunker with both weapons, and has fired neither.
    pub fn has_two_shots(&self) -> bool {
        self.kind() == Kind::Bunker
            && self.counter.small_arms.and(self.counter.anti_tank).is_some()
            && self.weapons_fired().next().is_none()
    }

    /// Checks a shot by a bunker, or at one.
    pub fn check_embrasures(&self, from: Hex, target: &Contact, colour: Colour) -> Result<(), Error> {
        match self.unit.facing {
            Some(facing) if facing.has_behind(from, target.hex) => {
                self.refuse(format_args!("faces {facing}, and cannot fire behind it"))
            }
            Some(_) if self.weapons_fired().any(|fired| fired == colour) => {
                self.refuse("has fired that weapon this turn")
            }
            _ if is_closed_to(target, from) => Err(illegal!(
                "A bunker is fired at only from its front, and {from} is behind the one in {}.",
                target.hex
            )),
            _ => Ok(()),
        }
    }
}
