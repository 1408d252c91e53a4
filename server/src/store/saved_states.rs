//! Each long match's state as of one row. Any of these can be deleted, and the match then loads from its rows.

use uuid::Uuid;

use super::{Store, StoreError};

impl Store {
    pub async fn save_state(&self, id: Uuid, number: u32, build: &str, state: &str) -> Result<(), StoreError> {
        const SAVE: &str =
            "INSERT INTO saved_states (match_id, number, build, state) SELECT id, $2, $3, $4 FROM matches
            WHERE id = $1 ON CONFLICT (match_id) DO UPDATE SET number = $2, build = $3, state = $4";
        execute!(self.writer, SAVE, id, i64::from(number), build, state);
        Ok(())
    }

    /// What this build has saved, if that was as of row `latest` or earlier.
    pub async fn saved_state(&self, id: Uuid, latest: u32, build: &str) -> Result<Option<String>, StoreError> {
        const QUERY: &str = "SELECT state FROM saved_states WHERE match_id = $1 AND number <= $2 AND build = $3";
        let found: Option<(String,)> = select!(self.reader, fetch_optional, QUERY, id, i64::from(latest), build);
        Ok(found.map(|(state,)| state))
    }
}
