//! One request that changed a tournament, as it is stored. A field that has been released must always read.

use std::sync::Arc;

use defilade_protocol::tournaments::{Attendance, Door, Verdict};
use defilade_protocol::{PerSide, Side};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::pairing::Draw;
use super::registration::Credential;
use super::settings::{ScenarioCopy, TournamentSettings};
use crate::auth::keys::Digest;
use crate::auth::secrets::Hash;
use crate::matches::Place;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Row {
    /// In seconds since 1970.
    pub at: u64,
    /// In play time.
    pub play: u64,
    #[serde(rename = "charter", default, skip_serializing_if = "Option::is_none")]
    pub settings: Option<Arc<TournamentSettings>>,
    /// Who gave the order, unless the organiser did, and under which key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<(Option<usize>, Uuid)>,
    /// Of the order under `key`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub digest: Option<Digest>,
    #[serde(rename = "deeds")]
    pub events: Vec<Event>,
    /// For the log, which is public.
    pub lines: Vec<String>,
}

/// What was decided, so that no later version pairs or judges a stored tournament again. Everything counts from 0.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Event {
    DoorSet {
        door: Door,
    },
    RoundsSet {
        rounds: usize,
    },
    Entered {
        name: String,
    },
    Marked {
        player: usize,
        attendance: Attendance,
    },
    Renamed {
        player: usize,
        name: String,
    },
    /// A player's pass, or with no player one to the desk.
    PassGiven {
        player: Option<usize>,
        to: Credential,
        /// By which the same request is known again. It is the token's hash, even where an account was given none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        attempt: Option<Hash>,
    },
    /// In place of any unused one. A player's revokes his pass and his seats.
    LinkGiven {
        player: Option<usize>,
        code: Hash,
    },
    Paired {
        draw: Draw,
    },
    Exchanged {
        players: [usize; 2],
    },
    CardboardSet {
        table: usize,
        is_on: bool,
        /// Whether it follows from who has a device, and is not the organiser's word.
        #[serde(default)]
        by_default: bool,
    },
    ScenarioSet {
        scenario: Arc<ScenarioCopy>,
    },
    Started,
    Challenged {
        players: PerSide<usize>,
        challenger: usize,
        #[serde(default)]
        is_cardboard: bool,
    },
    BidsInvited {
        place: Place,
    },
    Bid {
        place: Place,
        side: Side,
        points: i32,
    },
    GameOpened {
        place: Place,
        players: PerSide<usize>,
        handicap: i32,
        id: Option<Uuid>,
    },
    /// A table in play goes to cardboard or comes back. Its game leaves any match that it had, and starts afresh.
    Moved {
        place: Place,
        is_cardboard: bool,
        id: Option<Uuid>,
    },
    Reported {
        place: Place,
        verdict: Verdict,
    },
    /// By the organiser, or by a withdrawal.
    Awarded {
        place: Place,
        verdict: Verdict,
    },
    /// The table plays no more games, whatever is corrected later.
    Settled {
        place: Place,
    },
    Paused,
    Resumed,
    Extended {
        table: Option<usize>,
        time: u64,
    },
    Finished {
        /// Of the rules for standings.
        #[serde(default = "first")]
        edition: u8,
    },
}

fn first() -> u8 {
    1
}
