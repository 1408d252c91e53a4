//! How long an order and a unit's options take, and how that grows: `cargo bench -p defilade-rules`.

#[path = "../../tests/common/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the tests use more of it")]
mod common;
mod tenfold;

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use defilade_rules::hundred_yards::shipped;
use defilade_rules::{Audience, Scenario, scenario_file};
use peak_alloc::PeakAlloc;

use crate::common::Played;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// How often each order is timed. Its quickest time counts, since a shared machine's speed drifts by the minute.
const ROUNDS: usize = 9;

/// Random matches of one scenario.
struct Sample {
    scenario: Arc<dyn Scenario>,
    matches: Vec<Played>,
    /// The quickest time so far, for each order of each match in turn.
    orders: Vec<Duration>,
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (black_box(work()), start.elapsed())
}

impl Sample {
    fn play(source: &str, matches: u64) -> Self {
        let scenario = scenario_file::read(source).expect("the scenario is sound");
        let play = |seed| common::play(&scenario, seed, common::Picking::ByKind, |_, _, _| ());
        let matches: Vec<_> = (0..matches).map(play).collect();
        let orders = matches.iter().flat_map(|played| &played.orders).map(|_| Duration::MAX).collect();
        Self { scenario, matches, orders }
    }

    fn time_orders(&mut self) {
        let mut quickest = self.orders.iter_mut();
        for played in &self.matches {
            let mut referee = Arc::clone(&self.scenario).open(&played.optional_rules);
            for ((side, order), quickest) in played.orders.iter().zip(&mut quickest) {
                let (ruling, took) = timed(|| referee.decide(*side, black_box(order), &played.dice));
                ruling.expect("it was taken before");
                *quickest = took.min(*quickest);
            }
        }
    }

    /// How long each unit's options take before its order, and the most that each match holds between orders.
    fn options_and_bytes(&self) -> (Vec<Duration>, Vec<usize>) {
        let (mut options, mut bytes) = (Vec::new(), Vec::new());
        for played in &self.matches {
            let (mut referee, mut most) = (Arc::clone(&self.scenario).open(&played.optional_rules), 0);
            for (side, order) in &played.orders {
                if let Some(unit) = serde_json::json!(order)
                    .as_object()
                    .and_then(|order| order.get("unit").or(order.get("mortar"))?.as_str())
                {
                    options.push(timed(|| referee.picture(Audience::Side(*side)).options(Some(unit))).1);
                }
                referee.decide(*side, order, &played.dice).expect("it was taken before");
                let before = HEAP.current_usage();
                let copy = referee.fork();
                most = most.max(HEAP.current_usage() - before);
                drop(copy);
            }
            bytes.push(most);
        }
        (options, bytes)
    }

    /// In the order of [`COLUMNS`].
    fn figures(&self) -> [f64; 9] {
        let micros = |times: &[Duration], percent: usize| {
            let nth = times.len() * percent / 100;
            times.to_vec().select_nth_unstable(nth).1.as_secs_f64() * 1e6
        };
        let rulings = || self.matches.iter().flat_map(|played| &played.rulings);
        let turns = rulings().filter(|ruling| ruling.events.get().contains("time-lapse")).count() as f64;
        let hand_overs = rulings().zip(&self.orders).filter(|(ruling, _)| ruling.orders == ["done"]);
        let hand_overs: Vec<_> = hand_overs.map(|(_, &took)| took).collect();
        let total = self.orders.iter().sum::<Duration>().as_secs_f64() * 1e6;
        let (options, bytes) = self.options_and_bytes();
        [
            micros(&self.orders, 50),
            total / self.orders.len() as f64,
            micros(&self.orders, 99),
            micros(&hand_overs, 50),
            micros(&options, 50),
            micros(&options, 99),
            self.orders.len() as f64 / turns,
            total / turns,
            bytes.iter().sum::<usize>() as f64 / bytes.len() as f64 / 1024.0,
        ]
    }
}

const COLUMNS: [&str; 9] =
    ["order µs", "mean", "p99", "hand-over µs", "options µs", "p99", "orders/turn", "turn µs", "match KiB"];

fn print_row(name: &str, figures: [f64; 9]) {
    println!("{name:<16}{}", figures.map(|figure| format!("{figure:>13.1}")).concat());
}

fn main() {
    let ids = ["the-farm", "saar-bridges", "market-town"];
    let mut samples = Vec::from(ids.map(|id| Sample::play(shipped(id), 30)));
    samples.push(Sample::play(&tenfold::of(shipped("market-town")), 3));
    for _ in 0..ROUNDS {
        samples.iter_mut().for_each(Sample::time_orders);
    }
    let rows: Vec<_> = samples.iter().map(Sample::figures).collect();
    println!("{:<16}{}", "medians", COLUMNS.map(|column| format!("{column:>13}")).concat());
    ids.into_iter().chain(["ten times that"]).zip(&rows).for_each(|(name, &figures)| print_row(name, figures));
    let [.., usual, tenfold] = rows[..] else { unreachable!("there are four samples") };
    print_row("ratio", std::array::from_fn(|column| tenfold[column] / usual[column]));
}
