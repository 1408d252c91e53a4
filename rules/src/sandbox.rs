//! What a computer player may use: one side's picture, and matches that are made up from it.

use defilade_protocol::{Choice, Orders, PerSide, Side};

use crate::dice::Dice;
use crate::{Picture, bloody_ground, hundred_yards};

/// A copy of one side's picture, in its own game's terms. Nothing leads from it to the truth.
#[derive(Clone)]
pub enum Knowledge {
    HundredYards(Box<hundred_yards::Picture>),
    BloodyGround(Box<bloody_ground::Picture>),
}

impl Knowledge {
    pub fn picture(&self) -> &dyn Picture {
        match self {
            Self::HundredYards(picture) => &**picture,
            Self::BloodyGround(picture) => &**picture,
        }
    }
}

/// A picture that orders can be drafted on, with no referee.
pub trait Sketch: Picture + Clone {
    fn side(&self) -> Side;

    /// Adds an order to the draft, if it is legal and waits on no die. Says whether it was added.
    fn try_draft(&mut self, order: &Orders) -> bool;

    /// Drafts whatever else has to be done before the hand-over. `luck` makes any choice that cannot be avoided.
    fn draft_duties(&mut self, luck: u64);

    /// The orders of the draft, followed by the hand-over.
    fn segment(&self) -> Orders;

    /// Each order of the draft, in notation and in words.
    fn drafted(&self) -> Vec<Choice>;
}

/// A match whose truth is one side's picture and that side's guesses. It puts nothing into words and keeps no record.
pub trait Sandbox: Clone {
    type Sketch: Sketch;

    /// A new match, from what each side knows before it has been told anything.
    fn open(sides: PerSide<Self::Sketch>) -> Self;

    fn sketch(&self, side: Side) -> &Self::Sketch;

    fn sketch_mut(&mut self, side: Side) -> &mut Self::Sketch;

    /// Carries out the draft on a side's sketch.
    fn hand_over(&mut self, side: Side, dice: &dyn Dice);
}
