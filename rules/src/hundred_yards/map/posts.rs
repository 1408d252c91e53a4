//! An index of who stands where. It is kept up move by move, so that to ask about a hex costs what is in it, and to ask
//! who sees one costs what may be in sight of it.

use defilade_protocol::hundred_yards::Hex;
use serde::{Deserialize, Serialize};

use super::{HexSet, Map};

/// In the order of their hexes, and then in their own.
#[derive(Clone, Serialize, Deserialize)]
pub struct ByHex<T>(Vec<(Hex, T)>);

impl<T> Default for ByHex<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Ord> FromIterator<(Hex, T)> for ByHex<T> {
    fn from_iter<I: IntoIterator<Item = (Hex, T)>>(posts: I) -> Self {
        let mut posts = Vec::from_iter(posts);
        posts.sort_unstable();
        Self(posts)
    }
}

impl<T: Copy + Ord> ByHex<T> {
    /// No hex is off the map.
    pub fn shift(&mut self, who: T, from: Option<Hex>, to: Option<Hex>) {
        if from == to {
            return;
        }
        if let Some(Ok(old)) = from.map(|hex| self.0.binary_search(&(hex, who))) {
            self.0.remove(old);
        }
        if let Some(hex) = to {
            self.0.insert(self.0.partition_point(|&other| other < (hex, who)), (hex, who));
        }
    }

    pub fn all(&self) -> &[(Hex, T)] {
        &self.0
    }

    pub fn at(&self, hex: Hex) -> &[(Hex, T)] {
        let rest = self.onward_from(hex);
        &rest[..rest.iter().take_while(|post| post.0 == hex).count()]
    }

    /// All that are within a range of a hex, and others in the same columns.
    pub fn around(&self, Hex { column, .. }: Hex, range: u16) -> &[(Hex, T)] {
        let reach = u8::try_from(range).unwrap_or(u8::MAX);
        let rest = self.onward_from(Hex { column: column.saturating_sub(reach), row: 0 });
        &rest[..rest.partition_point(|(hex, _)| hex.column <= column.saturating_add(reach))]
    }

    fn onward_from(&self, first: Hex) -> &[(Hex, T)] {
        &self.0[self.0.partition_point(|&(hex, _)| hex < first)..]
    }
}

/// The same, with the hexes as a set that lines of sight can be held against.
#[derive(Clone, Serialize, Deserialize)]
pub struct Posts<T> {
    by_hex: ByHex<T>,
    hexes: HexSet,
}

impl<T> Default for Posts<T> {
    fn default() -> Self {
        Self { by_hex: ByHex::default(), hexes: HexSet::default() }
    }
}

impl<T> std::ops::Deref for Posts<T> {
    type Target = ByHex<T>;

    fn deref(&self) -> &ByHex<T> {
        &self.by_hex
    }
}

impl<T: Copy + Ord> Posts<T> {
    pub fn shift(&mut self, who: T, from: Option<Hex>, to: Option<Hex>, map: &Map) {
        self.by_hex.shift(who, from, to);
        for hex in from.into_iter().chain(to).filter(|_| from != to) {
            self.hexes.set(hex, !self.by_hex.at(hex).is_empty(), map);
        }
    }

    pub fn hexes(&self) -> &HexSet {
        &self.hexes
    }
}
