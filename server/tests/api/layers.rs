//! The shape of the server's source: its modules use each other one way only, and none knows a game.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");
const ARCHITECTURE: &str = include_str!("../../../docs/architecture.md");

/// The text of each Rust file at or below a path.
fn sources(path: &Path) -> Vec<String> {
    match fs::read_dir(path) {
        Ok(folder) => folder.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|kind| kind == "rs") => vec![fs::read_to_string(path).unwrap()],
        Err(_) => Vec::new(),
    }
}

/// The word after each `prefix`.
fn words_after<'a>(text: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(prefix).skip(1).filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next())
}

/// The first column of the manual's map of the server, from the top.
fn layers() -> Vec<&'static str> {
    let (_, map) = ARCHITECTURE.split_once("## A map of the server").unwrap();
    let rows = map.lines().skip_while(|line| !line.starts_with("| `")).take_while(|line| line.starts_with("| `"));
    rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2)).collect()
}

#[test]
fn each_module_uses_only_those_below_it_on_the_map() {
    let layers = layers();
    let modules = BTreeSet::from_iter(words_after(include_str!("../../src/lib.rs"), "mod "));
    assert_eq!(BTreeSet::from_iter(layers.iter().map(|layer| layer.trim_end_matches(".rs"))), modules);

    assert_one_way(SOURCE, "crate::", &layers, "impl App {");
}

#[test]
fn so_do_the_folders_of_a_match_and_of_the_hex_game() {
    let folders = ["runtime", "views", "automation", "seats", "timing"];
    assert_one_way(&format!("{SOURCE}/matches"), "crate::matches::", &folders, "impl Match {");
    let folders = ["referee", "automation", "text", "orders", "picture", "scenario", "map"];
    assert_one_way(
        &format!("{SOURCE}/../../rules/src/hundred_yards"),
        "crate::hundred_yards::",
        &folders,
        "impl Picture {",
    );
}

/// `shared` begins the methods of a type that they all extend, which are called with no import of their module.
fn assert_one_way(root: &str, path: &str, layers: &[&str], shared: &str) {
    let files_of = |layer: &str| sources(&Path::new(root).join(layer));
    let blocks =
        |file: &str| String::from_iter(file.split(shared).skip(1).filter_map(|block| block.split("\n}").next()));
    for (depth, upper) in layers.iter().enumerate() {
        let (name, defined) = (upper.trim_end_matches(".rs"), blocks(&files_of(upper).concat()));
        assert!(!files_of(upper).is_empty(), "there is no {upper}");
        for lower in &layers[depth + 1..] {
            for file in &files_of(lower) {
                assert!(
                    !file.contains("crate::{") || path != "crate::",
                    "{lower} has an import that this test cannot follow"
                );
                assert!(words_after(file, path).all(|module| module != name), "{lower} imports {upper}");
                let called =
                    words_after(&defined, "fn ").find(|method| blocks(file).contains(&format!("self.{method}(")));
                assert_eq!(called, None, "{lower} calls a method of {upper}");
            }
        }
    }
}

#[test]
fn the_server_names_a_game_only_to_describe_its_orders() {
    let names_a_game = |line: &&str| {
        ["bloody", "hundred_yards", "hundredyards", "hundred-yards"]
            .iter()
            .any(|name| line.to_lowercase().contains(name))
    };
    let all = sources(Path::new(SOURCE)).concat();
    let lines = Vec::from_iter(all.lines().filter(names_a_game).map(|line| line.trim_matches([' ', ','])));
    assert_eq!(lines, ["defilade_protocol::hundred_yards::Order", "defilade_protocol::bloody_ground::Order"]);
}
