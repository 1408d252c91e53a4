//! Letting people into a match: seats, links, devices and spectators.

use defilade_bot::Level;
use defilade_protocol::socket::Answer;
use defilade_protocol::{
    self as wire, Error, ErrorCode, Invitation, Join, Link, MatchFact, NewMatch, PerAudience, Seating, Side, limits,
};

use super::seats::{Device, Holder, SeatEvent};
use super::{Match, Row};
use crate::catalogue::Catalogue;
use crate::secrets::{self, Code, Hash};

impl Match {
    /// Seats whoever created the match, and gives him the invitation to the other seat, never its token.
    pub fn found(&mut self, request: &NewMatch, bot: Option<Level>) -> Result<(Seating, Row), Error> {
        let side = request.side.as_deref().map_or(Ok(Side::Attacker), |name| self.terms.side_called(name))?;
        let mut row = Row::now();
        let seating = self.seat(side, request.nonce.as_deref(), request.device.as_deref(), &mut row)?;
        let other = side.enemy();
        let link = bot.is_none().then(|| self.new_link(other, &mut row));
        if let Some(level) = bot {
            row.seats.push(SeatEvent::Engaged { side: other, level });
            let text = format!("The computer has taken the seat of the {}.", self.terms.side_name(other));
            row.note(&PerAudience::ALL, text, MatchFact::Seated { side: other });
        }
        self.count(&row);
        let (invite, warning) = link.map_or((None, None), |link| (Some(link.invite), link.warning));
        Ok((Seating { invite, warning, ..seating }, row))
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
        })
    }

    pub fn join(&mut self, request: &Join) -> Result<(Seating, Row), Error> {
        let side = self.seat_opened_by(&request.invite)?;
        let mut row = Row::now();
        let seating = self.seat(side, request.nonce.as_deref(), request.device.as_deref(), &mut row)?;
        self.count(&row);
        Ok((seating, row))
    }

    fn seat(&self, side: Side, nonce: Option<&str>, device: Option<&str>, row: &mut Row) -> Result<Seating, Error> {
        let nonce = checked("nonce", nonce.unwrap_or_default(), "printable ASCII", |c| matches!(c, ' '..='~'))?;
        let name = checked("device", device.unwrap_or("unnamed"), "printable", |c| !c.is_control())?;
        let (token, number) = (secrets::new_token(), self.seats.of[side].devices_ever + 1);
        let (side_name, already_held) = (self.terms.side_name(side), number > 1);
        if already_held {
            let text = format!("Another device has opened your seat: number {number}, {name:?}.");
            row.note(&[Some(side)], text, MatchFact::DeviceAdded { number });
        } else {
            row.note(&PerAudience::ALL, format!("The {side_name} have taken their seat."), MatchFact::Seated { side });
        }
        let device = Device { number, name, since: row.at, token: Hash::of(&token) };
        row.seats.push(SeatEvent::Seated { side, device, nonce });
        let warning = "Another device holds this seat already, and can see all that you see. Unless it is yours, \
                       revoke it, and know that it has seen whatever was done here before.";
        Ok(Seating {
            id: self.terms.id,
            side: side_name.into(),
            role: side,
            token,
            commitment: self.commitment(),
            invite: None,
            already_held,
            warning: already_held.then(|| warning.into()),
        })
    }

    fn new_link(&self, side: Side, row: &mut Row) -> Link {
        let code = Code::new(self.terms.id).text;
        row.seats.push(SeatEvent::Invited { side, code: Hash::of(&code) });
        self.house.public_url.link(&code)
    }

    fn issue_link(&mut self, side: Side) -> (Answer, Option<Row>) {
        let mut row = Row::now();
        let link = self.new_link(side, &mut row);
        self.count(&row);
        (Answer::Link { link }, Some(row))
    }

    pub(super) fn invite(&mut self, side: Side) -> Result<(Answer, Option<Row>), Error> {
        if self.seats.vacant() != Some(side) {
            let message =
                format!("The {} have taken their seat, so there is no one to invite.", self.terms.side_name(side));
            return Err(Error::new(ErrorCode::SeatTaken, message));
        }
        self.check_not_over()?;
        Ok(self.issue_link(side))
    }

    pub(super) fn link_device(&mut self, side: Side) -> Result<(Answer, Option<Row>), Error> {
        if self.seats.of[side].devices.len() >= limits::DEVICES {
            let message = format!("A seat can be held by {} devices. Revoke the others first.", limits::DEVICES);
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        Ok(self.issue_link(side))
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
        let mut row = Row::now();
        row.seats.push(SeatEvent::Revoked { side, kept });
        let void = if self.seats.vacant().is_some() { " The invitation is void too, so make a new one." } else { "" };
        row.note(
            &[Some(side)],
            format!("Only device {kept} holds your seat now.{void}"),
            MatchFact::DevicesRevoked { kept },
        );
        self.count(&row);
        (self.devices(caller), Some(row))
    }

    pub(super) fn consent_to_spectators(&mut self, side: Side, open: bool) -> Result<Option<Row>, Error> {
        if self.seats.of[side].open_to_spectators == open {
            return Ok(None);
        }
        self.check_not_over()?;
        let (name, enemy_consents) = (self.terms.side_name(side), self.seats.of[side.enemy()].open_to_spectators);
        let text = match (open, enemy_consents) {
            (true, true) => format!("The {name} agree. From now on spectators see everything."),
            (true, false) => format!("The {name} offer to let spectators see everything."),
            (false, false) => format!("The {name} take back their offer of open spectating."),
            (false, true) => {
                return Err(Error::new(ErrorCode::IllegalOrder, "Both sides agreed to open spectating, so it stands."));
            }
        };
        let mut row = Row::now();
        row.seats.push(SeatEvent::Spectating { side, open });
        row.note(&PerAudience::ALL, text, MatchFact::Spectating { side, open });
        row.ruling = enemy_consents.then(|| self.referee.open_to_spectators());
        self.count(&row);
        Ok(Some(row))
    }

    fn check_not_over(&self) -> Result<(), Error> {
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
