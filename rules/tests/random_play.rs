//! Random matches end, every order that is offered is taken, and their records verify.

use std::collections::BTreeSet;
use std::sync::Arc;

use defilade_protocol::Orders;
use defilade_protocol::hundred_yards::Order;
use defilade_rules::hundred_yards::{Event, SCENARIOS, shipped};
use defilade_rules::verify::verify;
use defilade_rules::{Scenario, scenario_file};
use serde_json::Value;

use crate::common::{Picking, Played, leaves, never_met, nonsense_in, play, verdict, with};

const PROVING_GROUND: &str = include_str!("common/proving-ground.toml");

const MELEE: &str = include_str!("common/melee.toml");

const FRONTS: &str = include_str!("common/fronts.toml");

const ATOLL: &str = include_str!("common/atoll.toml");

const DROP_ZONE: &str = include_str!("common/drop-zone.toml");

fn scenario(source: &str) -> Arc<dyn Scenario> {
    scenario_file::read(source).unwrap()
}

/// The kinds of order and of event that were met.
#[derive(Default)]
struct Met {
    orders: BTreeSet<String>,
    events: BTreeSet<String>,
}

impl Met {
    /// One in `sample` of the options that were not picked is tried as well, as notation, on a copy of the match.
    fn play(&mut self, source: &str, seeds: impl Iterator<Item = u64>, picking: Picking, sample: usize) {
        let scenario = scenario(source);
        let kind = |tagged: &Value| tagged["type"].as_str().unwrap().to_owned();
        for seed in seeds {
            let played = play(&scenario, seed, picking, |played, side, options| {
                for choice in options.iter().skip(played.orders.len() % sample).step_by(sample) {
                    let typed = choice.order.read::<Order>().unwrap()[0].to_string();
                    let taken = played.referee.fork().decide(side, &Orders::from(typed.as_str()), &played.dice);
                    let taken = taken.unwrap_or_else(|why| panic!("seed {seed}: `{typed}` was offered, but: {why}"));
                    assert_eq!(taken.orders, [typed.replace("pass", "done")], "seed {seed}");
                }
                // Whatever a player can ask for has to hold up in every state, too.
                let picture = played.referee.picture(side.into());
                assert!(picture.prompt().is_some_and(|prompt| !prompt.text.is_empty()), "seed {seed}");
            });
            played.assert_boards_follow_the_facts();
            let verified = verify(&played.record()).unwrap_or_else(|why| panic!("seed {seed}: {why}"));
            assert_eq!((verified.steps, verified.other_rules), (played.rulings.len(), None));
            self.orders.extend(played.orders.iter().map(|(_, order)| kind(&serde_json::json!(order))));
            for ruling in &played.rulings {
                self.events.extend(serde_json::from_str::<Vec<Value>>(ruling.events.get()).unwrap().iter().map(kind));
            }
        }
    }
}

/// Each seed has its own fog and optional rules.
fn play_every_scenario(matches: u64) -> Met {
    let first = ["the-farm", "first-contact", "saar-bridges", "mill-road", "chapel-hill", "market-town"].map(shipped);
    let ([farm, contact, saar, mill, hill, town], later) =
        (first, SCENARIOS.into_iter().filter(|it| !first.contains(it)));
    let sixteenths = [
        farm,
        farm,
        contact,
        saar,
        mill,
        mill,
        hill,
        town,
        PROVING_GROUND,
        PROVING_GROUND,
        PROVING_GROUND,
        MELEE,
        MELEE,
        MELEE,
        MELEE,
        MELEE,
    ];
    let mut met = Met::default();
    for (source, first) in sixteenths.into_iter().zip(0..) {
        met.play(source, (first..matches).step_by(sixteenths.len()), Picking::ByKind, 5);
    }
    for (source, first) in [[FRONTS; 3], [ATOLL; 3], [DROP_ZONE; 3]].concat().into_iter().zip(0..) {
        met.play(source, (first..matches).step_by(sixteenths.len()), Picking::ByKind, 5);
    }
    for (source, first) in later.zip(0..) {
        met.play(source, (first..matches).step_by(3 * sixteenths.len()), Picking::ByKind, 5);
    }
    met
}

#[test]
fn random_play_over_every_scenario_ends_and_verifies() {
    assert!(play_every_scenario(48).orders.contains("fire"));
}

/// Set RANDOM_MATCHES for a longer run still.
#[test]
#[ignore = "it is long, so only CI runs it"]
fn random_play_reaches_every_kind_of_order_and_event() {
    let mut met = play_every_scenario(std::env::var("RANDOM_MATCHES").map_or(320, |matches| matches.parse().unwrap()));
    met.play(PROVING_GROUND, 800..1000, Picking::Uniform, 1);
    met.play(include_str!("common/defile.toml"), 0..20, Picking::ByKind, 5);
    assert_eq!(never_met::<Order>(&met.orders), ["resign", "sell", "undo"], "these are never offered");
    assert_eq!(never_met::<Event>(&met.events), ["opened-to-spectators"], "this takes no order");
}

#[test]
#[ignore = "it is long, so only CI runs it"]
fn every_option_is_taken_and_picking_among_them_all_alike_ends_first_contact() {
    Met::default().play(shipped("first-contact"), 0..400, Picking::Uniform, 1);
}

#[test]
#[ignore = "it is long, so only CI runs it"]
fn every_option_is_taken_and_picking_among_them_all_alike_ends_the_saar() {
    Met::default().play(shipped("saar-bridges"), 400..800, Picking::Uniform, 1);
}

#[test]
fn picking_among_all_the_options_alike_ends_a_match_of_any_scenario() {
    for (source, seed) in SCENARIOS.into_iter().chain([MELEE; 4]).zip(0..) {
        Met::default().play(source, seed..seed + 1, Picking::Uniform, 50);
    }
}

#[test]
fn a_match_that_is_loaded_at_any_step_goes_on_as_it_did() {
    for seed in 0..10 {
        play(&scenario([PROVING_GROUND, MELEE][seed as usize % 2]), seed, Picking::ByKind, |_, _, _| ())
            .assert_loads_at_any_step();
        for source in [FRONTS, [ATOLL, DROP_ZONE][seed as usize % 2]] {
            play(&scenario(source), seed, Picking::ByKind, |_, _, _| ()).assert_loads_at_any_step();
        }
    }
}

fn finished_record() -> Value {
    serde_json::to_value(play(&scenario(MELEE), 3, Picking::ByKind, |_, _, _| ()).record()).unwrap()
}

fn dice_in(record: &Value) -> Vec<String> {
    let is_die = |path: &String| path.ends_with("/die") && record.pointer(path).unwrap().is_number();
    leaves(record, String::new()).into_iter().filter(is_die).collect()
}

#[test]
fn a_record_with_any_one_die_changed_does_not_verify() {
    let record = finished_record();
    let dice = dice_in(&record);
    assert!(dice.len() > 50 && dice.iter().any(|path| path.starts_with("/feed")), "{dice:?}");
    for pointer in dice {
        let die = record.pointer(&pointer).unwrap().as_u64().unwrap();
        let why = verdict(&with(&record, &pointer, die % 10 + 1)).unwrap_err();
        assert!(
            !(pointer.contains("/events/") && pointer.contains("/roll")) || why.contains("but the seed gives"),
            "{pointer}: {why}"
        );
    }
}

#[test]
fn a_record_with_another_seed_nonce_or_result_does_not_verify() {
    let record = finished_record();
    let why = |pointer, value: Value| verdict(&with(&record, pointer, value)).unwrap_err();
    assert_eq!(why("/disclosure/seed", "00".repeat(32).into()), "the seed does not match the commitment");
    assert!(why("/disclosure/nonces/defender", "other".into()).contains("but the seed gives"));
    assert_eq!(why("/result/score", 777.into()), "the steps do not lead to the stated result");
    assert!(why("/disclosure", Value::Null).contains("was not over"));
}

#[test]
fn a_record_of_other_rules_is_checked_but_not_decided_again() {
    let mut record = with(&finished_record(), "/disclosure/steps/0/rules_version", 0);
    record = with(&record, "/disclosure/steps/0/orders/0", "an order of those days");
    assert_eq!(verdict(&record).unwrap().other_rules, Some(0));
    let die = dice_in(&record).into_iter().find(|path| path.contains("/events/"));
    assert!(verdict(&with(&record, &die.unwrap(), 11)).unwrap_err().contains("shows 11"));
    let shown = dice_in(&record).into_iter().find(|path| path.contains("/reports/defender/"));
    assert!(verdict(&with(&record, &shown.unwrap(), 11)).unwrap_err().contains("shows a die that was not rolled"));
}

#[test]
fn a_mangled_record_is_refused_without_a_panic() {
    let record = finished_record();
    let pointers: Vec<_> = leaves(&record, String::new()).into_iter().filter(|path| path.contains("/steps/")).collect();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..150 {
        let pointer = rng.choice(&pointers).unwrap();
        let mangled = with(&record, pointer, nonsense_in(&record, pointer, &mut rng));
        assert!(crate::common::is_found_out(&mangled, pointer) || pointer.ends_with("/rules_version"), "{pointer}");
    }
}

/// If this fails, stored matches would no longer be decided alike. Raise `RULES_VERSION`, and then change this.
#[test]
fn the_rules_version_stands_for_these_rulings() {
    let matches = (0..20)
        .map(|seed| play(&scenario([PROVING_GROUND, MELEE][seed as usize % 2]), seed, Picking::ByKind, |_, _, _| ()));
    assert_eq!(Played::digest(&Vec::from_iter(matches)), (2, "9bf51d40b5a650bf".into()));
}

#[test]
fn the_default_standing_orders_never_pass_up_a_shot_and_a_side_out_of_time_always_has_an_answer() {
    let (mut passed, mut woken) = (0, 0);
    for (source, seed) in SCENARIOS[..9].iter().chain(&[MELEE, PROVING_GROUND, ATOLL, DROP_ZONE]).cycle().zip(0..54) {
        play(&scenario(source), seed, Picking::ByKind, |played, side, _| {
            let picture = played.referee.picture(side.into());
            let stand_in = picture.stand_in(&picture.default_standing_orders());
            if stand_in.is_some() {
                assert!(picture.options(None).unwrap().iter().all(|choice| choice.odds.is_none()), "seed {seed}");
            }
            *if stand_in.is_some() { &mut passed } else { &mut woken } += 1;
            let least = (played.orders.len() % 4 == 0).then(|| picture.least_answer(seed));
            for orders in stand_in.map(|stand_in| stand_in.orders).into_iter().chain(least) {
                played
                    .referee
                    .fork()
                    .decide(side, &orders, &played.dice)
                    .unwrap_or_else(|why| panic!("seed {seed}: {why}"));
            }
        });
    }
    assert!(passed > 200 && woken > 200, "{passed} {woken}");
}
