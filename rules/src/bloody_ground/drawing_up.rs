//! Draws a bought army up in its zones: foot in the centre, horse on the wings, and skirmishers in front.

use std::cmp::Reverse;

use defilade_protocol::Side;
use defilade_protocol::bloody_ground::{Area, Edge, Formation, Length, Point, Pose, Tray, UnitTag};

use super::Scenario;
use super::field::Field;
use super::geometry::{Polygon, step};
use super::movement::Mover;

/// In hundredths of an inch: from one place that is tried to the next, which is also the gap between neighbours.
const STEP: i32 = 50;
/// From the front of one line to that of the next.
const LINE: i32 = 400;

fn middle(Area { from, to }: Area) -> Point {
    Point { x: Length(from.x.0.midpoint(to.x.0)), y: Length(from.y.0.midpoint(to.y.0)) }
}

fn by_size(zones: &[Area]) -> Vec<Area> {
    let mut zones = zones.to_vec();
    zones.sort_by_key(|Area { from, to }| Reverse((to.x.0 - from.x.0) * (to.y.0 - from.y.0)));
    zones
}

/// The edge that an army has behind it: the one that its largest zone is nearest to, of the two across its length.
pub fn rear_of(zones: &[Area], table: Point) -> Edge {
    let Some(&zone @ Area { from, to }) = by_size(zones).first() else { return Edge::South };
    match (to.x.0 - from.x.0 >= to.y.0 - from.y.0, middle(zone)) {
        (true, at) if 2 * at.y.0 <= table.y.0 => Edge::South,
        (true, _) => Edge::North,
        (false, at) if 2 * at.x.0 <= table.x.0 => Edge::West,
        (false, _) => Edge::East,
    }
}

impl Scenario {
    pub fn rear(&self, side: Side) -> Edge {
        rear_of(&self.sheet.armies[side].zones, self.sheet.table)
    }

    /// The zones that a unit may deploy in, those that suit it best first.
    pub fn zones_of(&self, side: Side, unit: UnitTag) -> Vec<Area> {
        let (army, troops) = (&self.sheet.armies[side], self.troops(unit));
        let skirmishes = troops.formation != Formation::Formed && !troops.mounted;
        [by_size(if skirmishes { &army.skirmish_zones } else { &[] }), by_size(&army.zones)].concat()
    }

    pub fn is_in_a_zone(&self, unit: &Tray) -> bool {
        let core = self.footprint(unit).core();
        self.zones_of(unit.side, unit.id).into_iter().any(|zone| Polygon::rectangle(zone).surrounds(&core))
    }

    /// Puts units on a table, about so far to the right of the middle of their zone. Gives those that find no room.
    pub fn draw_up(&self, mut units: Vec<Tray>, lean: Length, field: &mut Field) -> Vec<Tray> {
        let troops = |unit: &Tray| self.troops(unit.id);
        units.sort_by_key(|unit| (!troops(unit).mounted, unit.leader.is_none(), troops(unit).missile.is_some()));
        let foot = units.iter().map(troops).filter(|troops| !troops.mounted);
        let wing = foot.map(|troops| troops.width.0 + STEP).sum::<i32>() / 2 + LINE;
        let (mut hands, mut captains) = ([1, -1].into_iter().cycle(), [-1, 1].into_iter().cycle());
        units.retain(|unit| {
            let offset = match unit.leader {
                _ if troops(unit).mounted => wing * hands.next().unwrap_or(0),
                Some(_) if !self.has_a_general(unit) => wing * 2 / 3 * captains.next().unwrap_or(0),
                _ => 0,
            };
            let placed = self.room_for(unit, Length(lean.0 + offset), field);
            placed.map(|tray| field.apply(&self.placing(tray))).is_none()
        });
        units
    }

    /// The unit in the clear place that is nearest to the front of its zone, and to so far right of its middle.
    pub fn room_for(&self, unit: &Tray, offset: Length, field: &Field) -> Option<Tray> {
        let (mover, facing) = (Mover::new(self, field, unit), 90 * self.rear(unit.side) as i32 + 180);
        let (width, depth) = (mover.troops.width.0, mover.troops.depth.0);
        self.zones_of(unit.side, unit.id).into_iter().find_map(|zone @ Area { from, to }| {
            let size = [to.x.0 - from.x.0, to.y.0 - from.y.0];
            let [broad, deep] = if facing % 180 == 0 { size } else { [size[1], size[0]] };
            let most = (broad - width).div_euclid(2 * STEP);
            let lines = (0..=deep - depth).step_by(LINE as usize);
            let mut places = Vec::from_iter(lines.flat_map(|back| (-most..=most).map(move |nth| (back, nth * STEP))));
            let wanted = offset.0.min(most * STEP).max(-most * STEP);
            places.sort_by_key(|&(back, right)| 4 * back + (right - wanted).abs());
            let pose = |back: i32, right: i32| {
                let ahead = step(middle(zone), facing, Length((deep - depth) / 2 - back));
                Pose::new(step(ahead, facing + 90, Length(right)), facing)
            };
            let is_clear = |&(back, right): &(i32, i32)| {
                [0, -STEP, STEP].iter().all(|aside| mover.obstacle_at(pose(back, right + aside)).is_none())
            };
            places.into_iter().find(is_clear).map(|(back, right)| Tray { pose: pose(back, right), ..*unit })
        })
    }
}
