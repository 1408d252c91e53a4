//! One tournament, with no I/O: what its rows fold to.

use std::collections::HashMap;
use std::sync::Arc;

use defilade_protocol::tournaments::{Attendance, Door, LogLine};
use defilade_protocol::{PerSide, Side};
use uuid::Uuid;

use super::pairing::{Bye, Pair};
use super::registration::{Credential, Grant};
use super::row::{Event, Row};
use super::settings::{ScenarioCopy, TournamentSettings};
use super::standings::EDITION;
use super::table::{Game, Table, side_of};
use crate::auth::keys::Digest;
use crate::auth::names::Likeness;
use crate::auth::secrets::Hash;
use crate::matches::{MatchInstruction, Place};

#[derive(Clone)]
pub struct Tournament {
    pub(super) id: Uuid,
    pub(super) settings: Arc<TournamentSettings>,
    /// The number of its last row.
    pub(super) head: u32,
    pub(super) door: Door,
    /// Of a Swiss, once that is settled.
    pub(super) length: Option<usize>,
    pub(super) desks: Vec<Credential>,
    pub(super) desk_link: Option<Hash>,
    pub(super) players: Vec<Player>,
    /// Those that have started.
    pub(super) rounds: Vec<Round>,
    pub(super) draft: Option<Round>,
    /// Whether a result has been corrected since the draft was paired.
    pub(super) is_draft_outdated: bool,
    /// In play time.
    pub(super) paused_since: Option<u64>,
    /// All of the pauses that have ended.
    paused_for: u64,
    tables_settled: usize,
    /// Each who has come to a ladder since it opened, or come back from withdrawing, after so many settled tables.
    pub(super) arrivals: Vec<(usize, usize)>,
    pub(super) is_over: bool,
    /// Of the rules for its standings.
    pub(super) edition: u8,
    pub(super) log: Vec<Arc<LogLine>>,
    pub(super) keys: HashMap<(Option<usize>, Uuid), Option<Digest>>,
    /// By the hash of the token or the code that each request made.
    pub(super) grants: HashMap<Hash, Grant>,
}

#[derive(Clone)]
pub(super) struct Player {
    pub name: String,
    pub likeness: Likeness,
    pub attendance: Attendance,
    pub pass: Option<Credential>,
    pub link: Option<Hash>,
    pub reseats: u32,
    /// The row in which he withdrew, while he stays out.
    pub left: Option<u32>,
    /// Whether he has been present since play began, and has not withdrawn since.
    is_in_play: bool,
}

#[derive(Clone)]
pub(super) struct Round {
    pub scenario: Arc<ScenarioCopy>,
    pub tables: Vec<Table>,
    pub byes: Vec<Bye>,
}

impl Round {
    pub fn players(&self) -> impl Iterator<Item = usize> {
        let seated = self.tables.iter().flat_map(|table| Side::BOTH.map(|side| table.players[side]));
        seated.chain(self.byes.iter().map(|bye| bye.player))
    }

    pub fn unsettled(&self) -> usize {
        self.tables.iter().filter(|table| table.settled.is_none()).count()
    }
}

impl Tournament {
    /// Before its first row.
    pub(super) fn new(id: Uuid, settings: Arc<TournamentSettings>) -> Self {
        Self {
            id,
            settings,
            head: 0,
            door: Door::Open,
            length: None,
            desks: Vec::new(),
            desk_link: None,
            players: Vec::new(),
            rounds: Vec::new(),
            draft: None,
            is_draft_outdated: false,
            paused_since: None,
            paused_for: 0,
            tables_settled: 0,
            arrivals: Vec::new(),
            is_over: false,
            edition: EDITION,
            log: Vec::new(),
            keys: HashMap::new(),
            grants: HashMap::new(),
        }
    }

    pub(super) fn replay(&mut self, row: &Row) {
        row.events.iter().for_each(|event| self.apply_event(event, row.play));
        self.apply(row);
    }

    /// Applies all of a row but its events, which come first.
    pub(super) fn apply(&mut self, row: &Row) {
        self.head += 1;
        self.keys.extend(row.key.map(|key| (key, row.digest)));
        self.grants.extend(row.events.iter().filter_map(|event| Grant::in_event(event, row.at)));
        self.log.extend(row.lines.iter().map(|text| Arc::new(LogLine { at: row.at, text: text.clone() })));
    }

    /// The tournament's own time, which stands still in a pause.
    pub(super) fn time(&self, play: u64) -> u64 {
        self.paused_since.unwrap_or(play).saturating_sub(self.paused_for)
    }

    /// The play time at which its own time will be so much. In a pause, no one can say.
    pub(super) fn play_time_of(&self, time: u64) -> Option<u64> {
        self.paused_since.is_none().then_some(time + self.paused_for)
    }

    pub(super) fn apply_event(&mut self, event: &Event, play: u64) {
        let (now, row) = (self.time(play), self.head + 1);
        match *event {
            Event::DoorSet { door } => self.door = door,
            Event::RoundsSet { rounds } => self.length = Some(rounds),
            Event::Entered { ref name } => {
                let (name, attendance) = (name.clone(), Attendance::Away);
                self.players.push(Player {
                    likeness: Likeness::of(&name),
                    name,
                    attendance,
                    pass: None,
                    link: None,
                    reseats: 0,
                    left: None,
                    is_in_play: false,
                });
            }
            Event::Marked { player, attendance } => self.mark(player, attendance),
            Event::Renamed { player, ref name } => {
                (self.players[player].name, self.players[player].likeness) = (name.clone(), Likeness::of(name));
            }
            Event::PassGiven { player: None, to, .. } => {
                self.desks.push(to);
                self.desk_link = None;
            }
            Event::PassGiven { player: Some(player), to, .. } => {
                (self.players[player].pass, self.players[player].link) = (Some(to), None)
            }
            Event::LinkGiven { player: None, code } => self.desk_link = Some(code),
            Event::LinkGiven { player: Some(number), code } => {
                let player = &mut self.players[number];
                player.reseats += u32::from(player.pass.take().is_some());
                player.link = Some(code);
                self.touch(|game| side_of(game.players, number).is_some());
            }
            Event::Paired { ref draw } => {
                let (scenario, before) = match self.draft.take() {
                    Some(draft) => (draft.scenario, draft.tables),
                    None => (self.settings.scenario(self.rounds.len()), Vec::new()),
                };
                // Whoever the organiser had put on cardboard may be unable to use his device.
                let had_cardboard =
                    |player| before.iter().any(|it| it.is_cardboard && it.is_as_ordered && it.seats(player));
                let table = |pair: &Pair| {
                    let is_cardboard = had_cardboard(pair.players.attacker) || had_cardboard(pair.players.defender);
                    Table {
                        is_cardboard,
                        is_as_ordered: is_cardboard,
                        ..Table::new(pair.players, pair.slot, Arc::clone(&scenario))
                    }
                };
                let tables = draw.pairs.iter().map(table).collect();
                (self.draft, self.is_draft_outdated) =
                    (Some(Round { scenario, tables, byes: draw.byes.clone() }), false);
            }
            Event::Exchanged { players: [one, other] } => {
                let Some(Round { tables, byes, .. }) = &mut self.draft else { return };
                let seated =
                    tables.iter_mut().flat_map(|table| [&mut table.players.attacker, &mut table.players.defender]);
                for player in seated
                    .chain(byes.iter_mut().map(|bye| &mut bye.player))
                    .filter(|player| [one, other].contains(player))
                {
                    *player = if *player == one { other } else { one };
                }
            }
            Event::CardboardSet { table, is_on, by_default } => {
                let Some(table) = self.draft.as_mut().map(|draft| &mut draft.tables[table]) else { return };
                (table.is_cardboard, table.is_as_ordered) = (is_on, !by_default);
            }
            Event::ScenarioSet { ref scenario } => {
                let Some(draft) = &mut self.draft else { return };
                draft.scenario = Arc::clone(scenario);
                draft.tables.iter_mut().for_each(|table| table.scenario = Arc::clone(scenario));
            }
            Event::Started => {
                self.players
                    .iter_mut()
                    .for_each(|player| player.is_in_play |= player.attendance == Attendance::Present);
                self.rounds.extend(self.draft.take());
            }
            Event::Challenged { players, challenger, is_cardboard } => {
                let table = Table::new(players, 0, self.settings.scenario(self.rounds[0].tables.len()));
                self.rounds[0].tables.push(Table { challenger: Some(challenger), is_cardboard, ..table });
            }
            Event::BidsInvited { place } => {
                let close = Some(now + self.settings.time_to_bid());
                let table = self.change_table(place);
                (table.bids_close, table.shared_ends) = (close, close);
            }
            Event::Bid { place, side, points } => self.table_mut(place).bids[side] = Some(points),
            Event::GameOpened { place, players, handicap, id } => {
                let ends = self.settings.round_time.map(|time| now + time);
                let table = self.change_table(place);
                (table.bids_close, table.shared_ends) = (None, ends);
                table.games.push(Game {
                    players,
                    handicap,
                    id,
                    abandoned: Vec::new(),
                    ends,
                    extra: 0,
                    verdict: None,
                    is_awarded: false,
                    touched: 0,
                });
            }
            Event::Moved { place, is_cardboard, id } => {
                let ends = self.settings.round_time.map(|time| now + time);
                let table = self.change_table(place);
                table.is_cardboard = is_cardboard;
                if let Some(game) = table.games.last_mut() {
                    game.abandoned.extend(std::mem::replace(&mut game.id, id));
                    game.touched = row;
                    if id.is_some() {
                        (game.ends, game.extra) = (ends, 0);
                    }
                }
            }
            Event::Reported { place, verdict } => self.change_table(place).games[place.game].verdict = Some(verdict),
            Event::Awarded { place, verdict } => {
                let game = &mut self.change_table(place).games[place.game];
                (game.verdict, game.is_awarded, game.touched) = (Some(verdict), true, row);
                self.is_draft_outdated = true;
            }
            Event::Settled { place } => {
                self.table_mut(place).settled = Some(self.tables_settled);
                self.tables_settled += 1;
            }
            Event::Paused => {
                self.paused_since = Some(play);
                self.touch(|game| game.verdict.is_none());
            }
            Event::Resumed => {
                self.paused_for += self.paused_since.take().map_or(0, |since| play.saturating_sub(since));
                self.touch(|game| game.verdict.is_none());
            }
            Event::Extended { table: which, time } => {
                let tables = self.rounds.last_mut().into_iter().flat_map(|round| round.tables.iter_mut().enumerate());
                for (_, table) in tables.filter(|(nth, _)| which.is_none_or(|which| which == *nth)) {
                    table.bids_close = table.bids_close.map(|close| close + time);
                    if which.is_none() {
                        table.shared_ends = table.shared_ends.map(|ends| ends.max(now) + time);
                    }
                    for game in table.games.iter_mut().filter(|game| game.verdict.is_none()) {
                        // Time that is given after the clock has run out is all there to be used.
                        (game.ends, game.extra, game.touched) =
                            (game.ends.map(|ends| ends.max(now) + time), game.extra + time, row);
                    }
                }
            }
            Event::Finished { edition } => {
                (self.is_over, self.edition, self.draft) = (true, edition, None);
                self.touch(|_| true);
            }
        }
    }

    fn mark(&mut self, number: usize, attendance: Attendance) {
        let player = &mut self.players[number];
        (player.attendance, player.left) = (attendance, (attendance == Attendance::Withdrawn).then_some(self.head + 1));
        player.is_in_play &= attendance != Attendance::Withdrawn;
        if attendance == Attendance::Present
            && !self.rounds.is_empty()
            && !std::mem::replace(&mut player.is_in_play, true)
        {
            self.arrivals.push((self.tables_settled, number));
        }
    }

    fn change_table(&mut self, place: Place) -> &mut Table {
        self.table_mut(place).changed = self.head + 1;
        self.table_mut(place)
    }

    fn touch(&mut self, is_concerned: impl Fn(&Game) -> bool) {
        let games = self.rounds.iter_mut().flat_map(|round| &mut round.tables).flat_map(|table| &mut table.games);
        games.filter(|game| is_concerned(game)).for_each(|game| game.touched = self.head + 1);
    }

    pub(super) fn table(&self, place: Place) -> &Table {
        &self.rounds[place.round].tables[place.table]
    }

    fn table_mut(&mut self, place: Place) -> &mut Table {
        &mut self.rounds[place.round].tables[place.table]
    }

    pub(super) fn games(&self) -> impl Iterator<Item = (Place, &Game)> {
        self.rounds.iter().enumerate().flat_map(|(round, Round { tables, .. })| {
            tables.iter().enumerate().flat_map(move |(table, Table { games, .. })| {
                games.iter().enumerate().map(move |(game, it)| (Place { round, table, game }, it))
            })
        })
    }

    /// The tables that have games to finish, each with the place of its latest.
    pub(super) fn open_tables(&self) -> impl Iterator<Item = (Place, &Table)> {
        let round = self.rounds.len().saturating_sub(1);
        let tables = self.rounds.last().into_iter().flat_map(|round| round.tables.iter().enumerate());
        let open = tables.filter(|(_, table)| table.settled.is_none());
        open.map(move |(table, it)| (Place { round, table, game: it.games.len().saturating_sub(1) }, it))
    }

    pub(super) fn open_table_of(&self, player: usize) -> Option<(Place, &Table)> {
        self.open_tables().find(|(_, table)| table.seats(player))
    }

    pub(super) fn present(&self) -> impl Iterator<Item = usize> {
        (0..self.players.len()).filter(|&player| self.players[player].attendance == Attendance::Present)
    }

    pub(super) fn names(&self, players: PerSide<usize>) -> PerSide<&str> {
        PerSide::from_fn(|side| self.players[players[side]].name.as_str())
    }

    pub(super) fn instruction(&self, game: &Game) -> MatchInstruction {
        MatchInstruction {
            number: self.head,
            is_paused: self.paused_since.is_some(),
            ends: game.ends.and_then(|ends| self.play_time_of(ends)),
            extra: game.extra,
            reseats: PerSide::from_fn(|side| self.players[game.players[side]].reseats),
            verdict: game.verdict.filter(|_| game.is_awarded),
            is_public: self.is_over,
            is_abandoned: false,
        }
    }

    /// What its matches have to be told of the rows after one.
    pub(super) fn instructions_after(&self, row: u32) -> Vec<(Uuid, MatchInstruction)> {
        let instructions = |game: &Game| {
            let (instruction, mut instructions) = (self.instruction(game), Vec::new());
            instructions.extend(
                game.abandoned
                    .iter()
                    .map(|&id| (id, MatchInstruction { is_abandoned: true, verdict: None, ..instruction })),
            );
            instructions.extend(game.id.map(|id| (id, instruction)));
            instructions
        };
        self.games().filter(|(_, game)| game.touched > row).flat_map(|(_, game)| instructions(game)).collect()
    }

    /// When it next has something to do by itself, in play time.
    pub(super) fn alarm(&self) -> Option<u64> {
        self.play_time_of(self.open_tables().filter_map(|(_, table)| table.bids_close).min()?)
    }
}
