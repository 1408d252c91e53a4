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

    pub fn distance_to(&self, place: Vector) -> Length {
        let Vector { x, y } = self.sees_at(place);
        Vector { x: (x.abs() - self.half.x).max(0), y: (y.abs() - self.half.y).max(0) }.length()
    }

    /// The distance between the nearest points of two trays that do not cross.
    pub fn gap(&self, other: &Self) -> Length {
        let nearest = |from: &Self, to: &Self| from.shape().corners().map(|corner| to.distance_to(corner));
        nearest(self, other).into_iter().chain(nearest(other, self)).min().unwrap_or_default()
    }

    pub fn is_within(&self, range: Length, other: &Self) -> bool {
        let (apart, radii) = (Vector::from(other.pose.at) - self.pose.at.into(), self.half + other.half);
        apart.x.abs().max(apart.y.abs()) <= radii.x + radii.y + Vector::fine(range) && self.gap(other) <= range
    }

    pub fn is_in_contact(&self, other: &Self) -> bool {
        self.grown(CONTACT).shape().overlaps(&other.grown(CONTACT).shape())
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
