//! Accounts' seats, challenges and ratings.

use defilade_protocol::{PerSide, Rating, RatingChange, Side};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use uuid::Uuid;

use super::either::Transaction;
use super::{Store, StoreError};

/// A challenge's body, who made it, his rating, and whom it is for.
pub type StoredChallenge = (String, String, Option<f64>, Option<String>);

/// What is known of a match's players outside the match, for one of its seats.
#[derive(Default)]
pub struct Players {
    /// The other account's name, if this seat may know it.
    pub opponent: Option<String>,
    pub rating: Option<RatingChange>,
}

impl Players {
    fn new(opponent: Option<String>, before: Option<f64>, after: Option<f64>) -> Self {
        let change =
            |(before, after): (f64, f64)| RatingChange { before: before.round() as i32, after: after.round() as i32 };
        Self { opponent, rating: before.zip(after).map(change) }
    }
}

impl Transaction {
    /// Updates both players' ratings. Each match is a rating period of its own. An account that has been deleted counts
    /// as a newcomer.
    pub(super) async fn rate(
        &mut self,
        id: Uuid,
        ruleset: &str,
        accounts: PerSide<Uuid>,
        winner: Option<Side>,
    ) -> Result<u64, StoreError> {
        // Counting the game is also what locks the row until the new rating is in it.
        const COUNT: &str = "INSERT INTO ratings (account_id, ruleset, rating, deviation, volatility, games)
            SELECT id, $2, $3, $4, $5, 1 FROM accounts WHERE id = $1
            ON CONFLICT (account_id, ruleset) DO UPDATE SET games = ratings.games + 1 RETURNING rating, deviation, volatility";
        const SET: &str =
            "UPDATE ratings SET rating = $3, deviation = $4, volatility = $5 WHERE account_id = $1 AND ruleset = $2";
        const NOTE: &str =
            "UPDATE listings SET rating_before = $3, rating_after = $4 WHERE match_id = $1 AND account_id = $2";
        const CHART: &str = "UPDATE archived_players SET rating = $3 WHERE match_id = $1 AND account_id = $2";
        let new = Glicko2Rating::new();
        let (mut before, mut sides) = (PerSide::from_fn(|_| new), Side::BOTH);
        sides.sort_by_key(|&side| accounts[side]);
        for side in sides {
            let found: Option<(f64, f64, f64)> = select!(
                self,
                fetch_optional,
                COUNT,
                accounts[side],
                ruleset,
                new.rating,
                new.deviation,
                new.volatility
            );
            before[side] = found.map_or(new, Glicko2Rating::from);
        }
        let outcome =
            winner.map_or(Outcomes::DRAW, |side| if side == Side::Attacker { Outcomes::WIN } else { Outcomes::LOSS });
        let (attacker, defender) = glicko2(&before.attacker, &before.defender, &outcome, &Glicko2Config::new());
        let mut changed = 0;
        for (side, after) in Side::BOTH.into_iter().zip([attacker, defender]) {
            execute!(self, NOTE, id, accounts[side], before[side].rating, after.rating);
            execute!(self, CHART, id, accounts[side], after.rating);
            changed += execute!(self, SET, accounts[side], ruleset, after.rating, after.deviation, after.volatility);
        }
        Ok(changed)
    }
}

impl Store {
    pub async fn openings_by(&self, opener: &str) -> Result<u32, StoreError> {
        let (count,): (i64,) =
            select!(self.reader, fetch_one, "SELECT count(*) FROM openings WHERE opener = $1", opener);
        Ok(count as u32)
    }

    pub async fn forget_openings(&self, before: u64) -> Result<(), StoreError> {
        let forget = claiming!(
            self.writer,
            "DELETE FROM openings WHERE match_id IN (SELECT match_id FROM openings WHERE created_at < $1",
            ")"
        );
        execute!(self.writer, forget, before.cast_signed());
        Ok(())
    }

    /// An account's matches, each with its body and its date, the latest to change first.
    pub async fn listings(&self, account: Uuid) -> Result<Vec<(String, i64, Players)>, StoreError> {
        const LIST: &str = "SELECT own.body, own.updated_at, accounts.name, own.rating_before, own.rating_after
            FROM listings own
            LEFT JOIN listings other ON other.match_id = own.match_id AND other.named AND other.side IN ('attacker', 'defender')
                AND own.side NOT LIKE other.side || '%'
            LEFT JOIN accounts ON accounts.id = other.account_id WHERE own.account_id = $1 ORDER BY own.updated_at DESC";
        let rows: Vec<(_, _, _, _, _)> = select!(self.reader, fetch_all, LIST, account);
        Ok(rows
            .into_iter()
            .map(|(body, at, name, before, after)| (body, at, Players::new(name, before, after)))
            .collect())
    }

    pub async fn players(&self, id: Uuid, side: Side) -> Result<Players, StoreError> {
        const READ: &str = "SELECT accounts.name, own.rating_before, own.rating_after FROM matches
            LEFT JOIN listings own ON own.match_id = matches.id AND own.side = $2
            LEFT JOIN listings other ON other.match_id = matches.id AND other.named AND other.side IN ('attacker', 'defender') AND other.side <> $2
            LEFT JOIN accounts ON accounts.id = other.account_id WHERE matches.id = $1";
        let row: Option<(_, _, _)> = select!(self.reader, fetch_optional, READ, id, side.as_str());
        Ok(row.map(|(name, before, after)| Players::new(name, before, after)).unwrap_or_default())
    }

    /// The challenges that an account has made or could accept: its own and those to it first, and then the newest.
    pub async fn challenges(&self, account: Option<Uuid>) -> Result<Vec<StoredChallenge>, StoreError> {
        const LIST: &str = "SELECT c.body, maker.name, r.rating, opponent.name FROM challenges c
            JOIN accounts maker ON maker.id = c.account_id LEFT JOIN accounts opponent ON opponent.id = c.opponent_id
            LEFT JOIN ratings r ON r.account_id = c.account_id AND r.ruleset = c.ruleset
            WHERE (c.opponent_id IS NULL OR c.opponent_id = $1 OR c.account_id = $1) AND NOT maker.banned
                AND NOT EXISTS (SELECT 1 FROM blocks b WHERE (b.account_id = $1 AND b.blocked_id = maker.id) OR (b.account_id = maker.id AND b.blocked_id = $1))
            ORDER BY c.account_id = $1 DESC, c.opponent_id IS NULL, c.created_at DESC LIMIT 200";
        Ok(select!(self.reader, fetch_all, LIST, account.unwrap_or_default()))
    }

    /// An account's own, or else the best of everyone's.
    pub async fn ratings(&self, account: Option<Uuid>) -> Result<Vec<Rating>, StoreError> {
        const LIST: &str =
            "SELECT name, ruleset, rating, deviation, games FROM ratings JOIN accounts ON id = account_id
            WHERE $1 IS NULL OR id = $1 ORDER BY rating DESC, name_key LIMIT 200";
        let rows: Vec<(_, _, f64, f64, i64)> = select!(self.reader, fetch_all, LIST, account);
        let rating = |(name, ruleset, rating, deviation, games): (_, _, f64, f64, i64)| Rating {
            name,
            ruleset,
            rating: rating.round() as i32,
            deviation: deviation.round() as u32,
            games: games as u32,
        };
        Ok(rows.into_iter().map(rating).collect())
    }
}
