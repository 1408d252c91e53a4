//! The table as one audience knows it, and what an order would do on it.

use macro_rules_attribute::apply;

use super::{Basket, Bought, Detachment, Leader, Length, Point, Pose, Recruit, UnitTag};
use crate::shape::{answer, word};
use crate::{PerSide, Side};

/// A battle as one audience knows it.
#[apply(answer!)]
#[cfg_attr(feature = "unstable-referee", derive(Default), schema(as = BloodyGroundBoard))]
pub struct Board {
    /// It is 0 during deployment.
    pub turn: u32,
    /// Who gives orders first this turn.
    pub initiative: Option<Side>,
    /// What the viewer is asked for.
    pub call: Option<Call>,
    /// The viewer's units, where his draft would leave them. Charges and reactions move nothing until they are run.
    pub units: Vec<Tray>,
    /// The other units that are in sight.
    pub contacts: Vec<Sighting>,
    /// Those that have left sight, as they last were.
    pub last_seen: Vec<Sighting>,
    /// The viewer's units that lie in ambush.
    pub in_ambush: Vec<UnitTag>,
    /// The viewer's units that have had their order this turn, or have one in the draft.
    pub ordered: Vec<UnitTag>,
    /// The units that are in contact with an enemy.
    pub in_melee: Vec<UnitTag>,
    /// The markers that wait for their dice.
    pub volleys: Vec<Volley>,
    /// The charges that wait for their reactions.
    pub charges: Vec<Charge>,
    /// The viewer's draft.
    pub draft: Vec<Plan>,
    /// The points that each side is known to have lost.
    pub lost: PerSide<u32>,
    /// What the viewer's draft would buy, while he is called to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub basket: Option<Basket>,
    /// The viewer's units that are off the table.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub away: Vec<Detachment>,
    /// The viewer's units that no leader reaches. In a call for orders, it is those that none reached as it began.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub out_of_reach: Vec<UnitTag>,
}

/// What a side can be asked for.
#[apply(word!)]
#[cfg_attr(feature = "unstable-referee", schema(as = BloodyGroundCall))]
pub enum Call {
    /// To place its units.
    Deployment,
    /// To give each unit an order.
    Orders,
    /// To answer the enemy's charges.
    Reactions,
    /// To buy its army, before it deploys.
    Purchase,
}

/// All that can be seen of a unit.
#[apply(answer!)]
#[derive(Copy)]
pub struct Tray {
    /// Which it is.
    pub id: UnitTag,
    /// Whose it is.
    pub side: Side,
    /// Where it stands.
    pub pose: Pose,
    /// What it has left.
    pub strength: u8,
    /// Whether it has failed a test, and not rallied.
    pub shaken: bool,
    /// Who is with it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leader: Option<Leader>,
    /// Its full strength and its points, if it was bought.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bought: Option<Bought>,
}

/// A unit in one unbroken spell of being seen.
#[apply(answer!)]
#[derive(Copy)]
pub struct Sighting {
    /// Counts up from 1 for each audience.
    pub contact: u32,
    /// What is seen.
    pub tray: Tray,
}

/// One thing that bears on some dice.
#[apply(answer!)]
pub struct Factor {
    /// What it is.
    pub name: String,
    /// Above 0, it helps whoever rolls.
    pub value: i8,
}

/// The dice that a unit will roll to hit.
#[apply(answer!)]
pub struct Handful {
    /// How many.
    pub count: u8,
    /// The least that hits, with the factors counted in.
    pub needs: u8,
    /// What changed that.
    pub factors: Vec<Factor>,
    /// The least that saves a hit. With 7, none does.
    pub save: u8,
}

/// The marker of a shot.
#[apply(answer!)]
pub struct Volley {
    /// Who shot.
    pub unit: UnitTag,
    /// From where.
    pub from: Point,
    /// Whom it lies on, wherever he goes.
    pub target: UnitTag,
    /// What will be rolled.
    pub handful: Handful,
}

/// A charge that has been declared.
#[apply(answer!)]
#[derive(Copy)]
pub struct Charge {
    /// Who charges.
    pub unit: UnitTag,
    /// At whom.
    pub target: UnitTag,
}

/// The things that a unit can do.
#[apply(word!)]
#[expect(missing_docs, reason = "each is the order of that name, or what a melee brings")]
pub enum Deed {
    Place,
    Manoeuvre,
    March,
    Wedge,
    Shift,
    Shoot,
    Charge,
    Rally,
    Stand,
    Evade,
    CounterCharge,
    FallBack,
    Pursuit,
    Buy,
    Sell,
    Reserve,
    Flank,
    Enter,
    Line,
    Join,
}

/// A legal order, worked out against what its side knows.
#[apply(answer!)]
#[cfg_attr(feature = "unstable-referee", schema(as = BloodyGroundPlan))]
pub struct Plan {
    /// Who does it. A purchase has no unit yet, and this is then `basket`.
    pub unit: UnitTag,
    /// What it is. A shot with a path is shoot and shift.
    pub deed: Deed,
    /// Where the unit starts, and then stands after each pivot and each straight move.
    pub path: Vec<Pose>,
    /// The marker that it would place.
    pub volley: Option<Volley>,
    /// Whom it charges.
    pub target: Option<UnitTag>,
    /// The rest of its line.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub abreast: Vec<Abreast>,
    /// The least on a die at the hand-over that has it obey, if no leader reaches it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub obeys_on: Option<u8>,
    /// The unit that its leader goes to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub joins: Option<UnitTag>,
    /// How it would wait off the table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detachment: Option<Detachment>,
    /// What is bought or put back. `sell all` has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recruit: Option<Recruit>,
    /// The order in full.
    pub notation: String,
    /// What it does.
    pub text: String,
}

/// A unit that moves with a line.
#[apply(answer!)]
pub struct Abreast {
    /// Which it is.
    pub unit: UnitTag,
    /// Where it starts and ends.
    pub path: Vec<Pose>,
}

impl Plan {
    /// Each unit that it is for, with its path.
    pub fn paths(&self) -> impl Iterator<Item = (UnitTag, &[Pose])> {
        std::iter::once((self.unit, &self.path[..])).chain(self.abreast.iter().map(|it| (it.unit, &it.path[..])))
    }
}

/// What an order would do.
#[apply(answer!)]
#[cfg_attr(feature = "unstable-referee", schema(as = BloodyGroundForecast))]
pub struct Forecast {
    /// Present for an order to a unit.
    pub plan: Option<Plan>,
    /// How far the unit goes in all.
    pub distance: Length,
    /// Why a leg of `forward up to` ends where it does, if it is cut short.
    pub limit: Option<String>,
    /// For a charge, what the unit would roll if its target stood.
    pub melee: Option<Handful>,
}
