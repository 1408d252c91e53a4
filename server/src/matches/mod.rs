//! Matches. [`Match`] is one of them with no I/O, a task serves each that is in use, and `Matches` finds the task.

mod bot;
mod bot_worker;
mod challenges;
mod chat;
mod claims;
mod clocks;
mod effects;
mod feed;
mod holds;
mod invitations;
mod maintenance;
mod notices;
mod pace;
mod playback;
mod proposals;
mod rating;
mod relay;
mod rematch;
mod replay;
mod revisions;
mod row;
mod scheduler;
mod seats;
mod standing;
mod state;
mod subscribers;
mod task;
mod terms;
#[cfg(test)]
mod tests;
mod throttle;
mod tournament;
mod update;
mod views;
mod waits;

use std::collections::HashMap;
use std::sync::atomic::AtomicU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{Error, ErrorCode, Invitation, NewMatch, Seating};
use defilade_rules::dice::{Dice, Seed};
use defilade_rules::scenario_file::{Faults, with_handicap};
use futures_util::future::BoxFuture;
use tokio::sync::{mpsc, oneshot};
use uuid::Uuid;

pub use self::bot::Computer;
pub use self::holds::{Habits, longest_hold};
pub use self::invitations::{Creation, SeatRequest};
pub use self::maintenance::remove_match;
pub use self::notices::{Due, TurnMail};
pub use self::pace::Pace;
pub(crate) use self::pace::read_time;
use self::rematch::Rematch;
pub use self::row::Row;
pub use self::seats::Key;
pub use self::state::Match;
pub(crate) use self::subscribers::{Frames, Subscribers};
use self::task::{Job, Task};
pub use self::terms::Terms;
pub(crate) use self::terms::rules_in_force;
pub(crate) use self::tournament::verdict_in_words;
pub use self::tournament::{MatchInstruction, Place, Report, TournamentSlot};
pub use self::update::{Update, UpdateMode};
use crate::auth::keys::Attempt;
use crate::auth::secrets::{self, Code};
use crate::catalogue::Catalogue;
use crate::limits::Quotas;
use crate::public_url::PublicUrl;
use crate::store::{Appended, Effect, Entry, Store, StoreError, StoredTerms};
use crate::tasks::Tasks;
use crate::time::{Now, Time};

const FAULTS_LISTED: usize = 100;

/// The settings that the server gives every match.
pub struct MatchConfig {
    pub public_url: PublicUrl,
    pub loaded_dice: Option<Arc<dyn Dice>>,
}

pub(crate) struct Matches {
    pub store: Store,
    pub catalogue: Catalogue,
    pub tasks: Tasks,
    pub time: Arc<Time>,
    pub quotas: Quotas,
    config: Arc<MatchConfig>,
    live: Mutex<HashMap<Uuid, Live>>,
}

/// A match that has a task.
struct Live {
    /// Each with the time of its arrival. Each caller's share is bounded: a bound on the whole would let one caller
    /// shut the others out.
    jobs: mpsc::UnboundedSender<(Now, Job)>,
    /// The last row that its subscribers have been told of.
    head: Arc<AtomicU32>,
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
        Arc::new(Self { store, catalogue, tasks, time, quotas, config: Arc::new(config), live: Mutex::default() })
    }

    /// `opponent` is the account that the request's challenge names, and `opener` whom it counts against.
    pub async fn create(
        self: &Arc<Self>,
        mut request: NewMatch,
        attempt: Attempt,
        account: Option<Uuid>,
        opponent: Option<Uuid>,
        opener: String,
    ) -> Result<Seating, Error> {
        let (bot, pace) = (bot::engage(&mut request)?, Pace::of(&request, opponent)?);
        let scenario = match (request.scenario.is_empty(), request.source.take()) {
            (false, None) => Arc::clone(self.catalogue.find(&request.scenario)?),
            (true, Some(source)) => self.catalogue.read_upload(source).await.map_err(faulty)?,
            _ => {
                let message = "Give one of `scenario`, which is an id, and `source`, which is the text of a file.";
                return Err(Error::new(ErrorCode::Malformed, message));
            }
        };
        let offered_by_server = self.catalogue.with_source(scenario.source()).is_some();
        let terms = Terms::new(attempt.id(), scenario, request.optional_rules.as_deref(), Seed(secrets::random()))?;
        let creator = SeatRequest { nonce: request.nonce, device: request.device, account, attempt };
        let mut game = self.new_match(terms);
        let (seating, mut row) = game.create(Creation { pace, side: request.side, creator, bot, offered_by_server })?;
        row.effects.push(Effect::Open { opener, at: game.now.wall });
        match self.store_new(&game, &row).await? {
            Appended::Durably => Ok(seating),
            Appended::TooLate => self.create_again(attempt).await,
        }
    }

    /// The answer to a request whose match has been stored already.
    pub async fn create_again(self: &Arc<Self>, attempt: Attempt) -> Result<Seating, Error> {
        self.visit(attempt.id(), move |game, _| Ok((game.create_again(attempt)?, None))).await
    }

    /// A tournament's match, to be stored with the tournament's own row.
    pub async fn new_tournament_match(
        &self,
        id: Uuid,
        (source, handicap): (&str, i32),
        pace: Pace,
        slot: TournamentSlot,
        instruction: MatchInstruction,
    ) -> Result<(Uuid, StoredTerms, Entry), Error> {
        let scenario = self.catalogue.read(with_handicap(source, handicap)).await.map_err(faulty)?;
        let mut game = self.new_match(Terms::new(id, scenario, None, Seed(secrets::random()))?);
        let first = game.open_in_tournament(pace, slot, instruction);
        Ok((id, game.terms.to_stored(first.at), game.entry(&first)))
    }

    fn new_match(&self, terms: Terms) -> Match {
        let mut game = Match::new(terms, Arc::clone(&self.config));
        game.set_time(self.time.now());
        game
    }

    async fn store_new(&self, game: &Match, first: &Row) -> Result<Appended, Error> {
        let created = self.store.create(game.terms.id, &game.terms.to_stored(first.at), &game.entry(first)).await?;
        if created == Appended::Durably {
            tracing::info!(id = %game.terms.id, scenario = game.terms.scenario.summary().id, "match created");
        }
        Ok(created)
    }

    /// Seats the caller in a rematch. Each step can be done twice, so either player may be first, and a request that
    /// was cut off may be sent again.
    pub async fn rematch(self: &Arc<Self>, id: Uuid, key: Option<Key>, joiner: SeatRequest) -> Result<Seating, Error> {
        let Rematch { terms, pace, side, bot, notices_from, account } =
            self.visit(id, move |game, _| game.rematch(key.as_ref())).await?;
        let mut game = self.new_match(terms);
        let mut row = game.open(pace);
        bot.into_iter().for_each(|bot| game.seat_the_computer(side.enemy(), bot, &mut row));
        game.apply(&row);
        self.store_new(&game, &row).await?;
        if account.is_some() {
            let owner = SeatRequest { account, nonce: joiner.nonce.clone(), ..SeatRequest::default() };
            self.visit(game.terms.id, move |game, _| game.claim_in_rematch(side, &owner, notices_from)).await?;
        }
        self.visit(game.terms.id, move |game, _| game.claim_in_rematch(side, &joiner, notices_from)).await
    }

    pub async fn join(self: &Arc<Self>, invite: String, joiner: SeatRequest) -> Result<Seating, Error> {
        let id = Code::read(&invite)?.id;
        self.visit(id, move |game, _| game.join(&invite, &joiner)).await.map_err(by_link)
    }

    pub async fn look(self: &Arc<Self>, invite: String) -> Result<Invitation, Error> {
        let (id, matches) = (Code::read(&invite)?.id, Arc::clone(self));
        self.visit(id, move |game, _| Ok((game.invitation(&invite, &matches.catalogue)?, None))).await.map_err(by_link)
    }

    pub async fn ask(self: &Arc<Self>, id: Uuid, key: Option<Key>, ask: Ask) -> Result<Answer, Error> {
        self.ask_for(id, key, ask, UpdateMode::Views).await
    }

    pub async fn ask_for(
        self: &Arc<Self>,
        id: Uuid,
        key: Option<Key>,
        ask: Ask,
        mode: UpdateMode,
    ) -> Result<Answer, Error> {
        self.send(id, move |task| Box::pin(async move { task.ask(key.as_ref(), &ask, mode).await })).await
    }

    /// Gives what a socket has missed, and the frames of all that follows it.
    pub async fn follow(
        self: &Arc<Self>,
        id: Uuid,
        key: Option<Key>,
        seq: u64,
        mode: UpdateMode,
    ) -> Result<(Update, Frames), Error> {
        self.send(id, move |task| Box::pin(task.follow(key, seq, mode))).await
    }

    /// Runs `decide` on a match, again if another node gets in first, and stores any row that it gives.
    pub async fn visit<T: Send + 'static>(
        self: &Arc<Self>,
        id: Uuid,
        decide: impl Fn(&mut Match, &Subscribers) -> Result<(T, Option<Row>), Error> + Send + Sync + 'static,
    ) -> Result<T, Error> {
        self.send(id, |task| Box::pin(task.settle(|_| false, move |game, _, subscribers| decide(game, subscribers))))
            .await
    }

    /// [`Self::visit`] as one step of work on many matches, which one that is damaged or removed must not hold up.
    pub async fn visit_if_able(
        self: &Arc<Self>,
        id: Uuid,
        decide: impl Fn(&mut Match) -> Option<Row> + Send + Sync + 'static,
    ) -> Result<(), Error> {
        match self.visit(id, move |game, _| Ok(((), decide(game)))).await {
            Err(why) if matches!(why.code, ErrorCode::NotFound | ErrorCode::Internal) => Ok(()),
            visited => visited,
        }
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
        let ((jobs, queue), head) = (mpsc::unbounded_channel(), Arc::default());
        self.tasks.running.spawn(Task::new(Arc::clone(self), id, Arc::clone(&head)).serve(queue));
        Live { jobs, head }
    }

    /// Lets a task go, unless a job has just come for it.
    fn retire(&self, id: Uuid, jobs: &mpsc::UnboundedReceiver<(Now, Job)>) -> bool {
        let mut live = self.live();
        jobs.is_empty() && live.remove(&id).is_some()
    }

    fn live(&self) -> MutexGuard<'_, HashMap<Uuid, Live>> {
        self.live.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn forbidden(why: &str) -> Error {
    Error::new(ErrorCode::Forbidden, why)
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
        let message = match why {
            StoreError::Full(_) => "The server's disk is full, so that could not be stored. The match is safe.",
            StoreError::Failed(_) | StoreError::Removed(_) => {
                "The server's database failed. Try again: an order is never applied twice."
            }
        };
        Self::new(ErrorCode::Unavailable, message)
    }
}
