//! Generals and captains, and whom they reach.

use defilade_protocol::bloody_ground::{Keyword, Leader, Length, Tray};

use super::Scenario;
use super::field::Field;
use super::tables::inches;

impl Scenario {
    pub fn reach_of(&self, leader: Leader) -> Length {
        inches(if leader == Leader::General { self.tables.command.general } else { self.tables.command.captain })
    }

    /// Whether a unit is sure to obey. In an army that never had a leader, all are.
    pub fn is_in_reach(&self, unit: &Tray, field: &Field) -> bool {
        let reaches = |friend: &Tray| {
            let is_near = |leader| self.footprint(friend).is_within(self.reach_of(leader), &self.footprint(unit));
            friend.leader.is_some_and(is_near)
        };
        !self.is_commanded[unit.side] || field.of(unit.side).any(reaches)
    }

    /// Whether it steadies the friends around it.
    pub fn has_a_general(&self, unit: &Tray) -> bool {
        unit.leader == Some(Leader::General) || self.troops(unit.id).has(Keyword::General)
    }
}
