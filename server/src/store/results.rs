//! How each scenario has played, between people and between bots. A scenario goes by the hash of its resolved form.

use defilade_protocol::{BotTrial, PerSide};

use super::{Store, StoreError};

impl Store {
    /// The number of matches between two people, each side's wins, and the turns of them all.
    pub async fn results(&self, hash: &str) -> Result<(u32, PerSide<u32>, i64), StoreError> {
        const SUMS: &str = "SELECT COUNT(*), COUNT(*) FILTER (WHERE winner = 'attacker'),
            COUNT(*) FILTER (WHERE winner = 'defender'), CAST(coalesce(SUM(turns), 0) AS BIGINT)
            FROM results WHERE scenario_hash = $1";
        let (games, attacker, defender, turns): (i64, i64, i64, i64) = select!(self.reader, fetch_one, SUMS, hash);
        Ok((games as u32, PerSide { attacker: attacker as u32, defender: defender as u32 }, turns))
    }

    pub async fn trial(&self, hash: &str) -> Result<Option<BotTrial>, StoreError> {
        let row: Option<(String,)> =
            select!(self.reader, fetch_optional, "SELECT trial FROM trials WHERE scenario_hash = $1", hash);
        Ok(row.and_then(|(trial,)| serde_json::from_str(&trial).ok()))
    }

    /// Keeps whichever has gone further. It is deleted with its entry in the library, if it has one.
    pub async fn save_trial(&self, hash: &str, entry: Option<&str>, trial: &BotTrial) -> Result<(), StoreError> {
        const SAVE: &str = "INSERT INTO trials (scenario_hash, library_id, games, trial) VALUES ($1, $2, $3, $4)
            ON CONFLICT (scenario_hash) DO UPDATE SET games = $3, trial = $4 WHERE trials.games < $3";
        execute!(self.writer, SAVE, hash, entry, i64::from(trial.results.games), crate::to_json(trial));
        Ok(())
    }
}
