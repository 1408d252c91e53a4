//! Suggests a segment, and finds the decisions that cost most. Like any bot, it has only one side's picture.

use std::sync::atomic::AtomicBool;

use defilade_protocol::{Misstep, Orders, Suggestion};
use defilade_rules::{Knowledge, Picture, Sketch, budget};
use fastrand::Rng;

use crate::Level;
use crate::bloody_ground::Tactics;
use crate::game::Game;
use crate::hundred_yards::MapAnalysis;
use crate::search::{Candidate, Search};

/// How many decisions stay in doubt after each pass of a review.
const PASSES: [usize; 4] = [20, 10, 5, 3];
/// How many other segments each decision is held against at first.
const RIVALS: usize = 4;
/// A cost of fewer points than this could be chance.
const LEAST_COST: u32 = 2;

/// The coach does a fixed amount of work, so that the same question always gets the same answer.
static NO_LIMIT: AtomicBool = AtomicBool::new(false);

/// One segment of a match, as its side knew the table.
pub struct Decision {
    /// How many hand-overs the match had had before it.
    pub step: u32,
    /// The picture as the call came.
    pub called: Knowledge,
    /// The picture before the request that handed over, and that request's other orders.
    pub last: Knowledge,
    pub orders: Vec<Orders>,
}

/// The orders that would best finish the draft. `None` if the scenario is too large to think about.
pub fn suggest(knowledge: &Knowledge, seed: u64) -> Option<Suggestion> {
    budget::within(budget::COMPUTER, || match knowledge {
        Knowledge::HundredYards(sketch) => finish(&MapAnalysis::of(sketch.scenario()), sketch, seed),
        Knowledge::BloodyGround(sketch) => finish(&Tactics, sketch, seed),
    })
}

/// The decisions that cost most, the costliest first. `None` if the match is too large to think about.
pub fn review(decisions: &[Decision]) -> Option<Vec<Misstep>> {
    budget::within(budget::COMPUTER, || match decisions.first().map(|first| &first.called) {
        Some(Knowledge::HundredYards(sketch)) => weigh(&MapAnalysis::of(sketch.scenario()), decisions),
        _ => weigh(&Tactics, decisions),
    })
}

fn suggestion<G: Game>(game: &G, before: &G::Sketch, drafted: &G::Sketch) -> Suggestion {
    Suggestion { orders: drafted.drafted().split_off(before.drafted().len()), why: game.explain(before, drafted) }
}

fn finish<G: Game>(game: &G, sketch: &G::Sketch, style: u64) -> Suggestion {
    let (mut drafted, rng) = (sketch.clone(), &mut Rng::with_seed(style ^ sketch.prompt_id().unwrap_or_default()));
    // A world can be sampled only from a picture with no draft.
    if sketch.drafted().is_empty() {
        drafted = Search { game, style, playouts: game.playouts(sketch) / 2, time_is_up: &NO_LIMIT }.best(sketch, rng);
    } else {
        game.draft(&mut drafted, &G::weights(Level::Regular, sketch.side()), style, rng);
    }
    suggestion(game, sketch, &drafted)
}

/// A decision that may have been a bad one.
struct Doubt<'a, G: Game> {
    step: u32,
    called: &'a G::Sketch,
    /// What was played, and then its rivals, the best first.
    pool: Vec<Candidate<G>>,
    worlds: f32,
}

impl<'a, G: Game> Doubt<'a, G> {
    /// There is none where a bot would have found nothing else to do.
    fn of(search: &Search<'_, G>, decision: &'a Decision, rng: &mut Rng) -> Option<Self> {
        let (called, mut played) = (G::sketch_in(&decision.called)?, G::sketch_in(&decision.last)?.clone());
        decision.orders.iter().all(|order| played.try_draft(order)).then_some(())?;
        let mut pool = search.candidates(called, RIVALS, rng);
        pool.retain(|rival| rival.drafted.segment() != played.segment());
        pool.insert(0, Candidate { drafted: played, total: 0.0 });
        (pool.len() > 1).then_some(Self { step: decision.step, called, pool, worlds: 0.0 })
    }

    /// In points of the side's expected score, out of 100.
    fn cost(&self) -> f32 {
        50.0 * (self.pool[1].total - self.pool[0].total) / self.worlds.max(1.0)
    }

    fn try_out(&mut self, search: &Search<'_, G>, playouts: usize, rng: &mut Rng) {
        let rounds =
            (0..playouts.div_ceil(self.pool.len())).filter_map(|_| search.play_round(self.called, &mut self.pool, rng));
        self.worlds += rounds.count() as f32;
        self.pool[1..].sort_by(|one, other| other.total.total_cmp(&one.total));
    }

    /// Forgets the playouts that singled it out, since they were lucky as well as right.
    fn start_afresh(&mut self) {
        self.pool.truncate(2);
        self.pool.iter_mut().for_each(|candidate| candidate.total = 0.0);
        self.worlds = 0.0;
    }

    fn misstep(&self, game: &G) -> Misstep {
        Misstep {
            step: self.step,
            turn: self.called.turn(),
            cost: self.cost().round() as u32,
            played: self.pool[0].drafted.drafted(),
            better: suggestion(game, self.called, &self.pool[1].drafted),
        }
    }
}

fn weigh<G: Game>(game: &G, decisions: &[Decision]) -> Vec<Misstep> {
    let Some(first) = decisions.first().and_then(|first| G::sketch_in(&first.called)) else { return Vec::new() };
    let (search, rng) =
        (Search { game, style: 0, playouts: game.playouts(first), time_is_up: &NO_LIMIT }, &mut Rng::with_seed(0));
    let mut doubts = Vec::from_iter(decisions.iter().filter_map(|decision| Doubt::of(&search, decision, rng)));
    for kept in PASSES {
        if PASSES.last() == Some(&kept) {
            doubts.iter_mut().for_each(Doubt::start_afresh);
        }
        let playouts = (search.playouts as usize).div_ceil(doubts.len().max(1));
        doubts.iter_mut().for_each(|doubt| doubt.try_out(&search, playouts, rng));
        doubts.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
        doubts.truncate(kept);
    }
    doubts.iter().map(|doubt| doubt.misstep(game)).filter(|misstep| misstep.cost >= LEAST_COST).collect()
}
