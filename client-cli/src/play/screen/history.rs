//! Shows earlier positions: a recap that runs by itself, and the replay of a finished match.

use std::collections::VecDeque;

use crossterm::event::KeyCode;
use defilade_protocol::socket::Ask;
use defilade_protocol::{Moment, Playback, PlaybackQuery, ReplayQuery, Report, Scene, Side, View};

use super::state::{Purpose, ScreenState};
use crate::draw::place_of;

pub struct History {
    /// The current view, with the earlier board in it.
    pub view: View,
    pub reports: Vec<Report>,
    pub kind: Kind,
}

pub enum Kind {
    Recap {
        scenes: VecDeque<Scene>,
        asked: PlaybackQuery,
        more: bool,
    },
    /// The requested step and side. They change at once, so that keys pressed faster than answers all count.
    Replay {
        step: u32,
        steps: u32,
        eyes: Option<Side>,
    },
}

impl ScreenState<'_> {
    /// Plays out what came after an entry of the feed.
    pub fn recap(&mut self, after: u64) {
        let asked = PlaybackQuery::new(after, 0);
        self.ask(Purpose::Recap, Ask::Playback(asked.clone()));
        let kind = Kind::Recap { scenes: VecDeque::new(), asked, more: true };
        self.history = Some(History { view: self.view.clone(), reports: Vec::new(), kind });
    }

    pub fn is_recapping(&self) -> bool {
        matches!(self.history, Some(History { kind: Kind::Recap { .. }, .. }))
    }

    /// What a recap is showing now.
    pub fn scene(&self) -> Option<&Report> {
        self.history.as_ref().filter(|_| self.is_recapping())?.reports.last()
    }

    pub fn stop_recap(&mut self) {
        if self.is_recapping() {
            self.history = None;
        }
    }

    pub fn take_scenes(&mut self, playback: Playback) {
        let Some(History { kind: Kind::Recap { scenes, asked, more }, reports, .. }) = &mut self.history else {
            return;
        };
        asked.skip += playback.scenes.len() as u32;
        scenes.extend(playback.scenes);
        *more = playback.more;
        let (is_first, next) = (reports.is_empty(), more.then(|| asked.clone()));
        next.into_iter().for_each(|next| self.ask(Purpose::Recap, Ask::Playback(next)));
        if is_first {
            self.next_scene();
        }
    }

    pub fn next_scene(&mut self) {
        let Some(History { kind: Kind::Recap { scenes, more, .. }, view, reports }) = &mut self.history else { return };
        match scenes.pop_front() {
            Some(Scene { report, board, .. }) => {
                self.map.reveal(place_of(&report));
                view.board = board;
                reports.push(report);
            }
            None if *more => {}
            None => self.history = None,
        }
    }

    pub fn replay(&self, step: u32, role: Option<Side>) {
        let mut query = ReplayQuery::default();
        (query.step, query.role) = (step, role);
        self.ask(Purpose::Replay(role, self.history.is_none()), Ask::Replay(query));
    }

    pub fn take_moment(&mut self, Moment { step, steps, board, reports, .. }: Moment, role: Option<Side>, opens: bool) {
        let kind = match self.history.take() {
            Some(History { kind: kind @ Kind::Replay { .. }, .. }) if !opens => kind,
            _ if opens => Kind::Replay { step, steps, eyes: role },
            _ => return,
        };
        let mut view = self.view.clone();
        (view.board, view.role) = (board, role);
        self.map.reveal(reports.iter().rev().find_map(place_of));
        self.history = Some(History { view, reports, kind });
    }

    /// Handles a key during a replay, and returns whether it was used.
    pub fn handle_replay_key(&mut self, key: KeyCode) -> bool {
        let Some(History { kind: Kind::Replay { step, steps, eyes }, .. }) = &mut self.history else { return false };
        match key {
            KeyCode::Left => *step = step.saturating_sub(1),
            KeyCode::Right => *step = step.saturating_add(1).min(*steps),
            KeyCode::Home => *step = 0,
            KeyCode::End => *step = *steps,
            KeyCode::Tab => {
                *eyes = eyes.map_or(Some(Side::Attacker), |side| (side == Side::Attacker).then_some(Side::Defender))
            }
            KeyCode::Esc => {
                self.history = None;
                return true;
            }
            _ => return false,
        }
        let (step, eyes) = (*step, *eyes);
        self.replay(step, eyes);
        true
    }
}
