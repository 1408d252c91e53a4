//! What plays for a player: his standing orders, the holds that hide them, and the computer.

mod bot;
mod holds;
mod standing;

pub use self::bot::Computer;
pub(super) use self::bot::{BotCall, engage};
pub use self::holds::{Habits, longest_hold};
pub(super) use self::standing::{Standing, StandingOrders};
