//! The limit on changes that a side could go on making for ever, such as ordering and undoing. Each stays in the
//! match's history, and adds to the time that it takes to load.

use defilade_protocol::{Error, ErrorCode, Orders, Side, limits};
use defilade_rules::Ruling;

use super::seats::SeatEvent;
use super::{Match, Row};

fn undos(ruling: &Ruling) -> usize {
    ruling.orders.iter().filter(|order| *order == "undo").count()
}

impl Match {
    /// Before the row's seat events are taken in. Each side has its own count, which tells the other nothing.
    pub(super) fn apply_revisions(&mut self, row: &Row) {
        if let Some((ruling, side)) = row.ruling.as_ref().and_then(|ruling| Some((ruling, ruling.side?))) {
            self.revisions[side] += undos(ruling);
        }
        let of_a_seat = |event: &SeatEvent| match *event {
            SeatEvent::Invited { side, .. } if self.seats.vacant() == Some(side) => Some(side.enemy()),
            SeatEvent::Invited { side, .. }
            | SeatEvent::Revoked { side, .. }
            | SeatEvent::Spectating { side, .. }
            | SeatEvent::Subscribed { side } => Some(side),
            _ => None,
        };
        let standing = row.standing.as_ref().filter(|_| row.key.is_some()).map(|(side, _)| *side);
        // A match's first row seats its creator and invites the other side at once.
        for side in Vec::from_iter(row.seats.iter().filter(|_| self.head() > 1).filter_map(of_a_seat).chain(standing)) {
            self.revisions[side] += 1;
        }
    }

    pub(super) fn check_may_revise(&self, side: Side) -> Result<(), Error> {
        if self.revisions[side] < limits::REVISIONS {
            return Ok(());
        }
        let message = format!(
            "A side can take back {} orders or settings in a match, and yours has. You can still `undo` in a list \
             that hands over, such as `undo; done`.",
            limits::REVISIONS
        );
        Err(Error::new(ErrorCode::TooLarge, message))
    }

    /// Rules on a player's own orders. Past the limit he can still mend a draft as he hands it over, so none is a trap.
    pub(super) fn rule_within_revisions(&mut self, side: Side, orders: &Orders) -> Result<Ruling, Error> {
        let Err(refusal) = self.check_may_revise(side) else { return self.rule_on(side, orders) };
        let before = self.referee.fork();
        let ruling = self.rule_on(side, orders)?;
        if undos(&ruling) > 0 && !ruling.moves_play_on() {
            self.referee = before;
            return Err(refusal);
        }
        Ok(ruling)
    }
}
