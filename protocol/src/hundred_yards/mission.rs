//! What a scenario is played for.

use macro_rules_attribute::apply;

use super::{Hex, UnitId, WorkKind};
use crate::PerSide;
use crate::shape::{answer, word};

/// What wins. The score is the attacker's, and low is good.
#[apply(answer!)]
pub struct Victory {
    /// What has to be done. It is left out if that is to take ground.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<MissionKind>,
    /// The hexes to take, to leave by, or to clear the sight of.
    pub objectives: Vec<Hex>,
    /// The objectives that count together, as one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<ObjectiveGroup>,
    /// The hexes to clear.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub area: Vec<Hex>,
    /// How many objectives the attacker must hold at once, or in a break-through how many steps must leave.
    pub needed: u8,
    /// The hexes that count toward the score.
    pub prizes: Vec<Prize>,
    /// The units and works that do.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bounties: Vec<Bounty>,
    /// The highest score that wins.
    pub win: i32,
    /// The highest score that draws. Past it, the defender has won. In a meeting it is also the minutes that are played.
    pub draw: i32,
    /// All of that, in words.
    pub text: String,
}

/// The missions other than taking ground.
#[apply(word!)]
pub enum MissionKind {
    /// To leave no enemy in good order in an area, or in sight of the objectives.
    Clear,
    /// To get so many steps off the map by the objectives.
    BreakThrough,
    /// To take the enemy past his loss limit.
    Engage,
    /// For either side, to be ahead on points when the time is up.
    Meet,
}

/// Several hexes that are one objective.
#[apply(answer!)]
pub struct ObjectiveGroup {
    /// Which.
    pub hexes: Vec<Hex>,
    /// Whether each has to be held, as a bridge and its ends do. If not, they go together to whoever was last alone in any.
    pub all: bool,
}

/// A hex that is worth objective points to whoever holds it.
#[apply(answer!)]
pub struct Prize {
    /// Which.
    pub hex: Hex,
    /// The attacker's come off the score, and the defender's are added to it.
    pub points: PerSide<u8>,
}

/// Objective points for destroying an enemy's unit, or for each of his works of one kind that is taken.
#[apply(answer!)]
pub struct Bounty {
    /// The unit.
    pub unit: Option<UnitId>,
    /// Or else the kind of work.
    pub work: Option<WorkKind>,
    /// What it is worth.
    pub points: u8,
}

/// What has been achieved, besides ground held and steps lost.
#[apply(answer!)]
#[derive(Copy, Default)]
pub struct Feats {
    /// What bounties add to the score.
    pub bounty: i32,
    /// The steps that have left by the exits.
    pub through: u32,
}
