//! The task of one match: decide, commit, and only then publish. It is a cache, and the database arbitrates.

use std::mem;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::{Duration, Instant};

use defilade_protocol::Error;
use defilade_protocol::socket::{Answer, Ask};
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::sync::mpsc;
use tokio::time::timeout;
use uuid::Uuid;

use super::bot_worker::BotWorker;
use super::published::{Edition, IDLE, Published};
use super::saved::ROWS_WORTH_SAVING;
use super::throttle::Throttle;
use super::{FEW_ROWS, Matches, block_if, damaged, no_such_match, panicked};
use crate::matches::requests::{Filed, key_to_file};
use crate::matches::{Key, Match, Row, Snapshots, Terms};
use crate::meters::Counted;
use crate::seat_id::SeatId;
use crate::store::{Appended, REMOVED};
use crate::time::Now;

/// Play time can stand still, and a wait for it must not spin.
const SHORTEST_SLEEP: Duration = Duration::from_millis(10);
/// A commit that failed may have landed, and a socket must hear of it even if no one asks again.
const RELOAD_AFTER: Duration = Duration::from_secs(2);

/// A piece of work for a match's task. It sends its own answer.
pub(super) type Job = Box<dyn for<'a> FnOnce(&'a mut Task) -> BoxFuture<'a, ()> + Send>;

/// What came of a player's request.
pub(super) struct Changed {
    pub answer: Answer,
    pub has_stored: bool,
    /// When it was published, if to any audience besides the player's own.
    pub told_others: Option<Instant>,
    pub snapshots: Snapshots,
}

pub(super) struct Task {
    matches: Arc<Matches>,
    id: Uuid,
    /// Taken out while a request is served, and put back only if it still agrees with the database.
    cached: Option<Box<Match>>,
    published: Arc<Published>,
    /// The rows that its match has, and the last edition did not.
    unpublished: Vec<Row>,
    /// The row as of which its state is known to have been saved.
    saved: u32,
    /// When its last row became durable.
    committed: Instant,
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
            unpublished: Vec::new(),
            saved: 0,
            committed: Instant::now(),
            now,
            busy_since: Instant::now(),
            bot_worker: BotWorker::default(),
            throttle,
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
                let _ = self.catch_up().await;
            }
            let is_idle = has_waited && patience == IDLE;
            if is_idle {
                self.save();
            }
            let is_spare = is_idle || self.cached.is_none();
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

    /// A match that is over is packed instead, and no delay of its can tell a secret.
    fn save(&mut self) {
        if let Some(game) =
            self.cached.as_deref().filter(|game| !game.is_over() && game.head >= self.saved + ROWS_WORTH_SAVING)
        {
            self.saved = game.head;
            self.matches.save(game.clone());
        }
    }

    fn until_alarm(&self) -> Option<Duration> {
        Some(Duration::from_millis(self.published.alarm()?.saturating_sub(self.matches.time.now().play)))
    }

    /// Decides a player's request.
    pub async fn change(&mut self, key: Option<Key>, seat: SeatId, ask: Ask) -> Result<Changed, Error> {
        self.throttle.check(seat)?;
        let matches = Arc::clone(&self.matches);
        let _under_way = matches.changes.acquire().await;
        let decided = self.decide_keyed(key_to_file(&ask).map(|key| (seat, key)), |game, filed| {
            let (answer, row) = game.change(key.as_ref(), &ask, filed)?;
            let is_told = row.as_ref().map(|row| row.secret_of().is_none() || game.public.pace().umpire);
            Ok(((answer, is_told), row))
        });
        let (answer, is_told) = decided.await?;
        let snapshots = self.published.edition().expect("a task that has decided has published").snapshots;
        let told_others = is_told.filter(|&is_told| is_told).map(|_| self.committed);
        Ok(Changed { answer, has_stored: is_told.is_some(), told_others, snapshots })
    }

    /// Does all that has fallen due, and then decides one request. A panic costs that request, and the match is
    /// loaded afresh for the next.
    pub async fn decide<T>(
        &mut self,
        decide: impl Fn(&mut Match) -> Result<(T, Option<Row>), Error>,
    ) -> Result<T, Error> {
        self.decide_keyed(None, move |game, _| decide(game)).await
    }

    /// The same, for a request whose seat may have filed its key in the store.
    async fn decide_keyed<T>(
        &mut self,
        keyed: Option<(SeatId, Uuid)>,
        decide: impl Fn(&mut Match, Filed) -> Result<(T, Option<Row>), Error>,
    ) -> Result<T, Error> {
        let decided = async {
            loop {
                let mut game = self.up_to_date().await?;
                // Asked at each try, since the row that got in first may have filed this very key.
                let filed = match keyed.filter(|&(seat, _)| game.requests.is_full(seat)) {
                    Some((seat, key)) => {
                        let first = Box::pin(self.matches.store.filed_under(self.id, seat, key)).await?;
                        first.map_or(Filed::Nothing, Filed::Request)
                    }
                    None => Filed::Unasked,
                };
                match block_if(game.terms.scenario.is_large(), || decide(&mut game, filed)) {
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
            self.committed = Instant::now();
            self.unpublished.push(row);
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
            self.published.publish(block_if(game.terms.scenario.is_large(), edition), mem::take(&mut self.unpublished));
        }
        self.bot_worker.attend(&game);
        self.cached = Some(game);
    }

    async fn load(&mut self) -> Result<Box<Match>, Error> {
        let Matches { store, catalogue, config, .. } = &*self.matches;
        let stored = store.terms(self.id).await?.ok_or_else(no_such_match)?;
        let terms = Terms::from_stored(self.id, stored, catalogue).await.map_err(|why| damaged(self.id, why))?;
        let blank = Match::new(terms, Arc::clone(config));
        // Subscribers have to be told of every row since the last edition, so none of those may be skipped.
        let restored = self.matches.restore(&blank, self.published.head().unwrap_or(u32::MAX)).await?;
        let mut game = Box::new(restored.unwrap_or(blank));
        (self.saved, self.unpublished) = (game.head, Vec::new());
        self.fold_the_rest(&mut game).await.map(|()| game)
    }

    async fn fold_the_rest(&mut self, game: &mut Match) -> Result<(), Error> {
        let (mut rows, from) = (self.matches.rows_after(self.id, game.head).await?, game.head);
        let length: usize = rows.iter().map(|row| 1 + row.inherited().len()).sum();
        let is_long = length > if game.terms.scenario.is_large() { 0 } else { FEW_ROWS };
        block_if(is_long, || rows.iter_mut().try_for_each(|row| game.replay(row)))
            .map_err(|_| damaged(self.id, format!("row {} does not follow from the rest", game.head + 1)))?;
        let published = self.published.head().unwrap_or(u32::MAX).saturating_sub(from);
        self.unpublished.extend(rows.into_iter().skip(published as usize));
        Ok(())
    }
}
