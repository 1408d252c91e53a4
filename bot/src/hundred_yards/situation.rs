//! What a side makes of the table as it begins a segment.

use std::collections::BTreeMap;

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Class, Counter, Emplacement, Hex, Kind, MissionKind, Unit, UnitId, WorkKind};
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
    /// The hexes that this side has to take or to cover.
    pub wanted: Vec<Hex>,
    /// An advancing side's time pressure: 0 with time to spare, and 1 with just enough.
    pub urgency: f32,
    /// Whether the enemy has a gun that has not been found.
    pub fears_guns: bool,
    pub has_infantry: bool,
    pub reserve: Option<UnitId>,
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

impl<'a> Situation<'a> {
    pub fn new(analysis: &'a MapAnalysis, picture: &Picture, player: &'a Player<'a>) -> Self {
        let (side, weights) = (picture.side(), &player.weights);
        let approach = match analysis.advances(side) && weights.takes_covered_ways > 0.5 {
            true => Approach::COVERED[(player.style % 3) as usize],
            false => Approach::Shortest,
        };
        let enemies = enemies(analysis, picture, weights);
        let hunted = analysis.hunt(picture, &enemies);
        let wanted = if hunted.is_empty() { analysis.objectives().to_vec() } else { hunted };
        let guns = analysis.enemies_left(picture, |it| f32::from(it.anti_tank.is_some_and(|gun| gun.value > 1)));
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
            fears_guns: guns > guns_found as f32,
            has_infantry: false,
            reserve: None,
            works: picture.field().works.clone(),
            minutes: picture.sequence().minutes,
            flares: picture.field().flares.clone(),
            figures: Vec::new(),
        };
        let situation = if analysis.advances(side) { situation.against_the_clock(picture) } else { situation };
        Self {
            figures: situation.figures_of_the_match(picture),
            reserve: situation.choose_reserve(picture),
            ..situation
        }
    }

    fn against_the_clock(mut self, picture: &Picture) -> Self {
        let (analysis, weights, scenario) = (self.analysis, self.weights, &self.analysis.scenario);
        let is_ours = |hex| picture.known_holder(hex) == Some(picture.side());
        // A vehicle holds a hex only while it is there.
        let stays_ours = |&hex: &Hex| is_ours(hex) && picture.field().held.get(&hex) == Some(&picture.side());
        if !self.wanted.iter().all(stays_ours) && scenario.victory.kind != Some(MissionKind::BreakThrough) {
            // In a meeting, ground that is left empty is lost again.
            let is_manned = |&hex: &Hex| picture.planned().iter().any(|unit| unit.hex == Some(hex));
            self.wanted.retain(|hex| !stays_ours(hex) || (analysis.is_a_meeting() && is_manned(hex)));
        }
        let takers = analysis.takers(picture.planned());
        let needs = weights.march * analysis.turns_to_win(&takers, is_ours) + weights.spare_turns;
        let has = (analysis.minutes_to_win(picture) / TURN).max(0.5);
        self.urgency = (needs / has).clamp(0.0, 2.0);
        self.has_infantry = takers.iter().any(|(kind, _)| !kind.is_vehicle());
        self
    }

    pub fn is_attacking(&self) -> bool {
        self.analysis.advances(self.side)
    }

    /// Whether a hex is played for.
    pub fn is_an_objective(&self, hex: Hex) -> bool {
        self.analysis.objectives().contains(&hex) || self.wanted.contains(&hex)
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
