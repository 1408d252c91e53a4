//! The rules of `bloody-ground`.

mod battle;
mod captain;
mod collisions;
mod examples;
mod fight;
mod files;
mod fire_orders;
mod harness;
mod movement;
mod random;
mod ruler;
mod sweeps;
