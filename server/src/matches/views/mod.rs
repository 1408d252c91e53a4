//! What can be read of a match. It is all worked out from a snapshot, which never changes, so no read waits for the
//! match or makes it wait.

mod away;
mod coach;
mod course;
mod feed;
mod holds;
mod mail;
mod narrator;
mod playback;
mod record;
mod summary;
mod update;

use std::sync::Arc;

use defilade_bot::lesson;
use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{self as wire, Board, Entry, Error, ErrorCode, Lesson, Report, Side, View};
use defilade_rules::{Picture, Referee, StoredPlan};

use self::feed::Feed;
pub(super) use self::feed::Feeds;
pub(super) use self::mail::FIRST_PAUSE;
pub use self::mail::{Due, Headline, TurnMail};
pub use self::narrator::Narrator;
pub use self::update::{Payload, Update, UpdateMode};
use super::automation::Standing;
use super::pace::Admission;
use super::public::PublicState;
use super::seats::{Holder, Seats};
use super::teams::Team;
use super::{Key, Match, Row, Terms, forbidden};
use crate::catalogue::Reader;
use crate::seat_id::{SeatId, Viewer};
use crate::time::Now;

/// A match as one audience knows it, as of one row.
pub struct Snapshot {
    viewer: Viewer,
    /// When that row happened.
    at: Now,
    terms: Arc<Terms>,
    seats: Arc<Seats>,
    public: Arc<PublicState>,
    picture: Arc<dyn Picture>,
    /// The umpire's alone.
    truth: Option<Box<dyn Referee>>,
    feed: Feed,
    team: Option<Box<Team>>,
    standing: Standing,
    plan: Option<Arc<StoredPlan>>,
    /// When that plan or those standing orders will answer, in play time.
    standing_due: Option<u64>,
}

/// Every audience's snapshot, as of one row.
#[derive(Clone)]
pub struct Snapshots([Arc<Snapshot>; Viewer::ALL.len()]);

/// What the store has to be read for, to answer a request.
#[derive(Default)]
pub struct History {
    /// Every row, if the match is over.
    pub rows: Vec<Row>,
    pub feed: Arc<[Entry]>,
}

impl History {
    pub fn needs_rows(ask: &Ask) -> bool {
        matches!(ask, Ask::Record {} | Ask::Replay(_) | Ask::Review {} | Ask::Course {})
    }

    pub fn needs_feed(ask: &Ask) -> bool {
        matches!(ask, Ask::Record {} | Ask::Playback(_))
    }
}

impl Match {
    pub fn snapshots(&self) -> Snapshots {
        let public = Arc::new(self.public.clone());
        let anyones = Arc::new(self.snapshot(Viewer::Public, &public));
        Snapshots(Viewer::ALL.map(|viewer| match viewer {
            Viewer::Umpire if self.public.pace().umpire => Arc::new(self.snapshot(viewer, &public)),
            Viewer::Side(_) => Arc::new(self.snapshot(viewer, &public)),
            _ => Arc::clone(&anyones),
        }))
    }

    pub(super) fn summary(&self, seat: SeatId) -> wire::MyMatch {
        self.snapshot(seat.viewer(), &Arc::new(self.public.clone())).summary(seat)
    }

    fn snapshot(&self, viewer: Viewer, public: &Arc<PublicState>) -> Snapshot {
        let side = viewer.side();
        Snapshot {
            viewer,
            at: self.now,
            terms: Arc::clone(&self.terms),
            seats: Arc::clone(&self.seats),
            public: Arc::clone(public),
            picture: self.referee.share_picture(public.knows_as(viewer.audience())),
            truth: (viewer == Viewer::Umpire).then(|| self.referee.fork()),
            feed: self.feeds[viewer].clone(),
            team: side.filter(|_| public.pace().teams).map(|side| self.teams.of(side).clone().into()),
            standing: side.map(|side| self.standing.of(side).clone()).unwrap_or_default(),
            plan: side.and_then(|side| self.plans.of(side).cloned()),
            standing_due: side.and_then(|side| self.standing_answer_due(side)),
        }
    }
}

impl Snapshots {
    pub fn of(&self, viewer: Viewer) -> &Arc<Snapshot> {
        &self.0[viewer.index()]
    }

    /// The snapshot that a key may read.
    pub fn opened_by(&self, key: Option<&Key>) -> Result<&Arc<Snapshot>, Error> {
        let anyones = self.of(Viewer::Public);
        let Some(key) = key else { return anyones.public.check_is_open_to_outsiders().map(|()| anyones) };
        match (key, anyones.seats.holder(Some(key))?.seat.viewer()) {
            (&Key::LookingAt(side, _), viewer) if viewer.knows_of(side) => Ok(self.of(side.into())),
            (Key::LookingAt(..), _) => Err(forbidden("Only an umpire may look at another side's view.")),
            (_, viewer) => Ok(self.of(viewer)),
        }
    }

    /// Whether it is certain that each key opens here what it did in earlier snapshots.
    pub(super) fn admits_as(&self, earlier: &Self) -> bool {
        let (new, old) = (self.of(Viewer::Public), earlier.of(Viewer::Public));
        Arc::ptr_eq(&new.seats, &old.seats) && !new.is_over()
    }

    pub(super) fn seat_of(&self, key: Option<&Key>) -> Result<SeatId, Error> {
        self.of(Viewer::Public).seat_of(key)
    }

    /// Answers a request that changes nothing. One that has changed the match is answered with the view.
    pub fn read(&self, key: Option<&Key>, ask: &Ask, now: Now, history: History) -> Result<Answer, Error> {
        let History { rows: history, feed } = history;
        let is_of_the_scenario = matches!(ask, Ask::Scenario {} | Ask::Sight(_) | Ask::Line(_));
        let own = if is_of_the_scenario && key.is_none() { self.of(Viewer::Public) } else { self.opened_by(key)? };
        let side = || own.seats.holder(key).and_then(|holder| own.viewer.side().map_or_else(|| holder.side(), Ok));
        let sides_picture = |segment| side().and_then(|_| own.picture_in(segment));
        Ok(match ask {
            Ask::Hello(_) => return Err(Error::new(ErrorCode::Malformed, "This socket has said `hello` already.")),
            Ask::Ping {} => Answer::Pong,
            Ask::Scenario {} => Answer::Scenario { scenario: own.scenario() },
            Ask::Sight(query) => Answer::Sight { sight: own.terms.scenario.sight(&query.from)? },
            Ask::Line(query) => Answer::Line { line: own.terms.scenario.line(&query.from, &query.to)? },
            Ask::Options(query) => {
                let picture = sides_picture(query.segment)?;
                let (mut options, Holder { seat, .. }) =
                    (picture.options(query.unit.as_deref())?, own.seats.holder(key)?);
                if let Some(team) = own.team.as_ref().filter(|_| query.segment.is_none() && seat != SeatId::Umpire) {
                    team.keep_own(seat, &*picture, query.unit.is_none(), &mut options);
                }
                Answer::Options { options }
            }
            Ask::Preview(request) => {
                Answer::Preview { preview: sides_picture(request.segment)?.preview(&request.order)? }
            }
            Ask::Ahead(query) => Answer::View { view: own.view_ahead(&*sides_picture(Some(query.segment))?, now) },
            Ask::Warnings {} => Answer::Warnings { warnings: own.warnings(side()?) },
            Ask::Away {} => Answer::Away { away: own.away(side()?, now)? },
            Ask::Suggestion {} => Answer::Suggestion { suggestion: side().and_then(|_| own.suggestion())? },
            Ask::Review {} => Answer::Review { review: own.review(side()?, history)? },
            Ask::Devices {} => own.seats.devices(own.seats.holder(key)?),
            Ask::Record {} => Answer::Record { record: Box::new(own.record(history, &feed)?) },
            Ask::Replay(query) => {
                Answer::Replay { replay: own.moments(std::slice::from_ref(query), history)?.remove(0) }
            }
            Ask::Course {} => Answer::Course { course: own.course(history)? },
            Ask::Playback(query) => Answer::Playback { playback: own.playback(query, &feed) },
            _ => Answer::View { view: own.view(now) },
        })
    }
}

impl Snapshot {
    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    pub(crate) fn seat_of(&self, key: Option<&Key>) -> Result<SeatId, Error> {
        self.seats.holder(key).map(|holder| holder.seat)
    }

    /// A side that has yet to sit down.
    fn vacant(&self) -> Option<Side> {
        self.seats.vacant().filter(|_| self.public.pace().admission != Admission::Uploaded)
    }

    pub fn is_over(&self) -> bool {
        self.picture.outcome().is_some()
    }

    /// Whether a side that is not this audience's has the call.
    pub(super) fn waits_for_another(&self) -> bool {
        self.picture.waiting_for().into_iter().any(|side| !self.viewer.knows_of(side))
    }

    /// Whether one request could take long enough to hold other matches up.
    pub(super) fn is_large(&self) -> bool {
        self.terms.scenario.is_large()
    }

    /// The number of the last entry in its feed.
    pub fn seq(&self) -> u64 {
        self.feed.seq
    }

    /// The scenario, as far as this audience may know it.
    pub(crate) fn scenario(&self) -> wire::Scenario {
        let Self { public, .. } = self;
        // Where the result counts, a player who has met the file before must know no more than one who has not.
        let counts = public.pace().rated || public.tournament().is_some();
        self.terms.published(match self.viewer.side() {
            _ if public.pace().bidding => Reader::OfNone,
            _ if self.viewer == Viewer::Umpire || public.pace().branch.is_some() => Reader::OfAll,
            Some(_) if counts || self.is_over() => Reader::OfAll,
            Some(side) => Reader::Of(side),
            None if self.is_over() && public.check_is_open_to_outsiders().is_ok() => Reader::OfAll,
            None => Reader::OfNone,
        })
    }

    /// What its picture was before it had been told anything.
    fn blank_picture(&self) -> Box<dyn Picture> {
        self.terms.blank_picture(self.public.knows_as(self.viewer.audience()))
    }

    pub fn view(&self, now: Now) -> View {
        self.with_warnings(self.view_around(self.drawn_picture().board(), now))
    }

    /// The picture that its board is drawn from.
    fn drawn_picture(&self) -> Arc<dyn Picture> {
        self.truth.as_ref().map_or_else(|| Arc::clone(&self.picture), |truth| truth.fork().into_whole_picture())
    }

    fn with_warnings(&self, mut view: View) -> View {
        if let Some((prompt, side)) = view.prompt.as_mut().zip(self.viewer.side()) {
            prompt.warnings = self.warnings(side);
        }
        view
    }

    fn warnings(&self, side: Side) -> Vec<String> {
        if self.picture.prompt_id().is_none() || self.public.check_clock_is_not_stopped(side).is_err() {
            return Vec::new();
        }
        let (mut warnings, plan) = (self.picture.warnings(), self.plan.as_deref().zip(self.picture.planner()));
        warnings.extend(plan.into_iter().flat_map(|(plan, planner)| planner.warnings_for(plan)));
        warnings
    }

    /// Its prompt has no warnings.
    fn view_around(&self, board: Board, now: Now) -> View {
        let Self { terms, seats, public, picture, .. } = self;
        let (role, now, Standing { orders, hasty }) =
            (self.viewer.side(), public.timing().no_earlier(now), self.standing.clone());
        let answers_in = self.standing_due.map(|due| due.saturating_sub(now.play));
        let tournament =
            public.tournament().map(|link| link.to_wire(now, self.is_over(), public.timing().used_at(now)));
        let plan = self.plan.as_deref().zip(picture.planner());
        let prompt =
            role.filter(|&side| public.check_clock_is_not_stopped(side).is_ok()).and_then(|_| picture.bare_prompt());
        let is_shown_empty = |&side: &Side| self.viewer == Viewer::Umpire && seats.is_empty(SeatId::Captain(side));
        View {
            id: terms.id,
            seq: self.seq(),
            scenario: terms.scenario.summary().id.clone(),
            side: role.map(|side| terms.side_name(side).into()),
            role,
            commitment: terms.seed.commitment(),
            vacant: self.vacant(),
            bidding: public.pace().bidding,
            open_spectating: Side::BOTH.into_iter().filter(|&side| seats.of(side).open_to_spectators).collect(),
            waiting_for: if public.pace().bidding { Vec::new() } else { picture.waiting_for() },
            status: public.status(&**picture, terms),
            prompt,
            pace: public.pace().published(),
            clocks: public.clocks_at(now),
            offers: public.proposals().offers().to_vec(),
            standing: (hasty || !orders.is_empty() || answers_in.is_some()).then_some(wire::Standing {
                orders,
                hasty,
                answers_in,
            }),
            plan: plan.map(|(plan, planner)| planner.show(plan)),
            room_to_plan: picture.planner().map(|planner| planner.room(self.plan.as_deref())).filter(|&room| room > 0),
            result: picture.outcome().cloned(),
            computer: seats.computer().map(|level| level.to_string()),
            tournament: tournament.map(Box::new),
            lesson: self.feed.for_the_lesson.as_ref().and_then(|told| self.lesson(told.iter())),
            umpire: self.viewer == Viewer::Umpire,
            empty_seats: Vec::from_iter(Side::BOTH.into_iter().filter(is_shown_empty)),
            paused: public.pace().umpire && public.proposals().is_paused(),
            team: self.team.as_ref().zip(role).map(|(team, side)| team.to_wire(side, &**picture, seats)),
            muted: self.feed.is_muted,
            listing: public.listing(seats, &**picture),
            board,
        }
    }

    /// What the guided first game would say to this audience, after all that it has been told.
    pub fn lesson<'a>(&self, told: impl Iterator<Item = &'a Report>) -> Option<Lesson> {
        lesson::at(&*self.picture, told.cloned())
    }

    /// Two snapshots of an audience that agree in this have the same feed.
    pub(super) fn feed_version(&self) -> (u64, bool) {
        (self.seq(), self.feed.chat_hidden_at.is_some())
    }
}
