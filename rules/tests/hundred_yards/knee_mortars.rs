//! Knee mortars.

use super::harness::{BLUE, RED, Setup, TestMatch, field};

fn squad_in_e1() -> TestMatch {
    let (map, blues) = (field(9, 9, "C1 W"), "KM E1 knee-mortar-squad, J1 F1 japanese-squad");
    Setup { map, blues, reds: "G1 E5 german-squad", attacker: "nation = 'Japanese'", ..Setup::default() }.begin()
}

#[test]
fn it_puts_one_secondary_marker_of_0_on_a_hex_that_it_sees_in_place_of_its_small_arms() {
    let mut game = squad_in_e1();
    assert!(game.refusal(BLUE, "mortar km at a1").contains("a hex that it sees"));
    assert!(game.refusal(BLUE, "mortar j1 at e5").contains("mortar"));
    game.say(BLUE, "mortar km at e5");
    assert_eq!(game.verbs(BLUE, "KM"), "");
    assert!(game.refusal(BLUE, "extend km e5").contains("mortar"));
    assert_eq!(game.load("fire KM", 7).say(BLUE, "done").bursts(RED), ["+0 E5"]);
    game.finish_turn().assert_told(RED, "G1 is disrupted.");
}

#[test]
fn its_target_is_not_pinned_and_may_fire_back() {
    let mut game = squad_in_e1();
    game.say(BLUE, "mortar km at e5; done").say(RED, "fire g1 at km; done");
    assert_eq!(game.markers(BLUE).len(), 1);
}

#[test]
fn reduced_it_is_minus_1() {
    let mut game = squad_in_e1();
    game.load("fire G1", 10).say(BLUE, "move km e2; done").say(RED, "fire g1 at km; done").finish_turn();
    assert_eq!(game.say(BLUE, "mortar kma at e5; done").bursts(BLUE), ["-1 E5"]);
}

#[test]
fn it_lays_smoke() {
    let mut game = squad_in_e1();
    let bursts = game.say(BLUE, "smoke km at e3; done").board(BLUE).bursts;
    assert_eq!(Vec::from_iter(bursts.iter().map(|it| (it.hex.to_string(), it.smoke))), [("E3".into(), true)]);
}

#[test]
fn it_is_ready_again_on_5_or_less() {
    let mut game = squad_in_e1();
    game.load("readiness KM", 6).say(BLUE, "mortar km at e5; done").finish_turn().finish_turn();
    assert!(game.refusal(BLUE, "mortar km at e5").contains("not ready"));
    assert!(game.verbs(BLUE, "KM").contains("fire"));
    assert_eq!(game.load("readiness KM", 5).finish_turn().say(BLUE, "mortar km at e5; done").bursts(BLUE), ["+0 E5"]);
}
