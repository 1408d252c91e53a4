//! `--lan` and `discover`, on two computers of the test's own making. Each is a network namespace whose only link is to the
//! other, so nothing that is sent can leave them.

use std::path::Path;
use std::process::Stdio;

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncRead, BufReader};
use tokio::process::{Child, Command};

/// The namespace lasts as long as this process in it, which ends when its input closes.
struct Computer(Child);

async fn read_to(output: impl AsyncRead + Unpin, words: &str) -> String {
    let (mut lines, mut said) = (BufReader::new(output).lines(), String::new());
    while !said.contains(words) {
        said += &lines.next_line().await.unwrap().unwrap_or_else(|| panic!("{words:?} never came after: {said}"));
    }
    said
}

impl Computer {
    async fn made_by(unshare: &mut Command) -> Self {
        let mut child = unshare
            .args(["--net", "sh", "-c", "echo ready; exec cat"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        read_to(child.stdout.as_mut().unwrap(), "ready").await;
        Self(child)
    }

    fn pid(&self) -> String {
        self.0.id().unwrap().to_string()
    }

    fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new("nsenter");
        command.args(["--target", &self.pid(), "--user", "--net", "--preserve-credentials"]).arg(program.as_ref());
        command.env("NO_PROXY", "*").kill_on_drop(true);
        command
    }

    async fn ip(&self, arguments: &str) {
        assert!(self.command("ip").args(arguments.split(' ')).status().await.unwrap().success(), "{arguments}");
    }

    async fn defilade(&self, folder: &Path, arguments: &str) -> Value {
        let mut client = self.command(env!("CARGO_BIN_EXE_defilade"));
        let output = client
            .env("DEFILADE_CONFIG", folder.join(self.pid()))
            .arg("--json")
            .args(arguments.split(' '))
            .output()
            .await
            .unwrap();
        let said = serde_json::from_slice(&output.stdout).unwrap();
        assert!(output.status.success(), "{arguments}: {said}");
        said
    }
}

#[tokio::test]
#[ignore = "it needs network namespaces, iproute2, and the server's binary built"]
async fn a_server_is_discovered_and_played_on_from_another_computer() {
    let (folder, laptop) = (
        tempfile::tempdir().unwrap(),
        Computer::made_by(Command::new("unshare").args(["--user", "--map-root-user"])).await,
    );
    let phone = Computer::made_by(&mut laptop.command("unshare")).await;
    let server = || {
        let mut server = laptop.command(Path::new(env!("CARGO_BIN_EXE_defilade")).with_file_name("defilade-server"));
        server.arg("--lan").current_dir(&folder).stdout(Stdio::piped()).stderr(Stdio::piped());
        server
    };
    let alone = server().output().await.unwrap();
    assert!(String::from_utf8_lossy(&alone.stderr).contains("this computer is on no network"), "{alone:?}");

    laptop.ip(&format!("link add name hall type veth peer name hall netns {}", phone.pid())).await;
    for (computer, host) in [(&laptop, 1), (&phone, 2)] {
        for arguments in [&format!("address add 192.168.77.{host}/24 dev hall"), "link set hall up", "link set lo up"] {
            computer.ip(arguments).await;
        }
    }
    let on = async |computer: &Computer, arguments: &str| computer.defilade(folder.path(), arguments).await;
    assert_eq!(on(&phone, "discover --seconds 1").await, serde_json::json!([]));
    let mut serving = server().spawn().unwrap();
    let printed = read_to(serving.stdout.as_mut().unwrap(), "#organise").await;
    assert!(printed.contains('▄') && printed.contains("or open http://192.168.77.1:7700"), "{printed}");

    let found = on(&phone, "discover --seconds 5").await;
    assert_eq!((found.as_array().unwrap().len(), &found[0]["url"]), (1, &"http://192.168.77.1:7700".into()));
    on(&laptop, "tournament new Hall --scenarios the-farm").await;
    on(&laptop, "tournament join Ann").await;
    on(&phone, &format!("--server {} tournament join Bob", found[0]["url"].as_str().unwrap())).await;
    on(&laptop, "tournament start").await;
    for computer in [&laptop, &phone] {
        on(computer, "tournament seat").await;
        on(computer, "order done").await;
    }
    // `play` goes by WebSocket.
    let mut client = phone.command(env!("CARGO_BIN_EXE_defilade"));
    client.env("DEFILADE_CONFIG", folder.path().join(phone.pid())).args(["tournament", "play"]);
    let mut playing = client.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut screen = playing.stdout.take().unwrap();
    read_to(&mut screen, "Turn 1").await;
    on(&laptop, "order resign").await;
    read_to(&mut screen, "resigned").await;
    assert_eq!(on(&laptop, "tournament finish").await["tournament"]["standings"][0]["name"], "Bob");
}
