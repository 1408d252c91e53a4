//! Quick missions are the same for the same seed, pass every check, and can be played to the end.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use defilade_rules::hundred_yards::GENERATOR;
use defilade_rules::scenario_file;
use defilade_rules::verify::verify;
use sha2::{Digest, Sha256};

use crate::common::{Picking, play};

fn generate(seed: u32, chosen: &[(&str, &str)]) -> Result<String, String> {
    GENERATOR.generate(seed, &chosen.iter().map(|&(name, value)| (name.into(), value.into())).collect())
}

/// The map's rows, each as its hexes' symbols.
fn drawing(file: &str) -> Vec<Vec<char>> {
    let table: toml::Table = toml::from_str(file).unwrap();
    let row = |line: &str| line.split_whitespace().skip(1).filter_map(|cell| cell.chars().next()).collect();
    table["map"]["hexes"].as_str().unwrap().lines().skip(1).map(row).collect()
}

#[test]
fn a_seed_always_gives_the_same_file_and_another_seed_another_map() {
    assert_eq!(generate(7, &[]), generate(7, &[]));
    let maps = BTreeSet::from_iter((0..50).map(|seed| drawing(&generate(seed, &[("size", "small")]).unwrap())));
    assert_eq!(maps.len(), 50);
}

/// If this fails on one machine only, the generator depends on the machine. After a change to it, change this.
#[test]
fn the_maps_are_the_same_on_every_machine() {
    let maps = (0..30).flat_map(|seed| drawing(&generate(seed, &[]).unwrap()).concat());
    assert_eq!(hex::encode(&Sha256::digest(String::from_iter(maps))[..8]), "e60642be2ffda22b");
}

#[test]
fn the_command_in_a_files_first_line_gives_that_file() {
    for seed in (0..20).chain([u32::MAX]) {
        let file = generate(seed, &[]).unwrap();
        let options = file.lines().next().unwrap().split(" --").skip(2);
        let chosen = Vec::from_iter(options.map(|option| option.split_once(' ').unwrap()));
        assert_eq!(chosen.len(), (GENERATOR.settings)().len());
        assert_eq!(generate(seed, &chosen).unwrap(), file);
    }
}

#[test]
fn bad_settings_are_refused_by_name() {
    let why = |chosen: &[(&str, &str)]| generate(1, chosen).unwrap_err();
    assert_eq!(why(&[("size", "huge")]), "there is no size \"huge\". Use small, medium, large");
    assert!(why(&[("year", "1939")]).starts_with("there is no year \"1939\""));
    assert!(why(&[("weather", "rain")]).starts_with("there is no setting \"weather\""));
    assert_eq!(
        why(&[("attacker", "germans"), ("defender", "Germans")]),
        "the Germans cannot be both attacker and defender. Choose two nations"
    );
}

#[test]
fn a_nation_that_is_drawn_is_of_the_other_camp() {
    for seed in 0..60 {
        let chosen = [&[][..], &[("attacker", "British")], &[("defender", "Japanese")]][seed as usize % 3];
        let file: toml::Table = toml::from_str(&generate(seed, chosen).unwrap()).unwrap();
        let is_axis = |side: &str| matches!(file[side]["nation"].as_str().unwrap(), "Germans" | "Japanese");
        assert_ne!(is_axis("attacker"), is_axis("defender"), "seed {seed}");
    }
}

#[test]
fn a_map_has_its_frontage_a_village_and_a_road_to_every_edge() {
    for (seed, (size, frontage)) in (0..150).zip([("small", 7), ("medium", 11), ("large", 14)].into_iter().cycle()) {
        let rows = drawing(&generate(seed, &[("size", size)]).unwrap());
        assert_eq!(rows.len(), frontage);
        assert!(rows.concat().iter().filter(|&&symbol| "BSUH".contains(symbol)).count() >= 3, "seed {seed}");
        let column = |nth: usize| Vec::from_iter(rows.iter().map(|row| row[nth]));
        for edge in [rows[0].clone(), rows[frontage - 1].clone(), column(0), column(rows[0].len() - 1)] {
            assert!(edge.contains(&'r') || edge.contains(&'='), "seed {seed}");
        }
    }
}

#[test]
fn a_sample_of_all_the_combinations_of_settings_passes_every_check() {
    let mut all = vec![BTreeMap::<String, String>::new()];
    for setting in (GENERATOR.settings)() {
        let mut longer = Vec::new();
        for chosen in &all {
            for value in &setting.values {
                longer.push(chosen.clone().into_iter().chain([(setting.name.into(), value.clone())]).collect());
            }
        }
        all = longer;
    }
    all.retain(|chosen| chosen["attacker"] != chosen["defender"]);
    assert!(all.len() >= 9000);
    for (chosen, seed) in all.iter().zip(0..).step_by(13) {
        let file = GENERATOR.generate(seed, chosen).unwrap();
        assert_eq!(scenario_file::check(&file).err().map(|faults| faults.0), None, "{file}");
    }
}

fn play_and_verify(seeds: Range<u32>) {
    for seed in seeds {
        let scenario = scenario_file::read(&generate(seed, &[]).unwrap()).unwrap();
        let played = play(&scenario, seed.into(), Picking::ByKind, |_, _, _| ());
        let verified = verify(&played.record()).unwrap_or_else(|why| panic!("seed {seed}: {why}"));
        assert_eq!((verified.steps, verified.other_rules), (played.rulings.len(), None), "seed {seed}");
    }
}

#[test]
fn random_play_ends_and_verifies_quick_missions() {
    play_and_verify(500..510);
}

#[test]
#[ignore = "it is long, so only CI runs it"]
fn random_play_ends_and_verifies_500_quick_missions() {
    play_and_verify(0..500);
}
