//! Backing a live server up, restoring it, and moving it from one kind of database to the other.

use std::fs;

use serde_json::json;
use uuid::Uuid;

use crate::harness::{Database, Node, assert_said, on_both_databases, run};
use crate::holdings::{assert_plays_on, furnish};

on_both_databases!(a_backup_of_a_busy_server_restores_whole, another_programs_database_is_left_as_it_is);

async fn a_backup_of_a_busy_server_restores_whole(database: Database) {
    let (node, folder) = (Node::on(&database, None).await, database.folder.path());
    let (holdings, [talker, _]) = (furnish(&node.api).await, node.api.saar().await);
    let say = async || talker.post("chat", json!({"key": Uuid::new_v4(), "text": "Still here"})).await.ok();
    say().await;
    let arguments = ["backup", "monday.db", "--database", &database.url];
    tokio::select! {
        said = run(folder, &arguments) => assert_said(said, 0, "a backup of 11 matches"),
        () = async { for _ in 1..2_000 { say().await; } std::future::pending().await } => {}
    }
    let all_said = talker.log().await;
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(folder.join("monday.db")).unwrap()) & 0o777, 0o600);

    let (restored, before) = (Database::sqlite(), fs::read(folder.join("monday.db")).unwrap());
    assert_said(run(folder, &["restore", "monday.db", "--database", &restored.url]).await, 0, "its 11 matches");
    assert!(fs::read(folder.join("monday.db")).unwrap() == before);
    let node = Node::on(&restored, None).await;
    let said = talker.through(&node.api).log().await;
    assert!(said.contains("Still here") && all_said.starts_with(&said));
    assert_plays_on(&node.api, &holdings).await;
}

async fn another_programs_database_is_left_as_it_is(theirs: Database) {
    let ours = Database::sqlite();
    Node::on(&ours, None).await.stop().await;
    fs::write(theirs.folder.path().join("test.db"), "").unwrap();
    theirs.tamper("CREATE TABLE invoices (total INTEGER)").await;
    let said = run(ours.folder.path(), &["restore", "test.db", "--database", &theirs.url]).await;
    assert_said(said, 1, "it is not a Defilade database");
    // It would fail if that table had been made.
    theirs.tamper("CREATE TABLE matches (id INTEGER)").await;
}

#[tokio::test]
async fn a_sqlite_database_moves_to_postgres_once_its_server_has_stopped() {
    let (Some(new), old) = (Database::postgres().await, Database::sqlite()) else { return };
    let node = Node::on(&old, None).await;
    let holdings = furnish(&node.api).await;
    let move_it = async || run(old.folder.path(), &["restore", "test.db", "--database", &new.url]).await;
    assert_said(move_it().await, 1, "a server is using that file");
    node.stop().await;
    assert_said(move_it().await, 0, "its 10 matches");
    for table in ["match_rows", "alarms", "tokens", "listings", "subscriptions", "tournament_rows", "uptime"] {
        assert!(old.count(table).await > 0 && old.count(table).await == new.count(table).await, "{table}");
    }
    assert_said(move_it().await, 1, "none is ever replaced");
    assert_plays_on(&Node::on(&new, None).await.api, &holdings).await;
}

#[tokio::test]
async fn nothing_is_overwritten_and_nothing_unsound_is_taken_for_a_backup() {
    let database = Database::sqlite();
    let (node, folder) = (Node::on(&database, None).await, database.folder.path());
    let run = async |line: &str| run(folder, &Vec::from_iter(line.split(' '))).await;
    let [seat, _] = node.api.saar().await;
    assert_said(run("backup copy.db").await, 1, "there is no such file");
    assert_said(run("backup test.db --database sqlite://test.db").await, 1, "exists already");
    assert_said(run("backup absent/copy.db --database sqlite://test.db").await, 1, "cannot write in");
    assert_said(run("backup copy.db --database sqlite://test.db").await, 0, "a backup of 1 match.");
    assert_said(run("restore copy.db --database sqlite://test.db").await, 1, "none is ever replaced");
    seat.order("done").await.ok();

    let whole = fs::read(folder.join("copy.db")).unwrap();
    assert_said(run("restore copy.db --database sqlite://copy.db").await, 1, "none is ever replaced");
    assert!(fs::read(folder.join("copy.db")).unwrap() == whole);
    fs::copy(folder.join("test.db"), folder.join("stray.db")).unwrap();
    assert_said(run("restore stray.db").await, 1, "its last orders may have stayed there");
    fs::write(folder.join("cut.db"), &whole[..whole.len() - 8192]).unwrap();
    fs::write(folder.join("letter.txt"), "Dear Sir, this is no database. ".repeat(200)).unwrap();
    assert_said(run("restore cut.db").await, 1, "it is damaged");
    assert_said(run("restore letter.txt").await, 1, "not a Defilade database");
    assert_said(run("restore absent.db").await, 1, "there is no such file");
    let unanswered = run(&format!("restore copy.db --database postgres:///club?host={}", folder.display())).await;
    assert_eq!(unanswered.1.matches("os error").count(), 1, "{unanswered:?}");
    database.tamper("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1").await;
    assert_said(run("backup newer.db --database sqlite://test.db").await, 0, "a backup of 1 match.");
    assert_said(run("restore newer.db").await, 1, "a newer version of Defilade");
    assert!(!folder.join("defilade.db").exists());
}
