//! The words of `bloody-ground`, the game of massed battles on a measured table.
//!
//! ```
//! use defilade_protocol::bloody_ground::Order;
//!
//! let order: Order = "Maneuver knights pivot left 30 forward 2,5\"".parse()?;
//! assert_eq!(order.to_string(), "manoeuvre knights pivot -30 forward 2.5");
//! # Ok::<(), defilade_protocol::UnreadableOrder>(())
//! ```

mod board;
mod fact;
mod measure;
mod notation;
mod order;
mod reserves;
mod sheet;
mod shop;

pub use board::{Abreast, Board, Call, Charge, Deed, Factor, Forecast, Handful, Plan, Sighting, Tray, Volley};
pub use fact::{Fact, Halt, Nerve, Throw, Verdict};
pub use measure::{Length, Point, Pose};
pub use order::{Leg, Order, Way};
pub use reserves::{Detachment, Duty, Edge};
pub use sheet::{Area, Army, Feature, Formation, Going, Keyword, Leader, Missile, Objective, Sheet, Troops, UnitTag};
pub use shop::{Basket, Bought, Limits, PriceList, Recruit, ShopItem};

/// The ruleset's id.
pub const RULESET: &str = "bloody-ground";
