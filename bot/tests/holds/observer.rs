//! Learns to tell two kinds of call apart, with gradient-boosted trees.

const TREES: usize = 150;
const DEPTH: usize = 4;
const BINS: usize = 32;
const STEP: f64 = 0.1;
/// Keeps a leaf with few calls from counting for much.
const CAUTION: f64 = 10.0;

pub struct Call {
    pub features: Vec<f64>,
    pub was_woken: bool,
}

enum Tree {
    Leaf(f64),
    /// A feature, the highest bin that goes to the first branch, and the branches.
    Fork(usize, usize, Box<[Tree; 2]>),
}

/// A call's bins, and the slope and curvature of the loss there.
type Lesson<'a> = (&'a [usize], f64, f64);

impl Tree {
    fn grow(lessons: &[Lesson<'_>], depth: usize) -> Self {
        let (slope, curve) = lessons.iter().fold((0.0, 0.0), |sum, lesson| (sum.0 + lesson.1, sum.1 + lesson.2));
        let worth = |slope: f64, curve: f64| slope * slope / (curve + CAUTION);
        let mut best = (worth(slope, curve), None);
        for feature in 0..lessons.first().filter(|_| depth > 0).map_or(0, |lesson| lesson.0.len()) {
            let (mut bins, mut left) = ([(0.0, 0.0); BINS], (0.0, 0.0));
            for &(own, slope, curve) in lessons {
                bins[own[feature]] = (bins[own[feature]].0 + slope, bins[own[feature]].1 + curve);
            }
            for (bin, sums) in bins.into_iter().enumerate() {
                left = (left.0 + sums.0, left.1 + sums.1);
                let gain = worth(left.0, left.1) + worth(slope - left.0, curve - left.1);
                if gain > best.0 + 1e-9 {
                    best = (gain, Some((feature, bin)));
                }
            }
        }
        let Some((feature, bin)) = best.1 else { return Self::Leaf(STEP * slope / (curve + CAUTION)) };
        let (low, high): (Vec<_>, Vec<_>) = lessons.iter().partition(|lesson| lesson.0[feature] <= bin);
        Self::Fork(feature, bin, Box::new([low, high].map(|half| Self::grow(&half, depth - 1))))
    }

    fn judge(&self, bins: &[usize]) -> f64 {
        match self {
            Self::Leaf(value) => *value,
            Self::Fork(feature, bin, branches) => branches[usize::from(bins[*feature] > *bin)].judge(bins),
        }
    }
}

/// The mean of the shares of each kind in `tests` that he gets right, having studied `known`.
pub fn balanced_accuracy(known: &[Call], tests: &[Call]) -> f64 {
    let edges = Vec::from_iter((0..known[0].features.len()).map(|feature| {
        let mut values = Vec::from_iter(known.iter().map(|call| call.features[feature]));
        values.sort_by(f64::total_cmp);
        Vec::from_iter((1..BINS).map(|bin| values[bin * values.len() / BINS]))
    }));
    let binned = |call: &Call| {
        Vec::from_iter(
            call.features.iter().zip(&edges).map(|(value, edges)| edges.partition_point(|edge| edge < value)),
        )
    };
    let woken = known.iter().filter(|call| call.was_woken).count() as f64 / known.len() as f64;
    let (bins, mut scores, mut trees) =
        (Vec::from_iter(known.iter().map(binned)), vec![0.0_f64; known.len()], Vec::new());
    for _ in 0..TREES {
        let lessons = known.iter().zip(&bins).zip(&scores).map(|((call, bins), score)| {
            let (belief, weight) =
                (1.0 / (1.0 + (-score).exp()), 0.5 / if call.was_woken { woken } else { 1.0 - woken });
            (&bins[..], weight * (f64::from(call.was_woken) - belief), weight * belief * (1.0 - belief))
        });
        let tree = Tree::grow(&Vec::from_iter(lessons), DEPTH);
        scores.iter_mut().zip(&bins).for_each(|(score, bins)| *score += tree.judge(bins));
        trees.push(tree);
    }
    let says_woken = |bins: Vec<usize>| trees.iter().map(|tree| tree.judge(&bins)).sum::<f64>() > 0.0;
    let recall = |was_woken: bool| {
        let of_the_kind = Vec::from_iter(tests.iter().filter(|call| call.was_woken == was_woken));
        of_the_kind.iter().filter(|call| says_woken(binned(call)) == was_woken).count() as f64
            / of_the_kind.len() as f64
    };
    (recall(true) + recall(false)) / 2.0
}
