//! What each format ranks by, and what it makes of absence. A game that a player stays away from is lost by the widest
//! margin, so that staying away never does better than playing.

use std::cmp::Reverse;

use defilade_protocol::tournaments::{Attendance, Format, Stage};
use defilade_rules::CONCEDED_MARGIN;

use super::tally::Meeting;
use super::{Score, Tally, places_on, plain_scores};
use crate::tournaments::Tournament;
use crate::tournaments::state::Player;

impl Tally {
    fn concede(&mut self, games: u32) {
        self.margin -= (games * CONCEDED_MARGIN).cast_signed();
    }

    /// Adds a meeting of so many games that will never be played.
    fn add_forfeit(&mut self, opponent: usize, round: usize, games: u32, is_won: bool) {
        let points = if is_won { 2 * games } else { 0 };
        self.meetings.push(Meeting { opponent, round, points: Some(points), is_unplayed: true });
        self.points += points;
        self.results[2 * usize::from(is_won)] += games;
        self.margin += (games * CONCEDED_MARGIN).cast_signed() * if is_won { 1 } else { -1 };
    }
}

impl Tournament {
    pub(super) fn scores(&self, tallies: Vec<Tally>) -> Vec<Score> {
        let mut scores = match self.settings.format {
            Format::Ladder => {
                let places = places_on(self.rungs());
                plain_scores(&tallies, |player| places[player])
            }
            Format::KnockOut => self.knock_out_scores(tallies),
            Format::RoundRobin => self.round_robin_scores(&tallies),
            _ => self.swiss_scores(tallies),
        };
        scores.iter_mut().for_each(|score| score.tally.concede(score.tally.double_forfeits));
        scores
    }

    fn swiss_scores(&self, tallies: Vec<Tally>) -> Vec<Score> {
        let opposition = self.swiss_opposition(&tallies);
        let to_come = self.length.unwrap_or(0).saturating_sub(self.rounds.len()) as u32;
        let score = |((mut tally, opposition), player): ((Tally, _), &Player)| {
            let rounds = self.rounds_missed(&tally) + if player.left.is_some() { to_come } else { 0 };
            tally.concede(rounds * self.settings.games_a_round() as u32);
            Score { place: tally.points.into(), tally, opposition }
        };
        tallies.into_iter().zip(opposition).zip(&self.players).map(score).collect()
    }

    /// A leaver who played fewer than half of his games is struck out. Otherwise he forfeits the rest.
    fn round_robin_scores(&self, as_played: &[Tally]) -> Vec<Score> {
        let (field, games) = (self.listed(as_played), self.settings.games_a_round() as u32);
        let has_left = |player: usize| match self.players[player].attendance {
            Attendance::Away => self.is_over,
            attendance => attendance == Attendance::Withdrawn,
        };
        let is_struck = Vec::from_iter(as_played.iter().enumerate().map(|(player, tally)| {
            let played = tally.meetings.iter().filter(|meeting| !meeting.is_lost_by_forfeit()).count();
            has_left(player) && 2 * played + 1 < field.len()
        }));
        let mut tallies =
            self.tallies_of(|table| !is_struck[table.players.attacker] && !is_struck[table.players.defender]);
        for &player in &field {
            if is_struck[player] {
                tallies[player].concede(games * (field.len() as u32 - 1));
                continue;
            }
            let own = &as_played[player];
            let is_unmet =
                |other: usize| other != player && own.meetings.iter().all(|meeting| meeting.opponent != other);
            for &other in field.iter().filter(|&&other| is_unmet(other) && !is_struck[other]) {
                // One who missed a round in which they could have met must not gain by that.
                let was_there = as_played[other].rounds.iter().all(|round| own.rounds.contains(round));
                if has_left(player) || has_left(other) {
                    tallies[player].add_forfeit(other, self.rounds.len(), games, was_there && !has_left(player));
                }
            }
        }
        plain_scores(&tallies, |player| if is_struck[player] { -1 } else { tallies[player].points.into() })
    }

    /// A knock-out's scores. To withdraw between rounds is to give the next opponent a walkover.
    fn knock_out_scores(&self, mut tallies: Vec<Tally>) -> Vec<Score> {
        let champion = self.champion(&tallies);
        let mut places = Vec::new();
        for (player, tally) in tallies.iter_mut().enumerate() {
            // A replay only decides. If it scored too, levelling a pairing by giving up could earn more than winning it.
            (tally.points, tally.margin) = (tally.points - tally.from_replays.0, tally.margin - tally.from_replays.1);
            let is_through = tally.reached % 2 == 1;
            let has_left = self.players[player].attendance == Attendance::Withdrawn;
            if is_through && has_left && champion != Some(player) {
                tally.concede(self.settings.games_a_round() as u32);
            }
            let edge = if champion == Some(player) { 2 } else { i64::from(is_through && !has_left) };
            places.push(3 * tally.reached as i64 + edge);
        }
        plain_scores(&tallies, |player| places[player])
    }

    /// A knock-out's winner, once no game is left to play. Of those who came furthest it is the last to leave, and then
    /// the better seed.
    fn champion(&self, tallies: &[Tally]) -> Option<usize> {
        let last = self.rounds.last().filter(|_| matches!(self.stage(), Stage::Complete | Stage::Over))?;
        let claim =
            |&player: &usize| (tallies[player].reached, self.players[player].left.unwrap_or(u32::MAX), Reverse(player));
        last.players().max_by_key(claim).filter(|_| self.survivors(last).len() <= 1)
    }
}
