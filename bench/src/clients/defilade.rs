use std::rc::Rc;
use std::time::Instant;

use anyhow::Result;
use defilade_protocol::Side;
use serde_json::{Value, json};
use uuid::Uuid;

use super::{Action, Players};
use crate::script::{HandOver, Script};
use crate::wire::{Endpoint, Socket, text};

const UPDATE: &str = r#"{"type":"update""#;
/// How a frame of the feed starts, and the answer to an order.
const WITH_VIEWS: [&str; 2] = [UPDATE, r#"{"id":1,"type":"view""#];
const WITH_PATCHES: [&str; 2] = [r#"{"type":"patch""#, r#"{"id":1,"type":"done""#];

pub struct Workload {
    pub scripts: Vec<Rc<Script>>,
    /// Whether to ask for patches in place of whole views, as the browser client does.
    pub patches: bool,
}

/// Two players that follow a script. It names each prompt, so a match that strays is refused and ends the run.
pub struct Defilade {
    sockets: [Socket; 2],
    script: Rc<Script>,
    done: usize,
    patches: bool,
}

async fn connect(endpoint: &Endpoint, seating: &Value, patches: bool) -> Result<Socket> {
    let mut socket = endpoint.socket(&format!("/api/v1/matches/{}/ws", text(seating, "id")?)).await?;
    socket.send(json!({ "type": "hello", "token": seating["token"], "patches": patches }).to_string()).await?;
    socket.expect(UPDATE).await?;
    Ok(socket)
}

impl Players for Defilade {
    type Shared = Workload;

    async fn create(endpoint: &Endpoint, &Workload { ref scripts, patches }: &Workload, number: u32) -> Result<Self> {
        let script = Rc::clone(&scripts[number as usize % scripts.len()]);
        let attacker = endpoint.post("/api/v1/matches", None, json!({ "scenario": script.scenario })).await?;
        let defender = endpoint.post("/api/v1/join", None, json!({ "invite": attacker["invite"] })).await?;
        Ok(Self {
            sockets: [connect(endpoint, &attacker, patches).await?, connect(endpoint, &defender, patches).await?],
            script,
            done: 0,
            patches,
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
        let [news, answer] = if self.patches { WITH_PATCHES } else { WITH_VIEWS };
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
