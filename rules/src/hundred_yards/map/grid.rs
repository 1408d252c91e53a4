//! Hex geometry, all in whole numbers, so that a line is the same both ways and on every machine.

use defilade_protocol::hundred_yards::{Front, Hex};

/// A point in half sides east and half rows south, where every centre and corner is a whole number.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Point(i32, i32);

/// From a centre to its neighbours' centres: north first, then clockwise.
const STEPS: [Point; 6] = [Point(0, -2), Point(3, -1), Point(3, 1), Point(0, 2), Point(-3, 1), Point(-3, -1)];
/// From a centre to its corners. Hexside `n` runs from corner `n` to the next.
const CORNERS: [Point; 6] = [Point(-1, -1), Point(1, -1), Point(2, 0), Point(1, 1), Point(-1, 1), Point(-2, 0)];

impl Point {
    fn centre(hex: Hex) -> Self {
        Self(3 * i32::from(hex.column), 2 * i32::from(hex.row) + i32::from(hex.column % 2))
    }

    /// The hex with this centre, unless it lies north or west of A1.
    fn hex(self) -> Option<Hex> {
        Some(Hex { column: (self.0 / 3).try_into().ok()?, row: self.1.div_euclid(2).try_into().ok()? })
    }

    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }

    fn minus(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }

    /// The cross product, which is positive if `other` points to the right of this direction.
    fn cross(self, other: Self) -> i32 {
        self.0 * other.1 - self.1 * other.0
    }
}

pub fn distance(from: Hex, to: Hex) -> u16 {
    let Point(east, south) = Point::centre(to).minus(Point::centre(from));
    let (columns, half_rows) = (east.unsigned_abs() / 3, south.unsigned_abs());
    (columns + half_rows.saturating_sub(columns) / 2) as u16
}

/// The way between two centres, in thousandths of half a side, so that angles are true.
pub fn way(from: Hex, to: Hex) -> [i64; 2] {
    let Point(east, south) = Point::centre(to).minus(Point::centre(from));
    [1000 * i64::from(east), 1732 * i64::from(south)]
}

/// The neighbours of a hex, north first and then clockwise. Some may be off the map.
pub fn neighbours(hex: Hex) -> impl Iterator<Item = Hex> {
    (0..STEPS.len()).filter_map(move |direction| neighbour(hex, direction))
}

/// The neighbour in a direction: 0 is north, and the rest follow clockwise.
pub fn neighbour(hex: Hex, direction: usize) -> Option<Hex> {
    Point::centre(hex).plus(*STEPS.get(direction)?).hex()
}

/// The front of a vehicle that has just crossed between these hexes.
pub fn heading(from: Hex, to: Hex, reverse: bool) -> Front {
    if reverse { Front::between(to, from) } else { Front::between(from, to) }
}

/// Every hex between two opposite corners, in order.
pub fn rectangle(one: Hex, other: Hex) -> impl Iterator<Item = Hex> {
    let rows = one.row.min(other.row)..=one.row.max(other.row);
    let columns = one.column.min(other.column)..=one.column.max(other.column);
    columns.flat_map(move |column| rows.clone().map(move |row| Hex { column, row }))
}

/// Which hexes a line takes where it runs along hexsides.
#[derive(Clone, Copy)]
pub enum Hand {
    Left = 1,
    Right = -1,
}

/// The hexes that a line between centres passes through, after `from` and up to `to`, each next to the last.
/// A hex that it only grazes at a corner is left out. `None` is a hex north or west of the map.
pub fn line(from: Hex, to: Hex, hand: Hand) -> impl Iterator<Item = Option<Hex>> {
    let (start, end) = (Point::centre(from), Point::centre(to));
    let direction = end.minus(start);
    let offset = move |point: Point| direction.cross(point.minus(start));
    let corners = CORNERS.map(|corner| direction.cross(corner));
    let half_width = corners.into_iter().max().unwrap_or(0);
    let along_hexsides = corners.contains(&0);

    let next = move |&centre: &Point| {
        // Nudging the line to one hand leaves no corner on it, so that exactly one hexside is the way out.
        let is_right = |corner: usize| 2 * (offset(centre) + corners[corner % 6]) + hand as i32 > 0;
        let way_out = (0..6).find(|&side| !is_right(side) && is_right(side + 1));
        way_out.filter(|_| centre != end).map(|side| centre.plus(STEPS[side]))
    };
    std::iter::successors(Some(start), next)
        .skip(1)
        .filter(move |&centre| along_hexsides || offset(centre).abs() < half_width)
        .map(Point::hex)
}
