//! The sockets that follow a match.

use axum::extract::ws::Utf8Bytes;
use defilade_protocol::socket::Frame;
use defilade_protocol::{Error, ErrorCode, PerAudience};
use tokio::sync::mpsc;

use super::{Match, Row};

/// Updates that may wait for one socket. Past them it is closed, never skipped over, and it resumes from its `seq`.
const BACKLOG: usize = 64;

/// A socket's frames, and at last the reason that there are no more.
pub(crate) type Feed = mpsc::Receiver<Result<Utf8Bytes, Error>>;

struct Window {
    token: Option<String>,
    frames: mpsc::Sender<Result<Utf8Bytes, Error>>,
}

/// Each socket is a window of its own, so closing an old one can never touch a new one on the same seat.
#[derive(Default)]
pub(super) struct Windows(Vec<Window>);

impl Windows {
    pub fn open(&mut self, token: Option<String>) -> Feed {
        let (frames, feed) = mpsc::channel(BACKLOG + 1);
        self.0.retain(|window| !window.frames.is_closed());
        self.0.push(Window { token, frames });
        feed
    }

    pub fn are_all_closed(&self) -> bool {
        self.0.iter().all(|window| window.frames.is_closed())
    }

    /// Tells each window what its audience perceived of these rows, which are durable.
    pub fn tell(&mut self, game: &Match, latest: &[Row]) {
        let mut rendered = PerAudience::<Option<Option<Utf8Bytes>>>::default();
        let render = |audience| {
            let frame = Frame { id: None, answer: game.update(audience, latest)? };
            Some(serde_json::to_string(&frame).expect("a frame has only string keys").into())
        };
        self.0.retain(|window| {
            let next = match game.audience(window.token.as_deref()) {
                Err(revoked) => Err(revoked),
                Ok(audience) => match rendered[audience].get_or_insert_with(|| render(audience)) {
                    None => return true,
                    // The last place in the queue is kept for saying so.
                    Some(_) if window.frames.capacity() <= 1 => {
                        Err(Error::new(ErrorCode::TooSlow, "This socket fell too far behind. Resume from your `seq`."))
                    }
                    Some(frame) => Ok(frame.clone()),
                },
            };
            let stays = next.is_ok();
            window.frames.try_send(next).is_ok() && stays
        });
    }
}
