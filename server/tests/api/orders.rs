//! Keys, prompts, and a match from end to end.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use defilade_rules::dice::Occasion;
use serde_json::{Value, json};

use crate::client::{play_out, text};
use crate::harness::{Database, Node, on_both_databases};

on_both_databases!(
    a_whole_match_is_played_from_the_options_and_its_record_verifies,
    a_key_applies_once_across_a_restart_too,
    nothing_is_acknowledged_or_sent_that_could_not_be_stored,
    a_damaged_match_harms_no_other,
);

async fn a_whole_match_is_played_from_the_options_and_its_record_verifies(database: Database) {
    let node = Node::on(&database, None).await;
    let seats = node.api.seat_both("first-contact").await;
    seats[1].post("spectating", json!({"open": true})).await.ok();
    seats[0].post("spectating", json!({"open": true})).await.ok();
    assert!(seats[0].get("record").await.ok()["disclosure"].is_null());
    play_out(&seats, 1).await;
    for seat in [&seats[0], &seats[1], &seats[0].with_token(None)] {
        let record = seat.get("record").await.ok();
        assert_eq!(record["commitment"], seats[0].seating["commitment"]);
        assert_eq!(record["disclosure"]["nonces"], json!({"attacker": "the creator's", "defender": "the joiner's"}));
        assert!(defilade_rules::verify::verify(&serde_json::from_value(record).unwrap()).unwrap().rolls > 0);
    }
    seats[0].order("resign").await.refused(409, "match-over", "over");
}

async fn a_key_applies_once_across_a_restart_too(database: Database) {
    let node = Node::on(&database, None).await;
    let [americans, germans] = node.api.saar().await;
    let submission = americans.submission("move s1 c5").await;
    let (first, doubled) = tokio::join!(americans.post("orders", &submission), americans.post("orders", &submission));
    assert_eq!(first, doubled);
    assert_eq!(first.1["board"]["draft"].as_array().unwrap().len(), 1);

    node.stop().await;
    let node = Node::on(&database, None).await;
    assert_eq!(americans.through(&node.api).post("orders", &submission).await, first);
    germans.through(&node.api).post("orders", &submission).await.refused(409, "out-of-turn", "not your call");
}

async fn nothing_is_acknowledged_or_sent_that_could_not_be_stored(database: Database) {
    let node = Node::on(&database, None).await;
    let [americans, germans] = node.api.saar().await;
    let mut enemy = germans.connect(0).await;
    let (before, told) = (americans.view().await, enemy.entries.len());
    let submission = americans.submission("move s5 g6; done").await;

    database.tamper("ALTER TABLE match_rows RENAME TO elsewhere").await;
    americans.post("orders", &submission).await.refused(503, "unavailable", "database failed");
    database.tamper("ALTER TABLE elsewhere RENAME TO match_rows").await;
    assert_eq!((americans.view().await, enemy.sync().await.entries.len()), (before, told));

    americans.post("orders", &submission).await.ok();
    assert_eq!(enemy.sync().await.entries.len(), told + 1);
}

async fn a_damaged_match_harms_no_other(database: Database) {
    let node = Node::on(&database, None).await;
    let ([damaged, _], [sound, _]) = (node.api.saar().await, node.api.seat_both("first-contact").await);
    node.stop().await;
    database.tamper("UPDATE match_rows SET body = '{' WHERE number = 4").await;
    let node = Node::on(&database, None).await;
    damaged.through(&node.api).get("view").await.refused(500, "internal", "cannot be read");
    sound.through(&node.api).order("place s1 a1").await.ok();
}

#[tokio::test]
async fn both_sides_set_up_at_once_and_neither_makes_the_other_stale() {
    let node = Node::fresh().await;
    let [attacker, defender] = node.api.seat_both("first-contact").await;
    let first = attacker
        .submission(json!(["place s1 a1", {"type": "place", "unit": "S2", "hex": "a2"}, "place s3 a3; done"]))
        .await;
    let second = defender.submission("place st1 h4; place st2 j6; done").await;
    let (first, second) = tokio::join!(attacker.post("orders", first), defender.post("orders", second));
    assert_eq!((first.0, second.0, &attacker.view().await["board"]["turn"]), (200, 200, &json!(1)));
}

#[tokio::test]
async fn a_prompt_changes_with_each_own_order_and_nothing_else() {
    let node = Node::fresh().await;
    let attacker = node.api.create(json!({"scenario": "first-contact"})).await;
    let prompt = async || attacker.view().await["prompt"]["id"].clone();
    let first = prompt().await;
    let defender = node.api.join(&attacker.seating["invite"]).await;
    defender.order("place st1 h4; place st2 j6; done").await.ok();
    attacker.post("preview", json!({"order": "place s1 a1"})).await.ok();
    attacker.order("place s1 k1").await.refused(422, "illegal-order", "outside");
    assert_eq!(prompt().await, first);

    let placed = attacker.order("place s1 a1").await.ok()["prompt"]["id"].clone();
    let undone = attacker.order("undo").await.ok()["prompt"]["id"].clone();
    assert!(first != placed && placed != undone && undone != first);
}

#[tokio::test]
async fn a_preview_gives_path_cost_modifiers_and_odds_and_the_marker_is_what_it_said() {
    let node = Node::fresh().await;
    let [americans, germans] = node.api.saar().await;
    americans.order("move s5 g6; done").await.ok();
    let order = "scoot p4 at s5 to i8 reverse";
    let preview = germans.post("preview", json!({"order": order})).await.ok();
    assert_eq!(
        (&preview["path"], &preview["cost"], &preview["odds"]),
        (&json!(["I8"]), &json!(3), &json!({"least": 20, "most": 20}))
    );
    let marker = &germans.order(format!("{order}; done")).await.ok()["board"]["markers"][0];
    assert_eq!((&marker["net"], &marker["modifiers"]), (&json!(2), &preview["modifiers"]));

    let options = americans.get("options?unit=sherman%201").await.ok();
    assert!(options[0].is_object() && options.as_array().unwrap().iter().all(|choice| choice["order"]["unit"] == "S1"));
}

#[tokio::test]
async fn a_move_that_no_enemy_saw_leaves_the_opponent_only_a_pass_and_shows_him_nothing() {
    let node = Node::fresh().await;
    let [attacker, defender] = node.api.seat_both("first-contact").await;
    attacker.order("place s1 a2; place s2 a2; place s3 a3; done").await.ok();
    defender.order("place st1 h3; place st2 h3; done").await.ok();
    let mut socket = defender.connect(defender.view().await["seq"].as_u64().unwrap()).await;
    let board = socket.view["board"].clone();
    attacker.order("move s1 b2; move s3 b3; done").await.ok();

    assert_eq!(defender.get("options").await.ok(), json!([{"order": {"type": "pass"}, "text": "Pass."}]));
    let kinds: Vec<_> = socket.sync().await.reports().map(|report| text(&report["fact"]["type"])).collect();
    assert_eq!(kinds, ["handed-over", "called"]);
    socket.view["board"]["call"] = Value::Null;
    assert_eq!(socket.view["board"], board);
}

#[tokio::test]
async fn a_panic_costs_one_order() {
    let (database, armed) = (Database::sqlite(), AtomicBool::new(true));
    let dice = move |occasion: &Occasion| {
        if occasion.turn > 0 && armed.swap(false, Ordering::Relaxed) { panic!("a planted fault") } else { 1 }
    };
    let node = Node::on(&database, Some(Arc::new(dice))).await;
    let [americans, germans] = node.api.saar().await;
    americans.order("done").await.ok();
    germans.order("pass").await.ok();
    let before = americans.view().await;
    americans.order("pass").await.refused(500, "internal", "match itself is safe");
    assert_eq!(americans.view().await, before);
    assert_eq!(americans.order("pass").await.ok()["board"]["turn"], 2);
}
