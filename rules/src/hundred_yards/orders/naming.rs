//! From the names in an order to units and contacts.
//!
//! A name that fits nothing known is never repeated in its refusal, so an unknown unit's reads like nonsense's.

use defilade_protocol::hundred_yards::{
    Class, Contact, ContactId, Hex, MortarState, Platoon, Target, Unit, UnitId, same_name,
};
use defilade_protocol::{Error, limits};

use crate::hundred_yards::Picture;
use crate::refereeing::{illegal, list};

impl Picture {
    fn answers_to(&self, id: UnitId, name: &str) -> bool {
        let mut names = [id.as_str(), self.unit_name(id)].into_iter().chain(self.scenario.listed_name(id));
        name.len() <= 4 * limits::NAME_CHARS && names.any(|own| same_name(own, name))
    }

    /// One of this side's units, as the draft would leave it.
    pub(crate) fn unit_named(&self, name: &str) -> Result<&Unit, Error> {
        let own = || self.planned().iter().filter(|unit| Some(unit.side) == self.audience.side());
        if let Some(unit) = name.parse().ok().and_then(|id| own().find(|unit| unit.id == id)) {
            return Ok(unit);
        }
        let listed = self.audience.side().into_iter().flat_map(|side| self.scenario.counters(side));
        let lost = || listed.map(|counter| counter.id).find(|&id| self.answers_to(id, name));
        match own().filter(|unit| self.answers_to(unit.id, name)).collect::<Vec<_>>()[..] {
            [unit] => Ok(unit),
            [] => Err(match lost() {
                Some(id) => self.what_became_of(id),
                None if self.mortar_named(name).is_ok() => {
                    illegal!("That is a mortar. Its orders are `mortar`, `smoke` and `extend`.")
                }
                None => illegal!("You have no such unit. Yours are {}.", list(own().map(|unit| unit.id))),
            }),
            ref alike => {
                Err(illegal!("Several units have that name. Say which: {}.", list(alike.iter().map(|u| u.id))))
            }
        }
    }

    fn what_became_of(&self, id: UnitId) -> Error {
        let mut sections = self.scenario.sections_of(id);
        sections.retain(|&section| self.planned().get(section).is_some());
        match sections[..] {
            [] if !self.has(id) => illegal!("{} was not bought.", self.unit_name(id)),
            [] if self.field().departed.contains(&id) => illegal!("{} has left the map.", self.unit_name(id)),
            [] => illegal!("{} has been destroyed.", self.unit_name(id)),
            _ => illegal!("{} is now {}.", self.unit_name(id), list(sections)),
        }
    }

    /// One of this side's mortars, as the draft would leave it.
    pub(crate) fn mortar_named(&self, name: &str) -> Result<MortarState, Error> {
        self.planned_mortars().find(|mortar| self.answers_to(mortar.id, name)).ok_or_else(|| {
            match &self.own().mortars[..] {
                [] => illegal!("You have no mortar."),
                all => illegal!("You have no such mortar. You have {}.", list(all.iter().map(|mortar| mortar.id))),
            }
        })
    }

    /// Finds a platoon by its name, by the start of that, or by the id of one of its units.
    pub(crate) fn platoon_named(&self, name: &str) -> Result<&Platoon, Error> {
        let starts_so = |platoon: &&Platoon| {
            platoon.name.match_indices(' ').any(|(end, _)| same_name(&platoon.name[..end], name))
                || platoon.units.iter().any(|counter| same_name(counter.id.as_str(), name))
        };
        let exact = self.platoons().iter().find(|platoon| same_name(&platoon.name, name));
        match (exact, &self.platoons().iter().filter(starts_so).collect::<Vec<_>>()[..]) {
            (Some(platoon), _) | (None, &[platoon]) => Ok(platoon),
            _ => Err(illegal!("Name one of your platoons: {}.", list(self.platoons().iter().map(|own| &own.name)))),
        }
    }

    pub(super) fn contact_named(&self, target: &Target) -> Result<ContactId, Error> {
        let unknown = || illegal!("You know of no such enemy. Name a contact by its number, its name or its hex.");
        let name = match target {
            Target::Contact(id) => return self.enemy().tracks.get(id).map(|_| *id).ok_or_else(unknown),
            Target::Named(name) => name,
        };
        let mut newest_first = self.enemy().tracks.values().rev().map(|track| &track.contact);
        if let Some(contact) = newest_first.find(|contact| contact.unit.is_some_and(|id| self.answers_to(id, name))) {
            return Ok(contact.id);
        }
        let hex = name.parse::<Hex>().ok();
        let fits = |contact: &&Contact| Some(contact.hex) == hex || name.trim().parse() == Ok(contact.id.0);
        match self.contacts().filter(fits).collect::<Vec<_>>()[..] {
            [] => Err(unknown()),
            [contact] => Ok(contact.id),
            // Fire at foot falls on them all, so any that is a lawful target will do.
            ref all if all.iter().all(|one| one.class == Class::Foot) => {
                Ok(all.iter().find(|one| self.has_just_acted(one.id)).unwrap_or(&all[0]).id)
            }
            ref both => Err(illegal!("Contacts {} share that hex. Say which.", list(both.iter().map(|one| one.id)))),
        }
    }
}
