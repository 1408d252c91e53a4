//! The schema and the default tables, for authors of scenarios.

use defilade_protocol::hundred_yards::{Kind, Trait, WorkKind};
use serde_json::{Value, json};

use super::catalogue::MORTARS;
use super::nations::{NATIONS, catalogues_toml};
use super::types::{Types, catalogue_toml};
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

/// Every unit type and table, as TOML that changes nothing until it is edited.
pub fn defaults() -> String {
    format!("{}\n{}\n{}", catalogue_toml(), catalogues_toml(), overrides::to_toml(&Tables::default().lines()))
}
