//! What a computer player may use: one side's picture, and matches that are made up from it.

use defilade_protocol::{Orders, Side};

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

    /// Adds an order to the draft, if it is legal and of a kind that is drafted. Says whether it was added.
    fn try_draft(&mut self, order: &Orders) -> bool;

    /// The orders of the draft, followed by the hand-over.
    fn segment(&self) -> Orders;
}

/// A match whose truth is one side's picture and that side's guesses. It puts nothing into words and keeps no record.
pub trait Sandbox: Clone {
    type Sketch: Sketch;

    fn sketch(&self, side: Side) -> &Self::Sketch;

    /// Takes a side's sketch back, with a draft on it, and carries that out.
    fn hand_over(&mut self, drafted: Self::Sketch, dice: &dyn Dice);
}
