//! Accounts. No match needs one, and an account's token serves as the token of every seat that it holds.

use macro_rules_attribute::apply;
use uuid::Uuid;

use crate::shape::{answer, request};
use crate::{Notices, Outcome, PushSubscription, Record, Schedule, ScheduleChange, Side};

/// What this server offers.
#[apply(answer!)]
pub struct Services {
    /// Whether it can send mail.
    pub mail: bool,
    /// Whether anyone may make an account.
    pub registration: bool,
    /// The key to give a browser's push service as `applicationServerKey`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub push_key: Option<String>,
}

/// Makes an account, or logs in to one.
#[apply(request!)]
pub struct Login {
    /// Chosen by the client. For ten minutes, the same request gets the same answer again, and makes nothing new.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Uuid>,
    /// Case does not matter.
    pub name: String,
    /// Its password.
    pub password: String,
    /// What the account's list of tokens calls the new one.
    pub device: Option<String>,
}

impl Login {
    /// With this name and password.
    pub fn new(name: impl Into<String>, password: impl Into<String>) -> Self {
        Self { key: None, name: name.into(), password: password.into(), device: None }
    }
}

/// A new token of an account.
#[apply(answer!)]
pub struct Session {
    /// The account's name.
    pub name: String,
    /// The secret. The server keeps only its hash.
    pub token: String,
}

/// The caller's account.
#[apply(answer!)]
pub struct Account {
    /// Its name.
    pub name: String,
    /// Its mail address, once that is confirmed.
    pub address: Option<String>,
    /// An address that waits to be confirmed.
    pub unconfirmed: Option<String>,
    /// Whether turn notices go to its address.
    pub notices: bool,
    /// Why the last mail to one of its addresses was not delivered, if the mail server refused it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refusal: Option<String>,
    /// When its turn notices come.
    #[serde(default)]
    pub schedule: Schedule,
    /// Oldest first.
    pub tokens: Vec<Token>,
    /// One for each game that it has played rated.
    pub ratings: Vec<Rating>,
    /// The accounts that it has blocked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub blocked: Vec<String>,
    /// Whether it may use the operator's page.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub operator: bool,
}

/// One way into an account.
#[apply(answer!)]
pub struct Token {
    /// What to revoke it by.
    pub id: Uuid,
    /// What it was called.
    pub name: String,
    /// When it was made, in seconds since 1970.
    pub since: u64,
    /// Whether it is the caller's.
    pub current: bool,
}

/// Makes a token for a program.
#[apply(request!)]
pub struct NewToken {
    /// Chosen by the client. For ten minutes, the same request gets the same answer again, and makes nothing new.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Uuid>,
    /// What to call it.
    pub name: String,
    /// The account's password.
    pub password: String,
}

/// Changes the caller's account. What is left out stays as it is.
#[apply(request!)]
#[derive(Default)]
pub struct AccountChange {
    /// The present password, which a new password or address needs.
    pub password: Option<String>,
    /// This also revokes every other token.
    pub new_password: Option<String>,
    /// It is sent a link to confirm it by. An empty one removes the address.
    pub address: Option<String>,
    /// Whether turn notices go to the address.
    pub notices: Option<bool>,
    /// Where to push turn notices, for as long as the caller's token lasts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub push: Option<PushSubscription>,
    /// When turn notices come.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub schedule: Option<ScheduleChange>,
}

/// Shows that the caller knows the account's password.
#[apply(request!)]
pub struct Password {
    /// It.
    pub password: String,
}

/// Asks for a link that sets a new password.
#[apply(request!)]
pub struct Forgotten {
    /// The account's confirmed address.
    pub address: String,
}

/// Uses a link from a mail: one that confirms an address, stops notices or sets a password.
#[apply(request!)]
pub struct Redeem {
    /// The link, or just the code after its `#`.
    pub link: String,
    /// The new password, for a link that sets one.
    pub password: Option<String>,
}

/// What came of a request that has nothing else to give.
#[apply(answer!)]
pub struct Receipt {
    /// In a sentence.
    pub text: String,
}

/// Attaches a guest's seat to the caller's account.
#[apply(request!)]
pub struct Attach {
    /// The match.
    pub id: Uuid,
    /// The seat's token.
    pub token: String,
}

/// A seat and its match, for a list.
#[apply(answer!)]
pub struct MyMatch {
    /// The match.
    pub id: Uuid,
    /// Its scenario's id.
    pub scenario: String,
    /// Its scenario's title.
    pub title: String,
    /// The side's name.
    pub side: String,
    /// The side's role.
    pub role: Side,
    /// Present for a teammate's seat, such as `attacker-2`, and for `umpire`, whose `role` means nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<String>,
    /// The SHA-256 of the dice's seed, in hex.
    pub commitment: String,
    /// The other player's name, if the match began as a challenge or is a tournament's.
    pub opponent: Option<String>,
    /// Where it stands, in a line.
    pub status: String,
    /// Whether it waits for this seat, and no standing order is going to answer.
    pub your_move: bool,
    /// When this seat's time runs out, in seconds since 1970.
    pub deadline: Option<u64>,
    /// Present once it is over.
    pub result: Option<Outcome>,
    /// The seat that no one has taken yet.
    pub vacant: Option<Side>,
    /// Whether the sides are bid for, as in its view.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bidding: bool,
    /// What has been offered and not yet answered.
    pub offers: Vec<crate::Offer>,
    /// When this seat last had news, in seconds since 1970.
    #[serde(default)]
    pub date: u64,
    /// The level of the computer, if that is the opponent.
    #[serde(default)]
    pub computer: Option<String>,
    /// Whether this seat may remove the match.
    #[serde(default)]
    pub removable: bool,
    /// Present once a rated match is over.
    #[serde(default)]
    pub rating: Option<RatingChange>,
}

/// What one match did to a rating.
#[apply(answer!)]
#[derive(Copy)]
pub struct RatingChange {
    /// The rating before it.
    pub before: i32,
    /// The rating after it.
    pub after: i32,
}

/// A Glicko-2 rating in one game.
#[apply(answer!)]
pub struct Rating {
    /// Whose.
    pub name: String,
    /// In which game.
    pub ruleset: String,
    /// It starts at 1500.
    pub rating: i32,
    /// Its uncertainty. The true rating is very likely within twice this.
    pub deviation: u32,
    /// How many rated matches it rests on.
    pub games: u32,
}

/// All that the server holds on an account, apart from the hashes of its secrets.
#[apply(answer!)]
pub struct Export {
    /// The account.
    pub account: Account,
    /// Its seats.
    pub matches: Vec<MyMatch>,
    /// For each of those, where its notices go.
    pub notices: Vec<Notices>,
    /// For each of those, the seat's record.
    pub records: Vec<Record>,
    /// The armies that it has saved.
    #[serde(default)]
    pub armies: Vec<SavedArmy>,
    /// Its drafts and boards.
    #[serde(default)]
    pub drafts: Vec<crate::Draft>,
    /// Every revision of each scenario that it has published.
    #[serde(default)]
    pub published: Vec<crate::PublishedFile>,
    /// Its after-action reports.
    #[serde(default)]
    pub reports: Vec<crate::WriteUp>,
}

/// An army that an account keeps. No one else can read it.
#[apply(answer!)]
pub struct SavedArmy {
    /// What its owner calls it.
    pub name: String,
    /// Its file.
    pub source: String,
    /// What that holds.
    pub army: crate::Army,
}

/// Saves an army, in place of any of that name, or deletes one.
#[apply(request!)]
pub struct ArmyChange {
    /// What to call it.
    pub name: String,
    /// Its file. With `null` it is deleted.
    #[serde(deserialize_with = "Option::deserialize")]
    #[cfg_attr(feature = "unstable-referee", schema(required))]
    pub source: Option<String>,
}
