//! One request that changed a match, as it is stored. An entry that has been released must always read.

use defilade_protocol::Side;
use defilade_rules::{Audience, Ruling, StoredPlan};
use serde::{Deserialize, Serialize};

use super::automation::Standing;
use super::branches::Past;
use super::notes::Note;
use super::pace::Pace;
use super::proposals::Proposed;
use super::requests::Request;
use super::seats::SeatEvent;
use super::teams::TeamEvent;
use super::tournament::TournamentEvent;
use crate::seat_id::{SeatId, Viewer};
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
    Team(SeatId, TeamEvent),
    Proposed(Proposed),
    /// By the umpire.
    Paused(bool),
    TimeGiven(Side, u64),
    /// Whether a side is spared its enemy's chat.
    Muted(Side, bool),
    /// Strangers may be led to the match, so its chat is hidden from all but its players.
    Shown,
    /// Someone has been invited to a branch of it.
    Promised,
    /// What a branch begins with.
    Inherited(Past),
    /// All of a side's standing orders, from now on.
    Standing(Side, Standing),
    /// A side's plan, from now on.
    Plan(Side, Option<StoredPlan>),
    Tournament(TournamentEvent),
    /// A match that was to be rated has ended before both sides had played.
    Unrated,
    /// For every audience's feed.
    Note(Note),
    NoteTo(Viewer, Note),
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

    pub(super) fn tell(&mut self, viewer: Viewer, note: Note) {
        self.entries.push(Entry::NoteTo(viewer, note));
    }

    pub fn ruling(&self) -> Option<&Ruling> {
        self.entries.iter().find_map(|entry| if let Entry::Ruling(ruling) = entry { Some(ruling) } else { None })
    }

    /// Those that it inherits, and its own.
    pub(super) fn rulings_mut(&mut self) -> impl Iterator<Item = &mut Ruling> {
        self.entries.iter_mut().flat_map(|entry| match entry {
            Entry::Inherited(past) => &mut past.rulings[..],
            Entry::Ruling(ruling) => std::slice::from_mut(ruling),
            _ => &mut [],
        })
    }

    pub(super) fn inherited(&self) -> &[Ruling] {
        let past = self.entries.iter().find_map(|entry| if let Entry::Inherited(it) = entry { Some(it) } else { None });
        past.map_or(&[], |past| &past.rulings)
    }

    /// The side whose segment it ends, or who ends the match by it.
    pub(super) fn handed_over(&self) -> Option<Side> {
        self.ruling().filter(|ruling| ruling.moves_play_on())?.side
    }

    /// Whether a player sent it, as he did not what a standing order or a clock has done.
    pub(super) fn is_requested(&self) -> bool {
        self.sender().is_some()
    }

    pub(super) fn sender(&self) -> Option<SeatId> {
        self.entries
            .iter()
            .find_map(|entry| if let Entry::Request(request) = entry { Some(request.seat) } else { None })
    }

    pub(super) fn events_of(&self, seat: SeatId) -> impl Iterator<Item = &SeatEvent> + Clone {
        self.entries.iter().filter_map(move |entry| match entry {
            Entry::Seat(own, event) if *own == seat => Some(event),
            _ => None,
        })
    }

    /// The side that alone could be answered otherwise because of this row, if there is one.
    pub fn secret_of(&self) -> Option<Side> {
        let is_secret_of = |side: Side, entry: &Entry| match entry {
            Entry::Request(request) => request.seat.side() == Some(side),
            // A node that has not heard of a token cannot tell whose it is.
            Entry::Seat(seat, event) => seat.side() == Some(side) && event.device().is_none(),
            Entry::Team(seat, _) => seat.side() == Some(side),
            Entry::Standing(own, _) | Entry::Plan(own, _) | Entry::Muted(own, _) => *own == side,
            Entry::NoteTo(viewer, _) => *viewer == side.into(),
            Entry::Ruling(ruling) => Audience::ALL.iter().all(|&it| it == side.into() || ruling.reports[it].is_empty()),
            Entry::Pace(_)
            | Entry::Bid(..)
            | Entry::Proposed(_)
            | Entry::Tournament(_)
            | Entry::Unrated
            | Entry::Paused(_)
            | Entry::TimeGiven(..)
            | Entry::Shown
            | Entry::Promised
            | Entry::Inherited(_)
            | Entry::Note(_) => false,
        };
        // An umpire's own part in a ruling is no one else's business either.
        let is_the_umpires = |entry: &Entry| {
            matches!(entry, Entry::Request(Request { seat: SeatId::Umpire, .. }) | Entry::NoteTo(Viewer::Umpire, _))
        };
        Side::BOTH.into_iter().find(|&side| self.entries.iter().all(|it| is_the_umpires(it) || is_secret_of(side, it)))
    }

    pub fn from_stored(body: &str) -> Result<Self, String> {
        // Serde's own message could quote a secret into the log.
        serde_json::from_str(body).map_err(|why| format!("a row cannot be read at its byte {}", why.column()))
    }
}
