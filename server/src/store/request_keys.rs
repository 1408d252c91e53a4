//! The keys of a seat's later requests. Each is written with its row.

use uuid::Uuid;

use super::either::Transaction;
use super::{Store, StoreError};
use crate::auth::keys::Digest;
use crate::seat_id::SeatId;

impl Transaction {
    pub(super) async fn file_key(
        &mut self,
        id: Uuid,
        seat: SeatId,
        key: Uuid,
        digest: Digest,
    ) -> Result<u64, StoreError> {
        const FILE: &str =
            "INSERT INTO request_keys (match_id, seat, key, digest) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
        Ok(execute!(self, FILE, id, seat.to_string(), key, i64::from(digest)))
    }
}

impl Store {
    /// What a seat has sent under a key, if that key is here.
    pub(crate) async fn filed_under(&self, id: Uuid, seat: SeatId, key: Uuid) -> Result<Option<Digest>, StoreError> {
        const QUERY: &str = "SELECT digest FROM request_keys WHERE match_id = $1 AND seat = $2 AND key = $3";
        let found: Option<(i64,)> = select!(self.reader, fetch_optional, QUERY, id, seat.to_string(), key);
        Ok(found.map(|(digest,)| digest.into()))
    }
}
