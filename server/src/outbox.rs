//! What a change leaves to be done once it is durable. The words are made later, as each mail or webhook leaves.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::auth::secrets::Hash;
use crate::seat_id::SeatId;
use crate::store::Post;

/// A row of the outbox, about the match or the account that owns it. These are stored.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Item {
    Seat(Notice),
    /// The mail of a notice whose pushes have been posted.
    Mail(Notice),
    /// A notice for the subscription with this hash.
    Push {
        notice: Notice,
        to: Hash,
    },
    /// A notice that waits for its address's digest, which owns it.
    ForDigest {
        id: Uuid,
        notice: Notice,
    },
    Digest,
    ConfirmSeat {
        #[serde(rename = "side")]
        seat: SeatId,
        address: String,
    },
    ConfirmAccount {
        address: String,
    },
    Reset {
        address: String,
    },
    /// The match ended long ago, so the seat's address and webhook have no more use.
    Forget {
        #[serde(rename = "side")]
        seat: SeatId,
    },
    /// Someone has asked for a new link to a seat, with the hash of an old link or of its address.
    LostLink {
        link: Option<Hash>,
        address: Option<Hash>,
    },
    /// The match is over, so its rows can be packed.
    Pack,
    /// The match was on offer, and that offer has been dropped.
    CallOff,
    /// The match has been removed.
    Removed,
    /// The operator has given an account a new password.
    VoidLinks,
    Challenged {
        id: Uuid,
    },
    /// An account has a new game in a tournament.
    Paired {
        tournament: Uuid,
        name: String,
        text: String,
    },
}

impl Item {
    /// The outbox row for this, due at once.
    pub fn post(&self, owner: Uuid) -> Post {
        let is_webhook = matches!(self, Self::Seat(Notice { kind: Kind::Webhook, .. }) | Self::Push { .. });
        Post { owner, seat: None, is_webhook, body: crate::to_json(self), due: 0 }
    }
}

/// The occasion of a notice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Turn,
    Reminder,
    Ending,
    /// The enemy has offered a draw, a pause or a rematch.
    Offer,
    Webhook,
    /// A new link that a player has asked for.
    Link,
}

/// Something to tell one seat's player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub kind: Kind,
    #[serde(rename = "side")]
    pub seat: SeatId,
    /// Which of the side's waits it is about.
    pub wait: u32,
}
