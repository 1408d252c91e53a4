//! One match, with no I/O. Whatever a player can obtain from it is an [answer](Match::answer) or an
//! [update](Match::update).

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{Error, ErrorCode, Orders, PerAudience, PerSide, Side, Submission};
use defilade_rules::dice::FairDice;
use defilade_rules::{Referee, Ruling, Unsound, budget};
use uuid::Uuid;

use super::clocks::Clocks;
use super::feed::Feed;
use super::pace::Pace;
use super::proposals::Proposals;
use super::rating::Participation;
use super::seats::{Holder, Seats};
use super::standing::Standing;
use super::tournament::TournamentLink;
use super::waits::Waits;
use super::{Key, MatchConfig, Row, Terms};
use crate::auth::keys::Digest;
use crate::time::Now;

/// In milliseconds. Every row has some delay, and less than this is lost in the network's.
const NOTICEABLE_DELAY: u64 = 50;

/// One match, folded from its rows. Clones advance independently.
#[derive(Clone)]
pub struct Match {
    pub(super) terms: Terms,
    pub(super) pace: Pace,
    pub(super) config: Arc<MatchConfig>,
    pub(super) referee: Box<dyn Referee>,
    pub(super) seats: Seats,
    pub(super) proposals: Proposals,
    pub(super) standing: PerSide<Standing>,
    pub(super) rematch: PerSide<Option<(Uuid, Holder)>>,
    /// Its place in a tournament.
    pub(super) tournament: Option<TournamentLink>,
    commitment: String,

    pub(super) now: Now,
    /// The play time for which its task has been at work without a break, up to the present.
    pub(super) busy: Range<u64>,
    /// The play time of its last row.
    pub(super) played: u64,
    pub(super) clocks: Option<Clocks>,
    pub(super) waits: PerSide<Waits>,
    pub(super) participation: PerSide<Participation>,
    /// The version of the rules at its end.
    pub(super) ended_under: Option<u32>,
    /// Whose wait began with the last row.
    pub(super) newly_called: PerSide<bool>,
    /// Whether it may ever have set an alarm.
    pub(super) has_kept_time: bool,

    /// Kept for each side, or one could learn by trying a key that the other had used it.
    pub(super) keys: PerSide<HashMap<Uuid, Option<Digest>>>,
    /// The same, for lines of chat.
    pub(super) said: PerSide<HashMap<Uuid, Option<Digest>>>,
    pub(super) revisions: PerSide<usize>,
    /// Kept here, since the time that it takes to read rows would tell of the enemy's drafts among them.
    pub(super) feeds: PerAudience<Feed>,
    /// The entry in which each player last handed over himself.
    pub(super) last_hand_over: PerSide<u64>,
    /// When each side's feed last grew, in seconds since 1970.
    pub(super) last_news: PerSide<u64>,
    rows: u32,
}

impl Match {
    /// A match before its first row.
    pub fn new(terms: Terms, config: Arc<MatchConfig>) -> Self {
        Self {
            referee: Arc::clone(&terms.scenario).open(&terms.optional_rules),
            commitment: terms.seed.commitment(),
            terms,
            config,
            pace: Pace::default(),
            seats: Seats::default(),
            proposals: Proposals::default(),
            standing: PerSide::default(),
            rematch: PerSide::default(),
            tournament: None,
            now: Now::default(),
            busy: 0..0,
            played: 0,
            clocks: None,
            waits: PerSide::default(),
            participation: PerSide::default(),
            ended_under: None,
            newly_called: PerSide::default(),
            has_kept_time: false,
            keys: PerSide::default(),
            said: PerSide::default(),
            revisions: PerSide::default(),
            feeds: PerAudience::default(),
            last_hand_over: PerSide::default(),
            last_news: PerSide::default(),
            rows: 0,
        }
    }

    pub(super) fn row(&self) -> Row {
        let delay = self.busy.end.saturating_sub(self.now.play.max(self.busy.start));
        let mut row = Row::at(self.now);
        row.delay = Some(delay).filter(|&delay| delay >= NOTICEABLE_DELAY);
        row
    }

    pub(super) fn is_over(&self) -> bool {
        self.referee.picture(None).outcome().is_some()
    }

    pub(super) fn is_large(&self) -> bool {
        self.terms.scenario.is_large()
    }

    /// The number of its last row.
    pub fn head(&self) -> u32 {
        self.rows
    }

    /// Folds a stored row in. Nothing is decided again.
    pub fn replay(&mut self, row: &Row) -> Result<(), Unsound> {
        if let Some(ruling) = &row.ruling {
            self.referee.replay(ruling)?;
        }
        self.apply(row);
        Ok(())
    }

    /// Applies all of a row but its ruling, which the referee has already.
    pub(super) fn apply(&mut self, row: &Row) {
        self.rows += 1;
        self.charge_until(row.play);
        if let Some(pace) = row.pace {
            (self.pace, self.clocks) = (pace, pace.clock.map(Clocks::new));
        }
        self.apply_revisions(row);
        row.seats.iter().for_each(|event| self.seats.apply(event));
        row.proposed.into_iter().for_each(|proposed| self.proposals.apply(proposed));
        row.standing.iter().for_each(|(side, standing)| self.standing[*side] = standing.clone());
        row.rematch.into_iter().for_each(|asked @ (_, holder)| self.rematch[holder.side] = Some(asked));
        row.tournament.iter().for_each(|event| self.apply_tournament_event(event));
        self.has_kept_time |=
            self.clocks.is_some() || self.tournament.is_some() || row.standing.is_some() || self.computer().is_some();
        let author = row.ruling.as_ref().map_or(row.standing.as_ref().map(|(side, _)| *side), |ruling| ruling.side);
        if let (Some(key), Some(side)) = (row.key, author) {
            self.keys[side].insert(key, row.digest);
        }
        if let Some((side, key)) = row.said {
            self.said[side].insert(key, row.digest);
        }
        for audience in PerAudience::ALL {
            let reports = Vec::from_iter(row.reports(audience));
            // An audience that perceived nothing of a row is never told that there was one.
            if !reports.is_empty() {
                self.feeds[audience].push(&reports);
                audience.into_iter().for_each(|side| self.last_news[side] = row.at);
            }
        }
        let move_on = row.ruling.as_ref().filter(|ruling| ruling.moves_play_on());
        let handed_over = move_on.and_then(|ruling| ruling.side);
        if let Some(side) = handed_over.filter(|_| row.key.is_some()) {
            self.last_hand_over[side] = self.seq(Some(side));
        }
        if move_on.is_some() && self.is_over() {
            self.proposals = Proposals::default();
            self.ended_under = move_on.map(|ruling| ruling.rules_version);
        } else if let Some(side) = handed_over {
            self.participation[side].note(row.key.is_some());
            self.proposals.let_draw_lapse(side.enemy());
        }
        self.review_standing(move_on.is_some());
        self.update_waits(handed_over, row);
    }

    pub(super) fn audience(&self, key: Option<&Key>) -> Result<Option<Side>, Error> {
        match key {
            Some(key) => Ok(Some(self.seats.holder(key)?.side)),
            None => self.check_is_open_to_outsiders().map(|()| None),
        }
    }

    pub(crate) fn side_of(&self, key: Option<&Key>) -> Result<Side, Error> {
        Ok(self.holder(key)?.side)
    }

    pub(super) fn holder(&self, key: Option<&Key>) -> Result<Holder, Error> {
        self.seats.holder(key.ok_or_else(|| Error::new(ErrorCode::WrongToken, "This needs a seat's token."))?)
    }

    /// Whether [`Match::answer`] has to be given the match's rows, which it never does while there are secrets.
    pub(super) fn needs_history(&self, ask: &Ask) -> bool {
        matches!(ask, Ask::Record {} | Ask::Replay(_)) && self.is_over()
    }

    /// A row that comes with the answer has been applied already. If it cannot be stored, this match is ahead of the
    /// database and must be dropped, with its answer.
    pub fn answer(&mut self, key: Option<&Key>, ask: &Ask, history: &[Row]) -> Result<(Answer, Option<Row>), Error> {
        match self.answer_without_view(key, ask, history)? {
            (Answer::Done, row) => Ok((Answer::View { view: self.view(self.audience(key)?) }, row)),
            answered => Ok(answered),
        }
    }

    /// [`Self::answer`] with no view after a change, for a client that has that from its feed.
    pub(super) fn answer_without_view(
        &mut self,
        key: Option<&Key>,
        ask: &Ask,
        history: &[Row],
    ) -> Result<(Answer, Option<Row>), Error> {
        let is_of_the_scenario = matches!(ask, Ask::Scenario {} | Ask::Sight(_));
        let audience = if is_of_the_scenario && key.is_none() { None } else { self.audience(key)? };
        let has_no_one_to_revoke = |side| self.seats.of[side].devices.len() == 1;
        match (ask, audience) {
            (Ask::Invite {} | Ask::Link {} | Ask::Spectating(_), Some(side)) => self.check_may_revise(side)?,
            (Ask::RevokeDevices {}, Some(side)) if has_no_one_to_revoke(side) => self.check_may_revise(side)?,
            _ => {}
        }
        Ok(match ask {
            Ask::Hello(_) => return Err(Error::new(ErrorCode::Malformed, "This socket has said `hello` already.")),
            Ask::Ping {} => (Answer::Pong, None),
            Ask::View {} => (Answer::View { view: self.view(audience) }, None),
            Ask::Scenario {} => (Answer::Scenario { scenario: self.terms.published() }, None),
            Ask::Record {} => (Answer::Record { record: Box::new(self.record(audience, history)?) }, None),
            Ask::Options(query) => {
                let picture = self.referee.picture(Some(self.side_of(key)?));
                (Answer::Options { options: picture.options(query.unit.as_deref())? }, None)
            }
            Ask::Preview(request) => {
                let picture = self.referee.picture(Some(self.side_of(key)?));
                (Answer::Preview { preview: picture.preview(&request.order)? }, None)
            }
            Ask::Orders(submission) => (Answer::Done, self.take_orders(self.side_of(key)?, submission)?),
            Ask::Chat(chat) => (Answer::Done, self.chat(self.side_of(key)?, chat)?),
            Ask::Propose(proposal) => (Answer::Done, self.propose(self.side_of(key)?, proposal)?),
            Ask::Standing(change) => (Answer::Done, self.change_standing(self.side_of(key)?, change)?),
            Ask::Sight(query) => (Answer::Sight { sight: self.terms.scenario.sight(&query.from)? }, None),
            Ask::Replay(query) => (Answer::Replay { replay: self.moment(query, history)? }, None),
            Ask::Playback(query) => (Answer::Playback { playback: self.playback(audience, query) }, None),
            Ask::Invite {} => self.invite(self.side_of(key)?.enemy())?,
            Ask::Link {} => self.link_device(self.side_of(key)?)?,
            Ask::Devices {} => (self.devices(self.holder(key)?), None),
            Ask::RevokeDevices {} => self.revoke_devices(self.holder(key)?),
            Ask::Spectating(request) => (Answer::Done, self.consent_to_spectators(self.side_of(key)?, request.open)?),
        })
    }

    fn take_orders(
        &mut self,
        side: Side,
        Submission { key, prompt, order, .. }: &Submission,
    ) -> Result<Option<Row>, Error> {
        let digest = Digest::of(&(prompt, order));
        if digest.repeats(self.keys[side].get(key))? {
            return Ok(None);
        }
        order.check_length().map_err(|why| Error::new(ErrorCode::UnreadableOrder, why.to_string()))?;
        if let Err(absent) = self.check_clock_is_not_stopped(side)
            && self.referee.needs_prompt(order)
        {
            return Err(absent);
        }
        // With no prompt at all, the referee's own refusal says whose call it is.
        if let Some(current) = self.referee.picture(Some(side)).prompt_id()
            && *prompt != Some(current)
            && self.referee.needs_prompt(order)
        {
            let answered = prompt.map_or("names no prompt".into(), |id| format!("answers prompt {id}"));
            let message =
                format!("That order {answered}, and the match is at prompt {current}. Look again, and resend.");
            return Err(Error::new(ErrorCode::StalePrompt, message));
        }
        let mut row = self.row();
        (row.key, row.digest) = (Some(*key), Some(digest));
        row.ruling = Some(budget::answer("Send fewer orders at a time.", || self.rule_within_revisions(side, order))?);
        self.note_lapsing_offers(&mut row);
        self.apply(&row);
        Ok(Some(row))
    }

    /// The ruling has to go into a row, and that be applied.
    pub(super) fn rule_on(&mut self, side: Side, orders: &Orders) -> Result<Ruling, Error> {
        let fair = self.fair_dice();
        self.referee.decide(side, orders, self.config.loaded_dice.as_deref().unwrap_or(&fair))
    }

    pub(super) fn fair_dice(&self) -> FairDice {
        FairDice { seed: self.terms.seed, nonces: PerSide::from_fn(|side| self.seats.of[side].nonce.clone()) }
    }

    pub(super) fn commitment(&self) -> String {
        self.commitment.clone()
    }
}
