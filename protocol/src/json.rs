//! JSON for the largest types. Serde's code is generic, and so would be compiled again in each crate that calls it.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

use crate::{Entry, Fact, PerAudience, Report, View, hundred_yards};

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
    /// Appends a list of them as JSON. A lean list leaves out any draft that its own entry carries out.
    pub fn write_json(entries: &[Self], is_lean: bool, json: &mut Vec<u8>) {
        #[derive(Serialize)]
        struct Told<'a> {
            seq: u64,
            reports: &'a [Report],
        }
        let told = entries.iter().map(|entry| Told {
            seq: entry.seq,
            reports: &entry.reports[if is_lean { entry.spent_draft() } else { 0 }..],
        });
        serde_json::Serializer::new(json).collect_seq(told).expect("a report has only string keys");
    }

    /// How many of its first reports draft orders whose outcome the rest tells. In a battle that may come later.
    /// What the server drafts in a player's name follows a report that says so, and so stays.
    fn spent_draft(&self) -> usize {
        use hundred_yards::Fact::{Drafted, HandedOver, Undone};
        let facts = || self.reports.iter().map(|report| &report.fact);
        let hands_over = facts().any(|fact| matches!(fact, Fact::HundredYards(HandedOver { .. })));
        let undoes = facts().any(|fact| matches!(fact, Fact::HundredYards(Undone)));
        let draft = facts().take_while(|fact| matches!(fact, Fact::HundredYards(Drafted { .. })));
        if hands_over && !undoes { draft.count() } else { 0 }
    }
}
