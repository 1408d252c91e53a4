//! Audiences: who may know a fact. An audience is neither an army nor a seat at the match.

use std::ops::{Index, IndexMut};

use defilade_protocol::{PerAudience, Side};
use serde::{Deserialize, Serialize};

/// A group that shares one picture of a match: a side, or the public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Audience {
    /// Whoever plays a side.
    Side(Side),
    /// Anyone at all, and so the spectators.
    Public,
}

impl Audience {
    pub const ALL: [Self; 3] = [Self::Side(Side::Attacker), Self::Side(Side::Defender), Self::Public];

    /// The audience that the protocol means by a `role`.
    pub fn of_role(role: Option<Side>) -> Self {
        role.map_or(Self::Public, Self::Side)
    }

    /// The side whose secrets it may know.
    pub fn side(self) -> Option<Side> {
        if let Self::Side(side) = self { Some(side) } else { None }
    }

    /// Builds one value for each audience.
    pub fn each<T>(mut value: impl FnMut(Self) -> T) -> PerAudience<T> {
        PerAudience::from_fn(|role| value(Self::of_role(role)))
    }
}

impl From<Side> for Audience {
    fn from(side: Side) -> Self {
        Self::Side(side)
    }
}

impl<T> Index<Audience> for PerAudience<T> {
    type Output = T;

    fn index(&self, audience: Audience) -> &T {
        &self[audience.side()]
    }
}

impl<T> IndexMut<Audience> for PerAudience<T> {
    fn index_mut(&mut self, audience: Audience) -> &mut T {
        &mut self[audience.side()]
    }
}
