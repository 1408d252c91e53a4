//! An order once it has been checked against its side's picture.

use macro_rules_attribute::apply;

use super::{Colour, ContactId, Front, Hex, Modifier, Odds, Points, Recovery, Sum, Trial, UnitId};
use crate::shape::{answer, word};

/// One item of a draft.
#[apply(answer!)]
pub enum Plan {
    /// Sets a unit up, or brings a reinforcement on.
    Place {
        /// Which.
        unit: UnitId,
        /// Where.
        hex: Hex,
    },
    /// Puts one of an item into the basket.
    Buy {
        /// Its id in the price list.
        item: UnitId,
    },
    /// Takes one out again.
    Sell {
        /// Its id in the price list.
        item: UnitId,
    },
    /// Turns a bunker at set-up.
    Face {
        /// Which.
        unit: UnitId,
        /// The hex that it is turned toward.
        hex: Hex,
        /// The hexside or corner that is nearest to that.
        facing: Front,
    },
    /// Drops an airborne platoon.
    Land {
        /// Any of its units.
        unit: UnitId,
        /// The hex that it aims for, and assembles at.
        hex: Hex,
    },
    /// Takes a unit off the map at clean-up, if it is still at the edge.
    Leave {
        /// Which.
        unit: UnitId,
        /// The hex that it leaves by.
        hex: Hex,
    },
    /// Places a work at set-up.
    Lay {
        /// Its id.
        work: UnitId,
        /// Where.
        hex: Hex,
    },
    /// Asks for a flare, which is not an action.
    Flare {
        /// Who asks.
        observer: UnitId,
        /// From where.
        from: Hex,
        /// The hex to light.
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
    /// Calls a mortar, which is not an action.
    Mission {
        /// Which.
        mortar: UnitId,
        /// The primary hex.
        hex: Hex,
        /// Whether it fires smoke.
        smoke: bool,
        /// Who calls it.
        observer: UnitId,
        /// From where.
        from: Hex,
    },
    /// Has a mortar try, in Mortar Adjustment, to fire for another turn.
    Extend {
        /// Which.
        mortar: UnitId,
        /// The next primary hex.
        hex: Hex,
    },
    /// Has two sections join up at clean-up, if they still can.
    Recombine {
        /// The two. They become the first one's squad.
        sections: [UnitId; 2],
    },
}

/// What a unit does with its turn.
#[apply(answer!)]
pub struct Action {
    /// Who acts.
    pub unit: UnitId,
    /// How.
    pub kind: ActionKind,
    /// Where it stands beforehand.
    pub from: Hex,
    /// The hexes that it enters.
    pub path: Vec<Hex>,
    /// Whether it goes backwards.
    pub reverse: bool,
    /// Whether it is halted afterwards. Foot always are.
    pub halts: bool,
    /// The maneuver points spent.
    pub cost: Points,
    /// The maneuver points that it had.
    pub allowance: Points,
    /// Its shot, or two if it splits its fire.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shots: Vec<Shot>,
    /// The vehicle that it gets on or off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub vehicle: Option<UnitId>,
    /// Whether its assault waits next door until the cycle ends.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub waits: bool,
    /// Whether its way back passes an enemy, and leaves it regrouping.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub regroups: bool,
    /// The dice that it rolls first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub trials: Vec<Trial>,
    /// How its try at recovery came out, once the side has committed to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recovery: Option<Recovery>,
    /// Where its knee mortar fires.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lob: Option<Lob>,
    /// Whether it is a bunker whose other weapon has yet to fire.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub keeps_a_shot: bool,
}

/// The fire of a knee mortar.
#[apply(answer!)]
#[derive(Copy)]
pub struct Lob {
    /// Where it lands.
    pub hex: Hex,
    /// Whether it is smoke.
    pub smoke: bool,
}

/// The ways to act.
#[apply(word!)]
pub enum ActionKind {
    /// Starts, moves or stops.
    Maneuver,
    /// Stops, and keeps a reaction shot.
    Overwatch,
    /// Fires where it stands or, for an anti-tank team, one hex on.
    Fire,
    /// Fires, and then starts.
    ShootAndScoot,
    /// Stops, and then fires.
    HaltAndFire,
    /// Falls back toward the friendly edge.
    Withdraw,
    /// Tries to get back into good order.
    Recover,
    /// Moves, and then splits into two sections that go on separately.
    Deploy,
    /// Enters the last hex of its path: at once, or if it `waits` when the cycle ends.
    Assault,
    /// Calls its assault off. With a trial, its path is where it goes if it fails to stay.
    Feint,
    /// Leaves a lost assault. With no path, it is trapped and lost.
    Retreat,
    /// Follows a rout up.
    Advance,
    /// Drives through an enemy's hex, firing.
    Overrun,
    /// Gets on a vehicle.
    Load,
    /// Gets off one.
    Unload,
    /// Tries to remove the roadblock in its hex.
    Clear,
    /// Fires its knee mortar.
    Lob,
    /// Goes to the edge of the map, and leaves it at clean-up.
    Leave,
}

/// The marker that an action will place.
#[apply(answer!)]
pub struct Shot {
    /// The kind of fire.
    pub colour: Colour,
    /// On whom. Small arms fall on all the foot in its hex or, if it is a tank, on its riders.
    pub target: ContactId,
    /// The firer's hex.
    pub from: Hex,
    /// The hex aimed at.
    pub hex: Hex,
    /// What will be added to the die.
    pub net: i8,
    /// Whether it comes from behind the target's front.
    pub enfilade: bool,
    /// What an enfilade would add to it, or null if it cannot enfilade.
    pub enfilade_adds: Option<i8>,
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
    pub cost: Points,
    /// The maneuver points to spend.
    pub allowance: Points,
    /// The hexes of the path that known enemies can see.
    pub exposed: Vec<Hex>,
    /// Every hex in sight of where the unit would end.
    pub sees: Vec<Hex>,
    /// The value of the marker, or of the first of two.
    pub net: Option<i8>,
    /// Whether the marker would enfilade.
    pub enfilade: bool,
    /// The marker's sum.
    pub modifiers: Vec<Modifier>,
    /// The marker's odds.
    pub odds: Option<Odds>,
}
