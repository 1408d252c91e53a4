//! The numbers that a bot plays by. Each level is one set of them, and the regular's are tuned by self-play.

use defilade_protocol::{PerSide, Side};
use fastrand::Rng;

/// One weight, as the tuner sees it.
pub struct Knob {
    pub name: &'static str,
    /// A first guess, for the attacker and for the defender.
    start: [f32; 2],
    /// The size of a step. With none, a step multiplies, so that the weight keeps its sign.
    spread: Option<f32>,
}

impl Knob {
    /// The value so many steps from the first guess.
    pub fn at(&self, side: Side, steps: f32) -> f32 {
        self.moved(self.start[side as usize], steps)
    }

    fn moved(&self, value: f32, steps: f32) -> f32 {
        self.spread.map_or_else(|| value * (0.35 * steps).exp(), |spread| value + spread * steps)
    }

    /// The value in the tuner's file, where each line has a name, the attacker's value and the defender's.
    pub fn read(&self, file: &str, side: Side) -> f32 {
        let line = file.lines().find(|line| line.split(' ').next() == Some(self.name));
        let tuned = line.and_then(|line| line.split_whitespace().nth(1 + side as usize)?.parse().ok());
        tuned.unwrap_or(self.start[side as usize])
    }

    pub(crate) const fn new(name: &'static str, start: &[f32], spread: &[f32]) -> Self {
        Self { name, start: [start[0], start[start.len() - 1]], spread: spread.first().copied() }
    }
}

pub trait Weights: Copy + Send + Sync + 'static {
    const KNOBS: &[Knob];

    fn from_fn(value: impl FnMut(usize, &Knob) -> f32) -> Self;

    fn values(&self) -> Vec<f32>;

    /// The same with each weight moved at random, by up to so many steps.
    fn shaken(&self, steps: f32, rng: &mut Rng) -> Self {
        let values = self.values();
        Self::from_fn(|nth, knob| knob.moved(values[nth], steps * (2.0 * rng.f32() - 1.0)))
    }

    fn untuned(side: Side) -> Self {
        Self::from_fn(|_, knob| knob.at(side, 0.0))
    }

    fn read(file: &str) -> PerSide<Self> {
        PerSide::from_fn(|side| Self::from_fn(|_, knob| knob.read(file, side)))
    }
}

/// Declares a game's `Weights`. Each is `name: START`, or `name: ATTACKER | DEFENDER`, and then perhaps `by SPREAD`.
macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident: $($start:literal)|+ $(by $spread:literal)?,)*) => {
        #[derive(Clone, Copy)]
        pub struct Weights {
            $($(#[$doc])* pub $name: f32,)*
        }

        impl $crate::weights::Weights for Weights {
            const KNOBS: &[$crate::weights::Knob] =
                &[$($crate::weights::Knob::new(stringify!($name), &[$($start),+], &[$($spread)?]),)*];

            fn from_fn(mut value: impl FnMut(usize, &$crate::weights::Knob) -> f32) -> Self {
                let mut values = Self::KNOBS.iter().enumerate().map(|(nth, knob)| value(nth, knob));
                Self { $($name: values.next().unwrap_or_default(),)* }
            }

            fn values(&self) -> Vec<f32> {
                vec![$(self.$name),*]
            }
        }
    };
}
pub(crate) use weights;
