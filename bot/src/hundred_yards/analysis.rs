//! What can be worked out from the public scenario: routes, cover, and where a defender would be.

use std::sync::{Arc, OnceLock};

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Hex, Kind, Terrain};
use defilade_rules::hundred_yards::{Map, Scenario, distance, neighbours};
use pathfinding::directed::dijkstra::dijkstra_all;

/// One kind of unit for each movement class.
const MOVEMENT_KINDS: [Kind; 3] = [Kind::Squad, Kind::Tank, Kind::Truck];
/// The cost in maneuver points from a hex with no route to the objective.
const NO_WAY: f32 = 60.0;
/// How many hexes of a zone are considered for a unit, nearest to an objective first.
const POSTS_CONSIDERED: usize = 120;
/// The range in hexes beyond which being seen does not matter.
const FAR: u16 = 12;

pub struct MapAnalysis {
    pub scenario: Arc<Scenario>,
    /// For each hex, the cover that it gives to foot.
    cover: Vec<f32>,
    /// For each hex, the share of the defender's likely posts that see it.
    watched: Vec<f32>,
    /// The hexes that an attacker is likely to cross.
    approaches: Vec<Hex>,
    /// Route costs from each hex, by objective and movement class: plain, and with a penalty for being watched.
    routes: Vec<[[OnceLock<Vec<f32>>; 2]; 3]>,
}

/// Computes a value for every hex, in the order of [`Map::index`].
fn for_each_hex(map: &Map, value: impl Fn(Hex) -> f32) -> Vec<f32> {
    let last = map.last_hex();
    (0..=last.row).flat_map(|row| (0..=last.column).map(move |column| Hex { column, row })).map(value).collect()
}

impl MapAnalysis {
    pub fn of(scenario: &Arc<Scenario>) -> Self {
        let map = &scenario.map;
        let mut analysis = Self {
            cover: for_each_hex(map, |hex| -f32::from(map.cover(&scenario.tables, hex, None))),
            routes: scenario.victory.objectives.iter().map(|_| Default::default()).collect(),
            scenario: Arc::clone(scenario),
            watched: Vec::new(),
            approaches: Vec::new(),
        };
        analysis.approaches = analysis.find_approaches();
        let zones = scenario.forces.defender.platoons.iter().filter(|platoon| platoon.arrives.is_none());
        let mut posts = Vec::from_iter(zones.flat_map(|platoon| analysis.nearest_the_objectives(&platoon.zone)));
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
        &self.scenario.victory.objectives
    }

    pub fn objective_distance(&self, hex: Hex) -> u16 {
        self.objectives().iter().map(|&objective| distance(objective, hex)).min().unwrap_or(0)
    }

    pub fn nearest_the_objectives(&self, zone: &[Hex]) -> Vec<Hex> {
        let mut hexes = zone.to_vec();
        hexes.sort_by_cached_key(|&hex| self.objective_distance(hex));
        hexes.truncate(POSTS_CONSIDERED);
        hexes
    }

    /// The cost in maneuver points from a hex to the nth objective.
    pub fn route_cost(&self, kind: Kind, objective: usize, from: Hex, is_covered: bool) -> f32 {
        let class = if kind == Kind::Truck { 2 } else { usize::from(kind.is_vehicle()) };
        let route = self.routes[objective][class][usize::from(is_covered)]
            .get_or_init(|| self.route(MOVEMENT_KINDS[class], objective, is_covered));
        self.at(route, from)
    }

    fn route(&self, kind: Kind, objective: usize, is_covered: bool) -> Vec<f32> {
        let (map, goal) = (&self.scenario.map, self.objectives()[objective]);
        // In tenths of a point. An objective that a vehicle cannot enter is still a place to drive up to.
        let ways_in = |&to: &Hex| {
            let exposure = if is_covered { self.watched(to) * (1.0 - self.cover(to) / 4.0) } else { 0.0 };
            let toll = (12.0 * exposure) as u32 + if map.ground(to).kind.terrain == Terrain::River { 40 } else { 0 };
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

    /// A sample of the hexes that lie near an objective, and not far off a shortest way to it from the attacker's zones.
    fn find_approaches(&self) -> Vec<Hex> {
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
        on_the_way.iter().copied().step_by(on_the_way.len() / 48 + 1).collect()
    }

    /// The share of the approaches that a hex sees within a range.
    pub fn field_of_fire(&self, hex: Hex, range: u16) -> f32 {
        let seen = self.approaches.iter().filter(|&&to| distance(hex, to) <= range && self.scenario.map.sees(hex, to));
        seen.count() as f32 / self.approaches.len().max(1) as f32
    }

    /// How well a hex would suit defending foot.
    pub fn post_score(&self, hex: Hex) -> f32 {
        0.4 * self.cover(hex) + 1.5 * self.field_of_fire(hex, 6) - 0.25 * f32::from(self.objective_distance(hex))
    }
}
