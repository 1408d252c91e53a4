//! How an assault came out.

use macro_rules_attribute::apply;

use super::{Hex, Modifier};
use crate::shape::{answer, word};
use crate::{PerSide, Side};

/// One hex's assault, resolved. Everyone is told of it.
#[apply(answer!)]
pub struct Assault {
    /// Where.
    pub hex: Hex,
    /// The side that came into the hex.
    pub assailant: Side,
    /// What each side adds up. Between vehicles alone, its best anti-tank value.
    pub strength: PerSide<Vec<Modifier>>,
    /// The assailant's lead, after the cap.
    pub lead: i8,
    /// Null between vehicles alone.
    pub die: Option<u8>,
    /// Who has to leave.
    pub loser: Side,
    /// How badly.
    pub defeat: Defeat,
}

/// How badly an assault was lost.
#[apply(word!)]
pub enum Defeat {
    /// The loser's foot check cohesion, and both sides regroup.
    Narrow,
    /// The loser's foot are disrupted, and may take casualties.
    Heavy,
    /// The loser's foot take casualties and run, and the winner may advance.
    Rout,
}
