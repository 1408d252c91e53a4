//! Hedgerows, tree lines, gullies, jungle, huts, tracks, and roads through other terrain.

use super::harness::{BLUE, Setup, TestMatch, field};

fn on(changes: &str, ground: &str, blues: &str, reds: &str) -> TestMatch {
    Setup { map: field(7, 7, changes), ground, blues, reds, attacker: "edge = 'north'", ..Setup::default() }.begin()
}

#[test]
fn a_hedgerow_or_a_tree_line_costs_more_and_bars_all_vehicles_but_tanks() {
    let blues = "Q1 A1 us-squad, S1 A1 moving, H1 A1 halftrack moving";
    for (key, name, costs) in
        [("hedgerows", "hedgerow", ["2 of 3", "3 of 5"]), ("tree-lines", "tree line", ["1 of 3", "2 of 5"])]
    {
        let mut game = on("", &format!("{key} = 'A1-A2'"), blues, "P1 G7");
        assert_eq!([game.price(BLUE, "move q1 a2"), game.price(BLUE, "move s1 a2")], costs);
        assert_eq!(game.refusal(BLUE, "move h1 a2"), format!("A halftrack cannot cross the {name} between A1 and A2."));
    }
}

#[test]
fn each_hides_what_is_not_right_behind_it_and_shelters_what_is() {
    for (key, name) in [("hedgerows", "hedgerow"), ("tree-lines", "tree line")] {
        let game = on("", &format!("{key} = 'A2-A3'"), "Q1 A1 us-squad", "G1 A3 german-squad, G2 A4 german-squad");
        assert_eq!(game.contacts(BLUE), ["1 A3 ?"]);
        assert_eq!(game.sum(BLUE, "fire q1 at a3"), format!("-1: 1 SAV, -1 concealed target, -1 {name}"));
    }
}

#[test]
fn a_road_between_two_hedgerows_is_sunken() {
    let game = on("A3 r", "hedgerows = ['A2-A3', 'A3-A4']", "Q1 A1 us-squad", "G1 A3 german-squad");
    assert_eq!(game.sum(BLUE, "fire q1 at a3"), "-2: 1 SAV, -1 concealed target, -2 sunken road");
}

#[test]
fn a_gully_is_seen_from_its_edge_or_along_it_and_leaving_it_is_uphill() {
    let game = on(
        "A1 v, A2 v, A3 v, A4 v",
        "",
        "Q1 A1 us-squad",
        "G1 A4 german-squad, G2 B1 german-squad, G3 D2 german-squad",
    );
    assert_eq!(game.contacts(BLUE), ["1 A4 ?", "2 B1 ?"]);
    assert_eq!(game.price(BLUE, "move q1 a2 b2"), "2.5 of 3");
}

#[test]
fn a_road_through_woods_is_a_road_only_along_itself() {
    let blues = "T1 A1 truck moving, T2 B2 truck moving, S1 G1";
    let mut game = on("A1 r, A2 F, A3 F, A4 r", "roads = 'A1 A2 A3 A4'", blues, "P1 G7");
    assert_eq!(game.price(BLUE, "move t1 a4"), "3 of 7");
    assert_eq!(game.refusal(BLUE, "move t2 a3"), "A truck can enter A3 only by its road.");
}

#[test]
fn a_railway_or_a_path_gives_no_road_bonus() {
    for track in ["+", "-"] {
        let game = on(&format!("A1 {track}, A2 {track}"), "", "T1 A1 truck moving, S1 G1", "P1 G7");
        assert_eq!(game.price(BLUE, "move t1 a2"), "1 of 6");
    }
}

#[test]
fn jungle_shortens_a_withdrawal_and_a_hut_stops_bullets_only() {
    let mut game = on("A4 J, A7 H", "", "Q1 A5 us-squad", "G1 A7 german-squad");
    assert_eq!(game.refusal(BLUE, "withdraw q1 a4 a3 a2 a1"), "Q1 cannot fall back so far through jungle.");
    assert_eq!(game.sum(BLUE, "fire q1 at a7"), "-1: 1 SAV, -1 concealed target, -1 hut");
}
