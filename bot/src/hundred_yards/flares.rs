//! Where a flare goes: over as many of the enemy, and as few friends, as it can.

use defilade_protocol::hundred_yards::{Hex, Order, Plan};
use defilade_rules::hundred_yards::{Picture, distance};

use super::situation::Situation;
use crate::choice::{best_scored, when};

impl Situation<'_> {
    pub fn light_a_flare(&self, drafted: &mut Picture) {
        let visibility = self.visibility();
        if visibility.darkness.is_none() {
            return;
        }
        let (friends, reach) = (self.friends(drafted), self.analysis.scenario.tables.flares.lights_within);
        let gain = |over: Hex| {
            let is_newly_lit = |hex| distance(hex, over) <= reach && !visibility.is_lit(hex);
            // Where one enemy is known, others are likely to be behind him.
            let enemies = self.enemies.iter().map(|enemy| when(is_newly_lit(enemy.body.hex), 1.0 + enemy.certainty));
            let friends = friends.iter().filter(|own| !own.counter.dummy && is_newly_lit(own.hex));
            enemies.sum::<f32>() - friends.count() as f32
        };
        let flares = drafted.planned().iter().flat_map(|unit| drafted.flares_of(unit)).filter_map(|plan| match plan {
            Plan::Flare { observer, hex, .. } => Some((observer, hex)),
            _ => None,
        });
        if let Some((_, (observer, hex))) = best_scored(flares, |&(_, hex)| gain(hex)).filter(|(gain, _)| *gain > 0.0) {
            drafted.draft_order(&Order::Flare { unit: observer.to_string(), hex });
        }
    }
}
