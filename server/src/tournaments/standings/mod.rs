//! Ranks and tie-breaks. Points are counted in halves, and their products in quarters.

mod first_edition;
mod formats;
mod tally;
mod unplayed;

use std::cmp::Reverse;

use defilade_protocol::Side;
use defilade_protocol::tournaments::{Attendance, Placing, TieBreak};

use self::tally::Tally;
use super::{Tournament, number};

/// Goes up whenever the same results would give other standings. A tournament keeps the edition that it ended under.
pub(super) const EDITION: u8 = 2;

/// All that one player is ranked by.
struct Score {
    tally: Tally,
    /// What ranks him before any tie-break. More is better.
    place: i64,
    /// For each round, what he scored and what his opponent counts for.
    opposition: Vec<(u32, u32)>,
}

impl Tournament {
    /// The players to rank, without those who never came.
    fn listed(&self, tallies: &[Tally]) -> Vec<usize> {
        let has_come = |&player: &usize| {
            self.players[player].attendance == Attendance::Present || !tallies[player].rounds.is_empty()
        };
        (0..self.players.len()).filter(has_come).collect()
    }

    /// The players by rank. Players whom nothing parts are listed as they entered.
    pub(super) fn standings(&self) -> Vec<Placing> {
        let tallies = self.tallies();
        let listed = self.listed(&tallies);
        let scores =
            if self.edition < EDITION { self.scores_of_the_first_edition(tallies) } else { self.scores(tallies) };
        let mut rows =
            Vec::from_iter(listed.into_iter().map(|player| (Reverse(vec![Some(scores[player].place)]), player)));
        rows.sort();
        for &kind in &self.settings.tie_breaks {
            for tie in rows.chunk_by_mut(|one, other| one.0 == other.0) {
                let tied = Vec::from_iter(tie.iter().map(|&(_, player)| player));
                tie.iter_mut()
                    .for_each(|(Reverse(values), player)| values.push(tie_break(kind, &scores, *player, &tied)));
            }
            rows.sort();
        }
        let placing = |(values, player): &(Reverse<Vec<Option<i64>>>, usize)| {
            let (tally @ Tally { results: [lost, drawn, won], .. }, entrant) =
                (&scores[*player].tally, &self.players[*player]);
            let [attacks, defences] =
                Side::BOTH.map(|side| tally.sides.iter().filter(|&&had| had == side).count() as u32);
            Placing {
                rank: number(rows.partition_point(|(others, _)| others < values)),
                player: number(*player),
                name: entrant.name.clone(),
                points: f64::from(tally.points) / 2.0,
                won: *won,
                drawn: *drawn,
                lost: *lost,
                byes: tally.byes,
                attacks,
                defences,
                tie_breaks: values.0[1..].iter().map(|value| value.map(|quarters| quarters as f64 / 4.0)).collect(),
                withdrawn: entrant.attendance == Attendance::Withdrawn,
            }
        };
        rows.iter().map(placing).collect()
    }
}

/// One tie-break's value, in quarters. Head to head counts forfeits, or a forfeit would be a way to dodge it.
fn tie_break(kind: TieBreak, scores: &[Score], player: usize, tied: &[usize]) -> Option<i64> {
    let Score { tally, opposition, .. } = &scores[player];
    let against = |player: usize, other: usize| {
        let meetings = scores[player].tally.meetings.iter().filter(|meeting| meeting.opponent == other);
        meetings.filter_map(|meeting| meeting.points).reduce(|sum, points| sum + points)
    };
    Some(match kind {
        TieBreak::Buchholz => opposition.iter().map(|&(_, theirs)| 2 * i64::from(theirs)).sum(),
        TieBreak::SonnebornBerger => opposition.iter().map(|&(scored, theirs)| i64::from(scored * theirs)).sum(),
        TieBreak::HeadToHead => {
            let have_all_met =
                tied.iter().all(|&one| tied.iter().all(|&other| one == other || against(one, other).is_some()));
            let scored = tied.iter().filter_map(|&other| against(player, other));
            (tied.len() > 1 && have_all_met).then(|| 2 * i64::from(scored.sum::<u32>()))?
        }
        TieBreak::Margin | TieBreak::Unknown => 4 * i64::from(tally.margin),
    })
}

/// The scores outside a Swiss. Each opponent counts for his points, whether or not the game was played.
fn plain_scores(tallies: &[Tally], place: impl Fn(usize) -> i64) -> Vec<Score> {
    let score = |(player, tally): (usize, &Tally)| {
        let met = tally.meetings.iter().filter_map(|meeting| Some((meeting.points?, tallies[meeting.opponent].points)));
        Score { tally: tally.clone(), place: place(player), opposition: met.collect() }
    };
    tallies.iter().enumerate().map(score).collect()
}

/// Each player's place on a ladder, whose `rungs` are from the top.
fn places_on(rungs: Vec<usize>) -> Vec<i64> {
    let mut places = vec![0; rungs.len()];
    rungs.into_iter().zip(0..).for_each(|(player, rung)| places[player] = -rung);
    places
}
