//! Matches between two bots, on every core. Each is played in a sandbox, and each bot is given only its own side's picture.

use std::cell::RefCell;
use std::num::NonZero;
use std::ops::Add;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::Instant;

use defilade_protocol::{PerSide, Side};
use defilade_rules::{Knowledge, Picture, Sandbox, Scenario, Sketch, budget};
use fastrand::Rng;

use crate::bloody_ground::Tactics;
use crate::game::{Game, called_in, dice};
use crate::hundred_yards::MapAnalysis;
use crate::trial::Watcher;
use crate::{Bot, Level, Note};

#[derive(Clone)]
pub struct Simulation {
    pub scenario: Arc<dyn Scenario>,
    pub optional_rules: Vec<String>,
    /// The two players. The first attacks in the first game, and they swap sides each game.
    pub bots: [Level; 2],
    pub playouts: Option<u32>,
    pub games: u32,
    pub seed: u64,
}

/// Sums over all the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: u32,
    pub wins: [u32; 2],
    pub draws: u32,
    pub wins_by_side: PerSide<u32>,
    pub turns: u64,
    /// Each side's losses, in the game's own measure.
    pub losses: PerSide<u64>,
}

impl Add for Totals {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            wins: [0, 1].map(|nth| self.wins[nth] + other.wins[nth]),
            draws: self.draws + other.draws,
            wins_by_side: PerSide::from_fn(|side| self.wins_by_side[side] + other.wins_by_side[side]),
            turns: self.turns + other.turns,
            losses: PerSide::from_fn(|side| self.losses[side] + other.losses[side]),
        }
    }
}

/// A share of some games, with its 95% Wilson interval. It displays in percent.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub share: f64,
    pub interval: [f64; 2],
}

impl Rate {
    pub fn of(count: f64, games: u32) -> Self {
        const Z: f64 = 1.96;
        let games = f64::from(games.max(1));
        let (share, spread) = (count / games, Z * Z / games);
        let margin = (spread * (share * (1.0 - share) + spread / 4.0)).sqrt();
        Self {
            share,
            interval: [-margin, margin].map(|by| ((share + spread / 2.0 + by) / (1.0 + spread)).clamp(0.0, 1.0)),
        }
    }
}

impl std::fmt::Display for Rate {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [share, least, most] = [self.share, self.interval[0], self.interval[1]].map(|share| 100.0 * share);
        f.pad(&format!("{share:.1}% ({least:.1} to {most:.1})"))
    }
}

impl Totals {
    pub fn rate(&self, count: u32) -> Rate {
        Rate::of(count.into(), self.games)
    }

    /// The win rate, with a draw counted as half a win.
    pub fn score(&self, wins: u32) -> Rate {
        Rate::of(f64::from(wins) + f64::from(self.draws) / 2.0, self.games)
    }
}

/// Does so many jobs on every core. The results come in the jobs' order, so sums are the same on any machine.
pub fn in_parallel<T: Send>(count: u32, job: impl Fn(u32) -> T + Sync) -> Vec<T> {
    let next = AtomicU32::new(0);
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&nth| nth < count);
        Vec::from_iter(numbers.map(|nth| (nth, job(nth))))
    };
    let mut results = std::thread::scope(|scope| {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let workers = Vec::from_iter((0..cores).map(|_| scope.spawn(work)));
        Vec::from_iter(workers.into_iter().flat_map(|worker| worker.join().expect("no job panics")))
    });
    results.sort_by_key(|&(nth, _)| nth);
    results.into_iter().map(|(_, result)| result).collect()
}

impl Simulation {
    /// Plays the games, calling `progress` after each. A seed gives the same totals on any number of cores.
    pub fn run(&self, progress: impl Fn() + Sync) -> Totals {
        let table = Table::new(Arc::clone(&self.scenario), &self.optional_rules);
        let play = |game| (self.play(&table, game), progress()).0;
        in_parallel(self.games, play).into_iter().fold(Totals::default(), Totals::add)
    }

    fn play(&self, table: &Table, game: u32) -> Totals {
        let mut rng = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ u64::from(game));
        let seat_of = |side: Side| (side as usize + game as usize) % 2;
        let bots =
            PerSide::from_fn(|side| Bot::new(self.bots[seat_of(side)], rng.u64(..)).with_playouts(self.playouts));
        let Played { winner, turns, losses, .. } = table.play(&bots, rng.u64(..));
        Totals {
            games: 1,
            wins: [0, 1].map(|seat| u32::from(winner.map(seat_of) == Some(seat))),
            draws: winner.is_none().into(),
            wins_by_side: PerSide::from_fn(|side| u32::from(winner == Some(side))),
            turns: turns.into(),
            losses: PerSide::from_fn(|side| losses[side].into()),
        }
    }
}

/// A scenario that is laid out for many games, with what any bot would work out from its public part.
pub struct Table {
    scenario: Arc<dyn Scenario>,
    start: Start,
}

enum Start {
    HundredYards(Box<(MapAnalysis, <MapAnalysis as Game>::Sandbox)>),
    BloodyGround(Box<<Tactics as Game>::Sandbox>),
}

pub struct Played {
    pub winner: Option<Side>,
    pub turns: u32,
    pub losses: PerSide<u32>,
    /// Set-up and then each turn, if a bot was in training.
    pub stages: Vec<Stage>,
}

/// Set-up or one turn, as training needs it.
#[derive(Default)]
pub struct Stage {
    /// What the position was judged by as it began. Set-up has nothing.
    pub figures: Vec<f32>,
    pub notes: PerSide<RefCell<Vec<Note>>>,
}

impl Table {
    pub fn new(scenario: Arc<dyn Scenario>, optional_rules: &[String]) -> Self {
        let sides = Side::BOTH.map(|side| Arc::clone(&scenario).blank_picture(optional_rules, side.into()).knowledge());
        let start = match sides {
            [Knowledge::HundredYards(attacker), Knowledge::HundredYards(defender)] => {
                let analysis = MapAnalysis::of(attacker.scenario());
                Start::HundredYards(
                    (analysis, Sandbox::open(PerSide { attacker: *attacker, defender: *defender })).into(),
                )
            }
            [Knowledge::BloodyGround(attacker), Knowledge::BloodyGround(defender)] => {
                Start::BloodyGround(Box::new(Sandbox::open(PerSide { attacker: *attacker, defender: *defender })))
            }
            _ => unreachable!("both sides play one game"),
        };
        Self { scenario, start }
    }

    pub fn play(&self, bots: &PerSide<Bot>, seed: u64) -> Played {
        self.watch(bots, seed, None).expect("only a watcher stops a game")
    }

    /// Plays a game, unless its watcher's deadline passes first.
    pub(crate) fn watch(&self, bots: &PerSide<Bot>, seed: u64, watcher: Option<&mut Watcher>) -> Option<Played> {
        match &self.start {
            Start::HundredYards(start) => self.play_in(&start.0, start.1.clone(), bots, seed, watcher),
            Start::BloodyGround(start) => self.play_in(&Tactics, (**start).clone(), bots, seed, watcher),
        }
    }

    fn play_in<G: Game>(
        &self,
        game: &G,
        mut world: G::Sandbox,
        bots: &PerSide<Bot>,
        seed: u64,
        mut watcher: Option<&mut Watcher>,
    ) -> Option<Played> {
        let (dice, is_large, mut stages) = (dice(seed), self.scenario.is_large(), Vec::new());
        let is_training = Side::BOTH.iter().any(|&side| bots[side].trainee.is_some());
        while let Some(side) = called_in(&world) {
            if is_training && stages.len() <= world.sketch(side).turn() as usize {
                let figures = if world.sketch(side).turn() > 0 { game.figures(&world) } else { Vec::new() };
                stages.push(Stage { figures, ..Stage::default() });
            }
            let notes = stages.last().map(|stage| &stage.notes[side]);
            let sketch = world.sketch_mut(side);
            let blank = is_large.then(|| sketch.clone());
            let steps = if is_large { budget::COMPUTER } else { u64::MAX };
            let drafted = budget::within(steps, || bots[side].draft(game, sketch, &AtomicBool::new(false), notes));
            if let Some(blank) = blank.filter(|_| drafted.is_none()) {
                *sketch = blank;
                sketch.draft_duties(seed);
            }
            match &mut watcher {
                Some(watcher) if Instant::now() > watcher.deadline => return None,
                Some(watcher) => watcher.watch::<G>(&mut world, side, |world| world.hand_over(side, &dice)),
                None => world.hand_over(side, &dice),
            }
        }
        let turns = world.sketch(Side::Attacker).turn();
        Some(Played { winner: G::winner(&world), turns, losses: G::losses(&world), stages })
    }
}
