//! One seat: its devices and its links. This is folded from a match's rows, so a link is used once for the same reason
//! that an order is applied once.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use defilade_bot::Level;
use defilade_protocol::Error;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::auth::keys;
use crate::auth::secrets::{self, Hash};
use crate::outbox::{Kind, Notice};

/// The links of this many of a seat's latest notices work, in every copy.
const MAIL_LINKS: usize = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum SeatEvent {
    /// A new link opens the seat, in place of any unused one.
    Invited { code: Hash },
    /// A device sat down, and used up the seat's link if it had one. The seat keeps its first nonce.
    Seated { device: Device, nonce: String },
    /// A mail was given a link that opens the seat.
    /// Another try at the same notice, or a link that was asked for, voids no earlier one.
    Mailed { notice: Notice, code: Hash },
    /// A new link opens the seat any number of times, in place of any earlier one.
    SpareKey { code: Hash },
    /// A device sat down by a mail's link or the spare key. It takes the place of `dropped`, if the seat was full.
    Followed { device: Device, code: Hash, dropped: Option<u32> },
    /// The links in its mails so far are void, and the devices that came by them have lost the seat.
    MailVoided,
    /// The same, for any other link too and any device that came after its account. Whoever had the account's
    /// password could have made those.
    LinksVoided,
    /// A device gave the seat up.
    Left { device: u32 },
    /// The seat gave an address or a webhook, which is kept elsewhere.
    Subscribed,
    /// A computer player took the seat.
    Engaged { level: Level, seed: u64 },
    /// Every other device lost the seat, but for the account `owner`. Any unused link that one of them could have
    /// made is void.
    Revoked { kept: u32, owner: Option<Uuid> },
    /// A tournament, an umpire or a captain took the seat from whoever had it, and every link to it is void.
    Reclaimed,
    /// The seat gave or took back its consent to open spectating.
    Spectating { open: bool },
    /// It gave or took back its consent to the match being listed.
    Listing { agrees: bool },
    /// A device asked for its seat in the next match between the same players.
    AskedForRematch { id: Uuid, device: u32 },
    /// That offer was declined or taken back.
    RematchDropped,
}

impl SeatEvent {
    pub fn asks_for_notices(&self) -> bool {
        matches!(self, Self::Subscribed | Self::Seated { device: Device { account: Some(_), .. }, .. })
    }

    /// The device that it lets in.
    pub fn device(&self) -> Option<&Device> {
        if let Self::Seated { device, .. } | Self::Followed { device, .. } = self { Some(device) } else { None }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Device {
    pub number: u32,
    pub name: String,
    pub since: u64,
    pub token: Hash,
    /// An account holds a seat as one device, so that it is listed and revoked like any other.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub account: Option<Uuid>,
}

/// A computer player. Its seed is drawn apart from the dice's, and is never shown.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Computer {
    pub level: Level,
    pub seed: u64,
}

impl Computer {
    pub(crate) fn new(level: Level) -> Self {
        Self { level, seed: u64::from_le_bytes(secrets::random()) }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Seat {
    pub devices: Vec<Device>,
    pub devices_ever: u32,
    /// By a person or the computer. Its share in the dice is then settled.
    pub has_been_taken: bool,
    pub has_had_the_computer: bool,
    pub agrees_to_listing: bool,
    pub bot: Option<Computer>,
    pub nonce: String,
    pub open_to_spectators: bool,
    /// The account that took the seat, and whose rating is at stake whoever holds it later.
    pub first_account: Option<Uuid>,
    pub has_revoked: bool,
    /// How often it has given an address or a webhook, or been taken by an account.
    pub asks_for_notices: u32,
    /// The numbers of the devices that came by a link in a mail, or by the spare key.
    pub by_mail: Vec<u32>,
    /// The next match, and the device that asked for its seat there.
    pub rematch: Option<(Uuid, u32)>,
    pub(super) link: Option<Hash>,
    pub spare_key: Option<Hash>,
    pub(super) used_links: BTreeSet<Hash>,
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
        self.link.or(self.spare_key).is_some()
            || !self.mail_links.is_empty()
            || !self.let_in_by_the_account().is_empty()
    }

    pub fn was_mailed(&self, code: Hash) -> bool {
        self.mail_links.iter().any(|(_, copies)| copies.contains(&code))
    }

    pub fn is_opened_by(&self, code: Hash) -> bool {
        self.link == Some(code) || self.spare_key == Some(code) || self.was_mailed(code)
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

    pub(super) fn apply(&mut self, event: &SeatEvent) {
        use SeatEvent::{LinksVoided, MailVoided, Reclaimed, Revoked};
        self.asks_for_notices += u32::from(event.asks_for_notices());
        match *event {
            SeatEvent::Invited { code } => self.link = Some(code),
            SeatEvent::Seated { ref device, ref nonce } => {
                self.links_ever.extend(self.link);
                self.used_links.extend(self.link.take());
                if !std::mem::replace(&mut self.has_been_taken, true) {
                    (self.nonce, self.first_account) = (nonce.clone(), device.account);
                }
            }
            SeatEvent::Mailed { notice, code } => {
                self.links_ever.insert(code);
                match self.mail_links.iter_mut().find(|(earlier, _)| *earlier == notice || notice.kind == Kind::Link) {
                    Some((_, copies)) => drop(copies.insert(code)),
                    None => self.mail_links.push_front((notice, BTreeSet::from([code]))),
                }
                self.mail_links.truncate(MAIL_LINKS);
            }
            SeatEvent::SpareKey { code } => self.spare_key = Some(code),
            SeatEvent::Followed { ref device, code, dropped } => {
                self.used_links.extend((self.spare_key != Some(code)).then_some(code));
                self.devices.retain(|device| Some(device.number) != dropped);
                self.by_mail.push(device.number);
            }
            MailVoided => self.devices.retain(|device| !self.by_mail.contains(&device.number)),
            LinksVoided => {
                let revoked = self.let_in_by_the_account();
                self.devices.retain(|device| !revoked.contains(&device.number));
            }
            Revoked { kept, owner } => {
                self.has_revoked = true;
                self.devices.retain(|device| device.number == kept || (owner.is_some() && device.account == owner));
            }
            Reclaimed => (self.devices, self.bot) = (Vec::new(), None),
            SeatEvent::Listing { agrees } => self.agrees_to_listing = agrees,
            SeatEvent::Left { device } => self.devices.retain(|held| held.number != device),
            SeatEvent::Subscribed => {}
            SeatEvent::Engaged { level, seed } => {
                (self.bot, self.link) = (Some(Computer { level, seed }), None);
                (self.has_been_taken, self.has_had_the_computer) = (true, true);
            }
            SeatEvent::Spectating { open } => self.open_to_spectators = open,
            SeatEvent::AskedForRematch { id, device } => self.rematch = Some((id, device)),
            SeatEvent::RematchDropped => self.rematch = None,
        }
        if let MailVoided | LinksVoided | Revoked { .. } | Reclaimed = event {
            self.mail_links.clear();
            self.spare_key = None;
            self.link.take_if(|_| !matches!(event, MailVoided));
            self.revoked_after = self.devices_ever;
        }
        if let Some(device) = event.device() {
            self.devices_ever = device.number;
            self.tokens_ever.insert(device.token, device.number);
            self.devices.push(device.clone());
        }
    }
}
