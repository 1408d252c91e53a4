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
    /// `place UNIT HEX`: sets a unit up, or sets it up elsewhere.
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
    /// `recover UNIT`: tries to shake off shock.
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
    /// `fire UNIT at TARGET`.
    Fire { unit: String, target: Target },
    /// `scoot UNIT at TARGET [to HEX] [reverse]`: fires, and then starts.
    ShootAndScoot {
        unit: String,
        target: Target,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        hex: Option<Hex>,
        #[serde(default, skip_serializing_if = "Not::not")]
        reverse: bool,
    },
    /// `halt UNIT at TARGET [from HEX] [reverse]`: halts, and then fires.
    HaltAndFire {
        unit: String,
        target: Target,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        hex: Option<Hex>,
        #[serde(default, skip_serializing_if = "Not::not")]
        reverse: bool,
    },
    /// `undo`: takes the last order out of the draft.
    Undo {},
    /// `commit`: rolls the die that the last order waits on. The draft up to there can no longer be undone.
    Commit {},
    /// `done`: hands the draft over. With an empty one, it is a pass.
    Done {},
    /// `pass`: hands over, and is refused if there is a draft.
    Pass {},
    /// `resign`, at any time.
    Resign {},
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let one_hex = |f: &mut fmt::Formatter<'_>, word: &str, hex: &Option<Hex>, reverse: bool| {
            hex.iter().try_for_each(|hex| write!(f, "{word} {hex}"))?;
            f.write_str(if reverse { " reverse" } else { "" })
        };
        match self {
            Self::Place { unit, hex } => write!(f, "place {unit} {hex}"),
            Self::Activate { platoon } => write!(f, "activate {platoon}"),
            Self::Move { unit, path, reverse, stop } => {
                write!(f, "{} {unit}", if *reverse { "reverse" } else { "move" })?;
                path.iter().try_for_each(|hex| write!(f, " {hex}"))?;
                f.write_str(if *stop { " stop" } else { "" })
            }
            Self::Coordinate { platoon, with } => write!(f, "coordinate {platoon} with {with}"),
            Self::Withdraw { unit, path } => {
                write!(f, "withdraw {unit}")?;
                path.iter().try_for_each(|hex| write!(f, " {hex}"))
            }
            Self::Recover { unit } => write!(f, "recover {unit}"),
            Self::Start { unit } => write!(f, "start {unit}"),
            Self::Stop { unit } => write!(f, "stop {unit}"),
            Self::Overwatch { unit, hex, reverse } => {
                write!(f, "overwatch {unit}")?;
                one_hex(f, "", hex, *reverse)
            }
            Self::Fire { unit, target } => write!(f, "fire {unit} at {target}"),
            Self::ShootAndScoot { unit, target, hex, reverse } => {
                write!(f, "scoot {unit} at {target}")?;
                one_hex(f, " to", hex, *reverse)
            }
            Self::HaltAndFire { unit, target, hex, reverse } => {
                write!(f, "halt {unit} at {target}")?;
                one_hex(f, " from", hex, *reverse)
            }
            Self::Undo {} => f.write_str("undo"),
            Self::Commit {} => f.write_str("commit"),
            Self::Done {} => f.write_str("done"),
            Self::Pass {} => f.write_str("pass"),
            Self::Resign {} => f.write_str("resign"),
        }
    }
}
