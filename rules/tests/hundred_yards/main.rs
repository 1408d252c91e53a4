//! The rules of `hundred-yards`. Each test is a small map, some orders in notation, dice, and what each side is told.

mod bout;
mod command;
mod drafts;
mod fire;
mod maneuver;
mod reaction;
mod resolution;
mod shock;
mod sight;
mod spotting;
mod tables;
mod tabletop;
mod turn;
