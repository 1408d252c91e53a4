//! How long a preview takes among 40 units: `cargo bench --bench battle`.

#[path = "../tests/bloody_ground/captain.rs"]
mod captain;
#[path = "../tests/common/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the tests use more of it")]
mod common;
#[path = "../tests/bloody_ground/fight.rs"]
mod fight;
#[path = "../tests/bloody_ground/ruler.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod ruler;

use std::collections::BTreeMap;
use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use defilade_protocol::{Board, Orders, Sheet};
use defilade_rules::Audience;
use defilade_rules::bloody_ground::SCENARIOS;
use defilade_rules::scenario_file;

/// Hoar Ridge's terrain, with two lines of ten a side.
fn forty_units() -> String {
    let army = |side: &str, [south, north]: [u8; 2], lines: [(&str, f64); 2]| {
        let unit = |nth: usize| {
            let ((troops, y), x) = (lines[nth / 10], 2.4 + 4.8 * (nth % 10) as f64);
            format!("{{ id = '{side}{nth}', troops = '{troops}', tray = [4, 2], at = [{x:.1}, {y}] }},")
        };
        let units = String::from_iter((0..20).map(unit));
        format!(
            "[{side}]\nname = '{side}s'\nzones = [{{ from = [0, {south}], to = [48, {north}] }}]\nunits = [{units}]\n"
        )
    };
    let (ground, _) = SCENARIOS[1].split_once("[attacker]").expect("it has an attacker");
    let attacker = army("attacker", [0, 9], [("Knights", 2.0), ("Archers", 7.0)]);
    format!("{ground}{attacker}{}", army("defender", [23, 36], [("Fyrd", 25.0), ("Breton horse", 30.0)]))
}

/// Times every order that a captain thinks of, legal or not, from its text to its answer, while no unit has fallen.
fn main() {
    let scenario = scenario_file::read(&forty_units()).expect("the scenario is sound");
    let Sheet::BloodyGround(sheet) = scenario.sheet() else { unreachable!() };
    let (mut times, mut rng) = (BTreeMap::<_, Vec<Duration>>::new(), fastrand::Rng::with_seed(1));
    let (mut known, mut looks) = (0, 0);
    for seed in 0..20 {
        let (played, mut referee) = (fight::fight(&scenario, seed), Arc::clone(&scenario).open(&[]));
        for (side, order) in &played.orders {
            let picture = referee.picture(Audience::Side(*side));
            let Board::BloodyGround(board) = picture.board() else { unreachable!() };
            if board.turn > 0 && board.lost.attacker + board.lost.defender == 0 {
                (known, looks) = (known + board.units.len() + board.contacts.len(), looks + 1);
                let free = board.units.iter().filter(|unit| !board.ordered.contains(&unit.id));
                for idea in free.flat_map(|unit| captain::ideas(&sheet, &board, unit, &mut rng)).collect::<Vec<_>>() {
                    let kind = ["charge", "shoot", "stand", "evade", "counter", "rally"]
                        .into_iter()
                        .find(|verb| idea.starts_with(verb));
                    let (orders, start) = (Orders::from(idea), Instant::now());
                    let is_legal = black_box(picture.preview(black_box(&orders))).is_ok();
                    times.entry((kind.unwrap_or("move"), is_legal)).or_default().push(start.elapsed());
                }
            }
            referee.decide(*side, order, &played.dice).expect("it was taken before");
        }
    }
    println!("previews among 40 units, of which {:.1} are known on average", known as f64 / f64::from(looks));
    println!("{:<16}{:>10}{:>12}{:>10}{:>10}", "", "count", "median µs", "mean", "p99");
    for ((kind, is_legal), times) in
        times.iter_mut().filter(|((kind, _), _)| ["move", "charge", "shoot"].contains(kind))
    {
        times.sort();
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let [median, mean, p99] =
            [times[times.len() / 2], mean, times[times.len() * 99 / 100]].map(|time| time.as_secs_f64() * 1e6);
        let kind = format!("{kind}{}", if *is_legal { "" } else { ", refused" });
        println!("{kind:<16}{:>10}{median:>12.1}{mean:>10.1}{p99:>10.1}", times.len());
    }
}
