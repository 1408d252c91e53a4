//! The database: each match's terms, and its rows. It does not know what a row says.

mod appender;
mod connect;

use std::fs::File;
use std::sync::Arc;

use sqlx::{PgPool, SqlitePool};
use tokio::sync::mpsc;
use uuid::Uuid;

pub use self::appender::Appended;
pub use self::connect::OpenError;

/// `sqlx::Any` lacks UUIDs and writes wrong placeholders, so each query is written once through [`on_either`].
#[derive(Clone)]
enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

macro_rules! on_either {
    ($either:expr, $pool:ident => $query:expr) => {
        match $either {
            Pool::Sqlite($pool) => $query,
            Pool::Postgres($pool) => $query,
        }
    };
}
use on_either;

#[derive(Clone)]
pub struct Store {
    reader: Pool,
    /// On SQLite this is one connection, so that writers queue here and never wait on the file's lock.
    writer: Pool,
    appender: mpsc::UnboundedSender<appender::Append>,
    lock: Option<Arc<File>>,
}

/// What is fixed when a match is created. It holds the seed, so it has no `Debug`.
#[derive(Clone, PartialEq, Eq)]
pub struct StoredTerms {
    pub ruleset: String,
    pub scenario_id: String,
    pub scenario: String,
    pub optional_rules: String,
    pub seed: String,
    pub created_at: i64,
}

/// The database failed. A write may or may not have landed.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(String);

impl From<sqlx::Error> for StoreError {
    fn from(why: sqlx::Error) -> Self {
        Self(why.to_string())
    }
}

impl Store {
    /// Whether another node may be appending to the same matches.
    pub fn is_shared(&self) -> bool {
        matches!(self.writer, Pool::Postgres(_))
    }

    pub async fn ping(&self) -> Result<(), StoreError> {
        const QUERY: &str = "SELECT 1 FROM matches LIMIT 1";
        Ok(on_either!(&self.reader, pool => sqlx::query(QUERY).execute(pool).await.map(|_| ()))?)
    }

    /// Stores a match together with its row 1.
    pub async fn create(&self, id: Uuid, terms: &StoredTerms, first_row: &str) -> Result<(), StoreError> {
        on_either!(&self.writer, pool => {
            let mut transaction = pool.begin().await?;
            sqlx::query(
                "INSERT INTO matches (id, ruleset, scenario_id, scenario, optional_rules, seed, created_at)
                 VALUES ($1, $2, $3, $4, $5, $6, $7)",
            )
            .bind(id)
            .bind(&terms.ruleset)
            .bind(&terms.scenario_id)
            .bind(&terms.scenario)
            .bind(&terms.optional_rules)
            .bind(&terms.seed)
            .bind(terms.created_at)
            .execute(&mut *transaction)
            .await?;
            sqlx::query("INSERT INTO match_rows (match_id, number, body) VALUES ($1, 1, $2)")
                .bind(id)
                .bind(first_row)
                .execute(&mut *transaction)
                .await?;
            Ok(transaction.commit().await?)
        })
    }

    pub async fn terms(&self, id: Uuid) -> Result<Option<StoredTerms>, StoreError> {
        const QUERY: &str =
            "SELECT ruleset, scenario_id, scenario, optional_rules, seed, created_at FROM matches WHERE id = $1";
        let found = on_either!(&self.reader, pool => sqlx::query_as(QUERY).bind(id).fetch_optional(pool).await?);
        Ok(found.map(|(ruleset, scenario_id, scenario, optional_rules, seed, created_at)| StoredTerms {
            ruleset,
            scenario_id,
            scenario,
            optional_rules,
            seed,
            created_at,
        }))
    }

    /// The rows that follow row `number`, in order.
    pub async fn rows_after(&self, id: Uuid, number: u32) -> Result<Vec<String>, StoreError> {
        const QUERY: &str = "SELECT body FROM match_rows WHERE match_id = $1 AND number > $2 ORDER BY number";
        let number = i64::from(number);
        Ok(on_either!(&self.reader, pool => sqlx::query_scalar(QUERY).bind(id).bind(number).fetch_all(pool).await?))
    }

    pub async fn close(self) {
        for either in [&self.reader, &self.writer] {
            on_either!(either, pool => pool.close().await);
        }
        if let Some(lock) = self.lock {
            let _ = lock.unlock();
        }
    }
}
