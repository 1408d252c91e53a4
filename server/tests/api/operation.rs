//! What an operator sees of a server, and how it stops.

use serde_json::{Value, json};

use crate::client::{Api, PASSWORD, text};
use crate::harness::{Database, Process, assert_said, binary, run};

#[tokio::test]
async fn neither_the_log_nor_the_metrics_hold_a_secret() {
    let database = Database::sqlite();
    let mut command = binary();
    command.args(["--listen", "127.0.0.1:0", "--database", &database.url]);
    let process =
        Process::start(command.envs([("DEFILADE_METRICS", "127.0.0.1:0"), ("DEFILADE_LOG_FORMAT", "json")])).await;
    let (api, address) = (&process.api, process.greeting.split_once("metrics are at http://").unwrap().1);
    let meters = Api::new(address.split_once('/').unwrap().0.parse().unwrap());
    assert!(text(&meters.get("/metrics").await.ok()).contains("\ndefilade_database_failures_total 0\n"));
    let ([seat, _], member, desk) = (api.saar().await, api.register("Amy").await, api.desk(json!({})).await);
    let mut socket = seat.connect(0).await;
    socket.order("move s5 g6").await;
    assert_eq!(socket.try_order("move s1 f1").await["code"], "illegal-order");
    api.get(&format!("/{}", seat.id)).await.refused(404, "not-found", "");
    api.get("/metrics").await.refused(404, "not-found", "");
    let seed = database.text("seed FROM matches").await;
    let submission = seat.submission("move s1 c5").await;
    database.tamper("CREATE TRIGGER no BEFORE INSERT ON match_rows BEGIN SELECT RAISE(FAIL, 'no'); END").await;
    seat.post("orders", submission).await.refused(503, "unavailable", "database failed");

    let page = meters.get("/metrics").await.ok();
    for line in [
        r#"defilade_requests_total{route="/api/v1/matches/{id}/orders",status="200"} 2"#,
        r#"defilade_errors_total{code="illegal-order"} 1"#,
        "defilade_rows_total 5",
        "defilade_commit_seconds_count 5",
        "defilade_database_failures_total 1",
        "defilade_sockets 1",
        "defilade_live_matches 1",
    ] {
        assert!(text(&page).lines().any(|own| own == line), "{line} in {}", text(&page));
    }
    assert!(!text(&page).contains(&seat.id[..8]));
    let log = process.kill().await;
    let lines = Vec::from_iter(log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert!(lines.iter().any(|line| line["message"] == "match created" && line["id"] == seat.id), "{log}");
    assert!(lines.iter().any(|line| line["level"] == "ERROR"), "{log}");
    let code = text(&seat.seating["invite"]).split_once('#').unwrap().1;
    for secret in [&seed, &seat.token.clone().unwrap(), &member.token, &desk.token.unwrap(), code, PASSWORD, "G6", "C5"]
    {
        assert!(!log.contains(secret) && !text(&page).contains(secret), "{secret} in {log}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn on_sigterm_a_request_under_way_is_answered_and_each_socket_is_told() {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};

    let database = Database::sqlite();
    let mut process = Process::on(&database).await;
    let [americans, germans] = process.api.saar().await;
    let (mut socket, body) = (germans.connect(0).await, americans.submission("done").await.to_string());
    let mut request = tokio::net::TcpStream::connect(process.api.address).await.unwrap();
    let (id, token, length) = (&americans.id, americans.token.as_ref().unwrap(), body.len());
    let headers = format!("Authorization: Bearer {token}\r\nContent-Length: {length}\r\nExpect: 100-continue");
    request
        .write_all(format!("POST /api/v1/matches/{id}/orders HTTP/1.1\r\n{headers}\r\n\r\n").as_bytes())
        .await
        .unwrap();
    request.read_u8().await.unwrap();

    tokio::process::Command::new("kill").arg(process.child.id().unwrap().to_string()).status().await.unwrap();
    assert!(text(&socket.hear().await["message"]).contains("The server is stopping"));
    let mut answer = String::new();
    request.write_all(body.as_bytes()).await.unwrap();
    request.read_to_string(&mut answer).await.unwrap();
    assert!(answer.contains("503") && answer.contains("The server is stopping"), "{answer}");
    assert!(process.child.wait().await.unwrap().success());
    assert!(!database.folder.path().join("test.db-wal").exists());
    let process = Process::on(&database).await;
    americans.through(&process.api).post("orders", body).await.ok();
}

#[tokio::test]
async fn it_gives_its_version_and_completions_and_explains_a_wrong_flag() {
    let folder = tempfile::tempdir().unwrap();
    let run = async |line: &str| run(folder.path(), &Vec::from_iter(line.split(' '))).await;
    assert_said(run("--version").await, 0, env!("CARGO_PKG_VERSION"));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert_said(run(&format!("completions {shell}")).await, 0, "trust-proxy");
    }
    assert_said(run("--trust-proxy everyone").await, 2, "a network such as 10.0.0.0/8");
}
