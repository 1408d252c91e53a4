//! Which matches a player may remove: those that are no other person's.

use defilade_protocol::Error;
use defilade_rules::Ending;

use super::{Key, Seats};
use crate::matches::pace::Admission;
use crate::matches::public::PublicState;
use crate::matches::{Match, Row, forbidden};
use crate::seat_id::SeatId;

impl Seats {
    pub fn check_is_removable(&self, seat: SeatId, public: &PublicState) -> Result<(), Error> {
        let is_on_offer = matches!(public.pace().admission, Admission::Rematch { .. }) && !public.is_over();
        Err(forbidden(match self.vacant() {
            _ if public.tournament().is_some() => "A tournament's match cannot be removed.",
            _ if public.is_replay_promised() => "It has been branched for another player, who is promised its replay.",
            _ if seat != SeatId::Umpire && public.pace().umpire => "Only the umpire can remove this match.",
            _ if public.pace().umpire && self.held().count() > 1 => {
                "A player has joined, so the match is his too. You can declare a result."
            }
            _ if self.held().any(|it| matches!(it, SeatId::Teammate(side, _) if Some(side) == seat.side())) => {
                "A teammate has joined, so the match is his too. You can resign it."
            }
            Some(_) if is_on_offer => "This rematch is on offer. Take the offer back in the last match first.",
            None if self.computer().is_none() => {
                "Your opponent has joined, so the match is his too. You can resign it."
            }
            _ => return Ok(()),
        }))
    }
}

impl Match {
    /// Makes sure that no one can join the match between this check and its removal.
    pub(crate) fn prepare_removal(&mut self, key: Option<&Key>) -> Result<Option<Row>, Error> {
        self.seats.check_is_removable(self.seats.holder(key)?.seat, &self.public)?;
        Ok(self.call_off_if_unjoined())
    }

    pub(crate) fn call_off_if_unjoined(&mut self) -> Option<Row> {
        (self.seats.vacant().is_some() && !self.is_over()).then(|| {
            let mut row = self.row();
            self.conclude(Ending::CalledOff, &mut row);
            self.append(row)
        })
    }
}
