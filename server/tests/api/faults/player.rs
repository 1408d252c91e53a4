//! Players who keep their own log of all that they were told, and hold the final record against it.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use fastrand::Rng;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::sleep;
use uuid::Uuid;

use super::Tally;
use crate::client::{Api, Reply, Seat, Socket, text};

async fn pause(rng: &mut Rng) {
    sleep(Duration::from_millis(rng.u64(20..300))).await;
}

/// Asks until there is an answer.
async fn insist(api: &Api, method: Method, path: &str, token: Option<&str>, body: Value, rng: &mut Rng) -> Reply {
    loop {
        match api.try_call(method.clone(), path, token, body.to_string()).await {
            Ok(reply) if reply.0 != 503 => return reply,
            _ => pause(rng).await,
        }
    }
}

/// One match after another, until the storm is over.
pub(super) async fn keep_a_table(api: Api, tally: Arc<Tally>, mut rng: Rng) {
    while !tally.is_calm.load(Ordering::Relaxed) {
        let mut terms = match rng.u8(..8) {
            0 => json!({"scenario": "the-ford", "bot": "regular"}),
            1 | 2 => json!({"scenario": "the-ford", "clock": "10h+1m"}),
            3 | 4 => json!({"scenario": "the-farm", "clock": "10h+1m"}),
            _ => json!({"scenario": "saar-bridges"}),
        };
        terms["key"] = json!(Uuid::new_v4());
        let mut seats = vec![api.seat(insist(&api, Method::POST, "/api/v1/matches", None, terms, &mut rng).await.ok())];
        if let Some(invite) = seats[0].seating.get("invite") {
            let join = json!({"invite": invite, "key": Uuid::new_v4()});
            seats.push(api.seat(insist(&api, Method::POST, "/api/v1/join", None, join, &mut rng).await.ok()));
        }
        let player = |seat| Player { seat, tally: &tally, rng: rng.fork(), log: Log::default() };
        futures_util::future::join_all(seats.into_iter().map(player).map(Player::play)).await;
        tally.verified.add();
    }
}

#[derive(Default)]
struct Log {
    entries: Vec<Value>,
    /// Each request, with its order in notation.
    acknowledged: Vec<(Value, Value)>,
    unanswered: Option<(Value, Value)>,
}

struct Player<'a> {
    seat: Seat,
    tally: &'a Tally,
    rng: Rng,
    log: Log,
}

impl Player<'_> {
    async fn play(mut self) {
        loop {
            if let Some(mut socket) = self.seat.try_dial().await {
                let is_over = self.converse(&mut socket).await.is_some();
                self.log.entries.append(&mut socket.entries);
                if is_over {
                    return self.check_the_record().await;
                }
            }
            pause(&mut self.rng).await;
        }
    }

    /// The only refusal that a fault excuses is `unavailable`.
    async fn ask(&self, socket: &mut Socket, request: Value) -> Option<Value> {
        let answer = socket.try_ask(request.clone()).await?;
        if answer["type"] != "error" {
            return Some(answer);
        }
        assert_eq!(answer["code"], "unavailable", "{answer} to {request}");
        if request["type"] == "orders" && text(&answer["message"]).contains("disk is full") {
            self.tally.refused_for_room.add();
        }
        None
    }

    /// Until the match ends, or the line does.
    async fn converse(&mut self, socket: &mut Socket) -> Option<()> {
        self.ask(socket, json!({"type": "hello", "token": self.seat.token, "seq": self.log.entries.len()})).await?;
        if let Some((request, _)) = self.rng.choice(&self.log.acknowledged).filter(|_| self.rng.u8(..4) == 0) {
            self.ask(socket, request.clone()).await?;
            self.tally.repeated.add();
        }
        self.log.unanswered.iter().for_each(|_| self.tally.resent.add());
        loop {
            if let Some((request, _)) = &self.log.unanswered {
                self.ask(socket, request.clone()).await?;
                self.log.acknowledged.extend(self.log.unanswered.take());
                self.tally.acknowledged.add();
            } else if !socket.view["result"].is_null() {
                return Some(());
            } else if socket.view["prompt"].is_null() {
                socket.hear().await.as_object()?;
            } else {
                self.log.unanswered = Some(self.choose(socket).await?);
            }
        }
    }

    async fn choose(&mut self, socket: &mut Socket) -> Option<(Value, Value)> {
        let options = self.ask(socket, json!({"type": "options"})).await?;
        let order = self.rng.choice(options["options"].as_array().unwrap()).unwrap()["order"].clone();
        let preview = self.ask(socket, json!({"type": "preview", "order": order})).await?;
        let notation = &preview["preview"]["notation"];
        let prompt = &socket.view["prompt"]["id"];
        Some((json!({"type": "orders", "key": Uuid::new_v4(), "prompt": prompt, "order": order}), json!([notation])))
    }

    async fn check_the_record(mut self) {
        let (Seat { api, id, token, seating }, Log { entries, acknowledged, .. }) = (&self.seat, self.log);
        let path = format!("/api/v1/matches/{id}/record");
        let record = insist(api, Method::GET, &path, token.as_deref(), Value::Null, &mut self.rng).await.ok();
        assert!(entries.iter().zip(1..).all(|(entry, seq)| entry["seq"] == seq), "the feed of {id} has a gap");
        assert!(record["feed"] == json!(entries), "the feed of {id} is not what was sent");
        let steps =
            record["disclosure"]["steps"].as_array().unwrap().iter().filter(|step| step["side"] == seating["role"]);
        let (stored, told) = (steps.map(|step| &step["orders"]), acknowledged.iter().map(|(_, notation)| notation));
        // The server places a side's secrets for it, before any order of its own.
        let was_drawn = record["feed"].to_string().contains("places have been drawn for you");
        assert_eq!(Vec::from_iter(stored.skip(was_drawn.into())), Vec::from_iter(told), "in {id}");
        defilade_rules::verify::verify(&serde_json::from_value(record).unwrap()).unwrap();
    }
}
