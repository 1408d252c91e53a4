//! Brings on the reserves that have been called up, and the flank marches whose die has come.

use defilade_protocol::Side;
use defilade_protocol::bloody_ground::{Detachment, Duty, Edge, Fact};

use super::Adjudicator;

impl Adjudicator<'_> {
    /// As a turn begins. The side with the initiative comes on first.
    pub fn bring_on(&mut self, turn: u32, first: Side) {
        if turn < 2 || self.truth().away.is_empty() {
            return;
        }
        for (side, edge) in [first, first.enemy()].into_iter().flat_map(|side| Edge::ALL.map(|edge| (side, edge))) {
            let away = self.truth().away.values().filter(|away| (away.tray.side, away.edge) == (side, edge));
            let away = Vec::from_iter(away.copied());
            let has_come = away.iter().any(|away| away.duty == Duty::FlankMarch) && self.await_march(turn, side, edge);
            let is_due = |away: &&Detachment| away.duty == Duty::Called || (has_come && away.duty == Duty::FlankMarch);
            for away in away.iter().filter(is_due) {
                self.scenario
                    .way_on(away, self.truth())
                    .into_iter()
                    .for_each(|tray| self.record(Fact::Arrived { tray }));
            }
        }
        self.update_spotting();
    }

    fn await_march(&mut self, turn: u32, side: Side, edge: Edge) -> bool {
        let needs = (u32::from(self.scenario.tables.reserves.flank_march) + 2).saturating_sub(turn).max(1) as u8;
        let die = self.roll(turn, &format!("{}-flank", edge.name()), side.as_str(), 1)[0];
        self.record(Fact::Awaited { side, edge, die, needs });
        die >= needs
    }
}
