//! Finding the way over a river, or round a marsh.

use defilade_protocol::bloody_ground::{Feature, Going};
use defilade_rules::bloody_ground::bars;

use super::block::{Block, Vec2};
use crate::choice::best_by;

/// In inches. A wide tray has to be clear of the banks before it turns for its goal.
const BEYOND: f32 = 4.0;

fn middle(piece: &Feature) -> Vec2 {
    let (corners, count) = (piece.outline.iter().map(|&corner| Vec2::of(corner)), piece.outline.len() as f32);
    corners.fold(Vec2(0.0, 0.0), |sum, corner| Vec2(sum.0 + corner.0 / count, sum.1 + corner.1 / count))
}

impl Block<'_> {
    /// Whether ground that it can see over, but not cross, lies between two places.
    fn is_barred(&self, from: Vec2, to: Vec2) -> bool {
        self.scenario.crosses(|going| going != Going::Solid && bars(self.troops, going), from.point(), to.point())
    }

    pub fn is_cut_off_from(&self, place: Vec2) -> bool {
        self.is_barred(self.at, place)
    }

    /// The place to make for first, if the straight way to a goal is barred: through a ford or a bridge, or past a corner.
    pub fn detour_to(&self, goal: Vec2) -> Option<Vec2> {
        if !self.is_cut_off_from(goal) {
            return None;
        }
        let ways = self.scenario.sheet.terrain.iter().flat_map(|piece| {
            let (middle, is_a_crossing) = (middle(piece), matches!(piece.going, Going::Ford | Going::Road));
            let ends = (0..8).filter(move |_| is_a_crossing).map(move |nth| middle.step(45 * nth, BEYOND));
            let corners =
                piece.outline.iter().filter(|_| piece.going != Going::River && bars(self.troops, piece.going));
            ends.chain(corners.map(move |&at| Vec2::of(at).step(middle.bearing(Vec2::of(at)), BEYOND)))
        });
        let is_open = |&by: &Vec2| {
            self.scenario.is_on_the_table(by.point()) && self.at.distance(by) > 1.0 && !self.is_cut_off_from(by)
        };
        let length =
            |&by: &Vec2| self.at.distance(by) + by.distance(goal) + 2.0 * BEYOND * f32::from(self.is_barred(by, goal));
        best_by(ways.filter(is_open), |by| -length(by))
    }
}
