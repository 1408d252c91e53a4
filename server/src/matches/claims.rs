//! Taking a seat with no link, by the right of an account, a tournament's pass or the last match.

use defilade_protocol::{Error, Seating, Side};
use uuid::Uuid;

use super::invitations::SHARED;
use super::{Key, Match, Row, SeatRequest, forbidden};

impl Match {
    /// Seats someone whose right to the seat has been shown.
    pub(super) fn claim(
        &mut self,
        side: Side,
        joiner: &SeatRequest,
        mut row: Row,
    ) -> Result<(Seating, Option<Row>), Error> {
        if joiner.account.is_some() && joiner.account == self.seats.of[side].account() {
            // A rematch may have been taken for the account from a link in its mail, and not by its owner.
            let is_shared = self.seats.of[side].devices.len() > 1;
            let (seating, warning) = (self.seating(side, String::new()), is_shared.then(|| SHARED.into()));
            return Ok((Seating { already_held: is_shared, warning, ..seating }, None));
        }
        if let Some(seating) = self.seated_already(joiner.attempt)? {
            return Ok((seating, None));
        }
        self.check_has_room(side)?;
        let seating = self.seat(side, joiner, &mut row)?;
        self.apply(&row);
        Ok((seating, Some(row)))
    }

    /// Gives an account the seat that a token holds.
    pub(crate) fn attach(&mut self, token: &str, account: Uuid) -> Result<Option<Row>, Error> {
        let side = self.seats.holder(&Key::Seat(token.into()))?.side;
        if self.seats.of[side].account().is_some_and(|other| other != account) {
            return Err(forbidden("Another account holds that seat. Revoke the seat's other devices first."));
        }
        Ok(self.claim(side, &SeatRequest { account: Some(account), ..SeatRequest::default() }, self.row())?.1)
    }
}
