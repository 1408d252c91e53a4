//! JSON for the largest types. Serde's code is generic, and so would be compiled again in each crate that calls it.

use serde::Serialize;

use crate::{Entry, Report, View};

impl View {
    /// Appends it as JSON.
    pub fn write_json(&self, json: &mut Vec<u8>) {
        serde_json::to_writer(json, self).expect("a view has only string keys");
    }
}

impl Entry {
    /// Appends, as JSON, the entry that has these reports.
    pub fn write_json(seq: u64, reports: &[&Report], json: &mut Vec<u8>) {
        #[derive(Serialize)]
        struct Borrowed<'a> {
            seq: u64,
            reports: &'a [&'a Report],
        }
        serde_json::to_writer(json, &Borrowed { seq, reports }).expect("a report has only string keys");
    }

    /// Reads one back.
    pub fn from_json(json: &[u8]) -> serde_json::Result<Self> {
        serde_json::from_slice(json)
    }
}
