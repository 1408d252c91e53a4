//! Outlines of terrain, zones and arcs. They need not be convex.

use std::cell::LazyCell;

use defilade_protocol::bloody_ground::{Area, Point};

use super::{Shape, Vector};

pub struct Polygon {
    corners: Vec<Vector>,
    /// The corners of the box that holds it.
    bounds: [Vector; 2],
}

#[inline]
fn bounds_of(points: &[Vector]) -> [Vector; 2] {
    let extreme = |pick: fn(i64, i64) -> i64| {
        points.iter().copied().reduce(|a, b| Vector { x: pick(a.x, b.x), y: pick(a.y, b.y) }).unwrap_or_default()
    };
    [extreme(i64::min), extreme(i64::max)]
}

impl Polygon {
    pub fn new(corners: impl IntoIterator<Item = impl Into<Vector>>) -> Self {
        let corners: Vec<Vector> = corners.into_iter().map(Into::into).collect();
        Self { bounds: bounds_of(&corners), corners }
    }

    pub fn rectangle(Area { from, to }: Area) -> Self {
        Self::new([from, Point { y: to.y, ..from }, to, Point { y: from.y, ..to }])
    }

    pub fn sides(&self) -> impl Iterator<Item = [Vector; 2]> {
        let corners = &self.corners[..];
        (0..corners.len()).map(|nth| [corners[nth], *corners.get(nth + 1).unwrap_or(&corners[0])])
    }

    /// Whether the polygon lies clear of the bounding box of some points.
    pub fn is_clear_of<const N: usize>(&self, points: &[Vector; N]) -> bool {
        let ([low, high], [other_low, other_high]) = (self.bounds, bounds_of(points));
        high.x < other_low.x || high.y < other_low.y || other_high.x < low.x || other_high.y < low.y
    }

    /// Whether a point is inside. A point on a side is not inside.
    pub fn holds(&self, point: Vector) -> bool {
        let mut is_inside = false;
        for [from, to] in self.sides().map(|side| side.map(|corner| corner - point)) {
            if from.cross(to) == 0 && from.dot(to) <= 0 {
                return false;
            }
            is_inside ^= (from.y > 0) != (to.y > 0) && (from.cross(to) > 0) == (to.y > 0);
        }
        is_inside
    }

    fn cuts(&self, shape: &Shape) -> bool {
        self.sides().any(|side| Shape::segment(side).overlaps(shape))
    }

    pub fn overlaps(&self, shape: &Shape) -> bool {
        self.cuts(shape) || self.holds(shape.centre)
    }

    pub fn surrounds(&self, shape: &Shape) -> bool {
        self.holds(shape.centre) && !self.cuts(shape)
    }

    /// How much of a line lies inside any of some outlines. Along a side is inside only if both hands are covered.
    pub fn depth_along<'a>(outlines: impl Iterator<Item = &'a Self>, line: [Vector; 2]) -> i64 {
        let near = Vec::from_iter(outlines.filter(|outline| !outline.is_clear_of(&line)));
        let depth = |hand| {
            let mut stretches = Vec::from_iter(near.iter().flat_map(|outline| outline.stretches(line, hand)));
            stretches.sort_unstable();
            let cover = |(depth, reached): (i64, i64), [from, to]: [i64; 2]| {
                (depth + (to - from.max(reached)).max(0), reached.max(to))
            };
            stretches.into_iter().fold((0, i64::MIN), cover).0 / 2
        };
        match if near.is_empty() { 0 } else { depth(1) } {
            0 => 0,
            one_hand => one_hand.min(depth(-1)),
        }
    }

    /// The stretches of a line that are inside, if it is moved a hair to one hand. They are measured from its middle,
    /// and in halves, so that they are the same from either end.
    fn stretches(&self, [from, to]: [Vector; 2], hand: i64) -> Vec<[i64; 2]> {
        let (way, length) = (to - from, LazyCell::new(|| i128::from((to - from).size())));
        let crossing = |side: [Vector; 2]| {
            let [one, other] = side.map(|corner| corner + corner - from - to);
            let (before, after) = (way.cross(one), way.cross(other));
            let along = || i128::from(one.cross(other)) * *length / i128::from(after - before);
            ((hand * before > 0) != (hand * after > 0)).then(|| along().clamp(-*length, *length) as i64)
        };
        let mut crossings = Vec::from_iter(self.sides().filter_map(crossing));
        crossings.sort_unstable();
        crossings.as_chunks().0.to_vec()
    }

    /// The first corners of two sides that cross or touch, or of one that doubles back on the one before it.
    pub fn self_crossing(&self) -> Option<(usize, usize)> {
        let sides: Vec<_> = self.sides().collect();
        let lies_on = |point: Vector, [from, to]: [Vector; 2]| {
            (from - point).cross(to - point) == 0 && (from - point).dot(to - point) <= 0
        };
        let is_tangled = |&(first, second): &(usize, usize)| match (sides[first], sides[second]) {
            (one, other) if second == first + 1 => lies_on(one[0], other) || lies_on(other[1], one),
            (one, other) if (first, second + 1) == (0, sides.len()) => lies_on(one[1], other) || lies_on(other[0], one),
            (one, other) => {
                Shape::segment(one).overlaps(&Shape::segment(other))
                    || one.iter().any(|&end| lies_on(end, other))
                    || other.iter().any(|&end| lies_on(end, one))
            }
        };
        (0..sides.len()).flat_map(|second| (0..second).map(move |first| (first, second))).find(is_tangled)
    }
}
