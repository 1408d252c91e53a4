//! What each player has done so far. Points are counted in halves.

use defilade_protocol::Side;
use defilade_protocol::tournaments::{Format, Verdict};

use crate::tournaments::Tournament;
use crate::tournaments::table::{Table, side_of};

#[derive(Clone, Default)]
pub struct Tally {
    pub points: u32,
    pub byes: u32,
    pub meetings: Vec<Meeting>,
    /// In the order that he had them. A forfeited game gave him none.
    pub sides: Vec<Side>,
    /// The rounds in which he had a table or a bye.
    pub rounds: Vec<usize>,
    /// Games lost, drawn and won.
    pub(super) results: [u32; 3],
    pub(super) margin: i32,
    /// The games that both he and his opponent forfeited, other than replays.
    pub(super) double_forfeits: u32,
    /// The part of his points and margin that comes from replays.
    pub(super) from_replays: (u32, i32),
    /// How far he has come in a knock-out: a step for each round that he was in, and one for going through it.
    pub(super) reached: usize,
}

#[derive(Clone)]
pub struct Meeting {
    pub opponent: usize,
    pub(super) round: usize,
    /// What he scored in it, once it has a result.
    pub(super) points: Option<u32>,
    /// Whether one of the two forfeited all its games.
    pub(super) is_unplayed: bool,
}

impl Meeting {
    pub(super) fn is_lost_by_forfeit(&self) -> bool {
        self.is_unplayed && self.points == Some(0)
    }
}

impl Tournament {
    pub(super) fn points_for_a_bye(&self) -> u32 {
        if self.settings.format == Format::Swiss { 2 * self.settings.games_a_round() as u32 } else { 0 }
    }

    pub(in crate::tournaments) fn tallies(&self) -> Vec<Tally> {
        self.tallies_of(|_| true)
    }

    pub(super) fn tallies_of(&self, counts: impl Fn(&Table) -> bool) -> Vec<Tally> {
        let mut tallies = vec![Tally::default(); self.players.len()];
        for (nth, round) in self.rounds.iter().enumerate() {
            round.players().for_each(|player| tallies[player].rounds.push(nth));
            for bye in &round.byes {
                let tally = &mut tallies[bye.player];
                (tally.points, tally.byes) = (tally.points + self.points_for_a_bye(), tally.byes + 1);
                tally.reached = 2 * nth + 3;
            }
            for table in round.tables.iter().filter(|table| counts(table)) {
                Side::BOTH
                    .into_iter()
                    .for_each(|side| self.add_table(&mut tallies[table.players[side]], table, side, nth));
            }
        }
        tallies
    }

    fn add_table(&self, tally: &mut Tally, table: &Table, side: Side, round: usize) {
        let (player, opponent) = (table.players[side], table.players[side.enemy()]);
        let ((points, margin), verdicts) = (table.score(player), table.games.iter().filter_map(|game| game.verdict));
        let has_a_result = verdicts.clone().next().is_some();
        let is_unplayed =
            has_a_result && verdicts.clone().all(|verdict| verdict.forfeit) && points.min(table.score(opponent).0) == 0;
        tally.meetings.push(Meeting { opponent, round, points: has_a_result.then_some(points), is_unplayed });
        (tally.points, tally.margin) = (tally.points + points, tally.margin + margin);
        let is_double = |verdict: &Verdict| verdict.forfeit && verdict.winner.is_none();
        tally.double_forfeits += verdicts.take(self.settings.games_a_round()).filter(is_double).count() as u32;
        tally.reached = 2 * round + 2 + usize::from(table.goes_through(&self.settings) == Some(player));
        for (nth, game) in table.games.iter().enumerate() {
            let Some(side) = side_of(game.players, player) else { continue };
            if let Some((points, margin)) = game.score(side).filter(|_| nth >= self.settings.games_a_round()) {
                tally.from_replays = (tally.from_replays.0 + points, tally.from_replays.1 + margin);
            }
            tally.sides.extend(game.verdict.is_none_or(|verdict| !verdict.forfeit).then_some(side));
            game.score(side).into_iter().for_each(|(points, _)| tally.results[points as usize] += 1);
        }
    }
}
