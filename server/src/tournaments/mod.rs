//! Tournaments. A [`Tournament`] is one of them with no I/O, folded from its rows. A [`Clerk`] draws the next row up, and
//! the hall stores it. A tournament holds nothing from inside a match, so its organiser has nothing to peek at.

mod cardboard;
mod charter;
mod clerk;
mod desk;
mod door;
mod export;
mod hall;
mod ladder;
mod list_marks;
pub mod pairing;
mod roster;
mod rounds;
mod row;
mod standings;
mod state;
mod table;
mod views;

use defilade_protocol::{Error, ErrorCode};

pub use self::clerk::{Clerk, Minutes};
pub use self::door::{Badge, pass_token};
pub(crate) use self::hall::Hall;
pub use self::roster::read_roster;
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
