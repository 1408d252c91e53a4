//! What each game gives the levels that think.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use defilade_protocol::{PerSide, ScenarioSummary, Side};
use defilade_rules::dice::Occasion;
use defilade_rules::{Knowledge, Picture, Sandbox, Sketch};
use fastrand::Rng;

use crate::Level;
use crate::network::Networks;
use crate::player::Player;

pub trait Game {
    type Sketch: Sketch;
    type Sandbox: Sandbox<Sketch = Self::Sketch>;
    type Weights: Copy;

    fn sketch_in(knowledge: &Knowledge) -> Option<&Self::Sketch>;

    fn weights(&self, level: Level, side: Side) -> Self::Weights;

    fn networks() -> &'static Networks;

    fn player(&self, level: Level, side: Side, style: u64) -> Player<'static, Self::Weights> {
        let (networks, temperature) = match level {
            Level::Regular | Level::Veteran => (Self::networks(), 0.15),
            Level::Gentle | Level::Tutor => (Networks::NONE, 0.5),
            _ => (Networks::NONE, 0.1),
        };
        Player { weights: self.weights(level, side), networks, temperature, style, notes: None }
    }

    /// The same weights, made bolder by `boldness`, which runs from -1 to 1.
    fn emboldened(weights: Self::Weights, boldness: f32) -> Self::Weights;

    /// Drafts a segment.
    fn draft(&self, sketch: &mut Self::Sketch, player: &Player<'_, Self::Weights>, rng: &mut Rng);

    /// Samples a match that fits all that the side has seen. `None` if the guesses did not fit.
    fn sample_world(&self, sketch: &Self::Sketch, rng: &mut Rng) -> Option<Self::Sandbox>;

    /// The turn before which a playout from this picture stops.
    fn horizon(&self, sketch: &Self::Sketch) -> u32;

    /// What a position is judged by as a turn begins. Each figure is of the order of 1.
    fn figures(&self, sandbox: &Self::Sandbox) -> Vec<f32>;

    fn summary(sketch: &Self::Sketch) -> &ScenarioSummary;

    /// Who has won a match that is over. No one has won a draw.
    fn winner(sandbox: &Self::Sandbox) -> Option<Side> {
        let sketch = sandbox.sketch(Side::Attacker);
        Self::summary(sketch).side_called(sketch.outcome()?.winner.as_ref()?)
    }

    /// How the attacker stands, from -1 to 1.
    fn evaluate(&self, sandbox: &Self::Sandbox) -> f32 {
        let opinion = Self::networks().prospects(&self.figures(sandbox));
        match called_in(sandbox) {
            Some(_) => opinion,
            // The network still has a say, which keeps a side trying when every playout ends the same way.
            None => 0.95 * Self::winner(sandbox).map_or(0.0, sign_of) + 0.05 * opinion,
        }
    }

    /// The reason for some of the orders that have been added to a picture's draft, as a sentence. `which` are their
    /// places in that draft.
    fn explain(&self, before: &Self::Sketch, drafted: &Self::Sketch, which: &[usize]) -> String;

    /// The number of playouts that takes about a second.
    fn playouts(&self, sketch: &Self::Sketch) -> u32;

    /// Each side's losses at the end, in the game's own measure.
    fn losses(sandbox: &Self::Sandbox) -> PerSide<u32>;

    /// The place of each of a side's units, by its id, as a heat map names places.
    fn places(sketch: &Self::Sketch) -> BTreeMap<String, String>;

    /// The places from which a side's draft fires, and at which it closes with the enemy.
    fn fights(sketch: &Self::Sketch) -> Vec<String>;
}

pub fn sign_of(side: Side) -> f32 {
    if side == Side::Attacker { 1.0 } else { -1.0 }
}

pub fn called_in(world: &impl Sandbox) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| world.sketch(side).prompt_id().is_some())
}

/// Dice for a sandbox. As in a match, each depends only on what it is for, so that two playouts can share them.
pub fn dice(seed: u64) -> impl Fn(&Occasion) -> u8 {
    move |occasion| {
        let mut hasher = DefaultHasher::new();
        (seed, occasion.turn, &occasion.purpose, &occasion.subject, occasion.count).hash(&mut hasher);
        (hasher.finish() % u64::from(occasion.faces)) as u8 + 1
    }
}
