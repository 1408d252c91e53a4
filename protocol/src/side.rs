//! The two sides of a match, and the three audiences that it has.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A side's role. A scenario lists its sides' names in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// The first side.
    Attacker,
    /// The second side.
    Defender,
}

impl Side {
    /// Both, in a scenario's order.
    pub const BOTH: [Self; 2] = [Self::Attacker, Self::Defender];

    /// The other side.
    #[must_use]
    pub fn enemy(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }

    /// Given the sides' names, the one with this name or role, or the only one whose name begins so.
    pub fn called(name: &str, names: &[String; 2]) -> Option<Self> {
        let name = name.trim().to_lowercase();
        let only = |fits: &dyn Fn(Self, String) -> bool| {
            let mut found = Self::BOTH.into_iter().zip(names).filter(|&(side, own)| fits(side, own.to_lowercase()));
            found.next().filter(|_| found.next().is_none()).map(|(side, _)| side)
        };
        only(&|_, own| own == name)
            .or_else(|| only(&|side, _| side.as_str() == name))
            .or_else(|| only(&|_, own| own.starts_with(&name)))
    }

    /// The word for it on the wire.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Attacker => "attacker",
            Self::Defender => "defender",
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema))]
pub struct PerSide<T> {
    /// The attacker's.
    pub attacker: T,
    /// The defender's.
    pub defender: T,
}

impl<T> PerSide<T> {
    /// Builds the attacker's value, and then the defender's.
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self { attacker: value(Side::Attacker), defender: value(Side::Defender) }
    }
}

impl<T> Index<Side> for PerSide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Attacker => &self.attacker,
            Side::Defender => &self.defender,
        }
    }
}

impl<T> IndexMut<Side> for PerSide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Attacker => &mut self.attacker,
            Side::Defender => &mut self.defender,
        }
    }
}

/// One value for each side and one for the spectators, who are indexed by `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema))]
pub struct PerAudience<T> {
    /// The attacker's.
    pub attacker: T,
    /// The defender's.
    pub defender: T,
    /// The spectators'.
    pub spectators: T,
}

impl PerAudience<()> {
    /// Every audience.
    pub const ALL: [Option<Side>; 3] = [Some(Side::Attacker), Some(Side::Defender), None];
}

impl<T> PerAudience<T> {
    /// Builds each audience's value.
    pub fn from_fn(value: impl FnMut(Option<Side>) -> T) -> Self {
        let [attacker, defender, spectators] = PerAudience::ALL.map(value);
        Self { attacker, defender, spectators }
    }
}

impl<T> Index<Option<Side>> for PerAudience<T> {
    type Output = T;

    fn index(&self, audience: Option<Side>) -> &T {
        match audience {
            Some(Side::Attacker) => &self.attacker,
            Some(Side::Defender) => &self.defender,
            None => &self.spectators,
        }
    }
}

impl<T> IndexMut<Option<Side>> for PerAudience<T> {
    fn index_mut(&mut self, audience: Option<Side>) -> &mut T {
        match audience {
            Some(Side::Attacker) => &mut self.attacker,
            Some(Side::Defender) => &mut self.defender,
            None => &mut self.spectators,
        }
    }
}
