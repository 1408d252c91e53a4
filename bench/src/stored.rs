//! Whether a server slows as its database fills.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use defilade_protocol::Side;
use defilade_server::seat_id::SeatId;
use defilade_server::store::{Effect, Store, StoredRow};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::Args;
use crate::process::Process;
use crate::script::Script;
use crate::trial::{settle, sqlite};
use crate::wire::{Endpoint, text};

pub const FULL: u32 = 100;
const HAND_OVERS: usize = 6;
/// How many matches belong to the account that is queried. The rest belong to another.
const MY_MATCHES: usize = 20;
const STARTS: usize = 9;
const REQUESTS: usize = 50;

/// The median costs of a server on one database.
pub struct Costs {
    pub start_up: Duration,
    pub idle_kib: f64,
    pub my_matches: Duration,
    pub opening: Duration,
}

/// A database of copies of one match.
struct Database {
    url: String,
    /// The account's token, and that of a seat in every copy.
    tokens: [String; 2],
    ids: Vec<Uuid>,
}

/// Measures a small and a full database in turns, so that the machine's noise affects both alike.
pub async fn compare(args: &Args) -> Result<[Costs; 2]> {
    let ((_small, small), (_full, full)) = (sqlite(args)?, sqlite(args)?);
    let databases = [Database::fill(small, args.matches).await?, Database::fill(full, FULL * args.matches).await?];
    let mut samples = [Vec::new(), Vec::new()];
    for _ in 0..STARTS.min(args.seconds as usize) {
        for (database, samples) in databases.iter().zip(&mut samples) {
            samples.push(database.sample().await?);
        }
    }
    Ok(samples.map(|samples| Costs {
        start_up: median(samples.iter().map(|costs| costs.start_up)),
        idle_kib: median(samples.iter().map(|costs| costs.idle_kib as u32)).into(),
        my_matches: median(samples.iter().map(|costs| costs.my_matches)),
        opening: median(samples.iter().map(|costs| costs.opening)),
    }))
}

fn median<T: Ord + Copy>(all: impl IntoIterator<Item = T>) -> T {
    let mut all = Vec::from_iter(all);
    all.sort();
    all[all.len() / 2]
}

async fn timed(request: impl Future<Output = Result<Value>>) -> Result<(Duration, Value)> {
    let start = Instant::now();
    request.await.map(|answer| (start.elapsed(), answer))
}

/// Plays the match to be copied, an account against a guest. Returns its id and both tokens.
async fn play_the_original(endpoint: &Endpoint) -> Result<(Uuid, [String; 2])> {
    let register = |name| endpoint.post("/api/v1/accounts", None, json!({ "name": name, "password": Uuid::new_v4() }));
    let (account, _) = (register("asked").await?, register("others").await?);
    let script = Script::play("first-contact", 0)?;
    let request = json!({ "scenario": script.scenario });
    let attacker = endpoint.post("/api/v1/matches", Some(text(&account, "token")?), request).await?;
    let defender = endpoint.post("/api/v1/join", None, json!({ "invite": attacker["invite"] })).await?;
    let (id, tokens) = (text(&attacker, "id")?, [text(&account, "token")?, text(&defender, "token")?]);
    for hand_over in &script.hand_overs[..HAND_OVERS] {
        let order: Value = serde_json::from_str(&hand_over.orders)?;
        let orders = json!({ "key": Uuid::new_v4(), "prompt": hand_over.prompt, "order": order });
        endpoint.post(&format!("/api/v1/matches/{id}/orders"), Some(tokens[hand_over.side as usize]), orders).await?;
    }
    Ok((id.parse()?, tokens.map(String::from)))
}

impl Database {
    async fn fill(url: String, matches: u32) -> Result<Self> {
        let server = Process::ours(&url).await?;
        let (original, tokens) = play_the_original(&server.endpoint).await?;
        server.stop().await?;

        let store = Store::open(&url).await?;
        let account = async |name| anyhow::Ok(store.account_called(name).await?.context("an account is missing")?.id);
        let (asked, others) = (account("asked").await?, account("others").await?);
        let terms = store.terms(original).await?.context("the match is missing")?;
        let (rows, (listing, ..)) = (store.rows_after(original, 0).await?, store.listings(asked).await?.remove(0));
        let copy = async |(nth, &id): (usize, &Uuid)| {
            let account = if nth + 1 < MY_MATCHES { asked } else { others };
            let list = Effect::List {
                seat: SeatId::Captain(Side::Attacker),
                account,
                named: false,
                body: listing.clone(),
                at: 0,
            };
            store
                .create(id, &terms, &StoredRow { body: rows[0].clone(), secret_of: None, effects: vec![list] })
                .await?;
            for (body, number) in rows.iter().zip(1..).skip(1) {
                store
                    .append(id, number, StoredRow { body: body.clone(), secret_of: None, effects: Vec::new() })
                    .await?;
            }
            anyhow::Ok(())
        };
        let mut ids = Vec::from_iter((1..matches).map(|_| Uuid::new_v4()));
        stream::iter(ids.iter().enumerate()).map(copy).buffer_unordered(256).try_collect::<()>().await?;
        store.close().await;
        ids.push(original);
        Ok(Self { url, tokens, ids })
    }

    async fn sample(&self) -> Result<Costs> {
        let (start, [account, seat]) = (Instant::now(), self.tokens.each_ref().map(|token| Some(token.as_str())));
        let server = Process::ours(&self.url).await?;
        server.endpoint.get("/healthz", None).await?;
        let start_up = start.elapsed();
        settle().await;
        let idle_kib = server.resident_kib()?;
        let (mut lists, mut openings) = (Vec::new(), Vec::new());
        for id in fastrand::choose_multiple(&self.ids, REQUESTS) {
            let (time, listed) = timed(server.endpoint.get("/api/v1/me/matches", account)).await?;
            ensure!(listed.as_array().map(Vec::len) == Some(MY_MATCHES.min(self.ids.len())), "the list is {listed}");
            lists.push(time);
            openings.push(timed(server.endpoint.get(&format!("/api/v1/matches/{id}/view"), seat)).await?.0);
        }
        server.stop().await?;
        Ok(Costs { start_up, idle_kib, my_matches: median(lists), opening: median(openings) })
    }
}
