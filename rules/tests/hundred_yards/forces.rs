//! Leaders, support units, reinforcements, dummies, luck, and who holds a hex.

use defilade_protocol::hundred_yards::Condition::{Disrupted, Good};
use defilade_rules::Audience;

use super::harness::{BLUE, MORTAR, RED, Setup, TestMatch, field, start};

/// The Blues' leader is killed on turn 1.
fn leaderless(more: &str) -> TestMatch {
    let mut game =
        start(field(5, 9, ""), &format!("LT A1 leader, Q1 E1 us-squad{more}"), "ZF E9 leader, G1 A4 german-squad");
    game.load("fire G1", 10)
        .load("turn", 3)
        .say(BLUE, "move lt a2; done")
        .say(RED, "fire g1 at lt; done")
        .finish_turn();
    game
}

#[test]
fn a_platoon_whose_leader_is_lost_only_reacts_until_he_returns_after_7_minutes() {
    let mut game = leaderless(" | S1 C1");
    for minutes in [3, 6] {
        assert_eq!(game.board(BLUE).minutes, minutes);
        assert_eq!(game.refusal(BLUE, "move q1 e2"), "Troop 1 has lost its leader, so Q1 can only react.");
        game.finish_turn();
    }
    game.assert_told(BLUE, "LT returns to his platoon in E1.");
    game.say(BLUE, "move q1 e2");
}

#[test]
fn a_side_with_no_leader_and_no_tank_forfeits_the_initiative() {
    assert_eq!(
        [" | S1 C1", ""].map(|more| leaderless(more).board(Audience::Public).initiative),
        [Some(BLUE), Some(RED)]
    );
    assert!(leaderless("").was_told_of(Audience::Public, "since the Blues have no leader or tank"));
}

#[test]
fn support_units_have_no_cycle_and_act_with_any_platoon_of_their_company() {
    let blues = "S1 A1 | S2 A2 | support=true: MG B1 us-mg, M2 B1 us-mg | company='B': S3 A3";
    let mut game = start(field(9, 9, ""), blues, "P1 I9");
    assert_eq!(game.board(Audience::Public).cycle.unwrap().of, 3);
    assert_eq!(
        game.refusal(BLUE, "move mg b2"),
        "MG is a support unit. First `activate` the platoon that it is to act with."
    );
    assert!(game.refusal(BLUE, "activate s3; move mg b2").contains("MG is not in Troop 4"));
    game.say(BLUE, "move s1 b3; move mg b2; done").say(RED, "pass").say(BLUE, "move m2 b2; move s2 a4");
}

#[test]
fn reinforcements_get_a_cycle_and_enter_by_their_zone_once_they_are_due() {
    let mut game =
        start(field(9, 9, ""), "S1 A1 | arrives=4 zone='A5-A6': TR - truck moving, Q1 @TR us-squad", "P1 I9");
    assert_eq!(
        (game.board(Audience::Public).cycle.unwrap().of, game.refusal(BLUE, "place tr a5")),
        (1, "Troop 2 arrives at 4 minutes.".into())
    );
    game.finish_turn().finish_turn();
    assert_eq!(
        (game.board(Audience::Public).cycle.unwrap().of, game.refusal(BLUE, "place tr b5")),
        (2, "B5 is outside the set-up zone of TR.".into())
    );
    assert_eq!(game.say(BLUE, "place tr a5; move tr c5; done").hex_of(BLUE, "Q1"), "C5");
    assert_eq!(game.contacts(RED), ["1 A1 ?", "2 C5 TR"]);
}

#[test]
fn foot_are_identified_by_what_they_do_and_from_how_far() {
    let identified = |terrain: &str, order: &str, range: u8| {
        let mut game =
            start(field(2, 14, terrain), "Q1 A2 us-squad sav-range=20", &format!("G1 A{} german-squad", range + 2));
        game.say(BLUE, order).say(BLUE, "done").contacts(RED)[0].ends_with("Q1")
    };
    assert_eq!([7, 8].map(|range| identified("", "move q1 a1", range)), [true, false]);
    assert_eq!([8, 9].map(|range| identified("", "fire q1 at 1", range)), [true, false]);
    assert_eq!([2, 3].map(|range| identified("A1 W", "move q1 a1", range)), [true, false]);
    assert_eq!([2, 3].map(|range| identified("A2 W", "fire q1 at 1", range)), [true, false]);
    assert!(!identified("", "activate q1", 1));
}

#[test]
fn hidden_foot_are_revealed_within_3_of_a_combat_unit_and_guns_and_teams_within_2() {
    let revealed = |watcher: &str, hidden: &str, range: u8| {
        let mut game = start(
            field(9, 9, "H1 W, H2 W, I2 W"),
            &format!("W1 A1 {watcher} | S1 I1"),
            &format!("H1 A{} {hidden} hidden | P1 I9", range + 1),
        );
        game.say(BLUE, "done").contacts(BLUE).iter().any(|contact| contact.contains(" A"))
    };
    assert_eq!([3, 4].map(|range| revealed("us-squad", "section", range)), [true, false]);
    assert_eq!([2, 3].map(|range| revealed("us-squad", "pak-40", range)), [true, false]);
    assert_eq!([2, 3].map(|range| revealed("us-squad", "bazooka", range)), [true, false]);
    assert!(!revealed("leader", "section", 1));
}

#[test]
fn a_dummy_only_moves_sees_nothing_and_looks_like_any_contact() {
    let mut game = start(field(9, 14, "H1 W, H2 W, I2 W"), "DU A1 dummy, S1 I1", "G1 A13 german-squad");
    assert_eq!((game.verbs(BLUE, "DU"), game.contacts(BLUE).len()), ("move".into(), 0));
    assert_eq!(game.say(BLUE, "move du a3; done").contacts(RED), ["1 A3 ?"]);
}

#[test]
fn an_identified_dummy_vanishes_for_the_watcher_and_for_its_owner_only_once_he_knows_of_that_watcher() {
    let mut game = start(field(9, 9, "H1 W, H2 W, I2 W"), "DU A1 dummy, S1 I1", "G1 A6 german-squad");
    game.say(BLUE, "move du a2; done").assert_told(RED, "Contact 1 was a dummy.");
    assert_eq!((game.contacts(RED).len(), game.ids(BLUE)), (0, "DU S1".into()));
    assert_eq!(game.finish_turn().say(BLUE, "move s1 i2 i3; done").ids(BLUE), "S1");
}

#[test]
fn a_dummy_scouts_nothing_and_an_assault_on_one_removes_it() {
    let mut game = start(field(9, 9, "H1 W, H2 W, I2 W"), "DU A1 dummy, S1 I1", "G1 A3 german-squad");
    assert_eq!(game.say(BLUE, "move du a2 a3 a4; done").hex_of(BLUE, "DU"), "A4");
    let mut game = super::harness::start(field(9, 9, "H8 W, H9 W, I8 W"), "Q1 A1 us-squad", "DU A2 dummy, P1 I9");
    assert_eq!(game.say(BLUE, "assault q1 a2; done").ids(RED), "P1");
    assert!(!game.finish_turn().was_told_of(Audience::Public, "Assault on"));
}

#[test]
fn a_hex_stays_with_the_last_foot_combat_unit_in_it() {
    for (unit, wins) in [("us-squad", true), ("leader", false), ("sherman-75", false)] {
        let (blues, victory) = (format!("U1 A1 {unit} | S9 E1"), Some("objectives = 'A2'\nwin = 20"));
        let mut game =
            Setup { map: field(9, 9, ""), blues: &blues, reds: "P1 I9", victory, ..Setup::default() }.begin();
        game.say(BLUE, "move u1 a2 a3; done");
        assert_eq!(game.board(BLUE).held.len(), usize::from(wins));
        assert_eq!(game.finish_turn().referee.picture(Audience::Public).outcome().is_some(), wins);
    }
}

#[test]
fn with_random_events_a_1_identifies_a_contact_within_5_and_a_10_brings_luck() {
    let next_turn = |rules, enemy: &str, initiative, event| {
        let (blues, reds) = ("LT A1 leader, Q1 A1 us-squad", format!("G1 {enemy} german-squad | P1 I9"));
        let mut game =
            Setup { map: field(9, 9, ""), blues, reds: &reds, rules, attacker: MORTAR, ..Setup::default() }.begin();
        game.load("defender", 5)
            .load("initiative attacker", initiative)
            .load("event attacker", event)
            .load("cohesion G1", 7);
        game.say(BLUE, "mortar m1 at e1; done").finish_turn();
        game
    };
    let on = &["random-events"][..];
    let scouted = [(on, "A6"), (on, "A7"), (&[], "A6")]
        .map(|(rules, enemy)| next_turn(rules, enemy, 1, 1).contacts(BLUE).remove(0));
    assert_eq!(scouted, ["1 A6 G1", "1 A7 ?", "1 A6 ?"]);
    assert_eq!(
        [(10, 4), (10, 5), (9, 4)].map(|(die, event)| next_turn(on, "A6", die, event).unit(RED, "G1").condition),
        [Disrupted, Good, Good]
    );
    assert!(
        next_turn(on, "A6", 10, 9).was_told_of(BLUE, "M1 is ready")
            && !next_turn(on, "A6", 10, 8).was_told_of(BLUE, "M1 is ready")
    );
    let mut game = Setup {
        map: field(9, 9, ""),
        blues: "Q1 A1 us-squad, S1 E1",
        reds: "G1 A4 german-squad",
        rules: on,
        ..Setup::default()
    }
    .begin();
    assert_eq!(
        game.load("defender", 5).load("event attacker", 5).disrupt(BLUE, "Q1", "G1").unit(BLUE, "Q1").condition,
        Good
    );
    assert!(game.was_told_of(BLUE, "a medic"));
}

#[test]
fn with_compulsory_actions_disrupted_foot_in_sight_of_a_known_enemy_must_act() {
    let mut game = Setup {
        map: field(9, 9, ""),
        blues: "Q1 A1 us-squad, S1 E1",
        reds: "G1 A4 german-squad",
        rules: &["compulsory-actions"],
        ..Setup::default()
    }
    .begin();
    assert_eq!(
        game.disrupt(BLUE, "Q1", "G1").refusal(BLUE, "done"),
        "Q1 is disrupted in sight of the enemy, so it must act in its activation."
    );
    game.say(BLUE, "recover q1; done");
}

#[test]
fn series_is_every_optional_rule_but_the_fog_of_the_table() {
    let plan = Setup {
        map: field(9, 9, "A2 W"),
        blues: "S1 A1 moving",
        reds: "P1 A4",
        rules: &["series"],
        ..Setup::default()
    };
    let mut game = plan.begin();
    assert_eq!(game.contacts(BLUE), [""; 0]);
    assert_eq!(
        Setup { rules: &["series", "tabletop"], map: plan.map.clone(), ..plan }.begin().contacts(BLUE),
        ["1 A4 ?"]
    );
    assert!(game.refusal(BLUE, "done").contains("must act"));
    let named = defilade_rules::scenario_file::read(&format!("optional-rules = 'Series'\n{}", plan.source())).unwrap();
    let off = named.summary().optional_rules.iter().filter(|rule| !rule.on);
    assert_eq!(Vec::from_iter(off.map(|rule| &rule.name)), ["tabletop"]);
}

#[test]
fn a_loss_that_the_enemy_did_not_see_forfeits_nothing() {
    let (blues, reds) = ("LT A1 leader, Q1 A1 us-squad", "ZF A5 leader, G1 E9 german-squad");
    let mut game = Setup { map: field(5, 9, "A4 W"), blues, reds, attacker: MORTAR, ..Setup::default() }.begin();
    game.load("accuracy M1", 4).load("fire M1", 10).load("attacker", 2).load("defender", 9);
    game.say(BLUE, "mortar m1 at a4; done").finish_turn();
    assert_eq!((game.ids(RED), game.board(Audience::Public).initiative), ("G1".into(), Some(RED)));
}

#[test]
fn spectators_get_no_die_for_fire_at_what_could_be_a_dummy() {
    for (decoy, is_shown) in [("dummy", false), ("dummy-tank", true)] {
        let mut game = start(field(9, 9, ""), "Q1 A1 us-squad", &format!("G1 A3 german-squad, DU I9 {decoy}"));
        game.say(BLUE, "fire q1 at a3; done").finish_turn();
        assert_eq!(
            (
                game.was_told_of(Audience::Public, "fire small arms from A1"),
                game.was_told_of(Audience::Public, "The fire at A3")
            ),
            (true, is_shown)
        );
    }
}

#[test]
fn a_dummy_that_has_been_seen_through_does_not_show_in_the_dice_of_its_hex() {
    let told = |hex: &str| {
        let (blues, reds) =
            ("LT A1 leader hidden, Q9 I1 us-squad hidden", "G1 A6 german-squad, DU A7 dummy, ZF E9 leader");
        let mut game = Setup { map: field(9, 9, ""), blues, reds, attacker: MORTAR, ..Setup::default() }.begin();
        game.load("attacker", 2)
            .load("defender", 9)
            .finish_turn()
            .say(RED, &format!("move g1 a5; move du a6 {hex}; done"));
        game.load("attacker", 9)
            .load("defender", 2)
            .finish_turn()
            .say(BLUE, "mortar m1 at a5 by lt; done")
            .forget_news();
        game.finish_turn().news(BLUE)
    };
    assert_eq!(told("a5"), told("b6"));
    assert!(told("a5").iter().any(|line| line.contains("against cohesion 6")));
}

#[test]
fn a_stack_that_sets_up_together_is_numbered_by_dice_and_not_by_the_list_of_forces() {
    let source =
        Setup { map: field(3, 9, ""), blues: "S1 A1", reds: "P1 A5, G1 A5 section", ..Setup::default() }.source();
    let first_class = |lowest: &'static str| {
        let mut referee = defilade_rules::scenario_file::read(&source).unwrap().open(&[]);
        let dice = move |occasion: &defilade_rules::dice::Occasion| if occasion.subject == lowest { 1 } else { 200 };
        [BLUE, RED].into_iter().for_each(|side| drop(referee.decide(side, &"done".into(), &dice).unwrap()));
        let defilade_protocol::Board::HundredYards(board) = referee.picture(BLUE.into()).board() else { panic!() };
        format!("{:?}", board.contacts[0].class)
    };
    assert_eq!(["P1", "G1"].map(first_class), ["Vehicle", "Foot"]);
}

#[test]
fn the_log_tells_namesakes_of_the_two_sides_apart() {
    let source = Setup { map: field(5, 2, ""), blues: "S1 A1", reds: "P1 B1", ..Setup::default() }.source();
    let mut game =
        TestMatch::of(&source.replace("name = 'S1'", "name = 'Tank'").replace("name = 'P1'", "name = 'Tank'"), &[]);
    game.say(BLUE, "fire tank at tank; done");
    assert!(game.was_told_of(RED, "Tank (Blues) fires at Tank (Reds)"), "{:?}", game.news(RED));
}
