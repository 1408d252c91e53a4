//! What the coach says to a seat. It is given only pictures that the seat's own side has had.

use defilade_bot::Level;
use defilade_bot::coach::{self, Decision};
use defilade_protocol::{Error, ErrorCode, Misstep, Orders, Side, Suggestion};
use defilade_rules::Words;

use super::Snapshot;
use super::record::unsound;
use crate::matches::Row;

fn too_large() -> Error {
    Error::new(ErrorCode::TooLarge, "This scenario is too large for the coach to think about.")
}

impl Snapshot {
    /// It is public. The computer's own seed would give away where it hides its units.
    fn coachs_seed(&self) -> u64 {
        self.terms.id.as_u64_pair().1
    }

    pub(super) fn suggestion(&self) -> Result<Suggestion, Error> {
        let refusal = match () {
            () if self.seats.computer().is_none() => "The coach suggests orders only in a match against the computer.",
            () if self.seats.computer() == Some(Level::Tutor) => "The lesson makes suggestions of its own.",
            () if self.picture.prompt_id().is_none() => "The coach suggests orders only when it is your move.",
            () => {
                return coach::suggest(&self.picture.knowledge(), self.coachs_seed()).ok_or_else(too_large);
            }
        };
        Err(Error::new(ErrorCode::Malformed, refusal))
    }

    pub(super) fn review(&self, side: Side, history: Vec<Row>) -> Result<Vec<Misstep>, Error> {
        if !self.is_over() {
            return Err(Error::new(ErrorCode::Malformed, "The coach goes over a match once it is over."));
        }
        let (mut referee, mut called, mut step, mut decisions) = (self.new_referee(), None, 0, Vec::new());
        for mut ruling in self.past(history).rulings {
            let picture = referee.picture(side.into());
            if ruling.side == Some(side) && picture.prompt_id().is_some() {
                called.get_or_insert_with(|| picture.knowledge());
                if let Some((last, orders)) = ruling.orders.split_last()
                    && let Some(called) = called.take_if(|_| ruling.moves_play_on())
                    && referee.needs_prompt(&last.as_str().into())
                {
                    let orders = orders.iter().map(|order| Orders::from(order.as_str())).collect();
                    decisions.push(Decision { step, called, last: picture.knowledge(), orders });
                }
            }
            step += u32::from(ruling.ends_a_step());
            referee.replay(&mut ruling, Words::Leave).map_err(unsound)?;
        }
        coach::review(&decisions, self.coachs_seed()).ok_or_else(too_large)
    }
}
