//! Thirty-two clients through five Swiss rounds on the server's binary, with `kill -9` while rounds are being paired.

use std::collections::{BTreeMap, BTreeSet};

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection};
use uuid::Uuid;

use super::room::Attendee;
use crate::client::text;
use crate::harness::{Database, Process, on_both_databases};

on_both_databases!(a_kill_while_a_round_is_paired_leaves_one_match_a_pairing_and_the_right_standings);

/// A game as one of its players saw it in his own match.
struct Played {
    id: String,
    name: String,
    opponent: String,
    points: f64,
}

/// Sets up over a socket. Then some pairs agree a draw, and in the rest one resigns.
async fn play(player: &Attendee) -> Played {
    let seat = player.sit().await;
    let (mut socket, role) = (seat.connect(0).await, text(&seat.seating["role"]).to_owned());
    let names = socket.view["tournament"]["players"].clone();
    let [name, opponent] =
        [&*role, if role == "attacker" { "defender" } else { "attacker" }].map(|side| text(&names[side]).to_owned());
    let [own, theirs] = [&name, &opponent].map(|name| name[7..].parse::<u32>().unwrap());
    socket.order("done").await;
    while socket.view["board"]["turn"] == 0 {
        socket.hear().await;
    }
    if (own + theirs) % 5 == 0 {
        seat.propose("draw", true).await.ok();
    } else if own * 13 % 37 > theirs * 13 % 37 {
        socket.order("resign").await;
    }
    while socket.view["result"].is_null() {
        socket.hear().await;
    }
    let winner = &socket.view["result"]["winner"];
    Played {
        id: seat.id,
        name,
        opponent,
        points: if winner.is_null() { 0.5 } else { f64::from(*winner == seat.seating["side"]) },
    }
}

impl Database {
    /// Has the transaction that makes the nth match stop there.
    async fn stall_at_match(&self, nth: u32) {
        let now = format!("(SELECT count(*) FROM matches) = {nth}");
        let sql = if self.url.starts_with("sqlite") {
            let endless = "SELECT count(*) FROM match_rows a, match_rows b, match_rows c, match_rows d, match_rows e";
            format!("CREATE TRIGGER stall AFTER INSERT ON matches WHEN {now} BEGIN {endless}; END")
        } else {
            format!(
                "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(3) WHERE {now}; RETURN NULL; END';
                 CREATE TRIGGER stall AFTER INSERT ON matches FOR EACH ROW EXECUTE FUNCTION stall()"
            )
        };
        self.tamper(&sql).await;
    }

    async fn has_stalled(&self) -> bool {
        if !self.url.starts_with("sqlite") {
            return self.count("pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()").await
                > 0;
        }
        let write = sqlx::raw_sql("PRAGMA busy_timeout = 1000; BEGIN IMMEDIATE; ROLLBACK");
        write.execute(&mut SqliteConnection::connect(&self.url).await.unwrap()).await.is_err()
    }

    async fn end_the_stall(&self) {
        self.tamper(if self.url.starts_with("sqlite") {
            "DROP TRIGGER stall"
        } else {
            "DROP TRIGGER stall ON matches"
        })
        .await;
    }
}

async fn a_kill_while_a_round_is_paired_leaves_one_match_a_pairing_and_the_right_standings(database: Database) {
    let mut process = Process::on(&database).await;
    let mut desk = process.api.desk(json!({"scenarios": ["the-farm", "the-ford"]})).await;
    let mut players = join_all((1..=32).map(async |number| desk.admit(&format!("Player {number}")).await)).await;
    let mut played = Vec::new();
    for round in 1..=5 {
        let start = json!({"key": Uuid::new_v4(), "order": {"type": "start"}});
        // In round 3 it dies with half of the matches made, and in round 4 with all, before the organiser has heard.
        if round == 3 || round == 4 {
            if round == 3 {
                database.stall_at_match(40).await;
            }
            let kill = async {
                while !(database.count("matches").await == 64 || (round == 3 && database.has_stalled().await)) {}
                process.kill().await
            };
            let (answer, _) = tokio::join!(desk.try_call(Method::POST, "/orders", &start), kill);
            if round == 3 {
                database.end_the_stall().await;
                assert_eq!((answer.is_err(), database.count("matches").await), (true, 32));
            }
            process = Process::on(&database).await;
            players.iter_mut().chain([&mut desk]).for_each(|attendee| attendee.api = process.api.clone());
        }
        assert_eq!(desk.post("/orders", &start).await.ok()["tournament"]["rounds"], round);
        played.extend(join_all(players.iter().map(play)).await);
        desk.until("/stage", if round < 5 { "between" } else { "complete" }).await;
    }

    let results = desk.get("/results").await.ok();
    let tables = Vec::from_iter(
        results["rounds"].as_array().unwrap().iter().flat_map(|round| round["tables"].as_array().unwrap()),
    );
    assert!(tables.iter().all(|table| table["games"].as_array().unwrap().len() == 1));
    let listed = BTreeSet::from_iter(tables.iter().map(|table| text(&table["games"][0]["id"])));
    assert_eq!(
        (tables.len(), listed.len(), database.count("matches").await, database.count("reports").await),
        (80, 80, 80, 0)
    );
    assert_eq!(listed, played.iter().map(|game| game.id.as_str()).collect());
    assert_eq!(
        BTreeSet::from_iter(played.iter().map(|game| (&game.name, &game.opponent))).len(),
        160,
        "no one met twice"
    );

    let total = |worth: &dyn Fn(&Played) -> f64| {
        let mut sums = BTreeMap::<_, f64>::new();
        played.iter().for_each(|game| *sums.entry(game.name.as_str()).or_default() += worth(game));
        sums
    };
    let points = total(&|game| game.points);
    let (buchholz, sonneborn_berger) =
        (total(&|game| points[&*game.opponent]), total(&|game| game.points * points[&*game.opponent]));
    let standings = results["tournament"]["standings"].as_array().unwrap();
    let due = Vec::from_iter(
        standings.iter().map(|it| text(&it["name"])).map(|name| [points[name], buchholz[name], sonneborn_berger[name]]),
    );
    let published =
        Value::from_iter(standings.iter().map(|it| json!([it["points"], it["tie_breaks"][0], it["tie_breaks"][1]])));
    assert_eq!((published, due.len(), due.is_sorted_by(|one, next| one >= next)), (json!(due), 32, true));
}
