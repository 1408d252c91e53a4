//! Takes the terminal over, and gives it back however the program ends.

use std::io::{self, stdout};
use std::time::Duration;

use crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture, Event,
};
use crossterm::style::Print;
use crossterm::terminal::SetTitle;
use crossterm::{cursor, execute};
use ratatui::style::Color;
use ratatui::{DefaultTerminal, Frame};
use tokio::sync::mpsc::{self, UnboundedReceiver};

use crate::terminal;

/// Escape codes that push and pop the window's title. A terminal with no title stack ignores them.
const SAVE_TITLE: &str = "\x1b[22;0t";
const RESTORE_TITLE: &str = "\x1b[23;0t";

pub struct Tty {
    terminal: DefaultTerminal,
    title: String,
}

impl Tty {
    pub fn take() -> io::Result<Self> {
        let terminal = ratatui::try_init().inspect_err(|_| drop(ratatui::try_restore()))?;
        let this = Self { terminal, title: String::new() };
        // Play goes on without any of these.
        let _ = execute!(stdout(), Print(SAVE_TITLE), EnableMouseCapture, EnableBracketedPaste);
        Ok(this)
    }

    pub fn show(&mut self, title: &str, paint: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        if self.title != title {
            execute!(stdout(), SetTitle(title.replace(char::is_control, " ")))?;
            self.title = title.into();
        }
        let has_colour = terminal::has_colour();
        self.terminal.draw(|frame| {
            paint(frame);
            for cell in frame.buffer_mut().content.iter_mut().filter(|_| !has_colour) {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
        })?;
        Ok(())
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        let _ = execute!(stdout(), DisableMouseCapture, Print(RESTORE_TITLE), cursor::Show, DisableBracketedPaste);
        // After a panic, ratatui's hook has done this already, so that the message could be read.
        if !std::thread::panicking() {
            let _ = ratatui::try_restore();
        }
    }
}

/// Keys, clicks and resizes. They are read on a thread of their own, because crossterm can go on reading a
/// terminal that has closed, and the hang-up must still end the program.
pub fn events() -> UnboundedReceiver<io::Result<Event>> {
    let (send, events) = mpsc::unbounded_channel();
    std::thread::spawn(move || {
        while !send.is_closed() {
            // It spins through the last millisecond of each wait, so the waits are long.
            match event::poll(Duration::from_secs(1)) {
                // An event that comes after the screen has closed is left for the next one.
                Ok(is_ready) if !is_ready || send.is_closed() => {}
                polled => drop(send.send(polled.and_then(|_| event::read()))),
            }
        }
    });
    events
}

/// Resolves on a termination signal, which would otherwise end the program with the terminal still raw.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let kinds = [SignalKind::interrupt(), SignalKind::terminate(), SignalKind::hangup(), SignalKind::quit()];
    let mut signals = kinds.map(signal).into_iter().collect::<io::Result<Vec<_>>>()?;
    Ok(std::future::poll_fn(move |context| {
        let has_come = signals.iter_mut().any(|signal| signal.poll_recv(context).is_ready());
        if has_come { std::task::Poll::Ready(()) } else { std::task::Poll::Pending }
    }))
}

#[cfg(not(unix))]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
