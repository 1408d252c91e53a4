//! A player's orders: all that is checked before the referee sees them.

use defilade_protocol::{Error, ErrorCode, Orders, Side, Submission};
use defilade_rules::{Ending, Ruling, budget};

use super::requests::{Request, RequestKind, undos};
use super::seats::SeatId;
use super::{Entry, Match, Row};

impl Match {
    pub(super) fn take_orders(&mut self, seat: SeatId, submission: &Submission) -> Result<Option<Row>, Error> {
        let (Submission { key, prompt, order, .. }, side) = (submission, seat.side());
        let request = Request::new(seat, RequestKind::Orders, *key, &(prompt, order));
        if self.requests.has_taken(&request)? {
            return Ok(None);
        }
        order.check_length().map_err(|why| Error::new(ErrorCode::UnreadableOrder, why.to_string()))?;
        if let Err(absent) = self.public.check_clock_is_not_stopped(side)
            && self.referee.needs_prompt(order)
        {
            return Err(absent);
        }
        // With no prompt at all, the referee's own refusal says whose call it is.
        if let Some(current) = self.referee.picture(seat.audience()).prompt_id()
            && *prompt != Some(current)
            && self.referee.needs_prompt(order)
        {
            let answered = prompt.map_or("names no prompt".into(), |id| format!("answers prompt {id}"));
            let message =
                format!("That order {answered}, and the match is at prompt {current}. Look again, and resend.");
            return Err(Error::new(ErrorCode::StalePrompt, message));
        }
        let ruling = budget::answer("Send fewer orders at a time.", || self.rule_within_revisions(seat, order))?;
        Ok(Some(self.append(self.row().with(Entry::Request(request)).with(Entry::Ruling(ruling)))))
    }

    /// Past the limit on revisions a player can still mend a draft as he hands it over, so that none is a trap.
    fn rule_within_revisions(&mut self, seat: SeatId, orders: &Orders) -> Result<Ruling, Error> {
        let Err(refusal) = self.requests.check_may_revise(seat) else { return self.rule_on(seat.side(), orders) };
        let before = self.referee.fork();
        let ruling = self.rule_on(seat.side(), orders)?;
        if undos(&ruling) > 0 && !ruling.moves_play_on() {
            self.referee = before;
            return Err(refusal);
        }
        Ok(ruling)
    }

    /// Ends the match in a way that is no part of its game.
    pub(super) fn conclude(&mut self, ending: Ending, row: &mut Row) {
        row.entries.push(Entry::Ruling(self.referee.conclude(ending)));
    }

    /// Has the referee decide orders. The ruling has to go into a row, and that be appended.
    pub(super) fn rule_on(&mut self, side: Side, orders: &Orders) -> Result<Ruling, Error> {
        let fair = self.seats.dice(self.terms.seed);
        self.referee.decide(side, orders, self.config.loaded_dice.as_deref().unwrap_or(&fair))
    }
}
