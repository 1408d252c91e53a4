//! Reads a scenario file from the top. `docs/battle-scenarios.md` describes the format.

use std::collections::BTreeMap;

use defilade_protocol::bloody_ground::{Area, Length, Objective, Point, RULESET, Sheet};
use defilade_protocol::{PerSide, ScenarioSummary, Side};

use super::Scenario;
use super::armies::{ArmyReader, unnumbered};
use super::army_list::{ArmyList, OWN_LISTS};
use super::measures::read_pair;
use super::terrain::{read_objectives, read_terrain};
use crate::Resolved;
use crate::bloody_ground::geometry::Polygon;
use crate::bloody_ground::tables::{Tables, inches};
use crate::refereeing::tell_namesakes_apart;
use crate::scenario_file::{Heading, Table, overrides};

const LARGEST_TABLE: Point = Point { x: Length::inches(120), y: Length::inches(120) };

/// The public part of a resolved scenario. Its sheet has no words of its own yet.
#[derive(serde::Serialize, serde::Deserialize)]
pub(super) struct Public {
    heading: Heading,
    tables: Tables,
    sheet: Sheet,
}

pub(crate) fn resolve(file: &mut Table<'_>, source: &str) -> Option<Resolved> {
    let heading = Heading::read(file);
    let mut tables = Tables::default();
    file.get("tables").into_iter().for_each(|own| tables.override_from(own));
    let list = file.get("period").map_or_else(|| Some(ArmyList::default()), ArmyList::of_period);
    let own_lists = OWN_LISTS.map(|key| file.get(key));
    let turns = file.need("turns").and_then(|turns| turns.number(1..=30));
    let size = file.need("table").and_then(|table| read_pair(table, inches(12), LARGEST_TABLE));
    let table = size.unwrap_or(LARGEST_TABLE);
    let (terrain, terrain_lines): (Vec<_>, Vec<_>) = read_terrain(file.get("terrain"), table).into_iter().unzip();
    let objectives = read_objectives(file.get("objectives"), table, inches(tables.victory.hold_within));
    let sides = PerSide::from_fn(|side| file.need(side.as_str()));
    file.refuse_other_keys();

    let mut list = list?;
    list.extend_from(own_lists);
    let mut army_reader =
        ArmyReader { list: &list, table, rates: tables.movement, lines: BTreeMap::new(), entries: Vec::new() };
    let armies = PerSide::from_fn(|side| army_reader.read_army(side, sides[side]?));
    let mut armies = PerSide { attacker: armies.attacker?, defender: armies.defender? };
    army_reader.stock(&mut armies);
    for prices in [&mut armies.attacker, &mut armies.defender].into_iter().flat_map(|army| &mut army.price_list) {
        let mut tables = source.parse::<toml::Table>().unwrap_or_default();
        tables.retain(|key, _| OWN_LISTS.contains(&key));
        prices.own_lists = tables.to_string();
    }
    // What is faulty has been noted, and gets a value that lets the checks go on.
    let (heading, turns) = (heading.unwrap_or_default(), turns.unwrap_or(1));
    let sheet = Sheet { victory: String::new(), overrides: Vec::new(), table, terrain, objectives, armies, turns };
    let public = Public { heading, tables, sheet };
    // An army list and its drawn-up places are open to both sides, so neither has a part of its own.
    let resolved = Resolved::new(RULESET, &public, &PerSide::<()>::default(), source);
    let scenario = Scenario::new(public);
    scenario.check_armies(
        &army_reader.lines,
        PerSide { attacker: sides.attacker?, defender: sides.defender? },
        file.reader,
    );
    scenario.check_entries(&army_reader.entries, file.reader);
    scenario.check_ways(&terrain_lines, file.reader);
    Some(resolved)
}

impl Scenario {
    pub(super) fn new(Public { heading, tables, mut sheet }: Public) -> Self {
        let (Heading { id, title, briefing, handicap }, armies) = (heading, &sheet.armies);
        let head_start =
            PerSide { attacker: (-handicap).max(0).cast_unsigned(), defender: handicap.max(0).cast_unsigned() };
        sheet.overrides = overrides::changed(tables.lines(), Tables::default().lines());
        sheet.victory = describe_victory(sheet.turns, &sheet.objectives, tables.victory.break_at);
        for side in Side::BOTH.into_iter().filter(|&side| head_start[side] > 0) {
            sheet.victory +=
                &format!(" As a handicap, the {} start with {} points.", armies[side].name, head_start[side]);
        }
        let sides = Side::BOTH.map(|side| armies[side].name.clone());
        let summary =
            ScenarioSummary { id, ruleset: RULESET.into(), title, sides, briefing, optional_rules: Vec::new() };
        let places = |side| armies[side].units.iter().zip(0..).map(move |(troops, place)| (troops.id, (side, place)));
        let units =
            PerSide::from_fn(|side| armies[side].units.iter().map(|unit| (unit.id, unit.name.as_str())).collect());
        Self {
            namesakes: tell_namesakes_apart(&units, unnumbered, &summary),
            summary,
            is_commanded: PerSide::from_fn(|side| {
                armies[side].price_list.is_some() || armies[side].units.iter().any(|troops| troops.leader.is_some())
            }),
            points: PerSide::from_fn(|side| armies[side].points()),
            roster: Side::BOTH.into_iter().flat_map(places).collect(),
            edge: Polygon::rectangle(Area { from: Point::default(), to: sheet.table }),
            outlines: sheet.terrain.iter().map(|feature| Polygon::new(feature.outline.iter().copied())).collect(),
            sheet,
            tables,
            head_start,
        }
    }
}

fn describe_victory(turns: u32, objectives: &[Objective], break_at: u8) -> String {
    let mut text = format!(
        "An army that has lost {break_at}% of its points breaks. Otherwise points decide after turn {turns}: each side \
         scores the units that it has destroyed or routed."
    );
    if let Some(Objective { within, .. }) = objectives.first() {
        let each = objectives.iter().map(|Objective { name, points, .. }| format!("{points} for {name}"));
        text += &format!(
            " It also scores {}, if it alone has a unit within {within}\" of there.",
            Vec::from_iter(each).join(", and ")
        );
    }
    text
}
