//! Points, tie-breaks and ranks. Points are counted in halves, and their products in quarters.

use std::cmp::Reverse;

use defilade_protocol::Side;
use defilade_protocol::tournaments::{Attendance, Format, Placing, TieBreak};

use super::table::side_of;
use super::{Tournament, number};

/// One player's tournament so far.
#[derive(Clone, Default)]
pub(super) struct Tally {
    pub points: u32,
    pub byes: u32,
    pub meetings: Vec<Meeting>,
    /// In the order that he had them. A forfeited game gave him none.
    pub sides: Vec<Side>,
    /// Games lost, drawn and won.
    results: [u32; 3],
    margin: i32,
    /// How far he has come in a knock-out: a step for each round that he was in, and one for going through it.
    reached: usize,
}

#[derive(Clone)]
pub(super) struct Meeting {
    pub opponent: usize,
    /// What he scored in it, once it has a result.
    points: Option<u32>,
}

impl Tournament {
    fn points_for_a_bye(&self) -> u32 {
        if self.charter.format == Format::Swiss { 2 * self.charter.games_a_round() as u32 } else { 0 }
    }

    pub(super) fn tallies(&self) -> Vec<Tally> {
        let mut tallies = vec![Tally::default(); self.players.len()];
        for (round, nth) in self.rounds.iter().zip(1..) {
            for bye in &round.byes {
                let tally = &mut tallies[bye.player];
                (tally.points, tally.byes, tally.reached) =
                    (tally.points + self.points_for_a_bye(), tally.byes + 1, 2 * nth + 1);
            }
            for (table, side) in round.tables.iter().flat_map(|table| Side::BOTH.map(|side| (table, side))) {
                let (player, opponent) = (table.players[side], table.players[side.enemy()]);
                let (tally, (points, margin)) = (&mut tallies[player], table.score(player));
                let has_a_result = table.games.iter().any(|game| game.verdict.is_some());
                tally.meetings.push(Meeting { opponent, points: has_a_result.then_some(points) });
                (tally.points, tally.margin) = (tally.points + points, tally.margin + margin);
                tally.reached = 2 * nth + usize::from(table.goes_through(&self.charter) == Some(player));
                for (game, side) in table.games.iter().filter_map(|game| Some((game, side_of(game.players, player)?))) {
                    tally.sides.extend(game.verdict.is_none_or(|verdict| !verdict.forfeit).then_some(side));
                    game.score(side).into_iter().for_each(|(points, _)| tally.results[points as usize] += 1);
                }
            }
        }
        tallies
    }

    /// In quarters. A bye counts as beating an opponent with the player's own points.
    fn tie_break(&self, tie_break: TieBreak, tallies: &[Tally], player: usize, tied: &[usize]) -> Option<i64> {
        let own = &tallies[player];
        let played =
            own.meetings.iter().filter_map(|meeting| Some((meeting.points?, tallies[meeting.opponent].points)));
        let byes = (0..own.byes).map(|_| (self.points_for_a_bye(), own.points)).filter(|&(points, _)| points > 0);
        let against = |player: usize, other: usize| {
            let meetings = tallies[player].meetings.iter().filter(|meeting| meeting.opponent == other);
            meetings.filter_map(|meeting| meeting.points).reduce(|sum, points| sum + points)
        };
        Some(match tie_break {
            TieBreak::Buchholz => played.chain(byes).map(|(_, theirs)| 2 * i64::from(theirs)).sum(),
            TieBreak::SonnebornBerger => played.chain(byes).map(|(scored, theirs)| i64::from(scored * theirs)).sum(),
            TieBreak::HeadToHead => {
                let have_all_met =
                    tied.iter().all(|&one| tied.iter().all(|&other| one == other || against(one, other).is_some()));
                let scored = tied.iter().filter_map(|&other| against(player, other));
                (tied.len() > 1 && have_all_met).then(|| 2 * i64::from(scored.sum::<u32>()))?
            }
            TieBreak::Margin | TieBreak::Unknown => 4 * i64::from(own.margin),
        })
    }

    /// Those who never came are left out. Players whom nothing parts are listed as they entered.
    pub(super) fn standings(&self) -> Vec<Placing> {
        let (tallies, mut first) = (self.tallies(), vec![0; self.players.len()]);
        match self.charter.format {
            Format::Ladder => self.rungs().into_iter().zip(0..).for_each(|(player, rung)| first[player] = -rung),
            Format::KnockOut => first = tallies.iter().map(|tally| tally.reached as i64).collect(),
            _ => first = tallies.iter().map(|tally| tally.points.into()).collect(),
        }
        let is_listed =
            |&player: &usize| self.players[player].attendance == Attendance::Present || tallies[player].reached > 0;
        let mut rows = Vec::from_iter(
            (0..self.players.len()).filter(is_listed).map(|player| (Reverse(vec![Some(first[player])]), player)),
        );
        rows.sort();
        for &tie_break in &self.charter.tie_breaks {
            for tie in rows.chunk_by_mut(|one, other| one.0 == other.0) {
                let tied = Vec::from_iter(tie.iter().map(|&(_, player)| player));
                tie.iter_mut().for_each(|(Reverse(values), player)| {
                    values.push(self.tie_break(tie_break, &tallies, *player, &tied))
                });
            }
            rows.sort();
        }
        let placing = |(values, player): &(Reverse<Vec<Option<i64>>>, usize)| {
            let (tally @ Tally { results: [lost, drawn, won], .. }, entrant) =
                (&tallies[*player], &self.players[*player]);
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
