//! Approximate geometry, for drawing only. The server decides what is legal.

use std::ops::Sub;

use defilade_protocol::bloody_ground::{Length, Point, Pose, Troops};

/// A point or a vector, in inches.
#[derive(Clone, Copy)]
pub struct Vec2 {
    pub x: f64,
    pub y: f64,
}

impl Sub for Vec2 {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

pub fn inches(length: Length) -> f64 {
    f64::from(length.0) / 100.0
}

pub fn to_vec2(Point { x, y }: Point) -> Vec2 {
    Vec2 { x: inches(x), y: inches(y) }
}

/// How far inside a tray a point lies. Negative outside.
pub fn depth_in(troops: &Troops, pose: Pose, at: Vec2) -> f64 {
    let (Vec2 { x, y }, (sin, cos)) = (at - to_vec2(pose.at), f64::from(pose.facing).to_radians().sin_cos());
    (inches(troops.width) / 2.0 - (x * cos - y * sin).abs()).min(inches(troops.depth) / 2.0 - (x * sin + y * cos).abs())
}

pub fn is_inside(outline: &[Point], at: Vec2) -> bool {
    let sides =
        outline.iter().zip(outline.iter().cycle().skip(1)).map(|(&from, &to)| (to_vec2(from) - at, to_vec2(to) - at));
    let passes_east =
        |(from, to): &(Vec2, Vec2)| (from.y > 0.0) != (to.y > 0.0) && (from.x * to.y > from.y * to.x) == (to.y > 0.0);
    sides.filter(passes_east).count() % 2 == 1
}

/// Points along a line, at most `step` apart.
pub fn along(from: Point, to: Point, step: f64) -> impl Iterator<Item = Vec2> {
    let (from, way) = (to_vec2(from), to_vec2(to) - to_vec2(from));
    let steps = (way.x.hypot(way.y) / step).ceil().clamp(1.0, 2_000.0);
    (0..=steps as u32)
        .map(move |nth| f64::from(nth) / steps)
        .map(move |part| Vec2 { x: from.x + way.x * part, y: from.y + way.y * part })
}
