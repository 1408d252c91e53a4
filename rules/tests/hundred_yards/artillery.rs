//! Artillery, rations, and reinforcements that come on a die.

use super::harness::{BLUE, RED, Setup, TestMatch, field};

fn with(attacker: &str, blues: &str) -> TestMatch {
    Setup { map: field(8, 5, ""), blues, reds: "G1 F3 german-squad", attacker, ..Setup::default() }.begin()
}

#[test]
fn each_accuracy_die_places_a_marker_and_the_missions_run_out() {
    let mut game =
        with("mortars = [{ id = 'A1', name = 'A1', type = '105 mm', missions = 1, smoke = 0 }]", "Q1 A3 us-squad");
    assert_eq!(game.refusal(BLUE, "smoke a1 at d3"), "A1 has no smoke left.");
    game.load("accuracy A1", 4).say(BLUE, "mortar a1 at d3; done");
    assert_eq!(game.bursts(BLUE), ["+3 D3 primary", "+1 D4", "+1 D4"]);
    game.assert_told(BLUE, "A1 fires at D3, with accuracy dice of 4 and 4.");
    assert_eq!(game.finish_turn().finish_turn().refusal(BLUE, "mortar a1 at d3"), "A1 has no mission left.");
}

#[test]
fn delayed_fire_lands_as_the_next_turn_begins_with_no_warning() {
    let mut game = with("mortars = [{ id = 'A1', name = 'A1', type = '81 mm', delayed = true }]", "Q1 A3 us-squad");
    game.load("accuracy A1", 7).say(BLUE, "mortar a1 at f3");
    assert_eq!(game.refusal(BLUE, "mortar a1 at e3"), "A1 has its mission for this turn.");
    assert!(game.say(BLUE, "done").bursts(RED).is_empty() && game.board(RED).intended.is_empty());
    assert_eq!(game.finish_turn().bursts(RED), ["+2 F3 primary", "+2 F3 primary"]);
}

#[test]
fn a_scenario_may_change_the_dice_for_coordination_and_for_a_mortars_recovery() {
    let attacker = "coordination = 2\nmortar-recovery = 1\nmortars = [{ id = 'A1', name = 'A1', type = '81 mm' }]";
    let mut game = with(attacker, "Q1 A3 us-squad | Q2 A2 us-squad");
    assert!(game.preview(BLUE, "coordinate troop 1 with troop 2").ends_with("on a die of 6 or more."));
    game.load("readiness A1", 4).say(BLUE, "mortar a1 at d3; done").finish_turn().finish_turn();
    game.assert_told(BLUE, "A1 rolls 4 to be ready, needing 3 or less, and fails.");
}

#[test]
fn reinforcements_wait_for_a_private_die_and_have_their_cycle_meanwhile() {
    let mut game = with("", "Q1 A3 us-squad | arrives=2 arrives-on=3 zone='A1': Q2 - us-squad");
    game.load("arrival Q2", 4).finish_turn();
    assert_eq!(game.board(RED).cycle.unwrap().of, 2);
    assert_eq!(game.refusal(BLUE, "place q2 a1"), "Troop 2 has not come yet.");
    game.load("arrival Q2", 3).finish_turn().say(BLUE, "place q2 a1");
    game.assert_told(BLUE, "Troop 2 may now enter, on a die of 3.");
    assert!(!game.was_told_of(RED, "Troop 2"));
}
