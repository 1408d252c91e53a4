//! Mines, wire, roadblocks and foxholes.

use macro_rules_attribute::apply;

use super::{Hex, UnitId};
use crate::Side;
use crate::shape::{answer, word};

/// The kinds of work.
#[apply(word!)]
pub enum WorkKind {
    /// A minefield, which its enemy finds only by entering it.
    Mines,
    /// Barbed wire.
    Wire,
    /// A barricade across a road.
    Roadblock,
    /// Foxholes, which serve whoever is in them.
    Foxholes,
    /// The shelter that a bunker gives. A bunker is a unit, and so in no stock of works.
    Bunker,
}

impl WorkKind {
    /// Every kind that a side can place.
    pub const ALL: [Self; 4] = [Self::Mines, Self::Wire, Self::Roadblock, Self::Foxholes];

    /// Its name in a sentence.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mines => "mines",
            Self::Wire => "wire",
            Self::Roadblock => "roadblock",
            Self::Foxholes => "foxholes",
            Self::Bunker => "bunker",
            Self::Unknown => "work",
        }
    }
}

/// One hex's worth of a side's stock of works.
#[apply(answer!)]
pub struct Work {
    /// What `place` calls it.
    pub id: UnitId,
    /// What it is.
    pub kind: WorkKind,
    /// Where its side may place it, in secret. Empty if the scenario fixes it.
    pub zone: Vec<Hex>,
    /// Where the scenario fixes it, for all to know.
    pub at: Option<Hex>,
}

/// A work that is known to be in a hex.
#[apply(answer!)]
#[derive(Copy)]
pub struct Emplacement {
    /// Its id, if it is the viewer's own and in his draft.
    pub id: Option<UnitId>,
    /// What it is.
    pub kind: WorkKind,
    /// Who placed it.
    pub side: Side,
    /// Where.
    pub hex: Hex,
}
