//! What is shown of a tournament, and to whom. A sealed bid is in none of it.

use defilade_protocol::tournaments::{
    self as wire, Attendance, Entrant, Format, LogLine, Pairing, Participation, Results, Stage, TournamentGame,
    TournamentSummary,
};
use defilade_protocol::{Error, PerSide, Side};

use super::state::Round;
use super::table::{Game, Table, side_of};
use super::{Role, Tournament, counted, index, number};
use crate::matches::{Place, TournamentSlot, verdict_in_words};
use crate::time::Now;

const LOG_LINES: usize = 30;
/// A ladder's one round grows without end, so a view has only so many of the tables that are done.
const LADDER_TABLES: usize = 50;

fn numbers(players: PerSide<usize>) -> PerSide<u32> {
    PerSide::from_fn(|side| number(players[side]))
}

impl Tournament {
    pub(super) fn summary(&self) -> TournamentSummary {
        let (stage, round, open) = (self.stage(), self.rounds.len(), self.open_tables().count());
        let of = if self.settings.format == Format::Swiss {
            format!(" of {}", self.planned_rounds())
        } else {
            String::new()
        };
        let mut status = match (stage, self.rounds.last()) {
            (Stage::Over, _) => "It is over.".into(),
            (_, None) => format!("Not started: {} checked in.", counted(self.present().count(), "player")),
            _ if self.settings.format == Format::Ladder => {
                format!("The ladder is open: {} in play.", counted(open, "game"))
            }
            (Stage::Playing, Some(last)) => {
                format!("Round {round}{of}, {}: {} still in play.", last.scenario.title, counted(open, "table"))
            }
            (Stage::Between, _) => format!("Round {round}{of} is complete."),
            _ => "Every round has been played.".into(),
        };
        status.extend((self.paused_since.is_some() && !self.is_over).then_some(" Play is paused."));
        TournamentSummary { id: self.id, name: self.settings.name.clone(), format: self.settings.format, stage, status }
    }

    pub fn view(&self, role: Role, round: Option<u32>, now: Now) -> Result<wire::Tournament, Error> {
        let (asked, time) =
            (round.map(|round| index(round, self.rounds.len(), "round")).transpose()?, self.time(now.play));
        let mut round = asked.or(self.rounds.len().checked_sub(1)).map(|nth| self.round(nth, &self.rounds[nth], time));
        if let Some(wire::Round { tables, .. }) =
            round.as_mut().filter(|_| self.settings.format == Format::Ladder && asked.is_none())
        {
            let oldest = tables.len().saturating_sub(LADDER_TABLES) as u32;
            tables.retain(|table| !table.done || table.table > oldest);
        }
        let mut ends = Vec::from_iter(self.open_tables().filter_map(|(_, table)| table.shared_ends));
        ends.sort_unstable();
        let entrant = |(player, nth): (&super::state::Player, _)| Entrant {
            number: nth,
            name: player.name.clone(),
            attendance: player.attendance,
            has_pass: player.pass.is_some(),
        };
        Ok(wire::Tournament {
            summary: self.summary(),
            seq: self.head,
            terms: self.settings.in_words(),
            sides: self.settings.sides,
            tie_breaks: self.settings.tie_breaks.clone(),
            door: self.door,
            paused: self.paused_since.is_some(),
            ends_in: ends
                .chunk_by(|one, other| one == other)
                .max_by_key(|same| same.len())
                .map(|same| same[0].saturating_sub(time))
                .filter(|_| self.settings.format != Format::Ladder),
            players: self.players.iter().zip(1..).map(entrant).collect(),
            rounds: self.rounds.len() as u32,
            planned_rounds: (self.settings.format == Format::Swiss).then(|| self.planned_rounds() as u32),
            round,
            standings: self.standings(),
            log: self.log_from(self.log.len().saturating_sub(LOG_LINES)),
            you: role.player.map(|player| self.participation(player)),
            organiser: role.is_organiser,
            draft: self
                .draft
                .as_ref()
                .filter(|_| role.is_organiser)
                .map(|draft| self.round(self.rounds.len(), draft, time)),
            advice: role.is_organiser.then(|| self.advice()).flatten(),
        })
    }

    pub fn results(&self, now: Now) -> Result<Results, Error> {
        let tournament =
            wire::Tournament { log: self.log_from(0), round: None, ..self.view(Role::default(), None, now)? };
        let rounds = self.rounds.iter().enumerate().map(|(nth, round)| self.round(nth, round, self.time(now.play)));
        Ok(Results { tournament, rounds: rounds.collect() })
    }

    fn log_from(&self, first: usize) -> Vec<LogLine> {
        self.log[first..].iter().map(|line| LogLine::clone(line)).collect()
    }

    fn advice(&self) -> Option<String> {
        if !matches!(self.stage(), Stage::Gathering | Stage::Between) {
            return None;
        }
        self.obstacle().or_else(|| {
            let draft = self.draft.as_ref()?;
            self.fault_in(draft)
                .or_else(|| Some(self.doubts_about(draft).join(" ")).filter(|doubts| !doubts.is_empty()))
        })
    }

    fn round(&self, nth: usize, Round { scenario, tables, byes }: &Round, time: u64) -> wire::Round {
        let game = |game: &Game| TournamentGame {
            id: game.id,
            players: numbers(game.players),
            handicap: game.handicap,
            result: game.verdict,
            text: self.game_in_words(game),
        };
        let pairing = |(table, nth): (&Table, u32)| Pairing {
            table: nth,
            players: numbers(table.games.last().map_or(table.players, |game| game.players)),
            cardboard: table.is_cardboard,
            games: table.games.iter().map(game).collect(),
            done: table.settled.is_some(),
            ends_in: ends_in(table, time),
            text: self.table_in_words(table),
        };
        wire::Round {
            number: number(nth),
            scenario: scenario.id.clone(),
            title: scenario.title.clone(),
            tables: tables.iter().zip(1..).map(pairing).collect(),
            byes: byes.iter().map(|bye| number(bye.player)).collect(),
        }
    }

    fn game_in_words(&self, game: &Game) -> String {
        match (game.verdict, game.id) {
            (Some(verdict), _) => verdict_in_words(verdict, &self.names(game.players)),
            (None, None) => "on cardboard".into(),
            (None, _) if game.handicap != 0 => format!("in play, for a bid of {}", game.handicap),
            (None, _) => "in play".into(),
        }
    }

    pub(super) fn table_in_words(&self, table: &Table) -> String {
        let mut parts = Vec::from_iter(table.games.iter().map(|game| self.game_in_words(game)));
        parts.extend(table.bids_close.map(|_| "bidding".into()));
        let was_close = self.settings.format == Format::KnockOut && (table.games.len() > 1 || table.leader().is_none());
        let through = table.goes_through(&self.settings).filter(|_| was_close);
        parts.extend(through.map(|player| format!("{} goes through", self.players[player].name)));
        parts.join("; ")
    }

    /// Such as `Round 2, table 5`.
    pub(super) fn title_of(&self, Place { round, table, game }: Place) -> String {
        let mut title = match self.settings.format {
            Format::Ladder => format!("Table {}", number(table)),
            _ => format!("Round {}, table {}", number(round), number(table)),
        };
        title.extend((game > 0 || self.settings.games_a_round() > 1).then(|| format!(", game {}", number(game))));
        title
    }

    pub(super) fn slot(&self, place: Place, game: &Game) -> TournamentSlot {
        let names @ PerSide { attacker, defender } = self.names(game.players);
        let bid = match game.handicap {
            0 => String::new(),
            points @ 1.. => format!(", and gives up {}", counted(points as usize, "point")),
            points => format!(", and is given {}", counted(points.unsigned_abs() as usize, "point")),
        };
        let text = format!("{}. {}: {attacker} attacks {defender}{bid}.", self.settings.name, self.title_of(place));
        TournamentSlot { tournament: self.id, place, players: PerSide::from_fn(|side| names[side].into()), text }
    }

    fn participation(&self, player: usize) -> Participation {
        let table = self.open_table_of(player).map(|(_, table)| table);
        let owes_a_bid = |table: &&Table| {
            table.bids_close.is_some() && side_of(table.players, player).is_some_and(|side| table.bids[side].is_none())
        };
        Participation {
            player: number(player),
            text: self.whereabouts(player),
            playing: table.and_then(|table| table.in_play()?.id),
            bid_for: table.filter(owes_a_bid).map(|table| table.scenario.id.clone()),
            may_challenge: self.may_challenge(player).into_iter().map(number).collect(),
        }
    }

    /// What a player is to do, or to wait for.
    pub(super) fn whereabouts(&self, player: usize) -> String {
        if let Some((place, table)) = self.open_table_of(player) {
            let players = table.in_play().map_or(table.players, |game| game.players);
            let side = side_of(players, player).unwrap_or(Side::Attacker);
            let (title, opponent, scenario) =
                (self.title_of(place), self.names(players)[side.enemy()], &table.scenario);
            let (own, attackers) = (&scenario.sides[side as usize], &scenario.sides[0]);
            return match (table.bids_close, table.bids[side]) {
                (None, _) if table.is_cardboard => format!(
                    "{title}: you play the {own} against {opponent}, on cardboard. Tell the organiser the result."
                ),
                (None, _) => format!("{title}: you play the {own} against {opponent}, in {}.", scenario.title),
                (Some(_), None) => {
                    format!("{title}: bid against {opponent} for the {attackers}, who attack in {}.", scenario.title)
                }
                (Some(_), Some(bid)) => format!("{title}: you have bid {bid}, and {opponent} has yet to."),
            };
        }
        let has_a_bye = self.rounds.last().is_some_and(|round| round.byes.iter().any(|bye| bye.player == player));
        match (self.stage(), self.players[player].attendance) {
            (Stage::Over, _) => "The tournament is over. Thank you for playing.",
            (_, Attendance::Withdrawn) => "You have withdrawn.",
            _ if self.is_knocked_out(player) => "You are out of the running.",
            (_, Attendance::Away) => {
                "You are marked as away, so you will not be paired. Tell the organiser when you are back."
            }
            (Stage::Gathering, _) => "You are checked in. Wait for the first round.",
            _ if self.settings.format == Format::Ladder => "You may challenge, or be challenged.",
            (Stage::Playing, _) if has_a_bye => "You have a bye in this round.",
            (Stage::Complete, _) => "You have played all your games.",
            _ => "Wait for the next round.",
        }
        .into()
    }
}

fn ends_in(table: &Table, time: u64) -> Option<u64> {
    table.bids_close.or_else(|| table.in_play()?.ends).map(|ends| ends.saturating_sub(time))
}
