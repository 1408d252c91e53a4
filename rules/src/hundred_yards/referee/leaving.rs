//! Takes the units that have gone to the edge off the map, at clean-up.

use defilade_protocol::hundred_yards::{Condition, Effect, Plan, Test, Trial};

use super::spotting::Moment;
use super::truth::{Piece, in_order};
use super::{Adjudicator, Event};
use crate::hundred_yards::leaving::WayOff;

impl Adjudicator<'_> {
    pub fn see_leavers_off(&mut self) {
        let leaver = |plan: &Plan| match *plan {
            Plan::Leave { unit, hex } => self.truth().survivor(self.scenario, unit).filter(|piece| piece.hex == hex),
            _ => None,
        };
        let leavers = Vec::from_iter(self.truth().intended.iter().filter_map(leaver));
        let leavers = in_order(leavers.iter().filter(|piece| piece.condition != Condition::Shocked));
        for &Piece { id, side, hex, .. } in &leavers {
            let trial =
                Trial { test: Test::Leaving, modifier: 0, up_to: self.scenario.tables.maneuver.leaving_by_a_side };
            if self.scenario.way_off(side, hex) == Some(WayOff::SideEdge) && !self.passes(id, trial) {
                self.hit(id, Effect::Casualty);
            }
            if let Some(piece) = self.truth().survivor(self.scenario, id) {
                let all = in_order(self.truth().aboard(piece.id)).into_iter().chain([piece]);
                all.for_each(|piece| self.record(Event::Left { unit: piece.id }));
            }
        }
        if !leavers.is_empty() {
            self.update_spotting(Moment::Other);
        }
    }
}
