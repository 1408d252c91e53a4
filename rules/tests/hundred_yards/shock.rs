use defilade_protocol::hundred_yards::{Condition, Motion};
use defilade_rules::Audience;

use super::harness::{BLUE, RED, Setup, TestMatch, field};

fn with_shock(changes: &str, blues: &str, reds: &str) -> TestMatch {
    Setup { map: field(9, 9, changes), blues, reds, rules: &["shock"], ..Setup::default() }.begin()
}

#[test]
fn a_total_equal_to_the_armour_or_a_near_ten_shocks_and_a_one_or_two_never_harms() {
    for (atv, armour, die, effect) in [
        (3, 9, 6, "No effect."),
        (3, 9, 7, "Shocked."),
        (3, 9, 8, "Destroyed."),
        (3, 14, 10, "Shocked."),
        (3, 15, 10, "No effect."),
        (3, 13, 9, "No effect."),
        (9, 6, 2, "No effect."),
        (9, 6, 3, "Destroyed."),
    ] {
        let mut game = with_shock("", &format!("S1 A1 atv={atv}"), &format!("P1 A5 av={armour}, P2 I9"));
        game.load("S1", die).say(BLUE, "fire s1 at a5; done").finish_turn();
        assert!(game.was_told_of(RED, &format!("against AV {armour}. {effect}")), "{atv} {armour} {die}");
    }
    let game = with_shock("", "S1 A1 atv=9", "P1 A5 av=6");
    assert_eq!(game.forecast(BLUE, "fire s1 at 1").odds.unwrap().to_string(), "80%");
}

/// P1 was shocked as it drove, and the Reds have the initiative on turn 2.
fn shocked() -> TestMatch {
    let mut game = with_shock("", "S1 A1, S2 C1", "P1 A6 moving, P2 I9");
    game.load("S1", 8).load("attacker", 1).load("defender", 10);
    game.say(BLUE, "fire s1 at a6; done").say(RED, "move p1 a5; done").finish_turn().forget_news();
    game
}

#[test]
fn a_shocked_tank_halts_and_can_only_try_to_recover() {
    let mut game = shocked();
    let contact = game.board(BLUE).contacts[0];
    assert_eq!((contact.condition, contact.motion), (Condition::Shocked, Motion::Halted));
    for order in ["fire p1 at s1", "start p1", "move p1 a6", "withdraw p1 a6"] {
        assert_eq!(game.refusal(RED, order), "P1 is shocked, so it can only try to `recover`.");
    }
    assert_eq!(game.refusal(RED, "recover p2"), "P2 has nothing to recover from.");
    assert_eq!(game.options(RED).iter().filter(|order| order.contains("P1")).collect::<Vec<_>>(), ["recover P1"]);
}

#[test]
fn recovery_goes_by_its_die_and_only_its_own_side_sees_that() {
    for (die, result) in [
        (1, "rallies"),
        (2, "recovers"),
        (4, "recovers"),
        (5, "fails to recover"),
        (7, "fails to recover"),
        (8, "is abandoned"),
    ] {
        let mut game = shocked();
        game.load("P1", die).say(RED, "recover p1; done");
        game.assert_told(RED, &format!("P1 {result}, on a die of {die}."));
        game.assert_told(BLUE, &format!("P1 {result}."));
        assert_eq!(
            game.board(RED).units.iter().any(|unit| unit.condition == Condition::Shocked),
            (5..8).contains(&die)
        );
        assert_eq!(
            Audience::ALL.map(|audience| game.board(audience).wrecks.len()),
            if die == 8 { [1, 1, 0] } else { [0; 3] }
        );
        game.say(BLUE, "start s2");
    }
}

#[test]
fn committing_shows_the_die_fixes_the_draft_and_tells_no_one_else() {
    let mut game = shocked();
    game.referee.open_to_spectators();
    let others = [game.board(BLUE), game.board(Audience::Public)];
    game.load("P1", 1).say(RED, "start p2; recover p1");
    assert_eq!(game.refusal(RED, "fire p1 at s1"), "P1 has already acted this turn.");
    assert!(game.refusal(RED, "commit; fire p1 at s1").contains("`commit` must be the last order"));
    let ruling = game.referee.fork().decide(RED, &"commit".into(), &|_: &_| 1).unwrap();
    assert!(ruling.reports.attacker.is_empty() && ruling.reports.spectators.is_empty());

    game.say(RED, "commit").assert_told(RED, "The die is 1: P1 rallies.");
    assert_eq!([game.board(BLUE), game.board(Audience::Public)], others);
    assert!(game.refusal(RED, "commit").contains("does not wait on one"));
    game.load("P1", 10).say(RED, "start p1; undo");
    assert!(game.refusal(RED, "undo").starts_with("There is nothing to undo."));
    game.say(RED, "fire p1 at s1; done").assert_told(BLUE, "P1 rallies.");
    assert_eq!(game.board(BLUE).markers.len(), 1);
}

#[test]
fn committing_does_not_carry_out_the_moves_before_it() {
    let mut game = with_shock("E5 o, E6 W", "S1 A1, S2 E5 hidden", "P1 A5, P2 E8");
    game.load("S1", 7).load("attacker", 1).load("defender", 10).say(BLUE, "fire s1 at a5; done").finish_turn();
    let contacts = game.contacts(RED);
    game.say(RED, "move p2 e7 e6 e5; recover p1; commit");
    assert_eq!((game.contacts(RED), game.was_told_of(RED, "finds an enemy")), (contacts, false));
    game.say(RED, "done").assert_told(RED, "P2 finds an enemy in E5, and goes no further.");
}

#[test]
fn of_two_that_fire_only_at_each_other_and_would_both_die_one_does() {
    let wrecks = |duel_die: u8, third_die: u8| {
        let mut game = with_shock("E3 W", "S1 E9, S2 A9", "P1 D1, P2 I9");
        game.load("S1", duel_die).load("S2", third_die).load("P1", 10).say(BLUE, "fire s1 at d1; fire s2 at d1; done");
        game.say(RED, "fire p1 at s1; done").finish_turn();
        (
            game.board(BLUE).wrecks.iter().any(|wreck| wreck.side == BLUE),
            game.board(RED).wrecks.iter().any(|wreck| wreck.side == RED),
        )
    };
    assert_eq!(wrecks(9, 1), (false, true));
    assert_eq!(wrecks(10, 1), (true, false));
    assert_eq!(wrecks(10, 10), (true, true));
}

#[test]
fn with_limited_reaction_a_tank_that_saw_nothing_recovers_only_with_its_leader() {
    for (leader, allowed) in [("A6", true), ("I9", false)] {
        let (rules, reds) = (&["shock", "limited-reaction"], format!("P0 {leader} hidden, P1 A5"));
        let mut game = Setup { map: field(9, 9, ""), blues: "S1 A1", reds: &reds, rules, ..Setup::default() }.begin();
        game.load("S1", 7).say(BLUE, "fire s1 at a5; done").finish_turn().say(BLUE, "done");
        assert_eq!(game.options(RED).contains(&"recover P1".into()), allowed);
    }
}
