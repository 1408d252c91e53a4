//! Maneuver points.

use std::fmt;
use std::ops::{Add, Sub};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Maneuver points, which come in halves. On the wire they are a number, such as `3` or `1.5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema), schema(value_type = f64))]
pub struct Points(u16);

impl Points {
    /// So many whole points.
    pub const fn whole(points: u8) -> Self {
        Self(2 * points as u16)
    }

    /// So many half points.
    pub const fn from_halves(halves: u16) -> Self {
        Self(halves)
    }

    /// How many half points these are.
    pub const fn halves(self) -> u16 {
        self.0
    }

    /// The points that a number stands for, if it is a count of halves.
    pub fn from_number(number: f64) -> Option<Self> {
        let halves = (2.0 * number) as u16;
        (f64::from(halves) == 2.0 * number).then_some(Self(halves))
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// It stops at nothing left.
impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0 / 2, if self.0 % 2 == 1 { ".5" } else { "" })
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0 % 2 == 1 {
            serializer.serialize_f64(f64::from(self.0) / 2.0)
        } else {
            serializer.serialize_u16(self.0 / 2)
        }
    }
}

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_number(f64::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("maneuver points come in halves"))
    }
}
