use defilade_rules::Audience;

use super::harness::{BLUE, RED, Setup, TestMatch, field, start};

/// A screen of woods down column E, from row 1 to row 5.
const SCREEN: &str = "E1 W, E2 W, E3 W, E4 W, E5 W";

#[test]
fn a_move_that_no_enemy_saw_leaves_him_nothing_but_to_pass_and_shows_him_nothing() {
    let mut moved = start(field(9, 9, SCREEN), "S1 A1 moving", "P1 I1 moving, P2 I2");
    let mut idle = start(field(9, 9, SCREEN), "S1 A1 moving", "P1 I1 moving, P2 I2");
    moved.forget_news().say(BLUE, "move s1 c3; done");
    idle.say(BLUE, "done");
    assert_eq!(moved.options(RED), ["pass"]);
    assert_eq!(moved.news(RED), ["The Blues call for reaction."]);
    assert_eq!(moved.board(RED), idle.board(RED));
    assert_eq!(moved.refusal(RED, "move p1 i2"), "P1 did not see an enemy move or fire just now, so it cannot react.");
}

#[test]
fn only_the_unit_that_saw_may_react() {
    let mut game = start(field(9, 9, SCREEN), "S1 A1 moving", "P1 A9, P2 I1");
    game.say(BLUE, "move s1 a2; done");
    assert_eq!(game.refusal(RED, "start p2"), "P2 did not see that move, so it cannot react.");
    game.say(RED, "start p1");
}

#[test]
fn starting_or_stopping_in_place_prompts_no_reaction_but_makes_a_target() {
    let mut quiet = start(field(9, 9, ""), "S1 A1, S2 C1 moving", "P1 A9");
    quiet.say(BLUE, "start s1; stop s2; done");
    assert_eq!(quiet.options(RED), ["pass"]);
    let mut provoked = start(field(9, 9, ""), "S1 A1, S2 C1 moving", "P1 A9");
    provoked.say(BLUE, "start s1; move s2 c2; done").say(RED, "fire p1 at s1");
}

#[test]
fn reaction_fire_goes_only_at_a_unit_that_acted() {
    let mut game = start(field(9, 9, ""), "S1 A1 moving, S2 C1", "P1 A9");
    game.say(BLUE, "move s1 a2; done");
    assert!(game.refusal(RED, "fire p1 at c1").starts_with("Reaction fire goes only at a unit that has just acted"));
}

#[test]
fn the_chance_lapses_after_the_very_next_segment() {
    let mut game = start(field(9, 9, SCREEN), "S1 A1 moving, S2 I1", "P1 A9, P2 G9 moving");
    game.say(BLUE, "move s1 a2; done").say(RED, "move p2 i8; done").say(BLUE, "move s2 h1; done");
    assert_eq!(game.refusal(RED, "fire p1 at s1"), "P1 did not see that move, so it cannot react.");
}

#[test]
fn a_unit_that_sat_out_its_activation_can_still_react_but_acts_once_a_turn() {
    let mut game = start(field(9, 9, ""), "S1 A1 moving, S2 C1", "P1 A9");
    game.say(BLUE, "move s1 a2; done").say(RED, "fire p1 at s1; done");
    assert_eq!(game.refusal(BLUE, "halt s1 at p1"), "S1 has already acted this turn.");
    game.say(BLUE, "fire s2 at p1; done");
    assert_eq!(game.options(RED), ["pass"]);
}

#[test]
fn a_vehicle_seen_in_three_open_hexes_running_can_be_shot_though_it_ended_out_of_sight() {
    let map = |more: &str| field(9, 9, &format!("F4 W, G4 W, G5 W, {more}"));
    let run = |map, order: &str| {
        let mut game = start(map, "S1 B1 moving", "P1 E9");
        game.say(BLUE, &format!("move s1 {order}; done"));
        assert!(game.contacts(RED).is_empty());
        game
    };
    let mut long = run(map(""), "c1 d1 e1 f1");
    assert_eq!(long.sum(RED, "fire p1 at s1"), "+1 enfilade: 3 ATV, -1 range, -1 moving target");
    long.forget_news().say(RED, "fire p1 at s1; done");
    assert_eq!(long.news(BLUE), ["An unseen gun fires at S1 (+1 enfilade).", "The Reds call for reaction."]);
    assert_eq!(long.news(Audience::Public), ["The Reds call for reaction."]);
    assert_eq!(run(map("D1 o"), "c1 d1 e1 f1").refusal(RED, "fire p1 at s1"), "P1 cannot see S1 from E9.");
}

#[test]
fn overwatch_stops_a_moving_vehicle_and_keeps_one_reaction_shot() {
    let mut game = start(field(9, 9, ""), "S1 A1 moving, S2 C1", "P1 A7 moving");
    assert!(game.refusal(BLUE, "overwatch s2").contains("is halted"));
    assert!(game.refusal(BLUE, "overwatch s1 a3").contains("one hex at most"));
    game.say(BLUE, "overwatch s1 a2");
    assert_eq!(game.refusal(BLUE, "fire s1 at 1"), "S1 is in overwatch: it can only fire in reaction.");
    game.say(BLUE, "done");
    assert!(game.refusal(RED, "overwatch p1").contains("only in its own platoon's activation"));
    game.say(RED, "move p1 a6; done");
    assert!(game.refusal(BLUE, "scoot s1 at p1").contains("a shot, and no move"));
    assert!(game.refusal(BLUE, "move s1 a1").contains("a shot, and no move"));
    assert_eq!(game.sum(BLUE, "fire s1 at p1"), "+2: 3 ATV, -1 moving target");
}

#[test]
fn the_prompt_lists_the_shots_that_would_lapse() {
    let mut game = start(field(9, 9, ""), "S1 A1 moving", "P1 A9, P2 A6");
    let warnings = |game: &TestMatch| game.referee.picture(RED.into()).prompt().unwrap().warnings;
    game.say(BLUE, "move s1 a2; done").say(RED, "fire p2 at s1");
    assert_eq!(warnings(&game), ["P1 has a shot at S1 (marker +2, 30%)."]);
    assert!(warnings(game.say(RED, "fire p1 at s1")).is_empty());
}

fn unseeing(changes: &str, reds: &str) -> TestMatch {
    let map = field(9, 9, &format!("{SCREEN}, {changes}"));
    let mut game = Setup { map, blues: "S1 A1", reds, rules: &["limited-reaction"], ..Setup::default() }.begin();
    game.say(BLUE, "done");
    game
}

#[test]
fn limited_reaction_lets_a_moving_vehicle_maneuver_and_a_halted_one_start() {
    let mut game = unseeing("", "P1 G1, P2 I1 moving, P3 I4");
    assert!(game.refusal(RED, "move p3 i3").contains("so it can only start"));
    game.say(RED, "move p2 i3 stop; start p3; done");
}

#[test]
fn limited_reaction_lets_a_leader_take_along_those_who_are_with_him() {
    let mut open = unseeing("", "P1 H2, P2 H2, P3 H3, P4 H4");
    assert!(open.refusal(RED, "move p2 h1").contains("if he moves first"));
    assert!(open.refusal(RED, "start p1; move p2 h1").contains("if he moves first"));
    open.say(RED, "move p1 h1; move p2 h1; move p3 h2");
    assert!(open.refusal(RED, "move p4 h3").contains("so it can only start"));

    let mut wooded = unseeing("H2 W", "P1 H2, P2 H2, P3 H3");
    wooded.say(RED, "move p1 h1; move p2 h1");
    assert!(wooded.refusal(RED, "move p3 h4").contains("so it can only start"));
}

#[test]
fn limited_reaction_never_lets_a_unit_fire() {
    let mut game = unseeing("", "P1 A9");
    assert!(game.refusal(RED, "fire p1 at 1").ends_with("so it cannot fire."));
}

#[test]
fn command_passes_to_the_next_tank() {
    let mut game = start(field(9, 9, ""), "S1 A1", "P1 A5, P2 I8, P3 I9");
    game.load("S1", 10).say(BLUE, "fire s1 at a5; done").finish_turn();
    let leaders: Vec<_> = game.board(RED).units.iter().map(|unit| (unit.id.to_string(), unit.leader)).collect();
    assert_eq!(leaders, [("P2".into(), true), ("P3".into(), false)]);
}

#[test]
fn a_vehicle_that_ended_in_sight_is_shot_only_where_it_ended() {
    let mut game = start(field(9, 9, "E3 W"), "S1 A1 moving", "P1 E9");
    game.say(BLUE, "move s1 b1 c1 d1 e1 f1; done");
    let shots: Vec<_> = game.options(RED).into_iter().filter(|order| order.starts_with("fire")).collect();
    assert_eq!(shots, ["fire P1 at 2"]);
}
