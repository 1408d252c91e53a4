//! Ways in which someone might look in on a match through the day. They are the guess from which a player's hours start.

use std::sync::LazyLock;

use fastrand::Rng;

use super::{DAY, HOUR};

pub const SLOT: u64 = HOUR / 2;
pub const SLOTS: usize = (DAY / SLOT) as usize;
/// A value for each slot of the day.
pub type Day = [f64; SLOTS];

/// The share of his looks that may come at any hour, and of his days on which he is away.
const ODD_HOURS: f64 = 0.02;
const DAYS_AWAY: f64 = 0.03;

/// Each begins at the day's first slot, and stands for the like from every other.
pub static ROUTINES: LazyLock<Vec<Routine>> = LazyLock::new(|| {
    let mut rng = Rng::with_seed(0);
    let any = |nth: usize| match nth % 6 {
        spells @ 1..=3 => Routine::in_spells(spells, &mut rng),
        _ => Routine::at_random(&mut rng),
    };
    (0..160).map(any).collect()
});

pub struct Routine {
    /// How often he looks in, in each slot that a call is still waiting in.
    pub rates: Day,
    /// The logarithm of each, given that he looks in within a day.
    pub log_rates: Day,
    /// The sum of the rates.
    pub looks: f64,
    /// The slots of the spells in each of which he looks in only once.
    pub spells: [bool; SLOTS],
}

impl Routine {
    fn new(rates: Day, spells: [bool; SLOTS]) -> Self {
        let odd_hours = ODD_HOURS * rates.iter().sum::<f64>().min(3.0) / SLOTS as f64;
        let rates = rates.map(|rate| rate + odd_hours);
        let looks: f64 = rates.iter().sum();
        Self { log_rates: rates.map(|rate| (rate / -(-looks).exp_m1()).ln()), rates, looks, spells }
    }

    /// A routine of 1 to 40 looks a day, whenever the player is up or else in some part of the day.
    fn at_random(rng: &mut Rng) -> Self {
        let slots = if rng.u8(..3) == 0 { rng.usize(6..28) } else { rng.usize(28..37) };
        let rate = 40_f64.powf(rng.f64()) / slots as f64;
        Self::new(std::array::from_fn(|slot| if slot < slots { rate } else { 0.0 }), [false; SLOTS])
    }

    /// A routine of one look in each of a few spells of some hours, unless the player forgets.
    fn in_spells(spells: usize, rng: &mut Rng) -> Self {
        let (mut rates, mut start, remembers) = ([0.0; SLOTS], 0, 0.7 + 0.28 * rng.f64());
        for _ in 0..spells {
            let slots = rng.usize(2..8);
            for nth in 0..slots {
                rates[start + nth] = -(-remembers / (slots as f64 - remembers * nth as f64)).ln_1p();
            }
            start += if spells == 2 { rng.usize(15..27) } else { rng.usize(8..17) };
        }
        Self::new(rates, rates.map(|rate| rate > 0.0))
    }

    /// The chance that a call waits a whole day.
    pub fn misses_a_day(&self) -> f64 {
        DAYS_AWAY + (1.0 - DAYS_AWAY) * (-self.looks).exp()
    }
}
