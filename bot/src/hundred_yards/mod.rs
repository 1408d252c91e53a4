//! How the computer plays the hex game.

mod analysis;
mod assault;
mod guesses;
mod mortars;
mod odds;
mod places;
mod prospects;
mod reach;
mod reasons;
mod segment;
mod set_up;
mod shots;
mod situation;
mod weights;

use std::sync::LazyLock;

use defilade_protocol::hundred_yards::Call;
use defilade_protocol::{PerSide, Side};
use defilade_rules::hundred_yards::{Picture, Sandbox};
use defilade_rules::{Knowledge, Picture as _, Sandbox as _, Sketch};
use fastrand::Rng;

pub use self::analysis::MapAnalysis;
use self::situation::Situation;
use self::weights::Weights;
use crate::Level;
use crate::game::Game;
use crate::judge::Judge;
use crate::weights::Weights as _;

static JUDGE: LazyLock<Judge> = LazyLock::new(|| Judge::read(include_str!("judge.txt")));

impl Game for MapAnalysis {
    type Sketch = Picture;
    type Sandbox = Sandbox;
    type Weights = Weights;

    fn sketch_in(knowledge: &Knowledge) -> Option<&Picture> {
        if let Knowledge::HundredYards(picture) = knowledge { Some(picture) } else { None }
    }

    fn weights(level: Level, side: Side) -> Weights {
        Weights::of(level, side)
    }

    fn draft(&self, picture: &mut Picture, weights: &Weights, style: u64, rng: &mut Rng) {
        match picture.call() {
            Some(Call::Reaction) if !picture.planned().iter().any(|unit| picture.might_act(unit)) => return,
            Some(Call::SetUp) => Situation::new(self, picture, weights, style).set_up(picture, style, rng),
            Some(Call::Retreat) | None => {}
            Some(_) => Situation::new(self, picture, weights, style).draft(picture, rng),
        }
        picture.draft_duties(rng.u64(..));
    }

    fn alternative(&self, regular: &Weights, nth: u32, rng: &mut Rng) -> Weights {
        let mut between = |least: f32, most: f32| least * (most / least).powf(rng.f32());
        let (haste, caution, patience, odds, noise) = match nth {
            0 => (3.0, 0.4, 0.0, -0.25, regular.noise),
            1 => (0.3, 2.5, 0.0, 0.3, regular.noise),
            2 => (1.0, 1.0, 100.0, 2.0, regular.noise),
            _ => {
                (between(0.4, 2.5), between(0.4, 2.5), between(0.1, 3.0), between(0.3, 0.9) - 0.6, between(0.02, 0.15))
            }
        };
        Weights {
            haste: haste * regular.haste,
            caution: caution * regular.caution,
            patience: patience * regular.patience,
            assault_odds: odds + regular.assault_odds,
            noise,
            ..if nth < 3 { *regular } else { regular.shaken(2.0, rng) }
        }
    }

    fn losses(sandbox: &Sandbox) -> PerSide<u32> {
        sandbox.sketch(Side::Attacker).field().losses
    }

    fn sample_world(&self, picture: &Picture, rng: &mut Rng) -> Option<Sandbox> {
        match picture.call() {
            Some(Call::SetUp) => Some(Sandbox::at_the_start(picture)),
            _ => (0..4).find_map(|_| Sandbox::new(picture, &self.guess(picture, rng))),
        }
    }

    fn horizon(&self, picture: &Picture) -> u32 {
        picture.turn() + if picture.turn() == 0 { 6 } else { 3 }
    }

    fn figures(&self, sandbox: &Sandbox) -> Vec<f32> {
        self.prospects(PerSide::from_fn(|side| sandbox.sketch(side)))
    }

    fn judge() -> &'static Judge {
        &JUDGE
    }

    fn winner(sandbox: &Sandbox) -> Option<Side> {
        let picture = sandbox.sketch(Side::Attacker);
        picture.scenario().summary.side_called(picture.outcome()?.winner.as_ref()?)
    }

    fn explain(&self, before: &Picture, drafted: &Picture, which: &[usize]) -> String {
        let plans = Vec::from_iter(which.iter().map(|&nth| drafted.draft()[nth].clone()));
        Situation::new(self, before, &Weights::of(Level::Regular, before.side()), 0).explain(before, &plans)
    }

    fn playouts(&self, _: &Picture) -> u32 {
        let units = Side::BOTH.into_iter().flat_map(|side| self.scenario.counters(side)).count().max(8);
        (400_000 / (units * (units + 30))).max(8) as u32
    }
}
