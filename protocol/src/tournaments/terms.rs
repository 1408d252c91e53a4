//! What an organiser settles beforehand.

use macro_rules_attribute::apply;
use uuid::Uuid;

use crate::shape::{request, word};

/// Who meets whom.
#[apply(word!)]
pub enum Format {
    /// Players with like scores, for a set number of rounds.
    Swiss,
    /// Everyone meets everyone.
    RoundRobin,
    /// Winners go through.
    KnockOut,
    /// Anyone may challenge a player a little above him, and takes his place by winning.
    Ladder,
}

/// How a lopsided scenario is made fair.
#[apply(word!)]
pub enum Sides {
    /// Each player's attacks and defences are evened out over the rounds.
    Alternate,
    /// A round is two games, with sides swapped.
    Swap,
    /// Both bid victory points in secret. The higher bid attacks, and gives those points up.
    Bid,
}

/// What parts players with equal points.
#[apply(word!)]
pub enum TieBreak {
    /// The sum of his opponents' points.
    Buchholz,
    /// The sum of his opponents' points, each times what he scored against that opponent.
    SonnebornBerger,
    /// What he scored against the others in the tie, if they have all met.
    HeadToHead,
    /// The margins of his wins, less those of his losses.
    Margin,
}

/// Who goes through when a knock-out pairing is level.
#[apply(word!)]
pub enum Decider {
    /// One more game, with sides swapped, in which a draw counts for the defender.
    Replay,
    /// Whoever defended last.
    Defender,
    /// Whoever entered first, or stands higher on the roster.
    Seed,
}

/// Who can enter by giving a name.
#[apply(word!)]
pub enum Door {
    /// Anyone.
    Open,
    /// Those on the roster.
    Roster,
    /// No one. The organiser hands out links.
    Closed,
}

/// Creates a tournament. Its creator is its organiser.
#[apply(request!)]
pub struct NewTournament {
    /// Chosen by the client. For ten minutes, the same request gets the same answer again, and makes nothing new.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Uuid>,
    /// What it is called.
    pub name: String,
    /// Swiss by default.
    pub format: Option<Format>,
    /// For a Swiss. By default, as many as leave one player who has won them all.
    pub rounds: Option<u32>,
    /// The ids of the rounds' scenarios, in order, and then over again. `first-contact` by default.
    #[serde(default)]
    pub scenarios: Vec<String>,
    /// They alternate by default.
    pub sides: Option<Sides>,
    /// Each side's bank and increment, or `none`. `25m+5s` by default.
    pub clock: Option<String>,
    /// After so long a game's last turn is called, such as `60m`, `14d` or `none`. With a live clock, the default is both
    /// banks and ten minutes.
    pub round_time: Option<String>,
    /// In the order that they apply.
    pub tie_breaks: Option<Vec<TieBreak>>,
    /// For a knock-out. A replay by default.
    pub decider: Option<Decider>,
    /// Open by default.
    pub door: Option<Door>,
    /// Whether each round after the first starts by itself, once the last is complete.
    #[serde(default)]
    pub unattended: bool,
}

impl NewTournament {
    /// With every default.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            key: None,
            name: name.into(),
            format: None,
            rounds: None,
            scenarios: Vec::new(),
            sides: None,
            clock: None,
            round_time: None,
            tie_breaks: None,
            decider: None,
            door: None,
            unattended: false,
        }
    }
}
