//! The feed.

use serde_json::json;

use crate::harness::{Database, Node, on_both_databases};

on_both_databases!(a_player_called_while_away_finds_the_call_after_a_restart);

async fn a_player_called_while_away_finds_the_call_after_a_restart(database: Database) {
    let node = Node::on(&database, None).await;
    let [americans, germans] = node.api.saar().await;
    let left_at = germans.view().await["seq"].as_u64().unwrap();
    let mut open = americans.connect(0).await;
    open.order("move s5 g6; done").await;
    let (farewell, ()) = tokio::join!(async { [open.hear().await, open.hear().await] }, node.stop());
    assert_eq!((&farewell[0]["code"], farewell[1].is_null()), (&json!("unavailable"), true));

    let node = Node::on(&database, None).await;
    let mut back = germans.through(&node.api).connect(left_at).await;
    assert_eq!(back.seqs(), [left_at + 1]);
    back.order("fire p4 at s5; done").await;
    assert_eq!(americans.through(&node.api).order("resign").await.ok()["result"]["winner"], "Germans");
}

#[tokio::test]
async fn a_feed_resumes_from_any_seq_with_exactly_what_was_missed() {
    let node = Node::fresh().await;
    let [americans, germans] = node.api.saar().await;
    let mut live = americans.connect(0).await;
    live.order("move s5 g6").await;
    live.order("done").await;
    germans.order("fire p4 at s5").await.ok();
    germans.order("done").await.ok();
    let last = live.sync().await.view["seq"].as_u64().unwrap();
    assert_eq!(live.seqs(), Vec::from_iter(1..=last));
    for seq in 0..=last {
        let resumed = americans.connect(seq).await;
        assert_eq!((&resumed.entries[..], &resumed.view), (&live.entries[seq as usize..], &live.view));
    }
    assert_eq!(americans.get("record").await.ok()["feed"], json!(live.entries));
}

#[tokio::test]
async fn two_windows_on_one_seat_stay_in_step() {
    let node = Node::fresh().await;
    let [americans, _] = node.api.saar().await;
    let (mut left, mut right) = (americans.connect(0).await, americans.connect(0).await);
    let stale = americans.submission("start s4").await;
    left.order("move s1 c5").await;
    right.order("move s2 c6").await;
    americans.order("undo").await.ok();
    americans.post("orders", stale).await.refused(409, "stale-prompt", "Look again");
    left.sync().await;
    right.sync().await;
    assert_eq!((&left.entries, &left.view), (&right.entries, &right.view));
    assert_eq!(left.view["board"]["draft"][0]["notation"], "move S1 C5");
}

#[tokio::test]
async fn closing_an_old_socket_leaves_the_new_one_alone() {
    let node = Node::fresh().await;
    let [americans, germans] = node.api.saar().await;
    let half_open = germans.connect(0).await;
    let mut fresh = germans.connect(0).await;
    drop(half_open);
    americans.order("done").await.ok();
    assert_eq!(fresh.hear().await["view"]["board"]["call"], "reaction");
    fresh.order("pass").await;
}

#[tokio::test]
async fn a_socket_answers_as_the_routes_do() {
    let node = Node::fresh().await;
    let [americans, _] = node.api.saar().await;
    let mut socket = americans.connect(0).await;
    for kind in ["view", "options", "scenario", "record", "devices"] {
        assert_eq!(socket.ask(json!({"type": kind})).await[kind], americans.get(kind).await.ok());
    }
    let by_route = americans.post("preview", json!({"order": "move s5 g6"})).await.ok();
    assert_eq!(socket.ask(json!({"type": "preview", "order": "move s5 g6"})).await["preview"], by_route);
    let mut spectator = americans.with_token(None).connect(0).await;
    assert_eq!(spectator.try_order("resign").await["code"], "wrong-token");
}
