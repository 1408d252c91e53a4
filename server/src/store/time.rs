//! Uptime, and the matches that have something to do by themselves.

use uuid::Uuid;

use super::{Pool, Store, StoreError};

impl Store {
    /// Notes that a server is up, and gives the play time. Of the time since the last beat, no more than `grace` counts.
    /// Nodes go by PostgreSQL's clock, so that they agree. If a clock is set back, the node's own `reckoning` carries on.
    pub async fn beat(&self, now: u64, reckoning: u64, grace: u64) -> Result<u64, StoreError> {
        let beat = match self.writer {
            Pool::Sqlite(_) => {
                "UPDATE uptime SET last_beat = $1, play = max($2, play + min($3, max(0, $1 - last_beat))) RETURNING play"
            }
            Pool::Postgres(_) => {
                "UPDATE uptime SET last_beat = now, play = greatest($2, play + least($3, greatest(0, now - last_beat)))
                FROM (SELECT (1000 * extract(epoch FROM clock_timestamp()))::bigint AS now) AS clock RETURNING play"
            }
        };
        let mut transaction = self.writer.begin().await?;
        let (play,): (i64,) =
            select!(transaction, fetch_one, beat, now.cast_signed(), reckoning.cast_signed(), grace.cast_signed());
        transaction.commit().await.map(|()| play.cast_unsigned())
    }

    pub async fn postpone_alarm(&self, id: Uuid, due: u64) -> Result<(), StoreError> {
        execute!(self.writer, "UPDATE alarms SET due = $2 WHERE match_id = $1", id, due.cast_signed());
        Ok(())
    }

    /// Leases the alarms that are due. Each rings again at `again`, unless its match has written a row by then.
    pub async fn ring_alarms(&self, now: u64, again: u64) -> Result<Vec<Uuid>, StoreError> {
        let ring = claiming!(
            self.writer,
            "UPDATE alarms SET due = $2 WHERE match_id IN (SELECT match_id FROM alarms WHERE due <= $1 ORDER BY due LIMIT 200",
            ") RETURNING match_id"
        );
        let due: Vec<(Uuid,)> = select!(self.writer, fetch_all, ring, now.cast_signed(), again.cast_signed());
        Ok(due.into_iter().map(|(id,)| id).collect())
    }
}
