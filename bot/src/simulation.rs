//! Matches between two bots, on every core. This is the one place in the crate that holds a referee, and it only passes
//! each bot its own picture.

use std::num::NonZero;
use std::ops::Add;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use defilade_protocol::{Board, PerSide, Side};
use defilade_rules::Audience;
use defilade_rules::Scenario;
use defilade_rules::dice::{FairDice, Seed};
use fastrand::Rng;

use crate::{Bot, Level};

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
    /// Segments that the referee refused, so that a bot fell back on doing the least that it may.
    pub refusals: u32,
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
            refusals: self.refusals + other.refusals,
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

impl Simulation {
    /// Plays the games, calling `progress` after each. A seed gives the same totals on any number of cores.
    pub fn run(&self, progress: impl Fn() + Sync) -> Totals {
        let next = AtomicU32::new(0);
        let work = || {
            let games =
                std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&game| game < self.games);
            games.map(|game| self.play(game)).inspect(|_| progress()).fold(Totals::default(), Totals::add)
        };
        std::thread::scope(|scope| {
            let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
            let workers = Vec::from_iter((0..cores).map(|_| scope.spawn(work)));
            workers
                .into_iter()
                .map(|worker| worker.join().expect("no game panics"))
                .fold(Totals::default(), Totals::add)
        })
    }

    fn play(&self, game: u32) -> Totals {
        let mut rng = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ u64::from(game));
        let dice = FairDice { seed: Seed([(); 32].map(|()| rng.u8(..))), nonces: PerSide::default() };
        let seat_of = |side: Side| (side as usize + game as usize) % 2;
        let bots =
            PerSide::from_fn(|side| Bot::new(self.bots[seat_of(side)], rng.u64(..)).with_playouts(self.playouts));
        let mut referee = Arc::clone(&self.scenario).open(&self.optional_rules);
        for side in Side::BOTH {
            while let Some(placings) = referee.picture(side.into()).draw_secrets(rng.u64(..)) {
                referee.decide(side, &placings, &dice).expect("drawn placings are legal");
            }
        }
        let mut refusals = 0;
        while let Some(&side) = referee.picture(Audience::Public).waiting_for().first() {
            let proposals = bots[side].proposals(&referee.picture(side.into()).knowledge(), &AtomicBool::new(false));
            let taken = proposals.iter().position(|orders| referee.decide(side, orders, &dice).is_ok());
            refusals += taken.expect("a bot's last proposal is always legal") as u32;
        }
        let summary = self.scenario.summary();
        let winner = referee
            .picture(Audience::Public)
            .outcome()
            .and_then(|outcome| summary.side_called(outcome.winner.as_ref()?));
        let (turns, losses) = match referee.into_whole_board() {
            Board::HundredYards(board) => (board.turn, board.losses),
            Board::BloodyGround(board) => (board.turn, board.lost),
            _ => Default::default(),
        };
        Totals {
            games: 1,
            wins: [0, 1].map(|seat| u32::from(winner.map(seat_of) == Some(seat))),
            draws: winner.is_none().into(),
            wins_by_side: PerSide::from_fn(|side| u32::from(winner == Some(side))),
            turns: turns.into(),
            refusals,
            losses: PerSide::from_fn(|side| losses[side].into()),
        }
    }
}
