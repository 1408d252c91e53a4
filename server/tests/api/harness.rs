//! Databases and servers for a test to use.

use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;

use defilade_rules::dice::Dice;
use defilade_server::Server;
use defilade_server::public_url::PublicUrl;
use defilade_server::store::Store;
use defilade_server::time::Time;
use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::net::TcpListener;
use tokio::process::{Child, Command};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

use crate::client::Api;

/// An empty database of its own.
pub struct Database {
    pub url: String,
    pub folder: TempDir,
    /// Shared by every node on it.
    pub time: Arc<Time>,
}

impl Database {
    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { url: format!("sqlite://{}", folder.path().join("test.db").display()), folder, time: Arc::default() }
    }

    /// `None` where no server was given, which is a failure in CI.
    pub async fn postgres() -> Option<Self> {
        let Ok(server) = std::env::var("DEFILADE_TEST_POSTGRES") else {
            assert!(std::env::var_os("DEFILADE_TEST_NEEDS_POSTGRES").is_none(), "DEFILADE_TEST_POSTGRES is not set");
            eprintln!("skipped: set DEFILADE_TEST_POSTGRES to run this on PostgreSQL");
            return None;
        };
        let name = format!("defilade_test_{}", uuid::Uuid::new_v4().simple());
        let mut admin = PgConnection::connect(&server).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&mut admin).await.unwrap();
        let mut url = url::Url::parse(&server).unwrap();
        url.set_path(&name);
        Some(Self { url: url.into(), folder: tempfile::tempdir().unwrap(), time: Arc::default() })
    }

    /// An id as a literal of its SQL.
    pub fn id(&self, id: &str) -> String {
        if self.url.starts_with("sqlite") { format!("x'{}'", id.replace('-', "")) } else { format!("'{id}'") }
    }

    /// How many rows a query finds.
    pub async fn count(&self, from: &str) -> i64 {
        let sql = || AssertSqlSafe(format!("SELECT count(*) FROM {from}"));
        if self.url.starts_with("sqlite") {
            sqlx::query_scalar(sql()).fetch_one(&mut SqliteConnection::connect(&self.url).await.unwrap()).await.unwrap()
        } else {
            sqlx::query_scalar(sql()).fetch_one(&mut PgConnection::connect(&self.url).await.unwrap()).await.unwrap()
        }
    }

    /// The one text that a query of SQLite finds.
    pub async fn text(&self, select: &str) -> String {
        let query = sqlx::query_scalar(AssertSqlSafe(format!("SELECT {select}")));
        query.fetch_one(&mut SqliteConnection::connect(&self.url).await.unwrap()).await.unwrap()
    }

    /// Changes the database behind the server's back.
    pub async fn tamper(&self, sql: &str) {
        let sql = sqlx::raw_sql(AssertSqlSafe(sql));
        if self.url.starts_with("sqlite") {
            sql.execute(&mut SqliteConnection::connect(&self.url).await.unwrap()).await.unwrap();
        } else {
            sql.execute(&mut PgConnection::connect(&self.url).await.unwrap()).await.unwrap();
        }
    }
}

/// Makes a test on each database out of each `async fn name(database: Database)`.
macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use crate::harness::Database;

            #[tokio::test]
            async fn sqlite() {
                super::$test(Database::sqlite()).await;
            }

            #[tokio::test]
            async fn postgres() {
                if let Some(database) = Database::postgres().await {
                    super::$test(database).await;
                }
            }
        }
    )*};
}
pub(crate) use on_both_databases;

/// The server's library, in this process. It stops when this is dropped.
pub struct Node {
    pub api: Api,
    stop: oneshot::Sender<()>,
    task: JoinHandle<()>,
    _database: Option<Database>,
}

impl Node {
    pub async fn fresh() -> Self {
        let database = Database::sqlite();
        let node = Self::on(&database, None).await;
        Self { _database: Some(database), ..node }
    }

    pub async fn on(database: &Database, loaded_dice: Option<Arc<dyn Dice>>) -> Self {
        Self::with(database, |server| server.loaded_dice = loaded_dice).await
    }

    pub async fn with(database: &Database, adjust: impl FnOnce(&mut Server)) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let (store, public_url) = (Store::open(&database.url).await.unwrap(), PublicUrl::of_listener(address));
        let mut server = Server { time: Arc::clone(&database.time), ..Server::new(store, public_url) };
        adjust(&mut server);
        let (stop, stopped) = oneshot::channel();
        let task = tokio::spawn(server.run(listener, async { stopped.await.unwrap_or_default() }));
        Self { api: Api::new(address), stop, task, _database: None }
    }

    pub async fn stop(self) {
        drop(self.stop);
        self.task.await.unwrap();
    }
}

/// Waits for something that the server does by itself. The limit is only so that a test which would hang fails instead.
pub async fn until(mut is_so: impl AsyncFnMut() -> bool) {
    for _ in 0..2_000 {
        if is_so().await {
            return;
        }
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    panic!("it never happened");
}

/// The server's binary, with none of the tester's own settings.
pub fn binary() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_defilade-server"));
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("DEFILADE_")) {
        command.env_remove(name);
    }
    command.kill_on_drop(true);
    command
}

/// Its exit code, and all that it printed.
pub async fn run(folder: &Path, arguments: &[&str]) -> (i32, String) {
    let output = binary().current_dir(folder).args(arguments).output().await.unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[track_caller]
pub fn assert_said((code, said): (i32, String), due: i32, words: &str) {
    assert!(code == due && said.contains(words), "exit {code}: {said}");
}

/// The server's binary, serving.
pub struct Process {
    pub api: Api,
    /// What it logged before it listened.
    pub greeting: String,
    pub child: Child,
    rest: JoinHandle<String>,
}

impl Process {
    pub async fn on(database: &Database) -> Self {
        Self::start(binary().args(["--listen", "127.0.0.1:0", "--database", &database.url])).await
    }

    pub async fn start(command: &mut Command) -> Self {
        Self::try_start(command).await.unwrap_or_else(|log| panic!("the server did not start:\n{log}"))
    }

    pub async fn try_start(command: &mut Command) -> Result<Self, String> {
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let (mut log, mut greeting) = (BufReader::new(child.stderr.take().unwrap()), String::new());
        while log.read_line(&mut greeting).await.unwrap() > 0 {
            if let Some((_, rest)) = greeting.split_once("listening on http://") {
                let api = Api::new(rest.split(['"', '\n']).next().unwrap().parse().unwrap());
                // A pipe that no one read would stop the server once it was full.
                let rest = tokio::spawn(async move {
                    let mut rest = String::new();
                    log.read_to_string(&mut rest).await.map(|_| rest).unwrap()
                });
                return Ok(Self { api, greeting, child, rest });
            }
        }
        Err(greeting)
    }

    /// As `kill -9` does. Gives all that it logged.
    pub async fn kill(mut self) -> String {
        self.child.kill().await.unwrap();
        self.greeting + &self.rest.await.unwrap()
    }
}
