//! Rematches: the same terms again, with the sides swapped, or as they were bid for.

use defilade_bot::Level;
use defilade_protocol::{Error, Matter, Seating, Side};
use uuid::Uuid;

use super::{Holder, Key, SeatEvent, SeatRequest};
use crate::bids::Opened;
use crate::matches::notes::{Deed, Note};
use crate::matches::pace::{Admission, Pace};
use crate::matches::{Computer, Entry, Match, Row, Terms, forbidden};
use crate::outbox::Item;
use crate::seat_id::SeatId;
use crate::store::Effect;

/// The next match, and the caller's seat in it.
pub(crate) struct Rematch {
    pub terms: Terms,
    pub pace: Pace,
    pub seat: SeatId,
    pub bot: Option<Computer>,
    /// What settled its sides. The scenario in `terms` has yet to be given their handicap.
    pub bids: Option<Opened>,
    /// The last match, if his seat there asked for notices.
    pub notices_from: Option<Uuid>,
    /// The account that let the caller's device into the last match, and so holds the new seat too.
    pub account: Option<Uuid>,
}

impl Match {
    /// Offers or accepts a rematch. Whoever asks first settles its id.
    pub(crate) fn rematch(&mut self, key: Option<&Key>) -> Result<(Rematch, Option<Row>), Error> {
        let holder @ Holder { seat, device } = self.seats.holder(key)?;
        let side = holder.captains_side()?;
        if self.public.pace().umpire {
            return Err(forbidden("Another match under this umpire is for him to make."));
        }
        if !self.is_over() || self.seats.vacant().is_some() {
            return Err(forbidden("A rematch follows a match that has been played to its end."));
        }
        // The tutor has words for one side only.
        let bot = self
            .seats
            .computer()
            .map(|level| Computer::new(if level == Level::Tutor { Level::Regular } else { level }));
        if self.public.pace().rated
            && !matches!(key, Some(Key::Account(account)) if self.seats[seat].first_account == Some(*account))
        {
            return Err(forbidden("A rated rematch needs the account that played. Log in first."));
        }
        // Any other could be a link from an old mail, which must be no way into the new match.
        let owner = self.seats[seat].devices.iter().find(|device| device.account.is_some());
        let owner_of = |device: u32| owner.filter(|owner| owner.number < device);
        let is_his = |first: u32| first == device || owner_of(first).is_some_and(|owner| owner.number == device);
        let account = owner_of(device).and_then(|owner| owner.account);
        let (own, theirs) = (self.seats[seat].rematch, self.seats.of(side.enemy()).rematch);
        if own.is_some_and(|(_, first)| !is_his(first)) {
            return Err(forbidden("Another of your devices has taken that seat in the rematch."));
        }
        if own.or(theirs).is_none() {
            self.public.proposals().check_may_propose(side)?;
        }
        let id = own.or(theirs).map_or_else(Uuid::new_v4, |(id, _)| id);
        let bids = self.opened_bids();
        let row = own.is_none().then(|| {
            let mut row = self.row().with(Entry::Seat(seat, SeatEvent::AskedForRematch { id, device }));
            // To bid was to agree, so there is no offer to decline.
            let deed = if theirs.is_some() { Deed::Accepts } else { Deed::Offers };
            match bids {
                Some(_) => row.announce(Note::BidderWentOn(side)),
                None => row.propose(side, deed, Matter::Rematch),
            }
            self.append(row)
        });
        let admission = bids.map_or(Admission::Rematch { named: self.public.pace().is_named() }, |_| Admission::Bids);
        let pace = Pace { admission, bidding: false, branch: None, ..self.public.pace() };
        let notices_from = (self.seats[seat].asks_for_notices > 0).then_some(self.terms.id);
        let seat = SeatId::Captain(bids.map_or(side.enemy(), |bids| bids.side_for(side)));
        Ok((Rematch { terms: self.terms.again(id), pace, seat, bot, bids, notices_from, account }, row))
    }

    /// Declines the rematch that is on offer, or takes it back. The match that waits is then called off.
    pub(in crate::matches) fn drop_rematch(&mut self, side: Side) -> Option<Row> {
        let offer = self.public.proposals().offers().iter().find(|offer| offer.matter == Matter::Rematch)?;
        let offerer = SeatId::Captain(offer.side);
        let (next, _) = self.seats[offerer].rematch?;
        let mut row = self.row().with(Entry::Seat(offerer, SeatEvent::RematchDropped));
        row.propose(side, if offer.side == side { Deed::TakesBack } else { Deed::Declines }, Matter::Rematch);
        row.effects.push(Effect::Post(Item::CallOff.post(next)));
        Some(self.append(row))
    }

    /// Makes the first row of a rematch, in which `bot` sits opposite `seat`.
    pub(crate) fn open_rematch(
        &mut self,
        pace: Pace,
        seat: SeatId,
        bot: Option<Computer>,
        bids: Option<Opened>,
    ) -> Row {
        let mut row = self.open(pace);
        bids.into_iter().for_each(|bids| row.announce(Note::SidesWon(bids)));
        bot.into_iter().for_each(|bot| self.seat_the_computer(seat.role().enemy(), bot, &mut row));
        self.append(row)
    }

    /// A second time is for an answer that was lost, and not for a device that has been revoked.
    pub(crate) fn claim_in_rematch(
        &mut self,
        seat: SeatId,
        joiner: &SeatRequest,
        notices_from: Option<Uuid>,
    ) -> Result<(Seating, Option<Row>), Error> {
        if self.seats[seat].has_revoked {
            return Err(forbidden("That seat in the rematch has been taken, and has revoked its other devices."));
        }
        let mut row = self.row();
        if let Some(last) = notices_from.filter(|_| self.seats[seat].devices_ever == 0) {
            row.entries.push(Entry::Seat(seat, SeatEvent::Subscribed));
            row.effects.push(Effect::Inherit(seat.role(), last));
        }
        let (mut seating, row) = self.claim(seat, joiner, row)?;
        // His own account sat down a moment before, with his nonce.
        if joiner.account.is_none() && self.seats[seat].first_account.is_some() && self.seats[seat].devices_ever == 2 {
            (seating.already_held, seating.warning) = (false, None);
        }
        Ok((seating, row))
    }
}
