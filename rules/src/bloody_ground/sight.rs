//! Who can see whom. Trays hide nothing, so it depends on two trays and the terrain alone, and works both ways.

use defilade_protocol::bloody_ground::Going;

use super::Scenario;
use super::geometry::{Footprint, Vector};
use super::tables::{NEAR, inches};

fn marks(tray: &Footprint) -> [Vector; 5] {
    let core = tray.core();
    let [a, b, c, d] = core.corners();
    [core.centre, a, b, c, d]
}

impl Scenario {
    pub fn is_clear(&self, line: [Vector; 2]) -> bool {
        let depth_in = |going| self.ground(going).map(|(_, outline)| outline.depth_along(line));
        depth_in(Going::Solid).all(|depth| depth == 0)
            && depth_in(Going::Woods).sum::<i64>() <= Vector::fine(inches(self.tables.sight.woods))
    }

    /// Whether they are near, or a line is clear between the centre or a corner of each.
    pub fn sees(&self, one: &Footprint, other: &Footprint) -> bool {
        let theirs = marks(other);
        one.is_within(NEAR, other) || marks(one).iter().any(|&from| theirs.iter().any(|&to| self.is_clear([from, to])))
    }

    pub fn is_wholly_in_woods(&self, tray: &Footprint) -> bool {
        self.ground(Going::Woods).any(|(_, outline)| outline.surrounds(&tray.core()))
    }
}
