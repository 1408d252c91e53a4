//! What the twin test needs of a game.

use defilade_protocol::{Intervention, PerAudience, Side};
use fastrand::Rng;

use crate::twin::Twin;

/// What an oracle has found since it was last cleared.
#[derive(Clone, Default)]
pub struct Findings {
    pub reveals: PerAudience<Vec<String>>,
    /// The situations that have come about in which a secret is most easily given away.
    pub met: Vec<String>,
    /// Something was too close for it to call.
    pub is_unsure: bool,
    pub is_over: bool,
}

/// A game's closed list of reveals, as code of the test's own.
pub trait Oracle: Clone {
    type Player: Player<Self>;
    /// Listing every order is slow, so with more units than this it is done only now and then.
    const FEW_UNITS: usize;

    /// Takes in the events of one request.
    fn read(&mut self, events: &str);

    fn findings(&self) -> &Findings;

    fn forget(&mut self);

    /// Whether any unit is elsewhere, or in another state, than in the twin.
    fn differs_from(&self, twin: &Self) -> bool;

    /// The kinds of secret in which it differs from the twin, of those that are counted.
    fn secrets_apart(&self, _twin: &Self) -> Vec<&'static str> {
        Vec::new()
    }

    /// Of both sides.
    fn units(&self) -> Vec<String>;

    /// Where a side's units truly are.
    fn places_of(&self, side: Side) -> Vec<String>;

    /// A place on the map.
    fn somewhere(&self, rng: &mut Rng) -> String;

    /// Whether a side would perceive a ruling on an enemy unit. With none, it is no such ruling, or too close to call.
    fn perceives(&self, side: Side, ruling: &Intervention) -> Option<bool>;

    /// Semicolons part those that are given together.
    fn standing_orders(&self, side: Side, unit: &str) -> Vec<String>;

    /// Orders that might be refused, or foreseen, in a way that tells of a unit, a place or a target.
    fn baits(&self, units: [&str; 2], place: &str, target: &str, rng: &mut Rng) -> Vec<String>;
}

/// Random play for one segment.
pub trait Player<O: Oracle> {
    fn new(side: Side, rng: Rng) -> Self;

    /// With none, it hands over.
    fn next_order(&mut self, twin: &mut Twin<O>) -> Option<String>;

    /// Drafts something like the other twin's draft.
    fn vary(&mut self, twin: &mut Twin<O>, draft: &[String]);
}
