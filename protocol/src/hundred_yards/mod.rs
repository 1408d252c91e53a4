//! The words of `hundred-yards`, the tactical hex game.

mod assault;
mod board;
mod counter;
mod darkness;
mod fact;
mod hex;
mod marker;
mod mission;
mod names;
mod notation;
mod order;
mod plan;
mod points;
mod sheet;
mod shop;
mod traits;
mod trial;
mod works;

pub use assault::{Assault, Defeat};
pub use board::{
    Board, Call, Condition, Contact, Cycle, Drafted, Holding, LastSeen, MortarState, MortarStatus, Motion, Phase,
    Readiness, Unit, Wreck,
};
pub use counter::{Armour, Class, Counter, Kind, Mortar, Weapon};
pub use darkness::{Darkness, Light, Spell};
pub use fact::{Fact, FireRoll, InitiativeRoll, Reform};
pub use hex::{Front, Hex};
pub use marker::{Burst, Colour, Effect, Marker, Modifier, Odds, Sum};
pub use mission::{Bounty, Feats, MissionKind, ObjectiveGroup, Prize, Victory};
pub use names::{ContactId, Target, UnitId, Who, same_name};
pub use order::Order;
pub use plan::{Action, ActionKind, Forecast, Lob, Plan, Shot};
pub use points::Points;
pub use sheet::{Cell, Edge, Force, Map, Override, Platoon, Sheet, Terrain};
pub use shop::{Basket, PriceList, ShopItem};
pub use traits::Trait;
pub use trial::{Fortune, Recovery, Test, Trial};
pub use works::{Emplacement, Work, WorkKind};

/// The ruleset's id.
pub const RULESET: &str = "hundred-yards";
