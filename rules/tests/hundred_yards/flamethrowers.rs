//! Flamethrowers.

use defilade_rules::Audience;

use super::harness::{BLUE, Setup, TestMatch, field};

fn facing(terrain: &str, red: &str) -> TestMatch {
    let (map, reds) = (field(9, 7, terrain), &format!("G1 E4 {red} | G9 I7 german-squad"));
    let (blues, victory) = ("Q1 D4 us-squad, FT D4 flamethrower", Some("objectives = 'I1'\nwin = 900"));
    Setup { map, blues, reds, victory, defender: "nation = 'Germans'", ..Setup::default() }.begin()
}

#[test]
fn it_adds_2_against_a_bunker_a_gun_or_an_urban_building_and_nothing_otherwise() {
    for (terrain, red, adds) in [
        ("", "mg-bunker", true),
        ("", "pak-40", true),
        ("E4 U", "german-squad", true),
        ("E4 S", "german-squad", false),
        ("", "german-squad", false),
    ] {
        let mut game = facing(terrain, red);
        game.say(BLUE, "assault q1 e4; assault ft e4; done").finish_turn();
        let strength = if adds { "the Blues have 4 (+2 Q1, +2 flamethrower)" } else { "the Blues have 2 (+2 Q1)" };
        assert!(game.was_told_of(Audience::Public, strength), "{terrain} {red}: {:#?}", game.news(Audience::Public));
    }
}

#[test]
fn it_is_lost_on_a_1_or_a_10_and_that_costs_no_step() {
    for (die, left) in [(1, "Q1"), (2, "Q1 FT"), (9, "Q1 FT"), (10, "Q1")] {
        let mut game = facing("E4 U", "german-squad");
        game.load("assault E4", 8).load("leader FT", die);
        game.say(BLUE, "assault q1 e4; assault ft e4; done").finish_turn();
        assert_eq!((game.ids(BLUE), game.board(BLUE).losses.attacker), (left.into(), 0), "{die}");
    }
}

#[test]
fn it_neither_fires_nor_assaults_alone() {
    let mut game = facing("", "mg-bunker");
    assert!(!game.verbs(BLUE, "FT").contains("fire"));
    assert!(game.refusal(BLUE, "assault ft e4").contains("can only join an assault"));
}
