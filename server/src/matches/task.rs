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

use super::bot_worker::BotWorker;
use super::subscribers::{Broadcast, Frames, Subscribers};
use super::throttle::Throttle;
use super::{Key, Match, Matches, Row, Terms, Update, UpdateMode};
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

/// A piece of work for a match's task. It sends its own answer.
pub(super) type Job = Box<dyn for<'a> FnOnce(&'a mut Task) -> BoxFuture<'a, ()> + Send>;

pub(super) struct Task {
    matches: Arc<Matches>,
    id: Uuid,
    /// Taken out while a request is served, and put back only if it still agrees with the database.
    cached: Option<Box<Match>>,
    head: Arc<AtomicU32>,
    /// When the job under way arrived, which is when the match takes it to happen.
    now: Now,
    /// When it last had nothing to do.
    busy_since: Instant,
    bot_worker: BotWorker,
    throttle: Arc<Throttle>,
    subscribers: Subscribers,
}

/// Runs `work`. If it is long, first hands this thread's other tasks to another, so that no other match waits for it.
fn block_if<T>(is_long: bool, work: impl FnOnce() -> T) -> T {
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
            bot_worker: BotWorker::default(),
            throttle,
            subscribers: Subscribers::default(),
        }
    }

    pub async fn serve(mut self, mut jobs: mpsc::UnboundedReceiver<(Now, Job)>) {
        let (stopping, _counted) = (self.matches.tasks.stopping.child_token(), Counted::live_match());
        loop {
            // A held answer that came on the beat of the alarms would be marked by that, so a match in memory keeps its own time.
            let wait = if self.cached.is_some() { self.until_alarm() } else { Some(RELOAD_AFTER) };
            let patience = wait.map_or(IDLE, |wait| wait.clamp(SHORTEST_SLEEP, IDLE));
            let was_idle = jobs.is_empty();
            let next = stopping.run_until_cancelled(timeout(patience, jobs.recv())).await;
            if was_idle {
                self.busy_since = Instant::now();
            }
            let has_waited = match next {
                Some(Ok(Some((arrival, job)))) => {
                    self.now = arrival;
                    job(&mut self).map(|()| false).await
                }
                Some(Err(_elapsed)) => true,
                Some(Ok(None)) | None => return,
            };
            // A hand-over that arrived before the flag fell is in time, however long it has waited.
            self.now = self.matches.time.now();
            let is_due = self.until_alarm() == Some(Duration::ZERO) || (has_waited && self.cached.is_none());
            if is_due && jobs.is_empty() {
                self.catch_up().await;
            }
            let is_spare = self.cached.is_none() || (has_waited && patience == IDLE);
            if is_spare && self.subscribers.are_all_closed() && self.matches.retire(self.id, &jobs) {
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

    pub async fn ask(&mut self, key: Option<&Key>, ask: &Ask, mode: UpdateMode) -> Result<Answer, Error> {
        let throttle = Arc::clone(&self.throttle);
        let reads_the_whole_feed = matches!(ask, Ask::Record {} | Ask::Playback(_) | Ask::Replay(_));
        let decide = |game: &mut Match, history: &[Row], _: &Subscribers| {
            throttle.check(game, key, ask)?;
            block_if(reads_the_whole_feed, || match mode {
                UpdateMode::Views => game.answer(key, ask, history),
                UpdateMode::Patches => game.answer_without_view(key, ask, history),
            })
        };
        self.settle(|game| game.needs_history(ask), decide).await
    }

    pub async fn follow(&mut self, key: Option<Key>, seq: u64, mode: UpdateMode) -> Result<(Update, Frames), Error> {
        let quotas = self.matches.quotas;
        let greet = |game: &mut Match, _: &[Row], subscribers: &Subscribers| {
            let audience = game.audience(key.as_ref())?;
            subscribers.check_has_room(audience, quotas)?;
            Ok(((game.resume(key.as_ref(), seq)?, audience), None))
        };
        let (missed, audience) = self.settle(|_| false, greet).await?;
        let shown = (mode == UpdateMode::Patches).then(|| Arc::clone(&missed.view));
        Ok((missed, self.subscribers.open(key, audience, shown)))
    }

    /// Does all that has fallen due, and then answers one request. A panic costs that request, and the match is
    /// loaded afresh for the next.
    pub async fn settle<T>(
        &mut self,
        needs_history: impl Fn(&Match) -> bool,
        decide: impl Fn(&mut Match, &[Row], &Subscribers) -> Result<(T, Option<Row>), Error>,
    ) -> Result<T, Error> {
        let settled = async {
            loop {
                let mut game = match self.cached.take() {
                    Some(game) => game,
                    None => Box::pin(self.load()).await.inspect_err(|why| self.subscribers.close_if_removed(why))?,
                };
                game.set_time(self.now);
                let proposals = self.bot_worker.proposals(&game).await;
                let real_time = self.matches.time.now().play;
                game.busy = real_time.saturating_sub(self.busy_since.elapsed().as_millis() as u64)..real_time;
                if let Some(row) = block_if(game.is_large(), || game.run_due_action(&proposals)) {
                    self.commit(game, row).await?;
                    continue;
                }
                let history = if needs_history(&game) { self.rows_after(0).await? } else { Vec::new() };
                match block_if(game.is_large(), || decide(&mut game, &history, &self.subscribers)) {
                    Ok((answer, Some(row))) => {
                        if self.commit(game, row).await? == Appended::Durably {
                            return Ok(answer);
                        }
                    }
                    unchanged => {
                        let shared = self.matches.store.is_shared();
                        let news = if shared { self.rows_after(game.head()).await? } else { Vec::new() };
                        self.fold(&mut game, &news)?;
                        self.keep(self.broadcast(&game), game);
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
        let broadcast = self.broadcast(&game);
        let appended = outcome.await?;
        if appended == Appended::Durably {
            self.keep(broadcast, game);
        }
        Ok(appended)
    }

    fn broadcast(&self, game: &Match) -> Broadcast {
        block_if(game.is_large(), || self.subscribers.broadcast(game))
    }

    fn keep(&mut self, broadcast: Broadcast, game: Box<Match>) {
        self.subscribers.send(broadcast);
        self.head.store(game.head(), Ordering::Relaxed);
        self.bot_worker.attend(&game);
        self.cached = Some(game);
    }

    async fn load(&self) -> Result<Box<Match>, Error> {
        let stored = self.matches.store.terms(self.id).await?;
        let stored = stored.ok_or_else(|| Error::new(ErrorCode::NotFound, "There is no such match on this server."))?;
        let terms =
            Terms::from_stored(self.id, stored, &self.matches.catalogue).await.map_err(|why| self.damaged(why))?;
        let mut game = Box::new(Match::new(terms, Arc::clone(&self.matches.config)));
        self.fold(&mut game, &self.rows_after(0).await?)?;
        Ok(game)
    }

    async fn rows_after(&self, number: u32) -> Result<Vec<Row>, Error> {
        let bodies = Box::pin(self.matches.store.rows_after(self.id, number)).await?;
        let read = |body: String| Row::from_stored(&body).map_err(|why| self.damaged(why));
        block_if(bodies.len() > FEW_ROWS, || bodies.into_iter().map(read).collect())
    }

    fn fold(&self, game: &mut Match, rows: &[Row]) -> Result<(), Error> {
        let is_long = rows.len() > if game.is_large() { 0 } else { FEW_ROWS };
        block_if(is_long, || rows.iter().try_for_each(|row| game.replay(row)))
            .map_err(|_| self.damaged(format!("row {} does not follow from the rest", game.head() + 1)))
    }

    fn damaged(&self, why: impl Display) -> Error {
        tracing::error!(id = %self.id, %why, "a stored match is damaged, and is skipped. `remove-match` removes it");
        Error::new(ErrorCode::Internal, "This match cannot be read from the database. The server's log says why.")
    }
}
