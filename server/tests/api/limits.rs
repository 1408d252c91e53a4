//! Past each limit comes a clear refusal, and no one else notices. The limits are set low here, to be quick to reach.

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use defilade_server::limits::{Proxies, Quotas};
use defilade_server::time::DAY;
use futures_util::future::join_all;
use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use uuid::Uuid;

use crate::client::{Api, Reply, Seat, text};
use crate::harness::{Database, Node, on_both_databases};

on_both_databases!(an_address_has_only_so_many_matches_open);

async fn node_with(database: &Database, quotas: Quotas) -> Node {
    Node::with(database, |server| server.quotas = quotas).await
}

async fn send(address: SocketAddr, bytes: &str) -> TcpStream {
    let mut stream = TcpStream::connect(address).await.unwrap();
    stream.write_all(bytes.as_bytes()).await.unwrap();
    stream
}

async fn until_it_closes(mut stream: TcpStream) -> String {
    let mut said = Vec::new();
    let _ = stream.read_to_end(&mut said).await;
    String::from_utf8_lossy(&said).into()
}

async fn greeting(seat: &Seat) -> Value {
    let mut socket = seat.dial().await;
    socket.send(json!({"type": "hello", "token": seat.token}).to_string()).await;
    socket.hear().await
}

#[track_caller]
fn assert_too_often(frame: &Value, cause: &str) {
    assert!(frame["code"] == "too-often" && text(&frame["message"]).contains(cause), "{frame}");
}

#[tokio::test]
async fn a_seat_that_floods_its_match_uses_up_nothing_of_the_others() {
    let (database, few) = (Database::sqlite(), NonZeroU32::new(12).unwrap());
    let node =
        node_with(&database, Quotas { orders_at_once: few, orders_a_second: NonZeroU32::MIN, ..Quotas::USUAL }).await;
    let [americans, germans] = node.api.saar().await;
    let (mut flood, watched) = (americans.connect(0).await, germans.get("record").await);
    let mut answer = Value::Null;
    for _ in 0..500 {
        answer = flood.try_order("start s3; undo").await;
        if answer["type"] == "error" {
            break;
        }
    }
    assert_too_often(&answer, "at most 1 orders a second");
    assert_eq!(germans.get("record").await, watched);
    for _ in 1..few.get() {
        germans.post("chat", json!({"key": Uuid::new_v4(), "text": "Hello"})).await.ok();
    }
    while flood.try_order("done").await["code"] == "too-often" {}
    assert!(flood.view["prompt"].is_null());
}

#[tokio::test]
async fn one_callers_requests_cannot_fill_a_matchs_queue() {
    let database = Database::sqlite();
    let node = node_with(&database, Quotas { waiting: 2, ..Quotas::USUAL }).await;
    let [americans, germans] = node.api.saar().await;
    // While this is held, the first request waits for its commit and the rest wait behind it.
    let mut lock = SqliteConnection::connect(&database.url).await.unwrap();
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut lock).await.unwrap();
    let (refusal, mut refusals) = tokio::sync::mpsc::unbounded_channel::<Reply>();
    let flood = join_all((0..10).map(async |_| {
        let reply = americans.post("chat", json!({"key": Uuid::new_v4(), "text": "Hello"})).await;
        (reply.0 != 200).then(|| refusal.send(reply).unwrap())
    }));
    let meanwhile = async {
        for _ in 0..8 {
            refusals.recv().await.unwrap().refused(429, "too-often", "2 requests of yours");
        }
        tokio::join!(germans.view(), async { sqlx::raw_sql("ROLLBACK").execute(&mut lock).await.unwrap() })
    };
    assert_eq!(tokio::join!(flood, meanwhile).0.into_iter().flatten().count(), 8);
}

#[tokio::test]
async fn a_seat_the_spectators_and_an_address_each_have_only_so_many_sockets() {
    let database = Database::sqlite();
    let quotas = Quotas { sockets_on_a_seat: 2, spectators: 1, sockets_from_an_address: 6, ..Quotas::USUAL };
    let node = node_with(&database, quotas).await;
    let [americans, germans] = node.api.saar().await;
    let spectator = americans.with_token(None);
    let mut open = join_all([&americans, &americans, &spectator].map(|seat| seat.connect(0))).await;
    assert_too_often(&greeting(&americans).await, "Your seat has 2 sockets");
    assert_too_often(&greeting(&spectator).await, "1 spectators");
    open.extend([germans.connect(0).await, germans.connect(0).await]);

    let [elsewhere, _] = node.api.saar().await;
    open.push(elsewhere.connect(0).await);
    assert_too_often(&greeting(&elsewhere).await, "6 sockets open from your network");
    open[0].order("done").await;
    assert_eq!(open[3].hear().await["view"]["board"]["call"], "reaction");
    drop(open);
    while greeting(&americans).await["type"] != "update" {}
}

async fn an_address_has_only_so_many_matches_open(database: Database) {
    let node = node_with(&database, Quotas { open_matches: 2, ..Quotas::USUAL }).await;
    let create = async || node.api.post("/api/v1/matches", json!({"scenario": "the-farm"})).await;
    let ([first, _], _) = (node.api.saar().await, create().await.ok());
    create().await.refused(429, "too-often", "2 matches from the last day");
    first.order("resign").await.ok();
    create().await.ok();
    create().await.refused(429, "too-often", "Finish one first");
    database.time.pass(DAY);
    while database.count("openings").await > 0 {
        database.time.pass(1);
    }
    create().await.ok();
}

#[tokio::test]
async fn only_a_trusted_proxy_says_where_a_request_came_from() {
    let create = async |api: &Api, forwarded: &str| {
        let request =
            api.http.post(format!("http://{}/api/v1/matches", api.address)).header("X-Forwarded-For", forwarded);
        request.body(r#"{"scenario": "the-farm"}"#).send().await.unwrap().status().as_u16()
    };
    let callers = [
        "192.0.2.1",
        "192.0.2.2",
        "192.0.2.9, 192.0.2.1",
        "192.0.2.2:4711, 10.1.1.1",
        "nonsense",
        "192.0.2.8, unknown",
    ];
    for (trusted, due) in [
        (&["10.0.0.0/8"][..], [200, 429, 429, 429, 429, 429]),
        (&["10.0.0.0/8", "127.0.0.1/32"], [200, 200, 429, 429, 200, 429]),
    ] {
        let (database, proxies) = (Database::sqlite(), Proxies(trusted.iter().map(|it| it.parse().unwrap()).collect()));
        let node = Node::with(&database, |server| (server.proxies, server.quotas.open_matches) = (proxies, 1)).await;
        for (caller, due) in callers.into_iter().zip(due) {
            assert_eq!(create(&node.api, caller).await, due, "{caller} through {trusted:?}");
        }
    }
}

#[tokio::test]
async fn an_address_has_only_so_many_connections() {
    let database = Database::sqlite();
    let node = node_with(&database, Quotas { connections: 2, ..Quotas::USUAL }).await;
    let mut held = Vec::new();
    for _ in 0..2 {
        held.push(send(node.api.address, "GET /healthz HTTP/1.1\r\n\r\n").await);
        held.last_mut().unwrap().read_u8().await.unwrap();
    }
    node.api.get("/healthz").await.refused(429, "too-often", "2 connections from your network");
    drop(held);
    while node.api.get("/healthz").await != Reply(200, "ok\n".into()) {}
}

#[tokio::test]
async fn slow_or_long_headers_and_a_slow_body_are_refused_and_an_idle_connection_is_only_closed() {
    let database = Database::sqlite();
    let node = node_with(&database, Quotas { patience: Duration::from_millis(500), ..Quotas::USUAL }).await;
    let long = format!("GET / HTTP/1.1\r\nCookie: {}\r\n\r\n", "x".repeat(65 * 1024));
    let requests = ["GET / HTTP/1.1\r\nHost: ", "POST /api/v1/join HTTP/1.1\r\nContent-Length: 9\r\n\r\n{", &long, ""];
    let said =
        join_all(requests.map(async |request| until_it_closes(send(node.api.address, request).await).await)).await;
    assert!(said[0].starts_with("HTTP/1.1 408") && said[0].contains("headers took too long"), "{said:?}");
    assert!(said[1].starts_with("HTTP/1.1 408") && said[1].contains("body took too long"), "{said:?}");
    assert!(said[2].starts_with("HTTP/1.1 431") && said[3].is_empty(), "{said:?}");
}

#[tokio::test]
async fn a_reader_who_takes_nothing_is_cut_off_and_holds_no_one_up() {
    let database = Database::sqlite();
    let node = node_with(&database, Quotas { patience: Duration::from_secs(2), ..Quotas::USUAL }).await;
    let [americans, _] = node.api.saar().await;
    let upgrade = "Connection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
    let frame = |json: &str| [&[0x81, 0x80 | json.len() as u8, 0, 0, 0, 0], json.as_bytes()].concat();
    let by_route = format!("GET /api/v1/matches/{}/scenario HTTP/1.1\r\n\r\n", americans.id).into_bytes();
    let handshake = format!("GET /api/v1/matches/{}/ws HTTP/1.1\r\n{upgrade}\r\n\r\n", americans.id).into_bytes();
    let greeting = [handshake, frame(r#"{"type": "hello"}"#)].concat();
    for (first, again) in [(by_route.clone(), by_route), (greeting, frame(r#"{"type": "scenario"}"#))] {
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_recv_buffer_size(4096).unwrap();
        let (mut stream, mut asked) = (socket.connect(node.api.address).await.unwrap(), 0);
        stream.write_all(&first).await.unwrap();
        let ask_and_never_read = async {
            while stream.write_all(&again).await.is_ok() {
                asked += 1;
            }
        };
        tokio::join!(ask_and_never_read, async { americans.order("start s3; undo").await.ok() });
        assert!(asked > 100);
    }
}
