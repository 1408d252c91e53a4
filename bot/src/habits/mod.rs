//! When a player usually replies, so that an answer which is given for him can come when his own might have.
//!
//! Everything here is public. A pass teaches nothing, since it may have been a held answer: holds that learned from
//! holds would drift away from the player, and leaving out only the held ones would tell which those were.

mod hours;
mod routine;

use std::collections::VecDeque;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use self::hours::Hours;

pub const SECOND: u64 = 1_000;
pub const MINUTE: u64 = 60 * SECOND;
pub const HOUR: u64 = 60 * MINUTE;
pub const DAY: u64 = 24 * HOUR;

/// So few that the guesses which stand in for habits not yet seen never lose their weight.
const REMEMBERED: usize = 24;
/// A player who handed over this recently may still be at the table, and one who replies within it was.
const AT_THE_TABLE: u64 = 15 * MINUTE;
/// A guess at how long a player by mail takes over a move, once he has looked in.
const USUAL_THOUGHT: u64 = 3 * MINUTE;

/// One side's public replies. Times are by the wall, in milliseconds.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Habits {
    replies: VecDeque<Reply>,
    set_up_at: Option<u64>,
    last_hand_over: Option<u64>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Reply {
    called: u64,
    delay: u64,
    /// Whether the call came just after his last hand-over.
    was_awaited: bool,
}

impl Reply {
    fn was_from_the_table(&self) -> bool {
        self.was_awaited && self.delay < AT_THE_TABLE
    }
}

/// The delays that a reply to one call could have.
pub struct Forecast {
    /// What he has taken when he was at the table, and a guess at that.
    thoughts: Vec<u64>,
    usual_thought: u64,
    absence: Option<Absence>,
}

/// What may keep a player by mail from a call.
struct Absence {
    called: u64,
    is_there: Odds,
    hours: Hours,
    /// Once he has missed a day.
    misses_another: Odds,
}

/// How often something has happened and how often it has not, each with a guess added.
#[derive(Clone, Copy)]
struct Odds(f64, f64);

impl Odds {
    fn and(self, happened: impl IntoIterator<Item = bool>) -> Self {
        happened.into_iter().fold(self, |Self(yes, no), it| if it { Self(yes + 1.0, no) } else { Self(yes, no + 1.0) })
    }

    fn happens(self, rng: &mut Rng) -> bool {
        rng.f64() * (self.0 + self.1) < self.0
    }
}

/// The cap on a hold. A hold is charged to its player's clock. With the increment, it leaves him at least half of the
/// time that he had.
pub fn longest_hold(left: u64, increment: u64) -> u64 {
    (left / 2 + increment).min(left - left / 16)
}

impl Habits {
    /// Takes in a hand-over that answered a call.
    pub fn note(&mut self, called: u64, answered: u64, is_a_pass: bool) {
        let reply = Reply { called, delay: answered - called, was_awaited: self.awaits(called) };
        // An instant answer was no person's, and set-up takes a time like no other.
        if reply.delay >= SECOND {
            if self.set_up_at.is_some() && !is_a_pass {
                self.replies.truncate(REMEMBERED - 1);
                self.replies.push_front(reply);
            }
            self.last_hand_over = Some(answered);
        }
        self.set_up_at.get_or_insert(answered);
    }

    fn awaits(&self, called: u64) -> bool {
        self.last_hand_over.is_some_and(|last| called < last + AT_THE_TABLE)
    }

    /// Whether he has lately left the table and come back to reply.
    pub fn comes_and_goes(&self) -> bool {
        self.replies.iter().any(|reply| reply.delay >= AT_THE_TABLE)
    }

    /// Forecasts the reply of a player who stays at the table. Until he has replied, he is taken to need about
    /// `usual_thought`.
    pub fn live(&self, usual_thought: u64) -> Forecast {
        Forecast { thoughts: self.replies.iter().map(|reply| reply.delay).collect(), usual_thought, absence: None }
    }

    /// Forecasts the reply of a player who comes and goes. An evening of live play tells nothing of when he will next
    /// look in.
    pub fn by_mail(&self, called: u64) -> Forecast {
        let (from_the_table, from_afar): (Vec<Reply>, Vec<_>) =
            self.replies.iter().partition(|reply| reply.was_from_the_table());
        let stayed = self.replies.iter().filter(|reply| reply.was_awaited).map(Reply::was_from_the_table);
        let days = from_afar.iter().map(|reply| reply.delay / DAY);
        let absence = Absence {
            called,
            is_there: if self.awaits(called) { Odds(1.0, 1.0).and(stayed) } else { Odds(0.0, 1.0) },
            hours: Hours::of(&from_afar, self.set_up_at),
            misses_another: Odds(2.0, 3.0).and(days.flat_map(|days| (1..=days.min(7)).map(move |day| day < days))),
        };
        let thoughts = from_the_table.iter().map(|reply| reply.delay).collect();
        Forecast { thoughts, usual_thought: USUAL_THOUGHT, absence: Some(absence) }
    }
}

impl Forecast {
    /// Draws one delay. Up to `longest`, none is ruled out.
    pub fn draw(&self, longest: u64, rng: &mut Rng) -> u64 {
        let mut any = || self.absence.as_ref().map_or(0, |absence| absence.draw(rng)) + self.thought(rng);
        // To cut a long one short would leave a mark at the limit.
        let fitting = (0..32).map(|_| any()).find(|&delay| delay <= longest);
        fitting.unwrap_or_else(|| rng.u64(..=longest))
    }

    /// Log-logistic about an earlier one, or more widely about the guess, so it has a long tail.
    fn thought(&self, rng: &mut Rng) -> u64 {
        let (like, spread) = match self.thoughts.get(rng.usize(..self.thoughts.len() + 2)) {
            Some(&earlier) => (earlier, 0.2),
            None => (self.usual_thought, 0.5),
        };
        let share = rng.f64();
        ((like as f64 * (share / (1.0 - share)).powf(spread)) as u64).clamp(SECOND, DAY)
    }
}

impl Absence {
    fn draw(&self, rng: &mut Rng) -> u64 {
        if self.is_there.happens(rng) {
            return 0;
        }
        let (look, misses_a_day) = self.hours.next_look(self.called, rng);
        // Each day that he misses makes another likelier, which gives the long tail.
        let (mut days, mut odds) = (u64::from(misses_a_day), self.misses_another);
        while (1..90).contains(&days) && odds.happens(rng) {
            (days, odds) = (days + 1, odds.and([true]));
        }
        days * DAY + look
    }
}
