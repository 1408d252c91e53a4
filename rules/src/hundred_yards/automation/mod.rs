//! What gives orders for a player: standing orders, drawn set-ups, time-outs, and the drafts of computer players.

mod secrets;
mod sketch;
mod standing;
mod timeout;
