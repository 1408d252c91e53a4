//! Muting, blocking, complaints and the operator's page.

use defilade_server::time::MINUTE;
use serde_json::json;

use crate::client::{PASSWORD, text};
use crate::harness::{Database, Node, on_both_databases, run, until};
use crate::library::file;
use crate::post_office::PostOffice;

on_both_databases!(a_block_stops_challenges_and_the_mail_that_they_cause);
on_both_databases!(the_operator_sees_complaints_and_acts_on_them);

#[tokio::test]
async fn a_muted_enemy_is_not_heard_and_is_not_told() {
    let node = Node::fresh().await;
    let [ann, bob] = node.api.seat_both("the-farm").await;
    let before = bob.view().await;
    assert_eq!(ann.post("mute", json!({"muted": true})).await.ok()["muted"], true);
    assert_eq!(bob.view().await, before);
    bob.say("all", "Hurry up").await.ok();
    ann.post("mute", json!({"muted": false})).await.ok();
    bob.say("all", "Sorry").await.ok();
    assert_eq!(
        ["Hurry up", "Sorry"].map({
            let log = ann.log().await;
            move |it| log.contains(it)
        }),
        [false, true]
    );
}

async fn a_block_stops_challenges_and_the_mail_that_they_cause(database: Database) {
    let mut post = PostOffice::beside(&database).await;
    let node = post.node(&database).await;
    let (ann, bob) = (node.api.register("Ann").await, node.api.register("Bob").await);
    ann.post("me", json!({"address": "ann@players.example", "password": PASSWORD})).await.ok();
    node.api.post("/api/v1/redeem", json!({"link": post.next(0).await.link("confirm")})).await.ok();
    let hers = ann.sit("matches", json!({"scenario": "the-ford", "clock": "7d", "challenge": {}})).await;
    let under_way = bob.sit(&format!("challenges/{}/accept", hers.id), json!({})).await;
    assert_eq!(ann.post("me/blocks", json!({"name": "BOB", "blocked": true})).await.ok()["blocked"], json!(["Bob"]));
    ann.post("me/blocks", json!({"name": "Ann", "blocked": true})).await.refused(403, "forbidden", "your own");

    let challenge = json!({"scenario": "the-farm", "challenge": {"opponent": "Ann"}});
    bob.post("matches", challenge.clone()).await.ok();
    let open = ann.sit("matches", json!({"scenario": "the-farm", "challenge": {}})).await;
    let ids = async |member: &crate::client::Member| member.get("challenges").await.ok().as_array().unwrap().len();
    assert_eq!([ids(&ann).await, ids(&bob).await], [1, 1], "each sees only his own");
    bob.post(&format!("challenges/{}/accept", open.id), json!({})).await.refused(409, "seat-taken", "not open");
    ann.call(reqwest::Method::DELETE, &format!("matches/{}", open.id), json!(null)).await.ok();
    under_way.say("all", "You cannot hide").await.ok();
    let mail = post.next(MINUTE).await;
    assert!(mail.subject.contains("The Ford") && !mail.plain.contains("cannot hide"), "{}", mail.plain);
    assert!(post.drain(&node.api).await.is_empty());

    ann.post("me/blocks", json!({"name": "Bob", "blocked": false})).await.ok();
    bob.post("matches", challenge).await.ok();
    assert!(post.next(MINUTE).await.plain.contains("Bob"));
}

async fn the_operator_sees_complaints_and_acts_on_them(database: Database) {
    let node = Node::on(&database, None).await;
    let (olive, ann, rude) =
        (node.api.register("Olive").await, node.api.register("Ann").await, node.api.register("Rude").await);
    olive.get("operator").await.refused(403, "forbidden", "defilade-server operator");
    assert_eq!(run(database.folder.path(), &["operator", "olive", "--database", &database.url]).await.0, 0);

    let [hers, his] = crate::aftermath::rated(&ann, &rude).await;
    let seq = his.say("all", "<b>An insult</b>").await.ok()["seq"].take();
    let (seq, his_seq) = (hers.view().await["seq"].take(), seq);
    let scenario = rude.post("library", json!({"source": file("rude", "A rude title")})).await.ok()["id"].take();
    let challenge = rude.sit("matches", json!({"scenario": scenario, "challenge": {}})).await;
    let line = json!({"type": "line", "id": hers.id, "seq": seq});
    for about in [&line, &line, &json!({"type": "scenario", "id": scenario})] {
        ann.post("complaints", json!({"about": about, "why": "It is rude"})).await.ok();
    }
    let beyond = json!({"type": "line", "id": hers.id, "seq": his_seq.as_u64().unwrap() + 99});
    ann.post("complaints", json!({"about": beyond})).await.refused(404, "not-found", "line of chat");
    let complaints = olive.get("operator").await.ok()["complaints"].take();
    let quotes = complaints.as_array().unwrap().iter().map(|it| (text(&it["quote"]), text(&it["author"])));
    assert_eq!(
        std::collections::BTreeSet::from_iter(quotes),
        [("A rude title", "Rude"), ("The Germans say: <b>An insult</b>", "Rude")].into()
    );

    let act = async |action| olive.post("operator", action).await.ok();
    act(json!({"type": "take-down", "what": line})).await;
    assert!(!hers.with_token(None).log().await.contains("insult"));
    assert_eq!(
        act(json!({"type": "take-down", "what": {"type": "scenario", "id": scenario}})).await["taken_down"][0]["title"],
        "A rude title"
    );
    assert_eq!(ann.get("challenges").await.ok(), json!([]));
    until(async || !challenge.view().await["result"].is_null()).await;

    his.order("resign").await.ok();
    let report = json!({"type": "report", "id": his.post("report", json!({"published": true})).await.ok()["id"]});
    act(json!({"type": "take-down", "what": report})).await;
    ann.get(&format!("reports/{}", text(&report["id"]))).await.refused(404, "not-found", "no such report");
    his.post("report", json!({"published": true})).await.refused(403, "forbidden", "taken that report down");
    act(json!({"type": "put-back", "what": report})).await;
    ann.get(&format!("reports/{}", text(&report["id"]))).await.ok();

    assert_eq!(act(json!({"type": "ban", "name": "rude"})).await["banned"], json!(["Rude"]));
    rude.get("me").await.refused(401, "wrong-token", "revoked");
    node.api.try_log_in("Rude", PASSWORD).await.refused(403, "forbidden", "banned");
    act(json!({"type": "unban", "name": "Rude"})).await;
    node.api.try_log_in("Rude", PASSWORD).await.ok();
    assert_eq!(act(json!({"type": "dismiss", "id": complaints[0]["id"]})).await["complaints"], json!([complaints[1]]));
}
