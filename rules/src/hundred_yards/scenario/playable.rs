//! Checks that a well-formed scenario can also be set up and won.

use std::collections::BTreeSet;

use defilade_protocol::hundred_yards::{Edge, Force, Hex, Platoon};
use defilade_protocol::{PerSide, Side};
use pathfinding::prelude::bfs_reach;

use crate::hundred_yards::map::{Map, neighbours};
use crate::hundred_yards::tables::Maneuver;
use crate::scenario_file::{Field, Reader};

/// Every hex that a unit of this platoon may start in.
fn starts(platoon: &Platoon) -> impl Iterator<Item = Hex> {
    platoon.zone.iter().copied().chain(platoon.units.iter().filter_map(|unit| unit.at))
}

/// A side that names no edge withdraws to the one that it has at its back.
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
        forces[side].edge = match forces[side].edge {
            Edge::Unknown if east.abs() >= south.abs() => {
                if east > 0 {
                    Edge::East
                } else {
                    Edge::West
                }
            }
            Edge::Unknown => {
                if south > 0 {
                    Edge::South
                } else {
                    Edge::North
                }
            }
            named => named,
        };
    }
}

pub fn check_set_up(forces: &PerSide<Force>, stack: usize, lines: &PerSide<Vec<usize>>, reader: &Reader<'_>) {
    // The sides set up at once and in secret, so neither can be told that a hex is taken.
    let attackers: BTreeSet<Hex> = forces.attacker.platoons.iter().flat_map(starts).collect();
    for (platoon, &line) in forces.defender.platoons.iter().zip(&lines.defender) {
        if let Some(hex) = starts(platoon).find(|hex| attackers.contains(hex)) {
            reader.fault(line, format!("both sides could set up in {hex}. Keep their zones apart"));
        }
    }
    for side in Side::BOTH {
        for (platoon, &line) in forces[side].platoons.iter().zip(&lines[side]) {
            if let Some(fault) = lacks_room(platoon, &forces[side], stack) {
                reader.fault(line, fault);
            }
        }
    }
}

fn lacks_room(platoon: &Platoon, force: &Force, stack: usize) -> Option<String> {
    let standing_in =
        |hex| force.platoons.iter().flat_map(|all| &all.units).filter(|unit| unit.at == Some(hex)).count();
    if let Some(hex) = platoon.units.iter().filter_map(|unit| unit.at).find(|&hex| standing_in(hex) > stack) {
        return Some(format!("more than {stack} tanks start in {hex}. Spread them out"));
    }
    // Counting all who could crowd in means that no order of placing leaves a unit with nowhere to go.
    let room = platoon.zone.len() * stack;
    let everyone: usize = force.platoons.iter().map(|all| all.units.len()).sum();
    if platoon.zone.is_empty() || room >= everyone {
        return None;
    }
    let shares_zone = |other: &&Platoon| {
        platoon.zone.iter().any(|hex| other.zone.binary_search(hex).is_ok())
            || other.units.iter().any(|unit| unit.at.is_some_and(|hex| platoon.zone.contains(&hex)))
    };
    let crowd: usize = force.platoons.iter().filter(shares_zone).map(|other| other.units.len()).sum();
    (crowd > room).then(|| format!("this platoon's zone holds {room} tanks, and {crowd} may set up in it. Widen it"))
}

pub fn check_objectives(map: &Map, table: Maneuver, attacker: &Force, objectives: &[Hex], field: Field<'_>) {
    let most_points = table.tracked.max(table.vehicle_reacting).max(table.reverse);
    let affords = |from, to| {
        map.step_cost(from, to)
            .is_some_and(|cost| cost <= most_points + if map.ground(to).kind.road { table.road_bonus } else { 0 })
    };
    let starts: BTreeSet<Hex> = attacker.platoons.iter().flat_map(starts).collect();
    if starts.is_empty() {
        return;
    }
    let onward = |hex: &Option<Hex>| -> Vec<Option<Hex>> {
        match *hex {
            None => starts.iter().copied().map(Some).collect(),
            Some(hex) => neighbours(hex).filter(|&next| affords(hex, next)).map(Some).collect(),
        }
    };
    let reached: BTreeSet<Hex> = bfs_reach(None, onward).flatten().collect();
    for hex in objectives.iter().filter(|hex| !reached.contains(hex)) {
        field.fault::<()>(format!("no attacking tank can reach the objective {hex}. Move it, or open a way to it"));
    }
}
