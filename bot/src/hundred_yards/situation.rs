//! What a side makes of the table as it begins a segment.

use std::collections::BTreeMap;

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Class, Counter, Emplacement, Hex, Kind, Unit, WorkKind};
use defilade_rules::Sketch;
use defilade_rules::hundred_yards::{Picture, Visibility, distance};

use super::analysis::Approach;
use super::odds::{Enemy, enemies};
use super::{MapAnalysis, Player, Weights};

/// The minutes that a turn takes, on average.
pub const TURN: f32 = 3.5;

pub struct Situation<'a> {
    pub analysis: &'a MapAnalysis,
    pub player: &'a Player<'a>,
    pub weights: &'a Weights,
    pub side: Side,
    pub approach: Approach,
    pub enemies: Vec<Enemy<'a>>,
    /// The indices of the objectives that this side has to take or to cover.
    pub wanted: Vec<usize>,
    /// The attacker's time pressure: 0 with time to spare, and 1 with just enough.
    pub urgency: f32,
    /// Whether the enemy has a gun that has not been found.
    pub fears_guns: bool,
    pub has_infantry: bool,
    /// The works that the side knows of.
    pub works: BTreeMap<Hex, Emplacement>,
    minutes: u32,
    flares: Vec<Hex>,
    /// What a network is told of the match as a whole.
    pub figures: Vec<f32>,
}

/// One of the side's own units, as the draft leaves it.
pub struct Friend<'a> {
    pub unit: Unit,
    pub counter: &'a Counter,
    pub hex: Hex,
}

impl Friend<'_> {
    pub fn can_assault(&self) -> bool {
        matches!(self.counter.kind, Kind::Squad | Kind::Section)
            && !self.counter.dummy
            && self.unit.condition.is_good_order()
    }
}

impl MapAnalysis {
    /// The turns that the nearest of some units need to reach as many objectives as will win.
    pub fn turns_to_win(&self, units: &[(Kind, Hex)], is_taken: impl Fn(Hex) -> bool) -> f32 {
        let turns = |(objective, &hex): (usize, &Hex)| {
            let each = units.iter().map(|&(kind, from)| {
                self.route_cost(kind, objective, from, Approach::Shortest) / if kind.is_vehicle() { 4.5 } else { 2.6 }
            });
            if is_taken(hex) { 0.0 } else { each.fold(20.0, f32::min) }
        };
        let mut all = Vec::from_iter(self.objectives().iter().enumerate().map(turns));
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

impl<'a> Situation<'a> {
    pub fn new(analysis: &'a MapAnalysis, picture: &Picture, player: &'a Player<'a>) -> Self {
        let (scenario, side, weights) = (&analysis.scenario, picture.side(), &player.weights);
        let approach = match side == Side::Attacker && weights.takes_covered_ways > 0.5 {
            true => Approach::COVERED[(player.style % 3) as usize],
            false => Approach::Shortest,
        };
        let (enemies, wanted) = (enemies(analysis, picture, weights), Vec::from_iter(0..analysis.objectives().len()));
        let fallen = picture.field().fallen.as_slice();
        let left = || scenario.counters(side.enemy()).filter(|counter| !fallen.contains(&counter.id));
        let guns = left().filter(|counter| counter.anti_tank.is_some_and(|gun| gun.value > 1)).count();
        let guns_found = enemies.iter().filter(|enemy| enemy.body.counter.kind.class() != Class::Foot).count();
        let situation = Self {
            analysis,
            player,
            weights,
            side,
            approach,
            enemies,
            wanted,
            urgency: 0.0,
            fears_guns: guns > guns_found,
            has_infantry: false,
            works: picture.field().works.clone(),
            minutes: picture.sequence().minutes,
            flares: picture.field().flares.clone(),
            figures: Vec::new(),
        };
        let situation = if side == Side::Attacker { situation.against_the_clock(picture) } else { situation };
        Self { figures: situation.figures_of_the_match(picture), ..situation }
    }

    fn against_the_clock(mut self, picture: &Picture) -> Self {
        let (analysis, weights, scenario) = (self.analysis, self.weights, &self.analysis.scenario);
        let is_ours = |hex| picture.known_holder(hex) == Some(Side::Attacker);
        let has_a_vehicle_on = |hex| {
            picture.planned().iter().any(|unit| unit.hex == Some(hex) && scenario.counter(unit.id).kind.is_vehicle())
        };
        let stays_ours =
            |nth: usize| is_ours(analysis.objectives()[nth]) && !has_a_vehicle_on(analysis.objectives()[nth]);
        if !self.wanted.iter().all(|&nth| stays_ours(nth)) {
            self.wanted.retain(|&nth| !stays_ours(nth));
        }
        let takers = analysis.takers(picture.planned());
        let needs = weights.march * analysis.turns_to_win(&takers, is_ours) + weights.spare_turns;
        let has = ((scenario.victory.win - picture.known_score()) as f32 / TURN).max(0.5);
        self.urgency = (needs / has).clamp(0.0, 2.0);
        self.has_infantry = takers.iter().any(|(kind, _)| !kind.is_vehicle());
        self
    }

    pub fn is_attacking(&self) -> bool {
        self.side == Side::Attacker
    }

    pub fn visibility(&self) -> Visibility<'_> {
        self.analysis.scenario.visibility(self.minutes, &self.flares)
    }

    pub fn work_in(&self, hex: Hex) -> Option<WorkKind> {
        self.works.get(&hex).map(|work| work.kind)
    }

    /// The cover that a hex gives to foot, with any work in it.
    pub fn cover(&self, hex: Hex) -> f32 {
        let scenario = &self.analysis.scenario;
        match self.work_in(hex) {
            None => self.analysis.cover(hex),
            work => -f32::from(scenario.map.cover(&scenario.tables, hex, work, Some(hex))),
        }
    }

    pub fn has_enemy_within(&self, range: f32, hex: Hex) -> bool {
        self.enemies.iter().any(|enemy| f32::from(distance(enemy.body.hex, hex)) <= range)
    }

    /// The side's units that are on the map.
    pub fn friends(&self, drafted: &Picture) -> Vec<Friend<'a>> {
        let friend =
            |&unit: &Unit| Some(Friend { unit, counter: self.analysis.scenario.counter(unit.id), hex: unit.hex? });
        drafted.planned().iter().filter_map(friend).collect()
    }
}
