//! What a match does by itself: its scheduler, standing orders and the computer.

mod bot;
mod scheduler;
mod standing;

pub(super) use self::bot::{BotCall, engage};
pub(super) use self::standing::{Standing, StandingOrders};
