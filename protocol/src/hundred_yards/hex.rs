//! Places and directions on the map.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::UnreadableOrder;
use crate::shape::as_text;

/// A flat-topped hex, named by column and row. Columns B, D, F and so on sit half a hex lower.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hex {
    /// From 0, which is A. After Z come AA, AB and so on.
    pub column: u8,
    /// From 0, which is row 1.
    pub row: u8,
}

impl Hex {
    /// Columns run to CZ and no further, so that the `IV 4` of "Pz IV 4" can never be a hex.
    pub const COLUMNS: u8 = 104;
    /// Rows run to this one.
    pub const ROWS: u8 = 200;

    /// The letters of this hex's column.
    pub fn column_name(self) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            if self.column >= 26 {
                f.write_char(char::from(b'A' + self.column / 26 - 1))?;
            }
            f.write_char(char::from(b'A' + self.column % 26))
        })
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Every report names hexes, and `write!` is slow.
        let (column, row) = (self.column, u16::from(self.row) + 1);
        let digit = |place: u16| (row >= place).then(|| b'0' + (row / place % 10) as u8);
        let first = (column >= 26).then(|| b'A' + column / 26 - 1);
        let (mut name, mut length) = ([0; 5], 0);
        for byte in [first, Some(b'A' + column % 26), digit(100), digit(10), digit(1)].into_iter().flatten() {
            name[length] = byte;
            length += 1;
        }
        f.write_str(str::from_utf8(&name[..length]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Hex {
    type Err = UnreadableOrder;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (letters, digits) = text.trim().split_at(text.trim().find(|c: char| c.is_ascii_digit())?);
            let place = |letter: &u8| letter.is_ascii_alphabetic().then(|| letter.to_ascii_uppercase() - b'A');
            let column = match letters.trim_end().as_bytes() {
                [only] => place(only)?,
                [first, second] => (place(first)? + 1).checked_mul(26)?.checked_add(place(second)?)?,
                _ => return None,
            };
            let row = digits.parse::<u8>().ok()?.checked_sub(1)?;
            (column < Self::COLUMNS && row < Self::ROWS).then_some(Self { column, row })
        };
        read().ok_or_else(|| {
            UnreadableOrder(format!("{text:.20?} is not a hex. A hex is a column and a row, such as H5."))
        })
    }
}

as_text!(Hex, "A column and a row, such as `H5`.");

/// The middle of a unit's front, as a line between the centres of two hexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema))]
pub struct Front {
    /// In columns.
    pub east: i16,
    /// In half rows.
    pub south: i16,
}

impl Front {
    /// From one hex toward another.
    pub fn between(from: Hex, to: Hex) -> Self {
        let half_rows = |hex: Hex| 2 * i16::from(hex.row) + i16::from(hex.column % 2);
        Self { east: i16::from(to.column) - i16::from(from.column), south: half_rows(to) - half_rows(from) }
    }

    /// Whether a hex lies behind the half circle of this front, for a unit in another. The dividing line is front.
    pub fn has_behind(self, own: Hex, other: Hex) -> bool {
        let toward = Self::between(own, other);
        // A column is √3 times as wide as half a row is tall.
        3 * i32::from(self.east) * i32::from(toward.east) + i32::from(self.south) * i32::from(toward.south) < 0
    }
}

/// The nearest of the compass's eight points.
impl fmt::Display for Front {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const POINTS: [&str; 8] =
            ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];
        let angle = f64::from(self.south).atan2(f64::from(self.east) * 3_f64.sqrt());
        f.write_str(POINTS[(angle / std::f64::consts::FRAC_PI_4).round().rem_euclid(8.0) as usize % 8])
    }
}
