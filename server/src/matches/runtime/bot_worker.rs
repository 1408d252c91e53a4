//! Has the computer think away from the threads that serve matches, while its own match goes on being served.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use defilade_bot::{Bot, Level};
use defilade_protocol::{Orders, PerSide};
use defilade_rules::Knowledge;
use tokio::sync::Semaphore;
use tokio::task::JoinHandle;
use tokio::time::{Instant, timeout_at};

use crate::matches::automation::BotCall;
use crate::matches::{Computer, Match};

/// On a slow or busy machine a search is cut short here, so that its answer is still ready before it is due.
const LONGEST_SEARCH: Duration = Duration::from_millis(1_100);

/// Searches leave a core for everything else.
static CORES: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new(std::thread::available_parallelism().map_or(1, NonZero::get).max(2) - 1));

/// Thinks for one match's computer player. It stores nothing, so to lose it costs only the time to think again.
#[derive(Default)]
pub(super) struct BotWorker {
    /// Each by its seed. It is kept for what it has worked out from the scenario.
    bots: PerSide<Option<(u64, Arc<Bot>)>>,
    /// The seed and the prompt that one is at work on, and what it will propose.
    thought: Option<((u64, u64), Proposals)>,
}

type Proposals = JoinHandle<Vec<Orders>>;

impl BotWorker {
    /// Starts thinking, if the computer has a call that it has not begun on.
    pub fn attend(&mut self, game: &Match) {
        let Some(BotCall { side, computer: Computer { level, seed }, prompt, .. }) = game.bot_call() else { return };
        if self.thought.as_ref().is_none_or(|(begun, _)| *begun != (seed, prompt)) {
            self.bots[side].take_if(|(own, _)| *own != seed);
            let bot = Arc::clone(&self.bots[side].get_or_insert_with(|| (seed, Arc::new(Bot::new(level, seed)))).1);
            self.thought = Some(((seed, prompt), tokio::spawn(think(bot, level, game.knowledge(side)))));
        }
    }

    /// The computer's orders, best first. There are none until its answer is due.
    pub async fn proposals(&mut self, game: &Match) -> Vec<Orders> {
        if !game.is_the_bot_next() {
            return Vec::new();
        }
        self.attend(game);
        let Some((_, thought)) = self.thought.take() else { return Vec::new() };
        thought.await.unwrap_or_default()
    }
}

async fn think(bot: Arc<Bot>, level: Level, knowledge: Knowledge) -> Vec<Orders> {
    let deadline = Instant::now() + LONGEST_SEARCH;
    // Even with no search, it needs some time for a draft by rule.
    let latest_start = deadline - LONGEST_SEARCH / 4;
    let core = if level == Level::Veteran { timeout_at(latest_start, CORES.acquire()).await.ok() } else { None };
    let time_is_up = Arc::new(AtomicBool::new(core.is_none()));
    let signal = Arc::clone(&time_is_up);
    let mut work = tokio::task::spawn_blocking(move || bot.proposals(&knowledge, &signal));
    let proposals = match timeout_at(deadline, &mut work).await {
        Ok(proposals) => proposals,
        Err(_elapsed) => {
            time_is_up.store(true, Ordering::Relaxed);
            work.await
        }
    };
    if level == Level::Veteran && time_is_up.load(Ordering::Relaxed) {
        tracing::info!("a veteran's search was cut short");
    }
    proposals.inspect_err(|_| tracing::error!(%level, "the computer failed to think")).unwrap_or_default()
}
