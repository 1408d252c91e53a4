//! After-action reports. Each note is a row, so two windows that annotate different steps lose nothing.

use defilade_protocol::{WriteUp, WriteUpChange, limits};
use uuid::Uuid;

use super::{Store, StoreError};
use crate::seat_id::SeatId;

pub struct StoredWriteUp {
    pub write_up: WriteUp,
    pub seat: String,
    pub is_taken_down: bool,
}

impl StoredWriteUp {
    pub fn is_public(&self) -> bool {
        self.write_up.published && !self.is_taken_down
    }
}

impl Store {
    pub async fn write_up_of(&self, match_id: Uuid, seat: SeatId) -> Result<Option<StoredWriteUp>, StoreError> {
        const FIND: &str = "SELECT id FROM write_ups WHERE match_id = $1 AND seat = $2";
        let found: Option<(Uuid,)> = select!(self.reader, fetch_optional, FIND, match_id, seat.to_string());
        if let Some((id,)) = found { self.write_up(id).await } else { Ok(None) }
    }

    pub async fn write_up(&self, id: Uuid) -> Result<Option<StoredWriteUp>, StoreError> {
        const ONE: &str = "SELECT match_id, seat, title, byline, published, taken_down FROM write_ups WHERE id = $1";
        const NOTES: &str = "SELECT note FROM write_up_notes WHERE write_up_id = $1 ORDER BY step";
        let Some((match_id, seat, title, by, published, is_taken_down)) = select!(self.reader, fetch_optional, ONE, id)
        else {
            return Ok(None);
        };
        let notes: Vec<(String,)> = select!(self.reader, fetch_all, NOTES, id);
        let notes = notes.iter().filter_map(|(note,)| serde_json::from_str(note).ok()).collect();
        let write_up = WriteUp { id: Some(id), match_id, title, by, notes, published };
        Ok(Some(StoredWriteUp { write_up, seat, is_taken_down }))
    }

    /// `blank` is the report if the seat has none yet. Says whether there was room for the note.
    pub async fn change_write_up(
        &self,
        seat: SeatId,
        blank: &WriteUp,
        change: &WriteUpChange,
    ) -> Result<bool, StoreError> {
        const HEAD: &str = "INSERT INTO write_ups (id, match_id, seat, title, byline, published)
            VALUES ($1, $2, $3, coalesce($6, $4), $5, coalesce($7, FALSE)) ON CONFLICT (match_id, seat) DO UPDATE
            SET title = coalesce($6, write_ups.title), published = coalesce($7, write_ups.published) RETURNING id";
        const ADD: &str = "INSERT INTO write_up_notes (write_up_id, step, note) SELECT $1, $2, $3
            WHERE (SELECT COUNT(*) FROM write_up_notes WHERE write_up_id = $1) < $4";
        let (WriteUp { match_id, title: usual, by, .. }, WriteUpChange { title, note, published, .. }) =
            (blank, change);
        let mut transaction = self.writer.begin().await?;
        let (id,): (Uuid,) = select!(
            transaction,
            fetch_one,
            HEAD,
            Uuid::new_v4(),
            match_id,
            seat.to_string(),
            usual,
            by,
            title,
            published
        );
        if let Some(note) = note {
            let (step, most) = (i64::from(note.step), limits::REPORT_NOTES as i64);
            execute!(transaction, "DELETE FROM write_up_notes WHERE write_up_id = $1 AND step = $2", id, step);
            let is_empty = note.text.is_empty() && note.arrows.is_empty();
            if !is_empty && execute!(transaction, ADD, id, step, crate::to_json(note), most) == 0 {
                return Ok(false);
            }
        }
        transaction.commit().await.map(|()| true)
    }

    /// Says whether there is such a report.
    pub async fn take_write_up_down(&self, id: Uuid, is_down: bool) -> Result<bool, StoreError> {
        Ok(execute!(self.writer, "UPDATE write_ups SET taken_down = $2 WHERE id = $1", id, is_down) == 1)
    }
}
