//! The knock-out's bracket.

use super::{Bye, Contender, Draw, Pair, give_sides};

/// `field` is by seed. The best get the byes, and the two best can meet only in the final.
pub fn first_bracket(field: &[Contender]) -> Draw {
    let mut seeds = vec![0];
    while seeds.len() < field.len() {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    next_bracket(seeds.into_iter().enumerate().filter_map(|(slot, seed)| Some((slot, field.get(seed)?))).collect())
}

/// Pairs the next round. Each survivor comes with his slot in the last round, and meets whoever had the one beside it.
pub fn next_bracket(mut survivors: Vec<(usize, &Contender)>) -> Draw {
    survivors.sort_by_key(|&(slot, _)| slot);
    loop {
        survivors.iter_mut().for_each(|(slot, _)| *slot /= 2);
        let mut draw = Draw::default();
        for neighbours in survivors.chunk_by(|one, other| one.0 == other.0) {
            match *neighbours {
                [(slot, one), (_, other)] => draw.pairs.push(Pair { players: give_sides(one, other).1, slot }),
                _ => draw.byes.extend(neighbours.iter().map(|&(slot, alone)| Bye { player: alone.player, slot })),
            }
        }
        // Withdrawals can leave a round with nothing but byes.
        if !draw.pairs.is_empty() || survivors.iter().all(|&(slot, _)| slot == 0) {
            return draw;
        }
    }
}
