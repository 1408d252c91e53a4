//! What is fixed when a match is created. Its scenario is stored once for all the matches that have it.

use defilade_protocol::PerSide;
use defilade_rules::Resolved;
use uuid::Uuid;

use super::{Appended, Store, StoreError, StoredRow, Transaction};

/// It holds the seed, so it has no `Debug`.
#[derive(Clone, PartialEq, Eq)]
pub struct StoredTerms {
    pub scenario_id: String,
    pub scenario: Resolved,
    pub optional_rules: String,
    pub seed: String,
    pub created_at: i64,
    /// The revision in the library that it uses, as JSON.
    pub origin: Option<String>,
}

impl Transaction {
    /// Gives its hash.
    pub(super) async fn add_scenario(&mut self, scenario: &Resolved) -> Result<String, StoreError> {
        const INSERT: &str = "INSERT INTO scenarios (hash, format, public, attacker, defender, source)
            VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (hash) DO NOTHING";
        let (hash, Resolved { format, public, sides, source, .. }) = (scenario.hash(), scenario);
        execute!(self, INSERT, &hash, i64::from(*format), public, &sides.attacker, &sides.defender, source);
        Ok(hash)
    }

    pub(super) async fn create(
        &mut self,
        id: Uuid,
        terms: &StoredTerms,
        first: &StoredRow,
    ) -> Result<Appended, StoreError> {
        const INSERT: &str =
            "INSERT INTO matches (id, ruleset, scenario_id, scenario_hash, optional_rules, seed, created_at, origin)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (id) DO NOTHING";
        const FIRST_ROW: &str = "INSERT INTO match_rows (match_id, number, body, secret_of) VALUES ($1, 1, $2, '')";
        let StoredTerms { scenario_id, scenario, optional_rules, seed, created_at, origin } = terms;
        let hash = self.add_scenario(scenario).await?;
        if execute!(self, INSERT, id, &scenario.ruleset, scenario_id, &hash, optional_rules, seed, created_at, origin)
            == 0
        {
            return Ok(Appended::TooLate);
        }
        execute!(self, FIRST_ROW, id, &first.body);
        self.apply(id, &first.effects).await.map(|()| Appended::Durably)
    }
}

impl Store {
    /// Stores a match together with its row 1, unless there is one with that id.
    pub async fn create(&self, id: Uuid, terms: &StoredTerms, first: &StoredRow) -> Result<Appended, StoreError> {
        let mut transaction = self.writer.begin().await?;
        let created = transaction.create(id, terms, first).await?;
        if created == Appended::Durably {
            transaction.commit().await?;
        }
        Ok(created)
    }

    /// A match that could not be converted has an empty scenario, which no game can open.
    pub async fn terms(&self, id: Uuid) -> Result<Option<StoredTerms>, StoreError> {
        const QUERY: &str = "SELECT scenario_id, optional_rules, seed, created_at, ruleset, coalesce(format, 0),
                coalesce(public, ''), coalesce(attacker, ''), coalesce(defender, ''), coalesce(source, ''), origin
            FROM matches LEFT JOIN scenarios ON hash = scenario_hash WHERE id = $1";
        let found: Option<(_, _, _, _, _, i64, _, _, _, _, _)> = select!(self.reader, fetch_optional, QUERY, id);
        Ok(found.map(
            |(
                scenario_id,
                optional_rules,
                seed,
                created_at,
                ruleset,
                format,
                public,
                attacker,
                defender,
                source,
                origin,
            )| {
                let scenario =
                    Resolved { format: format as u32, ruleset, public, sides: PerSide { attacker, defender }, source };
                StoredTerms { scenario_id, scenario, optional_rules, seed, created_at, origin }
            },
        ))
    }
}
