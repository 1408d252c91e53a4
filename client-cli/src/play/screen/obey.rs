//! Previews and executes what is typed on the order line.

use defilade_protocol::socket::Ask;
use defilade_protocol::{Chat, PreviewRequest, SightQuery, Submission};

use super::desk::{Desk, Errand, Pending, Question};
use crate::draw::{self, Row};
use crate::place::Place;
use crate::play::command::{self, Command};
use crate::play::help;

const KEYS: &str = include_str!("keys.txt");

impl Desk<'_> {
    /// Follows the order as it is typed: the map goes to what it names, and the server says what it would do.
    pub fn line_changed(&mut self) {
        (self.forecast, self.lit) = (None, None);
        self.remark.clear();
        let order = self.line.last_order();
        self.map.reveal(self.aim().or_else(|| self.unit_in_hand()?.place));
        if self.table.game.is_for_a_unit(&order) && self.view.prompt.is_some() && self.trouble.is_none() {
            self.ask(Errand::Foresee(order.clone()), Ask::Preview(PreviewRequest::new(order)));
        }
    }

    pub fn aim(&self) -> Option<Place> {
        self.table.game.aim(&self.view, &self.line.last_order())
    }

    /// The first unit or contact that the line names.
    pub fn unit_in_hand(&self) -> Option<Row> {
        let order = self.line.last_order();
        let named = |row: Row| Some((order.split(' ').position(|word| word.eq_ignore_ascii_case(&row.id))?, row));
        self.table.rows(self.shown()).filter_map(named).min_by_key(|(at, _)| *at).map(|(_, row)| row)
    }

    pub fn completions(&self) -> Vec<String> {
        self.line.completions(&self.families, self.table.game.phrasebook().standing_orders)
    }

    pub fn enter(&mut self) {
        self.queue.push_back(self.line.submit());
        self.line_changed();
        self.work_off_queue();
    }

    pub fn work_off_queue(&mut self) {
        while !self.is_giving
            && self.question.is_none()
            && let Some(typed) = self.queue.pop_front()
        {
            let obeyed = Command::read(&typed, &self.table, &self.view).and_then(|command| self.obey(command, &typed));
            if let Err(refusal) = obeyed {
                self.queue.clear();
                self.line.set(typed);
                self.refuse(&refusal);
            }
        }
    }

    pub fn help(&mut self) {
        self.open(format!("{KEYS}{}\n\n{}", self.table.game.phrasebook().on_screen, help(&self.table)));
    }

    fn obey(&mut self, command: Command<'_>, typed: &str) -> Result<(), defilade_protocol::Error> {
        match command {
            Command::Nothing | Command::Show => {}
            Command::Quit => self.has_left = true,
            Command::Help => self.help(),
            Command::Briefing => self.open(self.table.briefing()),
            Command::Log => self.open(draw::log(&self.feed)),
            Command::Standing => self.open(self.table.standing(&self.view)),
            Command::Map => self.open(self.table.game.legend()),
            Command::Units => self.open(self.table.units(self.shown())),
            Command::Note(place, words) => self.remark = self.sitting.note(&mut self.table, place, words),
            Command::Look(place) => {
                self.remark = self.table.look(self.shown(), place);
                self.map.reveal(Some(place));
            }
            _ if self.trouble.is_some() => return Err(command::not_sent()),
            Command::Recap => {
                self.recap(draw::recent(&self.feed, self.view.role).first().map_or(0, |entry| entry.seq - 1))
            }
            Command::Replay(query) => {
                self.reel = None;
                self.replay(query.step, query.role);
            }
            Command::Clocks => self.ask(Errand::Show, Ask::View {}),
            Command::Tell(ask) => self.ask(Errand::Tell { typed: typed.into() }, ask),
            Command::Dice => self.ask(Errand::Show, Ask::Record {}),
            Command::Options(ask) => self.ask(Errand::Show, ask),
            Command::Try(order) => self.ask(Errand::Show, Ask::Preview(PreviewRequest::new(order))),
            Command::SightAfter(order) => self.ask(Errand::Sight, Ask::Preview(PreviewRequest::new(order))),
            Command::SightFrom(place) => {
                self.remark = format!("{} can be seen from {place}.", self.table.game.phrasebook().lit_places);
                self.ask(Errand::Sight, Ask::Sight(SightQuery::new(place.to_string())));
            }
            Command::Say(words) => self.ask(Errand::Tell { typed: typed.into() }, Ask::Chat(Chat::new(words))),
            Command::Resign(order) => self.confirm("Resign the match?", Pending::Order(order.into())),
            Command::AcceptDraw(ask) => self.confirm(command::ACCEPT_DRAW, Pending::Proposal(ask)),
            Command::Orders(orders) => self.give(orders, typed, None),
            Command::HandOver { after: "", last } => self.hand_over(last.into()),
            Command::HandOver { after, last } => self.give(after, typed, Some(last.into())),
        }
        Ok(())
    }

    pub fn hand_over(&mut self, order: String) {
        match draw::lapsing(&self.view) {
            lapsing if lapsing.is_empty() => self.give(&order, &order, None),
            lapsing => self.confirm(&format!("{lapsing}\nHand over all the same?"), Pending::Order(order)),
        }
    }

    fn confirm(&mut self, text: &str, about: Pending) {
        self.question = Some(Question { text: text.into(), about });
    }

    pub fn answer(&mut self, yes: bool) {
        match self.question.take() {
            Some(Question { about: Pending::Order(order), .. }) if yes => self.give(&order, &order, None),
            Some(Question { about: Pending::Proposal(ask), .. }) if yes => {
                self.ask(Errand::Tell { typed: "draw".into() }, ask)
            }
            _ => self.queue.clear(),
        }
    }

    fn give(&mut self, orders: &str, typed: &str, then: Option<String>) {
        let prompt = self.view.prompt.as_ref().map(|prompt| prompt.id);
        (self.is_giving, self.log_back) = (true, 0);
        self.ask(Errand::Orders { typed: typed.trim().into(), then }, Ask::Orders(Submission::new(prompt, orders)));
    }
}
