//! The table, as one audience knows it.

use macro_rules_attribute::apply;

use super::{ContactId, Front, Hex, Marker, Plan, UnitId};
use crate::Side;
use crate::shape::{answer, word};

/// The table, as one audience knows it.
#[apply(answer!)]
#[cfg_attr(feature = "unstable-referee", schema(as = HundredYardsBoard))]
pub struct Board {
    /// The phase.
    pub phase: Phase,
    /// From 1, or 0 during set-up.
    pub turn: u32,
    /// Minutes elapsed.
    pub minutes: u32,
    /// The attacker's score, counting only the losses and the holders of hexes that this audience knows of.
    pub score: i32,
    /// Who has the initiative.
    pub initiative: Option<Side>,
    /// The activation cycle under way.
    pub cycle: Option<Cycle>,
    /// What the viewer is being asked for.
    pub call: Option<Call>,
    /// The viewer's units, as its draft would leave them. Once the fog has lifted, everyone's.
    pub units: Vec<Unit>,
    /// The enemies in sight or, under `tabletop`, all that are not hidden.
    pub contacts: Vec<Contact>,
    /// Where enemies were lost from sight.
    pub last_seen: Vec<LastSeen>,
    /// The wrecks that are known.
    pub wrecks: Vec<Wreck>,
    /// The markers that await Fire Resolution.
    pub markers: Vec<Marker>,
    /// The viewer's orders that have not been handed over.
    pub draft: Vec<Drafted>,
}

/// The phases in which a match can rest. The others need no decision.
#[apply(word!)]
pub enum Phase {
    /// Both sides set up, in secret.
    SetUp,
    /// Platoons activate, and units react.
    Activation,
    /// The match has ended.
    Over,
}

/// What a side can be asked for.
#[apply(word!)]
pub enum Call {
    /// To place its units.
    SetUp,
    /// To activate a platoon.
    Activation,
    /// To react or pass.
    Reaction,
}

/// One platoon's activation, and the reactions to it.
#[apply(answer!)]
#[derive(Copy)]
pub struct Cycle {
    /// From 1 in each turn.
    pub number: u32,
    /// How many this turn has.
    pub of: u32,
}

/// A unit that the viewer knows everything about.
#[apply(answer!)]
#[derive(Copy)]
pub struct Unit {
    /// Its id in the list of forces.
    pub id: UnitId,
    /// Its side.
    pub side: Side,
    /// Null until it is placed.
    pub hex: Option<Hex>,
    /// Whether it is moving.
    pub motion: Motion,
    /// Null until it has moved or fired.
    pub front: Option<Front>,
    /// What it has left this turn.
    pub readiness: Readiness,
    /// Whether it can only try to recover.
    pub shocked: bool,
    /// Whether it commands its platoon.
    pub leader: bool,
}

/// Whether a vehicle is moving.
#[apply(word!)]
pub enum Motion {
    /// It stands still.
    Halted,
    /// It has stopped in this cycle, and is a moving target until the cycle ends.
    Stopping,
    /// It is in motion.
    Moving,
}

/// What a unit has left this turn.
#[apply(word!)]
pub enum Readiness {
    /// Its action.
    Ready,
    /// One reaction shot.
    Overwatch,
    /// Nothing.
    Spent,
}

/// What can be told of an enemy that has not been identified.
#[apply(word!)]
pub enum Class {
    /// A vehicle.
    Vehicle,
}

/// An enemy in sight.
#[apply(answer!)]
#[derive(Copy)]
pub struct Contact {
    /// Its number.
    pub id: ContactId,
    /// Where it is.
    pub hex: Hex,
    /// What sort of thing it is.
    pub class: Class,
    /// Whether it is moving.
    pub motion: Motion,
    /// Null unless it has been seen to move or fire.
    pub front: Option<Front>,
    /// Whether it is known to be shocked.
    pub shocked: bool,
    /// Its id in the list of forces, or null while it is concealed.
    pub unit: Option<UnitId>,
}

/// Where a contact was lost.
#[apply(answer!)]
#[derive(Copy)]
pub struct LastSeen {
    /// The contact, as it last was.
    pub contact: Contact,
    /// When.
    pub turn: u32,
}

/// A destroyed vehicle. It blocks neither sight nor movement.
#[apply(answer!)]
#[derive(Copy)]
pub struct Wreck {
    /// What it was.
    pub unit: UnitId,
    /// Whose.
    pub side: Side,
    /// Where.
    pub hex: Hex,
}

/// An order in the draft.
#[apply(answer!)]
pub struct Drafted {
    /// The order in full.
    pub notation: String,
    /// What it will do.
    pub text: String,
    /// The same, for programs.
    pub plan: Plan,
    /// Whether it can no longer be undone.
    pub committed: bool,
}
