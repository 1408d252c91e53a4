//! Who holds each seat. This is folded from a match's rows, so a link is used once for the same reason that an
//! order is applied once.

use std::collections::BTreeSet;

use defilade_bot::Level;
use defilade_protocol::{Error, ErrorCode, PerSide, Side};
use serde::{Deserialize, Serialize};

use crate::secrets::Hash;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum SeatEvent {
    /// A new link opens this seat, in place of any unused one.
    Invited {
        side: Side,
        code: Hash,
    },
    /// A device sat down, and used up the seat's link if it had one. The seat keeps its first nonce.
    Seated {
        side: Side,
        device: Device,
        nonce: String,
    },
    /// A computer player took the seat.
    Engaged {
        side: Side,
        level: Level,
    },
    /// Every other device lost the seat, and any unused link that one of them could have made is void.
    Revoked {
        side: Side,
        kept: u32,
    },
    Spectating {
        side: Side,
        open: bool,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Device {
    pub number: u32,
    pub name: String,
    pub since: u64,
    pub token: Hash,
}

#[derive(Clone, Default)]
pub(super) struct Seat {
    pub devices: Vec<Device>,
    pub devices_ever: u32,
    pub bot: Option<Level>,
    pub nonce: String,
    pub open_to_spectators: bool,
    link: Option<Hash>,
}

#[derive(Clone, Default)]
pub(super) struct Seats {
    pub of: PerSide<Seat>,
    used_links: BTreeSet<Hash>,
}

/// Someone who has shown a seat's token.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Holder {
    pub side: Side,
    pub device: u32,
}

impl Seats {
    pub fn apply(&mut self, event: &SeatEvent) {
        match event {
            SeatEvent::Invited { side, code } => self.of[*side].link = Some(*code),
            SeatEvent::Seated { side, device, nonce } => {
                let seat = &mut self.of[*side];
                self.used_links.extend(seat.link.take());
                if seat.devices_ever == 0 {
                    seat.nonce.clone_from(nonce);
                }
                seat.devices_ever = device.number;
                seat.devices.push(device.clone());
            }
            SeatEvent::Engaged { side, level } => self.of[*side].bot = Some(*level),
            SeatEvent::Revoked { side, kept } => {
                self.of[*side].devices.retain(|device| device.number == *kept);
                self.of[*side].link = None;
                // A revoked device may be the one that made the invitation.
                if let Some(vacant) = self.vacant() {
                    self.of[vacant].link = None;
                }
            }
            SeatEvent::Spectating { side, open } => self.of[*side].open_to_spectators = *open,
        }
    }

    pub fn vacant(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.of[side].devices_ever == 0 && self.of[side].bot.is_none())
    }

    pub fn holder(&self, token: &str) -> Result<Holder, Error> {
        let token = Hash::of(token);
        let holder =
            |side| Some(Holder { side, device: self.of[side].devices.iter().find(|d| d.token == token)?.number });
        Side::BOTH.into_iter().find_map(holder).ok_or_else(|| {
            Error::new(ErrorCode::WrongToken, "That token holds no seat in this match. It is wrong, or was revoked.")
        })
    }

    pub fn opened_by(&self, code: &str) -> Result<Side, Error> {
        let code = Hash::of(code);
        if self.used_links.contains(&code) {
            return Err(Error::new(ErrorCode::UsedInvitation, "That invitation has been used. Each works once."));
        }
        Side::BOTH.into_iter().find(|&side| self.of[side].link == Some(code)).ok_or_else(|| {
            Error::new(ErrorCode::UnknownInvitation, "That invitation is mistyped, or a newer one has replaced it.")
        })
    }
}
