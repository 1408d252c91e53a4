//! What can be worked out from the public scenario: routes, cover, and where a defender would be.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use defilade_protocol::hundred_yards::{Class, Counter, Hex, Kind, Platoon, Terrain, UnitId};
use defilade_protocol::{PerSide, Side};
use defilade_rules::hundred_yards::{Map, Scenario, distance, neighbours, way};
use pathfinding::directed::dijkstra::dijkstra_all;

use super::{mission, shopping};
use crate::choice::when;

/// One kind of unit for each movement class.
const MOVEMENT_KINDS: [Kind; 3] = [Kind::Squad, Kind::Tank, Kind::Truck];
/// The cost in maneuver points from a hex with no route to the objective.
const NO_WAY: f32 = 60.0;
/// How many hexes of a zone are considered for a unit, nearest to an objective first.
const POSTS_CONSIDERED: usize = 120;
/// The range in hexes beyond which being seen does not matter.
pub const FAR: u16 = 12;

/// A line of attack.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Approach {
    Shortest,
    Covered,
    Left,
    Right,
}

impl Approach {
    pub const COVERED: [Self; 3] = [Self::Covered, Self::Left, Self::Right];
}

/// The hexes that a kind of unit can step to from one hex, and the half points that each costs.
pub type Exits = Vec<(Hex, u8)>;

/// The costs from each hex to one goal, by movement class and line of attack.
type Routes = [[OnceLock<Vec<f32>>; 4]; 3];

pub struct MapAnalysis {
    pub scenario: Arc<Scenario>,
    objectives: Vec<Hex>,
    /// Where a hunted defender may be found.
    pub haunts: Vec<Hex>,
    pub share_bought: PerSide<f32>,
    /// For each hex, the cover that it gives to foot.
    cover: Vec<f32>,
    /// For each hex, the share of the defender's likely posts that see it.
    watched: Vec<f32>,
    /// The hexes that an attacker is likely to cross.
    approaches: Vec<Hex>,
    /// The middle of where the attacker starts.
    pub start: Hex,
    /// Route costs from each hex, by goal.
    routes: Vec<OnceLock<Box<Routes>>>,
    exits: Vec<[OnceLock<Exits>; 3]>,
    fields_of_fire: Vec<OnceLock<[f32; 2]>>,
    /// The hexes of each platoon's zone that are worth considering, by its first unit.
    posts: BTreeMap<UnitId, Vec<Hex>>,
    /// The most dangerous thing of each class in a side's list of forces.
    worst: PerSide<Vec<Counter>>,
    /// Where a regular would set each defender up, in each of many tries.
    pub usual_posts: OnceLock<BTreeMap<UnitId, Vec<Hex>>>,
}

/// Computes a value for every hex, in the order of [`Map::index`].
fn for_each_hex<T>(map: &Map, value: impl Fn(Hex) -> T) -> Vec<T> {
    let last = map.last_hex();
    (0..=last.row).flat_map(|row| (0..=last.column).map(move |column| Hex { column, row })).map(value).collect()
}

fn movement_class(kind: Kind) -> usize {
    if kind == Kind::Truck { 2 } else { usize::from(kind.is_vehicle()) }
}

fn worst_of(scenario: &Scenario, side: Side) -> Vec<Counter> {
    // A bunker is never concealed.
    let of = |class| scenario.counters(side).filter(move |it| it.kind.class() == class && it.kind != Kind::Bunker);
    let worst = |class| of(class).max_by_key(|counter| (counter.steps(), counter.anti_tank.map(|gun| gun.value)));
    [Class::Foot, Class::Gun, Class::Vehicle].into_iter().filter_map(worst).cloned().collect()
}

impl MapAnalysis {
    pub fn of(scenario: &Arc<Scenario>) -> Self {
        let (map, haunts) = (&scenario.map, mission::haunts(scenario));
        let mut analysis = Self {
            objectives: mission::objectives(scenario, &haunts),
            haunts,
            share_bought: PerSide::from_fn(|side| shopping::share_bought(scenario, side)),
            cover: for_each_hex(map, |hex| -f32::from(map.cover(&scenario.tables, hex, None, None))),
            routes: for_each_hex(map, |_| OnceLock::new()),
            scenario: Arc::clone(scenario),
            watched: Vec::new(),
            approaches: Vec::new(),
            start: Hex { column: 0, row: 0 },
            exits: for_each_hex(map, |_| Default::default()),
            fields_of_fire: for_each_hex(map, |_| OnceLock::new()),
            posts: BTreeMap::new(),
            worst: PerSide::from_fn(|side| worst_of(scenario, side)),
            usual_posts: OnceLock::new(),
        };
        let platoons = Side::BOTH.into_iter().flat_map(|side| &scenario.forces[side].platoons);
        analysis.posts = platoons.map(|it| (it.units[0].id, analysis.nearest_the_objectives(&it.zone))).collect();
        analysis.find_approaches();
        let is_dug_in = !analysis.is_a_meeting();
        let zones = scenario.forces.defender.platoons.iter().filter(|platoon| platoon.arrives.is_none() && is_dug_in);
        let mut posts = Vec::from_iter(zones.flat_map(|platoon| analysis.posts_of(platoon)).copied());
        posts.sort();
        posts.dedup();
        posts.sort_by_cached_key(|&hex| (-100.0 * analysis.post_score(hex)) as i32);
        posts.truncate(12);
        let seen_from = |hex| posts.iter().filter(|&&post| distance(post, hex) <= FAR && map.sees(post, hex)).count();
        analysis.watched = for_each_hex(map, |hex| seen_from(hex) as f32 / posts.len().max(1) as f32);
        analysis
    }

    fn at(&self, values: &[f32], hex: Hex) -> f32 {
        self.scenario.map.index(hex).map_or(0.0, |index| values[index])
    }

    pub fn cover(&self, hex: Hex) -> f32 {
        self.at(&self.cover, hex)
    }

    pub fn watched(&self, hex: Hex) -> f32 {
        self.at(&self.watched, hex)
    }

    pub fn objectives(&self) -> &[Hex] {
        &self.objectives
    }

    pub fn objective_distance(&self, hex: Hex) -> u16 {
        self.objectives().iter().map(|&objective| distance(objective, hex)).min().unwrap_or(0)
    }

    pub fn posts_of(&self, platoon: &Platoon) -> &[Hex] {
        &self.posts[&platoon.units[0].id]
    }

    /// What a concealed contact is taken for.
    pub fn worst_of_class(&self, side: Side, class: Class) -> Option<&Counter> {
        self.worst[side].iter().find(|counter| counter.kind.class() == class)
    }

    pub fn exits(&self, kind: Kind, from: Hex) -> &[(Hex, u8)] {
        let map = &self.scenario.map;
        let exits =
            || neighbours(from).filter_map(|to| Some((to, map.step_cost(kind, from, to)?.halves() as u8))).collect();
        map.index(from).map_or(&[], |index| self.exits[index][movement_class(kind)].get_or_init(exits))
    }

    fn nearest_the_objectives(&self, zone: &[Hex]) -> Vec<Hex> {
        let mut hexes = zone.to_vec();
        hexes.sort_by_cached_key(|&hex| self.objective_distance(hex));
        hexes.truncate(POSTS_CONSIDERED);
        hexes
    }

    /// The cost in maneuver points from a hex to a goal.
    pub fn route_cost(&self, kind: Kind, goal: Hex, from: Hex, approach: Approach) -> f32 {
        let (class, Some(index)) = (movement_class(kind), self.scenario.map.index(goal)) else { return NO_WAY };
        let routes = self.routes[index].get_or_init(Box::default);
        self.at(
            routes[class][approach as usize].get_or_init(|| self.route(MOVEMENT_KINDS[class], goal, approach)),
            from,
        )
    }

    fn route(&self, kind: Kind, goal: Hex, approach: Approach) -> Vec<f32> {
        let map = &self.scenario.map;
        // In tenths of a point. An objective that a vehicle cannot enter is still a place to drive up to.
        let ways_in = |&to: &Hex| {
            let exposure = when(approach != Approach::Shortest, self.watched(to) * (1.0 - self.cover(to) / 4.0));
            let astray = match approach {
                Approach::Left => self.to_the_right(goal, to),
                Approach::Right => -self.to_the_right(goal, to),
                _ => -1.0,
            };
            let river = when(map.ground(to).kind.terrain == Terrain::River, 40.0);
            let toll = (12.0 * exposure + 2.0 * (astray + 1.0).clamp(0.0, 2.0) + river) as u32;
            let step = move |from| {
                map.step_cost(kind, from, to).map(|cost| 5 * u32::from(cost.halves())).or((to == goal).then_some(10))
            };
            neighbours(to)
                .filter(|&from| map.admits(kind, from))
                .filter_map(move |from| Some((from, step(from)? + toll)))
        };
        let costs = dijkstra_all(&goal, ways_in);
        let cost =
            |hex| costs.get(&hex).map_or(NO_WAY + f32::from(distance(hex, goal)), |&(_, cost)| cost as f32 / 10.0);
        for_each_hex(map, |hex| if hex == goal { 0.0 } else { cost(hex) })
    }

    /// How many hexes nearer one is to where the attacker starts than the nearest objective is.
    pub fn forwardness(&self, hex: Hex) -> f32 {
        let nearest = self.objectives().iter().map(|&objective| distance(self.start, objective)).min();
        f32::from(nearest.unwrap_or(0)) - f32::from(distance(self.start, hex))
    }

    /// How many hexes one lies to the right of the attacker's straight way to an objective.
    fn to_the_right(&self, objective: Hex, hex: Hex) -> f32 {
        let [ahead, there] = [objective, hex].map(|to| way(self.start, to).map(|part| part as f32 / 3464.0));
        (ahead[0] * there[1] - ahead[1] * there[0]) / ahead[0].hypot(ahead[1]).max(1.0)
    }

    /// Samples the hexes that lie near an objective, and not far off a shortest way to it from the attacker's zones.
    fn find_approaches(&mut self) {
        let platoons = &self.scenario.forces[Side::Attacker].platoons;
        let starts = platoons
            .iter()
            .flat_map(|platoon| platoon.zone.iter().copied().chain(platoon.units.iter().filter_map(|unit| unit.at)));
        let starts = self.nearest_the_objectives(&Vec::from_iter(starts));
        let from_the_start = |hex| starts.iter().map(|&start| distance(start, hex)).min().unwrap_or(0);
        let longest = self.objectives().iter().map(|&objective| from_the_start(objective)).max().unwrap_or(0);
        let near = self.scenario.map.hexes().filter(|&hex| (1..=7).contains(&self.objective_distance(hex)));
        let on_the_way =
            Vec::from_iter(near.filter(|&hex| from_the_start(hex) + self.objective_distance(hex) <= longest + 2));
        self.approaches = on_the_way.iter().copied().step_by(on_the_way.len() / 48 + 1).collect();
        let mean = |of: fn(&Hex) -> u8| {
            (starts.iter().map(|hex| usize::from(of(hex))).sum::<usize>() / starts.len().max(1)) as u8
        };
        self.start = Hex { column: mean(|hex| hex.column), row: mean(|hex| hex.row) };
    }

    /// The share of the approaches that a hex sees: at the range of rifles, and at any that matters.
    pub fn field_of_fire(&self, hex: Hex) -> [f32; 2] {
        let within = |range| {
            let seen =
                self.approaches.iter().filter(|&&to| distance(hex, to) <= range && self.scenario.map.sees(hex, to));
            seen.count() as f32 / self.approaches.len().max(1) as f32
        };
        self.scenario
            .map
            .index(hex)
            .map_or([0.0; 2], |index| *self.fields_of_fire[index].get_or_init(|| [6, FAR].map(within)))
    }

    /// How well a hex would suit defending foot.
    fn post_score(&self, hex: Hex) -> f32 {
        0.4 * self.cover(hex) + 1.5 * self.field_of_fire(hex)[0] - 0.25 * f32::from(self.objective_distance(hex))
    }
}
