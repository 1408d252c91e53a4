//! The time of day, and play time, which stands still whenever no server is up and never follows a clock that is set back.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use tokio::sync::watch;

use crate::store::{Store, StoreError};
pub use defilade_bot::habits::{DAY, HOUR, MINUTE, SECOND};

/// How often a server notes that it is up.
pub(crate) const BEAT: Duration = Duration::from_secs(1);
/// Play time runs this far past a beat and no further, so this is the most that an outage can cost a player.
const GRACE: u64 = 2 * SECOND;

/// A moment by the wall clock and in play time, in milliseconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// Since 1970.
    pub wall: u64,
    pub play: u64,
}

impl Now {
    /// The date of a play time, in seconds since 1970, if no server is down meanwhile.
    pub fn date_of(self, play: u64) -> u64 {
        (self.wall + play.saturating_sub(self.play)) / SECOND
    }
}

#[derive(Default)]
pub struct Time {
    readings: Mutex<Readings>,
    jumps: watch::Sender<()>,
}

#[derive(Default)]
struct Readings {
    /// When the last beat was stored, and the play time then.
    beat: Option<(Instant, u64)>,
    /// Why the latest try at one failed.
    failure: Option<StoreError>,
    passed: u64,
    slept: u64,
}

impl Readings {
    fn machine(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64 + self.slept
    }

    /// A laptop that has just woken has not had its next beat yet, and must not count its sleep meanwhile.
    fn play(&self) -> u64 {
        self.beat.map_or(0, |(at, play)| play + GRACE.min(at.elapsed().as_millis() as u64))
    }
}

impl Time {
    pub fn now(&self) -> Now {
        let readings = self.readings();
        Now { wall: readings.machine() + readings.passed, play: readings.play() + readings.passed }
    }

    pub(crate) async fn beat(&self, store: &Store) -> Result<(), StoreError> {
        let (machine, reckoned) = {
            let readings = self.readings();
            (readings.machine(), readings.play())
        };
        let stored = store.beat(machine, reckoned, GRACE).await;
        let mut readings = self.readings();
        readings.failure = stored.clone().err();
        readings.beat = Some((Instant::now(), stored?.max(readings.play())));
        Ok(())
    }

    /// Whether the database took the last beat. One that can be read may still be too full for that.
    pub(crate) fn check_last_beat(&self) -> Result<(), StoreError> {
        self.readings().failure.clone().map_or(Ok(()), Err)
    }

    /// Waits for as long as a beat, or until a test moves time on.
    pub(crate) async fn rest(&self) {
        let _ = tokio::time::timeout(BEAT, self.jumps.subscribe().changed()).await;
    }

    /// For tests: milliseconds go by with the server up. No flag, route or variable reaches this.
    pub fn pass(&self, time: u64) {
        self.readings().passed += time;
        self.jumps.send_replace(());
    }

    /// For tests: milliseconds go by with the server stopped, or its computer asleep.
    pub fn sleep(&self, time: u64) {
        self.readings().slept += time;
    }

    fn readings(&self) -> MutexGuard<'_, Readings> {
        self.readings.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Such as `2 days 3 hours`: the largest unit, and the next if there is any of it.
pub fn in_words(time: u64) -> String {
    let units = [(DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"), (SECOND, "second")];
    let mut rest = time;
    let counts =
        units.into_iter().skip_while(|&(length, _)| length > time.max(SECOND)).take(2).map(|(length, name)| {
            let count = rest / length;
            rest %= length;
            (count, format!("{count} {name}{}", if count == 1 { "" } else { "s" }))
        });
    Vec::from_iter(counts.enumerate().filter(|(nth, (count, _))| *nth == 0 || *count > 0).map(|(_, (_, words))| words))
        .join(" ")
}
