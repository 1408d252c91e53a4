//! Where a seat's turn notices go, and the links that they carry.

use defilade_protocol::{Error, NoticesChange};

use super::{Key, SeatEvent};
use crate::auth::secrets::{Code, Hash};
use crate::matches::notes::Note;
use crate::matches::{Entry, Match, Row};
use crate::outbox::{Item, Notice};
use crate::seat_id::SeatId;
use crate::store::Effect;

impl Match {
    /// The seat that a key holds, and the number of its device.
    pub(crate) fn addressee(&self, key: Option<&Key>) -> Result<(SeatId, u32), Error> {
        self.seats.holder(key).map(|holder| (holder.seat, holder.device))
    }

    /// Has a seat's notices posted from now on, unless they are already.
    pub(crate) fn ask_for_notices(&mut self, seat: SeatId) -> Option<Row> {
        let is_first = self.seats[seat].asks_for_notices == 0;
        is_first.then(|| self.append(self.row().with(Entry::Seat(seat, SeatEvent::Subscribed))))
    }

    /// Has a seat whose mail is about to be switched on told of the wait that is under way.
    pub fn renew_notices(&mut self, seat: SeatId) -> Option<Row> {
        self.public.timing().waits(seat.side()?).open?;
        Some(self.append(self.row().with(Entry::Seat(seat, SeatEvent::Subscribed))))
    }

    /// Makes a link to the seat, for a mail.
    pub fn mail_link(&mut self, notice: Notice) -> (String, Row) {
        let code = Code::new(self.terms.id).text;
        let mailed = Entry::Seat(notice.seat, SeatEvent::Mailed { notice, code: Hash::of(&code) });
        (format!("{}/seat#{code}", self.config.public_url), self.append(self.row().with(mailed)))
    }

    /// Changes where a seat's notices go. The change has been checked, and the row itself holds no address.
    pub fn subscribe(&mut self, key: Option<&Key>, change: &NoticesChange) -> Result<Row, Error> {
        let seat = self.seats.holder(key)?.seat;
        self.requests.check_may_revise(seat)?;
        let mut row =
            self.row().with(Entry::Seat(seat, SeatEvent::Subscribed)).with(self.note_to(seat, Note::NoticesChanged));
        row.effects.push(Effect::Subscribe(seat, change.clone()));
        if let Some(address) = change.address.clone().filter(|address| !address.is_empty()) {
            row.effects.push(Effect::Post(Item::ConfirmSeat { seat, address }.post(self.terms.id)));
        }
        Ok(self.append(row))
    }
}
