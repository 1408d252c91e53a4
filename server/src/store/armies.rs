//! The armies that accounts have saved.

use uuid::Uuid;

use super::{Store, StoreError};

impl Store {
    /// Each as JSON.
    pub async fn armies(&self, account: Uuid) -> Result<Vec<String>, StoreError> {
        const LIST: &str = "SELECT saved FROM armies WHERE account_id = $1 ORDER BY name_key";
        let rows: Vec<(String,)> = select!(self.reader, fetch_all, LIST, account);
        Ok(rows.into_iter().map(|(saved,)| saved).collect())
    }

    /// Replaces any of that name. Says whether there was room for it.
    pub async fn save_army(&self, account: Uuid, name_key: &str, saved: &str, most: usize) -> Result<bool, StoreError> {
        const SAVE: &str = "INSERT INTO armies (account_id, name_key, saved) SELECT $1, $2, $3
            WHERE (SELECT COUNT(*) FROM armies WHERE account_id = $1 AND name_key <> $2) < $4
            ON CONFLICT (account_id, name_key) DO UPDATE SET saved = $3";
        Ok(execute!(self.writer, SAVE, account, name_key, saved, most as i64) > 0)
    }

    pub async fn delete_army(&self, account: Uuid, name_key: &str) -> Result<(), StoreError> {
        execute!(self.writer, "DELETE FROM armies WHERE account_id = $1 AND name_key = $2", account, name_key);
        Ok(())
    }
}
