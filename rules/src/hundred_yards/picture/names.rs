//! What an audience calls the things that it knows of.

use std::borrow::Cow;

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Call, ContactId, UnitId, Who};

use super::Picture;
use crate::refereeing::list;

impl Picture {
    /// A sentence that says whose call it is.
    pub(crate) fn awaited(&self) -> String {
        let sides = Side::BOTH.into_iter().filter(|&side| self.sequence.calls[side].is_some());
        let task = match self.sequence.calls.attacker.or(self.sequence.calls.defender) {
            _ if Side::BOTH.map(|side| self.sequence.calls[side]).contains(&Some(Call::Purchase)) => {
                "muster and set up"
            }
            Some(Call::SetUp) => "set up",
            Some(Call::Activation) => "activate a platoon",
            Some(Call::Feint) => "go in or feint",
            Some(Call::Retreat) => "retreat",
            Some(Call::Advance) => "advance or stay",
            _ => "react or pass",
        };
        format!("The {} are to {task}.", list(sides.map(|side| self.scenario.side_name(side))))
    }

    pub(crate) fn unit_name(&self, id: UnitId) -> &str {
        let namesake = self.scenario.namesakes.get(&id).map(String::as_str);
        namesake.or_else(|| self.scenario.listed_name(id)).unwrap_or("a unit")
    }

    pub(crate) fn contact_name(&self, id: ContactId) -> Cow<'_, str> {
        match self.enemy.tracks.get(&id).and_then(|track| track.contact.unit) {
            Some(unit) => self.unit_name(unit).into(),
            None => format!("contact {id}").into(),
        }
    }

    pub(crate) fn names(&self, all: &[Who]) -> String {
        list(all.iter().map(|&who| self.name(who)))
    }

    pub(crate) fn name(&self, who: Who) -> Cow<'_, str> {
        match who {
            Who::Unit(id) => self.unit_name(id).into(),
            Who::Contact(id) => self.contact_name(id),
        }
    }
}
