//! The load runs that each server is measured by.

use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;
use tokio::time::sleep;

use crate::clients::{Boardgame, Colyseus, Defilade, Players, Repertoire};
use crate::load::{Hall, Measured};
use crate::process::Process;
use crate::script::Script;
use crate::{Part, Plan};

/// The scenario that is played, which has 39 units.
const SCENARIO: &str = "market-town";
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
pub fn sqlite(plan: &Plan) -> Result<(TempDir, String)> {
    let folder = tempfile::tempdir_in(&plan.scratch)?;
    let url = format!("sqlite://{}", folder.path().join("bench.db").display());
    Ok((folder, url))
}

fn repertoire(plan: &Plan, part: Part) -> Result<Repertoire> {
    let scripts = (0..SCRIPTS.min(plan.matches)).map(|seed| Script::play(SCENARIO, seed.into()).map(Rc::new));
    Ok(Repertoire { scripts: scripts.collect::<Result<_>>()?, patches: part != Part::WholeViews })
}

pub async fn run(plan: &Plan, part: Part) -> Result<Trial> {
    let postgres = || plan.postgres.as_deref().context("this needs --postgres");
    let (_folder, sqlite) = sqlite(plan)?;
    match part {
        Part::Colyseus => put_through::<Colyseus>(plan, (), Process::peer("colyseus.js", None).await?).await,
        Part::Boardgame => put_through::<Boardgame>(plan, (), Process::peer("boardgame.js", None).await?).await,
        Part::BoardgamePostgres => {
            put_through::<Boardgame>(plan, (), Process::peer("boardgame.js", Some(postgres()?)).await?).await
        }
        Part::Postgres => {
            put_through::<Defilade>(plan, repertoire(plan, part)?, Process::ours(postgres()?).await?).await
        }
        _ => put_through::<Defilade>(plan, repertoire(plan, part)?, Process::ours(&sqlite).await?).await,
    }
}

/// Waits for a server to finish starting, and for one round of its background jobs.
pub async fn settle() {
    sleep(3 * SECOND / 2).await;
}

async fn put_through<P: Players>(plan: &Plan, kit: P::Kit, server: Process) -> Result<Trial> {
    settle().await;
    let idle_kib = server.resident_kib()?;
    let mut hall = Hall::<P>::fill(&server.venue, kit, plan.matches).await?;
    let mut run = async |pause| {
        let measured = hall.play(pause, plan.span() / 3, plan.span()).await?;
        anyhow::Ok(Run { measured, kib_a_match: (server.resident_kib()? - idle_kib) / f64::from(plan.matches) })
    };
    let trial = Trial { idle_kib, paced: run(SECOND).await?, flat_out: run(Duration::ZERO).await? };
    drop(hall);
    server.stop().await.map(|()| trial)
}

/// Measures eight times the matches, at an eighth of the pace.
pub async fn crowd(plan: &Plan) -> Result<Run> {
    let ((_folder, sqlite), matches) = (sqlite(plan)?, CROWD * plan.matches);
    let server = Process::ours(&sqlite).await?;
    settle().await;
    let idle_kib = server.resident_kib()?;
    let mut hall = Hall::<Defilade>::fill(&server.venue, repertoire(plan, Part::Crowd)?, matches).await?;
    // As in the other runs, the set-ups fall in the warm-up.
    let measured = hall.play(CROWD * SECOND, plan.span().min(SECOND * 2) * CROWD, plan.span()).await?;
    let run = Run { measured, kib_a_match: (server.resident_kib()? - idle_kib) / f64::from(matches) };
    drop(hall);
    server.stop().await.map(|()| run)
}
