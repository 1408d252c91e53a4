//! With `compulsory-actions`, who must act in an activation.

use defilade_protocol::hundred_yards::{Class, Condition, Contact, Kind, Motion, Readiness, Unit};

use crate::hundred_yards::Picture;
use crate::hundred_yards::map::distance;

impl Picture {
    /// The units that must still act before the hand-over, each with why.
    pub(crate) fn compelled(&self) -> Vec<(&Unit, &'static str)> {
        let platoons = if self.rules.compulsory_actions { self.platoons_to_spend() } else { return Vec::new() };
        let idle = self.planned().iter().filter(|unit| {
            let is_active =
                || platoons.iter().any(|platoon| platoon.name == self.scenario.listing(unit.id).platoon.name);
            !platoons.is_empty() && unit.readiness == Readiness::Ready && is_active() && !self.has_orders(unit.id)
        });
        idle.filter_map(|unit| Some((unit, self.compulsion(unit)?))).collect()
    }

    fn compulsion(&self, unit: &Unit) -> Option<&'static str> {
        let (hex, counter) = (unit.hex.filter(|_| unit.aboard.is_none())?, self.scenario.counter(unit.id));
        let threatens = |enemy: &Contact| {
            let gun = enemy.unit.and_then(|id| self.scenario.counter(id).anti_tank);
            gun.is_some_and(|gun| {
                (gun.value >= 0 || counter.kind != Kind::Tank)
                    && distance(enemy.hex, hex) <= gun.range.into()
                    && self.visibility().sees(enemy.hex, hex, self.scenario.counter(unit.id).kind.is_vehicle())
            })
        };
        // A hero or a halted vehicle may have nothing that it could do.
        let can_act = || self.able(unit).is_some_and(|actor| actor.start().is_ok() || !actor.actions().is_empty());
        match (unit.condition, unit.motion) {
            (Condition::Shocked, _) => Some("is shocked"),
            (_, Motion::Moving) => Some("is in motion"),
            (Condition::Heroic, _) => can_act().then_some("is heroic"),
            _ if self.lies_in_wait(unit.id) || counter.dummy => None,
            (Condition::Disrupted, _) => self.is_exposed(hex, false).then_some("is disrupted in sight of the enemy"),
            _ => (counter.kind.class() == Class::Vehicle && self.contacts().any(threatens) && can_act())
                .then_some("is in range and sight of a known gun"),
        }
    }
}
