//! What a side may buy: the lists of the briefing, and the shop that is shown while it buys.

use defilade_protocol::View;
use defilade_protocol::bloody_ground::{Army, Basket, Limits, PriceList, ShopItem};

use super::{Battle, board_of};
use crate::draw::{Shop, Ware};
use crate::terminal::{ALARM, FAINT, STRONG, paint, wrap};

const HOW: &str = "`buy NAME` takes a unit, `buy NAME of 10 with captain` gives it a size and a leader, `sell NAME` puts \
                   it back, and `done` goes on to deployment. `defilade army` saves an army, and brings one.";

/// Each list, with every kind of troops in it.
pub fn price_list(army: &Army) -> Vec<String> {
    let Some(prices) = &army.price_list else { return Vec::new() };
    let ware = |(item, most): (&ShopItem, &usize)| {
        let troops = army.units.iter().find(|troops| *most > 0 && item.lots.contains(&troops.id))?;
        let (least, largest) = item.sizes.first().zip(item.sizes.last())?;
        let words = format!(
            "up to {most}, {} strong, {}. From {} for {} to {} for {}",
            item.usual,
            troops.in_words(),
            least.strength,
            least.points,
            largest.strength,
            largest.points
        );
        Some(wrap(&format!("  {:<17} ", item.name), &words))
    };
    let list = |Limits { name, most, .. }: &Limits| {
        [format!(" {}", paint(STRONG, name))]
            .into_iter()
            .chain(Vec::from_iter(prices.items.iter().zip(most).filter_map(ware)))
    };
    let PriceList { points, captain, captains, .. } = prices;
    let heading = format!(
        "Has {points} points to spend in secret, on one list. The general is free, and up to {captains} captains cost {captain} each."
    );
    [wrap(" ", &heading)].into_iter().chain(prices.lists.iter().flat_map(list)).collect()
}

impl Battle {
    fn at_the_shop<'a>(&'a self, view: &'a View) -> Option<(&'a Army, &'a PriceList, &'a Basket)> {
        let army = &self.sheet.armies[view.role?];
        Some((army, army.price_list.as_ref()?, board_of(view)?.basket.as_ref()?))
    }

    pub(super) fn open_shop(&self, view: &View) -> Option<Shop> {
        let (_, prices, basket @ &Basket { left, .. }) = self.at_the_shop(view)?;
        let ware = |(nth, item): (usize, &ShopItem)| {
            let count = basket.units.iter().filter(|unit| unit.troops == item.name).count();
            let price = item.of_size(item.usual).and_then(|size| size.points.try_into().ok());
            let mut lists = prices.lists.iter().filter(|list| basket.units.is_empty() || list.name == basket.list);
            let is_within_reach = price.is_some_and(|price: u16| i32::from(price) <= left)
                && lists.any(|list| list.most.get(nth).is_some_and(|&most| count < most));
            Ware { id: String::new(), name: item.name.clone(), price, count, is_within_reach }
        };
        let heading = match left {
            0.. => format!("{left} of {} points left", prices.points),
            _ => format!("{} points over {}", left.unsigned_abs(), prices.points),
        };
        Some(Shop { heading, wares: prices.items.iter().enumerate().map(ware).collect() })
    }

    /// The shop in full, with the basket last so that it stays in view.
    pub(super) fn shop_text(&self, view: &View) -> Option<String> {
        let ((army, _, basket), Shop { heading, .. }) = (self.at_the_shop(view)?, self.open_shop(view)?);
        let mut lines = price_list(army);
        let taken = Vec::from_iter(basket.units.iter().map(ToString::to_string)).join(", ");
        lines.push(wrap("Your basket: ", if taken.is_empty() { "empty" } else { &taken }));
        lines.extend(basket.faults.iter().map(|fault| paint(ALARM, wrap("", fault))));
        lines.extend([paint(STRONG, format!("{heading}.")), paint(FAINT, wrap("", HOW))]);
        Some(lines.join("\n"))
    }
}
