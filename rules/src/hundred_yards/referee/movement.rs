//! Moving from hex to hex, and on and off vehicles.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Hex, Kind, Readiness, UnitId};

use super::spotting::Act;
use super::truth::in_order;
use super::{Adjudicator, Event};
use crate::hundred_yards::map::heading;
use crate::hundred_yards::scenario::Listing;

impl Adjudicator<'_> {
    pub fn is_full(&self, unit: UnitId, hex: Hex) -> bool {
        let Listing { side, counter, .. } = self.scenario.listing(unit);
        let others = self.truth().standing_in(side, hex).filter(|other| other.id != unit);
        !self.scenario.tables.stacking.admits(counter.kind, others.map(|other| other.kind))
    }

    /// Stops a unit short, if there turns out to be something in its way. A dummy notices no enemy, or it could scout.
    pub fn is_barred(&mut self, unit: UnitId, hex: Hex, expects_enemy: bool) -> bool {
        let Listing { side, counter, .. } = self.scenario.listing(unit);
        if !counter.kind.is_vehicle() && self.truth().pins(hex) {
            self.see_bursts(side, |_, there| there == hex);
            self.record(Event::StoppedShort { unit, hex, by_mortars: true });
            return true;
        }
        let meets_enemy =
            !expects_enemy && !counter.dummy && self.truth().watchers_in(side.enemy(), hex).next().is_some();
        if meets_enemy {
            self.stop_short(unit, hex);
        }
        meets_enemy
    }

    pub fn stop_short(&mut self, unit: UnitId, hex: Hex) {
        self.record(Event::StoppedShort { unit, hex, by_mortars: false });
        self.reveal_occupants(self.scenario.listing(unit).side, hex);
    }

    /// Moves a unit one hex on, unless something turns out to be there.
    pub fn enter(&mut self, unit: UnitId, hex: Hex, reverse: bool) -> bool {
        let is_free = !self.is_held_back(unit, hex) && !self.is_barred(unit, hex, false);
        if is_free {
            self.step(unit, hex, reverse);
        }
        is_free
    }

    pub fn step(&mut self, unit: UnitId, hex: Hex, reverse: bool) {
        let piece = *self.truth().piece(unit);
        self.take_markers_along(unit);
        self.spot(unit, hex, Act::Entering);
        let front = (!piece.is_foot()).then(|| heading(piece.hex, hex, reverse));
        self.record(Event::Entered { unit, hex, front, reverse });
        self.meet_work(&piece, hex);
        self.note_lost_sight();
        self.add_to_trail(unit);
        // Whoever leaves an assault leaves the hex to the enemy.
        [piece.hex, hex].into_iter().for_each(|hex| self.claim(hex));
    }

    /// Notes where a unit is, since what can be seen from there has to be looked at again.
    pub fn add_to_trail(&mut self, unit: UnitId) {
        let piece = *self.truth().piece(unit);
        self.trail.extend((!piece.dummy).then_some(piece.hex));
    }

    /// Foot combat units take a hex that they have to themselves.
    pub fn claim(&mut self, hex: Hex) {
        if !self.scenario.counts(hex) {
            return;
        }
        let (truth, hexes) = (self.truth(), self.scenario.held_with(&hex));
        let there = |side| hexes.iter().flat_map(move |&hex| truth.watchers_in(side, hex));
        let is_alone =
            |&side: &Side| there(side).any(|it| it.is_foot() && it.steps > 0) && there(side.enemy()).next().is_none();
        if let Some(side) = Side::BOTH.into_iter().find(is_alone).filter(|side| truth.held.get(&hex) != Some(side)) {
            hexes.iter().for_each(|&hex| self.record(Event::Took { hex, side }));
        }
    }

    pub fn load(&mut self, unit: UnitId, vehicle: UnitId) {
        let hex = self.truth().piece(unit).hex;
        [unit, vehicle].into_iter().for_each(|each| self.spot(each, hex, Act::Quiet));
        // Riders stay under the markers of the hex, and take them along when their tank leaves it.
        if self.truth().piece(vehicle).kind != Kind::Tank {
            self.take_markers_along(unit);
        }
        self.record(Event::Loaded { unit, vehicle });
        self.note_lost_sight();
    }

    /// Whoever sees the vehicle sees who gets off it.
    pub fn unload(&mut self, unit: UnitId, vehicle: UnitId) {
        let carrier = *self.truth().piece(vehicle);
        if carrier.watched.contact.is_some() {
            self.sight(unit, carrier.hex, Act::Entering);
        }
        self.record(Event::Unloaded { unit, vehicle });
        self.claim(carrier.hex);
    }

    /// Being thrown off a tank takes their action.
    pub fn shed_riders(&mut self, tank: UnitId) {
        for rider in in_order(self.truth().riders(tank)) {
            self.record(Event::Acted { unit: rider.id, left: Readiness::Spent });
            self.unload(rider.id, tank);
        }
    }
}
