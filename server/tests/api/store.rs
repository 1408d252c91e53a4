//! The store, alike on both databases.

use defilade_protocol::{PerSide, Side};
use defilade_rules::Resolved;
use defilade_server::seat_id::Viewer;
use defilade_server::store::{Appended, Effect, Store, StoredRow, StoredTerms};
use futures_util::future::join_all;
use uuid::Uuid;

use crate::harness::{Database, on_both_databases};

on_both_databases!(
    what_is_stored_reads_back_after_reopening,
    a_conflict_fails_only_its_own_row,
    packed_rows_read_as_before_and_more_can_follow,
    a_scenario_is_stored_once_and_goes_with_its_last_match,
    a_match_is_created_whole_or_not_at_all,
    a_database_from_a_newer_server_is_refused,
);

fn terms() -> StoredTerms {
    StoredTerms {
        origin: None,
        scenario_id: "it's".into(),
        scenario: Resolved {
            format: 1,
            ruleset: "game".into(),
            public: "{}".into(),
            sides: PerSide::from_fn(|side| side.as_str().into()),
            source: "Königstiger '; DROP TABLE matches; -- 戦車 $1\r\n".into(),
        },
        optional_rules: "[]".into(),
        seed: "0012".into(),
        created_at: 1 << 40,
    }
}

fn entry(body: &str) -> StoredRow {
    StoredRow { body: body.into(), secret_of: None, effects: vec![Effect::Alarm(Some(body.len() as u64))] }
}

async fn what_is_stored_reads_back_after_reopening(database: Database) {
    let (store, id) = (Store::open(&database.url).await.unwrap(), Uuid::new_v4());
    let rows: Vec<_> = (1..=12).map(|number| format!("{number}.10")).collect();
    store.create(id, &terms(), &entry(&rows[0])).await.unwrap();
    for (row, number) in rows.iter().zip(1..).skip(1) {
        assert_eq!(store.append(id, number, entry(row)).await.unwrap(), Appended::Durably);
    }
    store.close().await;

    let store = Store::open(&database.url).await.unwrap();
    assert!(store.terms(id).await.unwrap() == Some(terms()) && store.terms(Uuid::nil()).await.unwrap().is_none());
    assert_eq!(store.rows_after(id, 0).await.unwrap(), rows);
    assert_eq!(store.rows_after(id, 9).await.unwrap(), rows[9..]);
}

async fn packed_rows_read_as_before_and_more_can_follow(database: Database) {
    let (store, id) = (Store::open(&database.url).await.unwrap(), Uuid::new_v4());
    let rows: Vec<_> = (1..=12).map(|number| format!("{number} 戦車")).collect();
    store.create(id, &terms(), &entry(&rows[0])).await.unwrap();
    for (row, number) in rows.iter().zip(1..).skip(1) {
        assert_eq!(store.append(id, number, entry(row)).await.unwrap(), Appended::Durably);
        if [6, 10].contains(&number) {
            store.pack(id).await.unwrap();
        }
    }
    assert_eq!(database.count("match_rows").await, 3);
    for after in 0..=12 {
        assert_eq!(store.rows_after(id, after as u32).await.unwrap(), rows[after..]);
    }
}

#[tokio::test]
async fn a_node_that_has_fallen_behind_cannot_append_in_place_of_a_packed_row_and_hears_only_of_its_readers_rows() {
    let Some(database) = Database::postgres().await else { return };
    let (store, id) = (Store::open(&database.url).await.unwrap(), Uuid::new_v4());
    store.create(id, &terms(), &entry("first")).await.unwrap();
    store.append(id, 2, StoredRow { secret_of: Some(Side::Defender), ..entry("draft") }).await.unwrap();
    let news = async || join_all(Viewer::ALL.map(|it| store.has_rows_after(id, 1, it))).await;
    assert_eq!(Vec::from_iter(news().await.into_iter().flatten()), [false, true, false, true]);
    store.append(id, 3, entry("last")).await.unwrap();
    store.pack(id).await.unwrap();
    assert_eq!(Vec::from_iter(news().await.into_iter().flatten()), [true; 4]);
    assert_eq!(store.later_heads(&[(id, 1)]).await.unwrap(), [(id, 3)]);
    assert_eq!(store.append(id, 2, entry("stale")).await.unwrap(), Appended::TooLate);
    assert_eq!(store.rows_after(id, 0).await.unwrap(), ["first", "draft", "last"]);
}

async fn a_scenario_is_stored_once_and_goes_with_its_last_match(database: Database) {
    let (store, ids) = (Store::open(&database.url).await.unwrap(), [(); 3].map(|()| Uuid::new_v4()));
    let mut commented = terms();
    commented.scenario.source += "# a remark";
    for (id, terms) in ids.iter().zip([terms(), terms(), commented]) {
        store.create(*id, &terms, &entry("first")).await.unwrap();
    }
    for (id, stored) in ids.into_iter().zip([2, 2, 1]) {
        assert_eq!(database.count("scenarios").await, stored);
        assert!(defilade_server::matches::remove_match(&store, id).await.unwrap());
    }
    assert_eq!(database.count("scenarios").await, 0);
}

async fn a_conflict_fails_only_its_own_row(database: Database) {
    let store = Store::open(&database.url).await.unwrap();
    let ids = [(); 20].map(|()| Uuid::new_v4());
    for id in ids {
        store.create(id, &terms(), &entry("first")).await.unwrap();
    }
    let rows = ids.iter().map(|&id| (id, 2, "second")).chain([(ids[3], 1, "stale"), (ids[5], 2, "rival")]);
    let outcomes = join_all(rows.map(|(id, number, body)| store.append(id, number, entry(body)))).await;
    let outcomes: Vec<_> = outcomes.into_iter().map(Result::unwrap).collect();
    assert_eq!(outcomes, [&[Appended::Durably; 20][..], &[Appended::TooLate; 2]].concat());
    for id in ids {
        assert_eq!(store.rows_after(id, 0).await.unwrap(), ["first", "second"]);
    }
    assert_eq!(database.count("alarms WHERE due = 6").await, 20, "a row that came too late has no effect");
}

async fn a_match_is_created_whole_or_not_at_all(database: Database) {
    let (store, id) = (Store::open(&database.url).await.unwrap(), Uuid::new_v4());
    database.tamper("DROP TABLE match_rows").await;
    assert!(store.create(id, &terms(), &entry("first")).await.is_err());
    assert!(store.terms(id).await.unwrap().is_none());
    store.ping().await.unwrap();
    database.tamper("DROP TABLE request_keys; DROP TABLE saved_states; DROP TABLE matches").await;
    assert!(store.ping().await.is_err());
}

async fn a_database_from_a_newer_server_is_refused(database: Database) {
    Store::open(&database.url).await.unwrap().close().await;
    database.tamper("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1").await;
    assert!(Store::open(&database.url).await.err().unwrap().to_string().contains("a newer version of Defilade"));
}
