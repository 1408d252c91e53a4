use std::time::Instant;

use anyhow::Result;
use serde_json::{Value, json};

use super::{Action, Players, toy_move};
use crate::wire::{Endpoint, Socket, check, text};

/// Socket.IO's packets, in the game's namespace.
const OPEN: &str = "0";
const PING: &str = "2";
const PONG: &str = "3";
const CONNECT: &str = "40/toy,";
const EVENT: &str = "42/toy,";

pub struct Boardgame {
    id: String,
    sockets: [Socket; 2],
    credentials: [Value; 2],
    moves: usize,
}

async fn expect_event(socket: &mut Socket, event: &str) -> Result<()> {
    loop {
        match socket.receive().await? {
            frame if frame == PING => socket.send(PONG).await?,
            // It says who is connected, whenever that changes.
            frame if frame.get(EVENT.len()..).is_some_and(|rest| rest.starts_with(br#"["matchData""#)) => {}
            frame => return check(&frame, format!(r#"{EVENT}["{event}""#).as_bytes()),
        }
    }
}

async fn join(endpoint: &Endpoint, id: &str, player: &str) -> Result<Value> {
    let request = json!({ "playerID": player, "playerName": player });
    Ok(endpoint.post(&format!("/games/toy/{id}/join"), None, request).await?["playerCredentials"].take())
}

async fn connect(endpoint: &Endpoint, id: &str, player: &str, credentials: &Value) -> Result<Socket> {
    let mut socket = endpoint.socket("/socket.io/?EIO=4&transport=websocket").await?;
    socket.expect(OPEN).await?;
    socket.send(CONNECT).await?;
    socket.expect(CONNECT).await?;
    socket.send(format!("{EVENT}{}", json!(["sync", id, player, credentials, 2]))).await?;
    expect_event(&mut socket, "sync").await?;
    Ok(socket)
}

impl Players for Boardgame {
    type Shared = ();

    async fn create(endpoint: &Endpoint, (): &(), _: u32) -> Result<Self> {
        let created = endpoint.post("/games/toy/create", None, json!({ "numPlayers": 2 })).await?;
        let id = text(&created, "matchID")?.to_owned();
        // A connection rewrites the match's players with no lock, and would now and then undo a join.
        let credentials = [join(endpoint, &id, "0").await?, join(endpoint, &id, "1").await?];
        let sockets =
            [connect(endpoint, &id, "0", &credentials[0]).await?, connect(endpoint, &id, "1", &credentials[1]).await?];
        Ok(Self { id, sockets, credentials, moves: 0 })
    }

    async fn act(&mut self) -> Result<Option<Action>> {
        let Self { id, sockets: [mover, opponent], credentials, moves } = self;
        let (player, step) = (*moves % 2, toy_move());
        let credentials = &credentials[player];
        let payload = format!(r#"{{"type":"move","args":{step:?},"playerID":"{player}","credentials":{credentials}}}"#);
        let frame =
            format!(r#"{EVENT}["update",{{"type":"MAKE_MOVE","payload":{payload}}},{moves},"{id}","{player}"]"#);
        let sent = Instant::now();
        mover.send(frame).await?;
        let told = async { expect_event(opponent, "update").await.map(|()| sent.elapsed()) };
        let (delay, ()) = tokio::try_join!(told, expect_event(mover, "update"))?;
        self.moves += 1;
        self.sockets.reverse();
        Ok(Some(Action::new(sent, delay, &mut self.sockets)))
    }
}
