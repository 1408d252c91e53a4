//! Tells from a few figures of a position how a match between regulars would end. It is a small neural network.

use std::fmt;

use fastrand::Rng;

const NEURONS: usize = 12;

/// Each neuron has a weight for its output, a bias, and a weight for each figure.
pub struct Judge(Vec<Vec<f32>>);

fn signal(neuron: &[f32], figures: &[f32]) -> f32 {
    (neuron[1] + neuron[2..].iter().zip(figures).map(|(weight, figure)| weight * figure).sum::<f32>()).tanh()
}

impl Judge {
    pub fn untrained(figures: usize, rng: &mut Rng) -> Self {
        Self((0..NEURONS).map(|_| (0..figures + 2).map(|_| 0.6 * (rng.f32() - 0.5)).collect()).collect())
    }

    /// Reads what [`fmt::Display`] writes, less any comment.
    pub fn read(file: &str) -> Self {
        let neuron = |line: &str| line.split_whitespace().flat_map(str::parse).collect();
        Self(file.lines().filter(|line| !line.starts_with('#')).map(neuron).collect())
    }

    /// The attacker's prospects, from -1 to 1.
    pub fn opinion(&self, figures: &[f32]) -> f32 {
        self.0.iter().map(|neuron| neuron[0] * signal(neuron, figures)).sum::<f32>().tanh()
    }

    /// One step of gradient descent on the cross-entropy.
    pub fn learn(&mut self, figures: &[f32], result: f32, pace: f32) {
        let step = pace * (result - self.opinion(figures));
        for neuron in &mut self.0 {
            let signal = signal(neuron, figures);
            let inner = step * neuron[0] * (1.0 - signal * signal);
            neuron[0] += step * signal;
            neuron[1] += inner;
            neuron[2..].iter_mut().zip(figures).for_each(|(weight, figure)| *weight += inner * figure);
        }
    }
}

impl fmt::Display for Judge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |neuron: &Vec<f32>| String::from_iter(neuron.iter().map(|weight| format!("{weight:7.2}")));
        self.0.iter().try_for_each(|neuron| writeln!(f, "{}", line(neuron)))
    }
}
