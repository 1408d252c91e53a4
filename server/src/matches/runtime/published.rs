//! What a match's task has published, and the sockets and callers who are reading it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use defilade_protocol::{Entry, Error, ErrorCode, Side};
use tokio::sync::{OnceCell, mpsc};
use tokio::time::Instant;

use super::news::{Frames, News};
use crate::auth::secrets::Hash;
use crate::limits::Quotas;
use crate::matches::{Key, Row, Snapshot, Snapshots, UpdateMode};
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
    /// The last edition, while there is none. Subscribers are told of all that has happened since.
    withdrawn: Option<Edition>,
    /// Each audience's whole feed and its version, for as long as someone is reading it.
    feeds: [((u64, bool), Weak<SharedFeed>); Viewer::ALL.len()],
    /// Each socket subscribes by itself, so closing an old one can never touch a new one on the same seat.
    subscribers: Vec<Subscriber>,
    /// For each recent caller, when his first answer was let go and when he last asked.
    callers: HashMap<Hash, (Instant, Instant)>,
}

/// A whole feed, which the first of its readers reads from the store.
pub(super) type SharedFeed = OnceCell<Arc<[Entry]>>;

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

    pub fn alarm(&self) -> Option<u64> {
        self.state().edition.as_ref()?.alarm
    }

    /// The number of the last row that it has published.
    pub fn head(&self) -> Option<u32> {
        let state = self.state();
        state.edition.as_ref().or(state.withdrawn.as_ref()).map(|edition| edition.head)
    }

    /// Replaces the edition, and tells each subscriber who has something new in the rows since the last.
    pub fn publish(&self, edition: Edition, rows: Vec<Row>) {
        let (snapshots, rows) = (edition.snapshots.clone(), Arc::new(rows));
        let mut state = self.state();
        let Some(earlier) = state.edition.replace(edition).or(state.withdrawn.take()) else { return };
        let admits_alike = snapshots.admits_as(&earlier.snapshots);
        let mut news: [Option<Arc<News>>; Viewer::ALL.len()] = Default::default();
        state.subscribers.retain(|&Subscriber { ref key, viewer, news: ref socket, .. }| {
            let (old, new) = (earlier.snapshots.of(viewer), snapshots.of(viewer));
            let item = match () {
                () if !admits_alike && let Err(revoked) = snapshots.opened_by(key.as_ref()) => Err(revoked),
                () if new.seq() <= old.seq() => return true,
                // The last place in the queue is kept for saying so.
                () if socket.capacity() <= 1 => {
                    Err(Error::new(ErrorCode::TooSlow, "This socket fell too far behind. Resume from your `seq`."))
                }
                () => Ok(Arc::clone(news[viewer.index()].get_or_insert_with(|| News::new(old, new, &rows).into()))),
            };
            item.is_ok() & socket.try_send(item).is_ok()
        });
        // The old edition is freed after the lock.
        drop(state);
    }

    /// Where the readers of a snapshot's feed find it.
    pub fn feed_of(&self, snapshot: &Snapshot) -> Arc<SharedFeed> {
        let (version, shared) = &mut self.state().feeds[snapshot.viewer().index()];
        let feed = shared.upgrade().filter(|_| *version == snapshot.feed_version()).unwrap_or_default();
        (*version, *shared) = (snapshot.feed_version(), Arc::downgrade(&feed));
        feed
    }

    /// Sends readers to the task, which has had to drop its copy for this reason.
    pub fn withdraw(&self, why: &Error) {
        let mut state = self.state();
        state.withdrawn = state.edition.take().or(state.withdrawn.take());
        if why.code == ErrorCode::NotFound {
            state.subscribers.drain(..).for_each(|subscriber| drop(subscriber.news.try_send(Err(why.clone()))));
        }
    }

    /// Gives the key's snapshot and all the news that follows it, unless there is no edition.
    pub fn subscribe(
        &self,
        key: Option<&Key>,
        mode: UpdateMode,
        quotas: Quotas,
    ) -> Result<Option<(Arc<Snapshot>, Frames)>, Error> {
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
                return Ok(Some((snapshot, Frames::new(receiver, mode))));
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
