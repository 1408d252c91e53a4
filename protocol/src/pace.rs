//! How fast a match goes: its clocks, what the players propose to each other, and standing orders.

use macro_rules_attribute::apply;
use uuid::Uuid;

use crate::shape::{answer, request, word};
use crate::{Branch, PerSide, Side};

/// What running out of time costs.
#[apply(word!)]
pub enum Timeout {
    /// The match.
    Loses,
    /// That call, which is answered with as little as the rules allow.
    Passes,
}

/// The terms of a match besides its scenario.
#[apply(answer!)]
pub struct Pace {
    /// Each side's bank and increment, such as `30m+10s`. Null with no clock.
    pub clock: Option<String>,
    /// Whether the clock is one of days.
    #[serde(default)]
    pub by_mail: bool,
    /// Whether standing orders always answer at once.
    pub brisk: bool,
    /// Whether the result counts toward ratings.
    pub rated: bool,
    /// Whether it has an umpire, who sees and hears everything.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub umpire: bool,
    /// Whether each side may have several players.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub teams: bool,
    /// Present if it starts from a step of another match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub branch: Option<Branch>,
    /// All of that, in words.
    pub text: String,
}

/// Both sides' time, as of the moment of the view. All are in milliseconds.
#[apply(answer!)]
pub struct Clocks {
    /// What each has left.
    pub left: PerSide<u64>,
    /// Whose is running down.
    pub running: Vec<Side>,
    /// The vacation that each has left.
    pub vacation: PerSide<u64>,
    /// Who is on vacation.
    pub away: Vec<Side>,
    /// Whether both have agreed to a pause, or their tournament's organiser has called one.
    pub paused: bool,
}

/// What a side can propose.
#[apply(word!)]
pub enum Matter {
    /// To end the match level. It takes both sides.
    Draw,
    /// To stop the clocks and the play. It takes both sides, and either may end it.
    Pause,
    /// To stop its own clock and its own play, out of its days of vacation. It needs no consent.
    Vacation,
    /// To play again, with sides swapped. To offer or accept one has a route of its own.
    Rematch,
}

/// Makes or accepts a proposal, or else withdraws, declines or ends one.
#[apply(request!)]
pub struct Proposal {
    /// About what.
    pub matter: Matter,
    /// For it, or against.
    pub agree: bool,
}

impl Proposal {
    /// For a matter, or against it.
    pub fn new(matter: Matter, agree: bool) -> Self {
        Self { matter, agree }
    }
}

/// A proposal that waits for the other side.
#[apply(answer!)]
#[derive(Copy)]
pub struct Offer {
    /// Whose.
    pub side: Side,
    /// About what.
    pub matter: Matter,
}

/// Changes the caller's standing orders. What is cancelled goes first.
#[apply(request!)]
pub struct StandingChange {
    /// Chosen by the client. The same key sent again by that seat is applied once, and succeeds.
    pub key: Uuid,
    /// One in its game's notation, which replaces any of the same kind.
    pub give: Option<String>,
    /// One's `order`, its place in the list from 1, or `all`.
    pub cancel: Option<String>,
    /// Whether to answer at once even where that tells the opponent something.
    pub hasty: Option<bool>,
}

impl Default for StandingChange {
    /// No change, under a fresh key.
    fn default() -> Self {
        Self { key: Uuid::new_v4(), give: None, cancel: None, hasty: None }
    }
}

/// An order that the server carries out for a side when its case arises.
#[apply(answer!)]
pub struct StandingOrder {
    /// In notation.
    pub order: String,
    /// What it does.
    pub text: String,
}

/// The viewer's standing orders.
#[apply(answer!)]
#[derive(Default)]
pub struct Standing {
    /// In the order that they were given.
    pub orders: Vec<StandingOrder>,
    /// Whether they answer at once, by his own choice.
    pub hasty: bool,
    /// In how many milliseconds they, or his plan, will answer the present prompt, unless he begins a draft first.
    pub answers_in: Option<u64>,
}
