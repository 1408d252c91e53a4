//! Answers a caller, so that his own delay tells him nothing of anyone else.
//!
//! A read is worked out from a snapshot, and so never waits behind the enemy's draft. Some delays would still tell:
//! those of loading a match which no one else has kept in memory, of reading a feed from the store, of a request which
//! has to go to the task, and of frames that are made only for those who are there. Each is held for a time that covers it.

use std::sync::Arc;
use std::time::Duration;

use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{Entry, Error, ErrorCode, MyMatch};
use tokio::sync::SemaphorePermit;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use uuid::Uuid;

use super::published::{Edition, Published};
use super::task::Changed;
use super::{FEW_ROWS, Frames, Matches, no_such_match, read_rows, work_out};
use crate::auth::secrets::Hash;
use crate::matches::{History, Key, Match, Payload, Row, Snapshot, Snapshots, UpdateMode};
use crate::seat_id::{SeatId, Viewer};

/// A read's hold while the enemy may be drafting, since it shares the processor with that.
const READ_HOLD: Duration = Duration::from_millis(2);
const BLUR: Duration = Duration::from_millis(8);
const WAIT_FOR_THE_COACH: Duration = Duration::from_secs(6);

/// A moment after `time`, at random. A timer alone would be late by a little that depends on the work before it.
fn blurred(time: Instant) -> Instant {
    time + BLUR.mul_f64(fastrand::f64())
}

impl Matches {
    /// Holds the answer of `work` for as long as loading the match could have taken. A `caller` who has asked in the
    /// last minute has kept it in memory himself, and is not held again.
    pub async fn hold<T>(&self, id: Uuid, caller: Option<&str>, work: impl Future<Output = T>) -> T {
        let (start, answer) = (Instant::now(), work.await);
        if let Some(published) = self.published(id)
            && let Some(Edition { snapshots, .. }) = published.edition()
        {
            let hold = snapshots.of(Viewer::Public).first_hold();
            let release = caller.map_or(start + hold, |caller| published.release_of(Hash::of(caller), start + hold));
            if release > Instant::now() {
                sleep_until(blurred(release)).await;
            }
        }
        answer
    }

    /// [`Self::visit`] for one of a player's rarer requests, which is always held.
    pub async fn request<T: Send + 'static>(
        self: &Arc<Self>,
        id: Uuid,
        decide: impl Fn(&mut Match) -> Result<(T, Option<Row>), Error> + Send + Sync + 'static,
    ) -> Result<T, Error> {
        self.hold(id, None, self.visit(id, decide)).await
    }

    /// A match's snapshots, with all that is stored and all that is due for the audience that `reader` finds in them.
    async fn current(
        self: &Arc<Self>,
        id: Uuid,
        reader: impl Fn(&Snapshots) -> Viewer,
    ) -> Result<(Arc<Published>, Snapshots), Error> {
        let mut has_caught_up = false;
        loop {
            if let Some(published) = self.published(id)
                && let Some(Edition { snapshots, head, alarm, alarm_is_secret_of }) = published.edition()
                && let viewer = reader(&snapshots)
                && let alarm = alarm.filter(|_| alarm_is_secret_of.is_none_or(|owner| viewer.knows_of(owner)))
                && (has_caught_up
                    || alarm.is_none_or(|due| due > self.time.now().play)
                        && !self.store.has_rows_after(id, head, viewer).await?)
            {
                return Ok((published, snapshots));
            }
            self.catch_up(id).await?;
            has_caught_up = true;
        }
    }

    async fn current_for(self: &Arc<Self>, id: Uuid, key: Option<&Key>) -> Result<(Arc<Published>, Snapshots), Error> {
        self.current(id, |snapshots| viewer_of(snapshots, key)).await
    }

    /// An audience's snapshot, for the server's own use.
    pub async fn snapshot(self: &Arc<Self>, id: Uuid, viewer: Viewer) -> Result<Arc<Snapshot>, Error> {
        Ok(Arc::clone(self.current(id, |_| viewer).await?.1.of(viewer)))
    }

    /// The summary of a key's seat. Its deadline is in play time.
    pub async fn summary(self: &Arc<Self>, id: Uuid, key: Option<Key>) -> Result<MyMatch, Error> {
        let (start, (_, snapshots)) = (Instant::now(), self.current_for(id, key.as_ref()).await?);
        let seat = snapshots.seat_of(key.as_ref())?;
        let summary = snapshots.of(seat.viewer()).summary(seat);
        sleep_until(blurred(start + READ_HOLD)).await;
        Ok(summary)
    }

    /// Whether a seat has a socket open on this node.
    pub fn is_followed_by(&self, id: Uuid, seat: SeatId) -> bool {
        self.published(id).is_some_and(|published| published.is_followed_by(seat))
    }

    pub async fn ask(
        self: &Arc<Self>,
        id: Uuid,
        key: Option<Key>,
        ask: Ask,
        mode: UpdateMode,
    ) -> Result<Answer, Error> {
        if Match::may_change(&ask) { self.change(id, key, ask, mode).await } else { self.read(id, key, ask).await }
    }

    async fn read(self: &Arc<Self>, id: Uuid, key: Option<Key>, ask: Ask) -> Result<Answer, Error> {
        let (start, now) = (Instant::now(), self.time.now());
        let (published, snapshots) = self.current_for(id, key.as_ref()).await?;
        let own = snapshots.of(viewer_of(&snapshots, key.as_ref()));
        let is_for_the_coach = own.viewer().side().is_some() && matches!(ask, Ask::Suggestion {} | Ask::Review {});
        let is_long = own.is_large()
            || is_for_the_coach
            || matches!(ask, Ask::Record {} | Ask::Playback(_) | Ask::Away {} | Ask::Replay(_) | Ask::Course {});
        let is_open = snapshots.opened_by(key.as_ref()).is_ok();
        let feed = if History::needs_feed(&ask) && is_open { self.feed(id, own).await? } else { Arc::default() };
        let turn = published.turn_if(is_long, own.viewer()).await;
        let coach = if is_for_the_coach { Some(self.wait_for_the_coach(&ask).await?) } else { None };
        // Every row is read only once there are no secrets among them.
        let rows = if own.is_over() && History::needs_rows(&ask) { self.rows_after(id, 0).await? } else { Vec::new() };
        let answer = work_out(is_long, || snapshots.read(key.as_ref(), &ask, now, History { rows, feed }));
        drop((turn, coach));
        if own.waits_for_another() {
            sleep_until(blurred(start + READ_HOLD)).await;
        }
        answer
    }

    /// A snapshot's whole feed, from the store. All who ask during one hold share one reading.
    pub async fn feed(self: &Arc<Self>, id: Uuid, snapshot: &Snapshot) -> Result<Arc<[Entry]>, Error> {
        let (start, published) = (Instant::now(), self.published(id).unwrap_or_default());
        let read = async || {
            let _turn = published.turn_if(true, snapshot.viewer()).await;
            let rows = read_rows(id, self.store.rows_for(id, snapshot.viewer()).await?)?;
            let feed = work_out(snapshot.is_large() || snapshot.seq() > FEW_ROWS as u64, || Ok(snapshot.feed(&rows)))?;
            if feed.len() as u64 == snapshot.seq() { Ok(feed.into()) } else { Err(no_such_match()) }
        };
        let shared = published.feed_of(snapshot);
        let feed = Box::pin(shared.get_or_try_init(read)).await.cloned();
        if !snapshot.is_over() {
            sleep_until(blurred(start + snapshot.first_hold())).await;
        }
        feed
    }

    async fn wait_for_the_coach(&self, ask: &Ask) -> Result<SemaphorePermit<'_>, Error> {
        let coaches = if matches!(ask, Ask::Review {}) { &self.reviews } else { &self.suggestions };
        let permit = timeout(WAIT_FOR_THE_COACH, coaches.acquire()).await.ok().and_then(Result::ok);
        permit.ok_or_else(|| {
            Error::new(ErrorCode::TooOften, "The coach is busy with other players. Ask again in a moment.")
        })
    }

    async fn change(self: &Arc<Self>, id: Uuid, key: Option<Key>, ask: Ask, mode: UpdateMode) -> Result<Answer, Error> {
        let (start, now) = (Instant::now(), self.time.now());
        let edition = self.published(id).and_then(|published| published.edition());
        let snapshots = match edition.filter(|edition| edition.snapshots.seat_of(key.as_ref()).is_ok()) {
            Some(edition) => edition.snapshots,
            None => self.current_for(id, key.as_ref()).await?.1,
        };
        let seat = snapshots.seat_of(key.as_ref())?;
        let public = snapshots.of(Viewer::Public);
        let (shown, is_large, least_hold) = (key.clone(), public.is_large(), public.least_hold());
        let hold = public.acknowledgement_hold();
        drop(snapshots);
        let changed = self.send(id, move |task| Box::pin(task.change(shown, seat, ask))).await;
        // A request that stores nothing could be sent again and again, to feel for the enemy's commits.
        if !matches!(changed, Ok(Changed { has_stored: true, .. })) {
            sleep_until(blurred(start + least_hold)).await;
        }
        let Changed { answer, told_others, snapshots, .. } = changed?;
        let snapshots = (answer == Answer::Done && mode == UpdateMode::Views).then_some(snapshots);
        if let Some(left) = told_others.and_then(|told| hold.checked_sub(told.elapsed())) {
            sleep(left).await;
        }
        snapshots.map_or(Ok(answer), |snapshots| {
            work_out(is_large, || snapshots.read(key.as_ref(), &Ask::View {}, now, History::default()))
        })
    }

    /// Gives the answer to a `hello` with this id, which has all that follows entry `seq`, and the frames after that.
    pub async fn follow(
        self: &Arc<Self>,
        id: Uuid,
        key: Option<Key>,
        (hello, seq): (Option<u64>, u64),
        mode: UpdateMode,
    ) -> Result<(Payload, Frames), Error> {
        loop {
            let (published, _) = self.current_for(id, key.as_ref()).await?;
            let Some((snapshot, mut frames)) = published.subscribe(key.as_ref(), mode, self.quotas)? else { continue };
            snapshot.check_can_resume(seq)?;
            let feed = if seq < snapshot.seq() { self.feed(id, &snapshot).await? } else { Arc::default() };
            let (missed, _turn) = (
                feed.get(seq as usize..).unwrap_or_default(),
                published.turn_if(snapshot.is_large(), snapshot.viewer()).await,
            );
            let greeting =
                work_out(snapshot.is_large(), || Ok(snapshot.greeting(hello, missed, mode, self.time.now())))?;
            return Ok((frames.show(greeting), frames));
        }
    }
}

/// A key that opens nothing is refused from what is public.
fn viewer_of(snapshots: &Snapshots, key: Option<&Key>) -> Viewer {
    snapshots.opened_by(key).map_or(Viewer::Public, |own| own.viewer())
}
