//! Purchases, bunkers, knee mortars, landings, leaving the map and bounties.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Bounty, MissionKind, Plan, Test};
use defilade_rules::hundred_yards::Event;

use super::{Deed, Oracle, Piece};

impl Oracle {
    pub(super) fn watch_mission(&mut self, event: &Event) {
        match *event {
            Event::Bought { side, ref ids, .. } => {
                self.state.bought.extend(ids);
                self.tell(side, format!("it has bought {ids:?}"));
            }
            Event::Faced { unit, facing } => self.change(unit).facing = Some(facing),
            Event::Lobbed { unit, hex } => {
                self.act(unit, Deed::Fires);
                self.betray(unit, format!("lobs at {hex}"));
            }
            Event::Drifted { unit, hex, .. } => self.tell(self.listed(unit).0, format!("{unit} comes down in {hex}")),
            Event::Jumped { side, lost, .. } => self.state.lost_in_landings[side] += lost as i32,
            Event::FellAmong { side, hex } => self.tell_all(format!("the {side:?} falls among his enemy in {hex}")),
            Event::Intended { plan: Plan::Leave { unit, .. }, .. } => self.act(unit, Deed::Stays),
            Event::Tested { trial, .. } if trial.test == Test::Leaving => self.state.has_leavers = true,
            Event::Left { unit } => {
                let (&Piece { side, hex, steps, .. }, victory) = (self.piece(unit), &self.sheet.victory);
                let is_an_exit = victory.kind == Some(MissionKind::BreakThrough) && victory.objectives.contains(&hex);
                self.state.steps_through += u32::from(steps) * u32::from(is_an_exit && side == Side::Attacker);
                self.betray(unit, "leaves the map");
                (self.change(unit).gone, self.change(unit).contact, self.state.has_leavers) = (true, None, true);
            }
            Event::WorkTaken { work } => {
                self.pay(work.side, |bounty| bounty.work == Some(work.kind));
                self.tell(work.side.enemy(), format!("it takes the {:?} in {}", work.kind, work.hex));
            }
            _ => {}
        }
    }

    /// Pays any bounty on what a side has lost.
    pub(super) fn pay(&mut self, loser: Side, is_it: impl Fn(&&Bounty) -> bool) {
        let points = self.sheet.victory.bounties.iter().find(is_it).map_or(0, |bounty| i32::from(bounty.points));
        self.state.bounty += if loser == Side::Attacker { points } else { -points };
    }
}
