//! What an author can do: unit types, table overrides, the schema and the drawn map.

use std::collections::BTreeSet;

use defilade_protocol::hundred_yards::Sheet;
use defilade_rules::hundred_yards::{SCENARIOS, defaults, schema, shipped};
use defilade_rules::scenario_file;

const SAAR: &str = include_str!("../src/hundred_yards/scenarios/saar-bridges.toml");
const PZ_IV_3: &str = r#"name = "Pz IV 3", atv = 4, range = 24, av = 9, aev = 6"#;

fn sheet(source: &str) -> Sheet {
    let defilade_protocol::Sheet::HundredYards(sheet) = scenario_file::read(source).unwrap().sheet() else { panic!() };
    *sheet
}

fn faults(source: &str) -> String {
    scenario_file::read(source).err().expect("a fault").to_string()
}

/// The Saar, with other keys for its first German tank and more at its end.
fn saar_with(unit: &str, more: &str) -> String {
    assert!(SAAR.contains(PZ_IV_3));
    format!("{}\n{more}", SAAR.replace(PZ_IV_3, unit))
}

#[test]
fn a_unit_takes_its_types_values_but_for_those_that_it_gives() {
    let counter = |unit, types| {
        let counter = sheet(&saar_with(unit, types)).forces.defender.platoons[0].units[0].clone();
        format!("{} {} {}", counter.name, counter.anti_tank.unwrap(), counter.armour.unwrap())
    };
    assert_eq!(counter("type = 'panther'", ""), "Panther P3 7/30 12/6");
    assert_eq!(counter("type = 'PZ-IV', name = 'Anton', atv = 5", ""), "Anton 5/24 9/6");
    assert_eq!(counter("type = 'Tiger', av = 5", ""), "Tiger P3 7/30 5/5");
    assert_eq!(counter("type = 'Tiger'", "[types.Tiger]\natv = 8"), "Tiger P3 8/30 12/8");
    let own =
        "[types]\nZugpanzer = { atv = 1, range = 2, av = 4, aev = 3 }\n'Königstiger' = { type = 'zugpanzer', av = 15 }";
    assert_eq!(counter("type = 'königstiger'", own), "Königstiger P3 1/2 15/3");
}

#[test]
fn a_wrong_type_or_override_is_reported_once_with_a_mend() {
    let tables = "[tables.anti-tank]\nrange = [0, -1]\nhull_dwon = -2\n[tables.tracks]\nmarsh = 0\n[tables.weather]";
    insta::assert_snapshot!(faults(&saar_with("type = 'Panter'", tables)), @r#"
    line 68: there is no type "Panter" in the catalogue or above in [types]. Did you mean `Panther`?
    line 73: `range` should be a list of 3 numbers
    line 74: this table has no "hull_dwon". Did you mean `hull-down`?
    line 76: `marsh` should be a number from 0.5 to 12 in halves, or "barred"
    line 77: [tables] has no "weather". Use one of: time-lapse, stacking, maneuver, foot, tracks, wheels, transport, sight, direct-fire, small-arms, anti-tank, cover, mortars, knee-mortars, airborne, nations, night, twilight, flares, works, casualties, assault, close-attack, recovery, shock, heroes, random-events, coordination, score
    "#);
    assert_eq!(
        faults(&saar_with("type = 'Mine'", "[types.Mine]\natv = 1\nrange = 1\nav = 1")),
        "line 72: a type needs `aev`"
    );
}

#[test]
fn the_printed_defaults_change_nothing_and_the_sheet_lists_what_is_changed() {
    let with_defaults = format!("{SAAR}\n{}", defaults());
    assert_eq!(sheet(&with_defaults), sheet(SAAR));
    let changed = sheet(&with_defaults.replacen("marsh = \"barred\"", "marsh = 3", 1));
    let listed = serde_json::json!([{"table": "tracks", "key": "marsh", "value": 3, "usual": "barred"}]);
    assert_eq!(serde_json::to_value(changed.overrides).unwrap(), listed);
}

#[test]
fn zones_too_wide_for_their_units_are_refused() {
    let wide = format!("hexes = '''\n{}'''\n\n[victory]", format!("{}\n", ". ".repeat(104)).repeat(200));
    let (top, rest) = SAAR.split_once("hexes = ").unwrap();
    let source = format!("{top}{wide}{}", rest.split_once("[victory]").unwrap().1);
    assert_eq!(sheet(&source.replace("G1-K14", "G1-CZ200")).forces.defender.platoons[0].zone.len(), 98 * 200);
    assert!(faults(&source.replace("A1-B14", "A1-CZ200")).contains("come to at most 100000. Narrow the zones"));
}

fn fits_schema(source: &str) -> bool {
    crate::common::fits(&schema(), source)
}

#[test]
fn the_schema_takes_sound_files_and_marks_faulty_ones() {
    assert!(SCENARIOS.iter().all(|source| fits_schema(source)));
    assert!([include_str!("common/atoll.toml"), include_str!("common/drop-zone.toml")].into_iter().all(fits_schema));
    assert!(fits_schema(&saar_with("type = 'Tiger'", &defaults())));
    for faulty in [
        saar_with("atv = 4", ""),
        saar_with("type = 'Tiger', av = 31", ""),
        saar_with(PZ_IV_3, "[tables.score]\nx = 1"),
    ] {
        assert!(!fits_schema(&faulty) && scenario_file::read(&faulty).is_err());
    }
}

/// The reader lists a table's keys when it meets one that is like none of them.
#[test]
fn the_schema_has_exactly_the_keys_that_are_read() {
    let (schema, source) = (schema(), saar_with(PZ_IV_3, "[types.Tiger]\n"));
    let read_after = |after: &str, stray: &str| {
        let all = faults(&source.replacen(after, &format!("{after}{stray}"), 1));
        let lists = all.lines().filter(|fault| fault.contains("qqqq")).filter_map(|it| it.split_once("Use one of: "));
        BTreeSet::from_iter(lists.flat_map(|(_, keys)| keys.split(", ").map(String::from)))
    };
    let described =
        |pointer| schema.pointer(pointer).unwrap()["properties"].as_object().unwrap().keys().cloned().collect();
    let of_a_kind = |kind| read_after("[victory]\n", &format!("qqqq = 1\nkind = '{kind}'\n"));
    let of_any_kind = BTreeSet::from_iter(
        ["take-ground", "clear", "break-through", "engage", "meet"].into_iter().flat_map(of_a_kind),
    );
    assert_eq!(of_any_kind, described("/properties/victory"));
    for (after, stray, pointer) in [
        ("ruleset = \"hundred-yards\"\n", "qqqq = 1\n", ""),
        ("[map]\n", "qqqq = 1\n", "/properties/map"),
        ("[attacker]\n", "qqqq = 1\n", "/definitions/side"),
        ("[[attacker.platoons]]\n", "qqqq = 1\n", "/definitions/platoon"),
        ("id = \"S1\",", "qqqq = 1,", "/definitions/unit"),
        ("[types.Tiger]\n", "qqqq = 1\n", "/definitions/type"),
    ] {
        assert_eq!(read_after(after, stray), described(pointer), "{pointer}");
    }
}

#[test]
fn a_faulty_unit_hides_no_fault_in_the_set_up_or_the_objectives() {
    let source = saar_with("type = 'Panter'", "[tables.tracks]\nrural-building = 7");
    let all = faults(&source.replace("G1-K14", "B1-K14").replace("\"G8\"]", "'H8', 'A1', 'A2', 'A3']"));
    for fault in [
        "no type \"Panter\"",
        "both sides could set up in B1",
        "reach the objective H8",
        "hold 6 objectives, and has units for 5",
    ] {
        assert!(all.contains(fault), "{all}");
    }
}

#[test]
fn the_manuals_whole_file_is_sound_and_takes_its_other_examples() {
    let manual = include_str!("../../docs/scenarios.md");
    let examples: String = manual.split("```toml").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(fits_schema(&examples) && sheet(&examples).overrides.len() == 4);
}

const WET_AND_WALLED_IN: &str = r#"id = "odd"
ruleset = "hundred-yards"
title = "Odd"
briefing = "Take the hill."
map = { hexes = ". ~ . . .\n. . . . ^9", foxholes = "B1" }
victory = { objectives = "E2", win = 30 }
attacker = { name = "Blues", platoons = [{ name = "Patrol", units = [{ id = "Q1", type = "US squad", at = "A2" }] }] }
defender = { name = "Reds", platoons = [{ name = "Post", units = [{ id = "Q2", type = "US squad", at = "E2" }] }] }"#;

#[test]
fn what_cannot_be_meant_is_refused_in_a_new_file_and_opens_where_it_was_once_accepted() {
    insta::assert_snapshot!(faults(WET_AND_WALLED_IN), @r"
    line 5: foxholes cannot be dug in B1, which is a river. Move them
    line 6: no attacking unit can reach the objective E2 in time. Move it, or open a way to it
    ");
    let stored = scenario_file::read_accepted(WET_AND_WALLED_IN).unwrap().resolved().clone();
    assert_eq!(stored.open().unwrap().summary().title, "Odd");
    assert!(scenario_file::read_accepted(&WET_AND_WALLED_IN.replace("B1", "Z9")).is_err());
}

#[test]
fn a_resolved_scenario_opens_with_its_own_values_whatever_its_file_and_the_catalogue_say() {
    let mut stored = scenario_file::read(&saar_with("type = 'Tiger'", "")).unwrap().resolved().clone();
    let hash = stored.hash();
    stored.public = stored.public.replace(r#""av":12"#, r#""av":13"#).replace(r#""steepest":2"#, r#""steepest":1"#);
    stored.source = "This is not TOML.".into();
    assert_ne!(stored.hash(), hash);
    let defilade_protocol::Sheet::HundredYards(sheet) = stored.clone().open().unwrap().sheet() else { panic!() };
    assert_eq!(sheet.forces.defender.platoons[0].units[0].armour.unwrap().av, 13);
    assert_eq!((&*sheet.overrides[0].key, &sheet.overrides[0].value), ("steepest", &1.into()));
    stored.format += 1;
    assert!(stored.open().err().unwrap().0.contains("a newer version"));
}

#[test]
fn where_a_file_wants_a_sides_secrets_is_in_that_sides_part_alone() {
    let town = shipped("market-town");
    let units = sheet(town).forces.defender.platoons.into_iter().flat_map(|platoon| platoon.units);
    let hidden = units.filter(|unit| unit.hidden).find_map(|unit| Some((unit.id, unit.at?))).unwrap();
    let stored = scenario_file::read(town).unwrap().resolved().clone();
    let public: serde_json::Value = serde_json::from_str(&stored.public).unwrap();
    let listed = public["forces"]["defender"]["platoons"].as_array().unwrap().iter();
    let mut secrets =
        listed.flat_map(|platoon| platoon["units"].as_array().unwrap()).filter(|unit| unit["hidden"] == true);
    assert!(secrets.all(|unit| unit["at"].is_null()));
    let start = format!(r#""{}":"{}""#, hidden.0, hidden.1);
    assert!(stored.sides.defender.contains(&start) && !stored.sides.attacker.contains(&start));
}

/// `read_accepted` resolves the files of records, of tournaments and of matches from version 0.1, with today's values.
#[test]
fn a_change_to_a_released_value_has_to_keep_the_old_one_for_files_that_were_accepted_with_it() {
    use sha2::{Digest, Sha256};
    let values =
        scenario_file::GAMES.map(|game| toml::from_str::<toml::Table>(&(game.defaults)()).unwrap().to_string());
    assert_eq!(hex::encode(&Sha256::digest(values.concat())[..8]), "9820b487392aa339");
}
