//! The task that serves one match: decide, commit, and only then tell. It is a cache, and the database arbitrates.

use std::fmt::Display;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{Error, ErrorCode};
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::runtime::{Handle, RuntimeFlavor};
use tokio::sync::mpsc;
use tokio::time::timeout;
use uuid::Uuid;

use super::thinker::Thinker;
use super::throttle::Throttle;
use super::windows::{Bulletin, Frames, Windows};
use super::{Key, Match, Matches, Row, Telling, Terms, Update};
use crate::meters::Counted;
use crate::store::Appended;
use crate::time::Now;

/// A match that no one has asked about for this long, and no one follows, leaves memory.
const IDLE: Duration = Duration::from_secs(60);
/// Play time can stand still, and a wait for it must not spin.
const SHORTEST_SLEEP: Duration = Duration::from_millis(10);
/// A commit that failed may have landed, and a socket must hear of it even if no one asks again.
const RELOAD_AFTER: Duration = Duration::from_secs(2);
/// In place of the number of a new row, it says that the match has been removed.
pub(super) const REMOVED: u32 = u32::MAX;
/// To read and fold more rows than this takes long enough to hold other matches up.
const FEW_ROWS: usize = 16;

/// Something to do at a match. It sends its own answer.
pub(super) type Errand = Box<dyn for<'a> FnOnce(&'a mut Task) -> BoxFuture<'a, ()> + Send>;

pub(super) struct Task {
    matches: Arc<Matches>,
    id: Uuid,
    /// Taken out while a request is served, and put back only if it still agrees with the database.
    cached: Option<Box<Match>>,
    head: Arc<AtomicU32>,
    /// When the errand under way arrived, which is when the match takes it to happen.
    now: Now,
    /// When it last had nothing to do.
    busy_since: Instant,
    thinker: Thinker,
    throttle: Arc<Throttle>,
    windows: Windows,
}

/// Long work first hands this thread's other tasks to another, so that no other match waits for it.
fn at_leisure<T>(is_long: bool, work: impl FnOnce() -> T) -> T {
    let has_other_threads = || Handle::current().runtime_flavor() == RuntimeFlavor::MultiThread;
    if is_long && has_other_threads() { tokio::task::block_in_place(work) } else { work() }
}

impl Task {
    pub fn new(matches: Arc<Matches>, id: Uuid, head: Arc<AtomicU32>) -> Self {
        let throttle = Arc::new(Throttle::new(matches.quotas));
        let now = matches.time.now();
        Self {
            matches,
            id,
            cached: None,
            head,
            now,
            busy_since: Instant::now(),
            thinker: Thinker::default(),
            throttle,
            windows: Windows::default(),
        }
    }

    pub async fn serve(mut self, mut errands: mpsc::UnboundedReceiver<(Now, Errand)>) {
        let (stopping, _counted) = (self.matches.tasks.stopping.child_token(), Counted::live_match());
        loop {
            // A held answer that came on the beat of the alarms would be marked by that, so a match in memory keeps its own time.
            let wait = if self.cached.is_some() { self.until_alarm() } else { Some(RELOAD_AFTER) };
            let patience = wait.map_or(IDLE, |wait| wait.clamp(SHORTEST_SLEEP, IDLE));
            let was_idle = errands.is_empty();
            let next = stopping.run_until_cancelled(timeout(patience, errands.recv())).await;
            if was_idle {
                self.busy_since = Instant::now();
            }
            let has_waited = match next {
                Some(Ok(Some((arrival, errand)))) => {
                    self.now = arrival;
                    errand(&mut self).map(|()| false).await
                }
                Some(Err(_elapsed)) => true,
                Some(Ok(None)) | None => return,
            };
            // A hand-over that arrived before the flag fell is in time, however long it has waited.
            self.now = self.matches.time.now();
            let is_due = self.until_alarm() == Some(Duration::ZERO) || (has_waited && self.cached.is_none());
            if is_due && errands.is_empty() {
                self.catch_up().await;
            }
            let is_spare = self.cached.is_none() || (has_waited && patience == IDLE);
            if is_spare && self.windows.are_all_closed() && self.matches.retire(self.id, &errands) {
                return;
            }
        }
    }

    async fn catch_up(&mut self) {
        // Boxed, or every task would carry room for it all its life.
        let _ = Box::pin(self.settle(|_| false, |_, _, _| Ok(((), None)))).await;
    }

    pub async fn catch_up_to(&mut self, head: u32) {
        if head == REMOVED {
            self.cached = None;
        }
        if self.head.load(Ordering::Relaxed) < head {
            self.catch_up().await;
        }
    }

    fn until_alarm(&self) -> Option<Duration> {
        Some(Duration::from_millis(self.cached.as_ref()?.alarm()?.saturating_sub(self.matches.time.now().play)))
    }

    pub async fn ask(&mut self, key: Option<&Key>, ask: &Ask, telling: Telling) -> Result<Answer, Error> {
        let throttle = Arc::clone(&self.throttle);
        let reads_the_whole_feed = matches!(ask, Ask::Record {} | Ask::Playback(_) | Ask::Replay(_));
        let decide = |game: &mut Match, history: &[Row], _: &Windows| {
            throttle.check(game, key, ask)?;
            at_leisure(reads_the_whole_feed, || match telling {
                Telling::Views => game.answer(key, ask, history),
                Telling::Patches => game.answer_briefly(key, ask, history),
            })
        };
        self.settle(|game| game.needs_history(ask), decide).await
    }

    pub async fn follow(&mut self, key: Option<Key>, seq: u64, telling: Telling) -> Result<(Update, Frames), Error> {
        let quotas = self.matches.quotas;
        let greet = |game: &mut Match, _: &[Row], windows: &Windows| {
            let audience = game.audience(key.as_ref())?;
            windows.check_has_room(audience, quotas)?;
            Ok(((game.resume(key.as_ref(), seq)?, audience), None))
        };
        let (missed, audience) = self.settle(|_| false, greet).await?;
        let shown = (telling == Telling::Patches).then(|| Arc::clone(&missed.view));
        Ok((missed, self.windows.open(key, audience, shown)))
    }

    /// Does all that has fallen due, and then answers one request. A panic costs that request, and the match is
    /// loaded afresh for the next.
    pub async fn settle<T>(
        &mut self,
        needs_history: impl Fn(&Match) -> bool,
        decide: impl Fn(&mut Match, &[Row], &Windows) -> Result<(T, Option<Row>), Error>,
    ) -> Result<T, Error> {
        let settled = async {
            loop {
                let mut game = match self.cached.take() {
                    Some(game) => game,
                    None => Box::pin(self.load()).await.inspect_err(|why| self.windows.close_if_removed(why))?,
                };
                game.set_time(self.now);
                let proposals = self.thinker.proposals(&game).await;
                let real_time = self.matches.time.now().play;
                game.busy = real_time.saturating_sub(self.busy_since.elapsed().as_millis() as u64)..real_time;
                if let Some(row) = at_leisure(game.is_large(), || game.act_by_itself(&proposals)) {
                    self.commit(game, row).await?;
                    continue;
                }
                let history = if needs_history(&game) { self.rows_after(0).await? } else { Vec::new() };
                match at_leisure(game.is_large(), || decide(&mut game, &history, &self.windows)) {
                    Ok((answer, Some(row))) => {
                        if self.commit(game, row).await? == Appended::Durably {
                            return Ok(answer);
                        }
                    }
                    unchanged => {
                        let shared = self.matches.store.is_shared();
                        let news = if shared { self.rows_after(game.head()).await? } else { Vec::new() };
                        self.fold(&mut game, &news)?;
                        self.keep(self.bulletin(&game), game);
                        if news.is_empty() {
                            return unchanged.map(|(answer, _)| answer);
                        }
                    }
                }
            }
        };
        AssertUnwindSafe(settled).catch_unwind().await.unwrap_or_else(|_| {
            Err(Error::new(ErrorCode::Internal, "The server failed on that request. The match itself is safe."))
        })
    }

    async fn commit(&mut self, game: Box<Match>, row: Row) -> Result<Appended, Error> {
        let outcome = self.matches.store.append(self.id, game.head(), game.entry(&row));
        drop(row);
        let bulletin = self.bulletin(&game);
        let appended = outcome.await?;
        if appended == Appended::Durably {
            self.keep(bulletin, game);
        }
        Ok(appended)
    }

    fn bulletin(&self, game: &Match) -> Bulletin {
        at_leisure(game.is_large(), || self.windows.bulletin(game))
    }

    fn keep(&mut self, bulletin: Bulletin, game: Box<Match>) {
        self.windows.tell(bulletin);
        self.head.store(game.head(), Ordering::Relaxed);
        self.thinker.attend(&game);
        self.cached = Some(game);
    }

    async fn load(&self) -> Result<Box<Match>, Error> {
        let stored = self.matches.store.terms(self.id).await?;
        let stored = stored.ok_or_else(|| Error::new(ErrorCode::NotFound, "There is no such match on this server."))?;
        let terms =
            Terms::from_stored(self.id, stored, &self.matches.catalogue).await.map_err(|why| self.damaged(why))?;
        let mut game = Box::new(Match::new(terms, Arc::clone(&self.matches.house)));
        self.fold(&mut game, &self.rows_after(0).await?)?;
        Ok(game)
    }

    async fn rows_after(&self, number: u32) -> Result<Vec<Row>, Error> {
        let bodies = Box::pin(self.matches.store.rows_after(self.id, number)).await?;
        let read = |body: String| Row::from_stored(&body).map_err(|why| self.damaged(why));
        at_leisure(bodies.len() > FEW_ROWS, || bodies.into_iter().map(read).collect())
    }

    fn fold(&self, game: &mut Match, rows: &[Row]) -> Result<(), Error> {
        let is_long = rows.len() > if game.is_large() { 0 } else { FEW_ROWS };
        at_leisure(is_long, || rows.iter().try_for_each(|row| game.replay(row)))
            .map_err(|_| self.damaged(format!("row {} does not follow from the rest", game.head() + 1)))
    }

    fn damaged(&self, why: impl Display) -> Error {
        tracing::error!(id = %self.id, %why, "a stored match is damaged, and is skipped. `remove-match` removes it");
        Error::new(ErrorCode::Internal, "This match cannot be read from the database. The server's log says why.")
    }
}
