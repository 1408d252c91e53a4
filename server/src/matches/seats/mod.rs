//! The seats of a match, and who holds each.

mod bidding;
mod challenges;
mod claims;
mod devices;
mod invitations;
mod notices;
mod rematch;
mod removal;
mod seat;

use std::ops::{Index, IndexMut};

use defilade_bot::Level;
use defilade_protocol::{Error, ErrorCode, PerSide, Side};
use defilade_rules::dice::{FairDice, Seed};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub(super) use self::bidding::{CREATOR, check_bid};
pub use self::invitations::{Creation, SeatRequest};
pub(super) use self::rematch::Rematch;
pub use self::seat::Computer;
pub(super) use self::seat::SeatEvent;
use self::seat::{Device, Seat};
use super::forbidden;
use crate::auth::secrets::Hash;
use crate::seat_id::SeatId;

/// One value for each seat. It is the default for any that has not been changed.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PerSeat<T> {
    /// A match has few seats, and most have two.
    changed: Vec<(SeatId, T)>,
    rest: T,
}

impl<T> Index<SeatId> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: SeatId) -> &T {
        self.changed.iter().find(|(own, _)| *own == seat).map_or(&self.rest, |(_, value)| value)
    }
}

impl<T: Default> IndexMut<SeatId> for PerSeat<T> {
    fn index_mut(&mut self, seat: SeatId) -> &mut T {
        let at = self.changed.binary_search_by_key(&seat, |(own, _)| *own).unwrap_or_else(|at| {
            self.changed.reserve_exact(1);
            self.changed.insert(at, (seat, T::default()));
            at
        });
        &mut self.changed[at].1
    }
}

/// What a caller has shown.
#[derive(Clone)]
pub enum Key {
    Seat(String),
    Account(Uuid),
    /// An umpire's, who wants to see as a side does.
    LookingAt(Side, Box<Key>),
}

impl Key {
    /// The key with which a side's view is asked for, if one is.
    pub fn looking_at(key: Option<Self>, role: Option<Side>) -> Result<Option<Self>, Error> {
        match (key, role) {
            (Some(key), Some(side)) => Ok(Some(Self::LookingAt(side, key.into()))),
            (None, Some(_)) => Err(Error::new(ErrorCode::WrongToken, "A side's view needs the umpire's token.")),
            (key, None) => Ok(key),
        }
    }
}

/// Someone who has shown a seat's key.
#[derive(Clone, Copy)]
pub struct Holder {
    pub seat: SeatId,
    pub device: u32,
}

impl Holder {
    pub fn side(self) -> Result<Side, Error> {
        self.seat.side().ok_or_else(|| forbidden("That is for a player to do, and you are the umpire."))
    }

    /// For what binds a whole side.
    pub fn captains_side(self) -> Result<Side, Error> {
        match self.seat {
            SeatId::Teammate(..) => Err(forbidden("That binds your whole side, so it is for your captain to do.")),
            _ => self.side(),
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Seats(PerSeat<Seat>);

impl Index<SeatId> for Seats {
    type Output = Seat;

    fn index(&self, seat: SeatId) -> &Seat {
        &self.0[seat]
    }
}

impl Seats {
    pub fn apply(&mut self, seat: SeatId, event: &SeatEvent) {
        self.0[seat].apply(event);
        // Whoever has lost the seat may be the one that made the invitation.
        let is_voided = |invited: SeatId| match event {
            SeatEvent::Revoked { .. } => true,
            SeatEvent::Reclaimed => matches!(invited, SeatId::Teammate(..)),
            _ => false,
        };
        let open = self.all().filter(|&it| is_voided(it) && self.is_vacant(it) && self.inviter_of(it) == seat);
        for invited in Vec::from_iter(open) {
            self.0[invited].link = None;
        }
    }

    /// Every seat that anything has happened to.
    pub fn all(&self) -> impl Iterator<Item = SeatId> + Clone {
        self.0.changed.iter().map(|(seat, _)| *seat)
    }

    /// Those that a person holds now.
    pub fn held(&self) -> impl Iterator<Item = SeatId> {
        self.all().filter(|&seat| !self[seat].devices.is_empty())
    }

    /// Whose invitation opens a seat.
    pub fn inviter_of(&self, seat: SeatId) -> SeatId {
        match seat {
            SeatId::Captain(side) if self.is_vacant(SeatId::Umpire) => SeatId::Captain(side.enemy()),
            SeatId::Teammate(side, _) => SeatId::Captain(side),
            _ => SeatId::Umpire,
        }
    }

    /// Whether no one has ever sat there.
    pub fn is_vacant(&self, seat: SeatId) -> bool {
        !self[seat].has_been_taken
    }

    /// Whether no one, not even the computer, sits there now.
    pub fn is_empty(&self, seat: SeatId) -> bool {
        self[seat].devices.is_empty() && self[seat].bot.is_none()
    }

    /// The seat that commands a side.
    pub fn of(&self, side: Side) -> &Seat {
        &self[SeatId::Captain(side)]
    }

    /// A side that has had no player yet.
    pub fn vacant(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is_vacant(SeatId::Captain(side)))
    }

    /// The computer's level, if it plays.
    pub fn computer(&self) -> Option<Level> {
        self.all().find_map(|seat| Some(self[seat].bot?.level))
    }

    /// The dice of a match, in which each seat has a share.
    pub fn dice(&self, seed: Seed) -> FairDice {
        FairDice { seed, nonces: PerSide::from_fn(|side| self.of(side).nonce.clone()) }
    }

    pub fn holder(&self, key: Option<&Key>) -> Result<Holder, Error> {
        let (token, account) = match key {
            Some(Key::Seat(token)) => (Some(Hash::of(token)), None),
            Some(Key::Account(account)) => (None, Some(*account)),
            Some(Key::LookingAt(_, key)) => return self.holder(Some(key)),
            None => return Err(Error::new(ErrorCode::WrongToken, "This needs a seat's token.")),
        };
        let is_his = |device: &&Device| Some(device.token) == token || (account.is_some() && device.account == account);
        let holder = |seat| Some(Holder { seat, device: self[seat].devices.iter().find(is_his)?.number });
        self.all().find_map(holder).ok_or_else(|| {
            Error::new(ErrorCode::WrongToken, "That token holds no seat in this match. It is wrong, or was revoked.")
        })
    }

    fn opened_by(&self, code: Hash) -> Result<SeatId, Error> {
        if let Some(seat) = self.all().find(|&seat| self[seat].used_links.contains(&code)) {
            let message = match self[seat].was_mailed(code) {
                true => {
                    "That link has been used, and each works once. Log in, or ask for a new one to be mailed to you."
                }
                false => "That invitation has been used. Each works once.",
            };
            return Err(Error::new(ErrorCode::UsedInvitation, message));
        }
        self.all().find(|&seat| self[seat].is_opened_by(code)).ok_or_else(|| {
            Error::new(ErrorCode::UnknownInvitation, "That invitation is mistyped, or a newer one has replaced it.")
        })
    }
}
