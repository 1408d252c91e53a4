//! Vectors, and trigonometry without floating point.

use std::ops::{Add, Neg, Sub};

use defilade_protocol::bloody_ground::{Length, Point};

/// A vector's units in a hundredth of an inch, so that a turned tray's corners are all but exact.
const FINE: i64 = 1024;
const ONE: i64 = 1 << 30;

/// The sine of each degree from 0 to 90, in parts of [`ONE`], by Taylor's series.
const SINES: [i64; 91] = {
    const PI: i128 = 0x3243_f6a8_885a_308d;
    let (mut sines, mut degree) = ([0; 91], 0);
    while degree < sines.len() {
        let angle = PI * degree as i128 / 180;
        let (mut sum, mut term, mut power) = (0, angle, 1);
        while power < 25 {
            sum += term;
            term = -((((term * angle) >> 60) * angle) >> 60) / ((power + 1) * (power + 2));
            power += 2;
        }
        sines[degree] = ((sum + (1 << 29)) >> 30) as i64;
        degree += 1;
    }
    sines
};

/// The same, all round the circle.
static CIRCLE: [i64; 360] = {
    let (mut sines, mut degree) = ([0; 360], 0);
    while degree < 180 {
        sines[degree] = SINES[if degree < 90 { degree } else { 180 - degree }];
        sines[degree + 180] = -sines[degree];
        degree += 1;
    }
    sines
};

fn sine(degrees: i32) -> i64 {
    CIRCLE[degrees.rem_euclid(360) as usize]
}

/// Divides and rounds to the nearest, with halves away from zero.
fn divided(number: i64, by: i64) -> i64 {
    (number + number.signum() * (by / 2)) / by
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vector {
    pub x: i64,
    pub y: i64,
}

impl Vector {
    pub fn fine(length: Length) -> i64 {
        i64::from(length.0) * FINE
    }

    /// A vector of this length, on a heading in degrees clockwise from north.
    pub fn toward(heading: i32, length: i64) -> Self {
        Self { x: divided(length * sine(heading), ONE), y: divided(length * sine(heading + 90), ONE) }
    }

    /// The vector as seen from a facing: `x` to the right, and `y` ahead.
    pub fn seen_facing(self, facing: i32) -> Self {
        let along = |heading| divided(self.x * sine(heading) + self.y * sine(heading + 90), ONE);
        Self { x: along(facing + 90), y: along(facing) }
    }

    pub fn cross(self, other: Self) -> i64 {
        self.x * other.y - self.y * other.x
    }

    pub fn dot(self, other: Self) -> i64 {
        self.x * other.x + self.y * other.y
    }

    /// Half the vector, which is exact for one between two points of the table.
    pub fn half(self) -> Self {
        Self { x: self.x / 2, y: self.y / 2 }
    }

    pub fn size(self) -> i64 {
        self.dot(self).isqrt()
    }

    pub fn length(self) -> Length {
        Length(divided(self.size(), FINE) as i32)
    }
}

impl From<Point> for Vector {
    fn from(Point { x, y }: Point) -> Self {
        Self { x: Self::fine(x), y: Self::fine(y) }
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for Vector {
    type Output = Self;

    fn neg(self) -> Self {
        Self { x: -self.x, y: -self.y }
    }
}

pub fn distance(from: Point, to: Point) -> Length {
    (Vector::from(to) - from.into()).length()
}

/// The place that lies so far on a heading, to the nearest hundredth.
pub fn step(from: Point, heading: i32, distance: Length) -> Point {
    let Vector { x, y } = Vector::toward(heading, distance.0.into());
    Point { x: Length(from.x.0 + x as i32), y: Length(from.y.0 + y as i32) }
}

/// The place that lies so far along the way between two, or else the second.
pub fn between(from: Point, to: Point, along: Length) -> Point {
    let whole = distance(from, to);
    let part = |from: Length, to: Length| {
        Length(from.0 + divided(i64::from(to.0 - from.0) * i64::from(along.0), whole.0.into()) as i32)
    };
    if along >= whole { to } else { Point { x: part(from.x, to.x), y: part(from.y, to.y) } }
}

/// The heading from one place to another, to the nearest degree.
pub fn bearing(from: Point, to: Point) -> i32 {
    let way = Vector::from(to) - from.into();
    let rank = |&heading: &i32| (-way.x * sine(heading) - way.y * sine(heading + 90), heading);
    let roughly = (0..360).step_by(20).min_by_key(rank).unwrap_or(0);
    (roughly - 11..=roughly + 11).map(|heading| heading.rem_euclid(360)).min_by_key(rank).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_sine_is_right_to_its_last_place() {
        for degrees in -360..720 {
            let due = f64::from(degrees).to_radians().sin() * super::ONE as f64;
            assert_eq!(super::sine(degrees), due.round() as i64, "{degrees}");
        }
    }
}
