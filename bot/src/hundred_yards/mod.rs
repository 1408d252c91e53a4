//! How the computer plays the hex game.

mod analysis;
mod assault;
mod defence;
mod figures;
mod flares;
mod guesses;
mod landing;
mod mission;
mod mortars;
mod odds;
mod orders;
mod places;
mod prospects;
mod reach;
mod reasons;
mod segment;
mod set_up;
mod shopping;
mod shots;
mod situation;
mod weights;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use defilade_protocol::hundred_yards::{Action, ActionKind, Call};
use defilade_protocol::{PerSide, ScenarioSummary, Side};
use defilade_rules::hundred_yards::{Picture, Sandbox, action_of};
use defilade_rules::{Knowledge, Picture as _, Sandbox as _, Sketch};
use fastrand::Rng;

pub use self::analysis::MapAnalysis;
use self::situation::Situation;
use self::weights::Weights;
use crate::Level;
use crate::game::Game;
use crate::network::Networks;

type Player<'a> = crate::player::Player<'a, Weights>;

static NETWORKS: LazyLock<Networks> = LazyLock::new(|| Networks::read(include_str!("networks.txt")));

impl Game for MapAnalysis {
    type Sketch = Picture;
    type Sandbox = Sandbox;
    type Weights = Weights;

    fn sketch_in(knowledge: &Knowledge) -> Option<&Picture> {
        if let Knowledge::HundredYards(picture) = knowledge { Some(picture) } else { None }
    }

    fn weights(&self, level: Level, side: Side) -> Weights {
        Weights::of(level, if self.advances(side) { Side::Attacker } else { side })
    }

    fn draft(&self, picture: &mut Picture, player: &Player<'_>, rng: &mut Rng) {
        match picture.call() {
            Some(Call::Reaction) if !picture.planned().iter().any(|unit| picture.might_act(unit)) => return,
            Some(Call::Purchase) => self.shop(picture, rng),
            Some(Call::SetUp) => Situation::new(self, picture, player).set_up(picture, rng),
            Some(Call::Retreat) | None => {}
            Some(_) => Situation::new(self, picture, player).draft(picture, rng),
        }
        picture.draft_duties(rng.u64(..));
    }

    fn emboldened(weights: Weights, boldness: f32) -> Weights {
        let Weights { haste, caution, patience, assault_odds, .. } = weights;
        let factor = 2.5_f32.powf(boldness);
        let (haste, caution, patience) = (haste * factor, caution / factor, patience / factor);
        Weights { haste, caution, patience, assault_odds: assault_odds - 0.25 * boldness, ..weights }
    }

    fn losses(sandbox: &Sandbox) -> PerSide<u32> {
        sandbox.sketch(Side::Attacker).field().losses
    }

    fn places(picture: &Picture) -> BTreeMap<String, String> {
        picture.planned().iter().filter_map(|unit| Some((unit.id.to_string(), unit.hex?.to_string()))).collect()
    }

    fn fights(picture: &Picture) -> Vec<String> {
        let places = |action: &Action| {
            let assault = (action.kind == ActionKind::Assault).then(|| reach::end_of(action));
            Vec::from_iter(action.shots.iter().map(|shot| shot.from).chain(assault).map(|hex| hex.to_string()))
        };
        picture.draft().iter().filter_map(action_of).flat_map(places).collect()
    }

    fn sample_world(&self, picture: &Picture, rng: &mut Rng) -> Option<Sandbox> {
        match picture.call() {
            Some(Call::SetUp) => Some(Sandbox::at_the_start(picture)),
            // No playout chooses the force, or it would be the same one every time.
            Some(Call::Purchase) => None,
            _ => (0..4).find_map(|_| self.guess(picture, rng)),
        }
    }

    fn horizon(&self, picture: &Picture) -> u32 {
        picture.turn() + if picture.turn() == 0 { 6 } else { 3 }
    }

    fn figures(&self, sandbox: &Sandbox) -> Vec<f32> {
        self.prospects(PerSide::from_fn(|side| sandbox.sketch(side)))
    }

    fn networks() -> &'static Networks {
        &NETWORKS
    }

    fn summary(picture: &Picture) -> &ScenarioSummary {
        &picture.scenario().summary
    }

    fn explain(&self, before: &Picture, drafted: &Picture, which: &[usize]) -> String {
        let plans = Vec::from_iter(which.iter().map(|&nth| drafted.draft()[nth].clone()));
        Situation::new(self, before, &self.player(Level::Regular, before.side(), 0)).explain(before, &plans)
    }

    fn playouts(&self, _: &Picture) -> u32 {
        let of = |side| self.scenario.counters(side).map(move |counter| self.chance_of_having(side, counter));
        let units = (Side::BOTH.into_iter().flat_map(of).sum::<f32>() as usize).max(8);
        (400_000 / (units * (units + 30))).max(8) as u32
    }
}
