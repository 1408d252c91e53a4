//! The server under load, beside Colyseus and boardgame.io. `docs/performance.md` has the method.

mod bare;
mod clients;
mod gatherings;
mod load;
mod process;
mod report;
mod script;
mod serve;
mod stored;
mod trial;
mod wire;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use tokio::task::LocalSet;

use crate::report::Results;

#[derive(Parser)]
#[command(
    about = "Measures Defilade beside Colyseus and boardgame.io, on loopback. It needs Linux and a quiet machine"
)]
struct Args {
    /// Runs only these
    #[arg(long, value_delimiter = ',')]
    only: Vec<Part>,
    /// The crowd has 8 times as many, and the full database 100 times
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    matches: u32,
    /// How long each measurement takes. Its warm-up takes a third as long again
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u64).range(1..=600))]
    seconds: u64,
    /// Where the SQLite files go. It has to be a real disk
    #[arg(long, default_value = "/var/tmp")]
    scratch: PathBuf,
    /// A PostgreSQL database that may be filled
    #[arg(long, env = "DEFILADE_TEST_POSTGRES")]
    postgres: Option<String>,
    /// Is our server, on this database
    #[arg(long, hide = true)]
    serve: Option<String>,
    /// With a game that does nothing
    #[arg(long, hide = true)]
    bare: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
enum Part {
    Sqlite,
    Patches,
    WholeViews,
    Bare,
    Crowd,
    Gatherings,
    Colyseus,
    Boardgame,
    // It goes first, or it would be charged for PostgreSQL's tidying up after our far larger run.
    BoardgamePostgres,
    Postgres,
    BarePostgres,
    Stored,
}

impl Args {
    fn span(&self) -> Duration {
        Duration::from_secs(self.seconds)
    }

    /// Runs the parts, and prints the figures so far even if one fails.
    async fn run(&self) -> Result<()> {
        let mut results = Results::default();
        let outcome = self.measure(&mut results).await;
        results.print(self);
        outcome
    }

    async fn measure(&self, results: &mut Results) -> Result<()> {
        for &part in Part::value_variants().iter().filter(|part| self.only.is_empty() || self.only.contains(part)) {
            eprintln!("{}...", report::name(part));
            match part {
                Part::Stored => results.stored = Some(stored::compare(self).await?),
                Part::Gatherings => results.gatherings = Some(gatherings::measure(self).await?),
                Part::Crowd => results.crowd = Some(trial::crowd(self).await?),
                _ => drop(results.trials.insert(part, trial::run(self, part).await?)),
            }
        }
        Ok(())
    }
}

fn main() -> Result<()> {
    let args = Args::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    if let Some(database) = &args.serve {
        return serve::run(database, args.bare);
    }
    // One thread plays every client, and leaves the rest of the machine to the server.
    LocalSet::new().block_on(&tokio::runtime::Builder::new_current_thread().enable_all().build()?, args.run())
}
