//! The database: each match's terms and rows, and what is kept beside them. It does not know what a row says.

#[macro_use]
mod either;

mod accounts;
mod appender;
mod backup;
mod connect;
mod copy;
mod effects;
mod lobby;
mod news;
mod notices;
mod removal;
mod time;
mod tournaments;

use std::fs::File;
use std::sync::Arc;

use tokio::sync::mpsc;
use uuid::Uuid;

pub use self::accounts::{NewAccount, NewToken, StoredAccount};
pub use self::appender::Appended;
pub use self::backup::{back_up, restore};
pub use self::connect::OpenError;
pub use self::effects::Effect;
use self::either::{Either, Pool, Transaction};
pub use self::notices::{Addressee, Outgoing, Post, Subscription};
pub use self::tournaments::TournamentEntry;
use crate::meters;

/// A row of a match, and all that has to be written with it.
pub struct Entry {
    pub body: String,
    pub effects: Vec<Effect>,
}

#[derive(Clone)]
pub struct Store {
    reader: Pool,
    /// On SQLite this is one connection, so that writers queue here and never wait on the file's lock.
    writer: Pool,
    appender: mpsc::UnboundedSender<appender::Append>,
    lock: Option<Arc<File>>,
    /// What requests with a `key` derive their tokens from.
    pub(crate) key_secret: Arc<str>,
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
pub enum StoreError {
    #[error("{0}")]
    Full(String),
    #[error("{0}")]
    Failed(String),
    /// A row was written for a match that is no longer there.
    #[error("{0}")]
    Removed(String),
}

impl From<sqlx::Error> for StoreError {
    fn from(why: sqlx::Error) -> Self {
        meters::database_failed();
        // SQLITE_FULL, SQLITE_IOERR_SHMSIZE, and PostgreSQL's disk_full.
        match why.as_database_error().and_then(|why| why.code()).as_deref() {
            Some("13" | "4874" | "53100") => Self::Full(why.to_string()),
            // A broken foreign key, on each.
            Some("787" | "23503") => Self::Removed(why.to_string()),
            _ => Self::Failed(why.to_string()),
        }
    }
}

impl Transaction {
    async fn create(&mut self, id: Uuid, terms: &StoredTerms, first: &Entry) -> Result<Appended, StoreError> {
        let StoredTerms { ruleset, scenario_id, scenario, optional_rules, seed, created_at } = terms;
        const INSERT: &str =
            "INSERT INTO matches (id, ruleset, scenario_id, scenario, optional_rules, seed, created_at)
            VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id) DO NOTHING";
        if execute!(self, INSERT, id, ruleset, scenario_id, scenario, optional_rules, seed, created_at) == 0 {
            return Ok(Appended::TooLate);
        }
        execute!(self, "INSERT INTO match_rows (match_id, number, body) VALUES ($1, 1, $2)", id, &first.body);
        self.apply(id, &first.effects).await.map(|()| Appended::Durably)
    }
}

impl Store {
    /// Whether another node may be appending to the same matches.
    pub fn is_shared(&self) -> bool {
        matches!(self.writer, Pool::Postgres(_))
    }

    pub async fn ping(&self) -> Result<(), StoreError> {
        execute!(self.reader, "SELECT 1 FROM matches LIMIT 1");
        Ok(())
    }

    /// Stores a match together with its row 1, unless there is one with that id.
    pub async fn create(&self, id: Uuid, terms: &StoredTerms, first: &Entry) -> Result<Appended, StoreError> {
        let mut transaction = self.writer.begin().await?;
        let created = transaction.create(id, terms, first).await?;
        transaction.commit().await.map(|()| created)
    }

    pub async fn terms(&self, id: Uuid) -> Result<Option<StoredTerms>, StoreError> {
        const QUERY: &str =
            "SELECT ruleset, scenario_id, scenario, optional_rules, seed, created_at FROM matches WHERE id = $1";
        let found: Option<_> = select!(self.reader, fetch_optional, QUERY, id);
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
        let rows: Vec<(String,)> = select!(self.reader, fetch_all, QUERY, id, i64::from(number));
        Ok(rows.into_iter().map(|(body,)| body).collect())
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
