//! Letting people into a match: seats, links, devices and spectators.

use defilade_protocol::socket::Answer;
use defilade_protocol::{
    self as wire, Error, ErrorCode, Invitation, Link, MatchFact, PerAudience, Seating, Side, limits,
};
use uuid::Uuid;

use super::pace::{Admission, Pace};
use super::seats::{Device, Holder, SeatEvent};
use super::{Computer, Key, Match, Row};
use crate::auth::keys::{self, Attempt};
use crate::auth::secrets::{Code, Hash};
use crate::catalogue::Catalogue;

/// What someone brings who asks for a seat.
#[derive(Clone, Default)]
pub struct SeatRequest {
    pub nonce: Option<String>,
    pub device: Option<String>,
    /// With one, the seat is the account's and gets no token of its own.
    pub account: Option<Uuid>,
    pub attempt: Attempt,
}

pub(super) const SHARED: &str = "Another device holds this seat already, and can see all that you see. Unless it is yours, revoke \
                      it, and know that it has seen whatever was done here before.";

/// All that a new match begins with, besides its terms.
#[derive(Default)]
pub struct Creation {
    pub pace: Pace,
    /// The creator's, by name or role.
    pub side: Option<String>,
    pub creator: SeatRequest,
    pub bot: Option<Computer>,
    pub offered_by_server: bool,
}

impl Match {
    /// The first row of a match in which no one sits yet.
    pub(super) fn open(&mut self, pace: Pace) -> Row {
        let mut row = self.row();
        (self.pace, row.pace) = (pace, (pace != Pace::default()).then_some(pace));
        row
    }

    /// Seats whoever created the match, and gives him the invitation to the other seat, never its token.
    pub fn create(
        &mut self,
        Creation { pace, side, creator, bot, offered_by_server }: Creation,
    ) -> Result<(Seating, Row), Error> {
        let side = side.as_deref().map_or(Ok(Side::Attacker), |name| self.terms.side_called(name))?;
        let (other, mut row) = (side.enemy(), self.open(pace));
        let mut seating = self.seat(side, &creator, &mut row)?;
        match (bot, pace.admission, creator.account) {
            (Some(computer), ..) => self.seat_the_computer(other, computer, &mut row),
            (_, Admission::Challenge { .. }, Some(account)) => {
                self.issue_challenge(account, other, offered_by_server, &mut row)
            }
            _ => {
                let Link { invite, warning } = self.new_link(other, &creator.attempt.code(self.terms.id), &mut row);
                (seating.invite, seating.warning) = (Some(invite), warning);
            }
        }
        self.apply(&row);
        Ok((seating, row))
    }

    /// The answer to a request that has made this match already.
    pub(super) fn create_again(&self, attempt: Attempt) -> Result<Seating, Error> {
        let mut seating = self.seated_already(attempt)?.ok_or_else(keys::spent_key)?;
        let code = attempt.code(self.terms.id).text;
        if self.seats.of[seating.role.enemy()].is_opened_by(Hash::of(&code)) {
            let Link { invite, warning } = self.config.public_url.link(&code);
            (seating.invite, seating.warning) = (Some(invite), warning);
        }
        Ok(seating)
    }

    /// The seat that an earlier try of the same request has taken.
    pub(super) fn seated_already(&self, attempt: Attempt) -> Result<Option<Seating>, Error> {
        for side in Side::BOTH {
            if let Some(device) =
                self.seats.of[side].seated_already(Hash::of(&self.token(side, attempt)), self.row().at)?
            {
                let is_by_mail = self.seats.of[side].by_mail.contains(&device.number);
                let seating = self.seating_of(side, device, attempt);
                return Ok(Some(Seating { warning: seating.warning.filter(|_| !is_by_mail), ..seating }));
            }
        }
        Ok(None)
    }

    fn token(&self, side: Side, attempt: Attempt) -> String {
        attempt.token(&format!("{} {}", self.terms.id, side.as_str()))
    }

    fn seating_of(&self, side: Side, device: &Device, attempt: Attempt) -> Seating {
        let is_shared = self.seats.of[side].devices.iter().any(|other| other.number < device.number);
        let token = if device.account.is_some() { String::new() } else { self.token(side, attempt) };
        Seating {
            already_held: device.number > 1,
            warning: is_shared.then(|| SHARED.into()),
            ..self.seating(side, token)
        }
    }

    fn seat_opened_by(&self, invite: &str) -> Result<Side, Error> {
        let side = self.seats.opened_by(&Code::read(invite)?.text)?;
        if self.seats.vacant() == Some(side) {
            self.check_not_over()?;
        }
        Ok(side)
    }

    /// What a link leads to. It holds only public facts, and does not use the link up.
    pub fn invitation(&self, invite: &str, catalogue: &Catalogue) -> Result<Invitation, Error> {
        let role = self.seat_opened_by(invite)?;
        Ok(Invitation {
            id: self.terms.id,
            side: self.terms.side_name(role).into(),
            role,
            already_held: self.seats.vacant() != Some(role),
            offered_by_server: catalogue.with_source(self.terms.scenario.source()).is_some(),
            scenario: self.terms.published(),
            pace: self.pace.published(),
        })
    }

    pub fn join(&mut self, invite: &str, joiner: &SeatRequest) -> Result<(Seating, Option<Row>), Error> {
        if let Some(seating) = self.seated_already(joiner.attempt)? {
            return Ok((seating, None));
        }
        let (side, code) = (self.seat_opened_by(invite)?, Hash::of(&Code::read(invite)?.text));
        // A link to a seat that is held gives a token. To attach the seat to an account is a step of its own.
        let account = joiner.account.filter(|_| self.seats.vacant() == Some(side));
        let mut row = self.row();
        let mut seating = self.seat(side, &SeatRequest { account, ..joiner.clone() }, &mut row)?;
        let seat = &self.seats.of[side];
        if seat.was_mailed(code)
            && let Some(SeatEvent::Seated { device, .. }) = row.seats.pop()
        {
            // A mail program may open each link in a browser that remembers nothing, and a match has many mails.
            let oldest = seat.devices.iter().map(|device| device.number).find(|number| seat.by_mail.contains(number));
            let dropped = oldest.filter(|_| seat.devices.len() >= limits::DEVICES);
            // The other devices are the ones that asked for the mail.
            seating.warning = None;
            row.seats.push(SeatEvent::Followed { side, device, code, dropped });
        }
        self.apply(&row);
        Ok((seating, Some(row)))
    }

    pub(super) fn seat(
        &self,
        side: Side,
        SeatRequest { nonce, device, account, attempt }: &SeatRequest,
        row: &mut Row,
    ) -> Result<Seating, Error> {
        let nonce =
            checked("nonce", nonce.as_deref().unwrap_or_default(), "printable ASCII", |c| matches!(c, ' '..='~'))?;
        let name = account.map_or(device.as_deref().unwrap_or("unnamed"), |_| "an account");
        let name = checked("device", name, "printable", |c| !c.is_control())?;
        let other = &self.seats.of[side.enemy()];
        if account.is_some() && [other.account(), other.first_account].contains(account) {
            return Err(Error::new(ErrorCode::Forbidden, "Your account holds the other seat, and cannot hold both."));
        }
        let (token, number) = (self.token(side, *attempt), self.seats.of[side].devices_ever + 1);
        let (already_held, is_shared) = (number > 1, !self.seats.of[side].devices.is_empty());
        if already_held && !is_shared {
            let text = format!("The seat of the {} has been taken again.", self.terms.side_name(side));
            row.note(&PerAudience::ALL, text, MatchFact::Seated { side });
        } else if already_held {
            let text = format!("Another device has opened your seat: number {number}, {name:?}.");
            row.note(&[Some(side)], text, MatchFact::DeviceAdded { number });
        } else {
            let text = format!("The {} have taken their seat.", self.terms.side_name(side));
            row.note(&PerAudience::ALL, text, MatchFact::Seated { side });
            if self.pace.is_by_mail() || self.pace.brisk {
                self.give_default_standing_orders(side, row);
            }
        }
        let device = Device { number, name, since: row.at, token: Hash::of(&token), account: *account };
        let seating = self.seating_of(side, &device, *attempt);
        row.seats.push(SeatEvent::Seated { side, device, nonce });
        Ok(seating)
    }

    pub(super) fn seating(&self, role: Side, token: String) -> Seating {
        let (id, side, commitment) = (self.terms.id, self.terms.side_name(role).into(), self.commitment());
        Seating { id, side, role, token, commitment, invite: None, already_held: false, warning: None }
    }

    fn new_link(&self, side: Side, code: &Code, row: &mut Row) -> Link {
        row.seats.push(SeatEvent::Invited { side, code: Hash::of(&code.text) });
        self.config.public_url.link(&code.text)
    }

    fn issue_link(&mut self, side: Side) -> (Answer, Option<Row>) {
        let mut row = self.row();
        let link = self.new_link(side, &Code::new(self.terms.id), &mut row);
        self.apply(&row);
        (Answer::Link { link }, Some(row))
    }

    pub(super) fn invite(&mut self, side: Side) -> Result<(Answer, Option<Row>), Error> {
        if self.seats.vacant() != Some(side) {
            let message =
                format!("The {} have taken their seat, so there is no one to invite.", self.terms.side_name(side));
            return Err(Error::new(ErrorCode::SeatTaken, message));
        }
        if self.pace.admission != Admission::Invitation {
            return Err(Error::new(
                ErrorCode::Forbidden,
                "A seat in a challenge, a rematch or a tournament takes no invitation.",
            ));
        }
        self.check_not_over()?;
        Ok(self.issue_link(side))
    }

    pub(super) fn link_device(&mut self, side: Side) -> Result<(Answer, Option<Row>), Error> {
        self.check_has_room(side).map(|()| self.issue_link(side))
    }

    pub(super) fn check_has_room(&self, side: Side) -> Result<(), Error> {
        if self.seats.of[side].devices.len() >= limits::DEVICES {
            let message = format!("A seat can be held by {} devices. Revoke the others first.", limits::DEVICES);
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        Ok(())
    }

    pub(super) fn devices(&self, caller: Holder) -> Answer {
        let listed = |&Device { number, ref name, since, .. }: &Device| wire::Device {
            number,
            name: name.clone(),
            since,
            current: number == caller.device,
        };
        Answer::Devices { devices: self.seats.of[caller.side].devices.iter().map(listed).collect() }
    }

    pub(super) fn revoke_devices(&mut self, caller: Holder) -> (Answer, Option<Row>) {
        let Holder { side, device: kept } = caller;
        let mut row = self.row();
        // A seat from the lobby is its account's, by name and by rating, and no device that it links can take it away.
        let owner = self.seats.of[side].first_account.filter(|_| self.pace.is_named());
        row.seats.push(SeatEvent::Revoked { side, kept, owner });
        let void = if self.seats.vacant().is_some() { " The invitation is void too, so make a new one." } else { "" };
        let notices =
            if self.seats.of[side].asks_for_notices > 0 { " Its own address and webhook are forgotten." } else { "" };
        row.note(
            &[Some(side)],
            format!(
                "Only device {kept} holds your seat now{}.{void}{notices}",
                owner.map_or("", |_| ", with its account")
            ),
            MatchFact::DevicesRevoked { kept },
        );
        self.apply(&row);
        (self.devices(caller), Some(row))
    }

    /// Voids the links to the seat of an account that has a new password, or is being deleted. Whoever had the old one
    /// may have had its mail too.
    pub fn void_links(&mut self, account: Uuid) -> Option<Row> {
        let (side, mut row) = (self.side_of(Some(&Key::Account(account))).ok()?, self.row());
        self.seats.of[side].has_links_to_void().then(|| {
            let text = "Your account has a new password or is gone, so links to your seat are void, with any device \
                        that they opened.";
            row.seats.push(SeatEvent::LinksVoided { side });
            row.note(&[Some(side)], text.into(), MatchFact::NoticesChanged);
            self.apply(&row);
            row
        })
    }

    /// Takes the caller's own device off the seat.
    pub fn leave(&mut self, key: Option<&Key>) -> Result<Row, Error> {
        let (Holder { side, device }, mut row) = (self.holder(key)?, self.row());
        let refuse = |why: &str| Err(Error::new(ErrorCode::Forbidden, why));
        if matches!(key, Some(Key::Account(_))) {
            return refuse("An account keeps its seats. To close them on this device, log out.");
        }
        if self.seats.of[side].devices.len() == 1 {
            return refuse("No other device holds this seat, so it would be lost. Link one first.");
        }
        row.seats.push(SeatEvent::Left { side, device });
        row.note(&[Some(side)], format!("Device {device} has given your seat up."), MatchFact::Announced);
        self.apply(&row);
        Ok(row)
    }

    pub(super) fn consent_to_spectators(&mut self, side: Side, open: bool) -> Result<Option<Row>, Error> {
        if self.seats.of[side].open_to_spectators == open {
            return Ok(None);
        }
        self.check_not_over()?;
        if self.tournament.is_some() {
            return Err(Error::new(
                ErrorCode::Forbidden,
                "A tournament's match keeps its fog, since your next opponent could watch.",
            ));
        }
        let (name, enemy_consents) = (self.terms.side_name(side), self.seats.of[side.enemy()].open_to_spectators);
        let text = match (open, enemy_consents) {
            (true, true) => format!("The {name} agree. From now on spectators see everything."),
            (true, false) => format!("The {name} offer to let spectators see everything."),
            (false, false) => format!("The {name} take back their offer of open spectating."),
            (false, true) => {
                return Err(Error::new(ErrorCode::IllegalOrder, "Both sides agreed to open spectating, so it stands."));
            }
        };
        let mut row = self.row();
        row.seats.push(SeatEvent::Spectating { side, open });
        row.note(&PerAudience::ALL, text, MatchFact::Spectating { side, open });
        row.ruling = enemy_consents.then(|| self.referee.open_to_spectators());
        self.apply(&row);
        Ok(Some(row))
    }

    pub(super) fn check_not_over(&self) -> Result<(), Error> {
        match self.referee.picture(None).outcome() {
            Some(outcome) => Err(Error::new(ErrorCode::MatchOver, format!("The match is over. {}", outcome.text))),
            None => Ok(()),
        }
    }
}

fn checked(field: &str, text: &str, kind: &str, is_allowed: impl Fn(char) -> bool) -> Result<String, Error> {
    if text.chars().count() <= limits::NAME_CHARS && text.chars().all(is_allowed) {
        return Ok(text.into());
    }
    Err(Error::new(ErrorCode::Malformed, format!("`{field}` takes up to {} {kind} characters.", limits::NAME_CHARS)))
}
