//! Removes matches: one that the operator names, and those that no one has joined.

use uuid::Uuid;

use super::either::Transaction;
use super::{Post, Store, StoreError};

impl Transaction {
    async fn remove_match(&mut self, id: Uuid) -> Result<bool, StoreError> {
        for statement in [
            "DELETE FROM alarms WHERE match_id = $1",
            "DELETE FROM archive WHERE match_id = $1",
            "DELETE FROM write_ups WHERE match_id = $1",
            "DELETE FROM challenges WHERE match_id = $1",
            "DELETE FROM codes WHERE owner = $1",
            "DELETE FROM listings WHERE match_id = $1",
            "DELETE FROM openings WHERE match_id = $1",
            "DELETE FROM outbox WHERE owner = $1",
            "DELETE FROM pushes WHERE match_id = $1",
            "DELETE FROM results WHERE match_id = $1",
            "DELETE FROM subscriptions WHERE match_id = $1",
            "DELETE FROM unconverted WHERE match_id = $1",
            "DELETE FROM vacancies WHERE match_id = $1",
            "DELETE FROM match_rows WHERE match_id = $1",
        ] {
            execute!(self, statement, id);
        }
        const UNUSED: &str =
            "DELETE FROM scenarios WHERE hash = $1 AND NOT EXISTS (SELECT 1 FROM matches WHERE scenario_hash = $1)";
        let removed: Option<(Option<String>,)> =
            select!(self, fetch_optional, "DELETE FROM matches WHERE id = $1 RETURNING scenario_hash", id);
        let Some((hash,)) = removed else { return Ok(false) };
        execute!(self, UNUSED, &hash);
        Ok(true)
    }
}

impl Store {
    /// Removes a match, and says whether there was one. `then` has a running server forget it too.
    pub async fn remove_match(&self, id: Uuid, then: &Post) -> Result<bool, StoreError> {
        let mut transaction = self.writer.begin().await?;
        // An account's id owns mail and codes too, so nothing is committed unless this was a match.
        if !transaction.remove_match(id).await? {
            return Ok(false);
        }
        transaction.post(then).await?;
        transaction.commit().await.map(|()| true)
    }

    /// Removes matches that no one has joined, and gives their ids.
    pub async fn remove_unjoined(&self, now: u64) -> Result<Vec<Uuid>, StoreError> {
        // To delete the row first locks it, so a player who is joining either gets in before this or finds no match.
        let take = claiming!(
            self.writer,
            "DELETE FROM vacancies WHERE match_id IN (SELECT match_id FROM vacancies WHERE due <= $1 LIMIT 16",
            ") RETURNING match_id"
        );
        let mut transaction = self.writer.begin().await?;
        let due: Vec<(Uuid,)> = select!(transaction, fetch_all, take, now.cast_signed());
        for &(id,) in &due {
            transaction.remove_match(id).await?;
        }
        transaction.commit().await.map(|()| due.into_iter().map(|(id,)| id).collect())
    }
}
