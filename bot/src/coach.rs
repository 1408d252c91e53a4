//! Suggests a segment, and finds the decisions that cost most. Like any bot, it has only one side's picture.

use std::sync::atomic::AtomicBool;

use defilade_protocol::{Choice, Misstep, Orders, Suggestion};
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
const LEAST_COST: f32 = 4.0;
/// A scenario that affords fewer playouts in a second is too large to search.
const LEAST_PLAYOUTS: u32 = 50;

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
        Knowledge::HundredYards(sketch) => advise(&MapAnalysis::of(sketch.scenario()), sketch, seed),
        Knowledge::BloodyGround(sketch) => advise(&Tactics, sketch, seed),
    })
}

/// The decisions that cost most, the costliest first. `None` if the match is too large to think about.
///
/// `seed` is the one that [`suggest`] was given, so that the coach never blames a side for taking his advice.
pub fn review(decisions: &[Decision], seed: u64) -> Option<Vec<Misstep>> {
    budget::within(budget::COMPUTER, || match decisions.first().map(|first| &first.called) {
        Some(Knowledge::HundredYards(sketch)) => weigh(&MapAnalysis::of(sketch.scenario()), decisions, seed),
        _ => weigh(&Tactics, decisions, seed),
    })?
}

fn advise<G: Game>(game: &G, sketch: &G::Sketch, style: u64) -> Suggestion {
    let (drafted, begun) = (finish(game, sketch, style), sketch.drafted().len());
    let mut orders = drafted.drafted();
    let why = game.explain(sketch, &drafted, &Vec::from_iter(begun..orders.len()));
    Suggestion { orders: orders.split_off(begun), why }
}

fn finish<G: Game>(game: &G, sketch: &G::Sketch, style: u64) -> G::Sketch {
    let (mut drafted, rng) = (sketch.clone(), &mut Rng::with_seed(style ^ sketch.prompt_id().unwrap_or_default()));
    // A world can be sampled only from a picture with no draft.
    if sketch.drafted().is_empty() && game.playouts(sketch) >= LEAST_PLAYOUTS {
        drafted = Search { game, style, playouts: game.playouts(sketch) / 2, time_is_up: &NO_LIMIT }.best(sketch, rng);
    } else {
        game.draft(&mut drafted, &game.player(Level::Regular, sketch.side(), style), rng);
    }
    drafted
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

    /// Its reason speaks only of what the better segment does differently.
    fn misstep(&self, game: &G) -> Misstep {
        let [played, better] = [0, 1].map(|nth| self.pool[nth].drafted.drafted());
        let lacks = |orders: &[Choice], choice: &Choice| orders.iter().all(|other| other.order != choice.order);
        let added = Vec::from_iter((0..better.len()).filter(|&nth| lacks(&played, &better[nth])));
        let why = match played.iter().filter(|choice| lacks(&better, choice)).count() {
            1 if added.is_empty() => "Do less: leave one of those orders out, and keep that unit for later.".into(),
            more @ 2.. if added.is_empty() => {
                format!("Do less: leave {more} of those orders out, and keep those units for later.")
            }
            _ => game.explain(self.called, &self.pool[1].drafted, &added),
        };
        let (step, turn, cost) = (self.step, self.called.turn(), self.cost().round() as u32);
        Misstep { step, turn, cost, played, better: Suggestion { orders: better, why } }
    }
}

fn weigh<G: Game>(game: &G, decisions: &[Decision], style: u64) -> Option<Vec<Misstep>> {
    let Some(first) = decisions.first().and_then(|first| G::sketch_in(&first.called)) else { return Some(Vec::new()) };
    let playouts = Some(game.playouts(first)).filter(|&playouts| playouts >= LEAST_PLAYOUTS)?;
    let (search, rng) = (Search { game, style, playouts, time_is_up: &NO_LIMIT }, &mut Rng::with_seed(0));
    // Each decision takes a few playouts at the least, so a very long match is sampled.
    let sample = decisions.iter().step_by(decisions.len().div_ceil(2 * playouts as usize));
    let mut doubts = Vec::from_iter(sample.filter_map(|decision| Doubt::of(&search, decision, rng)));
    for kept in PASSES {
        if PASSES.last() == Some(&kept) {
            doubts.iter_mut().for_each(Doubt::start_afresh);
        }
        let each = (playouts as usize).div_ceil(doubts.len().max(4));
        doubts.iter_mut().for_each(|doubt| doubt.try_out(&search, each, rng));
        doubts.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
        doubts.truncate(kept);
    }
    let was_advised =
        |doubt: &Doubt<'_, G>| finish(game, doubt.called, style).segment() == doubt.pool[0].drafted.segment();
    doubts.retain(|doubt| doubt.cost() >= LEAST_COST && !was_advised(doubt));
    Some(doubts.iter().map(|doubt| doubt.misstep(game)).collect())
}
