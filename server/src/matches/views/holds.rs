//! How long answers are held, so that their delay tells nothing. Each time follows from what its audience knows.

use std::time::Duration;

use super::Snapshot;

/// Longer than making a frame for each of the other audiences.
const ACKNOWLEDGEMENT_HOLD: Duration = Duration::from_millis(1);
/// Longer than a commit, and than loading a new match.
const LEAST_HOLD: Duration = Duration::from_millis(25);
/// What each entry of the feed adds to that, for the rows that have to be loaded with it.
const HOLD_FOR_AN_ENTRY: Duration = Duration::from_micros(250);
/// How many times as long a large scenario is given.
const LARGE_HOLD: u32 = 10;

impl Snapshot {
    /// The hold on the answer to a request that others are told of. It is drawn anew each time, to blur the timer.
    pub fn acknowledgement_hold(&self) -> Duration {
        (ACKNOWLEDGEMENT_HOLD * self.scale()).mul_f64(1.0 + 2.0 * fastrand::f64())
    }

    /// The hold on a request that could have waited behind the enemy's commit.
    pub fn least_hold(&self) -> Duration {
        LEAST_HOLD * self.scale()
    }

    /// The hold on an answer for which the match's rows may have had to be read, as for a caller's first.
    pub fn first_hold(&self) -> Duration {
        let for_the_rows = HOLD_FOR_AN_ENTRY * self.seq() as u32 * self.scale();
        if self.is_over() { Duration::ZERO } else { self.least_hold() + for_the_rows }
    }

    fn scale(&self) -> u32 {
        if self.is_large() { LARGE_HOLD } else { 1 }
    }
}
