//! From the names in an order to units and contacts.
//!
//! A name that fits nothing known is never repeated in its refusal, so an unknown unit's reads like nonsense's.

use defilade_protocol::bloody_ground::{Tray, UnitTag};
use defilade_protocol::hundred_yards::same_name;
use defilade_protocol::{Error, limits};

use super::Picture;
use crate::refereeing::{illegal, list};

impl Picture {
    pub(super) fn name(&self, unit: UnitTag) -> &str {
        let listed = || self.scenario.sheet.troops(unit).map(|troops| &troops.name);
        self.scenario.namesakes.get(&unit).or_else(listed).map_or("Troops", |name| name)
    }

    /// Finds a tray by its id, or else by its name.
    fn called<'a>(&self, name: &str, among: impl Iterator<Item = &'a Tray>) -> Option<Tray> {
        let among = Vec::from_iter(among.filter(|_| name.len() <= 4 * limits::NAME_CHARS));
        let by_id = among.iter().find(|tray| tray.id.as_str().eq_ignore_ascii_case(name));
        let names = |tray: &Tray| [&self.scenario.troops(tray.id).name, self.name(tray.id)];
        let answers =
            |tray: &Tray| same_name(tray.id.as_str(), name) || names(tray).iter().any(|own| same_name(own, name));
        let by_name = || among.iter().find(|tray| answers(tray));
        by_id.or_else(by_name).map(|&&tray| tray)
    }

    /// This side's units, on the table and off it, as the draft would leave them.
    pub(super) fn whole_army(&self) -> impl Iterator<Item = &Tray> {
        self.own().chain(self.planned().away.values().map(|away| &away.tray))
    }

    pub(super) fn unit_named(&self, name: &str) -> Result<Tray, Error> {
        let all = || list(self.whole_army().map(|tray| tray.id));
        self.called(name, self.whole_army()).ok_or_else(|| illegal!("You have no such unit. Yours are {}.", all()))
    }

    pub(super) fn check_is_on_the_table(&self, unit: &Tray) -> Result<(), Error> {
        let is_away = self.planned().away.contains_key(&unit.id);
        if is_away { Err(illegal!("{} have yet to come on.", self.name(unit.id))) } else { Ok(()) }
    }

    pub(super) fn contact_named(&self, name: &str) -> Result<Tray, Error> {
        let contacts = self.contacts();
        let numbered = contacts.iter().find(|sighting| name.trim().parse() == Ok(sighting.contact));
        let named = || self.called(name, contacts.iter().map(|sighting| &sighting.tray));
        numbered.map(|sighting| sighting.tray).or_else(named).ok_or_else(|| match &contacts[..] {
            [] => illegal!("No enemy is in sight."),
            all => {
                let each = all.iter().map(|sighting| format!("{} ({})", sighting.contact, sighting.tray.id));
                illegal!("No such enemy is in sight. Your contacts are {}.", list(each))
            }
        })
    }
}
