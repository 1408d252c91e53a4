//! Carries out the orders of the organiser and the players.

use defilade_protocol::tournaments::{Attendance, Format, TournamentOrder as Order, TournamentSubmission, Verdict};
use defilade_protocol::{Error, ErrorCode};

use super::row::Event;
use super::row_builder::forfeit;
use super::table::side_of;
use super::{Role, RowBuilder, index, malformed, number, refusal};
use crate::auth::keys::{Attempt, Digest};
use crate::matches::Place;
use crate::origin::Scenarios;
use crate::time::{DAY, MINUTE, in_words};

/// It bounds what a tournament takes to load. The organiser can always finish it.
const MOST_ROWS: u32 = 100_000;

impl RowBuilder {
    /// Carries out an order, and gives the code of any link that it makes.
    pub fn carry_out(
        &mut self,
        role: Role,
        submission: &TournamentSubmission,
        attempt: Attempt,
        scenarios: &Scenarios<'_>,
    ) -> Result<Option<String>, Error> {
        let TournamentSubmission { key, order, .. } = submission;
        if !matches!(
            order,
            Order::Bid { .. } | Order::Challenge { player: None, .. } | Order::Withdraw { player: None }
        ) {
            role.check_is_organiser()?;
        }
        let digest = Digest::of(order);
        if digest.repeats(self.tournament.keys.get(&(role.player, *key)))? {
            return Ok(self.tournament.link_given(attempt, self.row.at));
        }
        if !matches!(order, Order::Result { .. } | Order::Rename { .. } | Order::Reseat { .. } | Order::Share {}) {
            self.tournament.check_not_over()?;
        }
        if self.tournament.head >= MOST_ROWS && !matches!(order, Order::Finish {} | Order::Result { .. }) {
            return Err(Error::new(
                ErrorCode::TooLarge,
                format!("A tournament takes {MOST_ROWS} changes. Finish this one."),
            ));
        }
        (self.row.key, self.row.digest) = (Some((role.player, *key)), Some(digest));
        let players = self.tournament.players.len();
        let find = |player: u32| index(player, players, "player");
        let whoever = |player: Option<u32>| player.map_or_else(|| role.as_player(), find);
        match *order {
            Order::Bid { points } => self.bid(role.as_player()?, points)?,
            Order::Challenge { opponent, player } => self.challenge(whoever(player)?, find(opponent)?)?,
            Order::Withdraw { player } => self.mark(whoever(player)?, Attendance::Withdrawn),
            Order::Add { ref name } => self.add(name)?,
            Order::CheckIn { player, away } => self.check_in(player.map(find).transpose()?, away),
            Order::Rename { player, ref name } => self.rename(find(player)?, name)?,
            Order::Door { door } => self.set_door(door)?,
            Order::Rounds { rounds } => self.set_length(rounds)?,
            Order::Pair {} => self.pair()?,
            Order::Exchange { player, with } => self.exchange([find(player)?, find(with)?])?,
            Order::Cardboard { table, on } => self.set_cardboard(table, on)?,
            Order::Scenario { ref scenario } => self.set_scenario(scenarios.find(scenario)?)?,
            Order::Start {} => self.start()?,
            Order::Pause {} => self.set_pause(true),
            Order::Resume {} => self.set_pause(false),
            Order::Extend { minutes, table } => self.extend(u64::from(minutes) * MINUTE, table)?,
            Order::Result { round, table, game, winner, forfeit, margin, seq } => {
                let place = self.find_table(round, table)?;
                self.check_is_unchanged(place, seq)?;
                let place = self.find_game(place, game)?;
                if game.is_none() {
                    self.check_is_the_game_meant(place)?;
                }
                if round.is_none() {
                    self.check_has_not_reported(place)?;
                }
                self.award(place, winner.map(find).transpose()?, forfeit, margin)?;
            }
            Order::Reseat { player } => return Ok(Some(self.give_link(Some(find(player)?), attempt))),
            Order::Share {} => return Ok(Some(self.give_link(None, attempt))),
            Order::Finish {} => self.finish()?,
        }
        Ok(None)
    }

    fn check_in(&mut self, player: Option<usize>, is_away: bool) {
        let players = &self.tournament.players;
        let everyone =
            || (0..players.len()).filter(|&player| players[player].attendance != Attendance::Withdrawn).collect();
        for player in player.map_or_else(everyone, |player| vec![player]) {
            self.mark(player, if is_away { Attendance::Away } else { Attendance::Present });
        }
    }

    fn set_pause(&mut self, is_paused: bool) {
        if self.tournament.paused_since.is_some() != is_paused {
            self.record(if is_paused { Event::Paused } else { Event::Resumed });
            self.say(if is_paused { "Play is paused." } else { "Play has resumed." });
        }
    }

    fn extend(&mut self, time: u64, table: Option<u32>) -> Result<(), Error> {
        if !(MINUTE..=90 * DAY).contains(&time) {
            return Err(malformed("Extra time is from a minute to 90 days."));
        }
        if !self.tournament.open_tables().any(|(place, _)| table.is_none_or(|table| table == number(place.table))) {
            return Err(refusal(
                table.map_or("No game is in play.".into(), |table| format!("No game is in play at table {table}.")),
            ));
        }
        self.record(Event::Extended { table: table.map(|table| table as usize - 1), time });
        self.say(format!(
            "{} has {} more.",
            table.map_or("Every table".into(), |table| format!("Table {table}")),
            in_words(time)
        ));
        Ok(())
    }

    fn find_table(&self, round: Option<u32>, table: u32) -> Result<Place, Error> {
        let rounds = &self.tournament.rounds;
        if rounds.is_empty() {
            return Err(refusal("No round has started."));
        }
        let round = index(round.unwrap_or(rounds.len() as u32), rounds.len(), "round")?;
        Ok(Place { round, table: index(table, rounds[round].tables.len(), "table")?, game: 0 })
    }

    fn check_is_unchanged(&self, place: Place, seq: Option<u32>) -> Result<(), Error> {
        let table = self.tournament.table(place);
        if seq.is_some_and(|seq| seq < table.changed) {
            let (number, now) = (number(place.table), self.tournament.table_in_words(table));
            let message =
                format!("Table {number} has moved on since you looked: {now}. Nothing was changed. Look again.");
            return Err(Error::new(ErrorCode::StalePrompt, message));
        }
        Ok(())
    }

    /// An organiser who names no round may not know that the match has ended.
    fn check_has_not_reported(&self, place: Place) -> Result<(), Error> {
        let game = &self.tournament.table(place).games[place.game];
        let Some(verdict) = game.verdict.filter(|_| !game.is_awarded) else { return Ok(()) };
        let (title, result) = (self.tournament.title_of(place), self.in_words(place, verdict));
        let message =
            format!("{title} has ended by itself: {result}. To correct that, name round {} too.", number(place.round));
        Err(Error::new(ErrorCode::StalePrompt, message))
    }

    /// A result that comes late for one game must not end the next, which began by itself.
    fn check_is_the_game_meant(&self, place: Place) -> Result<(), Error> {
        let games = &self.tournament.table(place).games;
        let follows_a_report = games[..place.game].last().is_some_and(|earlier| !earlier.is_awarded);
        if follows_a_report && games[place.game].verdict.is_none() {
            let (table, game) = (number(place.table), number(place.game));
            let message = format!("Table {table} has gone on to game {game} by itself. Say which game you mean.");
            return Err(Error::new(ErrorCode::StalePrompt, message));
        }
        Ok(())
    }

    /// A table that is still bidding is given a game, to hold the result.
    fn find_game(&mut self, place: Place, game: Option<u32>) -> Result<Place, Error> {
        if self.tournament.table(place).games.is_empty() {
            self.open_game(place, self.tournament.table(place).players, 0, false);
        }
        let games = self.tournament.table(place).games.len();
        Ok(Place { game: index(game.unwrap_or(games as u32), games, "game")?, ..place })
    }

    fn award(
        &mut self,
        place: Place,
        winner: Option<usize>,
        is_forfeit: bool,
        margin: Option<u32>,
    ) -> Result<(), Error> {
        let (game, title) = (&self.tournament.table(place).games[place.game], self.tournament.title_of(place));
        let stranger = |player| refusal(format!("{} is not at that table.", self.name(player)));
        let winner = winner.map(|player| side_of(game.players, player).ok_or_else(|| stranger(player))).transpose()?;
        let usual = if is_forfeit { forfeit(winner) } else { Verdict { winner, forfeit: false, margin: 0 } };
        let verdict = match margin {
            None => usual,
            Some(margin) if is_forfeit && winner.is_some() && margin != usual.margin => {
                return Err(malformed(format!("A forfeit always counts {}. Leave its margin out.", usual.margin)));
            }
            Some(margin @ 1..=100) if winner.is_some() => Verdict { margin, ..usual },
            Some(_) => return Err(malformed("A margin is from 1 to 100, and only a win has one.")),
        };
        let said = self.in_words(place, verdict);
        self.say(match game.verdict {
            Some(before) if before == verdict => return Ok(()),
            Some(before) => {
                format!("{title}: the organiser corrects \"{}\" to \"{said}\".", self.in_words(place, before))
            }
            None => format!("{title}: {said}, says the organiser."),
        });
        let went_through = self.tournament.table(place).goes_through(&self.tournament.settings);
        self.record(Event::Awarded { place, verdict });
        if self.tournament.settings.format == Format::KnockOut {
            self.mend_bracket(place, went_through);
        }
        Ok(())
    }

    fn mend_bracket(&mut self, place: Place, went_through: Option<usize>) {
        let (table, settings) = (self.tournament.table(place), &self.tournament.settings);
        let replay = Place { game: settings.games_a_round(), ..place };
        if table.games.get(replay.game).is_some_and(|game| game.verdict.is_none()) && table.leader().is_some() {
            self.record(Event::Awarded { place: replay, verdict: forfeit(None) });
            self.say("The replay is no longer needed, and is called off.");
        } else if place.round + 1 < self.tournament.rounds.len() && table.goes_through(settings) != went_through {
            self.say(
                "The next round has started, so the bracket stands. To undo its effect, correct the later games too.",
            );
        }
    }
}
