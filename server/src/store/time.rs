//! Uptime, and the matches that have something to do by themselves.

use uuid::Uuid;

use super::{Store, StoreError};

impl Store {
    /// Notes that a server is up, and gives the latest beat and the play time at it. Of the time since the last beat, no
    /// more than `grace` counts. A clock that is a little behind is another node's, and one that is far behind was set back.
    pub async fn beat(&self, now: u64, grace: u64) -> Result<(u64, u64), StoreError> {
        const BEAT: &str = "UPDATE uptime
            SET play = play + CASE WHEN $1 > beat + $2 THEN $2 WHEN $1 > beat THEN $1 - beat ELSE 0 END,
            beat = CASE WHEN $1 > beat OR $1 < beat - 60000 THEN $1 ELSE beat END RETURNING beat, play";
        let write = async {
            let mut transaction = self.writer.begin().await?;
            let (beat, play): (i64, i64) =
                select!(transaction, fetch_one, BEAT, now.cast_signed(), grace.cast_signed());
            transaction.commit().await.map(|()| (beat.cast_unsigned(), play.cast_unsigned()))
        };
        self.writer.patiently(write).await
    }

    /// Each rings again at `again`, unless its match has written a row by then.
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
