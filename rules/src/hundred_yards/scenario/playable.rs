//! Checks that a well-formed scenario can also be set up and won.

use std::collections::BTreeSet;

use defilade_protocol::hundred_yards::{
    Class, Counter, Edge, Force, Hex, Kind, MissionKind, Platoon, Points, Trait, Victory, WorkKind,
};
use defilade_protocol::{PerSide, Side};
use pathfinding::prelude::bfs_reach;

use super::forces::ForceReader;
use super::price_list::lot_of;
use crate::hundred_yards::map::{Map, neighbours};
use crate::hundred_yards::stacking::{Room, bulk};
use crate::hundred_yards::tables::{Maneuver, Tables};
use crate::scenario_file::{Field, Reader};

/// Every hex that a unit of this platoon may start in.
pub fn starts(platoon: &Platoon) -> impl Iterator<Item = Hex> {
    platoon.zone.iter().copied().chain(platoon.units.iter().filter_map(|unit| unit.at))
}

/// Gives each side that names no friendly edge the one that it has at its back.
pub fn fill_in_edges(forces: &mut PerSide<Force>) {
    let middle = |force: &Force| {
        let hexes: Vec<Hex> = force.platoons.iter().flat_map(starts).collect();
        let mean = |of: fn(&Hex) -> u8| {
            (hexes.iter().map(|hex| usize::from(of(hex))).sum::<usize>() / hexes.len().max(1)) as i32
        };
        (mean(|hex| hex.column), mean(|hex| hex.row))
    };
    let middles = PerSide::from_fn(|side| middle(&forces[side]));
    for side in Side::BOTH {
        let (east, south) = (middles[side].0 - middles[side.enemy()].0, middles[side].1 - middles[side.enemy()].1);
        forces[side].edge = match (forces[side].edge, east.abs() >= south.abs()) {
            (Edge::Unknown, true) if east > 0 => Edge::East,
            (Edge::Unknown, true) => Edge::West,
            (Edge::Unknown, false) if south > 0 => Edge::South,
            (Edge::Unknown, false) => Edge::North,
            (named, _) => named,
        };
    }
}

pub fn check_forces(
    forces: &PerSide<Force>,
    tables: &Tables,
    map: &Map,
    force_reader: &ForceReader<'_>,
    reader: &Reader<'_>,
) {
    let lines = &force_reader.platoon_lines;
    // The sides set up at once and in secret, so neither can be told that a hex is taken.
    let at_the_start = |platoon: &&Platoon| platoon.arrives.is_none();
    let attackers: BTreeSet<Hex> = forces.attacker.platoons.iter().filter(at_the_start).flat_map(starts).collect();
    for (platoon, &line) in forces.defender.platoons.iter().zip(&lines.defender) {
        if let Some(hex) = starts(platoon).find(|hex| at_the_start(&platoon) && attackers.contains(hex)) {
            reader.fault(line, format!("both sides could set up in {hex}. Keep their zones apart"));
        }
    }
    for side in Side::BOTH {
        let force = &forces[side];
        for (platoon, &line) in force.platoons.iter().zip(&lines[side]) {
            let supports = |other: &Platoon| !other.support && other.company == platoon.company;
            let faults = [
                platoon
                    .units
                    .iter()
                    .find_map(|unit| is_stranded(unit, platoon, force, tables))
                    .filter(|_| force_reader.is_complete[side]),
                lacks_room(platoon, force, tables, map),
                lacks_a_commander(platoon, force).filter(|_| force_reader.is_complete[side]),
                (force_reader.is_complete[side] && !force.platoons.iter().any(supports))
                    .then(|| "support units act with a platoon of their company, and there is none. Add one".into()),
            ];
            faults.into_iter().flatten().for_each(|fault| reader.fault(line, fault));
        }
        if let Some(&line) =
            lines[side].first().filter(|_| force_reader.is_complete[side] && units(force).all(|unit| unit.steps() == 0))
        {
            reader.fault(line, "this side has no combat unit, and would lose at once. Add one");
        }
    }
}

fn units(force: &Force) -> impl Iterator<Item = &Counter> {
    force.platoons.iter().flat_map(|platoon| &platoon.units).filter(|unit| unit.kind != Kind::Unknown)
}

/// What is wrong with the vehicle that a unit starts on.
fn is_stranded(unit: &Counter, platoon: &Platoon, force: &Force, tables: &Tables) -> Option<String> {
    let (id, wanted) = (unit.id, unit.aboard?);
    let mut together =
        force.platoons.iter().filter(|other| other.arrives == platoon.arrives).flat_map(|all| &all.units);
    let Some(vehicle) = together.find(|vehicle| vehicle.id == wanted && !vehicle.dummy && !unit.dummy) else {
        return Some(format!(
            "{id} cannot be aboard {wanted}. Name a vehicle of this side that starts or arrives with it"
        ));
    };
    let others = units(force).filter(|other| other.aboard == unit.aboard && other.id != id).map(|other| other.kind);
    let why = tables.transport.refusal(vehicle.kind, unit.kind, others)?;
    Some(format!("{id} cannot be aboard {wanted}: {why}. Put it elsewhere"))
}

fn lacks_a_commander(platoon: &Platoon, force: &Force) -> Option<String> {
    if !force.traits.contains(&Trait::CompanyCommand) {
        return None;
    }
    let company = force.platoons.iter().filter(|other| other.company == platoon.company).flat_map(|it| &it.units);
    let leaders = company.filter(|unit| unit.kind == Kind::Leader && !unit.dummy);
    let leaders = BTreeSet::from_iter(leaders.map(|leader| lot_of(force, leader.id)));
    let mut foot = platoon.units.iter().filter(|unit| unit.kind.class() == Class::Foot && !unit.dummy);
    let is_lost = !leaders.contains(&None) && foot.any(|unit| !leaders.contains(&lot_of(force, unit.id)));
    is_lost.then(|| {
        "under `company-command` foot need a leader in their company, who is free or is bought with them. Add one"
            .into()
    })
}

fn lacks_room(platoon: &Platoon, force: &Force, tables: &Tables, map: &Map) -> Option<String> {
    let stacking = &tables.stacking;
    for unit in platoon.units.iter().filter(|unit| unit.at.is_some() && unit.kind != Kind::Unknown) {
        let others = units(force).filter(|other| other.at == unit.at && other.id != unit.id);
        if !stacking.admits(unit.kind, others.map(|other| other.kind)) {
            let Room { name, holds } = stacking.room_for(unit.kind);
            return Some(format!("more than {holds} {name} start in {}. Spread them out", unit.at?));
        }
    }
    // Counting all who could crowd in means that no order of placing leaves a unit with nowhere to go.
    let shares_zone =
        |other: &&Platoon| other.arrives.is_none() && starts(other).any(|hex| platoon.zone.binary_search(&hex).is_ok());
    let kinds: BTreeSet<Kind> =
        platoon.units.iter().filter(|unit| unit.aboard.is_none()).map(|unit| unit.kind).collect();
    kinds.into_iter().filter(|&kind| kind != Kind::Unknown && !platoon.zone.is_empty()).find_map(|kind| {
        let (room, hexes) =
            (stacking.room_for(kind), platoon.zone.iter().filter(|&&hex| map.can_start_in(kind, hex)).count());
        let competes = |unit: &&Counter| {
            unit.kind != Kind::Unknown && unit.aboard.is_none() && stacking.room_for(unit.kind) == room
        };
        // In halves. A section in each hex can leave a half in each that no squad fits into.
        let has_room = |crowd: &[usize]| {
            let wasted = if bulk(kind) == 2 && crowd.contains(&1) { hexes.saturating_sub(1) } else { 0 };
            crowd.iter().sum::<usize>() + wasted <= hexes * 2 * usize::from(room.holds)
        };
        let bulk_of = |unit: &Counter| bulk(unit.kind);
        let crowd: Vec<_> = match platoon.arrives {
            Some(_) => vec![bulk(kind)],
            None if has_room(&Vec::from_iter(units(force).filter(competes).map(bulk_of))) => return None,
            None => force
                .platoons
                .iter()
                .filter(shares_zone)
                .flat_map(|all| &all.units)
                .filter(competes)
                .map(bulk_of)
                .collect(),
        };
        let (holds, name) = (hexes * usize::from(room.holds), room.name);
        (!has_room(&crowd)).then(|| {
            format!("this platoon's zone holds {holds} {name}, and {} may set up in it. Widen it", crowd.len())
        })
    })
}

/// The platoons that arrive while the mission can still be drawn.
pub fn in_time<'a>(force: &'a Force, victory: &Victory) -> impl Iterator<Item = &'a Platoon> {
    force.platoons.iter().filter(|platoon| platoon.arrives.is_none_or(|minutes| minutes.cast_signed() <= victory.draw))
}

pub fn check_objectives(map: &Map, table: Maneuver, forces: &PerSide<Force>, victory: &Victory, field: Field<'_>) {
    let all: Vec<_> = in_time(&forces.attacker, victory)
        .flat_map(|platoon| platoon.units.iter().map(move |unit| (platoon, unit)))
        .filter(|(_, unit)| !unit.dummy)
        .collect();
    let starts_of = |chosen: &dyn Fn(&Counter) -> bool| -> BTreeSet<Hex> {
        let carrier = |unit: &Counter| all.iter().find(|(_, vehicle)| unit.aboard.is_some_and(|id| id == vehicle.id));
        let placed = all.iter().filter(|(_, unit)| chosen(unit)).map(|own| carrier(own.1).unwrap_or(own));
        placed.flat_map(|(platoon, unit)| platoon.zone.iter().copied().chain(unit.at)).collect()
    };
    let (walkers, guns) = (
        starts_of(&|unit| unit.kind.class() == Class::Foot && unit.steps() > 0),
        starts_of(&|unit| unit.kind == Kind::Gun),
    );
    let tows = |unit: &Counter| !guns.is_empty() && matches!(unit.kind, Kind::Truck | Kind::Halftrack);
    let (needed, holders) = (victory.needed, all.iter().filter(|(_, unit)| unit.steps() > 0).count());
    let is_to_hold = victory.kind.is_none();
    if is_to_hold
        && walkers.is_empty()
        && !all.iter().any(|(_, unit)| tows(unit))
        && (1..needed.into()).contains(&holders)
    {
        field.fault::<()>(format!(
            "the attacker must hold {needed} objectives, and has units for {holders}. Lower `needed`"
        ));
    }
    let [tanks, halftracks] = [Kind::Tank, Kind::Halftrack].map(|kind| (kind, starts_of(&|unit| unit.kind == kind)));
    let gaits = [(Kind::Squad, walkers), tanks, halftracks, (Kind::Truck, starts_of(&tows))];
    let works = Side::BOTH.into_iter().flat_map(|side| &forces[side].works);
    let wire = BTreeSet::from_iter(works.filter(|work| work.kind == WorkKind::Wire).filter_map(|work| work.at));
    let reached: BTreeSet<Hex> =
        gaits.iter().flat_map(|(kind, starts)| within_reach(map, table, *kind, starts, &wire)).chain(guns).collect();
    let is_placed =
        all.iter().all(|(platoon, unit)| !platoon.zone.is_empty() || unit.at.is_some() || unit.aboard.is_some());
    let (what, hexes) = match victory.kind {
        Some(MissionKind::Clear) if victory.area.iter().any(|hex| reached.contains(hex)) => ("", &[][..]),
        Some(MissionKind::Clear) => ("area at", &victory.area[..victory.area.len().min(1)]),
        Some(MissionKind::BreakThrough) => ("exit", &victory.objectives[..]),
        _ => ("objective", &victory.objectives[..]),
    };
    for hex in hexes.iter().filter(|hex| is_placed && !reached.contains(hex)) {
        let message = format!("no attacking unit can reach the {what} {hex} in time. Move it, or open a way to it");
        field.reader.implausible(field.line(), message);
    }
}

fn within_reach(map: &Map, table: Maneuver, kind: Kind, starts: &BTreeSet<Hex>, wire: &BTreeSet<Hex>) -> Vec<Hex> {
    let most_points = match kind {
        Kind::Truck => table.wheeled,
        Kind::Tank | Kind::Halftrack => table.tracked.max(table.vehicle_reacting).max(table.reverse),
        _ if table.foot_hexes > 0 => u8::MAX - table.road_bonus,
        _ => table.foot,
    };
    let affords = |from, to| {
        let bonus = if map.has_road(to) { table.road_bonus } else { 0 };
        let is_barred = matches!(kind, Kind::Halftrack | Kind::Truck) && wire.contains(&to);
        !is_barred && map.step_cost(kind, from, to).is_some_and(|cost| cost <= Points::whole(most_points + bonus))
    };
    let onward = |hex: &Option<Hex>| -> Vec<Option<Hex>> {
        match *hex {
            None => starts.iter().copied().map(Some).collect(),
            Some(hex) => neighbours(hex).filter(|&next| affords(hex, next)).map(Some).collect(),
        }
    };
    bfs_reach(None, onward).flatten().collect()
}
