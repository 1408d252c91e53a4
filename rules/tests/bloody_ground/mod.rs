//! The rules of `bloody-ground`.

mod armies;
mod arms;
mod battle;
mod captain;
mod collisions;
mod command;
mod examples;
mod fight;
mod files;
mod fire_orders;
mod ground;
mod harness;
mod movement;
mod pitched;
mod random;
mod reserves;
mod ruler;
mod sweeps;
