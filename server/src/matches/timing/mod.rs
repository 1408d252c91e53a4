//! Time in a match: whose runs, and how much each side has used. All that moves it is public.

mod clocks;
mod waits;

use defilade_protocol::{self as wire, PerSide, Side};
use serde::{Deserialize, Serialize};

use self::clocks::{Clocks, Running};
pub(super) use self::waits::Wait;
use self::waits::Waits;
use super::Row;
use super::pace::TimeControl;
use crate::time::{Now, SECOND};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Timing {
    /// The play time of the match's last row. All else here is as of then.
    played: u64,
    clocks: Option<Clocks>,
    running: Running,
    waits: PerSide<Waits>,
    /// Whose wait began with the last row.
    newly_called: PerSide<bool>,
}

impl Timing {
    pub fn played(&self) -> u64 {
        self.played
    }

    /// A match's time never goes back, as that of two nodes or of a request that has waited may.
    pub fn no_earlier(&self, now: Now) -> Now {
        Now { play: now.play.max(self.played), ..now }
    }

    pub fn waits(&self, side: Side) -> &Waits {
        &self.waits[side]
    }

    pub fn is_newly_called(&self, side: Side) -> bool {
        self.newly_called[side]
    }

    /// When a side's flag will fall.
    pub fn deadline(&self, side: Side) -> Option<u64> {
        self.waits[side].open.and_then(|wait| Some(wait.since + wait.left?))
    }

    pub fn vacation_ends(&self, side: Side) -> Option<u64> {
        self.clocks.as_ref().filter(|_| self.running.vacation[side]).map(|clocks| self.played + clocks.vacation[side])
    }

    pub fn clocks_at(&self, now: Now, away: PerSide<bool>, paused: bool) -> Option<wire::Clocks> {
        let mut clocks = self.clocks.clone()?;
        clocks.charge(self.running, now.play.saturating_sub(self.played));
        Some(clocks.to_wire(self.running, away, paused))
    }

    /// How long the match has waited for each side.
    pub fn used_at(&self, now: Now) -> PerSide<u64> {
        let since = now.play.saturating_sub(self.played);
        PerSide::from_fn(|side| self.waits[side].used + since * u64::from(self.running.clock[side]))
    }

    pub fn set_clocks(&mut self, control: Option<TimeControl>) {
        self.clocks = control.map(Clocks::new);
    }

    /// Brings the clocks up to a row, before it is applied.
    pub fn charge_until(&mut self, play: u64) {
        let time = play.saturating_sub(self.played);
        self.clocks.iter_mut().for_each(|clocks| clocks.charge(self.running, time));
        Side::BOTH.into_iter().for_each(|side| self.waits[side].used += time * u64::from(self.running.clock[side]));
        self.played += time;
    }

    /// Ends and begins waits, once a row has been applied.
    pub fn update_waits(&mut self, row: &Row, is_called: PerSide<bool>, vacation: PerSide<bool>, follows_a_pass: bool) {
        if let Some(side) = row.handed_over() {
            if self.waits[side].answer(self.played, follows_a_pass) {
                self.clocks.iter_mut().for_each(|clocks| clocks.add_increment(side));
            }
            self.played += row.delay.unwrap_or(0);
        }
        for side in Side::BOTH {
            self.newly_called[side] = is_called[side] && self.waits[side].open.is_none();
            if self.newly_called[side] {
                let left = self.clocks.as_ref().map(|clocks| clocks.left[side]);
                self.waits[side].begin(Wait { since: self.played, called: row.at * SECOND, left });
            } else if !is_called[side] {
                self.waits[side].open = None;
            }
        }
        self.running = Running { clock: is_called, vacation };
    }

    pub fn add_time(&mut self, side: Side, time: u64) {
        let (bank, wait) = (self.clocks.as_mut(), self.waits[side].open.as_mut());
        let left = [bank.map(|clocks| &mut clocks.left[side]), wait.and_then(|wait| wait.left.as_mut())];
        left.into_iter().flatten().for_each(|left| *left += time);
        self.waits[side].hold.take();
    }
}
