//! Copies SQLite's log back into its file on a connection of its own, so that no order waits for that.

use sqlx::SqlitePool;
use tokio::sync::mpsc;

use super::Pool;

/// Each row writes two or three pages to the log.
const ROWS_BETWEEN_CHECKPOINTS: usize = 128;
/// Under a steady load the copying never quite catches up, so the log cannot start over. At this many pages the writer
/// itself copies the few that are left.
pub(super) const LONGEST_LOG: &str = "6000";

pub(super) struct Checkpoints {
    rows: usize,
    wanted: mpsc::Sender<()>,
}

impl Checkpoints {
    pub fn on(reader: &Pool) -> Option<Self> {
        let Pool::Sqlite(pool) = reader else { return None };
        let (wanted, requests) = mpsc::channel(1);
        tokio::spawn(copy_back(pool.clone(), requests));
        Some(Self { rows: 0, wanted })
    }

    pub fn count(&mut self, rows: usize) {
        self.rows += rows;
        if self.rows >= ROWS_BETWEEN_CHECKPOINTS {
            self.rows = 0;
            let _ = self.wanted.try_send(());
        }
    }
}

async fn copy_back(pool: SqlitePool, mut requests: mpsc::Receiver<()>) {
    while requests.recv().await.is_some() {
        // If this fails, the rows are safe in the log.
        let _ = sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(&pool).await;
    }
}

/// Empties the log, so that what has just been deleted is in neither file. A backup that is under way prevents it.
pub(super) async fn forget_old_pages(writer: &Pool) {
    if let Pool::Sqlite(pool) = writer {
        let _ = sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(pool).await;
    }
}
