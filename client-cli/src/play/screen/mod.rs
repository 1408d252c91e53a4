//! The full-screen client. [`ScreenState`] does no I/O: keys and server messages go in, and requests come out.

mod desk;
mod keys;
mod map_pane;
mod obey;
mod order_line;
mod paint;
mod panels;
mod reel;
mod text;
mod tty;

use std::convert::Infallible;
use std::time::Duration;

use anyhow::Result;
use crossterm::event::EventStream;
use defilade_protocol::socket::Ask;
use futures_util::StreamExt;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::{MissedTickBehavior, interval, sleep};

use self::desk::{Desk, Errand, News};
use self::tty::Tty;
use super::Sitting;
use super::line::Line;
use crate::terminal;

/// How long each scene of a recap stays.
const SCENE: Duration = Duration::from_millis(1100);
/// How often the clocks are drawn again.
const TICK: Duration = Duration::from_millis(500);

pub async fn follow(sitting: &Sitting, bell: bool) -> Result<()> {
    let ((tell, mut news), (send, errands)) = (mpsc::unbounded_channel(), mpsc::unbounded_channel());
    let tell_state = tell.clone();
    let (line, table, first) = sitting.open(Box::new(move |state| drop(tell_state.send(News::Line(state))))).await?;
    let mut desk = Desk::new(sitting, table, first, send);
    // Apart from the loop below, so that a server which does not answer never holds the keyboard up.
    let mut relay = std::pin::pin!(relay(line, errands, tell));
    let mut stop = std::pin::pin!(tty::stop_signal()?);
    let (mut tty, mut events, mut scenes) = (Tty::take()?, EventStream::new(), interval(SCENE));
    scenes.set_missed_tick_behavior(MissedTickBehavior::Delay);
    while !desk.has_left {
        tty.show(&desk.title(), |frame| desk.paint(frame))?;
        if desk.scene().is_none() {
            scenes.reset();
        }
        let was_asked = desk.view.is_your_move();
        tokio::select! {
            event = events.next() => match event {
                Some(event) => desk.handle(event?),
                None => break,
            },
            Some(news) = news.recv() => desk.hear(news),
            _ = scenes.tick(), if desk.is_recapping() => desk.next_scene(),
            () = sleep(TICK), if desk.view.clocks.is_some() || desk.view.standing.is_some() => {}
            Err(why) = &mut relay => return Err(why),
            () = &mut stop => break,
        }
        if bell && !was_asked && desk.view.is_your_move() {
            terminal::ring_bell();
        }
    }
    drop(tty);
    terminal::print(&desk.farewell());
    Ok(())
}

async fn relay(
    mut line: Line,
    mut errands: UnboundedReceiver<(Errand, Ask)>,
    tell: UnboundedSender<News>,
) -> Result<Infallible> {
    loop {
        let answer = tokio::select! {
            Some((errand, ask)) = errands.recv() => Some(News::Answer(errand, Box::new(line.ask(ask).await?))),
            heard = line.wait() => heard.map(|()| None)?,
        };
        let updates = std::iter::from_fn(|| line.take_update()).map(|update| News::Update(Box::new(update)));
        updates.chain(answer).for_each(|news| drop(tell.send(news)));
    }
}
