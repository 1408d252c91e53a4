//! When plans and fire orders answer, what their player is told, and what he can find out beforehand.

use defilade_server::time::{DAY, HOUR};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::client::{Reply, Seat, text};
use crate::harness::{Database, Node, on_both_databases};

on_both_databases!(a_plan_outlasts_a_restart_and_runs_at_once_after_a_pass);

/// The woods hide columns A and B from the tank in H6, but for the last row.
const TWO_TROOPS: &str = r#"
id = "two-troops"
ruleset = "hundred-yards"
title = "Two Troops"
briefing = "A test."
[map]
hexes = """
. . F . . . . .
. . F . . . . .
. . F . . . . .
. . F . . . . .
. . F . . . . .
. . . . . . . .
"""
[victory]
objectives = ["H1"]
win = 60
[attacker]
name = "Blues"
platoons = [
  { name = "First", units = [{ id = "S1", name = "Sherman 1", type = "Pz IV", at = "A5", moving = true }] },
  { name = "Second", units = [{ id = "S2", name = "Sherman 2", type = "Pz IV", at = "A2", moving = true }] },
]
[defender]
name = "Reds"
platoons = [{ name = "Only", units = [{ id = "P1", name = "Panzer", type = "Pz IV", at = "H6" }] }]
"#;

/// At the Blues' first activation. The Reds answer every call themselves.
async fn two_troops(node: &Node) -> [Seat; 2] {
    let blues = node.api.create(json!({"source": TWO_TROOPS, "clock": "7d+1d"})).await;
    let reds = node.api.join(&blues.seating["invite"]).await;
    reds.stand(json!({"cancel": "all"})).await.ok();
    for seat in [&blues, &reds] {
        seat.order("done").await.ok();
    }
    [blues, reds]
}

async fn plan(seat: &Seat, segments: Value, unless: Option<&str>) -> Reply {
    seat.post("plan", json!({"key": Uuid::new_v4(), "segments": segments, "unless": unless})).await
}

fn hex_of_s2(view: &Value) -> &str {
    text(&view["board"]["units"][1]["hex"])
}

async fn a_plan_outlasts_a_restart_and_runs_at_once_after_a_pass(database: Database) {
    let node = Node::on(&database, None).await;
    let [blues, reds] = two_troops(&node).await;
    assert_eq!(blues.order("move s1 a4").await.ok()["room_to_plan"], 1);
    let (before, change) =
        (reds.view().await["seq"].clone(), json!({"key": Uuid::new_v4(), "segments": ["move s2 b2"]}));
    let view = blues.post("plan", &change).await.ok();
    assert_eq!((&view["plan"]["segments"][0]["name"], hex_of_s2(&view)), (&json!("Second"), "A2"));
    assert_eq!(hex_of_s2(&blues.get("ahead?segment=0").await.ok()), "B2");
    assert_eq!(reds.view().await["seq"], before);
    blues.order("done").await.ok();
    node.stop().await;

    let node = Node::on(&database, None).await;
    let (blues, reds) = (blues.through(&node.api), reds.through(&node.api));
    reds.order("pass").await.ok();
    assert_eq!(reds.view().await["board"]["cycle"]["number"], 2);
    let view = blues.post("plan", &change).await.ok();
    assert_eq!((hex_of_s2(&view), &view["plan"], &view["waiting_for"]), ("B2", &json!(null), &json!(["defender"])));
    assert!(blues.log().await.contains("By your plan, since the enemy passed: Second is activated."));
    reds.order("resign").await.ok();
    blues.assert_verifies().await;
}

#[tokio::test]
async fn a_plan_that_could_wake_its_player_is_held_and_one_that_does_is_left_in_his_draft() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    let play = async |first: &str| {
        let [blues, reds] = two_troops(&node).await;
        blues.order(first).await.ok();
        plan(&blues, json!([[{"type": "move", "unit": "s2", "path": ["B2"]}]]), Some("something-new")).await.ok();
        blues.order("done").await.ok();
        reds.order("pass").await.ok();
        blues
    };
    let held = play("move s1 a4").await;
    let (view, summary) = (held.view().await, held.get("summary").await.ok());
    assert!(view["standing"]["answers_in"].as_u64().is_some_and(|hold| hold > 0) && summary["your_move"] == false);
    assert!(held.get("away").await.ok()["lines"].to_string().contains("waits until you might have replied"));

    let woken = play("move s1 a6 b6 c6").await;
    database.time.pass(6 * DAY + HOUR);
    let view = woken.view().await;
    assert_eq!((&view["board"]["draft"][1]["notation"], &view["plan"]), (&json!("move S2 B2"), &json!(null)));
    assert!(woken.log().await.contains("Your plan has stopped, since you saw something new."));
    assert_eq!(hex_of_s2(&woken.order("undo; move s2 a1; done").await.ok()), "A1");
    assert_eq!(hex_of_s2(&held.view().await), "B2");
}

#[tokio::test]
async fn a_plan_can_be_changed_or_cancelled_and_a_bad_one_says_why_and_changes_nothing() {
    let node = Node::fresh().await;
    let [blues, reds] = two_troops(&node).await;
    blues.order("move s1 a4").await.ok();
    let made = plan(&blues, json!(["move s2 b2"]), None).await.ok()["plan"].clone();
    plan(&blues, json!(["move s2 z9"]), None).await.refused(422, "illegal-order", "Activation 1 of the plan");
    plan(&blues, json!(["done", "done"]), None).await.refused(422, "illegal-order", "You can plan 1 more");
    plan(&blues, json!([[]]), None).await.refused(422, "unreadable-order", "no order");
    plan(&blues, json!([vec!["done"; 257]]), None).await.refused(422, "unreadable-order", "at most 256");
    plan(&blues, json!(["done"]), Some("it rains")).await.refused(400, "malformed", "`he-reacts`");
    plan(&reds, json!(["done"]), None).await.refused(422, "illegal-order", "the initiative");
    blues.get("ahead?segment=2").await.refused(422, "illegal-order", "number 1");
    blues.get(&format!("options?segment={}", usize::MAX)).await.refused(422, "illegal-order", "number 1");
    assert_eq!(blues.view().await["plan"], made);
    assert!(plan(&blues, json!([]), None).await.ok().get("plan").is_none());

    plan(&blues, json!(["move s2 b2"]), None).await.ok();
    assert_eq!(blues.order("undo; move s2 a1").await.ok()["plan"]["segments"][0]["orders"][0]["lapses"], true);
    assert!(blues.order("done").await.ok().get("plan").is_none());
    assert!(blues.log().await.contains("Second has no activation left in this turn, so its plan is dropped."));

    let [normans, _] = node.api.seat_both("the-ford").await;
    plan(&normans, json!(["done"]), None).await.refused(422, "illegal-order", "nothing to plan");
}

#[tokio::test]
async fn an_order_for_everyone_fires_at_once_and_says_why() {
    let node = Node::fresh().await;
    let [blues, reds] = two_troops(&node).await;
    for order in ["pass unless I have a shot", "cover all"] {
        reds.stand(json!({"give": order})).await.ok();
    }
    let away = reds.get("away").await.ok();
    assert!(away["cover"][0]["places"].as_array().unwrap().contains(&json!("C6")));
    assert!(away["lines"].to_string().contains("Each answer comes at once. The enemy can tell that it was automatic"));
    blues.order("move s1 a6 b6 c6; done").await.ok();
    assert_eq!(blues.view().await["board"]["markers"].as_array().unwrap().len(), 1);
    assert!(reds.log().await.contains("fire at the best target in sight. The only target for Panzer: "));
}

#[tokio::test]
async fn a_spare_key_opens_its_seat_again_and_again_until_it_is_replaced_or_revoked() {
    let node = Node::fresh().await;
    let [blues, _] = two_troops(&node).await;
    assert_eq!(blues.get("notices").await.ok()["has_way_back"], false);
    let key = blues.post("spare-key", "").await.ok()["invite"].clone();
    assert_eq!(blues.get("notices").await.ok()["has_way_back"], true);
    blues.post("link", "").await.ok();
    for _ in 0..40 {
        assert_eq!(node.api.join(&key).await.seating["side"], "Blues");
    }
    assert_eq!(blues.get("devices").await.ok().as_array().unwrap().len(), 32);

    let newer = blues.post("spare-key", "").await.ok()["invite"].clone();
    node.api.try_join(&key).await.refused(404, "unknown-invitation", "a newer one");
    let finder = node.api.join(&newer).await;
    blues.try_call(reqwest::Method::DELETE, "devices", "").await.unwrap().ok();
    node.api.try_join(&newer).await.refused(404, "unknown-invitation", "");
    finder.get("view").await.refused(401, "wrong-token", "");
}

#[tokio::test]
async fn a_hand_over_that_would_drop_a_plan_is_warned_of() {
    let node = Node::fresh().await;
    let [blues, _] = two_troops(&node).await;
    let is_warned = |view: Value| view["prompt"]["warnings"].to_string().contains("First, so its plan will be dropped");
    assert!(is_warned(plan(&blues, json!(["move s1 a4"]), None).await.ok()));
    assert!(!is_warned(blues.order("move s2 b2").await.ok()));
}
