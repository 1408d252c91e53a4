//! What each kind of work does to a unit that comes into its hex. The referee and a side's orders both reckon by this.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Condition, Counter, Emplacement, Kind, WorkKind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Obstruction {
    /// It pays more, and goes on.
    Slows,
    Stops,
    /// It cannot enter.
    Bars,
}

/// Whether a unit is in its enemy's mines. Dummies ignore works.
pub fn is_mined(work: Emplacement, side: Side, counter: &Counter) -> bool {
    work.kind == WorkKind::Mines && work.side != side && !counter.dummy
}

pub fn obstruction(work: Emplacement, side: Side, counter: &Counter, condition: Condition) -> Option<Obstruction> {
    let is_vehicle = counter.kind.is_vehicle();
    match work.kind {
        _ if counter.dummy => None,
        WorkKind::Mines if is_mined(work, side, counter) && condition != Condition::Heroic => Some(Obstruction::Stops),
        WorkKind::Wire if counter.kind == Kind::Tank => Some(Obstruction::Slows),
        WorkKind::Wire => Some(if is_vehicle { Obstruction::Bars } else { Obstruction::Stops }),
        WorkKind::Roadblock => Some(if is_vehicle { Obstruction::Stops } else { Obstruction::Slows }),
        _ => None,
    }
}
