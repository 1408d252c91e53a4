//! Scenario files as people save them, and what is said of those that are wrong.

use defilade_rules::hundred_yards::{SCENARIOS, shipped};
use defilade_rules::scenario_file;

const SAAR: &str = include_str!("../src/hundred_yards/scenarios/saar-bridges.toml");

fn game(text: &str) -> String {
    let scenario = scenario_file::read(text).unwrap();
    serde_json::to_string(&(scenario.summary(), scenario.sheet())).unwrap()
}

/// The faults of the Saar file after these changes.
fn faults(changes: &[(&str, &str)]) -> String {
    let change = |text: String, &(from, to): &(&str, &str)| {
        assert!(text.contains(from), "{from}");
        text.replacen(from, to, 1)
    };
    scenario_file::read(&changes.iter().fold(SAAR.into(), change)).err().expect("a fault").to_string()
}

#[test]
fn a_file_gives_the_same_game_however_it_was_saved() {
    let clean = SAAR.replace("Lorraine", "Lorraine, près de Sarreguemines");
    let typed = [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('è', "e\u{300}"),
        clean.replace('\n', " \t\n"),
        clean.replace(" = ", "\u{a0}= "),
        clean.replace(" . ", "\t.\t"),
        clean
            .replace("\"F5\"", "\"f 5\"")
            .replace("\"S3\"", "\"s3\"")
            .replace("W B W", "w b w")
            .replace("A1-B14", "b14:a1"),
        clean.replace("loss-limit", "Loss_Limit").replace("[\"G1-K14\"]", "\"G1-K14\""),
        clean.replace("   A B C D E F G H I J K\n", ""),
    ];
    for saved in &typed {
        assert_eq!(game(saved), game(&clean));
    }
}

#[test]
fn every_fault_is_reported_at_once_with_its_line() {
    insta::assert_snapshot!(faults(&[
        ("title =", "titel ="),
        ("[\"limited-reaction\"]", "[\"limited-reacton\"]"),
        (" 2 . . . . . ~ . . W . .", " 2 . . . . . ~ . . X . ."),
        (" 4 . . r r . ~ . . . . .", " 4 . . r r . ~ . . . ."),
        (" 7 . . . . . ~ r", " 8 . . . . . ~ r"),
        ("\"G8\"", "\"M8\""),
        ("initiative = 2", "initiative = \"2\""),
        ("id = \"S2\"", "id = \"S1\""),
        ("av = 9, aev = 6, at = \"A9\"", "av = 9, aev = 12, at = \"F1\""),
        ("at = \"B3\"", "at = \"C3\""),
        ("hidden = true", "hidden = \"yes\""),
    ]), @r#"
    line 1: the file needs `title`
    line 6: the file has no "titel". Did you mean `title`?
    line 7: there is no optional rule "limited-reacton". Did you mean `limited-reaction`?
    line 22: "X" is no terrain. Use . open ground, r road, = bridge, ~ river, : ford, m marsh, o orchard, W light woods, F heavy woods, B wooden building, S stone building, U urban building, J jungle, y brush, p palms, H hut, v gully, + railway, - path, _ beach or ^ hill, and then any level from 0 to 9
    line 24: this row has 10 hexes, and the map is 11 wide. Give it 11, parted by spaces
    line 27: this is row 7, but it is numbered 8. Renumber it, or add or remove a row
    line 38: M8 is off the map, which runs from A1 to K14
    line 44: `initiative` should be a whole number from -9 to 9
    line 53: another unit has the id S1. Give each its own
    line 55: `aev` should be a whole number from 1 to 9, since it cannot exceed `av`
    line 55: a tank cannot stand in F1, which is river. Move it
    line 56: C3 is outside this platoon's zone. Move the unit, or widen the zone
    line 66: `hidden` should be true or false, without quotes
    "#);
}

#[test]
fn a_scenario_that_could_not_be_played_is_refused() {
    for (change, fault) in [
        (("G1-K14", "B1-K14"), "both sides could set up in B1"),
        (("[\"G1-K14\"]", "[\"F1-F4\"]"), "no hex of this zone can hold these units"),
        (("zone = [\"G1-K14\"]", ""), "this unit needs `at`, or its platoon needs a `zone`"),
        (("at = \"B5\"", "at = \"A9\""), "more than 2 vehicles start in A9"),
        (("\"G8\"", "\"F1\""), "no attacking unit can reach the objective F1"),
        (("leader = \"S3\"", "leader = \"P3\""), "P3 cannot lead this platoon"),
        (("\"Germans\"", "\"americans\""), "the two sides need different names"),
        (("initiative = 2", "axis = true"), "only one side can be the Axis"),
        (("id = \"P3\"", "id = \"fire\""), "FIRE would be read as a word of an order"),
        (("Panzer Section", "Panzer; Section"), "could not be typed in an order"),
        (("Sherman 1", "Sherman\\u001b[2J"), "`name` should be one line of text"),
        (("draw = 26", "draw = 2"), "`draw` should be a whole number from 18 to 999"),
        (("\"hundred-yards\"", "\"chess\""), "there is no ruleset \"chess\""),
        (("win = 18", "win = = 18"), "line 39: this is not TOML"),
    ] {
        assert!(faults(&[change]).contains(fault), "{}", faults(&[change]));
    }
    let third = "aev = 6 },\n{ id = \"P5\", name = \"P5\", atv = 4, range = 24, av = 9, aev = 6 },";
    assert!(
        faults(&[("G1-K14", "G1"), ("aev = 6 },", third)]).contains("zone holds 2 vehicles, and 3 may set up in it")
    );
}

#[test]
fn a_file_past_a_limit_is_refused() {
    assert_eq!(
        faults(&[("[map]", &format!("#{}\n[map]", "x".repeat(1 << 20)))]),
        "line 1: a scenario file is at most 1024 KiB"
    );
    assert!(faults(&[("14 r", &format!("{}r", ". . . . . . . . . . .\n".repeat(200)))]).contains("2 to 200 rows"));
    assert!(faults(&[("units = [", &format!("units = [{}", "{},".repeat(500)))]).contains("at most 500 units"));
    assert!(faults(&[("win = 18", &format!("win = {}", "[".repeat(25_000)))]).contains("this is not TOML"));
}

#[test]
fn a_mangled_file_is_a_game_or_has_a_fault_and_never_panics() {
    let mut rng = fastrand::Rng::with_seed(1);
    let scraps = ["", "\n", "\"", "[]", "0", "-1", "255", "99999999999999999999", "é", "^9", "A", "{}", " "];
    for _ in 0..3_000 {
        let mut text = rng.choice(SCENARIOS).unwrap().to_owned();
        for _ in 0..rng.usize(1..3) {
            let start = text.floor_char_boundary(rng.usize(..text.len()));
            let end = text.floor_char_boundary(start + rng.usize(..6));
            text.replace_range(start..end, rng.choice(scraps).unwrap());
        }
        match scenario_file::read(&text) {
            Ok(scenario) => assert!(
                !scenario.open(&[]).picture(defilade_protocol::Side::Defender.into()).options(None).unwrap().is_empty()
            ),
            Err(faults) => assert!(!faults.0.is_empty(), "{text}"),
        }
    }
}

/// The faults of a built-in scenario with infantry, after these changes.
fn faults_on_the_mill_road(changes: &[(&str, &str)]) -> String {
    let text = changes.iter().fold(shipped("mill-road").to_owned(), |text, (from, to)| text.replacen(from, to, 1));
    scenario_file::read(&text).err().map(|faults| faults.to_string()).unwrap_or_default()
}

#[test]
fn one_fault_neither_hides_another_nor_invents_one() {
    let changes = [
        ("ruleset = \"hundred-yards\"", ""),
        ("name = \"Americans\"", ""),
        ("[\"C6\", \"D7\"]", "[\"C6\", \"Z7\"]"),
        ("[\"A1-F14\"]", "[\"A1-K14\", \"A99\"]"),
        ("\"US squad\", at = \"D7\"", "\"US sqaud\", at = \"D7\""),
        ("type = \"Bazooka\"", "cohesion = 3"),
        ("type = \"German MG\"", "type = \"MG42\""),
    ];
    insta::assert_snapshot!(faults_on_the_mill_road(&changes), @r#"
    line 1: the file needs `ruleset`
    line 37: Z7 is off the map, which runs from A1 to K14
    line 69: there is no type "MG42" in the catalogue or above in [types]. Use one of: US MG, German MG
    line 72: a side needs `name`
    line 77: both sides could set up in K3. Keep their zones apart
    line 79: A99 is off the map, which runs from A1 to K14
    line 82: there is no type "US sqaud" in the catalogue or above in [types]. Did you mean `US squad`?
    line 84: only foot have `cohesion`, so say what this is with `type` or `kind`
    "#);
}

#[test]
fn passengers_reinforcements_and_tables_are_checked() {
    for (change, fault) in [
        (("aboard = \"HT2\"", "aboard = \"HT1\""), "cannot be aboard HT1: a halftrack takes 2 steps"),
        (("aboard = \"HT2\"", "aboard = \"TRK\""), "Name a vehicle of this side"),
        (("zone = [\"A5-A7\"]", ""), "reinforcements need a `zone`"),
        (("at = \"E8\"", "at = \"C8\""), "a squad cannot stand in C8, which is river"),
        (("type = \"60 mm\"", "type = \"120 mm\""), "should be one of \"81 mm\", \"60 mm\""),
        (("id = \"BAZ\"", "id = \"SQ1A\""), "another unit has the id SQ1A"),
        (("[victory]", "[tables.assault]\nretreat = [4, 2]\n[victory]"), "the fewest hexes first"),
    ] {
        assert!(faults_on_the_mill_road(&[change]).contains(fault), "{}", faults_on_the_mill_road(&[change]));
    }
    let too_late = [
        ("name = \"Panzergrenadiers\"", "name = 'PG'\narrives = 200"),
        ("name = \"Panzers\"", "name = 'P'\narrives = 51"),
    ];
    assert!(faults_on_the_mill_road(&too_late).contains("can reach the objective C6 in time"));
}

#[test]
fn a_huge_faulty_file_is_refused_with_few_faults() {
    let faults = |text: String| scenario_file::read(&text).err().unwrap().0;
    assert!(
        faults("a = [".to_owned() + &"{a.a = 1},".repeat(100_000) + "]")[0].message.contains("at most 30000 tables")
    );
    assert_eq!(faults("= =\n".repeat(200_000)).len(), 1);
    let unknown = faults(String::from_iter((0..50_000).map(|nth| format!("k{nth} = 1\n"))));
    assert!(unknown.len() <= 1_001 && unknown.iter().any(|fault| fault.message.contains("at most 1000 are listed")));
}
