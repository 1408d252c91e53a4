//! The types through which the server has a game answer for a player who is away: by standing orders, or by a plan.

use defilade_protocol::{Away, Error, Orders, StandingOrder, TurnPlan, Unless};
use serde::{Deserialize, Serialize};

use crate::Picture;

/// What standing orders do with one prompt.
#[derive(Clone, Debug)]
pub struct StandIn {
    /// A whole segment, which is legal now.
    pub orders: Orders,
    /// Whether something that the enemy cannot know could have woken the player instead. Speed would then tell of it.
    pub might_have_woken: bool,
    /// The notation of the standing orders that were used.
    pub by: Vec<String>,
    /// Why each shot was chosen.
    pub reasons: Vec<String>,
    /// The notation of those that are now used up.
    pub spent: Vec<String>,
}

/// What standing orders will do, apart from when.
pub struct Outlook {
    pub away: Away,
    /// Whether any of their answers might be one that could have woken the player.
    pub may_wake: bool,
}

/// A side's orders for its later activations of a turn. Only its own game reads it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredPlan {
    pub(crate) turn: u32,
    /// The last cycle in which it does not run.
    pub(crate) after: u32,
    pub(crate) unless: Unless,
    /// How often what `unless` names had happened when its player last saw the table.
    pub(crate) mark: u32,
    pub(crate) segments: Vec<StoredSegment>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredSegment {
    pub name: String,
    /// In full notation.
    pub orders: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unfinished: bool,
}

impl StoredPlan {
    pub fn unless(&self) -> Unless {
        self.unless
    }

    /// Marks the segment that its player is still drafting, if there is such a one.
    pub fn with_unfinished(mut self, segment: Option<usize>) -> Self {
        self.segments.iter_mut().enumerate().for_each(|(nth, it)| it.is_unfinished = Some(nth) == segment);
        self
    }

    pub fn is_next_unfinished(&self) -> bool {
        self.segments.first().is_some_and(|segment| segment.is_unfinished)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.segments.iter().map(|segment| segment.name.as_str())
    }
}

/// What a plan does with one prompt.
#[derive(Clone, Debug)]
pub struct PlanStep {
    /// The name of its first segment.
    pub name: String,
    /// What is still legal of that segment. It ends with the hand-over, unless the plan is stopped.
    pub orders: Orders,
    pub is_stopped: bool,
    /// Why each order that is left out has lapsed.
    pub lapsed: Vec<String>,
    pub rest: Option<StoredPlan>,
}

/// Checks and follows plans, from one side's picture.
pub trait Planner {
    /// How many segments a plan could have, in place of `plan`.
    fn room(&self, plan: Option<&StoredPlan>) -> usize;

    /// Checks a plan that is to replace `old`, each segment on the table that those before it would leave.
    fn make(&self, segments: &[Orders], unless: Unless, old: Option<&StoredPlan>) -> Result<StoredPlan, Error>;

    fn show(&self, plan: &StoredPlan) -> TurnPlan;

    /// What of a plan would be lost by handing the draft over.
    fn warnings_for(&self, plan: &StoredPlan) -> Vec<String>;

    /// The standing orders as they apply under a plan, whose units must not be spent before it runs.
    fn under_plan(&self, plan: &StoredPlan, in_force: &[StandingOrder]) -> Vec<StandingOrder>;

    /// The picture with one segment of a plan as its draft. One past the last has an empty draft.
    fn ahead(&self, plan: Option<&StoredPlan>, segment: usize) -> Result<Box<dyn Picture>, Error>;

    /// Answers the prompt by a plan, if it is one that the plan is for. `luck` makes any choice that cannot be avoided.
    fn follow(&self, plan: &StoredPlan, luck: u64) -> Option<PlanStep>;

    /// What is left of a plan once play has moved on.
    fn rest_of(&self, plan: &StoredPlan) -> Option<StoredPlan>;
}
