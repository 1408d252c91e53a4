//! A player's orders: all that is checked before the referee sees them.

use defilade_protocol::{Error, ErrorCode, Orders, Side, Submission};
use defilade_rules::{Ending, Ruling, budget};

use super::requests::{Filed, Request, RequestKind, undos};
use super::seats::Holder;
use super::{Entry, Match, Row};
use crate::seat_id::SeatId;

impl Match {
    pub(super) fn take_orders(
        &mut self,
        holder: Holder,
        submission: &Submission,
        filed: Filed,
    ) -> Result<Option<Row>, Error> {
        let (Submission { key, prompt, order, .. }, seat, side) = (submission, holder.seat, holder.side()?);
        let request = Request::new(seat, RequestKind::Orders, *key, &(prompt, order));
        let Some(request) = self.requests.admit(request, filed)? else { return Ok(None) };
        order.check_length().map_err(|why| Error::new(ErrorCode::UnreadableOrder, why.to_string()))?;
        if let Err(absent) = self.public.check_clock_is_not_stopped(side)
            && self.referee.needs_prompt(order)
        {
            return Err(absent);
        }
        // With no prompt at all, the referee's own refusal says whose call it is.
        if let Some(current) = self.referee.picture(side.into()).prompt_id()
            && !prompt.is_some_and(|prompt| prompt == current || self.teams.of(side).takes_prompt(seat, prompt))
            && self.referee.needs_prompt(order)
        {
            let answered = prompt.map_or("names no prompt".into(), |id| format!("answers prompt {id}"));
            let message =
                format!("That order {answered}, and the match is at prompt {current}. Look again, and resend.");
            return Err(Error::new(ErrorCode::StalePrompt, message));
        }
        let mut row = self.row().with(Entry::Request(request));
        let ruling = budget::answer("Send fewer orders at a time.", || {
            if !self.teams.of(side).has_teammates() {
                return self.rule_within_revisions(side, order).map(Some);
            }
            self.team_orders(seat, order, &mut row)?.map(|orders| self.rule_within_revisions(side, &orders)).transpose()
        })?;
        row.entries.extend(ruling.map(Entry::Ruling));
        Ok(Some(self.append(row)))
    }

    /// Past the limit on revisions a player can still mend a draft as he hands it over, so that none is a trap.
    fn rule_within_revisions(&mut self, side: Side, orders: &Orders) -> Result<Ruling, Error> {
        let Err(refusal) = self.requests.check_may_revise(SeatId::Captain(side)) else {
            return self.rule_on(side, orders);
        };
        let before = self.referee.fork();
        let ruling = self.rule_on(side, orders)?;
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
