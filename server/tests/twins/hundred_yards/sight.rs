//! Line of sight by brute force, sharing nothing with the rules' own: it clips the line against every hex.

use std::cell::OnceCell;

use defilade_protocol::hundred_yards::{Cell, Hex, Map, Terrain};

const ROOT_3: f64 = 1.732_050_807_568_877;
/// How far the line is moved to each side, to settle one that runs along hexsides.
const NUDGE: f64 = 1e-7;
/// A hex that holds less of the line than this is only grazed.
const GRAZE: f64 = 1e-4;

pub struct Ground {
    map: Map,
    /// For each pair of hexes, traced when it is first asked for.
    lines: Vec<OnceCell<bool>>,
}

fn centre((column, row): (i32, i32)) -> [f64; 2] {
    [1.5 * f64::from(column), ROOT_3 * (f64::from(row) + f64::from(column.rem_euclid(2)) / 2.0)]
}

fn place(hex: Hex) -> (i32, i32) {
    (hex.column.into(), hex.row.into())
}

pub fn range(from: Hex, to: Hex) -> i32 {
    let cube = |(column, row): (i32, i32)| [column, row - column / 2, column / 2 - column - row];
    (0..3).map(|axis| (cube(place(from))[axis] - cube(place(to))[axis]).abs()).max().unwrap()
}

/// Where a line enters a hex, as a share of its length, if it does more than graze it.
fn entry(start: [f64; 2], along: [f64; 2], hex: [f64; 2]) -> Option<f64> {
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for side in 0..6 {
        let (y, x) = (f64::from(30 + 60 * side)).to_radians().sin_cos();
        let room = ROOT_3 / 2.0 - (x * (start[0] - hex[0]) + y * (start[1] - hex[1]));
        match x * along[0] + y * along[1] {
            speed if speed > 1e-9 => leaves = leaves.min(room / speed),
            speed if speed < -1e-9 => enters = enters.max(room / speed),
            _ if room < 0.0 => return None,
            _ => {}
        }
    }
    (leaves - enters > GRAZE).then_some(enters)
}

impl Ground {
    pub fn new(map: Map) -> Self {
        Self { lines: vec![OnceCell::new(); map.rows.concat().len().pow(2)], map }
    }

    pub fn hexes(&self) -> impl Iterator<Item = Hex> + use<> {
        let (columns, rows) = (self.map.rows[0].len() as u8, self.map.rows.len() as u8);
        (0..columns).flat_map(move |column| (0..rows).map(move |row| Hex { column, row }))
    }

    pub fn sees(&self, from: Hex, to: Hex) -> bool {
        let (columns, rows) = (self.map.rows[0].len(), self.map.rows.len());
        let index = |hex: Hex| usize::from(hex.row) * columns + usize::from(hex.column);
        let trace = || from == to || [NUDGE, -NUDGE].iter().any(|&by| self.is_clear(from, to, by));
        *self.lines[index(from) * columns * rows + index(to)].get_or_init(trace)
    }

    fn cell(&self, hex: Hex) -> Cell {
        self.map.rows[usize::from(hex.row)][usize::from(hex.column)]
    }

    fn level(&self, hex: Hex) -> i32 {
        i32::from(self.cell(hex).level) - i32::from(self.cell(hex).terrain == Terrain::Gully)
    }

    fn hinders(&self, hex: Hex) -> bool {
        matches!(self.cell(hex).terrain, Terrain::Orchard | Terrain::Brush | Terrain::Palms)
    }

    pub fn is_cover(&self, hex: Hex) -> bool {
        use Terrain::{HeavyWoods, Hut, Jungle, LightWoods, RuralBuilding, StoneBuilding, UrbanBuilding};
        let terrain = self.cell(hex).terrain;
        self.hinders(hex)
            || matches!(terrain, LightWoods | HeavyWoods | Jungle | Hut | RuralBuilding | StoneBuilding | UrbanBuilding)
    }

    fn is_clear(&self, from: Hex, to: Hex, nudge: f64) -> bool {
        let ([x, y], end) = (centre(place(from)), centre(place(to)));
        let along = [end[0] - x, end[1] - y];
        let start = [x - nudge * along[1], y + nudge * along[0]];
        let near = |hex: &Hex| ![from, to].contains(hex) && range(from, *hex) + range(*hex, to) <= range(from, to) + 2;
        let mut crossed: Vec<_> =
            self.hexes().filter(near).filter_map(|hex| Some((entry(start, along, centre(place(hex)))?, hex))).collect();
        crossed.sort_by(|a, b| a.0.total_cmp(&b.0));

        let mut ends = [from, to];
        ends.sort_by_key(|&end| self.level(end));
        let [low, high] = ends.map(|end| self.level(end));
        let blocks = |hex, top| top > high || (top == high && low != high) || (top > low && range(hex, ends[0]) == 1);
        let mut orchards = 0;
        for &(_, hex) in &crossed {
            if blocks(hex, self.level(hex) + i32::from(self.is_cover(hex) && !self.hinders(hex))) {
                return false;
            }
            orchards += u8::from(self.hinders(hex) && blocks(hex, self.level(hex) + 1));
        }
        let walled = crossed.windows(2).any(|pair| {
            let pair = [pair[0].1, pair[1].1];
            let level = pair.iter().map(|&hex| self.level(hex)).max().unwrap();
            let has = |sides: &[[Hex; 2]]| sides.iter().any(|side| pair.iter().all(|hex| side.contains(hex)));
            ([low, high] == [level; 2] && (has(&self.map.walls) || has(&self.map.hedgerows)))
                || (has(&self.map.tree_lines) && (level >= high || (level + 1 == high && low < high)))
        });
        orchards < 3 && !walled
    }
}
