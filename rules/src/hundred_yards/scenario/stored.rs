//! The parts of a resolved scenario, and all that is worked out from them when it is opened.

use std::collections::BTreeMap;

use defilade_protocol::hundred_yards::{self as wire, Force, Hex, Light, RULESET, UnitId, Victory};
use defilade_protocol::{PerSide, ScenarioSummary, Side};
use serde::{Deserialize, Serialize};

use super::Scenario;
use crate::hundred_yards::map::Map;
use crate::hundred_yards::optional::OptionalRules;
use crate::hundred_yards::tables::{Score, Tables};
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
}

impl SidePart {
    pub(super) fn take_from(force: &mut Force) -> Self {
        let in_zones = force.platoons.iter_mut().filter(|platoon| !platoon.zone.is_empty());
        let secrets = in_zones.flat_map(|platoon| &mut platoon.units).filter(|unit| unit.hidden || unit.dummy);
        Self { secret_starts: secrets.filter_map(|unit| Some((unit.id, unit.at.take()?))).collect() }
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
        let Public { heading, optional_rules, tables, map, forces, mut victory, mut light } = public;
        light.iter_mut().for_each(|light| light.text = super::light::describe(light));
        let Heading { id, title, briefing, handicap } = heading;
        victory.text = describe_victory(&victory, &forces, tables.score);
        victory.text.extend((handicap != 0).then(|| format!(" As a handicap, the score starts at {handicap}.")));
        let mut offered = OptionalRules::offered();
        offered.iter_mut().for_each(|rule| rule.on = optional_rules.contains(&rule.name));
        let sides = Side::BOTH.map(|side| forces[side].name.clone());
        let summary = ScenarioSummary { id, ruleset: RULESET.into(), title, sides, briefing, optional_rules: offered };
        let counted_hexes = victory.prizes.iter().map(|prize| prize.hex).chain(victory.objectives.clone()).collect();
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
        Some(Self { summary, tables, map, forces, victory, light, handicap, counted_hexes, namesakes, roster })
    }
}

fn describe_victory(
    Victory { objectives, needed, prizes, win, draw, .. }: &Victory,
    forces: &PerSide<Force>,
    score: Score,
) -> String {
    let (attacker, defender) = (&forces.attacker.name, &forces.defender.name);
    let hexes = objectives.iter().map(Hex::to_string).collect::<Vec<_>>().join(", ");
    let hexes = match objectives.len() {
        1 => hexes,
        all if all == usize::from(*needed) => format!("all of {hexes}"),
        _ => format!("{needed} of {hexes}"),
    };
    let drawn = if draw > win { format!(" and draw up to {draw}") } else { String::new() };
    let mut text = format!(
        "The {attacker} must hold {hexes} at the end of a turn. Their score is the minutes elapsed, {:+} for each \
         step that they are down or {:+} for each that they are up. They win with up to {win}{drawn}; past that, \
         the {defender} win. A side with no combat unit left loses.",
        score.attacker_step_down, score.defender_step_down,
    );
    for (side, effect) in [(Side::Attacker, "falls by"), (Side::Defender, "rises by")] {
        let worth = prizes.iter().filter(|prize| prize.points[side] > 0);
        let worth: Vec<_> = worth.map(|prize| format!("{} for {}", prize.points[side], prize.hex)).collect();
        if !worth.is_empty() {
            text += &format!(" While the {} hold them, the score {effect} {}.", forces[side].name, worth.join(", "));
        }
    }
    for force in [&forces.attacker, &forces.defender] {
        if let Some(limit) = force.loss_limit {
            text += &format!(" The {} lose if they are more than {limit} steps down.", force.name);
        }
    }
    text
}
