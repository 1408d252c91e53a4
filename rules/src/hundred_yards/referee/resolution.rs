//! The Fire Resolution phase. No fire die exists before this.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Counter, UnitId};

use super::Event;
use super::clerk::Clerk;
use super::spotting::Moment;
use super::truth::Marker;
use crate::dice::Roll;

/// What a marker's total has to exceed.
pub(super) fn armour(target: &Counter, marker: &Marker) -> u8 {
    if marker.shot.enfilade { target.aev } else { target.av }
}

impl Clerk<'_> {
    /// All fire is simultaneous: every die is rolled, and seen, before any wreck is made.
    pub fn resolve_fire(&mut self) {
        let targets = self.targets();
        if !targets.is_empty() {
            Side::BOTH.into_iter().for_each(|side| self.survey(side, &[], Moment::FireResolution));
        }
        self.record(Event::FireResolution);
        let destroyed: Vec<UnitId> = targets.into_iter().filter(|&target| self.resolve(target)).collect();
        for &unit in &destroyed {
            let in_public = self.truth().markers_on(unit).any(|marker| marker.face_to_face);
            self.record(Event::Destroyed { unit, in_public });
        }
        if !destroyed.is_empty() {
            Side::BOTH.into_iter().for_each(|side| self.survey(side, &[], Moment::Other));
        }
    }

    /// By hex, and then from the bottom of the stack: an order that tells nothing to whoever is shown the dice.
    fn targets(&self) -> Vec<UnitId> {
        let truth = self.truth();
        let mut targets: Vec<_> = truth.markers.iter().map(|marker| truth.piece(marker.target)).collect();
        targets.sort_by_key(|piece| (piece.hex, piece.arrival));
        targets.dedup_by_key(|piece| piece.id);
        targets.into_iter().map(|piece| piece.id).collect()
    }

    /// Rolls for each marker on a target, and says whether the worst result destroys it.
    fn resolve(&mut self, target: UnitId) -> bool {
        let (truth, counter) = (self.truth(), self.scenario.listing(target).counter);
        let rolls: Vec<Roll> =
            truth.markers_on(target).map(|marker| self.roll(truth.turn, "fire", marker.firer.as_str())).collect();
        let destroyed = (truth.markers_on(target).zip(&rolls))
            .any(|(marker, roll)| i16::from(roll.die) + i16::from(marker.shot.net) > armour(counter, marker).into());
        self.record(Event::Resolved { target, rolls, destroyed });
        destroyed
    }
}
