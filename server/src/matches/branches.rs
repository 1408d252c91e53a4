//! Matches that begin with another's rulings: branches, and records that have been uploaded.

use std::sync::Arc;

use defilade_protocol::{Disclosure, EarlierDice, Error, ErrorCode, PerSide};
use defilade_rules::dice::{FairDice, Seed};
use defilade_rules::verify::decide_anew;
use defilade_rules::{Ruling, Words};
use serde::{Deserialize, Serialize};

use super::pace::{Admission, Pace};
use super::seats::SeatEvent;
use super::{Entry, Match, Row, Terms, forbidden, malformed};
use crate::seat_id::SeatId;

/// A match's rulings so far, and the dice that they were rolled with.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Past {
    pub(super) rulings: Vec<Ruling>,
    pub(super) dice: Vec<EarlierDice>,
}

impl Past {
    /// `history` is all of a match's rows, and `own` its own dice.
    pub(super) fn of(history: Vec<Row>, own: FairDice) -> Self {
        let (mut past, mut nonces) = (Self::default(), PerSide::<String>::default());
        let so_far = |past: &Self, nonces| EarlierDice { until: past.rulings.len(), seed: own.seed.to_hex(), nonces };
        for entry in history.into_iter().flat_map(|row| row.entries) {
            match entry {
                Entry::Inherited(inherited) => past = inherited,
                Entry::Ruling(ruling) => past.rulings.push(ruling),
                // A die that was rolled before a player sat down has no share of his.
                Entry::Seat(SeatId::Captain(side), SeatEvent::Seated { .. }) if nonces[side] != own.nonces[side] => {
                    past.dice.push(so_far(&past, nonces.clone()));
                    nonces[side].clone_from(&own.nonces[side]);
                }
                _ => {}
            }
        }
        past.dice.push(so_far(&past, own.nonces.clone()));
        past.first(usize::MAX)
    }

    /// The record has been verified. Its words have not, and are left behind.
    pub(crate) fn of_a_record(Disclosure { seed, nonces, steps, mut earlier, .. }: Disclosure) -> Self {
        let mut rulings = Vec::from_iter(steps.into_iter().map(Ruling::from));
        rulings.iter_mut().for_each(Ruling::forget_words);
        earlier.push(EarlierDice { until: rulings.len(), seed, nonces });
        Self { rulings, dice: earlier }.first(usize::MAX)
    }

    /// For each step of the replay from 1, how many rulings lead up to it.
    pub(super) fn step_ends(&self) -> Vec<usize> {
        (1..=self.rulings.len()).filter(|&end| self.rulings[end - 1].ends_a_step()).collect()
    }

    /// Keeps so many rulings, and only the dice that they used.
    fn first(mut self, count: usize) -> Self {
        self.rulings.truncate(count);
        let mut done = 0;
        self.dice.retain_mut(|dice| {
            dice.until = dice.until.min(self.rulings.len());
            dice.until > done && {
                done = dice.until;
                true
            }
        });
        self
    }

    /// What a branch at this step begins with.
    pub(super) fn up_to(self, step: u32, terms: &Terms) -> Result<Self, Error> {
        let ends = self.step_ends();
        if step as usize >= ends.len() {
            let last = ends.len().saturating_sub(1);
            return Err(malformed(format!("The match had ended by then. A branch starts from step 0 to {last}.")));
        }
        let past = self.first(step.checked_sub(1).map_or(0, |last| ends[last as usize]));
        if past.rulings.iter().any(Ruling::opens_to_spectators) { past.with_the_fog_kept(terms) } else { Ok(past) }
    }

    /// Decides it all again without the lifting of the fog, to which the branch's players have not agreed.
    fn with_the_fog_kept(self, terms: &Terms) -> Result<Self, Error> {
        let (mut referee, mut kept) = (Arc::clone(&terms.scenario).open(&terms.optional_rules), Self::default());
        let unable = || {
            forbidden(
                "By that step spectators saw everything, and the match was played under older rules, so the fog cannot \
                 be put back. Branch it from an earlier step.",
            )
        };
        let mut rulings = self.rulings.iter().zip(1..).peekable();
        for earlier in &self.dice {
            let dice =
                FairDice { seed: Seed::from_hex(&earlier.seed).ok_or_else(unable)?, nonces: earlier.nonces.clone() };
            while let Some((ruling, _)) = rulings.next_if(|&(_, number)| number <= earlier.until) {
                if ruling.rules_version != referee.rules_version() {
                    return Err(unable());
                }
                if !ruling.opens_to_spectators() {
                    kept.rulings.push(decide_anew(&mut *referee, ruling, &dice).map_err(|_| unable())?);
                }
            }
            kept.dice.push(EarlierDice { until: kept.rulings.len(), ..earlier.clone() });
        }
        Ok(kept)
    }
}

impl Match {
    /// Plays another match's rulings in, as a part of this one's first row.
    pub(super) fn inherit(&mut self, mut past: Past, row: &mut Row) -> Result<(), Error> {
        for ruling in &mut past.rulings {
            let unsound = |why| Error::new(ErrorCode::Internal, format!("It cannot be replayed: {why}."));
            self.referee.replay(ruling, Words::Leave).map_err(unsound)?;
        }
        row.entries.push(Entry::Inherited(past));
        Ok(())
    }

    /// The first and only row of a match that was played elsewhere. No one has a seat in it.
    pub(crate) fn open_uploaded(&mut self, past: Past) -> Result<Row, Error> {
        let mut row = self.open(Pace { admission: Admission::Uploaded, ..Pace::default() });
        self.inherit(past, &mut row)?;
        Ok(self.append(row))
    }
}
