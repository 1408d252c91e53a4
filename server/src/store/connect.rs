//! Opens a database, creating and migrating it as needed.

use std::error::Error;
use std::ffi::OsString;
use std::fs::{File, OpenOptions, TryLockError};
use std::io;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use sqlx::migrate::MigrateError;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, PgConnection};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::{Pool, Store, StoreError, appender, checkpoints};

const PATIENCE: Duration = Duration::from_secs(10);
const JUST_USED: Duration = Duration::from_millis(50);
/// A pooled connection that takes longer to answer a ping is closed.
const PING_PATIENCE: Duration = Duration::from_secs(1);
/// A node that loses power must not keep its locks, and `synchronous_commit = off` must not let an order be lost.
/// The usual compression of long rows would take more time than all else that PostgreSQL does with them.
const SESSION: &str = "SELECT set_config('idle_in_transaction_session_timeout', '15s', false),
    CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', false) END,
    (SELECT set_config(name, 'lz4', false) FROM pg_settings WHERE name = 'default_toast_compression' AND 'lz4' = ANY(enumvals))";

#[derive(Debug, thiserror::Error)]
#[error("cannot open the database {name}: {why}")]
pub struct OpenError {
    name: String,
    why: String,
}

/// The reader, the writer, and the lock on a SQLite file.
type Pools = Result<(Pool, Pool, Option<File>), Box<dyn Error + Send + Sync>>;

impl Store {
    pub async fn open(url: &str) -> Result<Self, OpenError> {
        Self::connect(url, true).await
    }

    /// Opens the database for a command that touches no match, and so may run beside a server.
    pub async fn open_beside_a_server(url: &str) -> Result<Self, OpenError> {
        Self::connect(url, false).await
    }

    async fn connect(url: &str, is_server: bool) -> Result<Self, OpenError> {
        let pools = match url.split_once(':') {
            Some(("sqlite", _)) => open_sqlite(url, is_server).await,
            Some(("postgres" | "postgresql", _)) => open_postgres(url).await,
            _ => Err("give it as sqlite://PATH or postgres://USER@HOST/NAME".into()),
        };
        let failed = |why: String| OpenError { name: Self::name(url), why };
        let (reader, writer, lock) = pools.map_err(|why| failed(why.to_string()))?;
        let key_secret = key_secret(&writer).await.map_err(|why| failed(why.to_string()))?.into();
        let (appender, queue) = mpsc::unbounded_channel();
        tokio::spawn(appender::run(writer.clone(), checkpoints::Checkpoints::on(&reader), queue));
        Ok(Self { reader, writer, appender, lock: lock.map(Arc::new), packing: Arc::default(), key_secret })
    }

    /// What to call a database in a message: a file by its full path, and a server without its password.
    pub fn name(url: &str) -> String {
        let place = url.split('?').next().unwrap_or(url);
        match (place.strip_prefix("sqlite://"), url.rsplit_once('@')) {
            (Some(path), _) => std::path::absolute(path).map_or(path.into(), |path| path.display().to_string()),
            // A password may end at that `@`, or have it in its middle.
            (None, Some((before, _))) if before.contains('?') => "PostgreSQL".into(),
            (None, Some((_, host))) => host.split('?').next().unwrap_or(host).into(),
            (None, None) => place.split(' ').next().unwrap_or(place).into(),
        }
    }
}

async fn key_secret(pool: &Pool) -> Result<String, StoreError> {
    let (secret,) = select!(pool, fetch_one, "SELECT secret FROM key_secret");
    Ok(secret)
}

/// A second server would answer from its own stale copies of the matches. SQLite's own locks are on the main file.
pub(super) fn lock_path(database: &Path) -> io::Result<OsString> {
    let mut path = database.canonicalize()?.into_os_string();
    path.push("-lock");
    Ok(path)
}

/// Says whether another process holds the database's lock, and takes it if none does.
pub(super) fn is_taken(lock: &File) -> bool {
    matches!(lock.try_lock(), Err(TryLockError::WouldBlock))
}

async fn open_sqlite(url: &str, is_server: bool) -> Pools {
    if url.contains(":memory:") || url.contains("mode=memory") {
        return Err("a database in memory would lose every match. Give it a file".into());
    }
    let options = SqliteConnectOptions::from_str(url)?
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // On macOS a plain fsync stops at the drive's cache.
        .pragma("fullfsync", "on")
        // A deleted account must not stay in the free pages.
        .pragma("secure_delete", "on")
        .pragma("wal_autocheckpoint", checkpoints::LONGEST_LOG)
        .disable_statement_logging();

    // It holds every secret, so it is made for its owner alone. SQLite gives its side files the same mode.
    let mut private = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut private, 0o600);
    private.create(is_server).read(true).append(true).open(options.get_filename())?;

    let lock = is_server.then(|| private.open(lock_path(options.get_filename())?)).transpose()?;
    if lock.as_ref().is_some_and(is_taken) {
        return Err("another server is using it. Stop that one, or give this one another --database".into());
    }

    let pool = || SqlitePoolOptions::new().acquire_timeout(PATIENCE).test_before_acquire(false);
    // A statement commits only when its last row has been taken, and must not wait for a busy thread to take them.
    let writing = options.clone().row_buffer_size(2 * appender::ROWS_IN_A_COMMIT);
    let writer = pool().max_connections(1).connect_with(writing).await?;
    defilade_migrations::sqlite().run(&writer).await.map_err(explain)?;
    Ok((Pool::Sqlite(pool().max_connections(4).connect_lazy_with(options)), Pool::Sqlite(writer), lock))
}

/// PgBouncer refuses a connection that sets `extra_float_digits`, which matters only to numbers that are sent as text.
pub(super) fn postgres_options(url: &str) -> sqlx::Result<PgConnectOptions> {
    Ok(PgConnectOptions::from_str(url)?.extra_float_digits(None).disable_statement_logging())
}

/// The pool's own pings have no timeout, so each silent connection would keep its place in the pool for good.
async fn is_alive(connection: &mut PgConnection) -> sqlx::Result<bool> {
    timeout(PING_PATIENCE, connection.ping())
        .await
        .map_err(|_| io::Error::from(io::ErrorKind::TimedOut))?
        .map(|()| true)
}

async fn open_postgres(url: &str) -> Pools {
    let options = postgres_options(url)?;
    // A pool would retry, and then report only that it had timed out.
    let mut first = timeout(PATIENCE, options.connect()).await.map_err(|_| "it does not answer")??;
    defilade_migrations::postgres().run_direct(None, &mut first, false).await.map_err(explain)?;
    first.close().await?;
    let pool = PgPoolOptions::new()
        .acquire_timeout(PATIENCE)
        .after_connect(|connection, _| {
            Box::pin(async move { sqlx::query(SESSION).execute(connection).await.map(drop) })
        })
        .test_before_acquire(false)
        // One that was in use a moment ago has just answered the ping of its release.
        .before_acquire(|connection, pooled| {
            Box::pin(async move { Ok(pooled.idle_for < JUST_USED || is_alive(connection).await?) })
        })
        .after_release(|connection, _| Box::pin(is_alive(connection)));
    let pool = Pool::Postgres(pool.connect_lazy_with(options));
    Ok((pool.clone(), pool, None))
}

pub(super) fn explain(why: MigrateError) -> String {
    match why {
        MigrateError::VersionMissing(_) => {
            "it was written by a newer version of Defilade, or by another program. Nothing in it was changed".into()
        }
        why => why.to_string(),
    }
}
