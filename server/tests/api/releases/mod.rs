//! The two promises, held against what each release stored and offered. A folder in `tests/released` is never edited.

mod contract;
mod conversion;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tokio::process::Command;

use self::contract::breaks;
use crate::client::{PASSWORD, play_for};
use crate::harness::{Database, Node, assert_said, run};
use crate::holdings::{assert_plays_on, boards, furnish};

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released");

fn releases() -> Vec<PathBuf> {
    let all = Vec::from_iter(fs::read_dir(RELEASED).unwrap().map(|entry| entry.unwrap().path()));
    assert!(!all.is_empty());
    all
}

fn read(file: &Path) -> Value {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

/// Makes an empty database what a release left.
async fn install(database: &Database, release: &Path) {
    if database.url.starts_with("sqlite") {
        fs::copy(release.join("club.sqlite"), database.folder.path().join("test.db")).unwrap();
    } else {
        database.tamper(&fs::read_to_string(release.join("club.sql")).unwrap()).await;
    }
}

async fn assert_opens(database: &Database, release: &Path) {
    install(database, release).await;
    let (node, holdings) = (Node::on(database, None).await, read(&release.join("holdings.json")));
    assert_eq!(boards(&node.api, &holdings).await, read(&release.join("boards.json")));
    assert_plays_on(&node.api, &holdings).await;
}

#[tokio::test]
async fn each_releases_sqlite_file_opens_and_plays_on() {
    for release in releases() {
        assert_opens(&Database::sqlite(), &release).await;
    }
}

#[tokio::test]
async fn each_releases_postgres_database_opens_and_plays_on() {
    for release in releases() {
        let Some(database) = Database::postgres().await else { return };
        assert_opens(&database, &release).await;
    }
}

#[tokio::test]
async fn each_releases_backup_restores_its_records_verify_and_its_scenarios_pass() {
    for release in releases() {
        let database = Database::sqlite();
        assert_said(run(&release, &["restore", "club.sqlite", "--database", &database.url]).await, 0, "matches");
        for record in ["hundred-yards.json", "bloody-ground.json"] {
            assert_said(run(&release, &["verify", record]).await, 0, "rolls follow from the seed");
        }
        for scenario in fs::read_dir(release.join("scenarios")).unwrap() {
            assert_said(run(&release, &["check", scenario.unwrap().path().to_str().unwrap()]).await, 0, "no faults");
        }
    }
}

#[tokio::test]
async fn a_client_of_any_release_can_rely_on_all_that_it_was_offered() {
    let now = Node::fresh().await.api.get("/api/v1/openapi.json").await.ok();
    for release in releases() {
        assert_eq!(breaks(&read(&release.join("openapi.json")), &now), [""; 0], "since {}", release.display());
    }
}

#[tokio::test]
#[ignore = "it adds this version to the releases, and needs PostgreSQL, pg_dump and the client's binary"]
async fn record_this_release() {
    let (database, release) = (Database::sqlite(), Path::new(RELEASED).join(env!("CARGO_PKG_VERSION")));
    fs::create_dir(&release).unwrap();
    let node = Node::on(&database, None).await;
    let keep = |name: &str, text: String| fs::write(release.join(name), text).unwrap();
    let holdings = furnish(&node.api).await;
    keep("holdings.json", format!("{holdings:#}\n"));
    keep("boards.json", format!("{}\n", boards(&node.api, &holdings).await));
    keep("openapi.json", format!("{}\n", node.api.get("/api/v1/openapi.json").await.ok()));
    fs::create_dir(release.join("scenarios")).unwrap();
    for id in ["market-town", "satraps-road"] {
        keep(&format!("scenarios/{id}.toml"), run(&release, &["scenario", id]).await.1);
    }
    for (scenario, ruleset) in [("the-farm", "hundred-yards"), ("the-ford", "bloody-ground")] {
        let recorder = Node::fresh().await;
        let seats = recorder.api.seat_both(scenario).await;
        play_for(60, &seats, 3).await;
        seats[0].order("resign").await;
        keep(&format!("{ruleset}.json"), format!("{}\n", seats[0].get("record").await.ok()));
    }

    node.api.register("Cleo").await;
    let client = Path::new(env!("CARGO_BIN_EXE_defilade-server")).with_file_name("defilade");
    let script = r#"d() { "$0" --server "$SERVER" "$@"; }
        d new saar-bridges && echo 'note g8 Their ambush?' | d play && d tournament new Ladder && echo "$PASSWORD" | d login Cleo"#;
    let settings = [("SERVER", node.api.address.to_string()), ("PASSWORD", PASSWORD.into())];
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).arg(client).envs(settings).env("DEFILADE_CONFIG", release.join("client"));
    assert!(shell.status().await.unwrap().success());

    let postgres = Database::postgres().await.unwrap();
    assert_said(run(&release, &["backup", "club.sqlite", "--database", &database.url]).await, 0, "a backup");
    assert_said(run(&release, &["restore", "club.sqlite", "--database", &postgres.url]).await, 0, "now holds");
    let dump = Command::new("pg_dump").args(["--inserts", "--no-owner", &postgres.url]).output().await.unwrap();
    let dump = String::from_utf8(dump.stdout).unwrap();
    // These are for psql alone.
    let is_sql = |line: &&str| !line.starts_with("\\restrict ") && !line.starts_with("\\unrestrict ");
    keep("club.sql", dump.split_inclusive('\n').filter(is_sql).collect());
}

#[tokio::test]
async fn the_check_finds_each_kind_of_break_and_lets_growth_pass() {
    let old = Node::fresh().await.api.get("/api/v1/openapi.json").await.ok();
    let with = |pointer: &str, value: Value| {
        let (mut new, pointer) = (old.clone(), pointer.replace('#', "/components/schemas"));
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        match (new.pointer_mut(parent).unwrap_or_else(|| panic!("{parent}")), value) {
            (Value::Array(items), Value::Null) => drop(items.remove(key.parse().unwrap())),
            (Value::Array(items), value) => items.push(value),
            (Value::Object(fields), Value::Null) => drop(fields.remove(&key.replace("~1", "/")).unwrap()),
            (fields, value) => fields[key] = value,
        }
        breaks(&old, &new)
    };
    let (gone, text) = (Value::Null, json!({"type": "string"}));
    let options = "/paths/~1api~1v1~1matches~1{id}~1options/get/parameters";
    for (pointer, value) in [
        ("/paths/~1api~1v1~1join", &gone),
        (&format!("{options}/1"), &gone),
        (&format!("{options}/1/required"), &json!(true)),
        ("/paths/~1api~1v1~1ratings/get/security", &json!([{"account": []}])),
        ("#/View/properties/seq", &gone),
        ("#/View/properties/seq", &text),
        ("#/View/properties/status/type", &json!(["string", "null"])),
        ("#/View/required/0", &gone),
        ("#/Join/properties/nonce", &gone),
        ("#/Join/properties/nonce/type", &json!("string")),
        ("#/Join/properties/invite/maxLength", &json!(10)),
        ("#/Join/required/-", &json!("nonce")),
        ("#/ErrorCode/enum/0", &gone),
        ("#/Ask/oneOf/3", &gone),
        ("#/Hello/properties/seq", &gone),
        ("#/Answer/oneOf/0/properties/entries", &gone),
    ] {
        assert!(!with(pointer, value.clone()).is_empty(), "{pointer} as {value}");
    }
    for (pointer, value) in [
        ("#/View/properties/weather", &text),
        ("#/Join/properties/colour", &text),
        ("#/Join/required/0", &gone),
        ("#/ErrorCode/enum/-", &json!("teapot")),
        ("#/Ask/oneOf/-", &json!({"type": "object"})),
    ] {
        assert_eq!(with(pointer, value.clone()), [""; 0], "{pointer} as {value}");
    }
}
