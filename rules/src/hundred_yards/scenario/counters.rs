//! Reads one unit from a scenario file.

use defilade_protocol::hundred_yards::{ContactId, Counter, Front, Hex, Kind, Order, Target, UnitId};

use super::catalogue::{SECTION, Values};
use super::forces::{ForceReader, survives_notation};
use super::price_list::Tag;
use crate::hundred_yards::bunkers::nearest_facing;
use crate::scenario_file::{Field, Table};

/// What a platoon says of how its units start.
#[derive(Clone, Copy)]
pub(super) struct Start<'a> {
    /// `None` where it was faulty, and then nothing is held against it.
    pub zone: Option<&'a [Hex]>,
    pub hidden: bool,
    /// They are reinforcements.
    pub later: bool,
    pub platoon: &'a str,
    /// The platoon is bought whole.
    pub is_sold: bool,
}

pub(super) fn counter(id: UnitId, name: String, values: Values) -> Counter {
    let Values { kind, dummy, small_arms, anti_tank, assault, cohesion, armour, tank_hunter, knee_mortar } = values;
    let (squad, at, aboard, moving, hidden, facing) = Default::default();
    Counter {
        id,
        name,
        kind,
        dummy,
        small_arms,
        anti_tank,
        assault,
        cohesion,
        armour,
        tank_hunter,
        knee_mortar,
        facing,
        squad,
        at,
        aboard,
        moving,
        hidden,
    }
}

impl ForceReader<'_> {
    /// Reads a unit, and its sections if it is a squad.
    pub(super) fn read_counter(&mut self, table: &mut Table<'_>, start: Start<'_>) -> Option<(Counter, Vec<Counter>)> {
        let id_field = table.need("id");
        let id = id_field.and_then(|id| self.read_unit_id(id));
        let name = table.get("name").and_then(|name| name.text());
        let read = self.types.read(table, None);
        // A faulty unit stays in its platoon, so that faults in the whole set-up are still found.
        let (type_name, values) = read.unwrap_or((None, Values::bare(Kind::Unknown)));
        let (at, aboard, sections) = (table.get("at"), table.get("aboard"), table.get("sections"));
        let at = match at {
            Some(field) if aboard.is_some() => field.fault("this unit starts where its vehicle does. Remove `at`"),
            Some(field) if start.later => field.fault("reinforcements enter by their zone. Remove `at`"),
            Some(field) => self.read_start(field, values.kind, start.zone),
            None if aboard.is_none() && !start.later && start.zone.is_some_and(<[Hex]>::is_empty) => {
                table.reader.fault(table.line, "this unit needs `at`, or its platoon needs a `zone`");
                None
            }
            None => None,
        };
        let moving = table.get("moving").and_then(|field| match field.boolean()? {
            true if read.is_some() && !values.kind.is_vehicle() => {
                field.fault("only a vehicle starts in motion. Remove `moving`")
            }
            moving => Some(moving),
        });
        let hidden = table.flag("hidden").unwrap_or(start.hidden);
        let facing = table.get("faces").and_then(|field| match (self.map.read_hex(field)?, at) {
            _ if read.is_some() && values.kind != Kind::Bunker => field.fault("only a bunker `faces` a hex"),
            (toward, Some(at)) if toward != at => Some(nearest_facing(Front::between(at, toward))),
            _ => field.fault("a bunker `faces` another hex from the one that it is `at`"),
        });
        let price = table.get("price").and_then(|field| match start.is_sold {
            true => field.fault("this unit's platoon is bought whole. Remove its `price`"),
            false => field.number(1..=999),
        });
        if values.kind == Kind::Bunker && (start.later || values.dummy) {
            table.reader.fault(table.line, "a bunker is real, and is there from the start");
        }
        table.refuse_other_keys();

        let id = id?;
        if let Some(price) = price {
            let likeness = format!("{} {values} {at:?} {hidden}", start.platoon);
            let name = type_name.or(name).unwrap_or(id.as_str());
            self.shelves.stock(Tag::Price(price), name, likeness, vec![id], table.line);
        }
        let name = match (name, type_name) {
            (Some(name), _) => name.into(),
            (None, Some(type_name)) => format!("{type_name} {id}"),
            (None, None) => id.to_string(),
        };
        let (aboard, moving) = (aboard.and_then(|vehicle| vehicle.parse()), moving.unwrap_or(false));
        let unit = Counter { at, aboard, moving, hidden, facing, ..counter(id, name, values) };
        let sections = match sections {
            _ if values.kind == Kind::Squad && !values.dummy => self.read_sections(&unit, id_field?, sections),
            Some(field) if read.is_some() => field.fault("only a squad has `sections`. Remove them"),
            _ => None,
        };
        Some((unit, sections.unwrap_or_default()))
    }

    /// Reads a squad's sections. They have its cohesion, unless the file gives values for both or for each.
    fn read_sections(&mut self, squad: &Counter, id: Field<'_>, given: Option<Field<'_>>) -> Option<Vec<Counter>> {
        let mut usual = Values { cohesion: squad.cohesion, ..self.types.values_of(SECTION)? };
        // A nation's squad with short-ranged arms must not gain range by a casualty.
        if let (Some(own), Some(whole), true) = (&mut usual.small_arms, squad.small_arms, self.is_of_a_nation) {
            own.range = own.range.min(whole.range);
        }
        let tables = given.map(|field| field.items()).unwrap_or_default();
        if tables.len() > 2 {
            return given?.fault("a squad has two sections. Give values for both, or for each");
        }
        let section = |(letter, own): (char, Option<&Field<'_>>)| {
            let values = own.map_or(Some(usual), |field| {
                let mut table = field.table("a section")?;
                let read = self.types.read(&mut table, Some(usual));
                table.refuse_other_keys();
                Some(read?.1)
            })?;
            let Ok(own_id) = format!("{}{letter}", squad.id).parse() else {
                return id.fault("a squad's id has at most seven characters, since its sections add a letter");
            };
            if !self.ids.insert(own_id) {
                return id
                    .fault(format!("{own_id} is the id of one of this squad's sections. Give the other unit its own"));
            }
            let gap = if squad.name.ends_with(|c: char| c.is_ascii_digit()) { "" } else { " " };
            let values = Values { kind: Kind::Section, dummy: false, armour: None, ..values };
            let section = counter(own_id, format!("{}{gap}{letter}", squad.name), values);
            Some(Counter {
                squad: Some(squad.id),
                hidden: squad.hidden,
                knee_mortar: squad.knee_mortar && letter == 'a',
                cohesion: section.cohesion.or(squad.cohesion),
                ..section
            })
        };
        [('a', tables.first()), ('b', tables.last())].map(section).into_iter().collect()
    }

    fn read_start(&self, field: Field<'_>, kind: Kind, zone: Option<&[Hex]>) -> Option<Hex> {
        let hex = self.map.read_hex(field)?;
        if kind != Kind::Unknown && !self.map.can_start_in(kind, hex) {
            let terrain = self.map.ground(hex).kind.terrain.name();
            return field.fault(format!("a {} cannot stand in {hex}, which is {terrain}. Move it", kind.name()));
        }
        if zone.is_some_and(|zone| !zone.is_empty() && !zone.contains(&hex)) {
            return field.fault(format!("{hex} is outside this platoon's zone. Move the unit, or widen the zone"));
        }
        Some(hex)
    }

    pub(super) fn read_unit_id(&mut self, field: Field<'_>) -> Option<UnitId> {
        let id: UnitId = field.parse()?;
        let (unit, target) = (id.as_str().to_lowercase(), Target::Contact(ContactId(1)));
        let loading = Order::Load { unit: unit.clone(), vehicle: unit.clone() };
        let firing = Order::HaltAndFire { unit, target, hex: None, reverse: false, small_arms: false };
        if !survives_notation(&firing) || !survives_notation(&loading) {
            return field.fault(format!("{id} would be read as a word of an order. Add a digit to it"));
        }
        if self.ids.insert(id) {
            Some(id)
        } else {
            field.fault(format!("another unit has the id {id}. Give each its own"))
        }
    }
}
