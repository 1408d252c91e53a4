//! Where a unit could move, worked out roughly and quickly. The picture judges the move that is chosen.

use defilade_protocol::hundred_yards::{Hex, Kind, Motion, Unit};
use defilade_rules::hundred_yards::{Picture, neighbours};

/// One hex of a path, with the index of the step before it.
struct Step {
    hex: Hex,
    /// The maneuver cost so far, in half points.
    spent: i32,
    hexes: u8,
    is_by_road: bool,
    before: usize,
}

pub struct Reach(Vec<Step>);

impl Reach {
    pub fn of(picture: &Picture, unit: &Unit, kind: Kind, from: Hex) -> Self {
        let Some((points, at_any_cost)) = picture.legs_of(unit) else { return Self(Vec::new()) };
        let (map, tables) = (&picture.scenario().map, &picture.scenario().tables);
        let pinned =
            picture.field().bursts.iter().filter(|burst| burst.pins() && !kind.is_vehicle()).map(|burst| burst.hex);
        let barred = Vec::from_iter(picture.contacts().map(|contact| contact.hex).chain(pinned));
        let start =
            if kind.is_vehicle() && unit.motion != Motion::Moving { 2 * i32::from(tables.maneuver.start) } else { 0 };
        let mut steps =
            vec![Step { hex: from, spent: start, hexes: 0, is_by_road: map.ground(from).kind.road, before: 0 }];
        // Breadth first, so a hex may be found again by a cheaper way.
        for before in 0.. {
            let Some(&Step { hex, spent, hexes, is_by_road, .. }) = steps.get(before) else { break };
            for next in
                neighbours(hex).filter(|next| !barred.contains(next) && (hexes == 0 || !map.ground(hex).is_river()))
            {
                let Some(cost) = map.step_cost(kind, hex, next) else { continue };
                let (spent, is_by_road) = (spent + i32::from(cost.halves()), is_by_road && map.ground(next).kind.road);
                let most =
                    i32::from(points.halves()) + if is_by_road { 2 * i32::from(tables.maneuver.road_bonus) } else { 0 };
                if (spent <= most || hexes < at_any_cost)
                    && steps.iter().all(|step| step.hex != next || step.spent > spent)
                {
                    steps.push(Step { hex: next, spent, hexes: hexes + 1, is_by_road, before });
                }
            }
        }
        Self(steps)
    }

    /// Every reachable hex, with the index to give to [`Self::path`].
    pub fn ends(&self) -> impl Iterator<Item = (usize, Hex)> {
        self.0.iter().map(|step| step.hex).enumerate().skip(1)
    }

    pub fn path(&self, way: usize) -> Vec<Hex> {
        let back = std::iter::successors(Some(way), |&step| Some(self.0[step].before)).take_while(|&step| step > 0);
        let mut path = Vec::from_iter(back.map(|step| self.0[step].hex));
        path.reverse();
        path
    }
}
