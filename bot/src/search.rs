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
    type Doctrine: Copy;

    /// The weights of the level `regular`.
    const BY_THE_BOOK: Self::Doctrine;

    /// The nth alternative weights to try: for this segment, and for the rest of the playout.
    fn otherwise(&self, nth: u32, rng: &mut Rng) -> [Self::Doctrine; 2];

    /// Returns the picture with a draft chosen by these weights.
    fn draw_up(&self, sketch: &Self::Sketch, doctrine: Self::Doctrine, rng: &mut Rng) -> Self::Sketch;

    /// Samples a match that fits all that the side has seen. `None` if the guesses did not fit.
    fn imagine(&self, sketch: &Self::Sketch, rng: &mut Rng) -> Option<Self::Sandbox>;

    /// The turn before which a playout from this picture stops.
    fn horizon(&self, sketch: &Self::Sketch) -> u32;

    /// How the attacker stands, from -1 to 1.
    fn prospects(&self, sandbox: &Self::Sandbox) -> f32;

    /// The number of playouts that takes about a second.
    fn playouts(&self, sketch: &Self::Sketch) -> u32;
}

/// The margin by which another draft has to beat the default one.
const BENEFIT_OF_THE_DOUBT: f32 = 0.02;

/// The most segments in one playout.
const LONGEST_PLAYOUT: u32 = 2_000;

struct Candidate<G: Game> {
    drafted: G::Sketch,
    afterward: G::Doctrine,
    total: f32,
}

/// Picks the best draft by successive halving. All remaining candidates meet the same guesses and dice.
pub fn best<G: Game>(game: &G, sketch: &G::Sketch, playouts: u32, time_is_up: &AtomicBool, rng: &mut Rng) -> G::Sketch {
    let mut field = candidates(game, sketch, playouts, time_is_up, rng);
    let (mut left, mut worlds) = (playouts as usize, 0_f32);
    let has_time = || !time_is_up.load(Ordering::Relaxed);
    while field.len() > 1 {
        let rounds = (field.len() - 1).ilog2() as usize + 1;
        for _ in 0..(left / rounds / field.len()).max(1) {
            let Some(world) = (left >= field.len() && has_time()).then(|| game.imagine(sketch, rng)).flatten() else {
                break;
            };
            let luck = rng.u64(..);
            let try_out = |candidate| has_time().then(|| play_out(game, world.clone(), candidate, luck));
            let Some(results) = field.iter().map(try_out).collect::<Option<Vec<_>>>() else { break };
            field.iter_mut().zip(results).for_each(|(candidate, result)| candidate.total += result);
            (left, worlds) = (left - field.len(), worlds + 1.0);
        }
        let by_rule = field[0].total + BENEFIT_OF_THE_DOUBT * worlds.sqrt();
        field[1..].sort_by(|one, other| other.total.total_cmp(&one.total));
        if field.len() == 2 && field[1].total > by_rule {
            field.swap(0, 1);
        }
        field.truncate(field.len().div_ceil(2));
    }
    field.swap_remove(0).drafted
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
    let (mut field, mut segments) = (Vec::new(), Vec::new());
    for nth in 0..2 * wanted as u32 {
        let [now, afterward] = if nth == 0 { [G::BY_THE_BOOK; 2] } else { game.otherwise(nth - 1, rng) };
        let drafted = game.draw_up(sketch, now, rng);
        let segment = drafted.segment();
        if !segments.contains(&segment) {
            segments.push(segment);
            field.push(Candidate { drafted, afterward, total: 0.0 });
        }
        if field.len() == wanted || time_is_up.load(Ordering::Relaxed) {
            break;
        }
    }
    field
}

/// Plays a draft out against an enemy with the default weights, and evaluates the result for the drafting side.
fn play_out<G: Game>(
    game: &G,
    mut world: G::Sandbox,
    Candidate { drafted, afterward, .. }: &Candidate<G>,
    luck: u64,
) -> f32 {
    let dice = |occasion: &Occasion| {
        let mut hasher = DefaultHasher::new();
        (luck, occasion.turn, &occasion.purpose, &occasion.subject, occasion.count).hash(&mut hasher);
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
        let doctrine = if called == side { *afterward } else { G::BY_THE_BOOK };
        // By the turn, so that two playouts which have parted still share their noise.
        let drafted = game.draw_up(next, doctrine, &mut Rng::with_seed(luck ^ u64::from(next.turn())));
        world.hand_over(drafted, &dice);
    }
    game.prospects(&world) * if side == Side::Attacker { 1.0 } else { -1.0 }
}

/// Maps any lead to a value between -1 and 1. A lead of 1 gives a half.
pub fn squashed(lead: f32) -> f32 {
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
