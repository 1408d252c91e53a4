//! Picking the best of several.

use fastrand::Rng;

/// Maps any lead to a value between -1 and 1. A lead of 1 gives a half.
pub fn softsign(lead: f32) -> f32 {
    lead / (1.0 + lead.abs())
}

/// So many out of so many, or 0 out of none.
pub fn share(count: usize, of: usize) -> f32 {
    count as f32 / of.max(1) as f32
}

/// Keeps so many items with the highest scores.
pub fn keep_best<T>(items: &mut Vec<T>, count: usize, score: impl Fn(&T) -> f32) {
    if items.len() > count {
        items.select_nth_unstable_by(count, |one, other| score(other).total_cmp(&score(one)));
        items.truncate(count);
    }
}

/// The item with the highest score.
pub fn best_by<T>(items: impl IntoIterator<Item = T>, worth: impl FnMut(&T) -> f32) -> Option<T> {
    best_scored(items, worth).map(|(_, item)| item)
}

/// The highest score, and its item.
pub fn best_scored<T>(items: impl IntoIterator<Item = T>, mut worth: impl FnMut(&T) -> f32) -> Option<(f32, T)> {
    items.into_iter().map(|item| (worth(&item), item)).max_by(|one, other| one.0.total_cmp(&other.0))
}

/// One item, each being as likely as its weight.
pub fn drawn_by<T>(items: impl IntoIterator<Item = T>, weight: impl Fn(&T) -> f32, rng: &mut Rng) -> Option<T> {
    // The winner of a race between exponential waits.
    best_by(items, |item| rng.f32().max(f32::MIN_POSITIVE).ln() / weight(item))
}

/// A weight if something is so, and else nothing.
pub fn when(is_so: bool, weight: f32) -> f32 {
    if is_so { weight } else { 0.0 }
}

/// A factor if something is so, and else none.
pub fn times(is_so: bool, factor: f32) -> f32 {
    if is_so { factor } else { 1.0 }
}

/// The first two of some clauses, as a sentence.
pub fn sentence(clauses: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    let words = Vec::from_iter(clauses.into_iter().flatten().take(2)).join("; ");
    let (first, rest) = words.split_at_checked(1)?;
    Some(format!("{}{rest}.", first.to_uppercase()))
}
