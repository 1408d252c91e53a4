//! Rewrites the matches that an older version stored. A match is converted whole or not at all, so this can be killed at
//! any moment, and several nodes can run it at once.

use defilade_rules::Resolved;
use uuid::Uuid;

use super::rows::compress;
use super::{Store, StoreError, Transaction};

/// Only one of them is in memory at a time.
const MATCHES_IN_A_COMMIT: i64 = 32;
const LOGGED_EVERY: i64 = 256 * MATCHES_IN_A_COMMIT;

pub struct Unconverted {
    /// Its scenario's file.
    pub source: String,
    pub optional_rules: String,
    pub rows: Vec<String>,
    /// The side and the body of each of its listings.
    pub listings: Vec<(String, String)>,
}

pub struct Converted {
    pub scenario: Resolved,
    pub rows: Vec<String>,
    pub listings: Vec<(String, String)>,
    pub is_over: bool,
}

impl Store {
    /// A match for which `convert` gives nothing is left as it is.
    pub async fn convert_matches(
        &self,
        mut convert: impl FnMut(Uuid, Unconverted) -> Option<Converted>,
    ) -> Result<(), StoreError> {
        const NEXT: &str = "SELECT match_id FROM unconverted WHERE match_id > $1 ORDER BY match_id LIMIT $2";
        let (mut last, mut done) = (Uuid::nil(), 0);
        loop {
            let batch: Vec<(Uuid,)> = select!(self.reader, fetch_all, NEXT, last, MATCHES_IN_A_COMMIT);
            if batch.is_empty() {
                return Ok(());
            }
            if done % LOGGED_EVERY == 0 {
                tracing::info!(
                    done,
                    "converting the matches of an older version. Nothing is served until that is over"
                );
            }
            let mut transaction = self.writer.begin().await?;
            for (id,) in batch {
                if let Some(converted) = transaction.take_unconverted(id).await?.and_then(|old| convert(id, old)) {
                    transaction.put_converted(id, converted).await?;
                }
                (last, done) = (id, done + 1);
            }
            transaction.commit().await?;
        }
    }
}

impl Transaction {
    /// Locks a match and reads it, unless another node has converted it meanwhile.
    async fn take_unconverted(&mut self, id: Uuid) -> Result<Option<Unconverted>, StoreError> {
        const LOCK: &str = "UPDATE unconverted SET source = source WHERE match_id = $1
            RETURNING source, (SELECT optional_rules FROM matches WHERE id = $1)";
        let Some((source, optional_rules)) = select!(self, fetch_optional, LOCK, id) else { return Ok(None) };
        let rows: Vec<(String,)> =
            select!(self, fetch_all, "SELECT body FROM match_rows WHERE match_id = $1 ORDER BY number", id);
        let listings = select!(self, fetch_all, "SELECT side, body FROM listings WHERE match_id = $1", id);
        Ok(Some(Unconverted { source, optional_rules, rows: rows.into_iter().map(|(body,)| body).collect(), listings }))
    }

    async fn put_converted(
        &mut self,
        id: Uuid,
        Converted { scenario, mut rows, listings, is_over }: Converted,
    ) -> Result<(), StoreError> {
        let hash = self.add_scenario(&scenario).await?;
        execute!(self, "UPDATE matches SET scenario_hash = $2 WHERE id = $1", id, &hash);
        execute!(self, "DELETE FROM unconverted WHERE match_id = $1", id);
        for (side, body) in &listings {
            execute!(self, "UPDATE listings SET body = $3 WHERE match_id = $1 AND side = $2", id, side, body);
        }
        let loose = rows.split_off(if is_over { rows.len() - 1 } else { 0 });
        let first = rows.len() as i64 + 1;
        for (number, body) in (first..).zip(&loose) {
            execute!(self, "UPDATE match_rows SET body = $3 WHERE match_id = $1 AND number = $2", id, number, body);
        }
        if is_over { self.pack(id, first, &compress(rows).await?).await } else { Ok(()) }
    }
}
