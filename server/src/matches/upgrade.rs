//! Converts the matches of version 0.1, which kept a scenario's file and stored words in rows of another layout.
//! Nothing else in the server knows of that.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use defilade_protocol::{MyMatch, PerAudience, Report, Side};
use defilade_rules::{Audience, Referee, Ruling, Scenario, Words, scenario_file};
use serde::Deserialize;
use serde_json::Value;
use uuid::Uuid;

use super::automation::Standing;
use super::notes::Note;
use super::proposals::Proposed;
use super::requests::{Request, RequestKind};
use super::seats::SeatEvent;
use super::tournament::TournamentEvent;
use super::{Entry, MatchInstruction, Pace, Row, TournamentSlot};
use crate::seat_id::SeatId;
use crate::store::{Converted, Store, StoreError, Unconverted};

/// Most matches are of a few scenarios, which are then read once.
const SCENARIOS_KEPT: usize = 16;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct OldRow {
    at: u64,
    play: u64,
    pace: Option<Pace>,
    key: Option<Uuid>,
    /// Each has its seat's `side` among its own fields, or in its `notice`.
    seats: Vec<Value>,
    said: Option<(SeatId, Uuid)>,
    proposed: Option<Proposed>,
    standing: Option<(Side, Standing)>,
    rematch: Option<(Uuid, OldHolder)>,
    fixture: Vec<OldTournamentEvent>,
    notes: PerAudience<Vec<Report>>,
    ruling: Option<Ruling>,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum OldTournamentEvent {
    Fixed { fixture: TournamentSlot },
    Briefed { brief: MatchInstruction },
    TimeCalled { last_turn: Option<u32> },
}

#[derive(Deserialize)]
struct OldHolder {
    side: SeatId,
    device: u32,
}

/// Converts every match that has yet to be. One that is damaged is left as it is.
pub async fn convert_released_matches(store: &Store) -> Result<(), StoreError> {
    let mut scenarios = HashMap::new();
    let convert_one = |id: Uuid, old: Unconverted| {
        let converted = catch_unwind(AssertUnwindSafe(|| convert(old, &mut scenarios))).ok().flatten();
        if converted.is_none() {
            tracing::error!(%id, "a stored match is damaged, and has not been converted. `remove-match` removes it");
        }
        converted
    };
    store.convert_matches(convert_one).await
}

fn convert(old: Unconverted, scenarios: &mut HashMap<String, Arc<dyn Scenario>>) -> Option<Converted> {
    let scenario = scenarios.remove(&old.source).or_else(|| scenario_file::read_accepted(&old.source).ok())?;
    if scenarios.len() >= SCENARIOS_KEPT {
        scenarios.clear();
    }
    scenarios.insert(old.source, Arc::clone(&scenario));
    let mut referee = Arc::clone(&scenario).open(&serde_json::from_str::<Vec<String>>(&old.optional_rules).ok()?);
    let (mut computer, mut is_in_a_tournament) = (None, false);
    let convert = |body: &String| {
        let row = convert_row(serde_json::from_str(body).ok()?, &mut *referee)?;
        for entry in &row.entries {
            match entry {
                Entry::Seat(_, SeatEvent::Engaged { level, .. }) => computer = Some(level.to_string()),
                Entry::Tournament(_) => is_in_a_tournament = true,
                _ => {}
            }
        }
        Some(crate::to_json(&row))
    };
    let rows = old.rows.iter().map(convert).collect::<Option<_>>()?;
    let complete = |(side, body): (String, String)| {
        let listed: MyMatch = serde_json::from_str(&body).ok()?;
        let removable = !is_in_a_tournament && (computer.is_some() || listed.vacant.is_some());
        Some((side, crate::to_json(&MyMatch { computer: computer.clone(), removable, ..listed })))
    };
    let listings = old.listings.into_iter().filter_map(complete).collect();
    let is_over = referee.picture(Audience::Public).outcome().is_some();
    Some(Converted { scenario: scenario.resolved().clone(), rows, listings, is_over })
}

fn convert_row(old: OldRow, referee: &mut dyn Referee) -> Option<Row> {
    let request = |seat, kind, key| Entry::Request(Request { seat, kind, key, digest: None, is_filed: false });
    let author = match (&old.ruling, &old.standing) {
        (Some(ruling), _) => ruling.side.map(|side| (side, RequestKind::Orders)),
        (None, standing) => standing.as_ref().map(|(side, _)| (*side, RequestKind::Standing)),
    };
    let mut entries = Vec::from_iter(old.pace.map(Entry::Pace));
    entries.extend(author.zip(old.key).map(|((side, kind), key)| request(SeatId::Captain(side), kind, key)));
    entries.extend(old.said.map(|(seat, key)| request(seat, RequestKind::Chat, key)));
    for mut event in old.seats {
        let seat = SeatId::deserialize(event.get("side").unwrap_or(&event["notice"]["side"])).ok()?;
        if event["type"] == "engaged" {
            event.as_object_mut()?.entry("seed").or_insert(0.into());
        }
        entries.push(Entry::Seat(seat, SeatEvent::deserialize(event).ok()?));
    }
    entries.extend(
        old.rematch
            .map(|(id, OldHolder { side, device })| Entry::Seat(side, SeatEvent::AskedForRematch { id, device })),
    );
    entries.extend(old.proposed.map(Entry::Proposed));
    entries.extend(old.standing.map(|(side, standing)| Entry::Standing(side, standing)));
    entries.extend(old.fixture.into_iter().map(|event| {
        Entry::Tournament(match event {
            OldTournamentEvent::Fixed { fixture } => TournamentEvent::Assigned { slot: fixture },
            OldTournamentEvent::Briefed { brief } => TournamentEvent::Instructed { instruction: brief },
            OldTournamentEvent::TimeCalled { last_turn } => TournamentEvent::TimeCalled { last_turn },
        })
    }));
    for audience in Audience::ALL {
        entries.extend(
            old.notes[audience]
                .iter()
                .map(|report| Entry::NoteTo(audience.into(), Note::Worded(report.clone().into()))),
        );
    }
    if let Some(ruling) = old.ruling {
        entries.push(Entry::Ruling(without_usual_words(ruling, referee)?));
    }
    Some(Row { at: old.at, play: old.play, delay: None, entries, effects: Vec::new() })
}

/// Keeps only the words that reading would not make again, so that the match's log stays as its players saw it.
fn without_usual_words(mut ruling: Ruling, referee: &mut dyn Referee) -> Option<Ruling> {
    let mut retold = ruling.clone();
    retold.forget_words();
    referee.replay(&mut retold, Words::Make).ok()?;
    for audience in Audience::ALL {
        let reports = ruling.reports[audience].iter_mut().zip(&retold.reports[audience]);
        reports.filter(|(old, new)| old.text == new.text).for_each(|(old, _)| old.text.clear());
    }
    Some(ruling)
}
