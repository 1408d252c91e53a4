//! The level `random`, which picks any option.

use defilade_protocol::Orders;
use defilade_rules::Sketch;
use fastrand::Rng;

/// Picks random options until one cannot be drafted locally, which is usually the hand-over.
pub fn request(sketch: &impl Sketch, rng: &mut Rng) -> Orders {
    let (mut sketch, mut picked) = (sketch.clone(), Vec::new());
    while let Some(choice) = rng.choice(sketch.options(None).unwrap_or_default()) {
        let goes_on = sketch.try_draft(&choice.order);
        picked.push(choice.order);
        if !goes_on {
            break;
        }
    }
    picked.into_iter().collect()
}
