//! Line of sight. The twin test also holds it against a second implementation.

use std::collections::BTreeSet;

use defilade_protocol::hundred_yards::Hex;
use defilade_rules::scenario_file;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::harness::{BLUE, Setup, field};

fn sees_over(walls: &[&str], changes: &str, from: &str, to: &str) -> bool {
    let (blues, reds) = (format!("S1 {from}"), format!("P1 {to}"));
    let game = Setup { map: field(9, 9, changes), walls, blues: &blues, reds: &reds, ..Setup::default() }.begin();
    assert_eq!(game.contacts(BLUE).len(), game.contacts(BLUE.enemy()).len(), "sight is the same both ways");
    !game.contacts(BLUE).is_empty()
}

fn sees(changes: &str, from: &str, to: &str) -> bool {
    sees_over(&[], changes, from, to)
}

#[test]
fn woods_buildings_and_hills_block_but_never_at_either_end() {
    for obstacle in ["W", "F", "B", "U", "^"] {
        assert!(!sees(&format!("A3 {obstacle}"), "A1", "A5"), "{obstacle}");
    }
    assert!(sees("A1 F, A5 B, A2 ~, A3 m, A4 r", "A1", "A5"));
    assert!(sees("A1 F, A2 F2", "A1", "A2"));
}

#[test]
fn a_line_along_hexsides_needs_an_obstacle_on_each_side_of_it() {
    assert!(sees("B2 W, D2 W", "A3", "E3"));
    assert!(sees("B3 W, D3 W", "A3", "E3"));
    assert!(!sees("B2 W, B3 W", "A3", "E3"));
    assert!(!sees("B2 W, D3 W", "A3", "E3"), "anywhere along it");
    assert!(!sees("C3 W", "A3", "E3"));
    assert!(sees("B1 W", "A1", "C1"), "nothing lies beyond the map's edge");
}

#[test]
fn grazing_a_corner_is_clear() {
    // The line from A1 to B5 meets B2 and A4 at one corner each.
    assert!(sees("B2 W, A4 W", "A1", "B5"));
    assert!(!sees("A3 W", "A1", "B5"));
    assert!(!sees("B3 W", "A1", "B5"));
}

#[test]
fn height_decides_what_blocks() {
    assert!(sees("A1 ^, A3 W, A4 ^, A6 ^", "A1", "A6"), "as high as two equal ends");
    assert!(!sees("A1 ^, A3 W1, A6 ^", "A1", "A6"), "higher than both");
    assert!(!sees("A1 ^, A3 W", "A1", "A6"), "as high as the higher of two unequal ends");
    assert!(!sees("A1 ^, A2 ^", "A1", "A6"), "the plateau hides the plain");
    assert!(sees("A1 ^2, A4 W", "A1", "A6"));
    assert!(!sees("A1 ^2, A5 W", "A1", "A6"), "a lower obstacle blinds the one hex behind it");
}

#[test]
fn three_orchards_block() {
    assert!(sees("A1 o, A2 o, A3 o, A6 o", "A1", "A6"));
    assert!(!sees("A2 o, A3 o, A4 o", "A1", "A6"));
    assert!(sees("A1 ^, A2 o, A3 o, A4 o, A6 ^", "A1", "A6"));
}

#[test]
fn a_wall_blocks_on_its_own_level_unless_it_borders_an_end() {
    assert!(!sees_over(&["A2-A3"], "", "A1", "A5"));
    assert!(sees_over(&["A1-A2", "A4-A5"], "", "A1", "A5"));
    assert!(sees_over(&["A2-A3"], "A1 ^", "A1", "A5"));
    assert!(sees_over(&["A2-A3"], "A1 ^, A5 ^", "A1", "A5"));
    assert!(sees_over(&["B2-B3"], "", "A3", "E3"), "a line along a wall");
}

type Cube = [i32; 3];

/// A hexagon of radius 3, as cube coordinates.
fn hexagon() -> Vec<Cube> {
    let all = (-3..=3).flat_map(|q| (-3..=3).map(move |r| [q, r, -q - r]));
    all.filter(|cube: &Cube| cube[2].abs() <= 3).collect()
}

/// Every pair of the hexagon that sees each other, once it has been turned, mirrored and moved on a larger map.
fn sight_lines(terrain: &[&str], walls: &[usize], turns: usize, mirror: bool, centre: Hex) -> BTreeSet<(usize, usize)> {
    let place = |cube: Cube| {
        let [q, r, _] =
            (0..turns).fold(if mirror { [cube[0], cube[2], cube[1]] } else { cube }, |[q, r, s], _| [-r, -s, -q]);
        let column = i32::from(centre.column) + q;
        Hex { column: column as u8, row: (i32::from(centre.row) + r + column / 2 - i32::from(centre.column) / 2) as u8 }
    };
    let hexes: Vec<Hex> = hexagon().into_iter().map(place).collect();
    let changes: String = hexes.iter().zip(terrain).map(|(hex, terrain)| format!("{hex} {terrain},")).collect();
    let wall = |&at: &usize| {
        let [q, r, s] = hexagon()[at];
        format!("{}-{}", hexes[at], place([q + 1, r - 1, s]))
    };
    let walls: Vec<String> = walls.iter().map(wall).collect();
    let walls: Vec<&str> = walls.iter().map(String::as_str).collect();
    let plan =
        Setup { map: field(14, 14, &changes), walls: &walls, blues: "S1 A1", reds: "P1 N14", ..Setup::default() };
    let source = plan.source().replacen("name = 'Troop 1'", "name = 'Troop 1'\nzone = 'A1-M13'", 1);
    let referee = scenario_file::read(&source).unwrap().open(&[]);

    let mut lines = BTreeSet::new();
    for (from, hex) in hexes.iter().enumerate() {
        let preview = referee.picture(BLUE.into()).preview(&format!("place s1 {hex}").into()).unwrap();
        let defilade_protocol::Forecast::HundredYards(forecast) = preview.forecast else { panic!() };
        lines.extend((0..hexes.len()).filter(|&to| forecast.sees.contains(&hexes[to])).map(|to| (from, to)));
    }
    lines
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn sight_is_symmetric_and_survives_shifting_turning_and_mirroring(
        terrain in prop::collection::vec(prop::sample::select(vec![".", ".", ".", ".", "o", "o", "W", "B", "^", "W1", "^2"]), 37),
        walls in prop::collection::vec(0..37_usize, 0..8),
        turns in 0..6_usize,
        mirror: bool,
        column in 5..9_u8,
        row in 5..9_u8,
    ) {
        let plain = sight_lines(&terrain, &walls, 0, false, Hex { column: 6, row: 6 });
        prop_assert!(plain.iter().all(|&(from, to)| plain.contains(&(to, from))));
        prop_assert_eq!(sight_lines(&terrain, &walls, turns, mirror, Hex { column, row }), plain);
    }
}

#[test]
fn a_line_names_what_blocks_it_or_hinders_it() {
    let line = |walls, changes, from, to| {
        let setup = Setup { map: field(9, 9, changes), walls, blues: "S1 I1", reds: "P1 I9", ..Setup::default() };
        let line = scenario_file::read(&setup.source()).unwrap().line(from, to).unwrap();
        format!("{} | {}", line.blocked_by.join(" "), line.text)
    };
    let blocked = |hexes, by| format!("{hexes} | A1 cannot see A6: the line is blocked by {by}.");
    assert_eq!(line(&[], "A2 o, A3 F, A4 B", "A1", "a6"), blocked("A3", "the heavy woods in A3"));
    assert_eq!(line(&[], "A3 ^", "A1", "A6"), blocked("A3", "the hill in A3"));
    assert_eq!(line(&["A2-A3"], "", "A1", "A6"), blocked("A3", "the wall at A3"));
    let orchards = "the orchard in A2, the orchard in A3 and the orchard in A4";
    assert_eq!(line(&[], "A2 o, A3 o, A4 o", "A1", "A6"), blocked("A2 A3 A4", orchards));
    assert!(line(&[], "B2 W, D3 W", "A3", "E3").starts_with("B2 D3 | "));
    assert_eq!(line(&[], "B2 W", "A3", "E3"), " | A3 sees E3, at a range of 4.");
    assert_eq!(line(&[], "A2 o", "A1", "A6"), " | A1 sees A6, at a range of 5, hindered by the orchard in A2.");
}
