//! Tournaments: on paper, where there are many to try, and on a server.

mod crash;
mod formats;
mod hall;
mod paper;
pub mod room;
mod roster;
mod standings;
mod swiss;
