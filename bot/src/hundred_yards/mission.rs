//! What each kind of mission asks for: the hexes to make for, and the time that there is.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Hex, Kind, MissionKind, Unit};
use defilade_rules::Sketch;
use defilade_rules::hundred_yards::{Picture, Scenario, distance};

use super::MapAnalysis;
use super::analysis::{Approach, FAR};
use super::odds::Enemy;

/// How many places a hunter searches, and how many of the best a hunted side holds.
const HAUNTS: usize = 24;
const STRONGPOINTS: usize = 3;
/// A hex counts as searched once it has been looked into from so near.
const SEARCHED_WITHIN: u16 = 2;
/// The turns that it takes to beat an enemy who has been reached.
const FIGHT: f32 = 2.0;

/// Whether the attacker is after the defenders themselves, and not their ground.
fn is_a_hunt(scenario: &Scenario) -> bool {
    matches!(scenario.victory.kind, Some(MissionKind::Clear | MissionKind::Engage))
}

/// Whether a defender in this hex stands between a hunter and his win.
fn is_quarry(scenario: &Scenario, hex: Hex) -> bool {
    let victory = &scenario.victory;
    victory.kind == Some(MissionKind::Engage)
        || victory.area.contains(&hex)
        || victory.objectives.iter().any(|&objective| scenario.map.sees(objective, hex))
}

/// Where a hunted side may be found, spread out. Good cover in its own zones comes first.
pub fn haunts(scenario: &Scenario) -> Vec<Hex> {
    if !is_a_hunt(scenario) {
        return Vec::new();
    }
    let (map, platoons) = (&scenario.map, &scenario.forces.defender.platoons);
    let fixed = scenario.counters(Side::Defender).filter_map(|unit| unit.at);
    let mut starts = Vec::from_iter(platoons.iter().flat_map(|platoon| &platoon.zone).copied().chain(fixed));
    starts.sort();
    starts.dedup();
    let is_near = |hex| scenario.goals().next().is_none() || scenario.goals().any(|goal| distance(goal, hex) <= FAR);
    let mut hexes = Vec::from_iter(starts.iter().copied().chain(scenario.goals()));
    hexes
        .sort_by_cached_key(|&hex| (starts.binary_search(&hex).is_err(), map.cover(&scenario.tables, hex, None, None)));
    let mut haunts = Vec::new();
    for hex in hexes {
        let is_apart = haunts.iter().all(|&other| distance(other, hex) > 1);
        if haunts.len() < HAUNTS && is_apart && is_near(hex) && is_quarry(scenario, hex) {
            haunts.push(hex);
        }
    }
    haunts
}

/// The hexes that both sides play for. There is always one.
pub fn objectives(scenario: &Scenario, haunts: &[Hex]) -> Vec<Hex> {
    match (haunts, &scenario.victory.objectives[..]) {
        ([], []) => vec![scenario.map.last_hex()],
        ([], objectives) => objectives.to_vec(),
        _ => haunts.iter().copied().take(STRONGPOINTS).collect(),
    }
}

impl MapAnalysis {
    /// Whether a side has ground to gain. In a meeting both have.
    pub fn advances(&self, side: Side) -> bool {
        side == Side::Attacker || self.is_a_meeting()
    }

    pub fn is_a_hunt(&self) -> bool {
        is_a_hunt(&self.scenario)
    }

    pub fn is_a_meeting(&self) -> bool {
        self.scenario.victory.kind == Some(MissionKind::Meet)
    }

    /// The minutes that are left in which to win.
    pub fn minutes_to_win(&self, picture: &Picture) -> f32 {
        let spent = if self.is_a_meeting() { picture.sequence().minutes.cast_signed() } else { picture.known_score() };
        (self.scenario.victory.win - spent) as f32
    }

    /// Where a hunter goes: at the enemies that he knows of, or else to the places that he has not searched.
    pub fn hunt(&self, picture: &Picture, enemies: &[Enemy<'_>]) -> Vec<Hex> {
        if picture.side() == Side::Defender || !is_a_hunt(&self.scenario) {
            return Vec::new();
        }
        let known = enemies.iter().filter(|enemy| enemy.body.counter.steps() > 0).map(|enemy| enemy.body.hex);
        let mut found = Vec::from_iter(known.filter(|&hex| is_quarry(&self.scenario, hex)));
        found.sort();
        found.dedup();
        let is_searched = |hex| {
            let mut eyes = picture.enemy().vantages.iter();
            eyes.any(|&eye| distance(eye, hex) <= SEARCHED_WITHIN && self.scenario.map.sees(eye, hex))
        };
        let unsearched = || Vec::from_iter(self.haunts.iter().copied().filter(|&hex| !is_searched(hex)));
        if found.is_empty() { unsearched() } else { found }
    }

    /// The turns that the nearest of some units need to reach as many objectives as will win.
    pub fn turns_to_win(&self, units: &[(Kind, Hex)], is_taken: impl Fn(Hex) -> bool) -> f32 {
        let turns = |&hex: &Hex| {
            let each = units.iter().map(|&(kind, from)| {
                self.route_cost(kind, hex, from, Approach::Shortest) / if kind.is_vehicle() { 4.5 } else { 2.6 }
            });
            if is_taken(hex) { 0.0 } else { each.fold(20.0, f32::min) }
        };
        let nearest = |hexes: &[Hex]| hexes.iter().map(turns).fold(20.0, f32::min);
        if self.scenario.victory.kind.is_some() {
            return nearest(self.objectives()) + if self.is_a_meeting() { 0.0 } else { FIGHT };
        }
        let mut all = Vec::from_iter(self.scenario.objectives().map(nearest));
        all.sort_by(f32::total_cmp);
        all.get(usize::from(self.scenario.victory.needed).saturating_sub(1)).copied().unwrap_or(0.0)
    }

    /// The units that can take an objective: foot if there are any, and else vehicles.
    pub fn takers(&self, units: &[Unit]) -> Vec<(Kind, Hex)> {
        let mut takers = Vec::with_capacity(units.len());
        let mut has_infantry = false;
        for (unit, counter) in units.iter().map(|unit| (unit, self.scenario.counter(unit.id))) {
            let is_infantry = matches!(counter.kind, Kind::Squad | Kind::Section);
            if counter.steps() > 0 && (is_infantry || !has_infantry) {
                if is_infantry && !std::mem::replace(&mut has_infantry, true) {
                    takers.clear();
                }
                let going = unit.aboard.map_or(counter.kind, |vehicle| self.scenario.counter(vehicle).kind);
                takers.extend(unit.hex.map(|hex| (going, hex)));
            }
        }
        takers
    }
}
