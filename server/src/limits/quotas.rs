//! How much one caller may hold at once. `docs/limits.md` has these in its table.

use std::num::NonZeroU32;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Quotas {
    /// HTTP connections from one address. A browser keeps six, and a whole hall can share an address.
    pub connections: usize,
    pub sockets_from_an_address: usize,
    pub sockets_on_a_seat: usize,
    pub spectators: usize,
    /// One caller's requests to one match.
    pub waiting: usize,
    /// Those that one address has made in the last day, and that are not over.
    pub open_matches: u32,
    /// Enough for a program to play a whole match as fast as it can.
    pub orders_at_once: NonZeroU32,
    pub orders_a_second: NonZeroU32,
    /// For headers, for a body, and for a reader to take anything.
    pub patience: Duration,
}

impl Quotas {
    pub const USUAL: Self = Self {
        connections: 4_096,
        sockets_from_an_address: 2_048,
        sockets_on_a_seat: 64,
        spectators: 1_000,
        waiting: 128,
        open_matches: 2_000,
        orders_at_once: NonZeroU32::new(2_000).unwrap(),
        orders_a_second: NonZeroU32::new(100).unwrap(),
        patience: Duration::from_secs(30),
    };

    pub const WITH_NO_RATE_LIMITS: Self = Self {
        connections: usize::MAX,
        sockets_from_an_address: usize::MAX,
        open_matches: u32::MAX,
        orders_a_second: NonZeroU32::new(1_000_000).unwrap(),
        ..Self::USUAL
    };
}
