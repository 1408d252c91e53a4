//! Finding an opponent among the server's accounts.

use macro_rules_attribute::apply;
use uuid::Uuid;

use crate::shape::{answer, request};
use crate::{Pace, Revision};

/// Offers a new match's other seat in the lobby, in place of an invitation.
#[apply(request!)]
#[derive(Default)]
pub struct NewChallenge {
    /// The name of the only account that may accept. With none, any may.
    pub opponent: Option<String>,
    /// Whether the result counts toward ratings.
    #[serde(default)]
    pub rated: bool,
}

/// A match that waits for an opponent.
#[apply(answer!)]
pub struct Challenge {
    /// The match.
    pub id: Uuid,
    /// Who made it.
    pub challenger: String,
    /// His rating in that game, if he has one.
    pub rating: Option<i32>,
    /// The only account that may accept.
    pub opponent: Option<String>,
    /// Its game.
    pub ruleset: String,
    /// Its scenario's title.
    pub title: String,
    /// Whether the scenario is one of the server's. If not, its title vouches for nothing.
    pub offered_by_server: bool,
    /// Whether the account that made it wrote the scenario.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_author: bool,
    /// The scenario's place in the library, if it is from there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub library: Option<Revision>,
    /// The name of the side that is vacant.
    pub side: String,
    /// The optional rules in force.
    pub optional_rules: Vec<String>,
    /// Its other terms.
    pub pace: Pace,
}

/// Takes a seat by accepting a challenge, or in a rematch.
#[apply(request!)]
#[derive(Default)]
pub struct SitDown {
    /// Chosen by the client. For ten minutes, the same request gets the same answer again, and makes nothing new.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Uuid>,
    /// This seat's share in the dice, in printable ASCII.
    pub nonce: Option<String>,
    /// What the seat's list of devices calls this one.
    pub device: Option<String>,
}
