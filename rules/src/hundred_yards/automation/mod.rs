//! What gives orders for a player: standing orders, plans, drawn set-ups, time-outs, and the drafts of computer players.

mod plan;
mod secrets;
mod segment;
mod sketch;
mod standing;
mod team;
mod timeout;
mod works;
