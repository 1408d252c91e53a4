//! Checks that the ground lets the armies meet, and lets units come on at an edge.

use std::collections::HashSet;

use defilade_protocol::Side;
use defilade_protocol::bloody_ground::{Area, Duty, Edge, Going, Length, Point, Pose};
use pathfinding::prelude::bfs_reach;

use super::Scenario;
use crate::bloody_ground::field::Field;
use crate::bloody_ground::geometry::{Footprint, Shape, Vector};
use crate::bloody_ground::ground::bars;
use crate::scenario_file::Reader;

/// The way is sought between the middles of square inches.
const INCH: i32 = 100;

impl Scenario {
    /// `lines` are those of the pieces of terrain.
    pub(super) fn check_ways(&self, lines: &[usize], reader: &Reader<'_>) {
        let pieces = || self.pieces(|_| true).zip(lines);
        for ((ford, outline), &line) in pieces().filter(|((piece, _), _)| piece.going == Going::Ford) {
            let mut rivers = self.ground(Going::River);
            if let Some((river, _)) =
                rivers.find(|(_, river)| outline.sides().any(|it| river.overlaps(&Shape::segment(it))))
            {
                let (ford, river) = (&ford.name, &river.name);
                reader.fault(
                    line,
                    format!("{ford} lies over {river}, which no one can cross. Leave a gap in the river for it"),
                );
            }
        }
        let barriers =
            pieces().filter(|((piece, _), _)| Side::BOTH.iter().all(|&side| self.bars_all(side, piece.going)));
        let longest =
            barriers.max_by_key(|((_, outline), _)| outline.sides().map(|[from, to]| (to - from).size()).sum::<i64>());
        let arrives = |side: Side| self.can_reach(side, |at| self.is_in_zones(side.enemy(), at));
        if let Some(((piece, _), &line)) = longest.filter(|_| !Side::BOTH.into_iter().any(arrives)) {
            reader.implausible(line, format!("the armies cannot meet. Leave a way over or round {}", piece.name));
        }
    }

    pub(super) fn check_entries(&self, entries: &[(Side, Edge, usize)], reader: &Reader<'_>) {
        for &(side, edge, line) in entries {
            let mut units = self.sheet.armies[side].units.iter().map(|troops| self.fresh(side, troops.id)).peekable();
            let comes_on = |unit| self.way_on(&self.detach(&unit, Duty::Reserve, edge, None), &Field::default());
            let is_at_the_edge = |Point { x, y }: Point| match edge {
                Edge::North => self.sheet.table.y.0 - y.0,
                Edge::East => self.sheet.table.x.0 - x.0,
                Edge::South => y.0,
                Edge::West | Edge::Unknown => x.0,
            } < 2 * INCH;
            if units.peek().is_some() && (units.find_map(comes_on).is_none() || !self.can_reach(side, is_at_the_edge)) {
                let (army, edge) = (&self.sheet.armies[side].name, edge.name());
                reader.fault(line, format!("the {army} have no way on at the {edge} edge. Leave a gap in its terrain"));
            }
        }
    }

    fn bars_all(&self, side: Side, going: Going) -> bool {
        self.sheet.armies[side].units.iter().all(|troops| bars(troops, going))
    }

    fn is_in_zones(&self, side: Side, at: Point) -> bool {
        let holds = |Area { from, to }: &Area| (from.x..=to.x).contains(&at.x) && (from.y..=to.y).contains(&at.y);
        self.sheet.armies[side].zones.iter().any(holds)
    }

    /// Whether a way leads from a side's zones to such a place, that is as wide as its least tray is deep.
    fn can_reach(&self, side: Side, such: impl Fn(Point) -> bool) -> bool {
        let least = self.sheet.armies[side].units.iter().map(|troops| troops.width.min(troops.depth)).min();
        let half = Vector::fine(least.unwrap_or_default().max(Length(INCH))) / 2;
        let barriers = Vec::from_iter(self.pieces(|going| self.bars_all(side, going)).map(|(_, outline)| outline));
        let is_open = |&at: &Point| {
            let tray = Footprint { pose: Pose::new(at, 0), half: Vector { x: half, y: half } }.shape();
            !barriers.iter().any(|it| !it.is_clear_of(&tray.corners()) && it.overlaps(&tray))
        };
        let open = HashSet::<Point>::from_iter(self.squares().filter(is_open));
        let onward = |place: &Option<Point>| match *place {
            None => Vec::from_iter(open.iter().copied().filter(|&at| self.is_in_zones(side, at)).map(Some)),
            Some(from) => {
                let steps = [(INCH, 0), (-INCH, 0), (0, INCH), (0, -INCH)];
                let next = steps.map(|(east, north)| Point { x: Length(from.x.0 + east), y: Length(from.y.0 + north) });
                next.into_iter().filter(|to| open.contains(to)).map(Some).collect()
            }
        };
        barriers.is_empty() || bfs_reach(None, onward).flatten().any(such)
    }
}
