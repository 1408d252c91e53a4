//! What truly happened. Events are stored, so a variant or a field that has been released must always read.

use defilade_protocol::hundred_yards::{Cycle, Effect, Front, Hex, Readiness, Recovery, Shot, UnitId};
use defilade_protocol::{Outcome, Side};
use serde::{Deserialize, Serialize};

use crate::dice::Roll;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    Placed {
        unit: UnitId,
        hex: Hex,
    },
    SetUp {
        side: Side,
    },
    /// The attacker's roll and then the defender's, or none on the first turn.
    TurnBegan {
        turn: u32,
        initiative: Side,
        rolls: Vec<Roll>,
    },
    CycleBegan {
        side: Side,
        cycle: Cycle,
    },
    Activated {
        side: Side,
        platoon: String,
    },
    /// A side saw the die of its draft's last order before handing over.
    Committed {
        side: Side,
        roll: Roll,
        recovery: Option<Recovery>,
        coordinated: Option<bool>,
    },
    /// It has no roll if that was committed to.
    Recovered {
        unit: UnitId,
        roll: Option<Roll>,
        recovery: Recovery,
    },
    /// Odd spares the attacker's tank, and even the defender's.
    Duel {
        roll: Roll,
    },
    Acted {
        unit: UnitId,
        left: Readiness,
    },
    Started {
        unit: UnitId,
    },
    Entered {
        unit: UnitId,
        hex: Hex,
        front: Front,
        reverse: bool,
    },
    Stopped {
        unit: UnitId,
    },
    StoppedShort {
        unit: UnitId,
        hex: Hex,
    },
    Lapsed {
        unit: UnitId,
        why: String,
    },
    Fired {
        firer: UnitId,
        target: UnitId,
        shot: Shot,
        face_to_face: bool,
    },
    HandedOver {
        side: Side,
        passed: bool,
    },
    Called {
        side: Side,
    },
    CycleEnded,
    FireResolution,
    /// One roll for each marker on the target, in the order that they were placed.
    Resolved {
        target: UnitId,
        rolls: Vec<Roll>,
        effect: Effect,
    },
    Destroyed {
        unit: UnitId,
        in_public: bool,
    },
    TimeLapse {
        roll: Roll,
        minutes: u32,
    },
    CleanedUp {
        halted: Vec<UnitId>,
        concealed: Vec<UnitId>,
    },
    OpenedToSpectators,
    Ended {
        outcome: Outcome,
    },

    /// The enemy has this unit as a new contact, in the hex that it is in or is entering.
    Sighted {
        unit: UnitId,
        hex: Hex,
    },
    Identified {
        unit: UnitId,
    },
    Lost {
        unit: UnitId,
    },
    WreckFound {
        unit: UnitId,
    },
    /// This firer and its target have lost sight of each other.
    Parted {
        firer: UnitId,
    },
}

impl Event {
    pub fn rolls(&self) -> &[Roll] {
        match self {
            Self::TurnBegan { rolls, .. } | Self::Resolved { rolls, .. } => rolls,
            Self::Recovered { roll, .. } => roll.as_slice(),
            Self::TimeLapse { roll, .. } | Self::Committed { roll, .. } | Self::Duel { roll } => {
                std::slice::from_ref(roll)
            }
            _ => &[],
        }
    }
}
