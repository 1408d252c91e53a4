//! What can be perceived. An audience's picture is the sum of its facts, and nothing more.

use macro_rules_attribute::apply;

use super::{
    Class, ContactId, Cycle, Effect, Front, Hex, Marker, Motion, Plan, Readiness, Recovery, Unit, UnitId, Who, Wreck,
};
use crate::shape::answer;
use crate::{Outcome, PerSide, Side};

/// One thing that an audience perceived.
#[apply(answer!)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
#[cfg_attr(feature = "unstable-referee", schema(as = HundredYardsFact))]
pub enum Fact {
    /// An order joined the viewer's draft.
    Drafted { plan: Plan },
    /// The last order left the viewer's draft.
    Undone,
    /// The viewer committed to its draft, and this is the die of its last order, with what came of it.
    Committed { die: u8, recovery: Option<Recovery>, coordinated: Option<bool> },
    /// One of the viewer's units took its place.
    Placed { unit: UnitId, hex: Hex },
    /// A side finished setting up.
    SetUp { side: Side },
    /// A turn began. The first has no rolls.
    TurnBegan { turn: u32, initiative: Side, rolls: Option<PerSide<InitiativeRoll>> },
    /// The side with the initiative is to activate a platoon.
    CycleBegan { side: Side, cycle: Cycle },
    /// The viewer activated this platoon.
    Activated { platoon: String },
    /// One of the viewer's units used its action, and has this left.
    Acted { unit: UnitId, left: Readiness },
    /// A vehicle went into motion.
    Started { who: Who },
    /// A vehicle entered these hexes, one after another. `front` is as it entered the first.
    Moved { who: Who, path: Vec<Hex>, front: Front, reverse: bool },
    /// A vehicle stopped.
    Stopped { who: Who },
    /// A unit tried to recover. Its own side gets the die, unless it has had that by committing.
    Recovered { who: Who, die: Option<u8>, recovery: Recovery },
    /// One of the viewer's units stopped short of this hex, having found an enemy in it.
    StoppedShort { unit: UnitId, hex: Hex },
    /// What was left of a unit's order had become impossible.
    Lapsed { unit: UnitId, why: String },
    /// A marker was placed.
    Fired { marker: Marker },
    /// An enemy came into sight.
    Sighted { contact: ContactId, hex: Hex, class: Class, motion: Motion },
    /// A contact turned out to be this unit.
    Identified { contact: ContactId, unit: UnitId },
    /// A contact that stays on the table is concealed again.
    Concealed { contact: ContactId },
    /// A contact went out of sight.
    Lost { contact: ContactId },
    /// A side ended its segment, with a pass or with a call for reaction.
    HandedOver { side: Side, passed: bool },
    /// A side is called to react.
    Called { side: Side },
    /// Two passes in a row ended the cycle.
    CycleEnded,
    /// The Fire Resolution phase began.
    FireResolution,
    /// The viewer could not see the target of this unit's shot, so it gets neither die nor result.
    Unobserved { firer: UnitId },
    /// The markers on one target were rolled for.
    Resolved { target: Option<Who>, hex: Hex, rolls: Vec<FireRoll>, effect: Effect },
    /// A wreck is known: one just made, with the contact that it was, or one just found.
    Wrecked { wreck: Wreck, contact: Option<ContactId> },
    /// Time passed.
    TimeLapse { die: u8, minutes: u32, elapsed: u32 },
    /// Markers came off and every unit is ready. These vehicles did nothing, and so halted.
    CleanedUp { halted: Vec<Who> },
    /// The fog is lifted, for open spectating or at the end. This is every unit.
    Unveiled { units: Vec<Unit>, wrecks: Vec<Wreck> },
    /// The match ended.
    Ended { outcome: Outcome },
}

/// One side's roll for the initiative.
#[apply(answer!)]
#[derive(Copy)]
pub struct InitiativeRoll {
    /// The die.
    pub die: u8,
    /// What was added for holding the initiative last turn.
    pub modifier: i8,
}

/// The die for one marker.
#[apply(answer!)]
#[derive(Copy)]
pub struct FireRoll {
    /// The marker's value.
    pub net: i8,
    /// Whether it enfilades.
    pub enfilade: bool,
    /// The die.
    pub die: u8,
    /// The armour that the total had to exceed, if the audience knows the target.
    pub against: Option<u8>,
}

impl FireRoll {
    /// The die and the marker together.
    pub fn total(self) -> i16 {
        i16::from(self.die) + i16::from(self.net)
    }
}
