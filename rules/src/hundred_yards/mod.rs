//! `hundred-yards`: platoons on a hex map in the Second World War. `docs/hundred-yards.md` has the rules.
//!
//! Each of these uses only those after it: `referee`, `automation`, `text`, `orders`, `picture`, `scenario`, `map`.
//! The truth of a match is private to `referee`, so nothing that answers a player can name it.

mod automation;
mod bunkers;
mod command;
mod darkness;
mod fire_effects;
mod generator;
mod interface;
mod leaving;
mod map;
mod nations;
mod optional;
mod orders;
mod picture;
mod referee;
mod scenario;
mod score;
mod stacking;
mod strength;
mod tables;
mod tally;
mod text;
mod works;

pub use darkness::Visibility;
pub use generator::GENERATOR;
pub(crate) use interface::open;
pub use map::{Map, distance, neighbours, way};
pub use picture::{Picture, action_of};
pub use referee::{Event, Guess, Sandbox, Strike};
pub(crate) use scenario::resolve;
pub use scenario::{Scenario, catalogue, defaults, schema};
pub use works::{Obstruction, is_mined, obstruction};

/// The files of the scenarios that ship, in the order of the course.
pub const SCENARIOS: [&str; 20] = [
    include_str!("scenarios/the-farm.toml"),
    include_str!("scenarios/first-contact.toml"),
    include_str!("scenarios/the-pillbox.toml"),
    include_str!("scenarios/hull-down.toml"),
    include_str!("scenarios/saar-bridges.toml"),
    include_str!("scenarios/three-farms.toml"),
    include_str!("scenarios/the-collective.toml"),
    include_str!("scenarios/the-way-out.toml"),
    include_str!("scenarios/mill-road.toml"),
    include_str!("scenarios/chapel-hill.toml"),
    include_str!("scenarios/sunken-lane.toml"),
    include_str!("scenarios/forest-road.toml"),
    include_str!("scenarios/the-wire.toml"),
    include_str!("scenarios/the-creek.toml"),
    include_str!("scenarios/the-canal-bridge.toml"),
    include_str!("scenarios/the-palm-grove.toml"),
    include_str!("scenarios/milestone-62.toml"),
    include_str!("scenarios/the-brickworks.toml"),
    include_str!("scenarios/market-town.toml"),
    include_str!("scenarios/the-heights.toml"),
];

/// The file of one of those. Panics if none has the id.
pub fn shipped(id: &str) -> &'static str {
    let line = format!("id = {id:?}");
    SCENARIOS.into_iter().find(|file| file.lines().any(|it| it == line)).expect("it ships")
}

/// Goes up whenever the same orders and dice would give other events or facts.
const RULES_VERSION: u32 = 2;
