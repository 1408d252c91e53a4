//! How the computer fights a massed battle.

mod block;
mod evaluator;
mod hidden_units;
mod odds;
mod orders;
mod prospects;
mod reasons;
mod weights;

use std::sync::LazyLock;

use defilade_protocol::bloody_ground::Call;
use defilade_protocol::{PerSide, Side};
use defilade_rules::bloody_ground::{Picture, Sandbox};
use defilade_rules::{Knowledge, Picture as _, Sandbox as _, Sketch};
use fastrand::Rng;

use self::evaluator::Evaluator;
use self::weights::Weights;
use crate::Level;
use crate::game::Game;
use crate::judge::Judge;
use crate::weights::Weights as _;

static JUDGE: LazyLock<Judge> = LazyLock::new(|| Judge::read(include_str!("judge.txt")));

pub struct Tactics;

impl Game for Tactics {
    type Sketch = Picture;
    type Sandbox = Sandbox;
    type Weights = Weights;

    fn sketch_in(knowledge: &Knowledge) -> Option<&Picture> {
        if let Knowledge::BloodyGround(picture) = knowledge { Some(picture) } else { None }
    }

    fn weights(level: Level, side: Side) -> Weights {
        Weights::of(level, side)
    }

    fn draft(&self, picture: &mut Picture, weights: &Weights, style: u64, rng: &mut Rng) {
        *picture = match picture.call() {
            Some(Call::Deployment) => hidden_units::deploy(picture, weights.noise.min(6.0), style, rng),
            Some(Call::Orders) => Evaluator::new(picture, weights).give_orders(rng),
            _ => Evaluator::new(picture, weights).react(rng),
        };
    }

    fn alternative(&self, regular: &Weights, nth: u32, rng: &mut Rng) -> Weights {
        let mut factor = || 3_f32.powf(2.0 * rng.f32() - 1.0);
        let (haste, caution, charges, noise) = match nth {
            0 => (2.0, 0.4, 15.0, regular.noise),
            1 => (0.4, 2.0, -15.0, regular.noise),
            _ => (factor(), factor(), 30.0 * rng.f32() - 15.0, 1.0 + 6.0 * rng.f32()),
        };
        let (haste, caution) = (haste * regular.haste, caution * regular.caution);
        let rest = if nth < 2 { *regular } else { regular.shaken(2.0, rng) };
        Weights { haste, caution, charge_bonus: regular.charge_bonus + charges, noise, ..rest }
    }

    fn losses(sandbox: &Sandbox) -> PerSide<u32> {
        sandbox.table().lost(sandbox.sketch(Side::Attacker).scenario())
    }

    fn sample_world(&self, picture: &Picture, rng: &mut Rng) -> Option<Sandbox> {
        Some(Sandbox::new(picture, &hidden_units::guess(picture, rng)))
    }

    fn horizon(&self, picture: &Picture) -> u32 {
        picture.turn() + if picture.turn() == 0 { 5 } else { 2 }
    }

    fn figures(&self, sandbox: &Sandbox) -> Vec<f32> {
        prospects::figures(sandbox)
    }

    fn judge() -> &'static Judge {
        &JUDGE
    }

    fn winner(sandbox: &Sandbox) -> Option<Side> {
        let picture = sandbox.sketch(Side::Attacker);
        picture.scenario().summary.side_called(picture.outcome()?.winner.as_ref()?)
    }

    fn explain(&self, before: &Picture, drafted: &Picture, which: &[usize]) -> String {
        let plans = Vec::from_iter(which.iter().map(|&nth| drafted.draft[nth].clone()));
        Evaluator::new(before, &Weights::of(Level::Regular, before.side())).explain(&plans)
    }

    fn playouts(&self, picture: &Picture) -> u32 {
        let sheet = &picture.scenario().sheet;
        let units = sheet.armies.attacker.units.len() + sheet.armies.defender.units.len();
        let corners: usize = sheet.terrain.iter().map(|feature| feature.outline.len()).sum();
        (60_000 / units.max(8).pow(2) / (1 + corners / 80)).max(8) as u32
    }
}
