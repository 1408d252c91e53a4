//! How foot move, deploy and withdraw.

use defilade_protocol::hundred_yards::Condition::{Disrupted, Good, Regrouping};

use super::harness::{BLUE, RED, Setup, TestMatch, field, start};

fn westward(changes: &str, blues: &str, reds: &str, rules: &[&str]) -> TestMatch {
    Setup { map: field(9, 7, changes), blues, reds, rules, attacker: "edge = 'west'", ..Setup::default() }.begin()
}

#[test]
fn foot_have_3_points_in_halves_and_always_2_hexes() {
    let mut game = start(
        field(9, 9, "A2 W, A3 m, A4 W, C2 U, C3 U1, C4 U, E2 ^, E3 :"),
        "Q1 A1 us-squad, Q2 C1 us-squad, Q3 E1 us-squad",
        "P1 I9",
    );
    assert_eq!(
        ["move q1 a2 a3", "move q2 c2 c3", "move q3 e2 e3"].map(|order| game.price(BLUE, order)),
        ["3 of 3", "4.5 of 3", "3 of 3"]
    );
    assert_eq!(game.refusal(BLUE, "move q1 a2 a3 a4"), "That move costs 4.5 points and Q1 has 3.");
    assert!(game.options(BLUE).iter().any(|order| order.starts_with("move Q2") && order.ends_with(" C3")));
    assert_eq!(game.refusal(BLUE, "reverse q1 b1"), "Q1 is not a vehicle.");
}

#[test]
fn reacting_foot_have_2_points_and_always_1_hex_and_a_road_adds_1() {
    let mut game = start(field(9, 9, "A1 r, A2 r, A3 r, A4 r, A5 r, I8 U1"), "Q1 A1 us-squad", "G1 I9 german-squad");
    assert_eq!(game.price(BLUE, "move q1 a5"), "4 of 4");
    game.say(BLUE, "move q1 a5; done");
    assert_eq!(game.price(RED, "move g1 i8"), "2.5 of 2");
    assert_eq!(game.refusal(RED, "move g1 f8"), "That move costs 3 points and G1 has 2 when reacting.");
}

#[test]
fn a_river_ends_a_move_on_foot_and_its_far_bank_takes_a_die_of_6_or_less() {
    for (order, die, ends_in) in [("move q1 a3", 6, "A3"), ("move q1 a3", 7, "A2"), ("move q1 a1", 7, "A1")] {
        let mut game = start(field(3, 9, "A2 ~, B2 ~, C2 ~"), "Q1 A1 us-squad, S1 C1", "P1 C9");
        assert_eq!(game.refusal(BLUE, "move q1 a2 a3"), "Entering the river in A2 ends a move on foot.");
        game.say(BLUE, "move q1 a2; done").finish_turn().load("crossing Q1", die).say(BLUE, order).say(BLUE, "done");
        assert_eq!(game.hex_of(BLUE, "Q1"), ends_in);
    }
}

#[test]
fn wheels_keep_to_open_ground_and_guns_do_not_move() {
    let mut game = start(field(9, 9, "B1 W, C2 :"), "TR A1 truck moving, GN A1 pak-40, S1 C1", "P1 I9");
    assert_eq!([game.price(BLUE, "move tr a7"), game.price(BLUE, "move s1 c2")], ["6 of 6", "3 of 5"]);
    assert_eq!(game.refusal(BLUE, "move tr b1"), "A truck cannot enter the light woods in B1.");
    assert_eq!(game.refusal(BLUE, "move gn a2"), "GN moves only by tow.");
}

#[test]
fn a_hex_holds_three_squads_with_two_sections_as_one_and_others_besides() {
    let blues = "Q1 A1 us-squad, Q2 A1 us-squad, X1 A1 section, X2 A2 section, Q3 A2 us-squad, MG A2 us-mg";
    let mut game = start(field(9, 9, ""), blues, "P1 I9");
    assert_eq!(game.refusal(BLUE, "move q3 a1"), "A1 is full: squads stack 3 to a hex.");
    game.say(BLUE, "move x2 a1; move mg a1");
}

#[test]
fn a_squad_deploys_at_any_point_for_nothing_and_its_sections_share_what_is_left() {
    let mut game = start(field(9, 9, ""), "Q1 C1 us-squad, Q2 C1 us-squad, MG C1 us-mg", "G1 I9 german-squad");
    game.say(BLUE, "deploy q1 c2");
    assert_eq!(game.price(BLUE, "move q1a c4"), "3 of 3");
    assert_eq!(game.refusal(BLUE, "move q1b c5"), "That move costs 4 points and Q1b has 3.");
    assert_eq!(game.refusal(BLUE, "fire q1b at 1"), "Q1b has just deployed, so it can only move or assault.");
    assert_eq!(game.refusal(BLUE, "deploy q2"), "A platoon deploys 1 of its squads a turn, and Troop 1 has.");
    assert_eq!(game.refusal(BLUE, "deploy mg"), "MG is not a squad.");
    assert_eq!(game.refusal(BLUE, "move q1 c3"), "Q1 is now Q1A and Q1B.");
    game.say(BLUE, "move q1a c4; move q1b e3; done");
    assert_eq!([game.hex_of(BLUE, "Q1A"), game.hex_of(BLUE, "Q1B")], ["C4", "E3"]);
    assert_eq!(game.contacts(RED).len(), 4);
    game.finish_turn().say(BLUE, "deploy q2");
}

#[test]
fn sections_that_stay_where_their_squad_deployed_can_be_shot_at_for_its_move() {
    let mut game = start(field(3, 9, ""), "Q1 A1 us-squad", "G1 A5 german-squad");
    game.say(BLUE, "deploy q1 a3; done");
    assert_eq!(game.sum(RED, "fire g1 at a3"), "+2: 1 SAV, +1 close mover");
}

#[test]
fn sections_recombine_at_clean_up_only_if_told_to_and_still_together() {
    for (orders, left) in
        [("recombine q1a with q1b", "Q1"), ("", "Q1A Q1B"), ("recombine q1a with q1b; move q1b a2", "Q1A Q1B")]
    {
        let mut game = start(field(9, 9, ""), "Q1 A1 us-squad", "P1 I9");
        game.say(BLUE, &format!("deploy q1; {orders}; done")).finish_turn();
        assert_eq!(game.ids(BLUE), left);
    }
}

#[test]
fn foot_withdraw_up_to_4_hexes_toward_their_edge_whatever_they_cost() {
    let mut game = westward("F4 U, E4 U, D4 U, C4 U", "Q1 G4 us-squad", "P1 I7", &[]);
    assert_eq!(game.refusal(BLUE, "withdraw q1 b4"), "Q1 withdraws 1 to 4 hexes toward the west.");
    assert!(game.refusal(BLUE, "withdraw q1 g3").starts_with("A withdrawal goes hex by hex toward the west"));
    game.say(BLUE, "withdraw q1 f4 e4 d4 c4; done");
    assert_eq!((game.hex_of(BLUE, "Q1"), game.unit(BLUE, "Q1").condition), ("C4".into(), Good));
}

#[test]
fn a_withdrawal_never_enters_an_enemy_and_passing_a_known_one_leaves_foot_regrouping() {
    for (enemy, condition) in [("G1 E3 german-squad", Regrouping), ("G1 E3 german-squad hidden", Good)] {
        let mut game = westward("", "Q1 G4 us-squad", enemy, &[]);
        if condition == Regrouping {
            assert_eq!(game.refusal(BLUE, "withdraw q1 f3 e3"), "E3 is held by contact 1.");
        }
        game.say(BLUE, "withdraw q1 f4 e4 d4; done");
        assert_eq!(game.unit(BLUE, "Q1").condition, condition);
    }
}

#[test]
fn regrouping_foot_fire_only_next_door_and_at_minus_1() {
    let mut game = westward("", "Q1 G4 us-squad, S1 A1", "G1 E3 german-squad, G2 I7 german-squad", &[]);
    game.say(BLUE, "withdraw q1 f4 e4; done").finish_turn();
    assert_eq!(game.sum(BLUE, "fire q1 at e3"), "-1: 1 SAV, -1 concealed target, -1 regrouping");
    for order in ["fire q1 at i7", "move q1 e5", "assault q1 e3"] {
        assert_eq!(game.refusal(BLUE, order), "Q1 is regrouping, so it can only fire next door, recover or withdraw.");
    }
}

#[test]
fn disrupted_foot_only_recover_withdraw_or_step_away_into_cover() {
    let mut game = westward("E3 W, F4 W", "Q1 E4 us-squad, S1 A1", "G1 E7 german-squad", &[]);
    game.disrupt(BLUE, "Q1", "G1");
    assert_eq!(game.unit(BLUE, "Q1").condition, Disrupted);
    assert_eq!(game.verbs(BLUE, "Q1"), "move recover withdraw");
    game.say(BLUE, "move q1 e3; undo");
    for order in ["move q1 f4", "move q1 d3", "fire q1 at g1"] {
        assert!(game.refusal(BLUE, order).starts_with("Q1 is disrupted"), "{order}");
    }
}

#[test]
fn with_limited_reaction_foot_who_saw_nothing_follow_a_leader_or_withdraw_on_a_die() {
    let (reds, changes) = ("ZF E4 leader, G1 E4 german-squad, G2 E1 german-squad cohesion=5", "B1 W, B2 W, A2 W");
    let blind = |rules| {
        let mut game = Setup {
            map: field(9, 7, changes),
            blues: "S1 A1",
            reds,
            rules,
            defender: "edge = 'east'",
            ..Setup::default()
        }
        .begin();
        game.say(BLUE, "done");
        game
    };
    assert_eq!(blind(&[]).options(RED), ["pass"]);
    for (die, ends_in) in [(5, "F1"), (6, "E1")] {
        let mut game = blind(&["limited-reaction"]);
        assert!(
            game.refusal(RED, "move g1 e5")
                .ends_with("can only withdraw, or follow its platoon leader if he moves first.")
        );
        game.load("withdrawal G2", die).say(RED, "move zf e5; move g1 e5; withdraw g2 f1; done");
        assert_eq!([game.hex_of(RED, "G1"), game.hex_of(RED, "G2")], ["E5", ends_in]);
    }
}

#[test]
fn a_squad_can_deploy_as_a_reaction_with_its_reacting_points() {
    let mut game = start(field(9, 9, ""), "S1 A1", "G1 E5 german-squad");
    game.say(BLUE, "move s1 a2; done").say(RED, "deploy g1 e6; move g1a e7");
    assert_eq!(game.refusal(RED, "move g1b e8"), "That move costs 3 points and G1b has 2 when reacting.");
}

#[test]
fn a_withdrawal_keeps_out_of_a_primary_hex_and_passing_a_disrupted_enemy_costs_nothing() {
    let attacker = &format!("edge = 'west'\n{}", super::harness::MORTAR);
    let mut game = Setup {
        map: field(9, 7, ""),
        blues: "Q1 G4 us-squad, S1 A1",
        reds: "G1 E3 german-squad",
        attacker,
        ..Setup::default()
    }
    .begin();
    assert!(game.refusal(BLUE, "mortar m1 at f4; withdraw q1 f4 e4").contains("Foot cannot enter F4"));
    game.load("fire Q1", 8).say(BLUE, "fire q1 at 1; done").finish_turn().say(BLUE, "withdraw q1 f4 e4 d4; done");
    assert_eq!((game.unit(RED, "G1").condition, game.unit(BLUE, "Q1").condition), (Disrupted, Good));
}
