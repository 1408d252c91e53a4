//! One request that changed a match, as it is stored. A field that has been released must always read.

use std::time::SystemTime;

use defilade_protocol::{Fact, MatchFact, PerAudience, Report, Side};
use defilade_rules::Ruling;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::seats::SeatEvent;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Row {
    /// In seconds since 1970.
    pub(super) at: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) key: Option<Uuid>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) seats: Vec<SeatEvent>,
    /// Who said a line of chat, and under which key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) said: Option<(Side, Uuid)>,
    /// What each audience was told of the seats, or of that line.
    #[serde(default, skip_serializing_if = "is_silent")]
    notes: PerAudience<Vec<Report>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ruling: Option<Ruling>,
}

fn is_silent(notes: &PerAudience<Vec<Report>>) -> bool {
    PerAudience::ALL.iter().all(|&audience| notes[audience].is_empty())
}

impl Row {
    pub(super) fn now() -> Self {
        let at = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        Self { at, key: None, said: None, seats: Vec::new(), notes: PerAudience::default(), ruling: None }
    }

    pub(super) fn note(&mut self, audiences: &[Option<Side>], text: String, fact: MatchFact) {
        let report = Report { text, fact: Fact::Match(fact) };
        audiences.iter().for_each(|&audience| self.notes[audience].push(report.clone()));
    }

    pub(super) fn reports(&self, audience: Option<Side>) -> impl Iterator<Item = &Report> {
        self.notes[audience].iter().chain(self.ruling.iter().flat_map(move |ruling| &ruling.reports[audience]))
    }

    pub fn to_stored(&self) -> String {
        serde_json::to_string(self).expect("a row has only string keys")
    }

    pub fn from_stored(body: &str) -> Result<Self, String> {
        // Serde's own message could quote a secret into the log.
        serde_json::from_str(body).map_err(|why| format!("a row cannot be read at its byte {}", why.column()))
    }
}
