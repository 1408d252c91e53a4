//! Who can see whom. Trays hide nothing, so it depends on two trays and the terrain alone, and works both ways.

use defilade_protocol::SightLine;
use defilade_protocol::bloody_ground::{Going, Point};

use super::Scenario;
use super::geometry::{Footprint, Polygon, Vector};
use super::ground::screens;
use super::tables::{NEAR, inches};
use crate::refereeing::list;

fn sight_points(tray: &Footprint) -> [Vector; 5] {
    let core = tray.core();
    let [a, b, c, d] = core.corners();
    [core.centre, a, b, c, d]
}

fn is_solid(going: Going) -> bool {
    going == Going::Solid
}

fn is_a_hill(going: Going) -> bool {
    going == Going::Hill
}

impl Scenario {
    fn depth_in(&self, such: impl Fn(Going) -> bool, line: [Vector; 2]) -> i64 {
        Polygon::depth_along(self.pieces(such).map(|(_, outline)| outline), line)
    }

    /// Whether a crest lies between the ends of a line. From the plain, any hill hides what is beyond it.
    fn has_a_crest(&self, line: [Vector; 2]) -> bool {
        let depth = self.depth_in(is_a_hill, line);
        let is_up = |&end: &Vector| self.ground(Going::Hill).any(|(_, outline)| outline.holds(end));
        depth > 0 && (depth > Vector::fine(inches(self.tables.sight.crest)) || !line.iter().any(is_up))
    }

    /// The kinds of ground that block a line, if any do.
    fn blocker(&self, line: [Vector; 2]) -> Option<fn(Going) -> bool> {
        match () {
            () if self.depth_in(is_solid, line) > 0 => Some(is_solid),
            () if self.depth_in(screens, line) > Vector::fine(inches(self.tables.sight.woods)) => Some(screens),
            () => self.has_a_crest(line).then_some(is_a_hill),
        }
    }

    pub fn is_clear(&self, line: [Vector; 2]) -> bool {
        self.blocker(line).is_none()
    }

    pub(super) fn describe_line(&self, from: Point, to: Point) -> SightLine {
        let line = [from.into(), to.into()];
        let Some(blocks) = self.blocker(line) else {
            return SightLine { blocked_by: Vec::new(), text: format!("The line from {from} to {to} is clear.") };
        };
        let crossed =
            self.pieces(blocks).filter(|(_, outline)| Polygon::depth_along(std::iter::once(*outline), line) > 0);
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

    /// Whether a tray's sides and diagonals all lie in woods, be it one wood or several that touch.
    pub fn is_wholly_in_woods(&self, tray: &Footprint) -> bool {
        let [a, b, c, d] = tray.core().corners();
        let is_covered = |line @ [from, to]: [Vector; 2]| {
            self.depth_in(|going| going == Going::Woods, line) >= (to - from).size() - 2
        };
        [[a, b], [b, c], [c, d], [d, a], [a, c], [b, d]].into_iter().all(is_covered)
    }
}
