//! All that one audience has been told. It is most of a match's memory and is seldom read again, so it is kept as the
//! JSON that sockets are sent, and all but the latest is compressed.

use std::ops::Index;
use std::sync::Arc;

use defilade_protocol::{Entry, PerAudience, Report};
use defilade_rules::Audience;
use lz4_flex::block::{compress_prepend_size, decompress_size_prepended};

use crate::matches::{self, Row, Terms};

/// In bytes. Less would compress worse, and more would wait uncompressed.
const BUNDLE: usize = 4096;

#[derive(Clone, Default)]
pub struct Feed {
    /// Runs of entries, one to a line, each with the number of its last.
    bundles: Vec<(u64, Arc<[u8]>)>,
    /// The entries since, one to a line, and where each starts.
    latest: Vec<u8>,
    starts: Vec<usize>,
    /// The entry in which its player last handed over himself.
    last_hand_over: u64,
    /// When it last grew, in seconds since 1970.
    last_news: u64,
}

/// Every audience's feed. They are kept in memory, since the time that it takes to read rows would tell of the enemy's
/// drafts among them.
#[derive(Clone, Default)]
pub struct Feeds(PerAudience<Arc<Feed>>);

impl Index<Audience> for Feeds {
    type Output = Arc<Feed>;

    fn index(&self, audience: Audience) -> &Arc<Feed> {
        &self.0[audience]
    }
}

impl Feeds {
    pub fn apply(&mut self, row: &Row, terms: &Terms) {
        for audience in Audience::ALL {
            let notes = Vec::from_iter(row.entries.iter().filter_map(|entry| match entry {
                matches::Entry::Note(note) => Some(note.report(terms)),
                matches::Entry::NoteTo(own, note) if *own == audience => Some(note.report(terms)),
                _ => None,
            }));
            let reports =
                Vec::from_iter(notes.iter().chain(row.ruling().into_iter().flat_map(|it| &it.reports[audience])));
            // An audience that perceived nothing of a row is never told that there was one.
            if !reports.is_empty() {
                let feed = Arc::make_mut(&mut self.0[audience]);
                feed.push(&reports);
                feed.last_news = row.at;
                if row.is_requested() && row.handed_over().map(Audience::Side) == Some(audience) {
                    feed.last_hand_over = feed.seq();
                }
            }
        }
    }
}

impl Feed {
    fn bundled(&self) -> u64 {
        self.bundles.last().map_or(0, |(last, _)| *last)
    }

    /// The number of its last entry.
    pub fn seq(&self) -> u64 {
        self.bundled() + self.starts.len() as u64
    }

    pub fn last_hand_over(&self) -> u64 {
        self.last_hand_over
    }

    pub fn last_news(&self) -> u64 {
        self.last_news
    }

    fn push(&mut self, reports: &[&Report]) {
        if self.latest.len() >= BUNDLE {
            self.bundles.push((self.seq(), compress_prepend_size(&self.latest).into()));
            self.starts.clear();
            self.latest.clear();
            self.latest.shrink_to(2 * BUNDLE);
        }
        self.latest.extend((!self.starts.is_empty()).then_some(b'\n'));
        self.starts.push(self.latest.len());
        Entry::write_json(self.seq(), reports, &mut self.latest);
    }

    /// Each entry after `seq`, as JSON.
    fn read_after(&self, seq: u64, mut read: impl FnMut(&[u8])) {
        for (last, bundle) in &self.bundles[self.bundles.partition_point(|(last, _)| *last <= seq)..] {
            let lines = decompress_size_prepended(bundle).expect("it was compressed here");
            let entries = Vec::from_iter(lines.split(|&byte| byte == b'\n'));
            entries[entries.len().saturating_sub((last - seq) as usize)..].iter().for_each(|entry| read(entry));
        }
        for (nth, &start) in self.starts.iter().enumerate().skip(seq.saturating_sub(self.bundled()) as usize) {
            read(&self.latest[start..self.starts.get(nth + 1).map_or(self.latest.len(), |next| next - 1)]);
        }
    }

    /// The entries after `seq`, with commas between them.
    pub fn json_after(&self, seq: u64) -> Vec<u8> {
        let mut json = Vec::new();
        self.read_after(seq, |entry| {
            json.extend((!json.is_empty()).then_some(b','));
            json.extend_from_slice(entry);
        });
        json
    }

    pub fn entries(&self) -> Vec<Entry> {
        let mut entries = Vec::new();
        self.read_after(0, |entry| entries.push(Entry::from_json(entry).expect("it was written here")));
        entries
    }

    /// Every report, each with the number of its entry.
    pub fn reports(&self) -> impl Iterator<Item = (u64, Report)> {
        self.entries()
            .into_iter()
            .flat_map(|Entry { seq, reports }| reports.into_iter().map(move |report| (seq, report)))
    }
}
