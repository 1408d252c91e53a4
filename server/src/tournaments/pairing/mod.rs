//! Who meets whom, and on which side. Nothing here is left to chance, so anyone can check a pairing.

mod knock_out;
mod round_robin;
mod swiss;

use defilade_protocol::{PerSide, Side};
use serde::{Deserialize, Serialize};

pub use self::knock_out::{first_bracket, next_bracket};
pub use self::round_robin::round_robin;
pub use self::swiss::swiss;

/// A player who is to be paired, with all of his past that bears on it.
#[derive(Clone, Debug, Default)]
pub struct Contender {
    pub player: usize,
    /// In halves.
    pub points: u32,
    pub byes: u32,
    pub has_missed_a_round: bool,
    pub opponents: Vec<usize>,
    /// In the order that he had them.
    pub sides: Vec<Side>,
}

/// A round's pairings. It is stored.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Draw {
    pub pairs: Vec<Pair>,
    pub byes: Vec<Bye>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pair {
    pub players: PerSide<usize>,
    /// Its place in a knock-out's bracket.
    pub slot: usize,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bye {
    pub player: usize,
    pub slot: usize,
}

/// What is wrong with giving two players their sides one way round, worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Unfairness {
    thirds_running: u32,
    /// The sum of the squares of their attacks less their defences.
    lopsidedness: u32,
    seconds_running: u32,
}

impl Contender {
    pub(super) fn meetings(&self, other: &Self) -> u32 {
        self.opponents.iter().filter(|&&opponent| opponent == other.player).count() as u32
    }

    fn run_of(&self, side: Side) -> usize {
        self.sides.iter().rev().take_while(|&&had| had == side).count()
    }

    fn lopsidedness_after(&self, side: Side) -> u32 {
        let lead: i32 = self.sides.iter().map(|&had| if had == side { 1 } else { -1 }).sum();
        (lead + 1).unsigned_abs().pow(2)
    }
}

/// The fairer way round. If there is nothing to choose, the first attacks.
pub(super) fn give_sides(first: &Contender, second: &Contender) -> (Unfairness, PerSide<usize>) {
    let way = |attacker: &Contender, defender: &Contender| {
        let running = |games| {
            u32::from(attacker.run_of(Side::Attacker) >= games) + u32::from(defender.run_of(Side::Defender) >= games)
        };
        let lopsidedness = attacker.lopsidedness_after(Side::Attacker) + defender.lopsidedness_after(Side::Defender);
        let unfairness = Unfairness { thirds_running: running(2), lopsidedness, seconds_running: running(1) };
        (unfairness, PerSide { attacker: attacker.player, defender: defender.player })
    };
    std::cmp::min_by_key(way(first, second), way(second, first), |way| way.0)
}

/// Pairs so many players at the least cost, with one left over in an odd field. `cost` is given the lower number first.
/// It lists a pair's faults, worst first, and no number of lesser faults outweighs one that is worse.
fn cheapest<const FAULTS: usize>(
    players: usize,
    cost: impl Fn(usize, Option<usize>) -> [u32; FAULTS],
) -> Vec<(usize, Option<usize>)> {
    let seats = players.next_multiple_of(2);
    let player_in = |seat| (seat < players).then_some(seat);
    let pairs = (0..seats).flat_map(|one| (one + 1..seats).map(move |other| (one, other)));
    let faults = Vec::from_iter(pairs.map(|(one, other)| (one, other, cost(one, player_in(other)))));
    let most_in_a_round =
        |nth: usize| faults.iter().map(|(.., faults)| i128::from(faults[nth])).max().unwrap_or(0) * (seats / 2) as i128;
    let bases: [i128; FAULTS] = std::array::from_fn(|nth| most_in_a_round(nth) + 1);
    let mut costs = vec![0; seats * seats];
    for (one, other, faults) in faults {
        let cost = faults.into_iter().zip(bases).fold(0, |cost, (fault, base)| cost * base + i128::from(fault));
        (costs[one * seats + other], costs[other * seats + one]) = (cost, cost);
    }
    let mates = integer_blossom::min_weight_perfect_matching(&costs, seats);
    mates
        .into_iter()
        .enumerate()
        .filter(|(one, other)| one < other)
        .map(|(one, other)| (one, player_in(other)))
        .collect()
}
