//! Looking into records and files as JSON, and changing them.

use std::collections::BTreeSet;

use defilade_protocol::Record;
use defilade_rules::verify::verify;
use serde_json::Value;

/// Serde lists a type's variants when it refuses one, so a new kind fails the test until play reaches it.
pub fn never_met<T: serde::de::DeserializeOwned>(met: &BTreeSet<String>) -> Vec<String> {
    let refusal = serde_json::from_str::<T>(r#"{"type": "?"}"#).err().unwrap().to_string();
    let kinds: BTreeSet<String> = refusal.split('`').skip(3).step_by(2).map(String::from).collect();
    kinds.difference(met).cloned().collect()
}

pub fn verdict(record: &Value) -> Result<defilade_rules::verify::Verified, String> {
    verify(&serde_json::from_value::<Record>(record.clone()).map_err(|why| why.to_string())?)
        .map_err(|why| why.to_string())
}

/// Whether `verify` refuses a record that was changed at a pointer. Words alone it reports, since they may be improved.
pub fn is_found_out(record: &Value, pointer: &str) -> bool {
    let is_of_words = pointer.ends_with("/text") && !pointer.contains("/fact/");
    verdict(record).ok().is_none_or(|verified| is_of_words && verified.other_words.is_some())
}

/// The JSON pointer of every value that is neither a list nor an object.
pub fn leaves(json: &Value, path: String) -> Vec<String> {
    match json {
        Value::Array(items) => {
            items.iter().enumerate().flat_map(|(at, item)| leaves(item, format!("{path}/{at}"))).collect()
        }
        Value::Object(fields) => fields.iter().flat_map(|(key, item)| leaves(item, format!("{path}/{key}"))).collect(),
        _ => vec![path],
    }
}

pub fn with(record: &Value, pointer: &str, value: impl Into<Value>) -> Value {
    let mut changed = record.clone();
    *changed.pointer_mut(pointer).unwrap() = value.into();
    changed
}

/// Another value of the same type.
pub fn nonsense_in(record: &Value, pointer: &str, rng: &mut fastrand::Rng) -> Value {
    match record.pointer(pointer).unwrap() {
        Value::Number(_) => rng.choice([127, 255, u64::from(u32::MAX), u64::from(u32::MAX / 2)]).unwrap().into(),
        Value::Bool(flag) => (!flag).into(),
        _ => rng.choice(["CZ200", "ZZ9", "unknown"]).unwrap().into(),
    }
}

pub fn fits(schema: &Value, toml: &str) -> bool {
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("urn:scenario", schema.clone()).unwrap();
    let schema = compiler.compile("urn:scenario", &mut schemas).unwrap();
    schemas.validate(&toml::from_str::<Value>(toml).unwrap(), schema).is_ok()
}
