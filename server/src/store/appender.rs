//! Appends rows. All that arrive while one commit is under way share the next.

use std::collections::HashSet;
use std::time::Instant;

use defilade_protocol::Side;
use sqlx::{PgConnection, QueryBuilder, SqliteConnection};
use tokio::sync::{mpsc, oneshot};
use uuid::Uuid;

use super::checkpoints::Checkpoints;
use super::news::Notifier;
use super::{Either, Pool, Store, StoreError, StoredRow};
use crate::meters;

/// Well inside both databases' limits on a statement's parameters.
pub(super) const ROWS_IN_A_COMMIT: usize = 512;

pub(super) struct Append {
    key: (Uuid, i64),
    row: StoredRow,
    done: oneshot::Sender<Result<Appended, StoreError>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appended {
    Durably,
    /// The match already has a row of that number, or has been removed.
    TooLate,
}

impl Store {
    pub async fn append(&self, id: Uuid, number: u32, row: StoredRow) -> Result<Appended, StoreError> {
        let (done, outcome) = oneshot::channel();
        // A match waits for each row before it makes another, which bounds the queue.
        let _ = self.appender.send(Append { key: (id, number.into()), row, done });
        outcome.await.unwrap_or_else(|_| Err(StoreError::Failed("the store has closed".into())))
    }
}

/// Runs until every handle to the store is gone.
pub(super) async fn run(
    writer: Pool,
    mut checkpoints: Option<Checkpoints>,
    mut queue: mpsc::UnboundedReceiver<Append>,
) {
    let (mut batch, notifier) = (Vec::new(), Notifier::on(&writer));
    while queue.recv_many(&mut batch, ROWS_IN_A_COMMIT).await > 0 {
        // Two nodes that take their keys in the same order cannot deadlock.
        batch.sort_by_key(|append| append.key);
        let start = Instant::now();
        let mut inserted = commit(&writer, &batch).await;
        if matches!(inserted, Err(StoreError::Removed(_))) {
            inserted = commit_one_by_one(&writer, &batch).await;
        }
        if let Ok(keys) = &inserted {
            meters::committed(keys.len(), start.elapsed());
            checkpoints.iter_mut().for_each(|checkpoints| checkpoints.count(keys.len()));
            notifier.iter().for_each(|notifier| notifier.tell(keys.iter().copied()));
        }
        for Append { key, done, .. } in batch.drain(..) {
            let outcome = match &mut inserted {
                Ok(keys) => Ok(if keys.remove(&key) { Appended::Durably } else { Appended::TooLate }),
                Err(why) => Err(why.clone()),
            };
            let _ = done.send(outcome);
        }
    }
}

/// Commits each row alone, so that the row of a match that has been removed fails no other.
async fn commit_one_by_one(writer: &Pool, batch: &[Append]) -> Result<HashSet<(Uuid, i64)>, StoreError> {
    let mut inserted = HashSet::new();
    for append in batch.chunks(1) {
        match commit(writer, append).await {
            Err(StoreError::Removed(_)) => {}
            keys => inserted.extend(keys?),
        }
    }
    Ok(inserted)
}

/// Commits a batch, and gives the keys that went in. A conflict fails only its own row.
async fn commit(writer: &Pool, batch: &[Append]) -> Result<HashSet<(Uuid, i64)>, StoreError> {
    if batch.iter().all(|append| append.row.effects.is_empty()) {
        // One statement is a transaction by itself, and saves two trips to the database.
        return match writer {
            Either::Sqlite(pool) => insert(Either::Sqlite(&mut *pool.acquire().await?), batch).await,
            Either::Postgres(pool) => insert(Either::Postgres(&mut *pool.acquire().await?), batch).await,
        };
    }
    let mut transaction = writer.begin().await?;
    let inserted = insert(transaction.executor(), batch).await?;
    let mut unapplied = inserted.clone();
    for Append { key: (id, _), row, .. } in batch.iter().filter(|append| unapplied.remove(&append.key)) {
        transaction.apply(*id, &row.effects).await?;
    }
    transaction.commit().await.map(|()| inserted)
}

async fn insert(
    connection: Either<&mut SqliteConnection, &mut PgConnection>,
    batch: &[Append],
) -> Result<HashSet<(Uuid, i64)>, StoreError> {
    // Each size of batch is a statement to prepare and keep. So it is padded with rows that conflict with its first.
    // Both databases insert in the order given, so those are the ones left out.
    let rows = batch.iter().map(|append| (append.key, append.row.body.as_str(), append.row.secret_of));
    let rows = rows.chain(std::iter::repeat((batch[0].key, "", None))).take(batch.len().next_power_of_two());
    let inserted: Vec<_> = run!(connection, connection => async {
        let mut insert = QueryBuilder::new("INSERT INTO match_rows (match_id, number, body, secret_of) ");
        insert.push_values(rows, |mut row, ((id, number), body, secret_of)| {
            row.push_bind(id).push_bind(number).push_bind(body).push_bind(secret_of.map_or("", Side::as_str));
        });
        insert.push(" ON CONFLICT (match_id, number) DO NOTHING RETURNING match_id, number");
        insert.build_query_as().fetch_all(connection).await
    });
    Ok(inserted.into_iter().collect())
}
