//! What each seat has sent: its keys, so that nothing is applied twice, and its counts against the limits. Each seat has
//! its own, or one could learn from a refusal what the other had done.

use std::collections::HashMap;

use defilade_protocol::socket::Ask;
use defilade_protocol::{Error, ErrorCode, limits};
use defilade_rules::Ruling;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Entry;
use super::seats::{PerSeat, SeatEvent, Seats};
use super::teams::TeamEvent;
use crate::auth::keys::Digest;
use crate::seat_id::SeatId;

/// Past so many keys of a seat's, those of its orders, standing orders and plans are filed in the store, at the price of
/// a read for each. Its other requests are few, or bounded by a limit.
pub(super) const KEYS_IN_MEMORY: usize = 400;

/// What the store has under the key of the request that is being decided.
#[derive(Clone, Copy)]
pub(super) enum Filed {
    /// It was not asked, so the key is to be kept in memory.
    Unasked,
    Nothing,
    Request(Digest),
}

/// The key of a request, if it is of a kind whose keys may be filed.
pub(super) fn key_to_file(ask: &Ask) -> Option<Uuid> {
    match ask {
        Ask::Orders(submission) => Some(submission.key),
        Ask::Standing(change) => Some(change.key),
        Ask::Plan(change) => Some(change.key),
        _ => None,
    }
}

/// A request that came with a key.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Request {
    pub seat: SeatId,
    pub kind: RequestKind,
    pub key: Uuid,
    /// Of what was sent under the key.
    pub digest: Option<Digest>,
    /// Whether its key is looked up in the store, and so need not be kept in memory.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_filed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum RequestKind {
    Orders,
    Standing,
    Plan,
    Chat,
    Team,
    Umpire,
}

impl Request {
    pub fn new(seat: SeatId, kind: RequestKind, key: Uuid, body: &impl Serialize) -> Self {
        Self { seat, kind, key, digest: Some(Digest::of(body)), is_filed: false }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Requests {
    keys: PerSeat<HashMap<Uuid, Option<Digest>>>,
    chat_keys: PerSeat<HashMap<Uuid, Option<Digest>>>,
    /// Changes that a seat could go on making for ever, such as ordering and undoing. Each adds to the time that the
    /// match takes to load.
    revisions: PerSeat<usize>,
}

pub(super) fn undos(ruling: &Ruling) -> usize {
    ruling.orders.iter().filter(|order| *order == "undo").count()
}

impl Requests {
    /// `seats` are as they were before this entry, and `row` is the number of its row.
    pub fn apply(&mut self, entry: &Entry, seats: &Seats, row: u32) {
        use SeatEvent::{Invited, Listing, Revoked, SpareKey, Spectating, Subscribed};
        match *entry {
            Entry::Request(Request { seat, kind, key, digest, is_filed }) => {
                let keys = if kind == RequestKind::Chat { &mut self.chat_keys } else { &mut self.keys };
                keys[seat].extend((!is_filed).then_some((key, digest)));
                self.revisions[seat] += usize::from(!matches!(kind, RequestKind::Orders | RequestKind::Chat));
            }
            Entry::Team(seat, TeamEvent::Ready { .. }) => self.revisions[seat] += 1,
            Entry::Muted(side, _) => self.revisions[SeatId::Captain(side)] += 1,
            Entry::Ruling(ref ruling @ Ruling { side: Some(side), .. }) => {
                self.revisions[SeatId::Captain(side)] += undos(ruling)
            }
            // A match's first row seats its creator and invites the other side at once.
            Entry::Seat(..) if row == 1 => {}
            Entry::Seat(seat, Invited { .. }) if seats.is_vacant(seat) => self.revisions[seats.inviter_of(seat)] += 1,
            Entry::Seat(
                seat,
                Invited { .. } | Revoked { .. } | SpareKey { .. } | Spectating { .. } | Listing { .. } | Subscribed,
            ) => self.revisions[seat] += 1,
            _ => {}
        }
    }

    /// Says whether this request has been applied already, and refuses another under the same key.
    pub fn has_taken(&self, request: &Request) -> Result<bool, Error> {
        let keys = if request.kind == RequestKind::Chat { &self.chat_keys } else { &self.keys };
        request.digest.map_or(Ok(false), |digest| digest.repeats(keys[request.seat].get(&request.key)))
    }

    /// The same for a request whose key may be filed. If it is new, it is given back as its row is to have it.
    pub fn admit(&self, request: Request, filed: Filed) -> Result<Option<Request>, Error> {
        let is_a_repeat = match (filed, request.digest) {
            (Filed::Request(first), Some(digest)) => digest.repeats(Some(&Some(first)))?,
            _ => self.has_taken(&request)?,
        };
        Ok((!is_a_repeat).then_some(Request { is_filed: !matches!(filed, Filed::Unasked), ..request }))
    }

    pub fn is_full(&self, seat: SeatId) -> bool {
        self.keys[seat].len() >= KEYS_IN_MEMORY
    }

    pub fn lines_said(&self, seat: SeatId) -> usize {
        self.chat_keys[seat].len()
    }

    pub fn check_may_revise(&self, seat: SeatId) -> Result<(), Error> {
        if self.revisions[seat] < limits::REVISIONS {
            return Ok(());
        }
        let message = format!(
            "A side can take back {} orders or settings in a match, and yours has. You can still `undo` in a list \
             that hands over, such as `undo; done`.",
            limits::REVISIONS
        );
        Err(Error::new(ErrorCode::TooLarge, message))
    }
}
