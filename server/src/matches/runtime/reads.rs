//! Answers a caller, so that his own delay tells him nothing of anyone else.
//!
//! A read is worked out from a snapshot, and so never waits behind the enemy's draft. Two delays would still tell:
//! that of loading a match which no one else has kept in memory, and that of a request which has to go to the task.
//! Each of those is held for a fixed time that covers it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{Error, ErrorCode, MyMatch};
use tokio::sync::SemaphorePermit;
use tokio::time::{Instant, sleep_until, timeout};
use uuid::Uuid;

use super::published::{Edition, Published};
use super::{Frames, Matches, block_if, panicked};
use crate::auth::secrets::Hash;
use crate::matches::{Key, Match, Row, Snapshot, Snapshots, Update, UpdateMode};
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
        // Rows are read only once there are no secrets among them.
        let needs_history =
            own.is_over() && matches!(ask, Ask::Record {} | Ask::Replay(_) | Ask::Review {} | Ask::Course {});
        let turn = published.turn_if(is_long, own.viewer()).await;
        let coach = if is_for_the_coach { Some(self.wait_for_the_coach(&ask).await?) } else { None };
        let history = if needs_history { self.rows_after(id, 0).await? } else { Vec::new() };
        let answer = work_out(is_long, || snapshots.read(key.as_ref(), &ask, now, history));
        drop((turn, coach));
        if own.waits_for_another() {
            sleep_until(blurred(start + READ_HOLD)).await;
        }
        answer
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
        snapshots.seat_of(key.as_ref())?;
        let public = snapshots.of(Viewer::Public);
        let (shown, is_large, least_hold) = (key.clone(), public.is_large(), public.least_hold());
        drop(snapshots);
        let changed = self.send(id, move |task| Box::pin(task.change(shown, ask))).await;
        // A request that stores nothing could be sent again and again, to feel for the enemy's commits.
        if !matches!(changed, Ok((_, true, _))) {
            sleep_until(blurred(start + least_hold)).await;
        }
        match changed? {
            (Answer::Done, _, snapshots) if mode == UpdateMode::Views => {
                work_out(is_large, || snapshots.read(key.as_ref(), &Ask::View {}, now, Vec::new()))
            }
            (answer, ..) => Ok(answer),
        }
    }

    /// Gives what a socket has missed, and the frames of all that follows it.
    pub async fn follow(
        self: &Arc<Self>,
        id: Uuid,
        key: Option<Key>,
        seq: u64,
        mode: UpdateMode,
    ) -> Result<(Update, Frames), Error> {
        loop {
            let (published, _) = self.current_for(id, key.as_ref()).await?;
            if let Some((snapshot, mut frames)) = published.subscribe(key.as_ref(), self.quotas)? {
                let _turn = published.turn_if(snapshot.is_large(), snapshot.viewer()).await;
                let missed = work_out(snapshot.is_large(), || snapshot.resume(seq, self.time.now()))?;
                frames.shown = (mode == UpdateMode::Patches).then(|| Arc::clone(&missed.view));
                return Ok((missed, frames));
            }
        }
    }
}

/// A key that opens nothing is refused from what is public.
fn viewer_of(snapshots: &Snapshots, key: Option<&Key>) -> Viewer {
    snapshots.opened_by(key).map_or(Viewer::Public, |own| own.viewer())
}

/// A panic costs only this request.
fn work_out<T>(is_long: bool, work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    block_if(is_long, || catch_unwind(AssertUnwindSafe(work))).unwrap_or_else(panicked)
}
