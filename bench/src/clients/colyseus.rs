use std::time::Instant;

use anyhow::Result;
use serde_json::{Value, json};

use super::{Action, Players, toy_move};
use crate::wire::{Endpoint, Socket, text};

const JOIN_ROOM: u8 = 10;
const ROOM_DATA: u8 = 13;
const ROOM_STATE: u8 = 14;
const ROOM_STATE_PATCH: u8 = 15;
const MOVE: u8 = 0;
/// In MessagePack, where a small number is its own byte.
const ARRAY_OF_THREE: u8 = 0x93;

pub struct Colyseus([Socket; 2]);

async fn connect(endpoint: &Endpoint, seat: &Value) -> Result<Socket> {
    let (process, room, session) = (text(seat, "processId")?, text(seat, "roomId")?, text(seat, "sessionId")?);
    let mut socket = endpoint.socket(&format!("/{process}/{room}?sessionId={session}")).await?;
    socket.expect([JOIN_ROOM]).await?;
    socket.send(vec![JOIN_ROOM]).await?;
    socket.expect([ROOM_STATE]).await?;
    Ok(socket)
}

impl Players for Colyseus {
    type Shared = ();

    async fn create(endpoint: &Endpoint, (): &(), _: u32) -> Result<Self> {
        let seat = endpoint.post("/matchmake/create/toy", None, json!({})).await?;
        let first = connect(endpoint, &seat).await?;
        let seat = endpoint.post(&format!("/matchmake/joinById/{}", text(&seat, "roomId")?), None, json!({})).await?;
        Ok(Self([first, connect(endpoint, &seat).await?]))
    }

    async fn act(&mut self) -> Result<Option<Action>> {
        let [mover, opponent] = &mut self.0;
        let frame = [[ROOM_DATA, MOVE, ARRAY_OF_THREE], toy_move().map(i8::cast_unsigned)].concat();
        let sent = Instant::now();
        mover.send(frame).await?;
        let told = async { opponent.expect([ROOM_STATE_PATCH]).await.map(|()| sent.elapsed()) };
        let (delay, ()) = tokio::try_join!(told, mover.expect([ROOM_STATE_PATCH]))?;
        self.0.reverse();
        Ok(Some(Action::new(sent, delay, &mut self.0)))
    }
}
