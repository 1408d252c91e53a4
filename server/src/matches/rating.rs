//! Whether a match that is to be rated has earned it.

use defilade_protocol::{PerSide, Side};
use defilade_rules::{Audience, Ending};

use super::{Entry, Match, Row};
use crate::store::Effect;

/// So many answers by standing order count as one move in person.
const ANSWERS_FOR_A_MOVE: u32 = 3;

/// Each side's hand-overs, other than one that ended the match.
#[derive(Clone, Copy, Default)]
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

    /// The change of ratings, for a match that has just ended.
    pub(super) fn rating(&self) -> Option<Effect> {
        let counts = |_: &_| self.public.pace().rated && self.public.participation().have_both_played();
        let [attacker, defender] = Side::BOTH.map(|side| self.seats.of(side).first_account.filter(counts));
        let (accounts, summary) = (PerSide { attacker: attacker?, defender: defender? }, self.terms.scenario.summary());
        let outcome =
            self.referee.picture(Audience::Public).outcome().filter(|outcome| outcome.reason != Ending::CALLED_OFF)?;
        let winner = Side::BOTH.into_iter().find(|&side| Some(summary.name_of(side)) == outcome.winner.as_deref());
        Some(Effect::Rate { ruleset: summary.ruleset.clone(), accounts, winner })
    }
}
