//! The twin test. Two matches differ only in what one audience may not know, and so all that it can obtain from them
//! must be the same, byte for byte, until an [`Oracle`] says that a listed reveal has shown the difference.

mod bloody_ground;
#[path = "../../../rules/tests/bloody_ground/captain.rs"]
mod captain;
mod game;
mod hundred_yards;
#[path = "../../../rules/tests/bloody_ground/ruler.rs"]
mod ruler;
mod run;
mod twin;

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::sync::Arc;

use defilade_protocol::Side;
use defilade_rules::Audience;
use defilade_rules::Scenario;
use defilade_server::matches::MatchInstruction;
use fastrand::Rng;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use utoipa::PartialSchema;

use crate::game::Oracle;
use crate::run::{Run, SEGMENT, Tally};
use crate::twin::Twin;

/// `open` makes the nth match. Set TWIN_SEED for others than CI's.
fn play_twins<O: Oracle>(viewer: Audience, cases: u32, open: impl Fn(usize, &mut Rng) -> Twin<O>) -> Tally {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(std::env::var("TWIN_SEED").map_or(7, |seed| seed.parse().unwrap())),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..Config::default()
    };
    let (tally, matches) = (RefCell::new(Tally::default()), Cell::new(0));
    let outcome = TestRunner::new(config).run(&proptest::num::u64::ANY, |seed| {
        let mut rng = Rng::with_seed(seed);
        let first = open(matches.replace(matches.get() + 1), &mut rng);
        Run::new(first, viewer, rng, &mut tally.borrow_mut()).play();
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    tally.into_inner()
}

fn play_briefly<O: Oracle, Open: Fn(usize, &mut Rng) -> Twin<O>>(matches: u32, openings: fn() -> Open) {
    let play = move |viewer| {
        let tally = play_twins(viewer, matches, openings());
        assert!(tally.compared_apart >= 150 && tally.parted >= 10, "too little was compared: {tally:?}");
    };
    std::thread::scope(|threads| Audience::ALL.map(|viewer| threads.spawn(move || play(viewer))).map(drop));
}

/// Long enough to meet everything. Set TWIN_MATCHES for a longer run still.
fn play_in_full<O: Oracle>(
    viewer: Audience,
    matches: u32,
    situations: usize,
    open: impl Fn(usize, &mut Rng) -> Twin<O>,
) -> Tally {
    let tally = play_twins(viewer, std::env::var("TWIN_MATCHES").map_or(matches, |cases| cases.parse().unwrap()), open);
    println!("{viewer:?}: {tally:?}");
    assert!(tally.compared_apart >= 1_500, "too few steps were compared while the twins differed: {tally:?}");
    assert!(tally.notices >= 100 && tally.timeouts >= 30, "too little play by mail was compared: {tally:?}");
    assert!(
        tally.untouched_set_ups >= 10 && tally.timed_out_set_ups >= 5,
        "too few drawn set-ups were compared: {tally:?}"
    );
    assert!(tally.parted >= 100, "too few reveals were met: {tally:?}");
    assert!(tally.unsure * 20 < tally.parted, "too much was too close to call: {tally:?}");
    assert_eq!(tally.situations.len(), situations, "a situation was never met: {tally:?}");
    tally
}

/// Gives how often the computer played on with no time left.
fn play_the_computer<O: Oracle>(settings: &[(Arc<dyn Scenario>, O)]) -> usize {
    let (mut tally, mut out_of_time) = (Tally::default(), 0);
    let twelve_of_each = settings.iter().flat_map(|setting| (0..12).map(move |seed| (setting, seed)));
    for (side, ((scenario, oracle), seed)) in Side::BOTH.into_iter().cycle().zip(twelve_of_each) {
        let mut rng = Rng::with_seed(seed);
        let first = Twin::against_the_computer(scenario, oracle.clone(), side, &mut rng);
        let view = Run::new(first, side.into(), rng, &mut tally).play_the_computer();
        assert_eq!((view.computer.as_deref(), view.result.unwrap().reason == "clock"), (Some("veteran"), false));
        out_of_time += usize::from(view.clocks.unwrap().left[side.enemy()] == 0);
    }
    assert!(tally.compared_apart >= 20, "too few steps were compared while the twins differed: {tally:?}");
    assert_eq!(tally.coached, run::COACHED);
    out_of_time
}

fn play_in_a_tournament<O: Oracle>(scenario: &Arc<dyn Scenario>, oracle: &O) {
    let (mut tally, mut time_called) = (Tally::default(), 0);
    for (side, seed) in Side::BOTH.into_iter().cycle().zip(0..16) {
        let (mut rng, instruction) = (
            Rng::with_seed(seed),
            MatchInstruction { ends: Some((seed + 1) * SEGMENT), ..MatchInstruction::default() },
        );
        let first = Twin::in_a_tournament(scenario, oracle.clone(), instruction, &mut rng);
        let view = Run::new(first, side.into(), rng, &mut tally).play_in_a_tournament(instruction);
        time_called += usize::from(view.result.unwrap().reason == "time-called");
    }
    let is_met = |kind| tally.facts.get(kind).is_some_and(|&count| count >= 3);
    assert!(time_called >= 3 && is_met("announced") && is_met("reseated"), "{time_called} {tally:?}");
}

fn play_in_company<O: Oracle>(settings: &[(Arc<dyn Scenario>, O)]) {
    let mut tally = Tally::default();
    for ((scenario, oracle), (side, seed)) in
        settings.iter().flat_map(|it| [it; 4]).zip(Side::BOTH.into_iter().cycle().zip(0..))
    {
        let mut rng = Rng::with_seed(seed);
        let first = Twin::in_company(scenario, oracle.clone(), &mut rng);
        Run::new(first, side.into(), rng, &mut tally).play_in_company();
    }
    let Tally { conferences, rulings_seen, rulings_unseen, compared_apart, .. } = tally;
    assert!(
        conferences.min(compared_apart) >= 100 && rulings_seen.min(rulings_unseen) >= 20,
        "too little was compared: {tally:?}"
    );
}

/// From the protocol's own schema, so that a new kind of fact fails the test until the twins reach it.
fn assert_met_every_kind<Fact: PartialSchema>(tally: Tally) {
    let schema = serde_json::to_value(Fact::schema()).unwrap();
    let variants = schema["oneOf"].as_array().unwrap().iter();
    let kinds = BTreeSet::from_iter(variants.map(|variant| variant["properties"]["type"]["enum"][0].as_str().unwrap()));
    // The ending opens everything, so there are no twins left to compare.
    assert_eq!(
        Vec::from_iter(kinds.into_iter().filter(|&kind| !tally.facts.contains_key(kind))),
        ["ended", "unknown", "unveiled"]
    );
}
