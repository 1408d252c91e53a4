//! What a seat's turn notices say, and when. A mail is made from its side's snapshot, and a webhook from the public one.

use defilade_protocol::{Arrow, Board, Entry, Error, Fact, MatchFact, Matter, Side};
use uuid::Uuid;

use super::Snapshot;
use super::feed::is_chat;
use super::narrator::reports;
use crate::auth::secrets::Hash;
use crate::matches::notes::thing_offered;
use crate::outbox::{Kind, Notice};
use crate::seat_id::SeatId;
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

/// Why a player is told, which is all that a push says.
#[derive(Debug, PartialEq)]
pub struct Headline {
    /// Such as "Your move".
    pub occasion: String,
    /// In play time.
    pub deadline: Option<u64>,
}

/// What a mail says under its headline.
#[derive(Debug, PartialEq)]
pub struct TurnMail {
    /// Where the match stands, what is asked, and what is on offer.
    pub lead: Vec<String>,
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

    fn is_current(&self, Notice { seat, wait, .. }: Notice) -> bool {
        let side = seat.role();
        self.public.timing().waits(side).open.is_some() && self.public.timing().waits(side).count == wait
    }

    /// The text for a webhook. It goes whatever the side's standing orders and sockets are, since the opponent may read
    /// the same channel.
    pub fn announcement(&self, notice: Notice, now: Now) -> Option<String> {
        let mut text =
            format!("{}: {}", self.terms.scenario.summary().title, self.public.status(&*self.picture, &self.terms));
        text.extend(self.deadline_in_words(notice.seat.role(), now).map(|deadline| format!(" {deadline}")));
        (self.is_over() || self.is_current(notice)).then_some(text)
    }

    /// Its `feed` is read only for an offer.
    pub fn headline(&self, notice: Notice, is_connected: bool, now: Now, feed: &[Entry]) -> Due<Headline> {
        let (Notice { kind, seat, .. }, side) = (notice, notice.seat.role());
        let postponed = self.public.timing().waits(side).open.map_or(0, |wait| wait.since + LONGEST_POSTPONEMENT);
        let occasion = match kind {
            Kind::Ending if self.public.pace().bidding && self.seats.vacant().is_none() => "The bids are open".into(),
            Kind::Ending => "The match is over".into(),
            // The notice of a later wait tells of the offer too.
            Kind::Offer if !self.is_current(notice) && self.summary(seat).your_move => return Due::Never,
            Kind::Offer if let Some((matter, _)) = self.unanswered_offer(side, feed) => {
                format!("An offer of {}", thing_offered(matter))
            }
            Kind::Offer => return Due::Never,
            _ if !self.is_current(notice) => return Due::Never,
            _ if self.team.as_ref().is_some_and(|it| !it.awaited(side, &*self.picture).contains(&seat)) => {
                return Due::Never;
            }
            _ if let Some(due) = self.standing_due => return Due::At(due + FIRST_PAUSE),
            Kind::Turn if is_connected && now.play < postponed => {
                return Due::At(postponed.min(now.play + 5 * MINUTE));
            }
            Kind::Turn => "Your move".into(),
            _ => "Your time is running out".into(),
        };
        Due::Now(Headline { occasion, deadline: self.public.timing().deadline(side) })
    }

    /// The enemy's last offer, unless the player himself has answered it, and whether it still stands.
    fn unanswered_offer(&self, own: Side, feed: &[Entry]) -> Option<(Matter, bool)> {
        let mut offered = None;
        for Entry { reports, .. } in feed.iter().skip(self.feed.last_hand_over as usize) {
            let is_automatic = reports.iter().any(|report| report.fact == Fact::Match(MatchFact::StoodIn));
            for report in reports.iter().filter(|_| !is_automatic) {
                match report.fact {
                    Fact::Match(MatchFact::Proposed { matter: Matter::Vacation, .. }) => {}
                    Fact::Match(MatchFact::Proposed { side, matter, agree: true }) if side != own => {
                        offered = Some(matter)
                    }
                    Fact::Match(MatchFact::Proposed { matter, .. }) => offered = offered.filter(|&it| it != matter),
                    _ => {}
                }
            }
        }
        let stands =
            |matter| self.public.proposals().offers().iter().any(|it| (it.side, it.matter) == (own.enemy(), matter));
        let is_moot = |matter| self.is_over() || (matter == Matter::Pause && self.public.proposals().is_paused());
        offered.filter(|&matter| stands(matter) || !is_moot(matter)).map(|matter| (matter, stands(matter)))
    }

    fn offer_in_words(&self, side: Side, feed: &[Entry]) -> Option<String> {
        let ((matter, stands), enemy) = (self.unanswered_offer(side, feed)?, self.terms.side_name(side.enemy()));
        Some(match stands {
            true => format!("The {enemy} offer {}.", thing_offered(matter)),
            false => format!(
                "The {enemy} offered {}. That lapsed when your orders played on for you, and you can offer it back.",
                thing_offered(matter)
            ),
        })
    }

    /// `with_chat` is false for a player who has blocked his opponent.
    pub fn turn_mail(&self, seat: SeatId, with_chat: bool, feed: &[Entry]) -> TurnMail {
        let mut picture = self.blank_picture();
        let told = reports(feed).filter(|(seq, report)| {
            let is_news = match report.fact {
                Fact::Match(MatchFact::StandingChanged | MatchFact::PlanChanged | MatchFact::NoticesChanged) => false,
                Fact::Match(_) => !report.text.is_empty() && (with_chat || !is_chat(report)),
                _ => picture.take_in(report),
            };
            is_news && *seq > self.feed.last_hand_over
        });
        let mut news: Vec<_> = told.map(|(_, report)| report.text.clone()).collect();
        news.drain(..news.len().saturating_sub(LINES_OF_NEWS));
        let woken = picture.outlook(&self.standing.orders).ok().and_then(|outlook| outlook.away.woken);
        let lead = [Some(picture.status()), woken, seat.side().and_then(|side| self.offer_in_words(side, feed))]
            .into_iter()
            .flatten()
            .collect();
        TurnMail { lead, news, board: picture.board() }
    }

    /// What all of a seat's notices are headed with. Mail programs thread only those of one subject.
    pub fn subject(&self, seat: SeatId, opponent: Option<&str>) -> String {
        let title = &self.terms.scenario.summary().title;
        match (seat.side(), opponent) {
            (Some(side), Some(name)) => format!("{title} against {name}, as the {}", self.terms.side_name(side)),
            (Some(side), None) => format!("{title} against the {}", self.terms.side_name(side.enemy())),
            (None, _) => format!("{title}, as the umpire"),
        }
    }

    pub(crate) fn has_device(&self, seat: SeatId, number: u32) -> bool {
        self.seats[seat].devices.iter().any(|device| device.number == number)
    }

    pub(crate) fn has_spare_key(&self, seat: SeatId) -> bool {
        self.seats[seat].spare_key.is_some()
    }

    /// A notice about the last wait for a seat's side.
    pub fn notice(&self, kind: Kind, seat: SeatId) -> Notice {
        Notice { kind, seat, wait: self.public.timing().waits(seat.role()).count }
    }

    /// Whether a link with this hash has been mailed to a seat, or has been used to take it.
    pub(crate) fn once_opened(&self, seat: SeatId, link: Hash) -> bool {
        self.seats[seat].was_ever_opened_by(link)
    }

    pub(crate) fn account_at(&self, seat: SeatId) -> Option<Uuid> {
        self.seats[seat].account()
    }

    pub(crate) fn seats(&self) -> Vec<SeatId> {
        self.seats.all().collect()
    }

    /// The account of a seat's opponent, if he has been told whose it is.
    pub(crate) fn named_opponent(&self, seat: SeatId) -> Option<Uuid> {
        self.seats.of(seat.side()?.enemy()).first_account.filter(|_| self.public.pace().is_named())
    }

    /// One line of chat in this feed, and the account that said it, if that is known.
    pub(crate) fn line_of_chat(&self, seq: u64, feed: &[Entry]) -> Option<(String, Option<Uuid>)> {
        let report = feed.iter().find(|entry| entry.seq == seq)?.reports.iter().find(|report| is_chat(report))?;
        let speaker = match report.fact {
            Fact::Match(MatchFact::Said { ref by, .. }) => by.parse().ok(),
            Fact::Match(MatchFact::Chat { side, .. }) if !self.public.pace().teams => Some(SeatId::Captain(side)),
            _ => None,
        };
        Some((report.text.clone(), speaker.and_then(|seat| self.account_at(seat))))
    }

    pub(crate) fn check_arrow(&self, arrow: &Arrow) -> Result<Arrow, Error> {
        self.terms.check_arrow(arrow)
    }
}
