//! A match's WebSocket: the same requests as the routes, and the feed.

use std::error::Error as _;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use defilade_protocol::socket::{Answer, Ask, Frame};
use defilade_protocol::{Error, ErrorCode, limits};
use tokio::time::{Instant, interval_at, sleep, timeout};
use tokio_tungstenite::tungstenite;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use uuid::Uuid;

use super::Failure;
use super::connections::LINGER;
use super::extract::{Caller, malformed, read_fields, read_object, too_large};
use crate::club::Club;
use crate::limits::Peer;
use crate::matches::{self, Feed};
use crate::meters::{self, Counted};

/// A frame over the limit and under this is read and refused, and the socket goes on. A longer one closes it unread.
const LONGEST_FRAME: usize = 1024 * 1024;
const HELLO_WITHIN: Duration = Duration::from_secs(10);
/// Pings keep proxies from closing a quiet socket, and make a dead one fail.
const PING_EVERY: Duration = Duration::from_secs(30);

pub fn routes() -> OpenApiRouter<Arc<Club>> {
    OpenApiRouter::new().routes(routes!(socket))
}

/// A WebSocket. The client sends `Request` frames, of which the first is `hello`, and the server sends `Frame`s.
#[utoipa::path(get, path = "/api/v1/matches/{id}/ws", params(Caller), responses((status = SWITCHING_PROTOCOLS), Failure))]
async fn socket(
    caller: Caller,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Failure> {
    let Caller { id, peer, club, .. } = caller;
    let upgrade = upgrade
        .map_err(|why| malformed(format_args!("this route is a WebSocket ({why})")))?
        .read_buffer_size(4096)
        .write_buffer_size(0)
        .max_frame_size(LONGEST_FRAME)
        .max_message_size(LONGEST_FRAME);
    let running = club.matches.tasks.running.clone();
    Ok(upgrade.on_upgrade(move |socket| running.track_future(Conversation { socket, club, id }.run(peer))))
}

struct Conversation {
    socket: WebSocket,
    club: Arc<Club>,
    id: Uuid,
}

/// Why a conversation ended.
enum End {
    Gone,
    Refused { id: Option<u64>, error: Error },
}

impl From<Error> for End {
    fn from(error: Error) -> Self {
        Self::Refused { id: None, error }
    }
}

/// A frame's id, which is read even if the rest of it cannot be, and what it asks.
pub type Heard = (Option<u64>, Result<Ask, Error>);

impl Conversation {
    async fn run(mut self, peer: Peer) {
        let stopping = self.club.matches.tasks.stopping.clone();
        let end = match stopping.run_until_cancelled(self.converse(peer)).await {
            Some(Err(end)) => end,
            None => matches::stopping().into(),
        };
        if let End::Refused { id, error } = end {
            let _ = timeout(2 * LINGER, self.close(id, error)).await;
        }
    }

    async fn converse(&mut self, peer: Peer) -> Result<std::convert::Infallible, End> {
        // It is refused in a frame, since a browser cannot read why a handshake failed.
        let _held = (self.club.sockets.take(&peer.key())?, Counted::socket());
        let (token, mut feed) = self.greet().await?;
        let mut ping = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        loop {
            tokio::select! {
                frame = feed.recv() => {
                    let frame = frame.unwrap_or_else(|| Err(matches::stopping()))?;
                    self.pass_on(frame, token.as_deref()).await?;
                }
                heard = self.hear() => {
                    let (id, ask) = heard?;
                    let answer = self.answer(token.clone(), ask).await.unwrap_or_else(|error| Answer::Error { error });
                    // The update that an order causes comes before its answer.
                    while let Ok(frame) = feed.try_recv() {
                        self.pass_on(frame?, token.as_deref()).await?;
                    }
                    self.say(id, answer).await?;
                }
                _ = ping.tick() => self.send(Message::Ping(Default::default())).await?,
            }
        }
    }

    /// A match knows of an account and not of its tokens, so one that has been revoked is caught here.
    async fn pass_on(&mut self, frame: Utf8Bytes, token: Option<&str>) -> Result<(), End> {
        self.club.key(token).await?;
        self.send(Message::Text(frame)).await
    }

    async fn greet(&mut self) -> Result<(Option<String>, Feed), End> {
        let too_slow = |_| Error::new(ErrorCode::TooSlow, "No `hello` came in time.");
        let (id, ask) = timeout(HELLO_WITHIN, self.hear()).await.map_err(too_slow)??;
        let refused = |error| End::Refused { id, error };
        let Ask::Hello(hello) = ask.map_err(refused)? else {
            return Err(refused(malformed("a socket's first frame is `hello`")));
        };
        let token = hello.token.clone();
        let key = self.club.key(token.as_deref()).await.map_err(refused)?;
        let (missed, feed) = self.club.matches.follow(self.id, key, hello).await.map_err(refused)?;
        self.say(id, missed).await?;
        Ok((token, feed))
    }

    fn answer(
        &self,
        token: Option<String>,
        ask: Result<Ask, Error>,
    ) -> impl Future<Output = Result<Answer, Error>> + use<> {
        let (club, id) = (Arc::clone(&self.club), self.id);
        async move {
            match ask? {
                Ask::Hello(_) => Err(malformed("this socket has said `hello` already")),
                ask => club.matches.ask(id, club.key(token.as_deref()).await?, ask).await,
            }
        }
    }

    async fn hear(&mut self) -> Result<Heard, End> {
        loop {
            match self.socket.recv().await.ok_or(End::Gone)? {
                Ok(Message::Text(text)) => return Ok(read_frame(text.as_bytes())),
                Ok(Message::Binary(bytes)) => return Ok(read_frame(&bytes)),
                // The library answers these, a close too, as it reads on.
                Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => {}
                Err(why) => {
                    return Err(match why.source().and_then(|source| source.downcast_ref()) {
                        Some(tungstenite::Error::Capacity(_)) => too_large(limits::REQUEST_BYTES).into(),
                        Some(tungstenite::Error::Utf8(_)) => malformed("a text frame is UTF-8").into(),
                        _ => End::Gone,
                    });
                }
            }
        }
    }

    async fn say(&mut self, id: Option<u64>, answer: Answer) -> Result<(), End> {
        if let Answer::Error { error } = &answer {
            meters::refused(error.code);
        }
        let frame = serde_json::to_string(&Frame { id, answer }).expect("a frame has only string keys");
        self.send(Message::text(frame)).await
    }

    /// One frame is written at a time, which is what bounds the write buffer.
    async fn send(&mut self, message: Message) -> Result<(), End> {
        timeout(self.club.matches.quotas.patience, self.socket.send(message))
            .await
            .ok()
            .and_then(Result::ok)
            .ok_or(End::Gone)
    }

    async fn close(&mut self, id: Option<u64>, error: Error) -> Result<(), End> {
        let code = match error.code {
            ErrorCode::TooLarge => close_code::SIZE,
            ErrorCode::Unavailable => close_code::AWAY,
            _ => close_code::POLICY,
        };
        self.say(id, Answer::Error { error }).await?;
        self.send(Message::Close(Some(CloseFrame { code, reason: Default::default() }))).await?;
        if code == close_code::SIZE {
            sleep(LINGER).await;
        } else {
            while let Some(Ok(_)) = self.socket.recv().await {}
        }
        Ok(())
    }
}

pub fn read_frame(bytes: &[u8]) -> Heard {
    let mut object = match read_object(bytes, limits::REQUEST_BYTES) {
        Ok(object) => object,
        Err(why) => return (None, Err(why)),
    };
    match object.remove("id").filter(|id| !id.is_null()).map(|id| id.as_u64()) {
        Some(None) => (None, Err(malformed("`id` is a whole number"))),
        id => (id.flatten(), read_fields(object)),
    }
}
