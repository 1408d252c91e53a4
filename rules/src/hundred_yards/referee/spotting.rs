//! Who sees whom. Being seen is a fact about the watcher, so every event here reaches the watching side alone.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Hex, UnitId};

use super::Event;
use super::clerk::Clerk;
use super::truth::Piece;
use crate::hundred_yards::map::distance;

/// How much an act gives away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Act {
    /// Starting, moving or firing, which can identify a vehicle.
    Telling,
    /// Stopping or recovering, which only reveals a hidden one.
    Quiet,
}

/// The moments at which a side looks about, and so what may reveal a hidden unit to it.
#[derive(Clone, Copy)]
pub(super) enum Moment {
    CallForReaction,
    FireResolution,
    Other,
}

impl Clerk<'_> {
    /// The range from the nearest of a side's units that can see a hex.
    pub fn nearest_watcher(&self, side: Side, hex: Hex) -> Option<u16> {
        self.nearest_vantage(self.truth().fighting(side).map(|piece| piece.hex), hex)
    }

    fn nearest_vantage(&self, vantages: impl Iterator<Item = Hex>, hex: Hex) -> Option<u16> {
        vantages.filter(|&from| self.scenario.map.sees(from, hex)).map(|from| distance(from, hex)).min()
    }

    /// Settles what the enemy makes of a unit that is about to act in a hex, or to enter it.
    pub fn spot(&mut self, unit: UnitId, hex: Hex, act: Act) {
        let Piece { side, watched, .. } = *self.truth().piece(unit);
        let Some(range) = self.nearest_watcher(side.enemy(), hex) else {
            if self.rules.tabletop {
                self.sight(unit, hex, false);
            } else if watched.contact.is_some() {
                self.record(Event::Lost { unit });
            }
            return;
        };
        let plain_to_see = self.scenario.map.ground(hex).is_open()
            || range <= self.scenario.tables.sight.vehicle_in_cover_identified_within;
        self.sight(unit, hex, range <= 1 || (act == Act::Telling && plain_to_see));
    }

    fn sight(&mut self, unit: UnitId, hex: Hex, identifies: bool) {
        let watched = self.truth().piece(unit).watched;
        if watched.contact.is_none() {
            self.record(Event::Sighted { unit, hex });
        }
        if identifies && !watched.identified {
            self.record(Event::Identified { unit });
        }
    }

    /// A side's enemies, wrecks too, by hex and then from the bottom of each stack.
    fn enemies_in_order(&self, side: Side) -> Vec<Piece> {
        let mut enemies: Vec<Piece> =
            self.truth().pieces.values().filter(|piece| piece.side != side).copied().collect();
        enemies.sort_by_key(|piece| (piece.hex, piece.arrival));
        enemies
    }

    /// Reveals whoever holds a hex that a unit of this side has tried to enter from next door.
    pub fn bump(&mut self, side: Side, hex: Hex) {
        for enemy in self.enemies_in_order(side).iter().filter(|enemy| enemy.hex == hex && !enemy.destroyed) {
            self.sight(enemy.id, hex, true);
        }
    }

    /// Brings a side's contacts up to date, from where its units stand and the `trail` that they have just driven.
    pub fn survey(&mut self, side: Side, trail: &[Hex], moment: Moment) {
        let mut lost = Vec::new();
        for enemy in self.enemies_in_order(side) {
            // On the table a counter shows from anywhere, as if from too far off to tell anything of it.
            let now = self.nearest_watcher(side, enemy.hex).or(self.rules.tabletop.then_some(u16::MAX));
            let range = if enemy.watched.hidden {
                now.filter(|&range| self.is_revealed(&enemy, range, moment))
            } else {
                now.into_iter().chain(self.nearest_vantage(trail.iter().copied(), enemy.hex)).min()
            };
            match range {
                Some(_) if enemy.destroyed && !enemy.watched.wreck_found => {
                    self.record(Event::WreckFound { unit: enemy.id })
                }
                Some(range) if !enemy.destroyed => self.sight(enemy.id, enemy.hex, range <= 1),
                _ => {}
            }
            if let (None, Some(contact)) = (now, self.truth().piece(enemy.id).watched.contact) {
                lost.push((contact, enemy.id));
            }
        }
        lost.sort();
        lost.into_iter().for_each(|(_, unit)| self.record(Event::Lost { unit }));
    }

    /// Whether a hidden unit that is in sight at this range is found out.
    fn is_revealed(&self, hidden: &Piece, range: u16, moment: Moment) -> bool {
        let (truth, sight) = (self.truth(), &self.scenario.tables.sight);
        match moment {
            Moment::CallForReaction if self.scenario.map.ground(hidden.hex).is_open() => {
                range <= sight.hidden_vehicle_in_the_open_revealed_within
            }
            Moment::CallForReaction => range <= sight.hidden_revealed_within,
            Moment::FireResolution => truth.markers.iter().any(|marker| truth.piece(marker.target).hex == hidden.hex),
            Moment::Other => false,
        }
    }

    /// Notes each exchange of fire whose two ends no longer see each other, now that one of them has moved.
    pub fn part(&mut self, mover: UnitId) {
        let truth = self.truth();
        let parted: Vec<UnitId> = (truth.markers.iter())
            .filter(|marker| marker.face_to_face && (marker.firer == mover || marker.target == mover))
            .filter(|marker| !self.scenario.map.sees(truth.piece(marker.firer).hex, truth.piece(marker.target).hex))
            .map(|marker| marker.firer)
            .collect();
        parted.into_iter().for_each(|firer| self.record(Event::Parted { firer }));
    }
}
