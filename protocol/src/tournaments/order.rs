//! Getting into a tournament, and what its organiser and its players can do there.

use macro_rules_attribute::apply;
use uuid::Uuid;

use super::{Door, Poster, Tournament};
use crate::shape::{answer, request};

/// Enters a tournament, or checks in under a name on its roster.
#[apply(request!)]
pub struct Entrance {
    /// Chosen by the client. For ten minutes, the same request gets the same answer again, and makes nothing new.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Uuid>,
    /// The player's.
    pub name: String,
}

impl Entrance {
    /// Under this name.
    pub fn new(name: impl Into<String>) -> Self {
        Self { key: None, name: name.into() }
    }
}

/// Exchanges a link from the organiser for a pass. A link works once.
#[apply(request!)]
pub struct PassLink {
    /// Chosen by the client. For ten minutes, the same request gets the same answer again, and makes nothing new.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Uuid>,
    /// The link, or just the code after its `#`.
    pub link: String,
}

impl PassLink {
    /// By this link or code.
    pub fn new(link: impl Into<String>) -> Self {
        Self { key: None, link: link.into() }
    }
}

/// A place in a tournament that the caller now holds.
#[apply(answer!)]
pub struct Pass {
    /// The tournament.
    pub id: Uuid,
    /// Its name.
    pub name: String,
    /// The player's number, or null for the organiser's desk.
    pub player: Option<u32>,
    /// The secret, of which the server keeps only the hash. For a player's account, the token that it came with.
    pub token: String,
}

/// Takes the caller's seat in one of his games.
#[apply(request!)]
#[derive(Default)]
pub struct SeatRequest {
    /// Chosen by the client. For ten minutes, the same request gets the same answer again, and makes nothing new.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Uuid>,
    /// The match. By default, the one that he has to play now.
    pub id: Option<Uuid>,
    /// This seat's share in the dice, in printable ASCII.
    pub nonce: Option<String>,
    /// What the seat's list of devices calls this one.
    pub device: Option<String>,
}

/// The first three are a player's, and the rest the organiser's.
#[apply(request!)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum TournamentOrder {
    /// Bids for the attacker's side, once.
    Bid {
        /// The victory points that he would give up. Below 0, those that he would have to be given.
        points: i32,
    },
    /// Starts a game on a ladder.
    Challenge {
        /// Whom against.
        opponent: u32,
        /// For the organiser, on whose behalf.
        player: Option<u32>,
    },
    /// Leaves, and forfeits any game that is not over.
    Withdraw {
        /// For the organiser, who.
        player: Option<u32>,
    },
    /// Enters a player who is present, at any time.
    Add {
        /// His name.
        name: String,
    },
    /// Marks a player as present, and so to be paired, or as away. One who had withdrawn is back.
    CheckIn {
        /// Who. By default, all who have not withdrawn.
        player: Option<u32>,
        /// Whether he sits the coming rounds out.
        #[serde(default)]
        away: bool,
    },
    /// Corrects a name.
    Rename {
        /// Whose.
        player: u32,
        /// The right one.
        name: String,
    },
    /// Changes who can enter.
    Door {
        /// To this.
        door: Door,
    },
    /// Changes the length of a Swiss.
    Rounds {
        /// To so many.
        rounds: u32,
    },
    /// Drafts the next round, in place of any draft.
    Pair {},
    /// Has two players change places in the draft. At one table, that swaps their sides.
    Exchange {
        /// One.
        player: u32,
        /// The other.
        with: u32,
    },
    /// Has a table play with no server, so that its result is typed in. It is a table of the draft, or else one in
    /// play, whose match is then called off.
    Cardboard {
        /// Which.
        table: u32,
        /// Or on the server after all.
        on: bool,
    },
    /// Changes the draft's scenario.
    Scenario {
        /// Its id.
        scenario: String,
    },
    /// Starts the round that has been drafted, pairing it first if none has. It opens a ladder.
    Start {},
    /// Stops every game and every clock.
    Pause {},
    /// Ends the pause.
    Resume {},
    /// Adds time to the round clock, and to both sides' own.
    Extend {
        /// How much.
        minutes: u32,
        /// At one table of this round. By default, at all.
        table: Option<u32>,
    },
    /// Gives a game its result, or corrects it. A game in play ends, and none resumes.
    Result {
        /// By default, the last that has started. It must be given to correct a result that a match reached by itself.
        round: Option<u32>,
        /// Which table.
        table: u32,
        /// By default, that table's last.
        game: Option<u32>,
        /// With none it is a draw, or both have forfeited.
        winner: Option<u32>,
        /// Whether it was not played.
        #[serde(default)]
        forfeit: bool,
        /// Up to 100, which a forfeit always is. By default a win has none.
        margin: Option<u32>,
        /// The tournament's `seq` when the caller last saw this table. It is refused if the table has moved on since.
        seq: Option<u32>,
    },
    /// Revokes a player's pass and his seats, tells both players of each, and gives a link to a new pass.
    Reseat {
        /// Whose.
        player: u32,
    },
    /// Gives a link that opens the desk on another device.
    Share {},
    /// Ends the tournament, and opens its matches to everyone.
    Finish {},
}

/// An order to a tournament.
#[apply(request!)]
pub struct TournamentSubmission {
    /// Chosen by the client. The same key sent again is applied once, and succeeds. For ten minutes it gives the same `link`.
    pub key: Uuid,
    /// What to do.
    pub order: TournamentOrder,
}

impl TournamentSubmission {
    /// Under a fresh key. To retry, send the same again.
    pub fn new(order: TournamentOrder) -> Self {
        Self { key: Uuid::new_v4(), order }
    }
}

/// What was read in a roster's file.
#[apply(answer!)]
pub struct RosterPreview {
    /// In order, as they would be shown.
    pub names: Vec<String>,
}

/// What came of an order or a roster.
#[apply(answer!)]
pub struct TournamentReceipt {
    /// In words.
    pub text: String,
    /// For `reseat` and `share`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<Poster>,
    /// As it now stands.
    pub tournament: Tournament,
}
