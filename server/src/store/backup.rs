//! A backup is a SQLite database in one file, whichever kind it was taken from. Neither way ever changes its source.

use std::fs::File;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail, ensure};
use sqlx::postgres::PgPoolOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions};
use tempfile::NamedTempFile;

use super::connect::{explain, is_taken, lock_path};
use super::copy::copy;
use super::{Pool, Store};

async fn open(options: SqliteConnectOptions) -> Result<Pool> {
    ensure!(options.get_filename().is_file(), "there is no such file");
    Ok(Pool::Sqlite(SqlitePoolOptions::new().max_connections(1).connect_with(options).await?))
}

async fn close(pool: Pool) {
    on_either!(pool, pool => pool.close().await);
}

async fn open_and_migrate(file: &Path) -> Result<Pool> {
    let pool = open(SqliteConnectOptions::new().filename(file)).await?;
    on_either!(&pool, pool => defilade_migrations::SQLITE.run(pool).await.map_err(|why| anyhow!(explain(why)))?);
    Ok(pool)
}

async fn is_of_our_version(pool: &Pool) -> Result<bool> {
    let read = async { anyhow::Ok(select!(pool, fetch_all, "SELECT version FROM _sqlx_migrations ORDER BY version")) };
    let versions: Vec<(i64,)> = read.await.context("it is not a Defilade database")?;
    Ok(versions.into_iter().eq(defilade_migrations::SQLITE.iter().map(|migration| (migration.version,))))
}

async fn snapshot(sqlite: &Pool, to: &Path) -> Result<()> {
    execute!(sqlite, "VACUUM INTO $1", to.to_str().context("the path is not Unicode")?);
    Ok(())
}

/// Gives the number of its matches.
async fn check(sqlite: &Pool) -> Result<i64> {
    let (verdict,): (String,) = select!(sqlite, fetch_one, "PRAGMA integrity_check(1)");
    ensure!(verdict == "ok", "it is damaged: {verdict}");
    let (matches,) = select!(sqlite, fetch_one, "SELECT count(*) FROM matches");
    Ok(matches)
}

/// Gives the number of matches. The file appears only once it is whole, checked and on disk.
pub async fn back_up(url: &str, file: &Path) -> Result<i64> {
    ensure!(!file.exists(), "{} exists already, and is never replaced. Give another name", file.display());
    let folder = std::path::absolute(file)?.with_file_name("");
    // It is made for its owner alone.
    let draft = NamedTempFile::new_in(&folder).with_context(|| format!("cannot write in {}", folder.display()))?;
    match url.split_once(':') {
        Some(("sqlite", _)) => {
            let source = open(SqliteConnectOptions::from_str(url)?.read_only(true)).await?;
            // Any version will do, since this is what is run before an upgrade.
            is_of_our_version(&source).await?;
            snapshot(&source, draft.path()).await?;
            close(source).await;
        }
        Some(("postgres" | "postgresql", _)) => {
            let source = Pool::Postgres(PgPoolOptions::new().connect(url).await?);
            ensure!(
                is_of_our_version(&source).await?,
                "it is of another version. Use that version's backup, or pg_dump"
            );
            let target = open_and_migrate(draft.path()).await?;
            copy(&source, &target).await?;
            close(target).await;
        }
        _ => bail!("give it as sqlite://PATH or postgres://USER@HOST/NAME"),
    }
    let written = open(SqliteConnectOptions::new().filename(draft.path())).await?;
    let matches = check(&written).await?;
    close(written).await;
    draft.as_file().sync_all()?;
    draft.persist_noclobber(file)?;
    // Windows cannot open a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(matches)
}

/// From a backup, or from the file of a server that has stopped, into a database that is new. Gives the number of matches.
pub async fn restore(file: &Path, url: &str) -> Result<i64> {
    let lock = lock_path(file).and_then(File::open).ok();
    ensure!(
        !lock.as_ref().is_some_and(is_taken),
        "a server is using that file. Stop it, or its next orders would be lost"
    );
    let mut source = open(SqliteConnectOptions::new().filename(file).read_only(true)).await?;
    let upgraded = if is_of_our_version(&source).await? { None } else { Some(NamedTempFile::new()?) };
    if let Some(upgraded) = &upgraded {
        snapshot(&source, upgraded.path()).await?;
        close(std::mem::replace(&mut source, open_and_migrate(upgraded.path()).await?)).await;
    }
    let matches = check(&source).await?;
    let target = Store::open(url).await?;
    let copied = copy(&source, &target.writer).await.with_context(|| format!("cannot fill {}", Store::name(url)));
    close(source).await;
    target.close().await;
    copied.map(|()| matches)
}
