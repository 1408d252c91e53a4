//! Twins of massed battles.

mod oracle;
mod player;
mod sight;

use std::rc::Rc;
use std::sync::Arc;

use defilade_protocol::Side::{Attacker as Blues, Defender as Reds};
use defilade_protocol::bloody_ground::Fact;
use defilade_rules::Audience;
use defilade_rules::bloody_ground::SCENARIOS;
use defilade_rules::{Scenario, scenario_file};
use fastrand::Rng;

use self::oracle::{Oracle, Situation};
use self::sight::Ground;
use crate::assert_met_every_kind;
use crate::run::{Run, Tally};

type Twin = crate::twin::Twin<Oracle>;

const FOG: &str = include_str!("fog.toml");
const MUSTERS: &str = include_str!("musters.toml");

fn load(source: &str) -> (Arc<dyn Scenario>, Oracle) {
    let scenario = scenario_file::read(source).unwrap();
    let defilade_protocol::Sheet::BloodyGround(sheet) = scenario.sheet() else { panic!() };
    (scenario, Oracle::new(Rc::new(Ground::new(*sheet))))
}

fn openings() -> impl Fn(usize, &mut Rng) -> Twin {
    let [fog, ford, ridge, road] = [FOG, SCENARIOS[0], SCENARIOS[1], SCENARIOS[2]].map(load);
    move |nth, rng| {
        // One in five is of the two large ones. The shipped ones hide less than the fog does.
        let (scenario, oracle) = match nth % 25 {
            _ if nth.is_multiple_of(5) => [&ridge, &road][nth / 10 % 2],
            1 => &ford,
            _ => &fog,
        };
        Twin::new(scenario, &[], oracle.clone(), nth % 2 == 1, rng)
    }
}

fn crests() -> impl Fn(usize, &mut Rng) -> Twin {
    let (scenario, oracle) = load(include_str!("crests.toml"));
    move |nth, rng| Twin::new(&scenario, &[], oracle.clone(), nth % 2 == 1, rng)
}

fn musters() -> impl Fn(usize, &mut Rng) -> Twin {
    let (scenario, oracle) = load(MUSTERS);
    move |nth, rng| Twin::new(&scenario, &[], oracle.clone(), nth % 2 == 1, rng)
}

#[test]
fn a_short_run_with_bought_armies_finds_no_leak() {
    crate::play_briefly(10, musters);
}

#[test]
fn a_short_run_among_hills_finds_no_leak() {
    crate::play_briefly(18, crests);
}

#[test]
fn a_short_run_finds_no_leak() {
    crate::play_briefly(15, openings);
}

fn play_twins(viewer: Audience) -> Tally {
    let mut tally = crate::play_in_full(viewer, 175, Situation::COUNT, openings());
    assert!(tally.stood_in_for_one >= 5, "too few standing orders were compared: {tally:?}");
    let among_hills = crate::play_twins(viewer, 40, crests());
    assert!(
        among_hills.secrets["behind a crest"] >= 100 && among_hills.unsure * 20 < among_hills.parted,
        "{among_hills:?}"
    );
    let bought = crate::play_twins(viewer, 50, musters());
    let is_met = |secret| bought.secrets.get(secret).is_some_and(|&steps| steps >= 100);
    assert!(
        ["armies", "flank marches", "reserves"].into_iter().all(is_met) && bought.unsure * 20 < bought.parted,
        "{bought:?}"
    );
    tally.facts.extend(bought.facts);
    tally
}

#[test]
#[ignore = "it is long, so only CI runs it"]
fn the_attacker_learns_only_what_is_listed() {
    assert_met_every_kind::<Fact>(play_twins(Blues.into()));
}

#[test]
#[ignore = "it is long, so only CI runs it"]
fn the_defender_learns_only_what_is_listed() {
    assert_met_every_kind::<Fact>(play_twins(Reds.into()));
}

#[test]
#[ignore = "it is long, so only CI runs it"]
fn a_spectator_learns_only_what_is_listed() {
    let met = play_twins(Audience::Public).facts;
    assert!(["sighted", "shot", "struck", "fought", "removed"].iter().all(|&kind| met.contains_key(kind)), "{met:?}");
}

#[test]
fn the_computer_gives_nothing_away() {
    crate::play_the_computer(&[load(FOG)]);
}

#[test]
fn the_computer_gives_no_army_away() {
    crate::play_the_computer(&[load(MUSTERS)]);
}

#[test]
fn teams_and_an_umpire_give_nothing_away() {
    crate::play_in_company(&[load(FOG), load(FOG), load(MUSTERS)]);
}

#[test]
fn a_tournament_gives_nothing_away() {
    let (scenario, oracle) = load(FOG);
    crate::play_in_a_tournament(&scenario, &oracle);
}

/// Random twins meet each situation, but seldom differ in just the secret that it could give away. These are made to.
fn play_from(situation: Situation, deployment: &str, march: &str) {
    let (scenario, oracle) = load(FOG);
    let (mut rng, mut tally) = (Rng::with_seed(1), Tally::default());
    let mut first = Twin::new(&scenario, &[], oracle, false, &mut rng);
    assert!(first.give(Blues, "done"));
    let mut probe = first.clone();
    assert!(probe.give(Reds, "done"));
    let wait = (probe.view(Audience::Public).waiting_for == [Reds]).then_some((Reds, "done"));
    let opening = Vec::from_iter([(Reds, deployment)].into_iter().chain(wait).chain([(Blues, march), (Blues, "done")]));
    Run::new(first, Blues.into(), rng, &mut tally).open_with(&opening, situation).play();
}

#[test]
fn a_march_into_an_ambush_does_not_tell_of_the_one_that_lies_behind_it() {
    play_from(Situation::MarchIntoAnAmbush, "place slingers 7 27; done | done", "march bretons forward 14");
}

#[test]
fn a_march_that_ends_a_hair_short_of_an_ambush_does_not_notice_it() {
    play_from(Situation::MarchPastAnAmbush, "done | place ceorls 7 27; done", "march bretons forward 4.98");
}
