//! Taking a seat with no link, by the right of an account, a tournament's pass or the last match.

use defilade_protocol::{Error, Seating};
use uuid::Uuid;

use super::invitations::SHARED;
use super::{Key, SeatRequest};
use crate::matches::{Match, Row, forbidden};
use crate::seat_id::SeatId;

impl Match {
    /// Seats someone whose right to the seat has been shown.
    pub(in crate::matches) fn claim(
        &mut self,
        seat: SeatId,
        joiner: &SeatRequest,
        mut row: Row,
    ) -> Result<(Seating, Option<Row>), Error> {
        if joiner.account.is_some() && joiner.account == self.seats[seat].account() {
            // A rematch may have been taken for the account from a link in its mail, and not by its owner.
            let is_shared = self.seats[seat].devices.len() > 1;
            let (seating, warning) = (self.seating(seat, String::new()), is_shared.then(|| SHARED.into()));
            return Ok((Seating { already_held: is_shared, warning, ..seating }, None));
        }
        if let Some(seating) = self.seated_already(joiner.attempt)? {
            return Ok((seating, None));
        }
        self.seats.check_has_room(seat)?;
        let seating = self.seat(seat, joiner, &mut row)?;
        Ok((seating, Some(self.append(row))))
    }

    /// Gives an account the seat that a token holds.
    pub(crate) fn attach(&mut self, token: &str, account: Uuid) -> Result<Option<Row>, Error> {
        let seat = self.seats.holder(Some(&Key::Seat(token.into())))?.seat;
        if self.seats[seat].account().is_some_and(|other| other != account) {
            return Err(forbidden("Another account holds that seat. Revoke the seat's other devices first."));
        }
        Ok(self.claim(seat, &SeatRequest { account: Some(account), ..SeatRequest::default() }, self.row())?.1)
    }
}
