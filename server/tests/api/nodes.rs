//! A match's task is only a cache: with two servers on one PostgreSQL, the database arbitrates.

use std::time::Duration;

use defilade_server::store::Store;
use defilade_server::time::{HOUR, MINUTE};
use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Database, Node};
use crate::post_office::PostOffice;

async fn two_nodes() -> Option<(Database, Node, Node)> {
    let database = Database::postgres().await?;
    let (here, there) = (Node::on(&database, None).await, Node::on(&database, None).await);
    Some((database, here, there))
}

#[tokio::test]
async fn a_node_that_has_fallen_behind_catches_up_before_it_answers_refuses_or_commits() {
    let Some((_database, here, there)) = two_nodes().await else { return };
    let [americans, germans] = here.api.seat_both("saar-bridges").await;
    let germans = germans.through(&there.api);
    let mut window = germans.connect(0).await;

    let late = germans.submission("place p4 h8; place p3 h1; done").await;
    americans.order("done").await.ok();
    assert_eq!(germans.post("orders", late).await.ok()["board"]["turn"], 1);
    assert_eq!(americans.view().await["board"]["call"], "activation");

    americans.order("move s5 g6; done").await.ok();
    let not_yet_its_call = germans.through(&here.api).submission("pass").await;
    germans.post("orders", not_yet_its_call).await.ok();
    let last = window.sync().await.view["seq"].as_u64().unwrap();
    assert_eq!(window.seqs(), Vec::from_iter(1..=last));
}

#[tokio::test]
async fn a_socket_hears_unasked_of_what_is_done_through_another_node() {
    let Some((_database, here, there)) = two_nodes().await else { return };
    let [americans, germans] = here.api.saar().await;
    let mut window = germans.through(&there.api).connect(0).await;
    americans.order("move s5 g6; done").await.ok();
    assert_eq!(window.hear().await["view"]["board"]["call"], "reaction");

    let other_device = here.api.join(&germans.post("link", "").await.ok()["invite"]).await;
    other_device.try_call(Method::DELETE, "devices", "").await.unwrap().ok();
    while window.hear().await["code"] != "wrong-token" {}
}

#[tokio::test]
async fn each_row_is_cried_to_the_other_nodes_by_its_name_alone() {
    let Some((database, here, _there)) = two_nodes().await else { return };
    let [americans, _] = here.api.saar().await;
    let mut listener = sqlx::postgres::PgListener::connect(&database.url).await.unwrap();
    listener.listen("defilade_rows").await.unwrap();
    americans.order("move s5 g6").await.ok();
    let name = format!("{}:6 ", americans.id.replace('-', ""));
    let cried = async { while listener.recv().await.unwrap().payload() != name {} };
    tokio::time::timeout(Duration::from_secs(60), cried).await.unwrap();
}

#[tokio::test]
async fn a_row_whose_node_died_before_it_could_say_so_is_found_all_the_same() {
    let Some((database, here, _)) = two_nodes().await else { return };
    let [americans, germans] = here.api.saar().await;
    americans.order("move s5 g6; done").await.ok();
    here.stop().await;
    database
        .tamper(
            "CREATE TABLE held AS SELECT * FROM match_rows WHERE number = 6; DELETE FROM match_rows WHERE number = 6",
        )
        .await;
    let there = Node::on(&database, None).await;
    let mut window = germans.through(&there.api).connect(0).await;
    database.tamper("INSERT INTO match_rows SELECT * FROM held").await;
    assert_eq!(window.hear().await["view"]["board"]["call"], "reaction");
}

#[tokio::test]
async fn a_timeout_a_bots_move_and_a_pairing_happen_once_with_both_nodes_at_them() {
    let Some((database, here, there)) = two_nodes().await else { return };
    let timed = here.api.saar_with(json!({"clock": "1h+1h", "timeout": "passes"})).await;
    let solo = here.api.create(json!({"scenario": "the-ford", "side": "english", "bot": "veteran"})).await;
    let on_both = |seat: &crate::client::Seat| [seat.clone(), seat.through(&there.api)];
    let mut windows = Vec::new();
    for seat in [&timed[1], &solo].into_iter().flat_map(on_both) {
        windows.push(seat.connect(0).await);
    }
    database.time.pass(2 * HOUR + MINUTE);
    join_all(windows.iter_mut().map(|window| window.sync())).await;
    assert!(windows[0].entries == windows[1].entries && windows[2].entries == windows[3].entries);
    assert_eq!(timed[1].log().await.matches("The Americans have run out of time").count(), 1);
    assert_eq!(windows[2].reports().filter(|report| report["fact"]["type"] == "handed-over").count(), 1);

    let desk = here.api.desk(json!({})).await;
    join_all(["Ann", "Bob", "Cy", "Di"].map(|name| desk.admit(name))).await;
    let desks =
        [here.api.clone(), there.api.clone()].map(|api| api.attendee(&json!({"id": desk.id, "token": desk.token})));
    let mut starts = join_all(desks.iter().map(|desk| desk.order(json!({"type": "start"})))).await;
    starts.sort_by_key(|reply| reply.0);
    assert_eq!((starts[0].0, starts[1].0, database.count("matches").await), (200, 422, 4));
}

#[tokio::test]
async fn what_a_node_had_taken_when_it_died_is_done_by_another() {
    let Some(database) = Database::postgres().await else { return };
    let mut post = PostOffice::beside(&database).await;
    let first = post.node(&database).await;
    let [americans, germans] = first.api.saar_with(json!({"clock": "2d+1h"})).await;
    post.subscribe(&germans, "gus@players.example").await;
    first.stop().await;

    let store = Store::open(&database.url).await.unwrap();
    database.time.pass(49 * HOUR);
    let now = database.time.now().play;
    assert_eq!(store.ring_alarms(now, now + MINUTE).await.unwrap().len(), 1);
    let second = post.node(&database).await;
    post.to_turn_away.store(1, std::sync::atomic::Ordering::SeqCst);
    database.tamper("ALTER TABLE outbox ADD CONSTRAINT dying CHECK (attempts = 0)").await;
    // The first try fails and cannot even be noted, as if its node had died with it in hand.
    assert!(post.next(MINUTE).await.heading().starts_with("The match is over"));
    let result: Value = americans.through(&second.api).view().await["result"].clone();
    assert_eq!(result["text"], "The Germans win: the Americans ran out of time.");
}
