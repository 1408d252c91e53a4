//! Somewhere to run the client.

use std::net::SocketAddr;
use std::process::Stdio;
use std::time::Duration;

use defilade_server::Server;
use defilade_server::public_url::PublicUrl;
use defilade_server::store::Store;
use serde_json::Value;
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::net::TcpListener;
use tokio::process::{Child, ChildStdout, Command};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

/// One login on one computer, with a server beside it whose dice are all 6.
pub struct Home {
    pub folder: TempDir,
    /// With this, they are fair from the next start on.
    has_fair_dice: bool,
    pub address: SocketAddr,
    server: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

fn said(output: std::process::Output) -> Result<String, String> {
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    if output.status.success() { Ok(said) } else { Err(said) }
}

impl Home {
    pub async fn new() -> Self {
        Self::with_dice(false).await
    }

    pub async fn with_dice(has_fair_dice: bool) -> Self {
        let mut home = Self {
            folder: tempfile::tempdir().unwrap(),
            has_fair_dice,
            address: ([127, 0, 0, 1], 0).into(),
            server: None,
        };
        home.start_server().await;
        home
    }

    pub async fn start_server(&mut self) {
        let listener = TcpListener::bind(self.address).await.unwrap();
        self.address = listener.local_addr().unwrap();
        let store = Store::open(&format!("sqlite://{}/test.db", self.folder.path().display())).await.unwrap();
        let server = Server {
            loaded_dice: (!self.has_fair_dice).then(|| std::sync::Arc::new(|_: &_| 6_u8) as _),
            ..Server::new(store, PublicUrl::of_listener(self.address))
        };
        let (stop, stopped) = oneshot::channel();
        self.server = Some((stop, tokio::spawn(server.run(listener, async { stopped.await.unwrap_or_default() }))));
    }

    pub async fn stop_server(&mut self) {
        let (stop, task) = self.server.take().unwrap();
        drop(stop);
        task.await.unwrap();
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_defilade"));
        command.current_dir(&self.folder).env("DEFILADE_CONFIG", "config").env("NO_COLOR", "1").env("NO_PROXY", "*");
        command.args(arguments.split(' ')).kill_on_drop(true);
        command
    }

    pub async fn try_run(&self, arguments: &str) -> Result<String, String> {
        said(self.command(arguments).stdin(Stdio::null()).output().await.unwrap())
    }

    /// On a computer of that name, with these lines typed at it.
    pub async fn at(&self, computer: &str, arguments: &str, typed: &str) -> Result<String, String> {
        let mut command = self.command(arguments);
        let mut child = command
            .env("DEFILADE_CONFIG", computer)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let _ = child.stdin.take().unwrap().write_all(typed.as_bytes()).await;
        said(child.wait_with_output().await.unwrap())
    }

    pub async fn run(&self, arguments: &str) -> String {
        self.try_run(arguments).await.unwrap()
    }

    pub async fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(&format!("--json {arguments}")).await).unwrap()
    }

    /// Takes both seats of The Ford, with an English unit in ambush, and goes on to the Normans' first orders.
    pub async fn ford(&self) {
        let created = self.json(&format!("--server {} new the-ford", self.address)).await;
        self.run(&format!("join {}", created["invite"].as_str().unwrap())).await;
        self.run("order --side normans done").await;
        if self.json("order --side english place ceorls 30 19; done").await["prompt"].is_object() {
            self.run("order --side english done").await;
        }
    }

    /// Takes both seats of the Saar, and sets it up as the example does.
    pub async fn saar(&self) {
        let created = self.json(&format!("--server {} new saar-bridges", self.address)).await;
        self.run(&format!("join {}", created["invite"].as_str().unwrap())).await;
        self.run("order --side americans done").await;
        self.run("order --side germans place p4 h8; place p3 h1; done").await;
    }

    pub fn terminal(&self, arguments: &str) -> Terminal {
        Terminal::of(self.command(arguments))
    }
}

pub struct Terminal {
    pub child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Terminal {
    pub fn of(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    pub async fn type_in(&mut self, line: &str) -> &mut Self {
        self.child.stdin.as_mut().unwrap().write_all(format!("{line}\r\n").as_bytes()).await.unwrap();
        self
    }

    /// All that it prints, up to a line with these words.
    pub async fn read_to(&mut self, words: &str) -> String {
        let mut screen = String::new();
        while !screen.contains(words) {
            let line = tokio::time::timeout(Duration::from_secs(60), self.lines.next_line()).await;
            let Ok(Ok(Some(line))) = line else { panic!("{words:?} never came after:\n{screen}") };
            screen += &format!("{line}\n");
        }
        screen
    }
}
