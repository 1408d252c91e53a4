//! Many matches at once, for a set time.

use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::task::JoinSet;
use tokio::time::{sleep_until, timeout};

use crate::clients::{Action, Players};
use crate::process::others_cpu;
use crate::wire::Endpoint;

const SEATED_AT_ONCE: usize = 16;
const SEATING_TAKES_AT_MOST: Duration = Duration::from_secs(300);
const LAST_ACTIONS: Duration = Duration::from_secs(60);

pub struct LoadTest<P: Players> {
    endpoint: Rc<(Endpoint, P::Shared)>,
    matches: Vec<P>,
}

pub struct Measured {
    pub actions_a_second: f64,
    pub without_passes: f64,
    pub cpu_microseconds: f64,
    pub bytes: f64,
    pub median: Duration,
    pub p99: Duration,
}

impl<P: Players> LoadTest<P> {
    pub async fn fill(endpoint: &Endpoint, shared: P::Shared, matches: u32) -> Result<Self> {
        let seating =
            stream::iter(0..matches).map(|number| P::create(endpoint, &shared, number)).buffered(SEATED_AT_ONCE);
        let matches =
            timeout(SEATING_TAKES_AT_MOST, seating.try_collect()).await.context("seating took too long")??;
        Ok(Self { endpoint: Rc::new((endpoint.clone(), shared)), matches })
    }

    /// Has each match act once every `pause`, at a random offset, or as fast as it can if `pause` is zero.
    pub async fn play(&mut self, pause: Duration, warm_up: Duration, span: Duration) -> Result<Measured> {
        let start = Instant::now();
        let (from, until) = (start + warm_up, start + warm_up + span);
        let mut playing = JoinSet::new();
        for (mut players, number) in self.matches.drain(..).zip(0..) {
            let (endpoint, mut due) = (Rc::clone(&self.endpoint), start + pause.mul_f64(fastrand::f64()));
            playing.spawn_local(async move {
                let mut actions = Vec::new();
                while due.max(Instant::now()) < until {
                    if !pause.is_zero() {
                        sleep_until(due.into()).await;
                    }
                    due += pause;
                    match players.act().await? {
                        Some(action) => actions.push(action),
                        None => players = P::create(&endpoint.0, &endpoint.1, number).await?,
                    }
                }
                anyhow::Ok((players, actions))
            });
        }
        sleep_until(from.into()).await;
        let before = others_cpu()?;
        sleep_until(until.into()).await;
        let (cpu, mut actions) = (others_cpu()?.saturating_sub(before), Vec::new());
        while let Some(played) = timeout(LAST_ACTIONS, playing.join_next()).await.context("an action got no answer")? {
            let (players, played) = played??;
            self.matches.push(players);
            actions.extend(played.into_iter().filter(|action| (from..until).contains(&action.sent)));
        }
        Measured::of(actions, span, cpu)
    }
}

impl Measured {
    fn of(mut actions: Vec<Action>, span: Duration, cpu: Duration) -> Result<Self> {
        ensure!(!actions.is_empty(), "no action was sent in the time. Give it more --seconds");
        actions.sort_by_key(|action| action.delay);
        let (count, percentile) = (actions.len() as f64, |nth: usize| actions[actions.len() * nth / 100].delay);
        Ok(Self {
            actions_a_second: count / span.as_secs_f64(),
            without_passes: actions.iter().filter(|action| !action.is_pass).count() as f64 / span.as_secs_f64(),
            cpu_microseconds: cpu.as_micros() as f64 / count,
            bytes: actions.iter().map(|action| action.bytes).sum::<usize>() as f64 / count,
            median: percentile(50),
            p99: percentile(99),
        })
    }
}
