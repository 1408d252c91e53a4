use std::process::ExitCode;

use clap::Parser;
use defilade_server::commands::CommandLine;

fn main() -> ExitCode {
    CommandLine::parse().run().unwrap_or_else(|why| {
        eprintln!("error: {why:#}");
        ExitCode::FAILURE
    })
}
