//! Reads the two sides' platoons and mortars from a scenario file.

use std::collections::BTreeSet;

use defilade_protocol::hundred_yards::{
    Class, Counter, Edge, Force, Hex, Kind, Mortar, Order, Platoon, UnitId, same_name,
};
use defilade_protocol::{Orders, PerSide, Side};

use super::catalogue::MORTARS;
use super::counters::Start;
use super::nations::{Nation, read_traits};
use super::price_list::{Shelves, Tag};
use super::types::Types;
use crate::hundred_yards::map::Map;
use crate::hundred_yards::tables::{D10, Tables};
use crate::scenario_file::{Field, Table};

const MOST_PLATOONS_A_SIDE: usize = 100;
const MOST_UNITS_A_SIDE: usize = 500;
const MOST_MORTARS_A_SIDE: usize = 30;
/// Each unit in each hex of its zone is an option at set-up.
const MOST_PLACEMENTS_A_SIDE: usize = 100_000;
const MOST_AREAS_IN_A_ZONE: usize = 200;

/// Reads forces, and remembers the names that are taken.
pub struct ForceReader<'m> {
    pub(super) map: &'m Map,
    pub(super) types: &'m Types,
    tables: &'m Tables,
    pub(super) ids: BTreeSet<UnitId>,
    pub(super) shelves: Shelves,
    /// Whether the side that is being read names a nation.
    pub(super) is_of_a_nation: bool,
    pub briefings: PerSide<Option<String>>,
    units_left: usize,
    placements_left: usize,
    /// Whether every unit of a side was read, and is of a known kind. If not, nothing is said of the side as a whole.
    pub is_complete: PerSide<bool>,
    pub platoon_lines: PerSide<Vec<usize>>,
}

impl<'m> ForceReader<'m> {
    pub fn new(map: &'m Map, types: &'m Types, tables: &'m Tables) -> Self {
        Self {
            map,
            types,
            tables,
            ids: BTreeSet::new(),
            shelves: Shelves::default(),
            is_of_a_nation: false,
            briefings: PerSide::default(),
            units_left: 0,
            placements_left: 0,
            is_complete: PerSide::default(),
            platoon_lines: PerSide::default(),
        }
    }

    pub fn read_force(&mut self, side: Side, field: Field<'_>, nation: Option<&Nation>) -> Option<Force> {
        let mut table = field.table("a side")?;
        (self.shelves, self.is_of_a_nation) = (Shelves::default(), nation.is_some());
        let name = if table.get("nation").is_some() { table.get("name") } else { table.need("name") };
        let name = name.and_then(|name| name.text()).or(nation.map(|nation| &*nation.name));
        // Of two Axis nations, the attacker wins the ties.
        let axis = table.flag("axis").unwrap_or(side == Side::Attacker && nation.is_some_and(|nation| nation.axis));
        let traits = table.get("traits").map(read_traits).or(nation.map(|nation| nation.traits.clone()));
        self.briefings[side] = table.get("briefing").and_then(|briefing| briefing.prose());
        let (points, forces, may_leave) = (table.get("points"), table.get("forces"), table.flag("may-leave"));
        let (elite, edge) =
            (table.flag("elite").unwrap_or(false), table.get("edge").and_then(read_edge).unwrap_or(Edge::Unknown));
        let initiative = table.get("initiative").and_then(|modifier| modifier.number(-9..=9)).unwrap_or(0);
        let loss_limit = table.get("loss-limit").and_then(|limit| limit.number(0..=u8::MAX));
        let mortars = table.get("mortars").and_then(|listed| self.read_mortars(listed)).unwrap_or_default();
        let [coordination, mortar_recovery] =
            ["coordination", "mortar-recovery"].map(|key| table.get(key).and_then(|modifier| modifier.number(-9..=9)));
        let (listed, works) = (table.need("platoons"), table.get("works"));
        table.refuse_other_keys();

        (self.units_left, self.placements_left) = (MOST_UNITS_A_SIDE, MOST_PLACEMENTS_A_SIDE);
        let mut platoons = Vec::<Platoon>::new();
        let items = some_of(listed?, "a side needs a platoon")?;
        if items.len() > MOST_PLATOONS_A_SIDE {
            return listed?.fault(format!("a side has at most {MOST_PLATOONS_A_SIDE} platoons"));
        }
        for item in items {
            let Some(mut platoon) = item.table("a platoon").and_then(|mut table| self.read_platoon(&mut table)) else {
                continue;
            };
            if platoons.iter().any(|other| same_name(&other.name, &platoon.name)) {
                item.fault::<()>(format!("this side has another platoon called {:?}", platoon.name));
            }
            if let Some(first) = platoons.iter().find(|other| same_name(&other.company, &platoon.company)) {
                platoon.company.clone_from(&first.company);
            }
            self.platoon_lines[side].push(item.line());
            platoons.push(platoon);
        }
        let known = platoons.iter().flat_map(|platoon| &platoon.units).filter(|unit| unit.kind != Kind::Unknown);
        self.is_complete[side] =
            known.count() == MOST_UNITS_A_SIDE - self.units_left && platoons.len() == listed?.items().len();
        let works = works.and_then(|works| self.read_works(works)).unwrap_or_default();
        let tanks = platoons.iter_mut().flat_map(|platoon| &mut platoon.units).filter(|unit| unit.kind == Kind::Tank);
        for gun in tanks.filter(|_| elite && nation.is_some()).filter_map(|tank| tank.anti_tank.as_mut()) {
            gun.value += self.tables.nations.elite_tanks;
        }
        Some(Force {
            name: name.unwrap_or_default().into(),
            axis,
            elite,
            edge,
            initiative,
            loss_limit,
            platoons,
            mortars,
            works,
            coordination,
            mortar_recovery,
            traits: traits.unwrap_or_default(),
            doctrine: String::new(),
            may_leave: may_leave.unwrap_or(false),
            price_list: std::mem::take(&mut self.shelves).into_list(&table, points, forces),
        })
    }

    fn read_platoon(&mut self, table: &mut Table<'_>) -> Option<Platoon> {
        let name = table.need("name").and_then(read_platoon_name);
        let company = table.get("company").and_then(|company| company.text()).unwrap_or_default();
        let (leader, areas, listed) = (table.get("leader"), table.get("zone"), table.need("units"));
        let (hidden, support) = (table.flag("hidden").unwrap_or(false), table.flag("support").unwrap_or(false));
        let arrives_on = table.get("arrives-on").and_then(|die| die.number(1..=D10));
        let (airborne, tag) = (table.flag("airborne").unwrap_or(false), Tag::read(table));
        let at_once = (arrives_on.is_some() || airborne).then_some(0);
        let arrives = table.get("arrives").and_then(|minutes| minutes.number(0..=999)).or(at_once);
        table.refuse_other_keys();

        let items = some_of(listed?, "a platoon needs a unit")?;
        let Some(units_left) = self.units_left.checked_sub(items.len()) else {
            return listed?.fault(format!("a side has at most {MOST_UNITS_A_SIDE} units"));
        };
        self.units_left = units_left;
        let zone = areas.map_or(Some(Vec::new()), |areas| self.read_zone(areas, items.len()));
        if arrives.is_some() && areas.is_none() {
            table.reader.fault(table.line, "reinforcements need a `zone` of hexes to enter by");
        }
        let is_whole = areas.is_none_or(|areas| areas.items().iter().all(|&area| self.map.read_area(area).is_some()));
        let (platoon, later) = (name.as_deref().unwrap_or_default(), arrives.is_some());
        let start =
            Start { zone: zone.as_deref().filter(|_| is_whole), hidden, later, platoon, is_sold: tag.is_some() };
        let read = |item: Field<'_>| self.read_counter(&mut item.table("a unit")?, start);
        let read: Vec<_> = items.into_iter().map(read).collect();
        let all_named = read.iter().all(Option::is_some);
        let (units, sections): (Vec<Counter>, Vec<Vec<Counter>>) = read.into_iter().flatten().unzip();
        if let Some(tag) = tag {
            self.shelves.stock(tag, platoon, String::new(), units.iter().map(|unit| unit.id).collect(), table.line);
        }
        let can_jump = |unit: &Counter| matches!(unit.kind.class(), Class::Foot | Class::Unknown) && !unit.dummy;
        if airborne && (support || !units.iter().all(can_jump)) {
            table.reader.fault(table.line, "an airborne platoon has only real foot, with no gun, and is not `support`");
        }
        let leader = match leader.filter(|_| all_named) {
            None => units.iter().min_by_key(|unit| (unit.dummy, unit.kind != Kind::Leader))?.id,
            Some(field) => match field.parse()? {
                id if units.iter().any(|unit| unit.id == id) => id,
                id => return field.fault(format!("{id} cannot lead this platoon, since it is not one of its units")),
            },
        };
        let mut zone = zone?;
        zone.retain(|&hex| {
            units.iter().any(|unit| {
                unit.aboard.is_none() && (unit.kind == Kind::Unknown || self.map.can_start_in(unit.kind, hex))
            })
        });
        if let Some(areas) = areas.filter(|_| zone.is_empty() && units.iter().any(|unit| unit.aboard.is_none())) {
            return areas.fault("no hex of this zone can hold these units. Move or widen it");
        }
        let (company, sections) = (company.into(), sections.concat());
        Some(Platoon { name: name?, company, leader, support, arrives, arrives_on, airborne, zone, units, sections })
    }

    fn read_mortars(&mut self, listed: Field<'_>) -> Option<Vec<Mortar>> {
        if listed.items().len() > MOST_MORTARS_A_SIDE {
            return listed.fault(format!("a side has at most {MOST_MORTARS_A_SIDE} mortars"));
        }
        Some(listed.items().into_iter().filter_map(|item| self.read_mortar(&mut item.table("a mortar")?)).collect())
    }

    fn read_mortar(&mut self, table: &mut Table<'_>) -> Option<Mortar> {
        let id = table.need("id").and_then(|id| self.read_unit_id(id));
        let name = table.get("name").and_then(|name| name.text());
        let named = table.get("type").map(|field| {
            let wanted = field.text()?;
            let names = || MORTARS.map(|(name, ..)| format!("{name:?}")).join(", ");
            let known = MORTARS.into_iter().find(|(name, ..)| same_name(name, wanted));
            known.or_else(|| field.expected(format!("one of {}", names())))
        });
        let [primary, secondary] = [("primary", 0), ("secondary", 1)].map(|(key, at)| {
            let given = if named.is_some() { table.get(key) } else { table.need(key) };
            given.map_or(named.flatten().map(|(_, values, _)| values[at]), |value| value.number(-9..=9))
        });
        let dice = table.get("dice").and_then(|dice| dice.number(1..=6)).or(named.flatten().map(|(.., dice)| dice));
        let missions = table.get("missions").and_then(|missions| missions.number(1..=99));
        let smoke = table.get("smoke").and_then(|smoke| smoke.number(0..=99));
        let (dice, delayed) = (dice.filter(|&dice| dice > 1), table.flag("delayed").unwrap_or(false));
        let tag = Tag::read(table);
        table.refuse_other_keys();
        let (id, calibre) = (id?, named.flatten().map_or("Mortar", |(name, ..)| name));
        if let Some(tag) = tag {
            let likeness = format!("{:?}", (primary, secondary, dice, missions, smoke, delayed));
            self.shelves.stock(tag, name.unwrap_or(calibre), likeness, vec![id], table.line);
        }
        let name = name.map_or_else(|| format!("{calibre} {id}"), String::from);
        Some(Mortar { id, name, primary: primary?, secondary: secondary?, dice, missions, smoke, delayed })
    }

    /// Every hex of these areas.
    pub(super) fn read_zone(&mut self, field: Field<'_>, units: usize) -> Option<Vec<Hex>> {
        if field.items().len() > MOST_AREAS_IN_A_ZONE {
            return field.fault(format!("a zone has at most {MOST_AREAS_IN_A_ZONE} hexes or rectangles"));
        }
        let areas: Vec<_> = field.items().into_iter().map(|area| self.map.read_area(area)).collect();
        let (is_sound, hexes) = (areas.iter().all(Option::is_some), areas.into_iter().flatten().flatten());
        let hexes: Vec<Hex> = hexes.take(self.placements_left / units + 1).collect();
        let placements_left = self.placements_left.checked_sub(hexes.len() * units);
        self.placements_left = placements_left.unwrap_or(0);
        if placements_left.is_none() {
            return field.fault(format!(
                "a side's units times the hexes of their zones come to at most {MOST_PLACEMENTS_A_SIDE}. Narrow the zones"
            ));
        }
        let zone = BTreeSet::from_iter(hexes);
        if zone.is_empty() {
            is_sound.then(|| field.fault("this zone is empty. Give it a hex"))?
        } else {
            Some(zone.into_iter().collect())
        }
    }
}

fn some_of<'a>(list: Field<'a>, complaint: &str) -> Option<Vec<Field<'a>>> {
    Some(list.items()).filter(|items| !items.is_empty()).or_else(|| list.fault(complaint))
}

fn read_edge(field: Field<'_>) -> Option<Edge> {
    let edge = Edge::ALL.into_iter().find(|edge| field.is_word(&edge.to_string()));
    edge.or_else(|| field.expected("\"north\", \"east\", \"south\" or \"west\""))
}

fn read_platoon_name(field: Field<'_>) -> Option<String> {
    let platoon = field.text()?.to_owned();
    if survives_notation(&Order::Coordinate { platoon: platoon.clone(), with: platoon.clone() }) {
        return Some(platoon);
    }
    field.fault("this name could not be typed in an order. Use letters and digits, with no semicolon and no \"with\"")
}

/// Whether an order reads back from its notation, which is how records hold it.
pub(super) fn survives_notation(order: &Order) -> bool {
    match (order, Orders::from(order.to_string()).read::<Order>().as_deref()) {
        (Order::Coordinate { platoon, .. }, Ok([Order::Coordinate { platoon: first, with }])) => {
            [first, with].iter().all(|read| same_name(platoon, read))
                && Orders::from(format!("activate {platoon}")).read::<Order>().is_ok()
        }
        (_, Ok([read])) => read == order,
        _ => false,
    }
}
