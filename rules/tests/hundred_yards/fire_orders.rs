//! What fire orders cover, which shots they take, and when they wake their player.

use defilade_protocol::Away;

use super::harness::{BLUE, MORTAR, RED, Setup, TestMatch, field, start};
use super::standing::{answers, given, watched};

fn away(game: &TestMatch, orders: &str) -> Away {
    game.referee.picture(RED.into()).outlook(&given(game, RED, orders)).unwrap().away
}

/// S3 is contact 1, in F1, and S1 is contact 2, in C5.
fn two_in_sight() -> TestMatch {
    let mut game =
        start(field(9, 5, "B1 F, B2 F, B3 F, B4 F"), "S1 A5 moving, S3 C1 moving av=6 aev=3", "P1 H3, P2 H5");
    game.say(BLUE, "move s1 b5 c5; move s3 d1 e1 f1; done");
    game
}

fn contact_in(game: &TestMatch, hex: &str) -> String {
    game.board(RED).contacts.iter().find(|it| it.hex.to_string() == hex).unwrap().id.to_string()
}

#[test]
fn a_unit_fires_at_the_best_target_in_its_area_or_its_arc() {
    let game = two_in_sight();
    let [near, far] = ["F1", "C5"].map(|hex| format!("held: fire P1 at {}; done", contact_in(&game, hex)));
    let orders = [
        "cover p1",
        "cover p1 within 1 of c4",
        "cover p1 within 1 of a1",
        "cover p1 from a4 to e5",
        "cover p1 from e5 to a4",
    ];
    let orders = orders.map(|order| format!("hold fire p2; {order}"));
    assert_eq!(answers(&game, RED, orders.each_ref().map(String::as_str)), [&near, &far, "wakes", &far, &far]);
    assert_eq!(
        answers(&game, RED, ["hold fire p2; cover p1 from i3 to i4", "hold fire p2; cover p1 from i5 to i5"]),
        ["wakes"; 2],
        "not behind it"
    );
}

#[test]
fn it_fires_at_the_odds_that_were_chosen_and_not_below() {
    let game = two_in_sight();
    let odds = game.forecast(RED, "fire p1 at f1").odds.unwrap().least;
    let [just, not_quite] = [odds, odds + 1].map(|odds| format!("cover p1 at {odds}% or better; pass unless shot +9"));
    let [just, not_quite] = answers(&game, RED, [&just, &not_quite]);
    assert!(just.starts_with("held: fire P1") && not_quite == "held: done", "{just} {not_quite}");
}

#[test]
fn the_narrowest_order_counts_and_a_shot_that_none_decides_wakes_the_player() {
    let game = two_in_sight();
    let firers = |orders| {
        let [answer] = answers(&game, RED, [orders]);
        Vec::from_iter(answer.split(' ').filter(|word| ["held:", "wakes", "P1", "P2"].contains(word))).join(" ")
    };
    assert_eq!(
        ["pass unless shot; cover p1", "cover p1", "pass unless I see something; cover all"].map(firers),
        ["wakes"; 3]
    );
    assert_eq!(away(&game, "pass unless shot; cover p1").woken.unwrap(), "P2 has a shot, and no fire order.");
    assert_eq!(firers("pass unless shot; cover troop 1"), "held: P1 P2");
    assert_eq!(firers("pass unless shot; cover all"), "P1 P2");
    assert_eq!(firers("pass unless shot; hold fire p1; cover all"), "P2");
    assert_eq!(firers("pass unless shot; cover p1; hold fire platoon p2; cover all"), "P1");
    assert_eq!(firers("pass unless shot; cover all; watch p2"), "wakes");
    assert_eq!(firers("pass unless shot; cover all; watch p2 within 0 of a1"), "held: P1");
    assert_eq!(firers("pass this turn; cover all; watch p2"), "P1");
}

#[test]
fn an_order_for_everyone_answers_at_once_whatever_is_seen_and_wakes_for_a_declared_assault() {
    let orders = ["pass unless shot; cover all"];
    assert_eq!(answers(watched().say(BLUE, "start s2; done"), RED, orders), ["done"]);
    let mut game = start(field(11, 7, ""), "Q1 C4 us-squad", "G1 E4 german-squad");
    assert_eq!(answers(game.say(BLUE, "assault q1 d4 e4; done"), RED, orders), ["wakes"]);
    let Away { woken, shots, .. } = away(&game, orders[0]);
    assert_eq!((woken.unwrap(), shots.len()), ("The enemy has declared an assault.".into(), 1));
}

#[test]
fn an_order_that_wakes_outlives_its_unit_so_that_the_speed_of_answers_tells_of_no_loss() {
    let mut game = watched();
    let orders = given(&game, RED, "watch p1");
    game.say(BLUE, "move s1 c5; done").say(RED, "fire p1 at s1; done").say(BLUE, "pass");
    game.load("fire S1", 10).say(BLUE, "halt s1 at p1 from d5; done").finish_turn();
    let picture = game.referee.picture(RED.into());
    assert!(game.ids(RED) == "P2" && picture.still_stands(&orders[0]));
    assert_eq!(picture.give_standing_order(&[], "cover p1").unwrap_err().message, "P1 is not on the table.");
}

#[test]
fn a_mortar_is_called_on_foot_but_never_next_to_its_own() {
    let answer = |to: &str| {
        let (blues, reds) = ("Q1 C4 us-squad", "G1 F4 german-squad");
        let mut game = Setup { map: field(11, 7, ""), blues, reds, defender: MORTAR, ..Setup::default() }.begin();
        answers(game.say(BLUE, &format!("move q1 {to}; done")), RED, ["pass unless shot; hold fire all; cover m1"])
    };
    assert_eq!(answer("d4"), ["mortar M1 at D4 by G1; done"]);
    assert_eq!(answer("d4 e4"), ["done"]);
}

#[test]
fn a_side_that_holds_takes_its_fire_orders_shots_in_its_own_activation() {
    let mut game = start(field(9, 5, ""), "S1 C5", "P1 H4");
    game.load("initiative attacker", 1).load("initiative defender", 9).finish_turn();
    assert_eq!(
        answers(&game, RED, ["cover all", "hold", "hold; cover all"]),
        ["wakes", "wakes", "held: fire P1 at 1; done"]
    );
}

#[test]
fn the_ground_that_is_covered_is_in_the_area_in_sight_and_in_range() {
    let game = start(field(9, 2, "D1 F, D2 F"), "S1 A1", "P1 I1 range=3, P2 F1");
    let places = |orders| Vec::from_iter(away(&game, orders).cover.into_iter().map(|it| it.places.join(" ")));
    assert_eq!(
        places("cover p1; watch p2 within 2 of c1; hold fire all"),
        ["F1 F2 G1 G2 H1 H2 I1 I2", "D1 D2 E1 E2", ""]
    );
    assert!(away(&game, "cover p1 within 0 of a1").lines.last().unwrap().starts_with("This order covers no ground"));
}

#[test]
fn each_reads_back_from_its_notation_and_one_that_cannot_be_carried_out_says_why() {
    let game = start(field(9, 5, ""), "S1 A1", "P1 H4, P2 H5 | T1 H1 truck");
    let notations = |orders: &str| Vec::from_iter(given(&game, RED, orders).into_iter().map(|it| it.order)).join("; ");
    let kept =
        notations("Cover P1; watch  Troop 1 from a1 to a5 at 30 %; cover p1 within 2 hexes of c3.; hold fire all");
    assert_eq!(kept, "watch platoon P1 from A1 to A5 at 30%; cover P1 within 2 of C3; hold fire all");
    assert_eq!(notations(&kept), kept);
    for (bad, why) in [
        ("cover", "A fire order is"),
        ("cover s1", "no such unit"),
        ("cover t1", "T1 has no weapon"),
        ("cover troop 2", "Troop 2 has no weapon"),
        ("cover p1 within 2 of z9", "off the map"),
        ("cover p1 within -1 of c3", "no range"),
        ("cover p1 from é to c3", "Name a hex"),
        ("cover p1 at 101%", "from 0% to 100%"),
        ("cover p1 at +2", "from 0% to 100%"),
        ("hold fire p1 at 30%", "A fire order is"),
    ] {
        let refusal = game.referee.picture(RED.into()).give_standing_order(&[], bad).unwrap_err().message;
        assert!(refusal.contains(why), "{bad}: {refusal}");
    }
}
