//! The commands that work on a database.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use uuid::Uuid;

use super::serve::Database;
use crate::accounts::operator;
use crate::matches;
use crate::store::{self, Store};

#[derive(clap::Args)]
pub struct Named {
    name: String,
    #[command(flatten)]
    database: Database,
}

impl Named {
    #[tokio::main(flavor = "current_thread")]
    pub async fn give_password(
        self,
        give: impl AsyncFnOnce(&Store, &str) -> Result<String, defilade_protocol::Error>,
    ) -> Result<String> {
        let store = Store::open_beside_a_server(&self.database.url).await?;
        let password = give(&store, &self.name).await;
        store.close().await;
        Ok(format!("The password of {} is now {}", self.name, password?))
    }
}

#[derive(clap::Args)]
pub struct Appointment {
    #[command(flatten)]
    account: Named,
    /// Take that back
    #[arg(long)]
    undo: bool,
}

impl Appointment {
    #[tokio::main(flavor = "current_thread")]
    pub async fn run(self) -> Result<String> {
        let store = Store::open_beside_a_server(&self.account.database.url).await?;
        let done = operator::appoint(&store, &self.account.name, self.undo).await;
        store.close().await;
        Ok(done?)
    }
}

#[derive(clap::Args)]
pub struct RemoveMatch {
    /// Its whole id, as the log gives it
    id: Uuid,
    #[command(flatten)]
    database: Database,
}

impl RemoveMatch {
    #[tokio::main(flavor = "current_thread")]
    pub async fn run(self) -> Result<String> {
        let Self { id, database: Database { url } } = self;
        let store = Store::open_beside_a_server(&url).await?;
        let was_there = matches::remove_match(&store, id).await;
        store.close().await;
        ensure!(was_there?, "{} has no match {id}", Store::name(&url));
        Ok(format!("Match {id} has been removed."))
    }
}

#[derive(clap::Args)]
pub struct InTheLibrary {
    /// Its id, as its page gives it. ID@2 names its second revision, and a bare id its latest
    id: String,
    /// Take that back
    #[arg(long)]
    undo: bool,
    #[command(flatten)]
    database: Database,
}

impl InTheLibrary {
    #[tokio::main(flavor = "current_thread")]
    pub async fn change(
        self,
        change: impl AsyncFnOnce(&Store, &str, bool) -> Result<String, defilade_protocol::Error>,
    ) -> Result<String> {
        let store = Store::open_beside_a_server(&self.database.url).await?;
        let done = change(&store, &self.id, self.undo).await;
        store.close().await;
        Ok(done?)
    }
}

#[derive(clap::Args)]
pub struct Backup {
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

fn in_words(matches: i64) -> String {
    format!("{matches} match{}", if matches == 1 { "" } else { "es" })
}

impl Backup {
    #[tokio::main(flavor = "current_thread")]
    pub async fn take(self) -> Result<String> {
        let Self { file, database: Database { url } } = self;
        let matches =
            store::back_up(&url, &file).await.with_context(|| format!("cannot back up {}", Store::name(&url)))?;
        Ok(format!("{} is a backup of {}. It holds every secret of those in play.", file.display(), in_words(matches)))
    }

    #[tokio::main(flavor = "current_thread")]
    pub async fn restore(self) -> Result<String> {
        let Self { file, database: Database { url } } = self;
        let matches =
            store::restore(&file, &url).await.with_context(|| format!("cannot restore {}", file.display()))?;
        let (name, file, matches) = (Store::name(&url), file.display(), in_words(matches));
        Ok(format!("{name} now holds all that {file} does, with its {matches}. Start the server with that --database."))
    }
}
