//! The dice that one unit or mortar rolls for itself.

use macro_rules_attribute::apply;

use crate::shape::{answer, word};

/// A die that has to come in at or under a number.
#[apply(answer!)]
#[derive(Copy)]
pub struct Trial {
    /// What for.
    pub test: Test,
    /// What is added to the die.
    pub modifier: i8,
    /// The highest total that passes.
    pub up_to: u8,
}

impl Trial {
    /// Whether this die passes.
    pub fn is_passed_by(self, die: u8) -> bool {
        i16::from(die) + i16::from(self.modifier) <= self.up_to.into()
    }
}

/// What a trial is for.
#[apply(word!)]
pub enum Test {
    /// To keep its order under fire, in a lost assault or in a wreck.
    Cohesion,
    /// To recover.
    Recovery,
    /// To climb the far bank of a river.
    Crossing,
    /// To withdraw without having seen anything.
    Withdrawal,
    /// To stay put after a feint.
    Feint,
    /// For a mortar, to fire for another turn.
    Extension,
    /// For a mortar, to be ready again.
    Readiness,
    /// To get a flare.
    Flare,
    /// To come to no harm in a minefield.
    Mines,
    /// To go on out of a minefield.
    Lane,
    /// To get through wire.
    Wire,
    /// To clear a roadblock.
    Clearing,
    /// To land unshaken.
    Landing,
    /// To leave by a side edge unharmed.
    Leaving,
}

/// How a try at recovery came out.
#[apply(word!)]
pub enum Recovery {
    /// It recovers, and has its action still.
    Rallies,
    /// It recovers.
    Recovers,
    /// It recovers, and will stop at nothing.
    Heroic,
    /// Nothing changes.
    Fails,
    /// Its crew bails out.
    Abandoned,
}

/// What luck brings a side, with `random-events`.
#[apply(word!)]
pub enum Fortune {
    /// A concealed enemy nearby is identified.
    Scout,
    /// Enemy foot in sight check cohesion.
    Sniper,
    /// A disrupted unit recovers.
    Medic,
    /// Its mortars are ready again.
    Runner,
}
