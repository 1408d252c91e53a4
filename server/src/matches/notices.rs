//! What a seat's turn notices say, and when. A mail is made from its side's picture, and a webhook from the public one.

use std::sync::Arc;

use defilade_protocol::{Error, Fact, MatchFact, NoticesChange, Side};
use uuid::Uuid;

use super::seats::SeatEvent;
use super::{Key, Match, Row};
use crate::auth::secrets::{Code, Hash};
use crate::outbox::{Item, Kind, Notice};
use crate::store::Effect;
use crate::time::{DAY, MINUTE, in_words};

/// Long enough that a quick exchange sends nothing.
const FIRST_PAUSE: u64 = MINUTE;
/// A socket can be left open by someone who has gone, so it puts a mail off for no longer than this.
const LONGEST_POSTPONEMENT: u64 = 30 * MINUTE;
const LINES_OF_NEWS: usize = 200;

#[derive(Debug, PartialEq)]
pub enum Due<T> {
    Never,
    /// In play time.
    At(u64),
    Now(T),
}

#[derive(Debug, PartialEq)]
pub struct TurnMail {
    pub subject: String,
    /// Where the match stands, and what is asked.
    pub lead: String,
    pub deadline: Option<String>,
    /// What the side was told since its player last handed over.
    pub news: Vec<String>,
    /// As SVG.
    pub map: String,
}

impl Match {
    pub(super) fn first_due(&self, kind: Kind, side: Side) -> Option<u64> {
        if kind != Kind::Reminder {
            return Some(self.played + FIRST_PAUSE);
        }
        let left = self.waits[side].open.filter(|_| self.pace.is_by_mail())?.left?;
        Some(self.deadline(side)? - DAY.min(left / 4))
    }

    fn deadline_in_words(&self, side: Side) -> Option<String> {
        let deadline = self.deadline(side)?;
        let date = std::time::UNIX_EPOCH + std::time::Duration::from_secs(self.now.date_of(deadline));
        let (name, left) = (self.terms.side_name(side), in_words(deadline.saturating_sub(self.now.play)));
        Some(format!("The {name} have {left} left, until {}.", httpdate::fmt_http_date(date)))
    }

    /// How many waits there have been for a side.
    pub fn waits_for(&self, side: Side) -> u32 {
        self.waits[side].count
    }

    fn is_current(&self, Notice { side, wait, .. }: Notice) -> bool {
        self.waits[side].open.is_some() && self.waits[side].count == wait
    }

    /// The text for a webhook. It goes whatever the side's standing orders and sockets are, since the opponent may read
    /// the same channel.
    pub fn announcement(&self, notice: Notice) -> Option<String> {
        let mut text = format!("{}: {}", self.terms.scenario.summary().title, self.status(None));
        text.extend(self.deadline_in_words(notice.side).map(|deadline| format!(" {deadline}")));
        (self.is_over() || self.is_current(notice)).then_some(text)
    }

    pub fn turn_mail(&self, notice: Notice, is_connected: bool) -> Due<TurnMail> {
        let Notice { kind, side, .. } = notice;
        let postponed = self.waits[side].open.map_or(0, |wait| wait.since + LONGEST_POSTPONEMENT);
        let occasion = match kind {
            Kind::Ending => "The match is over",
            _ if !self.is_current(notice) => return Due::Never,
            _ if let Some(due) = self.standing_answer_due(side) => return Due::At(due + FIRST_PAUSE),
            Kind::Turn if is_connected && self.now.play < postponed => {
                return Due::At(postponed.min(self.now.play + 5 * MINUTE));
            }
            Kind::Turn => "Your move",
            _ => "Your time is running out",
        };
        let mut picture = Arc::clone(&self.terms.scenario).blank_picture(&self.terms.optional_rules, Some(side));
        let told = self.reports(Some(side)).filter(|(seq, report)| {
            let is_news = match report.fact {
                Fact::Match(MatchFact::StandingChanged | MatchFact::NoticesChanged) => false,
                Fact::Match(_) => true,
                _ => picture.take_in(report),
            };
            is_news && *seq > self.last_hand_over[side]
        });
        let mut news: Vec<_> = told.map(|(_, report)| report.text).collect();
        news.drain(..news.len().saturating_sub(LINES_OF_NEWS));
        Due::Now(TurnMail {
            subject: format!("{occasion}: {}", self.seat_in_words(side)),
            lead: picture.status(),
            deadline: self.deadline_in_words(side),
            news,
            map: picture.draw(),
        })
    }

    pub(crate) fn seat_in_words(&self, side: Side) -> String {
        format!("{}, as the {}", self.terms.scenario.summary().title, self.terms.side_name(side))
    }

    /// Whether a link with this hash has been mailed to a seat, or has been used to take it.
    pub(crate) fn once_opened(&self, side: Side, link: Hash) -> bool {
        self.seats.of[side].was_ever_opened_by(link)
    }

    pub fn mail_link_again(&mut self, side: Side) -> (String, Row) {
        self.mail_link(Notice { kind: Kind::Link, side, wait: self.waits[side].count })
    }

    /// Has a seat whose mail is about to be switched on told of the wait that is under way.
    pub fn renew_notices(&mut self, side: Side) -> Option<Row> {
        self.waits[side].open?;
        let mut row = self.row();
        row.seats.push(SeatEvent::Subscribed { side });
        self.apply(&row);
        Some(row)
    }

    pub(crate) fn account_at(&self, side: Side) -> Option<Uuid> {
        self.seats.of[side].account()
    }

    /// A link to the seat, for a mail.
    pub fn mail_link(&mut self, notice: Notice) -> (String, Row) {
        let (code, mut row) = (Code::new(self.terms.id).text, self.row());
        row.seats.push(SeatEvent::Mailed { notice, code: Hash::of(&code) });
        self.apply(&row);
        (format!("{}/seat#{code}", self.config.public_url), row)
    }

    /// The change has been checked. The row itself holds no address.
    pub fn subscribe(&mut self, key: Option<&Key>, change: &NoticesChange) -> Result<Row, Error> {
        let (side, mut row) = (self.side_of(key)?, self.row());
        self.check_may_revise(side)?;
        row.seats.push(SeatEvent::Subscribed { side });
        row.note(&[Some(side)], "Where your turn notices go has been changed.".into(), MatchFact::NoticesChanged);
        row.effects.push(Effect::Subscribe(side, change.clone()));
        if let Some(address) = change.address.clone().filter(|address| !address.is_empty()) {
            row.effects.push(Effect::Post(Item::ConfirmSeat { side, address }.post(self.terms.id)));
        }
        self.apply(&row);
        Ok(row)
    }
}
