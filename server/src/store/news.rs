//! Tells the other nodes on a PostgreSQL which rows have been stored. It names them, and holds nothing of what they say.

use sqlx::PgPool;
use sqlx::postgres::PgListener;
use tokio::sync::mpsc;
use uuid::Uuid;

use super::either::with_timeout;
use super::{Pool, Store, StoreError};

/// In place of the number of a new row, it says that the match has been removed.
pub const REMOVED: u32 = u32::MAX;
const CHANNEL: &str = "defilade_rows";
/// A notification holds 7,999 bytes, and a row's name takes up to 44.
const ROWS_IN_A_NOTIFICATION: usize = 180;
/// Past this many the rest are dropped, and left to the other nodes' polling.
const BACKLOG: usize = 10_000;

/// NOTIFY holds a lock on the whole cluster until its commit, so it is kept out of the orders' transactions.
pub(super) struct Notifier(mpsc::Sender<(Uuid, i64)>);

impl Notifier {
    pub fn on(pool: &Pool) -> Option<Self> {
        let Pool::Postgres(pool) = pool else { return None };
        let (sender, queue) = mpsc::channel(BACKLOG);
        tokio::spawn(notify_in_batches(pool.clone(), queue));
        Some(Self(sender))
    }

    pub fn tell(&self, rows: impl Iterator<Item = (Uuid, i64)>) {
        for row in rows {
            let _ = self.0.try_send(row);
        }
    }
}

async fn notify_in_batches(pool: PgPool, mut queue: mpsc::Receiver<(Uuid, i64)>) {
    let mut rows = Vec::new();
    while queue.recv_many(&mut rows, ROWS_IN_A_NOTIFICATION).await > 0 {
        let names: String = rows.drain(..).map(|(id, number)| format!("{}:{number} ", id.simple())).collect();
        // It need not be durable.
        const NOTIFY: &str = "SELECT set_config('synchronous_commit', 'off', true), pg_notify($1, $2)";
        let _ = with_timeout(sqlx::query(NOTIFY).bind(CHANNEL).bind(names).execute(&pool)).await;
    }
}

impl Store {
    /// Gives the match and number of each row that another node stores, until the connection is lost.
    pub async fn listen(&self, hear: impl Fn(Uuid, u32)) -> Result<(), StoreError> {
        let Pool::Postgres(pool) = &self.reader else { return Ok(()) };
        let mut listener = PgListener::connect_with(pool).await?;
        with_timeout(listener.listen(CHANNEL)).await?;
        while let Some(news) = listener.try_recv().await? {
            let read =
                |name: &str| name.split_once(':').and_then(|(id, number)| id.parse().ok().zip(number.parse().ok()));
            news.payload().split(' ').filter_map(read).for_each(|(id, number)| hear(id, number));
        }
        Ok(())
    }

    /// Tells the other nodes that a match has been removed.
    pub fn announce_removal(&self, id: Uuid) {
        Notifier::on(&self.writer).inspect(|notifier| notifier.tell([(id, REMOVED.into())].into_iter()));
    }

    /// The last row of each of these matches, if it is later than the one given.
    pub async fn later_heads(&self, rows: &[(Uuid, u32)]) -> Result<Vec<(Uuid, u32)>, StoreError> {
        const FIND: &str = "SELECT id, last FROM unnest($1, $2) AS known (id, head),
            LATERAL (SELECT max(number) AS last FROM match_rows WHERE match_id = id) AS stored WHERE last > head";
        let Pool::Postgres(pool) = &self.reader else { return Ok(Vec::new()) };
        let (ids, numbers): (Vec<_>, Vec<_>) = rows.iter().map(|&(id, number)| (id, i64::from(number))).unzip();
        let found: Vec<(Uuid, i64)> =
            with_timeout(sqlx::query_as(FIND).bind(ids).bind(numbers).fetch_all(pool)).await?;
        Ok(found.into_iter().map(|(id, number)| (id, number as u32)).collect())
    }
}
