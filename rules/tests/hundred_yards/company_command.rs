//! One leader for a company.

use super::harness::{BLUE, RED, Setup, TestMatch, field};

fn company(changes: &str, blues: &str, reds: &str) -> TestMatch {
    let (map, attacker) = (field(12, 9, changes), "traits = 'company-command'\nedge = 'west'");
    Setup { map, blues, reds, attacker, ..Setup::default() }.begin()
}

fn out_of_command(game: &TestMatch) -> Vec<String> {
    game.board(BLUE).units.iter().filter(|unit| unit.out_of_command).map(|unit| unit.id.to_string()).collect()
}

#[test]
fn foot_are_in_command_on_their_first_turn_and_then_within_2_or_within_4_and_sight_of_the_leader() {
    let blues = "LT E1 leader, Q1 G1 us-squad | Q2 H1 us-squad, Q3 E5 us-squad, Q4 E6 us-squad";
    let mut game = company("F1 W, G1 W, G2 W", blues, "P1 L9");
    assert!(out_of_command(&game).is_empty());
    assert_eq!(out_of_command(game.finish_turn()), ["Q2", "Q4"]);
}

#[test]
fn command_is_judged_only_at_clean_up() {
    let mut game = company("", "LT E1 leader, Q1 E6 us-squad", "P1 L9");
    game.finish_turn().say(BLUE, "move lt e4");
    assert!(game.refusal(BLUE, "move q1 f6").contains("out of command"));
    assert_eq!(game.finish_turn().say(BLUE, "move q1 f6").hex_of(BLUE, "Q1"), "F6");
}

#[test]
fn guns_and_passengers_are_always_in_command() {
    let blues = "LT A1 leader, GN A9 57-mm-gun, HT C9 halftrack, Q1 @HT us-squad, Q2 B9 us-squad";
    assert_eq!(out_of_command(company("", blues, "P1 L9").finish_turn()), ["Q2"]);
}

#[test]
fn foot_out_of_command_fire_only_next_door_in_an_activation_cannot_assault_and_only_withdraw() {
    let mut game = company("", "LT A1 leader, Q1 G7 us-squad", "G1 G8 german-squad, G2 I7 german-squad, ZF L9 leader");
    game.finish_turn();
    for order in ["fire q1 at i7", "assault q1 g8", "move q1 f7", "deploy q1 f7"] {
        assert!(game.refusal(BLUE, order).contains("out of command"), "{order}");
    }
    assert_eq!(game.verbs(BLUE, "Q1"), "deploy fire withdraw");
    game.say(BLUE, "fire q1 at g8; undo; withdraw q1 f6; undo; done").say(RED, "pass");
    game.load("initiative attacker", 1).load("initiative defender", 9).finish_turn();
    game.say(RED, "move g2 j7; done").say(BLUE, "fire q1 at g2; done");
    assert_eq!(game.markers(RED).len(), 1);
}

#[test]
fn a_tank_is_in_command_within_2_and_in_sight_of_another_of_its_platoon() {
    for (changes, blues, out) in [
        ("", "S1 E3, S2 E5", &[][..]),
        ("", "S1 E2, S2 E5", &["S1", "S2"]),
        ("E4 W", "S1 E3, S2 E5", &["S1", "S2"]),
        ("", "S1 E1, S2 E2, S3 E8 | S4 E9, S5 F9", &["S3"]),
    ] {
        assert_eq!(out_of_command(company(changes, blues, "P1 L9").finish_turn()), out, "{changes} {blues}");
    }
}

#[test]
fn a_tank_out_of_command_moves_only_toward_its_platoon_or_its_own_edge() {
    let mut game = company("", "S1 E1, S2 E6", "P1 L9");
    game.finish_turn().say(BLUE, "move s2 e5; undo; move s2 d6; undo");
    for order in ["move s2 e7", "move s2 f6"] {
        assert!(game.refusal(BLUE, order).contains("out of command"), "{order}");
    }
}

#[test]
fn the_leader_returns_after_5_minutes_and_without_him_all_foot_are_out_of_command() {
    let mut game = company("", "LT A1 leader | Q1 E1 us-squad | S1 C1", "G1 A4 german-squad");
    game.load("fire G1", 10).load("turn", 3).say(BLUE, "move lt a2; done").say(RED, "fire g1 at lt; done");
    assert_eq!((out_of_command(game.finish_turn()), game.board(BLUE).minutes), (vec!["Q1".into()], 3));
    assert_eq!((game.finish_turn().hex_of(BLUE, "LT"), game.board(BLUE).minutes), ("E1".into(), 6));
    assert!(out_of_command(&game).is_empty());
}
