//! Bounds on work that a huge scenario could make endless.
//!
//! Work is counted in steps and not in time, so the same picture always fits a budget or never does. The few
//! functions that every loop goes through [`spend`] steps, and the one that overdraws unwinds to [`within`]. That
//! spares the rules an error path of their own. Only what a picture answers is ever bounded: if the referee were,
//! being cut short would tell of the truth.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use defilade_protocol::{Error, ErrorCode};

/// The steps allowed for one request: options, a preview, the checks on a list of orders, or standing orders.
pub const REQUEST: u64 = 10_000_000;
/// The steps allowed for the warnings of one prompt, which every whole view has.
pub(crate) const WARNINGS: u64 = REQUEST / 8;
/// The steps allowed for one answer of a computer player.
pub const COMPUTER: u64 = 60 * REQUEST;
/// What one option costs to put into words and keep.
pub(crate) const OPTION: usize = 500;

thread_local! {
    static LEFT: Cell<u64> = const { Cell::new(u64::MAX) };
}

struct Overdrawn;

/// Takes steps from the budget. A step is about one hex of a line of sight.
#[inline]
pub fn spend(steps: usize) {
    match LEFT.get().checked_sub(steps as u64) {
        Some(left) => LEFT.set(left),
        None => panic::resume_unwind(Box::new(Overdrawn)),
    }
}

/// Runs `work`, or gives `None` if it takes more steps. It may be cut short, so it must change nothing that is kept.
pub fn within<T>(steps: u64, work: impl FnOnce() -> T) -> Option<T> {
    let outer = LEFT.replace(steps);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    LEFT.set(outer);
    outcome.map_or_else(|why| if why.is::<Overdrawn>() { None } else { panic::resume_unwind(why) }, Some)
}

/// Tries `work` on what is left of the budget, which is still there afterwards for something simpler.
pub fn attempt<T>(work: impl FnOnce() -> T) -> Option<T> {
    within(LEFT.get(), work)
}

/// Lets the rest of the work take as long as it needs, before it changes anything.
pub(crate) fn lift() {
    LEFT.set(u64::MAX);
}

/// The same as [`within`], for a request. `way_out` tells the player what he can do instead.
pub fn answer<T>(way_out: &str, work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    within(REQUEST, work).unwrap_or_else(|| {
        let most = REQUEST / OPTION as u64;
        let message =
            format!("One request may take as much work as listing {most} options, and that is more. {way_out}");
        Err(Error::new(ErrorCode::TooLarge, message))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_is_cut_short_at_its_own_budget_and_a_real_panic_is_not_taken_for_that() {
        assert_eq!([10, 11].map(|steps| within(10, || spend(steps))), [Some(()), None]);
        assert_eq!(within(10, || (within(5, || spend(6)), spend(10))), Some((None, ())));
        assert_eq!(within(10, || (attempt(|| spend(11)), attempt(|| spend(10)))), Some((None, Some(()))));
        spend(1 << 30);
        assert!(panic::catch_unwind(|| within(10, || panic::resume_unwind(Box::new("a fault")))).is_err());
    }
}
