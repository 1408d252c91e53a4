//! A seat's match in a line or two, for lists.

use defilade_protocol::{MyMatch, Side};

use super::Snapshot;
use crate::matches::seats::SeatId;

impl Snapshot {
    /// All that the match itself knows. Accounts' names and ratings are the store's to add, and the deadline is in play
    /// time until it is read.
    pub fn summary(&self, side: Side) -> MyMatch {
        let Self { terms, seats, public, picture, .. } = self;
        let (scenario, is_present) = (terms.scenario.summary(), public.check_clock_is_not_stopped(side).is_ok());
        let has_won_a_side = public.pace().bidding && seats.vacant().is_none() && seats.of(side).rematch.is_none();
        MyMatch {
            id: terms.id,
            scenario: scenario.id.clone(),
            title: scenario.title.clone(),
            side: terms.side_name(side).into(),
            role: side,
            commitment: terms.seed.commitment(),
            opponent: public.tournament().map(|link| link.player(side.enemy()).into()),
            status: public.status(&**picture, terms),
            your_move: has_won_a_side || (picture.prompt_id().is_some() && is_present && self.standing_due.is_none()),
            deadline: public.timing().deadline(side),
            result: picture.outcome().cloned(),
            vacant: seats.vacant().map(SeatId::side),
            bidding: public.pace().bidding,
            offers: public.proposals().offers().to_vec(),
            date: self.feed.last_news(),
            computer: seats.computer().map(|level| level.to_string()),
            removable: seats.check_is_removable(public).is_ok(),
            rating: None,
        }
    }
}
