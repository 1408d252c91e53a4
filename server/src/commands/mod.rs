//! The command line of `defilade-server`.

mod serve;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use defilade_protocol::Record;
use defilade_rules::scenario_file;
use defilade_rules::verify::{Verified, verify};

use self::serve::Serve;
use crate::catalogue::{self, BadFile, Catalogue};

const LONGEST_RECORD: u64 = 256 * 1024 * 1024;

/// A referee for wargames with hidden information. With no command, it serves.
#[derive(Parser)]
#[command(name = "defilade-server", version, args_conflicts_with_subcommands = true)]
pub struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Serve matches over HTTP and WebSocket
    Serve(Serve),
    /// List every fault of a scenario file, with its line
    Check { scenario_file: PathBuf },
    /// Print a built-in scenario, to start your own from
    Scenario { id: String },
    /// Check the dice and the rulings in the record of a finished match
    Verify { record_file: PathBuf },
}

impl CommandLine {
    pub fn run(self) -> Result<ExitCode> {
        let (code, text) = match self.command.unwrap_or(Command::Serve(self.serve)) {
            Command::Serve(serve) => return serve.run().map(|()| ExitCode::SUCCESS),
            Command::Check { scenario_file } => check(&scenario_file)?,
            Command::Scenario { id } => {
                (ExitCode::SUCCESS, Catalogue::built_in().find(&id)?.source().trim_end().into())
            }
            Command::Verify { record_file } => verify_file(&record_file)?,
        };
        // A file's own words are quoted in these, and must not drive the terminal.
        let text = text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}");
        match writeln!(io::stdout(), "{text}") {
            Err(why) if why.kind() != io::ErrorKind::BrokenPipe => Err(why.into()),
            _ => Ok(code),
        }
    }
}

fn check(path: &Path) -> Result<(ExitCode, String)> {
    match catalogue::read_file(path) {
        Ok(scenario) => {
            let summary = scenario.summary();
            let [attacker, defender] = &summary.sides;
            Ok((
                ExitCode::SUCCESS,
                format!("{} has no faults: {}, {attacker} against {defender}.", summary.id, summary.title),
            ))
        }
        Err(faults @ BadFile::Faulty(..)) => Ok((ExitCode::FAILURE, faults.to_string())),
        Err(why) => Err(why.into()),
    }
}

fn verify_file(path: &Path) -> Result<(ExitCode, String)> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(LONGEST_RECORD + 1).read_to_end(&mut bytes));
    let length = read.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(length as u64 <= LONGEST_RECORD, "a record is at most {} MiB", LONGEST_RECORD >> 20);
    let verdict = serde_json::from_str::<Record>(&scenario_file::decode(&bytes))
        .map_err(|why| format!("it is not a record: {why}"))
        .and_then(|record| Ok((verify(&record).map_err(|why| why.to_string())?, record)));
    let (Verified { rolls, steps, our_rules, other_rules }, record) = match verdict {
        Ok(verified) => verified,
        Err(why) => return Ok((ExitCode::FAILURE, format!("{} does not verify: {why}.", path.display()))),
    };
    let decided = match other_rules {
        None => format!("Decided again under rules version {our_rules}: every step came out the same."),
        Some(other) => {
            format!("Not decided again: it was played under rules version {other}, and ours is {our_rules}.")
        }
    };
    let result = record.result.map(|result| result.text).unwrap_or_default();
    let lines = [
        format!("The seed matches the commitment {}.", record.commitment),
        format!("All {rolls} rolls follow from the seed and the nonces."),
        format!("All {steps} steps fold to the result. {result}"),
        decided,
    ];
    Ok((ExitCode::SUCCESS, lines.join("\n")))
}
