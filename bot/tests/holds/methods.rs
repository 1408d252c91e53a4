//! The ways to hold an answer that are compared.

use std::collections::VecDeque;

use defilade_bot::habits::{DAY, Habits, MINUTE, longest_hold};
use fastrand::Rng;

pub const BANK: u64 = 7 * DAY;
pub const INCREMENT: u64 = DAY;

pub trait Method: Default {
    fn note(&mut self, called: u64, answered: u64, is_a_pass: bool);
    /// So many holds for one call.
    fn holds(&self, called: u64, left: u64, count: usize, rng: &mut Rng) -> Vec<u64>;
}

impl Method for Habits {
    fn note(&mut self, called: u64, answered: u64, is_a_pass: bool) {
        Self::note(self, called, answered, is_a_pass);
    }

    fn holds(&self, called: u64, left: u64, count: usize, rng: &mut Rng) -> Vec<u64> {
        let forecast = self.by_mail(called);
        (0..count).map(|_| forecast.draw(longest_hold(left, INCREMENT), rng)).collect()
    }
}

/// The method of version 0.1.0: one of the last twelve delays, held ones included, give or take a quarter.
#[derive(Default)]
pub struct LastTwelve {
    answers: u32,
    quick: VecDeque<u64>,
    slow: VecDeque<u64>,
    at_the_table_until: u64,
}

impl Method for LastTwelve {
    fn note(&mut self, called: u64, answered: u64, _: bool) {
        let is_quick = answered - called < 15 * MINUTE;
        self.answers += 1;
        if self.answers > 1 {
            let replies = if is_quick { &mut self.quick } else { &mut self.slow };
            replies.truncate(11);
            replies.push_front(answered - called);
            self.at_the_table_until = if is_quick { answered + 15 * MINUTE } else { 0 };
        }
    }

    fn holds(&self, called: u64, left: u64, count: usize, rng: &mut Rng) -> Vec<u64> {
        let replies = if called < self.at_the_table_until { &self.quick } else { &self.slow };
        let hold = |_| {
            let like = rng.choice(replies).copied().unwrap_or(BANK / 30);
            Some(rng.u64(like * 3 / 4..=like * 5 / 4))
                .filter(|&hold| hold <= left / 2)
                .unwrap_or(rng.u64(left / 4..=left / 2))
        };
        (0..count).map(hold).collect()
    }
}
