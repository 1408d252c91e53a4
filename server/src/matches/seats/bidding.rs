//! Bidding for the sides of a single match. A handicap is part of a scenario, and so has to be known when a match is
//! made. Between two people, one match therefore gathers the bids, and its rematch is the one that is played.

use defilade_protocol::{Error, ErrorCode, NewMatch, PerSide, Side};
use defilade_rules::Ending;

use crate::bids::{self, Opened};
use crate::matches::notes::Note;
use crate::matches::{Entry, Match, Row, Terms, forbidden};
use crate::seat_id::SeatId;

/// Where the creator sits while he bids.
pub(in crate::matches) const CREATOR: Side = Side::Attacker;
const COMPUTERS_HIGHEST_BID: u64 = 10;

pub(in crate::matches) fn check_bid(request: &NewMatch) -> Result<(), Error> {
    let Some(points) = request.bid else { return Ok(()) };
    let fault = match request {
        NewMatch { side: Some(_), .. } => "The bids settle the sides, so give `bid` or `side`, and not both.",
        NewMatch { challenge: Some(_), .. } => "A challenge names its side, so it takes no `bid`. Send an invitation.",
        _ => return bids::check(points),
    };
    Err(Error::new(ErrorCode::Malformed, fault))
}

impl Terms {
    fn open_bids(&self, creators: i32, others: i32) -> Opened {
        let bids = PerSide::from_fn(|side| if side == CREATOR { creators } else { others });
        bids::open(bids, Side::BOTH[(self.luck("equal bids") % 2) as usize])
    }

    /// The computer's bid follows from the seed alone.
    pub(in crate::matches) fn bid_against_the_computer(&self, points: i32) -> Opened {
        self.open_bids(points, (self.luck("bid of the computer") % (COMPUTERS_HIGHEST_BID + 1)) as i32)
    }
}

impl Match {
    /// The bids that this match has gathered, once both are in.
    pub(super) fn opened_bids(&self) -> Option<Opened> {
        Some(self.terms.open_bids(self.bids[CREATOR]?, self.bids[CREATOR.enemy()]?))
    }

    /// If a bid is awaited from whoever takes this seat, opens the bids and ends the match. No bid is a bid of 0.
    pub(super) fn take_bid(&mut self, seat: SeatId, bid: Option<i32>, row: &mut Row) -> Result<(), Error> {
        let Some(sealed) = self.bids[CREATOR].filter(|_| self.seats.is_vacant(seat)) else {
            let message = "That link is to a seat that is not bid for. Join without a `bid`.";
            return bid.map_or(Ok(()), |_| Err(Error::new(ErrorCode::Malformed, message)));
        };
        let points = bid.unwrap_or(0);
        bids::check(points)?;
        row.entries.push(Entry::Bid(seat.role(), points));
        row.announce(Note::BidsOpened(self.terms.open_bids(sealed, points)));
        self.conclude(Ending::BidsOpened, row);
        Ok(())
    }

    pub(in crate::matches) fn check_is_to_be_played(&self) -> Result<(), Error> {
        if !self.public.pace().bidding {
            return Ok(());
        }
        self.check_not_over()?;
        Err(forbidden("The sides are not settled yet. Play begins once your opponent has bid."))
    }

    pub(crate) fn is_for_bids(&self) -> bool {
        self.public.pace().bidding
    }
}
