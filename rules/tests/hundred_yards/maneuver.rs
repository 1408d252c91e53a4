use defilade_protocol::hundred_yards::Motion;

use super::harness::{BLUE, RED, Setup, TestMatch, field, start};

fn price(game: &TestMatch, order: &str) -> (u8, u8) {
    let forecast = game.forecast(BLUE, order);
    (forecast.cost.to_string().parse().unwrap(), forecast.allowance.to_string().parse().unwrap())
}

#[test]
fn tracks_pay_by_terrain_and_more_uphill() {
    for (terrain, cost) in [(".", 1), ("r", 1), ("=", 1), ("o", 1), ("W", 2), ("B", 2), ("F", 4), ("^", 2), ("W1", 3)] {
        let game = start(field(9, 9, &format!("A2 {terrain}")), "S1 A1 moving", "P1 I9");
        assert_eq!(price(&game, "move s1 a2"), (cost, 5), "{terrain}");
    }
    assert_eq!(price(&start(field(9, 9, "A1 ^"), "S1 A1 moving", "P1 I9"), "move s1 a2"), (1, 5));
}

#[test]
fn rivers_marsh_urban_buildings_the_edge_and_known_enemies_bar_the_way() {
    let mut game = start(field(9, 9, "A1 ~, B1 m, B2 U"), "S1 A2 moving", "P1 A3");
    assert_eq!(game.refusal(BLUE, "move s1 a1"), "A tank cannot enter the river in A1.");
    assert_eq!(game.refusal(BLUE, "move s1 b1"), "A tank cannot enter the marsh in B1.");
    assert_eq!(game.refusal(BLUE, "move s1 b2"), "A tank cannot enter the urban building in B2.");
    assert_eq!(game.refusal(BLUE, "move s1 a3"), "A3 is held by P1.");
    assert_eq!(game.refusal(BLUE, "move s1 z9"), "Z9 is off the map.");
    assert_eq!(game.refusal(BLUE, "move s1 c3"), "C3 is beyond the reach of S1.");
}

#[test]
fn an_activation_has_five_points_a_reaction_four_and_reverse_three() {
    let mut game = start(field(9, 9, ""), "S1 A1 moving", "P1 I1 moving");
    assert_eq!(price(&game, "move s1 a6"), (5, 5));
    assert_eq!(game.refusal(BLUE, "move s1 a7"), "That move costs 6 points and S1 has 5.");
    assert_eq!(price(&game, "reverse s1 a4"), (3, 3));
    assert_eq!(game.refusal(BLUE, "reverse s1 a5"), "That move costs 4 points and S1 has 3 in reverse.");
    game.say(BLUE, "move s1 a2; done");
    assert_eq!(game.refusal(RED, "move p1 i6"), "That move costs 5 points and P1 has 4 when reacting.");
    game.say(RED, "move p1 i5");
}

#[test]
fn starting_costs_one_and_a_vehicle_cannot_start_and_stop_in_one_turn() {
    let mut game = start(field(9, 9, ""), "S1 A1, S2 B1 moving", "P1 I9");
    assert_eq!(price(&game, "move s1 a5"), (5, 5));
    assert_eq!(price(&game, "move s2 b6 stop"), (5, 5));
    assert!(game.refusal(BLUE, "move s1 a2 stop").contains("cannot both start and stop"));
    assert_eq!(game.refusal(BLUE, "stop s1"), "S1 is already halted.");
    assert_eq!(game.refusal(BLUE, "start s2"), "S2 is already in motion.");
    game.say(BLUE, "start s1");
    assert_eq!(game.refusal(BLUE, "stop s1"), "S1 has already acted this turn.");
}

#[test]
fn a_move_wholly_by_road_gains_a_point_unless_a_known_enemy_is_near() {
    let road = || field(9, 9, "A1 r, A2 r, A3 r, A4 =, A5 r, A6 r, A7 r, C7 B");
    assert_eq!(price(&start(road(), "S1 A1 moving", "P1 I9"), "move s1 a7"), (6, 6));
    assert_eq!(price(&start(road(), "S1 A1 moving", "P1 I9"), "move s1 a5 b5"), (5, 5));
    assert_eq!(price(&start(road(), "S1 A1 moving", "P1 C7 hidden"), "move s1 a7"), (6, 6));
    assert!(start(road(), "S1 A1 moving", "P1 C7").refusal(BLUE, "move s1 a7").contains("costs 6 points and S1 has 5"));
}

#[test]
fn the_road_is_taken_when_only_its_bonus_reaches() {
    let game = start(field(9, 9, "C1 r, C2 r, C3 r, C4 r, C5 r, C6 r, B6 r"), "S1 C1 moving", "P1 I9");
    assert_eq!(price(&game, "move s1 b6"), (6, 6));
    assert!(game.options(BLUE).contains(&"move S1 C2 C3 C4 C5 C6 B6".into()));
}

#[test]
fn of_two_equal_ways_the_covered_one_is_taken() {
    for (woods, enemy, covered) in [("C3 W", "P1 G1", "B3"), ("C5 W", "P1 G7", "B4")] {
        let game = start(field(9, 9, woods), "S1 A4 moving, S2 I1", enemy);
        let forecast = game.forecast(BLUE, "move s1 c4");
        assert_eq!(forecast.path[0].to_string(), covered);
        assert!(!forecast.exposed.contains(&forecast.path[0]));
    }
}

#[test]
fn a_hex_holds_two_vehicles() {
    let mut game = start(field(9, 9, ""), "S1 A1 moving, S2 A2 moving, S3 A2", "P1 I9");
    assert_eq!(game.refusal(BLUE, "move s1 a2 a3"), "A2 is full: vehicles stack 2 to a hex.");
    game.say(BLUE, "move s2 b2; move s1 a2");
}

#[test]
fn a_vehicle_that_does_nothing_all_turn_halts() {
    let mut game = start(field(9, 9, ""), "S1 A1 moving, S2 B1 moving", "P1 I9");
    game.say(BLUE, "move s1 a2; done").finish_turn();
    let motions: Vec<_> = game.board(BLUE).units.iter().map(|unit| unit.motion).collect();
    assert_eq!(motions, [Motion::Moving, Motion::Halted]);
    game.assert_told(RED, "Having done nothing, these come to a halt: contact 2.");
}

#[test]
fn a_move_that_meets_an_unknown_enemy_stops_short_and_spends_the_action() {
    let mut game = start(field(9, 9, "A5 B"), "S1 A1 moving", "P1 A5 hidden");
    game.forget_news().say(BLUE, "move s1 a2 a3 a4 a5; done");
    assert_eq!(
        game.news(BLUE)[1..5],
        [
            "S1 moves by A2 A3 to A4.",
            "S1 finds an enemy in A5, and goes no further.",
            "Contact 1: a halted vehicle in A5.",
            "Contact 1 is P1.",
        ]
    );
    game.say(RED, "fire p1 at s1; done");
    assert_eq!(game.refusal(BLUE, "halt s1 at p1"), "S1 has already acted this turn.");
}

#[test]
fn an_order_that_this_makes_impossible_lapses_and_spends_the_action() {
    let mut game = start(field(9, 9, "A5 B"), "S1 A1 moving, S2 A1 moving, S3 B1 moving", "P1 A5 hidden");
    game.say(BLUE, "move s1 a2 a3 a4 a5; move s2 a4; move s3 a4; done");
    game.assert_told(BLUE, "The order to S3 lapses: A4 has filled up.");
    assert_eq!(game.board(BLUE).units[2].hex.unwrap().to_string(), "B1");
    game.say(RED, "fire p1 at s1; done");
    assert_eq!(game.refusal(BLUE, "move s3 b2"), "S3 has already acted this turn.");
}

#[test]
fn halt_and_fire_loses_its_shot_if_it_cannot_reach_its_hex() {
    let mut game = start(field(9, 9, ""), "S1 A1 moving", "P1 A2 hidden, P2 E1");
    game.say(BLUE, "halt s1 at 1 from a2; done");
    game.assert_told(BLUE, "The order to S1 lapses: it did not reach the hex that it was to fire from.");
    assert!(game.board(RED).markers.is_empty());
}

#[test]
fn a_vehicle_withdraws_up_to_three_hexes_toward_its_edge_whatever_they_cost_and_ends_in_motion() {
    let mut game = start(field(9, 9, "D5 F1, C5 F2, B5 F3, D4 ~"), "S1 E5", "P1 I5");
    assert_eq!(
        game.refusal(BLUE, "withdraw s1 e4"),
        "A withdrawal goes hex by hex toward the west, and E5 to E4 does not."
    );
    assert_eq!(game.refusal(BLUE, "withdraw s1 d5 c5 b5 a5"), "S1 withdraws 1 to 3 hexes toward the west.");
    assert_eq!(game.refusal(BLUE, "withdraw s1 a5"), "S1 withdraws 1 to 3 hexes toward the west.");
    assert_eq!(game.refusal(BLUE, "withdraw s1 d4"), "A tank cannot enter the river in D4.");
    let unit = game.say(BLUE, "withdraw s1 b5; done").board(BLUE).units[0];
    assert_eq!((unit.hex, unit.motion), ("B5".parse().ok(), Motion::Moving));
    assert!(game.refusal(RED, "withdraw p1 h5").contains("toward the east"));
}

#[test]
fn a_scenario_can_name_the_edge_and_no_one_withdraws_into_an_enemy() {
    let plan = Setup {
        map: field(9, 9, "E7 B"),
        blues: "S1 E5",
        reds: "P1 D5, P2 E7 hidden",
        attacker: "edge = 'South'",
        ..Setup::default()
    };
    let mut game = plan.begin();
    assert_eq!(game.refusal(BLUE, "withdraw s1 d5"), "D5 is held by P1.");
    game.say(BLUE, "withdraw s1 e6 e7; done").assert_told(BLUE, "S1 finds an enemy in E7, and goes no further.");
}
