//! Follows a match: keeps the latest view, and prints what is new.

use anyhow::Result;
use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{Entry, Error, OptionsQuery, View};

use super::console::Printer;
use crate::draw::{self, Table};
use crate::play::connection::{Status, Update};
use crate::play::planning::Planning;
use crate::play::{MatchSession, command};
use crate::terminal;

pub struct Follower {
    pub connection: Planning,
    pub table: Table,
    pub view: View,
    pub feed: Vec<Entry>,
    output: Printer,
    bell: bool,
    json: bool,
    /// The board as it was last printed, so that the same one is not printed again.
    drawn: String,
}

impl Follower {
    pub async fn start(session: &MatchSession, output: Printer, bell: bool, json: bool) -> Result<Self> {
        let notices = output.clone();
        let notify = move |state: Status| {
            if json { eprintln!("{}", state.words()) } else { notices.print(&state.words()) }
        };
        let (connection, table, first) = session.open(json, Box::new(notify)).await?;
        let (bell, drawn) = (bell && !json, String::new());
        let mut this = Self { connection, table, view: first.view, feed: first.entries, output, bell, json, drawn };
        if json {
            terminal::print_json(&first.json);
            return Ok(this);
        }
        let recent = draw::recent(&this.feed, this.view.role);
        if recent.len() == this.feed.len() {
            this.print(&format!("{}\n", this.table.briefing()));
        }
        this.print_table(draw::paragraphs([draw::log(recent), draw::story(&this.feed, &this.view)])).await?;
        Ok(this)
    }

    /// Prints text, except under `--json`, where only frames are printed.
    pub fn print(&self, text: &str) {
        if !self.json {
            self.output.print(text);
        }
    }

    pub fn print_refusal(&self, refusal: &Error) {
        if self.json {
            terminal::print_json(&serde_json::json!(refusal));
        }
        self.print(&terminal::paint(terminal::ALARM, terminal::wrap("", &command::refusal(refusal))));
    }

    /// Prints every update that has arrived.
    pub async fn print_updates(&mut self) -> Result<()> {
        while let Some(Update { entries, view, json }) = self.connection.take_update() {
            let (log, was_asked) = (draw::log(&entries), self.view.prompt.is_some());
            let moved_on =
                entries.iter().flat_map(|entry| &entry.reports).any(|report| draw::moves_play_on(&report.fact));
            let is_a_change_of_plan = !moved_on
                && (view.plan != self.view.plan
                    || ((entries.is_empty() || view.umpire) && view.board != self.view.board));
            let same_prompt = self.view.prompt == view.prompt;
            let (was_his_move, was_pending) = (self.view.is_your_move(), self.view.offers.clone());
            self.feed.extend(entries);
            self.view = view;
            let is_asked = self.view.prompt.is_some();
            if self.bell && self.view.is_your_move() && !was_his_move {
                terminal::ring_bell();
            }
            if self.json {
                terminal::print_json(&json);
            } else if self.connection.is_planning() || is_a_change_of_plan {
                self.print_table(draw::paragraphs([log, draw::plan(&self.view)])).await?;
            } else if same_prompt && (is_asked || !moved_on) {
                self.print(&log);
                if self.view.offers != was_pending {
                    draw::pending(&self.view, 0).iter().for_each(|text| self.print(text));
                }
            } else if moved_on && (is_asked || !was_asked || self.view.result.is_some()) {
                self.print_table(log).await?;
            } else {
                self.print(format!("{log}\n{}", draw::call(&self.view, &[])).trim_start_matches('\n'));
            }
        }
        Ok(())
    }

    /// Prints the board if it has changed, then the news, and the prompt last so that it stays in view.
    pub async fn print_table(&mut self, news: String) -> Result<()> {
        let board = self.table.board(&self.view);
        let board = if board == self.drawn { String::new() } else { board };
        if !board.is_empty() {
            self.drawn.clone_from(&board);
        }
        let is_asked = self.view.prompt.is_some() && self.connection.is_up();
        let options = match is_asked {
            // A huge match has too many to list, and is played without them.
            true if let Ok(Answer::Options { options, .. }) =
                self.connection.ask(Ask::Options(OptionsQuery::default())).await? =>
            {
                options
            }
            _ => Vec::new(),
        };
        self.print(&draw::paragraphs([board, draw::news_and_call(news, &self.view, &options)]));
        Ok(())
    }

    pub async fn print_table_again(&mut self) -> Result<()> {
        self.drawn.clear();
        self.print_table(String::new()).await
    }
}
