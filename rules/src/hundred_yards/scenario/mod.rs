//! A scenario of this game, once it has passed every check.

mod catalogue;
mod counters;
mod file;
mod forces;
mod playable;
mod reference;
mod svg;
mod types;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use defilade_protocol::hundred_yards::{Counter, Force, Hex, Mortar, Platoon, Sheet, UnitId, Victory};
use defilade_protocol::{Error, ErrorCode, PerSide, ScenarioSummary, Side};
use rustc_hash::FxHashMap;

pub use self::reference::{defaults, schema};
use super::map::Map;
use super::optional::OptionalRules;
use super::picture::Picture;
use super::referee::Referee;
use super::tables::Tables;
use crate::scenario_file::overrides;

pub struct Scenario {
    pub summary: ScenarioSummary,
    pub tables: Tables,
    pub map: Map,
    pub forces: PerSide<Force>,
    pub victory: Victory,
    /// What the attacker's score starts at.
    pub handicap: i32,
    /// The objectives, and the hexes that are worth points.
    pub counted_hexes: BTreeSet<Hex>,
    /// What the log calls each unit whose name the enemy has too.
    pub namesakes: BTreeMap<UnitId, String>,
    source: String,
    /// Each unit's side, and its places in that side's platoons and in its own platoon's units and then sections.
    roster: FxHashMap<UnitId, (Side, usize, usize)>,
}

/// A unit's line in the list of forces.
#[derive(Clone, Copy)]
pub struct Listing<'a> {
    pub side: Side,
    pub platoon: &'a Platoon,
    pub counter: &'a Counter,
}

impl Scenario {
    pub fn find(&self, unit: UnitId) -> Option<Listing<'_>> {
        let &(side, platoon, place) = self.roster.get(&unit)?;
        let platoon = &self.forces[side].platoons[platoon];
        let counter = platoon.units.get(place).unwrap_or_else(|| &platoon.sections[place - platoon.units.len()]);
        Some(Listing { side, platoon, counter })
    }

    /// For a unit of a match that is being played.
    pub fn listing(&self, unit: UnitId) -> Listing<'_> {
        self.find(unit).expect("every unit in play is in the list of forces")
    }

    pub fn counter(&self, unit: UnitId) -> &Counter {
        self.listing(unit).counter
    }

    /// What a squad becomes when it deploys. A casualty leaves the first.
    pub fn sections_of(&self, squad: UnitId) -> Vec<UnitId> {
        let sections = self.listing(squad).platoon.sections.iter();
        sections.filter(|section| section.squad == Some(squad)).map(|section| section.id).collect()
    }

    pub fn mortar(&self, id: UnitId) -> Option<(Side, &Mortar)> {
        let of = |side| Some((side, self.forces[side].mortars.iter().find(|mortar| mortar.id == id)?));
        Side::BOTH.into_iter().find_map(of)
    }

    /// Of a unit or a mortar, as its file gives it.
    pub fn listed_name(&self, id: UnitId) -> Option<&str> {
        let unit = self.find(id).map(|listing| listing.counter.name.as_str());
        unit.or_else(|| self.mortar(id).map(|(_, mortar)| mortar.name.as_str()))
    }

    /// The units that a side starts with, or is yet to get.
    pub fn counters(&self, side: Side) -> impl Iterator<Item = &Counter> {
        self.forces[side].platoons.iter().flat_map(|platoon| &platoon.units)
    }

    pub fn side_name(&self, side: Side) -> &str {
        &self.forces[side].name
    }
}

impl crate::Scenario for Scenario {
    fn summary(&self) -> &ScenarioSummary {
        &self.summary
    }

    fn sheet(&self) -> defilade_protocol::Sheet {
        let sheet = Sheet {
            map: self.map.to_wire(),
            forces: self.forces.clone(),
            victory: self.victory.clone(),
            overrides: overrides::changed(self.tables.lines(), Tables::default().lines()),
        };
        defilade_protocol::Sheet::HundredYards(Box::new(sheet))
    }

    fn is_large(&self) -> bool {
        let last = self.map.last_hex();
        Side::BOTH.into_iter().flat_map(|side| self.counters(side)).nth(40).is_some()
            || usize::from(last.column) * usize::from(last.row) > 1_000
            || [self.tables.maneuver.tracked, self.tables.maneuver.wheeled, self.tables.maneuver.foot]
                .iter()
                .any(|&points| points > 6)
    }

    fn draw(&self) -> String {
        self.svg(None)
    }

    fn sight(&self, from: &str) -> Result<Vec<String>, Error> {
        let from = from.parse().ok().filter(|&hex| self.map.contains(hex));
        let from = from.ok_or_else(|| {
            Error::new(ErrorCode::Malformed, format!("Name a hex from A1 to {}.", self.map.last_hex()))
        })?;
        Ok(self.map.in_sight_of(from).iter().map(Hex::to_string).collect())
    }

    fn source(&self) -> &str {
        &self.source
    }

    fn lead(&self, score: i32) -> i32 {
        let par = (self.victory.win + self.victory.draw) / 2;
        (par - score) * 100 / par
    }

    fn open(self: Arc<Self>, optional_rules: &[String]) -> Box<dyn crate::Referee> {
        Box::new(Referee::new(self, OptionalRules::named(optional_rules)))
    }

    fn blank_picture(self: Arc<Self>, optional_rules: &[String], audience: Option<Side>) -> Box<dyn crate::Picture> {
        Box::new(Picture::new(self, OptionalRules::named(optional_rules), audience))
    }
}
