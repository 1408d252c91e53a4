//! The rules of `bloody-ground`.

mod battle;
mod bout;
mod captain;
#[path = "../common/mod.rs"]
#[expect(dead_code, reason = "the other game's tests use more of it")]
mod common;
mod examples;
mod fight;
mod files;
mod movement;
mod random;
mod ruler;
mod sweeps;
mod umpire;
