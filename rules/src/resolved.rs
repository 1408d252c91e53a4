//! A scenario as a match stores it. Opening one reads no file and makes no check, so checks, catalogues and default
//! tables can change without touching a stored match.

use std::sync::Arc;

use defilade_protocol::PerSide;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use crate::scenario_file::GAMES;
use crate::{Scenario, Unsound};

/// A scenario with every value filled in. Its parts are JSON, which only its own game can read.
#[derive(Clone, PartialEq, Eq)]
pub struct Resolved {
    /// The version of the parts' layout. A field may be added under the same version, with a default.
    pub format: u32,
    pub ruleset: String,
    /// What every picture holds.
    pub public: String,
    /// What only that side's picture holds.
    pub sides: PerSide<String>,
    /// The file that it came from, for people.
    pub source: String,
}

impl Resolved {
    const FORMAT: u32 = 1;

    pub(crate) fn new(ruleset: &str, public: &impl Serialize, sides: &PerSide<impl Serialize>, source: &str) -> Self {
        let sides = PerSide::from_fn(|side| to_json(&sides[side]));
        Self { format: Self::FORMAT, ruleset: ruleset.into(), public: to_json(public), sides, source: source.into() }
    }

    /// The SHA-256 of every field, in hex.
    pub fn hash(&self) -> String {
        let Self { format, ruleset, public, sides, source } = self;
        // JSON has no line break of its own, so no two scenarios give the same bytes.
        let pieces = [&format.to_string(), ruleset, public, &sides.attacker, &sides.defender, source];
        hex::encode(
            pieces.iter().fold(Sha256::new(), |hash, piece| hash.chain_update(piece).chain_update("\n")).finalize(),
        )
    }

    pub fn open(self) -> Result<Arc<dyn Scenario>, Unsound> {
        let game = GAMES.iter().find(|game| game.ruleset == self.ruleset && self.format == Self::FORMAT);
        (game.ok_or_else(|| Unsound("its scenario is of a newer version, or could not be converted".into()))?.open)(
            self,
        )
    }

    pub(crate) fn read<Part: DeserializeOwned>(part: &str) -> Result<Part, Unsound> {
        serde_json::from_str(part)
            .map_err(|why| Unsound(format!("its scenario cannot be read at byte {}", why.column())))
    }
}

fn to_json(part: &impl Serialize) -> String {
    serde_json::to_string(part).expect("a scenario has only string keys")
}
