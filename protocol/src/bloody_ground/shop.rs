//! Buying an army. The lists and the points are public, and the purchases are not.

use std::fmt;

use macro_rules_attribute::apply;

use super::{Leader, UnitTag};
use crate::shape::answer;

/// What a side may buy.
#[apply(answer!)]
#[cfg_attr(feature = "unstable-referee", schema(as = BloodyGroundPriceList))]
pub struct PriceList {
    /// What it has to spend.
    pub points: u32,
    /// The kinds of troops in any of its lists.
    pub items: Vec<ShopItem>,
    /// An army keeps to one of these.
    pub lists: Vec<Limits>,
    /// The price of a captain. The general is free.
    pub captain: u32,
    /// The most captains.
    pub captains: usize,
    /// The scenario's own `[troops]` and `[armies]`, with which the file of an army from here ends.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub own_lists: String,
}

/// A kind of troops that is for sale.
#[apply(answer!)]
#[cfg_attr(feature = "unstable-referee", schema(as = BloodyGroundShopItem))]
pub struct ShopItem {
    /// What `buy` calls it.
    pub name: String,
    /// The strength of a unit that is bought with no size.
    pub usual: u8,
    /// Each size that it comes in, from the least.
    pub sizes: Vec<Bought>,
    /// The units in stock, which the army's `units` describe. Dice choose which a buyer gets, so no id tells how many
    /// he has.
    pub lots: Vec<UnitTag>,
}

/// One army's list.
#[apply(answer!)]
pub struct Limits {
    /// Such as `Normans`.
    pub name: String,
    /// The most units of each item, in the order of the price list.
    pub most: Vec<usize>,
}

/// The size and the price of a unit, which take the place of those in its line of the list.
#[apply(answer!)]
#[derive(Copy)]
pub struct Bought {
    /// The losses that it can take.
    pub strength: u8,
    /// What it costs, and so what its loss is worth.
    pub points: u32,
}

/// One unit in a basket. It displays as what follows `buy`.
#[apply(answer!)]
pub struct Recruit {
    /// The name of its item.
    pub troops: String,
    /// Its size, and its price with any captain.
    pub bought: Bought,
    /// Who is with it.
    pub leader: Option<Leader>,
}

/// What a draft would buy.
#[apply(answer!)]
#[cfg_attr(feature = "unstable-referee", schema(as = BloodyGroundBasket))]
pub struct Basket {
    /// In the order that they were bought.
    pub units: Vec<Recruit>,
    /// The points that are left, or below 0 those that it is over by.
    pub left: i32,
    /// The name of the list that it fits best.
    pub list: String,
    /// Each way in which it breaks that list. With any, it cannot be handed over.
    pub faults: Vec<String>,
    /// The army as a file, to save or to share.
    pub file: String,
}

impl PriceList {
    /// Whether a unit is in stock, and so is in the army only if it is bought.
    pub fn sells(&self, unit: UnitTag) -> bool {
        self.items.iter().any(|item| item.lots.contains(&unit))
    }
}

impl ShopItem {
    /// The price of a unit of this strength, if it comes in that size.
    pub fn of_size(&self, strength: u8) -> Option<Bought> {
        self.sizes.iter().copied().find(|size| size.strength == strength)
    }
}

impl fmt::Display for Recruit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {}", self.troops, self.bought.strength)?;
        self.leader.iter().try_for_each(|leader| write!(f, " with {}", leader.name()))
    }
}
