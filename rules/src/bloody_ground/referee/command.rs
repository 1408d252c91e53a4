//! The dice of command: whether a unit out of reach obeys, and whether a leader falls.

use defilade_protocol::bloody_ground::{Fact, UnitTag};

use super::Adjudicator;

impl Adjudicator<'_> {
    pub fn obeys(&mut self, unit: UnitTag, needs: u8) -> bool {
        let die = self.roll(self.truth().turn, "command", unit.as_str(), 1)[0];
        self.record(Fact::Commanded { unit, die, needs });
        die >= needs
    }

    pub fn send_leader(&mut self, from: UnitTag, unit: UnitTag) {
        self.tray(from).leader.into_iter().for_each(|leader| self.record(Fact::Joined { leader, from, unit }));
    }

    pub fn risk_leader(&mut self, unit: UnitTag, purpose: &str) {
        let Some(leader) = self.tray(unit).leader else { return };
        let die = self.roll(self.truth().turn, purpose, unit.as_str(), 1)[0];
        self.record(Fact::Risked { leader, unit, die, falls: die <= self.scenario.tables.command.falls_on });
        self.update_spotting();
    }
}
