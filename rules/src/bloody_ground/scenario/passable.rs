//! Checks that the ground lets the armies meet.

use defilade_protocol::Side;
use defilade_protocol::bloody_ground::{Area, Going, Length, Point};
use pathfinding::prelude::bfs_reach;

use super::Scenario;
use crate::bloody_ground::geometry::Shape;
use crate::bloody_ground::ground::bars_everyone;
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
        let barriers = pieces().filter(|((piece, _), _)| bars_everyone(piece.going));
        let longest =
            barriers.max_by_key(|((_, outline), _)| outline.sides().map(|[from, to]| (to - from).size()).sum::<i64>());
        if let Some(((piece, _), &line)) = longest.filter(|_| !self.can_the_armies_meet()) {
            reader.implausible(line, format!("the armies cannot meet. Leave a way over or round {}", piece.name));
        }
    }

    fn can_the_armies_meet(&self) -> bool {
        let is_in_a_zone = |side: Side, at: Point| {
            let holds = |Area { from, to }: &Area| (from.x..=to.x).contains(&at.x) && (from.y..=to.y).contains(&at.y);
            self.sheet.armies[side].zones.iter().any(holds)
        };
        let is_open = |from: Point, to: Point| self.is_on_the_table(to) && !self.crosses(bars_everyone, from, to);
        let onward = |place: &Option<Point>| match *place {
            None => Vec::from_iter(self.squares().filter(|&at| is_in_a_zone(Side::Attacker, at)).map(Some)),
            Some(from) => {
                let steps = [(INCH, 0), (-INCH, 0), (0, INCH), (0, -INCH)];
                let next = steps.map(|(east, north)| Point { x: Length(from.x.0 + east), y: Length(from.y.0 + north) });
                next.into_iter().filter(|&to| is_open(from, to)).map(Some).collect()
            }
        };
        bfs_reach(None, onward).flatten().any(|at| is_in_a_zone(Side::Defender, at))
    }
}
