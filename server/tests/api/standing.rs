//! When standing orders answer, and who is told.

use defilade_server::time::{HOUR, MINUTE};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::client::Seat;
use crate::harness::{Database, Node, on_both_databases};

on_both_databases!(a_pass_that_could_have_been_a_shot_is_held_and_charged_across_a_restart);

/// No German can see that.
const UNSEEN: &str = "start s3; done";

fn answers_in(view: &Value) -> Option<u64> {
    view["standing"]["answers_in"].as_u64()
}

async fn waits_for(seat: &Seat) -> Value {
    seat.view().await["waiting_for"][0].clone()
}

/// Real time goes by too, so a hold of seconds would not do.
async fn held_for_hours(node: &Node, clock: &str) -> (Seat, Seat, u64) {
    for _ in 0..100 {
        let [americans, germans] = node.api.saar_with(json!({"clock": clock})).await;
        americans.order(UNSEEN).await.ok();
        if let Some(hold) = answers_in(&germans.view().await).filter(|&hold| hold > HOUR) {
            return (americans, germans, hold);
        }
    }
    panic!("no answer was held for an hour");
}

async fn a_pass_that_could_have_been_a_shot_is_held_and_charged_across_a_restart(database: Database) {
    let node = Node::on(&database, None).await;
    let (americans, germans, hold) = held_for_hours(&node, "10d+1m").await;
    node.stop().await;

    let node = Node::on(&database, None).await;
    let (americans, germans) = (americans.through(&node.api), germans.through(&node.api));
    database.time.pass(hold - 2 * MINUTE);
    assert_eq!(waits_for(&americans).await, "defender");
    let mut socket = americans.connect(0).await;
    database.time.pass(HOUR);
    let frame = socket.hear().await;
    assert_eq!(frame["entries"][0]["reports"][0]["text"], "The Germans pass.");
    let charged = 240 * HOUR + MINUTE - frame["view"]["clocks"]["left"]["defender"].as_u64().unwrap();
    assert!(
        charged.abs_diff(hold) < MINUTE,
        "he is charged the hold, and not the time until it was noticed: {charged}"
    );
    assert!(germans.log().await.contains("By your standing order: Pass unless there is a shot"));
    assert!(!americans.log().await.contains("By your standing order: Pass unless there is a shot"));
}

#[tokio::test]
async fn it_is_at_once_if_it_answers_every_case_or_he_is_hasty_or_the_match_is_brisk() {
    let node = Node::fresh().await;
    let (plain, brisk) = (json!({"clock": "7d+1d"}), json!({"brisk": true}));
    for (terms, change, is_at_once) in [
        (&plain, json!({}), false),
        (&plain, json!({"give": "Pass for the rest of this turn."}), true),
        (&plain, json!({"hasty": true}), true),
        (&brisk, json!({}), true),
    ] {
        let [americans, germans] = node.api.saar_with(terms.clone()).await;
        germans.stand(change.clone()).await.ok();
        americans.order(UNSEEN).await.ok();
        assert_eq!(americans.log().await.contains("The Germans pass."), is_at_once, "{terms} {change}");
    }
}

#[tokio::test]
async fn a_draft_stops_a_held_answer_and_an_order_given_twice_does_not_outlive_its_turn() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    let [americans, germans] = node.api.saar_with(json!({"clock": "7d+1d"})).await;
    americans.order("move s5 g6; done").await.ok();
    assert_eq!(answers_in(&germans.view().await), None, "he has a shot");
    assert!(answers_in(&germans.stand(json!({"give": "pass unless shot +9"})).await.ok()).is_some());
    assert_eq!(answers_in(&germans.order("fire p4 at s5").await.ok()), None);
    database.time.pass(120 * HOUR);
    germans.order("undo").await.ok();
    assert_eq!(germans.view().await["board"]["turn"], 2);

    let [americans, germans] = node.api.saar().await;
    let change = json!({"key": Uuid::new_v4(), "give": "pass this turn"});
    germans.post("standing", &change).await.ok();
    americans.order(UNSEEN).await.ok();
    americans.order("pass").await.ok();
    assert!(germans.post("standing", &change).await.ok().get("standing").is_none());
    germans.stand(json!({"cancel": "1"})).await.refused(422, "illegal-order", "no such standing order");
    germans.stand(json!({"give": "win"})).await.refused(422, "unreadable-order", "`pass if he passes`");
    germans.stand(json!({"give": "ambush s5 in g6"})).await.refused(422, "illegal-order", "no such unit");
}
