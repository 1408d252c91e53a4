//! The ground: what is in each hex, what it costs to cross, and what can be seen from where.

mod cover;
mod drawing;
mod grid;
mod hexsides;
mod posts;
mod sight;
mod sight_table;
mod terrain;

use std::collections::{BTreeMap, BTreeSet};

use defilade_protocol::hundred_yards::{self as wire, Cell, Edge, Hex, Kind, Points, Terrain, WorkKind};

pub use self::grid::{distance, heading, neighbour, neighbours, way};
pub use self::hexsides::{Hexside, between};
pub use self::posts::{ByHex, Posts};
pub use self::sight::Obstacle;
pub use self::sight_table::HexSet;
use self::sight_table::SightTable;
use self::terrain::{Screen, TerrainKind};
pub use self::terrain::{TERRAIN, symbol_of};
use super::tables::{Foot, Tables, Tracks, Wheels};
use crate::budget;

/// What is in one hex.
#[derive(Clone, Copy)]
pub struct Ground {
    pub kind: &'static TerrainKind,
    /// A gully's is one less than its map says.
    pub level: i8,
}

impl Ground {
    fn of(Cell { terrain, level }: Cell) -> Option<Self> {
        let level = i8::try_from(level).ok()? - i8::from(terrain == Terrain::Gully);
        Some(Self { kind: TERRAIN.iter().find(|kind| kind.terrain == terrain)?, level })
    }

    fn to_cell(self) -> Cell {
        let terrain = self.kind.terrain;
        Cell { terrain, level: (self.level + i8::from(terrain == Terrain::Gully)).cast_unsigned() }
    }

    pub fn is_open(self) -> bool {
        self.kind.screen == Screen::None
    }

    pub fn is_woods(self) -> bool {
        matches!(self.kind.terrain, Terrain::LightWoods | Terrain::HeavyWoods | Terrain::Jungle)
    }

    pub fn is_river(self) -> bool {
        self.kind.terrain == Terrain::River
    }
}

pub struct Map {
    columns: u8,
    /// Every hex, row by row.
    ground: Vec<Ground>,
    /// By their two hexes, the lesser first.
    hexsides: BTreeMap<[Hex; 2], Hexside>,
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
            hexsides: BTreeMap::new(),
            foxholes: BTreeSet::new(),
        }
    }

    /// The number of a hex, counting row by row from 0.
    pub fn index(&self, hex: Hex) -> Option<usize> {
        let index = usize::from(hex.row) * usize::from(self.columns) + usize::from(hex.column);
        (hex.column < self.columns && index < self.ground.len()).then_some(index)
    }

    fn hex_numbered(&self, index: usize) -> Hex {
        let columns = usize::from(self.columns);
        Hex { column: (index % columns) as u8, row: (index / columns) as u8 }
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

    pub fn hexes_within(&self, range: u16, centre: Hex) -> impl Iterator<Item = Hex> + use<> {
        let (reach, last) = (u8::try_from(range).unwrap_or(u8::MAX), self.last_hex());
        let first = Hex { column: centre.column.saturating_sub(reach), row: centre.row.saturating_sub(reach) };
        let (column, row) = (centre.column.saturating_add(reach), centre.row.saturating_add(reach));
        let square = grid::rectangle(first, Hex { column: column.min(last.column), row: row.min(last.row) });
        square.filter(move |&hex| distance(centre, hex) <= range)
    }

    /// What is in a hex. Beyond the edge lies open ground.
    pub fn ground(&self, hex: Hex) -> Ground {
        self.index(hex).map_or(Ground { kind: &TERRAIN[0], level: 0 }, |index| self.ground[index])
    }

    pub fn is_on(&self, edge: Edge, hex: Hex) -> bool {
        match edge {
            Edge::North => hex.row == 0,
            Edge::East => hex.column == self.last_hex().column,
            Edge::South => hex.row == self.last_hex().row,
            Edge::West | Edge::Unknown => hex.column == 0,
        }
    }

    /// Whether a hex has foxholes: printed ones, or the `work` in it.
    pub fn has_foxholes(&self, hex: Hex, work: Option<WorkKind>) -> bool {
        work == Some(WorkKind::Foxholes) || self.foxholes.contains(&hex)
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
        let (ground, hexside) = (self.ground[self.index(to)?], self.hexside(from, to));
        let terrain = if hexside == Some(Hexside::Road) { Terrain::Road } else { ground.kind.terrain };
        Some(self.cost_of(kind, terrain, ground.level > self.ground(from).level)? + self.toll(kind, hexside)?)
    }

    fn cost_of(&self, kind: Kind, terrain: Terrain, uphill: bool) -> Option<Points> {
        match kind {
            Kind::Tank | Kind::Halftrack => self.tracks.cost(terrain, uphill),
            Kind::Truck => self.wheels.cost(terrain, uphill),
            _ => self.foot.cost(terrain, uphill),
        }
    }

    /// Whether a kind of unit can be in a hex, if only on a road through it.
    pub fn admits(&self, kind: Kind, hex: Hex) -> bool {
        self.terrain_cost(kind, hex, hex).is_some()
            || (self.sides_with(hex, Hexside::Road) > 0 && self.cost_of(kind, Terrain::Road, false).is_some())
    }

    /// Whether a kind of unit may set up in a hex. Foot may wade a river, but not set up in one.
    pub fn can_start_in(&self, kind: Kind, hex: Hex) -> bool {
        self.admits(kind, hex) && (kind.is_vehicle() || !self.ground(hex).is_river())
    }

    pub fn from_wire(map: wire::Map, tables: &Tables) -> Option<Self> {
        let wire::Map { rows, walls, hedgerows, tree_lines, roads, foxholes } = map;
        let ground = rows.iter().flatten().copied().map(Ground::of).collect::<Option<_>>()?;
        let kinds = [
            (walls, Hexside::Wall),
            (hedgerows, Hexside::Hedgerow),
            (tree_lines, Hexside::TreeLine),
            (roads, Hexside::Road),
        ];
        let hexsides = kinds.into_iter().flat_map(|(sides, kind)| sides.into_iter().map(move |side| (side, kind)));
        let map = Self::new(rows.first()?.len() as u8, ground, tables);
        Some(Self { hexsides: hexsides.collect(), foxholes: foxholes.into_iter().collect(), ..map })
    }

    pub fn to_wire(&self) -> wire::Map {
        let row = |row: &[Ground]| row.iter().map(|ground| ground.to_cell()).collect();
        let all = |kind| self.hexsides.iter().filter(|(_, it)| **it == kind).map(|(&side, _)| side).collect();
        wire::Map {
            rows: self.ground.chunks(self.columns.into()).map(row).collect(),
            walls: all(Hexside::Wall),
            hedgerows: all(Hexside::Hedgerow),
            tree_lines: all(Hexside::TreeLine),
            roads: all(Hexside::Road),
            foxholes: self.foxholes.iter().copied().collect(),
        }
    }
}
