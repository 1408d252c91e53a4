//! What standing orders make of each call.

use defilade_protocol::hundred_yards::Order;
use defilade_protocol::{Side, StandingOrder};

use super::harness::{BLUE, RED, Setup, TestMatch, field, start};

pub fn given(game: &TestMatch, side: Side, orders: &str) -> Vec<StandingOrder> {
    let picture = game.referee.picture(side.into());
    orders.split(';').fold(Vec::new(), |all, order| picture.give_standing_order(&all, order).unwrap())
}

/// With `held` before an answer whose speed would tell something.
fn answer(game: &TestMatch, side: Side, orders: &[StandingOrder]) -> String {
    let Some(answer) = game.referee.picture(side.into()).stand_in(orders) else { return "wakes".into() };
    let segment: Vec<_> = answer.orders.read::<Order>().unwrap().iter().map(Order::to_string).collect();
    format!("{}{}", if answer.might_have_woken { "held: " } else { "" }, segment.join("; "))
}

pub fn answers<const N: usize>(game: &TestMatch, side: Side, each: [&str; N]) -> [String; N] {
    each.map(|orders| answer(game, side, &given(game, side, orders)))
}

/// The woods hide column A.
pub fn watched() -> TestMatch {
    start(field(9, 5, "B1 F, B2 F, B3 F, B4 F"), "S1 A5 moving, S2 A2, S3 A3 moving", "P1 H4, P2 H5")
}

#[test]
fn each_way_to_pass_wakes_the_player_in_its_own_cases() {
    let ways = [
        "pass this turn",
        "pass unless I see something",
        "pass unless I have a shot",
        "pass unless shot +9",
        "pass if he passes",
    ];
    let mut game = watched();
    game.say(BLUE, "done").finish_turn().say(BLUE, "start s2; done");
    assert_eq!(answers(&game, RED, ways), ["done", "held: done", "held: done", "held: done", "wakes"]);
    game.finish_turn().say(BLUE, "move s1 c5; done");
    assert_eq!(answers(&game, RED, ways), ["done", "wakes", "wakes", "held: done", "wakes"]);
    let net = game.forecast(RED, "fire p1 at s1").net.unwrap();
    let (just, not_quite) =
        (format!("pass unless I have a shot of {net:+} or better"), format!("pass unless shot {}", net + 1));
    assert_eq!(answers(&game, RED, [&just, &not_quite]), ["wakes", "held: done"]);
    game.say(RED, "fire p1 at s1");
    assert_eq!(answers(&game, RED, ["pass this turn"]), ["wakes"], "he has begun a draft");
}

#[test]
fn a_pass_is_answered_at_once_and_no_order_to_pass_takes_an_activation() {
    let mut game =
        Setup { map: field(9, 5, ""), blues: "S1 A1", reds: "P1 H4", rules: &["limited-reaction"], ..Setup::default() }
            .begin();
    assert_eq!(answers(&game, BLUE, ["pass this turn; pass unless shot +9"]), ["wakes"]);
    game.say(BLUE, "done").say(RED, "pass");
    assert_eq!(answers(&game, BLUE, ["pass if he passes; pass unless shot"]), ["done"]);
}

#[test]
fn a_side_that_holds_is_woken_for_an_activation_only_if_it_could_do_more_than_move() {
    let answer = |blues, zone| {
        let mut game = start(field(9, 5, "B1 F, B2 F, B3 F, B4 F"), blues, &format!("P1 H4{zone}"));
        answers(game.load("initiative attacker", 1).load("initiative defender", 9).finish_turn(), RED, ["hold"])
    };
    assert_eq!(answer("S1 A2", ""), ["held: done"]);
    assert_eq!(answer("S1 C5", ""), ["wakes"]);
    assert_eq!(answer("S1 A2", " | arrives=1 zone=['I1']: P2 -"), ["wakes"]);
}

#[test]
fn an_ambush_fires_at_the_first_to_end_a_move_there_and_not_at_one_who_passes_through() {
    let mut game = watched();
    game.say(BLUE, "move s1 b5 c5 d5 e5; move s3 a4 a5 b5 c5; done");
    let [first, second] = ["s1", "s3"].map(|id| {
        game.board(RED)
            .contacts
            .iter()
            .find(|one| one.hex.to_string() == game.hex_of(BLUE, &id.to_uppercase()))
            .unwrap()
            .id
    });
    assert_eq!(
        answers(
            &game,
            RED,
            ["ambush p1 in c5 e5", "ambush P1 at C5, D5", "ambush p1 d5", "ambush p1 d5; pass this turn"]
        ),
        [
            format!("held: fire p1 at {first}; done"),
            format!("held: fire p1 at {second}; done"),
            "wakes".into(),
            "done".into()
        ]
    );
}

#[test]
fn an_order_is_checked_when_it_fires_and_expires_with_its_turn_or_its_unit() {
    let mut game = watched();
    let orders = given(&game, RED, "ambush p1 in d5; pass this turn");
    game.say(BLUE, "move s1 c5; done").say(RED, "fire p1 at s1; done").say(BLUE, "pass");
    assert_eq!(
        orders.iter().map(|order| game.referee.picture(RED.into()).still_stands(order)).collect::<Vec<_>>(),
        [true, false]
    );
    game.load("fire S1", 10).say(BLUE, "halt s1 at p1 from d5; done");
    assert!(answer(&game, RED, &orders).starts_with("held: fire p1"));
    game.finish_turn();
    assert!(!game.referee.picture(RED.into()).still_stands(&orders[0]), "{:?}", game.news(RED));
}

#[test]
fn an_assault_wakes_its_target_and_feints_and_retreats_go_by_order() {
    let plan = |blues| Setup {
        map: field(11, 7, ""),
        blues,
        reds: "G1 E4 german-squad",
        defender: "edge = 'east'",
        ..Setup::default()
    };
    let mut game = plan("Q1 C4 us-squad assault=9, Q2 C3 us-squad").begin();
    game.say(BLUE, "assault q1 d4 e4; assault q2 d3 e4; done");
    assert_eq!(answers(&game, RED, ["pass unless shot +9"]), ["wakes"]);
    game.say(RED, "fire g1 at d4; done").say(BLUE, "pass");
    assert_eq!(
        answers(&game, BLUE, ["never feint", "feint if fired on", "feint if fired on at +9", "pass this turn"]),
        ["done", "feint q1; done", "done", "wakes"]
    );
    game.load("assault E4", 2).say(BLUE, "done");
    let [best, north, south] =
        answers(&game, RED, ["retreat by the best ways", "retreat toward i1", "retreat toward i7"]);
    assert!(best == "done" && north.ends_with("2; done") && south.ends_with("6; done"), "{north} {south}");
}

#[test]
fn each_order_reads_back_from_its_notation_and_replaces_its_own_kind() {
    let game = watched();
    let all = "pass if he passes; pass for the rest of this turn; pass unless I see something; pass unless I have a shot of −1; \
        ambush p1 in c5; ambush p2 in c5; ambush p1 in e5 d5; retreat; retreat toward h1; feint if fired on; never advance";
    let notations = |orders: Vec<StandingOrder>| Vec::from_iter(orders.into_iter().map(|order| order.order)).join("; ");
    let kept = notations(given(&game, RED, all));
    assert_eq!(
        kept,
        "pass if he passes; pass turn 1; pass unless I have a shot of -1; ambush P2 in C5; ambush P1 in D5 E5; \
         retreat toward H1; feint if fired on; never advance"
    );
    assert_eq!(notations(given(&game, RED, &kept)), kept);
    for bad in [
        "",
        "pass",
        "pass turn 2",
        "pass unless shot 999",
        "ambush p1",
        "ambush in c5",
        "ambush p1 in z99",
        "retreat é",
    ] {
        assert!(game.referee.picture(RED.into()).give_standing_order(&[], bad).is_err(), "{bad}");
    }
}
