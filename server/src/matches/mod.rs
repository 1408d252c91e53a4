//! Matches. [`Match`] is one of them with no I/O, a task serves each that is in use, and `Matches` finds the task.

mod bot;
mod chat;
mod door;
mod playback;
mod replay;
mod row;
mod seats;
mod state;
mod task;
mod terms;
#[cfg(test)]
mod tests;
mod windows;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use defilade_protocol::socket::{Answer, Ask, Hello};
use defilade_protocol::{Error, ErrorCode, Invitation, Join, NewMatch, Seating};
use defilade_rules::dice::{Dice, Seed};
use defilade_rules::scenario_file::Faults;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};
use uuid::Uuid;

pub use self::row::Row;
pub use self::state::Match;
use self::task::{Errand, Reply};
pub use self::terms::Terms;
pub(crate) use self::windows::Feed;
use crate::Tasks;
use crate::catalogue::Catalogue;
use crate::public_url::PublicUrl;
use crate::secrets::{self, Code};
use crate::store::{Store, StoreError};

/// Requests that may wait for one match.
const QUEUE: usize = 128;
const FAULTS_LISTED: usize = 100;

/// What the server brings to every match.
pub struct House {
    pub public_url: PublicUrl,
    pub loaded_dice: Option<Arc<dyn Dice>>,
}

pub(crate) struct Matches {
    pub store: Store,
    pub catalogue: Catalogue,
    pub tasks: Tasks,
    house: Arc<House>,
    live: Mutex<HashMap<Uuid, mpsc::Sender<Errand>>>,
}

impl Matches {
    pub fn new(store: Store, catalogue: Catalogue, house: House, tasks: Tasks) -> Arc<Self> {
        Arc::new(Self { store, catalogue, tasks, house: Arc::new(house), live: Mutex::default() })
    }

    pub async fn create(&self, mut request: NewMatch) -> Result<Seating, Error> {
        let bot = bot::engage(&mut request)?;
        let scenario = match (request.scenario.is_empty(), request.source.take()) {
            (false, None) => Arc::clone(self.catalogue.find(&request.scenario)?),
            (true, Some(source)) => self.catalogue.read(source).await.map_err(faulty)?,
            _ => {
                let message = "Give one of `scenario`, which is an id, and `source`, which is the text of a file.";
                return Err(Error::new(ErrorCode::Malformed, message));
            }
        };
        let terms = Terms::new(Uuid::new_v4(), scenario, request.optional_rules.as_deref(), Seed(secrets::random()))?;
        let (seating, row) = Match::new(terms.clone(), Arc::clone(&self.house)).found(&request, bot)?;
        self.store.create(terms.id, &terms.to_stored(row.at), &row.to_stored()).await?;
        tracing::info!(id = %terms.id, scenario = terms.scenario.summary().id, "match created");
        Ok(seating)
    }

    pub async fn join(self: &Arc<Self>, request: Join) -> Result<Seating, Error> {
        let id = Code::read(&request.invite)?.match_id;
        self.send_by_link(id, |reply| Errand::Join { request, reply }).await
    }

    pub async fn look(self: &Arc<Self>, invite: String) -> Result<Invitation, Error> {
        self.send_by_link(Code::read(&invite)?.match_id, |reply| Errand::Look { invite, reply }).await
    }

    async fn send_by_link<T>(self: &Arc<Self>, id: Uuid, errand: impl FnOnce(Reply<T>) -> Errand) -> Result<T, Error> {
        self.send(id, errand).await.map_err(|why| match why.code {
            ErrorCode::NotFound => {
                Error::new(ErrorCode::UnknownInvitation, "That invitation is to no match on this server.")
            }
            _ => why,
        })
    }

    pub async fn ask(self: &Arc<Self>, id: Uuid, token: Option<String>, ask: Ask) -> Result<Answer, Error> {
        self.send(id, |reply| Errand::Ask { token, ask, reply }).await
    }

    /// Gives what a socket has missed, and a feed of all that follows it.
    pub async fn follow(self: &Arc<Self>, id: Uuid, hello: Hello) -> Result<(Answer, Feed), Error> {
        self.send(id, |reply| Errand::Follow { hello, reply }).await
    }

    async fn send<T>(self: &Arc<Self>, id: Uuid, errand: impl FnOnce(Reply<T>) -> Errand) -> Result<T, Error> {
        let (reply, answer) = oneshot::channel();
        let sent = {
            // A task retires under this lock too, so no errand is left in the queue of one that has gone.
            let mut live = self.live();
            let queue = live.entry(id).or_insert_with(|| self.start_task(id));
            if queue.is_closed() {
                *queue = self.start_task(id);
            }
            queue.try_send(errand(reply))
        };
        if let Err(TrySendError::Full(_)) = sent {
            return Err(Error::new(ErrorCode::Unavailable, "This match has too many requests waiting. Try again."));
        }
        answer.await.unwrap_or_else(|_| Err(stopping()))
    }

    fn start_task(self: &Arc<Self>, id: Uuid) -> mpsc::Sender<Errand> {
        let (queue, errands) = mpsc::channel(QUEUE);
        self.tasks.running.spawn(task::serve(Arc::clone(self), id, errands));
        queue
    }

    /// Lets a task go, unless an errand has just come for it.
    fn retire(&self, id: Uuid, errands: &mpsc::Receiver<Errand>) -> bool {
        let mut live = self.live();
        errands.is_empty() && live.remove(&id).is_some()
    }

    fn live(&self) -> MutexGuard<'_, HashMap<Uuid, mpsc::Sender<Errand>>> {
        self.live.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn faulty(Faults(mut faults): Faults) -> Error {
    let more = faults.len().saturating_sub(FAULTS_LISTED);
    faults.truncate(FAULTS_LISTED);
    let rest = if more > 0 { format!("\nand {more} more") } else { String::new() };
    Error::new(ErrorCode::FaultyScenario, format!("That scenario has faults.\n{}{rest}", Faults(faults)))
}

pub(crate) fn stopping() -> Error {
    Error::new(ErrorCode::Unavailable, "The server is stopping. Try again when it is back.")
}

impl From<StoreError> for Error {
    fn from(why: StoreError) -> Self {
        tracing::error!(%why, "the database failed");
        Self::new(ErrorCode::Unavailable, "The server's database failed. Try again: an order is never applied twice.")
    }
}
