//! The kinds of mission, groups of objectives, and bids. A turn is 2 minutes.

use defilade_rules::scenario_file::with_handicap;

use super::harness::{BLUE, RED, Setup, TestMatch, field};

fn plan<'a>(victory: &'a str, changes: &str, blues: &'a str, reds: &'a str) -> Setup<'a> {
    let (map, attacker, defender) = (field(9, 7, changes), "edge = 'west'", "edge = 'east'");
    Setup { map, blues, reds, attacker, defender, victory: Some(victory), ..Setup::default() }
}

/// The result after a turn of these orders.
fn after(game: &mut TestMatch, orders: &str) -> Option<String> {
    game.say(BLUE, orders).finish_turn().result()
}

#[test]
fn a_bid_of_25_and_scores_of_25_35_and_36_are_a_win_a_draw_and_a_loss() {
    let (par, bid) = (40, 25);
    let victory = &format!("objectives = 'B1'\nwin = {par}\ndraw = {}", par + 10);
    for (score, winner) in [(25, "Blues"), (35, "draw"), (36, "Reds")] {
        let tables = &format!("time-lapse.minutes = [{}, {}, 1, 1, 1, 1, 1, 1, 1, 1]", 18, score - 18);
        let source = Setup { tables, ..plan(victory, "", "Q1 A1 us-squad", "G9 I7 german-squad") }.source();
        let mut game = TestMatch::of(&with_handicap(&source, par - bid), &[]);
        let result = after(game.finish_turn().load("turn", 2), "move q1 b1; done").unwrap();
        assert!(result.starts_with(winner), "{score}: {result}");
    }
}

#[test]
fn ground_is_taken_when_so_many_objectives_are_held_at_clean_up() {
    let mut game =
        plan("objectives = ['B1', 'C1', 'H1']\nneeded = 2\nwin = 9", "", "Q1 A1 us-squad", "G9 I7 german-squad")
            .begin();
    assert_eq!(after(&mut game, "move q1 b1; done"), None);
    assert_eq!(game.say(BLUE, "move q1 c1; done").result(), None);
    assert_eq!(game.finish_turn().result().unwrap(), "Blues objective 4");
}

#[test]
fn a_group_is_held_by_whoever_was_last_alone_in_any_of_its_hexes() {
    let victory = "objectives = [{ any = ['C1', 'C4'] }]\nwin = 90";
    let mut game = plan(victory, "", "Q1 B1 us-squad", "G1 I7 german-squad").begin();
    assert_eq!(after(&mut game, "move q1 c1; done").unwrap(), "Blues objective 2");

    let mut game = plan(victory, "", "Q1 B1 us-squad", "G1 C4 german-squad").begin();
    assert_eq!(after(&mut game, "move q1 c1; done"), None);
    game.say(BLUE, "fire q1 at c4; done").say(RED, "move g1 d4; done");
    assert_eq!(game.finish_turn().result().unwrap(), "Blues objective 4");
}

#[test]
fn a_bridge_needs_both_its_ends_too() {
    let (victory, river) = ("objectives = [{ bridge = 'C3' }]\nwin = 90", "C2 r, C3 =, C4 r, B2 ~, B3 ~, D2 ~, D3 ~");
    let mut game = plan(victory, river, "Q1 C1 us-squad", "G9 I7 german-squad").begin();
    assert_eq!(["move q1 c2; done", "move q1 c3; done"].map(|orders| after(&mut game, orders)), [None, None]);
    assert_eq!(after(&mut game, "move q1 c4; done").unwrap(), "Blues objective 6");
}

#[test]
fn an_area_is_clear_with_no_enemy_combat_unit_in_good_order_in_it() {
    let reds = "G1 C3 german-squad, ZF D4 leader, G2 I7 german-squad";
    let mut game = plan("kind = 'clear'\narea = 'C3-D4'\nwin = 90", "", "Q1 C1 us-squad, LT A1 leader", reds).begin();
    assert_eq!(after(game.load("fire Q1", 3), "fire q1 at c3; done"), None);
    assert_eq!(after(game.load("fire Q1", 8), "fire q1 at c3; done").unwrap(), "Blues objective 4");
}

#[test]
fn a_hidden_unit_in_sight_of_the_named_hexes_keeps_them_from_being_clear() {
    let victory = "kind = 'clear'\nin-sight-of = 'E1'\nwin = 90";
    for (changes, result) in [("", None), ("E3 W", Some("Blues objective 2"))] {
        let mut game = plan(victory, changes, "Q1 A1 us-squad", "zone='E7-I7': G1 E7 german-squad hidden").begin();
        assert_eq!(game.finish_turn().result().as_deref(), result);
    }
}

#[test]
fn a_break_through_counts_the_steps_that_leave_by_the_exits_even_if_no_one_stays() {
    let victory = "kind = 'break-through'\nexits = ['I3', 'I4']\nsteps = 3\nwin = 90";
    let blues = "Q1 H3 us-squad, Q2 A4 us-squad, S1 H4, Q3 I6 section";
    let mut game = plan(victory, "", blues, "G1 E7 german-squad").begin();
    assert!(game.refusal(BLUE, "leave q3").contains("I6 is on none"));
    assert_eq!(after(&mut game, "leave q1 i3; leave q2; done"), None);
    assert_eq!(game.board(BLUE).through, Some(2));
    assert_eq!(after(&mut game, "leave s1 i4; leave q3 i5 i4; done").unwrap(), "Blues objective 4");
}

#[test]
fn an_engagement_ends_when_either_side_passes_its_loss_limit() {
    let engagement = || {
        let plan = plan("kind = 'engage'\nwin = 90", "", "S1 A1, S2 B1, S3 C1", "P1 A4, P2 B4, P3 C4");
        Setup { attacker: "loss-limit = 0", defender: "loss-limit = 1", ..plan }.begin()
    };
    let mut game = engagement();
    assert_eq!(after(game.load("fire S1", 10), "fire s1 at a4; done"), None);
    assert_eq!(after(&mut game, "fire s1 at b4; done").unwrap(), "Blues objective -4");

    let late = plan("kind = 'engage'\nwin = 1\ndraw = 20", "", "S1 A1", "P1 A4, P2 B4");
    let mut game = Setup { defender: "loss-limit = 0", ..late }.begin();
    game.finish_turn().finish_turn().load("fire S1", 10);
    assert_eq!(after(&mut game, "fire s1 at a4; done").unwrap(), "draw objective 2");

    let mut game = engagement();
    game.load("fire P1", 10).say(BLUE, "fire s1 at a4; done").say(RED, "fire p1 at s1; done");
    assert_eq!(game.finish_turn().result().unwrap(), "Reds losses 5");
}

#[test]
fn in_a_meeting_both_sides_score_for_the_same_objectives_when_the_time_is_up() {
    let victory = "kind = 'meet'\nobjectives = ['C1', 'G1']\nminutes = 4";
    for (blue, red, winner) in [("c1", "h2", "Blues"), ("b2", "g1", "Reds"), ("c1", "g1", "draw"), ("b2", "h2", "draw")]
    {
        let mut game = plan(victory, "", "Q1 B1 us-squad", "G1 H1 german-squad").begin();
        game.say(BLUE, &format!("move q1 {blue}; done")).say(RED, &format!("move g1 {red}; done"));
        assert_eq!(game.finish_turn().result(), None);
        let result = game.finish_turn().result().unwrap();
        assert!(result.starts_with(winner), "{blue} {red}: {result}");
    }
}
