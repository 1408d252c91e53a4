//! The level `random`, which picks any option.

use defilade_rules::Sketch;
use fastrand::Rng;

/// Drafts random options until it picks one that cannot be drafted, which is usually the hand-over.
pub fn draft(sketch: &mut impl Sketch, rng: &mut Rng) {
    while rng.choice(sketch.options(None).unwrap_or_default()).is_some_and(|choice| sketch.try_draft(&choice.order)) {}
    sketch.draft_duties(rng.u64(..));
}
