//! One request that changed a match, as it is stored. A field that has been released must always read.

use defilade_protocol::{Fact, MatchFact, PerAudience, Report, Side};
use defilade_rules::Ruling;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::pace::Pace;
use super::proposals::Proposed;
use super::seats::{Holder, SeatEvent};
use super::standing::Standing;
use super::tournament::TournamentEvent;
use crate::auth::keys::Digest;
use crate::store::Effect;
use crate::time::{Now, SECOND};

/// A node that has not been upgraded yet must refuse what it would misread.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    /// In seconds since 1970.
    pub(super) at: u64,
    /// In play time.
    #[serde(default)]
    pub(super) play: u64,
    /// For how long after that it waited behind other work. If it hands over, that is charged to neither side.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) delay: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) pace: Option<Pace>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) key: Option<Uuid>,
    /// Of what was sent under `key`, or under that of `said`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) digest: Option<Digest>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) seats: Vec<SeatEvent>,
    /// Who said a line of chat, and under which key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) said: Option<(Side, Uuid)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) proposed: Option<Proposed>,
    /// All of a side's standing orders, from now on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) standing: Option<(Side, Standing)>,
    /// The next match between the same players, and a device that asked for its seat there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) rematch: Option<(Uuid, Holder)>,
    #[serde(rename = "fixture", default, skip_serializing_if = "Vec::is_empty")]
    pub(super) tournament: Vec<TournamentEvent>,
    /// These are written with it, and are no part of it.
    #[serde(skip)]
    pub(super) effects: Vec<Effect>,
    /// What each audience was told of all but the ruling.
    #[serde(default, skip_serializing_if = "is_silent")]
    notes: PerAudience<Vec<Report>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ruling: Option<Ruling>,
}

fn is_silent(notes: &PerAudience<Vec<Report>>) -> bool {
    PerAudience::ALL.iter().all(|&audience| notes[audience].is_empty())
}

impl Row {
    pub(super) fn at(now: Now) -> Self {
        Self { at: now.wall / SECOND, play: now.play, ..Self::default() }
    }

    pub(super) fn note(&mut self, audiences: &[Option<Side>], text: String, fact: MatchFact) {
        let report = Report { text, fact: Fact::Match(fact) };
        audiences.iter().for_each(|&audience| self.notes[audience].push(report.clone()));
    }

    pub(super) fn announce(&mut self, text: String) {
        self.note(&PerAudience::ALL, text, MatchFact::Announced);
    }

    pub(super) fn reports(&self, audience: Option<Side>) -> impl Iterator<Item = &Report> {
        self.notes[audience].iter().chain(self.ruling.iter().flat_map(move |ruling| &ruling.reports[audience]))
    }

    pub fn to_stored(&self) -> String {
        // Most hand-overs fit, and so are not copied as they grow.
        let mut json = Vec::with_capacity(8 * 1024);
        serde_json::to_writer(&mut json, self).expect("a row has only string keys");
        String::from_utf8(json).expect("JSON is UTF-8")
    }

    pub fn from_stored(body: &str) -> Result<Self, String> {
        // Serde's own message could quote a secret into the log.
        serde_json::from_str(body).map_err(|why| format!("a row cannot be read at its byte {}", why.column()))
    }
}
