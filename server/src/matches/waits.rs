//! The stretches in which a match waits for a side, and how long that side usually takes. All of it is public.

use std::collections::VecDeque;

use crate::time::SECOND;

const REPLIES_REMEMBERED: usize = 12;

#[derive(Clone, Default)]
pub(super) struct Waits {
    /// How many there have been.
    pub count: u32,
    pub open: Option<Wait>,
    /// Those that were held count too. Leaving them out would let later holds tell which they were.
    replies: VecDeque<u64>,
}

#[derive(Clone, Copy)]
pub(super) struct Wait {
    pub since: u64,
    /// On the side's clock, when it began.
    pub left: Option<u64>,
}

impl Waits {
    pub fn begin(&mut self, wait: Wait) {
        (self.count, self.open) = (self.count + 1, Some(wait));
    }

    /// Says whether there was a wait to answer.
    pub fn answer(&mut self, now: u64) -> bool {
        let Some(Wait { since, .. }) = self.open.take() else { return false };
        // The first is set-up, which takes longer than any reply, and an instant one was no person's.
        if self.count > 1 && now - since >= SECOND {
            self.replies.truncate(REPLIES_REMEMBERED - 1);
            self.replies.push_front(now - since);
        }
        true
    }

    /// How long to hold an answer: one of his last replies, give or take a quarter, and at most half of what is left.
    pub fn hold(&self, usual: u64, [pick, stretch, share]: [u64; 3]) -> u64 {
        let like = self.replies.get((pick % self.replies.len().max(1) as u64) as usize).copied().unwrap_or(usual);
        let hold = like * 3 / 4 + stretch % (like / 2 + 1);
        match self.open.and_then(|wait| wait.left) {
            // Exactly half would be a mark of its own.
            Some(left) if hold > left / 2 => left / 4 + share % (left / 4 + 1),
            _ => hold,
        }
    }
}
