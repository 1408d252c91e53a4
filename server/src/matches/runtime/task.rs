//! The task of one match: decide, commit, and only then publish. It is a cache, and the database arbitrates.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::{Duration, Instant};

use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{Error, ErrorCode};
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::sync::mpsc;
use tokio::time::timeout;
use uuid::Uuid;

use super::bot_worker::BotWorker;
use super::published::{Edition, IDLE, Published};
use super::throttle::Throttle;
use super::{FEW_ROWS, Matches, block_if, damaged, panicked};
use crate::matches::{Key, Match, Row, Snapshots, Terms};
use crate::meters::Counted;
use crate::seat_id::Viewer;
use crate::store::{Appended, REMOVED};
use crate::time::Now;

/// Play time can stand still, and a wait for it must not spin.
const SHORTEST_SLEEP: Duration = Duration::from_millis(10);
/// A commit that failed may have landed, and a socket must hear of it even if no one asks again.
const RELOAD_AFTER: Duration = Duration::from_secs(2);
/// A match that is too slow to load within its hold stays in memory for this long. A longer hold would tell of the
/// drafts that made it slow, and a slow answer would tell that no one else was there.
const SLOW_MATCH_IDLE: Duration = Duration::from_secs(24 * 3600);

/// A piece of work for a match's task. It sends its own answer.
pub(super) type Job = Box<dyn for<'a> FnOnce(&'a mut Task) -> BoxFuture<'a, ()> + Send>;

pub(super) struct Task {
    matches: Arc<Matches>,
    id: Uuid,
    /// Taken out while a request is served, and put back only if it still agrees with the database.
    cached: Option<Box<Match>>,
    published: Arc<Published>,
    /// When the job under way arrived, which is when the match takes it to happen.
    now: Now,
    /// When it last had nothing to do.
    busy_since: Instant,
    bot_worker: BotWorker,
    throttle: Throttle,
}

impl Task {
    pub fn new(matches: Arc<Matches>, id: Uuid, published: Arc<Published>) -> Self {
        let throttle = Throttle::new(matches.quotas);
        let now = matches.time.now();
        Self {
            matches,
            id,
            cached: None,
            published,
            now,
            busy_since: Instant::now(),
            bot_worker: BotWorker::default(),
            throttle,
        }
    }

    pub async fn serve(mut self, mut jobs: mpsc::UnboundedReceiver<(Now, Job)>) {
        let (stopping, _counted) = (self.matches.tasks.stopping.child_token(), Counted::live_match());
        let mut last_job = tokio::time::Instant::now();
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
                    (self.now, last_job) = (arrival, tokio::time::Instant::now());
                    job(&mut self).map(|()| false).await
                }
                Some(Err(_elapsed)) => true,
                Some(Ok(None)) | None => return,
            };
            // A hand-over that arrived before the flag fell is in time, however long it has waited.
            self.now = self.matches.time.now();
            let is_due = self.until_alarm() == Some(Duration::ZERO) || (has_waited && self.cached.is_none());
            if is_due && jobs.is_empty() {
                let _ = self.catch_up().await;
            }
            let is_kept = || self.is_slow_to_load() && last_job.elapsed() < SLOW_MATCH_IDLE;
            let is_spare = self.cached.is_none() || (has_waited && patience == IDLE && !is_kept());
            if is_spare && self.matches.retire(self.id, &jobs, &self.published) {
                return;
            }
        }
    }

    pub async fn catch_up(&mut self) -> Result<(), Error> {
        // Boxed, or every task would carry room for it all its life.
        Box::pin(self.decide(|_| Ok(((), None)))).await
    }

    /// Catches up with a row that another node has stored.
    pub async fn catch_up_to(&mut self, head: u32) {
        self.cached.take_if(|_| head == REMOVED);
        if self.cached.as_ref().is_none_or(|game| game.head < head) {
            let _ = self.catch_up().await;
        }
    }

    fn is_slow_to_load(&self) -> bool {
        self.published.edition().is_some_and(|it| !it.snapshots.of(Viewer::Public).hold_covers(it.head))
    }

    fn until_alarm(&self) -> Option<Duration> {
        Some(Duration::from_millis(self.published.edition()?.alarm?.saturating_sub(self.matches.time.now().play)))
    }

    /// Decides a player's request. Also says whether it stored a row, and gives the snapshots after it.
    pub async fn change(&mut self, key: Option<Key>, ask: Ask) -> Result<(Answer, bool, Snapshots), Error> {
        let seat = self.published.edition().and_then(|edition| edition.snapshots.seat_of(key.as_ref()).ok());
        seat.map_or(Ok(()), |seat| self.throttle.check(seat))?;
        let decided =
            self.decide(|game| game.change(key.as_ref(), &ask).map(|(answer, row)| ((answer, row.is_some()), row)));
        let (answer, has_stored) = decided.await?;
        Ok((answer, has_stored, self.published.edition().expect("a task that has decided has published").snapshots))
    }

    /// Does all that has fallen due, and then decides one request. A panic costs that request, and the match is
    /// loaded afresh for the next.
    pub async fn decide<T>(
        &mut self,
        decide: impl Fn(&mut Match) -> Result<(T, Option<Row>), Error>,
    ) -> Result<T, Error> {
        let decided = async {
            loop {
                let mut game = self.up_to_date().await?;
                match block_if(game.terms.scenario.is_large(), || decide(&mut game)) {
                    Ok((answer, Some(row))) => {
                        if self.commit(game, row).await? == Appended::Durably {
                            return Ok(answer);
                        }
                    }
                    unchanged => {
                        if !self.keep_unchanged(game).await? {
                            return unchanged.map(|(answer, _)| answer);
                        }
                    }
                }
            }
        };
        let decided = AssertUnwindSafe(decided).catch_unwind().await.unwrap_or_else(panicked);
        if let (Err(why), None) = (&decided, &self.cached) {
            self.published.withdraw(why);
        }
        decided
    }

    /// Takes the match out of the cache, or loads it, and does all that has fallen due.
    async fn up_to_date(&mut self) -> Result<Box<Match>, Error> {
        loop {
            let mut game = match self.cached.take() {
                Some(game) => game,
                None => Box::pin(self.load()).await?,
            };
            game.set_time(self.now);
            let proposals = self.bot_worker.proposals(&game).await;
            let real_time = self.matches.time.now().play;
            game.busy = real_time.saturating_sub(self.busy_since.elapsed().as_millis() as u64)..real_time;
            match block_if(game.terms.scenario.is_large(), || game.run_due_action(&proposals)) {
                Some(row) => drop(self.commit(game, row).await?),
                None => return Ok(game),
            }
        }
    }

    async fn commit(&mut self, game: Box<Match>, row: Row) -> Result<Appended, Error> {
        let stored = block_if(game.terms.scenario.is_large(), || game.to_store(&row));
        let appended = self.matches.store.append(self.id, game.head, stored).await?;
        if appended == Appended::Durably {
            self.keep(game);
        }
        Ok(appended)
    }

    /// Puts back a match that has stored nothing, and says whether another node had rows that it lacked.
    async fn keep_unchanged(&mut self, mut game: Box<Match>) -> Result<bool, Error> {
        let head = game.head;
        if self.matches.store.is_shared() {
            self.fold_the_rest(&mut game).await?;
        }
        let has_news = game.head > head;
        self.keep(game);
        Ok(has_news)
    }

    fn keep(&mut self, game: Box<Match>) {
        if self.published.edition().is_none_or(|edition| edition.head != game.head) {
            let edition = || Edition {
                snapshots: game.snapshots(),
                head: game.head,
                alarm: game.alarm(),
                alarm_is_secret_of: game.alarm_is_secret_of(),
            };
            self.published.publish(block_if(game.terms.scenario.is_large(), edition));
        }
        self.bot_worker.attend(&game);
        self.cached = Some(game);
    }

    async fn load(&self) -> Result<Box<Match>, Error> {
        let Matches { store, catalogue, config, .. } = &*self.matches;
        let stored = store.terms(self.id).await?;
        let stored = stored.ok_or_else(|| Error::new(ErrorCode::NotFound, "There is no such match on this server."))?;
        let terms = Terms::from_stored(self.id, stored, catalogue).await.map_err(|why| damaged(self.id, why))?;
        let mut game = Box::new(Match::new(terms, Arc::clone(config)));
        self.fold_the_rest(&mut game).await.map(|()| game)
    }

    async fn fold_the_rest(&self, game: &mut Match) -> Result<(), Error> {
        let rows = self.matches.rows_after(self.id, game.head).await?;
        let length: usize = rows.iter().map(|row| 1 + row.inherited().len()).sum();
        let is_long = length > if game.terms.scenario.is_large() { 0 } else { FEW_ROWS };
        block_if(is_long, || rows.into_iter().try_for_each(|row| game.replay(row)))
            .map_err(|_| damaged(self.id, format!("row {} does not follow from the rest", game.head + 1)))
    }
}
