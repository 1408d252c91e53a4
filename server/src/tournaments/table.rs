//! Two players at a table, and their games.

use std::cmp::Ordering;
use std::sync::Arc;

use defilade_protocol::tournaments::{Decider, Verdict};
use defilade_protocol::{PerSide, Side};
use defilade_rules::CONCEDED_MARGIN;
use uuid::Uuid;

use super::settings::{ScenarioCopy, TournamentSettings};

#[derive(Clone)]
pub(super) struct Table {
    /// As they were paired.
    pub players: PerSide<usize>,
    /// Its place in a knock-out's bracket.
    pub slot: usize,
    pub scenario: Arc<ScenarioCopy>,
    pub is_cardboard: bool,
    /// Whether the organiser has said so, or said not.
    pub is_as_ordered: bool,
    pub challenger: Option<usize>,
    /// By the sides that they were paired for.
    pub bids: PerSide<Option<i32>>,
    /// While they are awaited, in the tournament's own time.
    pub bids_close: Option<u64>,
    /// When its bids or its game would end, but for any time that this table alone has been given.
    pub shared_ends: Option<u64>,
    pub games: Vec<Game>,
    /// How many tables were settled before it.
    pub settled: Option<usize>,
    /// The last row in which it got a game or a result.
    pub changed: u32,
}

#[derive(Clone)]
pub(super) struct Game {
    pub players: PerSide<usize>,
    pub handicap: i32,
    pub id: Option<Uuid>,
    /// The matches that it left for cardboard.
    pub abandoned: Vec<Uuid>,
    /// In the tournament's own time.
    pub ends: Option<u64>,
    pub extra: u64,
    pub verdict: Option<Verdict>,
    pub is_awarded: bool,
    /// The last row that its match has to be told of.
    pub touched: u32,
}

pub(super) fn side_of(players: PerSide<usize>, player: usize) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| players[side] == player)
}

pub(super) fn swapped(players: PerSide<usize>) -> PerSide<usize> {
    PerSide::from_fn(|side| players[side.enemy()])
}

impl Game {
    /// A side's half points and its margin, which is below 0 for a loss.
    pub fn score(&self, side: Side) -> Option<(u32, i32)> {
        let Verdict { winner, forfeit, margin } = self.verdict?;
        Some(match winner {
            Some(winner) if winner == side => (2, margin.cast_signed()),
            Some(_) => (0, -margin.cast_signed()),
            None => (u32::from(!forfeit), 0),
        })
    }
}

impl Table {
    pub fn new(players: PerSide<usize>, slot: usize, scenario: Arc<ScenarioCopy>) -> Self {
        Self {
            players,
            slot,
            scenario,
            is_cardboard: false,
            is_as_ordered: false,
            challenger: None,
            bids: PerSide::default(),
            bids_close: None,
            shared_ends: None,
            games: Vec::new(),
            settled: None,
            changed: 0,
        }
    }

    pub fn seats(&self, player: usize) -> bool {
        side_of(self.players, player).is_some()
    }

    pub fn in_play(&self) -> Option<&Game> {
        self.games.last().filter(|game| game.verdict.is_none())
    }

    /// A player's half points and margin over all its games.
    pub fn score(&self, player: usize) -> (u32, i32) {
        let scores = self.games.iter().filter_map(|game| game.score(side_of(game.players, player)?));
        scores.fold((0, 0), |sum, score| (sum.0 + score.0, sum.1 + score.1))
    }

    /// On games, then on margins if every win has one, and then on fewer forfeits.
    pub fn leader(&self) -> Option<usize> {
        let verdicts = || self.games.iter().filter_map(|game| Some((game.players, game.verdict?)));
        let has_margins = verdicts().all(|(_, verdict)| verdict.winner.is_none() || verdict.margin > 0);
        let claim = |player| {
            // A table that was settled when a forfeit counted for less must keep its winner.
            let walkovers = verdicts().filter(|(_, verdict)| verdict.forfeit && verdict.margin == CONCEDED_MARGIN);
            let walkovers = walkovers.filter(|(players, verdict)| verdict.winner == side_of(*players, player));
            let (points, margin) = self.score(player);
            (points, if has_margins { margin } else { 0 }, walkovers.count())
        };
        let PerSide { attacker, defender } = self.players;
        match claim(attacker).cmp(&claim(defender)) {
            Ordering::Greater => Some(attacker),
            Ordering::Less => Some(defender),
            Ordering::Equal => None,
        }
    }

    pub fn is_forfeited_by_both(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.score(self.players[side]).0 == 0)
    }

    /// Who goes through at a table of a knock-out. A correction can make a settled table level, and then no replay is
    /// held.
    pub fn goes_through(&self, settings: &TournamentSettings) -> Option<usize> {
        let last = self.games.last().filter(|_| self.settled.is_some() && !self.is_forfeited_by_both())?;
        Some(self.leader().unwrap_or(match settings.decider {
            Decider::Seed => self.players.attacker.min(self.players.defender),
            _ => last.players.defender,
        }))
    }
}
