//! Committing early. It rolls the die that the draft waits on and touches nothing else, so it cannot scout.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Plan, Recovery, UnitId};

use super::Event;
use super::clerk::Clerk;
use crate::dice::Roll;
use crate::hundred_yards::picture::Picture;

impl Clerk<'_> {
    pub fn commit(&mut self, side: Side, picture: &Picture) {
        let (roll, recovery, coordinated) = match picture.awaiting_die() {
            Some(Plan::Act { action }) => {
                let (roll, recovery) = self.roll_to_recover(action.unit);
                (roll, Some(recovery), None)
            }
            Some(Plan::Coordinate { platoon, .. }) => {
                let company = picture.platoon(platoon).map_or("", |platoon| &platoon.company);
                let roll =
                    self.roll(self.truth().turn, "coordination", format!("{} {company}", side.as_str()).trim_end());
                let coordinated = roll.die >= picture.coordinates_on();
                (roll, None, Some(coordinated))
            }
            _ => return,
        };
        self.record(Event::Committed { side, roll, recovery, coordinated });
    }

    pub fn roll_to_recover(&self, unit: UnitId) -> (Roll, Recovery) {
        let roll = self.roll(self.truth().turn, "recovery", unit.as_str());
        let recovery = self.scenario.tables.shock.recovery(roll.die);
        (roll, recovery)
    }
}
