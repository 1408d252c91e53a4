//! Keeping the peace: muting, blocking, complaints, and what the operator does about them.

use macro_rules_attribute::apply;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::shape::{answer, request};

/// Stops the enemy's chat from reaching the caller's side, or lets it through again. The enemy is not told.
#[apply(request!)]
pub struct Mute {
    /// Whether it is stopped.
    pub muted: bool,
}

impl Mute {
    /// Stops it, or lets it through.
    pub fn new(muted: bool) -> Self {
        Self { muted }
    }
}

/// Blocks an account, or lifts the block. That account is not told.
#[apply(request!)]
pub struct Block {
    /// Its name.
    pub name: String,
    /// Whether it is blocked.
    pub blocked: bool,
}

/// Something that a user has written, and others can read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema))]
#[cfg_attr(not(feature = "unstable-referee"), non_exhaustive)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Writing {
    /// A line of chat. To take it down hides that match's chat from all but its players.
    Line {
        /// The match.
        id: Uuid,
        /// The number of its entry in the feed of whoever complains.
        seq: u64,
    },
    /// A scenario in the library.
    Scenario {
        /// Its id.
        id: String,
    },
    /// An after-action report.
    Report {
        /// Its id.
        id: Uuid,
    },
}

impl std::fmt::Display for Writing {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Line { id, .. } => write!(f, "chat {id}"),
            Self::Scenario { id } => write!(f, "scenario {id}"),
            Self::Report { id } => write!(f, "report {id}"),
        }
    }
}

/// Tells the operator of something.
#[apply(request!)]
pub struct NewComplaint {
    /// What.
    pub about: Writing,
    /// What is wrong with it.
    #[serde(default)]
    pub why: String,
}

/// A complaint, as the operator sees it.
#[apply(answer!)]
pub struct Complaint {
    /// It.
    pub id: Uuid,
    /// What it is about.
    pub about: Writing,
    /// That line or title, as the server had it.
    pub quote: String,
    /// The account that wrote it, if one did.
    pub author: Option<String>,
    /// What was said to be wrong with it.
    pub why: String,
    /// In seconds since 1970.
    pub date: u64,
}

/// The operator's page.
#[apply(answer!)]
pub struct Moderation {
    /// Those that have not been dismissed, oldest first.
    pub complaints: Vec<Complaint>,
    /// The accounts that are banned.
    pub banned: Vec<String>,
    /// The scenarios and reports that are down, each with its title.
    pub taken_down: Vec<TakenDown>,
}

/// Something that the operator has taken down.
#[apply(answer!)]
pub struct TakenDown {
    /// It.
    pub what: Writing,
    /// Its title.
    pub title: String,
}

/// What the operator does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema))]
#[cfg_attr(not(feature = "unstable-referee"), non_exhaustive)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum OperatorAction {
    /// Logs an account out everywhere, and keeps it out.
    Ban {
        /// Its name.
        name: String,
    },
    /// Lets it in again.
    Unban {
        /// Its name.
        name: String,
    },
    /// Hides something.
    TakeDown {
        /// It.
        what: Writing,
    },
    /// Shows a scenario or a report again.
    PutBack {
        /// It.
        what: Writing,
    },
    /// Takes a complaint off the page.
    Dismiss {
        /// It.
        id: Uuid,
    },
}
