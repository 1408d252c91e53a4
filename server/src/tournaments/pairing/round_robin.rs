//! The round robin: the circle method while the field stays as it began, and as many new meetings as can be had after that.

use defilade_protocol::PerSide;

use super::{Bye, Contender, Draw, Pair, cheapest, give_sides};

/// Pairs a round by the circle method. One place is fixed and the rest turn about it. With these sides, no one has the
/// same three times running.
fn circle(founders: &[usize], round: usize) -> Vec<PerSide<usize>> {
    let turning = founders.len().next_multiple_of(2) - 1;
    let pair = |step: usize| {
        let ahead = (round + step) % turning;
        let behind = if step == 0 { turning } else { (round + turning - step) % turning };
        let [attacker, defender] =
            if (if step == 0 { round } else { step }) % 2 == 0 { [ahead, behind] } else { [behind, ahead] };
        Some(PerSide { attacker: *founders.get(attacker)?, defender: *founders.get(defender)? })
    };
    (0..=turning / 2).filter_map(pair).collect()
}

/// `founders` played the first round, and `round` counts from 0.
pub fn round_robin(field: &[Contender], founders: &[usize], round: usize) -> Draw {
    let circle = circle(founders, round);
    let on_the_circle = |one: &Contender, other: &Contender| {
        let is_theirs = |pair: &PerSide<usize>| {
            [pair.attacker, pair.defender].iter().all(|player| [one.player, other.player].contains(player))
        };
        circle.iter().copied().find(is_theirs)
    };
    let yet_to_meet = |one: &Contender| field.iter().filter(|other| one.meetings(other) == 0).count() as u32;
    let games_left = Vec::from_iter(field.iter().map(yet_to_meet));
    // Two who have met already both sit out, and those with the most games left should not.
    let faults = |one: usize, other: Option<usize>| match other {
        Some(other) if field[one].meetings(&field[other]) == 0 => {
            [0, 0, on_the_circle(&field[one], &field[other]).is_none().into()]
        }
        Some(other) => [1, games_left[one] + games_left[other], 1],
        None => [0, games_left[one], 0],
    };
    let mut draw = Draw::default();
    for (one, other) in cheapest(field.len(), faults) {
        match (&field[one], other.map(|other| &field[other])) {
            (one, Some(other)) if one.meetings(other) == 0 => {
                draw.pairs.push(Pair {
                    players: on_the_circle(one, other).unwrap_or_else(|| give_sides(one, other).1),
                    slot: 0,
                });
            }
            (one, other) => {
                draw.byes.extend([one].into_iter().chain(other).map(|idle| Bye { player: idle.player, slot: 0 }))
            }
        }
    }
    draw
}
