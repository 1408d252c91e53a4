//! Who can see whom. Trays hide nothing, so it depends on two trays and the terrain alone, and works both ways.

use defilade_protocol::SightLine;
use defilade_protocol::bloody_ground::{Going, Point};

use super::Scenario;
use super::geometry::{Footprint, Polygon, Vector};
use super::tables::{NEAR, inches};
use crate::refereeing::list;

fn sight_points(tray: &Footprint) -> [Vector; 5] {
    let core = tray.core();
    let [a, b, c, d] = core.corners();
    [core.centre, a, b, c, d]
}

impl Scenario {
    fn depth_in(&self, going: Going, line: [Vector; 2]) -> i64 {
        Polygon::depth_along(self.ground(going).map(|(_, outline)| outline), line)
    }

    pub fn is_clear(&self, line: [Vector; 2]) -> bool {
        self.depth_in(Going::Solid, line) == 0
            && self.depth_in(Going::Woods, line) <= Vector::fine(inches(self.tables.sight.woods))
    }

    pub(super) fn describe_line(&self, from: Point, to: Point) -> SightLine {
        let line = [from.into(), to.into()];
        if self.is_clear(line) {
            return SightLine { blocked_by: Vec::new(), text: format!("The line from {from} to {to} is clear.") };
        }
        let going = if self.depth_in(Going::Solid, line) > 0 { Going::Solid } else { Going::Woods };
        let crossed =
            self.ground(going).filter(|(_, outline)| Polygon::depth_along(std::iter::once(*outline), line) > 0);
        let blocked_by = Vec::from_iter(crossed.map(|(feature, _)| feature.name.clone()));
        let text = format!("The line from {from} to {to} is blocked by {}.", list(&blocked_by));
        SightLine { blocked_by, text }
    }

    /// Whether two trays see each other: they are near, or a line is clear between the centre or a corner of each.
    pub fn sees(&self, one: &Footprint, other: &Footprint) -> bool {
        let theirs = sight_points(other);
        one.is_within(NEAR, other)
            || sight_points(one).iter().any(|&from| theirs.iter().any(|&to| self.is_clear([from, to])))
    }

    pub fn is_in_woods(&self, place: Point) -> bool {
        let place = place.into();
        self.ground(Going::Woods).any(|(_, outline)| !outline.is_clear_of(&[place]) && outline.holds(place))
    }

    /// Whether a tray's sides and diagonals all lie in woods, be it one wood or several that touch.
    pub fn is_wholly_in_woods(&self, tray: &Footprint) -> bool {
        let [a, b, c, d] = tray.core().corners();
        let is_covered = |line @ [from, to]: [Vector; 2]| self.depth_in(Going::Woods, line) >= (to - from).size() - 2;
        [[a, b], [b, c], [c, d], [d, a], [a, c], [b, d]].into_iter().all(is_covered)
    }
}
