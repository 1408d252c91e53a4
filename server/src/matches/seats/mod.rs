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
use defilade_rules::Audience;
use defilade_rules::dice::{FairDice, Seed};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub(super) use self::bidding::{CREATOR, check_bid};
pub use self::invitations::{Creation, SeatRequest};
pub(super) use self::rematch::Rematch;
pub use self::seat::Computer;
pub(super) use self::seat::SeatEvent;
use self::seat::{Device, Seat};
use crate::auth::secrets::Hash;

/// A person's place in a match. Devices, links, keys and chat belong to a seat, clocks and orders to the side that it
/// commands, and knowledge to its audience.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatId(Side);

impl SeatId {
    pub const ALL: [Self; 2] = [Self(Side::Attacker), Self(Side::Defender)];

    /// The seat that commands a side.
    pub fn of(side: Side) -> Self {
        Self(side)
    }

    pub fn side(self) -> Side {
        self.0
    }

    pub fn audience(self) -> Audience {
        self.0.into()
    }

    pub fn opponent(self) -> Self {
        Self(self.0.enemy())
    }
}

/// One value for each seat.
#[derive(Clone, Default)]
pub struct PerSeat<T>(PerSide<T>);

impl<T> Index<SeatId> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: SeatId) -> &T {
        &self.0[seat.0]
    }
}

impl<T> IndexMut<SeatId> for PerSeat<T> {
    fn index_mut(&mut self, seat: SeatId) -> &mut T {
        &mut self.0[seat.0]
    }
}

/// What a caller has shown.
#[derive(Clone)]
pub enum Key {
    Seat(String),
    Account(Uuid),
}

/// Someone who has shown a seat's key.
#[derive(Clone, Copy)]
pub struct Holder {
    pub seat: SeatId,
    pub device: u32,
}

#[derive(Clone, Default)]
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
        // A revoked device may be the one that made the invitation.
        if let (SeatEvent::Revoked { .. }, Some(vacant)) = (event, self.vacant()) {
            self.0[vacant].link = None;
        }
    }

    /// The seat that commands a side.
    pub fn of(&self, side: Side) -> &Seat {
        &self[SeatId::of(side)]
    }

    pub fn vacant(&self) -> Option<SeatId> {
        SeatId::ALL.into_iter().find(|&seat| self[seat].devices_ever == 0 && self[seat].bot.is_none())
    }

    /// The computer's level, if it plays.
    pub fn computer(&self) -> Option<Level> {
        SeatId::ALL.into_iter().find_map(|seat| Some(self[seat].bot?.level))
    }

    /// The dice of a match, in which each seat has a share.
    pub fn dice(&self, seed: Seed) -> FairDice {
        FairDice { seed, nonces: PerSide::from_fn(|side| self.of(side).nonce.clone()) }
    }

    pub fn holder(&self, key: Option<&Key>) -> Result<Holder, Error> {
        let (token, account) = match key {
            Some(Key::Seat(token)) => (Some(Hash::of(token)), None),
            Some(Key::Account(account)) => (None, Some(*account)),
            None => return Err(Error::new(ErrorCode::WrongToken, "This needs a seat's token.")),
        };
        let is_his = |device: &&Device| Some(device.token) == token || (account.is_some() && device.account == account);
        let holder = |seat| Some(Holder { seat, device: self[seat].devices.iter().find(is_his)?.number });
        SeatId::ALL.into_iter().find_map(holder).ok_or_else(|| {
            Error::new(ErrorCode::WrongToken, "That token holds no seat in this match. It is wrong, or was revoked.")
        })
    }

    fn opened_by(&self, code: Hash) -> Result<SeatId, Error> {
        if let Some(seat) = SeatId::ALL.into_iter().find(|&seat| self[seat].used_links.contains(&code)) {
            let message = match self[seat].was_mailed(code) {
                true => {
                    "That link has been used, and each works once. Log in, or ask for a new one to be mailed to you."
                }
                false => "That invitation has been used. Each works once.",
            };
            return Err(Error::new(ErrorCode::UsedInvitation, message));
        }
        SeatId::ALL.into_iter().find(|&seat| self[seat].is_opened_by(code)).ok_or_else(|| {
            Error::new(ErrorCode::UnknownInvitation, "That invitation is mistyped, or a newer one has replaced it.")
        })
    }
}
