//! `bloody-ground`: massed battles on a measured table. `docs/bloody-ground.md` has the rules.
//!
//! The truth of a battle is private to `referee`. Everything that a player can ask is answered in `picture`,
//! which cannot name it.

mod arms;
mod charge;
mod combat;
mod command;
mod drawing_up;
mod field;
mod generator;
mod geometry;
mod ground;
mod movement;
mod picture;
mod referee;
mod reserves;
mod scenario;
mod shop;
mod sight;
mod tables;

pub use combat::{Quarter, Stance};
pub use field::Field;
pub use generator::GENERATOR;
pub use ground::bars;
pub use picture::Picture;
pub use referee::{Event, Guess, Sandbox};
pub use reserves::along;
pub use scenario::{PERIODS, Scenario, catalogue, defaults, schema};
pub(crate) use scenario::{open, read_army, read_army_list, resolve};
pub use tables::Tables;

/// The files of the scenarios that ship.
pub const SCENARIOS: [&str; 10] = [
    include_str!("scenarios/the-ford.toml"),
    include_str!("scenarios/hoar-ridge.toml"),
    include_str!("scenarios/satraps-road.toml"),
    include_str!("scenarios/the-long-bridge.toml"),
    include_str!("scenarios/behind-the-hill.toml"),
    include_str!("scenarios/the-grey-beasts.toml"),
    include_str!("scenarios/broken-ranks.toml"),
    include_str!("scenarios/the-hedged-lane.toml"),
    include_str!("scenarios/palm-sunday.toml"),
    include_str!("scenarios/the-muster.toml"),
];

/// Goes up whenever the same orders and dice would give other events or facts.
const RULES_VERSION: u32 = 2;
