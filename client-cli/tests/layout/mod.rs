//! The layout of `docker-compose.yml` as plain processes on loopback: its nodes' settings, and its proxy's own file.

use std::process::Stdio;
use std::time::Duration;

use serde_json::Value;
use tokio::process::{Child, Command};

use crate::home::{Home, Terminal};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

async fn output_of(command: &mut Command) -> Vec<u8> {
    let output = command.output().await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn settings(service: &Value) -> impl Iterator<Item = (&String, &str)> {
    service["environment"].as_object().unwrap().iter().filter_map(|(name, value)| Some((name, value.as_str()?)))
}

fn start(command: &mut Command) -> Child {
    command.stdout(Stdio::null()).stderr(Stdio::null()).kill_on_drop(true).spawn().unwrap()
}

#[tokio::test]
#[ignore = "it needs docker-compose, Caddy, psql, PostgreSQL, and the server's binary built"]
async fn the_compose_layout_serves_a_match_over_tls_and_outlives_a_node() {
    let mut compose = Command::new("docker-compose");
    compose.args(["--env-file", "/dev/null", "--profile", "mail", "config", "--format", "json"]).current_dir(ROOT);
    let layout: Value = serde_json::from_slice(&output_of(compose.env("POSTGRES_PASSWORD", "any")).await).unwrap();
    let (services, home) = (&layout["services"], Home::new().await);
    let proxy = &services["proxy"];
    let addresses = ["ipv4_address", "ipv6_address"].map(|kind| proxy["networks"]["default"][kind].as_str().unwrap());
    assert_eq!(services["node-1"]["environment"]["DEFILADE_TRUST_PROXY"], addresses.join(","));

    let (postgres, name) = (std::env::var("DEFILADE_TEST_POSTGRES").unwrap(), uuid::Uuid::new_v4().simple());
    output_of(Command::new("psql").args([&postgres, "-c", &format!("CREATE DATABASE layout_{name}")])).await;
    let free = [(); 4].map(|()| std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let [http, https, first, second] = free.map(|listener| listener.local_addr().unwrap().port());
    let url = format!("https://localhost:{https}");
    let node = |service: &str, port: u16| {
        let mut node =
            Command::new(std::path::Path::new(env!("CARGO_BIN_EXE_defilade")).with_file_name("defilade-server"));
        start(node.env_clear().envs(settings(&services[service])).envs([
            ("DEFILADE_LISTEN", format!("127.0.0.1:{port}")),
            ("DEFILADE_METRICS", "127.0.0.1:0".into()),
            ("DEFILADE_TRUST_PROXY", "127.0.0.1".into()),
            ("DEFILADE_PUBLIC_URL", url.clone()),
            ("DEFILADE_DATABASE", format!("{}/layout_{name}", postgres.rsplit_once('/').unwrap().0)),
        ]))
    };
    let mut nodes = [node("node-1", first), node("node-2", second)];
    let mut caddy = Command::new("caddy");
    caddy.args(["run", "--config", proxy["volumes"][0]["source"].as_str().unwrap()]).envs(settings(proxy));
    caddy.envs(["XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, home.folder.path()))).env("BIND", "127.0.0.1");
    caddy.envs([("HTTP_PORT", http.to_string()), ("HTTPS_PORT", https.to_string())]);
    let _caddy = start(caddy.env("NODES", format!("127.0.0.1:{first} 127.0.0.1:{second}")));

    let client = |arguments: &str| {
        let mut client = home.command(&format!("--server {url} {arguments}"));
        client.env("SSL_CERT_FILE", home.folder.path().join("caddy/pki/authorities/local/root.crt"));
        client
    };
    let coming_up = async {
        while !client("scenarios").output().await.unwrap().status.success() {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), coming_up).await.unwrap();
    let created: Value = serde_json::from_slice(&output_of(&mut client("--json new the-farm")).await).unwrap();
    let invite = created["invite"].as_str().unwrap();
    assert!(invite.starts_with(&url), "{invite}");
    output_of(&mut client(&format!("join {invite}"))).await;
    let [mut americans, mut germans] =
        ["americans", "germans"].map(|side| Terminal::of(client(&format!("play --side {side}"))));
    americans.type_in("done").await.read_to("The Americans have set up").await;
    germans.read_to("The Americans have set up").await;

    // Whichever node each was on, he loses it.
    nodes[0].kill().await.unwrap();
    germans.type_in("done").await.read_to("Turn 1").await;
    nodes[0] = node("node-1", first);
    nodes[1].kill().await.unwrap();
    americans.read_to("Turn 1").await;
    while !client("order --side germans resign").output().await.unwrap().status.success() {}
    americans.read_to("the Germans resigned").await;
}
