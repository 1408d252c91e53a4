//! How long an order and a unit's options take, and how that grows: `cargo bench -p defilade-rules`.

#[path = "../../tests/common/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the tests use more of it")]
mod common;
mod tenfold;

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use defilade_rules::Audience;
use defilade_rules::hundred_yards::shipped;
use defilade_rules::scenario_file;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

#[derive(Default)]
struct Measured {
    orders: Vec<Duration>,
    hand_overs: Vec<Duration>,
    options: Vec<Duration>,
    turns: u32,
    /// The most that each match held between orders.
    bytes: Vec<usize>,
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (black_box(work()), start.elapsed())
}

/// Plays random matches, and then plays them again under the clock.
fn measure(source: &str, matches: u64) -> Measured {
    let (scenario, mut measured) = (scenario_file::read(source).expect("the scenario is sound"), Measured::default());
    for seed in 0..matches {
        let played = common::play(&scenario, seed, common::Picking::ByKind, |_, _, _| ());
        let mut referee = Arc::clone(&scenario).open(&played.optional_rules);
        for (side, order) in &played.orders {
            let (ruling, took) = timed(|| referee.decide(*side, black_box(order), &played.dice));
            measured.orders.push(took);
            measured.hand_overs.extend((ruling.expect("it was taken before").orders == ["done"]).then_some(took));
        }
        measured.turns +=
            played.rulings.iter().filter(|ruling| ruling.events.get().contains("time-lapse")).count() as u32;

        let (mut referee, mut most) = (Arc::clone(&scenario).open(&played.optional_rules), 0);
        for (side, order) in &played.orders {
            if let Some(unit) = serde_json::json!(order)
                .as_object()
                .and_then(|order| order.get("unit").or(order.get("mortar"))?.as_str())
            {
                measured.options.push(timed(|| referee.picture(Audience::Side(*side)).options(Some(unit))).1);
            }
            referee.decide(*side, order, &played.dice).expect("it was taken before");
            let before = HEAP.current_usage();
            let copy = referee.fork();
            most = most.max(HEAP.current_usage() - before);
            drop(copy);
        }
        measured.bytes.push(most);
    }
    [&mut measured.orders, &mut measured.hand_overs, &mut measured.options].into_iter().for_each(|times| times.sort());
    measured
}

impl Measured {
    /// In the order of [`COLUMNS`].
    fn figures(&self) -> [f64; 9] {
        let micros = |times: &[Duration], percent: usize| times[times.len() * percent / 100].as_secs_f64() * 1e6;
        let total = self.orders.iter().sum::<Duration>().as_secs_f64() * 1e6;
        [
            micros(&self.orders, 50),
            total / self.orders.len() as f64,
            micros(&self.orders, 99),
            micros(&self.hand_overs, 50),
            micros(&self.options, 50),
            micros(&self.options, 99),
            self.orders.len() as f64 / f64::from(self.turns),
            total / f64::from(self.turns),
            self.bytes.iter().sum::<usize>() as f64 / self.bytes.len() as f64 / 1024.0,
        ]
    }
}

const COLUMNS: [&str; 9] =
    ["order µs", "mean", "p99", "hand-over µs", "options µs", "p99", "orders/turn", "turn µs", "match KiB"];

fn print_row(name: &str, figures: [f64; 9]) {
    println!("{name:<16}{}", figures.map(|figure| format!("{figure:>13.1}")).concat());
}

fn main() {
    println!("{:<16}{}", "medians", COLUMNS.map(|column| format!("{column:>13}")).concat());
    let mut usual = [0.0; 9];
    for id in ["the-farm", "saar-bridges", "market-town"] {
        usual = measure(shipped(id), 30).figures();
        print_row(id, usual);
    }
    let tenfold = measure(&tenfold::of(shipped("market-town")), 3).figures();
    print_row("ten times that", tenfold);
    print_row("ratio", std::array::from_fn(|column| tenfold[column] / usual[column]));
}
