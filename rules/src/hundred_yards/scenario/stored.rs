//! The parts of a resolved scenario, and all that is worked out from them when it is opened.

use std::collections::BTreeMap;

use defilade_protocol::hundred_yards::{self as wire, Force, Hex, Light, MissionKind, RULESET, UnitId, Victory};
use defilade_protocol::{PerSide, ScenarioSummary, Side};
use serde::{Deserialize, Serialize};

use super::Scenario;
use crate::hundred_yards::map::Map;
use crate::hundred_yards::nations;
use crate::hundred_yards::optional::OptionalRules;
use crate::hundred_yards::tables::Tables;
use crate::refereeing::tell_namesakes_apart;
use crate::scenario_file::Heading;

#[derive(Serialize, Deserialize)]
pub(crate) struct Public {
    pub heading: Heading,
    /// The optional rules that are on, unless a match chooses others.
    pub optional_rules: Vec<String>,
    pub tables: Tables,
    pub map: wire::Map,
    pub forces: PerSide<Force>,
    pub victory: Victory,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub light: Option<Light>,
}

/// What a scenario says to one side alone.
#[derive(Default, Serialize, Deserialize)]
pub struct SidePart {
    /// Where the scenario wants the hidden units and dummies that set up in a zone.
    pub secret_starts: BTreeMap<UnitId, Hex>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub briefing: Option<String>,
}

impl SidePart {
    pub(super) fn take_from(force: &mut Force, briefing: Option<String>) -> Self {
        let in_zones = force.platoons.iter_mut().filter(|platoon| !platoon.zone.is_empty());
        let secrets = in_zones.flat_map(|platoon| &mut platoon.units).filter(|unit| unit.hidden || unit.dummy);
        Self { secret_starts: secrets.filter_map(|unit| Some((unit.id, unit.at.take()?))).collect(), briefing }
    }

    /// A side's force as its file gave it.
    pub fn put_into(&self, mut force: Force) -> Force {
        for unit in force.platoons.iter_mut().flat_map(|platoon| &mut platoon.units) {
            unit.at = self.start_of(unit);
        }
        force
    }

    pub fn start_of(&self, unit: &wire::Counter) -> Option<Hex> {
        unit.at.or_else(|| self.secret_starts.get(&unit.id).copied())
    }
}

impl Scenario {
    pub(crate) fn new(public: Public) -> Option<Self> {
        let Public { heading, optional_rules, tables, map, mut forces, victory, mut light } = public;
        light.iter_mut().for_each(|light| light.text = super::light::describe(light));
        let Heading { id, title, briefing, handicap } = heading;
        for side in Side::BOTH {
            forces[side].doctrine = nations::describe(&forces[side].traits, &tables);
        }
        let mut offered = OptionalRules::offered();
        offered.iter_mut().for_each(|rule| rule.on = optional_rules.contains(&rule.name));
        let sides = Side::BOTH.map(|side| forces[side].name.clone());
        let summary = ScenarioSummary { id, ruleset: RULESET.into(), title, sides, briefing, optional_rules: offered };
        let to_hold = victory.objectives.iter().filter(|_| matches!(victory.kind, None | Some(MissionKind::Meet)));
        let counted_hexes = victory.prizes.iter().map(|prize| &prize.hex).chain(to_hold).copied().collect();
        let for_sale =
            Side::BOTH.iter().flat_map(|&side| &forces[side].price_list).flat_map(|list| list.ids()).collect();
        let (mut roster, mut names) = (rustc_hash::FxHashMap::default(), PerSide::<Vec<_>>::default());
        for side in Side::BOTH {
            for (platoon, members) in forces[side].platoons.iter().enumerate() {
                for (unit, place) in members.units.iter().chain(&members.sections).zip(0..) {
                    roster.insert(unit.id, (side, platoon, place));
                    names[side].push((unit.id, unit.name.as_str()));
                }
            }
        }
        let (namesakes, map) = (tell_namesakes_apart(&names, |name| name, &summary), Map::from_wire(map, &tables)?);
        let mut scenario =
            Self { summary, tables, map, forces, victory, light, handicap, counted_hexes, namesakes, roster, for_sale };
        scenario.victory.text = scenario.describe_victory();
        Some(scenario)
    }
}
