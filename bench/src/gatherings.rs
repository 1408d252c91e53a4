//! Many people in one place: the spectators of a match, and a hall that starts a round.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use serde_json::json;
use uuid::Uuid;

use crate::Args;
use crate::clients::{Defilade, Mode, Players, connect};
use crate::process::{Process, others_cpu};
use crate::trial::{self, SCENARIO};
use crate::wire::{Socket, text};

const HALL: u32 = 256;
/// The spectators come after this many hand-overs, and watch the rest.
const PLAYED: usize = 40;

pub struct Gatherings {
    pub spectators: u32,
    /// Until all of them, who come at once, have the feed so far.
    pub joining: Duration,
    /// The median time from a hand-over until the last of them has it.
    pub telling: Duration,
    pub cpu_a_spectator: Duration,
    pub players: u32,
    /// From the organiser's `start` to its answer, and until every player has his seat and his view.
    pub starting: [Duration; 2],
}

pub async fn measure(args: &Args) -> Result<Gatherings> {
    let (_folder, sqlite) = trial::sqlite(args)?;
    let (server, spectators, players) =
        (Process::ours(&sqlite).await?, args.matches.min(1_000), HALL.min(2 * args.matches));
    let mut table = Defilade::create(&server.endpoint, &trial::workload(1, Mode::Lean)?, 0).await?;
    for _ in 0..PLAYED {
        table.act().await?;
    }
    let (start, outsider) = (Instant::now(), json!({ "id": table.id }));
    let mut crowd = try_join_all((0..spectators).map(|_| connect(&server.endpoint, &outsider, Mode::Lean))).await?;
    let (joining, cpu, mut delays) = (start.elapsed(), others_cpu()?, Vec::new());
    while let Some(action) = table.act().await? {
        try_join_all(crowd.iter_mut().map(Socket::receive)).await?;
        delays.push(action.sent.elapsed());
    }
    delays.sort();
    let telling = *delays.get(delays.len() / 2).context("the match ended before anyone came")?;
    let cpu_a_spectator = others_cpu()?.saturating_sub(cpu) / spectators / delays.len() as u32;
    drop((crowd, table));
    let starting = start_a_round(&server, players).await?;
    server.stop().await.map(|()| Gatherings { spectators, joining, telling, cpu_a_spectator, players, starting })
}

async fn start_a_round(Process { endpoint, .. }: &Process, players: u32) -> Result<[Duration; 2]> {
    let desk = endpoint.post("/api/v1/tournaments", None, json!({ "name": "Open", "scenarios": [SCENARIO] })).await?;
    let (hall, token, mut passes) =
        (format!("/api/v1/tournaments/{}", text(&desk, "id")?), text(&desk, "token")?, Vec::new());
    for number in 0..players {
        passes
            .push(endpoint.post(&format!("{hall}/enter"), None, json!({ "name": format!("Player {number}") })).await?);
    }
    let order = async |order: &str| {
        let body = json!({ "key": Uuid::new_v4(), "order": { "type": order } });
        endpoint.post(&format!("{hall}/orders"), Some(token), body).await
    };
    order("pair").await?;
    let start = Instant::now();
    order("start").await?;
    let started = start.elapsed();
    let sit_down = async |pass| {
        let seating = endpoint.post(&format!("{hall}/seat"), Some(text(pass, "token")?), json!({})).await?;
        connect(endpoint, &seating, Mode::Lean).await
    };
    try_join_all(passes.iter().map(sit_down)).await?;
    Ok([started, start.elapsed()])
}
