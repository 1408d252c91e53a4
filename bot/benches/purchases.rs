//! Whether one purchase wins quick missions: `cargo bench --bench purchases -- [MISSIONS]`.
//!
//! One regular first buys all that he can of one item, and the other buys as usual.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use defilade_bot::simulation::{Rate, in_parallel};
use defilade_bot::{Bot, Level};
use defilade_protocol::hundred_yards::{Force, ShopItem};
use defilade_protocol::{PerSide, Sheet, Side};
use defilade_rules::dice::{FairDice, Seed};
use defilade_rules::hundred_yards::GENERATOR;
use defilade_rules::{Audience, Referee, Scenario, scenario_file};

fn main() {
    let missions = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(200);
    let mut scores = BTreeMap::<_, Vec<f64>>::new();
    for (row, score) in in_parallel(missions, try_each_item).into_iter().flatten() {
        scores.entry(row).or_default().push(score);
    }
    for ((side, kind), scores) in scores {
        println!(
            "{side:<10}{kind:<14}{:>5} games  {}",
            scores.len(),
            Rate::of(scores.iter().sum(), scores.len() as u32)
        );
    }
}

/// The buyer's score with each item of one mission, by his side and the item's kind.
fn try_each_item(seed: u32) -> Vec<((&'static str, String), f64)> {
    let settings = [("size".into(), ["small", "medium"][seed as usize % 2].into())].into();
    let scenario =
        scenario_file::read(&GENERATOR.generate(seed, &settings).expect("the settings fit")).expect("it is sound");
    let Sheet::HundredYards(sheet) = scenario.sheet() else { unreachable!("it is a hex scenario") };
    let trials = Side::BOTH.into_iter().flat_map(|side| {
        let force = &sheet.forces[side];
        force.price_list.iter().flat_map(|list| &list.items).map(move |item| (side, kind_of(force, item), item))
    });
    trials.map(|(side, kind, item)| ((side.as_str(), kind), play(&scenario, side, item, seed))).collect()
}

fn kind_of(force: &Force, item: &ShopItem) -> String {
    let its = force.platoons.iter().flat_map(|platoon| &platoon.units).filter(|unit| item.lots[0].contains(&unit.id));
    let is_a_mortar = force.mortars.iter().any(|mortar| item.lots[0].contains(&mortar.id));
    match its.max_by_key(|unit| unit.steps()) {
        Some(unit) if unit.dummy => "Dummy".into(),
        Some(unit) => format!("{:?}", unit.kind),
        None => if is_a_mortar { "Mortar" } else { "Work" }.into(),
    }
}

fn play(scenario: &Arc<dyn Scenario>, buyer: Side, item: &ShopItem, seed: u32) -> f64 {
    let mut rng = fastrand::Rng::with_seed(seed.into());
    let dice = FairDice { seed: Seed(std::array::from_fn(|_| rng.u8(..))), nonces: PerSide::default() };
    let (bots, mut referee) =
        (PerSide::from_fn(|_| Bot::new(Level::Regular, rng.u64(..))), Arc::clone(scenario).open(&[]));
    let orders = |side: Side, referee: &dyn Referee| {
        bots[side].proposals(&referee.picture(side.into()).knowledge(), &AtomicBool::new(false)).remove(0)
    };
    // A bot's orders hold its whole draft, so the basket is begun in a copy.
    let mut begun = referee.fork();
    while begun.decide(buyer, &format!("buy {}", item.id).into(), &dice).is_ok() {}
    referee.decide(buyer, &orders(buyer, &*begun), &dice).expect("a bot's basket is legal");
    while let Some(&side) = referee.picture(Audience::Public).waiting_for().first() {
        referee.decide(side, &orders(side, &*referee), &dice).expect("a bot's orders are legal");
    }
    let winner = referee.picture(Audience::Public).outcome().and_then(|outcome| outcome.winner.as_ref());
    winner.map_or(0.5, |name| f64::from(scenario.summary().side_called(name) == Some(buyer)))
}
