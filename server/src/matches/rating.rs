//! What a result counts for: ratings, and its scenario's record of play.

use defilade_protocol::{PerSide, Side};
use defilade_rules::{Audience, Ending};
use serde::{Deserialize, Serialize};

use super::{Entry, Match, Pace, Row};
use crate::store::Effect;

/// So many answers by standing order count as one move in person.
const ANSWERS_FOR_A_MOVE: u32 = 3;

/// Each side's hand-overs, other than one that ended the match.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Participation {
    hand_overs: PerSide<u32>,
    /// The number of the last that its player made himself, from 1.
    last_in_person: PerSide<u32>,
}

impl Participation {
    pub fn note(&mut self, side: Side, in_person: bool) {
        self.hand_overs[side] += 1;
        if in_person {
            self.last_in_person[side] = self.hand_overs[side];
        }
    }

    /// The first is set-up. Standing orders count in the end, or leaving all to them would be a way to lose unrated.
    fn have_both_played(self) -> bool {
        let is_left_to_orders = |side| self.last_in_person[side] == 1 && self.hand_overs[side] > ANSWERS_FOR_A_MOVE;
        Side::BOTH.into_iter().all(|side| self.last_in_person[side] > 1 || is_left_to_orders(side))
    }
}

impl Match {
    pub(super) fn note_if_unrated(&self, row: &mut Row) {
        let ends_a_rated_match = self.public.pace().rated && row.ruling().is_some() && self.is_over();
        row.entries
            .extend((ends_a_rated_match && !self.public.participation().have_both_played()).then_some(Entry::Unrated));
    }

    /// No one has won a draw.
    pub(super) fn winner(&self) -> Option<Side> {
        let outcome = self.referee.picture(Audience::Public).outcome()?;
        Side::BOTH.into_iter().find(|&side| Some(self.terms.side_name(side)) == outcome.winner.as_deref())
    }

    /// Whether it is over, and was played by two people with no help, from the start.
    pub(super) fn counts_in_statistics(&self) -> bool {
        let Pace { umpire, teams, one_screen, branch, .. } = self.public.pace();
        self.referee.picture(Audience::Public).outcome().is_some_and(|outcome| outcome.reason != Ending::CALLED_OFF)
            && self.public.participation().have_both_played()
            && !(umpire || teams || one_screen || branch.is_some() || self.seats.computer().is_some())
    }

    /// Who has won a match that has just ended, if it counts for anything.
    fn counted_result(&self) -> Option<Option<Side>> {
        self.counts_in_statistics().then(|| self.winner())
    }

    /// The change of ratings, for a match that has just ended.
    pub(super) fn rating(&self) -> Option<Effect> {
        let winner = self.counted_result().filter(|_| self.public.pace().rated)?;
        let [attacker, defender] = Side::BOTH.map(|side| self.seats.of(side).first_account);
        let accounts = PerSide { attacker: attacker?, defender: defender? };
        Some(Effect::Rate { ruleset: self.terms.scenario.summary().ruleset.clone(), accounts, winner })
    }

    /// What a match that has just ended adds to its scenario's record of play.
    pub(super) fn for_the_record_of_play(&self) -> Option<Effect> {
        let winner = self.counted_result()?;
        Some(Effect::Count { winner, turns: self.referee.picture(Audience::Public).turn() })
    }
}
