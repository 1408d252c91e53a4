//! Reads a match's rows, and packs those of a match that is over: its last row then carries all the earlier ones,
//! compressed.

use std::io::{self, BufRead, BufReader};

use defilade_protocol::Side;
use tokio::task::spawn_blocking;
use uuid::Uuid;

use super::{Effect, Store, StoreError, Transaction};
use crate::seat_id::Viewer;

/// A row of a match, and all that has to be written with it.
pub struct StoredRow {
    /// One line of text.
    pub body: String,
    /// The side that alone needs to hear of it, if there is one.
    pub secret_of: Option<Side>,
    pub effects: Vec<Effect>,
}

fn secrets_known_to(reader: Viewer) -> [&'static str; 2] {
    Side::BOTH.map(|side| if reader.knows_of(side) { side.as_str() } else { "" })
}

async fn off_the_runtime<T: Send + 'static>(
    work: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> Result<T, StoreError> {
    let done = spawn_blocking(work).await.map_err(io::Error::from).flatten();
    done.map_err(|why| StoreError::Failed(format!("a match's packed rows: {why}")))
}

pub(super) async fn compress(rows: Vec<String>) -> Result<Vec<u8>, StoreError> {
    const LEVEL: i32 = 12;
    // Given the whole text at once, it takes memory in proportion to that.
    off_the_runtime(move || zstd::bulk::compress(rows.join("\n").as_bytes(), LEVEL)).await
}

impl Transaction {
    /// `earlier` is every row before row `number`, compressed.
    pub(super) async fn pack(&mut self, id: Uuid, number: i64, earlier: &[u8]) -> Result<(), StoreError> {
        if execute!(
            self,
            "UPDATE match_rows SET earlier = $3, secret_of = '' WHERE match_id = $1 AND number = $2",
            id,
            number,
            earlier
        ) == 1
        {
            execute!(self, "DELETE FROM match_rows WHERE match_id = $1 AND number < $2", id, number);
            execute!(self, "DELETE FROM saved_states WHERE match_id = $1", id);
        }
        Ok(())
    }
}

impl Store {
    /// The rows that follow row `number`, in order.
    pub async fn rows_after(&self, id: Uuid, number: u32) -> Result<Vec<String>, StoreError> {
        self.rows(id, number, Viewer::Umpire).await
    }

    /// Every row that may tell `reader` something. Until they are packed, the secrets of other sides are left out.
    pub async fn rows_for(&self, id: Uuid, reader: Viewer) -> Result<Vec<String>, StoreError> {
        self.rows(id, 0, reader).await
    }

    async fn rows(&self, id: Uuid, number: u32, reader: Viewer) -> Result<Vec<String>, StoreError> {
        const QUERY: &str = "SELECT body, earlier FROM match_rows
            WHERE match_id = $1 AND number > $2 AND secret_of IN ('', $3, $4) ORDER BY number";
        let [one, other] = secrets_known_to(reader);
        let (mut rows, stored): (_, Vec<(_, Option<Vec<u8>>)>) =
            (Vec::new(), select!(self.reader, fetch_all, QUERY, id, i64::from(number), one, other));
        for (body, earlier) in stored {
            if let Some(earlier) = earlier {
                let unpack =
                    move || BufReader::new(zstd::Decoder::new(&earlier[..])?).lines().skip(number as usize).collect();
                rows = off_the_runtime(unpack).await?;
            }
            rows.push(body);
        }
        Ok(rows)
    }

    /// Whether another node has stored a row after row `number`, other than a secret of a side that `reader` may not know.
    pub async fn has_rows_after(&self, id: Uuid, number: u32, reader: Viewer) -> Result<bool, StoreError> {
        const QUERY: &str = "SELECT EXISTS (SELECT 1 FROM match_rows WHERE match_id = $1 AND number > $2 AND secret_of IN ('', $3, $4))";
        if !self.is_shared() {
            return Ok(false);
        }
        let [one, other] = secrets_known_to(reader);
        let (found,) = select!(self.reader, fetch_one, QUERY, id, i64::from(number), one, other);
        Ok(found)
    }

    /// Packs all of a match's rows so far. More can be appended after that.
    pub async fn pack(&self, id: Uuid) -> Result<(), StoreError> {
        let _turn = self.packing.lock().await;
        let mut rows = self.rows_after(id, 0).await?;
        let (number, _last) = (rows.len() as i64, rows.pop());
        let earlier = compress(rows).await?;
        let mut transaction = self.writer.begin().await?;
        transaction.pack(id, number, &earlier).await?;
        transaction.commit().await
    }
}
