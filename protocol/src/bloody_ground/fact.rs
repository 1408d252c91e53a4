//! What can be perceived. An audience's picture is the sum of its facts, and nothing more.

use macro_rules_attribute::apply;

use super::{
    Call, Charge, Deed, Detachment, Edge, Factor, Handful, Leader, Plan, Pose, Sighting, Tray, UnitTag, Volley,
};
use crate::shape::{answer, word};
use crate::{Outcome, PerSide, Side};

/// One thing that an audience perceived.
#[apply(answer!)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
#[cfg_attr(feature = "unstable-referee", schema(as = BloodyGroundFact))]
pub enum Fact {
    /// An order joined the viewer's draft.
    Drafted { plan: Plan },
    /// The last order left the viewer's draft.
    Undone,
    /// The viewer's army was bought. Its units stand so until he deploys them, and the rest found no room.
    Mustered { side: Side, trays: Vec<Tray>, away: Vec<Detachment> },
    /// One of the viewer's units was left off the table, or was called up.
    Detached { detachment: Detachment },
    /// A die was rolled for one of the viewer's flank marches.
    Awaited { side: Side, edge: Edge, die: u8, needs: u8 },
    /// One of the viewer's units came on.
    Arrived { tray: Tray },
    /// A die was rolled for an order of the viewer's that no leader reached.
    Commanded { unit: UnitTag, die: u8, needs: u8 },
    /// One of the viewer's leaders went from one unit to another.
    Joined { leader: Leader, from: UnitTag, unit: UnitTag },
    /// A die was rolled for the life of one of the viewer's leaders.
    Risked { leader: Leader, unit: UnitTag, die: u8, falls: bool },
    /// One of the viewer's units was deployed.
    Placed { tray: Tray, in_ambush: bool },
    /// A side answered its call.
    HandedOver { side: Side, call: Call },
    /// A turn began. The attacker's die is first.
    TurnBegan { turn: u32, initiative: Side, dice: [u8; 2] },
    /// A side is asked for something.
    Called { side: Side, call: Call },
    /// One of the viewer's units has had its order for the turn.
    Acted { unit: UnitTag },
    /// One of the viewer's units moved. Its path begins where it stood.
    Moved { unit: UnitTag, deed: Deed, path: Vec<Pose>, halt: Option<Halt> },
    /// One of the viewer's units stopped short, and so did not shoot.
    Lapsed { unit: UnitTag },
    /// An enemy came so near to one of the viewer's units that it is no longer in ambush.
    Sprung { unit: UnitTag },
    /// A unit came into sight.
    Sighted { sighting: Sighting },
    /// A unit that stayed in sight has moved, been shaken or rallied, or has gained or lost a leader.
    Changed { tray: Tray },
    /// A unit left sight.
    Lost { unit: UnitTag },
    /// A unit shot. No die exists until resolution.
    Shot { volley: Volley },
    /// A charge was declared.
    Declared { charge: Charge },
    /// A unit answered a charge.
    Reacted { unit: UnitTag, deed: Deed },
    /// A charge was run, into contact or short of it.
    Charged { charge: Charge, home: bool },
    /// The dice of a marker, or of a unit in melee, were rolled.
    Struck { unit: UnitTag, target: UnitTag, in_melee: bool, handful: Handful, hits: Throw, saves: Throw, losses: u8 },
    /// The units of one melee were scored.
    Fought { units: Vec<UnitTag>, scores: PerSide<Vec<Factor>>, loser: Option<Side> },
    /// One of the viewer's units tested its nerve.
    Tested { unit: UnitTag, nerve: Nerve, verdict: Verdict },
    /// A unit left the battle, routed or else destroyed.
    Removed { unit: UnitTag, routed: bool },
    /// The fog has lifted.
    Unveiled,
    /// The battle is over.
    Ended { outcome: Outcome },
}

impl Fact {
    /// The dice that it shows, in the order that they were rolled.
    pub fn dice(&self) -> Vec<u8> {
        match self {
            Self::TurnBegan { dice, .. } => dice.to_vec(),
            Self::Struck { hits, saves, .. } => [&hits.dice[..], &saves.dice].concat(),
            Self::Tested { nerve, .. } => nerve.dice.to_vec(),
            Self::Awaited { die, .. } | Self::Commanded { die, .. } | Self::Risked { die, .. } => vec![*die],
            _ => Vec::new(),
        }
    }
}

/// Why a move stopped short.
#[apply(word!)]
pub enum Halt {
    /// It came upon an enemy that its side did not know of.
    Surprised,
    /// Something was in the way.
    Blocked,
}

/// Some dice, each against the same number.
#[apply(answer!)]
pub struct Throw {
    /// What they showed.
    pub dice: Vec<u8>,
    /// How many of them made it.
    pub passed: u8,
}

/// A test of nerve.
#[apply(answer!)]
pub struct Nerve {
    /// What was rolled.
    pub dice: [u8; 2],
    /// The most that passes, with the factors counted in.
    pub needs: i8,
    /// What changed that.
    pub factors: Vec<Factor>,
}

/// How a test of nerve came out.
#[apply(word!)]
pub enum Verdict {
    /// Nothing changes.
    Holds,
    /// It is shaken, and gives ground.
    FallsBack,
    /// It leaves the battle.
    Routs,
    /// It is no longer shaken.
    Rallies,
    /// It does not rally.
    StaysShaken,
}
