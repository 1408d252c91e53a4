//! The ground: what is in each hex, what it costs to cross, and what can be seen from where.

mod cover;
mod drawing;
mod grid;
mod sight;
mod terrain;

use std::collections::BTreeSet;

use defilade_protocol::hundred_yards::{self as wire, Cell, Hex, Kind, Points, Terrain};

pub use self::grid::{distance, heading, neighbour, neighbours, way};
pub use self::sight::Obstacle;
use self::sight::SightTable;
use self::terrain::{Screen, TERRAIN, TerrainKind};
use super::tables::{Foot, Tables, Tracks, Wheels};
use crate::budget;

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

    pub fn is_woods(self) -> bool {
        matches!(self.kind.terrain, Terrain::LightWoods | Terrain::HeavyWoods)
    }

    pub fn is_river(self) -> bool {
        self.kind.terrain == Terrain::River
    }
}

pub struct Map {
    columns: u8,
    /// Every hex, row by row.
    ground: Vec<Ground>,
    /// The two hexes of each wall, the lesser first.
    walls: BTreeSet<[Hex; 2]>,
    foxholes: BTreeSet<Hex>,
    foot: Foot,
    tracks: Tracks,
    wheels: Wheels,
    steepest: u8,
    orchards_that_block: u8,
    sight: SightTable,
}

impl Map {
    fn new(columns: u8, ground: Vec<Ground>, tables: &Tables) -> Self {
        Self {
            columns,
            foot: tables.foot,
            tracks: tables.tracks,
            wheels: tables.wheels,
            steepest: tables.maneuver.steepest,
            orchards_that_block: tables.sight.orchards_that_block,
            sight: SightTable::new(ground.len()),
            ground,
            walls: BTreeSet::new(),
            foxholes: BTreeSet::new(),
        }
    }

    /// The number of a hex, counting row by row from 0.
    pub fn index(&self, hex: Hex) -> Option<usize> {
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

    /// What is in a hex. Beyond the edge lies open ground.
    pub fn ground(&self, hex: Hex) -> Ground {
        self.index(hex).map_or(Ground { kind: &TERRAIN[0], level: 0 }, |index| self.ground[index])
    }

    pub fn has_wall(&self, one: Hex, other: Hex) -> bool {
        self.walls.contains(&[one.min(other), one.max(other)])
    }

    pub fn has_foxholes(&self, hex: Hex) -> bool {
        self.foxholes.contains(&hex)
    }

    /// Whether no unit can cross between two neighbours, up or down.
    pub fn has_cliff(&self, one: Hex, other: Hex) -> bool {
        self.ground(one).level.abs_diff(self.ground(other).level) > self.steepest
    }

    /// What a unit pays to cross from one hex into its neighbour, if it can.
    pub fn step_cost(&self, kind: Kind, from: Hex, to: Hex) -> Option<Points> {
        self.terrain_cost(kind, from, to).filter(|_| !self.has_cliff(from, to))
    }

    /// The cost of a step, ignoring cliffs.
    pub fn terrain_cost(&self, kind: Kind, from: Hex, to: Hex) -> Option<Points> {
        budget::spend(8);
        let ground = self.ground[self.index(to)?];
        let (terrain, uphill) = (ground.kind.terrain, ground.level > self.ground(from).level);
        match kind {
            Kind::Tank | Kind::Halftrack => self.tracks.cost(terrain, uphill),
            Kind::Truck => self.wheels.cost(terrain, uphill),
            _ => self.foot.cost(terrain, uphill),
        }
    }

    pub fn admits(&self, kind: Kind, hex: Hex) -> bool {
        self.terrain_cost(kind, hex, hex).is_some()
    }

    /// Whether a kind of unit may set up in a hex. Foot may wade a river, but not set up in one.
    pub fn can_start_in(&self, kind: Kind, hex: Hex) -> bool {
        self.admits(kind, hex) && (kind.is_vehicle() || !self.ground(hex).is_river())
    }

    pub fn from_wire(wire::Map { rows, walls, foxholes }: wire::Map, tables: &Tables) -> Option<Self> {
        let ground = |&Cell { terrain, level }: &Cell| {
            Some(Ground { kind: TERRAIN.iter().find(|kind| kind.terrain == terrain)?, level })
        };
        let map =
            Self::new(rows.first()?.len() as u8, rows.iter().flatten().map(ground).collect::<Option<_>>()?, tables);
        Some(Self { walls: walls.into_iter().collect(), foxholes: foxholes.into_iter().collect(), ..map })
    }

    pub fn to_wire(&self) -> wire::Map {
        let cell = |ground: &Ground| Cell { terrain: ground.kind.terrain, level: ground.level };
        let rows = self.ground.chunks(self.columns.into()).map(|row| row.iter().map(cell).collect()).collect();
        wire::Map {
            rows,
            walls: self.walls.iter().copied().collect(),
            foxholes: self.foxholes.iter().copied().collect(),
        }
    }
}
