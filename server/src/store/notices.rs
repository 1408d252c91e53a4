//! The outbox, where seats' notices go, and the codes in mails.

use defilade_protocol::NoticesChange;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::either::Transaction;
use super::{Effect, Store, StoreError};
use crate::seat_id::SeatId;

#[derive(Clone, Debug)]
pub struct Post {
    pub owner: Uuid,
    /// With one, the seat's next wait drops it.
    pub seat: Option<SeatId>,
    pub is_webhook: bool,
    pub body: String,
    pub due: u64,
}

pub struct Outgoing {
    pub id: Uuid,
    pub owner: Uuid,
    pub body: String,
    /// How many tries at it have failed.
    pub attempts: u32,
}

#[derive(Default)]
pub struct Subscription {
    pub address: Option<String>,
    pub confirmed: bool,
    /// Whether he has asked for no more mail about this seat, at any address.
    pub stopped: bool,
    pub webhook: Option<String>,
    /// Why the last mail to its address was not delivered.
    pub refusal: Option<String>,
    /// As JSON.
    pub schedule: Option<String>,
}

/// Whose address a mail goes to.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Addressee {
    Account(Uuid),
    Seat(Uuid, SeatId),
}

impl Transaction {
    pub(super) async fn post(&mut self, post: &Post) -> Result<u64, StoreError> {
        self.post_as(Uuid::new_v4(), post).await
    }

    async fn post_as(&mut self, id: Uuid, post: &Post) -> Result<u64, StoreError> {
        const POST: &str = "INSERT INTO outbox (id, owner, side, webhook, body, due, attempts)
            VALUES ($1, $2, $3, $4, $5, $6, 0) ON CONFLICT (id) DO NOTHING";
        let Post { owner, seat, is_webhook, body, due } = post;
        Ok(execute!(
            self,
            POST,
            id,
            owner,
            seat.map(String::from).unwrap_or_default(),
            is_webhook,
            body,
            due.cast_signed()
        ))
    }

    pub(super) async fn subscribe(
        &mut self,
        id: Uuid,
        seat: SeatId,
        change: &NoticesChange,
    ) -> Result<u64, StoreError> {
        const SUBSCRIBE: &str = "INSERT INTO subscriptions (match_id, side, address, confirmed, stopped, webhook)
            VALUES ($1, $2, NULLIF($3, ''), FALSE, FALSE, NULLIF($4, '')) ON CONFLICT (match_id, side) DO UPDATE SET
            confirmed = subscriptions.confirmed AND COALESCE($3 = subscriptions.address, $3 IS NULL),
            stopped = subscriptions.stopped AND $3 IS NULL, refusal = CASE WHEN $3 IS NULL THEN subscriptions.refusal END,
            address = NULLIF(COALESCE($3, subscriptions.address), ''),
            webhook = NULLIF(COALESCE($4, subscriptions.webhook), '')";
        Ok(execute!(self, SUBSCRIBE, id, seat.to_string(), &change.address, &change.webhook))
    }
}

impl Store {
    pub async fn post(&self, post: &Post) -> Result<(), StoreError> {
        let mut transaction = self.writer.begin().await?;
        transaction.post(post).await?;
        transaction.commit().await
    }

    /// Posts all or none. One whose id is in the outbox already is passed over.
    pub async fn post_all(&self, posts: &[(Uuid, Post)]) -> Result<(), StoreError> {
        let mut transaction = self.writer.begin().await?;
        for (id, post) in posts {
            transaction.post_as(*id, post).await?;
        }
        transaction.commit().await
    }

    /// The id and the body of each row of one owner, in the order that they are due.
    pub async fn outgoing_of(&self, owner: Uuid) -> Result<Vec<(Uuid, String)>, StoreError> {
        Ok(select!(self.reader, fetch_all, "SELECT id, body FROM outbox WHERE owner = $1 ORDER BY due", owner))
    }

    /// Leases the outbox rows that are due. Each is due again at `again`, so whatever a node dies holding is sent by
    /// another.
    pub async fn take_outgoing(&self, webhooks: bool, now: u64, again: u64) -> Result<Vec<Outgoing>, StoreError> {
        let take = claiming!(
            self.writer,
            "UPDATE outbox SET due = $2 WHERE id IN (SELECT id FROM outbox WHERE due <= $1 AND webhook = $3 ORDER BY due LIMIT 16",
            ") RETURNING id, owner, body, attempts"
        );
        let due: Vec<(_, _, _, i64)> =
            select!(self.writer, fetch_all, take, now.cast_signed(), again.cast_signed(), webhooks);
        Ok(due
            .into_iter()
            .map(|(id, owner, body, attempts)| Outgoing { id, owner, body, attempts: attempts as u32 })
            .collect())
    }

    pub async fn postpone_outgoing(&self, id: Uuid, due: u64, attempts: u32) -> Result<(), StoreError> {
        execute!(
            self.writer,
            "UPDATE outbox SET due = $2, attempts = $3 WHERE id = $1",
            id,
            due.cast_signed(),
            i64::from(attempts)
        );
        Ok(())
    }

    pub async fn remove_outgoing(&self, id: Uuid) -> Result<(), StoreError> {
        execute!(self.writer, "DELETE FROM outbox WHERE id = $1", id);
        Ok(())
    }

    pub async fn subscription(&self, id: Uuid, seat: SeatId) -> Result<Subscription, StoreError> {
        const FIND: &str = "SELECT address, confirmed, stopped, webhook, refusal, schedule FROM subscriptions WHERE match_id = $1 AND side = $2";
        let found: Option<_> = select!(self.reader, fetch_optional, FIND, id, seat.to_string());
        Ok(found
            .map(|(address, confirmed, stopped, webhook, refusal, schedule)| Subscription {
                address,
                confirmed,
                stopped,
                webhook,
                refusal,
                schedule,
            })
            .unwrap_or_default())
    }

    pub async fn set_schedule(&self, of: Addressee, schedule: &str) -> Result<(), StoreError> {
        const SEAT: &str = "INSERT INTO subscriptions (match_id, side, confirmed, stopped, schedule)
            VALUES ($1, $2, FALSE, FALSE, $3) ON CONFLICT (match_id, side) DO UPDATE SET schedule = $3";
        match of {
            Addressee::Account(id) => {
                execute!(self.writer, "UPDATE accounts SET schedule = $2 WHERE id = $1", id, schedule)
            }
            Addressee::Seat(id, seat) => execute!(self.writer, SEAT, id, seat.to_string(), schedule),
        };
        Ok(())
    }

    /// Confirms a seat's address, and says whether it is still the seat's.
    pub async fn confirm_subscription(&self, id: Uuid, seat: SeatId, address: &str) -> Result<bool, StoreError> {
        const CONFIRM: &str =
            "UPDATE subscriptions SET confirmed = TRUE WHERE match_id = $1 AND side = $2 AND address = $3";
        Ok(execute!(self.writer, CONFIRM, id, seat.to_string(), address) == 1)
    }

    /// Records why a mail was refused, or with `None` that one has gone. An address that has been replaced meanwhile is
    /// passed over.
    pub async fn note_refusal(&self, to: Addressee, address: &str, refusal: Option<&str>) -> Result<(), StoreError> {
        const ACCOUNT: &str = "UPDATE accounts SET refusal = $3 WHERE id = $1 AND $2 IN (address, unconfirmed)";
        const SEAT: &str = "UPDATE subscriptions SET refusal = $3 WHERE match_id = $1 AND address = $2 AND side = $4";
        match to {
            Addressee::Account(id) => execute!(self.writer, ACCOUNT, id, address, refusal),
            Addressee::Seat(id, seat) => execute!(self.writer, SEAT, id, address, refusal, seat.to_string()),
        };
        Ok(())
    }

    /// Unless the seat has been given another meanwhile.
    pub async fn forget_webhook(&self, id: Uuid, seat: SeatId, url: &str) -> Result<(), StoreError> {
        const FORGET: &str =
            "UPDATE subscriptions SET webhook = NULL WHERE match_id = $1 AND side = $2 AND webhook = $3";
        execute!(self.writer, FORGET, id, seat.to_string(), url);
        Ok(())
    }

    pub async fn stop_mail(&self, id: Uuid, seat: SeatId) -> Result<(), StoreError> {
        const STOP: &str = "UPDATE subscriptions SET address = NULL, confirmed = FALSE, stopped = TRUE, refusal = NULL
            WHERE match_id = $1 AND side = $2";
        execute!(self.writer, STOP, id, seat.to_string());
        Ok(())
    }

    pub async fn unsubscribe(&self, id: Uuid, seat: SeatId) -> Result<(), StoreError> {
        let mut transaction = self.writer.begin().await?;
        transaction.apply(id, &[Effect::Unsubscribe(seat)]).await?;
        transaction.commit().await
    }

    /// Times are of the day, in milliseconds.
    pub async fn keep_code(
        &self,
        hash: &str,
        owner: Uuid,
        purpose: &str,
        now: u64,
        life: u64,
    ) -> Result<(), StoreError> {
        const KEEP: &str = "INSERT INTO codes (hash, owner, purpose, expires_at) VALUES ($1, $2, $3, $4)";
        let mut transaction = self.writer.begin().await?;
        execute!(transaction, "DELETE FROM codes WHERE expires_at <= $1", now.cast_signed());
        execute!(transaction, KEEP, hash, owner, purpose, (now + life).cast_signed());
        transaction.commit().await
    }

    /// The owner and the purpose of a code.
    pub async fn code(&self, hash: &str, now: u64) -> Result<Option<(Uuid, String)>, StoreError> {
        const FIND: &str = "SELECT owner, purpose FROM codes WHERE hash = $1 AND expires_at > $2";
        Ok(select!(self.reader, fetch_optional, FIND, hash, now.cast_signed()))
    }
}
