//! Made-up players by mail. None of them follows one of the server's routines.

use defilade_bot::habits::{DAY, HOUR, MINUTE};
use fastrand::Rng;

const DAYS: u64 = 200;

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Evenings,
    MorningsAndEvenings,
    Mealtimes,
    /// Every hour or two on working days, and once a day at the weekend.
    AtTheOffice,
    /// He sees each mail before long, unless he is asleep.
    OnHisPhone,
    /// Whenever he thinks of it, with gaps of hours or of days.
    Erratic,
}

pub const KINDS: [Kind; 6] =
    [Kind::Evenings, Kind::MorningsAndEvenings, Kind::Mealtimes, Kind::AtTheOffice, Kind::OnHisPhone, Kind::Erratic];

pub struct Player {
    looks: Vec<u64>,
    /// How long he stays after a move, and how long he usually takes over one.
    lingers: u64,
    thinks: u64,
    leaves_at: u64,
}

fn about(median: u64, spread: f64, rng: &mut Rng) -> u64 {
    let normal = (0..12).map(|_| rng.f64()).sum::<f64>() - 6.0;
    (median as f64 * (spread * normal).exp()) as u64
}

impl Player {
    /// He has a time zone, hours and a memory of his own, and now and then he is away for some days.
    pub fn new(kind: Kind, rng: &mut Rng) -> Self {
        let (wakes, forgets, weekday) = (rng.u64(..DAY), 0.3 * rng.f64(), rng.u64(..7));
        let mut spell = |hours: std::ops::Range<u64>, longest: u64| {
            let from = rng.u64(hours.start * HOUR..hours.end * HOUR);
            from..from + rng.u64(HOUR..longest * HOUR)
        };
        let [morning, noon, evening] = [spell(0..2, 3), spell(4..6, 2), spell(10..13, 4)];
        let (hours, gap, spread) = match kind {
            Kind::AtTheOffice => (2 * HOUR..11 * HOUR, rng.u64(40 * MINUTE..2 * HOUR), 0.6),
            Kind::OnHisPhone => (0..rng.u64(15 * HOUR..17 * HOUR), rng.u64(15 * MINUTE..90 * MINUTE), 1.0),
            _ => (0..16 * HOUR, rng.u64(4 * HOUR..16 * HOUR), 0.9),
        };
        let (mut looks, mut away_until, mut next) = (Vec::new(), 0, 0);
        for day in 0..DAYS {
            if rng.u8(..70) == 0 {
                away_until = day + rng.u64(1..5);
            }
            let spells = match kind {
                Kind::Evenings => vec![&evening],
                Kind::MorningsAndEvenings => vec![&morning, &evening],
                Kind::Mealtimes => vec![&morning, &noon, &evening],
                Kind::AtTheOffice if (day + weekday) % 7 < 2 => vec![&hours],
                _ => Vec::new(),
            };
            let mut today = Vec::new();
            if spells.is_empty() {
                while hours.start + next < hours.end {
                    today.push(hours.start + next);
                    next += about(gap, spread, rng);
                }
                next -= hours.end - hours.start;
            }
            for spell in spells {
                today.extend((rng.f64() > forgets).then(|| rng.u64(spell.clone())));
            }
            looks.extend(today.into_iter().filter(|_| day >= away_until).map(|time| day * DAY + wakes + time));
        }
        Self { looks, lingers: rng.u64(..20 * MINUTE), thinks: rng.u64(MINUTE..6 * MINUTE), leaves_at: 0 }
    }

    /// When he answers a call himself.
    pub fn reply(&mut self, called: u64, rng: &mut Rng) -> u64 {
        let next_look = self.looks.get(self.looks.partition_point(|&look| look < called)).copied();
        let comes = if called < self.leaves_at { called } else { next_look.unwrap_or(called + DAYS * DAY) };
        let answers = comes + about(self.thinks, 0.6, rng);
        self.leaves_at = answers + self.lingers;
        answers
    }
}
