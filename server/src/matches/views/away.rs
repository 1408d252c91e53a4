//! What lies ahead of a player: the later activations of his plan, and what will be done while he is away.

use std::sync::Arc;

use defilade_protocol::{Away, Error, Side, Timeout, Unless, View};
use defilade_rules::{Outlook, Picture};

use super::Snapshot;
use crate::matches::automation::Plans;
use crate::time::{Now, in_words};

impl Snapshot {
    /// The picture in one segment of its side's plan, or else as it is.
    pub(super) fn picture_in(&self, segment: Option<usize>) -> Result<Arc<dyn Picture>, Error> {
        let Some(segment) = segment else { return Ok(Arc::clone(&self.picture)) };
        Ok(Plans::planner(&*self.picture)?.ahead(self.plan.as_deref(), segment)?.into())
    }

    pub(super) fn view_ahead(&self, ahead: &dyn Picture, now: Now) -> View {
        View { prompt: ahead.prompt(), lesson: None, ..self.view_around(ahead.board(), now) }
    }

    pub(super) fn away(&self, side: Side, now: Now) -> Result<Away, Error> {
        if self.is_over() {
            return Ok(Away::default());
        }
        let Outlook { mut away, may_wake } = self.picture.outlook(&self.standing.orders)?;
        if let Some((plan, planner)) = self.plan.as_deref().zip(self.picture.planner()) {
            away.lines.insert(0, planner.show(plan).text);
            let holds_fire = planner.under_plan(plan, &self.standing.orders).len() > self.standing.orders.len();
            away.lines.extend(holds_fire.then(|| "A unit with an order in your plan holds its fire for that.".into()));
        }
        let may_wake = may_wake || self.plan.as_ref().is_some_and(|plan| plan.unless() == Unless::SomethingNew);
        let speed = match may_wake {
            _ if self.standing.orders.is_empty() && self.plan.is_none() => None,
            true if self.standing.hasty || self.public.pace().brisk => {
                Some("Each answer comes at once, so the enemy can tell when nothing woke you.")
            }
            true => Some(
                "An answer that could have woken you waits until you might have replied, on your clock, so that its speed tells nothing.",
            ),
            false => Some(
                "Each answer comes at once. The enemy can tell that it was automatic, but not what your orders are.",
            ),
        };
        away.lines.extend(speed.map(String::from).into_iter().chain(self.what_the_clock_does(side, now)));
        away.woken = away.woken.filter(|_| self.standing_due.is_none());
        Ok(away)
    }

    fn what_the_clock_does(&self, side: Side, now: Now) -> Option<String> {
        let (clock, left) = (self.public.pace().clock?, self.public.clocks_at(now)?.left[side]);
        let cost = if clock.timeout == Timeout::Passes { "that call is passed for you" } else { "you lose" };
        Some(format!("If the match waits for you for {}, {cost}.", in_words(left)))
    }
}
