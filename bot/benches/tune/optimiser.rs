//! Adam, with weight decay and a pace that falls to nothing.

use defilade_bot::network::{NEURONS, Network, Networks};
use fastrand::Rng;

use crate::gradient::Gradient;

/// More rows than any network has inputs.
const ROWS: usize = 128;
const PACE: f32 = 0.009;
const DECAY: f32 = 0.04;

#[derive(Clone, Copy)]
struct Weight {
    value: f32,
    /// The running means of its gradient, and of the square of that.
    mean: f32,
    square: f32,
}

pub struct Adam {
    /// For each network, its rows and how many of them it uses.
    networks: Vec<(Vec<[Weight; NEURONS]>, usize)>,
    steps: i32,
}

impl Adam {
    /// The outputs start at nothing, so the first games are played by the rules of thumb alone.
    pub fn new(rng: &mut Rng) -> Self {
        let mut row = |nth: usize| {
            let mut value = || if nth == 0 { 0.0 } else { 0.4 * (rng.f32() - 0.5) };
            [(); NEURONS].map(|()| Weight { value: value(), mean: 0.0, square: 0.0 })
        };
        let networks = Networks::NONE.0.iter().map(|_| (Vec::from_iter((0..ROWS).map(&mut row)), 0)).collect();
        Self { networks, steps: 0 }
    }

    pub fn networks(&self) -> Networks {
        let rows = |nth: usize| self.networks[nth].0.iter().map(|row| row.map(|weight| weight.value)).collect();
        Networks(std::array::from_fn(|nth| Network { rows: rows(nth) }))
    }

    /// The networks without the rows that no input has reached.
    pub fn trained(&self) -> Networks {
        let mut trained = self.networks();
        trained.0.iter_mut().zip(&self.networks).for_each(|(network, &(_, used))| network.rows.truncate(used));
        trained
    }

    /// `progress` runs from 0 to 1 over the whole training.
    pub fn step(&mut self, Gradient(gradient): &Gradient, progress: f32) {
        self.steps += 1;
        let (pace, [of_mean, of_square]) =
            (PACE * (1.0 - progress), [0.9_f32, 0.99].map(|it| 1.0 - it.powi(self.steps)));
        for ((rows, used), gradient) in self.networks.iter_mut().zip(&gradient.0) {
            *used = gradient.rows.len().max(*used);
            for (weight, slope) in rows.as_flattened_mut().iter_mut().zip(gradient.rows.as_flattened()) {
                weight.mean += 0.1 * (slope - weight.mean);
                weight.square += 0.01 * (slope * slope - weight.square);
                let stride = weight.mean / of_mean / ((weight.square / of_square).sqrt() + 1e-6);
                weight.value += pace * (stride - DECAY * weight.value);
            }
        }
    }
}
