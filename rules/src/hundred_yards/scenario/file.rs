//! Reads a scenario file from the top. `docs/scenarios.md` describes the format.

use defilade_protocol::hundred_yards::{Force, Kind, MissionKind, RULESET, same_name};
use defilade_protocol::{PerSide, Side};

use super::forces::ForceReader;
use super::mission::Mission;
use super::nations::Nation;
use super::stored::{Public, SidePart};
use super::types::Types;
use super::{light, playable, price_list, works};
use crate::Resolved;
use crate::hundred_yards::bunkers::facing_away_from;
use crate::hundred_yards::map::Map;
use crate::hundred_yards::optional::OptionalRules;
use crate::hundred_yards::tables::Tables;
use crate::scenario_file::{Field, Heading, Table};

pub(crate) fn resolve(file: &mut Table<'_>, source: &str) -> Option<Resolved> {
    let heading = Heading::read(file);
    let optional_rules = read_optional_rules(file.get("optional-rules"));
    let (mut tables, mut types) = (Tables::default(), Types::default());
    if let Some(field) = file.get("tables") {
        tables.override_from(field);
        check_bands(&tables, field);
    }
    let sides = PerSide::from_fn(|side| file.need(side.as_str()));
    let nations = PerSide::from_fn(|side| Nation::of(sides[side]?));
    Side::BOTH.into_iter().filter_map(|side| nations[side]).for_each(|nation| nation.equip(&mut types));
    file.get("types").into_iter().for_each(|own| types.extend_from(own));
    let map = file.need("map").and_then(|map| Map::from_table(&mut map.table("[map]")?, &tables));
    let (victory, light) = (file.need("victory"), file.get("light").and_then(light::read));
    file.refuse_other_keys();

    let map = map?;
    let mut force_reader = ForceReader::new(&map, &types, &tables);
    let forces = PerSide::from_fn(|side| force_reader.read_force(side, sides[side]?, nations[side]));
    let mission = victory.and_then(|victory| Mission::read(victory, &map));
    let mut forces = PerSide { attacker: forces.attacker?, defender: forces.defender? };
    check_sides(&mut forces, sides.defender?);
    playable::fill_in_edges(&mut forces);
    playable::check_forces(&forces, &tables, &map, &force_reader, file.reader);
    works::check_apart(&forces, sides);
    for side in Side::BOTH {
        if force_reader.is_complete[side] {
            price_list::check(&forces[side], &force_reader.platoon_lines[side], file.reader);
        }
        face_bunkers(&mut forces[side]);
    }
    let mut mission = mission?;
    if force_reader.is_complete.attacker && force_reader.is_complete.defender {
        mission.check(&forces, &map);
    }
    let Mission { victory, ground, .. } = mission;
    forces.attacker.may_leave |= victory.kind == Some(MissionKind::BreakThrough);
    if force_reader.is_complete.attacker {
        playable::check_objectives(&map, tables.maneuver, &forces, &victory, ground);
    }
    let parts = PerSide::from_fn(|side| SidePart::take_from(&mut forces[side], force_reader.briefings[side].take()));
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

/// A bunker that the file does not turn has its side's edge at its back.
fn face_bunkers(force: &mut Force) {
    for unit in force.platoons.iter_mut().flat_map(|platoon| &mut platoon.units).filter(|it| it.kind == Kind::Bunker) {
        unit.facing.get_or_insert(facing_away_from(force.edge));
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
