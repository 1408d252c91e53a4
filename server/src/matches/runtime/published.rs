//! What a match's task has published, and the sockets and callers who are reading it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::body::Bytes;
use defilade_protocol::{Error, ErrorCode, Side, View};
use tokio::sync::mpsc;
use tokio::time::Instant;

use super::block_if;
use crate::auth::secrets::Hash;
use crate::limits::Quotas;
use crate::matches::{Key, Snapshot, Snapshots, Update};
use crate::seat_id::{SeatId, Viewer};

/// A match that no one has asked about for this long, and no one follows, leaves memory.
pub(super) const IDLE: Duration = Duration::from_secs(60);
/// Updates that may wait for one socket. Past them it is closed, never skipped over, and it resumes from its `seq`.
const BACKLOG: usize = 64;
/// Past so many, a caller is new at each request.
const CALLERS_REMEMBERED: usize = 2_048;

/// A match as of one durable row.
#[derive(Clone)]
pub(super) struct Edition {
    pub snapshots: Snapshots,
    /// The number of that row.
    pub head: u32,
    /// When the match next has something to do, in play time.
    pub alarm: Option<u64>,
    /// No other side's read may wait for such an alarm.
    pub alarm_is_secret_of: Option<Side>,
}

#[derive(Default)]
pub(super) struct Published {
    /// Nothing is worked out under this lock.
    state: Mutex<State>,
    turns: [tokio::sync::Mutex<()>; Viewer::ALL.len()],
}

#[derive(Default)]
struct State {
    /// There is none while the task has no copy of the match that it can trust.
    edition: Option<Edition>,
    /// The last entry that each audience's subscribers have been sent.
    told: [u64; Viewer::ALL.len()],
    /// Each socket subscribes by itself, so closing an old one can never touch a new one on the same seat.
    subscribers: Vec<Subscriber>,
    /// For each recent caller, when his first answer was let go and when he last asked.
    callers: HashMap<Hash, (Instant, Instant)>,
}

struct Subscriber {
    key: Option<Key>,
    seat: Option<SeatId>,
    viewer: Viewer,
    news: mpsc::Sender<Result<Arc<News>, Error>>,
}

impl Published {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Has an audience's long reads take turns, so that they use one core.
    pub async fn turn_if(&self, is_long: bool, viewer: Viewer) -> Option<tokio::sync::MutexGuard<'_, ()>> {
        if is_long { Some(self.turns[viewer.index()].lock().await) } else { None }
    }

    pub fn edition(&self) -> Option<Edition> {
        self.state().edition.clone()
    }

    /// Replaces the edition, and tells each subscriber who has something new in it.
    pub fn publish(&self, edition: Edition) {
        let state = &mut *self.state();
        let news = Viewer::ALL.map(|viewer| {
            let snapshot = Arc::clone(edition.snapshots.of(viewer));
            let after = std::mem::replace(&mut state.told[viewer.index()], snapshot.seq());
            (after < snapshot.seq()).then(|| Arc::new(News { snapshot, after, made: Default::default() }))
        });
        state.subscribers.retain(|Subscriber { key, viewer, news: socket, .. }| {
            let item = match (edition.snapshots.opened_by(key.as_ref()), &news[viewer.index()]) {
                (Err(revoked), _) => Err(revoked),
                (_, None) => return true,
                // The last place in the queue is kept for saying so.
                _ if socket.capacity() <= 1 => {
                    Err(Error::new(ErrorCode::TooSlow, "This socket fell too far behind. Resume from your `seq`."))
                }
                (_, Some(news)) => Ok(Arc::clone(news)),
            };
            item.is_ok() & socket.try_send(item).is_ok()
        });
        state.edition = Some(edition);
    }

    /// Sends readers to the task, which has had to drop its copy for this reason.
    pub fn withdraw(&self, why: &Error) {
        let mut state = self.state();
        state.edition = None;
        if why.code == ErrorCode::NotFound {
            state.subscribers.drain(..).for_each(|subscriber| drop(subscriber.news.try_send(Err(why.clone()))));
        }
    }

    /// Gives the key's snapshot and all the news that follows it, unless there is no edition.
    pub fn subscribe(&self, key: Option<&Key>, quotas: Quotas) -> Result<Option<(Arc<Snapshot>, Frames)>, Error> {
        let state = &mut *self.state();
        let Some(edition) = &state.edition else { return Ok(None) };
        let snapshot = Arc::clone(edition.snapshots.opened_by(key)?);
        state.subscribers.retain(|subscriber| !subscriber.news.is_closed());
        let seat = snapshot.seat_of(key).ok();
        let open = state.subscribers.iter().filter(|subscriber| subscriber.seat == seat).count();
        let refusal = match seat {
            Some(_) if open >= quotas.sockets_on_a_seat => {
                format!("Your seat has {open} sockets open. Close one first.")
            }
            None if open >= quotas.spectators => {
                format!("This match has {open} spectators, and room for no more.")
            }
            _ => {
                let (news, receiver) = mpsc::channel(BACKLOG + 1);
                state.subscribers.push(Subscriber { key: key.cloned(), seat, viewer: snapshot.viewer(), news });
                return Ok(Some((snapshot, Frames { news: receiver, shown: None })));
            }
        };
        Err(Error::new(ErrorCode::TooOften, refusal))
    }

    pub fn is_followed_by(&self, seat: SeatId) -> bool {
        self.state().subscribers.iter().any(|subscriber| subscriber.seat == Some(seat) && !subscriber.news.is_closed())
    }

    /// Says when a caller's answer may go: at `if_new`, unless he has himself kept the match in memory.
    pub fn release_of(&self, caller: Hash, if_new: Instant) -> Instant {
        let (callers, now) = (&mut self.state().callers, Instant::now());
        if callers.len() >= CALLERS_REMEMBERED {
            callers.retain(|_, (_, last)| now < *last + IDLE);
        }
        let release = callers.remove(&caller).filter(|(_, last)| now < *last + IDLE).map_or(if_new, |(first, _)| first);
        callers.extend((callers.len() < CALLERS_REMEMBERED).then_some((caller, (release, now))));
        release
    }

    /// Withdraws the edition if no one is reading it, and says whether it has.
    pub fn close_if_unused(&self) -> bool {
        let mut state = self.state();
        let is_read = state.edition.is_some() && state.callers.values().any(|(_, last)| last.elapsed() < IDLE);
        let is_unused = !is_read && state.subscribers.iter().all(|subscriber| subscriber.news.is_closed());
        state.edition.take_if(|_| is_unused);
        is_unused
    }
}

/// An audience's new entries. The first of its sockets to get to them makes the update, and the rest share that.
pub(crate) struct News {
    snapshot: Arc<Snapshot>,
    after: u64,
    made: tokio::sync::Mutex<Option<Made>>,
}

/// An update, and each frame that has been made of it, with the view that it patches.
type Made = (Update, Vec<(Option<Arc<View>>, Bytes)>);

/// One socket's news.
pub(crate) struct Frames {
    /// The last item is the reason that there are no more.
    pub news: mpsc::Receiver<Result<Arc<News>, Error>>,
    /// The view that the socket has, if it is sent patches.
    pub(super) shown: Option<Arc<View>>,
}

impl Frames {
    pub async fn frame_of(&mut self, news: &News) -> Bytes {
        let (mut made, is_large) = (news.made.lock().await, news.snapshot.is_large());
        let (update, frames) =
            made.get_or_insert_with(|| (block_if(is_large, || news.snapshot.update(news.after)), Vec::new()));
        let old = self.shown.as_mut().map(|shown| std::mem::replace(shown, Arc::clone(&update.view)));
        let address = |view: &Option<Arc<View>>| view.as_ref().map(Arc::as_ptr);
        if let Some((_, frame)) = frames.iter().find(|(patched, _)| address(patched) == address(&old)) {
            return frame.clone();
        }
        let frame = Bytes::from(block_if(is_large, || {
            old.as_ref().map_or_else(|| update.whole(None), |old| update.patch(old))
        }));
        frames.push((old, frame.clone()));
        frame
    }
}
