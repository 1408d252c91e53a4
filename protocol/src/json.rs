//! JSON for the largest types. Serde's code is generic, and so would be compiled again in each crate that calls it.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

use crate::{Entry, PerAudience, Report, View};

type Reports = PerAudience<Vec<Report>>;

/// With [`deserialize`], for `#[serde(with)]` on each audience's reports.
pub fn serialize<S: Serializer>(reports: &Reports, serializer: S) -> Result<S::Ok, S::Error> {
    fn write(reports: &Reports) -> Box<RawValue> {
        to_raw_value(reports).expect("a report has only string keys")
    }
    write(reports).serialize(serializer)
}

/// Reads what [`serialize`] wrote.
pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Reports, D::Error> {
    fn read(json: &RawValue) -> serde_json::Result<Reports> {
        serde_json::from_slice(json.get().as_bytes())
    }
    read(&Box::<RawValue>::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}

impl View {
    /// Appends it as JSON.
    pub fn write_json(&self, json: &mut Vec<u8>) {
        serde_json::to_writer(json, self).expect("a view has only string keys");
    }
}

impl Entry {
    /// Appends a list of them as JSON.
    pub fn write_json(entries: &[Self], json: &mut Vec<u8>) {
        serde_json::to_writer(json, entries).expect("a report has only string keys");
    }
}
