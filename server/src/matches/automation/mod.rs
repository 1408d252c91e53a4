//! What a match does by itself: its scheduler, standing orders, plans and the computer.

mod bot;
mod plans;
mod scheduler;
mod standing;

pub(super) use self::bot::{BotCall, engage, opponent_called};
pub(super) use self::plans::Plans;
pub(super) use self::standing::{Standing, StandingOrders};
