//! Airborne landings: naming a landing hex, and making for it afterwards.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Action, ActionKind, Hex, Plan, Platoon, Readiness, Unit};

use super::actor::Actor;
use crate::hundred_yards::Picture;
use crate::hundred_yards::map::distance;
use crate::refereeing::illegal;

impl Picture {
    /// Whether a platoon is airborne, and had yet to land before the draft.
    pub fn is_aloft(&self, platoon: &Platoon) -> bool {
        let is_its = |unit: &&Unit| self.scenario.listing(unit.id).platoon.name == platoon.name;
        platoon.airborne && self.own().units.iter().filter(is_its).all(|unit| unit.hex.is_none())
    }

    /// A unit by its name, or the first of a platoon by that platoon's.
    pub(super) fn jumper_named(&self, name: &str) -> Result<&Unit, Error> {
        let first_of = |platoon: &Platoon| platoon.units.iter().find_map(|unit| self.planned().get(unit.id));
        self.unit_named(name).or_else(|why| self.platoon_named(name).ok().and_then(first_of).ok_or(why))
    }

    pub(crate) fn may_land(&self, unit: &Unit) -> Result<(), Error> {
        let platoon @ Platoon { name, .. } = self.scenario.listing(unit.id).platoon;
        self.check_coordination_is_settled()?;
        match self.waiting_platoons().find(|other| !self.is_aloft(other)) {
            _ if !platoon.airborne => Err(illegal!("{name} is not airborne.")),
            _ if !self.is_aloft(platoon) || unit.readiness != Readiness::Ready => {
                Err(illegal!("{name} has jumped already."))
            }
            _ if !self.is_activating() => Err(illegal!("A platoon lands in an activation, with the initiative.")),
            _ if self.waiting_platoons().all(|waiting| waiting.name != *name) => {
                Err(illegal!("{name} {}.", self.why_not_waiting(platoon)))
            }
            Some(other) => {
                Err(illegal!("Landings come after all other activations, and {} has yet to have its.", other.name))
            }
            None => Ok(()),
        }
    }

    pub(super) fn land(&self, unit: &Unit, hex: Hex) -> Result<Plan, Error> {
        let (platoon, apart) = (self.scenario.listing(unit.id).platoon, self.tables().airborne.apart);
        self.may_land(unit)?;
        let too_near = self.draft().iter().find_map(|plan| match *plan {
            Plan::Land { hex: other, .. } if distance(hex, other) < apart => Some(other),
            _ => None,
        });
        match (platoon.zone.binary_search(&hex), too_near) {
            (Err(_), _) => Err(illegal!("{hex} is outside the drop zone of {}.", platoon.name)),
            (_, Some(other)) => {
                Err(illegal!("Landing hexes lie {apart} hexes apart at least, and {hex} is nearer to {other}."))
            }
            _ => Ok(Plan::Land { unit: unit.id, hex }),
        }
    }

    /// Every hex that a unit's platoon could land at.
    pub fn landings_of(&self, unit: &Unit) -> Vec<Plan> {
        let zone = if self.may_land(unit).is_ok() { &self.scenario.listing(unit.id).platoon.zone[..] } else { &[] };
        zone.iter().flat_map(|&hex| self.land(unit, hex)).collect()
    }
}

impl Actor<'_> {
    pub fn check_assembly(&self, action: &Action) -> Result<(), Error> {
        let Some((at, &end)) = self.unit.assembles_at.zip(action.path.last()) else { return Ok(()) };
        let farthest = distance(self.hex, at).saturating_sub(1).max(self.picture.tables().airborne.assemble_within);
        match action.kind == ActionKind::Withdraw || distance(end, at) <= farthest {
            true => Ok(()),
            false => self.refuse(format_args!("can only make for {at}, until its platoon has assembled there")),
        }
    }
}
