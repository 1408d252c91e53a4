//! Buying an army, before deployment. A basket may break its list, so that one that is brought can be trimmed, but it
//! cannot be handed over so.

use defilade_protocol::Error;
use defilade_protocol::bloody_ground::{Basket, Call, Deed, Order, Plan, PriceList, Recruit};
use defilade_protocol::hundred_yards::same_name;

use super::Picture;
use super::orders::Checked;
use crate::bloody_ground::shop::{self, MOST_UNITS};
use crate::refereeing::illegal;

pub fn sell_all() -> Order {
    Order::Sell { troops: "all".into(), size: None, leader: None }
}

fn order_for(deed: Deed, Recruit { troops, bought, leader }: Recruit) -> Order {
    let size = Some(bought.strength);
    if deed == Deed::Buy { Order::Buy { troops, size, leader } } else { Order::Sell { troops, size, leader } }
}

fn checked(deed: Deed, recruit: Option<Recruit>) -> Checked {
    let order = recruit.clone().map_or_else(sell_all, |recruit| order_for(deed, recruit));
    let mut checked = Checked::of("basket".parse().expect("it is a plain word"), deed, Vec::new(), order);
    checked.plan.recruit = recruit;
    checked
}

impl Picture {
    /// This side's, while it is called to buy.
    pub fn price_list(&self) -> Option<&PriceList> {
        let side = self.audience.side().filter(|_| self.call() == Some(Call::Purchase))?;
        self.scenario.sheet.armies[side].price_list.as_ref()
    }

    /// What the draft would buy.
    pub fn recruits(&self) -> Vec<Recruit> {
        let mut units = Vec::new();
        for Plan { deed, recruit, .. } in &self.draft {
            match recruit {
                Some(recruit) if *deed == Deed::Buy => units.push(recruit.clone()),
                Some(recruit) => drop(units.iter().rposition(|unit| unit == recruit).map(|at| units.remove(at))),
                None => units.clear(),
            }
        }
        units
    }

    pub(super) fn basket(&self) -> Option<Basket> {
        Some(shop::basket(self.price_list()?, self.recruits()))
    }

    /// Every reason that the basket cannot be handed over.
    pub fn faults(&self) -> Vec<String> {
        self.price_list().map(|prices| shop::faults(prices, &self.recruits())).unwrap_or_default()
    }

    pub(super) fn check_basket(&self) -> Result<(), Error> {
        let faults = self.faults();
        if faults.is_empty() { Ok(()) } else { Err(illegal!("This army breaks its list. {}", faults.join(" "))) }
    }

    pub(super) fn purchase(&self, order: &Order) -> Result<Checked, Error> {
        let (Some(prices), units) = (self.price_list(), self.recruits()) else {
            return Err(illegal!("Nothing is for sale."));
        };
        let item = |name| shop::item_named(prices, name).map_err(|why| illegal!("{why}"));
        match *order {
            Order::Buy { .. } if units.len() >= MOST_UNITS => Err(illegal!("An army has at most {MOST_UNITS} units.")),
            Order::Buy { ref troops, size, leader } => {
                let recruit = shop::recruit(prices, item(troops)?, size, leader).map_err(|why| illegal!("{why}"))?;
                Ok(checked(Deed::Buy, Some(recruit)))
            }
            Order::Sell { ref troops, .. } if same_name(troops, "all") => Ok(checked(Deed::Sell, None)),
            Order::Sell { ref troops, size, leader } => {
                let name = &item(troops)?.name;
                let is_meant = |unit: &Recruit| {
                    unit.troops == *name
                        && size.is_none_or(|size| size == unit.bought.strength)
                        && leader.is_none_or(|leader| Some(leader) == unit.leader)
                };
                // A unit with a leader goes last, so that an order that names none means one that has none.
                let meant = units.into_iter().filter(is_meant).max_by_key(|unit| unit.leader.is_none());
                Ok(checked(Deed::Sell, Some(meant.ok_or_else(|| illegal!("You have bought no such {name}."))?)))
            }
            _ => Err(illegal!("Your army comes first: `buy` its units, and then say `done`.")),
        }
    }

    /// Each unit of usual size that there is still room for, or else each that could go to mend a fault.
    pub(super) fn purchases(&self) -> Vec<Order> {
        let (Some(prices), units) = (self.price_list(), self.recruits()) else { return Vec::new() };
        match shop::faults(prices, &units).is_empty() {
            true => shop::additions(prices, &units).into_iter().map(|unit| order_for(Deed::Buy, unit)).collect(),
            false => units.into_iter().map(|unit| order_for(Deed::Sell, unit)).collect(),
        }
    }

    pub(super) fn unspent(&self) -> Option<String> {
        let (prices, units) = (self.price_list()?, self.recruits());
        let more = shop::additions(prices, &units).pop()?;
        Some(match shop::cost(&units) {
            0 => "You have bought nothing, so dice will choose your army.".into(),
            spent => format!("You have {} points left, which would buy {}.", prices.points - spent, more.troops),
        })
    }
}
