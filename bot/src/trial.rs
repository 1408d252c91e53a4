//! A scenario's trial by two regulars, played a little at a time: who wins, and where units fight and fall.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use defilade_protocol::{BotTrial, Heat, PerSide, PlayResults, Side};
use defilade_rules::{Sandbox, Scenario};
use fastrand::Rng;

use crate::game::Game;
use crate::simulation::{Played, Rate, Table};
use crate::{Bot, Level};

/// Enough to tell a score to within five points in a hundred.
pub const GAMES: u32 = 400;

/// Follows one game.
pub(crate) struct Watcher {
    pub deadline: Instant,
    /// How often units fought at each place, and how many fell there.
    heat: BTreeMap<String, [u32; 2]>,
}

impl Watcher {
    /// Notes what comes of a side's draft, which `hand_over` carries out.
    pub fn watch<G: Game>(&mut self, world: &mut G::Sandbox, side: Side, hand_over: impl FnOnce(&mut G::Sandbox)) {
        G::fights(world.sketch(side)).into_iter().for_each(|place| self.heat.entry(place).or_default()[0] += 1);
        let (losses, mut before) = (G::losses(world), PerSide::from_fn(|side| G::places(world.sketch(side))));
        hand_over(world);
        // Units also leave the map, or split in two, and neither is a loss.
        for side in Side::BOTH.into_iter().filter(|&side| G::losses(world)[side] > losses[side]) {
            let after = G::places(world.sketch(side));
            let fallen = std::mem::take(&mut before[side]).into_iter().filter(|(unit, _)| !after.contains_key(unit));
            fallen.for_each(|(_, place)| self.heat.entry(place).or_default()[1] += 1);
        }
    }
}

/// The results of so many games, given each side's wins and the turns of them all.
pub fn results(games: u32, wins: PerSide<u32>, turns: f64) -> PlayResults {
    let draws = f64::from(games) - f64::from(wins.attacker) - f64::from(wins.defender);
    let Rate { share, interval } = Rate::of(f64::from(wins.attacker) + draws / 2.0, games);
    PlayResults { games, wins, score: share, interval: interval.into(), turns: turns / f64::from(games.max(1)) }
}

/// Begins games for as long as `time`, and gives up any that is still under way after `longest`. Each game has its
/// own seed, so the whole trial is the same however it was cut up.
pub fn play_on(scenario: Arc<dyn Scenario>, so_far: BotTrial, time: Duration, longest: Duration) -> BotTrial {
    let (began, PlayResults { mut games, mut wins, turns, .. }) = (Instant::now(), so_far.results);
    let mut turns = turns * f64::from(games);
    let mut heat = BTreeMap::from_iter(so_far.heat.into_iter().map(|it| (it.place, [it.fought, it.fell])));
    let rules = scenario.summary().optional_rules.iter().filter(|rule| rule.on).map(|rule| rule.name.clone());
    let (table, first) = (Table::new(Arc::clone(&scenario), &Vec::from_iter(rules)), games);
    while games < GAMES && (games == first || began.elapsed() < time) {
        let mut rng = Rng::with_seed(games.into());
        let bots = PerSide::from_fn(|_| Bot::new(Level::Regular, rng.u64(..)));
        let mut watcher = Watcher { deadline: began + longest, heat: BTreeMap::new() };
        let Some(Played { winner, turns: more, .. }) = table.watch(&bots, rng.u64(..), Some(&mut watcher)) else {
            break;
        };
        (games, turns) = (games + 1, turns + f64::from(more));
        winner.into_iter().for_each(|side| wins[side] = wins[side].saturating_add(1));
        for (place, counts) in watcher.heat {
            heat.entry(place)
                .or_default()
                .iter_mut()
                .zip(counts)
                .for_each(|(sum, more)| *sum = sum.saturating_add(more));
        }
    }
    let heat = heat.into_iter().map(|(place, [fought, fell])| Heat { place, fought, fell }).collect();
    BotTrial { results: results(games, wins, turns), of: GAMES, heat }
}
