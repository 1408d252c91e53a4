//! The connection to a match: a WebSocket that reconnects when it drops, and resumes from the last `seq`.

use std::collections::VecDeque;
use std::io::BufReader;
use std::time::Duration;

use anyhow::Result;
use defilade_protocol::socket::{Answer, Ask, Frame, Hello, Request};
use defilade_protocol::{Entry, Error, ErrorCode, View};
use flate2::read::DeflateDecoder;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};
use uuid::Uuid;

use crate::http::Server;
use crate::terminal;

/// The silence after which the server is pinged. With no reply in time, the connection counts as dropped.
const PING_AFTER: Duration = Duration::from_secs(5);
const PONG_WITHIN: Duration = Duration::from_secs(7);
/// The timeout for the first frame, which may hold a long match's whole feed.
const GREETING_WITHIN: Duration = Duration::from_secs(60);
const CONNECT_WITHIN: Duration = Duration::from_secs(10);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
const ASK_AGAIN_AFTER: Duration = Duration::from_secs(1);

struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// When the current silence times out. It is kept here, since a wait is often cancelled.
    deadline: Instant,
    is_pinged: bool,
}

pub struct Update {
    pub entries: Vec<Entry>,
    pub view: View,
    /// The frame, with a whole view, for scripts.
    pub json: Value,
}

pub struct Connection {
    server: Server,
    id: Uuid,
    /// Its `seq` is that of the last update.
    hello: Hello,
    /// The view of that update, to which a lean socket's patches are applied.
    view: Value,
    socket: Option<Socket>,
    /// How long to wait before connecting again. Zero while connected.
    pause: Duration,
    requests: u64,
    updates: VecDeque<Update>,
    notify: Box<dyn Fn(Status)>,
}

#[derive(Clone, PartialEq)]
pub enum Status {
    Dropped,
    /// Dropped, with a request unanswered.
    Waiting,
    /// The server cannot take a request for now, and says why.
    HeldUp(String),
    Restored,
}

impl Status {
    pub fn words(&self) -> String {
        match self {
            Self::Dropped => "The connection has dropped. The match is safe. Trying again.".into(),
            Self::Waiting => "Waiting for the server to answer. Ctrl-C leaves.".into(),
            Self::HeldUp(why) => format!("{} Trying again. Ctrl-C leaves.", terminal::sanitize(why)),
            Self::Restored => "Connected again.".into(),
        }
    }
}

enum Failure {
    /// Worth trying again.
    Dropped(anyhow::Error),
    Fatal(anyhow::Error),
}

impl Connection {
    /// Connects, and fails if the first attempt does. Later drops are retried, and reported to `notify`.
    pub async fn open(server: Server, id: Uuid, hello: Hello, notify: Box<dyn Fn(Status)>) -> Result<Self> {
        let mut connection = Self {
            server,
            id,
            hello,
            view: Value::Null,
            socket: None,
            pause: Duration::ZERO,
            requests: 0,
            updates: VecDeque::new(),
            notify,
        };
        match connection.connect().await {
            Ok(()) => Ok(connection),
            Err(Failure::Dropped(why) | Failure::Fatal(why)) => Err(why),
        }
    }

    pub fn is_up(&self) -> bool {
        self.socket.is_some()
    }

    /// An update that has arrived already.
    pub fn take_update(&mut self) -> Option<Update> {
        self.updates.pop_front()
    }

    /// Returns once there is an update to take. It is safe to cancel.
    pub async fn wait(&mut self) -> Result<()> {
        while self.updates.is_empty() {
            let heard = if self.socket.is_some() { self.next_frame().await.map(drop) } else { self.connect().await };
            heard.or_else(|failure| self.recover(failure))?;
        }
        Ok(())
    }

    /// Sends a request until it is answered. An order carries its key, so sending it again is safe.
    pub async fn ask(&mut self, ask: Ask) -> Result<Result<Answer, Error>> {
        self.requests += 1;
        let (request, mut said) = (Request::new(self.requests, ask), None);
        loop {
            let state = match self.attempt(&request).await {
                Ok(Answer::Error { error, .. }) if error.code == ErrorCode::Unavailable => {
                    Status::HeldUp(error.message)
                }
                Ok(answer) => {
                    if matches!(said, Some(Status::HeldUp(_))) {
                        (self.notify)(Status::Restored);
                    }
                    return Ok(if let Answer::Error { error, .. } = answer { Err(error) } else { Ok(answer) });
                }
                Err(failure) => self.recover(failure).map(|()| Status::Waiting)?,
            };
            if said.replace(state.clone()).as_ref() != Some(&state) {
                (self.notify)(state);
            }
            if self.is_up() {
                sleep(ASK_AGAIN_AFTER).await;
            }
        }
    }

    async fn attempt(&mut self, request: &Request) -> Result<Answer, Failure> {
        if self.socket.is_none() {
            self.connect().await?;
        }
        let sent = self.socket.as_mut().expect("just connected").stream.send(encode(request)).await;
        sent.map_err(|why| Failure::Dropped(self.server.unreachable(&why)))?;
        loop {
            let frame = self.next_frame().await?;
            if frame.id == request.id {
                return Ok(frame.answer);
            }
        }
    }

    fn recover(&mut self, failure: Failure) -> Result<()> {
        if let Failure::Fatal(why) = failure {
            return Err(why);
        }
        if self.pause.is_zero() {
            (self.notify)(Status::Dropped);
        }
        self.socket = None;
        self.pause = (self.pause * 2).clamp(Duration::from_millis(200), LONGEST_PAUSE);
        Ok(())
    }

    async fn connect(&mut self) -> Result<(), Failure> {
        sleep(self.pause).await;
        let dropped = |why: &(dyn std::error::Error + 'static)| Failure::Dropped(self.server.unreachable(why));
        let connecting =
            timeout(CONNECT_WITHIN, connect_async_with_config(self.server.socket_url(self.id), None, true));
        let (stream, _) = connecting.await.map_err(|why| dropped(&why))?.map_err(|why| dropped(&why))?;
        let mut socket = Socket { stream, deadline: Instant::now() + GREETING_WITHIN, is_pinged: true };
        let hello = Request::new(0, Ask::Hello(self.hello.clone()));
        socket.stream.send(encode(&hello)).await.map_err(|why| dropped(&why))?;
        let greeting = receive(&mut socket).await?;
        if let Answer::Error { error, .. } = self.handle_frame(greeting)?.answer {
            return Err(Failure::Fatal(error.into()));
        }
        if !std::mem::take(&mut self.pause).is_zero() {
            (self.notify)(Status::Restored);
        }
        self.socket = Some(socket);
        Ok(())
    }

    async fn next_frame(&mut self) -> Result<Frame, Failure> {
        let json = receive(self.socket.as_mut().expect("it is only read while connected")).await?;
        self.handle_frame(json)
    }

    fn handle_frame(&mut self, mut json: Value) -> Result<Frame, Failure> {
        if json["type"] == "patch" {
            // Serde reads a struct from a list of its fields, too.
            let patch: json_patch::Patch = serde_json::from_value(json["patch"].take()).map_err(unreadable)?;
            json_patch::patch(&mut self.view, &patch).map_err(unreadable)?;
            json = json!({"type": "update", "entries": json["entries"].take(), "view": self.view});
        } else if json["type"] == "update" {
            self.view = json["view"].clone();
        }
        let frame: Frame = terminal::read(json.clone()).map_err(Failure::Fatal)?;
        match &frame.answer {
            Answer::Update { entries, view, .. } => {
                self.hello.seq = view.seq;
                self.updates.push_back(Update { entries: entries.clone(), view: view.clone(), json });
            }
            // The socket is still good.
            Answer::Error { .. } if frame.id.is_some_and(|id| id > 0) => {}
            Answer::Error { error, .. } if matches!(error.code, ErrorCode::Unavailable | ErrorCode::TooSlow) => {
                return Err(Failure::Dropped(error.clone().into()));
            }
            Answer::Error { error, .. } if frame.id.is_none() => return Err(Failure::Fatal(error.clone().into())),
            _ => {}
        }
        Ok(frame)
    }
}

fn unreadable(why: impl std::error::Error) -> Failure {
    Failure::Fatal(anyhow::anyhow!("The server's answer could not be read: {why}."))
}

fn encode(request: &Request) -> Message {
    Message::text(serde_json::to_string(request).expect("a request has only string keys"))
}

async fn receive(socket: &mut Socket) -> Result<Value, Failure> {
    let dropped = || Failure::Dropped(anyhow::anyhow!("The server closed the connection."));
    loop {
        match timeout_at(socket.deadline, socket.stream.next()).await {
            Ok(Some(Ok(message))) => {
                (socket.deadline, socket.is_pinged) = (Instant::now() + PING_AFTER, false);
                return match message {
                    Message::Text(text) => serde_json::from_str(&text).map_err(unreadable),
                    Message::Binary(bytes) => {
                        serde_json::from_reader(BufReader::new(DeflateDecoder::new(&bytes[..]))).map_err(unreadable)
                    }
                    _ => continue,
                };
            }
            Err(_silence) if !socket.is_pinged => {
                (socket.deadline, socket.is_pinged) = (Instant::now() + PONG_WITHIN, true);
                let ping = socket.stream.send(Message::Ping(Default::default()));
                timeout_at(socket.deadline, ping).await.map_err(|_| dropped())?.map_err(|_| dropped())?;
            }
            _ => return Err(dropped()),
        }
    }
}
