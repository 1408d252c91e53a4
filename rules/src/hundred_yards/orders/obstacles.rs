//! What the works that a side knows of do to its orders, and clearing a roadblock.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Action, ActionKind, Condition, Hex, Kind, Points, Test, Trial, Unit, WorkKind};

use super::actor::Actor;
use crate::hundred_yards::works::{Obstruction, obstruction};
use crate::refereeing::illegal;

impl Actor<'_> {
    pub fn obstruction(&self, hex: Hex) -> Option<Obstruction> {
        obstruction(*self.picture.field().works.get(&hex)?, self.unit.side, self.counter, self.unit.condition)
    }

    /// The work that the unit is caught in.
    fn caught_in(&self) -> Option<WorkKind> {
        self.picture.work_in(self.hex).filter(|_| self.obstruction(self.hex) == Some(Obstruction::Stops))
    }

    /// What it pays on top for the work in a hex.
    pub fn toll(&self, hex: Hex) -> Points {
        let is_slowed = self.obstruction(hex) == Some(Obstruction::Slows);
        Points::whole(if is_slowed { self.picture.tables().works.toll } else { 0 })
    }

    pub fn check_works(&self, from: Hex, to: Hex) -> Result<(), Error> {
        let way_in = self.picture.own().came_from.get(&self.unit.id);
        match way_in.filter(|_| from == self.hex && self.caught_in() == Some(WorkKind::Roadblock)) {
            Some(&back) if back != to => {
                self.refuse(format_args!("can leave the roadblock only by {back}, as it came"))
            }
            _ if self.obstruction(to) == Some(Obstruction::Bars) => {
                Err(illegal!("A {} cannot enter the wire in {to}.", self.kind().name()))
            }
            _ => Ok(()),
        }
    }

    /// The trial to leave mines or wire toward the enemy's edge.
    pub fn breakout(&self, path: &[Hex]) -> Option<Trial> {
        self.trial_to_get_out().filter(|_| path.first().is_some_and(|&next| self.gain_toward_home(self.hex, next) < 0))
    }

    pub fn trial_to_get_out(&self) -> Option<Trial> {
        let table = self.picture.tables().works;
        let (test, up_to) = match self.caught_in()? {
            WorkKind::Mines => (Test::Lane, table.lane),
            WorkKind::Wire if self.unit.condition != Condition::Heroic => (Test::Wire, table.wire),
            _ => return None,
        };
        Some(Trial { test, modifier: 0, up_to })
    }

    pub fn check_may_fire_from_works(&self) -> Result<(), Error> {
        match self.caught_in().filter(|_| !self.is_vehicle()).map(WorkKind::name) {
            Some(work) if !matches!(self.kind(), Kind::Squad | Kind::Section | Kind::Team) => {
                self.refuse(format_args!("cannot fire from the {work}"))
            }
            Some(work) if !self.is_reacting() => self.refuse(format_args!("can fire from the {work} only in reaction")),
            _ => Ok(()),
        }
    }

    pub fn clear(&self) -> Result<Action, Error> {
        if self.picture.work_in(self.hex) != Some(WorkKind::Roadblock) {
            return self.refuse("is not at a roadblock. Wire is removed by going through it, and mines stay");
        }
        let is_able = |unit: &Unit| {
            let counter = self.picture.scenario.counter(unit.id);
            matches!(counter.kind, Kind::Squad | Kind::Tank) && !counter.dummy && unit.condition.is_good_order()
        };
        self.may_go()?;
        self.check_has_own_action()?;
        if !is_able(self.unit) {
            return self.refuse("cannot clear a roadblock: that takes a squad or a tank in good order");
        }
        let there = self.picture.planned().standing_in(self.hex);
        let helpers = there.filter(|other| other.id != self.unit.id && is_able(other)).count().min(9) as i8;
        let table = self.picture.tables().works;
        let trial = Trial { test: Test::Clearing, modifier: helpers * table.each_helper, up_to: table.clearing };
        Ok(Action { trials: vec![trial], ..self.in_place(ActionKind::Clear, true) })
    }
}
