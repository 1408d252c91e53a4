//! How a scenario plays: its results between people, and the bots' games.
//!
//! Each request plays for a moment and holds nothing afterwards. So any node can take the next, authors take turns,
//! and the work stops when the page is closed.

use std::time::{Duration, Instant};

use defilade_bot::trial::{self, GAMES};
use defilade_protocol::{BotTrial, Error, ErrorCode, RecordOfPlay, TrialRequest};
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::sync::{Semaphore, oneshot};
use tokio::time::timeout;
use uuid::Uuid;

use crate::app::App;
use crate::catalogue;
use crate::origin::Found;

/// For how long one request begins games.
const TURN: Duration = Duration::from_secs(1);
/// This and the next are together less than a client waits for an answer.
const LONGEST_GAME: Duration = Duration::from_secs(10);
const LONGEST_WAIT: Duration = Duration::from_secs(8);

/// All trials share one core, in the order that they ask.
static CORE: Semaphore = Semaphore::const_new(1);

impl App {
    pub(crate) async fn record_of_play(&self, id: &str, account: Option<Uuid>) -> Result<RecordOfPlay, Error> {
        let hash = self.find_scenario(id, account).await?.scenario.resolved().hash();
        let ((games, wins, turns), bots) = (self.store.results(&hash).await?, self.store.trial(&hash).await?);
        Ok(RecordOfPlay {
            people: trial::results(games, wins, turns as f64),
            bots: BotTrial { of: GAMES, ..bots.unwrap_or_default() },
        })
    }

    pub(crate) async fn trial(&self, account: Uuid, request: TrialRequest) -> Result<BotTrial, Error> {
        let (Found { scenario, origin }, so_far, hash) = match (request.scenario.is_empty(), request.source) {
            (false, None) => {
                let found = self.find_scenario(&request.scenario, Some(account)).await?;
                let hash = found.scenario.resolved().hash();
                (found, self.store.trial(&hash).await?, Some(hash))
            }
            (true, Some(source)) => {
                let scenario = self.matches.catalogue.read_upload(source).await.map_err(catalogue::faulty)?;
                (Found { scenario, origin: None }, request.so_far, None)
            }
            _ => return Err(catalogue::names_no_scenario()),
        };
        let so_far = so_far.unwrap_or_default();
        let games = so_far.results.games;
        if games >= GAMES {
            return Ok(so_far);
        }
        let busy = |_| Error::new(ErrorCode::Unavailable, "The bots are busy with other scenarios. Ask again.");
        let core = timeout(LONGEST_WAIT, CORE.acquire()).await.map_err(busy)?;
        // Paid in advance, so that hanging up costs no less.
        self.limits.bot_time(account, LONGEST_GAME)?;
        let (began, (done, played)) = (Instant::now(), oneshot::channel());
        // A thread of its own, since its priority cannot be raised again.
        let work = std::thread::Builder::new().name("trial".into()).spawn(move || {
            if let Err(why) = set_current_thread_priority(ThreadPriority::Min) {
                tracing::debug!(?why, "a trial runs at the usual priority");
            }
            drop((done.send(trial::play_on(scenario, so_far, TURN, LONGEST_GAME)), core));
        });
        work.map_err(|_| catalogue::failed_on_a_file())?;
        let trial = played.await.map_err(|_| catalogue::failed_on_a_file())?;
        self.limits.refund_bot_time(account, LONGEST_GAME.saturating_sub(began.elapsed()));
        if trial.results.games == games {
            let why =
                "One game took the bots over ten seconds. Try a smaller scenario, or when the server is less busy.";
            return Err(Error::new(ErrorCode::TooLarge, why));
        }
        if let Some(hash) = hash {
            self.store.save_trial(&hash, origin.as_ref().map(|origin| &*origin.id), &trial).await?;
        }
        Ok(trial)
    }
}
