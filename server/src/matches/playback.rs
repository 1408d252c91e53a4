//! Showing an audience its own past again. It is worked out from that audience's feed, and so holds nothing new.

use std::sync::Arc;

use defilade_protocol::{Playback, PlaybackQuery, Scene, Side};

use super::Match;

/// Each scene holds a whole board, so one answer has few.
const SCENES: usize = 16;

impl Match {
    pub(super) fn playback(&self, audience: Option<Side>, query: &PlaybackQuery) -> Playback {
        let mut picture = Arc::clone(&self.terms.scenario).blank_picture(&self.terms.optional_rules, audience);
        let mut reports = self.reports(audience).peekable();
        let mut to_skip = query.skip;
        while let Some((seq, report)) = reports.next_if(|&(seq, _)| seq <= query.after || to_skip > 0) {
            to_skip -= u32::from(picture.take_in(&report) && seq > query.after);
        }
        let start = picture.board();
        let mut scenes = std::iter::from_fn(|| {
            let (_, report) = reports.find(|(_, report)| picture.take_in(report))?;
            Some(Scene { report, board: picture.board() })
        });
        Playback { start, scenes: scenes.by_ref().take(SCENES).collect(), more: scenes.next().is_some() }
    }
}
