//! Bunkers.

use defilade_protocol::hundred_yards::Condition::Good;
use defilade_protocol::hundred_yards::WorkKind;
use defilade_rules::Audience;

use super::harness::{BLUE, MORTAR, RED, Setup, TestMatch, field};

/// The Reds have a bunker in E5 that faces north, of AV 8 and cohesion 7, and a squad out of the way.
fn before(blues: &str, more: &str, rules: &[&str]) -> TestMatch {
    let (map, reds) = (field(9, 9, ""), &format!("BK E5 gun-bunker faces='E1'{more} | G9 I9 german-squad hidden"));
    let (attacker, defender) = (&format!("edge = 'north'\n{MORTAR}"), "nation = 'Germans'\nedge = 'south'");
    let victory = Some("objectives = 'A9'\nwin = 900");
    Setup { map, blues, reds, rules, attacker, defender, victory, ..Setup::default() }.begin()
}

fn has_foxholes(game: &TestMatch) -> bool {
    game.board(BLUE).works.iter().any(|work| work.kind == WorkKind::Foxholes && work.hex.to_string() == "E5")
}

#[test]
fn atv_5_at_2_hexes_is_plus_1_at_a_bunkers_front_and_refused_from_behind() {
    let mut game = before("S1 E3 atv=5, S2 E7 atv=5", "", &[]);
    assert_eq!(game.sum(BLUE, "fire s1 at e5"), "+1: 1 ATV against a bunker");
    assert!(game.refusal(BLUE, "fire s2 at e5").contains("only from its front"));
    assert!(!game.verbs(BLUE, "S2").contains("fire"));
}

#[test]
fn it_sees_all_round_but_fires_only_through_its_half_circle_of_which_the_dividing_line_is_part() {
    let mut game = before("S1 E2 moving, S2 E8 moving, S3 A5 moving", "", &[]);
    game.say(BLUE, "move s1 e3; move s2 e7; move s3 b5 c5; done");
    assert!(game.contacts(RED).iter().any(|contact| contact.ends_with("E7 S2")));
    assert!(game.refusal(RED, "fire bk at s2").contains("cannot fire behind it"));
    assert_eq!(["s1", "s3"].map(|tank| game.forecast(RED, &format!("fire bk at {tank}")).net), [Some(2); 2]);
}

#[test]
fn its_gun_and_its_machine_gun_each_fire_once_a_turn() {
    let mut game = before("S1 E1 moving, S2 D1 moving, Q1 F1 us-squad", "", &[]);
    game.say(BLUE, "move s1 e2; move s2 d2; move q1 f2; done").say(RED, "fire bk at s1");
    assert!(game.refusal(RED, "fire bk at s2").contains("has fired that weapon"));
    game.say(RED, "fire bk at q1");
    assert_eq!(game.verbs(RED, "BK"), "");
    assert_eq!(game.say(RED, "done").markers(BLUE).len(), 2);
}

#[test]
fn it_is_turned_at_set_up_to_a_hexside_or_a_corner_and_never_moves() {
    let (map, defender) = (field(9, 9, ""), "nation = 'Germans'\nedge = 'south'");
    let (blues, reds) = ("S1 E3, S2 E7", "BK E5 mg-bunker, G1 I9 german-squad");
    let mut game = Setup { map, blues, reds, defender, ..Setup::default() }.at_set_up();
    assert_eq!(game.options(RED).iter().filter(|order| order.starts_with("face BK")).count(), 12);
    assert!(game.refusal(RED, "face g1 toward i1").starts_with("Only a bunker"));
    game.say(RED, "face bk toward e9; done").say(BLUE, "done");
    assert!(game.refusal(BLUE, "fire s1 at e5").contains("only from its front"));
    game.say(BLUE, "fire s2 at e5; done");
    assert!(game.refusal(RED, "face bk toward e1").contains("stays as it faces"));
    assert!(game.refusal(RED, "move bk e6").contains("does not move"));
}

#[test]
fn it_ignores_mortars_and_is_not_suppressed_by_them_or_by_small_arms() {
    let mut game = before("Q1 E2 us-squad, Q2 D3 section, S1 F1 moving", "", &[]);
    game.load("accuracy M1", 7).load("fire M1", 10);
    game.say(BLUE, "mortar m1 at e5; fire q2 at e5; move s1 f2; done");
    assert_eq!(game.sum(RED, "fire bk at s1").matches("suppress").count(), 0);
    game.say(RED, "fire bk at s1; done").finish_turn();
    assert_eq!((game.unit(RED, "BK").condition, game.board(RED).losses.defender), (Good, 0));
}

#[test]
fn it_cannot_be_overrun_or_shocked() {
    let mut game = before("S1 E4 moving, S2 E3", "", &["shock"]);
    assert!(game.refusal(BLUE, "overrun s1 e5 e6").contains("bunker"));
    game.load("fire S2", 7).say(BLUE, "stop s1; fire s2 at e5; done").finish_turn();
    assert!(game.was_told_of(RED, "is 8 against AV 8. No effect."));
    assert_eq!(game.unit(RED, "BK").condition, Good);
}

#[test]
fn foot_with_it_get_minus_2() {
    let game = before("Q1 E3 us-squad", ", G1 E5 german-squad", &[]);
    let modifiers = game.sum(BLUE, "fire q1 at 2");
    assert!(modifiers.contains("-2 bunker"), "{modifiers}");
}

#[test]
fn destroyed_it_is_one_step_and_leaves_foxholes() {
    let mut game = before("S1 E3", "", &[]);
    game.load("fire S1", 8).say(BLUE, "fire s1 at e5; done").finish_turn();
    assert_eq!((game.ids(RED), game.board(BLUE).losses.defender, has_foxholes(&game)), ("G9".into(), 1, true));
}

#[test]
fn it_is_not_enveloped_and_where_it_would_retreat_it_leaves_foxholes() {
    let mut game = before("Q1 E4 us-squad, Q2 E6 us-squad", "", &[]);
    game.load("assault E5", 8).say(BLUE, "assault q1 e5; assault q2 e5; done").finish_turn();
    assert!(game.was_told_of(Audience::Public, "the Blues have 4 (+2 Q1, +2 Q2)"));
    assert_eq!((game.ids(RED), has_foxholes(&game)), ("G9".into(), true));
}

#[test]
fn it_is_two_of_the_four_steps_in_an_assault_and_does_not_regroup() {
    let mut game = before("Q1 E4 us-squad", ", G1 E5 german-squad, G2 E5 section", &[]);
    game.load("assault E5", 7).say(BLUE, "assault q1 e5; done").finish_turn();
    let report = game.news(Audience::Public).into_iter().find(|line| line.starts_with("Assault on")).unwrap();
    assert!(report.contains(" BK") && report.contains(" G1") && !report.contains(" G2"), "{report}");
    assert_eq!(game.unit(RED, "BK").condition, Good);
}

#[test]
fn it_may_set_up_hidden() {
    let mut game = before("Q1 E1 us-squad", " hidden", &[]);
    assert!(game.contacts(BLUE).is_empty());
    assert_eq!(game.say(BLUE, "move q1 e2; done").contacts(BLUE), ["1 E5 BK"]);
}
