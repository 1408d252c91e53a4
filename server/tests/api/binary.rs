//! The commands of `defilade-server`.

use std::fs;

use serde_json::json;

use crate::client::{play_out, text};
use crate::harness::{Database, Node, Process, assert_said, binary, run};

#[tokio::test]
async fn a_printed_scenario_passes_check_and_is_served_beside_a_bad_one() {
    let folder = tempfile::tempdir().unwrap();
    let (_, source) = run(folder.path(), &["scenario", "saar-bridges"]).await;
    fs::write(folder.path().join("mine.toml"), source.replace("\"saar-bridges\"", "\"mine\"")).unwrap();
    fs::write(folder.path().join("bad.toml"), source.replace("\"G8\"", "\"Z8\"")).unwrap();
    fs::write(folder.path().join("same.toml"), &source).unwrap();
    assert_said(run(folder.path(), &["check", "mine.toml"]).await, 0, "mine has no faults");
    assert_said(run(folder.path(), &["check", "same.toml", "--map", "map.svg"]).await, 0, "give it an id of its own");
    assert!(fs::read_to_string(folder.path().join("map.svg")).unwrap().starts_with("<svg"));
    assert_said(run(folder.path(), &["check", "same.toml", "--map", "mine.toml"]).await, 1, "should end in .svg");
    assert_said(run(folder.path(), &["defaults"]).await, 0, "[tables.anti-tank]");
    assert_said(run(folder.path(), &["schema"]).await, 0, "\"$schema\"");
    assert_said(run(folder.path(), &["check", "bad.toml"]).await, 1, "bad.toml:38: Z8 is off the map");
    assert_said(run(folder.path(), &["check", "absent.toml"]).await, 1, "cannot read absent.toml");
    assert_said(run(folder.path(), &["scenario", "kursk"]).await, 1, "There are the-farm, first-contact");

    let settings = [("DEFILADE_LISTEN", "127.0.0.1:0"), ("DEFILADE_PUBLIC_URL", "https://club.example")];
    let process =
        Process::start(binary().current_dir(folder.path()).envs(settings).env("DEFILADE_SCENARIOS", ".")).await;
    assert_eq!(process.api.get("/healthz").await.0, 200);
    let listed = process.api.get("/api/v1/scenarios").await.ok();
    let last = listed.as_array().unwrap().last().unwrap();
    assert_eq!((&last["id"], &last["sides"]), (&json!("mine"), &json!(["Americans", "Germans"])));
    let seat = process.api.create(json!({"scenario": "mine"})).await;
    assert!(
        text(&seat.seating["invite"]).starts_with("https://club.example/join#") && seat.seating["warning"].is_null()
    );
    let log = process.kill().await;
    assert!(log.contains("bad.toml:38:") && log.contains("same.toml: another scenario has the id"), "{log}");

    // The match has its own copy of the scenario, in the database that was made by default.
    let process = Process::start(binary().current_dir(folder.path()).arg("serve").envs(settings)).await;
    seat.through(&process.api).order("place s1 a1").await.ok();
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&fs::metadata(folder.path().join("defilade.db")).unwrap()) & 0o777,
        0o600
    );
}

#[tokio::test]
async fn verify_says_what_it_checked_and_fails_on_a_changed_die() {
    let (folder, node) = (tempfile::tempdir().unwrap(), Node::fresh().await);
    let seats = node.api.seat_both("first-contact").await;
    let verify = async |record: String| {
        fs::write(folder.path().join("match.json"), record).unwrap();
        run(folder.path(), &["verify", "match.json"]).await
    };
    assert_said(verify(seats[0].get("record").await.ok().to_string()).await, 1, "the match was not over");
    play_out(&seats, 3).await;
    let record = seats[0].get("record").await.ok();
    assert_said(
        verify(format!("\u{feff}{record:#}").replace('\n', "\r\n")).await,
        0,
        "Decided again under rules version",
    );
    let older = record.to_string().replace("\"rules_version\":", "\"rules_version\":10");
    assert_said(verify(older).await, 0, "Not decided again");
    let text = record.to_string();
    let (before, rest) = text.split_once("\"count\":0,\"die\":").unwrap();
    let (die, after) = rest.split_once(',').unwrap();
    let changed = format!("{before}\"count\":0,\"die\":{},{after}", if die == "1" { 2 } else { 1 });
    assert_said(verify(changed).await, 1, "but the seed gives");
    assert_said(verify("not JSON".into()).await, 1, "it is not a record");
}

#[tokio::test]
async fn a_server_that_cannot_start_says_why_and_changes_nothing() {
    let (database, occupant) = (Database::sqlite(), Node::fresh().await);
    let folder = database.folder.path();
    assert_said(run(folder, &["--listen", &occupant.api.address.to_string()]).await, 1, "the port is in use");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);

    let first = Node::on(&database, None).await;
    assert_said(
        run(folder, &["--listen", "127.0.0.1:0", "--database", "sqlite://./test.db"]).await,
        1,
        "another server is using it",
    );
    first.api.saar().await;

    let letter = "Dear Sir, this is no database. ".repeat(200);
    fs::write(folder.join("letter.txt"), &letter).unwrap();
    let closed_port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    for (url, cause) in [
        ("sqlite://letter.txt", "file is not a database"),
        ("sqlite://no/such/folder.db", "folder.db: "),
        ("sqlite::memory:", "would lose every match"),
        ("matches.db", "give it as sqlite://PATH"),
        (&format!("postgres://me:hunter2@{closed_port}/club"), "refused"),
        (&format!("postgres://{closed_port}/club?password=x@hunter2&user=me"), "refused"),
    ] {
        let outcome = run(folder, &["--listen", "127.0.0.1:0", "--database", url]).await;
        assert!(outcome.1.contains("cannot open the database") && !outcome.1.contains("hunter2"), "{outcome:?}");
        assert_said(outcome, 1, cause);
    }
    assert_eq!(fs::read_to_string(folder.join("letter.txt")).unwrap(), letter);
    assert_said(run(folder, &["--listen", "127.0.0.1:0", "--scenarios", "absent"]).await, 1, "scenario folder absent");
}

#[tokio::test]
async fn simulate_gives_the_same_result_for_the_same_seed_from_an_id_or_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let run = async |line: &str| run(folder.path(), &Vec::from_iter(line.split(' '))).await;
    fs::write(folder.path().join("mine.toml"), run("scenario the-ford").await.1).unwrap();
    let (code, said) = run("simulate the-ford --games 20 --seed 3 --bots regular,random --json").await;
    let totals: serde_json::Value = serde_json::from_str(&said).unwrap();
    let count = |value: &serde_json::Value| value.as_u64().unwrap();
    let by_side = ["Normans", "English"].map(|side| count(&totals["wins_by_side"][side]));
    assert_eq!((code, count(&totals["games"]), by_side[0] + by_side[1] + count(&totals["draws"])), (0, 20, 20));
    assert!(count(&totals["wins"][0]) >= 18 && by_side.iter().all(|&wins| wins >= 8), "sides are swapped: {said}");
    assert_eq!(run("simulate mine.toml --games 20 --seed 3 --bots regular,random --json").await.1, said);
    assert_ne!(run("simulate mine.toml --games 20 --seed 4 --bots regular,random --json").await.1, said);

    assert_said(run("simulate the-farm --games 4").await, 0, "95% confidence intervals");
    assert_said(run("simulate the-farm --games 0").await, 2, "0 is not in 1..=1000000");
    assert_said(run("simulate the-farm --bots regular").await, 2, "name two bots");
    assert_said(run("simulate the-farm --bots regular,oracle").await, 2, "no such `bot`");
    assert_said(run("simulate the-farm --bots tutor,random").await, 2, "only the guided game");
    assert_said(run("simulate the-farm --rules magic").await, 1, "no optional rule");
    assert_said(run("simulate absent.toml").await, 1, "cannot read absent.toml");
}
