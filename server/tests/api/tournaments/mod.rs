//! Tournaments: on paper, where there are many to try, and on a server.

mod absence;
mod cardboard;
mod crash;
mod fairness;
mod formats;
mod hall;
mod paper;
pub mod room;
mod roster;
mod standings;
mod swiss;

pub use self::room::Attendee;
