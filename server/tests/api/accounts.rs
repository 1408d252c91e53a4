//! Accounts.

use defilade_server::time::HOUR;
use reqwest::Method;
use serde_json::{Value, json};

use crate::client::{PASSWORD, play_a_move_each, text};
use crate::harness::{Database, Node, Process, binary, on_both_databases};
use crate::post_office::PostOffice;

on_both_databases!(
    a_guests_seat_is_attached_and_followed_until_the_token_is_revoked,
    a_password_is_reset_by_mail_and_no_answer_tells_who_has_an_account,
    an_account_is_exported_and_then_deleted_without_a_trace,
);

async fn a_guests_seat_is_attached_and_followed_until_the_token_is_revoked(database: Database) {
    let node = Node::on(&database, None).await;
    let amy = node.api.register("Amélie").await;
    let twin = json!({"name": " AME\u{301}LIE", "password": PASSWORD});
    node.api.post("/api/v1/accounts", twin).await.refused(409, "name-taken", "taken");
    for (name, password) in [("Amélie", "wrong"), ("nobody\0", PASSWORD)] {
        node.api.try_log_in(name, password).await.refused(401, "wrong-password", "The name or the password is wrong.");
    }
    let [americans, germans] = node.api.saar().await;
    americans.with_token(Some(&amy.token)).get("view").await.refused(401, "wrong-token", "holds no seat");
    assert_eq!(
        amy.post("me/matches", json!({"id": americans.id, "token": americans.token})).await.ok()[0]["your_move"],
        true
    );
    amy.post("me/matches", json!({"id": germans.id, "token": germans.token})).await.refused(403, "forbidden", "both");

    let phone = node.api.member(&node.api.try_log_in("amélie", PASSWORD).await.ok());
    let on_phone = americans.with_token(Some(&phone.token));
    on_phone.order("move s5 g6; done").await.ok();
    let mut socket = on_phone.connect(0).await;
    let listed = amy.get("me").await.ok()["tokens"][1]["id"].clone();
    amy.call(Method::DELETE, &format!("me/tokens/{}", text(&listed)), Value::Null).await.ok();
    germans.order("pass").await.ok();
    assert_eq!(socket.hear().await["code"], "wrong-token", "the socket is told nothing more");
    on_phone.get("view").await.refused(401, "wrong-token", "revoked");

    americans.try_call(Method::DELETE, "devices", "").await.unwrap().ok();
    assert_eq!(amy.get("me/matches").await.ok(), json!([]));
    assert_eq!(database.count(&format!("tokens WHERE hash = '{}'", amy.token)).await, 0);
    assert_eq!(database.count("accounts WHERE password LIKE '$argon2id$%'").await, 1);
}

async fn a_password_is_reset_by_mail_and_no_answer_tells_who_has_an_account(database: Database) {
    let mut post = PostOffice::beside(&database).await;
    let node = post.node(&database).await;
    let (amy, address) = (node.api.register("amy").await, "amy@players.example");
    let forgot = async |address: &str| node.api.post("/api/v1/forgot", json!({"address": address})).await;
    let redeem =
        async |link: &str, password| node.api.post("/api/v1/redeem", json!({"link": link, "password": password})).await;
    amy.post("me", json!({"address": address})).await.refused(401, "wrong-password", "present password");
    amy.post("me", json!({"address": address, "password": PASSWORD})).await.ok();
    let confirmation = post.next(0).await;
    forgot(address).await.ok();
    assert!(post.drain(&node.api).await.is_empty(), "the address is not confirmed yet");
    redeem(confirmation.link("confirm"), "").await.ok();

    assert_eq!(forgot("AMY@players.example").await, forgot("no-one@players.example").await);
    let [stale] = &post.drain(&node.api).await[..] else { panic!() };
    database.time.pass(2 * HOUR);
    redeem(stale.link("reset"), "a new password").await.refused(404, "unknown-invitation", "too old");
    forgot(address).await.ok();
    let mail = post.next(0).await;
    redeem(mail.link("reset"), "short").await.refused(400, "malformed", "8 to 256");
    redeem(mail.link("reset"), "a new password").await.ok();
    redeem(mail.link("reset"), "another password").await.refused(404, "unknown-invitation", "has been used");
    amy.get("me").await.refused(401, "wrong-token", "log in");
    let amy = node.api.member(&node.api.try_log_in("amy", "a new password").await.ok());

    let seat = amy.sit("matches", json!({"scenario": "the-farm"})).await;
    node.api.join(&seat.seating["invite"]).await;
    let notice = post.next(HOUR).await;
    assert_eq!(notice.to, [address]);
    let reader = node.api.join(&notice.link("seat").into()).await;
    amy.post("me", json!({"password": "a new password", "new_password": "a third password"})).await.ok();
    reader.get("view").await.refused(401, "wrong-token", "revoked");
    seat.get("view").await.ok();
    redeem(notice.link("unsubscribe"), "").await.ok();
    assert_eq!(amy.get("me").await.ok()["notices"], false);
}

async fn an_account_is_exported_and_then_deleted_without_a_trace(database: Database) {
    let mut post = PostOffice::beside(&database).await;
    let node = post.node(&database).await;
    let (zelda, gus) = (node.api.register("zelda").await, node.api.register("gus").await);
    let hers = zelda.sit("matches", json!({"scenario": "the-farm", "clock": "3d", "challenge": {"rated": true}})).await;
    let his = gus.sit(&format!("challenges/{}/accept", hers.id), json!({})).await;
    play_a_move_each([&hers, &his]).await;
    post.subscribe(&hers, "zelda@players.example").await;
    let export = zelda.get("me/export").await.ok();
    assert_eq!([&export["matches"][0]["opponent"], &export["notices"][0]["address"]], ["gus", "zelda@players.example"]);
    assert!(export["records"][0]["feed"].is_array() && !export.to_string().contains("argon2"));

    zelda.post("me/delete", json!({"password": "guess"})).await.refused(401, "wrong-password", "");
    zelda.post("me/delete", json!({"password": PASSWORD})).await.ok();
    assert_eq!(his.view().await["result"]["reason"], "resignation");
    assert!(gus.get("me/matches").await.ok()[0]["opponent"].is_null());
    for place in [
        "match_rows WHERE body",
        "listings WHERE body",
        "outbox WHERE body",
        "codes WHERE purpose",
        "subscriptions WHERE address",
    ] {
        assert_eq!(database.count(&format!("{place} LIKE '%zelda%'")).await, 0, "{place}");
    }
    assert_eq!(
        [database.count("accounts").await, database.count("tokens").await, database.count("ratings").await],
        [1; 3]
    );
}

#[tokio::test]
async fn a_deleted_account_is_in_none_of_sqlites_files() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    // Another process reads them: closing a file here would drop SQLite's locks on it.
    let is_named = || {
        let grep = std::process::Command::new("grep").args(["-rq", "zelda"]).arg(database.folder.path()).status();
        grep.unwrap().success()
    };
    let zelda = node.api.register("zelda").await;
    assert!(is_named());
    zelda.post("me/delete", json!({"password": PASSWORD})).await.ok();
    assert!(!is_named());
}

#[tokio::test]
async fn guessing_is_cut_short_and_a_new_password_revokes_the_other_tokens() {
    let node = Node::fresh().await;
    let amy = node.api.register("amy").await;
    let script = node.api.member(&amy.post("me/tokens", json!({"name": "a script", "password": PASSWORD})).await.ok());
    amy.post("me", json!({"password": PASSWORD, "new_password": "battery staple"})).await.ok();
    assert_eq!([script.get("me").await.0, amy.get("me").await.0], [401, 200]);
    for _ in 0..10 {
        assert_eq!(node.api.try_log_in("amy", PASSWORD).await.0, 401);
    }
    node.api.try_log_in("AMY", "battery staple").await.refused(429, "too-often", "Try again in");
}

#[tokio::test]
async fn the_operator_closes_registration_and_sets_passwords_while_the_server_runs() {
    let database = Database::sqlite();
    let server =
        Process::start(binary().args(["--listen", "127.0.0.1:0", "--close-registration", "--database", &database.url]))
            .await;
    server.api.post("/api/v1/accounts", json!({"name": "amy", "password": PASSWORD})).await.refused(
        403,
        "forbidden",
        "closed",
    );
    let run = async |command, name| {
        let output = binary().args([command, name, "--database", &database.url]).output().await.unwrap();
        output
            .status
            .success()
            .then(|| String::from_utf8(output.stdout).unwrap().split_whitespace().last().unwrap().to_owned())
    };
    let first = run("add-account", "amy").await.unwrap();
    let amy = server.api.member(&server.api.try_log_in("amy", &first).await.ok());
    let second = run("reset-password", "Amy").await.unwrap();
    assert_eq!([amy.get("me").await.0, server.api.try_log_in("amy", &first).await.0], [401; 2]);
    server.api.try_log_in("amy", &second).await.ok();
    assert_eq!(run("reset-password", "nobody").await, None);
    assert!(server.kill().await.contains("no mail will be sent"));
}

#[tokio::test]
async fn a_new_password_voids_an_address_that_was_proposed_with_the_old_one() {
    let database = Database::sqlite();
    let mut post = PostOffice::beside(&database).await;
    let node = post.node(&database).await;
    let amy = node.api.register("amy").await;
    amy.post("me", json!({"password": PASSWORD, "address": "thief@players.example"})).await.ok();
    let mail = post.next(0).await;
    amy.post("me", json!({"password": PASSWORD, "new_password": "battery staple"})).await.ok();
    node.api.post("/api/v1/redeem", json!({"link": mail.link("confirm")})).await.refused(404, "unknown-invitation", "");
}
