//! Buying a force. The prices are public, and the purchases are not.

use macro_rules_attribute::apply;

use super::UnitId;
use crate::shape::answer;

/// What a side may buy. A choice of one force among several is a list with 1 point, at which each is priced.
#[apply(answer!)]
pub struct PriceList {
    /// What it has to spend.
    pub points: u16,
    /// Whether its items are whole forces.
    pub of_forces: bool,
    /// Whether private dice choose for it.
    pub drawn: bool,
    /// What is for sale.
    pub items: Vec<ShopItem>,
}

/// One line of a price list.
#[apply(answer!)]
pub struct ShopItem {
    /// What `buy` calls it, besides its name.
    pub id: UnitId,
    /// Its name.
    pub name: String,
    /// The price of one.
    pub price: u16,
    /// The units, mortars and works of each one in stock. Dice choose which a buyer gets, so no id tells how many he has.
    pub lots: Vec<Vec<UnitId>>,
}

/// What a draft would buy.
#[apply(answer!)]
pub struct Basket {
    /// How many of each item, in the order of the price list.
    pub counts: Vec<usize>,
    /// The points that are left.
    pub left: u16,
}

impl PriceList {
    /// Every unit, mortar and work that is for sale.
    pub fn ids(&self) -> impl Iterator<Item = UnitId> {
        self.items.iter().flat_map(|item| item.lots.iter().flatten()).copied()
    }
}
