//! `defilade`, the terminal client. It holds no rule: what is legal, and why not, always comes from the server.

#![allow(clippy::unneeded_struct_pattern, reason = "outside this workspace the protocol's variants are non-exhaustive")]
#![allow(clippy::field_reassign_with_default, reason = "and so are its requests")]

mod commands;
mod draw;
mod http;
mod keyring;
mod logins;
mod passes;
mod place;
mod play;
mod terminal;
mod token_request;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

use crate::commands::CommandLine;

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let command_line = CommandLine::parse_from(std::env::args_os().map(with_a_true_minus));
    let json = command_line.json;
    let Err(why) = command_line.run().await else { return ExitCode::SUCCESS };
    if json {
        let refusal = why.downcast_ref::<defilade_protocol::Error>().map(|refusal| serde_json::json!(refusal));
        terminal::print_json(
            &refusal.unwrap_or_else(|| serde_json::json!({"code": "client", "message": format!("{why:#}")})),
        );
    } else {
        eprintln!("{}", terminal::sanitize(&format!("{why:#}")));
    }
    ExitCode::FAILURE
}

/// Gives a negative number such as `-15;` a Unicode minus sign, so that clap does not take it for a flag.
fn with_a_true_minus(argument: OsString) -> OsString {
    let number = argument.to_str().and_then(|text| text.strip_prefix('-'));
    let number = number.filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit() || c == '.'));
    number.map(|number| format!("−{number}").into()).unwrap_or(argument)
}
