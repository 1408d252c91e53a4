//! The ground: what is in each hex, what it costs to cross, and what can be seen from where.

mod drawing;
mod grid;
mod sight;
mod terrain;

use std::collections::BTreeSet;

use defilade_protocol::hundred_yards::{self as wire, Cell, Hex};

pub use self::grid::{distance, neighbours};
use self::sight::SightTable;
use self::terrain::{Screen, TERRAIN, TerrainKind};
use super::tables::{Tables, Tracks};

/// What is in one hex.
#[derive(Clone, Copy)]
pub struct Ground {
    pub kind: &'static TerrainKind,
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
    tracks: Tracks,
    orchards_that_block: u8,
    sight: SightTable,
}

impl Map {
    fn new(columns: u8, ground: Vec<Ground>, tables: &Tables) -> Self {
        let (tracks, orchards_that_block) = (tables.tracks, tables.sight.orchards_that_block);
        Self {
            columns,
            tracks,
            orchards_that_block,
            sight: SightTable::new(ground.len()),
            ground,
            walls: BTreeSet::new(),
        }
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
        self.index(hex).map_or(Ground { kind: &TERRAIN[0], level: 0 }, |index| self.ground[index])
    }

    fn has_wall(&self, one: Hex, other: Hex) -> bool {
        self.walls.contains(&[one.min(other), one.max(other)])
    }

    /// What tracks pay to cross from one hex into its neighbour, if they can.
    pub fn step_cost(&self, from: Hex, to: Hex) -> Option<u8> {
        let climbs = self.ground(to).level > self.ground(from).level;
        Some(self.entry_cost(to)? + if climbs { self.tracks.uphill } else { 0 })
    }

    /// The same, on the level.
    pub fn entry_cost(&self, hex: Hex) -> Option<u8> {
        self.tracks.cost(self.ground[self.index(hex)?].kind.terrain)
    }

    pub fn to_wire(&self) -> wire::Map {
        let cell = |ground: &Ground| Cell { terrain: ground.kind.terrain, level: ground.level };
        let rows = self.ground.chunks(self.columns.into()).map(|row| row.iter().map(cell).collect()).collect();
        wire::Map { rows, walls: self.walls.iter().copied().collect() }
    }
}
