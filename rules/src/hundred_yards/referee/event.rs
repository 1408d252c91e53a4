//! What truly happened. Events are stored, so a variant or a field that has been released must always read.
//!
//! With `in_public`, both sides saw it happen and each knows that the other did.

use defilade_protocol::hundred_yards::{
    Assault, Burst, Call, Colour, Condition, Cycle, Effect, Emplacement, Fortune, Front, Hex, Modifier, MortarStatus,
    Plan, Readiness, Recovery, Reform, Shot, Trial, UnitId,
};
use defilade_protocol::{Outcome, Side};
use serde::{Deserialize, Serialize};

use crate::dice::Roll;

#[rustfmt::skip]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    /// The rolls chose which of each item it gets, and the items too if it chose none.
    Bought { side: Side, ids: Vec<UnitId>, rolls: Vec<Roll> },
    SetUp { side: Side },
    /// These units, which set up in stacks, now count as having arrived in this order.
    Shuffled { units: Vec<UnitId>, rolls: Vec<Roll> },
    /// The attacker's roll and then the defender's, or none on the first turn.
    TurnBegan { turn: u32, initiative: Side, rolls: Vec<Roll>, forfeited: bool },
    Lucky { side: Side, fortune: Fortune, roll: Option<Roll> },
    Sniped { unit: UnitId },
    CycleBegan { side: Side, cycle: Cycle },
    Activated { side: Side, platoon: String },
    /// A side saw the die of its draft's last order before handing over.
    Committed { side: Side, roll: Roll, recovery: Option<Recovery>, coordinated: Option<bool> },
    Intended { side: Side, plan: Plan },
    HandedOver { side: Side, passed: bool },
    Called { side: Side, call: Call },
    CycleEnded,
    FireResolution,
    TimeLapse { roll: Roll, minutes: u32 },
    CleanedUp { halted: Vec<UnitId>, concealed: Vec<UnitId> },
    OpenedToSpectators,
    Ended { outcome: Outcome },

    Placed { unit: UnitId, hex: Hex, aboard: Option<UnitId>, hidden: bool },
    Faced { unit: UnitId, facing: Front },
    /// The rolls are for the direction and the distance.
    Drifted { unit: UnitId, hex: Hex, rolls: [Roll; 2] },
    /// A platoon has landed, at the cost of so many steps.
    Jumped { side: Side, platoon: String, hex: Hex, lost: u32 },
    FellAmong { side: Side, hex: Hex },
    Left { unit: UnitId },
    Acted { unit: UnitId, left: Readiness },
    Tested { unit: UnitId, trial: Trial, roll: Roll, in_public: bool },
    Started { unit: UnitId },
    Entered { unit: UnitId, hex: Hex, front: Option<Front>, reverse: bool },
    Stopped { unit: UnitId },
    StoppedShort { unit: UnitId, hex: Hex, by_mortars: bool },
    Lapsed { unit: UnitId, why: String },
    Loaded { unit: UnitId, vehicle: UnitId },
    Unloaded { unit: UnitId, vehicle: UnitId },
    Reformed { how: Reform, from: Vec<UnitId>, into: Vec<UnitId>, in_public: bool },
    /// It has no roll if that was committed to.
    Recovered { unit: UnitId, roll: Option<Roll>, recovery: Recovery },
    Became { unit: UnitId, condition: Condition, in_public: bool },
    Destroyed { unit: UnitId, in_public: bool },
    /// A side's foot have a hex that counts.
    Took { hex: Hex, side: Side },

    Fired { firer: UnitId, targets: Vec<UnitId>, shot: Shot, face_to_face: bool },
    MortarFired {
        mortar: UnitId, hex: Hex, smoke: bool, extended: bool, roll: Roll,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] more_rolls: Vec<Roll>,
    },
    Lobbed { unit: UnitId, hex: Hex },
    /// A flare shows the enemy that this unit has just fired, or else moved.
    Illuminated { unit: UnitId, fired: bool },
    FlareLit { side: Side, hex: Hex, roll: Roll },
    Landed { mortar: UnitId, burst: Burst },
    MortarChanged { mortar: UnitId, status: MortarStatus },
    /// A unit takes a red marker along. Bursts are numbered from 0 in each turn.
    Caught { unit: UnitId, burst: usize },
    /// Odd spares the attacker's tank, and even the defender's.
    Duel { roll: Roll },
    Resolved { targets: Vec<UnitId>, strikes: Vec<Strike>, effect: Effect },

    Laid { work: Emplacement },
    /// A unit has entered the hex of a work or been turned back by it, and so its side knows of that.
    RanInto { unit: UnitId, hex: Hex, is_stopped: bool },
    /// Of the foot who entered a minefield together, this one sets a mine off, if any does.
    Chanced { unit: UnitId, roll: Roll },
    /// Its owner's enemy has taken it, and that is worth points.
    WorkTaken { work: Emplacement },
    WorkRemoved { side: Side, hex: Hex },
    Summoned { side: Side, platoon: String, roll: Roll, comes: bool },

    AssaultDeclared { unit: UnitId, hex: Hex },
    AssaultSettled { unit: UnitId, hex: Hex, goes_in: bool },
    /// A unit has come into an enemy's hex. If it `opens` an assault, that says whether the defenders were concealed.
    Engaged { side: Side, from: Hex, hex: Hex, opens: Option<bool> },
    AssaultResolved { assault: Assault, roll: Option<Roll> },
    CloseAttack { vehicle: UnitId, roll: Roll, modifiers: Vec<Modifier>, destroyed: bool },
    LeaderRisked { leader: UnitId, roll: Roll, lost: bool },

    /// The enemy has this unit as a new contact, in the hex that it is in or is entering.
    Sighted { unit: UnitId, hex: Hex },
    Identified { unit: UnitId },
    /// These enemies have seen through a dummy.
    Unmasked { unit: UnitId, by: Vec<UnitId> },
    Lost { unit: UnitId },
    WreckFound { unit: UnitId },
    BurstSeen { burst: usize },
    /// A side finds a work, or finds it gone.
    WorkSeen { side: Side, hex: Hex },
    /// The two ends of this marker have lost sight of each other. Markers are numbered as bursts are.
    Parted { marker: usize },
}

/// One marker's die against one target.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strike {
    pub colour: Colour,
    pub net: i8,
    pub enfilade: bool,
    pub roll: Roll,
    pub leader: i8,
    pub against: Option<u8>,
    pub in_public: bool,
}

impl Event {
    pub fn rolls(&self) -> impl Iterator<Item = &Roll> {
        let (rolls, strikes): (&[Roll], &[Strike]) = match self {
            Self::TurnBegan { rolls, .. } | Self::Shuffled { rolls, .. } | Self::Bought { rolls, .. } => (rolls, &[]),
            Self::Drifted { rolls, .. } => (rolls, &[]),
            Self::Resolved { strikes, .. } => (&[], strikes),
            Self::Recovered { roll, .. } | Self::Lucky { roll, .. } | Self::AssaultResolved { roll, .. } => {
                (roll.as_slice(), &[])
            }
            Self::TimeLapse { roll, .. }
            | Self::Committed { roll, .. }
            | Self::Duel { roll }
            | Self::Tested { roll, .. }
            | Self::MortarFired { roll, .. }
            | Self::FlareLit { roll, .. }
            | Self::Chanced { roll, .. }
            | Self::Summoned { roll, .. }
            | Self::CloseAttack { roll, .. }
            | Self::LeaderRisked { roll, .. } => (std::slice::from_ref(roll), &[]),
            _ => (&[], &[]),
        };
        let more = if let Self::MortarFired { more_rolls, .. } = self { &more_rolls[..] } else { &[] };
        rolls.iter().chain(more).chain(strikes.iter().map(|strike| &strike.roll))
    }
}
