//! Tunes the regular's weights by an evolution strategy. Each trial plays one game with the weights moved a random way,
//! and the same game with them moved the opposite way. Each round then moves every weight toward whichever did better.

use defilade_bot::simulation::Table;
use defilade_bot::{Bot, Level};
use defilade_protocol::{PerSide, Side};
use fastrand::Rng;

use crate::in_parallel;

/// For each side, in each round.
const TRIALS: u64 = 500;
/// How far a weight moves in the first round and in the last, for each standard error of evidence.
const PACE: [f32; 2] = [0.22, 0.08];
/// The share of the way back to its first guess that a weight goes in each round, so that one that does nothing stays put.
const DECAY: f32 = 0.008;

/// How many steps each weight is from its first guess.
type Steps = Vec<f32>;

/// A weight with no step given is at its first guess.
pub fn regular(table: &Table, side: Side, steps: &[f32], seed: u64) -> Bot {
    let steps = steps.iter().chain(std::iter::repeat(&0.0));
    Bot::new(Level::Regular, seed)
        .with_weights(table.knobs().iter().zip(steps).map(|(knob, &by)| knob.at(side, by)).collect())
}

/// A win counts for more than any margin, but a margin tells more than nothing.
fn reward(table: &Table, side: Side, steps: Steps, enemy: Bot, seed: u64) -> f32 {
    let own = regular(table, side, &steps, seed);
    let bots = match side {
        Side::Attacker => PerSide { attacker: own, defender: enemy },
        Side::Defender => PerSide { attacker: enemy, defender: own },
    };
    let played = table.play(&bots, seed);
    let size = 1.0 + played.margin as f32 / (played.margin as f32 + 25.0);
    played.winner.map_or(0.0, |winner| if winner == side { size } else { -size })
}

/// Gives a random way to move the weights, and how much better that did than its opposite.
fn trial(tables: &[Table], steps: &PerSide<Steps>, side: Side, seed: u64) -> (Steps, f32) {
    let mut rng = Rng::with_seed(seed);
    let (table, style, seed, kind) = (&tables[rng.usize(..tables.len())], rng.u64(..), rng.u64(..), rng.u8(..20));
    let way = Vec::from_iter(steps[side].iter().map(|_| if rng.bool() { 0.8 } else { -0.8 }));
    // Against itself alone it would forget how to punish simple play.
    let enemy = || match kind {
        0..7 => regular(table, side.enemy(), &steps[side.enemy()], style),
        7..13 => regular(table, side.enemy(), &[], style),
        13 if side == Side::Attacker => Bot::new(Level::Sit, style),
        _ => Bot::new(Level::Rush, style),
    };
    let moved = |sign: f32| steps[side].iter().zip(&way).map(|(step, way)| step + sign * way).collect();
    let [forth, back] = [1.0, -1.0].map(|sign| reward(table, side, moved(sign), enemy(), seed));
    (way, forth - back)
}

/// For each weight, how many standard errors speak for raising it.
fn evidence(tables: &[Table], steps: &PerSide<Steps>, side: Side, round: u32) -> Steps {
    let first = (2 * u64::from(round) + side as u64) * TRIALS;
    let trials = in_parallel(TRIALS, |nth| trial(tables, steps, side, Rng::with_seed(first + nth).u64(..)));
    let error = trials.iter().map(|(_, gain)| gain * gain).sum::<f32>().sqrt().max(1.0);
    let sum = |knob: usize| trials.iter().map(|(way, gain)| way[knob].signum() * gain).sum::<f32>();
    (0..steps[side].len()).map(|knob| (sum(knob) / error).clamp(-3.0, 3.0)).collect()
}

/// Gives the mean of the last third of the rounds, which is steadier than the last alone.
fn evolve(tables: &[Table], rounds: u32) -> PerSide<Steps> {
    let mut steps = PerSide::from_fn(|_| vec![0.0; tables[0].knobs().len()]);
    let (mut mean, counted) = (steps.clone(), rounds.div_ceil(3));
    for round in 0..rounds {
        let pace = PACE[0] + (PACE[1] - PACE[0]) * round as f32 / rounds as f32;
        for side in Side::BOTH {
            for (knob, evidence) in evidence(tables, &steps, side, round).into_iter().enumerate() {
                steps[side][knob] += pace * evidence - DECAY * steps[side][knob];
                mean[side][knob] += if round + counted >= rounds { steps[side][knob] / counted as f32 } else { 0.0 };
            }
        }
        eprint!("\rround {} of {rounds}", round + 1);
    }
    eprintln!();
    mean
}

/// Gives the text of `weights.txt`.
pub fn tune(tables: &[Table], rounds: u32) -> String {
    let steps = evolve(tables, rounds);
    let lines = tables[0].knobs().iter().enumerate().map(|(nth, knob)| {
        let [attacker, defender] = Side::BOTH.map(|side| knob.at(side, steps[side][nth]));
        format!("{:<28}{attacker:>9.3}{defender:>9.3}\n", knob.name)
    });
    format!("#{:>36}{:>9}\n{}", "attacker", "defender", String::from_iter(lines))
}
