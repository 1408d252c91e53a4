//! A segment by rule: mortars, then fire and movement unit by unit, and last the assaults that the fire has prepared.

use defilade_protocol::hundred_yards::{Call, Kind, Order, Plan, Platoon, Readiness, UnitId};
use defilade_rules::hundred_yards::{Picture, action_of};
use fastrand::Rng;

use super::situation::Situation;
use crate::choice::best_by;

fn is_fire(plan: &Plan) -> bool {
    matches!(plan, Plan::Mission { .. }) || action_of(plan).is_some_and(|action| !action.shots.is_empty())
}

impl Situation<'_> {
    pub fn draft(&mut self, drafted: &mut Picture, rng: &mut Rng) {
        match drafted.call() {
            Some(Call::Feint) => self.feint(drafted),
            Some(Call::Advance) => self.acting_order(drafted).into_iter().for_each(|id| self.order(drafted, id, rng)),
            _ => self.act(drafted, rng),
        }
    }

    fn act(&mut self, drafted: &mut Picture, rng: &mut Rng) {
        if drafted.is_activating()
            && let Some(platoon) = self.platoon_to_activate(drafted, rng)
        {
            drafted.draft_order(&Order::Activate { platoon });
        }
        self.land(drafted, rng);
        let (assaults, mut counted) = (self.assaults(drafted, rng), drafted.draft().len());
        self.call_mortars(drafted, &Vec::from_iter(assaults.iter().map(|assault| assault.hex)), rng);
        let others = self.acting_order(drafted).into_iter().filter(|&id| assaults.iter().all(|it| it.unit != id));
        for id in others {
            if drafted.draft()[counted..].iter().any(is_fire) {
                self.enemies.iter_mut().for_each(|enemy| enemy.take_stock(drafted));
            }
            counted = drafted.draft().len();
            self.order(drafted, id, rng);
        }
        for assault in assaults {
            if !assault.draft(drafted) {
                self.order(drafted, assault.unit, rng);
            }
        }
        self.light_a_flare(drafted);
    }

    /// A platoon that is far back may draw fire, or give its own, before the nearest goes in.
    fn platoon_to_activate(&self, drafted: &Picture, rng: &mut Rng) -> Option<String> {
        let appeal = |platoon: &&Platoon| {
            let its =
                platoon.units.iter().chain(&platoon.sections).filter_map(|unit| drafted.planned().get(unit.id)?.hex);
            let off = its.map(|hex| self.analysis.objective_distance(hex)).min().unwrap_or(99);
            self.weights.farthest_platoon_first * f32::from(off) + 2.0 * self.player.temperature * rng.f32()
        };
        best_by(drafted.waiting_platoons().filter(|platoon| !drafted.is_aloft(platoon)), appeal)
            .map(|platoon| platoon.name.clone())
    }

    /// The units in the order that they act: vehicles before passengers, the base of fire before infantry, and leaders last.
    fn acting_order(&self, drafted: &Picture) -> Vec<UnitId> {
        let units =
            drafted.planned().iter().filter(|unit| unit.readiness != Readiness::Spent && drafted.might_act(unit));
        let mut ranked = Vec::from_iter(units.map(|unit| {
            let kind = self.analysis.scenario.counter(unit.id).kind;
            (
                (
                    !kind.is_vehicle(),
                    matches!(kind, Kind::Leader | Kind::Flamethrower),
                    matches!(kind, Kind::Squad | Kind::Section),
                    unit.hex.map(|hex| self.analysis.objective_distance(hex)),
                ),
                unit.id,
            )
        }));
        ranked.sort_by_key(|&(rank, _)| rank);
        ranked.into_iter().map(|(_, id)| id).collect()
    }

    fn order(&self, drafted: &mut Picture, id: UnitId, rng: &mut Rng) {
        let is_to_enter = drafted.planned().get(id).is_some_and(|unit| unit.hex.is_none() && unit.aboard.is_none());
        let platoon = self.analysis.scenario.listing(id).platoon;
        if is_to_enter && drafted.is_activating() && !platoon.airborne && drafted.has_arrived(platoon) {
            self.place(drafted, id, &[], rng);
        }
        let friends = self.friends(drafted);
        let Some(own) = friends.iter().find(|it| it.unit.id == id && drafted.might_act(&it.unit)) else { return };
        self.choose(drafted, own, &friends, rng);
    }
}
