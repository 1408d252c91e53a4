//! An index of where one side's units stand and its wrecks lie. It is kept up event by event, so that to ask about a
//! hex costs what is in it, and to ask who sees one costs what may be in sight of it.

use defilade_protocol::hundred_yards::{Hex, UnitId};
use serde::{Deserialize, Serialize};

use crate::hundred_yards::map::{HexSet, Map};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Posts {
    /// In the order of their hexes, and then of their ids.
    posts: Vec<Post>,
    hexes: HexSet,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Post {
    pub hex: Hex,
    pub id: UnitId,
    pub occupant: Occupant,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Occupant {
    Watcher,
    Dummy,
    Wreck,
}

impl Posts {
    /// With no post, the unit is aboard a vehicle or gone.
    pub fn set(&mut self, id: UnitId, post: Option<Post>, map: &Map) {
        let old = self.posts.iter().position(|post| post.id == id).map(|old| self.posts.remove(old));
        if let Some(post) = post {
            self.posts.insert(self.posts.partition_point(|other| (other.hex, other.id) < (post.hex, id)), post);
        }
        for Post { hex, .. } in old.into_iter().chain(post) {
            self.hexes.set(hex, !self.at(hex).is_empty(), map);
        }
    }

    pub fn hexes(&self) -> &HexSet {
        &self.hexes
    }

    pub fn all(&self) -> &[Post] {
        &self.posts
    }

    pub fn at(&self, hex: Hex) -> &[Post] {
        let rest = self.onward_from(hex);
        &rest[..rest.iter().take_while(|post| post.hex == hex).count()]
    }

    /// All that are within a range of a hex, and others in the same columns.
    pub fn around(&self, Hex { column, .. }: Hex, range: u16) -> &[Post] {
        let reach = u8::try_from(range).unwrap_or(u8::MAX);
        let rest = self.onward_from(Hex { column: column.saturating_sub(reach), row: 0 });
        &rest[..rest.partition_point(|post| post.hex.column <= column.saturating_add(reach))]
    }

    fn onward_from(&self, first: Hex) -> &[Post] {
        &self.posts[self.posts.partition_point(|post| post.hex < first)..]
    }
}

pub(super) fn watching(posts: &[Post]) -> impl Iterator<Item = &Post> {
    posts.iter().filter(|post| post.occupant == Occupant::Watcher)
}
