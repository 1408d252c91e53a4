//! Making a scenario: editing its file, keeping drafts, and having bots try it.

use macro_rules_attribute::apply;
use serde_json::Value;
use uuid::Uuid;

use crate::shape::{answer, request};
use crate::{Fault, PerSide, Scenario, SightLine};

/// What an editor needs to know of a game.
#[apply(answer!)]
pub struct EditorKit {
    /// The game.
    pub ruleset: String,
    /// The JSON Schema of its files.
    pub schema: Value,
    /// Its terrain and its units, in its own terms.
    pub catalogue: Value,
    /// The least file that can be played.
    pub blank: String,
}

/// Changes a scenario's file, and checks it. Nothing is stored.
#[apply(request!)]
pub struct FileEdit {
    /// The file.
    pub source: String,
    /// All that it should hold instead. Whatever is the same keeps its comments, order and spelling.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub document: Option<Value>,
    /// A place from which to look.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    /// A place to look at from there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
}

/// A file after an edit.
#[apply(answer!)]
pub struct EditedFile {
    /// Its text.
    pub source: String,
    /// What it holds, if it is TOML.
    pub document: Option<Value>,
    /// From top to bottom, each with its `path`.
    pub faults: Vec<Fault>,
    /// What it makes if it has no fault, without the `source`.
    pub scenario: Option<Scenario>,
    /// Then too, every place that can be seen from `from`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sight: Option<Vec<String>>,
    /// And what lies between that and `to`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<SightLine>,
}

/// A file that an account is working on. It may have faults.
#[apply(answer!)]
pub struct Draft {
    /// Chosen by the client.
    pub id: Uuid,
    /// From 1. It goes up with each save.
    pub version: u32,
    /// When that was, in milliseconds since 1970.
    pub date: u64,
    /// What was saved. A list leaves its `source` empty.
    pub content: DraftContent,
}

/// What is saved of a draft.
#[apply(request!)]
pub struct DraftContent {
    /// What a list calls it.
    pub title: String,
    /// Its file.
    pub source: String,
    /// The game, if it is only a map to join to others.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board_of: Option<String>,
    /// The scenario that it was begun from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fork_of: Option<String>,
}

/// Saves a draft, unless another window has saved it since this one read it.
#[apply(request!)]
pub struct DraftChange {
    /// The version that this replaces, or 0 for a new draft.
    pub replaces: u32,
    /// Chosen by the client. A window may always replace its own save, whose answer may have been lost.
    pub window: Uuid,
    /// What to save.
    pub content: DraftContent,
}

/// Has two regulars play a scenario for about a second more.
#[apply(request!)]
pub struct TrialRequest {
    /// The id of a scenario. Its games are added to its record of play.
    #[serde(default)]
    pub scenario: String,
    /// In place of that, the text of a file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// The last answer for that file, to add to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub so_far: Option<BotTrial>,
}

/// What came of the bots' games.
#[apply(answer!)]
#[derive(Default)]
pub struct BotTrial {
    /// Who won.
    pub results: PlayResults,
    /// How many games make a whole trial.
    pub of: u32,
    /// Each place where something happened.
    pub heat: Vec<Heat>,
}

/// What happened at one place, over all the games.
#[apply(answer!)]
pub struct Heat {
    /// A hex, or the middle of a square of two inches.
    pub place: String,
    /// How often a unit fired from there, or closed with the enemy there.
    pub fought: u32,
    /// How many units were lost there.
    pub fell: u32,
}

/// Who has won some games of one scenario.
#[apply(answer!)]
#[derive(Default)]
pub struct PlayResults {
    /// How many there were.
    pub games: u32,
    /// By each side. The rest were drawn.
    pub wins: PerSide<u32>,
    /// The attacker's, from 0 to 1, with a draw as half a win.
    pub score: f64,
    /// Its 95% Wilson interval.
    pub interval: Vec<f64>,
    /// The mean length.
    pub turns: f64,
}

/// How a scenario has played on this server.
#[apply(answer!)]
pub struct RecordOfPlay {
    /// Finished matches between two people, in which both had moved, and with no bid.
    pub people: PlayResults,
    /// Games between two regulars.
    pub bots: BotTrial,
}
