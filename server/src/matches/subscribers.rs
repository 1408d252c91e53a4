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

struct Subscriber {
    key: Option<Key>,
    audience: Option<Side>,
    /// The view that it has, if it is sent patches.
    shown: Option<Arc<View>>,
    frames: mpsc::Sender<Result<Bytes, Error>>,
}

/// What the subscribers are to be told of a row. It is written while the match is still in the processor's cache, and
/// before the row is durable, so making it changes no subscriber.
pub(super) struct Broadcast {
    seqs: PerAudience<u64>,
    /// For each subscriber, in their order.
    news: Vec<Option<News>>,
}

/// A frame and the view that it leads to, or why the subscriber closes.
type News = Result<(Bytes, Arc<View>), Error>;

/// An audience's update, and each frame that has been made of it, with the view that it patches.
struct AudienceUpdate<'a> {
    update: Update,
    frames: Vec<(Option<&'a View>, Bytes)>,
}

impl<'a> AudienceUpdate<'a> {
    /// Subscribers that were told the last update together share one frame.
    fn frame_after(&mut self, old: Option<&'a View>) -> Bytes {
        let address = |view: Option<&View>| view.map(std::ptr::from_ref);
        if let Some((_, frame)) = self.frames.iter().find(|(patched, _)| address(*patched) == address(old)) {
            return frame.clone();
        }
        let frame = Bytes::from(old.map_or_else(|| self.update.whole(None), |old| self.update.patch(old)));
        self.frames.push((old, frame.clone()));
        frame
    }
}

/// A match's open sockets. Each subscribes by itself, so closing an old one can never touch a new one on the same seat.
#[derive(Default)]
pub(crate) struct Subscribers {
    open: Vec<Subscriber>,
    /// The last entry that each audience's subscribers have been sent.
    told: PerAudience<u64>,
}

impl Subscribers {
    pub fn check_has_room(&self, audience: Option<Side>, quotas: Quotas) -> Result<(), Error> {
        let open = self
            .open
            .iter()
            .filter(|subscriber| subscriber.audience == audience && !subscriber.frames.is_closed())
            .count();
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
        self.open.retain(|subscriber| !subscriber.frames.is_closed());
        self.open.push(Subscriber { key, audience, shown, frames });
        receiver
    }

    pub fn is_open_for(&self, game: &Match, side: Side) -> bool {
        self.open.iter().any(|subscriber| {
            !subscriber.frames.is_closed() && game.audience(subscriber.key.as_ref()) == Ok(Some(side))
        })
    }

    /// `why` is the reason that the match could not be loaded.
    pub(super) fn close_if_removed(&mut self, why: &Error) {
        if why.code == ErrorCode::NotFound {
            self.open.drain(..).for_each(|subscriber| drop(subscriber.frames.try_send(Err(why.clone()))));
        }
    }

    pub fn are_all_closed(&self) -> bool {
        self.open.iter().all(|subscriber| subscriber.frames.is_closed())
    }

    /// Prepares the frames that would bring each subscriber up to date.
    pub(super) fn broadcast(&self, game: &Match) -> Broadcast {
        let seqs = PerAudience::from_fn(|audience| game.seq(audience));
        if seqs == self.told {
            return Broadcast { seqs, news: Vec::new() };
        }
        let mut updates = PerAudience::<Option<AudienceUpdate>>::default();
        let news = self.open.iter().map(|subscriber| match game.audience(subscriber.key.as_ref()) {
            Err(revoked) => Some(Err(revoked)),
            Ok(audience) if self.told[audience] >= seqs[audience] => None,
            // The last place in the queue is kept for saying so.
            Ok(_) if subscriber.frames.capacity() <= 1 => {
                Some(Err(Error::new(ErrorCode::TooSlow, "This socket fell too far behind. Resume from your `seq`.")))
            }
            Ok(audience) => {
                let gather =
                    || AudienceUpdate { update: game.update(audience, self.told[audience]), frames: Vec::new() };
                let update = updates[audience].get_or_insert_with(gather);
                Some(Ok((update.frame_after(subscriber.shown.as_deref()), Arc::clone(&update.update.view))))
            }
        });
        Broadcast { news: news.collect(), seqs }
    }

    /// Sends a broadcast, once all of its rows are durable. No subscriber may have opened since it was written.
    pub(super) fn send(&mut self, Broadcast { seqs, news }: Broadcast) {
        self.told = seqs;
        let mut news = news.into_iter();
        self.open.retain_mut(|subscriber| match news.next().flatten() {
            None => true,
            Some(Ok((frame, view))) => {
                subscriber.shown = subscriber.shown.take().and(Some(view));
                subscriber.frames.try_send(Ok(frame)).is_ok()
            }
            Some(Err(why)) => {
                let _ = subscriber.frames.try_send(Err(why));
                false
            }
        });
    }
}
