//! Enfilade. There is no facing: a unit's front follows from its last shot or its last hexside.

use std::cmp::Reverse;

use defilade_protocol::hundred_yards::{Action, Front, Hex, Shot, UnitId};

use crate::hundred_yards::map::distance;

/// The front of a vehicle that has just crossed between these hexes.
pub fn heading(from: Hex, to: Hex, reverse: bool) -> Front {
    if reverse { Front::between(to, from) } else { Front::between(from, to) }
}

/// Whether a firer lies behind the half circle of a target's front. The dividing line is front.
pub fn is_behind(firer: Hex, target: Hex, front: Front) -> bool {
    let toward = Front::between(target, firer);
    // A column is √3 times as wide as half a row is tall.
    3 * i32::from(front.east) * i32::from(toward.east) + i32::from(front.south) * i32::from(toward.south) < 0
}

/// In an activation it takes two firers: the target faces the more dangerous, and whoever is then behind it enfilades.
pub fn settle_crossfire<'a>(actions: impl Iterator<Item = &'a mut Action>) {
    let mut shots: Vec<(UnitId, &mut Shot)> =
        actions.filter_map(|action| Some((action.unit, action.shot.as_mut()?))).collect();
    shots.sort_by_key(|(firer, shot)| (shot.target, Reverse(shot.net), distance(shot.from, shot.hex), *firer));
    for crossfire in shots.chunk_by_mut(|(_, one), (_, other)| one.target == other.target) {
        let front = Front::between(crossfire[0].1.hex, crossfire[0].1.from);
        for (_, shot) in crossfire {
            shot.enfilade = is_behind(shot.from, shot.hex, front);
        }
    }
}
