//! An index of where one side's units stand and its wrecks lie. It is kept up event by event, so that to ask about a
//! hex costs what is in it, and to ask who sees one is a single pass over a short list.

use defilade_protocol::hundred_yards::{Hex, UnitId};
use serde::{Deserialize, Serialize};

/// In the order of their hexes, and then of their ids.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Posts(Vec<Post>);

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
    pub fn set(&mut self, id: UnitId, post: Option<Post>) {
        if let Some(old) = self.0.iter().position(|post| post.id == id) {
            self.0.remove(old);
        }
        if let Some(post) = post {
            self.0.insert(self.0.partition_point(|other| (other.hex, other.id) < (post.hex, id)), post);
        }
    }

    pub fn all(&self) -> &[Post] {
        &self.0
    }

    pub fn at(&self, hex: Hex) -> &[Post] {
        self.between(hex, hex)
    }

    /// All that are within a range of a hex, and others in the same columns.
    pub fn around(&self, Hex { column, .. }: Hex, range: u16) -> &[Post] {
        let reach = u8::try_from(range).unwrap_or(u8::MAX);
        self.between(
            Hex { column: column.saturating_sub(reach), row: 0 },
            Hex { column: column.saturating_add(reach), row: u8::MAX },
        )
    }

    fn between(&self, first: Hex, last: Hex) -> &[Post] {
        let rest = &self.0[self.0.partition_point(|post| post.hex < first)..];
        &rest[..rest.partition_point(|post| post.hex <= last)]
    }
}

pub(super) fn watching(posts: &[Post]) -> impl Iterator<Item = &Post> {
    posts.iter().filter(|post| post.occupant == Occupant::Watcher)
}
