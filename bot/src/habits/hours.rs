//! The hours of the day at which one player looks in. Each routine is weighed by how well it explains his replies, so a
//! few of them are enough to go by.

use fastrand::Rng;

use super::DAY;
use super::Reply;
use super::routine::{Day, ROUTINES, Routine, SLOT, SLOTS};

/// How many looks in one part of the day it takes to outweigh what a routine says of that part.
const ROUTINES_SAY: f64 = 4.0;

pub struct Hours {
    /// The running total of the weights of all the routines from the first slot, then from the second, and so on.
    weights: Vec<f64>,
    replies: f64,
    /// His looks, and how long calls have waited for him. Whole days are left out of that.
    looked: Day,
    waited: Day,
}

fn slot_of(time: u64) -> usize {
    (time % DAY / SLOT) as usize
}

/// The slots that a wait runs through, each with the share of it that is waited.
fn slots_in(from: u64, to: u64) -> impl Iterator<Item = (usize, f64)> {
    let part = move |nth: u64| to.min((nth + 1) * SLOT) - from.max(nth * SLOT);
    (from / SLOT..=to / SLOT).map(move |nth| (slot_of(nth * SLOT), part(nth) as f64 / SLOT as f64))
}

/// Spreads each slot's value over its neighbours.
fn blurred(values: Day) -> Day {
    let near = |slot: usize, by: usize| values[(slot + by) % SLOTS] + values[(slot + SLOTS - by) % SLOTS];
    std::array::from_fn(|slot| values[slot] + 0.6 * near(slot, 1) + 0.2 * near(slot, 2))
}

fn starting_at<T>(mut day: [T; SLOTS], slot: usize) -> [T; SLOTS] {
    day.rotate_left(slot);
    day
}

impl Hours {
    /// `seen_at` is another time at which he is known to have looked in.
    pub fn of(replies: &[Reply], seen_at: Option<u64>) -> Self {
        let (mut looked, mut waited) = ([0.0; SLOTS], [0.0; SLOTS]);
        for &Reply { called, delay, .. } in replies {
            looked[slot_of(called + delay)] += 1.0;
            slots_in(called, called + delay % DAY).for_each(|(slot, part)| waited[slot] += part);
        }
        let missed = replies.iter().filter(|reply| reply.delay >= DAY).count() as f64;
        let (replies, seen) = (replies.len() as f64, seen_at.map(slot_of));
        let by_days = |routine: &Routine| {
            missed * routine.misses_a_day().ln() + (replies - missed) * (-routine.misses_a_day()).ln_1p()
        };
        let by_days = &Vec::from_iter(ROUTINES.iter().map(by_days));
        let log_weights = Vec::from_iter((0..SLOTS).flat_map(|start| {
            let (looked, waited) = (starting_at(looked, start), starting_at(waited, start));
            ROUTINES.iter().zip(by_days).map(move |(routine, by_days)| {
                let by_slot = |slot: usize| looked[slot] * routine.log_rates[slot] - waited[slot] * routine.rates[slot];
                let by_sight = seen.map_or(1.0, |slot| routine.rates[(slot + SLOTS - start) % SLOTS] / routine.looks);
                by_days + by_sight.ln() + (0..SLOTS).map(by_slot).sum::<f64>()
            })
        }));
        let best = log_weights.iter().copied().fold(f64::MIN, f64::max);
        let weights = log_weights.into_iter().scan(0.0, |total, weight| {
            *total += (weight - best).exp();
            Some(*total)
        });
        seen.into_iter().for_each(|slot| looked[slot] += 1.0);
        Self { weights: weights.collect(), replies, looked: blurred(looked), waited }
    }

    /// How long after a call he next looks in, and whether whole days go by besides.
    pub fn next_look(&self, called: u64, rng: &mut Rng) -> (u64, bool) {
        let pick = rng.f64() * self.weights[self.weights.len() - 1];
        let nth = self.weights.partition_point(|&total| total < pick);
        let (routine, midnight) = (&ROUTINES[nth % ROUTINES.len()], SLOTS - nth / ROUTINES.len());
        let (rates, spells) =
            (self.fitted(starting_at(routine.rates, midnight), routine.looks), starting_at(routine.spells, midnight));

        // A call may come in a spell whose look he has had.
        let is_in_the_spell = |nth: &u64| spells[slot_of(nth * SLOT)];
        let now = called / SLOT + SLOTS as u64;
        let began = (0..=now).rev().take_while(is_in_the_spell).last().map_or(called + DAY, |first| first * SLOT);
        let gone_by: f64 = slots_in(began, called + DAY).map(|(slot, part)| part * rates[slot]).sum();
        let rest = (now..).take_while(is_in_the_spell).count() as u64;
        let from = if rng.f64() > (-gone_by).exp() { (called / SLOT + rest) * SLOT } else { called };

        let (mut to_go, mut slots) = (-(rng.f64() * (-rates.iter().sum::<f64>()).exp_m1()).ln_1p(), 0.0);
        for (slot, part) in slots_in(from, from + DAY) {
            let waited = part.min(to_go / rates[slot]);
            (to_go, slots) = (to_go - waited * rates[slot], slots + waited);
            if waited < part {
                break;
            }
        }
        (from - called + (slots * SLOT as f64) as u64, rng.f64() < routine.misses_a_day())
    }

    /// No routine fits exactly, so each of its rates leans toward how often he has really come at that hour.
    fn fitted(&self, rates: Day, looks: f64) -> Day {
        let days_left_out = self.replies / looks.exp_m1() + 1.0 / looks;
        let due = blurred(std::array::from_fn(|slot| rates[slot] * (self.waited[slot] + days_left_out)));
        std::array::from_fn(|slot| rates[slot] * (ROUTINES_SAY + self.looked[slot]) / (ROUTINES_SAY + due[slot]))
    }
}
