//! Green markers, and what they do to foot.

use defilade_protocol::hundred_yards::Condition::{Disrupted, Good, Heroic};

use super::harness::{BLUE, RED, Setup, TestMatch, field, start};

#[test]
fn range_counts_by_quarters_rounded_up_and_ends_at_the_weapons() {
    let sum = |row: u8| {
        let mut game = start(field(2, 14, ""), "G1 A1 german-squad", &format!("Q1 A{row} us-squad"));
        if row > 11 {
            game.refusal(BLUE, "fire g1 at 1")
        } else {
            game.forecast(BLUE, "fire g1 at 1").net.unwrap().to_string()
        }
    };
    assert_eq!([4, 5, 6, 7, 9, 10, 11].map(sum), ["0", "-1", "-1", "-2", "-2", "-3", "-3"]);
    assert_eq!(sum(12), "That is 11 hexes away, and the range of G1 is 10.");
}

#[test]
fn only_the_best_terrain_counts_and_only_for_foot() {
    let cover = |terrain: &str, walls, foxholes| {
        let plan = Setup {
            map: field(3, 5, terrain),
            walls,
            foxholes,
            blues: "Q1 A1 us-squad",
            reds: "G1 A3 section",
            ..Setup::default()
        };
        plan.begin().sum(BLUE, "fire q1 at 1").split(", ").nth(2).unwrap_or("none").to_owned()
    };
    let plain =
        ["A3 W", "A3 B", "A3 S", "A3 U", "A3 ^", "A3 m", "A3 o", "A3 B1"].map(|terrain| cover(terrain, &[], &[]));
    let due = [
        "-1 light woods",
        "-2 wooden building",
        "-3 stone building",
        "-3 urban building",
        "-1 higher ground",
        "none",
        "none",
        "-2 wooden building",
    ];
    assert_eq!(plain, due);
    assert_eq!(
        [cover("", &["A2-A3"], &[]), cover("", &["A3-A4"], &[]), cover("A3 W", &[], &["A3"])],
        ["-1 wall", "none", "-2 foxholes"]
    );
}

#[test]
fn a_marker_is_refused_below_minus_4_and_capped_at_3() {
    let mut game = start(field(3, 9, "A7 S"), "Q1 A1 us-squad, Q2 A5 us-squad sav=9", "G1 A7 section");
    assert!(game.refusal(BLUE, "fire q1 at 1").starts_with("No shot may be worse than -4, and this would be -5"));
    assert_eq!(game.sum(BLUE, "fire q2 at 1"), "+3: 9 SAV, -1 concealed target, -3 stone building, -2 over the cap");
}

#[test]
fn green_markers_fall_on_the_foot_in_the_hex_and_follow_them_but_not_on_vehicles_or_latecomers() {
    let reds = "G1 A3 section, G2 A3 section, P1 A3, G3 B3 section";
    let mut game = start(field(4, 9, ""), "Q1 A1 us-squad", reds);
    assert_eq!(game.refusal(BLUE, "fire q1 at 3 with small arms"), "Small arms do nothing to a vehicle.");
    game.load("Q1", 10).say(BLUE, "fire q1 at 1; done");
    assert_eq!(game.markers(RED), ["Green 0 G1 G2"]);
    game.say(RED, "move g2 a5; move g3 a3; done").finish_turn();
    assert_eq!(game.ids(RED), "P1 G3");
}

#[test]
fn small_arms_suppress_foot_who_may_still_act_but_not_tanks() {
    let mut game = start(field(4, 9, ""), "Q1 A1 us-squad", "G1 A3 german-squad, G2 B2 german-squad, P1 A3 pz-iv");
    game.say(BLUE, "fire q1 at 1; done");
    assert_eq!(
        ["g1", "g2", "p1"].map(|firer| game.sum(RED, &format!("fire {firer} at q1"))),
        ["0: 1 SAV, -1 suppressed", "+1: 1 SAV", "+2: 2 SAV"]
    );
}

#[test]
fn a_close_mover_helps_only_foot_and_a_crowd_helps_anyone() {
    let blues = "Q1 A1 us-squad, Q2 A1 us-squad, Q3 A1 us-squad";
    let mut game = start(field(4, 9, ""), blues, "G1 A4 german-squad, G2 A5 german-squad, P1 A4 pz-iv");
    game.say(BLUE, "move q1 a2; move q2 a2; move q3 a2; done");
    let sums = ["g1", "g2", "p1"].map(|firer| game.sum(RED, &format!("fire {firer} at a2")));
    assert_eq!(sums, ["+3: 1 SAV, +1 close mover, +1 crowded", "+2: 1 SAV, +1 crowded", "+3: 2 SAV, +1 crowded"]);
}

#[test]
fn fire_is_split_only_in_reaction_by_a_strong_squad_or_mg_between_two_hexes_of_movers() {
    let blues = "Q1 A1 us-squad, Q2 B1 us-squad, Q3 C1 us-squad";
    let mut game = start(field(4, 9, ""), blues, "MG A4 german-mg, G1 A4 section sav=1, G2 B4 german-squad sav=0");
    let only = "Only a squad or machine gun of value 1 or more splits its fire, and only in reaction.";
    assert_eq!(game.refusal(BLUE, "split q1 at 1 and 3"), only);
    game.say(BLUE, "move q1 a2; move q2 b2; fire q3 at 1; done");
    assert_eq!([game.refusal(RED, "split g1 at q1 and q2"), game.refusal(RED, "split g2 at q1 and q2")], [only; 2]);
    assert!(game.refusal(RED, "split mg at q1 and q3").ends_with("each of a unit that has just moved."));
    assert!(game.options(RED).contains(&"split MG at 1 and 2".into()));
}

#[test]
fn foot_are_enfiladed_from_behind_their_shot_unless_two_combat_units_share_the_hex() {
    for (blues, sum) in
        [("", "+1 enfilade: 0 SAV, +1 enfilade"), (", LT A4 leader", "0: 0 SAV"), (", Q2 A4 us-squad", "0: 0 SAV")]
    {
        let mut game = start(field(3, 9, ""), &format!("Q1 A4 us-squad{blues}"), "G1 A2 section, G2 A6 section");
        game.say(BLUE, "fire q1 at a2; done");
        assert_eq!(game.sum(RED, "fire g2 at q1"), sum, "{blues}: a concealed unit may be a combat unit");
        assert!(!game.forecast(RED, "fire g1 at q1").enfilade);
    }
}

#[test]
fn in_an_activation_a_second_firer_from_behind_adds_1() {
    let mut game = start(field(3, 9, ""), "Q1 A2 us-squad sav=2, Q2 A6 us-squad", "G1 A4 section");
    assert_eq!(game.sum(BLUE, "fire q2 at 1"), "0: 1 SAV, -1 concealed target");
    game.say(BLUE, "fire q1 at 1; fire q2 at 1; done");
    assert_eq!(game.markers(RED), ["Green +1 G1", "Green +1 enfilade G1"]);
}

fn after_a_die_of(die: u8, reds: &str) -> TestMatch {
    let mut game = start(field(3, 9, ""), "Q1 A1 us-squad, S1 C1", &format!("{reds} | P9 C9"));
    game.load("fire Q1", die).say(BLUE, "fire q1 at 1; done");
    assert!(game.board(RED).units.iter().all(|unit| unit.condition == Good), "no fire has a result before its phase");
    game.finish_turn();
    game
}

#[test]
fn a_total_has_to_exceed_cohesion_to_disrupt_and_10_is_a_casualty() {
    let state = |die| {
        let unit = after_a_die_of(die, "G1 A3 german-squad").board(RED).units[0];
        (unit.id.to_string(), unit.condition)
    };
    assert_eq!(
        [6, 7, 9, 10].map(state),
        [("G1".into(), Good), ("G1".into(), Disrupted), ("G1".into(), Disrupted), ("G1A".into(), Disrupted)]
    );
    assert_eq!(after_a_die_of(10, "G1 A3 german-mg").ids(RED), "P9");
}

#[test]
fn a_second_hit_on_the_disrupted_is_a_casualty_and_they_are_harder_to_hit() {
    let mut game = after_a_die_of(7, "G1 A3 german-squad");
    assert_eq!(game.sum(BLUE, "fire q1 at g1"), "0: 1 SAV, -1 all disrupted");
    game.say(BLUE, "fire q1 at g1; done").finish_turn();
    assert_eq!((game.ids(RED), game.board(BLUE).losses.defender), ("G1A P9".into(), 1));
}

#[test]
fn a_leader_of_higher_cohesion_takes_1_off_and_is_hit_last() {
    for (leader, condition) in [("cohesion=7", Good), ("cohesion=6", Disrupted)] {
        let game = after_a_die_of(7, &format!("ZF A3 leader {leader}, G1 A3 german-squad"));
        assert_eq!((game.unit(RED, "ZF").condition, game.unit(RED, "G1").condition), (Good, condition));
    }
}

#[test]
fn recovery_is_a_die_up_to_cohesion_and_1_or_less_rallies() {
    for (blues, attacker, die, told) in [
        ("", "", 6, "recovers"),
        ("", "", 7, "fails to recover"),
        (", LT A1 leader cohesion=6", "", 7, "recovers"),
        ("", "elite = true", 7, "recovers"),
        ("", "", 2, "recovers"),
        ("", "elite = true", 2, "rallies"),
        ("", "", 10, "fails to recover"),
    ] {
        let blues = format!("S1 C1, Q1 A1 us-squad{blues}");
        let mut game =
            Setup { map: field(3, 9, ""), blues: &blues, reds: "G1 A3 german-squad", attacker, ..Setup::default() }
                .begin();
        game.disrupt(BLUE, "Q1", "G1").load("recovery Q1", die).say(BLUE, "recover q1; commit");
        game.assert_told(BLUE, &format!("The die is {die}: Q1 {told}."));
        assert_eq!(game.verbs(BLUE, "Q1").contains("fire"), told == "rallies");
    }
}

#[test]
fn a_marker_on_a_unit_makes_it_harder_to_recover() {
    let mut game = after_a_die_of(7, "G1 A3 german-squad");
    game.say(BLUE, "fire q1 at g1; done");
    assert_eq!(game.preview(RED, "recover g1"), "G1 tries to recover, on a die of 5 or less.");
}

#[test]
fn with_heroes_a_10_near_a_known_enemy_makes_a_hero_who_must_assault() {
    for (rules, enemy, condition) in
        [(&["heroes"][..], "A6", Heroic), (&["heroes"], "A7", Disrupted), (&[], "A6", Disrupted)]
    {
        let reds = format!("G1 {enemy} german-squad");
        let mut game =
            Setup { map: field(3, 9, ""), blues: "Q1 A1 us-squad, S1 C1", reds: &reds, rules, ..Setup::default() }
                .begin();
        game.disrupt(BLUE, "Q1", "G1").load("recovery Q1", 10).say(BLUE, "recover q1; done").finish_turn();
        assert_eq!(game.unit(BLUE, "Q1").condition, condition);
        if condition == Heroic {
            assert_eq!(game.verbs(BLUE, "Q1"), "move");
            assert!(game.refusal(BLUE, "fire q1 at g1").contains("must assault the nearest enemy"));
            game.say(BLUE, "move q1 a4; done").load("fire G1", 6).say(RED, "fire g1 at q1; done").finish_turn();
            assert!(game.was_told_of(BLUE, "is 8 against cohesion 8. No effect."));
            assert_eq!(game.verbs(BLUE, "Q1"), "assault move");
        }
    }
}

#[test]
fn guns_are_foot_under_small_arms_and_have_armour_against_anti_tank_fire_of_at_most_1() {
    let plan = Setup {
        map: field(3, 9, ""),
        blues: "S1 A1 sherman-75",
        reds: "GN A4 pak-40, P1 C9",
        foxholes: &["A4"],
        ..Setup::default()
    };
    let mut game = plan.begin();
    assert_eq!(game.sum(BLUE, "fire s1 at 1"), "-2: 1 ATV against a gun, -1 concealed target, -2 dug in");
    assert_eq!(game.sum(BLUE, "fire s1 at 1 with small arms"), "-1: 2 SAV, -1 concealed target, -2 foxholes");
    game.load("S1", 8).say(BLUE, "fire s1 at 1; done").finish_turn().assert_told(BLUE, "GN lies wrecked in A4.");
}

#[test]
fn a_hidden_guns_first_shot_adds_1_a_team_may_move_and_fire_and_rifles_harm_only_soft_vehicles() {
    let reds = "GN A7 pak-40 hidden, PS A5 panzerschreck, G1 B3 german-squad";
    let mut game = start(field(3, 9, ""), "S1 A1 moving, HT B1 halftrack moving", reds);
    game.say(BLUE, "move s1 a2; move ht b2; done");
    assert_eq!(game.sum(RED, "fire gn at s1"), "+5: 5 ATV, -1 moving target, +1 ambush");
    assert_eq!(game.sum(RED, "fire ps at s1 from a4"), "+2: 4 ATV, -1 range, -1 moving target");
    assert_eq!(game.sum(RED, "fire g1 at ht"), "-3: -2 ATV, -1 moving target");
    assert_eq!(game.refusal(RED, "fire g1 at s1"), "G1 cannot engage tanks: its anti-tank value is negative.");
    assert!(game.refusal(RED, "fire g1 at ht from c3").ends_with("only an anti-tank team can."));
}
