//! Whether a match that is to be rated has earned it.

use defilade_protocol::{PerSide, Side};
use defilade_rules::Ending;

use super::Match;
use crate::store::Effect;

/// A side's hand-overs, other than one that ended the match.
#[derive(Clone, Copy, Default)]
pub(super) struct Participation {
    hand_overs: u32,
    was_ever_in_person: bool,
}

impl Participation {
    pub fn note(&mut self, in_person: bool) {
        self.hand_overs += 1;
        self.was_ever_in_person |= in_person;
    }

    /// The first is set-up. A standing order's answer counts, or passing by one would be a way to lose unrated.
    fn has_played(self) -> bool {
        self.hand_overs >= 2 && self.was_ever_in_person
    }
}

impl Match {
    pub(super) fn have_both_played(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.participation[side].has_played())
    }

    /// For a match that has just ended.
    pub(super) fn rating(&self) -> Option<Effect> {
        let counts = |_: &_| self.pace.rated && self.have_both_played();
        let [attacker, defender] = Side::BOTH.map(|side| self.seats.of[side].first_account.filter(counts));
        let (accounts, summary) = (PerSide { attacker: attacker?, defender: defender? }, self.terms.scenario.summary());
        let outcome = self.referee.picture(None).outcome().filter(|outcome| outcome.reason != Ending::CALLED_OFF)?;
        let winner = Side::BOTH.into_iter().find(|&side| Some(summary.name_of(side)) == outcome.winner.as_deref());
        Some(Effect::Rate { ruleset: summary.ruleset.clone(), accounts, winner })
    }
}
