//! `bloody-ground`: massed battles on a measured table. `docs/bloody-ground.md` has the rules.
//!
//! The truth of a battle is private to `referee`. Everything that a player can ask is answered in `picture`,
//! which cannot name it.

mod charge;
mod combat;
mod field;
mod geometry;
mod movement;
mod picture;
mod referee;
mod scenario;
mod sight;
mod tables;

pub use combat::Quarter;
pub use field::Field;
pub use picture::Picture;
pub use referee::{Event, Guess, Sandbox};
pub use scenario::{PERIODS, Scenario, defaults, schema};
pub(crate) use scenario::{open, read_army_list, resolve};
pub use tables::Tables;

/// The files of the scenarios that ship.
pub const SCENARIOS: [&str; 3] = [
    include_str!("scenarios/the-ford.toml"),
    include_str!("scenarios/hoar-ridge.toml"),
    include_str!("scenarios/satraps-road.toml"),
];

/// Goes up whenever the same orders and dice would give other events or facts.
const RULES_VERSION: u32 = 2;
