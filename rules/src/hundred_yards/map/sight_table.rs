//! Remembers each line of sight once it has been traced. Every match of a scenario shares one table.
//!
//! A line takes two bits, and so does a hex in a [`HexSet`]. So one pass over a few words rules out every hex of a set
//! that is known to be out of sight, which on a large map is nearly all of them.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use defilade_protocol::hundred_yards::Hex;
use serde::{Deserialize, Serialize};

use super::Map;

/// The table grows as the square of the map, so a larger one goes without.
const MOST_HEXES: usize = 4096;
const HEXES_IN_A_WORD: usize = 32;

/// The word of a hex's number, and the place of its two bits in that.
fn place_of(index: usize) -> (usize, usize) {
    (index / HEXES_IN_A_WORD, 2 * (index % HEXES_IN_A_WORD))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Line {
    Blocked = 0b01,
    Clear = 0b10,
    /// By orchards that are too few to block it.
    Hindered = 0b11,
}

/// Some hexes of one map, by their numbers. Each has the lower of its two bits set.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct HexSet(Vec<u64>);

impl HexSet {
    pub fn set(&mut self, hex: Hex, is_in: bool, map: &Map) {
        let Some((word, shift)) = map.index(hex).map(place_of) else { return };
        self.0.resize(self.0.len().max(word + 1), 0);
        self.0[word] = self.0[word] & !(1 << shift) | u64::from(is_in) << shift;
        while self.0.pop_if(|word| *word == 0).is_some() {}
    }

    pub(super) fn words(&self) -> usize {
        self.0.len()
    }
}

pub struct SightTable(Box<[OnceLock<Box<[AtomicU64]>>]>);

impl SightTable {
    pub fn new(hexes: usize) -> Self {
        Self((0..if hexes <= MOST_HEXES { hexes } else { 0 }).map(|_| OnceLock::new()).collect())
    }

    pub fn is_kept(&self) -> bool {
        !self.0.is_empty()
    }

    #[inline]
    pub fn row(&self, from: usize) -> Row<'_> {
        let untraced = || (0..self.0.len().div_ceil(HEXES_IN_A_WORD)).map(|_| AtomicU64::new(0)).collect();
        Row(self.0.get(from).map_or(&[], |row| row.get_or_init(untraced)))
    }
}

/// The lines from one hex. On a map that goes without a table, it remembers none.
#[derive(Clone, Copy, Default)]
pub struct Row<'a>(&'a [AtomicU64]);

impl Row<'_> {
    #[inline]
    pub fn get(self, to: usize) -> Option<Line> {
        let (word, shift) = place_of(to);
        [None, Some(Line::Blocked), Some(Line::Clear), Some(Line::Hindered)][(self.word(word) >> shift & 0b11) as usize]
    }

    /// Two threads that trace one line set the same bits.
    pub fn set(self, to: usize, line: Line) {
        let (word, shift) = place_of(to);
        if let Some(word) = self.0.get(word) {
            word.fetch_or((line as u64) << shift, Relaxed);
        }
    }

    /// The hexes of a set to which the line is not known to be blocked.
    #[inline]
    pub fn may_reach(self, among: &HexSet) -> impl Iterator<Item = usize> {
        let blocked = |lines: u64| lines & !(lines >> 1);
        let mut words = among.0.iter().enumerate().map(move |(nth, hexes)| (nth, hexes & !blocked(self.word(nth))));
        let (mut word, mut left) = (0, 0);
        std::iter::from_fn(move || {
            if left == 0 {
                (word, left) = words.find(|&(_, hexes)| hexes != 0)?;
            }
            let lowest = left.trailing_zeros() as usize;
            left &= left - 1;
            Some(word * HEXES_IN_A_WORD + lowest / 2)
        })
    }

    #[inline]
    fn word(self, nth: usize) -> u64 {
        self.0.get(nth).map_or(0, |word| word.load(Relaxed))
    }
}
