//! One request that changed a match, as it is stored. An entry that has been released must always read.

use defilade_protocol::Side;
use defilade_rules::{Audience, Ruling, StoredPlan};
use serde::{Deserialize, Serialize};

use super::automation::Standing;
use super::notes::Note;
use super::pace::Pace;
use super::proposals::Proposed;
use super::requests::Request;
use super::seats::{SeatEvent, SeatId};
use super::tournament::TournamentEvent;
use crate::store::Effect;
use crate::time::{Now, SECOND};

/// A node that has not been upgraded yet must refuse what it would misread.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    /// In seconds since 1970.
    pub(super) at: u64,
    /// In play time.
    pub(super) play: u64,
    /// For how long after that it waited behind other work. If it hands over, that is charged to neither side.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) delay: Option<u64>,
    pub(super) entries: Vec<Entry>,
    /// These are written with it, and are no part of it.
    #[serde(skip)]
    pub(super) effects: Vec<Effect>,
}

/// One thing that a row says.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Entry {
    Pace(Pace),
    /// For the sides. Nothing is worked out from one until the other is in.
    Bid(Side, i32),
    Request(Request),
    Seat(SeatId, SeatEvent),
    Proposed(Proposed),
    /// All of a side's standing orders, from now on.
    Standing(Side, Standing),
    /// A side's plan, from now on.
    Plan(Side, Option<StoredPlan>),
    Tournament(TournamentEvent),
    /// A match that was to be rated has ended before both sides had played.
    Unrated,
    /// For every audience's feed.
    Note(Note),
    NoteTo(Audience, Note),
    /// A row has one at most.
    Ruling(Ruling),
}

impl Row {
    pub(super) fn new(now: Now, delay: Option<u64>) -> Self {
        Self { at: now.wall / SECOND, play: now.play, delay, entries: Vec::new(), effects: Vec::new() }
    }

    pub(super) fn with(mut self, entry: Entry) -> Self {
        self.entries.push(entry);
        self
    }

    pub(super) fn announce(&mut self, note: Note) {
        self.entries.push(Entry::Note(note));
    }

    pub(super) fn tell(&mut self, audience: Audience, note: Note) {
        self.entries.push(Entry::NoteTo(audience, note));
    }

    pub fn ruling(&self) -> Option<&Ruling> {
        self.entries.iter().find_map(|entry| if let Entry::Ruling(ruling) = entry { Some(ruling) } else { None })
    }

    pub(super) fn ruling_mut(&mut self) -> Option<&mut Ruling> {
        self.entries.iter_mut().find_map(|entry| if let Entry::Ruling(ruling) = entry { Some(ruling) } else { None })
    }

    /// The side whose segment it ends, or who ends the match by it.
    pub(super) fn handed_over(&self) -> Option<Side> {
        self.ruling().filter(|ruling| ruling.moves_play_on())?.side
    }

    /// Whether a player sent it, as he did not what a standing order or a clock has done.
    pub(super) fn is_requested(&self) -> bool {
        self.entries.iter().any(|entry| matches!(entry, Entry::Request(_)))
    }

    pub(super) fn events_of(&self, seat: SeatId) -> impl Iterator<Item = &SeatEvent> + Clone {
        self.entries.iter().filter_map(move |entry| match entry {
            Entry::Seat(own, event) if *own == seat => Some(event),
            _ => None,
        })
    }

    /// The side that alone could be answered otherwise because of this row, if there is one.
    pub(super) fn secret_of(&self) -> Option<Side> {
        let is_secret_of = |side: Side, entry: &Entry| match entry {
            Entry::Request(request) => request.seat.side() == side,
            // A node that has not heard of a token cannot tell whose it is.
            Entry::Seat(seat, event) => seat.side() == side && event.device().is_none(),
            Entry::Standing(own, _) | Entry::Plan(own, _) => *own == side,
            Entry::NoteTo(audience, _) => *audience == side.into(),
            Entry::Ruling(ruling) => Audience::ALL.iter().all(|&it| it == side.into() || ruling.reports[it].is_empty()),
            Entry::Pace(_)
            | Entry::Bid(..)
            | Entry::Proposed(_)
            | Entry::Tournament(_)
            | Entry::Unrated
            | Entry::Note(_) => false,
        };
        Side::BOTH.into_iter().find(|&side| self.entries.iter().all(|entry| is_secret_of(side, entry)))
    }

    pub fn from_stored(body: &str) -> Result<Self, String> {
        // Serde's own message could quote a secret into the log.
        serde_json::from_str(body).map_err(|why| format!("a row cannot be read at its byte {}", why.column()))
    }
}
