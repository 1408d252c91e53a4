//! The history of a match.

use macro_rules_attribute::apply;
use uuid::Uuid;

use crate::shape::answer;
use crate::{Entry, Outcome, PerAudience, PerSide, Report, Roll, Side};

/// The caller's own history and, once the match is over, everything.
#[apply(answer!)]
pub struct Record {
    /// The version of this layout.
    pub format: u32,
    /// The match.
    pub id: Uuid,
    /// Its game.
    pub ruleset: String,
    /// Its scenario's id.
    pub scenario: String,
    /// The optional rules in force.
    pub optional_rules: Vec<String>,
    /// Whose feed this is, or null for the spectators'.
    pub role: Option<Side>,
    /// The SHA-256 of the dice's seed, in hex.
    pub commitment: String,
    /// Everything that this audience was told.
    pub feed: Vec<Entry>,
    /// Present once the match is over.
    pub result: Option<Outcome>,
    /// Present once the match is over.
    pub disclosure: Option<Disclosure>,
}

impl Record {
    /// The layout that this library reads and writes.
    pub const FORMAT: u32 = 1;
}

/// The secrets of a finished match: enough to check every die and to decide it all again.
#[apply(answer!)]
pub struct Disclosure {
    /// The dice's seed, in hex.
    pub seed: String,
    /// Each seat's share in the dice. Empty where it sent none.
    pub nonces: PerSide<String>,
    /// The scenario's file.
    pub source: String,
    /// Everything that the referee did, in order.
    pub steps: Vec<Step>,
    /// Other dice that its first steps were rolled with, oldest first: those of the match that it is a branch of, or
    /// its own seed without the nonce of a player who had yet to sit down.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<EarlierDice>,
}

impl Disclosure {
    /// The seed, in hex, and the nonces that a step was rolled with. Steps count from 0.
    pub fn dice_of(&self, step: usize) -> (&str, &PerSide<String>) {
        let earlier = self.earlier.iter().find(|dice| step < dice.until);
        earlier.map_or((&self.seed, &self.nonces), |dice| (&dice.seed, &dice.nonces))
    }
}

/// The dice of a match's first steps.
#[apply(answer!)]
pub struct EarlierDice {
    /// How many steps had been taken when other dice took over.
    pub until: usize,
    /// The seed, in hex.
    pub seed: String,
    /// Each seat's share.
    pub nonces: PerSide<String>,
}

/// One request, as the referee decided it.
#[apply(answer!)]
pub struct Step {
    /// The version of the rules that decided it.
    pub rules_version: u32,
    /// Who gave the orders. Null where both sides agreed to open spectating, an umpire ruled, or the match was ended
    /// from outside the game.
    pub side: Option<Side>,
    /// The orders in full, in notation.
    pub orders: Vec<String>,
    /// What truly happened. Their layout belongs to the rules version, and is no part of the API.
    pub events: serde_json::Value,
    /// Every die among those events, in the order that they were rolled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<Roll>,
    /// What each audience perceived.
    pub reports: PerAudience<Vec<Report>>,
}
