//! Approximate unit geometry, fast enough to try many positions. The picture validates the chosen one.

use defilade_protocol::Side;
use defilade_protocol::bloody_ground::{Bought, Formation, Length, Point, Pose, Tray, Troops, Way};
use defilade_rules::bloody_ground::{Quarter, Scenario};

/// A point or a vector, in inches.
#[derive(Clone, Copy)]
pub struct Vec2(pub f32, pub f32);

pub fn inches(length: Length) -> f32 {
    length.0 as f32 / 100.0
}

pub fn length(inches: f32) -> Length {
    Length((100.0 * inches) as i32)
}

impl Vec2 {
    pub fn of(Point { x, y }: Point) -> Self {
        Self(inches(x), inches(y))
    }

    pub fn point(self) -> Point {
        Point { x: length(self.0), y: length(self.1) }
    }

    pub fn distance(self, other: Self) -> f32 {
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
    /// Its full strength and its points.
    pub full: Bought,
    pub scenario: &'a Scenario,
    pub at: Vec2,
    /// An inch straight ahead.
    ahead: Vec2,
}

/// How near an army is to breaking, which it does at 1.5.
pub fn strain(scenario: &Scenario, side: Side, lost: u32) -> f32 {
    150.0 * lost as f32 / (scenario.points[side].max(1) as f32 * f32::from(scenario.tables.victory.break_at))
}

impl<'a> Block<'a> {
    pub fn new(scenario: &'a Scenario, tray: Tray) -> Self {
        let (troops, full) = (scenario.troops(tray.id), scenario.mustered(&tray));
        Self { tray, troops, full, scenario, at: Vec2(0.0, 0.0), ahead: Vec2(0.0, 0.0) }.posed(tray.pose)
    }

    pub fn posed(self, pose: Pose) -> Self {
        let (at, ahead) = (Vec2::of(pose.at), Vec2(0.0, 0.0).step(pose.facing.into(), 1.0));
        Self { tray: Tray { pose, ..self.tray }, at, ahead, ..self }
    }

    pub fn shifted(&self, way: Way) -> Pose {
        Pose::new(self.at.step(self.facing() + 90 * way as i32, 2.0).point(), self.facing())
    }

    pub fn facing(&self) -> i32 {
        self.tray.pose.facing.into()
    }

    pub fn is_formed_foot(&self) -> bool {
        self.troops.formation == Formation::Formed && !self.troops.mounted
    }

    pub fn rate(&self) -> f32 {
        inches(self.troops.rate)
    }

    pub fn half(&self) -> Vec2 {
        Vec2(inches(self.troops.width) / 2.0, inches(self.troops.depth) / 2.0)
    }

    /// A point in this unit's own frame: x to its right, and y ahead.
    pub fn to_local(self, spot: Vec2) -> Vec2 {
        let (x, y) = (spot.0 - self.at.0, spot.1 - self.at.1);
        Vec2(x * self.ahead.1 - y * self.ahead.0, x * self.ahead.0 + y * self.ahead.1)
    }

    /// The distance from this unit's tray to a point.
    pub fn distance_to(&self, spot: Vec2) -> f32 {
        let (Vec2(x, y), half) = (self.to_local(spot), self.half());
        Vec2(0.0, 0.0).distance(Vec2((x.abs() - half.0).max(0.0), (y.abs() - half.1).max(0.0)))
    }

    /// The cosine of the angle between its facing and the way to a point.
    pub fn faces(&self, spot: Vec2) -> f32 {
        self.to_local(spot).1 / self.at.distance(spot).max(1.0)
    }

    pub fn gap(&self, other: &Self) -> f32 {
        (self.distance_to(other.at) + other.distance_to(self.at) - self.at.distance(other.at)).max(0.0)
    }

    pub fn has_in_arc(&self, other: &Self) -> bool {
        let Vec2(x, y) = self.to_local(other.at);
        y > 0.0 && x.abs() < y + self.half().0 + 0.5 * other.half().0
    }

    /// The quarter of this unit that a charge from a point would strike.
    pub fn quarter_from(&self, spot: Vec2) -> Quarter {
        match (self.to_local(spot), self.half()) {
            (Vec2(x, y), half) if y > half.1 + 0.15 * (x.abs() - half.0).max(0.0) => Quarter::Front,
            (Vec2(x, y), _) if -y > x.abs() => Quarter::Rear,
            _ => Quarter::Flank,
        }
    }
}
