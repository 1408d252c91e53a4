//! How the computer fights a massed battle.

mod block;
mod command;
mod crossings;
mod evaluator;
mod figures;
mod hidden_units;
mod moves;
mod odds;
mod orders;
mod prospects;
mod reactions;
mod reasons;
mod reserves;
mod shopping;
mod weights;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use defilade_protocol::bloody_ground::{Call, Deed, Length, Plan, Point};
use defilade_protocol::{PerSide, ScenarioSummary, Side};
use defilade_rules::bloody_ground::{Picture, Sandbox};
use defilade_rules::{Knowledge, Picture as _, Sandbox as _, Sketch};
use fastrand::Rng;

use self::evaluator::Evaluator;
use self::weights::Weights;
use crate::Level;
use crate::game::Game;
use crate::network::Networks;

type Player<'a> = crate::player::Player<'a, Weights>;

static NETWORKS: LazyLock<Networks> = LazyLock::new(|| Networks::read(include_str!("networks.txt")));

/// The middle of the square of two inches that a point lies in.
fn square_of(Point { x, y }: Point) -> String {
    let [x, y] = [x, y].map(|length| length.0 / Length::inches(2).0 * 2 + 1);
    format!("{x}, {y}")
}

pub struct Tactics;

impl Game for Tactics {
    type Sketch = Picture;
    type Sandbox = Sandbox;
    type Weights = Weights;

    fn sketch_in(knowledge: &Knowledge) -> Option<&Picture> {
        if let Knowledge::BloodyGround(picture) = knowledge { Some(picture) } else { None }
    }

    fn weights(&self, level: Level, side: Side) -> Weights {
        Weights::of(level, side)
    }

    fn draft(&self, picture: &mut Picture, player: &Player<'_>, rng: &mut Rng) {
        *picture = match picture.call() {
            Some(Call::Purchase) => shopping::buy(picture, rng),
            Some(Call::Deployment) => {
                let deployed = hidden_units::deploy(picture, 5.0 * player.temperature.min(1.0), player.style, rng);
                reserves::keep_one_back(reserves::send_round_a_flank(deployed, player), player)
            }
            Some(Call::Orders) => reserves::call_up(Evaluator::new(picture, player).give_orders(rng), rng),
            _ => Evaluator::new(picture, player).react(rng),
        };
    }

    fn emboldened(weights: Weights, boldness: f32) -> Weights {
        let (Weights { haste, caution, charge_bonus, .. }, factor) = (weights, 2.5_f32.powf(boldness));
        Weights {
            haste: haste * factor,
            caution: caution / factor,
            charge_bonus: charge_bonus + 15.0 * boldness,
            ..weights
        }
    }

    fn losses(sandbox: &Sandbox) -> PerSide<u32> {
        sandbox.table().lost(sandbox.sketch(Side::Attacker).scenario())
    }

    fn places(picture: &Picture) -> BTreeMap<String, String> {
        picture.own().map(|tray| (tray.id.to_string(), square_of(tray.pose.at))).collect()
    }

    fn fights(picture: &Picture) -> Vec<String> {
        let place = |plan: &Plan| match plan.deed {
            Deed::Charge | Deed::CounterCharge => plan.path.last().map(|pose| pose.at),
            _ => plan.volley.as_ref().map(|volley| volley.from),
        };
        picture.draft.iter().filter_map(place).map(square_of).collect()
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

    fn networks() -> &'static Networks {
        &NETWORKS
    }

    fn summary(picture: &Picture) -> &ScenarioSummary {
        &picture.scenario().summary
    }

    fn explain(&self, before: &Picture, drafted: &Picture, which: &[usize]) -> String {
        let plans = Vec::from_iter(which.iter().map(|&nth| drafted.draft[nth].clone()));
        Evaluator::new(before, &self.player(Level::Regular, before.side(), 0)).explain(&plans)
    }

    fn playouts(&self, picture: &Picture) -> u32 {
        let (sheet, units) = (&picture.scenario().sheet, picture.scenario().size());
        let corners: usize = sheet.terrain.iter().map(|feature| feature.outline.len()).sum();
        (60_000 / units.max(8).pow(2) / (1 + corners / 80)).max(8) as u32
    }
}
