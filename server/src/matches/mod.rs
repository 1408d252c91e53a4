//! Matches. [`Match`] is one of them with no I/O: it decides requests, and folds the rows that they make. What a player
//! can read of it is in its [`Snapshots`], and `runtime` serves it.

mod archive;
mod automation;
mod branches;
mod chat;
mod effects;
mod notes;
mod orders;
mod pace;
mod proposals;
mod public;
mod rating;
mod requests;
mod row;
mod runtime;
mod saving;
mod seats;
mod teams;
mod terms;
mod timing;
mod tournament;
mod umpire;
mod upgrade;
mod views;

use std::ops::Range;
use std::sync::Arc;

use defilade_bot::Level;
use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{Error, ErrorCode, Matter, PerSide, Proposal, Side};
use defilade_rules::dice::Dice;
use defilade_rules::{Audience, Referee, Unsound, Words};

use self::automation::{Plans, StandingOrders};
pub use self::branches::Past;
pub(crate) use self::chat::one_line;
pub use self::pace::Pace;
pub(crate) use self::pace::read_time;
use self::public::PublicState;
use self::requests::{Filed, Requests};
use self::row::Entry;
pub use self::row::Row;
pub use self::runtime::remove_match;
pub(crate) use self::runtime::{Frames, Matches, stopping};
use self::seats::Seats;
pub use self::seats::{Computer, Creation, Key, SeatRequest};
use self::teams::Teams;
pub use self::terms::Terms;
pub(crate) use self::terms::rules_in_force;
pub(crate) use self::tournament::verdict_in_words;
pub use self::tournament::{MatchInstruction, Place, Report, TournamentSlot};
pub(crate) use self::upgrade::convert_released_matches;
use self::views::Feeds;
pub use self::views::{Due, Headline, History, Narrator, Payload, Snapshot, Snapshots, TurnMail, Update, UpdateMode};
use crate::public_url::PublicUrl;
use crate::time::Now;

/// In milliseconds. Every row has some delay, and less than this is lost in the network's.
const NOTICEABLE_DELAY: u64 = 50;

/// The settings that the server gives every match.
pub struct MatchConfig {
    pub public_url: PublicUrl,
    pub loaded_dice: Option<Arc<dyn Dice>>,
}

/// One match, folded from its rows. Each part applies its own entries. Clones advance independently.
#[derive(Clone)]
pub struct Match {
    terms: Arc<Terms>,
    config: Arc<MatchConfig>,

    referee: Box<dyn Referee>,
    public: PublicState,
    seats: Arc<Seats>,
    /// For the sides. No snapshot has them.
    bids: PerSide<Option<i32>>,
    teams: Teams,
    standing: StandingOrders,
    plans: Plans,
    requests: Requests,
    feeds: Feeds,

    /// The number of its last row.
    head: u32,
    /// When the request under way happens.
    now: Now,
    /// The play time for which its task has been at work without a break, up to the present.
    busy: Range<u64>,
}

impl Match {
    /// A match before its first row.
    pub fn new(terms: Terms, config: Arc<MatchConfig>) -> Self {
        let referee = Arc::clone(&terms.scenario).open(&terms.optional_rules);
        let (public, seats, bids, teams, standing, plans, requests, feeds, head, now, busy) = Default::default();
        Self {
            terms: Arc::new(terms),
            config,
            referee,
            public,
            seats,
            bids,
            teams,
            standing,
            plans,
            requests,
            feeds,
            head,
            now,
            busy,
        }
    }

    /// Sets the time at which the next request happens.
    pub fn set_time(&mut self, now: Now) {
        self.now = self.public.timing().no_earlier(now);
    }

    fn is_over(&self) -> bool {
        self.referee.picture(Audience::Public).outcome().is_some()
    }

    fn check_not_over(&self) -> Result<(), Error> {
        match self.referee.picture(Audience::Public).outcome() {
            Some(outcome) => Err(Error::new(ErrorCode::MatchOver, format!("The match is over. {}", outcome.text))),
            None => Ok(()),
        }
    }

    /// An empty row for the request under way.
    fn row(&self) -> Row {
        let delay = self.busy.end.saturating_sub(self.now.play.max(self.busy.start));
        Row::new(self.now, Some(delay).filter(|&delay| delay >= NOTICEABLE_DELAY))
    }

    /// Applies a new row, whose ruling the referee has already, and gives it back as it is to be stored.
    fn append(&mut self, mut row: Row) -> Row {
        self.give_default_standing_orders(&mut row);
        self.drop_outdated_segments(&mut row);
        self.note_lapsing_offers(&mut row);
        self.note_if_unrated(&mut row);
        self.apply(&row);
        row
    }

    /// Folds a stored row in. Nothing is decided again.
    pub fn replay(&mut self, row: &mut Row) -> Result<(), Unsound> {
        for ruling in row.rulings_mut() {
            self.referee.replay(ruling, Words::Leave)?;
        }
        self.apply(row);
        Ok(())
    }

    fn apply(&mut self, row: &Row) {
        self.head += 1;
        self.public.apply(row, self.is_over());
        for entry in &row.entries {
            self.requests.apply(entry, &self.seats, self.head);
            match entry {
                Entry::Seat(seat, event) => Arc::make_mut(&mut self.seats).apply(*seat, event),
                Entry::Bid(side, points) => self.bids[*side] = Some(*points),
                Entry::Standing(side, standing) => self.standing.set(*side, standing),
                _ => {}
            }
        }
        if self.public.pace().teams {
            self.teams.apply(row, &*self.referee);
        }
        self.feeds.apply(row, &self.terms, self.public.pace().umpire, self.seats.computer() == Some(Level::Tutor));
        if self.is_over() && (self.public.pace().listed || self.is_listed()) {
            self.feeds.hide_chat();
        }
        self.plans.apply(row);
        self.standing.review(&*self.referee, row);
        let has_begun = self.seats.vacant().is_none() || self.public.tournament().is_some();
        let is_asked = |side: Side| has_begun && self.referee.picture(side.into()).prompt_id().is_some();
        let follows_a_pass = self.referee.picture(Audience::Public).follows_a_pass();
        self.public.update_waits(row, PerSide::from_fn(is_asked), follows_a_pass);
    }

    /// Whether a request may store a row. Any other is answered from a snapshot.
    fn may_change(ask: &Ask) -> bool {
        use Ask::{Chat, Listing, Mute, Orders, Plan, Propose, Spectating, Standing, Team, Umpire};
        matches!(ask, Orders(_) | Chat(_) | Standing(_) | Plan(_) | Propose(_) | Spectating(_))
            || matches!(ask, Umpire(_) | Team(_) | Mute(_) | Listing(_))
            || matches!(ask, Ask::Invite {} | Ask::Link {} | Ask::SpareKey {} | Ask::RevokeDevices {})
    }

    /// Decides a request that may store a row. A row that comes with the answer has been applied already. If it cannot
    /// be stored, this match is ahead of the database and must be dropped, with its answer.
    fn change(&mut self, key: Option<&Key>, ask: &Ask, filed: Filed) -> Result<(Answer, Option<Row>), Error> {
        let holder = self.seats.holder(key)?;
        let seat = holder.seat;
        if matches!(ask, Ask::Orders(_) | Ask::Standing(_) | Ask::Plan(_) | Ask::Spectating(_) | Ask::Team(_)) {
            self.check_is_to_be_played()?;
        }
        let row = match ask {
            Ask::Invite {} => return self.invite(holder.captains_side()?),
            Ask::Link {} => return self.link_device(seat),
            Ask::SpareKey {} => return self.cut_spare_key(seat),
            Ask::RevokeDevices {} => return self.revoke_devices(holder),
            Ask::Umpire(umpiring) => return self.umpire(seat, umpiring),
            Ask::Team(change) => return self.change_team(holder, change),
            Ask::Orders(submission) => self.take_orders(holder, submission, filed)?,
            Ask::Chat(chat) => self.chat(seat, chat)?,
            Ask::Mute(mute) => self.mute(holder.side()?, mute.muted)?,
            Ask::Listing(consent) => self.consent_to_listing(seat, consent.listed)?,
            Ask::Standing(change) => self.change_standing(holder.captains_side()?, change, filed)?,
            Ask::Plan(change) => self.change_plan(holder.captains_side()?, change, filed)?,
            Ask::Propose(Proposal { matter: Matter::Rematch, agree: false, .. }) => {
                self.drop_rematch(holder.captains_side()?)
            }
            Ask::Propose(proposal) => self.propose(holder.captains_side()?, proposal)?,
            Ask::Spectating(request) => self.consent_to_spectators(holder.captains_side()?, request.open)?,
            _ => None,
        };
        Ok((Answer::Done, row))
    }

    /// Answers any request on the spot, as `runtime` does across its threads. `rows` is every row so far, if the request
    /// needs any [`History`].
    pub fn answer(&mut self, key: Option<&Key>, ask: &Ask, rows: Vec<Row>) -> Result<(Answer, Option<Row>), Error> {
        let (answer, row) =
            if Self::may_change(ask) { self.change(key, ask, Filed::Unasked)? } else { (Answer::Done, None) };
        if answer != Answer::Done {
            return Ok((answer, row));
        }
        let snapshots = self.snapshots();
        let feed = if History::needs_feed(ask) { snapshots.opened_by(key)?.feed(&rows).into() } else { Arc::default() };
        Ok((snapshots.read(key, ask, self.now, History { rows, feed })?, row))
    }
}

fn forbidden(why: &str) -> Error {
    Error::new(ErrorCode::Forbidden, why)
}

fn malformed(why: impl Into<String>) -> Error {
    Error::new(ErrorCode::Malformed, why)
}
