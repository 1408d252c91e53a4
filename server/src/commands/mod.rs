//! The command line of `defilade-server`.

mod database;
mod generate;
mod serve;
mod simulate;
mod telemetry;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{CommandFactory, Parser, Subcommand};
use defilade_protocol::Record;
use defilade_rules::scenario_file::{GAMES, Game, Sound};
use defilade_rules::verify::{Verified, verify};

use self::database::{Appointment, Backup, InTheLibrary, Named, RemoveMatch};
use self::generate::Generate;
use self::serve::Serve;
use self::simulate::Simulate;
use crate::accounts::operator;
use crate::catalogue::{self, BadFile, Catalogue, Reader};
use crate::library;
use crate::text::decode_text;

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
    Serve(Box<Serve>),
    /// List every fault of a scenario file or an army list, with its line
    Check {
        scenario_file: PathBuf,
        /// Also draw its map, if it has no fault
        #[arg(long, value_name = "FILE.svg")]
        map: Option<PathBuf>,
    },
    /// Print a built-in scenario, to start your own from
    Scenario { id: String },
    /// Print a scenario with a new map, and forces to be bought
    Generate(Generate),
    /// Print every unit type and table, as TOML to copy into a scenario and change
    Defaults(Ruleset),
    /// Print the JSON Schema of scenario files, for an editor
    Schema(Ruleset),
    /// Check the dice and the rulings in the record of a finished match
    Verify { record_file: PathBuf },
    /// Have two bots play a scenario many times, to see how it is balanced
    Simulate(Simulate),
    /// Make an account, and print its password. The server may be running
    AddAccount(Named),
    /// Give an account a new password, print it, and revoke its tokens. The server may be running
    ResetPassword(Named),
    /// Let an account use the operator's page, to see complaints and act on them. The server may be running
    Operator(Appointment),
    /// Remove a match for good, with all that it holds. The server may be running
    RemoveMatch(RemoveMatch),
    /// Feature one revision of a scenario in the library, which allows rated play. The server may be running
    Feature(InTheLibrary),
    /// Take a scenario out of the library. Its matches play on. The server may be running
    TakeDown(InTheLibrary),
    /// Copy the whole database to a new file. The server may be running
    Backup(Backup),
    /// Fill a new database, of either kind, from a backup or from a stopped server's SQLite file
    Restore(Backup),
    /// Print the script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(clap::Args)]
struct Ruleset {
    #[arg(default_value = GAMES[0].ruleset, value_parser = GAMES.map(|game| game.ruleset))]
    ruleset: String,
}

impl Ruleset {
    fn game(&self) -> &'static Game {
        GAMES.iter().find(|game| game.ruleset == self.ruleset).expect("the parser admits no other")
    }
}

impl CommandLine {
    pub fn run(self) -> Result<ExitCode> {
        let (code, text) = match self.command.unwrap_or_else(|| Command::Serve(Box::new(self.serve))) {
            Command::Serve(serve) => return serve.run().map(|()| ExitCode::SUCCESS),
            Command::Check { scenario_file, map } => check(&scenario_file, map.as_deref())?,
            Command::Defaults(of) => (ExitCode::SUCCESS, (of.game().defaults)().trim_end().into()),
            Command::Schema(of) => (ExitCode::SUCCESS, format!("{:#}", (of.game().schema)())),
            Command::Scenario { id } => {
                (ExitCode::SUCCESS, Catalogue::built_in().find(&id)?.source().trim_end().into())
            }
            Command::Generate(generate) => (ExitCode::SUCCESS, generate.run()?),
            Command::Verify { record_file } => verify_file(&record_file)?,
            Command::Simulate(simulate) => (ExitCode::SUCCESS, simulate.run()?),
            Command::AddAccount(named) => (ExitCode::SUCCESS, named.give_password(operator::add_account)?),
            Command::ResetPassword(named) => (ExitCode::SUCCESS, named.give_password(operator::reset_password)?),
            Command::Operator(appointment) => (ExitCode::SUCCESS, appointment.run()?),
            Command::RemoveMatch(remove) => (ExitCode::SUCCESS, remove.run()?),
            Command::Feature(scenario) => (ExitCode::SUCCESS, scenario.change(library::operator::feature)?),
            Command::TakeDown(scenario) => (ExitCode::SUCCESS, scenario.change(library::operator::take_down)?),
            Command::Backup(backup) => (ExitCode::SUCCESS, backup.take()?),
            Command::Restore(backup) => (ExitCode::SUCCESS, backup.restore()?),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "defilade-server", &mut script);
                (ExitCode::SUCCESS, String::from_utf8(script)?)
            }
        };
        // A file's own words are quoted in these, and must not drive the terminal.
        let text = text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}");
        match writeln!(io::stdout(), "{text}") {
            Err(why) if why.kind() != io::ErrorKind::BrokenPipe => Err(why.into()),
            _ => Ok(code),
        }
    }
}

fn check(path: &Path, map: Option<&Path>) -> Result<(ExitCode, String)> {
    match catalogue::read_file(path) {
        Ok(Sound::ArmyList(kinds)) => {
            ensure!(map.is_none(), "an army list has no map");
            let verdict =
                format!("This army list of {kinds} kinds has no faults. Add it to the end of a scenario's file.");
            Ok((ExitCode::SUCCESS, verdict))
        }
        Ok(Sound::Army(army)) => {
            ensure!(map.is_none(), "an army has no map");
            Ok((ExitCode::SUCCESS, format!("This army has no faults: {}.", army.summary)))
        }
        Ok(Sound::Scenario(scenario)) => {
            if let Some(map) = map {
                // A slip of the arguments must not cost the author his scenario.
                ensure!(
                    map.extension().is_some_and(|end| end.eq_ignore_ascii_case("svg")),
                    "the map's name should end in .svg"
                );
                let published = catalogue::publish(&*scenario, Reader::OfNone);
                let subject = serde_json::json!({"scenario": published, "board": null, "role": null});
                let svg = defilade_web::print_map(&subject.to_string())?;
                std::fs::write(map, svg).with_context(|| format!("cannot write {}", map.display()))?;
            }
            let summary = scenario.summary();
            let [attacker, defender] = &summary.sides;
            let mut verdict =
                format!("{} has no faults: {}, {attacker} against {defender}.", summary.id, summary.title);
            if Catalogue::built_in().find(&summary.id).is_ok() {
                verdict +=
                    "\nA built-in scenario has that id. To serve this one with --scenarios, give it an id of its own.";
            }
            Ok((ExitCode::SUCCESS, verdict))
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
    let verdict = serde_json::from_str::<Record>(&decode_text(&bytes))
        .map_err(|why| format!("it is not a record: {why}"))
        .and_then(|record| Ok((verify(&record).map_err(|why| why.to_string())?, record)));
    let (Verified { rolls, steps, our_rules, other_rules, other_words, inherited, rulings }, record) = match verdict {
        Ok(verified) => verified,
        Err(why) => return Ok((ExitCode::FAILURE, format!("{} does not verify: {why}.", path.display()))),
    };
    let decided = match (other_rules, other_words) {
        (None, Some(step)) => format!(
            "Decided again under rules version {our_rules}: every fact came out the same, but this version would word \
             step {step} otherwise."
        ),
        (None, None) => format!("Decided again under rules version {our_rules}: every step came out the same."),
        (Some(other), _) => {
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
    let branch = (inherited > 0).then(|| {
        format!("It is a branch. Its first {inherited} steps follow from earlier seeds, which this commitment does not cover.")
    });
    let rulings =
        rulings.iter().map(|(step, ruling)| format!("At step {step} of the record the umpire ruled: {ruling}"));
    Ok((ExitCode::SUCCESS, Vec::from_iter(lines.into_iter().chain(branch).chain(rulings)).join("\n")))
}
