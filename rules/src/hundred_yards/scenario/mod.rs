//! A scenario of this game, once it has passed every check.

mod file;
mod forces;
mod playable;
mod reference;
mod svg;
mod types;

use std::collections::BTreeMap;
use std::sync::Arc;

use defilade_protocol::hundred_yards::{Counter, Force, Override, Platoon, Sheet, UnitId, Victory};
use defilade_protocol::{PerSide, ScenarioSummary, Side};

pub use self::reference::{defaults, schema};
use super::map::Map;
use super::optional::OptionalRules;
use super::referee::Referee;
use super::tables::Tables;

pub struct Scenario {
    pub summary: ScenarioSummary,
    pub tables: Tables,
    pub map: Map,
    pub forces: PerSide<Force>,
    pub victory: Victory,
    source: String,
    /// Each unit's side, and its places in that side's platoons and in its own platoon's units.
    roster: BTreeMap<UnitId, (Side, usize, usize)>,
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
        Some(Listing { side, platoon, counter: &platoon.units[place] })
    }

    /// For a unit of a match that is being played.
    pub fn listing(&self, unit: UnitId) -> Listing<'_> {
        self.find(unit).expect("every unit in play is in the list of forces")
    }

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
        let lines = self.tables.lines().into_iter().zip(Tables::default().lines());
        let changed = lines.filter(|(own, usual)| own.value != usual.value);
        let overrides = changed.map(|(own, usual)| Override {
            table: own.table,
            key: own.key,
            value: own.value,
            usual: usual.value,
        });
        let sheet = Sheet {
            map: self.map.to_wire(),
            forces: self.forces.clone(),
            victory: self.victory.clone(),
            overrides: overrides.collect(),
        };
        defilade_protocol::Sheet::HundredYards(Box::new(sheet))
    }

    fn is_large(&self) -> bool {
        let last = self.map.last_hex();
        self.roster.len() > 16
            || usize::from(last.column) * usize::from(last.row) > 1_000
            || self.tables.maneuver.tracked > 6
    }

    fn draw(&self) -> String {
        let mut svg = String::new();
        self.write_svg(&mut svg).expect("a string takes any text");
        svg
    }

    fn source(&self) -> &str {
        &self.source
    }

    fn open(self: Arc<Self>, optional_rules: &[String]) -> Box<dyn crate::Referee> {
        Box::new(Referee::new(self, OptionalRules::named(optional_rules)))
    }
}
