//! Doing what the line says.

use defilade_protocol::hundred_yards::{Contact, Hex, Order};
use defilade_protocol::socket::Ask;
use defilade_protocol::{Chat, PreviewRequest, SightQuery, Submission};

use super::desk::{Desk, Errand, Question, board_of};
use crate::draw::{self, Listed, Row};
use crate::play::HELP;
use crate::play::command::{self, Command};

const KEYS: &str = include_str!("keys.txt");

impl Desk<'_> {
    /// Follows the order as it is typed: the map goes to what it names, and the server says what it would do.
    pub fn line_changed(&mut self) {
        (self.forecast, self.lit) = (None, None);
        self.remark.clear();
        let order = self.line.last_order();
        self.map.reveal(self.aim().or_else(|| self.unit_in_hand()?.hex));
        let is_for_a_unit = order.parse::<Order>().is_ok_and(|order| order.subject().is_some());
        if is_for_a_unit && self.view.prompt.is_some() && self.trouble.is_none() {
            self.ask(Errand::Foresee(order.clone()), Ask::Preview(PreviewRequest::new(order)));
        }
    }

    /// The hex that the line's last word names, or that holds the contact which it names.
    pub fn aim(&self) -> Option<Hex> {
        let order = self.line.last_order();
        let (_, word) = order.rsplit_once(' ')?;
        let is_named = |contact: &&Contact| {
            contact.id.to_string() == word || contact.unit.is_some_and(|unit| unit.as_str().eq_ignore_ascii_case(word))
        };
        let target = board_of(&self.view)?.contacts.iter().find(is_named).map(|contact| contact.hex);
        target.or_else(|| {
            word.parse().ok().filter(|&hex| self.table.cell(hex).is_some() && order.matches(' ').count() > 1)
        })
    }

    /// The first unit or contact that the line names.
    pub fn unit_in_hand(&self) -> Option<Row> {
        let (order, view) = (self.line.last_order(), self.shown());
        let rows = self.table.listed(board_of(view)?, view.role).into_iter().filter_map(|listed| match listed {
            Listed::Row(row) => Some((order.split(' ').position(|word| word.eq_ignore_ascii_case(&row.id))?, row)),
            _ => None,
        });
        rows.min_by_key(|(at, _)| *at).map(|(_, row)| row)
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
            let obeyed =
                Command::read(&typed, &self.table.summary, &self.view).and_then(|command| self.obey(command, &typed));
            if let Err(refusal) = obeyed {
                self.queue.clear();
                self.line.set(typed);
                self.refuse(&refusal);
            }
        }
    }

    pub fn help(&mut self) {
        self.open(format!("{KEYS}\n{HELP}"));
    }

    fn obey(&mut self, command: Command<'_>, typed: &str) -> Result<(), defilade_protocol::Error> {
        match command {
            Command::Nothing | Command::Show => {}
            Command::Quit => self.has_left = true,
            Command::Help => self.help(),
            Command::Briefing => self.open(self.table.briefing()),
            Command::Log => self.open(draw::log(&self.feed)),
            Command::Standing => self.open(draw::standing(&self.view)),
            Command::Map => self.open(self.table.legend(None)),
            Command::Units => self.open(self.table.units(self.shown())),
            Command::Note(hex, words) => self.remark = self.sitting.note(&mut self.table, hex, words),
            Command::Look(hex) => {
                self.remark = self.table.look(self.shown(), hex);
                self.map.reveal(self.table.cell(hex).map(|_| hex));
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
            Command::SightFrom(hex) => {
                self.remark = format!("The named hexes can be seen from {hex}.");
                self.ask(Errand::Sight, Ask::Sight(SightQuery::new(hex.to_string())));
            }
            Command::Say(words) => self.ask(Errand::Tell { typed: typed.into() }, Ask::Chat(Chat::new(words))),
            Command::Resign(order) => {
                self.question = Some(Question { text: "Resign the match?".into(), order: order.into() });
            }
            Command::Orders(orders) => self.give(orders, typed, None),
            Command::HandOver { after: "", last } => self.hand_over(last.into()),
            Command::HandOver { after, last } => self.give(after, typed, Some(last.into())),
        }
        Ok(())
    }

    pub fn hand_over(&mut self, order: String) {
        match draw::lapsing(&self.view) {
            lapsing if lapsing.is_empty() => self.give(&order, &order, None),
            lapsing => self.question = Some(Question { text: format!("{lapsing}\nHand over all the same?"), order }),
        }
    }

    pub fn answer(&mut self, yes: bool) {
        match self.question.take() {
            Some(Question { order, .. }) if yes => self.give(&order, &order, None),
            _ => self.queue.clear(),
        }
    }

    fn give(&mut self, orders: &str, typed: &str, then: Option<String>) {
        let prompt = self.view.prompt.as_ref().map(|prompt| prompt.id);
        (self.is_giving, self.log_back) = (true, 0);
        self.ask(Errand::Orders { typed: typed.trim().into(), then }, Ask::Orders(Submission::new(prompt, orders)));
    }
}
