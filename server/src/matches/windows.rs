//! The sockets that follow a match.

use axum::extract::ws::Utf8Bytes;
use defilade_protocol::socket::Frame;
use defilade_protocol::{Error, ErrorCode, PerAudience, Side};
use tokio::sync::mpsc;

use super::{Key, Match};
use crate::limits::Quotas;

/// Updates that may wait for one socket. Past them it is closed, never skipped over, and it resumes from its `seq`.
const BACKLOG: usize = 64;

/// A socket's frames, and at last the reason that there are no more.
pub(crate) type Feed = mpsc::Receiver<Result<Utf8Bytes, Error>>;

struct Window {
    key: Option<Key>,
    audience: Option<Side>,
    frames: mpsc::Sender<Result<Utf8Bytes, Error>>,
}

/// Each socket is a window of its own, so closing an old one can never touch a new one on the same seat.
#[derive(Default)]
pub(crate) struct Windows {
    open: Vec<Window>,
    /// The last entry that each audience's windows have been sent.
    told: PerAudience<u64>,
}

impl Windows {
    pub fn check_has_room(&self, audience: Option<Side>, quotas: Quotas) -> Result<(), Error> {
        let open = self.open.iter().filter(|window| window.audience == audience && !window.frames.is_closed()).count();
        let message = match audience {
            Some(_) if open >= quotas.sockets_on_a_seat => {
                format!("Your seat has {open} sockets open. Close one first.")
            }
            None if open >= quotas.spectators => format!("This match has {open} spectators, and room for no more."),
            _ => return Ok(()),
        };
        Err(Error::new(ErrorCode::TooOften, message))
    }

    pub fn open(&mut self, key: Option<Key>, audience: Option<Side>) -> Feed {
        let (frames, feed) = mpsc::channel(BACKLOG + 1);
        self.open.retain(|window| !window.frames.is_closed());
        self.open.push(Window { key, audience, frames });
        feed
    }

    pub fn is_open_for(&self, game: &Match, side: Side) -> bool {
        self.open
            .iter()
            .any(|window| !window.frames.is_closed() && game.audience(window.key.as_ref()) == Ok(Some(side)))
    }

    pub fn are_all_closed(&self) -> bool {
        self.open.iter().all(|window| window.frames.is_closed())
    }

    /// Brings each window up to a match, all of whose rows are durable.
    pub fn tell(&mut self, game: &Match) {
        let told = std::mem::replace(&mut self.told, PerAudience::from_fn(|audience| game.seq(audience)));
        if told == self.told {
            return;
        }
        let mut rendered = PerAudience::<Option<Option<Utf8Bytes>>>::default();
        let render = |audience| {
            let answer = (told[audience] < game.seq(audience)).then(|| game.update(audience, told[audience]))?;
            Some(serde_json::to_string(&Frame { id: None, answer }).expect("a frame has only string keys").into())
        };
        self.open.retain(|window| {
            let next = match game.audience(window.key.as_ref()) {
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
