//! A match's record, and going over the match once it has no secrets left. `history` is all of its rows.

use std::sync::Arc;

use defilade_protocol::{
    Disclosure, Entry, Error, ErrorCode, Fact, MatchFact, Moment, Record, ReplayQuery, Report, Side, Step, WriteUp,
};
use defilade_rules::{Audience, Referee, Ruling, Unsound, Words};
use uuid::Uuid;

use super::Snapshot;
use crate::catalogue::has_briefings;
use crate::matches::{Past, Row, Terms, malformed};
use crate::seat_id::SeatId;

pub(super) fn unsound(why: Unsound) -> Error {
    Error::new(ErrorCode::Internal, format!("It cannot be replayed: {why}."))
}

impl Snapshot {
    pub(super) fn past(&self, history: Vec<Row>) -> Past {
        Past::of(history, self.seats.dice(self.terms.seed))
    }

    pub(super) fn new_referee(&self) -> Box<dyn Referee> {
        Arc::clone(&self.terms.scenario).open(&self.terms.optional_rules)
    }

    /// A match that has gathered bids ends before the play begins, and must not give the file's secrets away.
    fn is_disclosed(&self) -> bool {
        self.is_over() && !(self.public.pace().bidding && has_briefings(&*self.terms.scenario))
    }

    pub(super) fn record(&self, history: Vec<Row>, feed: &[Entry]) -> Result<Record, Error> {
        let summary = self.terms.scenario.summary();
        Ok(Record {
            format: Record::FORMAT,
            id: self.terms.id,
            ruleset: summary.ruleset.clone(),
            scenario: summary.id.clone(),
            optional_rules: self.terms.optional_rules.clone(),
            role: self.viewer.side(),
            commitment: self.terms.seed.commitment(),
            feed: feed.to_vec(),
            disclosure: self.is_disclosed().then(|| self.disclosure(history)).transpose().map_err(unsound)?,
            result: self.picture.outcome().cloned(),
        })
    }

    fn disclosure(&self, history: Vec<Row>) -> Result<Disclosure, Unsound> {
        let (Past { rulings, dice: mut earlier }, mut referee) = (self.past(history), self.new_referee());
        let step = |mut ruling| referee.replay(&mut ruling, Words::Make).map(|dice| ruling.into_step(dice.rolled));
        let steps: Vec<Step> = rulings.into_iter().map(step).collect::<Result<_, _>>()?;
        let (seed, nonces, mut from) = (self.terms.seed.to_hex(), self.seats.dice(self.terms.seed).nonces, 0);
        earlier.retain(|dice| {
            let own = &steps[std::mem::replace(&mut from, dice.until)..dice.until];
            dice.seed != seed || (dice.nonces != nonces && own.iter().any(|step| !step.rolls.is_empty()))
        });
        Ok(Disclosure { seed, nonces, source: self.terms.scenario.source().into(), steps, earlier })
    }

    pub(super) fn check_has_a_replay(&self) -> Result<(), Error> {
        match () {
            () if self.public.pace().bidding => {
                Err(malformed("This match only gathers bids, so it has no play to go over."))
            }
            () if !self.is_over() => Err(malformed("A match can be replayed once it is over.")),
            () => Ok(()),
        }
    }

    pub(crate) fn check_may_be_shown(&self) -> Result<(), Error> {
        self.public.check_may_be_shown()
    }

    /// The terms of a branch with this id, and what it begins with.
    pub fn branch(&self, id: Uuid, step: u32, history: Vec<Row>) -> Result<(Terms, Past), Error> {
        self.check_may_be_shown()?;
        Ok((self.terms.again(id), self.past(history).up_to(step, &self.terms)?))
    }

    /// How many steps its replay has.
    pub(crate) fn steps(&self, history: Vec<Row>) -> usize {
        self.past(history).step_ends().len()
    }

    pub(crate) fn result_in_words(&self) -> String {
        self.picture.outcome().map(|outcome| outcome.text.clone()).unwrap_or_default()
    }

    /// A seat's after-action report, before it has been begun.
    pub(crate) fn blank_write_up(&self, seat: SeatId) -> Result<WriteUp, Error> {
        self.check_has_a_replay()?;
        let by =
            seat.side().map_or("the umpire".into(), |side| format!("a player of the {}", self.terms.side_name(side)));
        let title = self.terms.scenario.summary().title.clone();
        Ok(WriteUp { id: None, match_id: self.terms.id, title, by, notes: Vec::new(), published: false })
    }

    /// The queries are in the order of their steps, so the match is played through once.
    pub(crate) fn moments(&self, queries: &[ReplayQuery], history: Vec<Row>) -> Result<Vec<Moment>, Error> {
        self.check_has_a_replay()?;
        let (past, mut referee, mut done) = (self.past(history), self.new_referee(), 0);
        let (ends, mut rulings) = (past.step_ends(), past.rulings);
        let moment = |&ReplayQuery { step, role, .. }: &ReplayQuery| {
            let step = ends.len().min(step as usize);
            let played = step.checked_sub(1).map_or(0, |last| ends[last]);
            for (number, ruling) in (1..=played).zip(&mut rulings).skip(std::mem::replace(&mut done, played)) {
                referee.replay(ruling, if number == played { Words::Make } else { Words::Leave }).map_err(unsound)?;
            }
            let picture =
                role.map_or_else(|| referee.fork().into_whole_picture(), |side| referee.share_picture(side.into()));
            let reports = rulings[..played].last().map(|last| told_of(last, role)).unwrap_or_default();
            Ok(Moment { step: step as u32, steps: ends.len() as u32, board: picture.board(), reports })
        };
        queries.iter().map(moment).collect()
    }
}

/// What a side perceived of a ruling. With the fog lifted, that is the side that made it.
fn told_of(ruling: &Ruling, role: Option<Side>) -> Vec<Report> {
    let told = |it| Report { text: format!("The umpire rules: {it}"), fact: Fact::Match(MatchFact::Umpired) };
    let umpires = ruling.intervention().filter(|_| role.is_none()).map(told);
    umpires.into_iter().chain(ruling.reports[Audience::of_role(role.or(ruling.side))].clone()).collect()
}
