//! A tray on the table.

use defilade_protocol::bloody_ground::{Length, Pose, Troops};

use super::{Polygon, Shape, Vector};
use crate::bloody_ground::tables::HALF_ARC;

/// The margin that shrinks a tray to its core. The rim may overlap things, since places are rounded.
pub const CORE: Length = Length(-2);
/// Trays that would overlap if each were this much larger all round are in contact.
pub const CONTACT: Length = Length(5);
/// A length beyond any range or charge.
const FAR: Length = Length::inches(120);

#[derive(Clone, Copy)]
pub struct Footprint {
    pub pose: Pose,
    /// From the centre to the front right corner, as the unit sees it.
    pub half: Vector,
}

impl Footprint {
    pub fn new(troops: &Troops, pose: Pose) -> Self {
        Self { pose, half: Vector { x: Vector::fine(troops.width), y: Vector::fine(troops.depth) }.half() }
    }

    pub fn at(self, pose: Pose) -> Self {
        Self { pose, ..self }
    }

    pub fn facing(&self) -> i32 {
        self.pose.facing.into()
    }

    /// The footprint, enlarged all round by a margin.
    pub fn grown(self, margin: Length) -> Self {
        Self { half: self.half + Vector { x: Vector::fine(margin), y: Vector::fine(margin) }, ..self }
    }

    pub fn shape(&self) -> Shape {
        let (right, ahead) =
            (Vector::toward(self.facing() + 90, self.half.x), Vector::toward(self.facing(), self.half.y));
        Shape { centre: self.pose.at.into(), arms: [right, ahead, Vector::default()] }
    }

    pub fn core(&self) -> Shape {
        self.grown(CORE).shape()
    }

    /// A place as the unit sees it: `x` to the right of its centre, and `y` ahead.
    pub fn sees_at(&self, place: Vector) -> Vector {
        (place - self.pose.at.into()).seen_facing(self.facing())
    }

    /// The shortest way from the tray to a place, as the unit sees it and with no signs.
    fn way_to(&self, place: Vector) -> Vector {
        let Vector { x, y } = self.sees_at(place);
        Vector { x: (x.abs() - self.half.x).max(0), y: (y.abs() - self.half.y).max(0) }
    }

    pub fn distance_to(&self, place: Vector) -> Length {
        self.way_to(place).length()
    }

    /// The distance between the nearest points of two trays that do not cross.
    pub fn gap(&self, other: &Self) -> Length {
        let ways = |from: &Self, to: &Self| from.shape().corners().map(|corner| to.way_to(corner));
        let ways = [ways(self, other), ways(other, self)];
        ways.as_flattened().iter().min_by_key(|way| way.dot(**way)).map_or(Length(0), |way| way.length())
    }

    /// A quick test that can only rule two trays out of being within a range.
    fn might_be_within(&self, range: Length, other: &Self) -> bool {
        let (apart, radii) = (Vector::from(other.pose.at) - self.pose.at.into(), self.half + other.half);
        apart.x.abs().max(apart.y.abs()) <= radii.x + radii.y + Vector::fine(range)
    }

    pub fn is_within(&self, range: Length, other: &Self) -> bool {
        self.might_be_within(range, other) && self.gap(other) <= range
    }

    pub fn is_in_contact(&self, other: &Self) -> bool {
        let [one, other] = [self, other].map(|tray| tray.grown(CONTACT));
        one.might_be_within(Length(0), &other) && one.shape().overlaps(&other.shape())
    }

    /// Whether a place is ahead of this tray, between lines that spread from its front corners.
    pub fn faces(&self, place: Vector) -> bool {
        self.arc().holds(place)
    }

    /// Whether any of a tray is ahead of this one, between lines that spread from its front corners.
    pub fn has_in_arc(&self, other: &Self) -> bool {
        self.arc().overlaps(&other.core())
    }

    fn arc(&self) -> Polygon {
        let [right, _, _, left] = self.shape().corners();
        let spread = |by| Vector::toward(self.facing() + by, Vector::fine(FAR));
        Polygon::new([left, left + spread(-HALF_ARC), right + spread(HALF_ARC), right])
    }
}
