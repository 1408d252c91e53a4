//! Push subscriptions, and the secret behind the key that signs pushes.

use uuid::Uuid;

use super::{Store, StoreError};
use crate::seat_id::SeatId;

pub struct StoredPush {
    /// As JSON.
    pub subscription: String,
    /// The device of the seat that gave it, unless the seat's account did.
    pub device: Option<u32>,
}

impl Store {
    pub async fn push_secret(&self) -> Result<String, StoreError> {
        let (secret,) = select!(self.reader, fetch_one, "SELECT secret FROM push_secret");
        Ok(secret)
    }

    pub async fn set_push_of_token(&self, account: Uuid, token: Uuid, push: Option<&str>) -> Result<(), StoreError> {
        execute!(self.writer, "UPDATE tokens SET push = $3 WHERE account_id = $1 AND id = $2", account, token, push);
        Ok(())
    }

    pub async fn set_push_of_device(
        &self,
        id: Uuid,
        seat: SeatId,
        device: u32,
        push: Option<&str>,
    ) -> Result<(), StoreError> {
        const SET: &str = "INSERT INTO pushes (match_id, side, device, push) VALUES ($1, $2, $3, $4)
            ON CONFLICT (match_id, side, device) DO UPDATE SET push = $4";
        const REMOVE: &str = "DELETE FROM pushes WHERE match_id = $1 AND side = $2 AND device = $3";
        match push {
            Some(push) => execute!(self.writer, SET, id, seat.to_string(), i64::from(device), push),
            None => execute!(self.writer, REMOVE, id, seat.to_string(), i64::from(device)),
        };
        Ok(())
    }

    /// A seat's own subscriptions and its account's. One browser may be among them twice.
    pub async fn pushes(&self, id: Uuid, seat: SeatId) -> Result<Vec<StoredPush>, StoreError> {
        const LIST: &str = "SELECT push, device FROM pushes WHERE match_id = $1 AND side = $2 UNION ALL
            SELECT push, NULL FROM listings JOIN tokens USING (account_id) WHERE match_id = $1 AND side = $2 AND push IS NOT NULL";
        let rows: Vec<(String, Option<i64>)> = select!(self.reader, fetch_all, LIST, id, seat.to_string());
        Ok(rows
            .into_iter()
            .map(|(subscription, device)| StoredPush { subscription, device: device.map(|it| it as u32) })
            .collect())
    }

    /// Forgets a subscription that its service no longer has, for a seat and its account.
    pub async fn forget_push(&self, id: Uuid, seat: SeatId, push: &str) -> Result<(), StoreError> {
        const OF_THE_ACCOUNT: &str = "UPDATE tokens SET push = NULL
            WHERE push = $3 AND account_id IN (SELECT account_id FROM listings WHERE match_id = $1 AND side = $2)";
        for statement in ["DELETE FROM pushes WHERE match_id = $1 AND side = $2 AND push = $3", OF_THE_ACCOUNT] {
            execute!(self.writer, statement, id, seat.to_string(), push);
        }
        Ok(())
    }
}
