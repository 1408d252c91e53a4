use super::harness::{BLUE, RED, field, start};

#[test]
fn a_unit_in_sight_starts_as_a_concealed_contact_numbered_by_hex() {
    let game = start(field(9, 9, "A5 W"), "S1 A1", "P1 I1, P2 C3, P3 A9, P4 A2");
    assert_eq!(game.contacts(BLUE), ["1 A2 P4", "2 C3 ?", "3 I1 ?"]);
}

#[test]
fn a_hidden_unit_is_revealed_at_a_call_within_three_hexes_or_ten_in_the_open() {
    for (terrain, hex, revealed) in [("W", "A4", true), ("W", "A5", false), (".", "A11", true), (".", "A12", false)] {
        let mut game = start(field(3, 14, &format!("{hex} {terrain}")), "S1 A1", &format!("P1 {hex} hidden"));
        assert!(game.contacts(BLUE).is_empty());
        game.say(BLUE, "done");
        assert_eq!(game.contacts(BLUE), Vec::from_iter(revealed.then(|| format!("1 {hex} ?"))));
    }
    let mut screened = start(field(3, 14, "A2 W"), "S1 A1", "P1 A3 hidden");
    assert!(screened.say(BLUE, "done").contacts(BLUE).is_empty());
}

#[test]
fn driving_past_a_hidden_unit_does_not_reveal_it() {
    let mut game = start(field(3, 14, "B1 W"), "S1 A1 moving", "P1 B1 hidden");
    assert!(game.say(BLUE, "move s1 a2 a3 a4 a5 a6; done").contacts(BLUE).is_empty());
}

#[test]
fn acting_in_sight_reveals_a_hidden_unit_and_acting_out_of_sight_does_not() {
    let mut seen = start(field(3, 14, "A1 W"), "S1 A1 hidden moving", "P1 A6");
    assert_eq!(seen.say(BLUE, "stop s1; done").contacts(RED), ["1 A1 ?"]);

    let mut unseen = start(field(3, 14, "A1 W, A2 W, A3 W"), "S1 A1 hidden moving", "P1 A9 moving");
    unseen.say(BLUE, "move s1 a2; done").load("defender", 10).load("attacker", 1).finish_turn();
    assert!(unseen.say(RED, "move p1 c7; done").contacts(RED).is_empty());
}

#[test]
fn a_marker_on_its_hex_reveals_a_hidden_unit_at_fire_resolution() {
    let mut game = start(field(3, 14, "A6 W"), "S1 A1", "P1 A6, P2 A6 hidden");
    assert_eq!(game.say(BLUE, "fire s1 at 1; done").contacts(BLUE), ["1 A6 ?"]);
    assert_eq!(game.finish_turn().contacts(BLUE), ["1 A6 ?", "2 A6 ?"]);
}

#[test]
fn a_marker_on_a_dummy_that_has_been_taken_off_reveals_nothing() {
    let mut game =
        start(field(3, 14, "A6 W"), "BZ A4 bazooka, Q1 C1 us-squad", "DU A6 dummy-tank, G1 A6 german-squad hidden");
    assert_eq!(game.say(BLUE, "fire bz at 1 from a5; done").ids(RED), "G1");
    assert!(game.finish_turn().contacts(BLUE).is_empty());
}

#[test]
fn a_vehicle_is_identified_acting_in_the_open_at_any_range_or_in_cover_within_eight() {
    for (terrain, watcher, known) in [(".", "A14", "S1"), ("W", "A9", "S1"), ("W", "A10", "?")] {
        for order in ["start s1", "fire s1 at 1"] {
            let mut game = start(field(3, 14, &format!("A1 {terrain}")), "S1 A1", &format!("P1 {watcher}"));
            assert_eq!(game.say(BLUE, &format!("{order}; done")).contacts(RED), [format!("1 A1 {known}")]);
        }
    }
}

#[test]
fn a_move_shows_only_where_it_was_seen_and_a_lost_contact_comes_back_under_a_new_number() {
    let mut game = start(field(9, 9, "E3 W"), "S1 C1 moving", "P1 E9");
    game.forget_news().say(BLUE, "move s1 d1 e1 f1 g1; done");
    assert_eq!(
        game.news(RED),
        [
            "Contact 1 is S1.",
            "S1 moves to D1.",
            "S1 is out of sight, last seen in D1.",
            "Contact 2: a moving vehicle in F1.",
            "Contact 2 is S1.",
            "S1 moves by F1 to G1.",
            "The Blues call for reaction.",
        ]
    );
}

#[test]
fn out_of_sight_at_clean_up_a_unit_is_concealed_again_and_leaves_a_mark() {
    let mut game = start(field(9, 9, "E3 W"), "S1 D1 moving", "P1 E9 moving");
    game.say(BLUE, "move s1 e1 stop; done").load("defender", 10).load("attacker", 1).finish_turn();
    let marks = game.board(RED).last_seen;
    assert_eq!((marks.len(), marks[0].contact.hex.to_string(), marks[0].turn), (1, "D1".into(), 1));
    assert_eq!(game.say(RED, "move p1 h7; done").contacts(RED), ["2 E1 ?"]);
}

#[test]
fn a_mover_sees_nothing_of_what_it_passes() {
    let mut game = start(field(9, 9, "D3 W, F3 W"), "S1 C1 moving", "P1 E6");
    game.say(BLUE, "move s1 d1 e1 f1 g1; done");
    assert!(game.contacts(BLUE).is_empty() && game.board(BLUE).last_seen.is_empty());
}

#[test]
fn a_hidden_watcher_changes_nothing_for_the_mover() {
    let mut watched = start(field(9, 9, "A9 W, I9 W, H8 W"), "S1 A1 moving", "P1 A9 hidden");
    let mut alone = start(field(9, 9, "A9 W, I9 W, H8 W"), "S1 A1 moving", "P1 I9 hidden");
    for game in [&mut watched, &mut alone] {
        game.say(BLUE, "move s1 a2; done");
    }
    assert_eq!((watched.contacts(RED).len(), alone.contacts(RED).len()), (1, 0));
    assert_eq!((watched.board(BLUE), watched.news(BLUE)), (alone.board(BLUE), alone.news(BLUE)));
}

#[test]
fn naming_an_unknown_unit_is_refused_as_naming_nothing_is() {
    let mut game = start(field(9, 9, "A5 W"), "S1 A1", "P1 A5 hidden, P2 E1");
    for (real, nonsense) in [
        ("fire s1 at p1", "fire s1 at zz"),
        ("fire s1 at p2", "fire s1 at zz"),
        ("fire s1 at a5", "fire s1 at 7"),
        ("start p1", "start zz"),
    ] {
        assert_eq!(game.refusal(BLUE, real), game.refusal(BLUE, nonsense));
    }
}

#[test]
fn a_unit_that_steps_into_sight_and_back_learns_nothing() {
    let peek = |orders| {
        let mut game = start(field(7, 4, "B1 W, B2 W"), "Q1 A2 us-squad", "MG G4 german-mg");
        game.forget_news().say(BLUE, orders);
        let board = game.board(BLUE);
        assert!(game.was_told_of(RED, "A3"));
        (board.contacts.len() + board.last_seen.len(), game.was_told_of(BLUE, "G4"))
    };
    assert_eq!(peek("move q1 a3 a2; done"), (0, false));
    assert_eq!(peek("deploy q1 a3; move q1a a2; move q1b a2; done"), (0, false));
    assert_eq!(peek("move q1 a3; done"), (1, true));
}

#[test]
fn a_reinforcement_sees_nothing_from_the_hex_that_it_only_enters_by() {
    let blues = "Q1 A1 us-squad | arrives=1 zone='A3': Q2 - us-squad";
    let mut game = start(field(7, 4, "B1 W, B2 W"), blues, "MG G4 german-mg");
    game.finish_turn().forget_news().say(BLUE, "place q2 a3; move q2 a2; done");
    assert!(game.was_told_of(RED, "A3") && !game.was_told_of(BLUE, "G4"));
}
