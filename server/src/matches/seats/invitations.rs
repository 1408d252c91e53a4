//! Letting people into a match: creating it, its invitation, and sitting down.

use defilade_protocol::socket::Answer;
use defilade_protocol::{Error, ErrorCode, Invitation, Link, Seating, Side, SideInvite, limits};
use uuid::Uuid;

use super::{CREATOR, Device, SeatEvent};
use crate::auth::keys::{self, Attempt};
use crate::auth::secrets::{Code, Hash};
use crate::catalogue::{Catalogue, Reader};
use crate::matches::notes::{Note, TeamNote, UmpireNote};
use crate::matches::pace::{Admission, Pace};
use crate::matches::{Computer, Entry, Match, Past, Row, forbidden};
use crate::seat_id::SeatId;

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
    /// In place of that. Against the computer, the scenario has the handicap that comes of it already.
    pub bid: Option<i32>,
    pub creator: SeatRequest,
    pub bot: Option<Computer>,
    pub offered_by_server: bool,
    /// What a branch begins with.
    pub past: Option<Past>,
}

impl Match {
    /// The first row of a match in which no one sits yet.
    pub(in crate::matches) fn open(&mut self, pace: Pace) -> Row {
        self.public.set_pace(pace);
        self.row().with(Entry::Pace(pace))
    }

    /// Seats whoever created the match, and gives him the invitation to the other seat, never its token.
    pub fn create(
        &mut self,
        Creation { pace, side, bid, creator, bot, offered_by_server, past }: Creation,
    ) -> Result<(Seating, Row), Error> {
        if pace.umpire {
            return self.create_as_umpire(pace, &creator);
        }
        let opened = bid.filter(|_| bot.is_some()).map(|points| self.terms.bid_against_the_computer(points));
        let side = match (side, opened) {
            (Some(name), _) => self.terms.side_called(&name)?,
            (None, Some(bids)) => bids.side_for(CREATOR),
            (None, None) if bid.is_some() => CREATOR,
            (None, None) => Side::Attacker,
        };
        let (seat, other, mut row) = (SeatId::Captain(side), SeatId::Captain(side.enemy()), self.open(pace));
        past.map(|past| self.inherit(past, &mut row)).transpose()?;
        let sealed = bid.map(|points| Entry::Bid(side, points));
        row.entries.extend(opened.map(|bids| Entry::Note(Note::SidesWon(bids))).or(sealed));
        let mut seating = self.seat(seat, &creator, &mut row)?;
        match (bot, pace.admission, creator.account) {
            (Some(computer), ..) => self.seat_the_computer(side.enemy(), computer, &mut row),
            (_, Admission::Challenge { .. }, Some(account)) => {
                self.issue_challenge(account, side.enemy(), offered_by_server, &mut row)
            }
            _ => {
                let Link { invite, warning } = self.new_link(other, &creator.attempt.code(self.terms.id), &mut row);
                (seating.invite, seating.warning) = (Some(invite), warning);
            }
        }
        Ok((seating, self.append(row)))
    }

    fn create_as_umpire(&mut self, pace: Pace, umpire: &SeatRequest) -> Result<(Seating, Row), Error> {
        let mut row = self.open(pace);
        let mut seating = self.seat(SeatId::Umpire, umpire, &mut row)?;
        for role in Side::BOTH {
            let link =
                self.new_link(SeatId::Captain(role), &umpire.attempt.code_for(self.terms.id, role.as_str()), &mut row);
            seating.warning = link.warning;
            seating.invites.push(SideInvite { role, invite: link.invite });
        }
        Ok((seating, self.append(row)))
    }

    pub(in crate::matches) fn seat_the_computer(&self, side: Side, Computer { level, seed }: Computer, row: &mut Row) {
        row.entries.push(Entry::Seat(SeatId::Captain(side), SeatEvent::Engaged { level, seed }));
        row.announce(Note::ComputerSeated(side));
    }

    /// The answer to a request that has made this match already.
    pub(crate) fn create_again(&self, attempt: Attempt) -> Result<Seating, Error> {
        let mut seating = self.seated_already(attempt)?.ok_or_else(keys::spent_key)?;
        let code = attempt.code(self.terms.id).text;
        if self.seats.of(seating.role.enemy()).is_opened_by(Hash::of(&code)) {
            let Link { invite, warning } = self.config.public_url.link(&code);
            (seating.invite, seating.warning) = (Some(invite), warning);
        }
        for role in Side::BOTH {
            let code = attempt.code_for(self.terms.id, role.as_str()).text;
            let is_unused = self.seats.of(role).is_opened_by(Hash::of(&code));
            seating
                .invites
                .extend(is_unused.then(|| SideInvite { role, invite: self.config.public_url.link(&code).invite }));
        }
        Ok(seating)
    }

    /// The seat that an earlier try of the same request has taken.
    pub(super) fn seated_already(&self, attempt: Attempt) -> Result<Option<Seating>, Error> {
        for seat in self.seats.all() {
            if let Some(device) =
                self.seats[seat].seated_already(Hash::of(&self.token(seat, attempt)), self.row().at)?
            {
                let is_by_mail = self.seats[seat].by_mail.contains(&device.number);
                let seating = self.seating_of(seat, device, attempt);
                return Ok(Some(Seating { warning: seating.warning.filter(|_| !is_by_mail), ..seating }));
            }
        }
        Ok(None)
    }

    fn token(&self, seat: SeatId, attempt: Attempt) -> String {
        attempt.token(&format!("{} {seat}", self.terms.id))
    }

    fn seating_of(&self, seat: SeatId, device: &Device, attempt: Attempt) -> Seating {
        let is_shared = self.seats[seat].devices.iter().any(|other| other.number < device.number);
        let token = if device.account.is_some() { String::new() } else { self.token(seat, attempt) };
        Seating {
            already_held: device.number > 1 || self.seats[seat].has_had_the_computer,
            warning: is_shared.then(|| SHARED.into()),
            ..self.seating(seat, token)
        }
    }

    fn seat_opened_by(&self, invite: &str) -> Result<SeatId, Error> {
        let code = Hash::of(&Code::read(invite)?.text);
        let seat = self.seats.opened_by(code)?;
        if self.seats.is_vacant(seat) || (self.awaits_a_substitute(seat) && self.seats[seat].link == Some(code)) {
            self.check_not_over()?;
        }
        Ok(seat)
    }

    /// What a link leads to. It holds only public facts, and does not use the link up.
    pub fn invitation(&self, invite: &str, catalogue: &Catalogue) -> Result<Invitation, Error> {
        let seat = self.seat_opened_by(invite)?;
        Ok(Invitation {
            id: self.terms.id,
            side: self.terms.seat_name(seat).into(),
            role: seat.role(),
            seat: seat.to_wire(),
            already_held: !self.seats.is_vacant(seat) && !self.awaits_a_substitute(seat),
            offered_by_server: self.terms.is_offered(catalogue),
            by_author: self.terms.is_written_by(self.seats.of(seat.role().enemy()).account()),
            scenario: self.terms.published(Reader::OfNone),
            pace: self.public.pace().published(),
            bidding: self.public.pace().bidding,
        })
    }

    fn awaits_a_substitute(&self, seat: SeatId) -> bool {
        self.public.pace().umpire && self.seats[seat].devices.is_empty()
    }

    pub fn join(&mut self, invite: &str, joiner: &SeatRequest) -> Result<(Seating, Option<Row>), Error> {
        self.join_with_bid(invite, joiner, None)
    }

    pub fn join_with_bid(
        &mut self,
        invite: &str,
        joiner: &SeatRequest,
        bid: Option<i32>,
    ) -> Result<(Seating, Option<Row>), Error> {
        if let Some(seating) = self.seated_already(joiner.attempt)? {
            return Ok((seating, None));
        }
        let (seat, code) = (self.seat_opened_by(invite)?, Hash::of(&Code::read(invite)?.text));
        // A link to a seat that is held gives a token. To attach the seat to an account is a step of its own.
        let account = joiner.account.filter(|_| self.seats.is_vacant(seat) || self.awaits_a_substitute(seat));
        let mut row = self.row();
        let mut seating = self.seat(seat, &SeatRequest { account, ..joiner.clone() }, &mut row)?;
        self.take_bid(seat, bid, &mut row)?;
        let held = &self.seats[seat];
        if (held.was_mailed(code) || held.spare_key == Some(code))
            && let Some(Entry::Seat(_, SeatEvent::Seated { device, .. })) = row.entries.pop()
        {
            // A mail program may open each link in a browser that remembers nothing, and a match has many mails.
            let oldest = held.devices.iter().map(|device| device.number).find(|number| held.by_mail.contains(number));
            let dropped = oldest.filter(|_| held.devices.len() >= limits::DEVICES);
            // The other devices are the ones that asked for the mail or the key.
            seating.warning = None;
            row.entries.push(Entry::Seat(seat, SeatEvent::Followed { device, code, dropped }));
        }
        Ok((seating, Some(self.append(row))))
    }

    pub(super) fn seat(
        &self,
        seat: SeatId,
        SeatRequest { nonce, device, account, attempt }: &SeatRequest,
        row: &mut Row,
    ) -> Result<Seating, Error> {
        let nonce =
            checked("nonce", nonce.as_deref().unwrap_or_default(), "printable ASCII", |c| matches!(c, ' '..='~'))?;
        let name = account.map_or(device.as_deref().unwrap_or("unnamed"), |_| "an account");
        let name = checked("device", name, "printable", |c| !c.is_control())?;
        // Whoever has been dismissed from a side may come back to it, but knows too much to join the other.
        let is_his = |other: SeatId| [self.seats[other].account(), self.seats[other].first_account].contains(account);
        let mut others = self
            .seats
            .all()
            .filter(|&it| it != seat && (it.side() != seat.side() || !self.seats[it].devices.is_empty()));
        if account.is_some() && others.any(is_his) {
            return Err(forbidden("Your account holds another seat in this match, and cannot hold both."));
        }
        let (token, number) = (self.token(seat, *attempt), self.seats[seat].devices_ever + 1);
        match (seat, number, &self.seats[seat].devices[..]) {
            (SeatId::Umpire, 1, _) => row.announce(Note::Umpire(UmpireNote::Seated)),
            (SeatId::Teammate(..), 1, _) => {
                row.tell(seat.viewer(), Note::Team(TeamNote::Seated(self.teams.name_of(seat))))
            }
            (SeatId::Captain(side), 1, _) if self.is_for_bids() => row.announce(Note::BidderSeated(side)),
            (SeatId::Captain(side), 1, _) => row.announce(Note::Seated(side)),
            (SeatId::Captain(side), _, []) => row.announce(Note::SeatedAgain(side)),
            _ => row.entries.push(self.note_to(seat, Note::DeviceAdded { number, name: name.clone() })),
        }
        // In a match that only gathers bids he has no side yet, and the one that is played will tell of him.
        if let Some(side) = seat.side().filter(|_| self.terms.is_written_by(*account) && !self.is_for_bids()) {
            row.announce(Note::AuthorSeated(side));
        }
        let device = Device { number, name, since: row.at, token: Hash::of(&token), account: *account };
        let seating = self.seating_of(seat, &device, *attempt);
        row.entries.push(Entry::Seat(seat, SeatEvent::Seated { device, nonce }));
        Ok(seating)
    }

    pub(super) fn seating(&self, seat: SeatId, token: String) -> Seating {
        Seating {
            id: self.terms.id,
            side: self.terms.seat_name(seat).into(),
            role: seat.role(),
            seat: seat.to_wire(),
            token,
            commitment: self.terms.seed.commitment(),
            invite: None,
            invites: Vec::new(),
            already_held: false,
            warning: None,
        }
    }

    /// A note for one seat. Its teammates read the same feed, so it then says whom it is for.
    pub(super) fn note_to(&self, seat: SeatId, note: Note) -> Entry {
        let is_shared = seat.side().is_some_and(|side| self.teams.of(side).has_teammates());
        Entry::NoteTo(seat.viewer(), if is_shared { Note::For(self.teams.name_of(seat), note.into()) } else { note })
    }

    pub(in crate::matches) fn new_link(&self, seat: SeatId, code: &Code, row: &mut Row) -> Link {
        row.entries.push(Entry::Seat(seat, SeatEvent::Invited { code: Hash::of(&code.text) }));
        self.config.public_url.link(&code.text)
    }

    pub(super) fn issue_link(&mut self, seat: SeatId) -> (Answer, Option<Row>) {
        let mut row = self.row();
        let link = self.new_link(seat, &Code::new(self.terms.id), &mut row);
        (Answer::Link { link }, Some(self.append(row)))
    }

    /// Makes a new invitation to the seat opposite `host`.
    pub(in crate::matches) fn invite(&mut self, host: Side) -> Result<(Answer, Option<Row>), Error> {
        self.requests.check_may_revise(SeatId::Captain(host))?;
        if self.public.pace().umpire {
            return Err(forbidden("In this match it is the umpire who invites the sides."));
        }
        if self.seats.vacant() != Some(host.enemy()) {
            let name = self.terms.side_name(host.enemy());
            let message = format!("The {name} have taken their seat, so there is no one to invite.");
            return Err(Error::new(ErrorCode::SeatTaken, message));
        }
        if self.public.pace().admission != Admission::Invitation {
            return Err(forbidden("A seat in a challenge, a rematch or a tournament takes no invitation."));
        }
        self.check_not_over()?;
        Ok(self.issue_link(SeatId::Captain(host.enemy())))
    }
}

fn checked(field: &str, text: &str, kind: &str, is_allowed: impl Fn(char) -> bool) -> Result<String, Error> {
    if text.chars().count() <= limits::NAME_CHARS && text.chars().all(is_allowed) {
        return Ok(text.into());
    }
    Err(Error::new(ErrorCode::Malformed, format!("`{field}` takes up to {} {kind} characters.", limits::NAME_CHARS)))
}
