//! Accounts and their tokens.

use uuid::Uuid;

use super::{Post, Store, StoreError};

/// It holds the password's hash, so it has no `Debug`.
pub struct StoredAccount {
    pub id: Uuid,
    pub name: String,
    pub password: String,
    pub address: Option<String>,
    pub unconfirmed: Option<String>,
    pub notices: bool,
}

macro_rules! accounts_where {
    ($store:expr, $condition:literal, $value:expr) => {{
        const QUERY: &str =
            concat!("SELECT id, name, password, address, unconfirmed, notices FROM accounts WHERE ", $condition);
        let rows: Vec<_> = select!($store.reader, fetch_all, QUERY, $value);
        rows.into_iter().map(|(id, name, password, address, unconfirmed, notices)| StoredAccount {
            id,
            name,
            password,
            address,
            unconfirmed,
            notices,
        })
    }};
}

impl Store {
    /// Says whether the name was free.
    pub async fn add_account(&self, id: Uuid, name: &str, key: &str, password: &str) -> Result<bool, StoreError> {
        const ADD: &str = "INSERT INTO accounts (id, name, name_key, password, notices) VALUES ($1, $2, $3, $4, TRUE)
            ON CONFLICT (name_key) DO NOTHING";
        Ok(execute!(self.writer, ADD, id, name, key, password) == 1)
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

    /// It replaces the password that was checked, and no later one, and says whether it did. With that go every token
    /// but `kept`, every link that would set a password, and any address that whoever knew the old one has proposed.
    /// So do the addresses of its seats, unless its owner is logged in and would be left with no mail.
    pub async fn set_password(
        &self,
        account: &StoredAccount,
        password: &str,
        kept: Option<Uuid>,
        then: Option<&Post>,
    ) -> Result<bool, StoreError> {
        let (id, mut transaction) = (account.id, self.writer.begin().await?);
        const SET: &str = "UPDATE accounts SET password = $2, unconfirmed = NULL WHERE id = $1 AND password = $3";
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
        execute!(transaction, "UPDATE accounts SET unconfirmed = $2 WHERE id = $1", id, address);
        transaction.post(mail).await?;
        transaction.commit().await
    }

    /// Says whether that is still the one that is wanted.
    pub async fn confirm_address(&self, id: Uuid, address: &str) -> Result<bool, StoreError> {
        const CONFIRM: &str = "UPDATE accounts SET address = $2, unconfirmed = NULLIF(unconfirmed, $2)
            WHERE id = $1 AND (unconfirmed = $2 OR address = $2)";
        Ok(execute!(self.writer, CONFIRM, id, address) == 1)
    }

    pub async fn remove_address(&self, id: Uuid) -> Result<(), StoreError> {
        execute!(self.writer, "UPDATE accounts SET address = NULL, unconfirmed = NULL WHERE id = $1", id);
        Ok(())
    }

    pub async fn set_notices(&self, id: Uuid, notices: bool) -> Result<(), StoreError> {
        execute!(self.writer, "UPDATE accounts SET notices = $2 WHERE id = $1", id, notices);
        Ok(())
    }

    /// Says whether the password is still the one that was checked. Past `most`, the oldest tokens go.
    pub async fn add_token(
        &self,
        account: &StoredAccount,
        hash: &str,
        name: &str,
        now: u64,
        most: usize,
    ) -> Result<bool, StoreError> {
        const ADD: &str = "INSERT INTO tokens (hash, id, account_id, name, created_at)
            SELECT $1, $2, id, $4, $5 FROM accounts WHERE id = $3 AND password = $6";
        const TRIM: &str = "DELETE FROM tokens WHERE account_id = $1
            AND hash NOT IN (SELECT hash FROM tokens WHERE account_id = $1 ORDER BY created_at DESC LIMIT $2)";
        let mut transaction = self.writer.begin().await?;
        let added =
            execute!(transaction, ADD, hash, Uuid::new_v4(), account.id, name, now.cast_signed(), &account.password);
        execute!(transaction, TRIM, account.id, most as i64);
        transaction.commit().await.map(|()| added == 1)
    }

    /// Its account, and its own id.
    pub async fn token(&self, hash: &str) -> Result<Option<(Uuid, Uuid)>, StoreError> {
        Ok(select!(self.reader, fetch_optional, "SELECT account_id, id FROM tokens WHERE hash = $1", hash))
    }

    /// Each one's id, name and time of making.
    pub async fn tokens(&self, account: Uuid) -> Result<Vec<(Uuid, String, i64)>, StoreError> {
        const LIST: &str = "SELECT id, name, created_at FROM tokens WHERE account_id = $1 ORDER BY created_at";
        Ok(select!(self.reader, fetch_all, LIST, account))
    }

    pub async fn revoke_token(&self, account: Uuid, id: Uuid) -> Result<bool, StoreError> {
        Ok(execute!(self.writer, "DELETE FROM tokens WHERE account_id = $1 AND id = $2", account, id) == 1)
    }

    pub async fn delete_account(&self, id: Uuid) -> Result<(), StoreError> {
        let mut transaction = self.writer.begin().await?;
        for statement in [
            "DELETE FROM subscriptions WHERE (match_id, side) IN (SELECT match_id, side FROM listings WHERE account_id = $1)",
            "DELETE FROM listings WHERE account_id = $1",
            "DELETE FROM challenges WHERE account_id = $1",
            "DELETE FROM ratings WHERE account_id = $1",
            "DELETE FROM outbox WHERE owner = $1",
            "DELETE FROM codes WHERE owner = $1",
            "DELETE FROM accounts WHERE id = $1",
        ] {
            execute!(transaction, statement, id);
        }
        transaction.commit().await
    }
}
