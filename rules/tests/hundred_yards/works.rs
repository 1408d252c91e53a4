//! Mines, wire, roadblocks and placed foxholes.

use defilade_protocol::hundred_yards::Condition;
use defilade_rules::{Audience, scenario_file};

use super::harness::{BLUE, RED, Setup, TestMatch, field};

/// The Reds have placed one work in C2, and are far off in H4.
fn with(kind: &str, changes: &str, blues: &str, rules: &[&str]) -> TestMatch {
    let defender = &format!("edge = 'east'\nworks = [{{ type = '{kind}', zone = 'C1-D3' }}]");
    let (map, reds, attacker) = (field(8, 4, changes), "G1 H4 german-squad", "edge = 'west'");
    let mut game =
        TestMatch::at_set_up(&Setup { map, blues, reds, attacker, defender, ..Setup::default() }.source(), rules);
    let id = &game.options(RED).into_iter().find(|order| order.ends_with(" C2")).unwrap();
    game.say(RED, &format!("{id}; done")).say(BLUE, "done");
    game
}

fn works(game: &TestMatch, audience: impl Into<Audience>) -> Vec<String> {
    game.board(audience).works.iter().map(|work| format!("{} {}", work.kind.name(), work.hex)).collect()
}

#[test]
fn a_squad_stops_in_unknown_mines_and_on_a_ten_takes_a_casualty() {
    let mut game = with("mines", "", "Q1 A2 us-squad", &[]);
    assert_eq!((works(&game, BLUE), works(&game, RED)), (vec![], vec!["mines C2".into()]));
    assert_eq!(
        game.preview(BLUE, "move q1 b2 c2 d2").split('.').next(),
        Some("Q1 moves by B2 C2 to D2 (3 of 3 points)")
    );
    game.load("mines Q1", 10).say(BLUE, "move q1 b2 c2 d2; done");
    game.assert_told(BLUE, "Q1 is stopped by the mines in C2.");
    assert_eq!((game.ids(BLUE), game.hex_of(BLUE, "Q1A")), ("Q1A".into(), "C2".into()));
    assert_eq!((works(&game, BLUE), works(&game, Audience::Public)), (vec!["mines C2".into()], vec![]));
}

#[test]
fn on_an_eight_mines_spare_a_tank_and_destroy_a_truck() {
    let mut game = with("mines", "", "S1 B2 sherman-75, T1 B2 truck", &["shock"]);
    game.load("mines S1", 8).load("mines T1", 8).say(BLUE, "move s1 c2; move t1 c2; done");
    assert_eq!((game.ids(BLUE), game.unit(BLUE, "S1").condition), ("S1".into(), Condition::Good));
}

#[test]
fn a_nine_shocks_a_tank_in_mines_and_without_shock_a_ten_destroys_it() {
    for (rules, die, left) in
        [(&["shock"][..], 9, Some(Condition::Shocked)), (&[], 9, Some(Condition::Good)), (&[], 10, None)]
    {
        let mut game = with("mines", "", "S1 B2 sherman-75, Q1 A1 us-squad", rules);
        game.load("mines S1", die).say(BLUE, "move s1 c2; done");
        assert_eq!(game.board(BLUE).units.iter().find(|it| it.id.as_str() == "S1").map(|it| it.condition), left);
    }
}

#[test]
fn foot_who_enter_mines_together_have_one_die_and_their_owner_has_none() {
    let mut game = with("mines", "", "Q1 B2 us-squad, Q2 B2 us-squad", &[]);
    game.load("mines Q1", 10).load("mines Q2", 10).load("chance C2", 2).say(BLUE, "move q1 c2; move q2 c2; done");
    assert_eq!(game.ids(BLUE), "Q1 Q2A");
    game.finish_turn();
    assert!(game.preview(BLUE, "move q1 d2").contains("on a die of 5 or less to leave the mines"));
    assert!(!game.preview(BLUE, "move q1 b2").contains("die"));
    assert_eq!(game.refusal(BLUE, "fire q1 at h4"), "Q1 can fire from the mines only in reaction.");
}

#[test]
fn a_squad_in_wire_stays_on_a_six_as_a_target_and_on_a_five_removes_it() {
    let mut game = with("wire", "", "Q1 B2 us-squad, Q2 B2 us-squad", &[]);
    assert_eq!(game.refusal(BLUE, "move q1 c2 d2"), "Entering the wire in C2 ends this move.");
    game.say(BLUE, "move q1 c2; move q2 c2; done").finish_turn();
    game.load("wire C2", 6).say(BLUE, "move q1 d2; move q2 d2; done");
    game.assert_told(BLUE, "The order to Q2 lapses: the wire in C2 has held this turn.");
    assert_eq!(game.hex_of(BLUE, "Q1"), "C2");
    assert!(game.verbs(RED, "G1").contains("fire"));
    game.finish_turn().load("wire C2", 5).say(BLUE, "move q1 d2; move q2 d2; done");
    assert_eq!([game.hex_of(BLUE, "Q1"), game.hex_of(BLUE, "Q2")], ["D2", "D2"]);
    assert_eq!((works(&game, BLUE), works(&game, RED)), (vec![], vec![]));
}

#[test]
fn a_tank_crushes_wire_which_bars_a_halftrack_and_its_owner_learns_of_that_only_by_sight() {
    let mut game = with("wire", "G3 W, G4 W, H3 W", "S1 B2 sherman-75 moving, H1 B2 halftrack moving", &[]);
    assert_eq!(game.refusal(BLUE, "move h1 c2"), "A halftrack cannot enter the wire in C2.");
    assert_eq!(game.price(BLUE, "move s1 c2 d2"), "3 of 5");
    game.say(BLUE, "move s1 c2 d2; done");
    assert_eq!((works(&game, BLUE), works(&game, RED)), (vec![], vec!["wire C2".into()]));
}

#[test]
fn a_roadblock_turns_a_vehicle_back_until_it_is_cleared() {
    let mut game = with("roadblock", "C2 r, C1 W, C3 W", "S1 B2 sherman-75, Q1 B2 us-squad", &[]);
    assert_eq!(game.price(BLUE, "move q1 c2"), "2 of 3");
    game.say(BLUE, "move s1 c2; move q1 c2; done").finish_turn();
    assert_eq!(game.refusal(BLUE, "move s1 d2"), "S1 can leave the roadblock only by B2, as it came.");
    assert_eq!(game.preview(BLUE, "clear q1"), "Q1 clears the roadblock, on a die of 5 or less.");
    game.load("clearing Q1", 5).say(BLUE, "clear q1; done").finish_turn().say(BLUE, "move s1 d2; done");
    assert_eq!(game.hex_of(BLUE, "S1"), "D2");
}

#[test]
fn a_roadblock_that_was_not_seen_turns_a_vehicle_back_too() {
    let mut game = with("roadblock", "C2 r, C1 W, C3 W, B1 W, B2 W", "S1 A2 sherman-75 moving", &[]);
    assert!(works(&game, BLUE).is_empty());
    game.say(BLUE, "move s1 b2 c2; done").finish_turn();
    assert_eq!(game.refusal(BLUE, "move s1 d2"), "S1 can leave the roadblock only by B2, as it came.");
}

#[test]
fn a_team_that_steps_into_a_work_loses_its_shot() {
    let mut game = with("wire", "", "Z1 B2 bazooka, Q1 A1 us-squad", &[]);
    assert_eq!(game.refusal(BLUE, "fire z1 at h4 from c2"), "Entering the wire in C2 ends this move.");
}

#[test]
fn a_dummy_does_not_find_foxholes_by_the_shells_that_fall_on_it() {
    let [among_foxholes, in_the_open] = ["C2", "D3"].map(|hex| {
        let defender = "works = [{ type = 'foxholes', zone = 'C1-D3' }]\nmortars = [{ id = 'M1', type = '81 mm' }]";
        let (map, blues, reds) = (field(8, 4, "A3 W, B3 W, B4 W"), "Q1 A4 us-squad, D1 B2 dummy", "G1 H2 german-squad");
        let mut game = TestMatch::at_set_up(
            &Setup { map, blues, reds, defender, ..Setup::default() }.source(),
            &["limited-reaction"],
        );
        game.say(RED, &format!("place hole1 {hex}; done")).say(BLUE, "done").say(BLUE, "move d1 c2; done");
        game.load("accuracy M1", 7).say(RED, "mortar m1 at c2; done").finish_turn();
        assert!(works(&game, BLUE).is_empty());
        game.news(BLUE)
    });
    assert!(in_the_open.iter().any(|line| line.contains("D1") && line.contains("against")), "{in_the_open:#?}");
    assert_eq!(among_foxholes, in_the_open);
}

#[test]
fn placed_foxholes_serve_whoever_takes_them() {
    let mut game = with("foxholes", "", "Q1 B2 us-squad", &[]);
    game.say(BLUE, "move q1 c2; done");
    assert!(game.sum(RED, "fire g1 at c2").contains("-2 foxholes"));
}

#[test]
fn works_with_nowhere_to_go_are_refused_with_the_cause() {
    for (works, cause) in [
        ("{ type = 'mines', zone = 'D1' }", "no mines can go in D1, which is a river"),
        ("{ type = 'roadblock', zone = 'C1-C4' }", "a roadblock goes on a road between"),
        ("{ type = 'wire', count = 3, zone = 'C1-C2' }", "holds 2 works, and 3 may go in it"),
        ("{ type = 'wire', at = ['C1', 'C1'] }", "two works are fixed in C1"),
        ("{ type = 'mines', zone = 'A1-C1' }", "could lie in A1, where the enemy may start"),
        ("{ type = 'mine', zone = 'C1' }", "mines"),
        ("{ type = 'wire' }", "either a `zone`"),
    ] {
        let (map, defender) = (field(6, 4, "D1 ~"), &format!("works = [{works}]"));
        let source = Setup { map, blues: "S1 A1", reds: "P1 F4", defender, ..Setup::default() }.source();
        let faults = format!("{:?}", scenario_file::read(&source).err());
        assert!(faults.contains(cause), "{faults}");
    }
}
