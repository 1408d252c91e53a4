//! The rules of `hundred-yards`. Each test is a small map, some orders in notation, dice, and what each side is told.

mod assault;
mod cliffs;
mod command;
mod drafts;
mod examples;
mod fire;
mod fire_orders;
mod foot;
mod forces;
mod harness;
mod maneuver;
mod mortars;
mod plans;
mod reaction;
mod resolution;
mod secrets;
mod shock;
mod sight;
mod small_arms;
mod spotting;
mod standing;
mod tables;
mod tabletop;
mod turn;
mod vehicles;
