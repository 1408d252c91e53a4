//! A match's record, and going over the match once it has no secrets left. `history` is all of its rows.

use std::sync::Arc;

use defilade_protocol::{Disclosure, Error, ErrorCode, Moment, Record, ReplayQuery};
use defilade_rules::{Audience, Referee, Ruling, Unsound, Words};

use super::Snapshot;
use crate::catalogue::has_briefings;
use crate::matches::{Entry, Row};

pub(super) fn unsound(why: Unsound) -> Error {
    Error::new(ErrorCode::Internal, format!("It cannot be replayed: {why}."))
}

pub(super) fn rulings(history: Vec<Row>) -> Vec<Ruling> {
    let entries = history.into_iter().flat_map(|row| row.entries);
    entries.filter_map(|entry| if let Entry::Ruling(ruling) = entry { Some(ruling) } else { None }).collect()
}

impl Snapshot {
    pub(super) fn new_referee(&self) -> Box<dyn Referee> {
        Arc::clone(&self.terms.scenario).open(&self.terms.optional_rules)
    }

    /// A match that has gathered bids ends before the play begins, and must not give the file's secrets away.
    fn is_disclosed(&self) -> bool {
        self.is_over() && !(self.public.pace().bidding && has_briefings(&*self.terms.scenario))
    }

    pub(super) fn record(&self, history: Vec<Row>) -> Result<Record, Error> {
        let summary = self.terms.scenario.summary();
        Ok(Record {
            format: Record::FORMAT,
            id: self.terms.id,
            ruleset: summary.ruleset.clone(),
            scenario: summary.id.clone(),
            optional_rules: self.terms.optional_rules.clone(),
            role: self.audience.side(),
            commitment: self.terms.seed.commitment(),
            feed: self.feed.entries(),
            disclosure: self.is_disclosed().then(|| self.disclosure(history)).transpose().map_err(unsound)?,
            result: self.picture.outcome().cloned(),
        })
    }

    fn disclosure(&self, history: Vec<Row>) -> Result<Disclosure, Unsound> {
        let mut referee = self.new_referee();
        let step = |mut ruling| referee.replay(&mut ruling, Words::Make).map(|dice| ruling.into_step(dice.rolled));
        Ok(Disclosure {
            seed: self.terms.seed.to_hex(),
            nonces: self.seats.dice(self.terms.seed).nonces,
            source: self.terms.scenario.source().into(),
            steps: rulings(history).into_iter().map(step).collect::<Result<_, _>>()?,
        })
    }

    pub(super) fn moment(&self, query: &ReplayQuery, history: Vec<Row>) -> Result<Moment, Error> {
        if self.public.pace().bidding {
            return Err(Error::new(
                ErrorCode::Malformed,
                "This match only gathers bids, so it has no play to go over.",
            ));
        }
        if !self.is_over() {
            return Err(Error::new(ErrorCode::Malformed, "A match can be replayed once it is over."));
        }
        let (mut rulings, mut referee) = (rulings(history), self.new_referee());
        let ends: Vec<usize> = (1..=rulings.len()).filter(|&end| rulings[end - 1].moves_play_on()).collect();
        let step = ends.len().min(query.step as usize);
        let played = step.checked_sub(1).map_or(0, |last| ends[last]);
        rulings.truncate(played);
        for (number, ruling) in (1..).zip(&mut rulings) {
            referee.replay(ruling, if number == played { Words::Make } else { Words::Leave }).map_err(unsound)?;
        }
        let board = match query.role {
            Some(side) => referee.picture(side.into()).board(),
            None => referee.into_whole_board(),
        };
        let reports = rulings.last().map(|last| last.reports[Audience::of_role(query.role.or(last.side))].clone());
        Ok(Moment { step: step as u32, steps: ends.len() as u32, board, reports: reports.unwrap_or_default() })
    }
}
