//! The manual's worked examples of hills, rivers, broken ground, walls and roads.

use defilade_rules::scenario_file;

use super::harness::{Attacker, RESERVE, TestBattle, duel, file, terrain};

const FOOT: &str = "troops = 'Foot'";
const HORSE: &str = "troops = 'Horse'";
const BOWS: &str = "troops = 'Bows'";

/// A band across the whole table, between two distances north.
fn band(going: &'static str, south: f64, north: f64) -> [(&'static str, &'static str, [f64; 4]); 1] {
    [("the band", going, [0.0, south, 48.0, north])]
}

#[test]
fn a_hill_hides_the_plain_beyond_it_and_whoever_is_more_than_4_inches_back_from_its_edge() {
    let sees_blue = |south, north| duel(FOOT, FOOT, &band("hill", south, north)).sees(Attacker).contains("blue");
    assert_eq!([sees_blue(27.0, 28.0), sees_blue(28.0, 40.0), sees_blue(26.0, 40.0)], [false, true, false]);
}

#[test]
fn a_charge_uphill_gains_nothing_and_the_higher_unit_has_a_point() {
    assert_eq!(duel(FOOT, FOOT, &[]).dice_of("charge red at blue"), "6 on 3+, save 7");
    let mut uphill = duel(FOOT, FOOT, &band("hill", 31.0, 40.0));
    assert_eq!(uphill.dice_of("charge red at blue"), "6 on 4+, save 7");
    let told = uphill.charge_and_fight();
    assert!(told.contains("goes to the Blues, 3 (ranks +2, higher ground +1) against 2 (ranks +2)"), "{told}");
}

#[test]
fn a_river_stops_a_march_and_not_an_arrow() {
    let game = duel(BOWS, FOOT, &[("the river", "river", [0.0, 27.0, 40.0, 29.0])]);
    assert_eq!(game.dice_of("shoot red at blue"), "4 on 4+, save 7");
    assert_eq!(
        game.forecast("march red forward 4").unwrap_err(),
        "Red can go 2\" that way, and not 4\": the river is in the way."
    );
}

#[test]
fn in_broken_ground_neither_a_charge_nor_ranks_count() {
    for going in ["ford", "marsh", "village"] {
        let mut game = duel(FOOT, FOOT, &band(going, 29.5, 34.0));
        assert_eq!(game.dice_of("charge red at blue"), "4 on 4+, save 7", "{going}");
        assert!(game.charge_and_fight().contains("is drawn, 0 against 0"), "{going}");
    }
    assert_eq!(duel(FOOT, FOOT, &band("rough", 29.5, 34.0)).dice_of("charge red at blue"), "6 on 3+, save 7");
}

#[test]
fn horse_cannot_enter_a_marsh_and_foot_are_slowed_by_it() {
    let reach =
        |troops| duel(troops, FOOT, &band("marsh", 26.0, 28.0)).forecast("manoeuvre red forward max").unwrap().distance;
    assert_eq!([HORSE, FOOT].map(|troops| reach(troops).to_string()), ["1", "3"]);
}

#[test]
fn a_village_covers_and_hides_as_woods_do() {
    assert_eq!(duel(BOWS, FOOT, &band("village", 30.0, 34.0)).dice_of("shoot red at blue"), "4 on 5+, save 7");
    assert!(!duel(BOWS, FOOT, &band("village", 28.0, 34.0)).sees(Attacker).contains("blue"));
}

#[test]
fn a_wall_shelters_only_a_unit_within_2_inches_of_it() {
    let (close, far) = (band("wall", 30.5, 30.9), band("wall", 28.0, 28.4));
    assert_eq!(
        [close, far].map(|wall| duel(BOWS, FOOT, &wall).dice_of("shoot red at blue")),
        ["4 on 5+, save 7", "4 on 4+, save 7"]
    );
    assert_eq!(
        [close, far].map(|wall| duel(FOOT, FOOT, &wall).dice_of("charge red at blue")),
        ["6 on 4+, save 7", "6 on 3+, save 7"]
    );
}

#[test]
fn stakes_stop_only_horse() {
    let dice = |troops, order| duel(troops, FOOT, &band("stakes", 30.5, 30.9)).dice_of(order);
    assert_eq!([HORSE, FOOT].map(|troops| dice(troops, "charge red at blue")), ["5 on 4+, save 7", "6 on 3+, save 7"]);
    assert_eq!(dice(BOWS, "shoot red at blue"), "4 on 4+, save 7");
}

#[test]
fn a_march_that_begins_on_a_road_is_2_inches_longer() {
    let game = TestBattle::new(&["id = 'red', troops = 'Foot', at = [24, 4]"], &[], &terrain(&band("road", 3.0, 5.0)));
    let reach = |verb| game.forecast(&format!("{verb} red forward max")).unwrap().distance.to_string();
    assert_eq!(["march", "manoeuvre"].map(reach), ["10", "4"]);
}

#[test]
fn check_names_the_line_of_a_river_with_no_way_over_or_with_a_ford_on_top_of_it() {
    let faults = |pieces: &[_]| {
        let source = file(&["id = 'red', troops = 'Foot', at = [24, 4]"], &[RESERVE], &terrain(pieces));
        scenario_file::read(&source).err().map(|faults| faults.to_string())
    };
    let [river] = band("river", 28.2, 28.8);
    assert_eq!(faults(&[river]).unwrap(), "line 7: the armies cannot meet. Leave a way over or round the band");
    let ford = ("the ford", "ford", [20.0, 28.0, 28.0, 29.0]);
    assert!(faults(&[river, ford]).unwrap().contains("line 7: the ford lies over the band"));
    assert_eq!(
        faults(&[("west", "river", [0.0, 28.2, 20.0, 28.8]), ford, ("east", "river", [28.0, 28.2, 48.0, 28.8])]),
        None
    );
    let crack = [("west", "river", [0.0, 28.2, 20.0, 28.8]), ("east", "river", [21.0, 28.2, 48.0, 28.8])];
    assert!(faults(&crack).unwrap().contains("the armies cannot meet"));
}
