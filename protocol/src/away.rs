//! What a player leaves to be done while he is away: a plan for the rest of his turn, and what his orders will do.

use macro_rules_attribute::apply;
use uuid::Uuid;

use crate::shape::{answer, request, word};
use crate::{Choice, Orders};

/// What stops a plan, and wakes its player.
#[apply(word!)]
#[derive(Default)]
pub enum Unless {
    /// The enemy does anything but pass. That is public, so the plan runs at once.
    #[default]
    HeReacts,
    /// The side learns anything of the enemy. That is secret, so the plan holds each answer.
    SomethingNew,
}

/// Replaces the caller's plan.
#[apply(request!)]
pub struct PlanChange {
    /// Chosen by the client. The same key sent again by that seat is applied once, and succeeds.
    pub key: Uuid,
    /// The orders for each of his later activations in this turn. An empty list cancels the plan.
    pub segments: Vec<Orders>,
    /// `he-reacts`, if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unless: Option<Unless>,
    /// The segment that its player is still drafting, counting from 0. If its turn comes first, it wakes him.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unfinished: Option<usize>,
}

impl PlanChange {
    /// A plan under a fresh key. To retry, send the same again.
    pub fn new(segments: Vec<Orders>, unless: Unless) -> Self {
        Self { key: Uuid::new_v4(), segments, unless: Some(unless), unfinished: None }
    }
}

/// The viewer's plan, checked against what he knows now.
#[apply(answer!)]
pub struct TurnPlan {
    /// Those that have yet to run, in order.
    pub segments: Vec<PlannedSegment>,
    /// What stops it.
    pub unless: Unless,
    /// What will become of it, and what that risks.
    pub text: String,
}

/// One activation of a plan.
#[apply(answer!)]
pub struct PlannedSegment {
    /// The platoon that it activates.
    pub name: String,
    /// In order.
    pub orders: Vec<PlannedOrder>,
    /// Whether its player has still to finish it, so that it will not run by itself.
    pub unfinished: bool,
}

/// One order of a plan.
#[apply(answer!)]
pub struct PlannedOrder {
    /// In notation.
    pub order: String,
    /// What it would do, or why it would lapse.
    pub text: String,
    /// Whether it has become impossible. Leave such an order out when sending the plan again.
    pub lapses: bool,
}

/// Asks for the match as it would stand in one activation of the caller's plan.
#[apply(request!)]
pub struct AheadQuery {
    /// Counts from 0. One past the last is a new one, with no orders yet.
    pub segment: usize,
}

impl AheadQuery {
    /// Asks about this segment.
    pub fn new(segment: usize) -> Self {
        Self { segment }
    }
}

/// What will happen if the viewer does nothing.
#[apply(answer!)]
#[derive(Default)]
pub struct Away {
    /// A sentence or two for each thing that may come up.
    pub lines: Vec<String>,
    /// Why his standing orders have left the present call to him.
    pub woken: Option<String>,
    /// What each of his fire orders covers.
    pub cover: Vec<Cover>,
    /// The shots that his fire orders would take in the present call, to be sent in this order.
    pub shots: Vec<Choice>,
}

/// What a fire order does with a target.
#[apply(word!)]
pub enum Stance {
    /// Fires at it.
    Cover,
    /// Wakes the player.
    Watch,
    /// Nothing.
    HoldFire,
}

/// The ground of one fire order.
#[apply(answer!)]
pub struct Cover {
    /// The standing order, in notation.
    pub order: String,
    /// What it does with a target there.
    pub stance: Stance,
    /// The places in its area that its units have in sight and in range, named as `sight` names them.
    pub places: Vec<String>,
}
