//! An order once it has been checked against its side's picture.

use macro_rules_attribute::apply;

use super::{ContactId, Hex, Modifier, Odds, Sum, UnitId};
use crate::shape::{answer, word};

/// One item of a draft.
#[apply(answer!)]
pub enum Plan {
    /// Sets a unit up.
    Place {
        /// Which.
        unit: UnitId,
        /// Where.
        hex: Hex,
    },
    /// Chooses the platoon to activate.
    Activate {
        /// Its name.
        platoon: String,
    },
    /// Activates one platoon, and tries to bring a second in with it.
    Coordinate {
        /// The one that activates in any case.
        platoon: String,
        /// The other.
        with: String,
        /// Null until the side commits and the die is rolled.
        succeeded: Option<bool>,
    },
    /// A unit's action for the turn.
    Act {
        /// It.
        action: Action,
    },
}

/// What a unit does with its turn.
#[apply(answer!)]
pub struct Action {
    /// Who acts.
    pub unit: UnitId,
    /// How.
    pub kind: ActionKind,
    /// The hexes that it enters.
    pub path: Vec<Hex>,
    /// Whether it goes backwards.
    pub reverse: bool,
    /// Whether it is halted afterwards.
    pub halts: bool,
    /// The maneuver points spent.
    pub cost: u8,
    /// The maneuver points that it had.
    pub allowance: u8,
    /// Its shot.
    pub shot: Option<Shot>,
    /// How its try at recovery came out, once the side has committed to it.
    pub recovery: Option<Recovery>,
}

/// The ways to act.
#[apply(word!)]
pub enum ActionKind {
    /// Starts, moves or stops.
    Maneuver,
    /// Stops, and keeps a reaction shot.
    Overwatch,
    /// Fires from the halt.
    Fire,
    /// Fires, and then starts.
    ShootAndScoot,
    /// Stops, and then fires.
    HaltAndFire,
    /// Falls back toward the friendly edge.
    Withdraw,
    /// Tries to shake off shock.
    Recover,
}

/// How a try at recovery came out.
#[apply(word!)]
pub enum Recovery {
    /// It recovers, and has its action still.
    Rallies,
    /// It recovers.
    Recovers,
    /// Nothing changes.
    Fails,
    /// Its crew bails out.
    Abandoned,
}

impl Recovery {
    /// Whether the unit is shocked no longer.
    pub fn ends_shock(self) -> bool {
        matches!(self, Self::Rallies | Self::Recovers)
    }
}

/// The marker that an action will place.
#[apply(answer!)]
pub struct Shot {
    /// On whom.
    pub target: ContactId,
    /// The firer's hex.
    pub from: Hex,
    /// The hex aimed at.
    pub hex: Hex,
    /// What will be added to the die.
    pub net: i8,
    /// Whether it comes from behind the target's front.
    pub enfilade: bool,
    /// The sum.
    pub modifiers: Vec<Modifier>,
}

impl Shot {
    /// Its value, and how that came about.
    pub fn sum(&self) -> Sum<'_> {
        Sum::new(self.net, self.enfilade, &self.modifiers)
    }
}

/// What an order would do.
#[apply(answer!)]
#[derive(Default)]
#[cfg_attr(feature = "unstable-referee", schema(as = HundredYardsForecast))]
pub struct Forecast {
    /// The hexes entered.
    pub path: Vec<Hex>,
    /// The maneuver points spent.
    pub cost: u8,
    /// The maneuver points to spend.
    pub allowance: u8,
    /// The hexes of the path that known enemies can see.
    pub exposed: Vec<Hex>,
    /// Every hex in sight of where the unit would end.
    pub sees: Vec<Hex>,
    /// The marker's value.
    pub net: Option<i8>,
    /// Whether the marker would enfilade.
    pub enfilade: bool,
    /// The marker's sum.
    pub modifiers: Vec<Modifier>,
    /// The marker's odds.
    pub odds: Option<Odds>,
}
