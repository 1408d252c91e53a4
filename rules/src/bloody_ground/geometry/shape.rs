//! One test of overlap for segments, trays, and the ground that a tray slides over.

use super::Vector;

/// A convex shape: all within one length of each arm from the centre, either way. One arm makes a segment, two a tray,
/// and three a tray that slides.
#[derive(Clone, Copy)]
pub struct Shape {
    pub centre: Vector,
    pub arms: [Vector; 3],
}

impl Shape {
    pub fn segment([from, to]: [Vector; 2]) -> Self {
        let half = (to - from).half();
        Self { centre: from + half, arms: [half, Vector::default(), Vector::default()] }
    }

    /// The ground that a tray slides over, on its way to a place.
    pub fn sliding_to(&self, centre: Vector) -> Self {
        let half_way = (centre - self.centre).half();
        Self { centre: self.centre + half_way, arms: [self.arms[0], self.arms[1], half_way] }
    }

    /// Whether two shapes overlap, and do not just touch. If any line parts them, one along an arm does.
    pub fn overlaps(&self, other: &Self) -> bool {
        let ([a, b, c], [d, e, f], apart) = (self.arms, other.arms, other.centre - self.centre);
        let arms = [a, b, d, e, c, f];
        let parts = |line: &Vector| line.cross(apart).abs() >= arms.iter().map(|&arm| line.cross(arm).abs()).sum();
        !arms.iter().any(|line| *line != Vector::default() && parts(line))
    }

    /// The corners of a tray, clockwise from its front right.
    pub fn corners(&self) -> [Vector; 4] {
        let [right, ahead, _] = self.arms;
        [ahead + right, right - ahead, -ahead - right, ahead - right].map(|corner| self.centre + corner)
    }
}
