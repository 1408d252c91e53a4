//! Night, twilight and flares.

use defilade_rules::Audience;

use super::harness::{BLUE, RED, Setup, TestMatch, field};

fn by(light: &str, blues: &str, reds: &str) -> TestMatch {
    let (map, ground) = (field(12, 5, "A5 r, B5 r, C5 r, D5 r, E5 r"), &format!("[light]\n{light}"));
    Setup { map, ground, blues, reds, attacker: "edge = 'west'", ..Setup::default() }.begin()
}

#[test]
fn a_squad_three_hexes_off_is_unknown_by_night_and_a_contact_under_a_flare_until_the_turn_ends() {
    let mut game = by("night = 0\nflares = true", "Q1 A2 us-squad", "G1 D2 german-squad");
    assert!(game.contacts(BLUE).is_empty());
    assert_eq!(game.refusal(BLUE, "flare q1 at f2"), "A flare is asked for within 4 hexes, and F2 is farther from A2.");
    game.load("flare attacker", 5).load("accuracy attacker", 7).say(BLUE, "flare q1 at e2");
    assert_eq!(game.refusal(BLUE, "flare q1 at d2"), "A side asks for one flare a turn.");
    game.say(BLUE, "done");
    assert_eq!((game.contacts(BLUE), game.contacts(RED)), (vec!["1 D2 ?".into()], vec![]));
    game.assert_told(Audience::Public, "A flare of the Blues lights the ground around E2.");
    assert!(game.finish_turn().contacts(BLUE).is_empty());
}

#[test]
fn a_flare_may_not_come_and_may_stray_two_hexes() {
    let mut game = by("night = 0\nflares = true", "Q1 A2 us-squad", "G1 L2 german-squad");
    game.load("flare attacker", 6).say(BLUE, "flare q1 at e2; done");
    assert!(game.board(RED).lit.is_empty() && !game.was_told_of(RED, "flare"));
    game.finish_turn().load("flare attacker", 1).load("accuracy attacker", 4).say(BLUE, "flare q1 at e2; done");
    game.assert_told(RED, "A flare of the Blues lights the ground around E4.");
}

#[test]
fn a_shot_out_of_the_dark_shows_no_flash() {
    let mut game = by("night = 0\nflares = true", "Q1 A2 us-squad | Q2 A2 us-squad", "G1 D2 german-squad");
    game.load("flare attacker", 1).load("accuracy attacker", 7).say(BLUE, "flare q1 at e2; done").say(RED, "pass");
    game.say(BLUE, "fire q2 at d2; done");
    assert_eq!((game.board(RED).markers[0].from, game.board(Audience::Public).markers.len()), (None, 0));
}

#[test]
fn night_slows_everyone_and_spoils_small_arms() {
    let mut game = by("night = 0", "Q1 E2 us-squad, S1 A5 moving", "G1 G2 german-squad");
    assert_eq!([game.price(BLUE, "move q1 c2"), game.price(BLUE, "move s1 d5")], ["2 of 2", "3 of 3"]);
    assert!(game.refusal(BLUE, "move q1 b2").ends_with("It is night."));
    assert_eq!(game.refusal(BLUE, "withdraw q1 d2 c2 b2 a2"), "Q1 cannot fall back so far by night.");
    assert_eq!(game.sum(BLUE, "fire q1 at g2"), "-1: 1 SAV, -1 concealed target, -1 night");
    assert_eq!(game.refusal(BLUE, "flare q1 at g2"), "This scenario has no flares.");
}

#[test]
fn at_twilight_foot_are_seen_from_four_hexes_and_vehicles_from_eight_until_it_is_day() {
    let mut game = by("twilight = [0, 2]", "Q1 A2 us-squad", "G1 E2 german-squad, G2 F2 german-squad, P1 I2, P2 J2");
    assert_eq!(game.contacts(BLUE), ["1 E2 ?", "2 I2 ?"]);
    assert_eq!(game.finish_turn().contacts(BLUE).len(), 4);
    game.assert_told(Audience::Public, "Time Lapse: a die of 1 is 2 minutes, 2 in all. It is now day.");
}

#[test]
fn by_night_a_hidden_unit_is_found_only_from_next_door() {
    let mut game = by("night = 0", "Q1 A2 us-squad", "G1 E2 german-squad hidden");
    assert!(game.say(BLUE, "move q1 c2; done").finish_turn().contacts(BLUE).is_empty());
    assert_eq!(game.say(BLUE, "move q1 d2; done").contacts(BLUE), ["1 E2 ?"]);
}

#[test]
fn a_flare_alone_in_a_reaction_shows_what_was_just_done_under_it_and_its_side_may_still_react() {
    let reds = "G1 E2 german-squad, G2 E3 german-squad";
    let mut game = by("night = 0\nflares = true", "Q1 A2 us-squad", reds);
    game.say(BLUE, "move q1 b2; done");
    assert!(game.contacts(RED).is_empty());
    game.load("flare defender", 5).load("accuracy defender", 7).say(RED, "flare g1 at a2; done");
    assert!(game.was_told_of(RED, "has just moved") && !game.was_told_of(BLUE, "The Reds pass."));
    assert_eq!(game.say(RED, "fire g2 at b2; done").markers(BLUE).len(), 1);
}

#[test]
fn a_flare_in_a_reaction_gives_no_shot_at_a_unit_that_did_nothing_and_one_that_fails_is_a_pass() {
    let ask = |die| {
        let mut game = by("night = 0\nflares = true", "Q1 A2 us-squad, Q2 A4 us-squad", "G1 E2 german-squad");
        game.load("flare defender", die).load("accuracy defender", 7);
        game.say(BLUE, "move q1 b2; done").say(RED, "flare g1 at a2; done");
        game
    };
    assert!(ask(5).refusal(RED, "fire g1 at a4").contains("just acted"));
    ask(6).assert_told(BLUE, "The Reds pass.");
}
