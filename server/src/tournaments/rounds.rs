//! Pairing a round, adjusting it, starting it, and knowing when there are no more.

use std::collections::BTreeSet;

use defilade_protocol::tournaments::{Attendance, Format, Sides, Stage};
use defilade_protocol::{Error, PerSide, Side, limits};

use super::pairing::{self, Contender, Draw};
use super::row::Event;
use super::settings::ScenarioCopy;
use super::standings::EDITION;
use super::state::Round;
use super::{RowBuilder, Tournament, counted, malformed, refusal};
use crate::origin::Found;

impl Tournament {
    /// The number of rounds of a Swiss. Until it starts, this follows the size of the field.
    pub(super) fn planned_rounds(&self) -> usize {
        self.length.unwrap_or_else(|| self.present().count().max(2).next_power_of_two().ilog2() as usize)
    }

    /// The most rounds that can be played with no rematch. In an odd field, one round more can be had from the byes.
    fn most_rounds(&self) -> usize {
        self.present().count().next_multiple_of(2).saturating_sub(1)
    }

    /// Each one who is still in a knock-out, with his place in the last round's bracket.
    pub(super) fn survivors(&self, last: &Round) -> Vec<(usize, usize)> {
        let winners = last.tables.iter().filter_map(|table| Some((table.slot, table.goes_through(&self.settings)?)));
        let all = winners.chain(last.byes.iter().map(|bye| (bye.slot, bye.player)));
        all.filter(|&(_, player)| self.players[player].attendance != Attendance::Withdrawn).collect()
    }

    pub(super) fn is_knocked_out(&self, player: usize) -> bool {
        let last = self.rounds.last().filter(|_| self.settings.format == Format::KnockOut);
        last.is_some_and(|last| self.survivors(last).iter().all(|&(_, survivor)| survivor != player))
    }

    fn have_games_left(&self, players: impl IntoIterator<Item = usize>) -> bool {
        let field = self.contenders(players);
        field.iter().any(|one| field.iter().any(|other| other.player != one.player && one.meetings(other) == 0))
    }

    fn has_rounds_to_come(&self, last: &Round) -> bool {
        match self.settings.format {
            Format::KnockOut => self.survivors(last).len() > 1,
            Format::RoundRobin => {
                let is_expected = |player: usize| self.players[player].attendance != Attendance::Withdrawn;
                let regulars = self.rounds.iter().flat_map(Round::players).filter(|&player| is_expected(player));
                self.have_games_left(BTreeSet::from_iter(self.present().chain(regulars)))
            }
            _ => self.rounds.len() < self.planned_rounds(),
        }
    }

    pub(super) fn stage(&self) -> Stage {
        match self.rounds.last() {
            _ if self.is_over => Stage::Over,
            None => Stage::Gathering,
            Some(last) if self.settings.format == Format::Ladder || last.unsettled() > 0 => Stage::Playing,
            Some(last) if self.has_rounds_to_come(last) => Stage::Between,
            Some(_) => Stage::Complete,
        }
    }

    /// Why the next round cannot be paired.
    pub(super) fn obstacle(&self) -> Option<String> {
        let (present, format) = (self.present().count(), self.settings.format);
        let most = self.most_rounds();
        Some(match self.stage() {
            Stage::Playing if format == Format::Ladder => {
                "A ladder has no rounds: its players challenge each other.".into()
            }
            Stage::Playing => format!("Round {} is still being played.", self.rounds.len()),
            Stage::Complete | Stage::Over => "Every round has been played.".into(),
            Stage::Between if format == Format::KnockOut => return None,
            Stage::Between if format == Format::RoundRobin && !self.have_games_left(self.present()) => {
                "Every game that is left needs a player who is away. Check him in, or withdraw him.".into()
            }
            _ if present < 2 => format!(
                "A round needs two players who have checked in, and there {}.",
                if present == 1 { "is one" } else { "are none" }
            ),
            Stage::Gathering if format == Format::Swiss && self.planned_rounds() > most => format!(
                "{present} players cannot play {} rounds without meeting twice. Make it {most} or fewer, or wait for more players.",
                self.planned_rounds()
            ),
            _ => return None,
        })
    }

    /// Why the draft cannot start as it is.
    pub(super) fn fault_in(&self, draft: &Round) -> Option<String> {
        let is_in_a_bracket = self.settings.format == Format::KnockOut && !self.rounds.is_empty();
        let is_gone = |&player: &usize| match self.players[player].attendance {
            Attendance::Away => !is_in_a_bracket,
            attendance => attendance == Attendance::Withdrawn,
        };
        let gone = draft
            .players()
            .find(is_gone)
            .map(|player| format!("{} is no longer here. Pair again.", self.players[player].name));
        gone.or_else(|| {
            (is_in_a_bracket && self.is_draft_outdated).then(|| "A result has been corrected. Pair again.".into())
        })
    }

    /// A line for each who has checked in since the draft was paired.
    fn left_out_of(&self, draft: &Round) -> impl Iterator<Item = String> {
        let paired = BTreeSet::from_iter(draft.players());
        let left_out = self.present().filter(move |player| {
            !paired.contains(player) && !self.is_knocked_out(*player) && self.settings.format != Format::Ladder
        });
        left_out.map(|player| format!("{} is not in it. Pair again, or mark him as away.", self.players[player].name))
    }

    /// What the organiser may want to mend in the draft.
    pub(super) fn doubts_about(&self, draft: &Round) -> Vec<String> {
        let (mut doubts, tallies) = (Vec::from_iter(self.left_out_of(draft)), self.tallies());
        doubts.extend(self.is_draft_outdated.then(|| "A result has been corrected since it was paired.".into()));
        for players in draft.tables.iter().map(|table| table.players) {
            let PerSide { attacker, defender } = self.names(players);
            let have_met =
                tallies[players.attacker].meetings.iter().any(|meeting| meeting.opponent == players.defender);
            doubts.extend(have_met.then(|| format!("{attacker} and {defender} have met before.")));
        }
        let again =
            draft.byes.iter().filter(|bye| self.settings.format == Format::Swiss && tallies[bye.player].byes > 0);
        doubts.extend(again.map(|bye| format!("{} has had a bye before.", self.players[bye.player].name)));
        doubts
    }

    pub(super) fn contenders(&self, players: impl IntoIterator<Item = usize>) -> Vec<Contender> {
        let tallies = self.tallies();
        let contender = |player: usize| Contender {
            player,
            points: tallies[player].points,
            byes: tallies[player].byes,
            has_missed_a_round: self.rounds_missed(&tallies[player]) > 0,
            opponents: tallies[player].meetings.iter().map(|meeting| meeting.opponent).collect(),
            // Where both sides are played, or they are bid for, the past has no claim.
            sides: if self.settings.sides == Sides::Alternate {
                tallies[player].sides.clone()
            } else {
                Vec::<Side>::new()
            },
        };
        players.into_iter().map(contender).collect()
    }

    fn draw(&self) -> Draw {
        match (self.settings.format, self.rounds.last()) {
            (Format::Ladder, _) => Draw::default(),
            (Format::KnockOut, None) => pairing::first_bracket(&self.contenders(self.present())),
            (Format::KnockOut, Some(last)) => {
                let (slots, players): (Vec<_>, Vec<_>) = self.survivors(last).into_iter().unzip();
                pairing::next_bracket(slots.into_iter().zip(&self.contenders(players)).collect())
            }
            (Format::RoundRobin, _) => {
                let founders = self
                    .rounds
                    .first()
                    .map_or_else(|| BTreeSet::from_iter(self.present()), |first| first.players().collect());
                pairing::round_robin(&self.contenders(self.present()), &Vec::from_iter(founders), self.rounds.len())
            }
            _ => {
                let by_rank = self.standings().into_iter().map(|placing| placing.player as usize - 1);
                pairing::swiss(
                    &self.contenders(by_rank.filter(|&player| self.players[player].attendance == Attendance::Present)),
                )
            }
        }
    }
}

impl RowBuilder {
    pub(super) fn set_length(&mut self, rounds: u32) -> Result<(), Error> {
        let (rounds, fewest) = (rounds as usize, self.tournament.rounds.len().max(1));
        if self.tournament.settings.format != Format::Swiss {
            return Err(malformed("Only a Swiss has a number of rounds to set."));
        }
        if !(fewest..=limits::ROUNDS).contains(&rounds) {
            return Err(malformed(format!("It can have from {fewest} to {} rounds.", limits::ROUNDS)));
        }
        self.record(Event::RoundsSet { rounds });
        let is_too_long = !self.tournament.rounds.is_empty() && rounds > self.tournament.most_rounds();
        self.say(format!(
            "It has {}{}.",
            counted(rounds, "round"),
            if is_too_long { ", so some will meet twice" } else { "" }
        ));
        Ok(())
    }

    pub(super) fn pair(&mut self) -> Result<(), Error> {
        self.tournament.obstacle().map_or(Ok(()), |why| Err(refusal(why)))?;
        self.record(Event::Paired { draw: self.tournament.draw() });
        if self.tournament.settings.format != Format::Ladder {
            self.say(format!("Round {} has been paired.", self.tournament.rounds.len() + 1));
        }
        Ok(())
    }

    fn draft(&self) -> Result<&Round, Error> {
        self.tournament
            .draft
            .as_ref()
            .ok_or_else(|| refusal("That changes a round that has been paired and not started. Pair one first."))
    }

    pub(super) fn exchange(&mut self, players @ [one, other]: [usize; 2]) -> Result<(), Error> {
        let paired = BTreeSet::from_iter(self.draft()?.players());
        if let Some(stranger) = players.into_iter().find(|player| !paired.contains(player)) {
            return Err(refusal(format!("{} is not in this round.", self.name(stranger))));
        }
        if one != other {
            self.record(Event::Exchanged { players });
            self.say(format!("The organiser has had {} and {} change places.", self.name(one), self.name(other)));
        }
        Ok(())
    }

    pub(super) fn set_scenario(&mut self, found: Found) -> Result<(), Error> {
        self.draft()?;
        let scenario = ScenarioCopy::of(found);
        let line = format!("Round {} will play {}.", self.tournament.rounds.len() + 1, scenario.title);
        self.record(Event::ScenarioSet { scenario });
        self.say(line);
        Ok(())
    }

    pub(super) fn start(&mut self) -> Result<(), Error> {
        if self.tournament.draft.is_none() {
            self.pair()?;
        }
        self.default_to_cardboard();
        let (tournament, draft) = (&self.tournament, self.draft()?);
        let fault = tournament.obstacle().or_else(|| tournament.fault_in(draft));
        fault.or_else(|| tournament.left_out_of(draft).next()).map_or(Ok(()), |why| Err(refusal(why)))?;
        let (round, tables) = (tournament.rounds.len() + 1, counted(draft.tables.len(), "table"));
        let line = match tournament.settings.format {
            Format::Ladder => "The ladder is open.".into(),
            _ => format!("Round {round} has started: {}, at {tables}.", draft.scenario.title),
        };
        if tournament.settings.format == Format::Swiss && tournament.length.is_none() {
            self.set_length(tournament.planned_rounds() as u32)?;
        }
        self.record(Event::Started);
        self.say(line);
        Ok(())
    }

    pub(super) fn finish(&mut self) -> Result<(), Error> {
        match self.tournament.open_tables().count() {
            0 => self.record(Event::Finished { edition: EDITION }),
            open => {
                return Err(refusal(format!(
                    "There is no result yet at {}. Wait, or type it in.",
                    counted(open, "table")
                )));
            }
        }
        let standings = self.tournament.standings();
        let first = standings
            .iter()
            .filter(|placing| placing.rank == 1 && self.tournament.games().next().is_some())
            .map(|placing| placing.name.as_str());
        let winners = Vec::from_iter(first).join(" and ");
        self.say(if winners.is_empty() {
            "The tournament is over.".into()
        } else {
            format!("The tournament is over. First place: {winners}.")
        });
        Ok(())
    }

    /// Takes the organiser's next step for him, and says whether there was one.
    pub(super) fn go_on_unattended(&mut self) -> bool {
        if !self.tournament.settings.is_unattended || self.tournament.paused_since.is_some() {
            return false;
        }
        match self.tournament.stage() {
            Stage::Between => self.start().is_ok(),
            Stage::Complete => self.finish().is_ok(),
            _ => false,
        }
    }
}
