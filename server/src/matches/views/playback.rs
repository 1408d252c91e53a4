//! Showing an audience its own past again. It is worked out from that audience's feed, and so holds nothing new.

use defilade_protocol::{Entry, Playback, PlaybackQuery, Scene};

use super::Snapshot;
use super::narrator::reports;

/// Each scene holds a whole board, so one answer has few.
const SCENES: usize = 16;

impl Snapshot {
    pub(super) fn playback(&self, query: &PlaybackQuery, feed: &[Entry]) -> Playback {
        let mut picture = self.blank_picture();
        let mut reports = reports(feed).peekable();
        let mut to_skip = query.skip;
        while let Some((seq, report)) = reports.next_if(|&(seq, _)| seq <= query.after || to_skip > 0) {
            to_skip -= u32::from(picture.take_in(report) && seq > query.after);
        }
        let start = picture.board();
        let mut scenes = std::iter::from_fn(|| {
            let (_, report) = reports.find(|(_, report)| picture.take_in(report))?;
            Some(Scene { report: report.clone(), board: picture.board() })
        });
        Playback { start, scenes: scenes.by_ref().take(SCENES).collect(), more: scenes.next().is_some() }
    }
}
