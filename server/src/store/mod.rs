//! The database: each match's terms and rows, and what is kept beside them. It does not know what a row says.

#[macro_use]
mod either;

mod accounts;
mod appender;
mod archive;
mod armies;
mod backup;
mod checkpoints;
mod connect;
mod conversion;
mod copy;
mod drafts;
mod effects;
mod library;
mod lobby;
mod news;
mod notices;
mod peace;
mod pushes;
mod removal;
mod request_keys;
mod results;
mod rows;
mod saved_states;
mod terms;
mod time;
mod tournaments;
mod write_ups;

use std::fs::File;
use std::sync::Arc;

use tokio::sync::{Mutex, mpsc};

pub use self::accounts::{NewAccount, NewToken, StoredAccount};
pub use self::appender::Appended;
pub use self::archive::{ArchiveSearch, Archived, ArchivedSeat};
pub use self::backup::{back_up, restore};
pub use self::connect::OpenError;
pub use self::conversion::{Converted, Unconverted};
pub use self::drafts::Saved;
pub use self::effects::Effect;
use self::either::{Either, Pool, Transaction};
pub use self::library::{NewRevision, NoRoom, Search, StoredEntry, word};
pub use self::lobby::Players;
pub use self::news::REMOVED;
pub use self::notices::{Addressee, Outgoing, Post, Subscription};
pub use self::pushes::StoredPush;
pub use self::rows::StoredRow;
pub use self::terms::StoredTerms;
pub use self::tournaments::TournamentEntry;
pub use self::write_ups::StoredWriteUp;
use crate::meters;

#[derive(Clone)]
pub struct Store {
    reader: Pool,
    /// On SQLite this is one connection, so that writers queue here and never wait on the file's lock.
    writer: Pool,
    appender: mpsc::UnboundedSender<appender::Append>,
    lock: Option<Arc<File>>,
    /// Matches are packed one at a time. Each takes megabytes and a core, and a whole round's may end together.
    packing: Arc<Mutex<()>>,
    /// What requests with a `key` derive their tokens from.
    pub(crate) key_secret: Arc<str>,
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

impl Store {
    /// Whether another node may be appending to the same matches.
    pub fn is_shared(&self) -> bool {
        matches!(self.writer, Pool::Postgres(_))
    }

    pub async fn ping(&self) -> Result<(), StoreError> {
        execute!(self.reader, "SELECT 1 FROM matches LIMIT 1");
        Ok(())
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
