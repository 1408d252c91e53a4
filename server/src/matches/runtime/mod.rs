//! Serves matches. Each that is in use has a task, which decides, commits, and publishes a snapshot for each audience.
//! Everything else is worked out from those, by whoever asks.

mod bot_worker;
mod branching;
mod creation;
mod maintenance;
mod news;
mod published;
mod reads;
mod relay;
mod saved;
mod task;
#[cfg(test)]
mod tests;
mod throttle;

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use defilade_protocol::{Error, ErrorCode};
use futures_util::future::BoxFuture;
use tokio::runtime::{Handle, RuntimeFlavor};
use tokio::sync::{Semaphore, mpsc, oneshot};
use uuid::Uuid;

pub use self::maintenance::remove_match;
pub(crate) use self::news::Frames;
use self::published::Published;
use self::task::{Job, Task};
use super::{Match, MatchConfig, Row};
use crate::catalogue::Catalogue;
use crate::limits::Quotas;
use crate::store::{Store, StoreError};
use crate::tasks::Tasks;
use crate::time::{Now, Time};

/// To read and fold more rows than this takes long enough to hold other matches up.
const FEW_ROWS: usize = 16;
/// A request that has been decided and not yet published holds a second copy of its match's pictures. Under a flood,
/// the rest wait undecided. That saves a quarter of the memory, and costs no speed.
const CHANGES_UNDER_WAY: usize = 64;

pub(crate) struct Matches {
    pub store: Store,
    pub catalogue: Catalogue,
    pub tasks: Tasks,
    pub time: Arc<Time>,
    pub quotas: Quotas,
    config: Arc<MatchConfig>,
    live: Mutex<HashMap<Uuid, Live>>,
    changes: Semaphore,
    /// One answer of the coach's takes up to a few seconds of a core. Suggestions do not wait behind reviews.
    suggestions: Semaphore,
    reviews: Semaphore,
}

/// A match that has a task.
struct Live {
    /// Each with the time of its arrival. Each caller's share is bounded: a bound on the whole would let one caller
    /// shut the others out.
    jobs: mpsc::UnboundedSender<(Now, Job)>,
    published: Arc<Published>,
}

impl Matches {
    pub fn new(
        store: Store,
        catalogue: Catalogue,
        config: MatchConfig,
        time: Arc<Time>,
        quotas: Quotas,
        tasks: Tasks,
    ) -> Arc<Self> {
        // Now, since an upgrade may replace the file, and on the side, so that start-up does not wait.
        std::thread::spawn(|| LazyLock::force(&saved::THIS_BUILD));
        let coaches = || Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from).div_ceil(4));
        Arc::new(Self {
            store,
            catalogue,
            tasks,
            time,
            quotas,
            config: Arc::new(config),
            live: Mutex::default(),
            changes: Semaphore::new(CHANGES_UNDER_WAY),
            suggestions: coaches(),
            reviews: coaches(),
        })
    }

    /// Runs `decide` on a match's task, again if another node gets in first, and stores any row that it gives. What a
    /// player asks for has to be [held](Self::hold) as well.
    pub async fn visit<T: Send + 'static>(
        self: &Arc<Self>,
        id: Uuid,
        decide: impl Fn(&mut Match) -> Result<(T, Option<Row>), Error> + Send + Sync + 'static,
    ) -> Result<T, Error> {
        self.send(id, |task| Box::pin(task.decide(decide))).await
    }

    /// [`Self::visit`] as one step of work on many matches, which one that is damaged or removed must not hold up.
    pub async fn visit_if_able(
        self: &Arc<Self>,
        id: Uuid,
        decide: impl Fn(&mut Match) -> Option<Row> + Send + Sync + 'static,
    ) -> Result<(), Error> {
        match self.visit(id, move |game| Ok(((), decide(game)))).await {
            Err(why) if matches!(why.code, ErrorCode::NotFound | ErrorCode::Internal) => Ok(()),
            visited => visited,
        }
    }

    /// Has a match do all that is due, and publish all that is stored.
    async fn catch_up(self: &Arc<Self>, id: Uuid) -> Result<(), Error> {
        self.send(id, |task| Box::pin(task.catch_up())).await
    }

    async fn send<T: Send + 'static>(
        self: &Arc<Self>,
        id: Uuid,
        work: impl for<'a> FnOnce(&'a mut Task) -> BoxFuture<'a, Result<T, Error>> + Send + 'static,
    ) -> Result<T, Error> {
        if self.tasks.stopping.is_cancelled() {
            return Err(stopping());
        }
        let (reply, answer) = oneshot::channel();
        let job: Job = Box::new(|task| {
            Box::pin(async move {
                // A caller who hangs up must not leave work behind him.
                if !reply.is_closed() {
                    drop(reply.send(work(task).await));
                }
            })
        });
        {
            // A task retires under this lock too, so no job is left in the queue of one that has gone.
            let mut all = self.live();
            let live = all.entry(id).or_insert_with(|| self.start_task(id));
            if live.jobs.is_closed() {
                *live = self.start_task(id);
            }
            let _ = live.jobs.send((self.time.now(), job));
        }
        answer.await.unwrap_or_else(|_| Err(stopping()))
    }

    fn start_task(self: &Arc<Self>, id: Uuid) -> Live {
        let ((jobs, queue), published) = (mpsc::unbounded_channel(), Arc::default());
        self.tasks.running.spawn(Task::new(Arc::clone(self), id, Arc::clone(&published)).serve(queue));
        Live { jobs, published }
    }

    /// Lets a task go, unless a job or a reader has just come for it.
    fn retire(&self, id: Uuid, jobs: &mpsc::UnboundedReceiver<(Now, Job)>, published: &Published) -> bool {
        let mut live = self.live();
        jobs.is_empty() && published.close_if_unused() && live.remove(&id).is_some()
    }

    fn published(&self, id: Uuid) -> Option<Arc<Published>> {
        self.live().get(&id).map(|live| Arc::clone(&live.published))
    }

    async fn rows_after(&self, id: Uuid, number: u32) -> Result<Vec<Row>, Error> {
        read_rows(id, Box::pin(self.store.rows_after(id, number)).await?)
    }

    fn live(&self) -> MutexGuard<'_, HashMap<Uuid, Live>> {
        self.live.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn read_rows(id: Uuid, bodies: Vec<String>) -> Result<Vec<Row>, Error> {
    let read = |body: String| Row::from_stored(&body).map_err(|why| damaged(id, why));
    block_if(bodies.len() > FEW_ROWS, || bodies.into_iter().map(read).collect())
}

/// [`block_if`], where a panic costs only this request.
fn work_out<T>(is_long: bool, work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    block_if(is_long, || catch_unwind(AssertUnwindSafe(work))).unwrap_or_else(panicked)
}

fn no_such_match() -> Error {
    Error::new(ErrorCode::NotFound, "There is no such match on this server.")
}

/// Runs `work`. If it is long, first hands this thread's other tasks to another, so that no other match waits for it.
fn block_if<T>(is_long: bool, work: impl FnOnce() -> T) -> T {
    let has_other_threads = || Handle::current().runtime_flavor() == RuntimeFlavor::MultiThread;
    if is_long && has_other_threads() { tokio::task::block_in_place(work) } else { work() }
}

fn damaged(id: Uuid, why: impl std::fmt::Display) -> Error {
    tracing::error!(%id, %why, "a stored match is damaged, and is skipped. `remove-match` removes it");
    Error::new(ErrorCode::Internal, "This match cannot be read from the database. The server's log says why.")
}

fn panicked<T>(_: Box<dyn std::any::Any + Send>) -> Result<T, Error> {
    Err(Error::new(ErrorCode::Internal, "The server failed on that request. The match itself is safe."))
}

pub(crate) fn stopping() -> Error {
    Error::new(ErrorCode::Unavailable, "The server is stopping. Try again when it is back.")
}

impl From<StoreError> for Error {
    fn from(why: StoreError) -> Self {
        tracing::error!(%why, "the database failed");
        let message = match why {
            StoreError::Full(_) => "The server's disk is full, so that could not be stored. The match is safe.",
            StoreError::Failed(_) | StoreError::Removed(_) => {
                "The server's database failed. Try again: an order is never applied twice."
            }
        };
        Self::new(ErrorCode::Unavailable, message)
    }
}
