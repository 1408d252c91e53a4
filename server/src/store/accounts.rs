//! Accounts and their tokens.

use uuid::Uuid;

use super::either::Transaction;
use super::{Post, Store, StoreError, checkpoints};

/// An account's row. It holds the password's hash, so it has no `Debug`.
pub struct StoredAccount {
    pub id: Uuid,
    pub name: String,
    pub password: String,
    pub address: Option<String>,
    pub unconfirmed: Option<String>,
    pub notices: bool,
    /// Why the last mail to one of its addresses was not delivered.
    pub refusal: Option<String>,
    /// As JSON.
    pub schedule: Option<String>,
    /// How often any of its tokens have been revoked.
    pub revocations: i64,
    pub banned: bool,
    pub operator: bool,
}

pub struct NewAccount {
    pub name: String,
    pub name_key: String,
    pub likeness: [String; 2],
    /// Its hash.
    pub password: String,
}

pub struct NewToken {
    pub hash: String,
    pub name: String,
    /// The time of day, in milliseconds.
    pub now: u64,
}

macro_rules! accounts_where {
    ($store:expr, $condition:literal, $value:expr) => {{
        const QUERY: &str = concat!(
            "SELECT id, name, password, address, unconfirmed, notices, refusal, schedule, revocations, banned, operator FROM accounts WHERE ",
            $condition
        );
        let rows: Vec<_> = select!($store.reader, fetch_all, QUERY, $value);
        rows.into_iter().map(|(id, name, password, address, unconfirmed, notices, refusal, schedule, revocations, banned, operator)| {
            StoredAccount { id, name, password, address, unconfirmed, notices, refusal, schedule, revocations, banned, operator }
        })
    }};
}

impl Transaction {
    /// Nothing is added if the account's password is no longer `password`.
    async fn add_token(&mut self, account: Uuid, password: &str, token: &NewToken) -> Result<u64, StoreError> {
        const ADD: &str = "INSERT INTO tokens (hash, id, account_id, name, created_at)
            SELECT $1, $2, id, $4, $5 FROM accounts WHERE id = $3 AND password = $6 AND NOT banned ON CONFLICT (hash) DO NOTHING";
        Ok(execute!(self, ADD, &token.hash, Uuid::new_v4(), account, &token.name, token.now.cast_signed(), password))
    }
}

impl Store {
    /// Adds an account, and says whether the name was free and looked like no other.
    pub async fn add_account(&self, account: &NewAccount, token: Option<&NewToken>) -> Result<bool, StoreError> {
        const ADD: &str = "INSERT INTO accounts (id, name, name_key, likeness, lower_likeness, password, notices)
            VALUES ($1, $2, $3, $4, $5, $6, TRUE) ON CONFLICT DO NOTHING";
        let (NewAccount { name, name_key, likeness, password }, id) = (account, Uuid::new_v4());
        let mut transaction = self.writer.begin().await?;
        let was_free = execute!(transaction, ADD, id, name, name_key, &likeness[0], &likeness[1], password) == 1;
        if let Some(token) = token {
            transaction.add_token(id, password, token).await?;
        }
        transaction.commit().await.map(|()| was_free)
    }

    /// Fills the likeness columns of accounts that are older than those. Of two that look alike, both stay, and one
    /// holds the likeness.
    pub async fn fill_in_likenesses(&self, likeness: impl Fn(&str) -> [String; 2]) -> Result<(), StoreError> {
        const LACKING: &str = "SELECT id, name FROM accounts WHERE likeness IS NULL ORDER BY id";
        const FILL: &str = "UPDATE accounts SET
            likeness = CASE WHEN EXISTS (SELECT 1 FROM accounts WHERE likeness = $2) THEN $4 ELSE $2 END,
            lower_likeness = CASE WHEN EXISTS (SELECT 1 FROM accounts WHERE lower_likeness = $3) THEN $4 ELSE $3 END
            WHERE id = $1 AND likeness IS NULL";
        let mut transaction = self.writer.begin().await?;
        let lacking: Vec<(Uuid, String)> = select!(transaction, fetch_all, LACKING);
        for (id, name) in lacking {
            let [written, lower] = likeness(&name);
            execute!(transaction, FILL, id, written, lower, id.to_string());
        }
        transaction.commit().await
    }

    pub async fn account(&self, id: Uuid) -> Result<Option<StoredAccount>, StoreError> {
        Ok(accounts_where!(self, "id = $1", id).next())
    }

    pub async fn account_called(&self, key: &str) -> Result<Option<StoredAccount>, StoreError> {
        Ok(accounts_where!(self, "name_key = $1", key).next())
    }

    pub async fn accounts_at(&self, address: &str) -> Result<Vec<StoredAccount>, StoreError> {
        Ok(accounts_where!(self, "lower(address) = lower($1) ORDER BY name_key LIMIT 10", address).collect())
    }

    /// Replaces the password that was checked, and no later one, and says whether it did. With that go every token but
    /// `kept`, every link that would set a password, and any address that whoever knew the old one has proposed. So do
    /// the addresses of its seats, unless its owner is logged in and would be left with no mail.
    pub async fn set_password(
        &self,
        account: &StoredAccount,
        password: &str,
        kept: Option<Uuid>,
        then: Option<&Post>,
    ) -> Result<bool, StoreError> {
        let (id, mut transaction) = (account.id, self.writer.begin().await?);
        const SET: &str = "UPDATE accounts SET password = $2, unconfirmed = NULL, revocations = revocations + 1
            WHERE id = $1 AND password = $3";
        if execute!(transaction, SET, id, password, &account.password) == 0 {
            return Ok(false);
        }
        execute!(transaction, "DELETE FROM tokens WHERE account_id = $1 AND id <> $2", id, kept.unwrap_or_default());
        execute!(transaction, r#"DELETE FROM codes WHERE owner = $1 AND purpose LIKE '{"type":"reset"%'"#, id);
        if kept.is_none() || (account.address.is_some() && account.notices) {
            const FORGET: &str = "UPDATE subscriptions SET address = NULL, confirmed = FALSE
                WHERE (match_id, side) IN (SELECT match_id, side FROM listings WHERE account_id = $1)";
            execute!(transaction, FORGET, id);
        }
        if let Some(post) = then {
            transaction.post(post).await?;
        }
        transaction.commit().await.map(|()| true)
    }

    /// `mail` asks for it to be confirmed. The old address serves until then.
    pub async fn propose_address(&self, id: Uuid, address: &str, mail: &Post) -> Result<(), StoreError> {
        let mut transaction = self.writer.begin().await?;
        execute!(transaction, "UPDATE accounts SET unconfirmed = $2, refusal = NULL WHERE id = $1", id, address);
        transaction.post(mail).await?;
        transaction.commit().await
    }

    /// Confirms an address, and says whether it is still the one that is wanted.
    pub async fn confirm_address(&self, id: Uuid, address: &str) -> Result<bool, StoreError> {
        const CONFIRM: &str = "UPDATE accounts SET address = $2, unconfirmed = NULLIF(unconfirmed, $2)
            WHERE id = $1 AND (unconfirmed = $2 OR address = $2)";
        Ok(execute!(self.writer, CONFIRM, id, address) == 1)
    }

    pub async fn remove_address(&self, id: Uuid) -> Result<(), StoreError> {
        execute!(
            self.writer,
            "UPDATE accounts SET address = NULL, unconfirmed = NULL, refusal = NULL WHERE id = $1",
            id
        );
        Ok(())
    }

    pub async fn set_notices(&self, id: Uuid, notices: bool) -> Result<(), StoreError> {
        execute!(self.writer, "UPDATE accounts SET notices = $2 WHERE id = $1", id, notices);
        Ok(())
    }

    /// Nothing is added if the password is no longer the one that was checked. Past `most`, the oldest tokens go.
    pub async fn add_token(&self, account: &StoredAccount, token: &NewToken, most: usize) -> Result<(), StoreError> {
        const TRIM: &str = "DELETE FROM tokens WHERE account_id = $1
            AND hash NOT IN (SELECT hash FROM tokens WHERE account_id = $1 ORDER BY created_at DESC LIMIT $2)";
        let mut transaction = self.writer.begin().await?;
        transaction.add_token(account.id, &account.password, token).await?;
        execute!(transaction, TRIM, account.id, most as i64);
        transaction.commit().await
    }

    /// When a token was made, in milliseconds since 1970.
    pub async fn token_made(&self, hash: &str) -> Result<Option<u64>, StoreError> {
        let made: Option<(i64,)> =
            select!(self.reader, fetch_optional, "SELECT created_at FROM tokens WHERE hash = $1", hash);
        Ok(made.map(|(at,)| at.cast_unsigned()))
    }

    /// The account that a token opens, and the token's own id.
    pub async fn token(&self, hash: &str) -> Result<Option<(Uuid, Uuid)>, StoreError> {
        Ok(select!(self.reader, fetch_optional, "SELECT account_id, id FROM tokens WHERE hash = $1", hash))
    }

    /// The id, name and time of making of each of an account's tokens.
    pub async fn tokens(&self, account: Uuid) -> Result<Vec<(Uuid, String, i64)>, StoreError> {
        const LIST: &str = "SELECT id, name, created_at FROM tokens WHERE account_id = $1 ORDER BY created_at";
        Ok(select!(self.reader, fetch_all, LIST, account))
    }

    pub async fn revoke_token(&self, account: Uuid, id: Uuid) -> Result<bool, StoreError> {
        let mut transaction = self.writer.begin().await?;
        execute!(transaction, "UPDATE accounts SET revocations = revocations + 1 WHERE id = $1", account);
        if execute!(transaction, "DELETE FROM tokens WHERE account_id = $1 AND id = $2", account, id) == 0 {
            return Ok(false);
        }
        transaction.commit().await.map(|()| true)
    }

    pub async fn delete_account(&self, id: Uuid) -> Result<(), StoreError> {
        let mut transaction = self.writer.begin().await?;
        for statement in [
            "DELETE FROM subscriptions WHERE (match_id, side) IN (SELECT match_id, side FROM listings WHERE account_id = $1)",
            "DELETE FROM pushes WHERE (match_id, side) IN (SELECT match_id, side FROM listings WHERE account_id = $1)",
            "DELETE FROM write_ups WHERE (match_id, seat) IN (SELECT match_id, side FROM listings WHERE account_id = $1)",
            "DELETE FROM listings WHERE account_id = $1",
            "DELETE FROM challenges WHERE account_id = $1",
            "DELETE FROM ratings WHERE account_id = $1",
            "DELETE FROM outbox WHERE owner = $1",
            "DELETE FROM codes WHERE owner = $1",
            "DELETE FROM accounts WHERE id = $1",
        ] {
            execute!(transaction, statement, id);
        }
        transaction.commit().await?;
        checkpoints::forget_old_pages(&self.writer).await;
        Ok(())
    }
}
