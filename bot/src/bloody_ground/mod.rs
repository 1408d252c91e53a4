//! How the computer fights a massed battle.

mod block;
mod evaluator;
mod hidden_units;
mod odds;
mod orders;

use defilade_protocol::Side;
use defilade_protocol::bloody_ground::Call;
use defilade_rules::bloody_ground::{Picture, Sandbox};
use defilade_rules::{Picture as _, Sandbox as _};
use fastrand::Rng;

use self::block::{Block, Vec2, inches};
use self::evaluator::Evaluator;
use crate::search::{Game, softsign};

/// The weights of the heuristics.
#[derive(Clone, Copy)]
pub struct Weights {
    haste: f32,
    caution: f32,
    /// Points added to the score of any charge.
    charge_bonus: f32,
    /// The most that randomness adds to an order's score.
    noise: f32,
}

pub struct Tactics;

impl Game for Tactics {
    type Sketch = Picture;
    type Sandbox = Sandbox;
    type Weights = Weights;

    const DEFAULT: Weights = Weights { haste: 1.0, caution: 1.0, charge_bonus: 0.0, noise: 1.0 };

    fn make_draft(&self, picture: &Picture, weights: Weights, rng: &mut Rng) -> Picture {
        match picture.call() {
            Some(Call::Deployment) => hidden_units::deploy(picture, weights.noise.min(6.0), rng),
            Some(Call::Orders) => Evaluator::new(picture, weights).give_orders(rng),
            _ => Evaluator::new(picture, weights).react(rng),
        }
    }

    fn alternative(&self, nth: u32, rng: &mut Rng) -> [Weights; 2] {
        let weights = match nth {
            0 => Weights { haste: 2.0, caution: 0.4, charge_bonus: 15.0, ..Self::DEFAULT },
            1 => Weights { haste: 0.4, caution: 2.0, charge_bonus: -15.0, ..Self::DEFAULT },
            _ => {
                let [haste, caution] = [(); 2].map(|()| 4_f32.powf(2.0 * rng.f32() - 1.0));
                Weights { haste, caution, charge_bonus: 40.0 * rng.f32() - 20.0, noise: 12.0 * rng.f32() }
            }
        };
        [weights, Weights { noise: Self::DEFAULT.noise, ..weights }]
    }

    fn sample_world(&self, picture: &Picture, rng: &mut Rng) -> Option<Sandbox> {
        Some(Sandbox::new(picture, &hidden_units::guess(picture, rng)))
    }

    fn horizon(&self, picture: &Picture) -> u32 {
        picture.turn() + if picture.turn() == 0 { 5 } else { 2 }
    }

    fn evaluate(&self, sandbox: &Sandbox) -> f32 {
        let (scenario, table) = (sandbox.sketch(Side::Attacker).scenario(), sandbox.table());
        let army = |side| table.of(side).map(|&tray| Block::new(scenario, tray));
        let harm = |side| {
            let wear: f32 = army(side).map(|unit| unit.troops.points as f32 - unit.worth()).sum();
            (table.lost(scenario)[side] as f32 + wear) / scenario.points(side) as f32
        };
        let forces = harm(Side::Defender) - harm(Side::Attacker);
        if let Some(outcome) = &table.outcome {
            let won = |side| f32::from(outcome.winner.as_deref() == Some(scenario.summary.name_of(side)));
            return 0.8 * (won(Side::Attacker) - won(Side::Defender)) + 0.2 * softsign(4.0 * forces);
        }
        let turns_left = (scenario.sheet.turns + 1 - table.turn) as f32;
        let ground = scenario.sheet.objectives.iter().map(|objective| {
            let reach = |unit: Block<'_>| {
                let turns = (unit.distance_to(Vec2::of(objective.at)) - inches(objective.within)).max(0.0)
                    / (1.5 * unit.rate());
                unit.worth() * (1.0 - turns / turns_left).max(0.0)
            };
            let [attacker, defender] = Side::BOTH.map(|side| army(side).map(reach).sum::<f32>());
            objective.points as f32 * (attacker - defender) / (attacker + defender + 20.0)
        });
        let size = (scenario.points(Side::Attacker) + scenario.points(Side::Defender)) as f32 / 2.0;
        softsign(4.0 * (forces + ground.sum::<f32>() / size))
    }

    fn playouts(&self, picture: &Picture) -> u32 {
        let armies = &picture.scenario().sheet.armies;
        let units = armies.attacker.units.len() + armies.defender.units.len();
        (30_000 / units.max(8).pow(2)).max(8) as u32
    }
}
