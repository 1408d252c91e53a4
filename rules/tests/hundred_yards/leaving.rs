//! Leaving the map.

use super::harness::{BLUE, RED, Setup, TestMatch, field};

fn free_to_go(blues: &str) -> TestMatch {
    let (map, blues) = (field(9, 9, ""), &format!("{blues}, Q9 C5 us-squad"));
    let (attacker, defender) = ("edge = 'west'\nmay-leave = true", "edge = 'east'");
    Setup { map, blues, reds: "G1 E5 german-squad", attacker, defender, ..Setup::default() }.begin()
}

fn left_and_lost(game: &TestMatch) -> (String, u32) {
    (game.ids(BLUE), game.board(BLUE).losses.attacker)
}

#[test]
fn a_unit_leaves_by_its_own_edge_freely_and_never_returns() {
    let mut game = free_to_go("Q1 B5 us-squad");
    game.load("leaving Q1", 10).say(BLUE, "leave q1 a5; done").finish_turn();
    assert_eq!((left_and_lost(&game), game.contacts(RED).len()), (("Q9".into(), 0), 1));
    game.assert_told(RED, "Q1 leaves the map.");
    assert!(game.refusal(BLUE, "place q1 a5").contains("Q1"));
    assert!(game.options(BLUE).iter().all(|order| !order.contains("Q1")));
}

#[test]
fn by_a_side_edge_it_takes_a_casualty_on_8_or_more() {
    for (die, lost) in [(7, 0), (8, 1)] {
        let mut game = free_to_go("Q1 E1 us-squad");
        game.load("leaving Q1", die).say(BLUE, "leave q1; done").finish_turn();
        assert_eq!(left_and_lost(&game), ("Q9".into(), lost));
    }
}

#[test]
fn no_one_leaves_by_the_enemys_edge_or_from_the_middle_or_where_the_scenario_does_not_allow_it() {
    let mut game = free_to_go("Q1 I5 us-squad");
    assert!(game.refusal(BLUE, "leave q1").contains("I5 is on none"));
    assert!(game.refusal(BLUE, "leave q9").contains("C5 is on none"));
    assert!(game.say(BLUE, "move q9 c4; done").refusal(RED, "leave g1").contains("stay on the map"));
}

#[test]
fn markers_on_it_wait_for_fire_resolution() {
    let mut game = free_to_go("Q1 B5 us-squad");
    game.load("fire G1", 10).say(BLUE, "leave q1 a5; done").say(RED, "fire g1 at q1; done");
    assert_eq!(left_and_lost(&game), ("Q1 Q9".into(), 0));
    assert_eq!(left_and_lost(game.finish_turn()), ("Q9".into(), 1));
}

#[test]
fn passengers_go_with_their_vehicle_and_a_platoon_whose_leader_has_left_still_activates() {
    let mut game = free_to_go("HT B5 halftrack moving, LT @HT leader, Q1 @HT us-squad");
    assert_eq!(left_and_lost(game.say(BLUE, "leave ht a5; done").finish_turn()), ("Q9".into(), 0));
    assert_eq!(game.say(BLUE, "move q9 c4; done").hex_of(BLUE, "Q9"), "C4");
}

#[test]
fn mines_on_an_exit_delay_a_unit_and_do_not_hold_it_for_ever() {
    let victory = Some("kind = 'break-through'\nexits = 'E1'\nsteps = 2\nwin = 90");
    let (map, defender) = (field(5, 9, ""), "edge = 'east'\nworks = [{ type = 'mines', at = 'E1' }]");
    let mut game =
        Setup { map, blues: "Q1 D1 us-squad", reds: "G1 E9 german-squad", defender, victory, ..Setup::default() }
            .begin();
    assert!(game.refusal(BLUE, "leave q1 e1").contains("ends this move"));
    game.say(BLUE, "move q1 e1; done").finish_turn();
    assert_eq!(game.load("lane Q1", 6).say(BLUE, "leave q1; done").finish_turn().result(), None);
    game.load("lane Q1", 5).say(BLUE, "leave q1; done");
    assert_eq!(game.finish_turn().result().unwrap(), "Blues objective 6");
}
