//! A server in a process of its own, and what Linux says that it uses.

use std::fs;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use tokio::time::timeout;

use crate::wire::Endpoint;

const TIMEOUT: Duration = Duration::from_secs(60);
/// What /proc counts time in.
const TICK: Duration = Duration::from_millis(10);

pub struct Process {
    child: Child,
    pub endpoint: Endpoint,
}

impl Process {
    pub async fn ours(database: &str) -> Result<Self> {
        Self::start(Command::new(std::env::current_exe()?).args(["--serve", database])).await
    }

    pub async fn bare(database: &str) -> Result<Self> {
        Self::start(Command::new(std::env::current_exe()?).args(["--serve", database, "--bare"])).await
    }

    pub async fn peer(file: &str, database: Option<&str>) -> Result<Self> {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/peers");
        let mut node = Command::new("node");
        Self::start(node.arg(file).args(database).current_dir(folder).env("NODE_ENV", "production")).await
    }

    async fn start(command: &mut Command) -> Result<Self> {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).kill_on_drop(true).spawn()?;
        let mut lines = BufReader::new(child.stdout.take().context("it has no output")?).lines();
        loop {
            let line = timeout(TIMEOUT, lines.next_line()).await??.context("the server ended before it listened")?;
            if let Some(address) = line.strip_prefix("listening on ") {
                let endpoint = Endpoint::at(address.parse()?)?;
                tokio::spawn(async move { while let Ok(Some(_)) = lines.next_line().await {} });
                return Ok(Self { child, endpoint });
            }
        }
    }

    pub fn resident_kib(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id().context("the server has ended")?))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("it has no VmRSS")?;
        Ok(line.trim_end_matches("kB").trim().parse()?)
    }

    /// Stops the server. Waiting closes its standard input, which is its signal to stop.
    pub async fn stop(mut self) -> Result<()> {
        timeout(TIMEOUT, self.child.wait()).await.context("the server does not stop")??;
        Ok(())
    }
}

/// The machine's CPU time less this process's, so that a server is charged for its database and its disk.
pub fn others_cpu() -> Result<Duration> {
    let sum = |line: &str, fields: &[usize]| {
        let field = |&nth| line.split_whitespace().nth(nth)?.parse::<u64>().ok();
        fields.iter().map(field).sum::<Option<u64>>().context("/proc is not as expected")
    };
    let (machine, own) = (fs::read_to_string("/proc/stat")?, fs::read_to_string("/proc/self/stat")?);
    let ticks = sum(&machine, &[1, 2, 3, 6, 7])?.saturating_sub(sum(&own, &[13, 14])?);
    Ok(TICK.mul_f64(ticks as f64))
}
