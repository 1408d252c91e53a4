//! The stretches in which a match waits for a side. All of it is public.

use std::sync::OnceLock;

use defilade_bot::habits::Habits;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Waits {
    /// How many there have been. A call that is paused and resumed makes two.
    pub count: u32,
    pub answers: u32,
    pub open: Option<Wait>,
    /// All the play time that they have taken, up to the match's last row.
    pub used: u64,
    pub habits: Habits,
    /// How long an answer to the open one would be held. It is worked out once, and not for rows that are only loaded.
    #[serde(skip)]
    pub hold: OnceLock<u64>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Wait {
    /// In play time, and by the wall.
    pub since: u64,
    pub called: u64,
    /// On the side's clock, when it began.
    pub left: Option<u64>,
}

impl Waits {
    pub fn begin(&mut self, wait: Wait) {
        (self.count, self.open, self.hold) = (self.count + 1, Some(wait), OnceLock::new());
    }

    /// Ends the open wait, and says whether there was one.
    pub fn answer(&mut self, now: u64, is_a_pass: bool) -> bool {
        let Some(Wait { since, called, .. }) = self.open.take() else { return false };
        self.answers += 1;
        self.habits.note(called, called + now - since, is_a_pass);
        true
    }
}
