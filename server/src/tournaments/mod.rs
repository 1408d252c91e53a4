//! Tournaments. A [`Tournament`] is one of them with no I/O, folded from its rows. A [`RowBuilder`] makes the next
//! row, and the service stores it. A tournament holds nothing from inside a match, so its organiser has nothing to peek at.

mod cardboard;
mod export;
mod ladder;
mod list_marks;
mod orders;
pub mod pairing;
mod registration;
mod roster;
mod rounds;
mod row;
mod row_builder;
mod service;
mod settings;
mod standings;
mod state;
mod table;
mod views;

use defilade_protocol::{Error, ErrorCode};

pub use self::registration::{Role, pass_token};
pub use self::roster::read_roster;
pub use self::row_builder::{BuiltRow, RowBuilder};
pub(crate) use self::service::TournamentService;
pub use self::state::Tournament;

fn refusal(why: impl Into<String>) -> Error {
    Error::new(ErrorCode::IllegalOrder, why)
}

fn malformed(why: impl Into<String>) -> Error {
    Error::new(ErrorCode::Malformed, why)
}

/// What people call the nth of anything.
fn number(index: usize) -> u32 {
    index as u32 + 1
}

/// The index of one of so many things, from its number.
fn index(number: u32, count: usize, what: &str) -> Result<usize, Error> {
    let index = (number as usize).checked_sub(1).filter(|&index| index < count);
    index.ok_or_else(|| Error::new(ErrorCode::NotFound, format!("There is no {what} {number}.")))
}

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
