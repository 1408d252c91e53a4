//! When an airborne platoon has assembled. It is judged from what its side knows, or a hidden enemy would free it.

use defilade_protocol::hundred_yards::{Hex, Kind, Platoon, Unit};

use super::Picture;
use crate::hundred_yards::map::distance;

impl Picture {
    pub(super) fn assemble(&mut self, platoon: &str, at: Option<Hex>) {
        let is_of_it = |unit: &Unit| self.scenario.listing(unit.id).platoon.name == platoon;
        self.own.units.change_where(is_of_it, |unit| unit.assembles_at = at);
    }

    /// Frees each platoon that has assembled. One that has `just_landed` by an enemy need not.
    pub(super) fn judge_assembly(&mut self, just_landed: bool) {
        let airborne = self.platoons().iter().filter(|it| it.airborne && self.is_assembled(it, just_landed));
        for platoon in Vec::from_iter(airborne.map(|platoon| platoon.name.clone())) {
            self.assemble(&platoon, None);
        }
    }

    fn is_assembled(&self, platoon: &Platoon, just_landed: bool) -> bool {
        let table = self.tables().airborne;
        let units = || self.own.units.iter().filter(|unit| self.scenario.listing(unit.id).platoon.name == platoon.name);
        let is_there = |unit: &Unit| {
            let way = unit.hex.zip(unit.assembles_at);
            unit.condition.is_good_order() && way.is_some_and(|(hex, at)| distance(hex, at) <= table.assemble_within)
        };
        let steps = |unit: &Unit| u32::from(self.scenario.counter(unit.id).steps());
        let is_led = self.scenario.counter(platoon.leader).kind != Kind::Leader
            || self.own.units.get(platoon.leader).is_some_and(is_there);
        let is_engaged = |hex| self.has_enemy_within(table.enemy_within, hex);
        units().map(steps).sum::<u32>() < table.steps.into()
            || (is_led && units().filter(|unit| is_there(unit)).map(steps).sum::<u32>() >= table.steps.into())
            || (just_landed && units().filter_map(|unit| unit.hex).any(is_engaged))
    }
}
