//! The level `veteran`, for any game: it compares candidate drafts by playouts in sampled worlds.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::{AtomicBool, Ordering};

use defilade_protocol::Side;
use defilade_rules::dice::Occasion;
use defilade_rules::{Picture, Sandbox, Sketch};
use fastrand::Rng;

/// The heuristics that `regular` and `veteran` need for a game.
pub trait Game {
    type Sketch: Sketch;
    type Sandbox: Sandbox<Sketch = Self::Sketch>;
    type Weights: Copy;

    /// The weights of the level `regular`.
    const DEFAULT: Self::Weights;

    /// The nth alternative weights to try: for this segment, and for the rest of the playout.
    fn alternative(&self, nth: u32, rng: &mut Rng) -> [Self::Weights; 2];

    /// Returns the picture with a draft chosen by these weights.
    fn make_draft(&self, sketch: &Self::Sketch, weights: Self::Weights, rng: &mut Rng) -> Self::Sketch;

    /// Samples a match that fits all that the side has seen. `None` if the guesses did not fit.
    fn sample_world(&self, sketch: &Self::Sketch, rng: &mut Rng) -> Option<Self::Sandbox>;

    /// The turn before which a playout from this picture stops.
    fn horizon(&self, sketch: &Self::Sketch) -> u32;

    /// How the attacker stands, from -1 to 1.
    fn evaluate(&self, sandbox: &Self::Sandbox) -> f32;

    /// The number of playouts that takes about a second.
    fn playouts(&self, sketch: &Self::Sketch) -> u32;
}

/// The margin by which another draft has to beat the default one.
const TIE_MARGIN: f32 = 0.02;

/// The most segments in one playout.
const LONGEST_PLAYOUT: u32 = 2_000;

struct Candidate<G: Game> {
    drafted: G::Sketch,
    afterward: G::Weights,
    total: f32,
}

/// Picks the best draft by successive halving. All remaining candidates meet the same guesses and dice.
pub fn best<G: Game>(game: &G, sketch: &G::Sketch, playouts: u32, time_is_up: &AtomicBool, rng: &mut Rng) -> G::Sketch {
    let mut pool = candidates(game, sketch, playouts, time_is_up, rng);
    let (mut left, mut worlds) = (playouts as usize, 0_f32);
    let has_time = || !time_is_up.load(Ordering::Relaxed);
    while pool.len() > 1 {
        let rounds = (pool.len() - 1).ilog2() as usize + 1;
        for _ in 0..(left / rounds / pool.len()).max(1) {
            let Some(world) = (left >= pool.len() && has_time()).then(|| game.sample_world(sketch, rng)).flatten()
            else {
                break;
            };
            let seed = rng.u64(..);
            let try_out = |candidate| has_time().then(|| play_out(game, world.clone(), candidate, seed));
            let Some(results) = pool.iter().map(try_out).collect::<Option<Vec<_>>>() else { break };
            pool.iter_mut().zip(results).for_each(|(candidate, result)| candidate.total += result);
            (left, worlds) = (left - pool.len(), worlds + 1.0);
        }
        let to_beat = pool[0].total + TIE_MARGIN * worlds.sqrt();
        pool[1..].sort_by(|one, other| other.total.total_cmp(&one.total));
        if pool.len() == 2 && pool[1].total > to_beat {
            pool.swap(0, 1);
        }
        pool.truncate(pool.len().div_ceil(2));
    }
    pool.swap_remove(0).drafted
}

/// Distinct drafts to compare. The one from the default weights comes first.
fn candidates<G: Game>(
    game: &G,
    sketch: &G::Sketch,
    playouts: u32,
    time_is_up: &AtomicBool,
    rng: &mut Rng,
) -> Vec<Candidate<G>> {
    let wanted = (playouts.isqrt() as usize).clamp(2, 32);
    let (mut pool, mut segments) = (Vec::new(), Vec::new());
    for nth in 0..2 * wanted as u32 {
        let [now, afterward] = if nth == 0 { [G::DEFAULT; 2] } else { game.alternative(nth - 1, rng) };
        let drafted = game.make_draft(sketch, now, rng);
        let segment = drafted.segment();
        if !segments.contains(&segment) {
            segments.push(segment);
            pool.push(Candidate { drafted, afterward, total: 0.0 });
        }
        if pool.len() == wanted || time_is_up.load(Ordering::Relaxed) {
            break;
        }
    }
    pool
}

/// Plays a draft out against an enemy with the default weights, and evaluates the result for the drafting side.
fn play_out<G: Game>(
    game: &G,
    mut world: G::Sandbox,
    Candidate { drafted, afterward, .. }: &Candidate<G>,
    seed: u64,
) -> f32 {
    let dice = |occasion: &Occasion| {
        let mut hasher = DefaultHasher::new();
        (seed, occasion.turn, &occasion.purpose, &occasion.subject, occasion.count).hash(&mut hasher);
        (hasher.finish() % u64::from(occasion.faces)) as u8 + 1
    };
    let (side, horizon) = (drafted.side(), game.horizon(drafted));
    world.hand_over(drafted.clone(), &dice);
    let mut segments = 0..LONGEST_PLAYOUT;
    while segments.next().is_some()
        && let Some(&called) = Side::BOTH.iter().find(|&&side| world.sketch(side).prompt_id().is_some())
        && let next = world.sketch(called)
        && next.turn() < horizon
    {
        let weights = if called == side { *afterward } else { G::DEFAULT };
        // By the turn, so that two playouts which have parted still share their noise.
        let drafted = game.make_draft(next, weights, &mut Rng::with_seed(seed ^ u64::from(next.turn())));
        world.hand_over(drafted, &dice);
    }
    game.evaluate(&world) * if side == Side::Attacker { 1.0 } else { -1.0 }
}

/// Maps any lead to a value between -1 and 1. A lead of 1 gives a half.
pub fn softsign(lead: f32) -> f32 {
    lead / (1.0 + lead.abs())
}

/// The item with the highest score.
pub fn best_by<T>(items: impl IntoIterator<Item = T>, worth: impl FnMut(&T) -> f32) -> Option<T> {
    best_scored(items, worth).map(|(_, item)| item)
}

/// The highest score, and its item.
pub fn best_scored<T>(items: impl IntoIterator<Item = T>, mut worth: impl FnMut(&T) -> f32) -> Option<(f32, T)> {
    items.into_iter().map(|item| (worth(&item), item)).max_by(|one, other| one.0.total_cmp(&other.0))
}
