//! The level `random`, which picks any option.

use defilade_protocol::Orders;
use defilade_rules::Sketch;
use fastrand::Rng;

/// It picks until it picks one that only the referee can take, which is as a rule the hand-over.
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
