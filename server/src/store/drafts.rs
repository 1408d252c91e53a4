//! What accounts are working on in the editor.

use defilade_protocol::{Draft, DraftChange, DraftContent, limits};
use uuid::Uuid;

use super::{Store, StoreError};

pub enum Saved {
    AsVersion(u32),
    ChangedElsewhere,
    NoRoom,
}

type DraftRow = (Uuid, i64, i64, String, String);

fn read((id, version, date, heading, source): DraftRow) -> Option<Draft> {
    let mut content: DraftContent = serde_json::from_str(&heading).ok()?;
    content.source = serde_json::from_str(&source).unwrap_or_default();
    Some(Draft { id, version: version as u32, date: date.cast_unsigned(), content })
}

impl Store {
    /// The latest first.
    pub async fn drafts(&self, account: Uuid, with_files: bool) -> Result<Vec<Draft>, StoreError> {
        const ALL: &str = "SELECT id, version, saved_at, heading, CASE WHEN $2 THEN source ELSE '' END FROM drafts
            WHERE account_id = $1 ORDER BY saved_at DESC";
        let rows: Vec<DraftRow> = select!(self.reader, fetch_all, ALL, account, with_files);
        Ok(rows.into_iter().filter_map(read).collect())
    }

    pub async fn draft(&self, account: Uuid, id: Uuid) -> Result<Option<Draft>, StoreError> {
        const ONE: &str = "SELECT id, version, saved_at, heading, source FROM drafts WHERE account_id = $1 AND id = $2";
        let row: Option<DraftRow> = select!(self.reader, fetch_optional, ONE, account, id);
        Ok(row.and_then(read))
    }

    pub async fn save_draft(&self, account: Uuid, id: Uuid, change: DraftChange, at: u64) -> Result<Saved, StoreError> {
        const LAST: &str = "SELECT version, window_id FROM drafts WHERE account_id = $1 AND id = $2";
        const OTHERS: &str =
            "SELECT COUNT(*), CAST(coalesce(SUM(bytes), 0) AS BIGINT) FROM drafts WHERE account_id = $1 AND id <> $2";
        const SAVE: &str = "INSERT INTO drafts (account_id, id, version, window_id, saved_at, bytes, heading, source)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (account_id, id) DO UPDATE
            SET version = $3, window_id = $4, saved_at = $5, bytes = $6, heading = $7, source = $8";
        let DraftChange { replaces, window, mut content, .. } = change;
        let source = crate::to_json(&std::mem::take(&mut content.source));
        let mut transaction = self.writer.begin().await?;
        transaction.lock_account(account).await?;
        let last: Option<(i64, Uuid)> = select!(transaction, fetch_optional, LAST, account, id);
        if last.is_some_and(|(version, by)| version != i64::from(replaces) && by != window) {
            return Ok(Saved::ChangedElsewhere);
        }
        let (others, used): (i64, i64) = select!(transaction, fetch_one, OTHERS, account, id);
        let (version, bytes) = (last.map_or(0, |(version, _)| version) + 1, source.len() as i64);
        if others >= limits::DRAFTS as i64 || used + bytes > limits::LIBRARY_BYTES as i64 {
            return Ok(Saved::NoRoom);
        }
        execute!(
            transaction,
            SAVE,
            account,
            id,
            version,
            window,
            at.cast_signed(),
            bytes,
            crate::to_json(&content),
            &source
        );
        transaction.commit().await.map(|()| Saved::AsVersion(version as u32))
    }

    pub async fn delete_draft(&self, account: Uuid, id: Uuid) -> Result<(), StoreError> {
        execute!(self.writer, "DELETE FROM drafts WHERE account_id = $1 AND id = $2", account, id);
        Ok(())
    }
}
