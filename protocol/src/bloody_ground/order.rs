//! The orders that a side can give.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Edge, Leader, Length, Point};

/// An order. It parses from notation and displays as notation. A `unit` is an id or a name, and a `target` is that or
/// a contact's number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema), schema(as = BloodyGroundOrder))]
#[cfg_attr(not(feature = "unstable-referee"), non_exhaustive)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
#[expect(missing_docs, reason = "each variant's notation explains its fields")]
pub enum Order {
    /// `buy TROOPS [of SIZE] [with general|captain]`: puts a unit into the basket.
    Buy {
        troops: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        size: Option<u8>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        leader: Option<Leader>,
    },
    /// `sell TROOPS [of SIZE] [with general|captain]`: puts the last such unit back. `sell all` empties the basket.
    Sell {
        troops: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        size: Option<u8>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        leader: Option<Leader>,
    },
    /// `reserve UNIT`: in deployment, keeps it off the table until it is called up.
    Reserve { unit: String },
    /// `flank UNIT EDGE INCHES`: in deployment, sends it round to come on so far along that edge.
    Flank { unit: String, edge: Edge, along: Length },
    /// `enter UNIT INCHES`: calls a reserve up, to come on next turn so far along its edge.
    Enter { unit: String, along: Length },
    /// `line UNIT forward INCHES`: it and all that stand abreast of it go straight ahead together.
    Line { unit: String, legs: Vec<Leg> },
    /// `join UNIT at FRIEND`: its leader goes to the friend.
    Join { unit: String, friend: String },
    /// `place UNIT X Y [facing DEGREES]`: deploys it. Wholly in woods, it lies in ambush.
    Place {
        unit: String,
        at: Point,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        facing: Option<i32>,
    },
    /// `manoeuvre UNIT [pivot DEGREES] [forward INCHES] [pivot DEGREES] [shoot TARGET]`.
    Manoeuvre {
        unit: String,
        legs: Vec<Leg>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        target: Option<String>,
    },
    /// `march UNIT forward INCHES [pivot DEGREES]`. Expert Horsemen may pivot first too.
    March { unit: String, legs: Vec<Leg> },
    /// `wedge UNIT ...`: the legs of two manoeuvres, one after the other.
    Wedge { unit: String, legs: Vec<Leg> },
    /// `shift UNIT left`, or `right`, `forward` or `back`.
    Shift { unit: String, way: Way },
    /// `shoot UNIT at TARGET [shift WAY]`. It is also a way to answer a charge.
    Shoot {
        unit: String,
        target: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        shift: Option<Way>,
    },
    /// `charge UNIT at TARGET`.
    Charge { unit: String, target: String },
    /// `rally UNIT`: a shaken unit tests its nerve.
    Rally { unit: String },
    /// `stand UNIT`: takes a charge where it is.
    Stand { unit: String },
    /// `evade UNIT`: runs from a charge.
    Evade { unit: String },
    /// `counter UNIT`: goes to meet a charge.
    CounterCharge { unit: String },
    /// `undo`: takes the last order out of the draft.
    Undo {},
    /// `done`: hands the draft over.
    Done {},
    /// `resign`.
    Resign {},
}

/// One part of a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema))]
#[cfg_attr(not(feature = "unstable-referee"), non_exhaustive)]
#[serde(rename_all = "kebab-case")]
pub enum Leg {
    /// `pivot DEGREES`: turns clockwise by so much.
    Pivot(i32),
    /// `face DEGREES`: turns to that facing.
    Face(i32),
    /// `forward INCHES`: goes just so far, or is refused.
    Forward(Length),
    /// `forward up to INCHES`, or `forward max`: goes as much of that as it can.
    UpTo(Length),
}

/// A way to shift, as the unit sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Way {
    Forward,
    Right,
    Back,
    Left,
}

impl Way {
    /// Clockwise, a quarter turn apart.
    pub const ALL: [Self; 4] = [Self::Forward, Self::Right, Self::Back, Self::Left];

    /// As notation has it.
    pub fn name(self) -> &'static str {
        ["forward", "right", "back", "left"][self as usize]
    }
}

impl Order {
    /// The unit that it is given to.
    pub fn subject(&self) -> Option<&str> {
        match self {
            Self::Place { unit, .. }
            | Self::Manoeuvre { unit, .. }
            | Self::March { unit, .. }
            | Self::Wedge { unit, .. }
            | Self::Shift { unit, .. }
            | Self::Shoot { unit, .. }
            | Self::Charge { unit, .. }
            | Self::Flank { unit, .. }
            | Self::Enter { unit, .. }
            | Self::Line { unit, .. }
            | Self::Join { unit, .. }
            | Self::Reserve { unit }
            | Self::Rally { unit }
            | Self::Stand { unit }
            | Self::Evade { unit }
            | Self::CounterCharge { unit } => Some(unit),
            Self::Buy { .. } | Self::Sell { .. } | Self::Undo {} | Self::Done {} | Self::Resign {} => None,
        }
    }
}

impl fmt::Display for Leg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pivot(degrees) => write!(f, "pivot {degrees}"),
            Self::Face(degrees) => write!(f, "face {degrees}"),
            Self::Forward(distance) => write!(f, "forward {distance}"),
            Self::UpTo(Length::LONGEST) => f.write_str("forward max"),
            Self::UpTo(distance) => write!(f, "forward up to {distance}"),
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut moving = |verb: &str, unit: &str, legs: &[Leg]| {
            write!(f, "{verb} {unit}")?;
            legs.iter().try_for_each(|leg| write!(f, " {leg}"))
        };
        match self {
            Self::Buy { troops, size, leader } | Self::Sell { troops, size, leader } => {
                write!(f, "{} {troops}", if matches!(self, Self::Buy { .. }) { "buy" } else { "sell" })?;
                size.iter().try_for_each(|size| write!(f, " of {size}"))?;
                leader.iter().try_for_each(|leader| write!(f, " with {}", leader.name()))
            }
            Self::Reserve { unit } => write!(f, "reserve {unit}"),
            Self::Flank { unit, edge, along } => write!(f, "flank {unit} {} {along}", edge.name()),
            Self::Enter { unit, along } => write!(f, "enter {unit} {along}"),
            Self::Line { unit, legs } => moving("line", unit, legs),
            Self::Join { unit, friend } => write!(f, "join {unit} at {friend}"),
            Self::Place { unit, at, facing } => {
                write!(f, "place {unit} {} {}", at.x, at.y)?;
                facing.iter().try_for_each(|facing| write!(f, " facing {facing}"))
            }
            Self::Manoeuvre { unit, legs, target } => {
                moving("manoeuvre", unit, legs)?;
                target.iter().try_for_each(|target| write!(f, " shoot {target}"))
            }
            Self::March { unit, legs } => moving("march", unit, legs),
            Self::Wedge { unit, legs } => moving("wedge", unit, legs),
            Self::Shift { unit, way } => write!(f, "shift {unit} {}", way.name()),
            Self::Shoot { unit, target, shift } => {
                write!(f, "shoot {unit} at {target}")?;
                shift.iter().try_for_each(|way| write!(f, " shift {}", way.name()))
            }
            Self::Charge { unit, target } => write!(f, "charge {unit} at {target}"),
            Self::Rally { unit } => write!(f, "rally {unit}"),
            Self::Stand { unit } => write!(f, "stand {unit}"),
            Self::Evade { unit } => write!(f, "evade {unit}"),
            Self::CounterCharge { unit } => write!(f, "counter {unit}"),
            Self::Undo {} => f.write_str("undo"),
            Self::Done {} => f.write_str("done"),
            Self::Resign {} => f.write_str("resign"),
        }
    }
}
