//! The scenarios that accounts have published.

use macro_rules_attribute::apply;

use crate::shape::{answer, request, word};

/// Who can find a published scenario.
#[apply(word!)]
pub enum Visibility {
    /// Its author alone.
    Private,
    /// Whoever has its id.
    Link,
    /// Anyone who searches.
    Public,
}

/// How much ground a scenario has.
#[apply(word!)]
#[expect(missing_docs, reason = "each is its word")]
pub enum MapSize {
    Small,
    Medium,
    Large,
}

/// How long a scenario takes, to judge by its units.
#[apply(word!)]
#[expect(missing_docs, reason = "each is its word")]
pub enum GameLength {
    Short,
    Medium,
    Long,
}

/// Publishes a file. If the account has published one with the same `id` in it, this is that scenario's next revision.
#[apply(request!)]
pub struct Publish {
    /// Its text. If that is the latest revision's, no new one is made.
    pub source: String,
    /// By default `public`, or else what the scenario has already.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub visibility: Option<Visibility>,
    /// The id of the scenario that it was made from, which a new one credits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fork_of: Option<String>,
}

impl Publish {
    /// Publishes this text.
    pub fn new(source: impl Into<String>) -> Self {
        Self { source: source.into(), visibility: None, fork_of: None }
    }
}

/// Changes who can find a scenario.
#[apply(request!)]
pub struct VisibilityChange {
    /// From now on.
    pub visibility: Visibility,
}

/// Searches the library. All that is given has to fit.
#[apply(request!)]
#[derive(Default)]
pub struct LibraryQuery {
    /// Words in the title, the author's name, the sides' names or the start of the briefing.
    #[serde(default)]
    pub q: String,
    /// The game.
    pub ruleset: Option<String>,
    /// A side's name, nation or army list, or a part of one.
    pub nation: Option<String>,
    /// How much ground it has.
    pub size: Option<MapSize>,
    /// How long it takes.
    pub length: Option<GameLength>,
    /// Lists the caller's own instead, whoever can find them.
    #[serde(default)]
    pub mine: bool,
    /// How many to pass over, for a later page.
    #[serde(default)]
    pub skip: u32,
}

/// A published scenario, as its latest revision has it.
#[apply(answer!)]
pub struct LibraryEntry {
    /// What a new match names, for the latest revision. `ID@2` names the second.
    pub id: String,
    /// From 1.
    pub revision: u32,
    /// Its title.
    pub title: String,
    /// The account that published it.
    pub author: String,
    /// Its game.
    pub ruleset: String,
    /// The `id` in its file.
    pub file_id: String,
    /// The attacker's name, and then the defender's.
    pub sides: [String; 2],
    /// How much ground it has.
    pub size: MapSize,
    /// How long it takes.
    pub length: GameLength,
    /// Who can find it.
    pub visibility: Visibility,
    /// The revision that the operator has featured, which can be played rated.
    pub featured: Option<u32>,
    /// Whether the operator has taken it down. Only its author is then told of it.
    pub taken_down: bool,
    /// What it was made from.
    pub credit: Option<Credit>,
    /// When it was last revised, in milliseconds since 1970.
    pub date: u64,
}

/// The scenario that another was made from.
#[apply(answer!)]
pub struct Credit {
    /// Its id, if anyone could find it then.
    pub id: Option<String>,
    /// Its title.
    pub title: String,
    /// Who published it. The server's own have none.
    pub author: Option<String>,
}

/// The revision of a published scenario that something uses.
#[apply(answer!)]
pub struct Revision {
    /// The scenario's id in the library.
    pub id: String,
    /// From 1.
    pub revision: u32,
}

/// One revision's file, in an account's export.
#[apply(answer!)]
pub struct PublishedFile {
    /// Which.
    pub of: Revision,
    /// Its text.
    pub source: String,
}

/// Asks for a scenario.
#[apply(request!)]
#[derive(Default)]
pub struct ScenarioQuery {
    /// Whether to give what it says to each side alone, and its file.
    #[serde(default)]
    pub spoilers: bool,
}
