//! Red markers and smoke.

use defilade_protocol::hundred_yards::Condition::{Disrupted, Good, Shocked};
use defilade_protocol::hundred_yards::MortarStatus::{Extended, Ready, Resting};
use defilade_rules::Audience;

use super::harness::{BLUE, MORTAR, RED, Setup, TestMatch, field};

fn shelling(changes: &str, reds: &str, rules: &[&str]) -> TestMatch {
    let (map, blues) = (field(9, 9, changes), "LT A1 leader, Q1 A1 us-squad, S1 A2 sherman-75");
    Setup { map, blues, reds, rules, attacker: MORTAR, defender: "edge = 'east'", ..Setup::default() }.begin()
}

#[test]
fn the_accuracy_die_goes_round_from_north_and_7_to_10_doubles_the_primary() {
    let second = |die| {
        shelling("", "P1 I9", &[]).load("accuracy M1", die).say(BLUE, "mortar m1 e5; done").bursts(BLUE).remove(1)
    };
    assert_eq!(
        [1, 2, 3, 4, 5, 6, 7, 10].map(second),
        ["+0 E4", "+0 F4", "+0 F5", "+0 E6", "+0 D5", "+0 D4", "+2 E5 primary", "+2 E5 primary"]
    );
}

#[test]
fn terrain_applies_and_a_burst_in_trees_adds_1() {
    let sum = |terrain| shelling(terrain, "P1 I9", &[]).sum(BLUE, "mortar m1 at e5");
    assert_eq!(
        ["E5 W", "E5 m", "E5 S", "E5 ^"].map(sum),
        [
            "+2: 2 mortar, -1 light woods, +1 tree burst",
            "+1: 2 mortar, -1 marsh",
            "-1: 2 mortar, -3 stone building",
            "+2: 2 mortar"
        ]
    );
}

#[test]
fn foot_who_see_the_hex_call_once_a_turn_and_not_onto_their_own_foot() {
    let mut game = shelling("C1 W", "P1 I9", &[]);
    assert_eq!(game.refusal(BLUE, "mortar m1 at e1"), "No one who may call mortars now can see E1.");
    assert!(game.refusal(BLUE, "mortar m1 at e5 by s1").starts_with("Only a leader or a combat unit on foot"));
    assert_eq!(game.refusal(BLUE, "mortar m1 at a1"), "Mortars may not be aimed at your own foot.");
    game.say(BLUE, "mortar m1 at a2 by q1; move q1 b1");
    assert_eq!(game.refusal(BLUE, "mortar m1 at e5"), "M1 has its mission for this turn.");
}

#[test]
fn calling_gives_no_reaction_and_in_a_reaction_counts_as_a_pass() {
    let mut game = shelling("", "G1 E5 german-squad", &[]);
    assert_eq!(game.say(BLUE, "mortar m1 at e7; done").options(RED), ["pass"]);
    let mut game = shelling("", "G1 E5 german-squad", &[]);
    game.say(BLUE, "move q1 b1; done").say(RED, "move g1 e6; done").say(BLUE, "mortar m1 at e6; done");
    game.assert_told(Audience::Public, "The Blues pass.");
    assert!(game.was_told_of(RED, "lands on E6"));
}

#[test]
fn foot_in_the_primary_hex_are_pinned_and_vehicles_are_not() {
    let mut game = shelling("", "G1 E5 german-squad, P1 E5 pz-iv, G2 E6 german-squad", &[]);
    game.load("accuracy M1", 4).say(BLUE, "move q1 b1; mortar m1 at e5; done");
    for order in ["fire g1 at q1", "move g1 f5", "withdraw g1 f5"] {
        assert_eq!(game.refusal(RED, order), "G1 is pinned by mortar fire, so it can neither fire nor maneuver.");
    }
    assert_eq!(game.refusal(RED, "move g2 e5"), "Foot cannot enter E5 while mortars are aimed at it.");
    assert_eq!(game.sum(RED, "fire p1 at q1"), "0: 2 SAV, -1 range, -1 mortar fire");
    assert!(game.sum(RED, "fire g2 at q1").contains("-1 suppressed"));
    game.say(RED, "move p1 f5");
}

#[test]
fn with_limited_reaction_pinned_foot_withdraw_without_a_die_and_take_the_bare_marker_along() {
    let mut game = shelling("E5 S", "G1 E5 german-squad", &["limited-reaction"]);
    game.load("fire M1", 5)
        .load("withdrawal G1", 10)
        .say(BLUE, "mortar m1 at e5; done")
        .say(RED, "withdraw g1 f5; done");
    assert_eq!(
        (game.bursts(RED).pop().unwrap(), game.markers(RED)),
        ("-1 E5 primary".into(), vec!["Red +2 G1".into()])
    );
    assert_eq!(game.finish_turn().unit(RED, "G1").condition, Disrupted);
}

#[test]
fn a_red_marker_falls_on_everyone_in_its_hex_but_harms_vehicles_only_on_a_10() {
    for (die, rules, left, tank) in
        [(9, &["shock"][..], "G1A P1 HT", Good), (10, &[], "G1A P1", Good), (10, &["shock"], "G1A P1", Shocked)]
    {
        let mut game = shelling("", "G1 E5 german-squad, P1 E5, HT E5 halftrack", rules);
        game.load("fire M1", die).say(BLUE, "mortar m1 at e5; done").finish_turn();
        assert_eq!((game.ids(RED), game.unit(RED, "P1").condition), (left.into(), tank));
    }
    let mut game = shelling("", "HT E6 halftrack", &[]);
    game.load("fire M1", 10).load("accuracy M1", 4).say(BLUE, "move q1 b1; mortar m1 at e5; done").finish_turn();
    assert_eq!(game.ids(RED), "HT", "a marker of 0 does nothing to a vehicle");
}

#[test]
fn a_stray_burst_falls_on_friends_too() {
    let mut game = shelling("", "P1 I9", &[]);
    game.load("fire M1", 9).say(BLUE, "mortar m1 at a2; done").finish_turn();
    assert_eq!(game.unit(BLUE, "Q1").condition, Disrupted);
}

#[test]
fn fire_on_an_unseen_hex_shows_the_caller_nothing_and_the_enemy_only_what_he_sees() {
    let mut game = shelling("A4 W, H8 W, H9 W, I8 W", "G1 A5 german-squad, P1 I9", &[]);
    game.load("accuracy M1", 4).load("fire M1", 9).say(BLUE, "mortar m1 at a4; done").forget_news().finish_turn();
    assert_eq!(game.unit(RED, "G1").condition, Disrupted);
    assert!(
        !game.was_told_of(BLUE, "die 9")
            && !game.was_told_of(Audience::Public, "die 9")
            && game.contacts(BLUE).is_empty()
    );
    let mut game = shelling("H8 W, H9 W, I8 W", "P1 I9", &[]);
    assert!(game.say(BLUE, "mortar m1 at e5; done").bursts(RED).is_empty());
}

#[test]
fn a_burst_reveals_a_hidden_unit_in_sight_at_fire_resolution() {
    let mut game = shelling("", "G1 E5 german-squad hidden", &[]);
    assert!(game.say(BLUE, "mortar m1 at e5; done").contacts(BLUE).is_empty());
    assert_eq!(game.finish_turn().contacts(BLUE), ["1 E5 ?"]);
}

#[test]
fn smoke_hinders_into_out_of_and_through_its_hex_and_does_nothing_else() {
    let mut game = shelling("", "G1 A5 german-squad, G2 A6 german-mg", &[]);
    game.load("accuracy M1", 7).load("fire M1", 10).say(BLUE, "smoke m1 at a5");
    assert_eq!(game.sum(BLUE, "fire s1 at a5"), "0: 2 SAV, -1 smoke, -1 concealed target");
    game.say(BLUE, "move q1 a2; done");
    assert_eq!(
        [game.sum(RED, "fire g1 at q1"), game.sum(RED, "fire g2 at q1")],
        ["0: 1 SAV, -1 smoke", "-1: 1 SAV, -1 range, -1 smoke"]
    );
    assert_eq!(game.finish_turn().unit(RED, "G1").condition, Good);
}

#[test]
fn fire_extends_once_within_2_hexes_on_a_4_or_less_and_then_the_mortar_needs_a_4_to_be_ready() {
    let status = |game: &TestMatch| game.board(BLUE).mortars[0].status;
    for (die, next) in [(4, Extended), (5, Resting)] {
        let mut game = shelling("", "P1 I9", &[]);
        assert_eq!(game.refusal(BLUE, "extend m1 e5"), "M1 can extend only a mission called this turn.");
        assert!(game.say(BLUE, "mortar m1 at e5").refusal(BLUE, "extend m1 e8").contains("2 hexes at most"));
        game.load("extension M1", die).load("readiness M1", 5).say(BLUE, "extend m1 e7; done").finish_turn();
        assert_eq!((status(&game), game.bursts(BLUE).contains(&"+2 E7 primary".into())), (next, next == Extended));
        assert!(game.refusal(BLUE, "extend m1 e7").contains("only a mission called this turn"));
        assert_eq!(status(game.finish_turn().finish_turn()), Resting);
        assert_eq!(game.refusal(BLUE, "mortar m1 e5"), "M1 is not ready again yet.");
        assert_eq!(status(game.load("readiness M1", 4).finish_turn()), Ready);
    }
}

#[test]
fn an_extension_is_called_off_if_friendly_foot_have_come_to_its_hex() {
    let mut game = shelling("", "P1 I9", &[]);
    game.say(BLUE, "mortar m1 at d2; extend m1 to c2; move q1 c2; done").finish_turn();
    assert_eq!((game.board(BLUE).mortars[0].status, game.bursts(BLUE).len()), (Resting, 0));
}

#[test]
fn no_change_of_state_sheds_a_secondary_marker() {
    let reds = "G1 E4 german-squad, HT E4 halftrack, P1 E4 pz-iv, GUN E4 pak-40";
    for (orders, units) in [
        ("load g1 on ht", &["G1"][..]),
        ("load g1 on ht; move ht g4", &["G1"]),
        ("load gun on ht; move ht g4", &["GUN"]),
        ("load g1 on p1", &["G1"]),
        ("load g1 on p1; move p1 g4", &["G1"]),
        ("withdraw g1 g4", &["G1"]),
        ("deploy g1; move g1a f4; move g1b f3", &["G1A", "G1B"]),
    ] {
        let mut game = shelling("", reds, &[]);
        game.load("fire M1", 9).say(BLUE, "mortar m1 e5; move q1 b1; done").say(RED, &format!("{orders}; done"));
        game.finish_turn();
        for unit in units {
            assert_eq!(game.unit(RED, unit).condition, Disrupted, "{orders}");
        }
    }
}

#[test]
fn a_sum_tells_high_explosive_from_smoke() {
    let sum = |mission| shelling("", "G1 A5 german-squad", &[]).say(BLUE, mission).sum(BLUE, "fire q1 at a5");
    assert!(sum("smoke m1 a3").contains("-1 smoke") && !sum("smoke m1 a3").contains("mortar"));
    assert!(sum("mortar m1 a3").contains("-1 mortar fire") && !sum("mortar m1 a3").contains("smoke"));
}
