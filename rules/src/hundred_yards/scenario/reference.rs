//! The schema, the catalogue and the default tables, for authors of scenarios.

use defilade_protocol::hundred_yards::{Kind, Trait, WorkKind};
use serde_json::{Value, json};

use super::catalogue::{CATALOGUE, MORTARS};
use super::counters::counter;
use super::nations::{NATIONS, catalogues_toml};
use super::types::{Types, catalogue_toml};
use crate::hundred_yards::map::TERRAIN;
use crate::hundred_yards::optional::OptionalRules;
use crate::hundred_yards::tables::Tables;
use crate::scenario_file::overrides;

/// The JSON Schema of a scenario file. The parts that the code has lists for are filled in from those.
pub fn schema() -> Value {
    let mut schema: Value = serde_json::from_str(include_str!("schema.json")).expect("the schema is JSON");
    schema["properties"]["tables"] = overrides::to_schema(&Tables::default().lines());
    schema["definitions"]["optional-rule"] =
        json!({"enum": Vec::from_iter(OptionalRules::offered().into_iter().map(|rule| rule.name))});
    schema["definitions"]["kind"] = json!({"enum": Kind::ALL.map(Kind::name)});
    schema["definitions"]["mortar"]["properties"]["type"] = json!({"enum": MORTARS.map(|(name, ..)| name)});
    schema["definitions"]["work"]["properties"]["type"] = json!({"enum": WorkKind::ALL.map(WorkKind::name)});
    schema["definitions"]["trait"] = json!({"enum": Trait::ALL.map(|(keyword, _)| keyword)});
    schema["definitions"]["nation"] = json!({"enum": NATIONS.each_ref().map(|nation| &nation.name)});
    // A unit may give every value that a type may.
    for (key, value) in schema["definitions"]["type"]["properties"].as_object().cloned().unwrap_or_default() {
        schema["definitions"]["unit"]["properties"][key] = value;
    }
    schema["definitions"]["type-name"]["examples"] = Types::default().names().collect();
    schema
}

/// Each kind of terrain with its symbol, and a counter of each type, with the nation that it needs.
pub fn catalogue() -> Value {
    let terrain =
        TERRAIN.each_ref().map(|it| json!({"terrain": it.terrain, "name": it.terrain.name(), "symbol": it.symbol}));
    let common = CATALOGUE.iter().map(|&(name, values)| (None, name, values));
    let national =
        NATIONS.iter().flat_map(|nation| nation.catalogue.iter().map(|it| (Some(&nation.name), &*it.name, it.values)));
    let id = "X".parse().expect("a letter is an id");
    let types = common
        .chain(national)
        .map(|(nation, name, values)| json!({"nation": nation, "counter": counter(id, name.into(), values)}));
    json!({"terrain": terrain, "types": Vec::from_iter(types)})
}

/// Every unit type and table, as TOML that changes nothing until it is edited.
pub fn defaults() -> String {
    format!("{}\n{}\n{}", catalogue_toml(), catalogues_toml(), overrides::to_toml(&Tables::default().lines()))
}
