//! Follows a match: keeps the latest view, and prints what is new.

use anyhow::{Context, Result, bail};
use defilade_protocol::hundred_yards::Fact as Event;
use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{Choice, Entry, Error, ErrorCode, Fact, OptionsQuery, View};
use uuid::Uuid;

use super::console::Screen;
use super::line::{Line, Update};
use crate::draw::{self, Table};
use crate::http::Server;
use crate::terminal;

pub struct Follower {
    pub line: Line,
    pub table: Table,
    pub view: View,
    pub feed: Vec<Entry>,
    screen: Screen,
    json: bool,
    /// The board as it was last printed, so that the same one is not printed again.
    drawn: String,
}

impl Follower {
    pub async fn start(server: Server, id: Uuid, token: Option<String>, screen: Screen, json: bool) -> Result<Self> {
        let notices = screen.clone();
        let tell = move |notice: &str| if json { eprintln!("{notice}") } else { notices.print(notice) };
        let mut line = Line::open(server, id, token, Box::new(tell)).await?;
        let first = line.take_update().context("The server did not greet this client with a view.")?;
        let Answer::Scenario { scenario, .. } = line.ask(Ask::Scenario {}).await?? else {
            bail!("The server did not send the scenario.");
        };
        let (table, drawn) = (Table::new(scenario)?, String::new());
        let mut this = Self { line, table, view: first.view, feed: first.entries, screen, json, drawn };
        if json {
            terminal::print_json(&first.json);
            return Ok(this);
        }
        let recent = draw::recent(&this.feed, this.view.role);
        if recent.len() == this.feed.len() {
            this.print(&format!("{}\n", this.table.briefing()));
        }
        this.print_table(draw::log(recent)).await?;
        Ok(this)
    }

    /// For people. Scripts get the frames alone.
    pub fn print(&self, text: &str) {
        if !self.json {
            self.screen.print(text);
        }
    }

    pub fn print_refusal(&self, refusal: &Error) {
        if self.json {
            terminal::print_json(&serde_json::json!(refusal));
        }
        let text = match refusal.code {
            ErrorCode::StalePrompt => {
                "The match had moved on by the time that order arrived, so it was not taken.".into()
            }
            ErrorCode::UnreadableOrder => format!("{}\nType `help` for all that you can say.", refusal.message),
            _ => refusal.message.clone(),
        };
        self.print(&terminal::paint(terminal::ALARM, terminal::wrap("", &text)));
    }

    /// Prints every update that has arrived.
    pub async fn catch_up(&mut self) -> Result<()> {
        while let Some(Update { entries, view, json }) = self.line.take_update() {
            let (log, was_asked) = (draw::log(&entries), self.view.prompt.is_some());
            let moved_on = entries.iter().flat_map(|entry| &entry.reports).any(|report| moves_play_on(&report.fact));
            let same_prompt = self.view.prompt == view.prompt;
            self.feed.extend(entries);
            self.view = view;
            let is_asked = self.view.prompt.is_some();
            if self.json {
                terminal::print_json(&json);
            } else if same_prompt && (is_asked || !moved_on) {
                self.print(&log);
            } else if moved_on && (is_asked || !was_asked || self.view.result.is_some()) {
                self.print_table(log).await?;
            } else {
                self.print(format!("{log}\n{}", draw::call(&self.view, &[])).trim_start_matches('\n'));
            }
        }
        Ok(())
    }

    /// The board if it has changed, then the news, and last what is asked, which so is always on the screen.
    pub async fn print_table(&mut self, news: String) -> Result<()> {
        let board = self.table.board(&self.view);
        let board = if board == self.drawn { String::new() } else { board };
        if !board.is_empty() {
            self.drawn.clone_from(&board);
        }
        let options =
            if self.view.prompt.is_some() && self.line.is_up() { self.options(None).await?? } else { Vec::new() };
        self.print(&draw::paragraphs([board, draw::news_and_call(news, &self.view, &options)]));
        Ok(())
    }

    pub async fn print_table_again(&mut self) -> Result<()> {
        self.drawn.clear();
        self.print_table(String::new()).await
    }

    pub async fn options(&mut self, unit: Option<&str>) -> Result<Result<Vec<Choice>, Error>> {
        let mut query = OptionsQuery::default();
        query.unit = unit.map(String::from);
        Ok(self.line.ask(Ask::Options(query)).await?.map(|answer| match answer {
            Answer::Options { options, .. } => options,
            _ => Vec::new(),
        }))
    }
}

/// Whether this is more than a change to the viewer's own draft, or to the seats.
fn moves_play_on(fact: &Fact) -> bool {
    !matches!(
        fact,
        Fact::Match(_) | Fact::HundredYards(Event::Drafted { .. } | Event::Undone { .. } | Event::Committed { .. })
    )
}
