//! Taking a seat with no link: by accepting a challenge, in a rematch, or by attaching it to an account.

use defilade_bot::Level;
use defilade_protocol::{Challenge, Error, ErrorCode, MatchFact, Matter, PerAudience, Seating, Side};
use defilade_rules::Ending;
use uuid::Uuid;

use super::door::{Newcomer, SHARED};
use super::pace::{Admission, Pace};
use super::proposals::Proposed;
use super::seats::{Holder, SeatEvent};
use super::{Computer, Key, Match, Row, Terms};
use crate::notices::Item;
use crate::store::Effect;

/// The next match, and the caller's seat in it.
pub(crate) struct Rematch {
    pub terms: Terms,
    pub pace: Pace,
    pub side: Side,
    pub bot: Option<Computer>,
    /// The last match, if his seat there asked for notices.
    pub notices_from: Option<Uuid>,
    /// The account that let the caller's device into the last match, and so holds the new seat too.
    pub account: Option<Uuid>,
}

fn forbidden(why: &str) -> Error {
    Error::new(ErrorCode::Forbidden, why)
}

impl Match {
    /// Lists a new match in the lobby.
    pub(super) fn issue_challenge(&self, account: Uuid, vacant: Side, offered_by_server: bool, row: &mut Row) {
        let (Admission::Challenge { opponent }, summary) = (self.pace.admission, self.terms.scenario.summary()) else {
            return;
        };
        let challenge = Challenge {
            id: self.terms.id,
            challenger: String::new(),
            rating: None,
            opponent: None,
            ruleset: summary.ruleset.clone(),
            title: summary.title.clone(),
            offered_by_server,
            side: self.terms.side_name(vacant).into(),
            optional_rules: self.terms.optional_rules.clone(),
            pace: self.pace.to_wire(),
        };
        let (ruleset, body) = (summary.ruleset.clone(), crate::to_json(&challenge));
        row.effects.push(Effect::Challenge { account, opponent, ruleset, body, at: self.now.wall });
        row.effects.extend(opponent.map(|owner| Effect::Post(Item::Challenged { id: self.terms.id }.post(owner))));
    }

    /// The vacant side, and whom it is kept for.
    fn open_challenge(&self) -> Result<(Side, Option<Uuid>), Error> {
        match (self.pace.admission, self.seats.vacant()) {
            (Admission::Challenge { opponent }, Some(side)) if !self.is_over() => Ok((side, opponent)),
            _ => {
                Err(Error::new(ErrorCode::SeatTaken, "That challenge is not open. It has been accepted or withdrawn."))
            }
        }
    }

    pub(crate) fn accept(&mut self, newcomer: &Newcomer) -> Result<(Seating, Option<Row>), Error> {
        let side = match newcomer.account.and_then(|account| self.seats.holder(&Key::Account(account)).ok()) {
            Some(_) if self.seats.vacant().is_some() => return Err(forbidden("That challenge is your own.")),
            // The answer to his first try was lost.
            Some(holder) => holder.side,
            None => match self.open_challenge()? {
                (side, opponent) if opponent.is_none() || opponent == newcomer.account => side,
                _ => return Err(forbidden("That challenge is for someone else.")),
            },
        };
        self.claim(side, newcomer, self.row())
    }

    /// For the challenger to withdraw it, or the challenged to decline.
    pub(crate) fn call_off(&mut self, account: Uuid) -> Result<Row, Error> {
        let (vacant, opponent) = self.open_challenge()?;
        if ![opponent, self.seats.of[vacant.enemy()].first_account].contains(&Some(account)) {
            return Err(forbidden("That challenge is neither yours nor to you."));
        }
        let mut row = self.row();
        row.ruling = Some(self.referee.conclude(Ending::CalledOff));
        self.count(&row);
        Ok(row)
    }

    /// Seats someone whose right to the seat has been shown.
    pub(super) fn claim(
        &mut self,
        side: Side,
        newcomer: &Newcomer,
        mut row: Row,
    ) -> Result<(Seating, Option<Row>), Error> {
        if newcomer.account.is_some() && newcomer.account == self.seats.of[side].account() {
            // A rematch may have been taken for the account from a link in its mail, and not by its owner.
            let is_shared = self.seats.of[side].devices.len() > 1;
            let (seating, warning) = (self.seating(side, String::new()), is_shared.then(|| SHARED.into()));
            return Ok((Seating { already_held: is_shared, warning, ..seating }, None));
        }
        if let Some(seating) = self.seated_already(newcomer.attempt)? {
            return Ok((seating, None));
        }
        self.check_has_room(side)?;
        let seating = self.seat(side, newcomer, &mut row)?;
        self.count(&row);
        Ok((seating, Some(row)))
    }

    /// A second time is for an answer that was lost, and not for a device that has been revoked.
    pub(crate) fn claim_in_rematch(
        &mut self,
        side: Side,
        newcomer: &Newcomer,
        notices_from: Option<Uuid>,
    ) -> Result<(Seating, Option<Row>), Error> {
        if self.seats.of[side].has_revoked {
            return Err(forbidden("That seat in the rematch has been taken, and has revoked its other devices."));
        }
        let mut row = self.row();
        if let Some(last) = notices_from.filter(|_| self.seats.of[side].devices_ever == 0) {
            row.seats.push(SeatEvent::Subscribed { side });
            row.effects.push(Effect::Inherit(side, last));
        }
        let (mut seating, row) = self.claim(side, newcomer, row)?;
        // His own account sat down a moment before, with his nonce.
        if newcomer.account.is_none()
            && self.seats.of[side].first_account.is_some()
            && self.seats.of[side].devices_ever == 2
        {
            (seating.already_held, seating.warning) = (false, None);
        }
        Ok((seating, row))
    }

    pub(crate) fn attach(&mut self, token: &str, account: Uuid) -> Result<Option<Row>, Error> {
        let side = self.seats.holder(&Key::Seat(token.into()))?.side;
        if self.seats.of[side].account().is_some_and(|other| other != account) {
            return Err(forbidden("Another account holds that seat. Revoke the seat's other devices first."));
        }
        Ok(self.claim(side, &Newcomer { account: Some(account), ..Newcomer::default() }, self.row())?.1)
    }

    /// Whoever asks first settles its id.
    pub(crate) fn rematch(&mut self, key: Option<&Key>) -> Result<(Rematch, Option<Row>), Error> {
        let holder @ Holder { side, .. } = self.holder(key)?;
        if !self.is_over() || self.seats.vacant().is_some() {
            return Err(forbidden("A rematch follows a match that has been played to its end."));
        }
        // The tutor has words for one side only.
        let bot =
            self.computer().map(|level| Computer::new(if level == Level::Tutor { Level::Regular } else { level }));
        if self.pace.rated
            && !matches!(key, Some(Key::Account(account)) if self.seats.of[side].first_account == Some(*account))
        {
            return Err(forbidden("A rated rematch needs the account that played. Log in first."));
        }
        // Any other could be a link from an old mail, which must be no way into the new match.
        let owner = self.seats.of[side].devices.iter().find(|device| device.account.is_some());
        let owner_of = |holder: Holder| owner.filter(|owner| owner.number < holder.device);
        let is_his =
            |first: Holder| first == holder || owner_of(first).is_some_and(|owner| owner.number == holder.device);
        let account = owner_of(holder).and_then(|owner| owner.account);
        if self.rematch[side].is_some_and(|(_, first)| !is_his(first)) {
            return Err(forbidden("Another of your devices has taken that seat in the rematch."));
        }
        let id = self.rematch[side].or(self.rematch[side.enemy()]).map_or_else(Uuid::new_v4, |(id, _)| id);
        let (name, is_answer) = (self.terms.side_name(side), self.rematch[side.enemy()].is_some());
        let row = self.rematch[side].is_none().then(|| {
            let mut row = self.row();
            let text =
                format!("The {name} {} a rematch, with sides swapped.", if is_answer { "accept" } else { "offer" });
            row.note(&PerAudience::ALL, text, MatchFact::Proposed { side, matter: Matter::Rematch, agree: true });
            (row.rematch, row.proposed) =
                (Some((id, holder)), Some(Proposed { side, matter: Matter::Rematch, agree: true }));
            row
        });
        row.iter().for_each(|row| self.count(row));
        let pace = Pace { admission: Admission::Rematch { named: self.pace.is_named() }, ..self.pace };
        let notices_from = (self.seats.of[side].asks_for_notices > 0).then_some(self.terms.id);
        Ok((Rematch { terms: self.terms.again(id), pace, side: side.enemy(), bot, notices_from, account }, row))
    }
}
