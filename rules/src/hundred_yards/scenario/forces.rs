//! Reads the two sides' platoons and units from a scenario file.

use std::collections::BTreeSet;

use defilade_protocol::hundred_yards::{
    ContactId, Counter, Edge, Force, Hex, Order, Platoon, Target, UnitId, same_name,
};
use defilade_protocol::{Orders, PerSide, Side};

use super::types::{Types, Values};
use crate::hundred_yards::map::Map;
use crate::scenario_file::{Field, Table};

const MOST_PLATOONS_A_SIDE: usize = 100;
const MOST_UNITS_A_SIDE: usize = 500;
/// Each unit in each hex of its zone is an option at set-up.
const MOST_PLACEMENTS_A_SIDE: usize = 100_000;
const MOST_AREAS_IN_A_ZONE: usize = 200;

/// Reads forces, and remembers the names that are taken.
pub struct Muster<'m> {
    map: &'m Map,
    types: &'m Types,
    ids: BTreeSet<UnitId>,
    units_left: usize,
    placements_left: usize,
    /// How many units each side lists, faulty ones too.
    pub listed: PerSide<usize>,
    pub platoon_lines: PerSide<Vec<usize>>,
}

impl<'m> Muster<'m> {
    pub fn new(map: &'m Map, types: &'m Types) -> Self {
        Self {
            map,
            types,
            ids: BTreeSet::new(),
            units_left: 0,
            placements_left: 0,
            listed: PerSide::default(),
            platoon_lines: PerSide::default(),
        }
    }

    pub fn read_force(&mut self, side: Side, field: Field<'_>) -> Option<Force> {
        let mut table = field.table("a side")?;
        let name = table.need("name").and_then(|name| name.text());
        let axis = table.flag("axis").unwrap_or(false);
        let (elite, edge) =
            (table.flag("elite").unwrap_or(false), table.get("edge").and_then(read_edge).unwrap_or(Edge::Unknown));
        let initiative = table.get("initiative").and_then(|modifier| modifier.number(-9..=9)).unwrap_or(0);
        let loss_limit = table.get("loss-limit").and_then(|limit| limit.number(0..=u8::MAX));
        let listed = table.need("platoons");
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
        self.listed[side] = MOST_UNITS_A_SIDE - self.units_left;
        Some(Force { name: name?.into(), axis, elite, edge, initiative, loss_limit, platoons })
    }

    fn read_platoon(&mut self, table: &mut Table<'_>) -> Option<Platoon> {
        let name = table.need("name").and_then(read_platoon_name);
        let company = table.get("company").and_then(|company| company.text()).unwrap_or_default();
        let (leader, areas, listed) = (table.get("leader"), table.get("zone"), table.need("units"));
        let hidden = table.flag("hidden").unwrap_or(false);
        table.refuse_other_keys();

        let items = some_of(listed?, "a platoon needs a unit")?;
        let Some(units_left) = self.units_left.checked_sub(items.len()) else {
            return listed?.fault(format!("a side has at most {MOST_UNITS_A_SIDE} units"));
        };
        self.units_left = units_left;
        let zone = areas.map_or(Some(Vec::new()), |areas| self.read_zone(areas, items.len()));
        let read = |item: Field<'_>| self.read_counter(&mut item.table("a unit")?, zone.as_deref(), hidden);
        let units: Vec<_> = items.into_iter().map(read).collect();
        let all_named = units.iter().all(Option::is_some);
        let units: Vec<Counter> = units.into_iter().flatten().collect();
        let leader = match leader.filter(|_| all_named) {
            None => units.first()?.id,
            Some(field) => match field.parse()? {
                id if units.iter().any(|unit| unit.id == id) => id,
                id => return field.fault(format!("{id} cannot lead this platoon, since it is not one of its units")),
            },
        };
        Some(Platoon { name: name?, company: company.into(), leader, zone: zone?, units })
    }

    /// The hexes of these areas that a tank can stand in.
    fn read_zone(&mut self, field: Field<'_>, units: usize) -> Option<Vec<Hex>> {
        if field.items().len() > MOST_AREAS_IN_A_ZONE {
            return field.fault(format!("a zone has at most {MOST_AREAS_IN_A_ZONE} hexes or rectangles"));
        }
        let areas: Vec<_> = field.items().into_iter().map(|area| self.map.read_area(area)).collect();
        let hexes = areas.into_iter().collect::<Option<Vec<_>>>()?.into_iter().flatten();
        let hexes: Vec<Hex> = hexes.take(self.placements_left / units + 1).collect();
        let placements_left = self.placements_left.checked_sub(hexes.len() * units);
        self.placements_left = placements_left.unwrap_or(0);
        if placements_left.is_none() {
            return field.fault(format!(
                "a side's units times the hexes of their zones come to at most {MOST_PLACEMENTS_A_SIDE}. Narrow the zones"
            ));
        }
        let zone: BTreeSet<Hex> = hexes.into_iter().filter(|&hex| self.map.entry_cost(hex).is_some()).collect();
        if zone.is_empty() {
            return field.fault("no hex of this zone can hold a tank. Move or widen it");
        }
        Some(zone.into_iter().collect())
    }

    /// `zone` is `None` where it was faulty, and then nothing is held against it.
    fn read_counter(&mut self, table: &mut Table<'_>, zone: Option<&[Hex]>, hidden: bool) -> Option<Counter> {
        let id = table.need("id").and_then(|id| self.read_unit_id(id));
        let name = table.get("name").map(|name| name.text());
        let counter = self.types.read(table, None);
        let at = match table.get("at") {
            Some(field) => self.read_start(field, zone).map(Some),
            None if zone.is_some_and(<[Hex]>::is_empty) => {
                table.reader.fault(table.line, "this unit needs `at`, or its platoon needs a `zone`");
                None
            }
            None => Some(None),
        };
        let (moving, hidden) = (table.flag("moving").unwrap_or(false), table.flag("hidden").unwrap_or(hidden));
        table.refuse_other_keys();
        // A faulty unit stays in its platoon, so that faults in the whole set-up are still found.
        let (kind, Values { atv, range, av, aev }) = counter.unwrap_or_default();
        let (id, name, at) = (id?, name.flatten(), at.flatten());
        let name = match (name, kind) {
            (Some(name), _) => name.into(),
            (None, Some(kind)) => format!("{kind} {id}"),
            (None, None) => id.to_string(),
        };
        Some(Counter { id, name, atv, range, av, aev, at, moving, hidden })
    }

    fn read_start(&self, field: Field<'_>, zone: Option<&[Hex]>) -> Option<Hex> {
        let hex = self.map.read_hex(field)?;
        let kind = self.map.ground(hex).kind;
        if self.map.entry_cost(hex).is_none() {
            return field.fault(format!("a tank cannot stand in {hex}, which is {}. Move it", kind.terrain.name()));
        }
        if zone.is_some_and(|zone| !zone.is_empty() && !zone.contains(&hex)) {
            return field.fault(format!("{hex} is outside this platoon's zone. Move the unit, or widen the zone"));
        }
        Some(hex)
    }

    fn read_unit_id(&mut self, field: Field<'_>) -> Option<UnitId> {
        let id: UnitId = field.parse()?;
        let (unit, target) = (id.as_str().to_lowercase(), Target::Contact(ContactId(1)));
        if !survives_notation(&Order::HaltAndFire { unit, target, hex: None, reverse: false }) {
            return field.fault(format!("{id} would be read as a word of an order. Add a digit to it"));
        }
        if self.ids.insert(id) {
            Some(id)
        } else {
            field.fault(format!("another unit has the id {id}. Give each its own"))
        }
    }
}

fn some_of<'a>(list: Field<'a>, complaint: &str) -> Option<Vec<Field<'a>>> {
    Some(list.items()).filter(|items| !items.is_empty()).or_else(|| list.fault(complaint))
}

fn read_edge(field: Field<'_>) -> Option<Edge> {
    let edge =
        [Edge::North, Edge::East, Edge::South, Edge::West].into_iter().find(|edge| field.is_word(&edge.to_string()));
    edge.or_else(|| field.expected("\"north\", \"east\", \"south\" or \"west\""))
}

fn read_platoon_name(field: Field<'_>) -> Option<String> {
    let platoon = field.text()?.to_owned();
    if survives_notation(&Order::Coordinate { platoon: platoon.clone(), with: platoon.clone() }) {
        return Some(platoon);
    }
    field.fault("this name could not be typed in an order. Use letters and digits, with no semicolon and no \"with\"")
}

/// Records hold orders as notation, so a name must come back out of it.
fn survives_notation(order: &Order) -> bool {
    match (order, Orders::from(order.to_string()).read::<Order>().as_deref()) {
        (Order::Coordinate { platoon, .. }, Ok([Order::Coordinate { platoon: first, with }])) => {
            [first, with].iter().all(|read| same_name(platoon, read))
                && Orders::from(format!("activate {platoon}")).read::<Order>().is_ok()
        }
        (_, Ok([read])) => read == order,
        _ => false,
    }
}
