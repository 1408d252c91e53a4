//! Each query is written once, for both databases. `sqlx::Any` lacks UUIDs and writes wrong placeholders.

use std::io;
use std::time::Duration;

use sqlx::{PgConnection, PgPool, Postgres, Sqlite, SqliteConnection, SqlitePool};
use tokio::time::timeout;

use super::StoreError;

const SILENCE: Duration = Duration::from_secs(10);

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

/// A connection to another machine can fall silent, and whatever waited on it would hold its matches up for good.
pub async fn with_timeout<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    timeout(SILENCE, work)
        .await
        .unwrap_or_else(|_| Err(io::Error::new(io::ErrorKind::TimedOut, "it does not answer").into()))
}

/// Awaits a query, which on PostgreSQL has only so long.
macro_rules! run {
    ($either:expr, $one:ident => $query:expr) => {
        match $either {
            $crate::store::Either::Sqlite($one) => $query.await?,
            $crate::store::Either::Postgres($one) => $crate::store::either::with_timeout($query).await?,
        }
    };
}

/// Gives rows as tuples, from a pool or a transaction.
macro_rules! select {
    ($source:expr, $fetch:ident, $sql:expr $(, $bind:expr)*) => {
        run!($source.executor(), executor => sqlx::query_as($sql)$(.bind($bind))*.$fetch(executor))
    };
}

/// Gives the number of rows that it changed.
macro_rules! execute {
    ($source:expr, $sql:expr $(, $bind:expr)*) => {
        run!($source.executor(), executor => futures_util::TryFutureExt::map_ok(
            sqlx::query($sql)$(.bind($bind))*.execute(executor),
            |done| done.rows_affected(),
        ))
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
    pub fn executor(&self) -> Either<&SqlitePool, &PgPool> {
        match self {
            Self::Sqlite(pool) => Either::Sqlite(pool),
            Self::Postgres(pool) => Either::Postgres(pool),
        }
    }

    pub async fn begin(&self) -> Result<Transaction, StoreError> {
        Ok(match self {
            Self::Sqlite(pool) => Either::Sqlite(pool.begin_with("BEGIN IMMEDIATE").await?),
            Self::Postgres(pool) => Either::Postgres(with_timeout(pool.begin()).await?),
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
        run!(self, transaction => transaction.commit());
        Ok(())
    }
}
