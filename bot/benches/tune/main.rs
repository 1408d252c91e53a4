//! Tunes the regular's weights and trains the veteran's judge, both by self-play, and writes them into the source:
//! `cargo bench --bench tune -- [RULESET] [judge]`. With `judge`, the weights stay as they are.

mod judge;
mod scenarios;
mod weights;

use std::sync::atomic::{AtomicU64, Ordering};

use defilade_bot::simulation::Table;

/// The results come in one order, so that sums are the same on any number of cores.
fn in_parallel<T: Send>(count: u64, job: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let next = AtomicU64::new(0);
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&nth| nth < count);
        Vec::from_iter(numbers.map(|nth| (nth, job(nth))))
    };
    let mut results = std::thread::scope(|scope| {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let workers = Vec::from_iter((0..cores).map(|_| scope.spawn(work)));
        Vec::from_iter(workers.into_iter().flat_map(|worker| worker.join().unwrap()))
    });
    results.sort_by_key(|&(nth, _)| nth);
    results.into_iter().map(|(_, result)| result).collect()
}

fn main() {
    let is_named = |word: &str| std::env::args().any(|argument| argument == word);
    let is_any_named = scenarios::GAMES.iter().any(|game| is_named(game.ruleset));
    for game in scenarios::GAMES.iter().filter(|game| is_named(game.ruleset) || !is_any_named) {
        let path = |file| format!("{}/src/{}/{file}.txt", env!("CARGO_MANIFEST_DIR"), game.ruleset.replace('-', "_"));
        let write = |file, text| std::fs::write(path(file), format!("# Made by `cargo bench --bench tune`.\n{text}"));
        let tables = game.tables();
        if !is_named("judge") {
            write("weights", weights::tune(&tables, game.rounds)).unwrap();
        }
        let tables = Vec::from_iter(tables.into_iter().map(Table::with_positions));
        write("judge", judge::train(&tables, &std::fs::read_to_string(path("weights")).unwrap())).unwrap();
    }
}
