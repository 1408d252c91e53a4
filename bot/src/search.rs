//! The level `veteran`, for any game: it compares candidate drafts by playouts in sampled worlds.

use std::sync::atomic::{AtomicBool, Ordering};

use defilade_protocol::PerSide;
use defilade_rules::{Picture, Sandbox, Sketch, budget};
use fastrand::Rng;

use crate::Level;
use crate::game::{Game, called_in, dice, sign_of};
use crate::player::Player;

/// The margin by which another draft has to beat the default one.
const TIE_MARGIN: f32 = 0.02;

/// The most segments in one playout.
const LONGEST_PLAYOUT: u32 = 2_000;

pub struct Search<'a, G: Game> {
    pub game: &'a G,
    pub style: u64,
    pub playouts: u32,
    pub time_is_up: &'a AtomicBool,
}

pub struct Candidate<G: Game> {
    pub drafted: G::Sketch,
    /// The sum of its playouts.
    pub total: f32,
}

impl<G: Game> Search<'_, G> {
    fn has_time(&self) -> bool {
        !self.time_is_up.load(Ordering::Relaxed)
    }

    /// The best draft, or the regular's where the search is too much work.
    pub fn best(&self, sketch: &G::Sketch, rng: &mut Rng) -> G::Sketch {
        let found = budget::attempt(|| self.by_halving(sketch, rng));
        found.unwrap_or_else(|| self.candidates(sketch, 1, rng).swap_remove(0).drafted)
    }

    /// Successive halving. All remaining candidates meet the same guesses and dice.
    fn by_halving(&self, sketch: &G::Sketch, rng: &mut Rng) -> G::Sketch {
        let mut pool = self.candidates(sketch, (self.playouts.isqrt() as usize * 3 / 4).clamp(2, 24), rng);
        let (mut left, mut worlds) = (self.playouts as usize, 0_f32);
        while pool.len() > 1 {
            let rounds = (pool.len() - 1).ilog2() as usize + 1;
            for _ in 0..(left / rounds / pool.len()).max(1) {
                if left < pool.len() || !self.has_time() {
                    break;
                }
                left -= pool.len();
                worlds += f32::from(self.play_round(sketch, &mut pool, rng).is_some());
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

    /// Tries every candidate in one new world, or else none.
    pub fn play_round(&self, sketch: &G::Sketch, pool: &mut [Candidate<G>], rng: &mut Rng) -> Option<()> {
        let (world, seed) = (self.has_time().then(|| self.game.sample_world(sketch, rng))??, rng.u64(..));
        let try_out = |it: &Candidate<G>| self.play_out(world.clone(), &it.drafted, seed);
        let results = pool.iter().map(try_out).collect::<Option<Vec<_>>>()?;
        pool.iter_mut().zip(results).for_each(|(candidate, result)| candidate.total += result);
        Some(())
    }

    /// Distinct drafts to compare. The regular's comes first.
    pub fn candidates(&self, sketch: &G::Sketch, wanted: usize, rng: &mut Rng) -> Vec<Candidate<G>> {
        let regular = self.game.player(Level::Regular, sketch.side(), self.style);
        let (mut pool, mut segments) = (Vec::new(), Vec::new());
        for nth in 0..3 * wanted {
            let (boldness, temperature) = match nth {
                0..3 => ([0.0, 1.0, -1.0][nth], regular.temperature),
                _ => (rng.f32() - rng.f32(), 0.5 + rng.f32()),
            };
            let (weights, mut drafted) = (G::emboldened(regular.weights, boldness), sketch.clone());
            self.game.draft(&mut drafted, &Player { weights, temperature, ..regular }, rng);
            let segment = drafted.segment();
            if !segments.contains(&segment) {
                segments.push(segment);
                pool.push(Candidate { drafted, total: 0.0 });
            }
            if pool.len() == wanted || !self.has_time() {
                break;
            }
        }
        pool
    }

    /// Hands a draft over, has two regulars play on, and evaluates the result for the drafting side, unless time runs out.
    fn play_out(&self, mut world: G::Sandbox, drafted: &G::Sketch, seed: u64) -> Option<f32> {
        let (own, horizon, dice) = (drafted.side(), self.game.horizon(drafted), dice(seed));
        let players = PerSide::from_fn(|side| {
            self.game.player(Level::Regular, side, if side == own { self.style } else { seed })
        });
        world.sketch_mut(own).clone_from(drafted);
        world.hand_over(own, &dice);
        let mut segments = 0..LONGEST_PLAYOUT;
        while segments.next().is_some()
            && let Some(side) = called_in(&world)
            && let turn = world.sketch(side).turn()
            && turn < horizon
        {
            self.has_time().then_some(())?;
            // By the turn, so that two playouts which have parted still share their noise.
            self.game.draft(world.sketch_mut(side), &players[side], &mut Rng::with_seed(seed ^ u64::from(turn)));
            world.hand_over(side, &dice);
        }
        Some(sign_of(own) * self.game.evaluate(&world))
    }
}
