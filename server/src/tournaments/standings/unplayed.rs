//! Byes, forfeits and missed rounds in a Swiss's tie-breaks, by article 16 of FIDE's C.07, as in force from 1 March 2026.

use super::Tally;
use crate::tournaments::Tournament;

impl Tournament {
    /// The rounds that a player missed by lateness, leave or withdrawal. Each is a bye of no points that he asked for
    /// (16.1).
    pub(in crate::tournaments) fn rounds_missed(&self, tally: &Tally) -> u32 {
        (0..self.rounds.len()).filter(|round| !tally.rounds.contains(round)).count() as u32
    }

    fn points_for_a_draw(&self) -> u32 {
        self.settings.games_a_round() as u32
    }

    /// What he counts for in his opponents' tie-breaks. A missed round after which he never played counts as a draw (16.3).
    fn adjusted_points(&self, tally: &Tally) -> u32 {
        let is_forfeited = |round| tally.meetings.iter().any(|it| it.round == round && it.is_lost_by_forfeit());
        let is_missed = |round: &usize| !tally.rounds.contains(round);
        let since_he_played = (0..self.rounds.len()).rev().take_while(|round| is_missed(round) || is_forfeited(*round));
        tally.points + self.points_for_a_draw() * since_he_played.filter(is_missed).count() as u32
    }

    /// The points of each player's opponents. An unplayed round is against a dummy with his own points, but with no
    /// more than the opponent of a forfeit counts for, or otherwise than drawing every round would give (16.4).
    pub(super) fn swiss_opposition(&self, tallies: &[Tally]) -> Vec<Vec<(u32, u32)>> {
        let adjusted = Vec::from_iter(tallies.iter().map(|tally| self.adjusted_points(tally)));
        let opposition = |tally: &Tally| {
            let met = tally.meetings.iter().filter_map(|meeting| {
                let theirs = adjusted[meeting.opponent];
                Some((meeting.points?, if meeting.is_unplayed { theirs.min(tally.points) } else { theirs }))
            });
            let dummy = tally.points.min(self.points_for_a_draw() * self.rounds.len() as u32);
            let byes = (0..tally.byes).map(|_| (self.points_for_a_bye(), dummy));
            met.chain(byes).chain((0..self.rounds_missed(tally)).map(|_| (0, dummy))).collect()
        };
        tallies.iter().map(opposition).collect()
    }
}
