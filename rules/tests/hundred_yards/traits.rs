//! How nations differ, but for company command and knee mortars.

use defilade_protocol::hundred_yards::Condition::{Disrupted, Good};
use defilade_protocol::hundred_yards::Trait;
use defilade_rules::scenario_file;

use super::harness::{BLUE, MORTAR, RED, Setup, TestMatch, field};

fn between(attacker: &str, blues: &str, defender: &str, reds: &str) -> TestMatch {
    Setup { map: field(9, 9, ""), blues, reds, attacker, defender, ..Setup::default() }.begin()
}

/// A shot at 0 on C3.
fn shot_at(defender: &str, reds: &str, die: u8) -> TestMatch {
    let mut game = between("", "Q1 C1 us-squad", defender, reds);
    game.load("fire Q1", die).load("cohesion R2", 10).say(BLUE, "fire q1 at c3; done").finish_turn();
    game
}

#[test]
fn a_russian_squad_of_cohesion_5_with_a_worst_result_of_7_is_reduced_and_no_one_else_checks() {
    let reds = "R1 C3 russian-squad, R2 C3 maxim cohesion=4, LT I9 leader";
    let game = shot_at("nation = 'Russians'", reds, 7);
    assert!(game.was_told_of(RED, "is 7 against cohesion 5") && !game.was_told_of(RED, "for cohesion"));
    assert_eq!(["R1A", "R2"].map(|id| game.unit(RED, id).condition), [Good; 2]);
    assert_eq!(game.board(RED).losses.defender, 1);
    assert_eq!(shot_at("nation = 'Russians'", reds, 5).board(RED).losses.defender, 0);

    let game = shot_at("nation = 'Russians'\ntraits = []", reds, 7);
    assert_eq!(["R1", "R2"].map(|id| game.unit(RED, id).condition), [Disrupted; 2]);
}

#[test]
fn a_reduced_squad_of_the_unyielding_is_lost_where_another_would_be_disrupted() {
    let mut game = shot_at("traits = 'unyielding'", "R1 C3 us-squad, R9 I9 us-squad", 7);
    game.load("fire Q1", 8).say(BLUE, "fire q1 at c3; done").finish_turn();
    assert_eq!((game.ids(RED), game.board(RED).losses.defender), ("R9".into(), 2));
}

#[test]
fn each_step_that_the_expendable_lose_counts_1() {
    let after_2_minutes = |defender| shot_at(defender, "R1 C3 us-squad", 10).board(RED).score;
    assert_eq!(["traits = 'expendable'", ""].map(after_2_minutes), [2 - 1, 2 - 4]);
    for (attacker, score) in [("traits = 'expendable'", 2 + 1), ("", 2 + 3)] {
        let mut game = between(attacker, "Q1 C1 us-squad", "", "G1 C4 german-squad");
        game.load("fire G1", 10).say(BLUE, "move q1 c2; done").say(RED, "fire g1 at q1; done");
        assert_eq!(game.finish_turn().board(BLUE).score, score);
    }
}

#[test]
fn the_stealthy_are_revealed_within_2_and_not_3() {
    for (defender, hex, contacts) in [("traits = 'stealthy'", "c3", 0), ("traits = 'stealthy'", "c4", 1), ("", "c3", 1)]
    {
        let mut game = between("", "Q1 C2 us-squad", defender, "G1 C6 german-squad hidden");
        assert_eq!(game.say(BLUE, &format!("move q1 {hex}; done")).contacts(BLUE).len(), contacts, "{defender} {hex}");
    }
}

#[test]
fn night_fighters_on_foot_move_as_by_day_and_their_vehicles_do_not() {
    let (map, blues, ground) = (field(9, 9, ""), "Q1 A1 us-squad, S1 B1 moving", "[light]\nnight = 0");
    let attacker = "traits = 'night-fighters'";
    let game = Setup { map, blues, reds: "P1 I9", ground, attacker, ..Setup::default() }.begin();
    assert_eq!([game.price(BLUE, "move q1 a4"), game.price(BLUE, "move s1 b4")], ["3 of 3", "3 of 3"]);
}

#[test]
fn whole_squads_do_not_deploy() {
    let mut game = between("traits = 'whole-squads'", "Q1 A1 us-squad", "", "P1 I9");
    assert!(game.refusal(BLUE, "deploy q1").contains("does not deploy"));
    assert!(!game.verbs(BLUE, "Q1").contains("deploy"));
}

#[test]
fn every_marker_of_wild_mortars_rolls_for_accuracy() {
    for (die, bursts) in [(4, ["+0 E6"; 2]), (7, ["+2 E5 primary"; 2])] {
        let mut game = between(&format!("traits = 'wild-mortars'\n{MORTAR}"), "Q1 A1 us-squad", "", "P1 I9");
        assert_eq!(game.load("accuracy M1", die).say(BLUE, "mortar m1 at e5; done").bursts(BLUE), bursts);
    }
}

#[test]
fn an_elite_nations_tanks_add_1_to_their_atv_and_guards_add_1_to_coordination_where_others_add_3() {
    for (attacker, atv, needs) in [
        ("nation = 'Germans'", 3, 8),
        ("nation = 'Germans'\nelite = true", 4, 5),
        ("nation = 'Russians'\nelite = true", 4, 7),
    ] {
        let game = between(attacker, "S1 A1 | S2 B1", "", "P1 A5");
        assert!(game.sum(BLUE, "fire s1 at a5").contains(&format!(": {atv} ATV")), "{attacker}");
        assert!(game.preview(BLUE, "coordinate s1 with s2").ends_with(&format!("on a die of {needs} or more.")));
    }
}

#[test]
fn each_nation_has_its_traits() {
    use Trait::*;
    let shared = [Unyielding, Expendable, Stealthy, NightFighters];
    let russian = [&shared[..], &[WholeSquads, CompanyCommand, WildMortars]].concat();
    for (nation, traits) in
        [("Americans", &[][..]), ("British", &[]), ("Germans", &[]), ("Japanese", &shared), ("Russians", &russian)]
    {
        let attacker = &format!("nation = '{nation}'");
        let source =
            Setup { map: field(9, 9, ""), blues: "S1 A1", reds: "P1 I9", attacker, ..Setup::default() }.source();
        let defilade_protocol::Sheet::HundredYards(sheet) = scenario_file::read(&source).unwrap().sheet() else {
            panic!()
        };
        assert_eq!(sheet.forces.attacker.traits, traits, "{nation}");
    }
}
