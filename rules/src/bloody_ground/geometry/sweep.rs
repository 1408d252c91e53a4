//! All the ground that a tray passes over in one pivot or one straight move.

use defilade_protocol::bloody_ground::Pose;

use super::{CONTACT, Footprint, Polygon, Shape, Vector};

pub struct Sweep {
    /// All of a straight move, or else where a pivot ends.
    pub body: Shape,
    swing: Option<Swing>,
    /// Two corners of a box that holds it.
    bounds: [Vector; 2],
}

/// A turning tray covers where it starts, where it ends, and the slices of a disc that its corners pass through.
struct Swing {
    radius_squared: i128,
    /// Each diagonal, before and after.
    diagonals: [[Vector; 2]; 2],
}

impl Sweep {
    /// Sweeps a tray to a pose. A pivot goes the shorter way, since the longer would cover the whole disc.
    pub fn new(tray: Footprint, to: Pose) -> Self {
        let end = tray.at(to).shape();
        let body = Shape { centre: tray.pose.at.into(), ..end }.sliding_to(end.centre);
        let swing = (tray.pose.facing != to.facing).then(|| Swing {
            radius_squared: tray.half.dot(tray.half).into(),
            diagonals: {
                let ends = [tray.shape(), end];
                [0, 1].map(|corner| ends.map(|shape| shape.corners()[corner] - shape.centre))
            },
        });
        let (radius, half_way) = (tray.half.x + tray.half.y, body.arms[2]);
        let extent = Vector { x: half_way.x.abs() + radius, y: half_way.y.abs() + radius };
        Self { body, swing, bounds: [body.centre - extent, body.centre + extent] }
    }

    fn swings_through(&self, side: [Vector; 2]) -> bool {
        let Some(Swing { radius_squared, diagonals }) = &self.swing else { return false };
        let is_passed =
            |way: Vector| diagonals.iter().any(|[from, to]| from.cross(way).signum() * way.cross(*to).signum() >= 0);
        let [from, to] = side.map(|end| end - self.body.centre);
        let along = to - from;
        // A side that has no end in a slice, and misses the tray at both ends of the pivot, can only cut the slice's arc.
        [from, to].into_iter().any(|end| i128::from(end.dot(end)) < *radius_squared && is_passed(end))
            || (from.dot(along) < 0
                && to.dot(along) > 0
                && i128::from(from.cross(to)).pow(2) < radius_squared * i128::from(along.dot(along))
                && is_passed(Vector { x: along.y, y: -along.x }))
    }

    pub fn crosses_a_side_of(&self, polygon: &Polygon) -> bool {
        let [low, high] = self.bounds;
        let is_near = |[a, b]: &[Vector; 2]| {
            a.x.max(b.x) >= low.x && a.y.max(b.y) >= low.y && a.x.min(b.x) <= high.x && a.y.min(b.y) <= high.y
        };
        let mut sides = polygon.sides().filter(is_near);
        !polygon.is_clear_of(&self.bounds)
            && sides.any(|side| Shape::segment(side).overlaps(&self.body) || self.swings_through(side))
    }

    /// A quick test that can only rule a tray out of being crossed, even with the margin of contact around it.
    pub fn is_far_from(&self, tray: &Footprint) -> bool {
        let (tray, [low, high]) = (tray.grown(CONTACT), self.bounds);
        let (Vector { x, y }, radius) = (tray.pose.at.into(), tray.half.x + tray.half.y);
        x + radius < low.x || y + radius < low.y || high.x < x - radius || high.y < y - radius
    }

    pub fn crosses(&self, tray: &Shape) -> bool {
        let swings_through = |[a, b, c, d]: [Vector; 4]| {
            [[a, b], [b, c], [c, d], [d, a]].into_iter().any(|side| self.swings_through(side))
        };
        self.body.overlaps(tray) || (self.swing.is_some() && swings_through(tray.corners()))
    }
}
