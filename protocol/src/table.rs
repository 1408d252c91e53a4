//! What can be done at the table besides giving orders: talking, checking sight, and going over a finished match.

use macro_rules_attribute::apply;
use uuid::Uuid;

use crate::shape::{answer, request};
use crate::{Board, Report, Side};

/// Says something to the opponent and the spectators.
#[apply(request!)]
pub struct Chat {
    /// Chosen by the client. The same key sent again by that seat is said once, and succeeds.
    pub key: Uuid,
    /// One line.
    pub text: String,
}

impl Chat {
    /// A line under a fresh key. To retry, send the same again.
    pub fn new(text: impl Into<String>) -> Self {
        Self { key: Uuid::new_v4(), text: text.into() }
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
