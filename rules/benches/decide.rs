//! How long it takes to decide an order and update every picture: `cargo bench -p defilade-rules`.

#[path = "../tests/common/mod.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod common;

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use defilade_rules::scenario_file;

const MATCHES: u64 = 300;

fn main() {
    println!("{:<15} {:<12} {:>8} {:>10} {:>10}", "scenario", "orders", "count", "median µs", "p99 µs");
    for source in scenario_file::BUILT_IN {
        let scenario = scenario_file::read(source).expect("a built-in scenario is sound");
        let (mut all, mut hand_overs) = (Vec::new(), Vec::new());
        for seed in 0..MATCHES {
            let played = common::play(&scenario, seed, |_, _, _| ());
            let mut referee = Arc::clone(&scenario).open(&played.optional_rules);
            for (side, order) in &played.orders {
                let start = Instant::now();
                let ruling = black_box(referee.decide(*side, black_box(order), &played.dice));
                let took = start.elapsed();
                all.push(took);
                if ruling.expect("it was taken before").orders == ["done"] {
                    hand_overs.push(took);
                }
            }
        }
        report(&scenario.summary().id, "all", all);
        report(&scenario.summary().id, "hand-overs", hand_overs);
    }
}

fn report(scenario: &str, kind: &str, mut times: Vec<Duration>) {
    times.sort();
    let micros = |percent: usize| times[times.len() * percent / 100].as_secs_f64() * 1e6;
    println!("{scenario:<15} {kind:<12} {:>8} {:>10.1} {:>10.1}", times.len(), micros(50), micros(99));
}
