//! Coordination, and `compulsory-actions`.

use super::harness::{BLUE, RED, Setup, TestMatch, field};

fn three_troops(attacker: &str) -> TestMatch {
    Setup { map: field(9, 9, ""), blues: "S1 A1 | S2 B1 | S3 C1", reds: "P1 I9", attacker, ..Setup::default() }.begin()
}

#[test]
fn two_platoons_activate_as_one_on_an_eight_or_an_elite_five() {
    for (attacker, die, succeeds) in
        [("", 8, true), ("", 7, false), ("elite = true", 5, true), ("elite = true", 4, false)]
    {
        let mut game = three_troops(attacker);
        game.load("attacker", die).say(BLUE, "coordinate troop 1 with troop 2");
        assert_eq!(game.options(BLUE), ["commit"]);
        assert!(game.refusal(BLUE, "start s1").starts_with("Say `commit` to roll"));
        game.say(BLUE, "commit").say(BLUE, "start s1");
        assert_eq!(game.options(BLUE).contains(&"start S2".into()), succeeds, "{attacker} {die}");
        assert!(game.refusal(BLUE, "start s3").contains("the platoon that is active"));
    }
}

#[test]
fn a_company_tries_once_a_turn_and_the_enemy_sees_as_many_cycles_as_ever() {
    let (mut joined, mut plain) = (three_troops(""), three_troops(""));
    joined.say(BLUE, "coordinate s1 with s2; commit").say(BLUE, "done").say(RED, "pass");
    assert_eq!(joined.refusal(BLUE, "start s2"), "Troop 2 has had its activation, so S2 can only react.");
    joined.say(BLUE, "done").say(RED, "pass").say(BLUE, "start s3; undo").finish_turn();
    assert_eq!(joined.news(RED), plain.finish_turn().news(RED));

    joined.load("attacker", 1).say(BLUE, "coordinate s1 with s2; commit").say(BLUE, "done").say(RED, "pass");
    assert!(joined.refusal(BLUE, "coordinate s2 with s3").contains("once a turn"));
}

#[test]
fn coordination_takes_two_waiting_platoons_of_one_company_and_opens_the_activation() {
    let plan = Setup { map: field(9, 9, ""), blues: "S1 A1 | S2 B1 | S3 C1", reds: "P1 I9", ..Setup::default() };
    let company = |source: String, troop, name| source.replacen(troop, &format!("{troop}\ncompany = '{name}'"), 1);
    let mut game = TestMatch::of(&company(company(plan.source(), "'Troop 1'", "Able"), "'Troop 2'", "able"), &[]);
    let offered: Vec<_> = game.options(BLUE).into_iter().filter(|order| order.starts_with("coordinate")).collect();
    assert_eq!(
        offered,
        ["coordinate troop 1 with troop 2", "coordinate troop 2 with troop 1"]
            .map(|order| order.replace("troop", "Troop"))
    );
    assert_eq!(game.refusal(BLUE, "coordinate s1 with s3"), "Coordination takes two platoons of one company.");
    assert_eq!(game.refusal(BLUE, "coordinate s1 with s1"), "Coordination takes two platoons of one company.");
    assert!(game.refusal(BLUE, "start s1; coordinate s1 with s2").contains("Troop 1 is already active"));
}

fn compulsory(blues: &str, reds: &str) -> TestMatch {
    Setup { map: field(9, 9, "A1 W"), blues, reds, rules: &["compulsory-actions", "shock"], ..Setup::default() }.begin()
}

#[test]
fn a_moving_tank_must_act_in_its_own_activation_and_no_other() {
    let mut game = compulsory("S1 A1 moving, S2 B1 | S3 C1 moving", "P1 I9 moving");
    assert_eq!(game.refusal(BLUE, "done"), "S1 is in motion, so it must act in its activation.");
    assert!(!game.options(BLUE).contains(&"done".into()));
    game.say(BLUE, "move s1 a2; done").say(RED, "pass");
    assert!(game.refusal(BLUE, "pass").starts_with("S3 is in motion"));
}

#[test]
fn a_tank_under_a_known_gun_must_act_unless_it_lies_in_wait() {
    for (blue, red, must) in [
        ("S1 A1", "P1 A2", true),
        ("S1 A1", "P1 A2 atv=-1", false),
        ("S1 A1", "P1 A5", false),
        ("S1 A1 hidden", "P1 A2", false),
    ] {
        assert_eq!(!compulsory(blue, red).options(BLUE).contains(&"done".into()), must, "{blue} {red}");
    }
    let mut game = compulsory("S1 A1 hidden", "P1 A2");
    game.say(BLUE, "fire s1 at 1; done").finish_turn();
    assert!(game.refusal(BLUE, "done").contains("in range and sight of a known gun"));
}

#[test]
fn a_shocked_tank_must_try_to_recover() {
    let mut game = compulsory("S1 A1 range=9", "P1 A4 range=1");
    game.load("S1", 7).load("attacker", 1).load("defender", 10).say(BLUE, "fire s1 at 1; done").finish_turn();
    assert_eq!(game.options(RED), ["recover P1"]);
    game.say(RED, "recover p1; commit").say(RED, "done");
}
