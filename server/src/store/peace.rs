//! Blocks, complaints and bans.

use defilade_protocol::{Complaint, LibraryEntry, Moderation, TakenDown, Writing, limits};
use uuid::Uuid;

use super::{Store, StoreError};

/// Past so many that wait, more are refused, so that they cannot fill the disk.
const COMPLAINTS: i64 = 2_000;

impl Store {
    /// Says whether there was room.
    pub async fn set_blocked(&self, account: Uuid, other: Uuid, is_blocked: bool) -> Result<bool, StoreError> {
        const ADD: &str = "INSERT INTO blocks (account_id, blocked_id) SELECT $1, $2
            WHERE (SELECT COUNT(*) FROM blocks WHERE account_id = $1) < $3";
        let mut transaction = self.writer.begin().await?;
        transaction.lock_account(account).await?;
        execute!(transaction, "DELETE FROM blocks WHERE account_id = $1 AND blocked_id = $2", account, other);
        let had_room = !is_blocked || execute!(transaction, ADD, account, other, limits::BLOCKS as i64) == 1;
        transaction.commit().await.map(|()| had_room)
    }

    pub async fn blocked_by(&self, account: Uuid) -> Result<Vec<String>, StoreError> {
        const NAMES: &str =
            "SELECT name FROM blocks JOIN accounts ON id = blocked_id WHERE account_id = $1 ORDER BY name_key";
        let names: Vec<(String,)> = select!(self.reader, fetch_all, NAMES, account);
        Ok(names.into_iter().map(|(name,)| name).collect())
    }

    pub async fn has_blocked(&self, account: Uuid, other: Uuid) -> Result<bool, StoreError> {
        const FIND: &str = "SELECT EXISTS (SELECT 1 FROM blocks WHERE account_id = $1 AND blocked_id = $2)";
        let (is_blocked,) = select!(self.reader, fetch_one, FIND, account, other);
        Ok(is_blocked)
    }

    /// Whether a challenge's maker is banned, or he and this account have a block between them.
    pub async fn is_challenge_hidden(&self, id: Uuid, account: Uuid) -> Result<bool, StoreError> {
        const FIND: &str = "SELECT EXISTS (SELECT 1 FROM challenges c JOIN accounts maker ON maker.id = c.account_id
            WHERE match_id = $1 AND (maker.banned OR EXISTS (SELECT 1 FROM blocks b
                WHERE (b.account_id = $2 AND b.blocked_id = maker.id) OR (b.account_id = maker.id AND b.blocked_id = $2))))";
        let (is_hidden,) = select!(self.reader, fetch_one, FIND, id, account);
        Ok(is_hidden)
    }

    /// Says whether there was room. The same complaint again is kept once.
    pub async fn add_complaint(&self, complaint: &Complaint, author: Option<Uuid>) -> Result<bool, StoreError> {
        const ADD: &str = "INSERT INTO complaints (id, author_id, created_at, complaint)
            SELECT $1, (SELECT id FROM accounts WHERE id = $2), $3, $4 WHERE (SELECT COUNT(*) FROM complaints) < $5
            ON CONFLICT (id) DO UPDATE SET complaint = $4";
        let (date, json) = (complaint.date.cast_signed(), crate::to_json(complaint));
        Ok(execute!(self.writer, ADD, complaint.id, author, date, &json, COMPLAINTS) == 1)
    }

    pub async fn dismiss_complaint(&self, id: Uuid) -> Result<(), StoreError> {
        execute!(self.writer, "DELETE FROM complaints WHERE id = $1", id);
        Ok(())
    }

    pub async fn moderation(&self) -> Result<Moderation, StoreError> {
        const WAITING: &str = "SELECT complaint, name FROM complaints LEFT JOIN accounts ON accounts.id = author_id
            ORDER BY created_at, complaints.id";
        let complaints: Vec<(String, Option<String>)> = select!(self.reader, fetch_all, WAITING);
        let banned: Vec<(String,)> =
            select!(self.reader, fetch_all, "SELECT name FROM accounts WHERE banned ORDER BY name_key");
        let scenarios: Vec<(String,)> =
            select!(self.reader, fetch_all, "SELECT entry FROM library WHERE taken_down ORDER BY id");
        let reports: Vec<(Uuid, String)> =
            select!(self.reader, fetch_all, "SELECT id, title FROM write_ups WHERE taken_down ORDER BY id");
        let scenario = |(entry,): (String,)| {
            let LibraryEntry { id, title, .. } = serde_json::from_str(&entry).ok()?;
            Some(TakenDown { what: Writing::Scenario { id }, title })
        };
        let reports = reports.into_iter().map(|(id, title)| TakenDown { what: Writing::Report { id }, title });
        let complaint = |(json, author): (String, _)| Some(Complaint { author, ..serde_json::from_str(&json).ok()? });
        Ok(Moderation {
            complaints: complaints.into_iter().filter_map(complaint).collect(),
            banned: banned.into_iter().map(|(name,)| name).collect(),
            taken_down: scenarios.into_iter().filter_map(scenario).chain(reports).collect(),
        })
    }

    /// A ban also revokes every token, and stops the account's mail.
    pub async fn set_banned(&self, account: Uuid, is_banned: bool) -> Result<(), StoreError> {
        const SET: &str = "UPDATE accounts SET banned = $2, notices = notices AND NOT $2, revocations = revocations + 1 WHERE id = $1";
        let mut transaction = self.writer.begin().await?;
        execute!(transaction, SET, account, is_banned);
        execute!(transaction, "DELETE FROM tokens WHERE account_id = $1 AND $2", account, is_banned);
        transaction.commit().await
    }

    pub async fn set_operator(&self, account: Uuid, is_operator: bool) -> Result<(), StoreError> {
        execute!(self.writer, "UPDATE accounts SET operator = $2 WHERE id = $1", account, is_operator);
        Ok(())
    }
}
