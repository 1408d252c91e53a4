//! Lengths, places and facings. All are whole numbers, so that a battle replays alike everywhere.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::UnreadableOrder;

/// In hundredths of an inch. It displays and parses in inches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema))]
#[serde(transparent)]
pub struct Length(pub i32);

/// The ways to write an inch, each before any that it ends with.
pub(super) const INCH_SIGNS: [&str; 9] = ["inches", "inch", "ins", "in", "\"", "''", "”", "“", "″"];

impl Length {
    /// The most that notation can say.
    pub const LONGEST: Self = Self::inches(1000);

    /// So many whole inches.
    pub const fn inches(inches: i32) -> Self {
        Self(inches.saturating_mul(100))
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, size) = (if self.0 < 0 { "-" } else { "" }, self.0.unsigned_abs());
        match (size / 100, size % 100) {
            (inches, 0) => write!(f, "{sign}{inches}"),
            (inches, rest) if rest % 10 == 0 => write!(f, "{sign}{inches}.{}", rest / 10),
            (inches, rest) => write!(f, "{sign}{inches}.{rest:02}"),
        }
    }
}

impl FromStr for Length {
    type Err = UnreadableOrder;

    /// Reads `2`, `2.5`, `2,5`, `2½`, `2"` and `2in`, to the nearest hundredth.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let refuse = |why: &str| UnreadableOrder(format!("`{text:.20}` {why}."));
        let plain = text.trim().to_lowercase().replace('−', "-");
        let plain = plain.replace('¼', ".25").replace('½', ".5").replace('¾', ".75");
        let number = INCH_SIGNS.iter().find_map(|sign| plain.strip_suffix(sign)).unwrap_or(&plain).trim_end();
        let (sign, number) = number.strip_prefix('-').map_or((1, number.trim_start_matches('+')), |size| (-1, size));
        let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
        let mut digits = whole.bytes().chain(fraction.bytes()).peekable();
        if digits.peek().is_none() || !digits.all(|byte| byte.is_ascii_digit()) {
            return Err(refuse("is not a distance. Give it in inches, such as 4 or 2.5"));
        }
        if number.contains(',') && fraction.len() == 3 {
            return Err(refuse("could be thousands or a fraction. Give at most two decimals"));
        }
        let thousandths = format!("{whole}{fraction:0<3.3}").parse::<i32>().ok();
        let length = thousandths.map(|size| Self(size.saturating_add(5) / 10)).filter(|&size| size <= Self::LONGEST);
        length.map(|size| Self(sign * size.0)).ok_or_else(|| refuse("is longer than any table"))
    }
}

/// A place on the table, from its south-west corner. The y axis points north.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Point {
    /// To the east.
    pub x: Length,
    /// To the north.
    pub y: Length,
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// Where a tray stands, and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema))]
pub struct Pose {
    /// Its centre.
    pub at: Point,
    /// In degrees clockwise from north, from 0 to 359.
    pub facing: u16,
}

impl Pose {
    /// An angle beyond a full turn goes round again.
    pub fn new(at: Point, facing: i32) -> Self {
        Self { at, facing: facing.rem_euclid(360) as u16 }
    }

    /// The shorter pivot to a facing, from -179 to 180.
    pub fn turn_to(self, facing: i32) -> i32 {
        180 - (180 + i32::from(self.facing) - facing % 360).rem_euclid(360)
    }
}

impl fmt::Display for Pose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} facing {}°", self.at, self.facing)
    }
}
