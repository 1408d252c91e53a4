//! Deployment and movement, beyond the worked examples.

use super::harness::{Attacker, Defender, RESERVE, TestBattle, file, terrain};

const FOOT: &str = "id = 'foot', troops = 'Foot', at = [20, 20]";

#[test]
fn rough_ground_takes_an_inch_off_a_manoeuvre_and_two_off_a_march_that_touch_it() {
    let from = |south| TestBattle::new(&[FOOT], &[], &terrain(&[("the bog", "woods", [0.0, south, 48.0, 40.0])]));
    assert_eq!(from(22.0).would("manoeuvre foot forward max"), "(20, 23) facing 0°");
    assert_eq!(
        from(22.0).would("march foot forward 7"),
        "Foot can go 6\" that way, and not 7\": a move that touches the bog goes at most 6\"."
    );
    assert_eq!(from(28.0).would("march foot forward max"), "(20, 27) facing 0°", "it stops at the brink");
    assert_eq!(from(29.0).would("march foot forward 8"), "(20, 28) facing 0°");
}

#[test]
fn a_pivot_may_swing_through_a_friend_but_not_end_on_him() {
    let game = TestBattle::new(&[FOOT, "id = 'next', name = 'Next', troops = 'Foot', at = [24, 20]"], &[], "");
    assert_eq!(game.would("pivot foot 90"), "(20, 20) facing 90°");
    assert!(game.would("pivot foot 20").ends_with("Next are in the way."));
    assert_eq!(game.would("march foot forward 8"), "(20, 28) facing 0°", "touching is not crossing");
    assert_eq!(
        game.would("shift foot right"),
        "Foot cannot shift right: Next are in the way after 0\", and a shift is 2\"."
    );
}

#[test]
fn the_edge_and_an_enemy_stop_a_move_and_the_refusal_says_how_far_it_could_go() {
    let game = TestBattle::new(
        &["id = 'foot', troops = 'Foot', at = [4, 26]"],
        &["id = 'foe', name = 'Foes', troops = 'Foot', at = [4, 31]"],
        "",
    );
    assert_eq!(
        game.would("m foot pivot left forward 4"),
        "Foot can go 3\" that way, and not 4\": the table's edge is in the way."
    );
    assert_eq!(
        game.would("m foot forward 4"),
        "Foot can go 2.9\" that way, and not 4\": only a charge may touch Foes."
    );
}

#[test]
fn a_draft_clears_the_way_for_the_next_order_and_each_unit_is_ordered_once() {
    let mut game = TestBattle::new(&[FOOT, "id = 'rear', name = 'Rear', troops = 'Foot', at = [20, 17]"], &[], "");
    assert!(game.would("m rear forward 4").starts_with("Rear can go 1\""));
    game.give(Attacker, "m foot forward 4");
    assert_eq!(game.would("m rear forward 4"), "(20, 21) facing 0°");
    assert_eq!(game.would("shift foot left"), "Foot have had their order for this turn.");
    assert_eq!(game.give(Attacker, "undo").would("shift foot left"), "(18, 20) facing 0°");
}

#[test]
fn only_formed_units_shift() {
    let game = TestBattle::new(&[&format!("{FOOT}, formation = 'light'")], &[], "");
    assert_eq!(game.would("shift foot left"), "Only formed units shift, and Foot are light.");
    assert_eq!(game.would("m foot forward max"), "(20, 25) facing 0°");
}

#[test]
fn absurd_numbers_get_their_natural_reading_or_a_clear_refusal() {
    let game = TestBattle::new(&[FOOT], &[], "");
    for (order, due) in [
        ("m foot pivot 450 forward 1", "(21, 20) facing 90°"),
        ("m foot pivot -36000000000000000000090", "(20, 20) facing 270°"),
        ("m foot forward -2", "cannot be negative"),
        ("m foot forward 99999999999999999999", "longer than any table"),
        ("m foot forward NaN", "is not a distance"),
        ("m foot forward 1 pivot 5 forward 1", "too many legs"),
    ] {
        assert!(game.would(order).contains(due), "{order}: {}", game.would(order));
    }
    for extreme in [i32::MIN, i32::MAX] {
        for (game, order) in [
            (
                &game,
                serde_json::json!({"type": "manoeuvre", "unit": "foot", "legs": [{"pivot": extreme}, {"face": extreme}, {"forward": extreme}]}),
            ),
            (
                &TestBattle::deploying(&file(&[FOOT], &[RESERVE], "")),
                serde_json::json!({"type": "place", "unit": "foot", "at": {"x": extreme, "y": extreme}, "facing": extreme}),
            ),
        ] {
            let refusal =
                game.referee.picture(Attacker.into()).preview(&serde_json::from_value(order).unwrap()).unwrap_err();
            assert!(
                ["negative", "rate allows", "wholly within"].iter().any(|why| refusal.message.contains(why)),
                "{refusal}"
            );
        }
    }
}

#[test]
fn a_unit_deploys_within_its_zone_and_on_nothing() {
    let attackers = [FOOT, "id = 'next', name = 'Next', troops = 'Foot', at = [30, 20]"];
    let mut game = TestBattle::deploying(&file(
        &attackers,
        &[RESERVE],
        &terrain(&[("the keep", "solid", [1.0, 1.0, 11.0, 11.0])]),
    ));
    assert_eq!(game.would("place foot 27 20"), "Foot cannot stand there: Next are in the way.");
    assert_eq!(game.would("place foot 6 6"), "Foot cannot stand there: the keep is in the way.");
    assert_eq!(game.would("place foot 20 27.5"), "Foot must deploy wholly within (0, 0) to (48, 28).");
    game.give(Attacker, "place foot 26 20 facing south; done");
    assert_eq!(game.sees(Defender), "", "nothing shows until both have deployed");
    assert_eq!(game.give(Defender, "done").board(Defender).contacts[0].tray.pose.to_string(), "(26, 20) facing 180°");
}

#[test]
fn rough_ground_slows_a_move_whose_first_or_last_pivot_touches_it() {
    let bog = |area| terrain(&[("the bog", "rough", area)]);
    let game = TestBattle::new(&[&format!("{FOOT}, facing = 90")], &[], &bog([0.0, 10.0, 48.0, 18.5]));
    assert_eq!(game.would("m foot face 0 forward max"), "(20, 23) facing 0°");
    let game = TestBattle::new(&[FOOT], &[], &bog([0.0, 25.5, 48.0, 28.0]));
    assert_eq!(game.would("m foot forward 4"), "(20, 24) facing 0°");
    assert!(game.would("m foot forward 4 pivot 90").ends_with("a move that touches the bog goes at most 3\"."));
    assert_eq!(game.would("m foot forward max pivot 90"), "(20, 23) facing 90°");
}
