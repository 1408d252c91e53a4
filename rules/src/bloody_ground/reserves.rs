//! Where a unit comes on from off the table.

use defilade_protocol::bloody_ground::{Detachment, Duty, Edge, Length, Point, Pose, Tray};

use super::Scenario;
use super::field::Field;
use super::movement::Mover;

impl Scenario {
    pub fn length_of(&self, edge: Edge) -> Length {
        if matches!(edge, Edge::North | Edge::South) { self.sheet.table.x } else { self.sheet.table.y }
    }

    /// A unit that is to come on so far along an edge, or else at its middle, with its back to that edge.
    pub fn detach(&self, unit: &Tray, duty: Duty, edge: Edge, along: Option<Length>) -> Detachment {
        let (troops, table, length) = (self.troops(unit.id), self.sheet.table, self.length_of(edge).0);
        let (half, inset) = (troops.width.0 / 2, troops.depth.0 / 2);
        let along = along.map_or(length / 2, |along| along.0).clamp(half, length - half);
        let (x, y) = match edge {
            Edge::North => (along, table.y.0 - inset),
            Edge::East => (table.x.0 - inset, along),
            Edge::South => (along, inset),
            Edge::West | Edge::Unknown => (inset, along),
        };
        let pose = Pose::new(Point { x: Length(x), y: Length(y) }, 90 * edge as i32 + 180);
        Detachment { tray: Tray { pose, ..*unit }, edge, duty }
    }

    /// The unit at the clear place on its edge that is nearest to the one written down, to an inch.
    pub fn way_on(&self, &Detachment { tray, edge, duty }: &Detachment, field: &Field) -> Option<Tray> {
        let (mover, written) = (Mover::new(self, field, &tray), along(edge, tray.pose.at).0);
        let places = (0..self.length_of(edge).0).step_by(100).flat_map(|off| [written - off, written + off]);
        let mut trays = places.map(|place| self.detach(&tray, duty, edge, Some(Length(place))).tray);
        trays.find(|tray| mover.obstacle_at(tray.pose).is_none())
    }
}

/// How far along an edge a place is, from the south-west.
pub fn along(edge: Edge, at: Point) -> Length {
    if matches!(edge, Edge::North | Edge::South) { at.x } else { at.y }
}
