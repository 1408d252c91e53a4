//! Where a side may leave the map. The referee and a side's orders both reckon by this.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Edge, Hex, MissionKind};

use super::Scenario;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WayOff {
    /// One that the mission names.
    Exit,
    OwnEdge,
    /// It takes a die.
    SideEdge,
}

impl Scenario {
    pub fn is_exit(&self, side: Side, hex: Hex) -> bool {
        side == Side::Attacker
            && self.victory.kind == Some(MissionKind::BreakThrough)
            && self.victory.objectives.contains(&hex)
    }

    /// The best way for a side to leave by a hex, if it has any.
    pub(crate) fn way_off(&self, side: Side, hex: Hex) -> Option<WayOff> {
        let is_a_side = |edge: Edge| edge != self.forces[side.enemy()].edge && self.map.is_on(edge, hex);
        match () {
            () if !self.forces[side].may_leave => None,
            () if self.is_exit(side, hex) => Some(WayOff::Exit),
            () if self.map.is_on(self.forces[side].edge, hex) => Some(WayOff::OwnEdge),
            () => Edge::ALL.into_iter().any(is_a_side).then_some(WayOff::SideEdge),
        }
    }
}
