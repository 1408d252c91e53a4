//! A match's WebSocket: the same requests as the routes, and the feed.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::Request;
use axum::response::Response;
use defilade_protocol::socket::{Answer, Ask, Frame};
use defilade_protocol::{Error, ErrorCode, limits};
use tokio::time::{Instant, interval_at, sleep, timeout};
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use uuid::Uuid;

use super::Failure;
use super::connections::LINGER;
use super::extract::{Caller, malformed, read_fields, read_object};
use super::line::{Gone, Line};
use super::routes::{Routes, routes};
use crate::club::Club;
use crate::limits::Peer;
use crate::matches::{self, Frames, Telling};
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
    let Caller { id, peer, club, .. } = caller;
    let (response, line) = Line::offer(request)?;
    club.matches.tasks.running.clone().spawn(async move {
        if let Some(line) = line.await {
            Conversation { line, club, id, token: None, telling: Telling::Views }.run(peer).await;
        }
    });
    Ok(response)
}

struct Conversation {
    line: Line,
    club: Arc<Club>,
    id: Uuid,
    token: Option<String>,
    telling: Telling,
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
pub type Heard = (Option<u64>, Result<Ask, Error>);

impl Conversation {
    async fn run(&mut self, peer: Peer) {
        // Every poll locks the token, so each socket has its own.
        let stopping = self.club.matches.tasks.stopping.child_token();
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
        let _held = (self.club.sockets.take(&peer.key())?, Counted::socket());
        let mut frames = Box::pin(self.greet()).await?;
        let mut ping = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        loop {
            timeout(self.club.matches.quotas.patience, self.line.flush()).await.map_err(|_| Gone)??;
            tokio::select! {
                frame = frames.recv() => self.pass_on(&frame.unwrap_or_else(|| Err(matches::stopping()))?).await?,
                heard = self.line.hear() => {
                    let (id, ask) = read_frame(&heard??);
                    let answer = Box::pin(self.answer(ask)).await;
                    // The update that an order causes comes before its answer.
                    while let Ok(frame) = frames.try_recv() {
                        self.pass_on(&frame?).await?;
                    }
                    self.say(id, *answer);
                }
                _ = ping.tick() => self.line.queue_ping(),
            }
        }
    }

    /// A match knows of an account and not of its tokens, so one that has been revoked is caught here.
    async fn pass_on(&mut self, frame: &[u8]) -> Result<(), End> {
        if let Some(token) = self.token.as_deref().filter(|token| crate::accounts::is_accounts(token)) {
            Box::pin(self.club.key(Some(token))).await?;
        }
        self.line.queue(frame);
        Ok(())
    }

    async fn greet(&mut self) -> Result<Frames, End> {
        let too_slow = |_| Error::new(ErrorCode::TooSlow, "No `hello` came in time.");
        let (id, ask) = read_frame(&timeout(HELLO_WITHIN, self.line.hear()).await.map_err(too_slow)???);
        let refused = |error| End::Refused { id, error };
        let Ask::Hello(hello) = ask.map_err(refused)? else {
            return Err(refused(malformed("a socket's first frame is `hello`")));
        };
        (self.token, self.telling) = (hello.token, if hello.patches { Telling::Patches } else { Telling::Views });
        let key = self.club.key(self.token.as_deref()).await.map_err(refused)?;
        let (missed, frames) =
            self.club.matches.follow(self.id, key, hello.seq, self.telling).await.map_err(refused)?;
        self.line.queue(&missed.whole(id));
        Ok(frames)
    }

    /// It is boxed, as its future is, or every socket would carry room for it all its life.
    async fn answer(&mut self, ask: Result<Ask, Error>) -> Box<Answer> {
        if matches!(ask, Ok(Ask::Ping {})) {
            return Box::new(Answer::Pong);
        }
        let (club, token, id, telling) = (&self.club, self.token.as_deref(), self.id, self.telling);
        let answer = async { club.matches.ask_for(id, club.key(token).await?, ask?, telling).await };
        Box::new(answer.await.unwrap_or_else(|error| Answer::Error { error }))
    }

    fn say(&mut self, id: Option<u64>, answer: Answer) {
        if let Answer::Error { error } = &answer {
            meters::refused(error.code);
        }
        self.line.queue(crate::to_json(&Frame { id, answer }).as_bytes());
    }

    async fn close(&mut self, id: Option<u64>, error: Error) -> Result<(), Gone> {
        let code = match error.code {
            ErrorCode::TooLarge => CloseCode::Size,
            ErrorCode::Unavailable => CloseCode::Away,
            _ => CloseCode::Policy,
        };
        self.say(id, Answer::Error { error });
        self.line.close(code).await?;
        if code == CloseCode::Size {
            sleep(LINGER).await;
        } else {
            while self.line.hear().await?.is_ok() {}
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
