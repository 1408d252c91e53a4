//! A match's WebSocket: the same requests as the routes, and the feed.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::Request;
use axum::response::Response;
use defilade_protocol::socket::{Answer, Ask, Frame, Hello};
use defilade_protocol::{Error, ErrorCode, Side, limits};
use tokio::time::{Instant, interval_at, sleep, timeout};
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use uuid::Uuid;

use super::Failure;
use super::connection::{Connection, Gone};
use super::extract::{Caller, caller_name, malformed, read_fields, read_object};
use super::listener::LINGER;
use super::routes::{Routes, routes};
use crate::app::App;
use crate::limits::Peer;
use crate::matches::{self, Frames, Key, Payload, UpdateMode};
use crate::meters::{self, Counted};

const HELLO_WITHIN: Duration = Duration::from_secs(10);
/// Pings keep proxies from closing a quiet socket, and make a dead one fail.
const PING_EVERY: Duration = Duration::from_secs(30);

pub(super) fn routes() -> Routes {
    routes![socket]
}

/// A WebSocket. The client sends `Request` frames, of which the first is `hello`, and the server sends `Frame`s.
#[utoipa::path(get, path = "/api/v1/matches/{id}/ws", params(Caller), responses((status = SWITCHING_PROTOCOLS), Failure))]
async fn socket(caller: Caller, request: Request) -> Result<Response, Failure> {
    let Caller { id, peer, app, .. } = caller;
    let (response, connection) = Connection::accept(request)?;
    app.matches.tasks.running.clone().spawn(async move {
        if let Some(connection) = connection.await {
            SocketSession { connection, app, id, token: None, role: None, mode: UpdateMode::Views }.run(peer).await;
        }
    });
    Ok(response)
}

struct SocketSession {
    connection: Connection,
    app: Arc<App>,
    id: Uuid,
    token: Option<String>,
    /// The side that an umpire is looking at.
    role: Option<Side>,
    mode: UpdateMode,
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

impl From<Gone> for End {
    fn from(Gone: Gone) -> Self {
        Self::Gone
    }
}

/// A frame's id, which is read even if the rest of it cannot be, and what it asks.
pub type Received = (Option<u64>, Result<Ask, Error>);

impl SocketSession {
    async fn run(&mut self, peer: Peer) {
        // Every poll locks the token, so each socket has its own.
        let stopping = self.app.matches.tasks.stopping.child_token();
        let end = tokio::select! {
            biased;
            () = stopping.cancelled() => matches::stopping().into(),
            Err(end) = self.converse(peer) => end,
        };
        if let End::Refused { id, error } = end {
            let _ = timeout(2 * LINGER, self.close(id, error)).await;
        }
    }

    async fn converse(&mut self, peer: Peer) -> Result<Infallible, End> {
        // It is refused in a frame, since a browser cannot read why a handshake failed.
        let _held = (self.app.sockets.take(&peer.key())?, Counted::socket());
        let mut frames = Box::pin(self.greet(peer)).await?;
        let mut ping = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        loop {
            timeout(self.app.matches.quotas.patience, self.connection.flush()).await.map_err(|_| Gone)??;
            tokio::select! {
                news = frames.news.recv() => {
                    let news = news.unwrap_or_else(|| Err(matches::stopping()))?;
                    self.pass_on(&frames.frame_of(&news).await?).await?;
                }
                heard = self.connection.receive() => {
                    let (id, ask) = read_frame(&heard??);
                    let answer = Box::pin(self.answer(ask)).await;
                    // The update that an order causes comes before its answer.
                    while let Ok(news) = frames.news.try_recv() {
                        self.pass_on(&frames.frame_of(&*news?).await?).await?;
                    }
                    self.say(id, *answer);
                }
                _ = ping.tick() => self.connection.queue_ping(),
            }
        }
    }

    /// A match knows of an account and not of its tokens, so one that has been revoked is caught here.
    async fn pass_on(&mut self, frame: &Payload) -> Result<(), End> {
        if let Some(token) = self.token.as_deref().filter(|token| crate::accounts::is_accounts(token)) {
            Box::pin(self.app.key(Some(token))).await?;
        }
        self.connection.queue(frame);
        Ok(())
    }

    async fn greet(&mut self, peer: Peer) -> Result<Frames, End> {
        let too_slow = |_| Error::new(ErrorCode::TooSlow, "No `hello` came in time.");
        let (id, ask) = read_frame(&timeout(HELLO_WITHIN, self.connection.receive()).await.map_err(too_slow)???);
        let refused = |error| End::Refused { id, error };
        let Ask::Hello(hello) = ask.map_err(refused)? else {
            return Err(refused(malformed("a socket's first frame is `hello`")));
        };
        self.mode = match hello {
            Hello { lean: true, .. } => UpdateMode::Lean,
            Hello { patches: true, .. } => UpdateMode::Patches,
            _ => UpdateMode::Views,
        };
        (self.token, self.role) = (hello.token, hello.role);
        let key = self
            .app
            .key(self.token.as_deref())
            .await
            .and_then(|key| Key::looking_at(key, self.role))
            .map_err(refused)?;
        let (matches, caller) = (&self.app.matches, caller_name(self.id, peer, self.token.as_deref()));
        let (greeting, frames) = matches
            .hold(self.id, Some(&caller), matches.follow(self.id, key, (id, hello.seq), self.mode))
            .await
            .map_err(refused)?;
        self.connection.queue(&greeting);
        Ok(frames)
    }

    /// Starts work on a request. It is boxed, as its future is, or every socket would carry room for it all its life.
    async fn answer(&mut self, ask: Result<Ask, Error>) -> Box<Answer> {
        if matches!(ask, Ok(Ask::Ping {})) {
            return Box::new(Answer::Pong);
        }
        let (app, token, id, role, mode) = (&self.app, self.token.as_deref(), self.id, self.role, self.mode);
        let answer = async { app.matches.ask(id, Key::looking_at(app.key(token).await?, role)?, ask?, mode).await };
        Box::new(answer.await.unwrap_or_else(|error| Answer::Error { error }))
    }

    fn say(&mut self, id: Option<u64>, answer: Answer) {
        if let Answer::Error { error } = &answer {
            meters::refused(error.code);
        }
        self.connection.queue(&self.mode.pack(crate::to_json(&Frame { id, answer }).into()));
    }

    async fn close(&mut self, id: Option<u64>, error: Error) -> Result<(), Gone> {
        let code = match error.code {
            ErrorCode::TooLarge => CloseCode::Size,
            ErrorCode::Unavailable => CloseCode::Away,
            _ => CloseCode::Policy,
        };
        self.say(id, Answer::Error { error });
        self.connection.close(code).await?;
        if code == CloseCode::Size {
            sleep(LINGER).await;
        } else {
            while self.connection.receive().await?.is_ok() {}
        }
        Ok(())
    }
}

pub fn read_frame(bytes: &[u8]) -> Received {
    let mut object = match read_object(bytes, limits::REQUEST_BYTES) {
        Ok(object) => object,
        Err(why) => return (None, Err(why)),
    };
    match object.remove("id").filter(|id| !id.is_null()).map(|id| id.as_u64()) {
        Some(None) => (None, Err(malformed("`id` is a whole number"))),
        id => (id.flatten(), read_fields(object)),
    }
}
