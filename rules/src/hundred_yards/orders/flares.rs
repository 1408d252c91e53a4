//! Asking for a flare. Any hex in range will do, or a refusal would tell whether an enemy is there.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Hex, Plan, Unit};

use crate::hundred_yards::Picture;
use crate::hundred_yards::map::distance;
use crate::refereeing::illegal;

impl Picture {
    fn has_flares(&self) -> bool {
        self.scenario.light.as_ref().is_some_and(|light| light.flares)
    }

    /// Checks that a unit may ask for a flare, and gives its hex.
    fn may_ask_for_a_flare(&self, unit: &Unit) -> Result<Hex, Error> {
        self.check_coordination_is_settled()?;
        let is_drafted = || self.draft().iter().any(|plan| matches!(plan, Plan::Flare { .. }));
        match self.visibility().darkness {
            _ if !self.has_flares() => Err(illegal!("This scenario has no flares.")),
            None => Err(illegal!("It is day, so a flare would do nothing.")),
            _ if self.own().has_asked_for_a_flare || is_drafted() => Err(illegal!("A side asks for one flare a turn.")),
            _ => self.check_caller(unit, "flares"),
        }
    }

    pub(super) fn flare(&self, unit: &Unit, hex: Hex) -> Result<Plan, Error> {
        let (from, range) = (self.may_ask_for_a_flare(unit)?, self.tables().flares.range);
        if distance(from, self.on_the_map(hex)?) > range {
            return Err(illegal!("A flare is asked for within {range} hexes, and {hex} is farther from {from}."));
        }
        Ok(Plan::Flare { observer: unit.id, from, hex })
    }

    /// Every flare that a unit could ask for.
    pub fn flares_of(&self, unit: &Unit) -> Vec<Plan> {
        let is_its_moment = self.has_flares() && self.is_in_a_cycle();
        let Some(Ok(from)) = is_its_moment.then(|| self.may_ask_for_a_flare(unit)) else { return Vec::new() };
        let near = self.map().hexes_within(self.tables().flares.range, from);
        near.map(|hex| Plan::Flare { observer: unit.id, from, hex }).collect()
    }
}
