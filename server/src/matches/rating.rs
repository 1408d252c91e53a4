//! Whether a match that is to be rated has earned it.

use defilade_protocol::{PerSide, Side};
use defilade_rules::Ending;

use super::Match;
use crate::store::Effect;

/// So many answers by standing order count as one move in person.
const ANSWERS_FOR_A_MOVE: u32 = 3;

/// A side's hand-overs, other than one that ended the match.
#[derive(Clone, Copy, Default)]
pub(super) struct Participation {
    hand_overs: u32,
    /// The number of the last that he made himself, from 1.
    last_in_person: u32,
}

impl Participation {
    pub fn note(&mut self, in_person: bool) {
        self.hand_overs += 1;
        if in_person {
            self.last_in_person = self.hand_overs;
        }
    }

    /// The first is set-up. Standing orders count in the end, or leaving all to them would be a way to lose unrated.
    fn has_played(self) -> bool {
        self.last_in_person > 1 || (self.last_in_person == 1 && self.hand_overs > ANSWERS_FOR_A_MOVE)
    }
}

impl Match {
    /// Under version 1 of the rules, every match that ended was rated.
    pub(super) fn have_both_played(&self) -> bool {
        self.ended_under == Some(1) || Side::BOTH.into_iter().all(|side| self.participation[side].has_played())
    }

    /// The change of ratings, for a match that has just ended.
    pub(super) fn rating(&self) -> Option<Effect> {
        let counts = |_: &_| self.pace.rated && self.have_both_played();
        let [attacker, defender] = Side::BOTH.map(|side| self.seats.of[side].first_account.filter(counts));
        let (accounts, summary) = (PerSide { attacker: attacker?, defender: defender? }, self.terms.scenario.summary());
        let outcome = self.referee.picture(None).outcome().filter(|outcome| outcome.reason != Ending::CALLED_OFF)?;
        let winner = Side::BOTH.into_iter().find(|&side| Some(summary.name_of(side)) == outcome.winner.as_deref());
        Some(Effect::Rate { ruleset: summary.ruleset.clone(), accounts, winner })
    }
}
