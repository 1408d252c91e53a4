//! Overrun and Transport.

use defilade_protocol::hundred_yards::Condition::{Disrupted, Good};

use super::harness::{BLUE, RED, Setup, field, start};

#[test]
fn an_overrun_costs_2_places_small_arms_less_terrain_and_drives_on() {
    let plan = Setup {
        map: field(3, 9, ""),
        blues: "S1 A1 sherman-75 moving, S2 B1 sherman-75 moving",
        reds: "G1 A3 german-squad",
        ..Setup::default()
    };
    let mut game = Setup { foxholes: &["A3"], ..plan }.begin();
    assert_eq!(
        [game.price(BLUE, "overrun s1 at 1 to a5"), game.sum(BLUE, "overrun s1 at 1 to a5")],
        ["5 of 5", "0: 2 SAV, -2 foxholes"]
    );
    assert_eq!(game.refusal(BLUE, "overrun s1 at 1 to a6"), "That move costs 6 points and S1 has 5.");
    assert_eq!(game.refusal(BLUE, "overrun s1 at 1 to a3"), "An Overrun goes through A3 once, and ends beyond it.");
    assert_eq!(
        game.say(BLUE, "overrun s1 at 1 to a4").refusal(BLUE, "overrun s2 at 1 to b3"),
        "A3 has been overrun once this turn."
    );
    game.say(BLUE, "done");
    assert_eq!((game.hex_of(BLUE, "S1"), game.markers(RED)), ("A4".into(), vec!["Green 0 G1".into()]));
    assert!(game.say(RED, "move g1 b3; done").refusal(BLUE, "overrun s1 at g1 to c3").contains("already acted"));
}

#[test]
fn there_is_no_overrun_into_cover_or_a_tank_or_with_riders() {
    let blues = "S1 B2 sherman-75 moving, S2 B2 sherman-75 moving, Q1 @S2 us-squad, Q2 B1 us-squad";
    let mut game = start(field(4, 9, "A3 W, B3 o"), blues, "G1 A3 section, G2 B3 section, P1 C3, G3 C2 section");
    assert_eq!(game.refusal(BLUE, "overrun s1 at a3 to a4"), "There is no Overrun into the light woods in A3.");
    assert_eq!(game.refusal(BLUE, "overrun s1 at b3 to b4"), "There is no Overrun into the orchard in B3.");
    assert_eq!(game.refusal(BLUE, "overrun s1 at p1 to c4"), "There is no Overrun into a tank or a bunker.");
    assert_eq!(game.refusal(BLUE, "overrun s2 at c2 to d2"), "S2 cannot overrun with riders.");
    assert_eq!(game.refusal(BLUE, "assault s2 c2"), "S2 cannot assault with riders.");
    assert_eq!(game.refusal(BLUE, "overrun q2 at c2 to d2"), "Q2 is not a vehicle.");
}

#[test]
fn an_overrun_gun_takes_a_flat_2_and_defenders_with_an_atv_of_0_or_more_fire_back() {
    let reds = "GN A3 pak-40, PS A3 panzerschreck hidden, G1 A3 german-squad";
    let mut game = start(field(3, 9, ""), "S1 A1 sherman-75 moving", reds);
    game.say(BLUE, "overrun s1 at 1 to a4; done");
    assert_eq!(game.markers(RED), ["Yellow +4 1", "Yellow +3 1", "Yellow +2 GN"]);
    assert_eq!([game.verbs(RED, "GN"), game.verbs(RED, "PS")], ["", ""]);
    assert!(game.verbs(RED, "G1").contains("move"));
}

#[test]
fn each_vehicle_carries_so_much() {
    let foot =
        "Q1 A1 us-squad, Q2 A1 us-squad, X1 A1 section, LT A1 leader, L2 A1 leader, BZ A1 bazooka, GN A1 57-mm-gun";
    for (vehicle, fits, refused) in [
        ("sherman-75", "q1 lt bz", ["x1 a tank takes 2 steps", "l2 a tank takes one leader", "gn a tank takes no gun"]),
        ("halftrack", "q1 lt bz gn", ["x1 a halftrack takes 2 steps"; 3]),
        ("truck", "q1 q2 lt bz gn", ["x1 a truck takes 4 steps"; 3]),
    ] {
        let mut game = start(field(9, 9, ""), &format!("V1 A1 {vehicle}, {foot}"), "P1 I9");
        for unit in fits.split(' ') {
            game.say(BLUE, &format!("load {unit} on v1"));
        }
        for (unit, why) in refused.map(|refusal| refusal.split_once(' ').unwrap()) {
            assert!(game.refusal(BLUE, &format!("load {unit} on v1")).ends_with(&format!("{why}.")));
        }
        game.say(BLUE, "move v1 a4; done");
        assert!(fits.split(' ').all(|unit| game.hex_of(BLUE, &unit.to_uppercase()) == "A4"));
    }
}

#[test]
fn loading_and_unloading_need_a_halted_vehicle_and_no_known_enemy_next_door_and_take_the_action() {
    let blues = "HT A1 halftrack moving, Q1 @HT us-squad, Q2 A1 us-squad, TR C4 truck, Q3 C4 us-squad";
    let mut game = start(field(3, 9, ""), blues, "G1 C5 german-squad");
    assert_eq!(game.refusal(BLUE, "unload q1"), "HT is in motion. Stop it first.");
    assert_eq!(game.refusal(BLUE, "fire q1 at 1"), "Q1 is on HT. `unload` it first.");
    assert_eq!(game.refusal(BLUE, "load q2 on tr"), "Q2 has to be in the same hex as TR.");
    assert_eq!(game.refusal(BLUE, "load q3 on tr"), "No one loads or unloads next to a known enemy.");
    game.say(BLUE, "move ht a3 stop; unload q1");
    assert_eq!(
        (game.hex_of(BLUE, "Q1"), game.refusal(BLUE, "move q1 a4")),
        ("A3".into(), "Q1 has already acted this turn.".into())
    );
}

#[test]
fn passengers_are_unseen_until_they_get_off_and_riders_show_on_their_tank() {
    let mut game =
        start(field(3, 9, ""), "HT A1 halftrack, Q1 @HT us-squad, S1 C1, Q2 @S1 us-squad", "G1 A5 german-squad");
    assert_eq!(game.board(RED).contacts.iter().map(|contact| contact.riders).collect::<Vec<_>>(), [false, true]);
    assert_eq!(game.say(BLUE, "unload q1; done").contacts(RED)[2], "3 A1 Q1");
}

#[test]
fn riders_get_no_cover_and_get_off_when_one_is_hit_or_their_tank_fires() {
    let begin =
        || start(field(3, 9, "A2 W"), "S1 A1 sherman-75, Q1 @S1 us-squad, BZ @S1 bazooka", "G1 A4 german-squad");
    for (die, aboard) in [(4, true), (5, false)] {
        let mut game = begin();
        game.load("fire G1", die).say(BLUE, "move s1 a2; done");
        assert_eq!(game.sum(RED, "fire g1 at s1"), "+2: 1 SAV, +1 close mover");
        game.say(RED, "fire g1 at s1; done").finish_turn();
        assert_eq!((game.unit(BLUE, "BZ").aboard.is_some(), game.unit(BLUE, "Q1").condition == Good), (aboard, aboard));
    }
    let mut game = start(field(3, 9, ""), "S1 A2 sherman-75, Q1 @S1 us-squad", "G1 A4 german-squad");
    game.say(BLUE, "scoot s1 at 1 to a1; done");
    assert_eq!((game.hex_of(BLUE, "Q1"), game.unit(BLUE, "Q1").aboard), ("A2".into(), None));
}

#[test]
fn the_passengers_of_a_wreck_are_disrupted_and_check_cohesion() {
    for (die, left) in [(6, "Q1"), (7, "Q1A")] {
        let mut game = start(field(3, 9, ""), "HT A1 halftrack, Q1 @HT us-squad", "P1 A5");
        game.load("P1", 9)
            .load("cohesion Q1", die)
            .say(BLUE, "move ht a2; done")
            .say(RED, "fire p1 at ht; done")
            .finish_turn();
        assert_eq!(
            (game.ids(BLUE), game.unit(BLUE, left).condition, game.hex_of(BLUE, left)),
            (left.into(), Disrupted, "A2".into())
        );
    }
}

#[test]
fn a_soft_vehicle_can_be_overrun_but_not_a_building_and_a_defender_who_has_acted_does_not_fire_back() {
    let mut game = start(
        field(3, 9, "C3 B"),
        "S1 A1 sherman-75 moving, S2 C1 sherman-75 moving | S3 B1 sherman-75 moving",
        "HT A3 halftrack, G1 C3 section, GN B4 pak-40",
    );
    assert_eq!(game.refusal(BLUE, "overrun s2 at c3 to c4"), "There is no Overrun into the wooden building in C3.");
    game.say(BLUE, "overrun s1 at a3 to a4; done");
    assert_eq!(game.markers(RED), ["Yellow +2 HT"]);
    game.say(RED, "fire gn at s1; done").say(BLUE, "pass").say(BLUE, "overrun s3 at b4 to b5; done");
    assert_eq!(game.markers(BLUE).iter().filter(|marker| marker.contains(" S")).count(), 1);
}

#[test]
fn a_gun_is_hooked_up_to_a_halted_vehicle_and_unhooked_away_from_the_enemy() {
    let mut game = start(field(3, 9, ""), "TR A1 truck moving, GN A1 57-mm-gun, S1 C1", "G1 A6 german-squad");
    assert_eq!(game.refusal(BLUE, "load gn on tr"), "TR is in motion. Stop it first.");
    game.say(BLUE, "stop tr; load gn on tr; done").finish_turn().say(BLUE, "move tr a2; done").finish_turn();
    assert!(game.refusal(BLUE, "move tr a5 stop; unload gn").contains("next to a known enemy"));
    game.say(BLUE, "move tr a4 stop; unload gn; done").finish_turn();
    assert_eq!((game.hex_of(BLUE, "GN"), game.verbs(BLUE, "GN")), ("A4".into(), "load".into()));
}
