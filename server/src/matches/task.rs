//! The task that serves one match: decide, commit, and only then tell. It is a cache, and the database arbitrates.

use std::fmt::Display;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use defilade_protocol::socket::{Answer, Ask, Hello};
use defilade_protocol::{Error, ErrorCode, Invitation, Join, Seating};
use futures_util::FutureExt;
use tokio::runtime::{Handle, RuntimeFlavor};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use uuid::Uuid;

use super::windows::{Feed, Windows};
use super::{Match, Matches, Row, Terms};
use crate::store::Appended;

/// A match that no one has asked about for this long, and no one follows, leaves memory.
const IDLE: Duration = Duration::from_secs(60);

pub(super) type Reply<T> = oneshot::Sender<Result<T, Error>>;

pub(super) enum Errand {
    Join { request: Join, reply: Reply<Seating> },
    Look { invite: String, reply: Reply<Invitation> },
    Ask { token: Option<String>, ask: Ask, reply: Reply<Answer> },
    Follow { hello: Hello, reply: Reply<(Answer, Feed)> },
}

struct Task {
    matches: Arc<Matches>,
    id: Uuid,
    /// Taken out while a request is served, and put back only if it still agrees with the database.
    cached: Option<Match>,
    windows: Windows,
}

pub(super) async fn serve(matches: Arc<Matches>, id: Uuid, mut errands: mpsc::Receiver<Errand>) {
    let stopping = matches.tasks.stopping.clone();
    let mut task = Task { matches, id, cached: None, windows: Windows::default() };
    while let Some(next) = stopping.run_until_cancelled(timeout(IDLE, errands.recv())).await {
        let in_use = match next {
            Ok(Some(errand)) => task.run(errand).await,
            Ok(None) => return,
            Err(_idle) => false,
        };
        if !in_use && task.windows.are_all_closed() && task.matches.retire(id, &errands) {
            return;
        }
    }
}

/// Long work first hands this thread's other tasks to another, so that no other match waits for it.
fn at_leisure<T>(is_long: bool, work: impl FnOnce() -> T) -> T {
    let has_other_threads = || Handle::current().runtime_flavor() == RuntimeFlavor::MultiThread;
    if is_long && has_other_threads() { tokio::task::block_in_place(work) } else { work() }
}

impl Task {
    /// Says whether there is a match in memory to keep.
    async fn run(&mut self, errand: Errand) -> bool {
        match errand {
            Errand::Join { request, reply } => {
                let join = |game: &mut Match, _: &[Row]| game.join(&request).map(|(seating, row)| (seating, Some(row)));
                drop(reply.send(self.settle(|_| false, join).await));
            }
            Errand::Look { invite, reply } => {
                let matches = Arc::clone(&self.matches);
                let look = |game: &mut Match, _: &[Row]| Ok((game.invitation(&invite, &matches.catalogue)?, None));
                drop(reply.send(self.settle(|_| false, look).await));
            }
            Errand::Ask { token, ask, reply } => drop(reply.send(self.ask(token.as_deref(), &ask).await)),
            Errand::Follow { hello, reply } => {
                let token = hello.token.clone();
                let missed = self.ask(token.as_deref(), &Ask::Hello(hello)).await;
                drop(reply.send(missed.map(|missed| (missed, self.windows.open(token)))));
            }
        }
        self.let_bots_move().await;
        self.cached.is_some()
    }

    /// After any errand, so that a move which a restart cut off is made as soon as anyone looks.
    async fn let_bots_move(&mut self) {
        let one_move = |game: &mut Match, _: &[Row]| {
            let row = game.let_bot_move();
            Ok((row.is_some(), row))
        };
        while self.cached.as_ref().and_then(Match::bot_to_move).is_some()
            && self.settle(|_| false, one_move).await == Ok(true)
        {}
    }

    async fn ask(&mut self, token: Option<&str>, ask: &Ask) -> Result<Answer, Error> {
        self.settle(|game| game.needs_history(ask), |game, history| game.answer(token, ask, history)).await
    }

    /// Answers one request. A panic costs that request, and the match is loaded afresh for the next.
    async fn settle<T>(
        &mut self,
        needs_history: impl Fn(&Match) -> bool,
        decide: impl Fn(&mut Match, &[Row]) -> Result<(T, Option<Row>), Error>,
    ) -> Result<T, Error> {
        let settled = async {
            loop {
                let mut game = match self.cached.take() {
                    Some(game) => game,
                    None => self.load().await?,
                };
                let history = if needs_history(&game) { self.rows_after(0).await? } else { Vec::new() };
                match at_leisure(game.is_large(), || decide(&mut game, &history)) {
                    Ok((answer, Some(row))) => {
                        if self.matches.store.append(self.id, game.head(), row.to_stored()).await? == Appended::Durably
                        {
                            self.keep(game);
                            return Ok(answer);
                        }
                    }
                    unchanged => {
                        let shared = self.matches.store.is_shared();
                        let news = if shared { self.rows_after(game.head()).await? } else { Vec::new() };
                        self.fold(&mut game, &news)?;
                        self.keep(game);
                        if news.is_empty() {
                            return unchanged.map(|(answer, _)| answer);
                        }
                    }
                }
            }
        };
        AssertUnwindSafe(settled).catch_unwind().await.unwrap_or_else(|_| {
            Err(Error::new(ErrorCode::Internal, "The server failed on that request. The match itself is safe."))
        })
    }

    fn keep(&mut self, game: Match) {
        at_leisure(game.is_large(), || self.windows.tell(&game));
        self.cached = Some(game);
    }

    async fn load(&self) -> Result<Match, Error> {
        let stored = self.matches.store.terms(self.id).await?;
        let stored = stored.ok_or_else(|| Error::new(ErrorCode::NotFound, "There is no such match on this server."))?;
        let terms =
            Terms::from_stored(self.id, stored, &self.matches.catalogue).await.map_err(|why| self.damaged(why))?;
        let mut game = Match::new(terms, Arc::clone(&self.matches.house));
        self.fold(&mut game, &self.rows_after(0).await?)?;
        Ok(game)
    }

    async fn rows_after(&self, number: u32) -> Result<Vec<Row>, Error> {
        let bodies = self.matches.store.rows_after(self.id, number).await?;
        bodies.iter().map(|body| Row::from_stored(body).map_err(|why| self.damaged(why))).collect()
    }

    fn fold(&self, game: &mut Match, rows: &[Row]) -> Result<(), Error> {
        rows.iter().try_for_each(|row| {
            game.replay(row).map_err(|_| self.damaged(format!("row {} does not follow from the rest", game.head() + 1)))
        })
    }

    fn damaged(&self, why: impl Display) -> Error {
        tracing::error!(id = %self.id, %why, "a stored match is damaged");
        Error::new(ErrorCode::Internal, "This match cannot be read from the database. The server's log says why.")
    }
}
