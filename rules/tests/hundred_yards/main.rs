//! The rules of `hundred-yards`. Each test is a small map, some orders in notation, dice, and what each side is told.

mod bout;
mod drafts;
mod fire;
mod maneuver;
mod reaction;
mod resolution;
mod sight;
mod spotting;
mod tables;
mod turn;
