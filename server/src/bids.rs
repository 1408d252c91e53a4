//! Sealed bids for the sides, in a tournament or in a single match. The higher bid attacks, and gives up that many
//! victory points.

use std::cmp::Ordering;

use defilade_protocol::{Error, ErrorCode, PerSide, Side, limits};
use serde::{Deserialize, Serialize};

/// Two bids, once they are open.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Opened {
    /// The place that the winner held while he bid.
    pub winner: Side,
    pub high: i32,
    pub low: i32,
}

pub(crate) fn check(points: i32) -> Result<(), Error> {
    if (-limits::BID..=limits::BID).contains(&points) {
        return Ok(());
    }
    Err(Error::new(ErrorCode::Malformed, format!("A bid is from -{0} to {0} points.", limits::BID)))
}

pub(crate) fn open(PerSide { attacker, defender }: PerSide<i32>, wins_a_tie: Side) -> Opened {
    let winner = match attacker.cmp(&defender) {
        Ordering::Greater => Side::Attacker,
        Ordering::Less => Side::Defender,
        Ordering::Equal => wins_a_tie,
    };
    Opened { winner, high: attacker.max(defender), low: attacker.min(defender) }
}

impl Opened {
    /// The side that is played by whoever bid from this place.
    pub fn side_for(self, place: Side) -> Side {
        if place == self.winner { Side::Attacker } else { Side::Defender }
    }
}
