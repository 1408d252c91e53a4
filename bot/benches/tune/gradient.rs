//! What games teach: which way each weight of each network should move.

use std::ops::Add;

use defilade_bot::Note;
use defilade_bot::network::{NEURONS, Network, Networks, Question, Row};
use defilade_bot::simulation::Played;
use defilade_protocol::Side;

/// How much of the credit for one turn goes to the turn before. The rest is judged by the prospects.
const CREDIT: f32 = 0.7;
/// The reward for keeping choices open, without which it would stop exploring.
const ENTROPY: f32 = 0.001;

/// It has a row for each input that has been seen.
#[derive(Default)]
pub struct Gradient(pub Networks);

fn add_to(row: &mut Row, other: &Row, times: f32) {
    *row = std::array::from_fn(|nth| row[nth] + times * other[nth]);
}

fn first_rows(network: &mut Network, count: usize) -> &mut [Row] {
    network.rows.resize(network.rows.len().max(count), [0.0; NEURONS]);
    &mut network.rows
}

impl Add for Gradient {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        for (own, other) in self.0.0.iter_mut().zip(other.0.0) {
            first_rows(own, other.rows.len())
                .iter_mut()
                .zip(&other.rows)
                .for_each(|(row, more)| add_to(row, more, 1.0));
        }
        self
    }
}

impl Gradient {
    /// Prospects are those between regulars, so only self-play teaches them.
    pub fn learn_from(&mut self, networks: &Networks, played: Played, is_self_play: bool) {
        let mut outcome = played.winner.map_or(0.0, |winner| if winner == Side::Attacker { 1.0 } else { -1.0 });
        for stage in played.stages.into_iter().rev() {
            let expected = if stage.figures.is_empty() { 0.0 } else { networks.prospects(&stage.figures) };
            let surprise = outcome - expected;
            for (side, sign) in Side::BOTH.into_iter().zip([1.0, -1.0]) {
                stage.notes[side].borrow().iter().for_each(|note| self.reinforce(networks, note, sign * surprise));
            }
            if is_self_play && !stage.figures.is_empty() {
                self.raise(networks, Question::Prospects, &stage.figures, [(&[][..], surprise)]);
            }
            outcome = expected + CREDIT * surprise;
        }
    }

    /// Makes the option that was taken likelier, in proportion to how well things went.
    fn reinforce(&mut self, networks: &Networks, Note { question, context, options }: &Note, advantage: f32) {
        let best = options.iter().map(|it| it.0).fold(f32::MIN, f32::max);
        let log_sum = best + options.iter().map(|it| (it.0 - best).exp()).sum::<f32>().ln();
        let entropy: f32 = options.iter().map(|it| (log_sum - it.0) * (it.0 - log_sum).exp()).sum();
        let pushes = options.iter().enumerate().map(|(nth, (score, figures))| {
            let (log_chance, was_taken) = (score - log_sum, f32::from(nth + 1 == options.len()));
            let chance = log_chance.exp();
            (&figures[..], advantage * (was_taken - chance) - ENTROPY * chance * (log_chance + entropy))
        });
        self.raise(networks, *question, context, pushes.filter(|(_, push)| push.abs() > 1e-4));
    }

    /// Backpropagates a push on the output for each of some options.
    fn raise<'a>(
        &mut self,
        networks: &Networks,
        question: Question,
        context: &[f32],
        options: impl IntoIterator<Item = (&'a [f32], f32)>,
    ) {
        let (network, gradient) = (&networks[question], &mut self.0.0[question as usize]);
        let (start, mut shared) = (network.start(context), [0.0; NEURONS]);
        let spread = |rows: &mut [Row], inputs: &[f32], inner: &Row| {
            rows.iter_mut().zip(inputs).filter(|it| *it.1 != 0.0).for_each(|(row, &input)| add_to(row, inner, input));
        };
        for (figures, push) in options {
            let end = network.feed(start, figures);
            let inner = std::array::from_fn(|nth| if end.sums[nth] > 0.0 { push * network.rows[0][nth] } else { 0.0 });
            let rows = first_rows(gradient, end.next_row);
            add_to(&mut rows[0], &end.sums.map(|sum| sum.max(0.0)), push);
            spread(&mut rows[start.next_row..], figures, &inner);
            add_to(&mut shared, &inner, 1.0);
        }
        let rows = first_rows(gradient, start.next_row);
        add_to(&mut rows[1], &shared, 1.0);
        spread(&mut rows[2..], context, &shared);
    }
}
