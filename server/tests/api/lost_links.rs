//! A player by mail always has a way back to his seat, and hears of every wait.

use defilade_server::time::{HOUR, MINUTE};
use serde_json::json;

use crate::client::{Member, PASSWORD, text};
use crate::harness::{Database, on_both_databases};
use crate::post_office::PostOffice;

on_both_databases!(a_new_link_is_mailed_for_a_spent_one_or_an_address_and_voids_none);

async fn give_address(post: &mut PostOffice, member: &Member, address: &str) -> String {
    member.post("me", json!({"address": address, "password": PASSWORD})).await.ok();
    let link = post.next(0).await.link("confirm").to_owned();
    text(&member.post("redeem", json!({"link": link})).await.ok()["text"]).into()
}

async fn a_new_link_is_mailed_for_a_spent_one_or_an_address_and_voids_none(database: Database) {
    let mut post = PostOffice::beside(&database).await;
    let node = post.node(&database).await;
    let (api, [americans, germans]) = (&node.api, node.api.seat_both("the-farm").await);
    post.subscribe(&germans, "gus@players.example").await;
    let mut links = vec![post.next(MINUTE).await.link("seat").to_owned()];
    let ask = async |request| api.post("/api/v1/new-link", request).await.ok();

    let receipt = ask(json!({"id": germans.id, "address": "amy@players.example"})).await;
    assert_eq!(ask(json!({"id": uuid::Uuid::new_v4(), "address": "gus@players.example"})).await, receipt);
    assert_eq!(
        ask(json!({"link": format!("{:.22}{}", links[0].split_once('#').unwrap().1, "A".repeat(21))})).await,
        receipt
    );
    assert!(post.drain(api).await.is_empty());

    let by_address = json!({"id": germans.id, "address": "Gus@Players.example"});
    let requests = [vec![by_address; 5], vec![json!({"link": americans.seating["invite"]}); 5]].concat();
    for request in requests {
        assert_eq!(ask(request).await, receipt);
        let mail = post.next(0).await;
        assert_eq!(
            (&mail.to[0][..], mail.titles()),
            ("gus@players.example", ["A new link", "The Farm against the Americans"])
        );
        links.push(mail.link("seat").into());
    }
    for link in &links {
        assert_eq!(api.join(&json!(link)).await.seating["side"], "Germans");
    }
    api.try_join(&json!(links[0])).await.refused(409, "used-invitation", "ask for a new one");
    ask(json!({"link": links[0]})).await;
    api.join(&post.next(0).await.link("seat").into()).await.view().await;
}

#[tokio::test]
async fn the_wait_in_which_notices_are_switched_on_gets_its_mail() {
    let database = Database::sqlite();
    let mut post = PostOffice::beside(&database).await;
    let node = post.node(&database).await;
    let ann = node.api.register("Ann").await;
    let americans = ann.sit("matches", json!({"scenario": "the-farm", "clock": "7d"})).await;
    let germans = node.api.join(&americans.seating["invite"]).await;
    germans.post("notices", json!({"address": "gus@players.example"})).await.ok();
    let confirmation = post.next(0).await;
    database.time.pass(HOUR);
    assert!(post.drain(&node.api).await.is_empty());
    node.api.post("/api/v1/redeem", json!({"link": confirmation.link("confirm")})).await.ok();
    assert_eq!(post.next(MINUTE).await.titles(), ["Your move", "The Farm against the Americans"]);

    ann.post("me", json!({"notices": false})).await.ok();
    assert!(give_address(&mut post, &ann, "ann@players.example").await.contains("Turn notices are off"));
    database.time.pass(HOUR);
    assert!(post.drain(&node.api).await.is_empty());
    ann.post("me", json!({"notices": true})).await.ok();
    assert_eq!(post.next(MINUTE).await.titles(), ["Your move", "The Farm against the Germans"]);
    database.time.pass(HOUR);
    assert!(post.drain(&node.api).await.is_empty());
}

#[tokio::test]
async fn a_rematch_from_a_mails_link_keeps_the_account_and_its_notices() {
    let database = Database::sqlite();
    let mut post = PostOffice::beside(&database).await;
    let node = post.node(&database).await;
    let ann = node.api.register("Ann").await;
    give_address(&mut post, &ann, "ann@players.example").await;
    let americans = ann.sit("matches", json!({"scenario": "the-farm", "clock": "7d"})).await;
    let germans = node.api.join(&americans.seating["invite"]).await;
    germans.order("resign").await.ok();
    let by_mail = node.api.join(&post.next(MINUTE).await.link("seat").into()).await;

    let next = node.api.seat(by_mail.post("rematch", json!({"nonce": "hers"})).await.ok());
    assert_eq!((&next.seating["already_held"], &next.seating["warning"]), (&json!(false), &json!(null)));
    germans.post("rematch", "{}").await.ok();
    assert_eq!(post.next(MINUTE).await.titles(), ["Your move", "The Farm against the Americans"]);
    assert_eq!(ann.get("me/matches").await.ok()[0]["id"], next.id);
    let hers = americans.post("rematch", "{}").await.ok();
    assert!(hers["id"] == next.id && text(&hers["warning"]).starts_with("Another device holds this seat"));
    next.order("done").await.ok();
}
