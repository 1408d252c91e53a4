//! The public part of a scenario of this game, once it has passed every check.

mod catalogue;
mod counters;
mod file;
mod forces;
mod goal;
mod light;
mod mission;
mod nations;
mod playable;
mod price_list;
mod reference;
mod stored;
mod types;
mod works;

use std::collections::{BTreeMap, BTreeSet};

use defilade_protocol::hundred_yards::{Counter, Force, Hex, Light, Mortar, Platoon, ShopItem, UnitId, Victory};
use defilade_protocol::{PerSide, ScenarioSummary, Side};
use rustc_hash::FxHashMap;

pub(crate) use self::file::resolve;
pub(crate) use self::nations::{Equipment, NATIONS, Nation};
pub use self::reference::{catalogue, defaults, schema};
pub use self::stored::SidePart;
pub use self::works::unfit;
use super::map::Map;
use super::tables::Tables;

pub struct Scenario {
    pub summary: ScenarioSummary,
    pub tables: Tables,
    pub map: Map,
    pub forces: PerSide<Force>,
    pub victory: Victory,
    pub light: Option<Light>,
    /// What the attacker's score starts at.
    pub handicap: i32,
    /// The objectives, and the hexes that are worth points.
    pub counted_hexes: BTreeSet<Hex>,
    /// What the log calls each unit whose name the enemy has too.
    pub namesakes: BTreeMap<UnitId, String>,
    /// Each unit's side, and its places in that side's platoons and in its own platoon's units and then sections.
    roster: FxHashMap<UnitId, (Side, usize, usize)>,
    /// The units, mortars and works of both price lists.
    for_sale: BTreeSet<UnitId>,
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

    /// A unit's line in the list of forces. Panics if it has none.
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

    /// The name of a unit or a mortar, as its file gives it.
    pub fn listed_name(&self, id: UnitId) -> Option<&str> {
        let unit = self.find(id).map(|listing| listing.counter.name.as_str());
        unit.or_else(|| self.mortar(id).map(|(_, mortar)| mortar.name.as_str()))
    }

    /// Whether a side has a unit, a mortar or a work only if it has bought it.
    pub fn is_for_sale(&self, id: UnitId) -> bool {
        self.for_sale.contains(&id)
    }

    /// Whether a side could fight if it bought these: it needs a combat unit, and a platoon that can be activated.
    pub fn fights_with<'a>(&self, side: Side, bought: impl IntoIterator<Item = &'a ShopItem>) -> bool {
        let free = self.counters(side).map(|counter| counter.id).filter(|&id| !self.is_for_sale(id));
        let all = free.chain(bought.into_iter().flat_map(|item| &item.lots[0]).copied());
        let all = Vec::from_iter(all.filter_map(|id| self.find(id)));
        all.iter().any(|it| it.counter.steps() > 0) && all.iter().any(|it| !it.platoon.support)
    }

    /// The units that a side starts with, is yet to get, or could buy.
    pub fn counters(&self, side: Side) -> impl Iterator<Item = &Counter> {
        self.forces[side].platoons.iter().flat_map(|platoon| &platoon.units)
    }

    pub fn side_name(&self, side: Side) -> &str {
        &self.forces[side].name
    }
}
