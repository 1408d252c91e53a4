//! The scores of a tournament that ended under the first edition, which must keep its standings.

use defilade_protocol::tournaments::Format;

use super::{Score, Tally, places_on, plain_scores};
use crate::tournaments::Tournament;

impl Tournament {
    /// Absence changed nothing, and a bye counted as beating an opponent with the player's own points.
    pub(super) fn scores_of_the_first_edition(&self, tallies: Vec<Tally>) -> Vec<Score> {
        let places = match self.settings.format {
            Format::Ladder => places_on(self.rungs_with(&[])),
            Format::KnockOut => tallies.iter().map(|tally| tally.reached as i64).collect(),
            _ => tallies.iter().map(|tally| tally.points.into()).collect(),
        };
        let (mut scores, bye) = (plain_scores(&tallies, |player| places[player]), self.points_for_a_bye());
        for Score { tally, opposition, .. } in scores.iter_mut().filter(|_| bye > 0) {
            opposition.extend((0..tally.byes).map(|_| (bye, tally.points)));
        }
        scores
    }
}
