//! How every level but `random` chooses: rules of thumb score the options, and a network corrects the scores.

use std::cell::RefCell;

use fastrand::Rng;

use crate::network::{Network, Networks, Question, Signals};

/// One side's way of playing.
#[derive(Clone, Copy)]
pub struct Player<'a, W> {
    /// Those of its rules of thumb.
    pub weights: W,
    pub networks: &'a Networks,
    /// At 0 it always takes the best option. At 1 the chance of each is the softmax of the scores.
    pub temperature: f32,
    /// The same for a whole match. It makes the choices that have to hold for all of it.
    pub style: u64,
    /// Where its choices are written down, in training.
    pub notes: Option<&'a RefCell<Vec<Note>>>,
}

/// One choice, as training needs it.
pub struct Note {
    pub question: Question,
    pub context: Vec<f32>,
    /// The score and the figures of each option. The last was taken.
    pub options: Vec<(f32, Vec<f32>)>,
}

struct Entry<T> {
    /// Its score, with the network's correction.
    score: f32,
    luck: f32,
    /// Kept only in training.
    figures: Vec<f32>,
    option: T,
}

/// The options in one choice. A lead of 1 in score is a mild preference, and one of 5 is all but certain.
pub struct Shortlist<'a, T> {
    network: &'a Network,
    context: Signals,
    temperature: f32,
    note: Option<(&'a RefCell<Vec<Note>>, Note)>,
    entries: Vec<Entry<T>>,
}

impl<'a, W> Player<'a, W> {
    /// `context` is what the network is told of the choice as a whole. Each figure is of the order of 1.
    pub fn shortlist<T>(&self, question: Question, context: &[&[f32]]) -> Shortlist<'a, T> {
        let network = &self.networks[question];
        Shortlist {
            network,
            context: context.iter().fold(network.start(&[]), |signals, part| network.feed(signals, part)),
            temperature: self.temperature,
            note: self.notes.map(|notes| (notes, Note { question, context: context.concat(), options: Vec::new() })),
            entries: Vec::with_capacity(24),
        }
    }
}

impl<T> Shortlist<'_, T> {
    pub fn add(&mut self, option: T, score: f32, figures: &[&[f32]], rng: &mut Rng) {
        let signals = figures.iter().fold(self.context, |signals, part| self.network.feed(signals, part));
        // The best of some scores with Gumbel noise is a draw from their softmax.
        let luck = -self.temperature * (-rng.f32().max(f32::MIN_POSITIVE).ln()).ln();
        let figures = self.note.as_ref().map(|_| figures.concat()).unwrap_or_default();
        self.entries.push(Entry { score: score + self.network.output(&signals), luck, figures, option });
    }

    pub fn at_least_as_varied_as(self, temperature: f32) -> Self {
        Self { temperature: self.temperature.max(temperature), ..self }
    }

    /// Keeps the best so many, and makes them equally likely.
    pub fn any_of(&mut self, count: usize, rng: &mut Rng) {
        self.entries.sort_by(|one, other| other.score.total_cmp(&one.score));
        self.entries.truncate(count);
        self.entries.iter_mut().for_each(|entry| (entry.score, entry.luck) = (0.0, rng.f32()));
    }

    /// Tries the options, the best first, until one gives something. A try may add others in its own place.
    pub fn take<U>(mut self, mut try_it: impl FnMut(T, &mut Self) -> Option<U>) -> Option<U> {
        loop {
            let best =
                crate::choice::best_by(0..self.entries.len(), |&nth| self.entries[nth].score + self.entries[nth].luck)?;
            let Entry { score, figures, option, .. } = self.entries.swap_remove(best);
            let Some(taken) = try_it(option, &mut self) else { continue };
            if let Some((notes, note)) = self.note.filter(|_| !self.entries.is_empty()) {
                let others = self.entries.into_iter().map(|entry| (entry.score, entry.figures));
                notes.borrow_mut().push(Note { options: others.chain([(score, figures)]).collect(), ..note });
            }
            return Some(taken);
        }
    }
}
