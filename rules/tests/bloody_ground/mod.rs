//! The rules of `bloody-ground`.

mod arms;
mod battle;
mod captain;
mod collisions;
mod examples;
mod fight;
mod files;
mod fire_orders;
mod ground;
mod harness;
mod movement;
mod random;
mod ruler;
mod sweeps;
