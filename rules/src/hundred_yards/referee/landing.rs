//! Airborne landings: the drift, the fall, and coming down among the enemy.

use defilade_protocol::hundred_yards::{Effect, Hex, Kind, Readiness, Terrain, Test, Trial, UnitId};

use super::spotting::Act;
use super::{Adjudicator, Event};
use crate::hundred_yards::map::{distance, neighbour};
use crate::hundred_yards::scenario::Listing;

/// The faces of the dice for the drift.
const D6: u8 = 6;

impl Adjudicator<'_> {
    /// Drops the whole platoon of a unit.
    pub fn land(&mut self, jumper: UnitId, aim: Hex) {
        let Listing { side, platoon, .. } = self.scenario.listing(jumper);
        let before = self.truth().losses[side];
        for counter in &platoon.units {
            if self.truth().has(self.scenario, counter.id) {
                self.come_down(counter.id, aim);
            }
        }
        let lost = self.truth().losses[side] - before;
        self.record(Event::Jumped { side, platoon: platoon.name.clone(), hex: aim, lost });
    }

    fn come_down(&mut self, unit: UnitId, aim: Hex) {
        let (Some(hex), side) = (self.drift(unit, aim), self.scenario.listing(unit).side) else { return };
        let opens = self.opens(side, hex);
        self.place(unit, hex);
        self.record(Event::Acted { unit, left: Readiness::Spent });
        self.spot(unit, hex, Act::Entering);
        self.record(Event::Entered { unit, hex, front: None, reverse: false });
        if self.truth().is_contested(hex) {
            self.reveal_occupants(side, hex);
        }
        self.hit_the_ground(unit, hex);
        let Some(piece) = self.truth().survivor(self.scenario, unit) else { return };
        self.meet_work(&piece, hex);
        if opens.is_some() && self.truth().is_contested(hex) {
            self.record(Event::FellAmong { side, hex });
            self.record(Event::Engaged { side: side.enemy(), from: hex, hex, opens: Some(false) });
        }
    }

    /// Where a unit comes down. The edge of the map stops it, and where there is no room it takes the nearest hex with some.
    fn drift(&mut self, unit: UnitId, aim: Hex) -> Option<Hex> {
        let (map, kind) = (&self.scenario.map, self.scenario.counter(unit).kind);
        let rolls = [(); 2].map(|()| self.roll_in(self.truth().turn, "drift", unit.as_str(), D6));
        let [direction, how_far] = rolls.each_ref().map(|roll| usize::from(roll.die - 1) % usize::from(D6));
        let way = std::iter::successors(Some(aim), |&hex| neighbour(hex, direction).filter(|&hex| map.contains(hex)));
        let blown_to = way.take(usize::from(self.scenario.tables.airborne.drift[how_far]) + 1).last()?;
        let has_room = |&hex: &Hex| map.admits(kind, hex) && !self.is_full(unit, hex);
        let ring = |range| map.hexes_within(range, blown_to).filter(move |&hex| distance(hex, blown_to) == range);
        let hex = (0..Hex::ROWS.into()).find_map(|range| ring(range).find(has_room))?;
        self.record(Event::Drifted { unit, hex, rolls });
        Some(hex)
    }

    fn hit_the_ground(&mut self, unit: UnitId, hex: Hex) {
        let (piece, ground) = (*self.truth().piece(unit), self.scenario.map.ground(hex));
        let is_soft = matches!(ground.kind.terrain, Terrain::Orchard | Terrain::Brush | Terrain::Palms)
            || (ground.is_open() && !ground.is_river() && ground.kind.terrain != Terrain::Marsh);
        if !is_soft {
            return self.hit(unit, Effect::Casualty);
        }
        let is_a_weapon = !matches!(piece.kind, Kind::Squad | Kind::Section | Kind::Leader);
        let up_to = if is_a_weapon { 0 } else { self.scenario.cohesion(piece.soldier()) };
        let (trial, roll) = (Trial { test: Test::Landing, modifier: 0, up_to }, self.roll("landing", unit.as_str()));
        let die = roll.die;
        self.record(Event::Tested { unit, trial, roll, in_public: false });
        if die >= self.scenario.tables.airborne.casualty_from {
            self.hit(unit, Effect::Casualty);
        } else if !trial.is_passed_by(die) {
            self.hit(unit, Effect::Disrupted);
        }
    }
}
