use defilade_protocol::Side;
use defilade_rules::Audience;

use super::harness::{BLUE, RED, Setup, TestMatch, field, start};

fn asked(game: &TestMatch) -> Vec<Side> {
    game.referee.picture(Audience::Public).waiting_for()
}

#[test]
fn the_holder_adds_his_modifier_and_a_tie_goes_to_the_axis_if_odd() {
    let plan =
        Setup { map: field(9, 9, ""), blues: "S1 A1", reds: "P1 I9", attacker: "initiative = 2", ..Setup::default() };
    for (blue, red, winner) in [(4, 5, BLUE), (4, 7, RED), (3, 5, RED), (4, 6, BLUE)] {
        let mut game = plan.begin();
        assert_eq!(asked(&game), [BLUE]);
        assert_eq!(
            asked(game.load("attacker", blue).load("defender", red).finish_turn()),
            [winner],
            "{blue} and {red}"
        );
    }
    let mut game = plan.begin();
    game.load("attacker", 1).load("defender", 10).finish_turn().load("attacker", 4).load("defender", 5).finish_turn();
    game.assert_told(Audience::Public, "Turn 3. The Reds have the initiative (Blues 4, Reds 5).");
}

#[test]
fn time_lapses_by_the_table() {
    let minutes =
        |die| start(field(9, 9, ""), "S1 A1", "P1 I9").load("turn", die).finish_turn().board(Audience::Public).minutes;
    assert_eq!((1..=10).map(minutes).collect::<Vec<_>>(), [2, 2, 3, 3, 3, 4, 4, 4, 5, 5]);
}

#[test]
fn an_empty_activation_is_no_pass_and_two_passes_end_the_cycle() {
    let rules = &["limited-reaction"];
    let mut game = Setup { map: field(9, 9, ""), blues: "S1 A1", reds: "P1 I9", rules, ..Setup::default() }.begin();
    game.forget_news()
        .say(BLUE, "pass")
        .say(RED, "pass")
        .say(BLUE, "start s1; done")
        .say(RED, "pass")
        .say(BLUE, "pass");
    let calls = [
        "The Blues call for reaction.",
        "The Reds pass.",
        "The Blues call for reaction.",
        "The Reds pass.",
        "The Blues pass.",
    ];
    assert_eq!(game.news(Audience::Public)[..5], calls);
    assert_eq!(game.board(Audience::Public).turn, 2);
}

#[test]
fn each_platoon_has_one_cycle_in_the_order_that_its_side_chooses() {
    let mut game = start(field(9, 9, ""), "S1 A1 | S2 B1, S3 C1", "P1 I9");
    game.say(BLUE, "start s2");
    assert_eq!(game.refusal(BLUE, "start s1"), "S1 is not in Troop 2, the platoon that is active.");
    game.say(BLUE, "done");
    assert!(game.refusal(RED, "activate troop 1").contains("Only the side with the initiative"));
    game.say(RED, "pass");
    assert_eq!(game.refusal(BLUE, "start s3"), "Troop 2 has had its activation, so S3 can only react.");
    assert_eq!(game.say(BLUE, "activate troop 1; done").say(RED, "pass").board(Audience::Public).turn, 2);
}

#[test]
fn a_platoon_loses_its_cycle_only_when_both_sides_know_that_it_is_gone() {
    for (flight, cycles) in [("pass", 1), ("move s1 e1; done", 2)] {
        let mut game = start(field(9, 9, "E3 W"), "S1 D1 moving | S2 E2", "P1 E9");
        game.load("attacker", 1).load("defender", 10).say(BLUE, "move s1 d2 d1; done").finish_turn();
        game.load("attacker", 10).load("defender", 1).load("P1", 10);
        game.say(RED, "fire p1 at s1; done").say(BLUE, flight).finish_turn();
        assert_eq!(game.board(BLUE).wrecks.len(), 1);
        assert_eq!(game.board(Audience::Public).cycle.unwrap().of, cycles);
    }
}

fn ending(minutes_die: u8, attacker: &str, orders: &str, red_die: u8) -> Option<(Option<String>, String, i32)> {
    let victory = Some("objectives = ['A2', 'B2', 'C2']\nneeded = 2\nwin = 3\ndraw = 4");
    let mut game = Setup {
        map: field(9, 9, ""),
        blues: "S1 A1, S2 B1, S3 E1",
        reds: "P1 E5",
        victory,
        attacker,
        ..Setup::default()
    }
    .begin();
    game.load("turn", minutes_die).load("P1", red_die).say(BLUE, &format!("{orders}; move s3 e2; done"));
    game.say(RED, "fire p1 at s3; done").finish_turn();
    game.referee
        .picture(Audience::Public)
        .outcome()
        .map(|outcome| (outcome.winner.clone(), outcome.reason.clone(), outcome.score))
}

#[test]
fn the_score_decides_once_the_objective_is_held() {
    let both = "move s1 a2; move s2 b2";
    assert_eq!(ending(3, "", both, 1), Some((Some("Blues".into()), "objective".into(), 3)));
    assert_eq!(ending(6, "", both, 1), Some((None, "objective".into(), 4)));
    assert_eq!(ending(1, "", both, 10), Some((Some("Reds".into()), "time".into(), 5)));
    assert_eq!(ending(3, "", "move s1 a2; move s2 b2 b3", 1), None, "a vehicle holds a hex only while there");
}

#[test]
fn the_match_ends_at_the_scores_ceiling_or_past_a_loss_limit() {
    assert_eq!(ending(9, "", "start s1", 1), Some((Some("Reds".into()), "time".into(), 5)));
    assert_eq!(ending(1, "loss-limit = 0", "start s1", 10).unwrap().1, "losses");
    assert_eq!(ending(1, "loss-limit = 1", "start s1", 10).unwrap().1, "time");
}

#[test]
fn a_side_may_resign_out_of_turn_and_then_all_is_open() {
    let mut game = start(field(9, 9, "A5 W"), "S1 A1", "P1 A9 hidden");
    assert_eq!(game.refusal(RED, "pass"), "It is not your call. The Blues are to activate a platoon.");
    game.say(BLUE, "start s1").say(RED, "resign").assert_told(Audience::Public, "The Blues win: the Reds resigned.");
    assert_eq!([BLUE.into(), Audience::Public].map(|audience| game.board(audience).units.len()), [2, 2]);
    assert_eq!(game.refusal(BLUE, "done"), "The match is over.");
    assert!(asked(&game).is_empty() && game.options(BLUE).is_empty());
}

#[test]
fn forty_two_minutes_and_three_steps_down_score_51() {
    let tables = "time-lapse.minutes = [21, 1, 1, 1, 1, 1, 1, 1, 1, 1]";
    let (blues, reds) = ("S1 A1, S2 B1, S3 C1, S4 I1", "P1 A5, P2 B5, P3 C5");
    let mut game = Setup { map: field(9, 9, ""), blues, reds, tables, ..Setup::default() }.begin();
    game.load("P1", 10).load("P2", 10).load("P3", 10).say(BLUE, "move s1 a2; move s2 b2; move s3 c2; done");
    game.say(RED, "fire p1 at s1; fire p2 at s2; fire p3 at s3; done").finish_turn().finish_turn();
    assert_eq!(game.board(Audience::Public).score, 51);
}

#[test]
fn objective_points_count_while_a_hex_is_held_and_each_side_sees_those_that_it_knows_of() {
    let victory =
        Some("objectives = 'I1'\npoints = { a2 = 10, A3 = 1, A9 = { attacker = 50, defender = 4 } }\nwin = 99");
    let mut game =
        Setup { map: field(9, 9, "A9 W"), blues: "S1 A1", reds: "P1 A9 hidden", victory, ..Setup::default() }.begin();
    assert_eq!(game.say(BLUE, "move s1 a2 a3 a2").board(BLUE).score, 0);
    game.say(BLUE, "done");
    assert_eq!(Audience::ALL.map(|audience| game.board(audience).score), [-10, -6, 0]);
    assert_eq!(game.say(RED, "resign").referee.picture(Audience::Public).outcome().unwrap().score, -6);
}

#[test]
fn the_defenders_points_cannot_run_the_clock_out_but_count_at_the_end() {
    let victory = Some("objectives = 'A2'\npoints = { I9 = 20 }\nwin = 14");
    let mut game = Setup { map: field(9, 9, ""), blues: "S1 A1", reds: "P1 I9", victory, ..Setup::default() }.begin();
    assert_eq!(game.finish_turn().board(Audience::Public).turn, 2);
    game.say(BLUE, "move s1 a2; done").finish_turn();
    game.assert_told(Audience::Public, "The Reds win: the score of the Blues has reached 24, past their limit of 14.");
}
