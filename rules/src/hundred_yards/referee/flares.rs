//! Lighting a flare. Everyone sees it, so the light is never a secret.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Hex, Test, Trial, UnitId};

use super::spotting::Act;
use super::truth::in_order;
use super::{Adjudicator, Event};
use crate::hundred_yards::map::neighbour;

impl Adjudicator<'_> {
    pub fn ask_for_a_flare(&mut self, side: Side, observer: UnitId, aim: Hex) {
        let (tables, map) = (&self.scenario.tables, &self.scenario.map);
        // The dice are the side's, or the enemy could tell from what he sees of them who asked.
        if self.passes_as(
            observer,
            side.as_str(),
            Trial { test: Test::Flare, modifier: 0, up_to: tables.flares.comes_up_to },
        ) {
            let roll = self.roll("accuracy", side.as_str());
            let direction = usize::from(tables.mortars.accuracy[usize::from(roll.die) - 1]).checked_sub(1);
            let onward = |&hex: &Hex| neighbour(hex, direction?).filter(|&hex| map.contains(hex));
            let way = std::iter::successors(Some(aim), onward).take(usize::from(tables.flares.strays) + 1);
            self.record(Event::FlareLit { side, hex: way.last().unwrap_or(aim), roll });
        }
    }

    /// Shows a side what its enemy did under the flares, in the segment just played.
    pub fn illuminate(&mut self, side: Side) {
        let deeds = self.truth().deeds[1].clone();
        let lit = self.truth().fighting(side.enemy()).filter(|piece| {
            deeds.contains_key(&piece.id)
                && piece.aboard.is_none()
                && self.visibility().is_lit(piece.hex)
                && self.is_watched(side, piece.hex, !piece.is_foot())
        });
        for piece in in_order(lit) {
            let (unit, fired) = (piece.id, deeds[&piece.id]);
            self.sight(unit, piece.hex, if fired { Act::Firing } else { Act::Entering });
            self.record(Event::Illuminated { unit, fired });
        }
    }
}
