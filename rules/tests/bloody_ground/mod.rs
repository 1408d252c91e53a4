//! The rules of `bloody-ground`.

mod battle;
mod bout;
mod captain;
mod examples;
mod fight;
mod files;
mod movement;
mod random;
mod ruler;
mod sweeps;
mod umpire;
