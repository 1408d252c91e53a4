//! A file as the editor changes it.

use defilade_rules::scenario_file::{self, GAMES, document, paths, rewritten};
use fastrand::Rng;
use serde_json::{Value, json};

fn files() -> impl Iterator<Item = &'static str> {
    GAMES.iter().flat_map(|game| game.built_in.iter().copied().chain([game.blank]))
}

fn edited(text: &str, edit: impl FnOnce(&mut Value)) -> String {
    let mut wanted = document(text).unwrap();
    edit(&mut wanted);
    rewritten(text, &wanted).unwrap()
}

#[test]
fn a_file_that_is_changed_and_changed_back_is_the_same() {
    for file in files() {
        scenario_file::read(file).unwrap();
        assert_eq!(edited(file, |_| ()), file);
        let title = document(file).unwrap()["title"].clone();
        let renamed = edited(file, |it| (it["title"], it["handicap"]) = (json!("Another"), json!(3)));
        assert_eq!(scenario_file::read(&renamed).unwrap().summary().title, "Another");
        assert_eq!(edited(&renamed, |it| (it["title"], it["handicap"]) = (title, Value::Null)), file);
    }
}

#[test]
fn an_edit_keeps_comments_order_and_spelling() {
    let file = "\
# Mine
Title = 'Old'   # to mend
z.y = 0x10

[side]
Loss_Limit = 2.0
units = [
  # the first
  { id = 'A', at = 'B2' },
  # the second
  { id = 'B' },
  # the third
  { id = 'C' },
]
";
    let wanted = json!({"title": "New", "z": {"y": 16}, "light": {"night": 0}, "side": {"loss-limit": 2,
        "units": [{"id": "A", "at": "B2"}, {"id": "C"}]}});
    let due =
        file.replace("'Old'", "\"New\"").replace("  # the second\n  { id = 'B' },\n", "") + "\n[light]\nnight = 0\n";
    assert_eq!(rewritten(file, &wanted).unwrap(), due);
    assert_eq!(edited(&file.replace('\n', "\r\n"), |_| ()), file.replace('\n', "\r\n"));
}

#[test]
fn a_comment_stays_with_its_line_and_outlives_a_cleared_field() {
    let list = "units = [ # mine\n  'A', # first\n  'B', # second\n  'C' # third\n]\n";
    let with = |units: Value| edited(list, |it| it["units"] = units);
    assert_eq!(with(json!(["A", "C"])), "units = [ # mine\n  'A', # first\n  'C', # third\n]\n");
    assert_eq!(with(json!(["B", "C"])), "units = [ # mine\n  'B', # second\n  'C', # third\n]\n");
    assert_eq!(with(json!(["A", "B", "C", "D"])), list.replace("'C' # third", "'C', # third\n  \"D\","));

    let file = "# Mine\na = 1 # why\nb = 2\n\n# The way out\n[exit]\nc = 3 # wide\n";
    assert_eq!(edited(file, |it| it["a"] = Value::Null), file.replace("a = 1 ", ""));
    assert_eq!(edited(file, |it| it["exit"]["c"] = Value::Null), file.replace("c = 3 ", ""));
    let two = edited(file, |it| it["exit"] = json!([{"c": 3}, {"c": 4}]));
    assert_eq!(two, file.replace("[exit]", "[[exit]]") + "\n[[exit]]\nc = 4\n");
    let crlf = file.replace('\n', "\r\n");
    assert_eq!(edited(&crlf, |it| it["b"] = json!(5)), crlf.replace('2', "5"));
}

#[test]
fn what_is_new_is_laid_out_as_an_author_would() {
    let units = json!([{"at": "A1", "id": "A", "type": "Leader"}, {"id": "B"}]);
    let wanted = json!({"title": "T", "id": "t", "attacker": {"platoons": [{"units": units, "name": "P"}]}});
    let due = "id = \"t\"\ntitle = \"T\"\n\n[attacker]\n\n[[attacker.platoons]]\nname = \"P\"\nunits = [\n  \
               { id = \"A\", type = \"Leader\", at = \"A1\" },\n  { id = \"B\" },\n]\n";
    assert_eq!(rewritten("", &wanted).unwrap(), due);
}

fn any_value(rng: &mut Rng, depth: u32) -> Value {
    const TEXTS: [&str; 8] = ["", "A1", "two\nlines\n", "\n\"\"\"", "''' # \\", "ü\t\u{7f}", "a\r\nb", "[x]"];
    match rng.u32(..if depth < 3 { 7 } else { 4 }) {
        0 => rng.bool().into(),
        1 => rng.i32(-99..999).into(),
        2 => (f64::from(rng.i8(..)) + 0.25).into(),
        3 => TEXTS[rng.usize(..TEXTS.len())].into(),
        4 => (0..rng.u32(..13)).map(|_| any_value(rng, depth + 2)).collect(),
        5 => (0..rng.u32(..3)).map(|_| json!({"units": [{"id": any_value(rng, depth + 2)}]})).collect(),
        _ => (0..rng.u32(..3)).map(|_| (any_key(rng), any_value(rng, depth + 1))).collect(),
    }
}

fn any_key(rng: &mut Rng) -> String {
    ["units", "name", "a b", "a.b", "", "\"", "é"][rng.usize(..7)].into()
}

fn edit_at_random(value: &mut Value, rng: &mut Rng, depth: u32) {
    match (value, rng.u32(..8)) {
        (Value::Object(keys), 0) => drop(keys.insert(any_key(rng), any_value(rng, 0))),
        (Value::Object(keys), way) if !keys.is_empty() && (way > 1 || depth == 0) => {
            let nth = rng.usize(..keys.len());
            edit_at_random(keys.values_mut().nth(nth).unwrap(), rng, depth + 1);
        }
        (Value::Object(keys), _) => keys.retain(|_, _| rng.u32(..4) > 0),
        (Value::Array(items), 0) if !items.is_empty() => drop(items.remove(rng.usize(..items.len()))),
        (Value::Array(items), 1) if !items.is_empty() => {
            let copy = items[rng.usize(..items.len())].clone();
            items.insert(rng.usize(..=items.len()), copy);
        }
        (Value::Array(items), 2) => rng.shuffle(items),
        (Value::Array(items), 4..) if !items.is_empty() => {
            let nth = rng.usize(..items.len());
            edit_at_random(&mut items[nth], rng, depth + 1);
        }
        (value, _) => *value = any_value(rng, 0),
    }
}

#[test]
fn after_any_edits_a_file_holds_just_what_was_asked() {
    for (seed, file) in (0..).zip(
        files().chain(["a.b.c = 1 # d\n[x.y]\nz = { p.q = 1 }\nl = [1, # m\n2, 3 # n\n]\n[[w]]\n[w.v]\n[[w]]\n"; 8]),
    ) {
        let (mut rng, mut text, mut wanted) = (Rng::with_seed(seed), file.to_owned(), document(file).unwrap());
        for _ in 0..60 {
            edit_at_random(&mut wanted, &mut rng, 0);
            let before = std::mem::take(&mut text);
            text = rewritten(&before, &wanted).unwrap();
            assert!(document(&text).as_ref() == Some(&wanted), "seed {seed}:\n{before}\nbecame\n{text}\nfor {wanted}");
            let faults = scenario_file::read(&text).err().map(|faults| faults.0).unwrap_or_default();
            assert_eq!(paths(&text, &faults).len(), faults.len());
        }
    }
}

#[test]
fn a_fault_leads_to_its_value() {
    let paths_after = |game: usize, edit: fn(&mut Value)| {
        let text = edited(GAMES[game].blank, edit);
        Vec::from_iter(paths(&text, &scenario_file::read(&text).err().unwrap().0).iter().map(|path| path.join(".")))
    };
    assert_eq!(paths_after(0, |it| it["victory"]["win"] = json!(0)), ["victory.win"]);
    assert_eq!(paths_after(0, |it| it["victory"]["win"] = Value::Null), ["victory"]);
    assert_eq!(paths_after(0, |it| it["map"]["hexes"] = json!(". .\n. ?\n"))[0], "map.hexes");
    let unit = "defender.platoons.0.units.0";
    assert_eq!(paths_after(0, |it| it["defender"]["platoons"][0]["units"][0]["at"] = json!("A1")), [unit]);
    assert_eq!(
        paths_after(0, |it| it["defender"]["platoons"][0]["units"][0]["cohesion"] = json!(99)),
        [format!("{unit}.cohesion")]
    );
    assert_eq!(paths_after(1, |it| it["attacker"]["units"][0]["at"] = json!([18, 13])), ["attacker.units.0"]);
}

#[test]
fn a_file_that_is_not_toml_or_too_large_is_left_alone() {
    assert!(rewritten("id = ", &json!({})).unwrap_err().contains("not TOML"));
    assert!(rewritten("", &json!({"briefing": "x".repeat(1 << 20)})).unwrap_err().contains("at most 1024 KiB"));
    assert!(rewritten("", &json!([])).unwrap_err().contains("object"));
}
