//! The orders that a side can give.

use std::fmt;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{Hex, Target};

/// An order. It parses from notation and displays as notation. A `unit` is an id or a name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema))]
#[cfg_attr(not(feature = "unstable-referee"), non_exhaustive)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
#[expect(missing_docs, reason = "each variant's notation explains its fields")]
pub enum Order {
    /// `place UNIT HEX`: sets a unit or a work up, sets it up elsewhere, or brings a reinforcement on.
    Place { unit: String, hex: Hex },
    /// `activate PLATOON`. An order to one of its units does the same.
    Activate { platoon: String },
    /// `coordinate PLATOON with PLATOON`: activates the first, and on a good die the second too. `commit` rolls it.
    Coordinate { platoon: String, with: String },
    /// `move UNIT HEX... [stop]`, or `reverse UNIT HEX... [stop]`. The cheapest way fills any gap in the path.
    Move {
        unit: String,
        path: Vec<Hex>,
        #[serde(default, skip_serializing_if = "Not::not")]
        reverse: bool,
        #[serde(default, skip_serializing_if = "Not::not")]
        stop: bool,
    },
    /// `withdraw UNIT HEX...`: falls back toward the friendly edge, along a path or to a hex.
    Withdraw { unit: String, path: Vec<Hex> },
    /// `deploy UNIT [HEX...]`: a squad moves, and splits into two sections that have the rest of its maneuver.
    Deploy {
        unit: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        path: Vec<Hex>,
    },
    /// `recombine UNIT with UNIT`: two sections will join up at clean-up.
    Recombine { unit: String, with: String },
    /// `recover UNIT`: tries to get back into good order.
    Recover { unit: String },
    /// `start UNIT`: goes into motion where it stands.
    Start { unit: String },
    /// `stop UNIT`: halts where it is.
    Stop { unit: String },
    /// `overwatch UNIT [HEX] [reverse]`: halts here or one hex on, and keeps a reaction shot.
    Overwatch {
        unit: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        hex: Option<Hex>,
        #[serde(default, skip_serializing_if = "Not::not")]
        reverse: bool,
    },
    /// `fire UNIT at TARGET [from HEX] [with small arms]`. Only an anti-tank team moves first. Without `small_arms`,
    /// a gun or vehicle gets anti-tank fire if the firer has any that can engage it.
    Fire {
        unit: String,
        target: Target,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        hex: Option<Hex>,
        #[serde(default, skip_serializing_if = "Not::not")]
        small_arms: bool,
    },
    /// `split UNIT at TARGET and TARGET`: small arms at two hexes of movers.
    Split { unit: String, targets: [Target; 2] },
    /// `scoot UNIT at TARGET [to HEX] [reverse] [with small arms]`: fires, and then starts.
    ShootAndScoot {
        unit: String,
        target: Target,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        hex: Option<Hex>,
        #[serde(default, skip_serializing_if = "Not::not")]
        reverse: bool,
        #[serde(default, skip_serializing_if = "Not::not")]
        small_arms: bool,
    },
    /// `halt UNIT at TARGET [from HEX] [reverse] [with small arms]`: halts, and then fires.
    HaltAndFire {
        unit: String,
        target: Target,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        hex: Option<Hex>,
        #[serde(default, skip_serializing_if = "Not::not")]
        reverse: bool,
        #[serde(default, skip_serializing_if = "Not::not")]
        small_arms: bool,
    },
    /// `overrun UNIT at TARGET to HEX... [with small arms]`: drives through the target's hex, and on to the last.
    Overrun {
        unit: String,
        target: Target,
        path: Vec<Hex>,
        #[serde(default, skip_serializing_if = "Not::not")]
        small_arms: bool,
    },
    /// `assault UNIT HEX... [stop]`: goes for the enemy in the last hex.
    Assault {
        unit: String,
        path: Vec<Hex>,
        #[serde(default, skip_serializing_if = "Not::not")]
        stop: bool,
    },
    /// `feint UNIT [HEX...]`: calls a declared assault off, and stays or falls back.
    Feint {
        unit: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        path: Vec<Hex>,
    },
    /// `retreat UNIT HEX...`: leaves a lost assault, along a path or to a hex.
    Retreat { unit: String, path: Vec<Hex> },
    /// `advance UNIT HEX`: follows a rout up by one hex.
    Advance { unit: String, hex: Hex },
    /// `load UNIT on VEHICLE`.
    Load { unit: String, vehicle: String },
    /// `unload UNIT`.
    Unload { unit: String },
    /// `mortar MORTAR at HEX [by UNIT]`, or `smoke MORTAR at HEX [by UNIT]`. A unit with a knee mortar is one too.
    Mortar {
        mortar: String,
        hex: Hex,
        #[serde(default, skip_serializing_if = "Not::not")]
        smoke: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        by: Option<String>,
    },
    /// `extend MORTAR to HEX`: it will try to fire for another turn.
    Extend { mortar: String, hex: Hex },
    /// `flare UNIT at HEX`: asks for a flare, which is not an action.
    Flare { unit: String, hex: Hex },
    /// `clear UNIT`: tries to remove the roadblock in its hex.
    Clear { unit: String },
    /// `buy ITEM`: puts one into the basket, by its name or its id in the price list.
    Buy { item: String },
    /// `sell ITEM`: takes one out again.
    Sell { item: String },
    /// `face UNIT toward HEX`: turns a bunker at set-up.
    Face { unit: String, hex: Hex },
    /// `land UNIT at HEX`: drops that unit's whole platoon.
    Land { unit: String, hex: Hex },
    /// `leave UNIT [HEX...]`: moves to the edge of the map, and leaves it at clean-up.
    Leave {
        unit: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        path: Vec<Hex>,
    },
    /// `undo`: takes the last order out of the draft.
    Undo {},
    /// `commit`: rolls the die that the last order waits on. The draft up to there can no longer be undone.
    Commit {},
    /// `done`: hands the draft over. With no action in it, it is a pass, or takes what the prompt offers by default.
    Done {},
    /// `pass`: hands over, and is refused if there is a draft.
    Pass {},
    /// `resign`, at any time.
    Resign {},
}

impl Order {
    /// The unit or mortar that it is given to.
    pub fn subject(&self) -> Option<&str> {
        use Order::*;
        match self {
            Place { unit, .. }
            | Move { unit, .. }
            | Withdraw { unit, .. }
            | Deploy { unit, .. }
            | Recombine { unit, .. }
            | Recover { unit }
            | Start { unit }
            | Stop { unit }
            | Overwatch { unit, .. }
            | Fire { unit, .. }
            | Split { unit, .. }
            | ShootAndScoot { unit, .. }
            | HaltAndFire { unit, .. }
            | Overrun { unit, .. }
            | Assault { unit, .. }
            | Feint { unit, .. }
            | Retreat { unit, .. }
            | Advance { unit, .. }
            | Load { unit, .. }
            | Unload { unit }
            | Flare { unit, .. }
            | Clear { unit }
            | Face { unit, .. }
            | Land { unit, .. }
            | Leave { unit, .. }
            | Mortar { mortar: unit, .. }
            | Extend { mortar: unit, .. } => Some(unit),
            Buy { .. } | Sell { .. } => None,
            Activate { .. } | Coordinate { .. } | Undo {} | Commit {} | Done {} | Pass {} | Resign {} => None,
        }
    }

    /// The hexes that it names, with the one that it is aimed at last.
    pub fn hexes(&self) -> &[Hex] {
        use Order::*;
        match self {
            Move { path, .. }
            | Withdraw { path, .. }
            | Deploy { path, .. }
            | Overrun { path, .. }
            | Assault { path, .. }
            | Feint { path, .. }
            | Leave { path, .. }
            | Retreat { path, .. } => path,
            Overwatch { hex, .. } | Fire { hex, .. } | ShootAndScoot { hex, .. } | HaltAndFire { hex, .. } => {
                hex.as_slice()
            }
            Place { hex, .. }
            | Face { hex, .. }
            | Land { hex, .. }
            | Advance { hex, .. }
            | Mortar { hex, .. }
            | Extend { hex, .. }
            | Flare { hex, .. } => std::slice::from_ref(hex),
            _ => &[],
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hexes = |lead: &'static str| {
            fmt::from_fn(move |f| {
                f.write_str(if self.hexes().is_empty() { "" } else { lead })?;
                self.hexes().iter().try_for_each(|hex| write!(f, " {hex}"))
            })
        };
        let word = |on: &bool, word| if *on { word } else { "" };
        let (back, halt, weapon) =
            (|on| word(on, " reverse"), |on| word(on, " stop"), |on| word(on, " with small arms"));
        let path = hexes("");
        match self {
            Self::Place { unit, hex } => write!(f, "place {unit} {hex}"),
            Self::Activate { platoon } => write!(f, "activate {platoon}"),
            Self::Coordinate { platoon, with } => write!(f, "coordinate {platoon} with {with}"),
            Self::Move { unit, reverse: false, stop, .. } => write!(f, "move {unit}{path}{}", halt(stop)),
            Self::Move { unit, stop, .. } => write!(f, "reverse {unit}{path}{}", halt(stop)),
            Self::Withdraw { unit, .. } => write!(f, "withdraw {unit}{path}"),
            Self::Deploy { unit, .. } => write!(f, "deploy {unit}{path}"),
            Self::Recombine { unit, with } => write!(f, "recombine {unit} with {with}"),
            Self::Recover { unit } => write!(f, "recover {unit}"),
            Self::Start { unit } => write!(f, "start {unit}"),
            Self::Stop { unit } => write!(f, "stop {unit}"),
            Self::Overwatch { unit, reverse, .. } => write!(f, "overwatch {unit}{path}{}", back(reverse)),
            Self::Fire { unit, target, small_arms, .. } => {
                write!(f, "fire {unit} at {target}{}{}", hexes(" from"), weapon(small_arms))
            }
            Self::Split { unit, targets: [one, other] } => write!(f, "split {unit} at {one} and {other}"),
            Self::ShootAndScoot { unit, target, reverse, small_arms, .. } => {
                write!(f, "scoot {unit} at {target}{}{}{}", hexes(" to"), back(reverse), weapon(small_arms))
            }
            Self::HaltAndFire { unit, target, reverse, small_arms, .. } => {
                write!(f, "halt {unit} at {target}{}{}{}", hexes(" from"), back(reverse), weapon(small_arms))
            }
            Self::Overrun { unit, target, small_arms, .. } => {
                write!(f, "overrun {unit} at {target}{}{}", hexes(" to"), weapon(small_arms))
            }
            Self::Assault { unit, stop, .. } => write!(f, "assault {unit}{path}{}", halt(stop)),
            Self::Feint { unit, .. } => write!(f, "feint {unit}{path}"),
            Self::Retreat { unit, .. } => write!(f, "retreat {unit}{path}"),
            Self::Advance { unit, hex } => write!(f, "advance {unit} {hex}"),
            Self::Load { unit, vehicle } => write!(f, "load {unit} on {vehicle}"),
            Self::Unload { unit } => write!(f, "unload {unit}"),
            Self::Mortar { mortar, hex, smoke, by } => {
                write!(f, "{} {mortar} at {hex}", if *smoke { "smoke" } else { "mortar" })?;
                by.iter().try_for_each(|observer| write!(f, " by {observer}"))
            }
            Self::Extend { mortar, hex } => write!(f, "extend {mortar} to {hex}"),
            Self::Flare { unit, hex } => write!(f, "flare {unit} at {hex}"),
            Self::Clear { unit } => write!(f, "clear {unit}"),
            Self::Buy { item } => write!(f, "buy {item}"),
            Self::Sell { item } => write!(f, "sell {item}"),
            Self::Face { unit, hex } => write!(f, "face {unit} toward {hex}"),
            Self::Land { unit, hex } => write!(f, "land {unit} at {hex}"),
            Self::Leave { unit, .. } => write!(f, "leave {unit}{path}"),
            Self::Undo {} => f.write_str("undo"),
            Self::Commit {} => f.write_str("commit"),
            Self::Done {} => f.write_str("done"),
            Self::Pass {} => f.write_str("pass"),
            Self::Resign {} => f.write_str("resign"),
        }
    }
}
