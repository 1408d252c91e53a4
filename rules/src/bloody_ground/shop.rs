//! What may be bought from a price list, and what is wrong with a basket.

use defilade_protocol::bloody_ground::{Basket, Bought, Leader, Limits, PriceList, Recruit, ShopItem};
use defilade_protocol::hundred_yards::same_name;

use crate::refereeing::list;

/// In an army, however it was come by.
pub const MOST_UNITS: usize = 40;

/// Finds an item by its name, by the id of one of its units, or by a word that no other's name has.
pub fn item_named<'a>(prices: &'a PriceList, name: &str) -> Result<&'a ShopItem, String> {
    let is_it =
        |item: &&ShopItem| same_name(&item.name, name) || item.lots.iter().any(|id| same_name(id.as_str(), name));
    let alike = Vec::from_iter(prices.items.iter().filter(|it| it.name.split(' ').any(|word| same_name(word, name))));
    match (prices.items.iter().find(is_it), &alike[..]) {
        (Some(item), _) | (None, &[item]) => Ok(item),
        (None, []) => {
            let (armies, all) = (prices.lists.iter().map(|it| &it.name), prices.items.iter().map(|it| &it.name));
            Err(format!("The {} have no `{name:.48}`. They have {}.", list(armies), list(all)))
        }
        (None, alike) => Err(format!("Say which: there are {}.", list(alike.iter().map(|item| &item.name)))),
    }
}

pub fn recruit(
    prices: &PriceList,
    item: &ShopItem,
    size: Option<u8>,
    leader: Option<Leader>,
) -> Result<Recruit, String> {
    let (troops, size) = (item.name.clone(), size.unwrap_or(item.usual));
    let Some(Bought { strength, points }) = item.of_size(size) else {
        let [least, most] = [item.sizes.first(), item.sizes.last()].map(|size| size.map_or(0, |size| size.strength));
        return Err(format!("{troops} come in units of {least} to {most}, and not of {size}."));
    };
    let pay = match leader {
        Some(Leader::Unknown) => return Err("A leader is a `general` or a `captain`.".into()),
        Some(Leader::Captain) => prices.captain,
        _ => 0,
    };
    Ok(Recruit { troops, bought: Bought { strength, points: points + pay }, leader })
}

pub fn cost(units: &[Recruit]) -> u32 {
    units.iter().map(|unit| unit.bought.points).sum()
}

/// Each item that the units have more of than a list allows, with their number and its most.
fn excesses<'a>(
    prices: &'a PriceList,
    limits: &'a Limits,
    units: &'a [Recruit],
) -> impl Iterator<Item = (&'a ShopItem, usize, usize)> {
    let count = |item: &ShopItem| units.iter().filter(|unit| unit.troops == item.name).count();
    let each = prices.items.iter().zip(&limits.most).map(move |(item, &most)| (item, count(item), most));
    each.filter(|(_, count, most)| count > most)
}

/// The list that the units fit best. A price list has at least one.
fn best_list<'a>(prices: &'a PriceList, units: &[Recruit]) -> &'a Limits {
    let misfit = |limits| excesses(prices, limits, units).map(|(_, count, most)| count - most).sum::<usize>();
    prices.lists.iter().min_by_key(|limits| misfit(limits)).expect("a price list has a list")
}

/// Every reason that the units cannot be bought together.
pub fn faults(prices: &PriceList, units: &[Recruit]) -> Vec<String> {
    let (limits, spent, points) = (best_list(prices, units), cost(units), prices.points);
    let mut faults = Vec::from_iter(
        (spent > points).then(|| format!("It costs {spent} points, which is {} more than {points}.", spent - points)),
    );
    faults.extend(excesses(prices, limits, units).map(|(ShopItem { name, .. }, count, most)| match most {
        0 => format!("The {} have no {name}, and an army keeps to one list.", limits.name),
        _ => format!("It has {count} units of {name}, and at {points} points the {} may have {most}.", limits.name),
    }));
    for (leader, most) in [(Leader::General, 1), (Leader::Captain, prices.captains)] {
        let (count, name) = (units.iter().filter(|unit| unit.leader == Some(leader)).count(), leader.name());
        faults.extend((count > most).then(|| format!("It has {count} {name}s, and may have {most}.")));
    }
    faults.extend(
        (units.len() > MOST_UNITS).then(|| format!("It has {} units, and may have {MOST_UNITS}.", units.len())),
    );
    faults
}

/// The units of usual size that could each be added without a fault.
pub fn additions(prices: &PriceList, units: &[Recruit]) -> Vec<Recruit> {
    let each = prices.items.iter().flat_map(|item| recruit(prices, item, None, None));
    each.filter(|more| faults(prices, &[units, std::slice::from_ref(more)].concat()).is_empty()).collect()
}

pub fn basket(prices: &PriceList, units: Vec<Recruit>) -> Basket {
    let (list, quoted) = (best_list(prices, &units).name.clone(), |text: &str| serde_json::Value::from(text));
    let line = |Recruit { troops, bought, leader }: &Recruit| {
        let leader = leader.map(|leader| format!(", leader = {}", quoted(leader.name()))).unwrap_or_default();
        format!("  {{ troops = {}, size = {}{leader} }},\n", quoted(troops), bought.strength)
    };
    let lines = String::from_iter(units.iter().map(line));
    Basket {
        file: format!(
            "list = {}\npoints = {}\nunits = [\n{lines}]\n{}",
            quoted(&list),
            prices.points,
            prices.own_lists
        ),
        left: prices.points.cast_signed() - cost(&units).cast_signed(),
        faults: faults(prices, &units),
        list,
        units,
    }
}
