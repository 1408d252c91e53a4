//! The orders of one player of a team. A teammate's hand-over says that he is ready, and the last to be ready hands over.

use defilade_protocol::{Choice, Error, ErrorCode, Orders};
use defilade_rules::Picture;
use defilade_rules::team::{OrderKind, OwnOrders, own_orders};

use super::{Team, TeamEvent};
use crate::matches::notes::{Note, TeamNote};
use crate::matches::{Entry, Match, Row, forbidden};
use crate::seat_id::SeatId;

impl Team {
    /// Leaves out the options that are another's. Among all of them, a teammate can always say that he is ready.
    pub fn keep_own(&self, seat: SeatId, picture: &dyn Picture, is_all: bool, options: &mut Vec<Choice>) {
        if !self.has_teammates() {
            return;
        }
        let (draft, others) = (picture.shared_draft(), |command: Option<&str>| self.other_than(seat, command));
        options.retain(|choice| match draft.read(&choice.order).as_deref() {
            Ok([OrderKind::Draft(_, Some(command))]) => others(Some(command)).is_none(),
            Ok([OrderKind::HandOver(_)]) => true,
            _ => own_orders(&mut *picture.shared_draft(), &choice.order, &others).is_ok(),
        });
        if is_all && options.is_empty() && picture.prompt_id().is_some() && seat != SeatId::Captain(seat.role()) {
            options.push(Choice { order: "done".into(), text: "Say that you are ready.".into(), odds: None });
        }
    }
}

impl Match {
    /// The orders that the referee is to be given for a player's own. There are none if he has only become ready.
    pub(in crate::matches) fn team_orders(
        &self,
        seat: SeatId,
        orders: &Orders,
        row: &mut Row,
    ) -> Result<Option<Orders>, Error> {
        let (team, side) = (self.teams.of(seat.role()), seat.role());
        let mut draft = self.referee.picture(side.into()).shared_draft();
        let OwnOrders { mut drafting, closing } = own_orders(&mut *draft, orders, &|it| team.other_than(seat, it))?;
        let is_captain = seat == SeatId::Captain(side);
        match closing {
            Some(OrderKind::Resign) if !is_captain => return Err(forbidden("Only your captain can resign.")),
            Some(OrderKind::Resign) => drafting.push("resign".into()),
            Some(OrderKind::Commit) => drafting.push("commit".into()),
            Some(OrderKind::HandOver(word)) if is_captain => drafting.push(word),
            Some(_) => drafting.extend(self.note_ready(seat, row)?.then(|| "done".into())),
            None => {}
        }
        Ok((!drafting.is_empty()).then(|| drafting.into_iter().collect()))
    }

    /// Says whether he was the last whom the call waited for.
    fn note_ready(&self, seat: SeatId, row: &mut Row) -> Result<bool, Error> {
        let (team, picture) = (self.teams.of(seat.role()), self.referee.picture(seat.viewer().audience()));
        if picture.prompt_id().is_none() {
            return Err(Error::new(ErrorCode::OutOfTurn, format!("It is not your call. {}", picture.status())));
        }
        let is_last = team.undecided(seat.role(), picture).iter().all(|&other| other == seat);
        if !is_last {
            self.requests.check_may_revise(seat)?;
            self.tell_of_readiness(seat, true, row);
        }
        Ok(is_last)
    }

    fn tell_of_readiness(&self, seat: SeatId, is_ready: bool, row: &mut Row) {
        row.entries.push(Entry::Team(seat, TeamEvent::Ready { is_ready }));
        row.tell(seat.viewer(), Note::Team(TeamNote::Ready(self.teams.name_of(seat), is_ready)));
    }

    pub(super) fn set_ready(&mut self, seat: SeatId, is_ready: bool, row: &mut Row) -> Result<(), Error> {
        self.public.check_clock_is_not_stopped(seat.role())?;
        if !is_ready {
            self.tell_of_readiness(seat, false, row);
        } else if self.note_ready(seat, row)? {
            let ruling = self.rule_on(seat.role(), &"done".into())?;
            row.entries.push(Entry::Ruling(ruling));
        }
        Ok(())
    }
}
