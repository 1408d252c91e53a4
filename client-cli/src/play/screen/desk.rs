//! The full-screen client's state, and how messages from the server change it.

use std::collections::VecDeque;
use std::time::Instant;

use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{Entry, Error, Forecast, OptionsQuery, Preview, Side, View};
use ratatui::text::Line;
use tokio::sync::mpsc::UnboundedSender;

use super::map_pane::MapPane;
use super::order_line::OrderLine;
use super::reel::Reel;
use crate::draw::{self, Family, Table};
use crate::place::Place;
use crate::play::line::{State, Update};
use crate::play::{Sitting, command};
use crate::terminal::{ALARM, paint};

/// Why a request was sent, which decides what to do with its answer.
pub enum Errand {
    /// The orders that are legal now.
    Families,
    /// What the order on the line would do.
    Foresee(String),
    /// The line that was typed, and a hand-over to follow it.
    Orders {
        typed: String,
        then: Option<String>,
    },
    Tell {
        typed: String,
    },
    Show,
    Sight,
    Recap,
    /// The side whose view is wanted, and whether this request opens the replay.
    Replay(Option<Side>, bool),
}

pub enum News {
    Update(Box<Update>),
    Answer(Errand, Box<Result<Answer, Error>>),
    Line(State),
}

/// Text that covers the table until it is closed.
pub struct Page {
    pub text: String,
    pub top: usize,
}

/// A confirmation that the player has yet to answer.
pub struct Question {
    pub text: String,
    pub about: Pending,
}

pub enum Pending {
    Order(String),
    Proposal(Ask),
}

pub struct Desk<'a> {
    pub sitting: &'a Sitting,
    pub table: Table,
    pub view: View,
    /// When the view arrived. Its clocks count from then.
    pub view_at: Instant,
    pub feed: Vec<Entry>,
    pub families: Vec<Family>,
    pub line: OrderLine,
    /// Lines that were entered before the orders ahead of them had been answered.
    pub queue: VecDeque<String>,
    pub is_giving: bool,
    pub question: Option<Question>,
    /// The last answer or refusal.
    pub remark: String,
    pub forecast: Option<Forecast>,
    /// The places in sight, while sight is being shown.
    pub lit: Option<Vec<Place>>,
    pub map: MapPane,
    /// The log as it is drawn, with the width and the number of entries that it was drawn for.
    pub log: (Vec<Line<'static>>, u16, usize),
    /// How many log lines have arrived since the last key press.
    pub log_fresh: usize,
    /// How many lines the log is scrolled back.
    pub log_back: usize,
    pub page: Option<Page>,
    pub reel: Option<Reel>,
    pub trouble: Option<State>,
    pub has_left: bool,
    errands: UnboundedSender<(Errand, Ask)>,
}

impl<'a> Desk<'a> {
    pub fn new(sitting: &'a Sitting, table: Table, first: Update, errands: UnboundedSender<(Errand, Ask)>) -> Self {
        let mut desk = Self {
            sitting,
            table,
            view: first.view,
            view_at: Instant::now(),
            feed: first.entries,
            families: Vec::new(),
            line: OrderLine::default(),
            queue: VecDeque::new(),
            is_giving: false,
            question: None,
            remark: String::new(),
            forecast: None,
            lit: None,
            map: MapPane::default(),
            log: Default::default(),
            log_fresh: 0,
            log_back: 0,
            page: None,
            reel: None,
            trouble: None,
            has_left: false,
            errands,
        };
        desk.take_up_prompt();
        desk.map.reveal(desk.table.rows(&desk.view).find_map(|row| row.place));
        let is_new = draw::recent(&desk.feed, desk.view.role).len() == desk.feed.len();
        match desk.view.role.and_then(|side| draw::last_hand_over(&desk.feed, side)) {
            Some(entry) if desk.view.result.is_none() => desk.recap(entry.seq),
            None if (is_new || desk.view.role.is_some()) && desk.view.lesson.is_none() => {
                desk.open(desk.table.briefing())
            }
            _ => {}
        }
        desk
    }

    pub fn ask(&self, errand: Errand, ask: Ask) {
        // The relay outlives this state.
        let _ = self.errands.send((errand, ask));
    }

    pub fn open(&mut self, text: String) {
        self.page = Some(Page { text, top: 0 });
    }

    pub fn refuse(&mut self, refusal: &Error) {
        self.remark = paint(
            ALARM,
            match refusal.message.split_once(" The orders are") {
                Some((first, _)) => format!("{first} F1 lists them."),
                None => command::refusal(refusal).replace('\n', " "),
            },
        );
    }

    /// The match as it is, or as a recap or a replay shows it.
    pub fn shown(&self) -> &View {
        self.reel.as_ref().map_or(&self.view, |reel| &reel.view)
    }

    pub fn title(&self) -> String {
        let call = if self.view.is_your_move() { "Your move: " } else { "" };
        format!("{call}{} - Defilade", self.table.summary.title)
    }

    /// The text that is printed on exit.
    pub fn farewell(&self) -> String {
        let next = match &self.sitting.seat {
            Some(_) if self.view.result.is_some() => self.sitting.what_next(),
            Some(seat) => Some(format!("The match will wait. To go on:\n\n  defilade play {}", seat.arguments())),
            None => None,
        };
        draw::paragraphs([self.view.status.clone(), next.unwrap_or_default()])
    }

    pub fn hear(&mut self, news: News) {
        match news {
            News::Line(state) => self.trouble = (state != State::Restored).then_some(state),
            News::Update(update) => {
                let is_new_prompt = self.view.prompt != update.view.prompt;
                let mut reports = update.entries.iter().flat_map(|entry| &entry.reports).rev();
                self.map.reveal(reports.find_map(draw::place_of).filter(|_| self.line.text().is_empty()));
                self.feed.extend(update.entries);
                (self.view, self.view_at) = (update.view, Instant::now());
                if is_new_prompt {
                    self.take_up_prompt();
                }
            }
            News::Answer(errand, answer) => match *answer {
                Ok(answer) => self.take_answer(errand, answer),
                Err(refusal) => self.take_refusal(errand, &refusal),
            },
        }
    }

    fn take_up_prompt(&mut self) {
        (self.families, self.question) = (self.table.game.placings(&self.view), None);
        if self.view.prompt.is_some() {
            self.ask(Errand::Families, Ask::Options(OptionsQuery::default()));
        }
        self.line_changed();
    }

    fn take_answer(&mut self, errand: Errand, answer: Answer) {
        match (errand, answer) {
            (Errand::Families, Answer::Options { options, .. }) => {
                let mut families = self.table.game.placings(&self.view);
                let listed = draw::families(&options);
                families.retain(|placing| listed.iter().all(|family| family.form != placing.form));
                families.extend(listed);
                self.families = families;
            }
            (Errand::Foresee(order), _) if order != self.line.last_order() => {}
            (Errand::Sight, Answer::Preview { preview, .. }) => {
                self.foresee(preview);
                if let Some(Forecast::HundredYards(forecast)) = &self.forecast {
                    self.lit =
                        (!forecast.sees.is_empty()).then(|| forecast.sees.iter().copied().map(Place::Hex).collect());
                }
            }
            (_, Answer::Preview { preview, .. }) => self.foresee(preview),
            (Errand::Show, Answer::View { view, .. }) => self.remark = self.table.time_left(&view),
            (_, Answer::Options { options, .. }) => self.open(draw::options(&options)),
            (_, Answer::Sight { sight, .. }) => self.lit = Some(sight.iter().flat_map(|place| place.parse()).collect()),
            (_, Answer::Record { record, .. }) => self.remark = self.sitting.verdict_on_dice(&record),
            (_, Answer::Playback { playback, .. }) => self.take_scenes(playback),
            (Errand::Replay(role, opens), Answer::Replay { replay, .. }) => self.take_moment(replay, role, opens),
            (Errand::Orders { then, .. }, _) => {
                self.is_giving = false;
                then.into_iter().for_each(|last| self.hand_over(last));
                self.work_off_queue();
            }
            _ => {}
        }
    }

    fn take_refusal(&mut self, errand: Errand, refusal: &Error) {
        if matches!(errand, Errand::Orders { .. }) {
            // What was typed ahead counted on these orders.
            (self.is_giving, self.queue) = (false, VecDeque::new());
        }
        match errand {
            Errand::Families => {}
            Errand::Foresee(order) if order == self.line.last_order() => self.remark.clone_from(&refusal.message),
            Errand::Foresee(_) => {}
            Errand::Orders { typed, .. } | Errand::Tell { typed } if self.line.text().is_empty() => {
                self.line.set(typed);
                self.refuse(refusal);
            }
            _ => self.refuse(refusal),
        }
    }

    fn foresee(&mut self, Preview { text, forecast, .. }: Preview) {
        (self.remark, self.forecast) = (text, Some(forecast));
    }
}
