//! Line of sight.

use defilade_protocol::hundred_yards::Hex;

use super::grid::{Hand, distance, line};
use super::sight_table::{HexSet, Line, Row};
use super::terrain::Screen;
use super::{Hexside, Map};
use crate::budget;

const HANDS: [Hand; 2] = [Hand::Left, Hand::Right];

/// Something in the way of a line, in a hex or on the side by which the line enters it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    Hill,
    Cover,
    Hexside(Hexside),
    /// It takes several to block.
    Orchard,
}

fn price_of_tracing(from: Hex, to: Hex) -> usize {
    8 * usize::from(distance(from, to))
}

impl Map {
    /// Whether there is a line of sight. It is symmetric, but quicker with the hex that a loop keeps fixed as `from`.
    pub fn sees(&self, from: Hex, to: Hex) -> bool {
        budget::spend(self.price_of_a_line(from, to));
        self.line(from, to) != Line::Blocked
    }

    /// Every hex in sight. Lines are traced afresh, or the time taken would tell where the enemy has looked from.
    pub fn in_sight_of(&self, from: Hex) -> Vec<Hex> {
        self.hexes().filter(|&to| self.trace_both_hands(from, to) < self.orchards_that_block).collect()
    }

    /// The hexes of a set that matter, and to which there is a line of sight.
    #[inline]
    pub fn in_sight_among(
        &self,
        from: Hex,
        among: &HexSet,
        matters: impl Fn(Hex) -> bool,
    ) -> impl Iterator<Item = Hex> {
        budget::spend(among.words());
        let is_open = move |to| {
            // Which lines are left to look at depends on which have been traced, so with a table they are free.
            if self.sight.is_kept() { self.line(from, to) != Line::Blocked } else { self.sees(from, to) }
        };
        let candidates = self.lines_from(from).unwrap_or_default().may_reach(among).map(|nth| self.hex_numbered(nth));
        candidates.filter(move |&to| matters(to) && is_open(to))
    }

    /// How many orchards the line passes through, or `None` if it is blocked.
    pub fn hindrances(&self, from: Hex, to: Hex) -> Option<u8> {
        budget::spend(self.price_of_a_line(from, to));
        match self.line(from, to) {
            Line::Clear => Some(0),
            Line::Hindered => {
                budget::spend(price_of_tracing(from, to));
                Some(self.trace_both_hands(from, to))
            }
            Line::Blocked => None,
        }
    }

    fn lines_from(&self, from: Hex) -> Option<Row<'_>> {
        self.index(from).map(|from| self.sight.row(from))
    }

    /// Whether a line has been traced before depends on the enemy's orders, so that must not change its price.
    #[inline]
    fn price_of_a_line(&self, from: Hex, to: Hex) -> usize {
        if self.sight.is_kept() { 2 } else { price_of_tracing(from, to) }
    }

    #[inline]
    fn line(&self, from: Hex, to: Hex) -> Line {
        let Some((row, index)) = self.lines_from(from).zip(self.index(to)) else { return Line::Blocked };
        row.get(index).unwrap_or_else(|| self.trace_into(row, index, from, to))
    }

    #[cold]
    fn trace_into(&self, row: Row<'_>, index: usize, from: Hex, to: Hex) -> Line {
        let line = match self.trace_both_hands(from, to) {
            orchards if orchards >= self.orchards_that_block => Line::Blocked,
            0 => Line::Clear,
            _ => Line::Hindered,
        };
        row.set(index, line);
        line
    }

    /// Along hexsides the clearer hand counts, so it takes an obstacle on each to block.
    fn trace_both_hands(&self, from: Hex, to: Hex) -> u8 {
        self.trace(from, to, Hand::Left).min(self.trace(from, to, Hand::Right))
    }

    /// How many of these hexes a line has in it, its two ends included. Along hexsides the clearer hand counts.
    pub fn passes_through(&self, from: Hex, to: Hex, is_one: impl Fn(Hex) -> bool) -> usize {
        budget::spend(price_of_tracing(from, to));
        let count = |hand| line(from, to, hand).flatten().chain([from]).filter(|&hex| is_one(hex)).count();
        count(Hand::Left).min(count(Hand::Right))
    }

    /// Whether the line comes into the target's hex across a hexside of some sort.
    pub fn is_behind(&self, firer: Hex, target: Hex, is_one: impl Fn(Hexside) -> bool) -> bool {
        let last_side = |hand| self.hexside(line(target, firer, hand).next().flatten()?, target);
        !self.hexsides.is_empty() && HANDS.into_iter().all(|hand| last_side(hand).is_some_and(&is_one))
    }

    /// What is in the way on each hand of a line, as far as the obstacle that blocks it, and whether one does.
    pub fn obstacles(&self, from: Hex, to: Hex) -> [(Vec<(Hex, Obstacle)>, bool); 2] {
        HANDS.map(|hand| {
            let mut met = Vec::new();
            let orchards = self.trace_noting(from, to, hand, |hex, obstacle| met.push((hex, obstacle)));
            (met, orchards == self.orchards_that_block)
        })
    }

    /// The orchards on one hand of a line. A block counts as enough of them to block.
    fn trace(&self, from: Hex, to: Hex, hand: Hand) -> u8 {
        self.trace_noting(from, to, hand, |_, _| {})
    }

    fn trace_noting(&self, from: Hex, to: Hex, hand: Hand, mut note: impl FnMut(Hex, Obstacle)) -> u8 {
        let (low_end, high_end) =
            if self.ground(from).level <= self.ground(to).level { (from, to) } else { (to, from) };
        let (low, high) = (self.ground(low_end).level, self.ground(high_end).level);
        let in_the_way = |hex: Hex, height: i8| height > low && (height >= high || distance(hex, low_end) == 1);
        let hexside_in_the_way = |one: Hex, other: Hex| {
            let foot = || self.ground(one).level.max(self.ground(other).level);
            self.hexside(one, other).filter(|&hexside| match hexside {
                Hexside::TreeLine => foot() >= low && foot() + 1 >= high,
                _ => hexside.is_a_wall() && low == high && foot() == low,
            })
        };

        let mut orchards = 0;
        let mut previous = None;
        for hex in line(from, to, hand).take_while(|&hex| hex != Some(to)) {
            let behind = std::mem::replace(&mut previous, hex);
            let Some(hex) = hex else { continue };
            let ground = self.ground(hex);
            let screen = if in_the_way(hex, ground.level + 1) { ground.kind.screen } else { Screen::None };
            let obstacle = match screen {
                _ if let Some(it) = behind.and_then(|behind| hexside_in_the_way(behind, hex)) => Obstacle::Hexside(it),
                _ if in_the_way(hex, ground.level) => Obstacle::Hill,
                Screen::Blocks => Obstacle::Cover,
                Screen::Hinders => Obstacle::Orchard,
                Screen::None => continue,
            };
            note(hex, obstacle);
            orchards += 1;
            if obstacle != Obstacle::Orchard || orchards == self.orchards_that_block {
                return self.orchards_that_block;
            }
        }
        orchards
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hundred_yards::shipped;
    use crate::{Audience, Knowledge, scenario_file};

    #[test]
    fn the_table_gives_what_tracing_does_whether_or_not_it_has_met_the_lines() {
        let scenario = scenario_file::read(shipped("chapel-hill")).unwrap();
        let Knowledge::HundredYards(picture) = scenario.blank_picture(&[], Audience::Public).knowledge() else {
            unreachable!()
        };
        let (map, mut some, mut hindered) = (picture.map(), HexSet::default(), 0);
        let is_in = |hex: &Hex| !(hex.column + hex.row).is_multiple_of(3);
        map.hexes().for_each(|hex| some.set(hex, true, map));
        map.hexes().filter(|hex| !is_in(hex)).for_each(|hex| some.set(hex, false, map));
        for from in map.hexes().chain(map.hexes()) {
            let traced = Vec::from_iter(map.in_sight_of(from).into_iter().filter(is_in));
            let mut found = Vec::from_iter(map.in_sight_among(from, &some, |_| true));
            found.sort_by_key(|&hex| map.hexes().position(|other| other == hex));
            assert_eq!(found, traced);
            for to in traced {
                let orchards = map.trace_both_hands(from, to);
                assert_eq!(map.hindrances(from, to), Some(orchards));
                hindered += u32::from(orchards);
            }
        }
        assert!(hindered > 0);
    }
}
