//! Turn notices, by real SMTP and by webhook.

use std::sync::atomic::Ordering;

use defilade_server::delivery::WebhookOrigins;
use defilade_server::time::{DAY, HOUR, MINUTE};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use crate::harness::{Database, Node, on_both_databases};
use crate::post_office::PostOffice;

on_both_databases!(a_rematch_is_announced_where_the_last_match_was);
on_both_databases!(a_whole_match_is_played_by_mail_across_a_restart_and_an_outage);

/// Neither player has anything but his mail: no token outlives a visit, and no one looks in unasked.
async fn a_whole_match_is_played_by_mail_across_a_restart_and_an_outage(database: Database) {
    let mut post = PostOffice::beside(&database).await;
    let mut node = post.node(&database).await;
    let americans = node.api.create(json!({"scenario": "the-farm", "clock": "30d+30d"})).await;
    americans.stand(json!({"hasty": true})).await.ok();
    post.subscribe(&americans, "amy@players.example").await;
    let germans = node.api.join(&americans.seating["invite"]).await;
    post.subscribe(&germans, "gus@players.example").await;
    germans.stand(json!({"cancel": "all"})).await.ok();
    germans.order("done").await.ok();

    let (mut visits, mut endings) = (0, Vec::new());
    while endings.len() < 2 {
        let mail = post.next(MINUTE).await;
        let seat = node.api.join(&mail.link("seat").into()).await;
        let side = seat.seating["side"].as_str().unwrap();
        assert_eq!(mail.to, [if side == "Americans" { "amy@players.example" } else { "gus@players.example" }]);
        assert!(
            mail.picture.starts_with(b"\x89PNG")
                && mail.html.contains("cid:map")
                && mail.raw.contains("List-Unsubscribe:")
        );
        if mail.heading().starts_with("The match is over") {
            endings.push(side.to_owned());
            continue;
        }
        // A lost notice would leave the match to a reminder or a timeout, and a doubled one would find nothing to do.
        let enemy = if side == "Americans" { "Germans" } else { "Americans" };
        assert_eq!(mail.titles(), ["Your move", &format!("The Farm against the {enemy}")]);
        assert!(mail.plain.contains("You have 29 days"), "{}", mail.plain);
        assert!(!seat.view().await["prompt"].is_null());
        visits += 1;
        if visits == 4 {
            post.to_turn_away.store(5, Ordering::SeqCst);
        }
        while !seat.view().await["prompt"].is_null() {
            let is_taken = side == "Americans" && seat.order("move sq3 c4; done").await.0 == 200;
            if !is_taken {
                seat.order("done").await.ok();
            }
        }
        if [2, 4].contains(&visits) {
            node.stop().await;
            database.time.sleep(3 * DAY);
            node = post.node(&database).await;
        }
    }
    endings.sort();
    assert_eq!((endings, post.to_turn_away.load(Ordering::SeqCst)), (vec!["Americans".into(), "Germans".into()], 0));
    assert!(visits > 12, "{visits}");
    assert!(post.drain(&node.api).await.is_empty());
    assert_eq!(germans.through(&node.api).view().await["result"]["reason"], "time");
}

#[tokio::test]
async fn one_mail_for_a_wait_and_one_reminder_and_an_open_window_only_postpones() {
    let database = Database::sqlite();
    let mut post = PostOffice::beside(&database).await;
    let node = post.node(&database).await;
    let [americans, germans] = node.api.saar_with(json!({"clock": "7d+1d"})).await;
    post.subscribe(&germans, "gus@players.example").await;
    let _window = germans.connect(0).await;
    americans.post("chat", json!({"key": uuid::Uuid::new_v4(), "text": "<script>x</script>"})).await.ok();
    americans.order("move s5 g6; done").await.ok();
    let mut after = async |time| {
        database.time.pass(time);
        post.drain(&node.api).await
    };
    assert!(after(20 * MINUTE).await.is_empty());
    let [mail] = &after(11 * MINUTE).await[..] else { panic!() };
    assert!(
        mail.plain.contains("Sherman 5 moves by C4 D4 E5 F5 to G6.")
            && mail.plain.contains("6 days 23 hours left, until")
    );
    assert!(mail.html.contains("&lt;script&gt;x") && !mail.html.contains("<script"));
    assert!(after(5 * DAY).await.is_empty());
    let [reminder] = &after(DAY).await[..] else { panic!() };
    assert!(reminder.heading().starts_with("Your time is running out"));
    assert!(after(HOUR).await.is_empty());

    node.api.post("/api/v1/redeem", json!({"link": reminder.link("unsubscribe")})).await.ok();
    assert!(after(DAY).await.is_empty(), "the match has ended, and he asked to hear no more");
    node.api.join(&mail.link("seat").into()).await;
    node.api.try_join(&mail.link("seat").into()).await.refused(409, "used-invitation", "works once");
}

#[tokio::test]
async fn no_mail_goes_to_an_address_that_is_unconfirmed_or_revoked_or_for_a_call_that_an_order_answers() {
    let database = Database::sqlite();
    let mut post = PostOffice::beside(&database).await;
    let node = post.node(&database).await;
    // Each match draws its own hold, and this needs one of some hours.
    let [americans, germans] = loop {
        let seats = node.api.saar_with(json!({"clock": "7d+1d", "optional_rules": []})).await;
        seats[0].order("start s3; done").await.ok();
        if seats[1].view().await["standing"]["answers_in"].as_u64().is_some_and(|hold| (2 * HOUR..DAY).contains(&hold))
        {
            break seats;
        }
    };
    post.subscribe(&germans, "Gus <gus@players.example>").await;
    americans.post("notices", json!({"address": "amy@players.example"})).await.ok();
    post.next(0).await;
    database.time.pass(HOUR);
    assert!(post.drain(&node.api).await.is_empty(), "a standing order is holding its pass");

    germans.stand(json!({"cancel": "all"})).await.ok();
    let mail = post.next(HOUR).await;
    assert!(mail.heading().starts_with("Your move") && mail.to == ["gus@players.example"]);
    germans.try_call(Method::DELETE, "devices", "").await.unwrap().ok();
    node.api.try_join(&mail.link("seat").into()).await.refused(404, "unknown-invitation", "");
    assert_eq!(germans.get("notices").await.ok()["text"], "No mail is sent for this seat.");
    germans.order("resign").await.ok();
    database.time.pass(HOUR);
    assert!(post.drain(&node.api).await.is_empty());
}

#[tokio::test]
async fn an_address_is_one_address_and_gets_only_so_many_mails() {
    let database = Database::sqlite();
    let node = PostOffice::beside(&database).await.node(&database).await;
    let seat = node.api.create(json!({"scenario": "the-farm"})).await;
    for bad in ["amy", "a@b.example\r\nBcc: c@d.example", "a@b.example, c@d.example", "a\0@b.example", "a@[10.0.0.1]"] {
        seat.post("notices", json!({"address": bad})).await.refused(400, "malformed", "not a mail address");
    }
    for _ in 0..5 {
        seat.post("notices", json!({"address": "amy@players.example"})).await.ok();
    }
    seat.post("notices", json!({"address": "AMY@players.example"})).await.refused(429, "too-often", "Try again in");
}

#[tokio::test]
async fn with_no_smtp_the_server_says_so() {
    let node = Node::fresh().await;
    let seat = node.api.create(json!({"scenario": "the-farm"})).await;
    assert_eq!(node.api.get("/api/v1/services").await.ok()["mail"], false);
    assert!(seat.get("notices").await.ok()["text"].to_string().contains("sends no mail"));
    seat.post("notices", json!({"address": "amy@players.example"})).await.refused(403, "forbidden", "--smtp");
    node.api.post("/api/v1/forgot", json!({"address": "amy@players.example"})).await.refused(
        403,
        "forbidden",
        "--smtp",
    );
}

#[tokio::test]
async fn a_webhook_is_tried_again_and_tells_public_facts_even_of_a_call_that_an_order_will_answer() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (url, (sender, mut heard)) =
        (format!("http://{}/hook", listener.local_addr().unwrap()), mpsc::unbounded_channel());
    tokio::spawn(async move {
        use tokio::io::{AsyncReadExt, AsyncWriteExt};
        for status in ["503 Busy", "204 No Content"] {
            let (mut stream, mut request) = (listener.accept().await.unwrap().0, Vec::new());
            while !request.ends_with(b"}") {
                stream.read_buf(&mut request).await.unwrap();
            }
            stream
                .write_all(format!("HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: 0\r\n\r\n").as_bytes())
                .await
                .unwrap();
            sender
                .send(
                    serde_json::from_str::<Value>(String::from_utf8(request).unwrap().rsplit("\r\n").next().unwrap())
                        .unwrap(),
                )
                .unwrap();
        }
    });
    let database = Database::sqlite();
    let node =
        Node::with(&database, |server| server.webhook_origins = WebhookOrigins(vec![url.parse().unwrap()])).await;
    let [americans, germans] = node.api.saar_with(json!({"clock": "90d+1d"})).await;
    assert_eq!(germans.post("notices", json!({"webhook": url})).await.ok()["webhook"], "127.0.0.1");
    americans.order("start s3; done").await.ok();
    let mut messages = Vec::new();
    while messages.len() < 2 {
        database.time.pass(MINUTE);
        messages.extend(tokio::time::timeout(std::time::Duration::from_millis(20), heard.recv()).await.ok().flatten());
    }
    let text = messages[1]["text"].as_str().unwrap();
    assert!(
        text.starts_with(
            "The Bridges over the Saar: Turn 1, 0 minutes. The Germans are to react or pass. The Germans have 89 days"
        ),
        "{text}"
    );
}

#[tokio::test]
async fn an_outage_voids_no_link_and_an_address_is_forgotten_some_weeks_after_the_end() {
    let database = Database::sqlite();
    let mut post = PostOffice::beside(&database).await;
    let node = post.node(&database).await;
    let [americans, germans] = node.api.saar().await;
    post.subscribe(&germans, "gus@players.example").await;
    americans.order("move s5 g6; done").await.ok();
    let delivered = post.next(MINUTE).await;
    post.to_turn_away.store(10, Ordering::SeqCst);
    americans.order("resign").await.ok();
    assert!(post.next(HOUR).await.heading().starts_with("The match is over"));
    node.api.join(&delivered.link("seat").into()).await;
    database.time.pass(40 * DAY);
    post.drain(&node.api).await;
    assert!(germans.get("notices").await.ok()["address"].is_null());
}

async fn a_rematch_is_announced_where_the_last_match_was(database: Database) {
    let mut post = PostOffice::beside(&database).await;
    let node = post.node(&database).await;
    let americans = node.api.create(json!({"scenario": "the-farm", "clock": "3d"})).await;
    let germans = node.api.join(&americans.seating["invite"]).await;
    post.subscribe(&germans, "gus@players.example").await;
    americans.order("resign").await.ok();
    assert!(post.next(MINUTE).await.heading().starts_with("The match is over"));
    for seat in [germans, americans] {
        seat.post("rematch", "{}").await.ok();
    }
    let mail = post.next(MINUTE).await;
    assert_eq!(mail.to, ["gus@players.example"]);
    assert_eq!(mail.titles(), ["Your move", "The Farm against the Germans"]);
}
