//! Each query is written once, for both databases. `sqlx::Any` lacks UUIDs and writes wrong placeholders.

use std::time::Duration;

use sqlx::{PgConnection, PgPool, Postgres, Sqlite, SqliteConnection, SqlitePool};
use tokio::time::timeout;

use super::StoreError;

const SILENCE: Duration = Duration::from_secs(20);

#[derive(Clone)]
pub enum Either<S, P> {
    Sqlite(S),
    Postgres(P),
}

pub type Pool = Either<SqlitePool, PgPool>;
pub type Transaction = Either<sqlx::Transaction<'static, Sqlite>, sqlx::Transaction<'static, Postgres>>;

macro_rules! on_either {
    ($either:expr, $one:ident => $query:expr) => {
        match $either {
            $crate::store::Either::Sqlite($one) => $query,
            $crate::store::Either::Postgres($one) => $query,
        }
    };
}

/// Gives rows as tuples, from a pool or a transaction.
macro_rules! select {
    ($source:expr, $fetch:ident, $sql:expr $(, $bind:expr)*) => {
        on_either!($source.executor(), executor => sqlx::query_as($sql)$(.bind($bind))*.$fetch(executor).await?)
    };
}

/// Gives the number of rows that it changed.
macro_rules! execute {
    ($source:expr, $sql:expr $(, $bind:expr)*) => {
        on_either!($source.executor(), executor => sqlx::query($sql)$(.bind($bind))*.execute(executor).await?.rows_affected())
    };
}

/// A statement whose subquery, which ends between the two texts, passes over rows that another node has locked.
macro_rules! claiming {
    ($pool:expr, $before:literal, $after:literal) => {
        match $pool {
            $crate::store::Either::Sqlite(_) => concat!($before, $after),
            $crate::store::Either::Postgres(_) => concat!($before, " FOR UPDATE SKIP LOCKED", $after),
        }
    };
}

impl Pool {
    /// A connection to another machine can fall silent, and whatever waited on it would hold a match up for good.
    pub async fn patiently<T>(&self, work: impl Future<Output = Result<T, StoreError>>) -> Result<T, StoreError> {
        match self {
            Self::Sqlite(_) => work.await,
            Self::Postgres(_) => {
                timeout(SILENCE, work).await.unwrap_or_else(|_| Err(StoreError::failed("it does not answer")))
            }
        }
    }

    pub fn executor(&self) -> Either<&SqlitePool, &PgPool> {
        match self {
            Self::Sqlite(pool) => Either::Sqlite(pool),
            Self::Postgres(pool) => Either::Postgres(pool),
        }
    }

    pub async fn begin(&self) -> Result<Transaction, StoreError> {
        Ok(match self {
            Self::Sqlite(pool) => Either::Sqlite(pool.begin_with("BEGIN IMMEDIATE").await?),
            Self::Postgres(pool) => Either::Postgres(pool.begin().await?),
        })
    }
}

impl Transaction {
    pub fn executor(&mut self) -> Either<&mut SqliteConnection, &mut PgConnection> {
        match self {
            Self::Sqlite(transaction) => Either::Sqlite(transaction),
            Self::Postgres(transaction) => Either::Postgres(transaction),
        }
    }

    pub async fn commit(self) -> Result<(), StoreError> {
        Ok(on_either!(self, transaction => transaction.commit().await)?)
    }
}
