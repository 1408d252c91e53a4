//! The worked examples of movement: a formed unit of rate 4 on a tray 8 by 2, at (20, 20) and facing north.

use super::harness::{Attacker, Defender, TestBattle, terrain};

fn line(keys: &str, pieces: &[(&str, &str, [f64; 4])]) -> TestBattle {
    TestBattle::new(&[&format!("id = 'line', troops = 'Line', at = [20, 20], {keys}")], &[], &terrain(pieces))
}

const WALL: (&str, &str, [f64; 4]) = ("the wall", "solid", [0.0, 24.05, 40.0, 28.0]);

#[test]
fn a_manoeuvre_pivots_goes_and_pivots() {
    let mut game = line("", &[]);
    game.give(Attacker, "manoeuvre line face +x go 4 face +y; done");
    assert_eq!(game.pose(Attacker, "line").to_string(), "(24, 20) facing 0°");
}

#[test]
fn a_manoeuvre_goes_the_rate_and_a_march_twice_that_to_the_hundredth() {
    let game = line("", &[]);
    assert_eq!(
        game.would("manoeuvre line forward 4.01"),
        "Line can go 4\" that way, and not 4.01\": that is all that their rate allows."
    );
    assert_eq!(
        game.would("march line forward 8.01"),
        "Line can go 8\" that way, and not 8.01\": that is all that their rate allows."
    );
    assert_eq!(game.would("march line forward 8"), "(20, 28) facing 0°");
}

#[test]
fn only_expert_horsemen_pivot_before_a_march() {
    let order = "march line pivot 90 forward 8";
    assert!(line("", &[]).would(order).contains("only Expert Horsemen may pivot first"));
    assert_eq!(
        line("mounted = true, rate = 4, keywords = ['expert-horsemen']", &[]).would(order),
        "(28, 20) facing 90°"
    );
}

#[test]
fn only_a_wedge_manoeuvres_twice() {
    let order = "wedge line go 4 face +x go 4";
    assert_eq!(line("keywords = ['wedge-formation']", &[]).would(order), "(24, 24) facing 90°");
    assert_eq!(line("", &[]).would(order), "Line lack Wedge Formation, so they cannot manoeuvre twice.");
}

#[test]
fn a_shift_pays_nothing_for_rough_ground_and_takes_no_pivot() {
    let game = line("rate = 1", &[("the scrub", "rough", [10.0, 15.0, 30.0, 25.0])]);
    assert_eq!(game.would("shift line left"), "(18, 20) facing 0°");
    assert!(game.would("shift line left pivot 10").contains("A shift keeps its facing"));
}

#[test]
fn a_pivot_whose_ends_are_clear_is_refused_if_a_corner_swings_into_solid_ground() {
    assert_eq!(
        line("", &[WALL]).would("pivot line 180"),
        "Line can pivot 67° at (20, 20), and not 180°: the wall is in the way."
    );
}

#[test]
fn that_pivot_is_allowed_after_a_shift_back() {
    let mut game = line("", &[WALL]);
    game.give(Attacker, "shift line back; done").give(Defender, "done");
    assert_eq!(game.would("pivot line 180"), "(20, 18) facing 180°");
}

#[test]
fn a_march_cannot_jump_a_thin_fence() {
    let game = line("", &[("the fence", "solid", [0.0, 23.95, 48.0, 24.05])]);
    assert_eq!(
        game.would("march line forward 8"),
        "Line can go 2.95\" that way, and not 8\": the fence is in the way."
    );
}
