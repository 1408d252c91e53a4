//! A PostgreSQL that can be crashed, and a disk that can be filled, each the test's own.

use std::io::Write;
use std::net::SocketAddr;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::process::Stdio;

use tempfile::TempDir;
use tokio::io::AsyncReadExt;
use tokio::process::{Child, Command};

const NOBODY: u32 = 65534;

pub struct Postgres {
    pub address: SocketAddr,
    folder: TempDir,
}

impl Postgres {
    pub async fn new() -> Self {
        // It is below the ports that the system hands out, so that no one is given it while PostgreSQL is down.
        let free = |_| std::net::TcpListener::bind(("127.0.0.1", fastrand::u16(10_000..20_000))).ok();
        let address = (0..100).find_map(free).unwrap().local_addr().unwrap();
        let postgres = Self { address, folder: tempfile::tempdir().unwrap() };
        // It refuses to run as root.
        if postgres.folder.path().metadata().unwrap().uid() == 0 {
            std::os::unix::fs::chown(&postgres.folder, Some(NOBODY), None).unwrap();
        }
        postgres
            .run(&["initdb", "--username=defilade", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"])
            .await;
        postgres.start().await;
        postgres
    }

    fn command(&self, words: &[&str]) -> std::process::Command {
        let mut command = std::process::Command::new(words[0]);
        command.args(&words[1..]).env("PGDATA", "data").current_dir(&self.folder).stdout(Stdio::null());
        command.uid(self.folder.path().metadata().unwrap().uid());
        command
    }

    async fn run(&self, words: &[&str]) {
        assert!(Command::from(self.command(words)).status().await.unwrap().success(), "{words:?}");
    }

    /// With a setting that would lose orders, which the nodes have to overrule.
    async fn start(&self) {
        let options = format!("-h 127.0.0.1 -p {} -k '' -c synchronous_commit=off", self.address.port());
        self.run(&["pg_ctl", "start", "--wait", "--log=log", "--options", &options]).await;
    }

    pub async fn crash_and_restart(&self) {
        self.run(&["pg_ctl", "stop", "--mode=immediate"]).await;
        self.start().await;
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let _ = self.command(&["pg_ctl", "stop", "--mode=immediate"]).status();
    }
}

/// It is mounted in a namespace that lasts as long as `keeper`, which ends when its input closes.
pub struct Disk {
    keeper: Child,
    _folder: TempDir,
}

impl Disk {
    pub async fn new(mebibytes: usize) -> Self {
        let (folder, mut unshare) = (tempfile::tempdir().unwrap(), Command::new("unshare"));
        let script = format!(r#"mount -t tmpfs -o size={mebibytes}m disk "$0" && cd "$0" && echo && exec cat"#);
        unshare.args(["--user", "--map-root-user", "--mount", "sh", "-c", &script]).arg(folder.path());
        let mut keeper = unshare.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        keeper.stdout.as_mut().unwrap().read_u8().await.unwrap();
        Self { keeper, _folder: folder }
    }

    pub fn server(&self) -> Command {
        let mut command = Command::new("nsenter");
        command.args([
            "--target",
            &self.keeper.id().unwrap().to_string(),
            "--user",
            "--mount",
            "--wd",
            "--preserve-credentials",
        ]);
        command.arg(env!("CARGO_BIN_EXE_defilade-server")).kill_on_drop(true);
        command
    }

    fn ballast(&self) -> String {
        format!("/proc/{}/cwd/ballast", self.keeper.id().unwrap())
    }

    pub async fn fill(&self) {
        let mut ballast = std::fs::File::create(self.ballast()).unwrap();
        let fill = move || while ballast.write_all(&[0; 1 << 16]).is_ok() {};
        tokio::task::spawn_blocking(fill).await.unwrap();
    }

    pub fn make_room(&self) {
        std::fs::remove_file(self.ballast()).unwrap();
    }
}
