//! The load runs that each server is measured by.

use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;
use tokio::time::sleep;

use crate::clients::{Bare, Boardgame, Colyseus, Defilade, Mode, Players, Workload};
use crate::load::{LoadTest, Measured};
use crate::process::Process;
use crate::script::Script;
use crate::{Args, Part};

/// The scenario that is played, which has 39 units.
pub const SCENARIO: &str = "market-town";
const SCRIPTS: u32 = 32;
pub const CROWD: u32 = 8;
const SECOND: Duration = Duration::from_secs(1);

pub struct Trial {
    pub idle_kib: f64,
    pub paced: Run,
    pub flat_out: Run,
}

pub struct Run {
    pub measured: Measured,
    /// The growth of the server's memory by the end of the run, for each match.
    pub kib_a_match: f64,
}

/// A temporary folder, and the URL of an SQLite database in it.
pub fn sqlite(args: &Args) -> Result<(TempDir, String)> {
    let folder = tempfile::tempdir_in(&args.scratch)?;
    let url = format!("sqlite://{}", folder.path().join("bench.db").display());
    Ok((folder, url))
}

pub fn workload(matches: u32, mode: Mode) -> Result<Workload> {
    let scripts = (0..SCRIPTS.min(matches)).map(|seed| Script::play(SCENARIO, seed.into()).map(Rc::new));
    Ok(Workload { scripts: scripts.collect::<Result<_>>()?, mode })
}

pub async fn run(args: &Args, part: Part) -> Result<Trial> {
    let postgres = || args.postgres.as_deref().context("this needs --postgres");
    let (_folder, sqlite) = sqlite(args)?;
    let ours = async |database, mode| {
        measure::<Defilade>(args, workload(args.matches, mode)?, Process::ours(database).await?).await
    };
    match part {
        Part::Colyseus => measure::<Colyseus>(args, (), Process::peer("colyseus.js", None).await?).await,
        Part::Boardgame => measure::<Boardgame>(args, (), Process::peer("boardgame.js", None).await?).await,
        Part::BoardgamePostgres => {
            measure::<Boardgame>(args, (), Process::peer("boardgame.js", Some(postgres()?)).await?).await
        }
        Part::Bare => measure::<Bare>(args, (), Process::bare(&sqlite).await?).await,
        Part::BarePostgres => measure::<Bare>(args, (), Process::bare(postgres()?).await?).await,
        Part::Postgres => ours(postgres()?, Mode::Lean).await,
        Part::Patches => ours(&sqlite, Mode::Patches).await,
        Part::WholeViews => ours(&sqlite, Mode::Views).await,
        _ => ours(&sqlite, Mode::Lean).await,
    }
}

/// Waits for a server to finish starting, and for one round of its background jobs.
pub async fn settle() {
    sleep(3 * SECOND / 2).await;
}

async fn measure<P: Players>(args: &Args, shared: P::Shared, server: Process) -> Result<Trial> {
    settle().await;
    let idle_kib = server.resident_kib()?;
    let mut load = LoadTest::<P>::fill(&server.endpoint, shared, args.matches).await?;
    let mut run = async |pause| {
        let measured = load.play(pause, args.span() / 3, args.span()).await?;
        anyhow::Ok(Run { measured, kib_a_match: (server.resident_kib()? - idle_kib) / f64::from(args.matches) })
    };
    let trial = Trial { idle_kib, paced: run(SECOND).await?, flat_out: run(Duration::ZERO).await? };
    drop(load);
    server.stop().await.map(|()| trial)
}

/// Measures eight times the matches, at an eighth of the pace.
pub async fn crowd(args: &Args) -> Result<Run> {
    let ((_folder, sqlite), matches) = (sqlite(args)?, CROWD * args.matches);
    let server = Process::ours(&sqlite).await?;
    settle().await;
    let idle_kib = server.resident_kib()?;
    let mut load = LoadTest::<Defilade>::fill(&server.endpoint, workload(matches, Mode::Lean)?, matches).await?;
    // As in the other runs, the set-ups fall in the warm-up.
    let measured = load.play(CROWD * SECOND, args.span().min(SECOND * 2) * CROWD, args.span()).await?;
    let run = Run { measured, kib_a_match: (server.resident_kib()? - idle_kib) / f64::from(matches) };
    drop(load);
    server.stop().await.map(|()| run)
}
