//! Mail servers, webhooks and poolers, as their own documents describe them.

use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use defilade_server::delivery::WebhookOrigins;
use defilade_server::time::{HOUR, MINUTE};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use crate::client::{PASSWORD, play_out, text};
use crate::harness::{Database, Node, Process, assert_said, on_both_databases, run, until};
use crate::post_office::PostOffice;

on_both_databases!(a_refused_mail_is_final_and_its_owner_is_told);

async fn a_refused_mail_is_final_and_its_owner_is_told(database: Database) {
    let mut post = PostOffice::beside(&database).await;
    let node = post.node(&database).await;
    let (seat, ann) = (node.api.create(json!({"scenario": "the-farm"})).await, node.api.register("Ann").await);
    seat.post("notices", json!({"address": "nobody@players.example"})).await.ok();
    ann.post("me", json!({"address": "nobody@club.example", "password": PASSWORD})).await.ok();
    until(async || database.count("outbox").await == 0).await;
    assert!(text(&seat.get("notices").await.ok()["text"]).contains("nobody@players.example was not delivered"));
    assert!(text(&ann.get("me").await.ok()["refusal"]).contains("said 550"));
    post.subscribe(&seat, "amy@players.example").await;
    assert_eq!(seat.get("notices").await.ok()["text"], "Turn notices go to amy@players.example.");
}

#[tokio::test]
async fn mails_share_connections_and_a_resend_voids_no_link_and_one_click_unsubscribes() {
    let database = Database::sqlite();
    let mut post = PostOffice::beside(&database).await;
    let node = post.node(&database).await;
    let [americans, germans] = node.api.saar().await;
    post.subscribe(&germans, "gus@players.example").await;
    americans.order("move s5 g6; done").await.ok();
    // As if the server had died after each sending.
    database.tamper("CREATE TRIGGER keep BEFORE DELETE ON outbox BEGIN SELECT RAISE(IGNORE); END").await;
    let mut copies = Vec::new();
    while copies.len() < 12 {
        copies.extend(Some(post.next(MINUTE).await).filter(|mail| mail.heading().starts_with("Your move")));
    }
    assert!(post.connections.load(SeqCst) <= 4);
    node.api.join(&copies[0].link("seat").into()).await;

    let raw = copies[0].raw.replace("\r\n ", " ");
    assert!(raw.contains("List-Unsubscribe-Post: List-Unsubscribe=One-Click"));
    let link = raw.split_once("List-Unsubscribe:").unwrap().1.split(['<', '>']).nth(1).unwrap();
    assert!(node.api.http.get(link).send().await.unwrap().status().is_success());
    assert_eq!(germans.get("notices").await.ok()["confirmed"], true, "only a POST may unsubscribe");
    let click = node.api.http.post(link).body("List-Unsubscribe=One-Click").send().await.unwrap();
    assert!(click.status().is_success() && germans.get("notices").await.ok()["address"].is_null());
}

#[tokio::test]
async fn a_webhook_is_named_to_waited_for_and_forgotten_once_it_is_gone() {
    let (listener, database) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), Database::sqlite());
    let url = format!("http://{}/hook", listener.local_addr().unwrap());
    let node =
        Node::with(&database, |server| server.webhook_origins = WebhookOrigins(vec![url.parse().unwrap()])).await;
    let [seat, _] = node.api.seat_both("the-farm").await;
    seat.post("notices", json!({"webhook": url})).await.ok();
    let answer = async |pause: u64, head: &str| {
        database.time.pass(pause);
        let (mut stream, mut request) = (listener.accept().await.unwrap().0, Vec::new());
        while !request.ends_with(b"}") {
            stream.read_buf(&mut request).await.unwrap();
        }
        stream.write_all(format!("HTTP/1.1 {head}\r\nconnection: close\r\n\r\n").as_bytes()).await.unwrap();
        String::from_utf8(request).unwrap()
    };
    assert!(answer(MINUTE, "429 Slow Down\r\nretry-after: 7200").await.contains("user-agent: Defilade/"));
    until(async || database.count("outbox, uptime WHERE attempts = 1 AND due > play + 7100000").await == 1).await;
    answer(2 * HOUR + MINUTE, "404 Not Found").await;
    until(async || seat.get("notices").await.ok()["webhook"].is_null()).await;
}

#[tokio::test]
#[ignore = "it needs PgBouncer, so only CI runs it"]
async fn a_match_is_played_and_backed_up_through_pgbouncer_in_session_mode() {
    let database = Database::postgres().await.unwrap();
    let (mut url, folder) = (url::Url::parse(&database.url).unwrap(), database.folder.path());
    let free = TcpListener::bind("127.0.0.1:0").await.unwrap().local_addr().unwrap();
    let settings = format!(
        "[databases]\n* = host=127.0.0.1 port={} user={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {}\n\
         unix_socket_dir =\nauth_type = any\npool_mode = session\ndefault_pool_size = 25\n",
        url.port().unwrap(),
        url.username(),
        free.port()
    );
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, settings).unwrap();
    let mut pooler = tokio::process::Command::new("pgbouncer");
    // It refuses to run as root.
    if std::env::var("USER").or(std::env::var("HOME")).is_ok_and(|who| who.ends_with("root")) {
        pooler.arg("--user=nobody");
    }
    let _pooler = pooler.arg("--quiet").arg(file.path()).kill_on_drop(true).spawn().unwrap();
    until(async || {
        tokio::time::timeout(Duration::from_secs(1), TcpStream::connect(free)).await.is_ok_and(|it| it.is_ok())
    })
    .await;
    url.set_port(Some(free.port())).unwrap();

    let pooled = Database { url: url.into(), ..Database::sqlite() };
    let (one, other) = (Process::on(&pooled).await, Process::on(&pooled).await);
    let [americans, germans] = one.api.seat_both("the-farm").await;
    play_out(&[americans.clone(), germans.through(&other.api)], 1).await;
    americans.assert_verifies().await;
    assert_said(run(folder, &["backup", "copy.db", "--database", &pooled.url]).await, 0, "1 match");
}
