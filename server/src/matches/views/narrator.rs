//! Makes the entries of one audience's feed from rows, and puts their facts into words.

use std::sync::Arc;

use defilade_protocol::{Entry, Fact, MatchFact, PerSide, Report, Side};
use defilade_rules::{Picture, Ruling};

use super::Snapshot;
use super::feed::{Feed, is_chat, overheard};
use crate::matches::{Row, Terms};
use crate::seat_id::Viewer;

/// An audience as of one row, ready to be told of those that follow.
pub struct Narrator {
    viewer: Viewer,
    terms: Arc<Terms>,
    feed: Feed,
    picture: Arc<dyn Picture>,
    /// The umpire's alone.
    sides: Option<PerSide<Arc<dyn Picture>>>,
}

impl Snapshot {
    /// The narrator of all that has happened between an earlier snapshot and this.
    pub fn narrator_since(&self, earlier: &Self) -> Narrator {
        let feed = Feed { chat_hidden_at: self.feed.chat_hidden_at, for_the_lesson: None, ..earlier.feed };
        let sides = earlier.truth.as_ref().map(|truth| PerSide::from_fn(|side| truth.share_picture(side.into())));
        Narrator {
            viewer: self.viewer,
            terms: Arc::clone(&self.terms),
            feed,
            picture: Arc::clone(&earlier.picture),
            sides,
        }
    }

    /// Its whole feed, from the match's rows. The secrets of a side that it does not know of may be left out of them.
    pub fn feed<'a>(&self, rows: impl IntoIterator<Item = &'a Row>) -> Vec<Entry> {
        let blank = |side: Side| self.terms.blank_picture(side.into()).into();
        let narrator = Narrator {
            viewer: self.viewer,
            terms: Arc::clone(&self.terms),
            feed: Feed { chat_hidden_at: self.feed.chat_hidden_at, ..Feed::default() },
            picture: self.blank_picture().into(),
            sides: self.truth.is_some().then(|| PerSide::from_fn(blank)),
        };
        let mut entries = narrator.tell(rows);
        entries.truncate(self.seq() as usize);
        entries
    }
}

impl Narrator {
    pub fn tell<'a>(mut self, rows: impl IntoIterator<Item = &'a Row>) -> Vec<Entry> {
        let mut entries = Vec::new();
        for row in rows {
            for ruling in row.inherited() {
                let reports = self.reports_of(ruling);
                entries.extend(self.entry(reports));
            }
            self.feed.heed_muting(self.viewer, row);
            let notes = self.feed.notes_in(self.viewer, row, &self.terms);
            let mut reports = row.ruling().map(|ruling| self.reports_of(ruling)).unwrap_or_default();
            reports.splice(..0, notes);
            entries.extend(self.entry(reports));
        }
        entries
    }

    fn entry(&mut self, mut reports: Vec<Report>) -> Option<Entry> {
        for report in reports.iter_mut().filter(|report| self.feed.chat_hidden_at.is_some() && is_chat(report)) {
            *report = Report { text: String::new(), fact: Fact::Match(MatchFact::Announced) };
        }
        self.feed.seq += u64::from(!reports.is_empty());
        (!reports.is_empty()).then_some(Entry { seq: self.feed.seq, reports })
    }

    fn reports_of(&mut self, ruling: &Ruling) -> Vec<Report> {
        let own = in_words(&mut self.picture, &ruling.reports[self.viewer.audience()]);
        let Some(sides) = &mut self.sides else { return own };
        let mut all = Vec::new();
        for side in Side::BOTH {
            let reports = in_words(&mut sides[side], &ruling.reports[Some(side)]);
            let private = reports.iter().filter(|report| own.iter().all(|public| public.fact != report.fact));
            all.extend(private.map(|report| overheard(side, report, &self.terms)));
        }
        all.dedup();
        all.extend(own);
        all
    }
}

/// Gives words to the reports that were stored with none, and takes each into the picture.
fn in_words(picture: &mut Arc<dyn Picture>, reports: &[Report]) -> Vec<Report> {
    if Arc::get_mut(picture).is_none() {
        *picture = picture.fork();
    }
    let picture = Arc::get_mut(picture).expect("no one else has it");
    let tell = |report: &Report| {
        let text = if report.text.is_empty() { picture.narrate(&report.fact) } else { report.text.clone() };
        picture.take_in(report);
        Report { text, fact: report.fact.clone() }
    };
    reports.iter().map(tell).collect()
}

/// Every report of a feed, each with the number of its entry.
pub fn reports(feed: &[Entry]) -> impl Iterator<Item = (u64, &Report)> {
    feed.iter().flat_map(|entry| entry.reports.iter().map(|report| (entry.seq, report)))
}
