//! Whether an army of one kind of troops beats a mixed one at equal points: `cargo bench --bench armies -- [BATTLES] [PERIOD]`.
//!
//! Both sides are regulars, in pitched battles of 1,000 points. One has a list of that kind alone, with no limit.

use defilade_bot::simulation::{Rate, Table, in_parallel};
use defilade_bot::{Bot, Level};
use defilade_protocol::{PerSide, Side};
use defilade_rules::bloody_ground::{GENERATOR, PERIODS};
use defilade_rules::scenario_file;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    let battles = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(200);
    let named = Vec::from_iter(PERIODS.into_iter().filter(|(period, _)| std::env::args().any(|it| it == *period)));
    for (period, list) in if named.is_empty() { &PERIODS[..] } else { &named } {
        for kind in list.lines().filter_map(|line| line.strip_prefix("[troops.")?.strip_suffix(']')) {
            let score = in_parallel(battles, |seed| play(period, kind, seed)).into_iter().sum();
            println!("{period:<10}{:<20}{}", kind.trim_matches('"'), Rate::of(score, battles));
        }
    }
}

/// The score of the army of one kind, which takes each side in turn.
fn play(period: &str, kind: &str, seed: u32) -> f64 {
    let settings = [("period", period), ("points", "1000")].map(|(name, value)| (name.into(), value.into()));
    let (source, side) = (GENERATOR.generate(seed, &settings.into()).expect("they fit"), Side::BOTH[seed as usize % 2]);
    let lists = source.lines().filter(|line| line.starts_with("lists")).nth(side as usize).expect("each side has one");
    let source = format!("{}\n[armies.Alone]\n{kind} = 40", source.replace(lists, "lists = 'Alone'"));
    let table = Table::new(scenario_file::read(&source).expect("it is sound"), &[]);
    let bots = PerSide::from_fn(|side| Bot::new(Level::Regular, 2 * u64::from(seed) + side as u64));
    table.play(&bots, seed.into()).winner.map_or(0.5, |winner| f64::from(winner == side))
}
