//! The designer's armour example, through the real server and two WebSocket clients.

use std::sync::{Arc, Mutex};

use defilade_rules::dice::Occasion;
use serde_json::Value;

use crate::client::{Socket, text};
use crate::harness::{Database, Node, on_both_databases};

on_both_databases!(the_example_gives_every_marker_and_result);

fn example_die(occasion: &Occasion) -> u8 {
    match (occasion.turn, occasion.purpose.as_str(), occasion.subject.as_str()) {
        (0, "stacking", _) => 1,
        (1, "fire", "P4") => 6,
        (1, "time-lapse", _) => 4,
        (2 | 3, "initiative", "attacker") => 2,
        (2 | 3, "initiative", "defender") => 9,
        (2, "fire", "P4") => 1,
        (2, "fire", "S1" | "P3") => 5,
        (2, "fire", "S2") => 3,
        (2, "fire", "S5") => 8,
        (2, "time-lapse", _) => 6,
        _ => panic!("the example has no such roll: {occasion:?}"),
    }
}

fn facts<'a>(socket: &'a Socket, kinds: &'a [&str]) -> impl Iterator<Item = &'a Value> {
    socket.reports().filter(|report| kinds.contains(&text(&report["fact"]["type"])))
}

/// Nothing that a socket has ever been sent holds any of these.
async fn assert_never_sent(socket: &mut Socket, secrets: &[&str]) {
    for frame in &socket.sync().await.heard {
        assert!(secrets.iter().all(|secret| !frame.contains(secret)), "one of {secrets:?} is in {frame}");
    }
}

async fn the_example_gives_every_marker_and_result(database: Database) {
    let fire_dice = Arc::new(Mutex::new(0));
    let counter = Arc::clone(&fire_dice);
    let dice = move |occasion: &Occasion| {
        *counter.lock().unwrap() += usize::from(occasion.purpose == "fire");
        example_die(occasion)
    };
    let node = Node::on(&database, Some(Arc::new(dice))).await;
    let seats = node.api.seat_both("saar-bridges").await;
    let (mut americans, mut germans) = (seats[0].connect(0).await, seats[1].connect(0).await);
    let mut spectator = seats[0].with_token(None).connect(0).await;
    let mut assert_fire_dice = async |americans: &mut Socket, germans: &mut Socket, rolled: usize| {
        assert_eq!(*fire_dice.lock().unwrap(), rolled);
        for socket in [americans, germans, &mut spectator] {
            let sent: usize = facts(socket.sync().await, &["resolved"])
                .map(|report| report["fact"]["rolls"].as_array().unwrap().len())
                .sum();
            assert_eq!(sent, rolled);
        }
    };
    let (pz_3, pz_4) = (["P3", "Pz IV 3", "\"H1\"", " H1"], ["P4", "Pz IV 4", "H8", "ontact 1", "\"contact\""]);

    germans.order("place p4 h8; place p3 h1; done").await;
    americans.order("done").await;
    americans.order("move s5 c4 d4 e5 f5 g6; move s1 c5 d5 stop; move s2 c6 d6 stop").await;
    assert_never_sent(&mut americans, &[&pz_3[..], &pz_4].concat()).await;
    americans.order("done").await;
    assert_never_sent(&mut americans, &["P4", "Pz IV 4"]).await;
    assert_eq!(americans.view["board"]["contacts"][0]["hex"], "H8");

    germans.order("scoot p4 at s5 to i8 reverse; done").await;
    assert_eq!(americans.try_order("fire s3 at p4").await["message"], "Sherman 3 cannot see Pz IV 4 from A9.");
    americans.order("pass").await;
    assert_fire_dice(&mut americans, &mut germans, 0).await;
    assert_never_sent(&mut americans, &["\"die\""]).await;
    germans.order("pass").await;
    assert_fire_dice(&mut americans, &mut germans, 1).await;

    germans.order("halt p4 at s2; done").await;
    assert_eq!(
        americans.try_order("fire s3 at p4").await["message"],
        "Sherman 3 did not see that shot, so it cannot fire."
    );
    americans.order("fire s1 at p4; fire s2 at p4; halt s5 at p4; move s3 a8 b7; move s4 a8 b7; done").await;
    germans.order("fire p3 at s5").await;
    assert_never_sent(&mut americans, &pz_3).await;
    germans.order("done").await;
    americans.order("pass").await;
    assert_fire_dice(&mut americans, &mut germans, 1).await;
    germans.order("pass").await;
    assert_fire_dice(&mut americans, &mut germans, 6).await;

    for socket in [&americans, &germans] {
        let told: Vec<_> =
            facts(socket, &["fired", "resolved", "time-lapse"]).map(|report| text(&report["text"])).collect();
        assert_eq!(
            told,
            [
                "Pz IV 4 fires at Sherman 5 (+2: 5 ATV, -2 Shoot & Scoot, -1 moving target).",
                "Sherman 5: die 6 with +2 is 8 against AV 10. No effect.",
                "Time Lapse: a die of 4 is 3 minutes, 3 in all.",
                "Pz IV 4 fires at Sherman 2 (+4: 5 ATV, -1 Halt & Fire).",
                "Sherman 1 fires at Pz IV 4 (+1: 3 ATV, -1 hull-down (higher), -1 moving target).",
                "Sherman 2 fires at Pz IV 4 (0: 3 ATV, -1 suppressed, -1 hull-down (higher), -1 moving target).",
                "Sherman 5 fires at Pz IV 4 (-1: 2 ATV, -1 Halt & Fire, -1 hull-down (higher), -1 moving target).",
                "Pz IV 3 fires at Sherman 5 (+3 enfilade: 4 ATV, -1 moving target).",
                "Sherman 2: die 1 with +4 is 5 against AV 10. No effect.",
                "Sherman 5: die 5 with +3 enfilade is 8 against AEV 7. Destroyed.",
                "Pz IV 4: die 5 with +1 is 6 against AV 9; die 3 with 0 is 3 against AV 9; \
                 die 8 with -1 is 7 against AV 9. No effect.",
                "Time Lapse: a die of 6 is 4 minutes, 7 in all.",
            ]
        );
    }
    let hexes: Vec<_> =
        americans.view["board"]["units"].as_array().unwrap().iter().map(|unit| text(&unit["hex"])).collect();
    assert_eq!(hexes, ["D5", "D6", "B7", "B7"]);
}

#[tokio::test]
async fn the_move_to_b7_needs_limited_reaction() {
    let database = Database::sqlite();
    let node = Node::on(&database, Some(Arc::new(example_die))).await;
    let americans = node.api.create(serde_json::json!({"scenario": "saar-bridges", "optional_rules": []})).await;
    let germans = node.api.join(&americans.seating["invite"]).await;
    for (seat, orders) in [
        (&americans, "done"),
        (&germans, "place p4 h8; place p3 h1; done"),
        (&americans, "move s5 g6; move s1 d5 stop; move s2 d6 stop; done"),
        (&germans, "scoot p4 at s5 to i8 reverse; done"),
        (&americans, "pass"),
        (&germans, "halt p4 at s2; done"),
    ] {
        seat.order(orders).await.ok();
    }
    americans.order("move s3 b7").await.refused(422, "illegal-order", "Sherman 3 did not see that shot");
}
