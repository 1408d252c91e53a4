//! What is fixed when a match is created.

use std::sync::Arc;

use defilade_protocol::{Error, ErrorCode, OptionalRule, Side};
use defilade_rules::dice::Seed;
use defilade_rules::{Audience, Picture, Scenario};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::auth::keys::Attempt;
use crate::auth::secrets::Code;
use crate::catalogue::{self, Catalogue, Reader};
use crate::origin::Origin;
use crate::seat_id::SeatId;
use crate::store::StoredTerms;

#[derive(Clone)]
pub struct Terms {
    pub id: Uuid,
    pub scenario: Arc<dyn Scenario>,
    pub optional_rules: Vec<String>,
    pub seed: Seed,
    pub origin: Option<Origin>,
}

/// The optional rules that were chosen, or else the scenario's own, with all that they include.
pub fn rules_in_force(scenario: &dyn Scenario, chosen: Option<&[String]>) -> Result<Vec<String>, Error> {
    let offered = &scenario.summary().optional_rules;
    let names = |name: &String, rule: &str| name.trim().replace([' ', '_'], "-").eq_ignore_ascii_case(rule);
    if let Some(stray) = chosen.into_iter().flatten().find(|name| offered.iter().all(|rule| !names(name, &rule.name))) {
        let known: Vec<_> = offered.iter().map(|rule| rule.name.as_str()).collect();
        let stray: String = stray.chars().take(40).collect();
        let known = if known.is_empty() { "none".into() } else { known.join(", ") };
        let message = format!("There is no optional rule {stray:?}. The game has {known}.");
        return Err(Error::new(ErrorCode::Malformed, message));
    }
    let is_chosen = |rule: &&OptionalRule| chosen.map_or(rule.on, |all| all.iter().any(|name| names(name, &rule.name)));
    let by_preset: Vec<_> = offered.iter().filter(is_chosen).flat_map(|rule| &rule.includes).collect();
    let in_force = offered.iter().filter(|rule| is_chosen(rule) || by_preset.contains(&&rule.name));
    Ok(in_force.map(|rule| rule.name.clone()).collect())
}

impl Terms {
    /// A new match's terms, with the optional rules that are `chosen`, or else the scenario's.
    pub fn new(id: Uuid, scenario: Arc<dyn Scenario>, chosen: Option<&[String]>, seed: Seed) -> Result<Self, Error> {
        Ok(Self { id, optional_rules: rules_in_force(&*scenario, chosen)?, scenario, seed, origin: None })
    }

    /// The same terms for another match, with dice of its own.
    pub(super) fn again(&self, id: Uuid) -> Self {
        Self { id, seed: Seed(crate::auth::secrets::random()), ..self.clone() }
    }

    /// A number that no player can foresee or draw again, and nothing secret can change.
    pub(super) fn luck(&self, occasion: &str) -> u64 {
        let bytes = Sha256::new().chain_update(self.seed.0).chain_update(occasion).finalize();
        u64::from_le_bytes(bytes.as_chunks().0[0])
    }

    /// The link that a request's key stands for, and what is stored in place of that key, which would give the link.
    pub(super) fn link_of(&self, seat: SeatId, key: Uuid) -> (Code, Uuid) {
        let attempt = Attempt::keyed(&self.seed.to_hex(), key, &seat.to_string(), "");
        (attempt.code(self.id), attempt.id())
    }

    /// What everyone calls a seat.
    pub(super) fn seat_name(&self, seat: SeatId) -> &str {
        seat.side().map_or("Umpire", |side| self.side_name(side))
    }

    pub(super) fn side_name(&self, side: Side) -> &str {
        self.scenario.summary().name_of(side)
    }

    /// What an audience knows before it has been told anything.
    pub(super) fn blank_picture(&self, audience: Audience) -> Box<dyn Picture> {
        Arc::clone(&self.scenario).blank_picture(&self.optional_rules, audience)
    }

    /// Finds a side by its name or its role, or by the start of its name.
    pub(super) fn side_called(&self, name: &str) -> Result<Side, Error> {
        let summary = self.scenario.summary();
        summary.side_called(name).ok_or_else(|| {
            let [attacker, defender] = &summary.sides;
            Error::new(ErrorCode::Malformed, format!("There is no such side. The sides are {attacker} and {defender}."))
        })
    }

    /// The scenario, with the optional rules of this match.
    pub(super) fn published(&self, reader: Reader) -> defilade_protocol::Scenario {
        let mut scenario = catalogue::publish(self.scenario.as_ref(), reader);
        scenario.summary.optional_rules.iter_mut().for_each(|rule| rule.on = self.optional_rules.contains(&rule.name));
        defilade_protocol::Scenario { library: self.origin.as_ref().map(Origin::to_wire), ..scenario }
    }

    /// Whether the operator vouches for its scenario: as one of the server's own, or as a revision that he has featured.
    pub(super) fn is_offered(&self, catalogue: &Catalogue) -> bool {
        self.origin.as_ref().is_some_and(|origin| origin.is_featured) || catalogue.offers(&*self.scenario)
    }

    pub(super) fn is_written_by(&self, account: Option<Uuid>) -> bool {
        self.origin.as_ref().is_some_and(|origin| Some(origin.author) == account)
    }

    pub(super) fn to_stored(&self, created_at: u64) -> StoredTerms {
        StoredTerms {
            scenario_id: self.scenario.summary().id.clone(),
            scenario: self.scenario.resolved().clone(),
            optional_rules: serde_json::Value::from(self.optional_rules.clone()).to_string(),
            seed: self.seed.to_hex(),
            created_at: created_at.cast_signed(),
            origin: self.origin.as_ref().map(crate::to_json),
        }
    }

    pub(super) async fn from_stored(id: Uuid, stored: StoredTerms, catalogue: &Catalogue) -> Result<Self, String> {
        Ok(Self {
            id,
            scenario: catalogue.open(stored.scenario).await?,
            optional_rules: serde_json::from_str(&stored.optional_rules).map_err(|why| format!("its rules: {why}"))?,
            seed: Seed::from_hex(&stored.seed).ok_or("its seed is not hex")?,
            origin: stored
                .origin
                .map(|it| serde_json::from_str(&it))
                .transpose()
                .map_err(|why| format!("its origin: {why}"))?,
        })
    }
}
