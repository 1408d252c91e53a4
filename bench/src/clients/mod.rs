//! Both players of one match, in each server's own protocol.

mod bare;
mod boardgame;
mod colyseus;
mod defilade;

use std::mem;
use std::time::{Duration, Instant};

use anyhow::Result;

pub use self::bare::Bare;
pub use self::boardgame::Boardgame;
pub use self::colyseus::Colyseus;
pub use self::defilade::{Defilade, Mode, Workload, connect};
use crate::wire::{Endpoint, Socket};

pub trait Players: Sized + 'static {
    /// What the matches share.
    type Shared;

    /// Makes a match, and connects both players.
    async fn create(endpoint: &Endpoint, shared: &Self::Shared, number: u32) -> Result<Self>;

    /// Plays one hand-over, and waits until both players have its update. `None` when the match is over.
    async fn act(&mut self) -> Result<Option<Action>>;
}

#[derive(Clone, Copy)]
pub struct Action {
    pub sent: Instant,
    /// The time until the opponent received the update.
    pub delay: Duration,
    /// The bytes that both players received.
    pub bytes: usize,
    pub is_pass: bool,
}

impl Action {
    fn new(sent: Instant, delay: Duration, sockets: &mut [Socket; 2]) -> Self {
        let bytes = sockets.iter_mut().map(|socket| mem::take(&mut socket.received)).sum();
        Self { sent, delay, bytes, is_pass: false }
    }
}

/// A unit of the toy game, and its step.
fn toy_move() -> [i8; 3] {
    [fastrand::i8(0..20), fastrand::i8(-1..=1), fastrand::i8(-1..=1)]
}
