//! How the levels do against each other: `cargo bench --bench strength -- A B GAMES [PLAYOUTS] [SCENARIO...]`.

use std::time::Instant;

use defilade_bot::simulation::{Simulation, Totals};
use defilade_rules::scenario_file::{self, GAMES};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|argument| argument != "--bench"));
    let word = |nth: usize, usual: &str| arguments.get(nth).map_or(usual.to_owned(), String::clone);
    let bots = [word(0, "regular"), word(1, "random")].map(|level| level.parse().expect("a level"));
    let (games, playouts) = (word(2, "200").parse().expect("a number of games"), word(3, "").parse().ok());
    let read = |source: &str| scenario_file::read(source).expect("the scenario is sound");
    let built_in = GAMES.iter().flat_map(|game| game.built_in).map(|source| read(source));
    let named = built_in.filter(|it| arguments.len() <= 4 || arguments.contains(&it.summary().id));
    let files = arguments.iter().filter_map(|path| std::fs::read_to_string(path).ok()).map(|source| read(&source));
    let seed = std::env::var("SEED").map_or(1, |seed| seed.parse().expect("a number"));
    println!(
        "{:<15}{:<24}{:<24}{:<24}{:>7}{:>7}{:>9}",
        "", "first's wins", "first's score", "attacker's score", "drawn", "turns", "s a game"
    );
    let (mut all, began) = (Totals::default(), Instant::now());
    for scenario in named.chain(files) {
        let summary = scenario.summary().clone();
        let optional_rules =
            summary.optional_rules.iter().filter(|rule| rule.on).map(|rule| rule.name.clone()).collect();
        let start = Instant::now();
        let totals = Simulation { scenario, optional_rules, bots, playouts, games, seed }.run(|| ());
        print_row(&summary.id, &totals, start.elapsed().as_secs_f64());
        all = all + totals;
    }
    print_row("all", &all, began.elapsed().as_secs_f64());
}

fn print_row(name: &str, totals: &Totals, seconds: f64) {
    let (games, [wins, _]) = (f64::from(totals.games), totals.wins);
    let (drawn, turns, each) = (100.0 * totals.rate(totals.draws).share, totals.turns as f64 / games, seconds / games);
    let rates = [totals.rate(wins), totals.score(wins), totals.score(totals.wins_by_side.attacker)]
        .map(|rate| format!("{rate:<24}"));
    println!("{name:<15}{}{drawn:>6.1}%{turns:>7.1}{each:>9.3}", rates.concat());
}
