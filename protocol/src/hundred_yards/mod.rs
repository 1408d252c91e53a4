//! The words of `hundred-yards`, the tactical hex game.

mod board;
mod fact;
mod hex;
mod marker;
mod names;
mod notation;
mod order;
mod plan;
mod sheet;

pub use board::{Board, Call, Class, Contact, Cycle, Drafted, LastSeen, Motion, Phase, Readiness, Unit, Wreck};
pub use fact::{Fact, FireRoll, InitiativeRoll};
pub use hex::{Front, Hex};
pub use marker::{Colour, Effect, Marker, Modifier, Odds, Sum};
pub use names::{ContactId, Target, UnitId, Who, same_name};
pub use order::Order;
pub use plan::{Action, ActionKind, Forecast, Plan, Recovery, Shot};
pub use sheet::{Cell, Counter, Edge, Force, Map, Override, Platoon, Prize, Sheet, Terrain, Victory};

/// The ruleset's id.
pub const RULESET: &str = "hundred-yards";
