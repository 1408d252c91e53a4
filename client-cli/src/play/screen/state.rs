//! The full-screen client's state, and how messages from the server change it.

use std::collections::VecDeque;
use std::time::Instant;

use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{Entry, Error, Forecast, OptionsQuery, Preview, Side, View};
use ratatui::text::Line;
use tokio::sync::mpsc::UnboundedSender;

use super::history::History;
use super::map_pane::MapPane;
use super::order_line::OrderLine;
use crate::draw::{self, OrderGroup, Table};
use crate::place::Place;
use crate::play::connection::{Status, Update};
use crate::play::planning::warnings_in;
use crate::play::{Exit, MatchSession, command};
use crate::terminal::{ALARM, paint};

/// Why a request was sent, which decides what to do with its answer.
pub enum Purpose {
    /// The orders that are legal now.
    Groups,
    /// What the order on the line would do.
    Preview(String),
    /// The line that was typed, and a hand-over to follow it.
    Orders {
        typed: String,
        then: Option<String>,
    },
    /// What a hand-over would give up, with its order and its prompt.
    HandOver(String, Option<u64>),
    Tell {
        typed: String,
    },
    Show,
    Sight,
    Recap,
    /// The side whose view is wanted, and whether this request opens the replay.
    Replay(Option<Side>, bool),
}

pub enum Incoming {
    Update(Box<Update>),
    Answer(Purpose, Box<Result<Answer, Error>>),
    Status(Status),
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

pub struct ScreenState<'a> {
    pub session: &'a MatchSession,
    pub table: Table,
    pub view: View,
    /// When the view arrived. Its clocks count from then.
    pub view_at: Instant,
    pub feed: Vec<Entry>,
    pub groups: Vec<OrderGroup>,
    pub line: OrderLine,
    /// Lines that were entered before the orders ahead of them had been answered.
    pub queue: VecDeque<String>,
    pub is_sending: bool,
    pub question: Option<Question>,
    /// The last answer or refusal.
    pub feedback: String,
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
    pub history: Option<History>,
    pub outage: Option<Status>,
    pub exit: Option<Exit>,
    requests: UnboundedSender<(Purpose, Ask)>,
}

impl<'a> ScreenState<'a> {
    pub fn new(
        session: &'a MatchSession,
        table: Table,
        first: Update,
        requests: UnboundedSender<(Purpose, Ask)>,
    ) -> Self {
        let mut this = Self {
            session,
            table,
            view: first.view,
            view_at: Instant::now(),
            feed: first.entries,
            groups: Vec::new(),
            line: OrderLine::default(),
            queue: VecDeque::new(),
            is_sending: false,
            question: None,
            feedback: String::new(),
            forecast: None,
            lit: None,
            map: MapPane::default(),
            log: Default::default(),
            log_fresh: 0,
            log_back: 0,
            page: None,
            history: None,
            outage: None,
            exit: None,
            requests,
        };
        this.on_new_prompt();
        this.map.reveal(this.table.rows(&this.view).find_map(|row| row.place));
        let is_new = draw::recent(&this.feed, this.view.role).len() == this.feed.len();
        match this.view.role.and_then(|side| draw::last_hand_over(&this.feed, side)) {
            Some(entry) if this.view.result.is_none() => this.recap(entry.seq),
            None if (is_new || this.view.role.is_some()) && this.view.lesson.is_none() => {
                this.open(this.table.briefing())
            }
            _ => {}
        }
        if this.view.result.is_none() && !draw::story(&this.feed, &this.view).is_empty() {
            this.feedback = "Orders were given in your name. `away` says which, and why.".into();
        }
        this
    }

    pub fn ask(&self, purpose: Purpose, ask: Ask) {
        // The relay outlives this state.
        let _ = self.requests.send((purpose, ask));
    }

    pub fn open(&mut self, text: String) {
        self.page = Some(Page { text, top: 0 });
    }

    pub fn refuse(&mut self, refusal: &Error) {
        self.feedback = paint(
            ALARM,
            match refusal.message.split_once(" The orders are") {
                Some((first, _)) => format!("{first} F1 lists them."),
                None => command::refusal(refusal).replace('\n', " "),
            },
        );
    }

    /// The match as it is, or as a recap or a replay shows it.
    pub fn shown(&self) -> &View {
        self.history.as_ref().map_or(&self.view, |history| &history.view)
    }

    pub fn title(&self) -> String {
        let call = if self.view.is_your_move() { "Your move: " } else { "" };
        format!("{call}{} - Defilade", self.table.summary.title)
    }

    /// The text that is printed on exit.
    pub fn exit_message(&self) -> String {
        let next = match &self.session.seat {
            Some(_) if self.view.result.is_some() => self.session.what_next(),
            Some(seat) => Some(format!("The match will wait. To go on:\n\n  defilade play {}", seat.arguments())),
            None => None,
        };
        draw::paragraphs([self.view.status.clone(), next.unwrap_or_default()])
    }

    pub fn receive(&mut self, news: Incoming) {
        match news {
            Incoming::Status(state) => self.outage = (state != Status::Restored).then_some(state),
            Incoming::Update(update) => {
                let is_new_prompt = self.view.prompt != update.view.prompt;
                let is_new_plan = self.view.plan != update.view.plan;
                let mut reports = update.entries.iter().flat_map(|entry| &entry.reports).rev();
                self.map.reveal(reports.find_map(draw::place_of).filter(|_| self.line.text().is_empty()));
                self.feed.extend(update.entries);
                (self.view, self.view_at) = (update.view, Instant::now());
                if is_new_prompt {
                    self.on_new_prompt();
                }
                if let Some(plan) = self.view.plan.as_ref().filter(|_| is_new_plan && self.line.text().is_empty()) {
                    self.feedback = format!("{} `away` shows it.", plan.text);
                }
            }
            Incoming::Answer(purpose, answer) => match *answer {
                Ok(answer) => self.take_answer(purpose, answer),
                Err(refusal) => self.take_refusal(purpose, &refusal),
            },
        }
    }

    fn on_new_prompt(&mut self) {
        (self.groups, self.question) = (self.table.game.placings(&self.view), None);
        if self.view.prompt.is_some() {
            self.ask(Purpose::Groups, Ask::Options(OptionsQuery::default()));
        }
        self.line_changed();
    }

    fn take_answer(&mut self, purpose: Purpose, answer: Answer) {
        match (purpose, answer) {
            (Purpose::Groups, Answer::Options { options, .. }) => {
                let mut groups = self.table.game.placings(&self.view);
                let listed = draw::groups(&options);
                groups.retain(|placing| listed.iter().all(|group| group.form != placing.form));
                groups.extend(listed);
                self.groups = groups;
            }
            (Purpose::HandOver(order, prompt), answer) => self.hand_over_despite(&warnings_in(answer), order, prompt),
            (Purpose::Preview(order), _) if order != self.line.last_order() => {}
            (Purpose::Sight, Answer::Preview { preview, .. }) => {
                self.show_preview(preview);
                if let Some(Forecast::HundredYards(forecast)) = &self.forecast {
                    self.lit =
                        (!forecast.sees.is_empty()).then(|| forecast.sees.iter().copied().map(Place::Hex).collect());
                }
            }
            (_, Answer::Preview { preview, .. }) => self.show_preview(preview),
            (Purpose::Show, Answer::View { view, .. }) => self.feedback = self.table.time_left(&view),
            (_, Answer::Options { options, .. }) => self.open(draw::options(&options)),
            (_, Answer::Sight { sight, .. }) => self.lit = Some(sight.iter().flat_map(|place| place.parse()).collect()),
            (_, Answer::Link { link, .. }) => self.open(draw::invitation(&link)),
            (_, Answer::Course { course, .. }) => self.open(draw::course(&course, &self.table.summary)),
            (_, Answer::Line { line, .. }) => self.feedback = line.text,
            (_, Answer::Record { record, .. }) => self.feedback = self.session.verdict_on_dice(&record),
            (_, Answer::Playback { playback, .. }) => self.take_scenes(playback),
            (Purpose::Replay(role, opens), Answer::Replay { replay, .. }) => self.take_moment(replay, role, opens),
            (Purpose::Orders { typed, then }, answer @ (Answer::Away { .. } | Answer::Suggestion { .. })) => {
                match command::orders_in(answer) {
                    Ok(orders) => self.give(orders, &typed, then),
                    Err(refusal) => self.take_refusal(Purpose::Orders { typed, then }, &refusal),
                }
            }
            (_, Answer::Suggestion { suggestion, .. }) => {
                self.feedback.clear();
                self.open(draw::advice(&suggestion, "coach take"));
            }
            (_, Answer::Review { review, .. }) => {
                self.feedback.clear();
                self.open(draw::review(&review));
            }
            (_, Answer::Away { away, .. }) => {
                self.lit = Some(draw::covered(&away)).filter(|places| !places.is_empty());
                if self.lit.is_some() {
                    self.feedback =
                        format!("{} are covered by your fire orders.", self.table.game.help_text().lit_places);
                }
                self.open(draw::away(&self.feed, &self.view, &away));
            }
            (Purpose::Orders { then, .. }, _) => {
                self.is_sending = false;
                then.into_iter().for_each(|last| self.hand_over(last));
                self.run_queue();
            }
            _ => {}
        }
    }

    fn take_refusal(&mut self, purpose: Purpose, refusal: &Error) {
        if matches!(purpose, Purpose::Orders { .. }) {
            // What was typed ahead counted on these orders.
            (self.is_sending, self.queue) = (false, VecDeque::new());
        }
        match purpose {
            Purpose::Groups => {}
            // The hand-over is refused too, and says why.
            Purpose::HandOver(order, prompt) => self.hand_over_despite(&[], order, prompt),
            Purpose::Preview(order) if order == self.line.last_order() => self.feedback.clone_from(&refusal.message),
            Purpose::Preview(_) => {}
            Purpose::Orders { typed, .. } | Purpose::Tell { typed } if self.line.text().is_empty() => {
                self.line.set(typed);
                self.refuse(refusal);
            }
            _ => self.refuse(refusal),
        }
    }

    fn show_preview(&mut self, Preview { text, forecast, .. }: Preview) {
        (self.feedback, self.forecast) = (text, Some(forecast));
    }
}
