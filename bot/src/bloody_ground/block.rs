//! Approximate unit geometry, fast enough to try many positions. The picture validates the chosen one.

use defilade_protocol::bloody_ground::{Length, Point, Pose, Tray, Troops};
use defilade_rules::bloody_ground::{Quarter, Scenario};

/// A point or a vector, in inches.
#[derive(Clone, Copy)]
pub struct Spot(pub f32, pub f32);

pub fn inches(length: Length) -> f32 {
    length.0 as f32 / 100.0
}

pub fn length(inches: f32) -> Length {
    Length((100.0 * inches) as i32)
}

impl Spot {
    pub fn of(Point { x, y }: Point) -> Self {
        Self(inches(x), inches(y))
    }

    pub fn point(self) -> Point {
        Point { x: length(self.0), y: length(self.1) }
    }

    pub fn away(self, other: Self) -> f32 {
        ((other.0 - self.0).powi(2) + (other.1 - self.1).powi(2)).sqrt()
    }

    pub fn bearing(self, to: Self) -> i32 {
        (to.0 - self.0).atan2(to.1 - self.1).to_degrees().round() as i32
    }

    pub fn step(self, heading: i32, inches: f32) -> Self {
        let (sin, cos) = (heading as f32).to_radians().sin_cos();
        Self(self.0 + sin * inches, self.1 + cos * inches)
    }
}

#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub tray: Tray,
    pub troops: &'a Troops,
    pub at: Spot,
    /// An inch straight ahead.
    ahead: Spot,
}

impl<'a> Block<'a> {
    pub fn new(scenario: &'a Scenario, tray: Tray) -> Self {
        Self { tray, troops: scenario.troops(tray.id), at: Spot(0.0, 0.0), ahead: Spot(0.0, 0.0) }.posed(tray.pose)
    }

    pub fn posed(self, pose: Pose) -> Self {
        let (at, ahead) = (Spot::of(pose.at), Spot(0.0, 0.0).step(pose.facing.into(), 1.0));
        Self { tray: Tray { pose, ..self.tray }, at, ahead, ..self }
    }

    pub fn facing(&self) -> i32 {
        self.tray.pose.facing.into()
    }

    pub fn rate(&self) -> f32 {
        inches(self.troops.rate)
    }

    pub fn half(&self) -> Spot {
        Spot(inches(self.troops.width) / 2.0, inches(self.troops.depth) / 2.0)
    }

    /// A point in this unit's own frame: x to its right, and y ahead.
    pub fn sees_at(&self, spot: Spot) -> Spot {
        let (x, y) = (spot.0 - self.at.0, spot.1 - self.at.1);
        Spot(x * self.ahead.1 - y * self.ahead.0, x * self.ahead.0 + y * self.ahead.1)
    }

    /// The distance from this unit's tray to a point.
    pub fn off(&self, spot: Spot) -> f32 {
        let (Spot(x, y), half) = (self.sees_at(spot), self.half());
        Spot(0.0, 0.0).away(Spot((x.abs() - half.0).max(0.0), (y.abs() - half.1).max(0.0)))
    }

    pub fn gap(&self, other: &Self) -> f32 {
        (self.off(other.at) + other.off(self.at) - self.at.away(other.at)).max(0.0)
    }

    pub fn has_in_arc(&self, other: &Self) -> bool {
        let Spot(x, y) = self.sees_at(other.at);
        y > 0.0 && x.abs() < y + self.half().0 + 0.5 * other.half().0
    }

    /// The quarter of this unit that a charge from a point would strike.
    pub fn quarter_from(&self, spot: Spot) -> Quarter {
        match (self.sees_at(spot), self.half()) {
            (Spot(x, y), half) if y > half.1 + 0.15 * (x.abs() - half.0).max(0.0) => Quarter::Front,
            (Spot(x, y), _) if -y > x.abs() => Quarter::Rear,
            _ => Quarter::Flank,
        }
    }
}
