//! The second game, on a server that knows nothing of it.

use defilade_server::time::HOUR;
use serde_json::json;

use crate::client::{Api, Seat, play_out};
use crate::harness::{Database, Node, on_both_databases};
use crate::post_office::PostOffice;

on_both_databases!(a_battle_is_played_across_a_restart_and_verifies);

async fn a_battle_is_played_across_a_restart_and_verifies(database: Database) {
    let node = Node::on(&database, None).await;
    let [normans, english] = node.api.seat_both("the-ford").await;
    normans.order("place knights 26 4,5; done").await.ok();
    english.order(json!({"type": "place", "unit": "ceorls", "at": {"x": 3000, "y": 1900}})).await.ok();
    english.order("place fyrd 20 22").await.refused(422, "illegal-order", "Huscarls are in the way");
    let before = english.view().await;
    node.stop().await;

    let node = Node::on(&database, None).await;
    let seats = [normans, english].map(|seat| seat.through(&node.api));
    assert_eq!(seats[1].view().await["board"], before["board"]);
    assert_eq!(before["board"]["in_ambush"], json!(["ceorls"]));
    play_out(&seats, 1).await;
    seats[0].assert_verifies().await;
}

/// The Ford, by mail. The Normans have ridden to within a charge of the English, and it is their call.
async fn at_close_quarters(api: &Api) -> [Seat; 2] {
    let normans = api.create(json!({"scenario": "the-ford", "clock": "3d+1d", "timeout": "passes"})).await;
    let english = api.join(&normans.seating["invite"]).await;
    for (seat, orders) in [(&normans, "done"), (&english, "done"), (&normans, "m knights face 330 forward max; done")] {
        hear_out(&english, seat).await;
        seat.order(orders).await.ok();
    }
    hear_out(&english, &normans).await;
    [normans, english]
}

/// The English do nothing until a seat has the call.
async fn hear_out(english: &Seat, seat: &Seat) {
    while seat.view().await["prompt"].is_null() {
        english.order("done").await.ok();
    }
}

#[tokio::test]
async fn a_standing_order_answers_a_charge() {
    let node = Node::fresh().await;
    let [normans, english] = at_close_quarters(&node.api).await;
    english.stand(json!({"give": "when charged huscarls counter"})).await.ok();
    let mut socket = normans.connect(0).await;
    socket.order("charge knights at huscarls; done").await;
    while !socket.reports().any(|report| report["fact"]["type"] == "charged") {
        socket.hear().await;
    }
    assert!(normans.log().await.contains("Huscarls go to meet the charge."));
    assert!(english.log().await.contains("By your standing order: When charged, Huscarls counter-charge."));
}

#[tokio::test]
async fn a_side_that_is_charged_is_sent_a_mail_and_stands_if_its_time_runs_out() {
    let database = Database::sqlite();
    let mut post = PostOffice::beside(&database).await;
    let node = post.node(&database).await;
    let [normans, english] = at_close_quarters(&node.api).await;
    post.subscribe(&english, "harold@club.example").await;
    normans.order("charge knights at huscarls; done").await.ok();
    let mail = post.next(HOUR).await;
    assert!(mail.plain.contains("Knights charge Huscarls."), "{}", mail.plain);
    assert!(mail.picture.starts_with(b"\x89PNG"));

    let mut socket = normans.connect(0).await;
    database.time.pass(english.view().await["clocks"]["left"]["defender"].as_u64().unwrap() + 1);
    while !socket.reports().any(|report| report["text"] == "Huscarls stand.") {
        socket.hear().await;
    }
}
