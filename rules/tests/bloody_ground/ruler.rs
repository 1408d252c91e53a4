//! Plain geometry in floating-point inches. It shares nothing with the referee's, so that each can check the other.

use defilade_protocol::bloody_ground::{Length, Point, Pose, Troops};

pub type Spot = [f64; 2];

pub fn inches(length: Length) -> f64 {
    f64::from(length.0) / 100.0
}

pub fn spot(point: Point) -> Spot {
    [point.x, point.y].map(inches)
}

pub fn apart(one: Spot, other: Spot) -> f64 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}

pub fn part_way(from: Spot, to: Spot, part: f64) -> Spot {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * part)
}

/// The corners of a tray that is larger all round by a margin.
pub fn corners_at(troops: &Troops, [x, y]: Spot, facing: f64, margin: f64) -> [Spot; 4] {
    let ((sin, cos), [wide, deep]) =
        (facing.to_radians().sin_cos(), [troops.width, troops.depth].map(|side| inches(side) / 2.0 + margin));
    [(wide, deep), (wide, -deep), (-wide, -deep), (-wide, deep)]
        .map(|(right, ahead)| [x + right * cos + ahead * sin, y - right * sin + ahead * cos])
}

pub fn corners(troops: &Troops, pose: Pose, margin: f64) -> [Spot; 4] {
    corners_at(troops, spot(pose.at), pose.facing.into(), margin)
}

pub fn sides(outline: &[Spot]) -> impl Iterator<Item = [Spot; 2]> {
    (0..outline.len()).map(|at| [outline[at], outline[(at + 1) % outline.len()]])
}

/// How far along the first of two lines the second crosses it.
pub fn crossing([a, b]: [Spot; 2], [c, d]: [Spot; 2]) -> Option<f64> {
    let leans =
        |from: Spot, to: Spot, at: Spot| (to[0] - from[0]) * (at[1] - from[1]) - (to[1] - from[1]) * (at[0] - from[0]);
    let (before, after) = (leans(c, d, a), leans(c, d, b));
    ((before > 0.0) != (after > 0.0) && (leans(a, b, c) > 0.0) != (leans(a, b, d) > 0.0))
        .then(|| before / (before - after))
}

pub fn is_inside(at: Spot, outline: &[Spot]) -> bool {
    sides(outline).filter(|&side| crossing([at, [-977.0, 613.0]], side).is_some()).count() % 2 == 1
}

fn outlines_cross(one: &[Spot], other: &[Spot]) -> bool {
    sides(one).any(|side| sides(other).any(|theirs| crossing(side, theirs).is_some()))
}

pub fn overlap(one: &[Spot], other: &[Spot]) -> bool {
    outlines_cross(one, other) || is_inside(one[0], other) || is_inside(other[0], one)
}

fn off_line(at: Spot, [from, to]: [Spot; 2]) -> f64 {
    let along = [0, 1].iter().map(|&axis| (at[axis] - from[axis]) * (to[axis] - from[axis])).sum::<f64>();
    apart(at, part_way(from, to, (along / apart(from, to).powi(2)).clamp(0.0, 1.0)))
}

pub fn gap(one: &[Spot], other: &[Spot]) -> f64 {
    let nearest = |from: &[Spot], to: &[Spot]| {
        from.iter().flat_map(|&at| sides(to).map(move |side| off_line(at, side))).fold(f64::MAX, f64::min)
    };
    if overlap(one, other) { 0.0 } else { nearest(one, other).min(nearest(other, one)) }
}
