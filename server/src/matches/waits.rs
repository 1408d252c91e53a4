//! The stretches in which a match waits for a side, and how long that side usually takes. All of it is public.

use std::collections::VecDeque;

use crate::time::{MINUTE, SECOND};

const REPLIES_REMEMBERED: usize = 12;
/// A player who replies within this is at the table, and is taken to stay there for as long again.
const AT_THE_TABLE: u64 = 15 * MINUTE;

#[derive(Clone, Default)]
pub(super) struct Waits {
    /// How many there have been. A call that is paused and resumed makes two.
    pub count: u32,
    pub answers: u32,
    pub open: Option<Wait>,
    /// His replies from the table, and from afar. An evening of live play must not make his passes by mail quick.
    /// Those that were held count too, since leaving them out would let later holds tell which they were.
    quick: VecDeque<u64>,
    slow: VecDeque<u64>,
    at_the_table_until: u64,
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
        let (reply, is_quick) = (now - since, now - since < AT_THE_TABLE);
        self.answers += 1;
        // The first is set-up, which is like no other, and an instant one was no person's.
        if self.answers > 1 && reply >= SECOND {
            let replies = if is_quick { &mut self.quick } else { &mut self.slow };
            replies.truncate(REPLIES_REMEMBERED - 1);
            replies.push_front(reply);
            self.at_the_table_until = if is_quick { now + AT_THE_TABLE } else { 0 };
        }
        true
    }

    /// How long to hold an answer: one of his last replies, give or take a quarter, and at most half of what is left.
    pub fn hold(&self, is_live: bool, usual: u64, [pick, stretch, share]: [u64; 3]) -> u64 {
        let is_there = is_live || self.open.is_some_and(|wait| wait.since < self.at_the_table_until);
        let replies = if is_there { &self.quick } else { &self.slow };
        let like = replies.get((pick % replies.len().max(1) as u64) as usize).copied().unwrap_or(usual);
        let hold = like * 3 / 4 + stretch % (like / 2 + 1);
        match self.open.and_then(|wait| wait.left) {
            // Exactly half would be a mark of its own.
            Some(left) if hold > left / 2 => left / 4 + share % (left / 4 + 1),
            _ => hold,
        }
    }
}
