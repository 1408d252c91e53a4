//! Computer players. **Internal: this crate has no stable API.**
//!
//! Each is given one side's [`Picture`] and what that side was told, and has no way to reach the truth.

pub mod lesson;
mod tutor;

use std::str::FromStr;

use defilade_protocol::{Error, ErrorCode, Orders};
use defilade_rules::Picture;
use serde::{Deserialize, Serialize};

/// Who can take a seat. These are stored with a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// The opponent in the guided first game.
    Tutor,
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name.trim().to_lowercase().as_str() {
            "tutor" => Ok(Self::Tutor),
            _ => Err(Error::new(ErrorCode::Malformed, "There is no such `bot`. There is only `tutor`.")),
        }
    }
}

impl Level {
    /// What it would send now, best first. The last is always legal, and with no prompt there are none.
    pub fn proposals(self, picture: &dyn Picture) -> Vec<Orders> {
        match self {
            Self::Tutor => tutor::proposals(picture),
        }
    }
}
