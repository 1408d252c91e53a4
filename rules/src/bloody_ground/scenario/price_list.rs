//! What a side may buy, from the `lists` and the `points` of its table.

use std::collections::BTreeSet;

use defilade_protocol::bloody_ground::{Army, Bought, Limits, Order, Point, Pose, PriceList, ShopItem, UnitTag};
use defilade_protocol::hundred_yards::same_name;
use defilade_protocol::{Orders, PerSide, Side};

use super::armies::{ArmyReader, roman};
use super::army_list::{ArmyList, Profile, Roll};
use super::measures::read_each;
use crate::bloody_ground::shop::{MOST_UNITS, additions};
use crate::scenario_file::Field;

const CAPTAIN: u32 = 25;
const POINTS_FOR_EACH_CAPTAIN: u32 = 500;
const MOST_LISTS: usize = 8;
/// Each unit in stock is a line of the public sheet.
const MOST_IN_STOCK: usize = 250;

/// From two thirds of the usual size to four. Half of the price is for the unit, since its front stays as broad.
fn sizes(Bought { strength, points }: Bought) -> Vec<Bought> {
    let usual = u32::from(strength);
    let of_size = |size: u32| Bought { strength: size as u8, points: (points * (usual + size)).div_ceil(2 * usual) };
    ((2 * usual).div_ceil(3)..=(4 * usual / 3).min(99)).map(of_size).collect()
}

fn stock_of(prices: &PriceList, item: usize) -> usize {
    prices.lists.iter().map(|limits| limits.most[item]).max().unwrap_or(0)
}

impl ArmyList {
    /// Its items have no lots yet.
    pub fn price_list(&self, lists: Field<'_>, points: Field<'_>) -> Option<PriceList> {
        let known = Vec::from_iter(self.armies.iter().map(|army| (army.name.as_str(), army)));
        let armies: Vec<&Roll> = read_each(Some(lists), MOST_LISTS, |name| match known.is_empty() {
            true => name.fault("there is no army to buy from. Name a `period`, or give `[armies]` of your own"),
            false => name.one_of("list", &known),
        });
        let (budget, points) = (points, points.number(1..=9_999_u32)?);
        if lists.items().is_empty() {
            return lists.expected("a list of one or more");
        }
        armies.first()?;
        let kinds = BTreeSet::from_iter(armies.iter().flat_map(|army| army.most.keys().copied()));
        let item = |profile: &Profile| {
            let (name, usual) = (profile.name.clone(), profile.usual());
            ShopItem { name, usual: usual.strength, sizes: sizes(usual), lots: Vec::new() }
        };
        let limits = |Roll { name, most }: &Roll| {
            let most = |kind| most.get(kind).map_or(0, |most| (most * points).div_ceil(1_000) as usize).min(MOST_UNITS);
            Limits { name: name.clone(), most: kinds.iter().map(most).collect() }
        };
        let prices = PriceList {
            points,
            items: kinds.iter().map(|&kind| item(&self.kinds[kind])).collect(),
            lists: armies.into_iter().map(limits).collect(),
            captain: CAPTAIN,
            captains: points.div_ceil(POINTS_FOR_EACH_CAPTAIN) as usize,
            own_lists: String::new(),
        };
        let stock: usize = (0..prices.items.len()).map(|item| stock_of(&prices, item)).sum();
        match prices.items.iter().find(|item| !can_be_named(&item.name)) {
            Some(item) => lists.fault(format!("`buy` could not name {:?}. Give those troops another name", item.name)),
            None if stock > MOST_IN_STOCK => {
                lists.fault(format!("that puts {stock} units on sale, and the most is {MOST_IN_STOCK}"))
            }
            None if additions(&prices, &[]).is_empty() => budget.fault(format!("{points} points buy no unit")),
            None => Some(prices),
        }
    }
}

fn can_be_named(troops: &str) -> bool {
    let order = Order::Buy { troops: troops.into(), size: Some(1), leader: None };
    !same_name(troops, "all") && Orders::from(order.to_string()).read().is_ok_and(|read: Vec<Order>| read == [order])
}

impl ArmyReader<'_> {
    /// Adds the units that are for sale to both armies. Each has the last word of its name and a number for an id.
    pub fn stock(&self, armies: &mut PerSide<Army>) {
        let mut taken = BTreeSet::from_iter(self.lines.keys().copied());
        for side in Side::BOTH {
            let Army { price_list: Some(prices), units, .. } = &mut armies[side] else { continue };
            for nth in 0..prices.items.len() {
                let (stock, item) = (stock_of(prices, nth), &mut prices.items[nth]);
                let Some(profile) = self.list.kinds.iter().find(|profile| profile.name == item.name) else { continue };
                let word = item.name.rsplit(' ').next().unwrap_or_default();
                let stem = String::from_iter(word.chars().filter(char::is_ascii_alphabetic).take(12));
                let stem = if stem.is_empty() { "unit" } else { &stem };
                let ids = (1..).filter_map(|number| Some((number, format!("{stem}{number}").parse::<UnitTag>().ok()?)));
                for (number, id) in ids.filter(|&(_, id)| taken.insert(id)).take(stock) {
                    let mut troops = profile.clone().into_troops(id, Pose::new(Point::default(), 0), self.rates);
                    (troops.name, troops.points) = (format!("{} {}", item.name, roman(number)), profile.usual().points);
                    units.push(troops);
                    item.lots.push(id);
                }
            }
        }
    }
}
