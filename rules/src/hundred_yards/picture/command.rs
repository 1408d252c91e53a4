//! Who is in command under `company-command`. It is judged at each clean-up, from a side's own units alone.

use defilade_protocol::hundred_yards::{Class, Hex, Kind, Trait, Unit};

use super::Picture;
use crate::hundred_yards::map::distance;

impl Picture {
    pub(super) fn judge_command(&mut self) {
        if self.audience.side().is_some_and(|side| self.scenario.has_trait(side, Trait::CompanyCommand)) {
            let is_out = |unit: &Unit| unit.hex.is_some_and(|hex| !self.is_in_command(unit, hex));
            let mut verdicts = Vec::from_iter(self.own.units.iter().map(is_out)).into_iter();
            self.own.units.change_all(|unit| unit.out_of_command = verdicts.next() == Some(true));
        }
    }

    /// Whether a unit would be in command in a hex, with the others as the draft leaves them.
    pub fn is_in_command(&self, unit: &Unit, hex: Hex) -> bool {
        let counter = self.scenario.counter(unit.id);
        let mut posts = self.commanders_of(unit).peekable();
        match counter.kind {
            _ if counter.dummy || unit.aboard.is_some() => true,
            // The last tank of a platoon has no one to keep up with.
            Kind::Tank if posts.peek().is_none() => true,
            Kind::Tank => posts
                .any(|post| distance(post, hex) <= self.tables().nations.tanks_within && self.map().sees(post, hex)),
            kind => kind == Kind::Leader || kind.class() != Class::Foot || posts.any(|post| self.commands(post, hex)),
        }
    }

    /// Whether a leader in one hex commands foot in another.
    pub fn commands(&self, post: Hex, hex: Hex) -> bool {
        let (table, range) = (self.tables().nations, distance(post, hex));
        range <= table.command_within || (range <= table.command_in_sight && self.map().sees(post, hex))
    }

    /// Where a unit's leaders are or, for a tank, the other tanks of its platoon.
    pub(crate) fn commanders_of(&self, unit: &Unit) -> impl Iterator<Item = Hex> {
        let (id, own) = (unit.id, self.scenario.listing(unit.id));
        let is_one = move |other: &&Unit| match (own.counter.kind, self.scenario.listing(other.id)) {
            _ if other.id == id => false,
            (Kind::Tank, it) => {
                it.counter.kind == Kind::Tank && !it.counter.dummy && it.platoon.name == own.platoon.name
            }
            _ => self.scenario.leads(other.id, id),
        };
        self.planned().iter().filter(is_one).filter_map(|other| other.hex)
    }
}
