//! Trains the judge on the results of games between regulars.

use defilade_bot::simulation::Table;
use defilade_bot::{Bot, Judge, Level};
use defilade_protocol::{PerSide, Side};
use fastrand::Rng;

use crate::in_parallel;

const GAMES: u64 = 16_000;
/// The first so many games are kept for measuring.
const HELD_OUT: usize = 1_000;
const EPOCHS: u32 = 40;

/// Gives the text of `judge.txt`. `weights` is that of `weights.txt`.
pub fn train(tables: &[Table], weights: &str) -> String {
    let play = |game| {
        let rng = &mut Rng::with_seed(game);
        let table = &tables[rng.usize(..tables.len())];
        let tuned = |side| table.knobs().iter().map(|knob| knob.read(weights, side)).collect();
        let bots = PerSide::from_fn(|side| {
            Bot::new(Level::Regular, Rng::with_seed(2 * game + side as u64).u64(..)).with_weights(tuned(side))
        });
        let played = table.play(&bots, rng.u64(..));
        let result = played.winner.map_or(0.0, |winner| if winner == Side::Attacker { 1.0 } else { -1.0_f32 });
        Vec::from_iter(played.positions.into_iter().map(|figures| (figures, result)))
    };
    let (mut held_out, mut rng) = (in_parallel(GAMES, play), Rng::with_seed(1));
    let (mut lessons, held_out) = (held_out.split_off(HELD_OUT).concat(), held_out.concat());
    let mut judge = Judge::untrained(lessons[0].0.len(), &mut rng);
    for epoch in 0..EPOCHS {
        rng.shuffle(&mut lessons);
        let pace = 0.01 * 0.9_f32.powf(epoch as f32);
        lessons.iter().for_each(|(figures, result)| judge.learn(figures, *result, pace));
    }
    let error = held_out.iter().map(|(figures, result)| (judge.opinion(figures) - result).powi(2)).sum::<f32>();
    let explained = 1.0 - error / held_out.iter().map(|(_, result)| result * result).sum::<f32>();
    format!("# It explains {:.0}% of the variance in games that it was not trained on.\n{judge}", 100.0 * explained)
}
