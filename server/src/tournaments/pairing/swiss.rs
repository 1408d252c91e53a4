//! The Swiss, as one weighted matching over the whole field.

use super::{Bye, Contender, Draw, Pair, cheapest, give_sides};

/// `field` is best first, and so are the tables.
pub fn swiss(field: &[Contender]) -> Draw {
    let with_the_points_of = |one: &Contender| field.iter().filter(|other| other.points == one.points).count();
    let groups = Vec::from_iter(field.iter().map(with_the_points_of));
    let faults = |upper: usize, lower: Option<usize>| {
        let one = &field[upper];
        let Some(lower) = lower else {
            // As if against someone a point below the last. A latecomer is last, and must not be paid for that.
            let undeserved = one.byes + u32::from(one.has_missed_a_round);
            return [one.byes.min(1), 0, 0, undeserved, (one.points + 2).pow(2), 0, (field.len() - upper) as u32];
        };
        let (other, apart) = (&field[lower], lower - upper);
        let (meetings, (sides, _)) = (one.meetings(other), give_sides(one, other));
        // Among equals the upper half meets the lower, and across a gap in points the nearest meet.
        let off_the_fold = if one.points == other.points { apart.abs_diff(groups[upper] / 2) } else { apart };
        let gap = one.points.abs_diff(other.points).pow(2);
        [0, meetings.min(1), sides.thirds_running, meetings, gap, sides.lopsidedness, off_the_fold as u32]
    };
    let mut draw = Draw::default();
    for (upper, lower) in cheapest(field.len(), faults) {
        match lower.map(|lower| [&field[upper], &field[lower]]) {
            // So that in the first round the better seeds do not all attack.
            Some([one, other]) if draw.pairs.len() % 2 == 1 => {
                draw.pairs.push(Pair { players: give_sides(other, one).1, slot: 0 })
            }
            Some([one, other]) => draw.pairs.push(Pair { players: give_sides(one, other).1, slot: 0 }),
            None => draw.byes.push(Bye { player: field[upper].player, slot: 0 }),
        }
    }
    draw
}
