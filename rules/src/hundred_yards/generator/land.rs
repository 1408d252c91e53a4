//! A map in the making.

use std::collections::BTreeMap;
use std::fmt;

use defilade_protocol::hundred_yards::{Hex, Terrain};
use pathfinding::prelude::dijkstra;

use super::list;
use super::mission::Mission;
use super::terms::Terms;
use crate::hundred_yards::map::{neighbours, symbol_of};
use crate::scenario_file::Luck;

/// The keys of the borders, in the order of `Country::borders`.
const BORDERS: [&str; 3] = ["hedgerows", "tree-lines", "walls"];
pub const WALL: usize = 2;

pub struct Land {
    /// The south-east corner.
    pub last: Hex,
    /// Where the roads meet, in the middle of the village.
    pub crossing: Hex,
    /// Where the main road leaves by the east edge.
    pub way_out: Hex,
    /// Where the covered approach begins, on the west edge.
    pub way_in: Hex,
    pub terrain: BTreeMap<Hex, Terrain>,
    /// The hexes above level 0.
    pub levels: BTreeMap<Hex, u8>,
    /// Each as its place in `BORDERS`.
    pub borders: BTreeMap<[Hex; 2], usize>,
}

impl Land {
    /// Flat and open.
    pub fn new(terms: &Terms, luck: &mut Luck) -> Self {
        let last = Hex { column: terms.size.columns - 1, row: terms.size.rows - 1 };
        let (behind, row) = (3 + last.row / 6, last.row / 3 + luck.below(last.row / 3 + 1));
        let column = if terms.mission == Mission::Meet { last.column / 2 } else { last.column - behind };
        let hexes = (0..=last.column).flat_map(|column| (0..=last.row).map(move |row| Hex { column, row }));
        Self {
            last,
            crossing: Hex { column, row },
            way_out: Hex { column: last.column, row },
            way_in: Hex { column: 0, row },
            terrain: hexes.map(|hex| (hex, Terrain::Open)).collect(),
            levels: BTreeMap::new(),
            borders: BTreeMap::new(),
        }
    }

    pub fn hexes(&self) -> impl Iterator<Item = Hex> {
        self.terrain.keys().copied()
    }

    pub fn around(&self, hex: Hex) -> impl Iterator<Item = Hex> {
        neighbours(hex).filter(|next| self.terrain.contains_key(next))
    }

    pub fn is(&self, hex: Hex, kinds: &[Terrain]) -> bool {
        self.terrain.get(&hex).is_some_and(|terrain| kinds.contains(terrain))
    }

    pub fn is_open(&self, hex: Hex) -> bool {
        self.is(hex, &[Terrain::Open])
    }

    pub fn is_road(&self, hex: Hex) -> bool {
        self.is(hex, &[Terrain::Road, Terrain::Bridge])
    }

    pub fn is_stream(&self, hex: Hex) -> bool {
        self.is(hex, &[Terrain::River, Terrain::Ford, Terrain::Gully])
    }

    pub fn is_building(&self, hex: Hex) -> bool {
        self.is(hex, &[Terrain::RuralBuilding, Terrain::StoneBuilding, Terrain::UrbanBuilding, Terrain::Hut])
    }

    pub fn is_cover(&self, hex: Hex) -> bool {
        use Terrain::*;
        self.is_building(hex) || self.is(hex, &[LightWoods, HeavyWoods, Jungle, Orchard, Brush, Palms])
    }

    pub fn is_by_a_road(&self, hex: Hex) -> bool {
        self.around(hex).any(|next| self.is_road(next))
    }

    pub fn is_on_a_flank(&self, hex: Hex) -> bool {
        hex.row == 0 || hex.row == self.last.row
    }

    pub fn level(&self, hex: Hex) -> u8 {
        self.levels.get(&hex).copied().unwrap_or(0)
    }

    /// The hexes that have a rank, lowest first.
    pub fn ranked(&self, mut rank: impl FnMut(Hex) -> Option<u32>) -> Vec<Hex> {
        let mut all = Vec::from_iter(self.hexes().filter_map(|hex| Some((rank(hex)?, hex))));
        all.sort_unstable();
        all.into_iter().map(|(_, hex)| hex).collect()
    }

    /// The cheapest way, both ends included. It is empty if there is none.
    pub fn route(&self, from: Hex, is_end: impl Fn(Hex) -> bool, cost: impl Fn(Hex, Hex) -> Option<u32>) -> Vec<Hex> {
        // The odd thousandths break ties, which would otherwise be left to the library.
        let odd = |to: Hex| (u32::from(to.column) * 7 + u32::from(to.row) * 13).pow(2) % 97;
        let onward =
            |&hex: &Hex| Vec::from_iter(self.around(hex).filter_map(|to| Some((to, cost(hex, to)? * 1000 + odd(to)))));
        dijkstra(&from, onward, |&hex| is_end(hex)).map(|(way, _)| way).unwrap_or_default()
    }
}

/// Writes `[map]`.
impl fmt::Display for Land {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |row: u8, cell: &dyn Fn(Hex) -> String| {
            let cells = (0..=self.last.column).map(|column| format!("{:3}", cell(Hex { column, row })));
            String::from_iter(cells).trim_end().to_owned()
        };
        let symbol = |hex: Hex| match (self.terrain[&hex], self.level(hex)) {
            (terrain, 0) => symbol_of(terrain).to_string(),
            (Terrain::Open, level) => format!("^{level}"),
            (terrain, level) => format!("{}{level}", symbol_of(terrain)),
        };
        writeln!(f, "[map]\nhexes = \"\"\"\n   {}", line(0, &|hex: Hex| hex.column_name().to_string()))?;
        (0..=self.last.row).try_for_each(|row| writeln!(f, "{:2} {}", row + 1, line(row, &symbol)))?;
        writeln!(f, "\"\"\"")?;
        for (kind, key) in BORDERS.into_iter().enumerate() {
            let sides = self.borders.iter().filter(|(_, it)| **it == kind);
            let sides = Vec::from_iter(sides.map(|([one, other], _)| format!("{one}-{other}")));
            if !sides.is_empty() {
                writeln!(f, "{key} = {}", list(sides))?;
            }
        }
        Ok(())
    }
}
