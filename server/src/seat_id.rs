//! Which seat of a match, and whose snapshot it reads.

use std::fmt;
use std::str::FromStr;

use defilade_protocol::Side;
use defilade_rules::Audience;
use serde::{Deserialize, Serialize};

/// A person's place in a match. Devices, links, keys, chat and notices belong to a seat, clocks and orders to its side,
/// and knowledge to its audience. It is stored and sent as it displays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum SeatId {
    /// A side's only player, or the first of its team.
    Captain(Side),
    /// They are numbered from 2, and no number is used again.
    Teammate(Side, u8),
    Umpire,
}

impl SeatId {
    pub const CAPTAINS: [Self; 2] = [Self::Captain(Side::Attacker), Self::Captain(Side::Defender)];

    pub fn side(self) -> Option<Side> {
        match self {
            Self::Captain(side) | Self::Teammate(side, _) => Some(side),
            Self::Umpire => None,
        }
    }

    /// The protocol gives every seat a `role`, though the umpire's means nothing.
    pub fn role(self) -> Side {
        self.side().unwrap_or(Side::Attacker)
    }

    /// Its name, where its role does not say which it is.
    pub fn to_wire(self) -> Option<String> {
        (!matches!(self, Self::Captain(_))).then(|| self.to_string())
    }

    pub fn viewer(self) -> Viewer {
        self.side().map_or(Viewer::Umpire, Viewer::Side)
    }
}

impl fmt::Display for SeatId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Captain(side) => f.write_str(side.as_str()),
            Self::Teammate(side, number) => write!(f, "{}-{number}", side.as_str()),
            Self::Umpire => f.write_str("umpire"),
        }
    }
}

impl FromStr for SeatId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (role, number) = text.split_once('-').map_or((text, None), |(role, number)| (role, Some(number.parse())));
        match (Side::BOTH.into_iter().find(|side| side.as_str() == role), number) {
            (Some(side), None) => Ok(Self::Captain(side)),
            (Some(side), Some(Ok(number))) => Ok(Self::Teammate(side, number)),
            _ if text == "umpire" => Ok(Self::Umpire),
            _ => Err("there is no such seat"),
        }
    }
}

impl From<SeatId> for String {
    fn from(seat: SeatId) -> Self {
        seat.to_string()
    }
}

impl TryFrom<String> for SeatId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

/// One of the game's audiences, or the umpire, whom the game tells nothing since he may look at the truth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Viewer {
    Side(Side),
    Public,
    Umpire,
}

impl Viewer {
    pub const ALL: [Self; 4] = [Self::Side(Side::Attacker), Self::Side(Side::Defender), Self::Public, Self::Umpire];

    pub fn side(self) -> Option<Side> {
        if let Self::Side(side) = self { Some(side) } else { None }
    }

    /// Whose facts he is sent.
    pub fn audience(self) -> Audience {
        Audience::of_role(self.side())
    }

    /// Whether he may know a side's secrets.
    pub fn knows_of(self, side: Side) -> bool {
        [Self::Side(side), Self::Umpire].contains(&self)
    }

    /// His place in [`Self::ALL`].
    pub fn index(self) -> usize {
        match self {
            Self::Side(side) => side as usize,
            Self::Public => 2,
            Self::Umpire => 3,
        }
    }
}

impl From<Side> for Viewer {
    fn from(side: Side) -> Self {
        Self::Side(side)
    }
}

impl From<Audience> for Viewer {
    fn from(audience: Audience) -> Self {
        audience.side().map_or(Self::Public, Self::Side)
    }
}
