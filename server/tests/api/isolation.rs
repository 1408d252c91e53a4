//! No match, player or failing part may stop another's play. How fast that stays is for the `isolation` benchmark.

use defilade_protocol::limits;
use defilade_server::time::{DAY, MINUTE};
use serde_json::json;

use crate::client::{PASSWORD, Seat};
use crate::harness::{Database, Node, Process, assert_said, on_both_databases, run, until};
use crate::relay::Relay;

#[path = "../../benches/isolation/huge.rs"]
mod huge;

on_both_databases!(
    a_match_that_cannot_be_loaded_is_skipped_and_can_be_removed,
    a_match_that_is_removed_while_in_use_fails_no_other,
    a_match_that_no_one_joins_is_removed_after_thirty_days,
    a_clock_that_is_set_back_stops_no_ones_time,
);

async fn ended(database: &Database, seat: &Seat) {
    let ending = format!("match_rows WHERE match_id = {} AND body LIKE '%called off%'", database.id(&seat.id));
    until(async || database.count(&ending).await == 1).await;
}

async fn timed(node: &Node) -> Seat {
    let seat = node.api.create(json!({"scenario": "the-farm", "clock": "1m"})).await;
    node.api.join(&seat.seating["invite"]).await;
    seat
}

async fn a_match_that_cannot_be_loaded_is_skipped_and_can_be_removed(database: Database) {
    let node = Node::on(&database, None).await;
    let (damaged, sound) = (timed(&node).await, timed(&node).await);
    node.stop().await;
    database.tamper(&format!("UPDATE match_rows SET body = '?' WHERE match_id = {}", database.id(&damaged.id))).await;
    let node = Node::on(&database, None).await;
    database.time.pass(2 * MINUTE);
    ended(&database, &sound).await;
    until(async || database.count("alarms WHERE due > 3600000").await == 1).await;
    damaged.through(&node.api).get("view").await.refused(500, "internal", "log says why");

    let remove = ["remove-match", &damaged.id, "--database", &database.url];
    assert_said(run(database.folder.path(), &remove).await, 0, "has been removed");
    assert_said(run(database.folder.path(), &remove).await, 1, "has no match");
    damaged.through(&node.api).get("view").await.refused(404, "not-found", "");
    assert_eq!([database.count("matches").await, database.count("alarms").await], [1, 0]);
}

async fn a_match_that_is_removed_while_in_use_fails_no_other(database: Database) {
    let node = Node::on(&database, None).await;
    let ([doomed, _], [other, _]) = (node.api.seat_both("the-farm").await, node.api.seat_both("the-farm").await);
    let (mut socket, orders) =
        (doomed.connect(0).await, [doomed.submission("done").await, other.submission("done").await]);
    let id = database.id(&doomed.id);
    database
        .tamper(&format!("DELETE FROM match_rows WHERE match_id = {id}; DELETE FROM matches WHERE id = {id}"))
        .await;
    let (refused, taken) = tokio::join!(doomed.post("orders", &orders[0]), other.post("orders", &orders[1]));
    refused.refused(404, "not-found", "");
    assert!(taken.ok()["prompt"].is_null() && socket.hear().await["code"] == "not-found");

    let mut socket = other.connect(0).await;
    assert_said(
        run(database.folder.path(), &["remove-match", &other.id, "--database", &database.url]).await,
        0,
        "removed",
    );
    assert_eq!(socket.hear().await["code"], "not-found");
}

async fn a_match_that_no_one_joins_is_removed_after_thirty_days(database: Database) {
    let node = Node::on(&database, None).await;
    let ann = node.api.register("Ann").await;
    let open = ann.sit("matches", json!({"scenario": "the-farm", "challenge": {}})).await;
    let (tended, [joined, _]) =
        (node.api.create(json!({"scenario": "the-farm"})).await, node.api.seat_both("the-farm").await);
    let computer = node.api.create(json!({"scenario": "the-farm", "bot": "random"})).await;
    database.time.pass(29 * DAY);
    tended.order("done").await.ok();
    database.time.pass(2 * DAY);
    until(async || open.get("view").await.0 == 404).await;
    assert_eq!([ann.get("me/matches").await.ok(), ann.get("challenges").await.ok()], [json!([]), json!([])]);
    for seat in [tended, joined, computer] {
        seat.view().await;
    }
    assert_eq!(database.count("matches").await, 3);
}

async fn a_clock_that_is_set_back_stops_no_ones_time(database: Database) {
    let node = Node::on(&database, None).await;
    let seat = timed(&node).await;
    database.tamper("UPDATE uptime SET last_beat = last_beat + 59000").await;
    database.time.pass(MINUTE - 3_000);
    ended(&database, &seat).await;
}

#[tokio::test]
async fn alarms_ring_again_after_every_connection_to_postgresql_has_fallen_silent() {
    let Some(database) = Database::postgres().await else { return };
    let mut url = url::Url::parse(&database.url).unwrap();
    let relay = Relay::to(url.socket_addrs(|| Some(5432)).unwrap()[0]).await;
    url.set_port(Some(relay.address.port())).unwrap();
    let node = Node::on(&Database { url: url.into(), time: database.time.clone(), ..Database::sqlite() }, None).await;
    let seat = timed(&node).await;
    relay.fall_silent();
    database.time.pass(2 * MINUTE);
    ended(&database, &seat).await;
}

#[tokio::test]
async fn healthz_fails_while_the_database_can_be_read_and_not_written() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    assert_eq!(node.api.get("/healthz").await.0, 200);
    database.tamper("CREATE TRIGGER full BEFORE UPDATE ON uptime BEGIN SELECT RAISE(FAIL, 'full'); END").await;
    until(async || node.api.get("/healthz").await.0 == 503).await;
    database.tamper("DROP TRIGGER full").await;
    until(async || node.api.get("/healthz").await.0 == 200).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_huge_match_refuses_what_is_too_much_work_and_the_computer_plays_on() {
    let node = Node::fresh().await;
    let seat = node.api.create(json!({"source": huge::scenario(300), "bot": "regular"})).await;
    seat.order("done").await.ok();
    until(async || seat.view().await["board"]["call"] == "activation").await;
    seat.get("options").await.refused(413, "too-large", "Ask for one unit's options");
    assert!(seat.view().await["prompt"]["warnings"].to_string().contains("too many shots"));
    let before = seat.view().await;
    seat.order("withdraw ta0 e89; undo;".repeat(128)).await.refused(413, "too-large", "Send fewer");
    assert_eq!(seat.view().await, before);
    let seq = seat.order("done").await.ok()["seq"].clone();
    until(async || seat.view().await["seq"] != seq).await;
    assert!(seat.view().await["result"].is_null());
}

#[tokio::test]
async fn undoing_has_a_limit_and_a_draft_can_still_be_mended_as_it_is_handed_over() {
    let node = Node::fresh().await;
    let [americans, germans] = node.api.seat_both("saar-bridges").await;
    for _ in 0..limits::REVISIONS / 125 {
        americans.order("place s1 a3; undo;".repeat(125)).await.ok();
    }
    americans.order("place s1 a3").await.ok();
    let before = americans.view().await;
    americans.order("undo").await.refused(413, "too-large", "5000");
    americans.stand(json!({"give": "never feint"})).await.refused(413, "too-large", "5000");
    americans.post("link", "").await.refused(413, "too-large", "5000");
    assert_eq!(americans.view().await, before);
    americans.order("undo; done").await.ok();
    germans.order("place p4 h8; undo").await.ok();
}

#[tokio::test]
async fn right_passwords_use_up_no_guesses_and_an_untrusted_proxy_is_named_once() {
    let database = Database::sqlite();
    let server = Process::on(&database).await;
    server.api.register("Ann").await;
    for _ in 0..12 {
        server.api.try_log_in("Ann", PASSWORD).await.ok();
        let health = server.api.http.get(format!("http://{}/healthz", server.api.address));
        health.header("x-forwarded-for", "192.0.2.1").send().await.unwrap();
    }
    assert_eq!(server.kill().await.matches("--trust-proxy 127.0.0.1").count(), 1);
}

#[tokio::test]
async fn a_socket_answers_a_ping() {
    let node = Node::fresh().await;
    let seat = node.api.create(json!({"scenario": "the-farm"})).await;
    assert_eq!(seat.connect(0).await.ask(json!({"type": "ping"})).await["type"], "pong");
}
