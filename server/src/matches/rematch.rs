//! Rematches: the same terms again, with the sides swapped.

use defilade_bot::Level;
use defilade_protocol::{Error, MatchFact, Matter, PerAudience, Seating, Side};
use uuid::Uuid;

use super::pace::{Admission, Pace};
use super::proposals::Proposed;
use super::seats::{Holder, SeatEvent};
use super::{Computer, Key, Match, Row, SeatRequest, Terms, forbidden};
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

impl Match {
    /// Offers or accepts a rematch. Whoever asks first settles its id.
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
        row.iter().for_each(|row| self.apply(row));
        let pace = Pace { admission: Admission::Rematch { named: self.pace.is_named() }, ..self.pace };
        let notices_from = (self.seats.of[side].asks_for_notices > 0).then_some(self.terms.id);
        Ok((Rematch { terms: self.terms.again(id), pace, side: side.enemy(), bot, notices_from, account }, row))
    }

    /// A second time is for an answer that was lost, and not for a device that has been revoked.
    pub(crate) fn claim_in_rematch(
        &mut self,
        side: Side,
        joiner: &SeatRequest,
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
        let (mut seating, row) = self.claim(side, joiner, row)?;
        // His own account sat down a moment before, with his nonce.
        if joiner.account.is_none()
            && self.seats.of[side].first_account.is_some()
            && self.seats.of[side].devices_ever == 2
        {
            (seating.already_held, seating.warning) = (false, None);
        }
        Ok((seating, row))
    }
}
