//! Converting the matches of version 0.1, which a server does as it starts.

use serde_json::{Value, json};

use super::{RELEASED, install, read};
use crate::client::text;
use crate::harness::{Database, Node, Process, on_both_databases, until};

on_both_databases!(a_conversion_that_is_killed_loses_nothing_and_one_damaged_match_holds_no_other_up);

const COPIES: i64 = 200;

async fn a_conversion_that_is_killed_loses_nothing_and_one_damaged_match_holds_no_other_up(database: Database) {
    let release = std::path::Path::new(RELEASED).join("0.1.0");
    install(&database, &release).await;
    let noted = &read(&release.join("holdings.json"))["matches"][3][0];
    let ids = Vec::from_iter((0..COPIES).map(|_| uuid::Uuid::new_v4().to_string()));
    let (original, damaged) = (database.id(text(&noted["seating"]["id"])), database.id(&ids[0]));
    let copy = |id: &String| {
        let id = database.id(id);
        format!(
            "INSERT INTO matches SELECT {id}, ruleset, scenario_id, optional_rules, seed, created_at, scenario
                FROM matches WHERE id = {original};
            INSERT INTO match_rows SELECT {id}, number, body FROM match_rows WHERE match_id = {original};"
        )
    };
    database.tamper(&format!("BEGIN; {} COMMIT", String::from_iter(ids.iter().map(copy)))).await;
    database.tamper(&format!("UPDATE match_rows SET body = '{{' WHERE match_id = {damaged} AND number = 9")).await;
    let rows_of_one = database.count(&format!("match_rows WHERE match_id = {original}")).await;

    let server = Process::on(&database).await;
    until(async || database.count("unconverted").await < COPIES).await;
    server.kill().await;
    assert!(database.count("unconverted").await > 1, "it was killed too late to show anything");

    let node = Node::on(&database, None).await;
    let seat_in = |id: &str| {
        let mut seating: Value = noted["seating"].clone();
        seating["id"] = json!(id);
        node.api.seat(seating)
    };
    seat_in(&ids[0]).get("view").await.refused(500, "internal", "cannot be read");
    for id in &ids[1..] {
        assert_eq!(seat_in(id).log().await, text(&noted["log"]));
    }
    assert_eq!(database.count("unconverted").await, 1);
    assert_eq!(
        database.count(&format!("match_rows WHERE match_id = {damaged} AND body NOT LIKE '%entries%'")).await,
        rows_of_one
    );
}
