//! What the coach says. All of it is worked out from what the asking side knew.

use macro_rules_attribute::apply;

use crate::Choice;
use crate::shape::answer;

/// A way to play a segment.
#[apply(answer!)]
pub struct Suggestion {
    /// The orders to add to the draft, in turn. The hand-over is left to the player.
    pub orders: Vec<Choice>,
    /// The reason, in a sentence.
    pub why: String,
}

/// A decision that cost its side dearly.
#[apply(answer!)]
pub struct Misstep {
    /// The step of the replay that shows the table just before it.
    pub step: u32,
    /// Its turn, which is 0 for set-up.
    pub turn: u32,
    /// How much less the side could expect to score, where a win is 100. It is an estimate.
    pub cost: u32,
    /// The orders that were given. A pass has none.
    pub played: Vec<Choice>,
    /// What would have done better.
    pub better: Suggestion,
}
