//! `play` and `watch`: a match followed live, on the whole screen or line by line.

pub mod command;
pub mod company;
mod connection;
mod line_mode;
mod planning;
mod screen;

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, bail};
use clap::builder::FalseyValueParser;
use defilade_protocol::socket::{Answer, Ask, Hello};
use defilade_protocol::{Record, Side, View};
use uuid::Uuid;

use self::connection::{Connection, Status, Update};
use self::planning::Planning;
use crate::draw::{self, Table};
use crate::http::Server;
use crate::keyring::{Keyring, Seat};
use crate::place::Place;

fn help(table: &Table) -> String {
    format!("{}{}", table.game.help_text().orders, include_str!("help.txt"))
}

#[derive(Clone, Copy, clap::Args)]
pub struct DisplayArgs {
    /// Print line by line, as a screen reader wants, and leave the screen alone
    #[arg(long, env = "DEFILADE_LINES", value_parser = FalseyValueParser::new())]
    lines: bool,
    /// Ring the terminal's bell when it becomes your move
    #[arg(long, env = "DEFILADE_BELL", value_parser = FalseyValueParser::new())]
    bell: bool,
}

/// How a player has left a table.
#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Quit,
    ToNextMatch,
}

/// A match to follow, and the seat to play in it. A spectator has no seat.
pub struct MatchSession {
    pub server: Server,
    pub id: Uuid,
    pub seat: Option<Seat>,
    /// An umpire's token, and the side through whose eyes he watches.
    pub eyes: Option<(String, Side)>,
}

impl MatchSession {
    pub fn at(seat: Seat) -> Self {
        Self { server: seat.server.clone(), id: seat.id, seat: Some(seat), eyes: None }
    }

    pub async fn follow(&self, display: DisplayArgs, json: bool) -> Result<Exit> {
        let is_dumb = std::env::var_os("TERM").is_some_and(|kind| kind == "dumb");
        if display.lines || json || is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            line_mode::follow(self, display.bell, json).await
        } else {
            screen::follow(self, display.bell).await
        }
    }

    /// Connects, and fetches the scenario and all that has happened so far. A script is given whole views.
    async fn open(&self, for_a_script: bool, notify: Box<dyn Fn(Status)>) -> Result<(Planning, Table, Update)> {
        let (umpires, role) = self.eyes.clone().unzip();
        let mut hello = Hello::new(self.seat.as_ref().map(|seat| seat.token.clone()).or(umpires), 0);
        (hello.role, hello.lean) = (role, !for_a_script);
        let mut connection = Connection::open(self.server.clone(), self.id, hello, notify).await?;
        let first = connection.take_update().context("The server did not greet this client with a view.")?;
        let Answer::Scenario { scenario, .. } = connection.ask(Ask::Scenario {}).await?? else {
            bail!("The server did not send the scenario.");
        };
        let mut table = Table::new(scenario)?;
        table.pace = first.view.pace.as_ref().map(|pace| pace.text.clone());
        table.notes = self.seat.iter().flat_map(|seat| seat.notes.clone()).collect();
        Ok((Planning::new(connection, first.view.clone()), table, first))
    }

    /// Saves a note on a place, and returns the message to show.
    fn note(&self, table: &mut Table, place: Place, words: &str) -> String {
        let Some(seat) = &self.seat else { return "Notes are kept with a seat, and you hold none.".into() };
        if !table.holds(place) {
            return format!("{place} is off the map.");
        }
        match Keyring::open().and_then(|keyring| keyring.note(seat, place, words)) {
            Ok(notes) => table.notes = notes,
            Err(why) => return format!("{why:#}"),
        }
        if words.is_empty() { format!("{place} has no note.") } else { format!("Noted on {place}, for you alone.") }
    }

    fn verdict_on_dice(&self, record: &Record) -> String {
        let promised = self.seat.iter().try_for_each(|seat| seat.check_commitment(record));
        match promised.and_then(|()| Ok(record.check_dice()?)) {
            Ok(rolls) => {
                format!("The dice were fair: all {rolls} follow from the seed that was promised at the start.")
            }
            Err(why) => why.to_string(),
        }
    }

    /// What a player should know before he hands over. A teammate's `done` only says that he is ready.
    fn before_handing_over(&self, view: &View, warnings: &[String]) -> String {
        let is_captain = self.seat.as_ref().is_some_and(|seat| seat.seat.is_none());
        let awaited = draw::awaited_teammates(view, false).filter(|_| is_captain);
        let awaited = awaited
            .map(|names| format!("Your side still waits for {names}. With `ready`, it hands over once they are."));
        Vec::from_iter([draw::lapsing(warnings)].into_iter().filter(|it| !it.is_empty()).chain(awaited)).join("\n")
    }

    fn what_next(&self) -> Option<String> {
        let id = self.seat.as_ref()?.short_id();
        Some(format!(
            "To save the record, play again, play on from a step, or write it up:\n\n  defilade record {id} --output match.json\n  \
             defilade rematch {id}\n  defilade branch {id} STEP\n  defilade report {id}"
        ))
    }
}
