//! The rolling ladder.

use defilade_protocol::Error;
use defilade_protocol::tournaments::{Attendance, Format};

use super::pairing::give_sides;
use super::row::Event;
use super::{RowBuilder, Tournament, refusal};

/// How many places above himself a player may challenge.
pub(super) const REACH: usize = 3;

impl Tournament {
    /// The players from the top. It is worked out from the results, so a correction moves players as the right result
    /// would have.
    pub(super) fn rungs(&self) -> Vec<usize> {
        self.rungs_with(&self.arrivals)
    }

    /// The rungs, where each of the `arrivals` goes to the foot once so many tables have been settled.
    pub(super) fn rungs_with(&self, mut arrivals: &[(usize, usize)]) -> Vec<usize> {
        let mut admit = |rungs: &mut Vec<usize>, settled: usize| {
            let due;
            (due, arrivals) = arrivals.split_at(arrivals.partition_point(|&(after, _)| after <= settled));
            for &(_, player) in due {
                rungs.retain(|&other| other != player);
                rungs.push(player);
            }
        };
        let mut rungs = Vec::from_iter(0..self.players.len());
        let tables = self.rounds.iter().flat_map(|round| &round.tables);
        let mut upsets =
            Vec::from_iter(tables.filter(|table| table.settled.is_some() && table.leader() == table.challenger));
        upsets.sort_by_key(|table| table.settled);
        for table in upsets {
            admit(&mut rungs, table.settled.unwrap_or_default());
            let mut theirs = (0..rungs.len()).filter(|&rung| table.seats(rungs[rung]));
            if let (Some(upper), Some(lower)) = (theirs.next(), theirs.next())
                && Some(rungs[lower]) == table.challenger
            {
                rungs[upper..=lower].rotate_right(1);
            }
        }
        admit(&mut rungs, usize::MAX);
        rungs.sort_by_key(|&player| self.players[player].attendance == Attendance::Withdrawn);
        rungs
    }

    /// Whether a challenge is within a player's reach. Those who are away cannot be challenged, and so do not use up
    /// his reach.
    pub(super) fn may_challenge(&self, player: usize) -> Vec<usize> {
        let is_present = |player: usize| self.players[player].attendance == Attendance::Present;
        let is_free = |player: usize| is_present(player) && self.open_table_of(player).is_none();
        let Some(round) =
            self.rounds.first().filter(|_| self.settings.format == Format::Ladder && !self.is_over && is_free(player))
        else {
            return Vec::new();
        };
        let last_table = |player| round.tables.iter().rposition(|table| table.seats(player));
        let has_just_met = |other| {
            last_table(player).is_some() && last_table(player) == last_table(other) && self.present().count() > 2
        };
        let above = self.rungs().into_iter().rev().skip_while(|&other| other != player).skip(1);
        above
            .filter(|&other| is_present(other))
            .take(REACH)
            .filter(|&other| is_free(other) && !has_just_met(other))
            .collect()
    }
}

impl RowBuilder {
    pub(super) fn challenge(&mut self, challenger: usize, opponent: usize) -> Result<(), Error> {
        if self.tournament.settings.format != Format::Ladder || self.tournament.rounds.is_empty() {
            return Err(refusal("Challenges are for a ladder that has been opened."));
        }
        if !self.tournament.may_challenge(challenger).contains(&opponent) {
            return Err(refusal(format!(
                "A challenge goes up to {REACH} places up. Both have to be present and free, and one to have played someone else since they last met."
            )));
        }
        let pair = self.tournament.contenders([challenger, opponent]);
        let players = give_sides(&pair[0], &pair[1]).1;
        self.record(Event::Challenged { players, challenger, is_cardboard: self.tournament.lacks_a_device(players) });
        self.say(format!("{} has challenged {}.", self.name(challenger), self.name(opponent)));
        Ok(())
    }
}
