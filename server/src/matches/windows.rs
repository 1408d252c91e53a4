//! The sockets that follow a match.

use std::sync::Arc;

use axum::body::Bytes;
use defilade_protocol::{Error, ErrorCode, PerAudience, Side, View};
use tokio::sync::mpsc;

use super::{Key, Match, Update};
use crate::limits::Quotas;

/// Updates that may wait for one socket. Past them it is closed, never skipped over, and it resumes from its `seq`.
const BACKLOG: usize = 64;

/// A socket's frames, and at last the reason that there are no more.
pub(crate) type Frames = mpsc::Receiver<Result<Bytes, Error>>;

struct Window {
    key: Option<Key>,
    audience: Option<Side>,
    /// The view that it has, if it is sent patches.
    shown: Option<Arc<View>>,
    frames: mpsc::Sender<Result<Bytes, Error>>,
}

/// An audience's update, and each frame that has been made of it, with the view that it patches.
struct News {
    update: Update,
    frames: Vec<(Option<Arc<View>>, Bytes)>,
}

impl News {
    /// Windows that were told the last update together share one frame.
    fn frame_for(&mut self, window: &mut Window) -> Bytes {
        let old = window.shown.as_mut().map(|shown| std::mem::replace(shown, Arc::clone(&self.update.view)));
        let address = |view: &Option<Arc<View>>| view.as_ref().map(Arc::as_ptr);
        if let Some((_, frame)) = self.frames.iter().find(|(patched, _)| address(patched) == address(&old)) {
            return frame.clone();
        }
        let frame = Bytes::from(old.as_ref().map_or_else(|| self.update.whole(None), |old| self.update.patch(old)));
        self.frames.push((old, frame.clone()));
        frame
    }
}

/// Each socket is a window of its own, so closing an old one can never touch a new one on the same seat.
#[derive(Default)]
pub(crate) struct Windows {
    open: Vec<Window>,
    /// The last entry that each audience's windows have been sent.
    told: PerAudience<u64>,
}

impl Windows {
    pub fn check_has_room(&self, audience: Option<Side>, quotas: Quotas) -> Result<(), Error> {
        let open = self.open.iter().filter(|window| window.audience == audience && !window.frames.is_closed()).count();
        let message = match audience {
            Some(_) if open >= quotas.sockets_on_a_seat => {
                format!("Your seat has {open} sockets open. Close one first.")
            }
            None if open >= quotas.spectators => format!("This match has {open} spectators, and room for no more."),
            _ => return Ok(()),
        };
        Err(Error::new(ErrorCode::TooOften, message))
    }

    pub fn open(&mut self, key: Option<Key>, audience: Option<Side>, shown: Option<Arc<View>>) -> Frames {
        let (frames, receiver) = mpsc::channel(BACKLOG + 1);
        self.open.retain(|window| !window.frames.is_closed());
        self.open.push(Window { key, audience, shown, frames });
        receiver
    }

    pub fn is_open_for(&self, game: &Match, side: Side) -> bool {
        self.open
            .iter()
            .any(|window| !window.frames.is_closed() && game.audience(window.key.as_ref()) == Ok(Some(side)))
    }

    pub fn are_all_closed(&self) -> bool {
        self.open.iter().all(|window| window.frames.is_closed())
    }

    /// Brings each window up to a match, all of whose rows are durable.
    pub fn tell(&mut self, game: &Match) {
        let told = std::mem::replace(&mut self.told, PerAudience::from_fn(|audience| game.seq(audience)));
        if told == self.told {
            return;
        }
        let mut news = PerAudience::<Option<News>>::default();
        let gather = |audience| News { update: game.update(audience, told[audience]), frames: Vec::new() };
        self.open.retain_mut(|window| {
            let next = match game.audience(window.key.as_ref()) {
                Err(revoked) => Err(revoked),
                Ok(audience) if told[audience] >= game.seq(audience) => return true,
                // The last place in the queue is kept for saying so.
                Ok(_) if window.frames.capacity() <= 1 => {
                    Err(Error::new(ErrorCode::TooSlow, "This socket fell too far behind. Resume from your `seq`."))
                }
                Ok(audience) => Ok(news[audience].get_or_insert_with(|| gather(audience)).frame_for(window)),
            };
            let stays = next.is_ok();
            window.frames.try_send(next).is_ok() && stays
        });
    }
}
