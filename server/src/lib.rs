//! The Defilade server. **Internal: this crate has no stable API.** Programs use the HTTP API, or `defilade-protocol`.
//!
//! It knows no game, and sees each only through the traits of `defilade-rules`. `docs/architecture.md` has a map of
//! its modules, each of which uses only those below it.

pub mod accounts;
mod aftermath;
mod api;
mod app;
mod armies;
pub mod auth;
mod bids;
pub mod catalogue;
pub mod commands;
pub mod delivery;
mod export;
mod generation;
mod jobs;
mod lan;
mod library;
pub mod limits;
mod lobby;
mod map;
pub mod matches;
mod meters;
mod notices;
pub mod origin;
pub mod outbox;
mod peace;
pub mod public_url;
pub mod seat_id;
mod server;
pub mod store;
mod tasks;
mod text;
pub mod time;
pub mod tournaments;

pub use crate::api::read_frame;
pub use crate::server::Server;
pub use crate::text::decode_text;

/// A request makes hundreds of small allocations, and frees many of them on another thread.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("what the server writes has only string keys")
}
