//! A seat's match in a line or two, for lists.

use defilade_protocol::MyMatch;

use super::Snapshot;
use crate::seat_id::SeatId;

impl Snapshot {
    /// All that the match itself knows. Accounts' names and ratings are the store's to add, and the deadline is in play
    /// time until it is read.
    pub fn summary(&self, seat: SeatId) -> MyMatch {
        let side = seat.role();
        let Self { terms, seats, public, picture, .. } = self;
        let scenario = terms.scenario.summary();
        let is_present =
            public.check_clock_is_not_stopped(side).is_ok() && self.team.as_ref().is_none_or(|it| it.may_await(seat));
        let has_won_a_side = public.pace().bidding && seats.vacant().is_none() && seats.of(side).rematch.is_none();
        MyMatch {
            id: terms.id,
            scenario: scenario.id.clone(),
            title: scenario.title.clone(),
            side: terms.seat_name(seat).into(),
            role: side,
            seat: seat.to_wire(),
            commitment: terms.seed.commitment(),
            opponent: public.tournament().map(|link| link.player(side.enemy()).into()),
            status: public.status(&**picture, terms),
            your_move: has_won_a_side || (picture.prompt_id().is_some() && is_present && self.standing_due.is_none()),
            deadline: seat.side().and_then(|side| public.timing().deadline(side)),
            result: picture.outcome().cloned(),
            vacant: self.vacant(),
            bidding: public.pace().bidding,
            offers: public.proposals().offers().to_vec(),
            date: self.feed.last_news,
            computer: seats.computer().map(|level| level.to_string()),
            removable: seats.check_is_removable(seat, public).is_ok(),
            rating: None,
        }
    }
}
