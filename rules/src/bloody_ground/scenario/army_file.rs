//! A file that holds one bought army. `docs/battle-scenarios.md` describes the format.

use defilade_protocol::Army;
use defilade_protocol::bloody_ground::{Leader, PriceList, Recruit};

use super::army_list::{ArmyList, OWN_LISTS, PERIODS};
use super::measures::read_each;
use crate::bloody_ground::shop::{MOST_UNITS, cost, faults, recruit};
use crate::scenario_file::{Field, Table};

pub(crate) fn read_army(file: &mut Table<'_>) -> Option<Army> {
    let mut all = ArmyList::built_in(&PERIODS.map(|(_, list)| list).join("\n"));
    all.extend_from(OWN_LISTS.map(|key| file.get(key)));
    let [list, points, units] = ["list", "points", "units"].map(|key| file.need(key));
    file.refuse_other_keys();
    let (list, units) = (list.filter(|list| list.text().is_some())?, units?);
    if units.items().is_empty() {
        return units.expected("a list of one or more");
    }
    let prices = all.price_list(list, points?)?;
    let recruits = read_each(Some(units), MOST_UNITS, |unit| read_recruit(unit, &prices));
    faults(&prices, &recruits).into_iter().for_each(|fault| file.reader.fault(units.line(), fault));
    let (name, count, spent) = (&prices.lists[0].name, recruits.len(), cost(&recruits));
    let units = if count == 1 { "unit" } else { "units" };
    Some(Army {
        summary: format!("{name}, {count} {units}, {spent} of {} points", prices.points),
        orders: ["sell all".into()].into_iter().chain(recruits.iter().map(|unit| format!("buy {unit}"))).collect(),
    })
}

fn read_recruit(field: Field<'_>, prices: &PriceList) -> Option<Recruit> {
    let mut unit = field.table("a unit")?;
    let items = Vec::from_iter(prices.items.iter().map(|item| (item.name.as_str(), item)));
    let item = unit.need("troops").and_then(|troops| troops.one_of("kind of troops in this list called", &items));
    let size = unit.get("size").and_then(|size| size.number(1..=99));
    let leader = unit.get("leader").and_then(|leader| leader.one_of("leader", &Leader::NAMED));
    unit.refuse_other_keys();
    recruit(prices, item?, size, leader).map_or_else(|why| field.fault(why), Some)
}
