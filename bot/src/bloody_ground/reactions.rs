//! How a unit meets a charge.

use defilade_protocol::bloody_ground::{Deed, Order};
use defilade_rules::bloody_ground::{Picture, Quarter};
use fastrand::Rng;

use super::block::Block;
use super::evaluator::{Evaluator, MILD};
use super::figures::{figures_of_a_unit, points};
use crate::network::Question;

impl Evaluator<'_> {
    /// Drafts the least costly reaction for each unit that is charged.
    pub fn react(&self, rng: &mut Rng) -> Picture {
        let (mut drafted, field) = (self.picture.clone(), &self.picture.known);
        for tray in field.charged(self.scenario) {
            let Some(&first) = field.chargers_of(tray.id).next() else { continue };
            let (unit, charger, id) =
                (Block::new(self.scenario, tray), Block::new(self.scenario, first), || tray.id.to_string());
            let quarter = unit.quarter_from(charger.at);
            let melee = |is_met| -charger.clash(&unit, quarter, [true, is_met]);
            let charge = [
                points(melee(false)),
                charger.gap(&unit) / charger.rate(),
                f32::from(quarter != Quarter::Front),
                f32::from(field.chargers_of(tray.id).count() > 1),
                f32::from(field.ordered.contains(&tray.id)),
            ];
            let context = [&self.figures[..], &figures_of_a_unit(&unit), &figures_of_a_unit(&charger), &charge];
            let mut shortlist = self.player.shortlist(Question::Reaction, &context);
            let shoot = Order::Shoot { unit: id(), target: first.id.to_string(), shift: None };
            let answers =
                [Order::Evade { unit: id() }, Order::CounterCharge { unit: id() }, shoot, Order::Stand { unit: id() }];
            for plan in answers.iter().filter_map(|order| drafted.plan(order)) {
                let is_clear =
                    plan.path.last().is_some_and(|&end| charger.gap(&unit.posed(end)) > 2.0 * charger.rate());
                let score = match (plan.deed, &plan.volley) {
                    (Deed::Evade, _) if is_clear => self.weights.evading,
                    (Deed::Evade, _) => melee(false) - 1.0,
                    (_, Some(volley)) => melee(false) + charger.cost_of_a_volley(&volley.handful),
                    (Deed::CounterCharge, _) => melee(true) + self.weights.countering,
                    _ => melee(false),
                };
                let what =
                    [plan.deed == Deed::Evade, plan.deed == Deed::CounterCharge, plan.volley.is_some(), is_clear];
                shortlist.add(plan, score / MILD, &[&what.map(f32::from), &[points(score)]], rng);
            }
            shortlist.take(|plan, _| Some(plan)).into_iter().for_each(|plan| drafted.add_to_draft(plan));
        }
        drafted
    }
}
