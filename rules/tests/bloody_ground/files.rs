//! Scenario files and army lists.

use std::collections::BTreeSet;

use defilade_protocol::Side;
use defilade_protocol::bloody_ground::Sheet;
use defilade_rules::bloody_ground::{PERIODS, SCENARIOS, defaults, schema};
use defilade_rules::scenario_file::{self, Sound};

use super::harness::sheet_of;
use crate::common::fits;

const FORD: &str = SCENARIOS[0];

fn sheet(source: &str) -> Sheet {
    sheet_of(&*scenario_file::read(source).unwrap_or_else(|why| panic!("{why}")))
}

fn changed(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(FORD.into(), |text: String, (from, to)| {
        assert!(text.contains(from), "{from}");
        text.replacen(from, to, 1)
    })
}

fn faults(source: &str) -> String {
    scenario_file::check(source).err().expect("a fault").to_string()
}

#[test]
fn the_scenarios_that_ship_use_every_period_keyword_and_going() {
    assert!(
        PERIODS.iter().all(|(name, _)| SCENARIOS.iter().any(|source| source.contains(&format!("period = \"{name}\""))))
    );
    let sheets = SCENARIOS.map(sheet);
    let units = || sheets.iter().flat_map(|sheet| Side::BOTH.into_iter().flat_map(|side| &sheet.armies[side].units));
    let listed = |pointer| {
        BTreeSet::from_iter(
            schema().pointer(pointer).unwrap().as_array().unwrap().iter().map(|it| it.as_str().unwrap().to_owned()),
        )
    };
    let keywords = units().flat_map(|troops| &troops.keywords).map(|keyword| keyword.name().into());
    assert_eq!(BTreeSet::from_iter(keywords), listed("/definitions/keyword/enum"));
    let goings = sheets.iter().flat_map(|sheet| &sheet.terrain).map(|piece| piece.going.name().into());
    assert_eq!(BTreeSet::from_iter(goings), listed("/definitions/feature/properties/going/enum"));
    assert!(BTreeSet::from_iter(units().map(|troops| troops.rate.0)).is_superset(&[400, 500, 800].into()));
}

#[test]
fn a_file_gives_the_same_battle_however_it_was_typed() {
    let typed = changed(&[
        ("at = [26, 3.5]", "at = ['26\"', '3,5']"),
        ("\"Breton horse\"", "'breton  HORSE'"),
        ("going = \"solid\"", "going = 'Solid'"),
        ("[6, 18]] }", "[6, 18], [6, 15.5]] }"),
        ("{ from = [1, 0], to = [35, 6] }", "{ from = [35, 0], to = [1, 6] }"),
        ("at = [19, 4.5]", "at = [19, 4.5], facing = -720"),
    ]);
    assert_eq!(sheet(&typed.replace('\n', "\r\n")), sheet(FORD));
    assert_eq!(sheet(&format!("{FORD}\n{}", defaults())), sheet(FORD));
}

#[test]
fn every_fault_is_reported_at_once_with_its_line() {
    insta::assert_snapshot!(faults(&changed(&[
        ("[9.5, 15.5], [9.5, 18]", "[9.5, 18], [9.5, 15.5]"),
        ("[13, 12.5]", "[-13, 1e300]"),
        ("[17.5, 13.5]", "[nan, 'far']"),
        ("at = [5, 3.5]", "at = [24, 3.5]"),
        ("\"Archers\"", "\"Archer\""),
        ("at = [14, 22]", "at = [14, 20]"),
        ("id = \"ceorls\"", "id = \"the\""),
        ("at = [4, 22]", "at = [4, 22], keywords = ['wedge-formation', 'spear']"),
    ])), @r#"
    line 17: `outline` should be in inches, from 0 to 26
    line 17: `outline` should be in inches, from 0 to 36
    line 19: this outline crosses itself: the side from (6, 15.5) meets the side from (9.5, 15.5). List the corners in order round it
    line 21: `at` should be in inches, from 0 to 36
    line 21: `far` is not a distance. Give it in inches, such as 4 or 2.5
    line 28: `bretons` overlaps `knights`
    line 30: there is no kind of troops "Archer". Did you mean `Archers`?
    line 38: `fyrd` is not wholly within one of its side's zones
    line 39: `the` is a word of the notation, so orders could not name this unit
    line 40: `wedge-formation` is for formed troops only
    line 40: there is no keyword "spear". Did you mean `spears`?
    "#);
}

#[test]
fn an_army_list_is_checked_by_itself() {
    assert!(PERIODS.iter().all(|(_, list)| matches!(scenario_file::check(list), Ok(Sound::ArmyList(9..)))));
    assert!(matches!(scenario_file::check(&defaults()), Ok(Sound::ArmyList(48))));
    assert!(faults(&changed(&[("id = \"ceorls\"", "id = 'at'")])).contains("a word of the notation"));
    insta::assert_snapshot!(faults("[troops.Pikes]\ntray = [9, 2]\nstrength = 0\nfight = 4\npoints = 1\nkeywords = ['expert-horsemen']"), @r"
    line 1: `expert-horsemen` is for mounted troops only
    line 1: a kind of troops needs `nerve`
    line 2: `tray` should be in inches, from 1 to 8
    line 3: `strength` should be a whole number from 1 to 99
    ");
}

#[test]
fn the_schema_takes_sound_files_and_has_exactly_the_keys_that_are_read() {
    let (schema, source) = (schema(), format!("{FORD}\n{}", defaults()));
    assert!(SCENARIOS.iter().chain([&source.as_str()]).all(|source| fits(&schema, source)));
    assert!(!fits(&schema, &changed(&[("\"solid\"", "'lava'")])));
    for (after, stray, pointer) in [
        ("period = \"conquest\"\n", "qqqq = 1\n", ""),
        ("going = \"solid\",", "qqqq = 1,", "/definitions/feature"),
        ("name = \"the ford\",", "qqqq = 1,", "/definitions/objective"),
        ("[attacker]\n", "qqqq = 1\n", "/definitions/army"),
        ("id = \"knights\",", "qqqq = 1,", "/definitions/unit"),
        ("[troops.Knights]\n", "qqqq = 1\n", "/definitions/troops"),
    ] {
        let fault = faults(&source.replacen(after, &format!("{after}{stray}"), 1));
        let read: BTreeSet<_> = fault.split_once("Use one of: ").unwrap().1.split(", ").collect();
        let described = schema.pointer(pointer).expect(pointer)["properties"].as_object().unwrap();
        assert_eq!(read, described.keys().map(String::as_str).collect(), "{pointer}");
    }
}

#[test]
fn the_manuals_whole_file_is_sound_and_takes_its_other_examples() {
    let manual = include_str!("../../../docs/battle-scenarios.md");
    let examples = manual.split("```toml").skip(1).map(|rest| rest.split("```").next().unwrap());
    let (armies, examples): (Vec<_>, Vec<_>) = examples.partition(|example| example.starts_with("\nlist"));
    assert!(matches!(scenario_file::check(armies[0]), Ok(Sound::Army(_))));
    let examples = examples.concat();
    assert!(fits(&schema(), &examples) && sheet(&examples).overrides.len() == 1);
}
