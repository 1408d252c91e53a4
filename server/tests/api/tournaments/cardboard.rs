//! Players with no device, and tables that move between cardboard and the server.

use defilade_server::time::HOUR;
use serde_json::json;

use super::paper::{Paper, sides};
use crate::harness::{Database, Node};

#[test]
fn a_player_with_no_device_is_on_cardboard_in_every_round_until_he_has_one() {
    let mut paper = Paper::new(3, json!({"format": "round-robin"}));
    paper.order(json!({"type": "add", "name": "P4"}));
    for round in 1..=3 {
        paper.order(json!({"type": "pair"}));
        if round == 3 {
            paper.enter(4);
        }
        for table in paper.start().tables {
            let is_his = round < 3 && sides(&table).contains(&4);
            assert_eq!((table.cardboard, table.games[0].id.is_none()), (is_his, is_his));
            paper.result(table.table, None);
        }
    }
}

#[test]
fn the_cardboard_follows_him_through_an_exchange_and_up_a_ladder_unless_the_organiser_says_otherwise() {
    let mut paper = Paper::new(3, json!({}));
    paper.order(json!({"type": "add", "name": "P4"}));
    paper.start_with(&[[4, 1], [2, 3]]);
    assert_eq!(Vec::from_iter(paper.round().tables.iter().map(|table| table.cardboard)), [true, false]);

    let mut paper = Paper::new(1, json!({}));
    paper.order(json!({"type": "add", "name": "P2"}));
    let mut linked = paper.clone();
    paper.order(json!({"type": "pair"}));
    paper.order(json!({"type": "cardboard", "table": 1, "on": false}));
    linked.order(json!({"type": "reseat", "player": 2}));
    assert!(!paper.start().tables[0].cardboard && linked.start().tables[0].cardboard);

    let mut ladder = Paper::new(1, json!({"format": "ladder"}));
    ladder.order(json!({"type": "add", "name": "P2"}));
    ladder.start();
    ladder.order(json!({"type": "challenge", "player": 2, "opponent": 1}));
    assert!(ladder.round().tables[0].cardboard);
}

#[tokio::test]
async fn a_table_in_play_moves_to_cardboard_and_back_and_its_old_match_counts_for_nothing() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    let [desk, ann, _] = node.api.duel(json!({})).await;
    let old = ann.sit().await;
    desk.order(json!({"type": "cardboard", "table": 2, "on": true})).await.refused(422, "illegal-order", "table 2");
    desk.order(json!({"type": "cardboard", "table": 1, "on": true})).await.ok();
    assert!(old.log().await.contains("moved this game to cardboard.\nThe match was called off."));
    database.time.pass(2 * HOUR);
    ann.post("/seat", "{}").await.refused(422, "illegal-order", "on cardboard");

    let moved = desk.order(json!({"type": "cardboard", "table": 1, "on": false})).await.ok();
    assert_eq!(moved["tournament"]["round"]["tables"][0]["text"], "in play");
    let new = ann.sit().await;
    assert!(new.id != old.id && new.view().await["tournament"]["last_turn"].is_null());
    new.order("resign").await.ok();
    desk.until("/round/tables/0/text", "Bob wins by 100").await;
    old.with_token(None).get("view").await.refused(403, "forbidden", "until its tournament ends");
    desk.order(json!({"type": "finish"})).await.ok();
    old.with_token(None).assert_verifies().await;
}

#[tokio::test]
async fn a_late_result_for_one_game_does_not_end_the_next() {
    let node = Node::fresh().await;
    let [desk, ann, _] = node.api.duel(json!({"sides": "swap"})).await;
    ann.sit().await.order("resign").await.ok();
    desk.until("/round/tables/0/games/1/text", "in play").await;
    desk.order(json!({"type": "result", "table": 1, "winner": 2})).await.refused(409, "stale-prompt", "which game");
    desk.order(json!({"type": "result", "table": 1, "game": 2, "winner": 2})).await.ok();
}
