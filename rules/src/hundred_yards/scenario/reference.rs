//! What an author of scenarios can look up.

use serde_json::{Value, json};

use super::types::{Types, catalogue_toml};
use crate::hundred_yards::optional::OptionalRules;
use crate::hundred_yards::tables::Tables;
use crate::scenario_file::overrides;

/// The JSON Schema of a scenario file. The parts that the code has lists for are filled in from those.
pub fn schema() -> Value {
    let mut schema: Value = serde_json::from_str(include_str!("schema.json")).expect("the schema is JSON");
    schema["properties"]["tables"] = overrides::to_schema(&Tables::default().lines());
    schema["definitions"]["optional-rule"] = json!({"enum": OptionalRules::ALL.map(|(name, _)| name)});
    schema["definitions"]["type-name"]["examples"] = Types::default().names().collect();
    schema
}

/// Every unit type and table, as TOML that changes nothing until it is edited.
pub fn defaults() -> String {
    format!("{}\n{}", catalogue_toml(), overrides::to_toml(&Tables::default().lines()))
}
