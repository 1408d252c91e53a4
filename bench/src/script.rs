//! Whole matches between `regular` bots, played beforehand so that no thinking is timed.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use defilade_bot::{Bot, Level};
use defilade_protocol::{PerSide, Side};
use defilade_rules::Audience;
use defilade_rules::dice::{FairDice, Seed};
use defilade_server::catalogue::Catalogue;
use defilade_server::matches::Terms;
use uuid::Uuid;

const SEED: Seed = Seed([1; 32]);

/// Dice with a fixed seed, which cost as much to roll as a real match's.
pub fn dice() -> FairDice {
    FairDice { seed: SEED, nonces: PerSide::default() }
}

pub struct Script {
    pub scenario: &'static str,
    pub hand_overs: Vec<HandOver>,
}

pub struct HandOver {
    pub side: Side,
    pub prompt: u64,
    /// The whole segment, as JSON.
    pub orders: String,
    /// Whether the segment holds only the order that hands over.
    pub is_pass: bool,
}

impl Script {
    pub fn play(scenario: &'static str, seed: u64) -> Result<Self> {
        let terms = Terms::new(Uuid::nil(), Arc::clone(Catalogue::built_in().find(scenario)?), None, SEED)?;
        let mut referee = terms.scenario.open(&terms.optional_rules);
        let bots = PerSide::from_fn(|side| Bot::new(Level::Regular, 2 * seed + side as u64));
        // As the server does when its dice are loaded.
        for side in Side::BOTH {
            while let Some(placings) = referee.picture(side.into()).draw_secrets(0) {
                referee.decide(side, &placings, &dice())?;
            }
        }
        let mut hand_overs = Vec::new();
        while let Some(&side) = referee.picture(Audience::Public).waiting_for().first() {
            let picture = referee.picture(side.into());
            let prompt = picture.prompt_id().context("a side is waited for, and has no prompt")?;
            let proposals = bots[side].proposals(&picture.knowledge(), &AtomicBool::new(false));
            let taken = proposals.iter().find_map(|orders| Some((orders, referee.decide(side, orders, &dice()).ok()?)));
            let (orders, ruling) = taken.context("a bot had no legal proposal")?;
            let (orders, is_pass) = (serde_json::to_string(orders)?, ruling.orders.len() == 1);
            hand_overs.push(HandOver { side, prompt, orders, is_pass });
        }
        Ok(Self { scenario, hand_overs })
    }
}
