//! What a seat's turn notices say, and when. A mail is made from its side's snapshot, and a webhook from the public one.

use defilade_protocol::{Board, Fact, MatchFact, Scenario, Side};
use uuid::Uuid;

use super::Snapshot;
use crate::auth::secrets::Hash;
use crate::outbox::{Kind, Notice};
use crate::time::{MINUTE, Now, in_words};

/// Long enough that a quick exchange sends nothing.
pub const FIRST_PAUSE: u64 = MINUTE;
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
    /// What its map shows.
    pub board: Board,
}

impl Snapshot {
    fn deadline_in_words(&self, side: Side, now: Now) -> Option<String> {
        let deadline = self.public.timing().deadline(side)?;
        let date = std::time::UNIX_EPOCH + std::time::Duration::from_secs(now.date_of(deadline));
        let (name, left) = (self.terms.side_name(side), in_words(deadline.saturating_sub(now.play)));
        Some(format!("The {name} have {left} left, until {}.", httpdate::fmt_http_date(date)))
    }

    fn is_current(&self, Notice { side, wait, .. }: Notice) -> bool {
        self.public.timing().waits(side).open.is_some() && self.public.timing().waits(side).count == wait
    }

    /// The text for a webhook. It goes whatever the side's standing orders and sockets are, since the opponent may read
    /// the same channel.
    pub fn announcement(&self, notice: Notice, now: Now) -> Option<String> {
        let mut text =
            format!("{}: {}", self.terms.scenario.summary().title, self.public.status(&*self.picture, &self.terms));
        text.extend(self.deadline_in_words(notice.side, now).map(|deadline| format!(" {deadline}")));
        (self.is_over() || self.is_current(notice)).then_some(text)
    }

    pub fn turn_mail(&self, notice: Notice, is_connected: bool, now: Now) -> Due<TurnMail> {
        let Notice { kind, side, .. } = notice;
        let postponed = self.public.timing().waits(side).open.map_or(0, |wait| wait.since + LONGEST_POSTPONEMENT);
        let occasion = match kind {
            Kind::Ending => "The match is over",
            _ if !self.is_current(notice) => return Due::Never,
            _ if let Some(due) = self.standing_due => return Due::At(due + FIRST_PAUSE),
            Kind::Turn if is_connected && now.play < postponed => {
                return Due::At(postponed.min(now.play + 5 * MINUTE));
            }
            Kind::Turn => "Your move",
            _ => "Your time is running out",
        };
        let mut picture = self.terms.blank_picture(self.audience);
        let told = self.feed.reports().filter(|(seq, report)| {
            let is_news = match report.fact {
                Fact::Match(MatchFact::StandingChanged | MatchFact::NoticesChanged) => false,
                Fact::Match(_) => true,
                _ => picture.take_in(report),
            };
            is_news && *seq > self.feed.last_hand_over()
        });
        let mut news: Vec<_> = told.map(|(_, report)| report.text).collect();
        news.drain(..news.len().saturating_sub(LINES_OF_NEWS));
        Due::Now(TurnMail {
            subject: format!("{occasion}: {}", self.seat_in_words(side)),
            lead: picture.status(),
            deadline: self.deadline_in_words(side, now),
            news,
            board: picture.board(),
        })
    }

    pub(crate) fn scenario(&self) -> Scenario {
        self.terms.published()
    }

    pub(crate) fn seat_in_words(&self, side: Side) -> String {
        format!("{}, as the {}", self.terms.scenario.summary().title, self.terms.side_name(side))
    }

    /// A notice about the last wait for a side.
    pub fn notice(&self, kind: Kind, side: Side) -> Notice {
        Notice { kind, side, wait: self.public.timing().waits(side).count }
    }

    /// Whether a link with this hash has been mailed to a side's seat, or has been used to take it.
    pub(crate) fn once_opened(&self, side: Side, link: Hash) -> bool {
        self.seats.of(side).was_ever_opened_by(link)
    }

    pub(crate) fn account_at(&self, side: Side) -> Option<Uuid> {
        self.seats.of(side).account()
    }
}
