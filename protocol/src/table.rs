//! What can be done at the table besides giving orders: talking, checking sight, and going over what happened.

use macro_rules_attribute::apply;
use uuid::Uuid;

use crate::shape::{answer, request};
use crate::{Board, Report, Side};

/// Says something, or points at the map.
#[apply(request!)]
pub struct Chat {
    /// Chosen by the client. The same key sent again by that seat is said once, and succeeds.
    pub key: Uuid,
    /// One line. It may be left out beside an arrow.
    #[serde(default)]
    pub text: String,
    /// `all`, which is the default, or `side`. An umpire may give a role.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    /// Something to draw on a side's map.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arrow: Option<Arrow>,
}

/// An arrow on the map, or with no end a ping.
#[apply(request!)]
pub struct Arrow {
    /// A place, as its game names them.
    pub from: String,
    /// Another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
}

impl Arrow {
    /// An arrow between two places, or a ping on one.
    pub fn new(from: impl Into<String>, to: Option<String>) -> Self {
        Self { from: from.into(), to }
    }
}

impl Chat {
    /// A line under a fresh key. To retry, send the same again.
    pub fn new(text: impl Into<String>) -> Self {
        Self { key: Uuid::new_v4(), text: text.into(), to: None, arrow: None }
    }
}

/// Asks what can be seen from a place. That depends on the map alone.
#[apply(request!)]
pub struct SightQuery {
    /// A place, as its game names them.
    pub from: String,
}

impl SightQuery {
    /// Asks about this place.
    pub fn new(from: impl Into<String>) -> Self {
        Self { from: from.into() }
    }
}

/// Asks what blocks sight between two places. That depends on the map alone.
#[apply(request!)]
pub struct LineQuery {
    /// A place, as its game names them.
    pub from: String,
    /// Another.
    pub to: String,
}

impl LineQuery {
    /// Asks about these places.
    pub fn new(from: impl Into<String>, to: impl Into<String>) -> Self {
        Self { from: from.into(), to: to.into() }
    }
}

/// A line of sight between two places.
#[apply(answer!)]
pub struct SightLine {
    /// The hexes that block it, or the names of a battle's terrain that does. It is empty if the line is clear.
    pub blocked_by: Vec<String>,
    /// The same in words, with the reason.
    pub text: String,
}

/// Asks for one moment of a match that is over.
#[apply(request!)]
#[derive(Default)]
pub struct ReplayQuery {
    /// How many hand-overs into it. One past the end is the end.
    #[serde(default)]
    pub step: u32,
    /// Whose picture. With none, the fog is lifted.
    pub role: Option<Side>,
}

/// One moment of a match that is over.
#[apply(answer!)]
pub struct Moment {
    /// How many hand-overs into it this is.
    pub step: u32,
    /// How many it had.
    pub steps: u32,
    /// The table.
    pub board: Board,
    /// What was perceived of the last hand-over. With the fog lifted, by the side that made it.
    pub reports: Vec<Report>,
}

/// Asks to be shown again, one event at a time, what the caller has been told.
#[apply(request!)]
#[derive(Default)]
pub struct PlaybackQuery {
    /// The last entry of the feed that is not wanted.
    #[serde(default)]
    pub after: u64,
    /// How many scenes the caller has already.
    #[serde(default)]
    pub skip: u32,
}

impl PlaybackQuery {
    /// Asks for the scenes that follow the first `skip` after an entry.
    pub fn new(after: u64, skip: u32) -> Self {
        Self { after, skip }
    }
}

/// A stretch of one audience's feed, with the table as it stood at each event.
#[apply(answer!)]
pub struct Playback {
    /// The table before the first of these scenes.
    pub start: Board,
    /// In order.
    pub scenes: Vec<Scene>,
    /// Whether others follow, which a larger `skip` gets.
    pub more: bool,
}

/// One event, and the table just after it.
#[apply(answer!)]
pub struct Scene {
    /// What was perceived.
    pub report: Report,
    /// The table.
    pub board: Board,
}
