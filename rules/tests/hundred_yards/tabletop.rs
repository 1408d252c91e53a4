//! `tabletop` fog.

use defilade_rules::Audience;

use super::harness::{BLUE, RED, Setup, TestMatch, field};

fn on_the_table(changes: &str, blues: &str, reds: &str) -> TestMatch {
    Setup { map: field(9, 9, changes), blues, reds, rules: &["tabletop"], ..Setup::default() }.begin()
}

#[test]
fn every_unit_that_is_not_hidden_is_a_contact_but_only_sight_identifies_or_lets_one_react() {
    let mut game = on_the_table("A4 W", "S1 A1 moving", "P1 A9, P2 A8 hidden");
    assert_eq!(game.contacts(BLUE), ["1 A9 ?"]);
    assert_eq!(game.refusal(BLUE, "halt s1 at 1"), "S1 cannot see contact 1 from A1.");
    game.say(BLUE, "move s1 a2 a3; done").assert_told(RED, "Contact 1 moves by A2 to A3.");
    assert_eq!(game.refusal(RED, "start p1"), "P1 did not see that move, so it cannot react.");
    assert!(game.board(Audience::Public).contacts.is_empty());
}

#[test]
fn acting_reveals_a_hidden_unit_in_sight_or_not() {
    let mut game = on_the_table("A4 W", "S1 A1 hidden", "P1 A9");
    assert_eq!(game.say(BLUE, "start s1; done").contacts(RED), ["1 A1 ?"]);
}

#[test]
fn out_of_sight_a_marker_still_reveals_a_result_still_shows_and_concealment_returns() {
    let mut game = on_the_table("E3 W", "S1 E9", "P1 D1 moving, P2 E1 hidden");
    game.say(BLUE, "fire s1 at 1; done").say(RED, "move p1 e1; done");
    assert_eq!(game.contacts(BLUE), ["1 E1 P1"]);
    game.finish_turn().assert_told(BLUE, "P1: die 1 with 0 is 1 against AV 9. No effect.");
    game.assert_told(BLUE, "P1 is concealed again, as contact 1.");
    assert_eq!(game.contacts(BLUE), ["1 E1 ?", "2 E1 ?"]);
}
