//! The traits and types through which the server uses any game.

use std::sync::Arc;

use defilade_protocol::{
    Board, Choice, Error, Fact, GameLength, Intervention, MapSize, Orders, Outcome, Patch, PerAudience, PerSide,
    Preview, Prompt, Report, ScenarioSummary, Sheet, Side, SightLine, StandingOrder, Step,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::dice::{Dice, Roll};
use crate::team::SharedDraft;
use crate::{Audience, Knowledge, Outlook, Planner, Resolved, StandIn};

/// The margin of a win that was not played out. It is the widest, so giving up never does better than playing on.
pub const CONCEDED_MARGIN: u32 = 100;
/// The least margin of a win that leaves the enemy broken, whatever the score.
const DECISIVE_MARGIN: u32 = 20;

/// A scenario that has passed every check.
pub trait Scenario: Send + Sync {
    fn summary(&self) -> &ScenarioSummary;

    fn sheet(&self) -> Sheet;

    /// The sheet for someone who may read the whole file.
    fn sheet_with_spoilers(&self) -> Sheet {
        self.sheet()
    }

    /// What it says to one side alone.
    fn briefing_of(&self, _: Side) -> Option<&str> {
        None
    }

    fn map_size(&self) -> MapSize;

    /// About how many units the two sides will field, from what is public.
    fn units(&self) -> usize;

    fn length(&self) -> GameLength {
        match self.units() {
            ..=10 => GameLength::Short,
            11..=25 => GameLength::Medium,
            _ => GameLength::Long,
        }
    }

    /// Whether one request of its matches could take long enough to hold other matches up.
    fn is_large(&self) -> bool;

    /// The usual name of a place on its map.
    fn place(&self, name: &str) -> Result<String, Error>;

    /// Every place that can be seen from the named place.
    fn sight(&self, from: &str) -> Result<Vec<String>, Error>;

    /// What blocks sight between two named places.
    fn line(&self, from: &str, to: &str) -> Result<SightLine, Error>;

    fn resolved(&self) -> &Resolved;

    /// The file that it was read from.
    fn source(&self) -> &str {
        &self.resolved().source
    }

    /// How far ahead a final score puts the attacker, in percent of what the scenario is played for.
    fn lead(&self, score: i32) -> i32;

    /// The margin of a win, from 1 to 100, so that wins in different scenarios can be added up.
    fn margin(&self, winner: Side, outcome: &Outcome) -> u32 {
        let lead = self.lead(outcome.score) * if winner == Side::Attacker { 1 } else { -1 };
        let least = match outcome.reason.as_str() {
            "objective" | "time" | "points" => 1,
            "wiped-out" | "losses" | "broken" => DECISIVE_MARGIN,
            _ => CONCEDED_MARGIN,
        };
        lead.max(0).cast_unsigned().clamp(least, CONCEDED_MARGIN)
    }

    /// The referee of a new match with these optional rules.
    fn open(self: Arc<Self>, optional_rules: &[String]) -> Box<dyn Referee>;

    /// What an audience knows before it has been told anything.
    fn blank_picture(self: Arc<Self>, optional_rules: &[String], audience: Audience) -> Box<dyn Picture>;
}

/// Holds the truth of one match, and shows each audience only its own picture.
pub trait Referee: Send + Sync {
    /// Goes up whenever the same orders and dice would give other events or facts.
    fn rules_version(&self) -> u32;

    fn picture(&self, audience: Audience) -> &dyn Picture;

    /// An audience's picture as it is now, which later rulings leave alone.
    fn share_picture(&self, audience: Audience) -> Arc<dyn Picture>;

    /// Whether these orders answer a prompt. Resigning does not.
    fn needs_prompt(&self, orders: &Orders) -> bool;

    /// Takes the orders, all or nothing. A refusal depends on the side's picture alone, and changes nothing.
    /// No ruling has words, until [`Referee::replay`] or [`Picture::narrate`] makes them for a reader.
    fn decide(&mut self, side: Side, orders: &Orders, dice: &dyn Dice) -> Result<Ruling, Error>;

    /// Lifts the fog for spectators, from now on.
    fn open_to_spectators(&mut self) -> Ruling;

    /// Carries out an umpire's ruling, unless it would make an impossible state. Also gives the side of its unit.
    fn intervene(&mut self, ruling: &Intervention, dice: &dyn Dice) -> Result<(Ruling, Side), Error>;

    /// How things truly stand, for going over a match that has ended.
    fn tally(&self) -> Tally;

    /// How many more hits each side's dice gave in a ruling than their odds would have, in thousandths.
    fn luck_in(&self, ruling: &Ruling) -> Result<PerSide<i64>, Unsound>;

    /// A picture whose board hides nothing, for an umpire, and for going over a match that has ended.
    fn into_whole_picture(self: Box<Self>) -> Arc<dyn Picture>;

    /// Ends a match that is not over.
    fn conclude(&mut self, ending: Ending) -> Ruling;

    /// Folds a stored ruling in without deciding it again, and gives the dice that it holds.
    fn replay(&mut self, ruling: &mut Ruling, words: Words) -> Result<DiceSeen, Unsound>;

    /// A copy of the referee. The two advance independently.
    fn fork(&self) -> Box<dyn Referee>;

    /// The truth and every picture, as JSON that only this build of the rules can read.
    fn save(&self) -> Box<RawValue>;

    /// Becomes what a referee of the same match has saved.
    fn restore(&mut self, saved: &RawValue) -> serde_json::Result<()>;
}

/// How a match truly stands.
#[derive(Clone, Copy)]
pub struct Tally {
    pub score: i32,
    /// How far ahead the attacker is, leaving out what the clock alone does to the score.
    pub lead: i32,
    pub losses: PerSide<u32>,
    /// What those are counted in.
    pub losses_in: &'static str,
}

/// Whether [`Referee::replay`] gives words to the reports that have none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Words {
    Make,
    /// For facts that no one will read, or that cannot be trusted to make sense.
    Leave,
}

impl Clone for Box<dyn Referee> {
    fn clone(&self) -> Self {
        self.fork()
    }
}

/// What one audience knows. It is built from that audience's reports, and has no way to reach the truth.
pub trait Picture: Send + Sync {
    /// Takes in one of its audience's reports. Says whether that tells of something on the table, as a draft does not.
    fn take_in(&mut self, report: &Report) -> bool;

    /// Words for the fact that it is about to take in, with the names that its audience knows.
    fn narrate(&self, fact: &Fact) -> String;

    /// A copy of the picture. The two advance independently.
    fn fork(&self) -> Arc<dyn Picture>;

    /// The id of [`Picture::prompt`], which is cheaper to ask for.
    fn prompt_id(&self) -> Option<u64>;

    /// The prompt without its warnings, which take most of the work.
    fn bare_prompt(&self) -> Option<Prompt>;

    /// What handing over now would give up.
    fn warnings(&self) -> Vec<String>;

    fn prompt(&self) -> Option<Prompt> {
        self.bare_prompt().map(|prompt| Prompt { warnings: self.warnings(), ..prompt })
    }

    fn waiting_for(&self) -> Vec<Side>;

    /// The number of the turn, which is 0 during set-up.
    fn turn(&self) -> u32;

    fn status(&self) -> String;

    fn outcome(&self) -> Option<&Outcome>;

    fn board(&self) -> Board;

    /// Brings an earlier board of this game up to date, and writes down each edit. Given the facts that have come
    /// since, it draws only the parts that they touch.
    fn redraw(&self, board: &mut Board, facts: Option<&[&Fact]>, patch: &mut Patch<'_>);

    fn options(&self, unit: Option<&str>) -> Result<Vec<Choice>, Error>;

    fn preview(&self, order: &Orders) -> Result<Preview, Error>;

    /// The standing orders that a side begins with in play by mail. They never pass up a legal shot.
    fn default_standing_orders(&self) -> Vec<StandingOrder>;

    /// Adds a standing order to those in force, and drops any that it replaces.
    fn give_standing_order(&self, in_force: &[StandingOrder], notation: &str) -> Result<Vec<StandingOrder>, Error>;

    /// Whether a standing order still applies: its turn is under way, and its unit is still there.
    fn still_stands(&self, order: &StandingOrder) -> bool;

    /// Answers the prompt by standing orders. With `None` they wake the player, as they do once he has begun a draft.
    fn stand_in(&self, in_force: &[StandingOrder]) -> Option<StandIn>;

    /// What standing orders will do from now on.
    fn outlook(&self, in_force: &[StandingOrder]) -> Result<Outlook, Error>;

    /// A game has none if a side has only one call for orders in a turn.
    fn planner(&self) -> Option<&dyn Planner>;

    /// In set-up, placings for the secrets that have had none, so that none is left where the public scenario shows it.
    /// They are legal, cannot be undone, and follow from `luck` and the picture alone.
    fn draw_secrets(&self, luck: u64) -> Option<Orders>;

    /// Whether the last hand-over was a pass, which everyone is told.
    fn follows_a_pass(&self) -> bool;

    /// The least that answers the prompt, for a side that is out of time. `luck` makes any choice that cannot be avoided.
    fn least_answer(&self, luck: u64) -> Orders;

    /// A copy of this picture, for teammates' orders to be tried on.
    fn shared_draft(&self) -> Box<dyn SharedDraft>;

    /// A copy of this picture for a computer player.
    fn knowledge(&self) -> Knowledge;
}

/// A way to end that is no part of any game. It displays as the order that a record shows for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    OutOfTime(Side),
    AgreedDraw,
    /// The match counts for nothing, as when no one took the other seat.
    CalledOff,
    /// The sides were bid for, and are played in the match that follows. This one counts for nothing.
    BidsOpened,
    /// A tournament's round has run out, and the turn has been finished. The sides used the time alike.
    TimeCalled,
    /// Time was called, and this side had used more of it.
    Slower(Side),
    /// A tournament's organiser has given it to a side, or as a draw.
    Awarded(Option<Side>),
    /// So has its umpire.
    Declared(Option<Side>),
}

impl Ending {
    /// The reason in the outcome of a match that counts for nothing.
    pub const CALLED_OFF: &str = "called-off";
    pub const TIME_CALLED: &str = "time-called";
    pub const ALL: [Self; 14] = [
        Self::OutOfTime(Side::Attacker),
        Self::OutOfTime(Side::Defender),
        Self::AgreedDraw,
        Self::CalledOff,
        Self::BidsOpened,
        Self::TimeCalled,
        Self::Slower(Side::Attacker),
        Self::Slower(Side::Defender),
        Self::Awarded(Some(Side::Attacker)),
        Self::Awarded(Some(Side::Defender)),
        Self::Awarded(None),
        Self::Declared(Some(Side::Attacker)),
        Self::Declared(Some(Side::Defender)),
        Self::Declared(None),
    ];
    /// What players are told of [`Self::at_call_of_time`].
    pub const RULE_AT_CALL_OF_TIME: &str = "If it decides nothing, the side that has used more time loses.";

    /// How a match ends when its round has run out, given the milliseconds that each side has used. The slower side
    /// loses, or one that stood to win at the call of time would gain by running the round out.
    pub fn at_call_of_time(used: PerSide<u64>) -> Self {
        /// The network alone could account for this much.
        const LEVEL: u64 = 5_000;
        let slower = Side::BOTH.into_iter().find(|&side| used[side] > used[side.enemy()] + LEVEL);
        slower.map_or(Self::TimeCalled, Self::Slower)
    }
}

impl std::fmt::Display for Ending {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::OutOfTime(side) => write!(f, "{} out of time", side.as_str()),
            Self::AgreedDraw => f.write_str("agreed draw"),
            Self::CalledOff => f.write_str("called off"),
            Self::BidsOpened => f.write_str("bids opened"),
            Self::TimeCalled => f.write_str("time called"),
            Self::Slower(side) => write!(f, "time called on the {}", side.as_str()),
            Self::Declared(winner) => write!(f, "declared for {}", winner.map_or("neither", Side::as_str)),
            Self::Awarded(winner) => write!(f, "awarded to {}", winner.map_or("neither", Side::as_str)),
        }
    }
}

/// Everything that came of one request.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ruling {
    pub rules_version: u32,
    pub side: Option<Side>,
    /// The orders that were taken, in full notation.
    pub orders: Vec<String>,
    /// The truth, which only its own game can read.
    pub events: Box<RawValue>,
    #[serde(with = "defilade_protocol::json")]
    pub reports: PerAudience<Vec<Report>>,
}

impl Ruling {
    pub(crate) fn new(
        rules_version: u32,
        side: Option<Side>,
        orders: Vec<String>,
        events: &[impl Serialize],
        reports: PerAudience<Vec<Report>>,
    ) -> Self {
        let events = serde_json::value::to_raw_value(events).expect("an event has only string keys");
        Self { rules_version, side, orders, events, reports }
    }

    pub(crate) fn read_events<Event: DeserializeOwned>(&self) -> Result<Vec<Event>, Unsound> {
        serde_json::from_str(self.events.get()).map_err(|why| Unsound(format!("its events cannot be read: {why}")))
    }

    /// Leaves only the facts of its reports.
    pub fn forget_words(&mut self) {
        for audience in Audience::ALL {
            self.reports[audience].iter_mut().for_each(|report| report.text = String::new());
        }
    }

    /// Whether the ruling ended a segment or the match. A change to a draft does neither.
    pub fn moves_play_on(&self) -> bool {
        !self.orders.is_empty() && !self.reports.spectators.is_empty()
    }

    /// Whether its side has handed a draft over by it, even one that no one else hears of.
    pub fn hands_over(&self) -> bool {
        self.side.is_some() && self.orders.last().is_some_and(|last| last == "done" || last == "pass")
    }

    /// Whether a replay stops after it.
    pub fn ends_a_step(&self) -> bool {
        self.moves_play_on() || self.intervention().is_some()
    }

    /// What an umpire ruled, if that is what it came of.
    pub fn intervention(&self) -> Option<Intervention> {
        self.orders.first().filter(|_| self.side.is_none())?.parse().ok()
    }

    /// Whether it lifted the fog for spectators.
    pub fn opens_to_spectators(&self) -> bool {
        self.side.is_none() && self.orders.is_empty()
    }

    /// Converts the ruling to a step of a record, with the dice that [`Referee::replay`] finds in it.
    pub fn into_step(self, rolls: Vec<Roll>) -> Step {
        let Self { rules_version, side, orders, events, reports } = self;
        let events = serde_json::from_str(events.get()).expect("a raw value is JSON");
        Step { rules_version, side, orders, events, rolls, reports }
    }
}

impl From<Step> for Ruling {
    fn from(Step { rules_version, side, orders, events, reports, .. }: Step) -> Self {
        let events = serde_json::value::to_raw_value(&events).expect("a value is JSON");
        Self { rules_version, side, orders, events, reports }
    }
}

/// The dice in a stored ruling.
pub struct DiceSeen {
    pub rolled: Vec<Roll>,
    /// The dice in each audience's reports, in the order that they were rolled.
    pub shown: PerAudience<Vec<u8>>,
}

/// Stored events that cannot have come from this match.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unsound(pub String);
