//! A step of more than two levels.

use super::harness::{BLUE, RED, Setup, field, start};

#[test]
fn nothing_moves_up_or_down_a_cliff_and_a_way_round_is_found() {
    let mut game = start(
        field(6, 4, "B1 ^9, B3 ^2, C1 ^3"),
        "S1 A1 moving, Q1 A1 us-squad, Q2 C1 us-squad, S2 A3 moving",
        "P1 F4",
    );
    for order in ["move s1 b1", "move q1 b1", "overwatch s1 b1", "reverse s1 b1", "deploy q1 b1", "move q2 d1"] {
        assert!(game.refusal(BLUE, order).contains("is a cliff"), "{order}");
    }
    assert_eq!(
        game.refusal(BLUE, "move s1 b1"),
        "A1 to B1 is a cliff: a step climbs or drops 2 levels at most. Go round."
    );
    assert!(game.options(BLUE).iter().all(|order| !order.contains(" B1") && !order.starts_with("move Q2")));
    assert_eq!(game.price(BLUE, "move s2 b3"), "2 of 5");
}

#[test]
fn no_assault_overrun_or_withdrawal_crosses_one() {
    let (map, blues) = (field(6, 3, "C2 ^5, A1 ^5, A2 ^5, A3 ^5"), "Q1 B2 us-squad, S1 B2 sherman-75 moving");
    let mut game =
        Setup { map, blues, reds: "G1 C2 german-squad", attacker: "edge = 'west'", ..Setup::default() }.begin();
    for order in ["assault q1 c2", "assault s1 c2", "overrun s1 at c2 to d2", "withdraw q1 a2"] {
        assert!(game.refusal(BLUE, order).contains("is a cliff"), "{order}");
    }
}

#[test]
fn a_retreat_has_no_way_over_one_and_neither_has_an_advance() {
    let plan = |map| Setup {
        map,
        blues: "Q1 B2 us-squad assault=9, Q2 B2 us-squad, Q3 B2 us-squad",
        reds: "G1 C2 german-squad, P1 F1",
        defender: "edge = 'east'",
        victory: Some("objectives = 'F1'\nwin = 900"),
        ..Setup::default()
    };
    let mut game = plan(field(6, 3, "D1 W5, D2 W5")).begin();
    game.load("assault C2", 10).say(BLUE, "assault q1 c2; assault q2 c2; done").say(RED, "pass");
    assert!(game.options(RED).iter().all(|order| !order.contains(" D")), "{:?}", game.options(RED));
    game.refusal(RED, "retreat g1a d2");
    game.say(RED, "done");
    assert_eq!(game.ids(RED), "P1");
    assert!(game.refusal(BLUE, "advance q1 d2").contains("is a cliff"));
}

#[test]
fn a_scenario_can_allow_steeper_steps_and_one_with_an_objective_behind_cliffs_still_opens() {
    let plan = |tables| Setup {
        map: field(3, 2, "C1 ^9"),
        blues: "Q1 B1 us-squad",
        reds: "P1 C1",
        tables,
        ..Setup::default()
    };
    assert!(plan("").begin().refusal(BLUE, "assault q1 c1").contains("is a cliff"));
    plan("maneuver.steepest = 9").begin().say(BLUE, "assault q1 c1");
}
