//! Reads what a side may buy: whatever has a `price`, or belongs to a `force`.

use std::collections::BTreeMap;

use defilade_protocol::hundred_yards::{Counter, Force, Kind, Platoon, PriceList, ShopItem, UnitId, same_name};

use crate::scenario_file::{Field, Reader, Table};

const MOST_POINTS: u16 = 999;

/// How something is come by.
#[derive(Clone, Copy)]
pub(super) enum Tag<'a> {
    Price(u16),
    Force(&'a str),
}

impl<'a> Tag<'a> {
    pub fn read(table: &mut Table<'a>) -> Option<Self> {
        match (table.get("price"), table.get("force")) {
            (Some(_), Some(force)) => force.fault("this has a `price` and a `force`. Keep one"),
            (Some(price), None) => price.number(1..=MOST_POINTS).map(Self::Price),
            (None, force) => force?.text().map(Self::Force),
        }
    }
}

struct Line {
    item: ShopItem,
    /// Lots of one item have the same. A force has none.
    likeness: Option<String>,
    number: usize,
}

/// A side's price list, as far as it has been read.
#[derive(Default)]
pub(super) struct Shelves(Vec<Line>);

impl Shelves {
    /// Stocks a lot, beside any others of its name, its price and its `likeness`.
    pub fn stock(&mut self, tag: Tag<'_>, name: &str, likeness: String, ids: Vec<UnitId>, number: usize) {
        let (name, price, likeness) = match tag {
            Tag::Price(price) => (name, price, Some(likeness)),
            Tag::Force(force) => (force, 1, None),
        };
        let is_it =
            |it: &&mut Line| it.item.price == price && it.likeness == likeness && same_name(&it.item.name, name);
        match (self.0.iter_mut().find(is_it), ids.first()) {
            (Some(line), _) if likeness.is_none() => line.item.lots[0].extend(ids),
            (Some(line), _) => line.item.lots.push(ids),
            (None, Some(&id)) => {
                self.0.push(Line { item: ShopItem { id, name: name.into(), price, lots: vec![ids] }, likeness, number })
            }
            (None, None) => {}
        }
    }

    /// `points` and `forces` are those keys of the side's table.
    pub fn into_list(
        self,
        side: &Table<'_>,
        points: Option<Field<'_>>,
        forces: Option<Field<'_>>,
    ) -> Option<PriceList> {
        let drawn = forces.and_then(|field| field.one_of("way to choose a force", &[("pick", false), ("draw", true)]));
        let (whole, priced): (Vec<_>, Vec<_>) = self.0.iter().partition(|line| line.likeness.is_none());
        let fault = |line: &Line, message: String| side.reader.fault(line.number, message);
        let points = match (&whole[..], &priced[..], points) {
            ([], _, _) if let Some(field) = forces => return field.fault("nothing of this side has a `force`"),
            ([], [], None) => return None,
            (_, [], Some(field)) => {
                return field.fault("nothing of this side has a `price`, so these points buy nothing");
            }
            ([], _, Some(field)) => field.number(1..=MOST_POINTS)?,
            ([_, _, ..], [], None) => 1,
            ([only], [], None) => {
                return (fault(only, "a side chooses among two forces or more. Add one".into()), None).1;
            }
            ([], [first, ..], None) => {
                return (fault(first, "this has a `price`, so its side needs `points`".into()), None).1;
            }
            (_, [first, ..], _) => {
                return (fault(first, "a side has either prices or forces. Keep one".into()), None).1;
            }
        };
        for line @ Line { item: ShopItem { name, price, .. }, .. } in priced.iter().filter(|it| it.item.price > points)
        {
            fault(line, format!("{name} costs {price}, and its side's {points} points cannot buy it. Raise `points`"));
        }
        let of_forces = priced.is_empty();
        let items = self.0.into_iter().map(|line| line.item).collect();
        Some(PriceList { points, of_forces, drawn: drawn.unwrap_or(false), items })
    }
}

/// Which of a side's lots something is in, if it is for sale.
pub(super) fn lot_of(force: &Force, id: UnitId) -> Option<usize> {
    force.price_list.as_ref()?.items.iter().flat_map(|item| &item.lots).position(|lot| lot.contains(&id))
}

/// Checks that whatever is bought can be played. `lines` are those of the side's platoons.
pub(super) fn check(force: &Force, lines: &[usize], reader: &Reader<'_>) {
    let Some(list) = &force.price_list else { return };
    let lot_of = |id| lot_of(force, id);
    for (platoon, &line) in force.platoons.iter().zip(lines) {
        let is_parted = |unit: &&Counter| unit.aboard.is_some_and(|vehicle| lot_of(vehicle) != lot_of(unit.id));
        if let Some(Counter { id, .. }) = platoon.units.iter().find(is_parted) {
            reader.fault(line, format!("{id} and its vehicle have to be bought together. Price their platoon instead"));
        }
        let is_officer = |unit: &&Counter| unit.id == platoon.leader && unit.kind == Kind::Leader && !platoon.support;
        let his = platoon.units.iter().find(is_officer).and_then(|leader| lot_of(leader.id));
        if his.is_some() && platoon.units.iter().any(|unit| lot_of(unit.id) != his) {
            reader
                .fault(line, "a platoon cannot activate without its leader. Remove his `price`, or price the platoon");
        }
    }
    let fighters = force.platoons.iter().flat_map(|platoon| &platoon.units).filter(|unit| unit.steps() > 0);
    let lots_that_fight = Vec::from_iter(fighters.map(|unit| lot_of(unit.id)));
    let is_helpless = |&(_, lot): &(&ShopItem, usize)| ![None, Some(lot)].iter().any(|it| lots_that_fight.contains(it));
    for (item, lot) in list.items.iter().zip(0..).filter(|_| list.of_forces).filter(is_helpless) {
        let its = force.platoons.iter().position(|platoon| platoon.units.iter().any(|it| lot_of(it.id) == Some(lot)));
        let line = lines.get(its.unwrap_or(0)).copied().unwrap_or(1);
        reader.fault(line, format!("with the force {:?}, this side has no combat unit. Add one", item.name));
    }
}

/// The most steps that a side can make sure of: with the best that its points buy, or the worst force that it may draw.
pub(super) fn steps_within_reach<'a>(force: &Force, platoons: impl Iterator<Item = &'a Platoon>) -> u32 {
    let units = platoons.flat_map(|platoon| &platoon.units);
    let steps = BTreeMap::from_iter(units.map(|unit| (unit.id, u32::from(unit.steps()))));
    let all = steps.values().sum();
    let Some(list) = &force.price_list else { return all };
    let steps_of = |lot: &Vec<UnitId>| lot.iter().filter_map(|id| steps.get(id)).sum::<u32>();
    let lots =
        || list.items.iter().flat_map(|item| item.lots.iter().map(|lot| (usize::from(item.price), steps_of(lot))));
    let mut best_for = vec![0; usize::from(list.points) + 1];
    for (price, steps) in lots() {
        for points in (price..best_for.len()).rev() {
            best_for[points] = best_for[points].max(best_for[points - price] + steps);
        }
    }
    let bought = if list.drawn { lots().map(|(_, steps)| steps).min() } else { best_for.pop() };
    all - lots().map(|(_, steps)| steps).sum::<u32>() + bought.unwrap_or(0)
}
