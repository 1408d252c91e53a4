//! Where mortars fall: on a stack that is safe to shell, or as smoke on a threat to the side's foot.

use defilade_protocol::hundred_yards::{Hex, MortarState, MortarStatus, Order, Plan};
use defilade_rules::hundred_yards::{Picture, distance};
use fastrand::Rng;

use super::figures::nearness;
use super::odds::{Enemy, UnitState, harm_to_foot};
use super::situation::{Friend, Situation};
use crate::choice::{share, softsign};
use crate::network::Question;

impl Situation<'_> {
    /// `stormed` are the hexes that are about to be assaulted.
    pub fn call_mortars(&self, drafted: &mut Picture, stormed: &[Hex], rng: &mut Rng) {
        let mut mortars = drafted.mortars();
        mortars.retain(|mortar| match mortar.status {
            MortarStatus::Ready => mortar.missions != Some(0),
            status => status == MortarStatus::Firing,
        });
        let mut foot = if mortars.is_empty() || self.enemies.is_empty() { return } else { self.friends(drafted) };
        foot.retain(|friend| !friend.counter.kind.is_vehicle());
        let mut hexes = Vec::from_iter(drafted.contacts().map(|it| it.hex).filter(|hex| !stormed.contains(hex)));
        hexes.sort();
        hexes.dedup();
        mortars.iter().for_each(|mortar| self.call(drafted, mortar, &hexes, &foot, rng));
    }

    fn call(&self, drafted: &mut Picture, mortar: &MortarState, hexes: &[Hex], foot: &[Friend<'_>], rng: &mut Rng) {
        let is_settled = |plan: &Plan| matches!(plan, Plan::Extend { mortar: id, .. } if *id == mortar.id);
        let (is_ready, is_settled) =
            (mortar.status == MortarStatus::Ready, drafted.own().intended.iter().any(is_settled));
        if is_settled && !is_ready {
            return;
        }
        let is_free = |&&hex: &&Hex| {
            let is_aimed_at = |plan: &Plan| matches!(plan, Plan::Mission { hex: aim, .. } if *aim == hex);
            let is_shelled = is_ready && drafted.field().bursts.iter().any(|burst| burst.hex == hex && burst.pins());
            !is_shelled && !drafted.draft().iter().any(is_aimed_at)
        };
        let mut shortlist = self.player.shortlist(Question::Mortar, &[&self.figures, &[f32::from(is_ready)]]);
        shortlist.add(None, 0.0, &[], rng);
        for &hex in hexes.iter().filter(is_free) {
            let there = || self.enemies.iter().filter(|enemy| enemy.body.hex == hex);
            let soft = || there().filter(|enemy| !enemy.body.counter.kind.is_vehicle());
            let harm: f32 = soft().map(|enemy| harm_to_foot(2.0 - self.analysis.cover(hex), &enemy.body)).sum();
            let threat: f32 = there().filter(|enemy| enemy.is_ready()).map(|it| self.threat_to(foot, it)).sum();
            let margin = foot.iter().map(|own| distance(own.hex, hex)).min();
            let figures = [
                2.0 * softsign(2.0 * harm),
                2.0 * softsign(threat),
                2.0 * nearness(margin),
                f32::from(margin == Some(1)),
                2.0 * nearness(Some(self.analysis.objective_distance(hex))),
                self.analysis.cover(hex) / 2.0,
                share(there().filter(|enemy| enemy.is_ready()).count(), there().count()),
                share(there().filter(|enemy| enemy.certainty < 1.0).count(), there().count()),
                share(there().filter(|enemy| !enemy.body.condition.is_good_order()).count(), there().count()),
            ];
            // Its own foot may have come closer by the time that delayed fire lands.
            let is_too_close = drafted.is_delayed(mortar.id) && margin.is_some_and(|margin| margin <= 2);
            if soft().next().is_some() && !is_too_close {
                let is_safe = margin.is_none_or(|margin| f32::from(margin) > self.weights.mortar_margin);
                let score = 4.0 * softsign(2.0 * harm) + if is_safe { 2.0 } else { -5.0 };
                shortlist.add(Some((hex, false)), score, &[&[1.0, 0.0], &figures], rng);
            }
            if is_ready && threat > 0.0 {
                let score = 3.0 * softsign(2.0 * (threat - self.weights.smoke));
                shortlist.add(Some((hex, true)), score, &[&[0.0, 1.0], &figures], rng);
            }
        }
        shortlist.take(|aim, _| {
            let Some((hex, smoke)) = aim else { return Some(()) };
            let mortar = || mortar.id.to_string();
            if is_ready {
                drafted.draft_order(&Order::Mortar { mortar: mortar(), hex, smoke, by: None }).then_some(())?;
            }
            let extends = !smoke && !is_settled && drafted.draft_order(&Order::Extend { mortar: mortar(), hex });
            (is_ready || extends).then_some(())
        });
    }

    /// The harm that an enemy could do to each of the side's foot, in all.
    fn threat_to(&self, foot: &[Friend<'_>], Enemy { body: enemy, .. }: &Enemy<'_>) -> f32 {
        let harm = |&Friend { unit, counter, hex }: &Friend<'_>| {
            let target = UnitState { counter, hex, condition: unit.condition, is_moving: false, facing: unit.facing };
            let hindrances = self.analysis.scenario.map.hindrances(enemy.hex, hex)?;
            Some(self.harm(enemy, &target, distance(enemy.hex, hex), hindrances))
        };
        foot.iter().filter_map(harm).sum()
    }
}
