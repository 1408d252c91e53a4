//! What lies between two hexes: walls, hedgerows and tree lines, and the roads that are drawn from one to the other.

use defilade_protocol::hundred_yards::{Hex, Kind, Points};

use super::{Map, neighbours};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hexside {
    Wall,
    /// It is a wall in all but its cost.
    Hedgerow,
    TreeLine,
    Road,
}

impl Hexside {
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Hedgerow => "hedgerow",
            Self::TreeLine => "tree line",
            Self::Road => "road",
        }
    }

    pub fn is_a_wall(self) -> bool {
        matches!(self, Self::Wall | Self::Hedgerow)
    }
}

/// The key of the side between two hexes.
pub fn between(one: Hex, other: Hex) -> [Hex; 2] {
    [one.min(other), one.max(other)]
}

impl Map {
    pub fn hexside(&self, one: Hex, other: Hex) -> Option<Hexside> {
        self.hexsides.get(&between(one, other)).copied()
    }

    pub fn has_wall(&self, one: Hex, other: Hex) -> bool {
        self.hexside(one, other).is_some_and(Hexside::is_a_wall)
    }

    /// How many of a hex's sides are of one kind.
    pub fn sides_with(&self, hex: Hex, kind: Hexside) -> usize {
        if self.hexsides.is_empty() {
            0
        } else {
            neighbours(hex).filter(|&to| self.hexside(hex, to) == Some(kind)).count()
        }
    }

    pub fn has_road(&self, hex: Hex) -> bool {
        self.ground(hex).kind.road || self.sides_with(hex, Hexside::Road) > 0
    }

    /// Whether a step follows a road. Road hexes that touch are joined, and other hexes only where a road is drawn.
    pub fn is_by_road(&self, from: Hex, to: Hex) -> bool {
        (self.ground(from).kind.road && self.ground(to).kind.road) || self.hexside(from, to) == Some(Hexside::Road)
    }

    pub fn is_sunken_road(&self, hex: Hex) -> bool {
        self.sides_with(hex, Hexside::Hedgerow) >= 2 && self.has_road(hex)
    }

    /// What a unit pays on top to cross a hexside, if it can.
    pub(super) fn toll(&self, kind: Kind, hexside: Option<Hexside>) -> Option<Points> {
        let (hedgerow, tree_line) = match kind {
            Kind::Tank => (self.tracks.hedgerow, self.tracks.tree_line),
            Kind::Halftrack | Kind::Truck => (self.wheels.hedgerow, self.wheels.tree_line),
            _ => (self.foot.hedgerow, self.foot.tree_line),
        };
        match hexside {
            Some(Hexside::Hedgerow) => hedgerow,
            Some(Hexside::TreeLine) => tree_line,
            _ => Some(Points::default()),
        }
    }
}
