//! Builds a tournament's next row, and sees each table through its games. It works on a copy, so a refusal costs nothing.

use std::collections::BTreeSet;
use std::sync::Arc;

use defilade_protocol::tournaments::{Attendance, Decider, Door, Format, NewTournament, Sides, Verdict};
use defilade_protocol::{Error, PerSide, Side};
use defilade_rules::CONCEDED_MARGIN;
use uuid::Uuid;

use super::registration::{Credential, pass_token};
use super::row::{Event, Row};
use super::settings::TournamentSettings;
use super::table::{side_of, swapped};
use super::{Tournament, refusal};
use crate::auth::keys::Attempt;
use crate::auth::secrets::Hash;
use crate::bids::{self, Opened};
use crate::matches::{Place, Report, verdict_in_words};
use crate::origin::Scenarios;
use crate::time::{Now, SECOND};

pub struct RowBuilder {
    pub(super) tournament: Tournament,
    pub(super) row: Row,
    to_notify: BTreeSet<usize>,
}

/// A row, and what has to land with it.
pub struct BuiltRow {
    /// The tournament with the row applied.
    pub tournament: Tournament,
    pub(super) row: Row,
    /// The accounts to tell of a new game, each with the words.
    pub pairing_notices: Vec<(Uuid, String)>,
}

impl RowBuilder {
    pub fn at(tournament: Tournament, now: Now) -> Self {
        Self {
            tournament,
            row: Row { at: now.wall / SECOND, play: now.play, ..Row::default() },
            to_notify: BTreeSet::new(),
        }
    }

    /// Starts the first row of a new tournament, whose desk the attempt's token opens, and this account too.
    pub fn create(
        request: &NewTournament,
        scenarios: &Scenarios<'_>,
        attempt: Attempt,
        account: Option<Uuid>,
        now: Now,
    ) -> Result<Self, Error> {
        let settings = Arc::new(TournamentSettings::of(request, scenarios)?);
        let mut builder = Self::at(Tournament::new(attempt.id(), Arc::clone(&settings)), now);
        builder.row.settings = Some(settings);
        let token = Hash::of(&pass_token(attempt));
        builder.record(Event::PassGiven { player: None, to: Credential::Token(token), attempt: Some(token) });
        if let Some(account) = account {
            builder.record(Event::PassGiven { player: None, to: Credential::Account(account), attempt: None });
        }
        builder.set_door(request.door.unwrap_or(Door::Open))?;
        request.rounds.into_iter().try_for_each(|rounds| builder.set_length(rounds))?;
        Ok(builder)
    }

    pub(super) fn record(&mut self, event: Event) {
        self.tournament.apply_event(&event, self.row.play);
        self.row.events.push(event);
    }

    pub(super) fn say(&mut self, line: impl Into<String>) {
        self.row.lines.push(line.into());
    }

    pub(super) fn name(&self, player: usize) -> &str {
        &self.tournament.players[player].name
    }

    /// Does all that follows from what has been recorded, or has fallen due.
    pub fn close(mut self) -> BuiltRow {
        loop {
            Vec::from_iter(self.tournament.open_tables().map(|(place, _)| place))
                .into_iter()
                .for_each(|place| self.deliver(place));
            if !self.go_on_unattended() {
                break;
            }
        }
        self.default_to_cardboard();
        let Self { mut tournament, row, to_notify } = self;
        tournament.apply(&row);
        let summons = |player: usize| match tournament.players[player].pass? {
            Credential::Account(account) => Some((account, tournament.whereabouts(player))),
            Credential::Token(_) => None,
        };
        BuiltRow { pairing_notices: to_notify.into_iter().filter_map(summons).collect(), tournament, row }
    }

    /// The organiser's word stands, even if a match had ended otherwise before it heard.
    pub fn take_report(&mut self, from: Uuid, Report { place, verdict }: Report) {
        let game = &self.tournament.table(place).games[place.game];
        if game.verdict.is_none() && game.id == Some(from) {
            self.record(Event::Reported { place, verdict });
            self.say(format!("{}: {}.", self.tournament.title_of(place), self.in_words(place, verdict)));
        }
    }

    pub(super) fn in_words(&self, place: Place, verdict: Verdict) -> String {
        verdict_in_words(verdict, &self.tournament.names(self.tournament.table(place).games[place.game].players))
    }

    pub(super) fn bid(&mut self, player: usize, points: i32) -> Result<(), Error> {
        let bidding = self.tournament.open_table_of(player).filter(|(_, table)| table.bids_close.is_some());
        let (place, table) = bidding.ok_or_else(|| refusal("No bid of yours is awaited."))?;
        let side = side_of(table.players, player).filter(|&side| table.bids[side].is_none());
        let side = side.ok_or_else(|| refusal("You have bid already, and a bid stands."))?;
        bids::check(points)?;
        self.record(Event::Bid { place, side, points });
        self.say(format!("{} has bid.", self.name(player)));
        Ok(())
    }

    /// Takes a table as far as it can go without its players.
    fn deliver(&mut self, mut place: Place) {
        loop {
            let (table, settings) = (self.tournament.table(place), &self.tournament.settings);
            place.game = table.games.len().saturating_sub(1);
            let has_left = |player: usize| self.tournament.players[player].attendance == Attendance::Withdrawn;
            let is_deserted = Side::BOTH.into_iter().any(|side| has_left(table.players[side]));
            let needs_a_replay = settings.format == Format::KnockOut
                && settings.decider == Decider::Replay
                && table.leader().is_none()
                && !table.is_forfeited_by_both();
            match table.games.last() {
                None if settings.sides != Sides::Bid || table.is_cardboard || is_deserted => {
                    self.open_game(place, table.players, 0, !is_deserted);
                }
                None => match (table.bids_close, table.bids) {
                    (None, _) => {
                        self.notify(table.players);
                        self.record(Event::BidsInvited { place });
                    }
                    (Some(_), PerSide { attacker: Some(_), defender: Some(_) }) => self.open_bids(place),
                    (Some(close), _) if close <= self.tournament.time(self.row.play) => self.open_bids(place),
                    _ => return,
                },
                Some(game) if game.verdict.is_none() && is_deserted => {
                    let verdict = forfeit(Side::BOTH.into_iter().find(|&side| !has_left(game.players[side])));
                    self.record(Event::Awarded { place, verdict });
                    self.say(format!("{}: {}.", self.tournament.title_of(place), self.in_words(place, verdict)));
                }
                Some(game) if game.verdict.is_none() => return,
                Some(game) if table.games.len() < settings.games_a_round() + usize::from(needs_a_replay) => {
                    self.open_game(place, swapped(game.players), game.handicap, !is_deserted);
                }
                Some(_) => return self.record(Event::Settled { place }),
            }
        }
    }

    /// No bid is a bid of 0, and with equal bids the sides stay as they were paired.
    fn open_bids(&mut self, place: Place) {
        let table = self.tournament.table(place);
        let Opened { winner, high, low } =
            bids::open(PerSide::from_fn(|side| table.bids[side].unwrap_or(0)), Side::Attacker);
        let players = if winner == Side::Defender { swapped(table.players) } else { table.players };
        let PerSide { attacker, defender } = self.tournament.names(players);
        self.say(format!(
            "{}: {attacker} bid {high} and attacks. {defender} bid {low}.",
            self.tournament.title_of(place)
        ));
        self.open_game(place, players, high, true);
    }

    pub(super) fn open_game(&mut self, place: Place, players: PerSide<usize>, handicap: i32, is_to_be_played: bool) {
        let table = self.tournament.table(place);
        let (place, has_a_match) = (Place { game: table.games.len(), ..place }, is_to_be_played && !table.is_cardboard);
        self.record(Event::GameOpened { place, players, handicap, id: has_a_match.then(Uuid::new_v4) });
        if is_to_be_played {
            self.notify(players);
        }
    }

    pub(super) fn notify(&mut self, players: PerSide<usize>) {
        self.to_notify.extend([players.attacker, players.defender]);
    }
}

pub(super) fn forfeit(winner: Option<Side>) -> Verdict {
    Verdict { winner, forfeit: true, margin: winner.map_or(0, |_| CONCEDED_MARGIN) }
}
