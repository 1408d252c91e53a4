//! The games that Defilade referees. **Internal: this crate has no stable API.**
//!
//! Everything here is pure and deterministic: no I/O, no clock, no async, and dice are an argument.
//! The server sees a game only through [`Scenario`], [`Referee`] and [`Picture`].

mod audience;
mod away;
pub mod bloody_ground;
pub mod budget;
pub mod dice;
mod fire_orders;
pub mod hundred_yards;
mod redrawing;
mod refereeing;
mod resolved;
mod ruleset;
mod sandbox;
pub mod scenario_file;
pub mod team;
pub mod verify;

pub use audience::Audience;
pub use away::{Outlook, PlanStep, Planner, StandIn, StoredPlan};
pub use resolved::Resolved;
pub use ruleset::{CONCEDED_MARGIN, DiceSeen, Ending, Picture, Referee, Ruling, Scenario, Tally, Unsound, Words};
pub use sandbox::{Knowledge, Sandbox, Sketch};
