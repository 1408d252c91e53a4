//! Each side's time. All that moves it is public, and every time here is play time, in milliseconds.

use defilade_protocol::{self as wire, PerSide, Side};
use serde::{Deserialize, Serialize};

use crate::matches::pace::TimeControl;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Clocks {
    pub control: TimeControl,
    pub left: PerSide<u64>,
    pub vacation: PerSide<u64>,
}

/// What is being used up.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Running {
    pub clock: PerSide<bool>,
    pub vacation: PerSide<bool>,
}

impl Clocks {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left: PerSide::from_fn(|_| control.bank), vacation: PerSide::from_fn(|_| control.vacation) }
    }

    /// Takes time off the clocks that run. It comes to the same however the time is cut up, so rows that one side never
    /// hears of leave no trace.
    pub fn charge(&mut self, running: Running, time: u64) {
        for side in Side::BOTH {
            self.left[side] = self.left[side].saturating_sub(time * u64::from(running.clock[side]));
            self.vacation[side] = self.vacation[side].saturating_sub(time * u64::from(running.vacation[side]));
        }
    }

    /// Adds a side's increment. Only a hand-over earns this, and each brings the end of the match nearer.
    pub fn add_increment(&mut self, side: Side) {
        let cap = if self.control.is_by_mail() { self.control.bank.max(self.left[side]) } else { u64::MAX };
        self.left[side] = cap.min(self.left[side] + self.control.increment);
    }

    pub fn to_wire(&self, running: Running, away: PerSide<bool>, paused: bool) -> wire::Clocks {
        let those = |which: PerSide<bool>| Side::BOTH.into_iter().filter(|&side| which[side]).collect();
        wire::Clocks {
            left: self.left,
            running: those(running.clock),
            vacation: self.vacation,
            away: those(away),
            paused,
        }
    }
}
