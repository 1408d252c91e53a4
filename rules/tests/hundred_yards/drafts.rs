use defilade_rules::Audience;
use defilade_rules::hundred_yards::shipped;
use defilade_rules::scenario_file;

use super::harness::{BLUE, RED, field, start};

#[test]
fn undo_restores_the_exact_state() {
    let mut game = start(field(9, 9, ""), "S1 A1 moving, S2 C1", "P1 A9");
    game.say(BLUE, "move s1 a3 stop");
    let before = (game.board(BLUE), game.options(BLUE));
    game.say(BLUE, "scoot s2 at 1 to c2");
    assert_ne!(game.board(BLUE), before.0);
    game.say(BLUE, "undo");
    assert_eq!((game.board(BLUE), game.options(BLUE)), before);
    assert!(game.say(BLUE, "undo").refusal(BLUE, "undo").starts_with("There is nothing to undo."));
}

#[test]
fn a_draft_neither_scouts_nor_shows() {
    let mut game = start(field(9, 9, "E3 W"), "S1 E1 moving", "P1 E9");
    let enemy = game.board(RED);
    game.forget_news().say(BLUE, "move s1 h3");
    assert!(game.contacts(BLUE).is_empty() && game.news(RED).is_empty() && game.news(Audience::Public).is_empty());
    assert_eq!(game.board(RED), enemy);
    assert!(game.refusal(BLUE, "commit").contains("your last order does not wait on one"));
    assert_eq!(game.say(BLUE, "done").contacts(BLUE), ["1 E9 ?"]);
}

#[test]
fn a_list_is_taken_all_or_nothing_and_cannot_go_on_past_a_hand_over() {
    let mut game = start(field(9, 9, ""), "S1 A1, S2 C1", "P1 A9");
    let before = (game.board(BLUE), game.referee.picture(BLUE.into()).prompt());
    assert_eq!(game.refusal(BLUE, "start s1; stop s2; done"), "Order 2 of 3: S2 is already halted. None was taken.");
    assert!(game.refusal(BLUE, "start s1; done; start s2").contains("must be the last order"));
    assert_eq!((game.board(BLUE), game.referee.picture(BLUE.into()).prompt()), before);
}

#[test]
fn a_pass_never_hands_a_draft_over() {
    let mut game = start(field(9, 9, ""), "S1 A1", "P1 A9");
    assert!(game.say(BLUE, "start s1").refusal(BLUE, "pass").starts_with("You have orders in your draft."));
}

#[test]
fn set_up_keeps_to_the_zone_and_ends_only_when_every_unit_is_placed() {
    let mut referee = scenario_file::read(shipped("first-contact")).unwrap().open(&[]);
    let mut say = |orders: &str| referee.decide(BLUE, &orders.into(), &|_: &_| 1).map(drop).map_err(|why| why.message);
    assert_eq!(say("place s1 c1").unwrap_err(), "C1 is outside the set-up zone of Sherman 1.");
    assert_eq!(say("start s1").unwrap_err(), "This is set-up: `place` your units, and then say `done`.");
    say("place s1 a1; place Sherman 2 a1").unwrap();
    assert_eq!(say("place s3 a1").unwrap_err(), "A1 is full: vehicles stack 2 to a hex.");
    assert_eq!(say("done").unwrap_err(), "Sherman 3 has not been placed.");
    say("place s1 a2; place s3 a1; done").unwrap();
    assert_eq!(say("place s1 a3").unwrap_err(), "It is not your call. The Germans are to set up.");
}
