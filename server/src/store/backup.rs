//! A backup is a SQLite database in one file, whichever kind it was taken from. Neither way ever changes its source.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail, ensure};
use sqlx::postgres::PgPoolOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions};
use sqlx::{Connection, PgConnection};
use tempfile::NamedTempFile;

use super::connect::{explain, is_taken, lock_path};
use super::copy::{IS_IN_USE, NEVER_REPLACED, copy};
use super::{Pool, Store};

async fn open(options: SqliteConnectOptions) -> Result<Pool> {
    // SQLite would not say why it cannot.
    match File::open(options.get_filename()) {
        Err(why) if why.kind() == ErrorKind::NotFound => bail!("there is no such file"),
        opened => drop(opened?),
    }
    Ok(Pool::Sqlite(SqlitePoolOptions::new().max_connections(1).connect_with(options).await?))
}

/// Without migrating it.
async fn look_at(url: &str) -> Result<Pool> {
    match url.split_once(':') {
        Some(("sqlite", _)) => open(SqliteConnectOptions::from_str(url)?.read_only(true)).await,
        Some(("postgres" | "postgresql", _)) => {
            // A pool would retry, and then report only that it had timed out.
            let options = super::connect::postgres_options(url)?;
            PgConnection::connect_with(&options).await?.close().await?;
            Ok(Pool::Postgres(PgPoolOptions::new().connect_lazy_with(options)))
        }
        _ => bail!("give it as sqlite://PATH or postgres://USER@HOST/NAME"),
    }
}

/// A database's own errors say everything twice, and some say nothing that an operator could act on.
fn in_plain_words(why: anyhow::Error) -> anyhow::Error {
    let Some(cause) = why.downcast_ref::<sqlx::Error>() else { return why };
    let Some(said) = cause.as_database_error() else { return anyhow!("{cause}") };
    let verdict = match said.code().as_deref() {
        Some("26" | "42P01") => "it is not a Defilade database",
        Some("1") if said.message().contains("_sqlx_migrations") => "it is not a Defilade database",
        Some("11") => "it is damaged",
        Some("1544") => "SQLite has to write in the folder of a server's own file to read it",
        _ => "the database refused",
    };
    anyhow!("{verdict} ({})", said.message())
}

async fn close(pool: Pool) {
    on_either!(pool, pool => pool.close().await);
}

async fn open_and_migrate(file: &Path) -> Result<Pool> {
    let pool = open(SqliteConnectOptions::new().filename(file)).await?;
    on_either!(&pool, pool => defilade_migrations::sqlite().run(pool).await.map_err(|why| anyhow!(explain(why)))?);
    Ok(pool)
}

async fn is_of_our_version(pool: &Pool) -> Result<bool> {
    let versions: Vec<(i64,)> = select!(pool, fetch_all, "SELECT version FROM _sqlx_migrations ORDER BY version");
    Ok(versions.into_iter().eq(defilade_migrations::sqlite().iter().map(|migration| (migration.version,))))
}

async fn snapshot(sqlite: &Pool, to: &Path) -> Result<()> {
    execute!(sqlite, "VACUUM INTO $1", to.to_str().context("the path is not Unicode")?);
    Ok(())
}

/// Checks a backup, and gives the number of its matches.
async fn check(sqlite: &Pool) -> Result<i64> {
    let (verdict,): (String,) = select!(sqlite, fetch_one, "PRAGMA integrity_check(1)");
    ensure!(verdict == "ok", "it is damaged: {verdict}");
    let (matches,) = select!(sqlite, fetch_one, "SELECT count(*) FROM matches");
    Ok(matches)
}

/// Writes a backup, and gives the number of matches. The file appears only once it is whole, checked and on disk.
pub async fn back_up(url: &str, file: &Path) -> Result<i64> {
    write_backup(url, file).await.map_err(in_plain_words)
}

async fn write_backup(url: &str, file: &Path) -> Result<i64> {
    ensure!(!file.exists(), "{} exists already, and is never replaced. Give another name", file.display());
    let folder = std::path::absolute(file)?.with_file_name("");
    // It is made for its owner alone.
    let draft = NamedTempFile::new_in(&folder).with_context(|| format!("cannot write in {}", folder.display()))?;
    let source = look_at(url).await?;
    let is_of_our_version = is_of_our_version(&source).await?;
    if matches!(source, Pool::Sqlite(_)) {
        // Any version will do, since this is what is run before an upgrade.
        snapshot(&source, draft.path()).await?;
    } else {
        ensure!(is_of_our_version, "it is of another version. Use that version's backup, or pg_dump");
        let target = open_and_migrate(draft.path()).await?;
        copy(&source, &target).await?;
        close(target).await;
    }
    close(source).await;
    let written = open(SqliteConnectOptions::new().filename(draft.path())).await?;
    let matches = check(&written).await?;
    close(written).await;
    draft.as_file().sync_all()?;
    draft.persist_noclobber(file)?;
    // Windows cannot open a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(matches)
}

/// Fills a new database from a backup, or from the file of a server that has stopped. Gives the number of matches.
pub async fn restore(file: &Path, url: &str) -> Result<i64> {
    check_is_whole_and_at_rest(file)?;
    let (source, matches, _upgraded) = open_source(file).await.map_err(in_plain_words)?;
    let filled = fill(&source, url).await.map_err(in_plain_words);
    close(source).await;
    filled.map(|()| matches).with_context(|| format!("cannot fill {}", Store::name(url)))
}

fn check_is_whole_and_at_rest(file: &Path) -> Result<()> {
    /// The byte of SQLite's header that is 2 in a file with a write-ahead log, which a backup never has.
    const JOURNAL: usize = 18;
    if let Ok(lock) = lock_path(file).and_then(File::open) {
        ensure!(!is_taken(&lock), "a server is using that file. Stop it, or its next orders would be lost");
    } else {
        let mut header = [0; JOURNAL + 1];
        let _ = File::open(file).and_then(|mut file| file.read_exact(&mut header));
        ensure!(
            !header.starts_with(b"SQLite") || header[JOURNAL] != 2,
            "it is a server's own file, away from its folder, and its last orders may have stayed there in a -wal file. \
             Take a `backup` where it came from, and restore that"
        );
    }
    Ok(())
}

/// Opens a backup at this version. Gives the number of its matches, and the copy that it is in if it had to be
/// migrated.
async fn open_source(file: &Path) -> Result<(Pool, i64, Option<NamedTempFile>)> {
    let mut source = open(SqliteConnectOptions::new().filename(file).read_only(true)).await?;
    let upgraded = if is_of_our_version(&source).await? { None } else { Some(NamedTempFile::new()?) };
    if let Some(upgraded) = &upgraded {
        snapshot(&source, upgraded.path()).await?;
        close(std::mem::replace(&mut source, open_and_migrate(upgraded.path()).await?)).await;
    }
    let matches = check(&source).await?;
    Ok((source, matches, upgraded))
}

async fn fill(source: &Pool, url: &str) -> Result<()> {
    // Opening it as a store migrates it, so whatever is there is first only looked at.
    let is_absent = |options: SqliteConnectOptions| !options.get_filename().exists();
    if !(url.starts_with("sqlite:") && SqliteConnectOptions::from_str(url).is_ok_and(is_absent)) {
        let existing = look_at(url).await?;
        let is_new = check_is_new(&existing).await;
        close(existing).await;
        is_new?;
    }
    let target = Store::open(url).await?;
    let copied = copy(source, &target.writer).await;
    target.close().await;
    copied
}

/// Checks that a database has no table, or is what a server of this version has left with nothing in it.
async fn check_is_new(pool: &Pool) -> Result<()> {
    let tables = match pool {
        Pool::Sqlite(_) => "SELECT count(*) FROM sqlite_schema",
        Pool::Postgres(_) => "SELECT count(*) FROM information_schema.tables WHERE table_schema = current_schema()",
    };
    let (tables,): (i64,) = select!(pool, fetch_one, tables);
    if tables > 0 {
        ensure!(is_of_our_version(pool).await?, "it is of another version, and is never replaced. Name a new one");
        let (is_in_use,): (bool,) = select!(pool, fetch_one, IS_IN_USE);
        ensure!(!is_in_use, NEVER_REPLACED);
    }
    Ok(())
}
