//! All that one audience has been told. It is most of a match's memory and is seldom read again, so it is kept as the
//! JSON that sockets are sent, and all but the latest is compressed.

use std::ops::Index;
use std::sync::Arc;

use defilade_protocol::{Entry, Fact, MatchFact, PerSide, Report, Side};
use defilade_rules::Ruling;
use lz4_flex::block::{compress_prepend_size, decompress_size_prepended};

use crate::matches::notes::Note;
use crate::matches::{self, Row, Terms};
use crate::seat_id::Viewer;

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
pub struct Feeds {
    of: [Arc<Feed>; Viewer::ALL.len()],
    has_an_umpire: bool,
    muted: PerSide<bool>,
    hides_chat: bool,
}

impl Index<Viewer> for Feeds {
    type Output = Arc<Feed>;

    fn index(&self, viewer: Viewer) -> &Arc<Feed> {
        &self.of[viewer.index()]
    }
}

pub fn is_chat(report: &Report) -> bool {
    matches!(report.fact, Fact::Match(MatchFact::Chat { .. } | MatchFact::Said { .. }))
}

/// For the umpire, in words, what one side alone has perceived.
fn overheard(side: Side, reports: &[Report], in_public: &[Report], terms: &Terms) -> Vec<Report> {
    let private = reports.iter().filter(|report| in_public.iter().all(|public| public.fact != report.fact));
    let text = |it: &Report| {
        if it.text.is_empty() { String::new() } else { format!("[{}] {}", terms.side_name(side), it.text) }
    };
    let mut all =
        Vec::from_iter(private.map(|it| Report { text: text(it), fact: Fact::Match(MatchFact::Overheard { side }) }));
    all.dedup();
    all
}

impl Feeds {
    pub fn is_muted(&self, side: Side) -> bool {
        self.muted[side]
    }

    pub fn hides_chat(&self) -> bool {
        self.hides_chat
    }

    /// Takes the chat out of the public feed, whose entries keep their numbers, and lets no more in.
    pub fn hide_chat(&mut self) {
        if std::mem::replace(&mut self.hides_chat, true) {
            return;
        }
        let (public, blank) = (
            &mut self.of[Viewer::Public.index()],
            Report { text: String::new(), fact: Fact::Match(MatchFact::Announced) },
        );
        let mut feed = Feed { last_news: public.last_news, ..Feed::default() };
        for Entry { reports, .. } in public.entries() {
            feed.push(&Vec::from_iter(reports.iter().map(|report| if is_chat(report) { &blank } else { report })));
        }
        *public = feed.into();
    }

    pub fn apply(&mut self, row: &Row, terms: &Terms) {
        for entry in &row.entries {
            match *entry {
                matches::Entry::Pace(pace) => self.has_an_umpire = pace.umpire,
                matches::Entry::Muted(side, muted) => self.muted[side] = muted,
                matches::Entry::Shown => self.hide_chat(),
                _ => {}
            }
        }
        let has_an_umpire = self.has_an_umpire;
        for viewer in Viewer::ALL.into_iter().filter(|&viewer| viewer != Viewer::Umpire || has_an_umpire) {
            for reports in row.inherited().iter().map(|it| &it.reports[viewer.audience()]).filter(|it| !it.is_empty()) {
                Arc::make_mut(&mut self.of[viewer.index()]).push(&Vec::from_iter(reports));
            }
            let (notes, ruling) = (self.notes_for(viewer, row, terms), row.ruling());
            let heard =
                |ruling: &Ruling, side| overheard(side, &ruling.reports[Some(side)], &ruling.reports.spectators, terms);
            let private =
                ruling.filter(|_| viewer == Viewer::Umpire).map(|it| Side::BOTH.map(|side| heard(it, side)).concat());
            let facts = ruling.into_iter().flat_map(|it| &it.reports[viewer.audience()]);
            let reports = Vec::from_iter(notes.iter().chain(private.iter().flatten()).chain(facts));
            // An audience that perceived nothing of a row is never told that there was one.
            if !reports.is_empty() {
                let feed = Arc::make_mut(&mut self.of[viewer.index()]);
                feed.push(&reports);
                feed.last_news = row.at;
                if row.is_requested() && row.handed_over().map(Viewer::Side) == Some(viewer) {
                    feed.last_hand_over = feed.seq();
                }
            }
        }
    }

    fn notes_for(&self, viewer: Viewer, row: &Row, terms: &Terms) -> Vec<Report> {
        let is_spared = |report: &Report| match (viewer, &report.fact) {
            (Viewer::Side(own), &Fact::Match(MatchFact::Chat { side, .. })) => side != own && self.muted[own],
            _ => viewer == Viewer::Public && self.hides_chat && is_chat(report),
        };
        let report = |entry: &matches::Entry| match *entry {
            matches::Entry::Note(ref note) => Some(note.report(terms)).filter(|report| !is_spared(report)),
            matches::Entry::NoteTo(own, ref note) if own == viewer => Some(note.report(terms)),
            matches::Entry::NoteTo(Viewer::Side(side), ref note) if viewer == Viewer::Umpire => match note {
                Note::Said(_) => Some(note.report(terms)),
                Note::Umpire(_) => None,
                _ => overheard(side, &[note.report(terms)], &[], terms).pop(),
            },
            _ => None,
        };
        row.entries.iter().filter_map(report).collect()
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

    pub fn entry(&self, seq: u64) -> Option<Entry> {
        let mut found = None;
        self.read_after(seq.checked_sub(1)?, |entry| {
            _ = found.get_or_insert_with(|| Entry::from_json(entry).expect("it was written here"))
        });
        found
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
