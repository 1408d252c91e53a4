use super::harness::{BLUE, RED, Setup, TestMatch, field, start};

/// A Blue at A1 whose side has just seen a Red start at `hex`, and has stopped it being a moving target.
fn against_identified(changes: &str, walls: &[&str], blue: &str, hex: &str) -> TestMatch {
    let reds = format!("P1 {hex}");
    let mut game = Setup { map: field(4, 26, changes), walls, blues: blue, reds: &reds, ..Setup::default() }.begin();
    game.load("attacker", 1).load("defender", 10).finish_turn();
    game.load("attacker", 10).load("defender", 1).say(RED, "fire p1 at 1; done").finish_turn();
    game
}

#[test]
fn range_goes_by_thirds_each_rounded_up() {
    for (range, hexes, sum) in [
        (21, 7, "+3: 3 ATV"),
        (21, 8, "+2: 3 ATV, -1 range"),
        (21, 14, "+2: 3 ATV, -1 range"),
        (21, 15, "+1: 3 ATV, -2 range"),
        (10, 4, "+3: 3 ATV"),
        (10, 7, "+2: 3 ATV, -1 range"),
        (10, 10, "+1: 3 ATV, -2 range"),
    ] {
        let game = against_identified("", &[], &format!("S1 A1 range={range}"), &format!("A{}", hexes + 1));
        assert_eq!(game.sum(BLUE, "fire s1 at p1"), sum, "{hexes} of {range}");
    }
    let mut game = against_identified("", &[], "S1 A1 range=10", "A12");
    assert_eq!(game.refusal(BLUE, "fire s1 at p1"), "That is 11 hexes away, and the range of S1 is 10.");
}

#[test]
fn atv_3_at_ten_hexes_at_a_moving_target_is_plus_one() {
    let mut game = start(field(4, 26, ""), "S1 A12 moving", "P1 A1");
    game.say(BLUE, "move s1 a11; done");
    assert_eq!(game.sum(RED, "fire p1 at s1"), "+1: 3 ATV, -1 range, -1 moving target");
}

#[test]
fn hull_down_counts_once_and_woods_give_a_vehicle_nothing() {
    let sum = |changes, walls| against_identified(changes, walls, "S1 A1", "A5").sum(BLUE, "fire s1 at p1");
    assert_eq!(sum("A5 ^", &[]), "+2: 3 ATV, -1 hull-down (higher)");
    assert_eq!(sum("A5 B", &[]), "+2: 3 ATV, -1 hull-down (building)");
    assert_eq!(sum("", &["A4-A5"]), "+2: 3 ATV, -1 hull-down (wall)");
    assert_eq!(sum("A5 B1", &["A4-A5"]), "+2: 3 ATV, -1 hull-down (higher)");
    assert_eq!(sum("A1 ^", &["A5-A6", "A1-A2"]), "+3: 3 ATV");
    assert_eq!(sum("A5 F", &[]), "+3: 3 ATV");
}

#[test]
fn each_orchard_on_the_way_hinders() {
    let game = against_identified("A1 o, A2 o, A4 o, A5 o", &[], "S1 A1", "A5");
    assert_eq!(game.sum(BLUE, "fire s1 at p1"), "+1: 3 ATV, -2 orchard");
}

#[test]
fn a_concealed_target_is_harder_and_its_odds_span_the_list_of_forces() {
    let game = start(field(9, 9, ""), "S1 A1", "P1 A5 av=9, P2 I9 hidden av=11");
    assert_eq!(game.sum(BLUE, "fire s1 at 1"), "+2: 3 ATV, -1 concealed target");
    assert_eq!(game.forecast(BLUE, "fire s1 at 1").odds.unwrap().to_string(), "10 to 30%");
    let identified = against_identified("", &[], "S1 A1", "A5");
    assert_eq!(identified.forecast(BLUE, "fire s1 at p1").odds.unwrap().to_string(), "40%");
}

#[test]
fn a_halted_vehicle_may_shoot_and_scoot_and_a_moving_one_only_halt_and_fire() {
    let mut game = start(field(9, 9, "B1 F"), "S1 A1, S2 C1 moving", "P1 A2");
    assert_eq!(game.sum(BLUE, "scoot s1 at 1"), "+2: 3 ATV, -1 Shoot & Scoot");
    assert_eq!(game.sum(BLUE, "scoot s1 at 1 to b1"), "+1: 3 ATV, -2 Shoot & Scoot");
    assert_eq!(game.sum(BLUE, "halt s2 at 1 from c2"), "+1: 3 ATV, -2 Halt & Fire");
    assert_eq!(game.refusal(BLUE, "halt s2 at 1"), "S2 cannot see P1 from C1.");
    assert!(game.refusal(BLUE, "scoot s1 at 1 to b1 reverse").contains("costs 5 points"));
    assert!(game.refusal(BLUE, "scoot s1 at 1 to c2").contains("one hex at most"));
    assert!(game.refusal(BLUE, "halt s1 at 1").contains("only a moving vehicle"));
    assert!(game.refusal(BLUE, "scoot s2 at 1").contains("only a halted vehicle"));
    assert!(game.refusal(BLUE, "fire s2 at 1").contains("its only shot is Halt & Fire"));
}

#[test]
fn every_two_markers_suppress_by_one_rounded_up() {
    for (firers, penalty) in [(1, -1), (2, -1), (3, -2)] {
        let mut game = start(field(9, 9, ""), "S1 A1, S2 A1, S3 B1", "P1 A5");
        let orders: String = (1..=firers).map(|firer| format!("fire s{firer} at 1;")).collect();
        game.say(BLUE, &(orders + "done"));
        assert_eq!(game.sum(RED, "fire p1 at s1"), format!("+{}: 3 ATV, {penalty} suppressed", 3 + penalty));
    }
}

#[test]
fn a_marker_is_capped_at_plus_eight_and_barred_below_minus_four() {
    assert_eq!(
        against_identified("", &[], "S1 A1 atv=11", "A5").sum(BLUE, "fire s1 at p1"),
        "+8: 11 ATV, -3 over the cap"
    );
    let mut game = start(field(9, 9, "A9 B"), "S1 A1 atv=0 range=9, S2 A1 atv=-1", "P1 A9");
    assert!(game.sum(BLUE, "fire s1 at 1").starts_with("-4:"));
    assert!(game.refusal(BLUE, "scoot s1 at 1").starts_with("No shot may be worse than -4, and this would be -5:"));
    assert!(game.refusal(BLUE, "fire s2 at 1").contains("cannot engage tanks"));
}

#[test]
fn one_that_stops_is_a_moving_target_until_the_cycle_ends() {
    let mut game = start(field(9, 9, ""), "S1 A1 moving | S2 C1", "P1 A6 moving");
    game.say(BLUE, "move s1 a2 stop; done");
    assert_eq!(game.sum(RED, "halt p1 at s1"), "+1: 3 ATV, -1 Halt & Fire, -1 moving target");
    game.say(RED, "halt p1 at s1; done");
    assert_eq!(game.sum(BLUE, "fire s2 at p1"), "+2: 3 ATV, -1 moving target");
    game.say(BLUE, "pass");
    assert_eq!(game.sum(BLUE, "fire s2 at p1"), "+3: 3 ATV");
}

fn enfilades(order: &str, red: &str) -> bool {
    let mut game = start(field(9, 9, ""), "S1 E5 moving, S2 E5", &format!("P1 {red}, P2 E9"));
    game.say(BLUE, &format!("{order}; done"));
    game.forecast(RED, &format!("fire p1 at {}", order.split(' ').nth(1).unwrap())).enfilade
}

#[test]
fn a_movers_front_is_its_last_heading_and_the_dividing_line_is_front() {
    assert!(enfilades("move s1 e6", "E1"));
    assert!(enfilades("move s1 e6", "H5"));
    assert!(!enfilades("move s1 e6", "I6"));
    assert!(!enfilades("move s1 e6 e5", "E1"));
}

#[test]
fn reversing_keeps_the_front_toward_where_it_came_from() {
    assert!(!enfilades("reverse s1 e6", "E1"));
    assert!(enfilades("reverse s1 e4", "E1"));
}

#[test]
fn a_firers_front_is_its_shot_unless_it_moved_afterwards() {
    assert!(enfilades("fire s2 at e9", "E1"));
    assert!(!enfilades("fire s2 at e1", "E1"));
    assert!(enfilades("halt s1 at e9 from e4", "E1"));
    assert!(!enfilades("scoot s2 at e9 to e4", "E1"));
    assert!(enfilades("scoot s2 at e9 to e4 reverse", "E1"));
}

#[test]
fn in_an_activation_it_takes_two_firers_and_the_target_faces_the_more_dangerous() {
    for orders in ["fire s1 at 1; fire s2 at 1; fire s3 at 1", "fire s3 at 1; fire s2 at 1; fire s1 at 1"] {
        let mut game = start(field(9, 9, ""), "S1 E1 atv=5, S2 E9, S3 F1", "P1 E5");
        assert!(!game.forecast(BLUE, "fire s2 at 1").enfilade);
        game.say(BLUE, &format!("{orders}; done"));
        let markers = game.board(BLUE).markers;
        let enfilading: Vec<_> = markers.iter().filter(|marker| marker.enfilade).map(|marker| marker.from).collect();
        assert_eq!(enfilading, ["E9".parse().ok()]);
    }
}

#[test]
fn a_preview_says_when_a_shot_changes_an_earlier_one() {
    let mut game = start(field(9, 9, ""), "S1 E1 atv=5, S2 E9", "P1 E5");
    game.say(BLUE, "fire s2 at 1");
    let preview = game.referee.picture(BLUE.into()).preview(&"fire s1 at 1".into()).unwrap();
    assert!(preview.text.ends_with("The target turns to face it, so S2 now enfilades."), "{}", preview.text);
}

#[test]
fn a_shot_that_lapses_turns_no_target() {
    for (ambush, enfilade) in [("I1", true), ("I4", false)] {
        let mut game = start(field(9, 9, ""), "S1 A4, S2 I5 moving atv=7", &format!("P1 E4, P2 {ambush} hidden"));
        game.say(BLUE, "fire s1 at 1; halt s2 at 1 from i4; done");
        assert_eq!(game.board(RED).markers[0].enfilade, enfilade);
    }
}
