//! Chat, sight, playback, replay and the guided first game.

use defilade_protocol::Record;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::harness::{Database, Node, on_both_databases};

on_both_databases!(a_line_of_chat_is_said_once_to_everyone_and_leaves_the_prompt_alone);

async fn a_line_of_chat_is_said_once_to_everyone_and_leaves_the_prompt_alone(database: Database) {
    let node = Node::on(&database, None).await;
    let [americans, germans] = node.api.saar().await;
    let order = americans.submission("start s3").await;
    let line = json!({"key": Uuid::new_v4(), "text": " Viel Glück <b>'; -- "});
    germans.post("chat", &line).await.ok();
    for bad in ["", "a\nb", "\u{1b}[2J", "a\0", "\u{202e}x", &"x".repeat(501)] {
        germans.post("chat", json!({"key": Uuid::new_v4(), "text": bad})).await.refused(400, "malformed", "one line");
    }
    germans.with_token(None).post("chat", &line).await.refused(401, "wrong-token", "needs a seat");
    americans.post("orders", order).await.ok();

    node.stop().await;
    let restarted = Node::on(&database, None).await;
    germans.through(&restarted.api).post("chat", &line).await.ok();
    for seat in [&americans, &germans, &germans.with_token(None)] {
        let feed = seat.through(&restarted.api).get("record").await.ok()["feed"].to_string();
        assert_eq!(feed.matches("The Germans say: Viel Glück <b>'; --\"").count(), 1, "{feed}");
    }
}

#[tokio::test]
async fn anyone_can_ask_what_a_hex_sees() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    let spectator = node.api.saar().await[0].with_token(None);
    let seen = spectator.get("sight?from=h8").await.ok();
    assert_eq!(["G6", "H11"].map(|hex| seen.as_array().unwrap().contains(&json!(hex))), [true, false]);
    for (hex, is_clear) in [("G6", true), ("H11", false)] {
        assert_eq!(spectator.get(&format!("line?from=h8&to={hex}")).await.ok()["blocked_by"] == json!([]), is_clear);
    }
    for bad in ["sight?from=Z99", "sight?from=5", "sight", "line?from=A1&to=Z99", "line?from=A1"] {
        spectator.get(bad).await.refused(400, "malformed", "");
    }
}

#[tokio::test]
async fn a_match_is_replayed_only_once_it_is_over_as_either_side_saw_it_or_with_the_fog_lifted() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    let [americans, germans] = node.api.saar().await;
    let at_the_start = americans.view().await["board"].clone();
    americans.order("move s5 g6; done").await.ok();
    let called = germans.view().await["board"].clone();
    germans.get("replay?step=3&role=attacker").await.refused(400, "malformed", "once it is over");
    germans.order("resign").await.ok();

    let spectator = germans.with_token(None);
    let moment = async |query: &str| -> Value { spectator.get(&format!("replay?{query}")).await.ok() };
    assert_eq!(moment("step=2&role=attacker").await["board"], at_the_start);
    assert_eq!(moment("step=3&role=defender").await["board"], called);
    let lifted = moment("step=3").await;
    assert_eq!(lifted["board"]["units"].as_array().unwrap().len(), 7);
    assert!(lifted["reports"].to_string().contains("Sherman 5 moves"));
    let last = moment("step=4000000000").await;
    assert_eq!((&last["step"], &last["steps"], &last["board"]["phase"]), (&json!(4), &json!(4), &json!("over")));
}

#[tokio::test]
async fn a_lifted_fog_shows_whom_each_marker_lay_on() {
    let node = Node::fresh().await;
    let [americans, germans] = node.api.saar().await;
    americans.order("move s5 g6; done").await.ok();
    germans.order("fire p4 at s5; done").await.ok();
    americans.order("resign").await.ok();
    assert_eq!(germans.get("replay?step=4").await.ok()["board"]["markers"][0]["targets"], json!(["S5"]));
}

#[tokio::test]
async fn a_lifted_fog_shows_where_mortars_have_landed() {
    let node = Node::fresh().await;
    let [americans, germans] = node.api.seat_both("chapel-hill").await;
    for (seat, order) in [(&americans, "done"), (&germans, "done"), (&americans, "smoke m60 at f5; done")] {
        seat.order(order).await.ok();
    }
    let landed = americans.view().await["board"]["bursts"].clone();
    assert!(landed[0]["smoke"] == true, "{landed}");
    germans.order("resign").await.ok();
    assert_eq!(germans.get("replay?step=3").await.ok()["board"]["bursts"], landed);
}

#[tokio::test]
async fn playback_goes_through_ones_own_feed_scene_by_scene_and_leaves_drafts_out() {
    let node = Node::fresh().await;
    let [americans, germans] = node.api.saar().await;
    let before = germans.view().await;
    americans.order("move s5 g6; move s1 d5 stop; move s2 d6 stop; done").await.ok();
    germans.order("fire p4 at s5").await.ok();

    let playback = germans.get(&format!("playback?after={}", before["seq"])).await.ok();
    let scenes = playback["scenes"].as_array().unwrap();
    assert_eq!((&playback["start"], &playback["more"]), (&before["board"], &json!(false)));
    let moved = scenes.iter().position(|scene| scene["report"]["fact"]["type"] == "moved").unwrap();
    let shows_g6 = |scene: &Value| scene["board"]["contacts"].to_string().contains("G6");
    assert_eq!([&scenes[moved - 1], &scenes[moved]].map(shows_g6), [false, true]);
    assert_eq!(scenes.last().unwrap()["report"]["text"], "The Americans call for reaction.");

    let (first, second) = (germans.get("playback").await.ok(), germans.get("playback?skip=16").await.ok());
    assert_eq!((&first["more"], &first["scenes"][15]["board"]), (&json!(true), &second["start"]));
    assert_eq!(germans.get("playback?after=99&skip=4000000000").await.ok()["scenes"], json!([]));
    assert!(!germans.with_token(None).get("playback").await.ok().to_string().contains("G6"));
}

#[tokio::test]
async fn the_tutor_takes_the_other_seat_and_plays_on_after_a_restart() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    let refused = async |request: Value| node.api.post("/api/v1/matches", request).await;
    refused(json!({"bot": "oracle"})).await.refused(400, "malformed", "no such `bot`");
    refused(json!({"bot": "tutor", "scenario": "mill-road"})).await.refused(400, "malformed", "the-farm");
    let learner = node.api.create(json!({"bot": "tutor"})).await;
    learner.post("invite", "").await.refused(409, "seat-taken", "no one to invite");
    assert_eq!(learner.view().await["lesson"]["title"], "The table");
    assert!(learner.with_token(None).view().await.get("lesson").is_none());
    learner.order("done").await.ok();
    learner.order("move sq1 c1; done").await.ok();
    node.stop().await;

    // As if the server had died between the learner's row and the tutor's.
    database.tamper("DELETE FROM match_rows WHERE number > 4").await;
    let restarted = Node::on(&database, None).await;
    let learner = learner.through(&restarted.api);
    assert_eq!(learner.view().await["waiting_for"], json!(["attacker"]));
    while learner.view().await["result"].is_null() {
        let suggestion = learner.view().await["lesson"]["suggestion"]["order"].clone();
        learner.order(suggestion).await.ok();
    }
    let mut record: Record = serde_json::from_value(learner.get("record").await.ok()).unwrap();
    assert_eq!(record.check_dice(), Ok(defilade_rules::verify::verify(&record).unwrap().rolls));
    let steps = &mut record.disclosure.as_mut().unwrap().steps;
    steps.iter_mut().flat_map(|step| &mut step.rolls).last().unwrap().die += 1;
    assert!(record.check_dice().unwrap_err().to_string().contains("not what the seed gives"));
    assert!(defilade_rules::verify::verify(&record).is_err());
    record.disclosure.as_mut().unwrap().steps.iter_mut().for_each(|step| step.rolls.clear());
    assert!(record.check_dice().unwrap_err().to_string().contains("never rolled"));
    assert!(defilade_rules::verify::verify(&record).unwrap_err().to_string().contains("rolls that it lists"));
}
