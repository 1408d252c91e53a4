//! The keyboard and the screen. Typing happens on a thread of its own, so news can print above a half-typed line.

use std::cell::RefCell;
use std::io::{self, BufRead, IsTerminal};
use std::rc::Rc;
use std::sync::mpsc as sync;

use anyhow::Result;
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor, ExternalPrinter};
use tokio::sync::mpsc;

use crate::terminal;

/// Prints without breaking into the line that is being typed.
#[derive(Clone, Default)]
pub struct Printer(Option<Rc<RefCell<dyn ExternalPrinter>>>);

impl Printer {
    pub fn print(&self, text: &str) {
        match &self.0 {
            _ if text.is_empty() => {}
            Some(printer) => drop(printer.borrow_mut().print(terminal::as_printed(text) + "\n")),
            None => terminal::print(text),
        }
    }
}

pub struct Keyboard {
    /// Whether a person is typing, and so can be asked to confirm.
    pub is_interactive: bool,
    prompts: sync::Sender<String>,
    lines: mpsc::UnboundedReceiver<Option<String>>,
    reading: bool,
}

/// Shows a prompt, and gives the line typed at it.
type ReadLine = Box<dyn FnMut(&str) -> Option<String> + Send>;

pub fn open() -> Result<(Keyboard, Printer)> {
    let (prompts, asked) = sync::channel::<String>();
    let (typed, lines) = mpsc::unbounded_channel();
    let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
    let mut output = Printer::default();
    let mut read: ReadLine = if is_interactive {
        let mut editor = DefaultEditor::with_config(Config::builder().auto_add_history(true).build())?;
        output.0 = editor.create_external_printer().ok().map(|printer| Rc::new(RefCell::new(printer)) as _);
        Box::new(move |prompt| match editor.readline(prompt) {
            Err(ReadlineError::Io(why)) if why.kind() == io::ErrorKind::InvalidData => Some(String::new()),
            line => line.ok(),
        })
    } else {
        Box::new(|_| {
            let mut line = Vec::new();
            let length = io::stdin().lock().read_until(b'\n', &mut line).ok()?;
            (length > 0).then(|| String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').into())
        })
    };
    std::thread::spawn(move || asked.iter().try_for_each(|prompt| typed.send(read(&prompt))));
    Ok((Keyboard { is_interactive, prompts, lines, reading: false }, output))
}

impl Keyboard {
    /// The next line, or `None` once the player has left. It is safe to cancel: the line is still being read.
    pub async fn line(&mut self, prompt: &str) -> Option<String> {
        if !std::mem::replace(&mut self.reading, true) {
            self.prompts.send(prompt.into()).ok()?;
        }
        let line = self.lines.recv().await.flatten();
        self.reading = false;
        line
    }

    pub async fn confirm(&mut self, question: &str) -> bool {
        !self.is_interactive
            || self
                .line(&format!("{question} [y/N] "))
                .await
                .is_some_and(|reply| reply.trim().to_lowercase().starts_with('y'))
    }

    /// While a line is being read the terminal is raw, and only finishing that line puts it back.
    pub fn holds_terminal(&self) -> bool {
        self.is_interactive && self.reading
    }
}
