//! What a unit that is out of command may still do.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Action, ActionKind};

use super::actor::Actor;
use crate::hundred_yards::map::distance;

impl Actor<'_> {
    pub fn check_command(&self, action: &Action) -> Result<(), Error> {
        let mut aims = action.shots.iter().map(|shot| shot.hex).chain(action.lob.map(|lob| lob.hex));
        let rejoins = |end| self.picture.commanders_of(self.unit).any(|it| distance(end, it) < distance(self.hex, it));
        match action.path.last() {
            _ if !self.unit.out_of_command || action.kind == ActionKind::Withdraw => Ok(()),
            Some(&end) if self.is_vehicle() && (rejoins(end) || self.gain_toward_home(self.hex, end) > 0) => Ok(()),
            Some(_) if self.is_vehicle() => {
                self.refuse("is out of command, so it moves only toward its platoon or its own edge")
            }
            Some(_) => self.refuse("is out of command, so it cannot assault, and moves only by withdrawing"),
            None if !self.is_vehicle() && !self.is_reacting() && aims.any(|hex| distance(self.hex, hex) > 1) => {
                self.refuse("is out of command, so in an activation it fires only at the next hex")
            }
            None => Ok(()),
        }
    }
}
