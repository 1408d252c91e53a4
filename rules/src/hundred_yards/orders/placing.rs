//! Setting up, bringing reinforcements on, and whether a unit can stand in a hex.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Call, Hex, Kind, Plan, Readiness, Unit, UnitId};

use crate::hundred_yards::Picture;
use crate::hundred_yards::scenario::Listing;
use crate::hundred_yards::stacking::Room;
use crate::refereeing::illegal;

/// Placing units again is the only way to make a draft longer than a side's list of forces.
pub(super) const LONGEST_DRAFT: usize = 2_000;

impl Picture {
    /// The units that must be placed before set-up can end.
    pub(crate) fn unplaced(&self) -> impl Iterator<Item = &Unit> {
        let is_missing = |unit: &&Unit| {
            unit.hex.is_none() && unit.aboard.is_none() && self.scenario.listing(unit.id).platoon.arrives.is_none()
        };
        self.planned().iter().filter(is_missing)
    }

    /// Where the side sets up, in the order that its units were last placed.
    pub fn placements(&self) -> Vec<(UnitId, Hex)> {
        let standing = self.planned().iter().filter(|unit| unit.aboard.is_none());
        let mut placements: Vec<_> = standing.filter_map(|unit| Some((unit.id, unit.hex?))).collect();
        placements.sort_by_cached_key(|&(id, _)| self.placed_at(id));
        placements
    }

    pub(crate) fn may_be_placed(&self, unit: &Unit) -> Result<(), Error> {
        let Listing { counter, platoon, .. } = self.scenario.listing(unit.id);
        let name = &counter.name;
        match (self.call(), platoon.arrives) {
            _ if let Some(vehicle) = unit.aboard => Err(illegal!("{name} goes with {}.", self.unit_name(vehicle))),
            _ if platoon.airborne && unit.hex.is_none() => Err(illegal!("{name} is airborne. `land` its platoon.")),
            (Some(Call::SetUp), None) if platoon.zone.is_empty() => {
                Err(illegal!("The scenario fixes where {name} starts."))
            }
            (Some(Call::SetUp), None) => Ok(()),
            _ if unit.hex.is_some() => Err(illegal!("Set-up is over. Units now `move`.")),
            (Some(Call::Activation), _) if unit.readiness != Readiness::Ready => {
                Err(illegal!("{name} has already tried to enter this turn."))
            }
            (Some(Call::Activation), _) => self.check_coordination_is_settled().and(self.check_is_active(unit)),
            (_, minutes) => Err(illegal!("{name} enters in an activation, from minute {}.", minutes.unwrap_or(0))),
        }
    }

    pub(crate) fn place(&self, unit: &Unit, hex: Hex) -> Result<Plan, Error> {
        let Listing { counter, platoon, .. } = self.scenario.listing(unit.id);
        let name = &counter.name;
        self.may_be_placed(unit)?;
        self.check_ground(counter.kind, hex)?;
        if platoon.zone.binary_search(&hex).is_err() || !self.map().can_start_in(counter.kind, hex) {
            return Err(illegal!("{hex} is outside the set-up zone of {name}."));
        }
        if self.draft().len() >= LONGEST_DRAFT && self.placed_at(unit.id).is_some() {
            return Err(illegal!("A draft holds {LONGEST_DRAFT} orders. `undo` some before you place {name} again."));
        }
        self.check_no_enemy(hex)?;
        self.check_room(unit.id, counter.kind, hex)?;
        Ok(Plan::Place { unit: unit.id, hex })
    }

    pub(crate) fn on_the_map(&self, hex: Hex) -> Result<Hex, Error> {
        self.map().contains(hex).then_some(hex).ok_or_else(|| illegal!("{hex} is off the map."))
    }

    pub(super) fn check_ground(&self, kind: Kind, hex: Hex) -> Result<(), Error> {
        self.on_the_map(hex)?;
        if !self.map().admits(kind, hex) {
            let terrain = self.map().ground(hex).kind.terrain.name();
            return Err(illegal!("A {} cannot enter the {terrain} in {hex}.", kind.name()));
        }
        Ok(())
    }

    pub(super) fn check_no_enemy(&self, hex: Hex) -> Result<(), Error> {
        match self.contacts_in(hex).next() {
            Some(enemy) => Err(illegal!("{hex} is held by {}.", self.contact_name(enemy.id))),
            None => Ok(()),
        }
    }

    /// Checks that a hex has room for a unit. Foot cannot enter the primary hex of either side's mortar.
    pub(super) fn check_room(&self, unit: UnitId, kind: Kind, hex: Hex) -> Result<(), Error> {
        if !kind.is_vehicle() && self.pins(hex) {
            return Err(illegal!("Foot cannot enter {hex} while mortars are aimed at it."));
        }
        let others = self.planned().standing_in(hex).filter(|other| other.id != unit);
        if !self.tables().stacking.admits(kind, others.map(|other| self.scenario.counter(other.id).kind)) {
            let Room { name, holds } = self.tables().stacking.room_for(kind);
            return Err(illegal!("{hex} is full: {name} stack {holds} to a hex."));
        }
        Ok(())
    }
}
