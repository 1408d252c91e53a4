//! Units that are off the table: in reserve, or on a flank march.

use macro_rules_attribute::apply;

use super::Tray;
use crate::shape::{answer, word};

/// A side of the table.
#[apply(word!)]
#[expect(missing_docs, reason = "the names say it all")]
#[cfg_attr(feature = "unstable-referee", schema(as = BloodyGroundEdge))]
pub enum Edge {
    North,
    East,
    South,
    West,
}

impl Edge {
    /// Clockwise, a quarter turn apart.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// As notation has it.
    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west", "unknown"][self as usize]
    }
}

/// A unit that has yet to come on.
#[apply(answer!)]
#[derive(Copy)]
pub struct Detachment {
    /// The unit, as it will come on if nothing is in its way.
    pub tray: Tray,
    /// Where that is.
    pub edge: Edge,
    /// What it waits for.
    pub duty: Duty,
}

/// What a unit off the table waits for.
#[apply(word!)]
pub enum Duty {
    /// An order to come on.
    Reserve,
    /// The next turn, since it has had that order.
    Called,
    /// A die.
    FlankMarch,
}
