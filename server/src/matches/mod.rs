//! Matches. [`Match`] is one of them with no I/O, a task serves each that is in use, and `Matches` finds the task.

mod bot;
mod chat;
mod clocks;
mod door;
mod effects;
mod fixture;
mod meetings;
mod notices;
mod pace;
mod playback;
mod proposals;
mod replay;
mod row;
mod seats;
mod standing;
mod state;
mod task;
mod tempo;
mod terms;
#[cfg(test)]
mod tests;
mod thinker;
mod views;
mod waits;
mod windows;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use defilade_protocol::socket::{Answer, Ask, Hello};
use defilade_protocol::{Error, ErrorCode, Invitation, NewMatch, Seating};
use defilade_rules::dice::{Dice, Seed};
use defilade_rules::scenario_file::{Faults, with_handicap};
use futures_util::future::{BoxFuture, join_all};
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};
use uuid::Uuid;

pub use self::bot::Computer;
pub use self::door::{Founding, Newcomer};
pub(crate) use self::fixture::verdict_in_words;
pub use self::fixture::{Brief, Fixture, Place, Report};
use self::meetings::Rematch;
pub use self::notices::{Due, Kind, Letter, Notice};
pub use self::pace::Pace;
pub(crate) use self::pace::read_time;
pub use self::row::Row;
pub use self::seats::Key;
pub use self::state::Match;
use self::task::{Errand, Task};
pub use self::terms::Terms;
pub(crate) use self::terms::rules_in_force;
pub(crate) use self::windows::{Feed, Windows};
use crate::Tasks;
use crate::catalogue::Catalogue;
use crate::public_url::PublicUrl;
use crate::secrets::{self, Code};
use crate::store::{Entry, Store, StoreError, StoredTerms};
use crate::time::{MINUTE, Time};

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
    pub time: Arc<Time>,
    house: Arc<House>,
    live: Mutex<HashMap<Uuid, mpsc::Sender<Errand>>>,
}

impl Matches {
    pub fn new(store: Store, catalogue: Catalogue, house: House, time: Arc<Time>, tasks: Tasks) -> Arc<Self> {
        Arc::new(Self { store, catalogue, tasks, time, house: Arc::new(house), live: Mutex::default() })
    }

    /// `opponent` is the account that the request's challenge names.
    pub async fn create(
        &self,
        mut request: NewMatch,
        account: Option<Uuid>,
        opponent: Option<Uuid>,
    ) -> Result<Seating, Error> {
        let (bot, pace) = (bot::engage(&mut request)?, Pace::of(&request, opponent)?);
        let scenario = match (request.scenario.is_empty(), request.source.take()) {
            (false, None) => Arc::clone(self.catalogue.find(&request.scenario)?),
            (true, Some(source)) => self.catalogue.read(source).await.map_err(faulty)?,
            _ => {
                let message = "Give one of `scenario`, which is an id, and `source`, which is the text of a file.";
                return Err(Error::new(ErrorCode::Malformed, message));
            }
        };
        let offered_by_server = self.catalogue.with_source(scenario.source()).is_some();
        let terms = Terms::new(Uuid::new_v4(), scenario, request.optional_rules.as_deref(), Seed(secrets::random()))?;
        let creator = Newcomer { nonce: request.nonce, device: request.device, account };
        let mut game = self.lay_table(terms);
        let (seating, row) = game.found(Founding { pace, side: request.side, creator, bot, offered_by_server })?;
        self.store_new(&game, &row).await.map(|()| seating)
    }

    /// A tournament's match, to be stored with the tournament's own row.
    pub async fn lay_fixture(
        &self,
        id: Uuid,
        (source, handicap): (&str, i32),
        pace: Pace,
        fixture: Fixture,
        brief: Brief,
    ) -> Result<(Uuid, StoredTerms, Entry), Error> {
        let scenario = self.catalogue.read(with_handicap(source, handicap)).await.map_err(faulty)?;
        let mut game = self.lay_table(Terms::new(id, scenario, None, Seed(secrets::random()))?);
        let first = game.fix(pace, fixture, brief);
        Ok((id, game.terms.to_stored(first.at), game.entry(&first)))
    }

    fn lay_table(&self, terms: Terms) -> Match {
        let mut game = Match::new(terms, Arc::clone(&self.house));
        game.set_time(self.time.now());
        game
    }

    async fn store_new(&self, game: &Match, first: &Row) -> Result<(), Error> {
        self.store.create(game.terms.id, &game.terms.to_stored(first.at), &game.entry(first)).await?;
        tracing::info!(id = %game.terms.id, scenario = game.terms.scenario.summary().id, "match created");
        Ok(())
    }

    /// Each step can be done twice, so either player may be first, and a request that was cut off may be sent again.
    pub async fn rematch(self: &Arc<Self>, id: Uuid, key: Option<Key>, newcomer: Newcomer) -> Result<Seating, Error> {
        let Rematch { terms, pace, side, bot, notices_from } =
            self.visit(id, move |game, _| game.rematch(key.as_ref())).await?;
        let mut game = self.lay_table(terms);
        let mut row = game.open(pace);
        bot.into_iter().for_each(|bot| game.seat_the_computer(side.enemy(), bot, &mut row));
        game.count(&row);
        self.store_new(&game, &row).await?;
        self.visit(game.terms.id, move |game, _| game.claim_in_rematch(side, &newcomer, notices_from)).await
    }

    pub async fn join(self: &Arc<Self>, invite: String, newcomer: Newcomer) -> Result<Seating, Error> {
        let id = Code::read(&invite)?.id;
        let join = move |game: &mut Match, _: &Windows| {
            game.join(&invite, &newcomer).map(|(seating, row)| (seating, Some(row)))
        };
        self.visit(id, join).await.map_err(by_link)
    }

    pub async fn look(self: &Arc<Self>, invite: String) -> Result<Invitation, Error> {
        let (id, matches) = (Code::read(&invite)?.id, Arc::clone(self));
        self.visit(id, move |game, _| Ok((game.invitation(&invite, &matches.catalogue)?, None))).await.map_err(by_link)
    }

    pub async fn ask(self: &Arc<Self>, id: Uuid, key: Option<Key>, ask: Ask) -> Result<Answer, Error> {
        self.send(id, move |task| Box::pin(async move { task.ask(key.as_ref(), &ask).await })).await
    }

    /// Gives what a socket has missed, and a feed of all that follows it.
    pub async fn follow(self: &Arc<Self>, id: Uuid, key: Option<Key>, hello: Hello) -> Result<(Answer, Feed), Error> {
        self.send(id, move |task| {
            Box::pin(async move { Ok((task.ask(key.as_ref(), &Ask::Hello(hello)).await?, task.windows.open(key))) })
        })
        .await
    }

    /// Runs `decide` on a match, again if another node gets in first, and stores any row that it gives.
    pub async fn visit<T: Send + 'static>(
        self: &Arc<Self>,
        id: Uuid,
        decide: impl Fn(&mut Match, &Windows) -> Result<(T, Option<Row>), Error> + Send + Sync + 'static,
    ) -> Result<T, Error> {
        self.send(id, |task| Box::pin(task.settle(|_| false, move |game, _, windows| decide(game, windows)))).await
    }

    /// Has each match whose alarm is due do what it has to.
    pub async fn ring_alarms(self: &Arc<Self>) -> Result<(), StoreError> {
        let now = self.time.now().play;
        let due = self.store.ring_alarms(now, now + MINUTE).await?;
        join_all(due.into_iter().map(|id| self.visit(id, |_, _| Ok(((), None))))).await;
        Ok(())
    }

    async fn send<T: Send + 'static>(
        self: &Arc<Self>,
        id: Uuid,
        work: impl for<'a> FnOnce(&'a mut Task) -> BoxFuture<'a, Result<T, Error>> + Send + 'static,
    ) -> Result<T, Error> {
        let (reply, answer) = oneshot::channel();
        let errand: Errand = Box::new(|task| Box::pin(async move { drop(reply.send(work(task).await)) }));
        let sent = {
            // A task retires under this lock too, so no errand is left in the queue of one that has gone.
            let mut live = self.live();
            let queue = live.entry(id).or_insert_with(|| self.start_task(id));
            if queue.is_closed() {
                *queue = self.start_task(id);
            }
            queue.try_send(errand)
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

fn by_link(why: Error) -> Error {
    match why.code {
        ErrorCode::NotFound => {
            Error::new(ErrorCode::UnknownInvitation, "That invitation is to no match on this server.")
        }
        _ => why,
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
