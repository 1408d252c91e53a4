//! The publisher's worked examples, but for the Saar, which the server's tests play over WebSockets.

use defilade_rules::Audience;

use super::harness::{BLUE, MORTAR, RED, Setup, field, start};

#[test]
fn small_arms_of_1_8_at_8_hexes_into_woods_are_minus_3() {
    let mut game = start(field(3, 12, "A9 W"), "Q1 A1 us-squad", "G1 A9 german-squad");
    game.identify(BLUE, "G1");
    assert_eq!(game.sum(BLUE, "fire q1 at g1"), "-3: 1 SAV, -3 range, -1 light woods");
}

#[test]
fn reacting_to_a_mover_in_the_open_within_2_is_plus_2_and_split_with_a_wooden_building_0_and_minus_2() {
    let mut game = start(field(5, 8, "D3 B"), "Q1 C2 us-squad, Q2 D2 us-squad", "G1 C5 german-squad");
    game.say(BLUE, "move q1 c3; move q2 d3; done");
    assert_eq!(game.sum(RED, "fire g1 at q1"), "+2: 1 SAV, +1 close mover");
    game.say(RED, "split g1 at q1 and q2; done");
    assert_eq!(game.markers(BLUE), ["Green 0 Q1", "Green -2 Q2"]);
}

#[test]
fn atv_3_21_at_10_hexes_at_a_moving_target_is_plus_1() {
    let mut game = start(field(3, 13, ""), "S1 A1 moving", "P1 A12");
    game.say(BLUE, "move s1 a2; done");
    assert_eq!(game.sum(RED, "fire p1 at s1"), "+1: 3 ATV, -1 range, -1 moving target");
}

#[test]
fn an_81_mm_on_open_h5_with_an_accuracy_die_of_4_is_plus_2_there_and_0_on_h6() {
    let plan =
        Setup { map: field(11, 9, ""), blues: "LT A1 leader, Q1 A1 us-squad", reds: "P1 K9", ..Setup::default() };
    let mut game = Setup { attacker: MORTAR, ..plan }.begin();
    game.load("accuracy M1", 4).say(BLUE, "mortar m1 at h5; done");
    assert_eq!(game.bursts(BLUE), ["+2 H5 primary", "+0 H6"]);
}

#[test]
fn of_three_markers_on_one_hex_the_10_counts_so_the_best_squad_takes_a_casualty_and_the_others_check() {
    let blues = "Q1 C1 us-squad sav=0, Q2 D1 us-squad";
    let reds = "G1 C3 german-squad cohesion=5, G2 C3 german-squad cohesion=7, G3 C3 section";
    let mut game = Setup { map: field(5, 8, ""), blues, reds, attacker: MORTAR, ..Setup::default() }.begin();
    game.load("accuracy M1", 4).load("fire M1", 2).load("Q1", 9).load("Q2", 10).load("cohesion G1", 6);
    game.say(BLUE, "fire q1 at c3; fire q2 at c3; mortar m1 at c3; done");
    assert_eq!(game.markers(RED), ["Green -1 G1 G2 G3", "Green 0 G1 G2 G3"]);
    game.forget_news().finish_turn();
    insta::assert_snapshot!(game.news(RED)[3..8].join("\n"), @r"
    G1, G2 and G3: die 9 with -1 is 8 against cohesion 7; die 10 with 0 is 10 against cohesion 7; die 2 with mortar +2 is 4 against cohesion 7. A casualty.
    G2 takes a casualty, and leaves a disrupted section: G2a.
    G1 rolls 6 for cohesion, needing 5 or less, and fails.
    G1 is disrupted.
    G3 rolls 1 for cohesion, needing 6 or less, and passes.
    ");
}

#[test]
fn an_assault_of_8_against_6_with_a_die_of_6_is_8_so_the_defender_checks_and_retreats_and_all_regroup() {
    let blues = "LT C2 leader, Q1 C2 us-squad cohesion=7, Q2 C4 us-squad";
    let reds = "ZF C3 leader, G1 C3 german-squad, G2 C3 section";
    let map = field(9, 6, "C3 ^");
    let mut game = Setup { map, blues, reds, foxholes: &["C3"], defender: "edge = 'east'", ..Setup::default() }.begin();
    game.identify(BLUE, "G1").load("assault C3", 6);
    game.say(BLUE, "assault q1 c3; assault lt c3; assault q2 c3; done").forget_news().say(RED, "pass");
    insta::assert_snapshot!(game.news(Audience::Public)[2..].join("\n"), @r"
    Assault on C3: the Blues have 8 (+2 Q1, +2 Q2, +1 LT, +1 cohesion, +2 envelopment), and the Reds have 6 (+2 G1, +1 G2, +1 ZF, +1 foxholes, +1 attacked from below). A die of 6 with +2 is 8. The Reds lose narrowly.
    ZF rolls 1 for cohesion, needing 7 or less, and passes.
    G2 rolls 1 for cohesion, needing 6 or less, and passes.
    G1 rolls 1 for cohesion, needing 6 or less, and passes.
    Q1 is regrouping.
    LT comes through, on a die of 5.
    LT is regrouping.
    Q2 is regrouping.
    ZF comes through, on a die of 5.
    ZF is regrouping.
    G2 is regrouping.
    G1 is regrouping.
    ");
    assert!(game.prompt(RED).contains("must `retreat`"));
}

#[test]
fn a_us_squad_and_a_team_that_roll_5_against_a_supported_halted_tank_make_9_and_it_survives() {
    for (die, result) in [(5, "is 9, needing 10. It survives."), (6, "is 10, needing 10. Destroyed.")] {
        let mut game = start(field(9, 6, "C3 W"), "Q1 C2 us-squad, BZ C2 bazooka", "P1 C3, G1 C3 german-squad");
        game.load("close-attack P1", die).say(BLUE, "assault q1 c3; assault bz c3; done").say(RED, "pass");
        game.assert_told(RED, &format!("Close attack on P1: die {die} with +2 squad, +2 anti-tank team {result}"));
        assert_eq!(game.board(RED).wrecks.len(), usize::from(die == 6));
    }
}

#[test]
fn at_42_minutes_and_3_steps_down_the_score_is_51() {
    let (blues, reds) = ("S1 A1, S2 A1, S3 B1, S4 I1", "P1 A4 atv=8, P2 A4 atv=8, P3 B4 atv=8");
    let tables = "time-lapse.minutes = [21, 1, 1, 1, 1, 1, 1, 1, 1, 1]";
    let mut game = Setup { map: field(9, 6, ""), blues, reds, tables, ..Setup::default() }.begin();
    game.say(BLUE, "move s1 a2; move s2 a2; move s3 b2; done");
    game.load("P1", 10).load("P2", 10).load("P3", 10).say(RED, "fire p1 at s1; fire p2 at s2; fire p3 at s3; done");
    let board = game.finish_turn().finish_turn().board(BLUE);
    assert_eq!((board.minutes, board.losses.attacker, board.score), (42, 3, 51));
}
