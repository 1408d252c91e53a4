//! The life of a match after its end: branches, after-action reports, the archive and profiles.

use macro_rules_attribute::apply;
use uuid::Uuid;

use crate::shape::{answer, request};
use crate::{Arrow, PerSide, Side};

/// Starts a new match from one step of a finished one, with fresh dice.
#[apply(request!)]
#[derive(Default)]
pub struct NewBranch {
    /// Chosen by the client. For ten minutes, the same request gets the same answer again, and makes nothing new.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Uuid>,
    /// How many hand-overs into the match, as its replay counts them.
    pub step: u32,
    /// The name or role of the side to take. The caller's own by default, or else the attacker.
    pub side: Option<String>,
    /// A computer player to take the other seat.
    pub bot: Option<String>,
    /// As for a new match. It has none by default.
    pub clock: Option<String>,
    /// Whether both sides will be played on one screen.
    #[serde(default)]
    pub one_screen: bool,
    /// This seat's share in the dice, in printable ASCII.
    pub nonce: Option<String>,
    /// What the seat's list of devices calls this one.
    pub device: Option<String>,
}

/// Where a branch comes from.
#[apply(answer!)]
#[derive(Copy)]
pub struct Branch {
    /// The finished match, whose replay anyone may watch.
    pub parent: Uuid,
    /// How many hand-overs into it.
    pub step: u32,
}

/// A record that has been verified, and is now a finished match of this server's.
#[apply(answer!)]
pub struct Uploaded {
    /// That match, to replay or to branch.
    pub id: Uuid,
}

/// How a finished match went.
#[apply(answer!)]
pub struct Course {
    /// How things stood at the end of each turn.
    pub turns: Vec<TurnEnd>,
    /// What losses are counted in, such as `steps`.
    pub losses_in: String,
    /// Up to three, in the order that they came.
    pub turning_points: Vec<TurningPoint>,
}

/// How things truly stood at the end of a turn.
#[apply(answer!)]
pub struct TurnEnd {
    /// Which.
    pub turn: u32,
    /// The step of the replay at which it ended.
    pub step: u32,
    /// In the game's own terms.
    pub score: i32,
    /// What each side had lost so far.
    pub losses: PerSide<u32>,
    /// How many more hits each side's dice had given so far than their odds would have.
    pub luck: PerSide<f64>,
}

/// A step at which the balance swung.
#[apply(answer!)]
pub struct TurningPoint {
    /// The step of the replay.
    pub step: u32,
    /// What changed.
    pub text: String,
}

/// A player's after-action report.
#[apply(answer!)]
pub struct WriteUp {
    /// What its link names, once it has been begun.
    pub id: Option<Uuid>,
    /// The match.
    pub match_id: Uuid,
    /// Its title.
    pub title: String,
    /// Which seat wrote it, in words.
    pub by: String,
    /// In the order of their steps.
    pub notes: Vec<StepNote>,
    /// Whether anyone with its link may read it.
    pub published: bool,
}

/// What a report says of one step.
#[apply(request!)]
#[derive(Default)]
pub struct StepNote {
    /// The step of the replay.
    pub step: u32,
    /// Whose picture is shown beside the truth.
    pub role: Option<Side>,
    /// Its words.
    #[serde(default)]
    pub text: String,
    /// What is drawn on its maps.
    #[serde(default)]
    pub arrows: Vec<Arrow>,
}

/// Changes the caller's report. What is left out stays as it is.
#[apply(request!)]
#[derive(Default)]
pub struct WriteUpChange {
    /// Its title.
    pub title: Option<String>,
    /// Replaces the note on that step. One with no words and no arrows removes it.
    pub note: Option<StepNote>,
    /// Whether anyone with its link may read it, and so replay the match.
    pub published: Option<bool>,
}

/// Gives or takes back a player's consent to a finished match being listed in the archive.
#[apply(request!)]
pub struct ListingConsent {
    /// Whether it may be listed, with the name of his account.
    pub listed: bool,
}

impl ListingConsent {
    /// Gives consent, or takes it back.
    pub fn new(listed: bool) -> Self {
        Self { listed }
    }
}

/// Whether a finished match is in the archive.
#[apply(answer!)]
pub struct Listing {
    /// Whether it is.
    pub listed: bool,
    /// The seats that have agreed. Absent where its terms settle it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub agreed: Option<Vec<String>>,
}

/// Searches the archive.
#[apply(request!)]
#[derive(Default)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct ArchiveQuery {
    /// A scenario's id, or a part of its title.
    pub scenario: Option<String>,
    /// A player's whole name.
    pub player: Option<String>,
    /// The first day, such as `2026-05-31`, in UTC.
    pub from: Option<String>,
    /// The last day.
    pub to: Option<String>,
    /// Counts from 0.
    pub page: Option<u32>,
}

/// A finished match in the archive.
#[apply(answer!)]
pub struct ArchivedMatch {
    /// The match, whose replay anyone may watch.
    pub id: Uuid,
    /// Its scenario's id.
    pub scenario: String,
    /// That scenario's title.
    pub title: String,
    /// The sides' names.
    pub sides: PerSide<String>,
    /// Who played. Guests are left out.
    #[serde(default)]
    pub players: Vec<ArchivedPlayer>,
    /// Null for a draw.
    pub winner: Option<Side>,
    /// What kind of match it was, such as `rated` or `umpired`.
    pub kinds: Vec<String>,
    /// When it ended, in seconds since 1970.
    pub date: u64,
}

/// Someone who played in a listed match.
#[apply(answer!)]
pub struct ArchivedPlayer {
    /// His name.
    pub name: String,
    /// His side.
    pub role: Side,
    /// Whether that is an account's name, and so has a profile.
    pub has_profile: bool,
}

/// What an account's listed matches come to.
#[apply(answer!)]
pub struct Profile {
    /// Its name.
    pub name: String,
    /// Its rating after each rated match, oldest first.
    pub ratings: Vec<RatingPoint>,
    /// By scenario and side.
    pub results: Vec<SideResults>,
}

/// A rating after one match.
#[apply(answer!)]
pub struct RatingPoint {
    /// The game.
    pub ruleset: String,
    /// In seconds since 1970.
    pub date: u64,
    /// The rating.
    pub rating: i32,
}

/// How a player has done with one side of one scenario.
#[apply(answer!)]
pub struct SideResults {
    /// The scenario's title.
    pub title: String,
    /// The side's name.
    pub side: String,
    /// Matches won.
    pub wins: u32,
    /// Matches drawn.
    pub draws: u32,
    /// Matches lost.
    pub losses: u32,
}
