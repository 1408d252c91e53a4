//! Line of sight.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use defilade_protocol::hundred_yards::Hex;

use super::grid::{Hand, distance, line};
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

/// Remembers each line once it has been traced. Every match of a scenario shares one.
pub struct SightTable(Box<[OnceLock<Box<[AtomicU8]>>]>);

impl SightTable {
    const UNTRACED: u8 = u8::MAX;

    /// A full table takes a byte for each pair of hexes, so a larger map goes without.
    const MOST_HEXES: usize = 4096;

    pub fn new(hexes: usize) -> Self {
        Self((0..if hexes <= Self::MOST_HEXES { hexes } else { 0 }).map(|_| OnceLock::new()).collect())
    }

    /// The lines from one hex. There are none on a map that goes without.
    fn row(&self, from: usize) -> &[AtomicU8] {
        let untraced = || self.0.iter().map(|_| AtomicU8::new(Self::UNTRACED)).collect();
        self.0.get(from).map_or(&[], |row| row.get_or_init(untraced))
    }
}

impl Map {
    /// Whether there is a line of sight. It is symmetric, but quicker with the hex that a loop keeps fixed as `from`.
    pub fn sees(&self, from: Hex, to: Hex) -> bool {
        self.hindrances(from, to).is_some()
    }

    /// Every hex in sight. Lines are traced afresh, or the time taken would tell where the enemy has looked from.
    pub fn in_sight_of(&self, from: Hex) -> Vec<Hex> {
        let is_clear = |to, hand| self.trace(from, to, hand) < self.orchards_that_block;
        self.hexes().filter(|&to| HANDS.into_iter().any(|hand| is_clear(to, hand))).collect()
    }

    /// Whether there is a line of sight to any of some hexes.
    pub fn sees_any(&self, from: Hex, mut others: impl Iterator<Item = Hex>) -> bool {
        let Some(row) = self.index(from).map(|from| self.sight.row(from)) else { return false };
        let mut steps = 0;
        let sees = others.any(|to| {
            steps += self.price_of_a_line(from, to);
            self.hindrances_in(row, from, to).is_some()
        });
        budget::spend(steps);
        sees
    }

    /// How many orchards the line passes through, or `None` if it is blocked.
    pub fn hindrances(&self, from: Hex, to: Hex) -> Option<u8> {
        budget::spend(self.price_of_a_line(from, to));
        self.hindrances_in(self.sight.row(self.index(from)?), from, to)
    }

    /// Whether a line has been traced before depends on the enemy's orders, so that must not change its price.
    fn price_of_a_line(&self, from: Hex, to: Hex) -> usize {
        if self.sight.0.is_empty() { 8 * usize::from(distance(from, to)) } else { 2 }
    }

    #[inline]
    fn hindrances_in(&self, row: &[AtomicU8], from: Hex, to: Hex) -> Option<u8> {
        let slot = row.get(self.index(to)?);
        let known = slot.map(|slot| slot.load(Relaxed)).filter(|&known| known != SightTable::UNTRACED);
        Some(known.unwrap_or_else(|| self.trace_into(slot, from, to))).filter(|&it| it < self.orchards_that_block)
    }

    #[cold]
    fn trace_into(&self, slot: Option<&AtomicU8>, from: Hex, to: Hex) -> u8 {
        // Along hexsides the clearer hand counts, so it takes an obstacle on each to block.
        let hindrances = self.trace(from, to, Hand::Left).min(self.trace(from, to, Hand::Right));
        slot.inspect(|slot| slot.store(hindrances, Relaxed));
        hindrances
    }

    /// How many of these hexes a line has in it, its two ends included. Along hexsides the clearer hand counts.
    pub fn passes_through(&self, from: Hex, to: Hex, is_one: impl Fn(Hex) -> bool) -> usize {
        budget::spend(8 * usize::from(distance(from, to)));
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
