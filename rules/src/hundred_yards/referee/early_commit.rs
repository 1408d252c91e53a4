//! Committing early. It rolls the die that the draft waits on and touches nothing else, so it cannot scout.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::Plan;

use super::{Adjudicator, Event};
use crate::hundred_yards::picture::Picture;

impl Adjudicator<'_> {
    pub fn commit(&mut self, side: Side, picture: &Picture) {
        let (roll, recovery, coordinated) = match picture.awaiting_die() {
            Some(Plan::Act { action }) => {
                let roll = self.roll("recovery", action.unit.as_str());
                let recovery = picture.recovery(action, roll.die);
                (roll, Some(recovery), None)
            }
            Some(Plan::Coordinate { platoon, .. }) => {
                let company = picture.platoon(platoon).map_or("", |platoon| &platoon.company);
                let roll = self.roll("coordination", format!("{} {company}", side.as_str()).trim_end());
                let coordinated = roll.die >= picture.coordinates_on();
                (roll, None, Some(coordinated))
            }
            _ => return,
        };
        self.record(Event::Committed { side, roll, recovery, coordinated });
    }
}
