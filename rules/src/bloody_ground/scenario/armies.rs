//! The two armies of a file, and whether they can stand where it draws them up.

use std::collections::BTreeMap;

use defilade_protocol::bloody_ground::{Area, Army, Edge, Leader, Length, Order, Point, Pose, Troops, UnitTag};
use defilade_protocol::hundred_yards::same_name;
use defilade_protocol::{PerSide, Side};

use super::Scenario;
use super::army_list::ArmyList;
use super::measures::{read_each, read_place};
use crate::bloody_ground::drawing_up::rear_of;
use crate::bloody_ground::field;
use crate::bloody_ground::movement::{Mover, Obstacle};
use crate::bloody_ground::shop::MOST_UNITS;
use crate::bloody_ground::tables::Movement;
use crate::scenario_file::{Field, Reader};

const MOST_ZONES: usize = 8;
/// The least gap between the sides' zones, so that their secret deployments cannot collide.
const BETWEEN_ZONES: Length = Length::inches(1);

pub struct ArmyReader<'a> {
    pub list: &'a ArmyList,
    pub table: Point,
    pub rates: Movement,
    /// The line of each unit that has been read.
    pub lines: BTreeMap<UnitTag, usize>,
    /// Each edge that a side may come on at, with its line.
    pub entries: Vec<(Side, Edge, usize)>,
}

impl ArmyReader<'_> {
    pub fn read_army(&mut self, side: Side, field: Field<'_>) -> Option<Army> {
        let mut army = field.table(if side == Side::Attacker { "[attacker]" } else { "[defender]" })?;
        let name = army.need("name").and_then(|name| name.text());
        let buys = army.has("lists") || army.has("points");
        let (zones, units) = (army.need("zones"), if buys { army.get("units") } else { army.need("units") });
        let [lists, points] = ["lists", "points"].map(|key| if buys { army.need(key) } else { army.get(key) });
        let [skirmish_zones, reserve, flanks] = ["skirmish-zones", "reserve", "flanks"].map(|key| army.get(key));
        army.refuse_other_keys();
        for empty in [zones, units].into_iter().flatten().filter(|list| list.items().is_empty()) {
            empty.expected::<()>("a list of one or more");
        }
        let [zones, skirmish_zones] =
            [zones, skirmish_zones].map(|all| read_each(all, MOST_ZONES, |it| self.read_zone(it)));
        let price_list = lists.zip(points).and_then(|(lists, points)| self.list.price_list(lists, points));
        let reserve =
            reserve.filter(|flag| flag.boolean() == Some(true)).map(|flag| (rear_of(&zones, self.table), flag.line()));
        let edges = Edge::ALL.map(|edge| (edge.name(), edge));
        let flanks = read_each(flanks, edges.len(), |edge| Some((edge.one_of("edge", &edges)?, edge.line())));
        self.entries.extend(reserve.iter().chain(&flanks).map(|&(edge, line)| (side, edge, line)));
        let flanks = Edge::ALL.into_iter().filter(|edge| flanks.iter().any(|(named, _)| named == edge)).collect();
        let mut units = read_each(units, MOST_UNITS, |unit| self.read_unit(side, unit));
        number_namesakes(&mut units);
        Some(Army {
            name: name?.into(),
            zones,
            skirmish_zones,
            units,
            price_list,
            reserve: reserve.map(|it| it.0),
            flanks,
        })
    }

    fn read_zone(&self, field: Field<'_>) -> Option<Area> {
        let mut zone = field.table("a zone")?;
        let [one, other] = ["from", "to"].map(|key| read_place(zone.need(key)?, self.table));
        zone.refuse_other_keys();
        let (one, other) = (one?, other?);
        let corner = |pick: fn(Length, Length) -> Length| Point { x: pick(one.x, other.x), y: pick(one.y, other.y) };
        Some(Area { from: corner(Length::min), to: corner(Length::max) })
    }

    fn read_unit(&mut self, side: Side, field: Field<'_>) -> Option<Troops> {
        let mut unit = field.table("a unit")?;
        let id = unit.need("id").and_then(|id| self.read_id(id));
        let kinds: Vec<_> = self.list.kinds.iter().map(|profile| (profile.name.as_str(), profile)).collect();
        let profile = unit.need("troops").and_then(|kind| match kinds.is_empty() {
            true => kind.fault("there is no army list. Name a `period`, or give `[troops]` of your own"),
            false => kind.one_of("kind of troops", &kinds),
        });
        let name = unit.get("name").and_then(|name| name.text());
        let at = unit.need("at").and_then(|at| read_place(at, self.table));
        let usual = if side == Side::Attacker { 0 } else { 180 };
        let facing = unit.get("facing").map_or(Some(usual), |facing| facing.number(-720..=720));
        let leader = unit.get("leader").and_then(|leader| leader.one_of("leader", &Leader::NAMED));
        let mut profile = profile?.clone();
        profile.amend(&mut unit);
        unit.refuse_other_keys();
        profile.name = name.map_or(profile.name, String::from);
        Some(Troops { leader, ..profile.into_troops(id?, Pose::new(at?, facing?), self.rates) })
    }

    fn read_id(&mut self, field: Field<'_>) -> Option<UnitTag> {
        let id: UnitTag = field.parse()?;
        let (unit, at) = (|| id.to_string(), Point::default());
        let orders = [Order::Charge { unit: unit(), target: unit() }, Order::Place { unit: unit(), at, facing: None }];
        if orders.iter().any(|order| order.to_string().parse().as_ref() != Ok(order)) {
            return field.fault(format!("`{id}` is a word of the notation, so orders could not name this unit"));
        }
        match self.lines.insert(id, field.line()) {
            Some(line) => field.fault(format!("the unit on line {line} has the id `{id}` too")),
            None => Some(id),
        }
    }
}

/// Adds Roman numerals to units of one name. In an order, a figure would be taken for a distance.
fn number_namesakes(units: &mut [Troops]) {
    let names: Vec<_> = units.iter().map(|unit| unit.name.clone()).collect();
    for (at, unit) in units.iter_mut().enumerate() {
        let count = |names: &[String]| names.iter().filter(|name| same_name(name, &unit.name)).count();
        if count(&names) > 1 {
            unit.name = format!("{} {}", unit.name, roman(count(&names[..=at])));
        }
    }
}

pub fn unnumbered(name: &str) -> &str {
    name.rsplit_once(' ').filter(|(_, last)| last.chars().all(|c| "IVXL".contains(c))).map_or(name, |(stem, _)| stem)
}

pub fn roman(number: usize) -> String {
    let tens = ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"][number / 10 % 10];
    "C".repeat(number / 100) + tens + ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"][number % 10]
}

impl Scenario {
    pub(super) fn check_armies(
        &self,
        lines: &BTreeMap<UnitTag, usize>,
        sides: PerSide<Field<'_>>,
        reader: &Reader<'_>,
    ) {
        let (armies, defender) = (&self.sheet.armies, sides.defender);
        if same_name(&armies.attacker.name, &armies.defender.name) {
            defender.fault::<()>("the two sides need different names");
        }
        let lies_beyond = |one: &Area, other: &Area| {
            (one.from.x.0 - other.to.x.0).max(one.from.y.0 - other.to.y.0) >= BETWEEN_ZONES.0
        };
        let zones = |side: Side| armies[side].zones.iter().chain(&armies[side].skirmish_zones);
        let is_apart =
            |one: &Area| zones(Side::Defender).all(|other| lies_beyond(one, other) || lies_beyond(other, one));
        if !zones(Side::Attacker).all(is_apart) {
            defender.fault::<()>(format!("the two sides' zones must be at least {BETWEEN_ZONES} inch apart"));
        }
        for side in Side::BOTH {
            let mut placed = field::Field::default();
            for tray in self.starting(side) {
                let mover = Mover::new(self, &placed, &tray);
                let fault = match mover.obstacle_at(tray.pose) {
                    Some(Obstacle::Tray(other)) => Some(format!("overlaps `{other}`")),
                    Some(Obstacle::Solid(feature)) => Some(format!("overlaps {}", feature.name)),
                    _ => (!self.is_in_a_zone(&tray)).then(|| "is not wholly within one of its side's zones".into()),
                };
                fault.into_iter().for_each(|fault| reader.fault(lines[&tray.id], format!("`{}` {fault}", tray.id)));
                placed.trays.insert(tray.id, tray);
            }
            let mut for_sale =
                armies[side].price_list.iter().flat_map(|prices| &prices.items).flat_map(|it| it.lots.first());
            let finds_room = |&id| self.room_for(&self.fresh(side, id), Length(0), &placed).is_some();
            if armies[side].price_list.is_some() && !for_sale.any(finds_room) {
                sides[side]
                    .fault::<()>(format!("no unit that the {} can buy finds room in their zones", armies[side].name));
            }
        }
    }
}
