//! How the computer plays the hex game.

mod analysis;
mod assault;
mod evaluator;
mod guesses;
mod odds;
mod reach;
mod segment;
mod set_up;

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Call, Condition, Unit};
use defilade_rules::hundred_yards::{Picture, Sandbox};
use defilade_rules::{Picture as _, Sandbox as _};
use fastrand::Rng;

pub use self::analysis::MapAnalysis;
use self::evaluator::{Evaluator, TURN};
use crate::search::{Game, softsign};

/// The weights of the heuristics.
#[derive(Clone, Copy)]
pub struct Weights {
    haste: f32,
    caution: f32,
    /// How good a shot has to be, for a unit to give up waiting for a better.
    patience: f32,
    /// The least chance of winning that justifies an assault, before the clock and the objectives are counted.
    assault_odds: f32,
    /// The most that randomness adds to an action's score, in steps.
    noise: f32,
}

impl MapAnalysis {
    fn strength(&self, units: &[Unit]) -> f32 {
        let of = |unit: &Unit| {
            let state = match unit.condition {
                Condition::Disrupted | Condition::Shocked => 0.6,
                Condition::Regrouping => 0.85,
                _ => 1.0,
            };
            state * odds::worth(self.scenario.counter(unit.id))
        };
        units.iter().map(of).sum()
    }
}

impl Game for MapAnalysis {
    type Sketch = Picture;
    type Sandbox = Sandbox;
    type Weights = Weights;

    const DEFAULT: Weights = Weights { haste: 1.0, caution: 1.0, patience: 1.0, assault_odds: 0.6, noise: 0.02 };

    fn make_draft(&self, picture: &Picture, weights: Weights, rng: &mut Rng) -> Picture {
        match picture.call() {
            Some(Call::SetUp) => self.set_up(picture, 0.5 + weights.noise, rng),
            Some(Call::Reaction) if !picture.planned().iter().any(|unit| picture.might_act(unit)) => picture.clone(),
            _ => Evaluator::new(self, picture, weights).make_draft(rng),
        }
    }

    fn alternative(&self, nth: u32, rng: &mut Rng) -> [Weights; 2] {
        let mut between = |least: f32, most: f32| least * (most / least).powf(rng.f32());
        let weights = match nth {
            0 => Weights { haste: 3.0, caution: 0.4, patience: 0.0, assault_odds: 0.35, ..Self::DEFAULT },
            1 => Weights { haste: 0.3, caution: 2.5, patience: 0.0, assault_odds: 0.9, ..Self::DEFAULT },
            2 => Weights { patience: 100.0, assault_odds: 2.0, ..Self::DEFAULT },
            _ => Weights {
                haste: between(0.3, 3.5),
                caution: between(0.3, 3.0),
                patience: between(0.1, 3.0),
                assault_odds: between(0.3, 0.9),
                noise: between(0.03, 0.3),
            },
        };
        // Kept up for a whole playout, other weights exploit the faults of `evaluate` sooner than the enemy's.
        [weights, Self::DEFAULT]
    }

    fn sample_world(&self, picture: &Picture, rng: &mut Rng) -> Option<Sandbox> {
        match picture.call() {
            Some(Call::SetUp) => Some(Sandbox::at_the_start(picture)),
            _ => (0..4).find_map(|_| Sandbox::new(picture, &self.guess(picture, rng))),
        }
    }

    fn horizon(&self, picture: &Picture) -> u32 {
        picture.turn() + if picture.turn() == 0 { 8 } else { 3 }
    }

    fn evaluate(&self, sandbox: &Sandbox) -> f32 {
        let [attacker, defender] = Side::BOTH.map(|side| sandbox.sketch(side));
        if let Some(outcome) = attacker.outcome() {
            let won = |side| f32::from(outcome.winner.as_deref() == Some(self.scenario.side_name(side)));
            return won(Side::Attacker) - won(Side::Defender);
        }
        let [own, theirs] = [attacker, defender].map(|picture| self.strength(picture.planned()));
        let at_the_start = |side| self.scenario.counters(side).map(odds::worth).sum::<f32>().max(0.1);
        let forces = own / at_the_start(Side::Attacker) - theirs / at_the_start(Side::Defender);

        let is_taken = |hex| attacker.known_holder(hex) == Some(Side::Attacker);
        let garrisons =
            defender.planned().iter().filter(|unit| unit.hex.is_some_and(|hex| self.objectives().contains(&hex)));
        let in_the_way = self.strength(&Vec::from_iter(garrisons.copied())) / own.max(0.5);
        let takers = self.takers(attacker.planned());
        let each = takers.iter().map(|&taker| self.turns_to_win(&[taker], is_taken));
        let turns = 0.5 * self.turns_to_win(&takers, is_taken) + 0.5 * each.sum::<f32>() / takers.len().max(1) as f32;
        let victory = &self.scenario.victory;
        let has = ((victory.win + victory.draw) / 2 - attacker.known_score()) as f32 / TURN;
        let to_spare = has - 1.4 * turns - 1.0 - 6.0 * in_the_way;
        0.9 * softsign(2.5 * forces + 0.25 * to_spare)
    }

    fn playouts(&self, _: &Picture) -> u32 {
        let units = Side::BOTH.into_iter().flat_map(|side| self.scenario.counters(side)).count();
        (100_000 / units.max(6).pow(2)).max(8) as u32
    }
}
