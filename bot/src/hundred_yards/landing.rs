//! Where airborne platoons come down: in the open, near an objective, and away from every known enemy.

use defilade_protocol::hundred_yards::{Hex, Order, Plan};
use defilade_rules::hundred_yards::{Picture, distance};
use fastrand::Rng;

use super::situation::Situation;
use crate::choice::{best_by, when};

/// In hexes. It leaves room to drift, and to assemble in peace.
const STAND_OFF: u16 = 4;

impl Situation<'_> {
    pub fn land(&self, drafted: &mut Picture, rng: &mut Rng) {
        for platoon in self.analysis.scenario.forces[self.side].platoons.iter().filter(|platoon| platoon.airborne) {
            let Some(unit) = platoon.units.iter().find_map(|it| drafted.planned().get(it.id)).copied() else {
                continue;
            };
            let hexes = drafted.landings_of(&unit).into_iter().filter_map(|plan| match plan {
                Plan::Land { hex, .. } => Some(hex),
                _ => None,
            });
            if let Some(hex) = best_by(hexes, |&hex| self.landing_score(hex) + rng.f32()) {
                drafted.draft_order(&Order::Land { unit: unit.id.to_string(), hex });
            }
        }
    }

    fn landing_score(&self, hex: Hex) -> f32 {
        let analysis = self.analysis;
        let too_near = self.enemies.iter().map(|enemy| STAND_OFF.saturating_sub(distance(enemy.body.hex, hex))).max();
        when(analysis.scenario.map.ground(hex).is_open(), 1.0)
            - 0.4 * f32::from(analysis.objective_distance(hex).abs_diff(STAND_OFF))
            - self.weights.caution * (3.0 * analysis.watched(hex) + 2.0 * f32::from(too_near.unwrap_or(0)))
    }
}
