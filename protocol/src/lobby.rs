//! Choosing a scenario, creating a match and sitting down.

use macro_rules_attribute::apply;
use uuid::Uuid;

use crate::shape::{answer, request};
use crate::{GameLength, NewChallenge, Pace, Revision, Side, SideInvite, Timeout, bloody_ground, hundred_yards};

/// A scenario, as the server lists it.
#[apply(answer!)]
pub struct ScenarioSummary {
    /// What a new match names.
    pub id: String,
    /// The game that it belongs to.
    pub ruleset: String,
    /// Its title.
    pub title: String,
    /// The attacker's name, and then the defender's.
    pub sides: [String; 2],
    /// The situation, which both sides read.
    pub briefing: String,
    /// Every optional rule of the game.
    pub optional_rules: Vec<OptionalRule>,
}

impl ScenarioSummary {
    /// What the scenario calls a side.
    pub fn name_of(&self, side: Side) -> &str {
        match side {
            Side::Attacker => &self.sides[0],
            Side::Defender => &self.sides[1],
        }
    }

    /// The side with this name or role, or the only one whose name begins so. Case does not matter.
    pub fn side_called(&self, name: &str) -> Option<Side> {
        Side::called(name, &self.sides)
    }
}

/// A rule that a scenario or a match switches on by name.
#[apply(answer!)]
pub struct OptionalRule {
    /// Its name.
    pub name: String,
    /// What it does.
    pub text: String,
    /// Whether it is in force.
    pub on: bool,
    /// For a preset, the rules that it switches on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub includes: Vec<String>,
}

/// A scenario, as far as the caller may know it.
#[apply(answer!)]
pub struct Scenario {
    /// What the list shows.
    #[serde(flatten)]
    pub summary: ScenarioSummary,
    /// Its map, forces and victory conditions.
    pub sheet: Sheet,
    /// What it says to one side alone: to the caller's, or to both in a match that is rated, in a tournament or over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub briefings: Vec<Briefing>,
    /// Its file. It is empty while that holds a briefing that the caller may not read.
    pub source: String,
    /// How long it takes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub length: Option<GameLength>,
    /// Its place in the library, if it is from there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub library: Option<Revision>,
}

/// What a scenario says to one side alone.
#[apply(answer!)]
pub struct Briefing {
    /// Which.
    pub side: Side,
    /// A blank line parts paragraphs.
    pub text: String,
}

/// Asks for a scenario with a new map, and forces to be bought.
#[apply(request!)]
#[derive(Default)]
pub struct Generate {
    /// The game. `hundred-yards` by default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ruleset: Option<String>,
    /// The same seed and settings give the same scenario.
    pub seed: u32,
    /// A value for any of the generator's settings, by name. The seed chooses the rest.
    #[serde(default)]
    pub settings: std::collections::BTreeMap<String, String>,
}

/// One thing that can be chosen of a generated scenario.
#[apply(answer!)]
pub struct GeneratorSetting {
    /// The game whose generator has it.
    pub ruleset: String,
    /// Its name, such as `size`.
    pub name: String,
    /// What it can be.
    pub values: Vec<String>,
}

answer! {
    @plain
    /// A scenario's map, forces and victory conditions, in its game's terms.
    #[serde(tag = "ruleset", rename_all = "kebab-case")]
    pub enum Sheet {
        /// The tactical hex game.
        HundredYards(Box<hundred_yards::Sheet>),
        /// The game of massed battles.
        BloodyGround(Box<bloody_ground::Sheet>),
        /// A game newer than this library.
        #[serde(other)]
        Unknown,
    }
}

/// What the server makes of a scenario file or an army list.
#[apply(answer!)]
pub struct Checked {
    /// From top to bottom. With none, the file is sound.
    pub faults: Vec<Fault>,
    /// The file as text, for a new match's `source`.
    pub source: String,
    /// What it holds, if it is a sound army.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub army: Option<Army>,
}

/// An army that was bought earlier, to bring to a match.
#[apply(answer!)]
#[cfg_attr(feature = "unstable-referee", schema(as = BroughtArmy))]
pub struct Army {
    /// Its list, its units and its points, in a few words.
    pub summary: String,
    /// The orders that buy it, in place of whatever is in the basket.
    pub orders: Vec<String>,
}

/// One thing wrong with a file.
#[apply(answer!)]
pub struct Fault {
    /// From 1.
    pub line: u32,
    /// What is wrong there.
    pub message: String,
    /// After an edit, the keys and the places in lists, from 0, that lead to the value at fault.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub path: Vec<String>,
}

/// Creates a match.
#[apply(request!)]
pub struct NewMatch {
    /// Chosen by the client. For ten minutes, the same request gets the same answer again, and makes nothing new.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Uuid>,
    /// The id of one of the server's scenarios, or of one in its library. Left out when there is a `source`.
    #[serde(default)]
    pub scenario: String,
    /// The text of a scenario file of the caller's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// The name or role of the side to take. The attacker by default.
    pub side: Option<String>,
    /// This seat's share in the dice, in printable ASCII.
    pub nonce: Option<String>,
    /// The optional rules to play with, in place of the scenario's.
    pub optional_rules: Option<Vec<String>>,
    /// What the seat's list of devices calls this one.
    pub device: Option<String>,
    /// A computer player to take the other seat: `gentle`, `regular`, `veteran`, or one of the baselines `random`, `rush`
    /// and `sit`. `tutor` starts a guided first game, which is a battle if `scenario` is `the-ford`,
    /// and needs no `scenario`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<String>,
    /// Each side's bank and increment: `30m+10s` is a live clock, and a bank of a day or more, as in `7d+12h`, is for
    /// play by mail.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<String>,
    /// What running out costs. The match, by default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub timeout: Option<Timeout>,
    /// Each side's days of vacation in play by mail. 14 by default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub vacation_days: Option<u32>,
    /// Whether standing orders always answer at once, though that tells each side something. To join is to agree.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub brisk: bool,
    /// Offers the other seat in the lobby. It needs an account's token.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<NewChallenge>,
    /// In place of `side`, a sealed bid of the victory points that the caller would give up to attack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bid: Option<i32>,
    /// Makes the caller the umpire, who plays neither side and invites both.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub umpire: bool,
    /// Lets each side's player invite teammates.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub teams: bool,
    /// Whether both sides will be played on one screen. Such a match counts in no statistic.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub one_screen: bool,
}

impl NewMatch {
    /// A match of this scenario, with its defaults.
    pub fn new(scenario: impl Into<String>) -> Self {
        Self {
            key: None,
            scenario: scenario.into(),
            source: None,
            side: None,
            nonce: None,
            optional_rules: None,
            device: None,
            bot: None,
            clock: None,
            timeout: None,
            vacation_days: None,
            brisk: false,
            challenge: None,
            bid: None,
            umpire: false,
            teams: false,
            one_screen: false,
        }
    }

    /// The guided first game.
    pub fn lesson() -> Self {
        Self { bot: Some("tutor".into()), ..Self::new("") }
    }

    /// A match of the scenario in this text.
    pub fn from_source(source: impl Into<String>) -> Self {
        Self { source: Some(source.into()), ..Self::new("") }
    }
}

/// Asks what a link leads to, without using it up.
#[apply(request!)]
pub struct InvitationQuery {
    /// The link, or just the code after its `#`.
    pub invite: String,
}

impl InvitationQuery {
    /// Asks about this link or code.
    pub fn new(invite: impl Into<String>) -> Self {
        Self { invite: invite.into() }
    }
}

/// What a link leads to.
#[apply(answer!)]
pub struct Invitation {
    /// The match.
    pub id: Uuid,
    /// The name of the side whose seat it opens.
    pub side: String,
    /// That side's role.
    pub role: Side,
    /// Present for a teammate's seat, such as `attacker-2`, and for `umpire`, whose `role` means nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<String>,
    /// Whether another device holds that seat already.
    pub already_held: bool,
    /// Whether the scenario is one that the server offers now. If not, its id and title vouch for nothing.
    pub offered_by_server: bool,
    /// Whether the account that holds the other seat wrote the scenario.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_author: bool,
    /// The scenario, with the match's optional rules.
    pub scenario: Scenario,
    /// The match's other terms, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pace: Option<Pace>,
    /// Whether to join is to bid for the sides. `side` and `role` then say nothing of who will attack.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bidding: bool,
}

/// Takes the seat that an invitation or a device link opens.
#[apply(request!)]
pub struct Join {
    /// Chosen by the client. For ten minutes, the same request gets the same answer again, and makes nothing new.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Uuid>,
    /// The link, or just the code after its `#`.
    pub invite: String,
    /// This seat's share in the dice, in printable ASCII. A seat keeps the first that it sent.
    pub nonce: Option<String>,
    /// What the seat's list of devices calls this one.
    pub device: Option<String>,
    /// If the sides are bid for, the victory points that the caller would give up to attack. 0 by default. The seat is
    /// then in a new match, which the other player enters as he would a rematch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bid: Option<i32>,
}

impl Join {
    /// Joins by this link or code.
    pub fn new(invite: impl Into<String>) -> Self {
        Self { key: None, invite: invite.into(), nonce: None, device: None, bid: None }
    }
}

/// A seat that the caller now holds.
#[apply(answer!)]
pub struct Seating {
    /// The match.
    pub id: Uuid,
    /// The side's name.
    pub side: String,
    /// The side's role.
    pub role: Side,
    /// Present for a teammate's seat, such as `attacker-2`, and for `umpire`, whose `role` means nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<String>,
    /// The seat's secret, of which the server keeps only the hash. For an account, the token that it came with.
    pub token: String,
    /// The SHA-256 of the dice's seed, in hex.
    pub commitment: String,
    /// For whoever created the match, the one-time link to the other seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invite: Option<String>,
    /// For the umpire who created the match, the links to both sides' seats.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub invites: Vec<SideInvite>,
    /// Whether another device held this seat already, and so has seen its secrets.
    pub already_held: bool,
    /// Something that the player should be shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
}
