//! What makes mail pleasant to get: threads, the reader's own hours, a digest, and word of offers.

use defilade_server::time::{DAY, HOUR, MINUTE};
use serde_json::json;

use crate::client::Seat;
use crate::harness::{Database, Node, on_both_databases};
use crate::post_office::{Mail, PostOffice};

on_both_databases!(a_digest_is_one_mail_for_all_of_an_addresss_matches);

/// Tokyo's clocks are never changed.
const TOKYO: u64 = 9 * HOUR;

async fn set_hours(seat: &Seat, schedule: serde_json::Value) {
    seat.post("notices", json!({"schedule": schedule})).await.ok();
}

/// A server at 23:00 in Tokyo, with no match yet.
async fn at_night(database: &Database) -> (PostOffice, Node) {
    let post = PostOffice::beside(database).await;
    let node = post.node(database).await;
    database.time.pass((DAY + 23 * HOUR - (database.time.now().wall + TOKYO) % DAY) % DAY);
    (post, node)
}

async fn after(time: u64, database: &Database, post: &mut PostOffice, node: &Node) -> Vec<Mail> {
    database.time.pass(time);
    post.drain(&node.api).await
}

#[tokio::test]
async fn mail_waits_for_the_morning_unless_time_is_short_and_gives_the_deadline_by_the_readers_clock() {
    let database = Database::sqlite();
    let (mut post, node) = at_night(&database).await;
    for (clock, address) in [("7d+1d", "calm@players.example"), ("10h+1m", "pressed@players.example")] {
        let [americans, germans] = node.api.saar_with(json!({"clock": clock})).await;
        post.subscribe(&germans, address).await;
        set_hours(&germans, json!({"time_zone": "Asia/Tokyo", "quiet_hours": "22-7"})).await;
        americans.order("move s5 g6; done").await.ok();
    }
    let [urgent] = &after(2 * MINUTE, &database, &mut post, &node).await[..] else { panic!() };
    assert!(
        urgent.to == ["pressed@players.example"] && urgent.plain.contains(", 09:0") && urgent.plain.contains(" JST.")
    );
    assert!(after(7 * HOUR + 50 * MINUTE, &database, &mut post, &node).await.is_empty());
    let [calm] = &after(10 * MINUTE, &database, &mut post, &node).await[..] else { panic!() };
    assert!(
        calm.to == ["calm@players.example"] && calm.plain.contains("has a shot, and no fire order."),
        "{}",
        calm.plain
    );
}

async fn a_digest_is_one_mail_for_all_of_an_addresss_matches(database: Database) {
    let (mut post, node) = at_night(&database).await;
    let mut seats = Vec::new();
    for _ in 0..3 {
        let [americans, germans] = node.api.saar_with(json!({"clock": "7d+1d"})).await;
        post.subscribe(&germans, "gus@players.example").await;
        set_hours(&germans, json!({"time_zone": "Asia/Tokyo", "digest": "8"})).await;
        americans.order("move s5 g6; done").await.ok();
        seats.push(germans);
    }
    assert!(after(8 * HOUR, &database, &mut post, &node).await.is_empty());
    seats[0].order("pass").await.ok();
    let [digest] = &after(HOUR + MINUTE, &database, &mut post, &node).await[..] else { panic!() };
    assert_eq!(digest.subject, "2 of your matches have news");
    let mut opened = Vec::new();
    for link in digest.plain.lines().filter(|line| line.contains("/seat#")) {
        opened.push(node.api.join(&json!(link)).await.id);
    }
    assert!(opened.len() == 2 && seats[1..].iter().all(|seat| opened.contains(&seat.id)));
    assert_eq!(database.count("outbox WHERE body LIKE '%digest%'").await, 0);

    node.api.post("/api/v1/redeem", json!({"link": digest.link("unsubscribe")})).await.ok();
    for seat in &seats[1..] {
        assert!(seat.get("notices").await.ok()["address"].is_null());
    }
}

#[tokio::test]
async fn each_offer_is_told_once_and_all_of_a_matchs_mails_are_one_thread() {
    let database = Database::sqlite();
    let (mut post, node) = at_night(&database).await;
    let [americans, germans] = node.api.saar_with(json!({"clock": "7d+1d"})).await;
    post.subscribe(&germans, "gus@players.example").await;
    let mut all = Vec::new();
    let mut told = async |heading: &str, words: &str| {
        let mails = after(2 * MINUTE, &database, &mut post, &node).await;
        assert_eq!(Vec::from_iter(mails.iter().map(Mail::heading)).concat(), heading);
        assert!(mails.iter().all(|mail| mail.plain.contains(words)), "{}", mails[0].plain);
        all.extend(mails);
    };
    americans.propose("pause", true).await.ok();
    told("An offer of a pause", "The Americans offer a pause.").await;
    americans.propose("pause", false).await.ok();
    americans.propose("draw", true).await.ok();
    americans.propose("draw", false).await.ok();
    told("", "").await;

    germans.stand(json!({"hasty": true})).await.ok();
    americans.propose("draw", true).await.ok();
    americans.order("start s3; done").await.ok();
    told("An offer of a draw", "That lapsed when your orders played on for you").await;
    americans.propose("draw", true).await.ok();
    americans.order("move s5 g6; done").await.ok();
    told("Your move", "The Americans offer a draw.").await;
    americans.order("resign").await.ok();
    told("The match is over", "").await;
    americans.post("rematch", "{}").await.ok();
    told("An offer of a rematch", "The Americans offer a rematch.").await;

    let thread = format!("<{}.defender@club.example>", germans.id);
    for mail in all {
        assert_eq!(mail.subject, "The Bridges over the Saar against the Americans");
        assert_eq!(mail.raw.matches(&thread).count(), 2, "In-Reply-To and References");
    }
}

#[tokio::test]
async fn a_seat_has_its_accounts_hours_but_for_those_that_it_chooses() {
    let node = Node::fresh().await;
    let ann = node.api.register("Ann").await;
    ann.post("me", json!({"schedule": {"time_zone": "europe/paris", "digest": "8"}})).await.ok();
    ann.post("me", json!({"schedule": {"time_zone": "Paris"}})).await.refused(400, "malformed", "Europe/Paris");
    let seat = ann.sit("matches", json!({"scenario": "the-farm"})).await;
    set_hours(&seat, json!({"digest": "9:30", "quiet_hours": "0-6"})).await;
    let schedule = json!({"time_zone": "Europe/Paris", "quiet_hours": "00:00-06:00", "digest": "09:30"});
    assert_eq!(seat.get("notices").await.ok()["schedule"], schedule);
}
