//! Who holds each seat. This is folded from a match's rows, so a link is used once for the same reason that an
//! order is applied once.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use defilade_bot::Level;
use defilade_protocol::{Error, ErrorCode, PerSide, Side};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Computer;
use crate::auth::keys;
use crate::auth::secrets::Hash;
use crate::outbox::{Kind, Notice};

/// The links of this many of a seat's latest notices work, in every copy.
const MAIL_LINKS: usize = 8;

/// What a caller has shown.
#[derive(Clone)]
pub enum Key {
    Seat(String),
    Account(Uuid),
}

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
    /// A mail was given a link that opens this seat.
    /// Another try at the same notice, or a link that was asked for, voids no earlier one.
    Mailed {
        notice: Notice,
        code: Hash,
    },
    /// A device sat down by such a link. It takes the place of `dropped`, if the seat was full.
    Followed {
        side: Side,
        device: Device,
        code: Hash,
        dropped: Option<u32>,
    },
    /// The links in its mails so far are void, and the devices that came by them have lost the seat.
    MailVoided {
        side: Side,
    },
    /// The same, for any other link too and any device that came after its account. Whoever had the account's
    /// password could have made those.
    LinksVoided {
        side: Side,
    },
    /// A device gave the seat up.
    Left {
        side: Side,
        device: u32,
    },
    /// The seat gave an address or a webhook, which is kept elsewhere.
    Subscribed {
        side: Side,
    },
    /// A computer player took the seat.
    Engaged {
        side: Side,
        level: Level,
        #[serde(default)]
        seed: u64,
    },
    /// Every other device lost the seat, and any unused link that one of them could have made is void.
    Revoked {
        side: Side,
        kept: u32,
        /// An account that stays too.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        owner: Option<Uuid>,
    },
    /// A tournament took the seat from all its devices, and every link to it is void.
    Reclaimed {
        side: Side,
    },
    Spectating {
        side: Side,
        open: bool,
    },
}

impl SeatEvent {
    pub fn asks_for_notices(&self) -> Option<Side> {
        match *self {
            Self::Subscribed { side } | Self::Seated { side, device: Device { account: Some(_), .. }, .. } => {
                Some(side)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Device {
    pub number: u32,
    pub name: String,
    pub since: u64,
    pub token: Hash,
    /// An account holds a seat as one device, so that it is listed and revoked like any other.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub account: Option<Uuid>,
}

#[derive(Clone, Default)]
pub(super) struct Seat {
    pub devices: Vec<Device>,
    pub devices_ever: u32,
    pub bot: Option<Computer>,
    pub nonce: String,
    pub open_to_spectators: bool,
    /// The account that took the seat, and whose rating is at stake whoever holds it later.
    pub first_account: Option<Uuid>,
    pub has_revoked: bool,
    /// How often it has given an address or a webhook, or been taken by an account.
    pub asks_for_notices: u32,
    /// The numbers of the devices that came by a link in a mail.
    pub by_mail: Vec<u32>,
    link: Option<Hash>,
    mail_links: VecDeque<(Notice, BTreeSet<Hash>)>,
    /// Every link that it has been mailed or taken by, whether or not that still works.
    links_ever: BTreeSet<Hash>,
    /// Every token that it has been given, with the number of its device.
    tokens_ever: BTreeMap<Hash, u32>,
    /// How many devices it had had at its last revocation.
    revoked_after: u32,
}

impl Seat {
    pub fn account(&self) -> Option<Uuid> {
        self.devices.iter().find_map(|device| device.account)
    }

    /// The numbers of the devices that its account, or the account's mail, could have let in.
    fn let_in_by_the_account(&self) -> Vec<u32> {
        let later = self.devices.iter().skip_while(|device| device.account.is_none()).skip(1);
        let mailed = self.devices.iter().filter(|device| self.by_mail.contains(&device.number));
        later.chain(mailed).map(|device| device.number).collect()
    }

    pub fn has_links_to_void(&self) -> bool {
        self.link.is_some() || !self.mail_links.is_empty() || !self.let_in_by_the_account().is_empty()
    }

    pub fn was_mailed(&self, code: Hash) -> bool {
        self.mail_links.iter().any(|(_, copies)| copies.contains(&code))
    }

    pub fn is_opened_by(&self, code: Hash) -> bool {
        self.link == Some(code) || self.was_mailed(code)
    }

    pub fn was_ever_opened_by(&self, code: Hash) -> bool {
        self.links_ever.contains(&code)
    }

    /// The device that an earlier try of the same request has seated. `now` is in seconds since 1970.
    pub fn seated_already(&self, token: Hash, now: u64) -> Result<Option<&Device>, Error> {
        let Some(&number) = self.tokens_ever.get(&token) else { return Ok(None) };
        let device = self.devices.iter().find(|device| device.number == number && number > self.revoked_after);
        device.filter(|device| keys::is_recent(device.since, now)).map(Some).ok_or_else(keys::spent_key)
    }

    fn admit(&mut self, device: &Device) {
        self.devices_ever = device.number;
        self.tokens_ever.insert(device.token, device.number);
        self.devices.push(device.clone());
    }
}

#[derive(Clone, Default)]
pub(super) struct Seats {
    pub of: PerSide<Seat>,
    used_links: BTreeSet<Hash>,
}

/// Someone who has shown a seat's token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Holder {
    pub side: Side,
    pub device: u32,
}

impl Seats {
    pub fn apply(&mut self, event: &SeatEvent) {
        event.asks_for_notices().into_iter().for_each(|side| self.of[side].asks_for_notices += 1);
        if let SeatEvent::Revoked { side, .. }
        | SeatEvent::Reclaimed { side }
        | SeatEvent::MailVoided { side }
        | SeatEvent::LinksVoided { side } = *event
        {
            self.of[side].revoked_after = self.of[side].devices_ever;
        }
        match event {
            SeatEvent::Subscribed { .. } => {}
            SeatEvent::Mailed { notice, code } => {
                let Seat { mail_links, links_ever, .. } = &mut self.of[notice.side];
                links_ever.insert(*code);
                match mail_links.iter_mut().find(|(earlier, _)| earlier == notice || notice.kind == Kind::Link) {
                    Some((_, copies)) => drop(copies.insert(*code)),
                    None => mail_links.push_front((*notice, BTreeSet::from([*code]))),
                }
                mail_links.truncate(MAIL_LINKS);
            }
            SeatEvent::Followed { side, device, code, dropped } => {
                let seat = &mut self.of[*side];
                self.used_links.insert(*code);
                seat.devices.retain(|device| Some(device.number) != *dropped);
                seat.by_mail.push(device.number);
                seat.admit(device);
            }
            SeatEvent::MailVoided { side } => {
                let seat = &mut self.of[*side];
                seat.mail_links.clear();
                seat.devices.retain(|device| !seat.by_mail.contains(&device.number));
            }
            SeatEvent::LinksVoided { side } => {
                let seat = &mut self.of[*side];
                let revoked = seat.let_in_by_the_account();
                seat.devices.retain(|device| !revoked.contains(&device.number));
                (seat.link, seat.mail_links) = Default::default();
            }
            SeatEvent::Left { side, device } => self.of[*side].devices.retain(|held| held.number != *device),
            SeatEvent::Invited { side, code } => self.of[*side].link = Some(*code),
            SeatEvent::Seated { side, device, nonce } => {
                let seat = &mut self.of[*side];
                seat.links_ever.extend(seat.link);
                self.used_links.extend(seat.link.take());
                if seat.devices_ever == 0 {
                    (seat.nonce, seat.first_account) = (nonce.clone(), device.account);
                }
                seat.admit(device);
            }
            SeatEvent::Engaged { side, level, seed } => {
                self.of[*side].bot = Some(Computer { level: *level, seed: *seed })
            }
            SeatEvent::Revoked { side, kept, owner } => {
                self.of[*side].has_revoked = true;
                self.of[*side]
                    .devices
                    .retain(|device| device.number == *kept || (owner.is_some() && device.account == *owner));
                self.of[*side].link = None;
                self.of[*side].mail_links.clear();
                // A revoked device may be the one that made the invitation.
                if let Some(vacant) = self.vacant() {
                    self.of[vacant].link = None;
                }
            }
            SeatEvent::Reclaimed { side } => {
                let seat = &mut self.of[*side];
                (seat.devices, seat.link, seat.mail_links) = Default::default();
            }
            SeatEvent::Spectating { side, open } => self.of[*side].open_to_spectators = *open,
        }
    }

    pub fn vacant(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.of[side].devices_ever == 0 && self.of[side].bot.is_none())
    }

    pub fn holder(&self, key: &Key) -> Result<Holder, Error> {
        let (token, account) = match key {
            Key::Seat(token) => (Some(Hash::of(token)), None),
            Key::Account(account) => (None, Some(*account)),
        };
        let is_his = |device: &&Device| Some(device.token) == token || (account.is_some() && device.account == account);
        let holder = |side| Some(Holder { side, device: self.of[side].devices.iter().find(is_his)?.number });
        Side::BOTH.into_iter().find_map(holder).ok_or_else(|| {
            Error::new(ErrorCode::WrongToken, "That token holds no seat in this match. It is wrong, or was revoked.")
        })
    }

    pub fn opened_by(&self, code: &str) -> Result<Side, Error> {
        let code = Hash::of(code);
        if self.used_links.contains(&code) {
            let message = if Side::BOTH.into_iter().any(|side| self.of[side].was_mailed(code)) {
                "That link has been used, and each works once. Log in, or ask for a new one to be mailed to you."
            } else {
                "That invitation has been used. Each works once."
            };
            return Err(Error::new(ErrorCode::UsedInvitation, message));
        }
        Side::BOTH.into_iter().find(|&side| self.of[side].is_opened_by(code)).ok_or_else(|| {
            Error::new(ErrorCode::UnknownInvitation, "That invitation is mistyped, or a newer one has replaced it.")
        })
    }
}
