//! Previews and executes what is typed on the order line.

use defilade_protocol::socket::Ask;
use defilade_protocol::{Orders, PreviewRequest, SightQuery, Submission};

use super::state::{Pending, Purpose, Question, ScreenState};
use crate::draw::{self, Row};
use crate::place::Place;
use crate::play::command::{self, Command};
use crate::play::{Exit, help};

const KEYS: &str = include_str!("keys.txt");

impl ScreenState<'_> {
    /// Follows the order as it is typed: the map goes to what it names, and the server says what it would do.
    pub fn line_changed(&mut self) {
        (self.forecast, self.lit) = (None, None);
        self.feedback.clear();
        let order = self.line.last_order();
        self.map.reveal(self.aim().or_else(|| self.selected_unit()?.place));
        if self.table.game.is_for_a_unit(&order) && self.view.prompt.is_some() && self.outage.is_none() {
            self.ask(Purpose::Preview(order.clone()), Ask::Preview(PreviewRequest::new(order)));
        }
    }

    pub fn aim(&self) -> Option<Place> {
        self.table.game.aim(&self.view, &self.line.last_order())
    }

    /// The first unit or contact that the line names.
    pub fn selected_unit(&self) -> Option<Row> {
        let order = self.line.last_order();
        let named = |row: Row| Some((order.split(' ').position(|word| word.eq_ignore_ascii_case(&row.id))?, row));
        self.table.rows(self.shown()).filter_map(named).min_by_key(|(at, _)| *at).map(|(_, row)| row)
    }

    pub fn completions(&self) -> Vec<String> {
        self.line.completions(&self.groups, self.table.game.help_text().standing_orders)
    }

    pub fn enter(&mut self) {
        self.queue.push_back(self.line.submit());
        self.line_changed();
        self.run_queue();
    }

    pub fn run_queue(&mut self) {
        while !self.is_sending
            && self.question.is_none()
            && let Some(typed) = self.queue.pop_front()
        {
            let executed =
                Command::read(&typed, &self.table, &self.view).and_then(|command| self.execute(command, &typed));
            if let Err(refusal) = executed {
                self.queue.clear();
                self.line.set(typed);
                self.refuse(&refusal);
            }
        }
    }

    pub fn help(&mut self) {
        self.open(format!("{KEYS}{}\n\n{}", self.table.game.help_text().on_screen, help(&self.table)));
    }

    fn execute(&mut self, command: Command<'_>, typed: &str) -> Result<(), defilade_protocol::Error> {
        match command {
            Command::Nothing | Command::Show => {}
            Command::Quit => self.exit = Some(Exit::Quit),
            Command::Next => self.exit = Some(Exit::ToNextMatch),
            Command::Help => self.help(),
            Command::Briefing => self.open(self.table.briefing()),
            Command::Log => self.open(draw::log(&self.feed)),
            Command::Standing => self.open(self.table.standing(&self.view)),
            Command::Team => self.open(draw::team(&self.view)),
            Command::Map => self.open(self.table.game.legend()),
            Command::Units => self.open(self.table.units(self.shown())),
            Command::Note(place, words) => self.feedback = self.session.note(&mut self.table, place, words),
            Command::Look(place) => {
                self.feedback = self.table.look(self.shown(), place);
                self.map.reveal(Some(place));
            }
            _ if self.outage.is_some() => return Err(command::not_sent()),
            Command::Recap => {
                self.recap(draw::recent(&self.feed, self.view.role).first().map_or(0, |entry| entry.seq - 1))
            }
            Command::Replay(query) => {
                self.history = None;
                self.replay(query.step, query.role);
            }
            Command::Clocks => self.ask(Purpose::Show, Ask::View {}),
            Command::Tell(ask) => self.ask(Purpose::Tell { typed: typed.into() }, ask),
            Command::Plan(ask) => self.send(ask, typed, None),
            Command::PlanNow(orders) => self.give(orders, typed, None),
            Command::Away => self.ask(Purpose::Show, Ask::Away {}),
            Command::Draft(ask) => {
                self.is_sending = true;
                self.ask(Purpose::Orders { typed: typed.into(), then: None }, ask);
            }
            Command::Coach(ask) => {
                self.feedback = "The coach is thinking.".into();
                self.ask(Purpose::Show, ask);
            }
            Command::Dice => self.ask(Purpose::Show, Ask::Record {}),
            Command::Options(ask) | Command::Line(ask) => self.ask(Purpose::Show, ask),
            Command::Try(order) => self.ask(Purpose::Show, Ask::Preview(PreviewRequest::new(order))),
            Command::SightAfter(order) => self.ask(Purpose::Sight, Ask::Preview(PreviewRequest::new(order))),
            Command::SightFrom(place) => {
                self.feedback = format!("{} can be seen from {place}.", self.table.game.help_text().lit_places);
                self.ask(Purpose::Sight, Ask::Sight(SightQuery::new(place.to_string())));
            }
            Command::Resign(order) => self.confirm("Resign the match?", Pending::Order(order.into())),
            Command::AcceptDraw(ask) => self.confirm(command::ACCEPT_DRAW, Pending::Proposal(ask)),
            Command::Orders(orders) => self.give(orders, typed, None),
            Command::HandOver { after: "", last } => self.hand_over(last.into()),
            Command::HandOver { after, last } => self.give(after, typed, Some(last.into())),
        }
        Ok(())
    }

    pub fn hand_over(&mut self, order: String) {
        self.is_sending = true;
        self.ask(Purpose::HandOver(order, self.view.prompt.as_ref().map(|prompt| prompt.id)), Ask::Warnings {});
    }

    /// `prompt` is the one that the player meant to answer.
    pub fn hand_over_despite(&mut self, warnings: &[String], order: String, prompt: Option<u64>) {
        self.is_sending = false;
        match self.session.before_handing_over(&self.view, warnings) {
            _ if prompt != self.view.prompt.as_ref().map(|prompt| prompt.id) => {
                self.send(Ask::Orders(Submission::new(prompt, &*order)), &order, None)
            }
            lapsing if lapsing.is_empty() => self.give(&*order, &order, None),
            lapsing => self.confirm(&format!("{lapsing}\nHand over all the same?"), Pending::Order(order)),
        }
    }

    fn confirm(&mut self, text: &str, about: Pending) {
        self.question = Some(Question { text: text.into(), about });
    }

    pub fn answer(&mut self, yes: bool) {
        match self.question.take() {
            Some(Question { about: Pending::Order(order), .. }) if yes => self.give(&*order, &order, None),
            Some(Question { about: Pending::Proposal(ask), .. }) if yes => {
                self.ask(Purpose::Tell { typed: "draw".into() }, ask)
            }
            _ => self.queue.clear(),
        }
    }

    pub fn give(&mut self, orders: impl Into<Orders>, typed: &str, then: Option<String>) {
        let prompt = self.view.prompt.as_ref().map(|prompt| prompt.id);
        self.send(Ask::Orders(Submission::new(prompt, orders)), typed, then);
    }

    /// Sends a request that the lines typed after it have to wait for.
    fn send(&mut self, ask: Ask, typed: &str, then: Option<String>) {
        (self.is_sending, self.log_back) = (true, 0);
        self.ask(Purpose::Orders { typed: typed.trim().into(), then }, ask);
    }
}
