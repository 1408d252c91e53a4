//! The ground: what is in each hex, what it costs to cross, and what can be seen from where.

mod drawing;
mod grid;
mod sight;

use std::collections::BTreeSet;

use defilade_protocol::hundred_yards::{self as wire, Cell, Hex};

pub use self::grid::{distance, neighbours};
use self::sight::SightTable;
use super::tables::{Screen, TerrainRow, points};

/// What is in one hex.
#[derive(Clone, Copy)]
pub struct Ground {
    pub kind: &'static TerrainRow,
    pub level: u8,
}

impl Ground {
    pub fn is_open(self) -> bool {
        self.kind.screen == Screen::None
    }
}

pub struct Map {
    columns: u8,
    /// Row by row.
    ground: Vec<Ground>,
    /// The lesser hex first.
    walls: BTreeSet<[Hex; 2]>,
    sight: SightTable,
}

impl Map {
    fn new(columns: u8, ground: Vec<Ground>) -> Self {
        Self { columns, sight: SightTable::new(ground.len()), ground, walls: BTreeSet::new() }
    }

    fn index(&self, hex: Hex) -> Option<usize> {
        let index = usize::from(hex.row) * usize::from(self.columns) + usize::from(hex.column);
        (hex.column < self.columns && index < self.ground.len()).then_some(index)
    }

    pub fn contains(&self, hex: Hex) -> bool {
        self.index(hex).is_some()
    }

    /// The south-east corner.
    pub fn last_hex(&self) -> Hex {
        Hex { column: self.columns - 1, row: (self.ground.len() / usize::from(self.columns) - 1) as u8 }
    }

    pub fn hexes(&self) -> impl Iterator<Item = Hex> + use<> {
        grid::rectangle(Hex { column: 0, row: 0 }, self.last_hex())
    }

    /// Beyond the edge lies open ground.
    pub fn ground(&self, hex: Hex) -> Ground {
        self.index(hex).map_or(Ground { kind: &super::tables::TERRAIN[0], level: 0 }, |index| self.ground[index])
    }

    fn has_wall(&self, one: Hex, other: Hex) -> bool {
        self.walls.contains(&[one.min(other), one.max(other)])
    }

    /// What tracks pay to cross from one hex into its neighbour, if they can.
    pub fn step_cost(&self, from: Hex, to: Hex) -> Option<u8> {
        let ground = self.ground[self.index(to)?];
        Some(ground.kind.tracks? + if ground.level > self.ground(from).level { points::UPHILL } else { 0 })
    }

    pub fn to_wire(&self) -> wire::Map {
        let cell = |ground: &Ground| Cell { terrain: ground.kind.terrain, level: ground.level };
        let rows = self.ground.chunks(self.columns.into()).map(|row| row.iter().map(cell).collect()).collect();
        wire::Map { rows, walls: self.walls.iter().copied().collect() }
    }
}
