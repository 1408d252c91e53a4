//! Reads a scenario file from the top. `docs/scenarios.md` describes the format.

use std::collections::{BTreeMap, BTreeSet};

use defilade_protocol::PerSide;
use defilade_protocol::hundred_yards::{Force, Hex, Prize, RULESET, Victory, same_name};

use super::forces::ForceReader;
use super::stored::{Public, SidePart};
use super::types::Types;
use super::{light, playable, works};
use crate::Resolved;
use crate::hundred_yards::map::Map;
use crate::hundred_yards::optional::OptionalRules;
use crate::hundred_yards::tables::Tables;
use crate::scenario_file::{Field, Heading, Table};

const MOST_PRIZES: usize = 255;

pub(crate) fn resolve(file: &mut Table<'_>, source: &str) -> Option<Resolved> {
    let heading = Heading::read(file);
    let optional_rules = read_optional_rules(file.get("optional-rules"));
    let (mut tables, mut types) = (Tables::default(), Types::default());
    if let Some(field) = file.get("tables") {
        tables.override_from(field);
        check_bands(&tables, field);
    }
    file.get("types").into_iter().for_each(|own| types.extend_from(own));
    let map = file.need("map").and_then(|map| Map::from_table(&mut map.table("[map]")?, &tables));
    let (victory, light) = (file.need("victory"), file.get("light").and_then(light::read));
    let sides = PerSide::from_fn(|side| file.need(side.as_str()));
    file.refuse_other_keys();

    let map = map?;
    let mut force_reader = ForceReader::new(&map, &types);
    let forces = PerSide::from_fn(|side| force_reader.read_force(side, sides[side]?));
    let victory = victory.and_then(|victory| read_victory(&mut victory.table("[victory]")?, &map));
    let mut forces = PerSide { attacker: forces.attacker?, defender: forces.defender? };
    check_sides(&mut forces, sides.defender?);
    playable::fill_in_edges(&mut forces);
    playable::check_forces(&forces, &tables, &map, &force_reader, file.reader);
    works::check_apart(&forces, sides);
    let (victory, objectives) = victory?;
    if force_reader.is_complete.attacker {
        playable::check_objectives(&map, tables.maneuver, &forces.attacker, &victory, objectives);
    }
    let parts = PerSide::from_fn(|side| SidePart::take_from(&mut forces[side]));
    let public = Public { heading: heading?, optional_rules, tables, map: map.to_wire(), forces, victory, light };
    Some(Resolved::new(RULESET, &public, &parts, source))
}

fn read_optional_rules(field: Option<Field<'_>>) -> Vec<String> {
    let offered = OptionalRules::offered();
    let names = Vec::from_iter(offered.iter().map(|rule| (rule.name.as_str(), rule)));
    let chosen = field.iter().flat_map(Field::items).filter_map(|item| item.one_of("optional rule", &names));
    chosen.flat_map(|rule| rule.includes.iter().chain([&rule.name])).cloned().collect()
}

fn check_bands(tables: &Tables, field: Field<'_>) {
    let table = tables.assault;
    let ([heavily, routed], narrowly) = (table.assailant_loses_up_to, table.defender_loses_from[0]);
    let keys = [
        (table.defender_loses_from.is_sorted(), "`defender-loses-from` should rise"),
        (
            routed <= heavily && heavily < narrowly,
            "`assailant-loses-up-to` should fall, from below `defender-loses-from`",
        ),
        (table.retreat.is_sorted(), "`retreat` should give the fewest hexes first"),
    ];
    for (_, mend) in keys.into_iter().filter(|(is_sound, _)| !is_sound) {
        field.fault::<()>(format!("in [tables.assault], {mend}"));
    }
}

fn check_sides(forces: &mut PerSide<Force>, defender: Field<'_>) {
    if !forces.attacker.name.is_empty() && same_name(&forces.attacker.name, &forces.defender.name) {
        defender.fault::<()>("the two sides need different names");
    }
    if forces.attacker.axis && forces.defender.axis {
        defender.fault::<()>("only one side can be the Axis");
    }
    forces.defender.axis = !forces.attacker.axis;
}

/// Reads `[victory]`, and gives the field that lists the objectives too, for later faults to point at.
fn read_victory<'a>(table: &mut Table<'a>, map: &Map) -> Option<(Victory, Field<'a>)> {
    let (listed, needed) = (table.need("objectives"), table.get("needed"));
    let prizes = table.get("points").map_or_else(Vec::new, |points| read_prizes(points, map));
    let win = table.need("win").and_then(|win| win.number(1..=999));
    let draw = table
        .get("draw")
        .map_or(win, |draw| draw.number_or(win.unwrap_or(1)..=999, ", since it cannot be below `win`"));
    table.refuse_other_keys();

    let listed = listed?;
    let hexes: Vec<_> = listed.items().into_iter().map(|hex| map.read_hex(hex)).collect();
    let objectives: BTreeSet<Hex> = hexes.iter().flatten().copied().collect();
    let written = objectives.len() + hexes.iter().filter(|hex| hex.is_none()).count();
    let Ok(all @ 1..) = u8::try_from(written) else { return listed.fault("list 1 to 255 objectives") };
    // From here on, what is faulty has been noted, and gets a value that lets the checks go on.
    let needed = needed.map_or(Some(all), |needed| needed.number(1..=all)).unwrap_or(1);
    let objectives = objectives.into_iter().collect();
    Some((
        Victory { objectives, needed, prizes, win: win.unwrap_or(999), draw: draw.unwrap_or(999), text: String::new() },
        listed,
    ))
}

/// Reads `points`. Each key is a hex, worth one number to both sides or a number to each.
fn read_prizes(field: Field<'_>, map: &Map) -> Vec<Prize> {
    let listed = field.table("points").map(|table| table.entries()).unwrap_or_default();
    let mut prizes = BTreeMap::new();
    for (name, field) in listed {
        let points = if field.is_table() {
            field.table("a hex's points").and_then(|mut table| {
                let points =
                    PerSide::from_fn(|side| table.get(side.as_str()).map_or(Some(0), |points| points.number(0..=99)));
                table.refuse_other_keys();
                Some(PerSide { attacker: points.attacker?, defender: points.defender? })
            })
        } else {
            field.number(0..=99).map(|points| PerSide::from_fn(|_| points))
        };
        if let (Some(hex), Some(points)) = (map.on_the_map(field, name), points)
            && prizes.insert(hex, points).is_some()
        {
            field.fault::<()>(format!("{hex} is given points twice. Keep one"));
        }
    }
    if prizes.len() > MOST_PRIZES {
        field.fault::<()>(format!("at most {MOST_PRIZES} hexes can be worth points"));
    }
    prizes.into_iter().map(|(hex, points)| Prize { hex, points }).collect()
}
