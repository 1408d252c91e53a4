//! A place on either game's map.

use std::fmt;
use std::str::FromStr;

use defilade_protocol::UnreadableOrder;
use defilade_protocol::bloody_ground::Point;
use defilade_protocol::hundred_yards::Hex;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Place {
    Hex(Hex),
    Point(Point),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hex(hex) => hex.fmt(f),
            Self::Point(point) => point.fmt(f),
        }
    }
}

impl FromStr for Place {
    type Err = UnreadableOrder;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self::Hex).or_else(|_| text.parse().map(Self::Point))
    }
}

impl From<Place> for String {
    fn from(place: Place) -> Self {
        place.to_string()
    }
}

impl TryFrom<String> for Place {
    type Error = UnreadableOrder;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
