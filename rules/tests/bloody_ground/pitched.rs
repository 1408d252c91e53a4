//! Generated battles.

use std::collections::BTreeMap;

use defilade_rules::bloody_ground::{GENERATOR, schema};
use defilade_rules::scenario_file::{self, Setting};
use defilade_rules::verify::verify;

use super::collisions::CollisionChecker;
use super::fight::fight;
use super::harness::sheet_of;
use crate::common::fits;

fn generate(seed: u32, settings: &[(&str, &str)]) -> String {
    let settings = BTreeMap::from_iter(settings.iter().map(|&(name, value)| (name.into(), value.into())));
    GENERATOR.generate(seed, &settings).unwrap()
}

#[test]
fn every_value_of_every_setting_gives_a_sound_file_that_its_first_line_gives_again() {
    for Setting { name, values } in (GENERATOR.settings)() {
        for (value, seed) in values.iter().zip(0..) {
            let source = generate(seed, &[(name, value)]);
            assert!(scenario_file::read(&source).is_ok() && fits(&schema(), &source), "{source}");
            let words = Vec::from_iter(source.lines().next().unwrap().split(' ').skip(7));
            let all = Vec::from_iter(words.chunks(2).map(|pair| (&pair[0][2..], pair[1])));
            assert!(all.contains(&(name, value)), "{all:?}");
            assert_eq!(generate(seed, &all), source);
        }
    }
}

fn play(seeds: std::ops::Range<u32>) {
    for seed in seeds {
        let source = generate(seed, &[]);
        let scenario = scenario_file::read(&source).unwrap_or_else(|faults| panic!("{faults}\n{source}"));
        let (played, sheet) = (fight(&scenario, seed.into()), sheet_of(&*scenario));
        verify(&played.record()).unwrap_or_else(|why| panic!("seed {seed}: {why}"));
        let mut checker = CollisionChecker::new(&sheet);
        played.rulings.iter().filter(|_| seed % 5 == 0).for_each(|ruling| checker.watch(ruling));
    }
}

#[test]
fn random_play_finishes_and_verifies_a_few() {
    play(0..5);
}

#[test]
#[ignore = "it is long, so only CI runs it"]
fn random_play_finishes_and_verifies_a_hundred() {
    play(5..105);
}
