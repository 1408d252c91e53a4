//! Random battles end, keep to the rules of collision, and verify.

use std::collections::BTreeSet;
use std::sync::Arc;

use defilade_protocol::Orders;
use defilade_protocol::bloody_ground::Order;
use defilade_rules::bloody_ground::{Event, SCENARIOS};
use defilade_rules::verify::verify;
use defilade_rules::{Scenario, scenario_file};
use serde_json::json;

use super::collisions::CollisionChecker;
use super::fight::fight;
use super::harness::sheet_of;
use crate::common::{Picking, Played, leaves, never_met, nonsense_in, play, verdict, with};

fn scenarios() -> [Arc<dyn Scenario>; SCENARIOS.len()] {
    SCENARIOS.map(|source| scenario_file::read(source).unwrap())
}

/// One of the two halves of 2,000 battles. The collision checker is slow, and watches one in five.
fn a_thousand_battles(first: u64) {
    let (scenarios, mut kinds, mut moves) = (scenarios(), BTreeSet::new(), 0);
    for seed in first..first + 1_000 {
        // Half are of the smallest, and each of the others comes under the checker in its turn.
        let other = 1 + seed as usize / 2 % (scenarios.len() - 1);
        let scenario = &scenarios[if seed % 2 == 0 { 0 } else { other }];
        let played = fight(scenario, seed);
        let verified = verify(&played.record()).unwrap_or_else(|why| panic!("seed {seed}: {why}"));
        assert_eq!((verified.steps, verified.other_rules), (played.rulings.len(), None));
        if seed % 40 < 8 {
            let sheet = sheet_of(&**scenario);
            let mut checker = CollisionChecker::new(&sheet);
            for ruling in &played.rulings {
                checker.watch(ruling);
                let events: Vec<Event> = serde_json::from_str(ruling.events.get()).unwrap();
                let orders = ruling.orders.iter().map(|order| json!(order.parse::<Order>().unwrap()));
                kinds.extend(
                    orders
                        .chain(events.iter().map(|event| json!(event.fact)))
                        .map(|one| one["type"].as_str().unwrap().to_owned()),
                );
            }
            moves += checker.moves;
        }
    }
    assert!(moves > 4_000, "{moves}");
    assert_eq!(never_met::<Order>(&kinds), ["resign", "undo"]);
    assert!(["lapsed", "sprung", "removed", "fought", "tested"].iter().all(|&kind| kinds.contains(kind)), "{kinds:?}");
}

#[test]
#[ignore = "it is long, so only CI runs it"]
fn a_thousand_random_battles_end_and_verify() {
    a_thousand_battles(0);
}

#[test]
#[ignore = "it is long, so only CI runs it"]
fn a_thousand_more_random_battles_end_and_verify() {
    a_thousand_battles(1_000);
}

#[test]
fn every_option_is_taken_as_its_notation_and_a_side_out_of_time_always_has_an_answer() {
    for (scenario, seed) in scenarios().iter().step_by(3).chain(&scenarios()[1..3]).zip(0..6) {
        let played = play(scenario, seed, Picking::ByKind, |played, side, options| {
            let picture = played.referee.picture(side.into());
            assert!(picture.prompt().is_some_and(|prompt| !prompt.text.is_empty()));
            let typed = options.iter().map(|choice| Orders::from(choice.order.read::<Order>().unwrap()[0].to_string()));
            for orders in typed.chain([picture.least_answer(seed)]) {
                played
                    .referee
                    .fork()
                    .decide(side, &orders, &played.dice)
                    .unwrap_or_else(|why| panic!("{orders:?}: {why}"));
            }
        });
        verify(&played.record()).unwrap();
    }
}

#[test]
fn a_battle_that_is_loaded_at_any_step_goes_on_as_it_did() {
    for (scenario, seed) in scenarios().iter().zip(0..) {
        fight(scenario, seed).assert_loads_at_any_step();
    }
}

#[test]
fn a_mangled_record_is_refused_without_a_panic_even_if_it_claims_other_rules() {
    let record = json!(fight(&scenarios()[0], 3).record());
    let pointers = Vec::from_iter(leaves(&record, String::new()).into_iter().filter(|path| path.contains("/steps/")));
    let (of_other_rules, mut rng) =
        (with(&record, "/disclosure/steps/0/rules_version", 0), fastrand::Rng::with_seed(1));
    for _ in 0..150 {
        let pointer = rng.choice(&pointers).unwrap();
        let nonsense = nonsense_in(&record, pointer, &mut rng);
        assert!(
            crate::common::is_found_out(&with(&record, pointer, nonsense.clone()), pointer)
                || pointer.ends_with("/rules_version"),
            "{pointer}"
        );
        // Such a record is not decided again, so only its dice can be faulted.
        assert!(verdict(&with(&of_other_rules, pointer, nonsense)).is_err() || !pointer.ends_with("/die"), "{pointer}");
    }
}

/// If this fails, stored battles would no longer be decided alike. Raise `RULES_VERSION`, and then change this.
#[test]
fn the_rules_version_stands_for_these_rulings() {
    let battles = Vec::from_iter(
        scenarios().iter().zip(0..).map(|(scenario, seed)| play(scenario, seed, Picking::ByKind, |_, _, _| ())),
    );
    assert_eq!(Played::digest(&battles), (2, "e8690be5c14774f4".into()));
}
