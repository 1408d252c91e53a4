//! The full-screen client. [`ScreenState`] does no I/O: keys and server messages go in, and requests come out.

mod execute;
mod history;
mod keys;
mod map_pane;
mod order_line;
mod paint;
mod panels;
mod state;
mod text;
mod tty;

use std::convert::Infallible;
use std::time::Duration;

use anyhow::Result;
use defilade_protocol::socket::Ask;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::{MissedTickBehavior, interval, sleep};

use self::state::{Incoming, Purpose, ScreenState};
use self::tty::Tty;
use super::planning::Planning;
use super::{Exit, MatchSession};
use crate::terminal;

/// How long each scene of a recap stays.
const SCENE: Duration = Duration::from_millis(1100);
/// How often the clocks are drawn again.
const TICK: Duration = Duration::from_millis(500);

pub async fn follow(session: &MatchSession, bell: bool) -> Result<Exit> {
    let ((notify, mut news), (send, requests)) = (mpsc::unbounded_channel(), mpsc::unbounded_channel());
    let notify_state = notify.clone();
    let (connection, table, first) =
        session.open(false, Box::new(move |state| drop(notify_state.send(Incoming::Status(state))))).await?;
    let mut state = ScreenState::new(session, table, first, send);
    // Apart from the loop below, so that a server which does not answer never holds the keyboard up.
    let mut relay = std::pin::pin!(relay(connection, requests, notify));
    let mut stop = std::pin::pin!(tty::stop_signal()?);
    let (mut tty, mut events, mut scenes) = (Tty::take()?, tty::events(), interval(SCENE));
    scenes.set_missed_tick_behavior(MissedTickBehavior::Delay);
    while state.exit.is_none() {
        tty.show(&state.title(), |frame| state.paint(frame))?;
        if state.scene().is_none() {
            scenes.reset();
        }
        let was_asked = state.view.is_your_move();
        tokio::select! {
            event = events.recv() => match event {
                Some(event) => state.handle(event?),
                None => break,
            },
            Some(news) = news.recv() => state.receive(news),
            _ = scenes.tick(), if state.is_recapping() => state.next_scene(),
            () = sleep(TICK), if state.view.clocks.is_some() || state.view.standing.is_some() => {}
            Err(why) = &mut relay => return Err(why),
            () = &mut stop => break,
        }
        if bell && !was_asked && state.view.is_your_move() {
            terminal::ring_bell();
        }
    }
    drop(tty);
    if state.exit != Some(Exit::ToNextMatch) {
        terminal::print(&state.exit_message());
    }
    Ok(state.exit.unwrap_or(Exit::Quit))
}

async fn relay(
    mut connection: Planning,
    mut requests: UnboundedReceiver<(Purpose, Ask)>,
    notify: UnboundedSender<Incoming>,
) -> Result<Infallible> {
    loop {
        let answer = tokio::select! {
            Some((why, ask)) = requests.recv() => Some(Incoming::Answer(why, Box::new(connection.ask(ask).await?))),
            heard = connection.wait() => heard.map(|()| None)?,
        };
        let updates = std::iter::from_fn(|| connection.take_update()).map(|update| Incoming::Update(Box::new(update)));
        updates.chain(answer).for_each(|news| drop(notify.send(news)));
    }
}
