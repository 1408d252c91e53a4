//! The table, as one audience knows it.

use macro_rules_attribute::apply;

use super::{Basket, Burst, Class, ContactId, Darkness, Emplacement, Front, Hex, Marker, Plan, UnitId};
use crate::shape::{answer, word};
use crate::{PerSide, Side};

/// The table, as one audience knows it.
#[apply(answer!)]
#[cfg_attr(feature = "unstable-referee", derive(Default), schema(as = HundredYardsBoard))]
pub struct Board {
    /// The phase.
    pub phase: Phase,
    /// From 1, or 0 during set-up.
    pub turn: u32,
    /// Minutes elapsed.
    pub minutes: u32,
    /// The attacker's score, counting only the losses and the holders of hexes that this audience knows of.
    pub score: i32,
    /// The steps that each side is known to have lost.
    pub losses: PerSide<u32>,
    /// In a break-through, the steps that are known to have left by the exits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub through: Option<u32>,
    /// The objectives and hexes worth points whose holder is known.
    pub held: Vec<Holding>,
    /// Who has the initiative.
    pub initiative: Option<Side>,
    /// The activation cycle under way.
    pub cycle: Option<Cycle>,
    /// What the viewer is being asked for.
    pub call: Option<Call>,
    /// What the viewer's draft would buy, while it is buying.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub basket: Option<Basket>,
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
    /// The red markers and the smoke that are known.
    pub bursts: Vec<Burst>,
    /// The works that are known, and at set-up those of the viewer's draft.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub works: Vec<Emplacement>,
    /// How dark it is. By day it is left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub darkness: Option<Darkness>,
    /// The hexes that flares light.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lit: Vec<Hex>,
    /// The viewer's mortars, as its draft would leave them.
    pub mortars: Vec<MortarState>,
    /// What the viewer has ordered for later in this turn.
    pub intended: Vec<Drafted>,
    /// The viewer's orders that have not been handed over.
    pub draft: Vec<Drafted>,
}

/// The phases in which a match can rest. The others need no decision.
#[apply(word!)]
#[derive(Default)]
pub enum Phase {
    #[default]
    /// Both sides buy and set up, in secret.
    SetUp,
    /// Platoons activate, and units react.
    Activation,
    /// An assault has been resolved, and units leave its hex.
    Assault,
    /// The match has ended.
    Over,
}

/// What a side can be asked for.
#[apply(word!)]
pub enum Call {
    /// To buy or choose its force.
    Purchase,
    /// To place its units.
    SetUp,
    /// To activate a platoon.
    Activation,
    /// To react or pass.
    Reaction,
    /// To feint with any unit that has declared an assault. The rest go in.
    Feint,
    /// To retreat from a lost assault. A unit that gets no order takes the best way.
    Retreat,
    /// To advance after a rout, or stay.
    Advance,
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
    /// Null until it is placed, or has entered.
    pub hex: Option<Hex>,
    /// Whether it is moving.
    pub motion: Motion,
    /// Null until it has moved or fired.
    pub front: Option<Front>,
    /// What it has left this turn.
    pub readiness: Readiness,
    /// What state it is in.
    pub condition: Condition,
    /// The vehicle that it is on.
    pub aboard: Option<UnitId>,
    /// The hex that it will assault when the cycle ends.
    pub assaulting: Option<Hex>,
    /// The last hex that it stood in which was not a river.
    pub bank: Option<Hex>,
    /// Whether it commands its platoon.
    pub leader: bool,
    /// Whether it set up hidden and has never acted. It may have been spotted all the same.
    pub in_ambush: bool,
    /// For a bunker, the middle of the half circle that it fires through.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub facing: Option<Front>,
    /// Whether it was too far from its leader, or its platoon, at the last clean-up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub out_of_command: bool,
    /// Where its platoon has to assemble after its landing, until it has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub assembles_at: Option<Hex>,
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
    /// For a section just deployed in the draft, the rest of its squad's maneuver.
    Deploying,
    /// One reaction shot.
    Overwatch,
    /// Nothing.
    Spent,
}

/// What state a unit is in.
#[apply(word!)]
pub enum Condition {
    /// Good order.
    Good,
    /// Foot in good order who must assault the nearest enemy.
    Heroic,
    /// Foot who can only fire next door, recover or withdraw.
    Regrouping,
    /// Foot who can only recover, withdraw or step into cover.
    Disrupted,
    /// A tank that can only try to recover.
    Shocked,
}

impl Condition {
    /// Heroes are in good order too.
    pub fn is_good_order(self) -> bool {
        matches!(self, Self::Good | Self::Heroic)
    }
}

/// One of the viewer's mortars.
#[apply(answer!)]
#[derive(Copy)]
pub struct MortarState {
    /// Its id in the list of forces.
    pub id: UnitId,
    /// What it is doing.
    pub status: MortarStatus,
    /// Its primary hex, while it fires.
    pub hex: Option<Hex>,
    /// The missions that it has left, if there is a limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub missions: Option<u8>,
    /// The same, of smoke.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub smoke: Option<u8>,
}

/// What a mortar is doing.
#[apply(word!)]
pub enum MortarStatus {
    /// It can be called.
    Ready,
    /// It was called this turn, and may extend its fire.
    Firing,
    /// It is firing for a second turn.
    Extended,
    /// It has stopped, and rolls at the end of each turn to be ready again.
    Resting,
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
    /// What state it is in. Shock shows only if it was seen to happen.
    pub condition: Condition,
    /// Whether it is a tank with foot on top.
    pub riders: bool,
    /// The hex that it will assault when the cycle ends.
    pub assaulting: Option<Hex>,
    /// Its id in the list of forces, or null while it is concealed.
    pub unit: Option<UnitId>,
    /// For a bunker, the middle of the half circle that it fires through.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub facing: Option<Front>,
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

/// A destroyed vehicle or gun. It blocks neither sight nor movement.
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

/// A hex, and the side that holds it.
#[apply(answer!)]
#[derive(Copy)]
pub struct Holding {
    /// Which.
    pub hex: Hex,
    /// Whose.
    pub side: Side,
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
