//! Plans: what they are checked against, when they run, and what stops them.

use defilade_protocol::hundred_yards::Order;
use defilade_protocol::{Board, Orders, Unless};
use defilade_rules::{Planner, StoredPlan};

use super::harness::{BLUE, MORTAR, RED, Setup, TestMatch, field, start};

fn planner(game: &TestMatch) -> &dyn Planner {
    game.referee.picture(BLUE.into()).planner().unwrap()
}

fn try_plan(game: &TestMatch, segments: &[&str], unless: Unless) -> Result<StoredPlan, String> {
    let segments = Vec::from_iter(segments.iter().map(|&orders| Orders::from(orders)));
    planner(game).make(&segments, unless, None).map_err(|why| why.message)
}

fn step(game: &TestMatch, plan: &StoredPlan) -> String {
    let Some(step) = planner(game).follow(plan, 0) else { return "not yet".into() };
    let orders = Vec::from_iter(step.orders.read::<Order>().unwrap().iter().map(Order::to_string));
    [vec![orders.join("; ")], step.lapsed].concat().join(" / ")
}

/// The woods hide columns A and B from the Reds, but for the last row.
fn three_troops() -> TestMatch {
    start(field(9, 6, "C1 F, C2 F, C3 F, C4 F, C5 F"), "S1 A1 moving | S2 A2 moving | S3 A3 moving", "P1 H6, P2 H1")
}

#[test]
fn each_segment_is_drafted_on_the_table_that_those_before_it_would_leave() {
    let (blues, reds) = ("Q1 A1 us-squad | Q2 A2 us-squad | Q3 A3 us-squad", "G1 F2 german-squad");
    let mut game = Setup { map: field(9, 5, ""), blues, reds, attacker: MORTAR, ..Setup::default() }.begin();
    game.say(BLUE, "move q1 b1; mortar m1 at f2");
    let refusal = |segments| try_plan(&game, segments, Unless::HeReacts).unwrap_err();
    assert_eq!(refusal(&["move q1 c1"]), "Activation 1 of the plan: Q1 has already acted this turn.");
    assert!(refusal(&["mortar m1 at f3 by q2"]).contains("has its mission"));
    assert!(refusal(&["move q2 b2", "move q2 c2"]).starts_with("Activation 2 of the plan"));
    assert_eq!(refusal(&["done"; 3]), "You can plan 2 more of this turn's activations, and no more.");
    for (orders, why) in
        [("coordinate q2 with q3", "be there"), ("resign", "cannot be planned"), ("done; done", "cannot be planned")]
    {
        assert!(try_plan(&game, &[orders], Unless::HeReacts).unwrap_err().contains(why), "{orders}");
    }

    let plan = try_plan(&game, &["fire q3 at f2", "move q2 b2; done"], Unless::HeReacts).unwrap();
    let Board::HundredYards(board) = planner(&game).ahead(Some(&plan), 1).unwrap().board() else { panic!() };
    let hexes = Vec::from_iter(board.units.iter().map(|unit| unit.hex.unwrap().to_string()));
    assert_eq!((hexes.join(" "), board.markers.len(), board.bursts.len()), ("B1 B2 A3".into(), 1, 1));
    assert_eq!(board.cycle.unwrap().number, 3);
    let reds = game.referee.picture(RED.into()).planner().unwrap();
    assert!(reds.make(&["done".into()], Unless::HeReacts, None).unwrap_err().message.starts_with("Only the side with"));
}

#[test]
fn a_plan_waits_for_the_next_activation_and_runs_after_a_pass() {
    let mut game = three_troops();
    let plan = try_plan(game.say(BLUE, "move s1 b1"), &["move s3 b3", "done"], Unless::HeReacts).unwrap();
    assert_eq!(step(game.say(BLUE, "undo"), &plan), "not yet");
    assert_eq!(step(game.say(BLUE, "move s1 b1; done"), &plan), "not yet");
    assert_eq!(step(game.say(RED, "pass"), &plan), "activate Troop 3; move s3 B3; done");
    let rest = planner(&game).follow(&plan, 0).unwrap().rest.unwrap();
    assert_eq!(step(game.say(BLUE, "move s3 b3; done").say(RED, "pass"), &rest), "activate Troop 2; done");
    assert_eq!(step(game.say(BLUE, "stop s2"), &rest), "not yet", "he has begun a draft");
    assert_eq!(planner(game.say(BLUE, "done")).rest_of(&rest), None);
}

#[test]
fn each_kind_of_plan_stops_for_its_own_reason_and_leaves_its_orders_to_mend() {
    let after = |own: &str, theirs: &str| {
        let (map, rules) = (field(9, 6, "C1 F, C2 F, C3 F, C4 F, C5 F"), &["limited-reaction"]);
        let (blues, reds) = ("S1 A5 moving | S2 A2 moving", "P1 H6, P2 H1");
        let mut game = Setup { map, blues, reds, rules, ..Setup::default() }.begin();
        game.say(BLUE, own);
        let plans = [Unless::HeReacts, Unless::SomethingNew].map(|it| try_plan(&game, &["move s2 b2"], it).unwrap());
        game.say(BLUE, "done").say(RED, theirs).say(BLUE, "pass");
        if theirs != "pass" {
            game.say(RED, "pass");
        }
        plans.map(|plan| step(&game, &plan).replace("activate Troop 2; move s2 B2", "move"))
    };
    assert_eq!(after("move s1 a4", "pass"), ["move; done", "move; done"]);
    assert_eq!(after("move s1 a6 b6 c6", "pass"), ["move; done", "move"], "his own move has found the enemy");
    assert_eq!(after("move s1 a4", "start p1; done"), ["move", "move; done"], "the enemy has reacted unseen");
}

#[test]
fn an_order_that_has_become_impossible_lapses_and_its_platoon_is_activated_all_the_same() {
    let blues = "S1 B1 moving | S2 A2 | S3 A3 moving, S4 A4 moving";
    let mut game = start(field(9, 5, "D2 F, D3 F, D4 F, D5 F, E2 F"), blues, "P1 E3 hidden");
    let plan = try_plan(game.say(BLUE, "move s1 c1"), &["move s3 b3; stop s4"], Unless::HeReacts).unwrap();
    game.say(BLUE, "undo; move s4 b4; done").say(RED, "pass");
    assert_eq!(planner(&game).rest_of(&plan), None, "he has activated that platoon himself");

    let mut game = start(field(9, 5, ""), "S1 A1 moving | S2 A2, S3 A3 moving", "P1 H4");
    let plan = try_plan(game.say(BLUE, "move s1 b1"), &["fire s2 at h4; move s3 b3"], Unless::HeReacts).unwrap();
    game.say(BLUE, "done").say(RED, "fire p1 at b1; done").say(BLUE, "fire s2 at h4; done").say(RED, "pass");
    assert_eq!(
        step(&game, &plan),
        "activate Troop 2; move s3 B3 / `fire S2 at 1` lapses: S2 has already acted this turn."
    );
    assert_eq!(Vec::from_iter(planner(&game).show(&plan).segments[0].orders.iter().map(|it| it.lapses)), [true, false]);
}

#[test]
fn a_plan_that_runs_at_once_does_what_is_compulsory_and_never_wakes_its_player() {
    let (blues, rules) = ("S1 A1 | S2 A2 moving, S3 A3", &["compulsory-actions"]);
    let mut game =
        Setup { map: field(9, 5, "B1 F, B2 F, B3 F, B4 F"), blues, reds: "P1 H1", rules, ..Setup::default() }.begin();
    let plan = try_plan(game.say(BLUE, "start s1"), &["start s3"], Unless::HeReacts).unwrap();
    assert!(
        planner(&game)
            .show(&plan)
            .text
            .ends_with("must act in its activation. With no order, it will do as little as it may.")
    );
    assert_eq!(step(game.say(BLUE, "done").say(RED, "pass"), &plan), "activate Troop 2; start s3; stop S2; done");
}

#[test]
fn a_unit_with_an_order_in_the_plan_is_not_spent_by_a_fire_order() {
    let mut game = start(field(9, 5, ""), "S1 A1 moving | S2 A2, S3 A3", "P1 H4");
    let plan = try_plan(game.say(BLUE, "move s1 b1"), &["move s2 b2"], Unless::HeReacts).unwrap();
    game.say(BLUE, "done").say(RED, "fire p1 at b1; done");
    let orders = planner(&game).under_plan(&plan, &super::standing::given(&game, BLUE, "pass unless shot; cover all"));
    let answer = game.referee.picture(BLUE.into()).stand_in(&orders).unwrap();
    let fired = Vec::from_iter(answer.orders.read::<Order>().unwrap().iter().map(Order::to_string));
    assert_eq!((fired.join("; "), answer.might_have_woken), ("fire S3 at 1; done".into(), false));
}
