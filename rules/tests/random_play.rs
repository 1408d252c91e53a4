//! Random matches end, every order that is offered is taken, and their records verify.

mod common;

use std::collections::BTreeSet;
use std::sync::Arc;

use defilade_protocol::hundred_yards::Order;
use defilade_protocol::{PerAudience, Record};
use defilade_rules::hundred_yards::Event;
use defilade_rules::verify::verify;
use defilade_rules::{Scenario, scenario_file};
use serde_json::Value;

use crate::common::{Played, play};

const PROVING_GROUND: &str = include_str!("common/proving-ground.toml");

fn scenario(source: &str) -> Arc<dyn Scenario> {
    scenario_file::read(source).unwrap()
}

/// Gives the kinds of order and of event that were met.
fn play_many(source: &str, seeds: std::ops::Range<u64>) -> [BTreeSet<String>; 2] {
    let (scenario, mut orders, mut events) = (scenario(source), BTreeSet::new(), BTreeSet::new());
    let kind = |tagged: &Value| tagged["type"].as_str().unwrap().to_owned();
    for seed in seeds {
        let played = play(&scenario, seed, |played, side, options| {
            for choice in options {
                let taken = played.referee.fork().decide(side, &choice.order, &played.dice);
                taken.unwrap_or_else(|why| panic!("seed {seed}: {:?} was offered, but: {why}", choice.order));
            }
        });
        let verified = verify(&played.record()).unwrap_or_else(|why| panic!("seed {seed}: {why}"));
        assert_eq!((verified.steps, verified.other_rules), (played.rulings.len(), None));
        orders.extend(played.orders.iter().map(|(_, order)| kind(&serde_json::json!(order))));
        for ruling in &played.rulings {
            events.extend(serde_json::from_str::<Vec<Value>>(ruling.events.get()).unwrap().iter().map(kind));
        }
    }
    [orders, events]
}

/// Serde lists a type's variants when it refuses one, so a new kind fails the test until play reaches it.
fn never_met<T: serde::de::DeserializeOwned>(met: &BTreeSet<String>) -> Vec<String> {
    let refusal = serde_json::from_str::<T>(r#"{"type": "?"}"#).err().unwrap().to_string();
    let kinds: BTreeSet<String> = refusal.split('`').skip(3).step_by(2).map(String::from).collect();
    kinds.difference(met).cloned().collect()
}

#[test]
fn four_hundred_matches_of_first_contact() {
    play_many(scenario_file::BUILT_IN[0], 0..400);
}

#[test]
fn four_hundred_matches_of_saar_bridges() {
    play_many(scenario_file::BUILT_IN[1], 400..800);
}

#[test]
fn two_hundred_matches_on_the_proving_ground_reach_every_kind_of_order_and_event() {
    let [orders, events] = play_many(PROVING_GROUND, 800..1000);
    assert_eq!(never_met::<Order>(&orders), ["resign", "undo"], "these are never offered");
    assert_eq!(never_met::<Event>(&events), ["opened-to-spectators"], "this takes no order");
}

#[test]
fn a_match_that_is_loaded_at_any_step_goes_on_as_it_did() {
    for seed in 0..10 {
        let Played { scenario, optional_rules, dice, orders, rulings, .. } =
            play(&scenario(PROVING_GROUND), seed, |_, _, _| ());
        let (mut loaded, mut live) = (Arc::clone(&scenario).open(&optional_rules), scenario.open(&optional_rules));
        for ((side, order), ruling) in orders.iter().zip(rulings) {
            let stored = serde_json::to_string(&ruling).unwrap();
            assert_eq!(serde_json::to_string(&loaded.fork().decide(*side, order, &dice).unwrap()).unwrap(), stored);
            loaded.replay(&serde_json::from_str(&stored).unwrap()).unwrap();
            live.decide(*side, order, &dice).unwrap();
            for audience in PerAudience::ALL {
                let (loaded, live) = (loaded.picture(audience), live.picture(audience));
                assert_eq!((loaded.board(), loaded.prompt()), (live.board(), live.prompt()));
            }
        }
    }
}

fn finished_record() -> Value {
    serde_json::to_value(play(&scenario(PROVING_GROUND), 3, |_, _, _| ()).record()).unwrap()
}

fn verdict(record: &Value) -> Result<defilade_rules::verify::Verified, String> {
    verify(&serde_json::from_value::<Record>(record.clone()).map_err(|why| why.to_string())?)
        .map_err(|why| why.to_string())
}

/// The JSON pointer of every value that is neither a list nor an object.
fn leaves(json: &Value, path: String) -> Vec<String> {
    match json {
        Value::Array(items) => {
            items.iter().enumerate().flat_map(|(at, item)| leaves(item, format!("{path}/{at}"))).collect()
        }
        Value::Object(fields) => fields.iter().flat_map(|(key, item)| leaves(item, format!("{path}/{key}"))).collect(),
        _ => vec![path],
    }
}

fn dice_in(record: &Value) -> Vec<String> {
    let is_die = |path: &String| path.ends_with("/die") && record.pointer(path).unwrap().is_number();
    leaves(record, String::new()).into_iter().filter(is_die).collect()
}

fn with(record: &Value, pointer: &str, value: impl Into<Value>) -> Value {
    let mut changed = record.clone();
    *changed.pointer_mut(pointer).unwrap() = value.into();
    changed
}

#[test]
fn a_record_with_any_one_die_changed_does_not_verify() {
    let record = finished_record();
    let dice = dice_in(&record);
    assert!(dice.len() > 50 && dice.iter().any(|path| path.starts_with("/feed")), "{dice:?}");
    for pointer in dice {
        let die = record.pointer(&pointer).unwrap().as_u64().unwrap();
        let why = verdict(&with(&record, &pointer, die % 10 + 1)).unwrap_err();
        assert!(!pointer.contains("/events/") || why.contains("but the seed gives"), "{pointer}: {why}");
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
        let nonsense: Value = match record.pointer(pointer).unwrap() {
            Value::Number(_) => rng.choice([127, 255, u64::from(u32::MAX)]).unwrap().into(),
            Value::Bool(flag) => (!flag).into(),
            _ => rng.choice(["CZ200", "ZZ9", "unknown"]).unwrap().into(),
        };
        let verdict = verdict(&with(&record, pointer, nonsense));
        assert!(verdict.is_err() || pointer.ends_with("/rules_version"), "{pointer}");
    }
}

/// If this fails, stored matches would no longer be decided alike. Raise `RULES_VERSION`, and then change this.
#[test]
fn the_rules_version_stands_for_these_rulings() {
    use sha2::Digest;
    let matches: Vec<_> = (0..20).map(|seed| play(&scenario(PROVING_GROUND), seed, |_, _, _| ()).rulings).collect();
    let digest = hex::encode(sha2::Sha256::digest(serde_json::to_string(&matches).unwrap()));
    assert_eq!((matches[0][0].rules_version, &digest[..16]), (1, "87f302c3280d8ccd"));
}
