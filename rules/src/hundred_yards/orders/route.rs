//! Finding the best way to a hex.

use std::collections::BTreeMap;

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Hex, Points};
use pathfinding::prelude::dijkstra_reach;

use super::actor::Actor;
use crate::hundred_yards::map::{distance, neighbours};
use crate::refereeing::illegal;

/// How far past its allowance to look for a way, so that the refusal can give its cost.
const SEARCH_BEYOND: Points = Points::whole(7);
/// No allowance pays for more hexes than this.
const LONGEST_PATH: usize = 40;
/// Half a point outweighs any number of exposed hexes on a path.
const HALF_POINT: u32 = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Cheapest,
    ByRoad,
    /// By the fewest hexes, as if each cost one point.
    Shortest,
}

/// Each hex within reach, with the hex before it on the best way there.
pub struct Reach(BTreeMap<Hex, Hex>);

impl Reach {
    pub fn hexes(&self) -> impl Iterator<Item = Hex> {
        self.0.keys().copied()
    }

    pub fn path_to(&self, end: Hex) -> Option<Vec<Hex>> {
        let backwards = std::iter::successors(Some(end), |hex| self.0.get(hex).copied());
        let mut path: Vec<Hex> = backwards.take_while(|hex| self.0.contains_key(hex)).collect();
        path.reverse();
        (!path.is_empty()).then_some(path)
    }
}

impl Actor<'_> {
    pub fn ways(&self) -> &'static [Way] {
        if self.is_vehicle() { &[Way::Cheapest, Way::ByRoad] } else { &[Way::Cheapest, Way::ByRoad, Way::Shortest] }
    }

    /// Fills each gap between waypoints with the best way across it. Only `into` may hold an enemy.
    pub fn join_up(&self, waypoints: &[Hex], way: Way, into: Option<Hex>) -> Result<Vec<Hex>, Error> {
        let mut path = Vec::new();
        for &next in waypoints {
            let here = path.last().copied().unwrap_or(self.hex);
            match distance(here, next) {
                _ if path.len() > LONGEST_PATH => break,
                0 => {}
                1 => path.push(next),
                _ => {
                    if Some(next) != into {
                        self.check_entry(next)?;
                    }
                    let budget = self.allowance(false).max(self.allowance(true)) + SEARCH_BEYOND;
                    let found = self.search(here, budget, way, Some(next)).path_to(next);
                    path.extend(found.ok_or_else(|| illegal!("{next} is beyond the reach of {}.", self.name()))?);
                }
            }
        }
        Ok(path)
    }

    /// Every hex that the unit might move to by one kind of route. Not all of them need be within its means.
    pub fn reach(&self, reverse: bool, way: Way) -> Reach {
        let points = self.allowance(reverse) - self.squads_move().map_or(self.cost_to_start(), |squad| squad.cost);
        let budget = match way {
            Way::Cheapest => points,
            Way::ByRoad => points + Points::whole(self.table().road_bonus),
            Way::Shortest => Points::whole(self.hexes_in_any_case() as u8),
        };
        self.search(self.hex, budget, way, None)
    }

    /// Searches for routes. Of two that are equally good, it takes the one that known enemies see less of.
    fn search(&self, from: Hex, budget: Points, way: Way, goal: Option<Hex>) -> Reach {
        let mut exposure = BTreeMap::new();
        let onward = |&hex: &Hex| {
            let step = |next| {
                let cost = self.picture.map().step_cost(self.kind(), hex, next)?;
                (way != Way::ByRoad || self.is_quiet_road(hex, next)).then_some(())?;
                self.check_works(hex, next).ok()?;
                let exposed = *exposure.entry(next).or_insert_with(|| {
                    (Some(next) == goal || self.check_entry(next).is_ok()).then(|| self.is_exposed(next))
                });
                let cost = if way == Way::Shortest { Points::whole(1) } else { cost + self.toll(next) };
                Some((next, u32::from(cost.halves()) * HALF_POINT + u32::from(exposed?)))
            };
            neighbours(hex).filter(|_| hex == from || !self.stops_in(hex)).filter_map(step).collect::<Vec<_>>()
        };
        let mut reach = BTreeMap::new();
        for found in
            dijkstra_reach(&from, onward).take_while(|found| found.total_cost / HALF_POINT <= budget.halves().into())
        {
            reach.extend(found.parent.map(|parent| (found.node, parent)));
            if Some(found.node) == goal {
                break;
            }
        }
        Reach(reach)
    }
}
