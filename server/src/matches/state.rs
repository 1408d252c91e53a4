//! One match, with no I/O. Whatever a player can obtain from it comes out of [`Match::answer`].

use std::collections::HashSet;
use std::sync::Arc;

use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{
    Disclosure, Entry, Error, ErrorCode, Orders, PerAudience, PerSide, Record, Report, Side, Submission, View,
};
use defilade_rules::dice::FairDice;
use defilade_rules::{Referee, Unsound};
use uuid::Uuid;

use super::seats::{Holder, Seats};
use super::{House, Row, Terms};

pub struct Match {
    pub(super) terms: Terms,
    pub(super) house: Arc<House>,
    pub(super) referee: Box<dyn Referee>,
    pub(super) seats: Seats,
    commitment: String,
    /// Kept for each side, or one could learn by trying a key that the other had used it.
    keys: PerSide<HashSet<Uuid>>,
    /// The same, for lines of chat.
    pub(super) said: PerSide<HashSet<Uuid>>,
    /// Kept here, since the time that it takes to read rows would tell of the enemy's drafts among them.
    feeds: PerAudience<Vec<Arc<Entry>>>,
    rows: u32,
}

impl Match {
    /// A match before its first row.
    pub fn new(terms: Terms, house: Arc<House>) -> Self {
        Self {
            referee: Arc::clone(&terms.scenario).open(&terms.optional_rules),
            commitment: terms.seed.commitment(),
            terms,
            house,
            seats: Seats::default(),
            keys: PerSide::default(),
            said: PerSide::default(),
            feeds: PerAudience::default(),
            rows: 0,
        }
    }

    /// A copy that goes its own way.
    pub fn fork(&self) -> Self {
        Self {
            terms: self.terms.clone(),
            house: Arc::clone(&self.house),
            referee: self.referee.fork(),
            seats: self.seats.clone(),
            commitment: self.commitment.clone(),
            keys: self.keys.clone(),
            said: self.said.clone(),
            feeds: self.feeds.clone(),
            rows: self.rows,
        }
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
        self.count(row);
        Ok(())
    }

    /// Takes in all of a row but its ruling, which the referee has already.
    pub(super) fn count(&mut self, row: &Row) {
        self.rows += 1;
        row.seats.iter().for_each(|event| self.seats.apply(event));
        if let (Some(key), Some(side)) = (row.key, row.ruling.as_ref().and_then(|ruling| ruling.side)) {
            self.keys[side].insert(key);
        }
        if let Some((side, key)) = row.said {
            self.said[side].insert(key);
        }
        for audience in PerAudience::ALL {
            let entry = Entry { seq: self.seq(audience) + 1, reports: row.reports(audience).cloned().collect() };
            // An audience that perceived nothing of a row is never told that there was one.
            if !entry.reports.is_empty() {
                self.feeds[audience].push(Arc::new(entry));
            }
        }
    }

    pub(super) fn audience(&self, token: Option<&str>) -> Result<Option<Side>, Error> {
        token.map(|token| Ok(self.seats.holder(token)?.side)).transpose()
    }

    fn holder(&self, token: Option<&str>) -> Result<Holder, Error> {
        self.seats.holder(token.ok_or_else(|| Error::new(ErrorCode::WrongToken, "This needs a seat's token."))?)
    }

    /// Whether [`Match::answer`] has to be given the match's rows, which it never does while there are secrets.
    pub(super) fn needs_history(&self, ask: &Ask) -> bool {
        matches!(ask, Ask::Record {} | Ask::Replay(_)) && self.referee.picture(None).outcome().is_some()
    }

    /// A row that comes with the answer has been taken in already. If it cannot be stored, this match is ahead of the
    /// database and must be dropped, with its answer.
    pub fn answer(&mut self, token: Option<&str>, ask: &Ask, history: &[Row]) -> Result<(Answer, Option<Row>), Error> {
        let audience = self.audience(token)?;
        let view = |this: &Self| Answer::View { view: this.view(audience) };
        Ok(match ask {
            Ask::Hello(hello) => (self.resume(audience, hello.seq)?, None),
            Ask::View {} => (view(self), None),
            Ask::Scenario {} => (Answer::Scenario { scenario: self.terms.published() }, None),
            Ask::Record {} => (Answer::Record { record: Box::new(self.record(audience, history)?) }, None),
            Ask::Options(query) => {
                let picture = self.referee.picture(Some(self.holder(token)?.side));
                (Answer::Options { options: picture.options(query.unit.as_deref())? }, None)
            }
            Ask::Preview(request) => {
                let picture = self.referee.picture(Some(self.holder(token)?.side));
                (Answer::Preview { preview: picture.preview(&request.order)? }, None)
            }
            Ask::Orders(submission) => {
                let row = self.take_orders(self.holder(token)?.side, submission)?;
                (view(self), row)
            }
            Ask::Chat(chat) => {
                let row = self.chat(self.holder(token)?.side, chat)?;
                (view(self), row)
            }
            Ask::Sight(query) => (Answer::Sight { sight: self.terms.scenario.sight(&query.from)? }, None),
            Ask::Replay(query) => (Answer::Replay { replay: self.moment(query, history)? }, None),
            Ask::Playback(query) => (Answer::Playback { playback: self.playback(audience, query) }, None),
            Ask::Invite {} => self.invite(self.holder(token)?.side.enemy())?,
            Ask::Link {} => self.link_device(self.holder(token)?.side)?,
            Ask::Devices {} => (self.devices(self.holder(token)?), None),
            Ask::RevokeDevices {} => self.revoke_devices(self.holder(token)?),
            Ask::Spectating(request) => {
                let row = self.consent_to_spectators(self.holder(token)?.side, request.open)?;
                (view(self), row)
            }
        })
    }

    fn take_orders(
        &mut self,
        side: Side,
        Submission { key, prompt, order, .. }: &Submission,
    ) -> Result<Option<Row>, Error> {
        if self.keys[side].contains(key) {
            return Ok(None);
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
        self.decide(side, order, Some(*key)).map(Some)
    }

    pub(super) fn decide(&mut self, side: Side, order: &Orders, key: Option<Uuid>) -> Result<Row, Error> {
        let fair = self.fair_dice();
        let ruling = self.referee.decide(side, order, self.house.loaded_dice.as_deref().unwrap_or(&fair))?;
        let mut row = Row::now();
        (row.key, row.ruling) = (key, Some(ruling));
        self.count(&row);
        Ok(row)
    }

    fn fair_dice(&self) -> FairDice {
        FairDice { seed: self.terms.seed, nonces: PerSide::from_fn(|side| self.seats.of[side].nonce.clone()) }
    }

    pub(super) fn commitment(&self) -> String {
        self.commitment.clone()
    }

    fn view(&self, audience: Option<Side>) -> View {
        let picture = self.referee.picture(audience);
        View {
            id: self.terms.id,
            seq: self.seq(audience),
            scenario: self.terms.scenario.summary().id.clone(),
            side: audience.map(|side| self.terms.side_name(side).into()),
            role: audience,
            commitment: self.commitment(),
            vacant: self.seats.vacant(),
            open_spectating: Side::BOTH.into_iter().filter(|&side| self.seats.of[side].open_to_spectators).collect(),
            waiting_for: picture.waiting_for(),
            status: picture.status(),
            prompt: picture.prompt(),
            result: picture.outcome().cloned(),
            lesson: audience
                .filter(|&side| self.seats.of[side.enemy()].bot.is_some())
                .and_then(|side| self.lesson(side)),
            board: picture.board(),
        }
    }

    /// The number of the last entry in an audience's feed.
    pub fn seq(&self, audience: Option<Side>) -> u64 {
        self.feeds[audience].len() as u64
    }

    /// All that an audience has been told, each with the number of its entry.
    pub(super) fn reports(&self, audience: Option<Side>) -> impl Iterator<Item = (u64, &Report)> {
        self.feeds[audience].iter().flat_map(|entry| entry.reports.iter().map(|report| (entry.seq, report)))
    }

    fn entries_after(&self, audience: Option<Side>, seq: u64) -> Vec<Entry> {
        self.feeds[audience].iter().skip(seq as usize).map(|entry| Entry::clone(entry)).collect()
    }

    /// An audience's entries after `seq`, and its view.
    pub fn update(&self, audience: Option<Side>, seq: u64) -> Answer {
        Answer::Update { entries: self.entries_after(audience, seq), view: self.view(audience) }
    }

    fn resume(&self, audience: Option<Side>, seq: u64) -> Result<Answer, Error> {
        let last = self.seq(audience);
        if seq > last {
            let message = format!("This feed ends at entry {last}, so it cannot resume after {seq}. Resume from 0.");
            return Err(Error::new(ErrorCode::Malformed, message));
        }
        Ok(self.update(audience, seq))
    }

    fn record(&self, audience: Option<Side>, history: &[Row]) -> Result<Record, Error> {
        let (summary, result) = (self.terms.scenario.summary(), self.referee.picture(audience).outcome().cloned());
        let disclose = || {
            Ok::<_, Error>(Disclosure {
                seed: self.terms.seed.to_hex(),
                nonces: self.fair_dice().nonces,
                source: self.terms.scenario.source().into(),
                steps: self.steps(history)?,
            })
        };
        Ok(Record {
            format: Record::FORMAT,
            id: self.terms.id,
            ruleset: summary.ruleset.clone(),
            scenario: summary.id.clone(),
            optional_rules: self.terms.optional_rules.clone(),
            role: audience,
            commitment: self.commitment(),
            feed: self.entries_after(audience, 0),
            disclosure: result.is_some().then(disclose).transpose()?,
            result,
        })
    }
}
