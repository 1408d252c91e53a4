//! Uptime, and the matches that have something to do by themselves.

use uuid::Uuid;

use super::{Store, StoreError};

impl Store {
    /// Notes that a server is up. Gives the latest beat, and all the time that has been lost beyond `grace` after one.
    pub async fn beat(&self, now: u64, grace: u64) -> Result<(u64, u64), StoreError> {
        const BEAT: &str = "UPDATE uptime SET lost = lost + CASE WHEN $1 > beat + $2 THEN $1 - beat - $2 ELSE 0 END,
            beat = CASE WHEN $1 > beat THEN $1 ELSE beat END RETURNING beat, lost";
        let mut transaction = self.writer.begin().await?;
        let (beat, lost): (i64, i64) = select!(transaction, fetch_one, BEAT, now.cast_signed(), grace.cast_signed());
        transaction.commit().await.map(|()| (beat.cast_unsigned(), lost.cast_unsigned()))
    }

    /// Each rings again at `again`, unless its match has written a row by then.
    pub async fn ring_alarms(&self, now: u64, again: u64) -> Result<Vec<Uuid>, StoreError> {
        const RING: &str = "UPDATE alarms SET due = $2 WHERE due <= $1
            AND match_id IN (SELECT match_id FROM alarms WHERE due <= $1 ORDER BY due LIMIT 200) RETURNING match_id";
        let due: Vec<(Uuid,)> = select!(self.writer, fetch_all, RING, now.cast_signed(), again.cast_signed());
        Ok(due.into_iter().map(|(id,)| id).collect())
    }
}
