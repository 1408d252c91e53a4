//! The twelve ways that a bunker can face.

use defilade_protocol::hundred_yards::{Edge, Front};

const fn facing(east: i16, south: i16) -> Front {
    Front { east, south }
}

/// Toward each hexside and each corner, clockwise from north. Each leads to the centre of a hex.
#[rustfmt::skip]
pub const FACINGS: [Front; 12] = [
    facing(0, -2), facing(1, -3), facing(1, -1), facing(2, 0), facing(1, 1), facing(1, 3),
    facing(0, 2), facing(-1, 3), facing(-1, 1), facing(-2, 0), facing(-1, -1), facing(-1, -3),
];

/// The hexside or corner that is nearest to a direction.
pub fn nearest_facing(toward: Front) -> Front {
    let dot = |one: Front, other: Front| {
        3 * i64::from(one.east) * i64::from(other.east) + i64::from(one.south) * i64::from(other.south)
    };
    // The cosine, squared with its sign kept and scaled to a whole number.
    let nearness = |&it: &Front| dot(it, toward) * dot(it, toward).abs() * (12 / dot(it, it));
    FACINGS.into_iter().max_by_key(nearness).unwrap_or(toward)
}

pub fn facing_away_from(edge: Edge) -> Front {
    match edge {
        Edge::North => FACINGS[6],
        Edge::East => FACINGS[9],
        Edge::South => FACINGS[0],
        Edge::West | Edge::Unknown => FACINGS[3],
    }
}
