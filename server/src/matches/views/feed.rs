//! Which rows each audience is told of, and how far its feed has come. The entries themselves are not kept: a
//! [narrator](super::narrator) makes them from the rows, for whoever reads.

use std::ops::Index;
use std::sync::Arc;

use defilade_protocol::{Fact, MatchFact, Report, Side};
use defilade_rules::{Audience, Ruling};
use serde::{Deserialize, Serialize};

use crate::matches::notes::Note;
use crate::matches::{Entry, Row, Terms};
use crate::seat_id::Viewer;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Feed {
    /// The number of its last entry.
    pub seq: u64,
    /// The entry in which its player last handed over himself.
    pub last_hand_over: u64,
    /// When it last grew, in seconds since 1970.
    pub last_news: u64,
    /// Whether a side is spared its enemy's chat.
    pub is_muted: bool,
    /// In the public feed, the chat up to this entry is blank, and there is none after it.
    pub chat_hidden_at: Option<u64>,
    /// In a guided first game, every fact of play, since each view's lesson follows from them.
    pub for_the_lesson: Option<Arc<Vec<Report>>>,
}

/// Every audience's feed.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Feeds([Feed; Viewer::ALL.len()]);

impl Index<Viewer> for Feeds {
    type Output = Feed;

    fn index(&self, viewer: Viewer) -> &Feed {
        &self.0[viewer.index()]
    }
}

pub fn is_chat(report: &Report) -> bool {
    matches!(report.fact, Fact::Match(MatchFact::Chat { .. } | MatchFact::Said { .. }))
}

impl Feeds {
    pub fn is_muted(&self, side: Side) -> bool {
        self[side.into()].is_muted
    }

    pub fn hides_chat(&self) -> bool {
        self[Viewer::Public].chat_hidden_at.is_some()
    }

    /// Takes the chat out of the public feed, whose entries keep their numbers, and lets no more in.
    pub fn hide_chat(&mut self) {
        let public = &mut self.0[Viewer::Public.index()];
        public.chat_hidden_at.get_or_insert(public.seq);
    }

    pub fn apply(&mut self, row: &Row, terms: &Terms, has_an_umpire: bool, is_a_lesson: bool) {
        if row.entries.iter().any(|entry| matches!(entry, Entry::Shown)) {
            self.hide_chat();
        }
        for viewer in Viewer::ALL.into_iter().filter(|&viewer| viewer != Viewer::Umpire || has_an_umpire) {
            let feed = &mut self.0[viewer.index()];
            feed.apply(viewer, row, terms);
            if is_a_lesson && viewer.side().is_some() {
                let rulings = row.inherited().iter().chain(row.ruling());
                let facts = rulings.flat_map(|ruling| &ruling.reports[viewer.audience()]).cloned();
                Arc::make_mut(feed.for_the_lesson.get_or_insert_default()).extend(facts);
            }
        }
    }
}

impl Feed {
    fn apply(&mut self, viewer: Viewer, row: &Row, terms: &Terms) {
        self.seq += row.inherited().iter().filter(|it| !it.reports[viewer.audience()].is_empty()).count() as u64;
        let is_perceived = |ruling: &Ruling| {
            let is_heard = |audience: &Audience| *audience == viewer.audience() || viewer == Viewer::Umpire;
            Audience::ALL.into_iter().filter(is_heard).any(|audience| !ruling.reports[audience].is_empty())
        };
        self.heed_muting(viewer, row);
        // An audience that perceived nothing of a row is never told that there was one.
        if row.ruling().is_some_and(is_perceived) || !self.notes_in(viewer, row, terms).is_empty() {
            (self.seq, self.last_news) = (self.seq + 1, row.at);
            if row.is_requested() && row.handed_over().map(Viewer::Side) == Some(viewer) {
                self.last_hand_over = self.seq;
            }
        }
    }

    pub(super) fn heed_muting(&mut self, viewer: Viewer, row: &Row) {
        for entry in &row.entries {
            if let Entry::Muted(side, is_muted) = *entry
                && viewer == side.into()
            {
                self.is_muted = is_muted;
            }
        }
    }

    /// What the next row tells its viewer of things around the table.
    pub(super) fn notes_in(&self, viewer: Viewer, row: &Row, terms: &Terms) -> Vec<Report> {
        let is_spared = |report: &Report| match (viewer, &report.fact) {
            (Viewer::Side(own), &Fact::Match(MatchFact::Chat { side, .. })) => side != own && self.is_muted,
            _ => self.chat_hidden_at.is_some_and(|seq| seq <= self.seq) && is_chat(report),
        };
        let report = |entry: &Entry| match *entry {
            Entry::Note(ref note) => Some(note.report(terms)).filter(|report| !is_spared(report)),
            Entry::NoteTo(own, ref note) if own == viewer => Some(note.report(terms)),
            Entry::NoteTo(Viewer::Side(side), ref note) if viewer == Viewer::Umpire => match note {
                Note::Said(_) => Some(note.report(terms)),
                Note::Umpire(_) => None,
                _ => Some(overheard(side, &note.report(terms), terms)),
            },
            _ => None,
        };
        row.entries.iter().filter_map(report).collect()
    }
}

/// For the umpire, in words, what one side alone has perceived.
pub(super) fn overheard(side: Side, Report { text, .. }: &Report, terms: &Terms) -> Report {
    let text = if text.is_empty() { String::new() } else { format!("[{}] {text}", terms.side_name(side)) };
    Report { text, fact: Fact::Match(MatchFact::Overheard { side }) }
}
