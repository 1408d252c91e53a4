//! Invitations, devices and spectators.

use reqwest::Method;
use serde_json::json;

use crate::client::text;
use crate::harness::{Database, Node, Process, on_both_databases};

on_both_databases!(one_of_two_who_race_for_an_invitation_gets_the_seat);

async fn one_of_two_who_race_for_an_invitation_gets_the_seat(database: Database) {
    let node = Node::on(&database, None).await;
    let invite = &node.api.create(json!({"scenario": "first-contact"})).await.seating["invite"];
    let (one, other) = tokio::join!(node.api.try_join(invite), node.api.try_join(invite));
    assert_eq!((one.0.min(other.0), one.0.max(other.0)), (200, 409));
}

#[tokio::test]
async fn an_invitation_can_be_replaced_until_the_seat_is_taken() {
    let node = Node::fresh().await;
    let creator = node.api.create(json!({"scenario": "first-contact"})).await;
    let (page, _code) = text(&creator.seating["invite"]).split_once('#').unwrap();
    assert_eq!(page, format!("http://{}/join", node.api.address));
    assert!(text(&creator.seating["warning"]).contains("only on the server's own computer"));
    assert!(text(&node.api.get("/join").await.ok()).contains("defilade join"));
    assert_eq!(creator.view().await["vacant"], "defender");

    let again = creator.post("invite", "").await.ok();
    node.api.try_join(&creator.seating["invite"]).await.refused(
        404,
        "unknown-invitation",
        "a newer one has replaced it",
    );
    let joiner = node.api.join(&again["invite"]).await;
    assert_eq!((&joiner.seating["side"], &joiner.seating["already_held"]), (&json!("Germans"), &json!(false)));
    creator.post("invite", "").await.refused(409, "seat-taken", "The Germans have taken their seat");
}

#[tokio::test]
async fn an_invitation_to_a_match_that_is_over_says_so() {
    let node = Node::fresh().await;
    let creator = node.api.create(json!({"scenario": "first-contact"})).await;
    creator.order("resign").await.ok();
    node.api.try_join(&creator.seating["invite"]).await.refused(409, "match-over", "the Americans resigned");
}

#[tokio::test]
async fn whoever_is_handed_a_seat_that_is_already_held_is_told_and_can_take_it_back() {
    let node = Node::fresh().await;
    let [cheat, cheats_other_seat] = node.api.seat_both("first-contact").await;
    let mut peeking = cheats_other_seat.connect(0).await;
    let unaware = cheat.view().await;
    let friend = node.api.join(&cheats_other_seat.post("link", "").await.ok()["invite"]).await;
    assert_eq!(friend.seating["already_held"], true);
    assert!(text(&friend.seating["warning"]).contains("holds this seat already"));
    assert_eq!(peeking.hear().await["entries"][0]["reports"][0]["fact"]["type"], "device-added");
    let devices = friend.get("devices").await.ok();
    assert_eq!((&devices[0]["current"], &devices[1]["current"]), (&json!(false), &json!(true)));

    let spare = cheats_other_seat.post("link", "").await.ok();
    let left = friend.try_call(Method::DELETE, "devices", "").await.unwrap().ok();
    assert_eq!(left, json!([devices[1]]));
    friend.order("place st1 h4").await.ok();
    assert_eq!(peeking.hear().await["code"], "wrong-token");
    assert!(peeking.hear().await.is_null());
    cheats_other_seat.get("view").await.refused(401, "wrong-token", "was revoked");
    node.api.try_join(&spare["invite"]).await.refused(404, "unknown-invitation", "replaced");
    assert_eq!(cheat.view().await, unaware);
}

#[tokio::test]
async fn open_spectating_takes_both_sides_and_then_stands() {
    let node = Node::fresh().await;
    let [americans, germans] = node.api.saar().await;
    let units_on_show = async || americans.with_token(None).view().await["board"]["units"].as_array().unwrap().len();
    americans.post("spectating", json!({"open": true})).await.ok();
    americans.post("spectating", json!({"open": false})).await.ok();
    germans.post("spectating", json!({"open": true})).await.ok();
    assert_eq!(units_on_show().await, 0);
    americans.post("spectating", json!({"open": true})).await.ok();
    assert_eq!(units_on_show().await, 7);
    germans.post("spectating", json!({"open": false})).await.refused(422, "illegal-order", "so it stands");
}

#[tokio::test]
async fn no_token_code_or_seed_is_logged_and_only_hashes_are_stored() {
    let database = Database::sqlite();
    let process = Process::on(&database).await;
    let [americans, germans] = process.api.saar().await;
    let unfinished = germans.connect(0).await.ask(json!({"type": "record"})).await.to_string();
    americans.order("resign").await.ok();
    let record = americans.get("record").await.ok();
    let log = process.kill().await;
    let files =
        std::fs::read_dir(database.folder.path()).unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let stored = String::from_utf8_lossy(&files.collect::<Vec<_>>().concat()).into_owned();

    let seed = text(&record["disclosure"]["seed"]);
    assert!(log.contains(&americans.id) && stored.contains(seed), "the search looks in the right places");
    assert!(!log.contains(seed) && !unfinished.contains(seed));
    let code = text(&americans.seating["invite"]).split_once('#').unwrap().1;
    for secret in [text(&americans.seating["token"]), text(&germans.seating["token"]), code] {
        assert!(!log.contains(secret) && !stored.contains(secret) && !record.to_string().contains(secret));
    }
}

#[tokio::test]
async fn a_scenario_can_come_with_a_match_and_be_read_before_joining() {
    let node = Node::fresh().await;
    let offered = node.api.get("/api/v1/scenarios/saar-bridges").await.ok();
    let rigged =
        format!("\u{feff}{}\n[tables.anti-tank]\nhull-down = -9\n#{}", text(&offered["source"]), "x".repeat(900_000));
    let creator = node.api.create(json!({"source": rigged.replace('\n', "\r\n"), "optional_rules": []})).await;
    let look = async |invite| node.api.post("/api/v1/invitation", json!({"invite": invite})).await;
    let before = look(&creator.seating["invite"]).await.ok();
    assert_eq!((&before["side"], &before["offered_by_server"]), (&json!("Germans"), &json!(false)));
    assert_eq!(before["scenario"]["optional_rules"][0]["on"], false);
    assert_eq!(before["scenario"]["sheet"]["overrides"][0]["value"], -9);
    creator.order("place s1 a1; done").await.ok();
    assert_eq!(look(&creator.seating["invite"]).await.ok(), before);

    node.api.join(&creator.seating["invite"]).await.order("place p3 h1").await.ok();
    look(&creator.seating["invite"]).await.refused(409, "used-invitation", "has been used");
    let plain = node.api.create(json!({"scenario": "saar-bridges"})).await;
    assert_eq!(look(&plain.seating["invite"]).await.ok()["offered_by_server"], true);
}

#[tokio::test]
async fn the_series_preset_switches_every_rule_but_tabletop_on_for_the_invited_player_to_read() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    let creator = node.api.create(json!({"scenario": "the-farm", "optional_rules": ["Series"]})).await;
    let invitation = node.api.post("/api/v1/invitation", json!({"invite": creator.seating["invite"]})).await.ok();
    let rules = invitation["scenario"]["optional_rules"].as_array().unwrap();
    let off = Vec::from_iter(rules.iter().filter(|rule| rule["on"] == false).map(|rule| &rule["name"]));
    assert_eq!((rules.len(), off), (7, vec![&json!("tabletop")]));
}

#[tokio::test]
async fn a_revoked_device_cannot_come_back_by_an_invitation_that_it_made() {
    let node = Node::fresh().await;
    let owner = node.api.create(json!({"scenario": "first-contact"})).await;
    let stolen = node.api.join(&owner.post("link", "").await.ok()["invite"]).await;
    let its_own = stolen.post("invite", "").await.ok();
    owner.try_call(Method::DELETE, "devices", "").await.unwrap().ok();
    node.api.try_join(&its_own["invite"]).await.refused(404, "unknown-invitation", "replaced");
    node.api.join(&owner.post("invite", "").await.ok()["invite"]).await;
}
