//! Challenges: matches that are listed in the lobby until an account accepts them.

use defilade_protocol::{Challenge, Error, ErrorCode, Seating, Side};
use defilade_rules::Ending;
use uuid::Uuid;

use super::{Key, SeatRequest};
use crate::matches::pace::Admission;
use crate::matches::{Match, Row, forbidden};
use crate::origin::Origin;
use crate::outbox::Item;
use crate::seat_id::SeatId;
use crate::store::Effect;

impl Match {
    /// Lists a new match in the lobby.
    pub(super) fn issue_challenge(&self, account: Uuid, vacant: Side, offered_by_server: bool, row: &mut Row) {
        let (Admission::Challenge { opponent }, summary) =
            (self.public.pace().admission, self.terms.scenario.summary())
        else {
            return;
        };
        let challenge = Challenge {
            id: self.terms.id,
            challenger: String::new(),
            rating: None,
            opponent: None,
            ruleset: summary.ruleset.clone(),
            title: summary.title.clone(),
            offered_by_server,
            by_author: self.terms.is_written_by(Some(account)),
            library: self.terms.origin.as_ref().map(Origin::to_wire),
            side: self.terms.side_name(vacant).into(),
            optional_rules: self.terms.optional_rules.clone(),
            pace: self.public.pace().to_wire(),
        };
        let (ruleset, body) = (summary.ruleset.clone(), crate::to_json(&challenge));
        row.effects.push(Effect::Challenge { account, opponent, ruleset, body, at: self.now.wall });
        row.effects.extend(opponent.map(|owner| Effect::Post(Item::Challenged { id: self.terms.id }.post(owner))));
    }

    /// The vacant side, and whom it is kept for.
    fn open_challenge(&self) -> Result<(Side, Option<Uuid>), Error> {
        match (self.public.pace().admission, self.seats.vacant()) {
            (Admission::Challenge { opponent }, Some(side)) if !self.is_over() => Ok((side, opponent)),
            _ => {
                Err(Error::new(ErrorCode::SeatTaken, "That challenge is not open. It has been accepted or withdrawn."))
            }
        }
    }

    pub(crate) fn accept(&mut self, joiner: &SeatRequest) -> Result<(Seating, Option<Row>), Error> {
        let seat = match joiner.account.and_then(|account| self.seats.holder(Some(&Key::Account(account))).ok()) {
            Some(_) if self.seats.vacant().is_some() => return Err(forbidden("That challenge is your own.")),
            // The answer to his first try was lost.
            Some(holder) => holder.seat,
            None => match self.open_challenge()? {
                (side, opponent) if opponent.is_none() || opponent == joiner.account => SeatId::Captain(side),
                _ => return Err(forbidden("That challenge is for someone else.")),
            },
        };
        self.claim(seat, joiner, self.row())
    }

    /// Ends a challenge that the challenger withdraws, or the challenged declines.
    pub(crate) fn call_off(&mut self, account: Uuid) -> Result<Row, Error> {
        let (vacant, opponent) = self.open_challenge()?;
        if ![opponent, self.seats.of(vacant.enemy()).first_account].contains(&Some(account)) {
            return Err(forbidden("That challenge is neither yours nor to you."));
        }
        let mut row = self.row();
        self.conclude(Ending::CalledOff, &mut row);
        Ok(self.append(row))
    }
}
