//! Where a unit could move, worked out roughly and quickly. The picture judges the move that is chosen.

use defilade_protocol::hundred_yards::{Action, Hex, Motion};
use defilade_rules::hundred_yards::{Obstruction, Picture, distance, obstruction};

use super::MapAnalysis;
use super::situation::Friend;

pub fn end_of(action: &Action) -> Hex {
    action.path.last().copied().unwrap_or(action.from)
}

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
    pub fn of(analysis: &MapAnalysis, picture: &Picture, own: &Friend<'_>) -> Self {
        Self::search(analysis, picture, own, None)
    }

    /// Every way into an enemy's hex that an assault could take, the shortest first.
    pub fn assaults(analysis: &MapAnalysis, picture: &Picture, own: &Friend<'_>) -> Vec<Vec<Hex>> {
        let table = &analysis.scenario.tables.assault;
        let most = if own.counter.kind.is_vehicle() { table.vehicle_reach } else { table.foot_reach };
        let reach = Self::search(analysis, picture, own, Some(most));
        reach
            .ends()
            .filter(|&(_, hex)| picture.contacts_in(hex).next().is_some())
            .map(|(way, _)| reach.path(way))
            .collect()
    }

    /// With `assault`, it goes no more hexes than that, and may end in an enemy's.
    fn search(analysis: &MapAnalysis, picture: &Picture, own: &Friend<'_>, assault: Option<u8>) -> Self {
        let (unit, kind, from) = (&own.unit, own.counter.kind, own.hex);
        let Some((points, at_any_cost)) = picture.legs_of(unit) else { return Self(Vec::new()) };
        let (map, tables) = (&picture.scenario().map, &picture.scenario().tables);
        let pinned =
            picture.field().bursts.iter().filter(|burst| burst.pins() && !kind.is_vehicle()).map(|burst| burst.hex);
        let is_near = |&hex: &Hex| i32::from(distance(hex, from)) <= i32::from(points.halves()) / 2 + 2;
        let held = Vec::from_iter(picture.contacts().map(|contact| contact.hex).filter(is_near));
        if assault.is_some_and(|most| held.iter().all(|&hex| distance(hex, from) > most.into())) {
            return Self(Vec::new());
        }
        let pinned = Vec::from_iter(pinned.filter(is_near));
        // The least that each hex has cost. Hexes that share a place in it are too far apart to be both in reach.
        let (mut least, place) =
            ([u8::MAX; 1024], |hex: Hex| usize::from(hex.column % 32) + 32 * usize::from(hex.row % 32));
        least[place(from)] = 0;
        let start =
            if kind.is_vehicle() && unit.motion != Motion::Moving { 2 * i32::from(tables.maneuver.start) } else { 0 };
        let mut steps = Vec::with_capacity(64);
        steps.push(Step {
            hex: from,
            spent: start,
            hexes: 0,
            is_by_road: !picture.visibility().is_night_in(from),
            before: 0,
        });
        let most = |is_by_road| {
            i32::from(points.halves()) + if is_by_road { 2 * i32::from(tables.maneuver.road_bonus) } else { 0 }
        };
        let is_snagged = |hex| {
            let work = picture.field().works.get(&hex);
            work.is_some_and(|&work| {
                obstruction(work, unit.side, own.counter, unit.condition) == Some(Obstruction::Stops)
            })
        };
        // Breadth first, so a hex may be found again by a cheaper way.
        for before in 0.. {
            let Some(&Step { hex, spent, hexes, is_by_road, .. }) = steps.get(before) else { break };
            let has_to_stop = hexes > 0
                && (map.ground(hex).is_river() || is_snagged(hex) || held.contains(&hex) || Some(hexes) == assault);
            if has_to_stop || (spent >= most(is_by_road) && hexes >= at_any_cost) {
                continue;
            }
            for &(next, cost) in analysis.exits(kind, hex) {
                let (spent, is_by_road) = (spent + i32::from(cost), is_by_road && map.is_by_road(hex, next));
                if (spent <= most(is_by_road) || hexes < at_any_cost)
                    && !pinned.contains(&next)
                    && match held.contains(&next) {
                        true => assault.is_some(),
                        false => spent < least[place(next)].into(),
                    }
                {
                    least[place(next)] = spent.try_into().unwrap_or(u8::MAX);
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

    /// The last hexside that a way crosses, as the hexes before and after it.
    pub fn last_step(&self, way: usize) -> [Hex; 2] {
        [self.0[self.0[way].before].hex, self.0[way].hex]
    }

    pub fn path(&self, way: usize) -> Vec<Hex> {
        let back = std::iter::successors(Some(way), |&step| Some(self.0[step].before)).take_while(|&step| step > 0);
        let mut path = Vec::from_iter(back.map(|step| self.0[step].hex));
        path.reverse();
        path
    }
}
