//! What the holder of a seat can do with it: link and revoke devices, leave, and let spectators in.

use defilade_protocol::socket::Answer;
use defilade_protocol::{self as wire, Error, ErrorCode, Side, limits};
use uuid::Uuid;

use super::{Device, Holder, Key, SeatEvent, Seats};
use crate::auth::secrets::{Code, Hash};
use crate::matches::notes::Note;
use crate::matches::{Entry, Match, Row, forbidden};
use crate::seat_id::SeatId;

impl Seats {
    pub fn devices(&self, caller: Holder) -> Answer {
        let listed = |&Device { number, ref name, since, .. }: &Device| wire::Device {
            number,
            name: name.clone(),
            since,
            current: number == caller.device,
        };
        Answer::Devices { devices: self[caller.seat].devices.iter().map(listed).collect() }
    }

    pub(super) fn check_has_room(&self, seat: SeatId) -> Result<(), Error> {
        if self[seat].devices.len() >= limits::DEVICES {
            let message = format!("A seat can be held by {} devices. Revoke the others first.", limits::DEVICES);
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        Ok(())
    }
}

impl Match {
    /// Appends a row of one event, of which only its own seat is told.
    fn append_event(&mut self, seat: SeatId, event: SeatEvent, note: Note) -> Row {
        self.append(self.row().with(Entry::Seat(seat, event)).with(self.note_to(seat, note)))
    }

    pub(in crate::matches) fn link_device(&mut self, seat: SeatId) -> Result<(Answer, Option<Row>), Error> {
        self.requests.check_may_revise(seat)?;
        self.seats.check_has_room(seat).map(|()| self.issue_link(seat))
    }

    /// Makes a link for a guest to keep, in case his browser forgets the seat.
    pub(in crate::matches) fn cut_spare_key(&mut self, seat: SeatId) -> Result<(Answer, Option<Row>), Error> {
        self.requests.check_may_revise(seat)?;
        let (code, url) = (Code::new(self.terms.id).text, &self.config.public_url);
        let link = wire::Link { invite: format!("{url}/seat#{code}"), warning: url.warning() };
        let row = self.append_event(seat, SeatEvent::SpareKey { code: Hash::of(&code) }, Note::SpareKeyMade);
        Ok((Answer::Link { link }, Some(row)))
    }

    pub(in crate::matches) fn revoke_devices(&mut self, caller: Holder) -> Result<(Answer, Option<Row>), Error> {
        let (Holder { seat, device: kept }, held) = (caller, &self.seats[caller.seat]);
        // A device that is not his own can always be thrown out.
        if held.devices.len() == 1 {
            self.requests.check_may_revise(seat)?;
        }
        // A seat from the lobby is its account's, by name and by rating, and no device that it links can take it away.
        let owner = held.first_account.filter(|_| self.public.pace().is_named());
        let voids_invitation = self.seats.all().any(|it| self.seats.is_vacant(it) && self.seats.inviter_of(it) == seat);
        let forgets_notices = held.asks_for_notices > 0;
        let note = Note::DevicesRevoked { kept, keeps_account: owner.is_some(), voids_invitation, forgets_notices };
        let row = self.append_event(seat, SeatEvent::Revoked { kept, owner }, note);
        Ok((self.seats.devices(caller), Some(row)))
    }

    /// Voids the links to the seat of an account that has a new password, or is being deleted. Whoever had the old one
    /// may have had its mail too.
    pub fn void_links(&mut self, account: Uuid) -> Option<Row> {
        let seat = self.seats.holder(Some(&Key::Account(account))).ok()?.seat;
        self.seats[seat].has_links_to_void().then(|| self.append_event(seat, SeatEvent::LinksVoided, Note::LinksVoided))
    }

    /// Takes the caller's own device off the seat.
    pub fn leave(&mut self, key: Option<&Key>) -> Result<Row, Error> {
        let Holder { seat, device } = self.seats.holder(key)?;
        if matches!(key, Some(Key::Account(_))) {
            return Err(forbidden("An account keeps its seats. To close them on this device, log out."));
        }
        if self.seats[seat].devices.len() == 1 {
            return Err(forbidden("No other device holds this seat, so it would be lost. Link one first."));
        }
        Ok(self.append_event(seat, SeatEvent::Left { device }, Note::DeviceLeft(device)))
    }

    pub(in crate::matches) fn consent_to_spectators(&mut self, side: Side, open: bool) -> Result<Option<Row>, Error> {
        let seat = SeatId::Captain(side);
        self.requests.check_may_revise(seat)?;
        if self.seats[seat].open_to_spectators == open {
            return Ok(None);
        }
        self.check_not_over()?;
        if self.public.tournament().is_some() {
            return Err(forbidden("A tournament's match keeps its fog, since your next opponent could watch."));
        }
        let is_agreed = self.seats.of(side.enemy()).open_to_spectators;
        if is_agreed && !open {
            return Err(Error::new(ErrorCode::IllegalOrder, "Both sides agreed to open spectating, so it stands."));
        }
        let mut row = self.row().with(Entry::Seat(seat, SeatEvent::Spectating { open }));
        row.announce(Note::Spectating { side, open, is_agreed });
        row.entries.extend(is_agreed.then(|| Entry::Ruling(self.referee.open_to_spectators())));
        Ok(Some(self.append(row)))
    }
}
