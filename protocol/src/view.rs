//! What one audience is shown of a match: the present as a view, and the past as a feed.

use macro_rules_attribute::apply;
use uuid::Uuid;

use crate::shape::answer;
use crate::tournaments::Fixture;
use crate::{
    Arrow, Choice, Clocks, Listing, Matter, Offer, Pace, Side, Standing, Team, TurnPlan, bloody_ground, hundred_yards,
};

/// A match as one side, or a spectator, knows it.
#[apply(answer!)]
pub struct View {
    /// The match.
    pub id: Uuid,
    /// The number of the last entry in this audience's feed.
    pub seq: u64,
    /// The scenario's id.
    pub scenario: String,
    /// The viewer's side by name, or null for a spectator.
    pub side: Option<String>,
    /// The viewer's side by role.
    pub role: Option<Side>,
    /// The SHA-256 of the dice's seed, in hex.
    pub commitment: String,
    /// The side whose seat no one has taken yet.
    pub vacant: Option<Side>,
    /// Whether the sides are bid for. Such a match takes no orders, and ends when the bids are opened. Its creator then
    /// asks for the rematch, which is the match that is played.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bidding: bool,
    /// The sides that have agreed to open spectating. With both, spectators see everything.
    pub open_spectating: Vec<Side>,
    /// The sides that have to decide.
    pub waiting_for: Vec<Side>,
    /// Where the match stands, in a line.
    pub status: String,
    /// Present exactly when this seat has to decide.
    pub prompt: Option<Prompt>,
    /// Present once the match is over.
    pub result: Option<Outcome>,
    /// The match's terms besides its scenario, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pace: Option<Pace>,
    /// Present if it has a clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clocks: Option<Clocks>,
    /// The proposals that wait for an answer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub offers: Vec<Offer>,
    /// Present if the viewer has standing orders, has chosen haste, or has a plan that is about to run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub standing: Option<Standing>,
    /// Present if the viewer has planned later activations.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plan: Option<TurnPlan>,
    /// How many activations his plan could have now. Absent if there is none to plan.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room_to_plan: Option<usize>,
    /// The level of the computer, if it holds a seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<String>,
    /// Present if it is a game in a tournament.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<Box<Fixture>>,
    /// In the guided first game, what there is to learn now.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<Lesson>,
    /// Whether this is the umpire's own view, in which nothing is hidden.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub umpire: bool,
    /// In the umpire's own view, every side whose seat is empty.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub empty_seats: Vec<Side>,
    /// Whether the umpire has paused play.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub paused: bool,
    /// The viewer's side's players, in a match with teams.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<Team>,
    /// Whether the viewer's side has muted the enemy's chat.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub muted: bool,
    /// Present once the match is over, if it can be listed in the archive.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub listing: Option<Listing>,
    /// The table.
    pub board: Board,
}

/// What the guided first game has to say at one moment.
#[apply(answer!)]
pub struct Lesson {
    /// What it is about.
    pub title: String,
    /// A short paragraph.
    pub text: String,
    /// A legal order that would do now.
    pub suggestion: Option<Choice>,
}

impl View {
    /// Whether the match waits for the viewer himself, and not for his plan or a standing order.
    pub fn is_your_move(&self) -> bool {
        self.prompt.is_some() && self.standing.as_ref().is_none_or(|standing| standing.answers_in.is_none())
    }
}

/// A decision that a seat has to make.
#[apply(answer!)]
pub struct Prompt {
    /// Changes with each of this seat's own orders and each new decision, and with nothing else.
    pub id: u64,
    /// What is asked.
    pub text: String,
    /// What handing over now would give up, such as shots that would lapse.
    pub warnings: Vec<String>,
}

/// How a match ended.
#[apply(answer!)]
pub struct Outcome {
    /// The winner's name, or null for a draw.
    pub winner: Option<String>,
    /// A word for why, such as `objective` or `resignation`.
    pub reason: String,
    /// The final score, in the game's own terms.
    pub score: i32,
    /// All of that, as a sentence.
    pub text: String,
}

answer! {
    @plain
    /// The table as one audience knows it, in its game's terms.
    #[serde(tag = "ruleset", rename_all = "kebab-case")]
    pub enum Board {
        /// The tactical hex game.
        HundredYards(Box<hundred_yards::Board>),
        /// The game of massed battles.
        BloodyGround(Box<bloody_ground::Board>),
        /// A game newer than this library.
        #[serde(other)]
        Unknown,
    }
}

/// What one audience perceived of one request.
#[apply(answer!)]
pub struct Entry {
    /// Counts up from 1 for each audience, with no gaps.
    pub seq: u64,
    /// In the order that they happened.
    pub reports: Vec<Report>,
}

/// One thing perceived.
#[apply(answer!)]
pub struct Report {
    /// A line for the log. Bookkeeping has none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// The same, for programs.
    pub fact: Fact,
}

answer! {
    @plain
    /// Something that happened, at the table or around it.
    #[serde(tag = "scope", rename_all = "kebab-case")]
    pub enum Fact {
        /// Around the table, in any game.
        Match(MatchFact),
        /// In the tactical hex game.
        HundredYards(hundred_yards::Fact),
        /// In the game of massed battles.
        BloodyGround(bloody_ground::Fact),
        /// In a game newer than this library.
        #[serde(other)]
        Unknown,
    }
}

/// Something that happened around the table.
#[apply(answer!)]
pub enum MatchFact {
    /// A player took a seat.
    Seated {
        /// Which.
        side: Side,
    },
    /// Another device opened the viewer's own seat.
    DeviceAdded {
        /// Its number in the seat's list.
        number: u32,
    },
    /// One of the viewer's devices revoked the others.
    DevicesRevoked {
        /// The one that is left.
        kept: u32,
    },
    /// A player said something.
    Chat {
        /// Which.
        side: Side,
        /// His own words.
        text: String,
    },
    /// The umpire said something, or a player did to his own side.
    Said {
        /// His seat, such as `umpire` or `attacker-2`.
        by: String,
        /// The side that alone was told, if it was not said to all.
        to: Option<Side>,
        /// His own words.
        text: String,
        /// What he drew on the map.
        arrow: Option<Arrow>,
    },
    /// The umpire did something.
    Umpired,
    /// For the umpire, something that only one side perceived.
    Overheard {
        /// Which.
        side: Side,
    },
    /// The players of the viewer's side, their commands or their readiness changed.
    TeamChanged,
    /// A side made or accepted a proposal, or else withdrew, declined or ended one.
    Proposed {
        /// Which.
        side: Side,
        /// About what.
        matter: Matter,
        /// For it, or against.
        agree: bool,
    },
    /// A side ran out of time, and its call was answered for it.
    TimedOut {
        /// Which.
        side: Side,
    },
    /// A tournament or its organiser told the table something.
    Announced,
    /// A tournament's organiser took a seat from its devices, to give it back to its player.
    Reseated {
        /// Which.
        side: Side,
    },
    /// The bids for the sides were opened.
    BidsOpened,
    /// Where the viewer's turn notices go was changed.
    NoticesChanged,
    /// The viewer's standing orders changed.
    StandingChanged,
    /// The viewer's standing orders, or his plan, answered for him.
    StoodIn,
    /// The viewer changed his plan.
    PlanChanged,
    /// A part of the viewer's plan has not run. It has been put in his draft, or dropped.
    PlanStopped,
    /// A side gave or took back its consent to open spectating.
    Spectating {
        /// Which.
        side: Side,
        /// Whether it now consents.
        open: bool,
    },
}
