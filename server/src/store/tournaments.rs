//! Tournaments' rows, and the results that wait for them.

use uuid::Uuid;

use super::{Appended, Post, Store, StoreError, StoredRow, StoredTerms};

/// A row of a tournament, and all that has to be written with it.
pub struct TournamentEntry {
    pub number: u32,
    pub body: String,
    pub listing: String,
    pub at: u64,
    /// Each with its first row.
    pub matches: Vec<(Uuid, StoredTerms, StoredRow)>,
    pub mails: Vec<Post>,
    /// The matches whose reports it has taken in.
    pub reported: Vec<Uuid>,
}

impl Store {
    /// A round and its matches land together or not at all, so no pairing has two matches, or none.
    pub async fn append_to_tournament(&self, id: Uuid, entry: &TournamentEntry) -> Result<Appended, StoreError> {
        const ADVANCE: &str = "INSERT INTO tournaments (id, head, briefed, due, listing, updated_at)
            VALUES ($1, $2, 0, 0, $3, $4)
            ON CONFLICT (id) DO UPDATE SET head = $2, due = 0, listing = $3, updated_at = $4 WHERE tournaments.head = $2 - 1";
        const APPEND: &str = "INSERT INTO tournament_rows (tournament_id, number, body) VALUES ($1, $2, $3)";
        let (mut transaction, number) = (self.writer.begin().await?, i64::from(entry.number));
        if execute!(transaction, ADVANCE, id, number, &entry.listing, entry.at.cast_signed()) == 0 {
            return Ok(Appended::TooLate);
        }
        execute!(transaction, APPEND, id, number, &entry.body);
        for (id, terms, first) in &entry.matches {
            transaction.create(*id, terms, first).await?;
        }
        for mail in &entry.mails {
            transaction.post(mail).await?;
        }
        for id in &entry.reported {
            execute!(transaction, "DELETE FROM reports WHERE match_id = $1", id);
        }
        transaction.commit().await.map(|()| Appended::Durably)
    }

    pub async fn tournament_rows_after(&self, id: Uuid, number: u32) -> Result<Vec<String>, StoreError> {
        const ROWS: &str = "SELECT body FROM tournament_rows WHERE tournament_id = $1 AND number > $2 ORDER BY number";
        let rows: Vec<(String,)> = select!(self.reader, fetch_all, ROWS, id, i64::from(number));
        Ok(rows.into_iter().map(|(body,)| body).collect())
    }

    /// The latest to change come first.
    pub async fn tournament_listings(&self) -> Result<Vec<String>, StoreError> {
        const LIST: &str = "SELECT listing FROM tournaments ORDER BY updated_at DESC LIMIT 50";
        let rows: Vec<(String,)> = select!(self.reader, fetch_all, LIST);
        Ok(rows.into_iter().map(|(listing,)| listing).collect())
    }

    pub async fn reports(&self, tournament: Uuid) -> Result<Vec<(Uuid, String)>, StoreError> {
        Ok(select!(self.reader, fetch_all, "SELECT match_id, body FROM reports WHERE tournament_id = $1", tournament))
    }

    pub async fn tournaments_due(&self, now: u64) -> Result<Vec<Uuid>, StoreError> {
        const DUE: &str = "SELECT id FROM tournaments WHERE due <= $1 UNION SELECT tournament_id FROM reports";
        let due: Vec<(Uuid,)> = select!(self.reader, fetch_all, DUE, now.cast_signed());
        Ok(due.into_iter().map(|(id,)| id).collect())
    }

    /// The last row of a tournament that its matches are known to have been told of.
    pub async fn last_instructed(&self, id: Uuid) -> Result<u32, StoreError> {
        let (number,): (i64,) = select!(self.reader, fetch_one, "SELECT briefed FROM tournaments WHERE id = $1", id);
        Ok(number as u32)
    }

    /// A tournament that has had another row meanwhile stays due.
    pub async fn note_instructed(&self, id: Uuid, number: u32, due: Option<u64>) -> Result<(), StoreError> {
        const NOTE: &str =
            "UPDATE tournaments SET briefed = $2, due = CASE WHEN head = $2 THEN $3 ELSE due END WHERE id = $1";
        execute!(self.writer, NOTE, id, i64::from(number), due.map(u64::cast_signed));
        Ok(())
    }
}
