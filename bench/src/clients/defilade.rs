use std::rc::Rc;
use std::time::Instant;

use anyhow::Result;
use defilade_protocol::Side;
use serde_json::{Value, json};
use uuid::Uuid;

use super::{Action, Players};
use crate::script::{HandOver, Script};
use crate::wire::{Endpoint, Socket, text};

/// What the sockets ask for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Views,
    Patches,
    /// As both of our clients do.
    Lean,
}

impl Mode {
    /// How a frame of the feed starts, and the answer to an order. A deflated frame may start in any way.
    fn beginnings(self) -> [&'static str; 2] {
        match self {
            Self::Views => [r#"{"type":"update""#, r#"{"id":1,"type":"view""#],
            Self::Patches => [r#"{"type":"patch""#, r#"{"id":1,"type":"done""#],
            Self::Lean => ["", r#"{"id":1,"type":"done""#],
        }
    }
}

pub struct Workload {
    pub scripts: Vec<Rc<Script>>,
    pub mode: Mode,
}

/// Two players that follow a script. It names each prompt, so a match that strays is refused and ends the run.
pub struct Defilade {
    sockets: [Socket; 2],
    script: Rc<Script>,
    done: usize,
    mode: Mode,
    pub id: String,
}

/// A spectator's `seating` has no token.
pub async fn connect(endpoint: &Endpoint, seating: &Value, mode: Mode) -> Result<Socket> {
    let mut socket = endpoint.socket(&format!("/api/v1/matches/{}/ws", text(seating, "id")?)).await?;
    let (patches, lean) = (mode == Mode::Patches, mode == Mode::Lean);
    socket
        .send(json!({ "type": "hello", "token": seating["token"], "patches": patches, "lean": lean }).to_string())
        .await?;
    socket.receive().await?;
    // A socket whose `hello` was refused is closed. News that the other player has sat down may come first.
    socket.send(json!({ "type": "ping" }).to_string()).await?;
    while !socket.receive().await?.starts_with(br#"{"type":"pong""#) {}
    Ok(socket)
}

impl Players for Defilade {
    type Shared = Workload;

    async fn create(endpoint: &Endpoint, &Workload { ref scripts, mode }: &Workload, number: u32) -> Result<Self> {
        let script = Rc::clone(&scripts[number as usize % scripts.len()]);
        let attacker = endpoint.post("/api/v1/matches", None, json!({ "scenario": script.scenario })).await?;
        let defender = endpoint.post("/api/v1/join", None, json!({ "invite": attacker["invite"] })).await?;
        Ok(Self {
            sockets: [connect(endpoint, &attacker, mode).await?, connect(endpoint, &defender, mode).await?],
            script,
            done: 0,
            mode,
            id: text(&attacker, "id")?.into(),
        })
    }

    async fn act(&mut self) -> Result<Option<Action>> {
        let Some(HandOver { side, prompt, orders, is_pass }) = self.script.hand_overs.get(self.done) else {
            return Ok(None);
        };
        self.done += 1;
        let [attacker, defender] = &mut self.sockets;
        let (mover, opponent) = if *side == Side::Attacker { (attacker, defender) } else { (defender, attacker) };
        let key = Uuid::from_u128(fastrand::u128(..));
        let frame = format!(r#"{{"id":1,"type":"orders","key":"{key}","prompt":{prompt},"order":{orders}}}"#);
        let [news, answer] = self.mode.beginnings();
        let sent = Instant::now();
        mover.send(frame).await?;
        let told = async { opponent.expect(news).await.map(|()| sent.elapsed()) };
        let answered = async {
            mover.expect(news).await?;
            mover.expect(answer).await
        };
        let (delay, ()) = tokio::try_join!(told, answered)?;
        Ok(Some(Action { is_pass: *is_pass, ..Action::new(sent, delay, &mut self.sockets) }))
    }
}
