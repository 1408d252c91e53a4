//! Where mortars fall: on the best stack that is safe to shell, or else as smoke on the worst threat.

use defilade_protocol::hundred_yards::{Class, Hex, MortarStatus, Order, Plan};
use defilade_rules::hundred_yards::{Picture, distance};
use fastrand::Rng;

use super::odds::{UnitState, harm_to_foot, state_of};
use super::situation::{Friend, Situation};
use crate::choice::{best_by, best_scored};

impl Situation<'_> {
    /// `stormed` are the hexes that are about to be assaulted.
    pub fn call_mortars(&self, drafted: &mut Picture, stormed: &[Hex], rng: &mut Rng) {
        let mut mortars = drafted.mortars();
        mortars.retain(|mortar| matches!(mortar.status, MortarStatus::Ready | MortarStatus::Firing));
        let mut foot = if mortars.is_empty() || self.enemies.is_empty() { return } else { self.friends(drafted) };
        foot.retain(|friend| !friend.counter.kind.is_vehicle());
        for mortar in mortars {
            let is_settled = |plan: &Plan| matches!(plan, Plan::Extend { mortar: id, .. } if *id == mortar.id);
            let (is_ready, is_settled) =
                (mortar.status == MortarStatus::Ready, drafted.own().intended.iter().any(is_settled));
            if is_settled && !is_ready {
                continue;
            }
            let is_free = |hex: Hex| {
                let is_aimed_at = |plan: &Plan| matches!(plan, Plan::Mission { hex: aim, .. } if *aim == hex);
                let is_shelled =
                    is_ready && drafted.field().bursts.iter().any(|burst| burst.hex == hex && burst.pins());
                !is_shelled && !stormed.contains(&hex) && !drafted.draft().iter().any(is_aimed_at)
            };
            let targets =
                drafted.contacts().filter(|it| it.class != Class::Vehicle).map(|it| it.hex).filter(|&hex| is_free(hex));
            let is_safe = |&hex: &Hex| {
                foot.iter().all(|own| f32::from(distance(own.hex, hex)) > self.weights.mortar_margin.max(1.0))
            };
            let worth = |&hex: &Hex| self.worth_shelling(drafted, hex) + self.weights.noise * rng.f32();
            let name = mortar.id.to_string();
            if let Some(hex) = best_by(targets.filter(is_safe), worth) {
                if is_ready {
                    drafted.draft_order(&Order::Mortar { mortar: name.clone(), hex, smoke: false, by: None });
                }
                if !is_settled {
                    drafted.draft_order(&Order::Extend { mortar: name, hex });
                }
            } else if is_ready && let Some(hex) = self.worth_blinding(&foot).filter(|&hex| is_free(hex)) {
                drafted.draft_order(&Order::Mortar { mortar: name, hex, smoke: true, by: None });
            }
        }
    }

    fn worth_shelling(&self, drafted: &Picture, hex: Hex) -> f32 {
        let foot = drafted.contacts_in(hex).filter_map(|contact| state_of(self.analysis, self.side, contact));
        foot.map(|body| harm_to_foot(2.0 - self.analysis.cover(hex), &body)).sum::<f32>()
            - self.weights.mortar_near_the_objective * f32::from(self.analysis.objective_distance(hex))
    }

    /// The enemy who has still to fire, and could do the most harm to the side's foot.
    fn worth_blinding(&self, foot: &[Friend<'_>]) -> Option<Hex> {
        let harm = |enemy: &UnitState<'_>, &Friend { unit, counter, hex }: &Friend<'_>| {
            let target = UnitState { counter, hex, condition: unit.condition, is_moving: false };
            let hindrances = self.analysis.scenario.map.hindrances(enemy.hex, hex)?;
            Some(self.analysis.harm(enemy, &target, distance(enemy.hex, hex), hindrances))
        };
        let threats = self.enemies.iter().filter(|enemy| !enemy.is_spent).map(|enemy| &enemy.body);
        let (threat, enemy) = best_scored(threats, |enemy| foot.iter().filter_map(|own| harm(enemy, own)).sum())?;
        (threat > self.weights.smoke).then_some(enemy.hex)
    }
}
