//! Fire: the marker that a shot places, the sum behind it, and its odds.

use std::borrow::Cow;
use std::fmt;

use macro_rules_attribute::apply;

use super::{Hex, Who};
use crate::Side;
use crate::shape::{answer, word};

/// A shot whose die has not been rolled, with as much as this audience knows of it.
#[apply(answer!)]
pub struct Marker {
    /// The side that fired.
    pub side: Side,
    /// The kind of fire.
    pub colour: Colour,
    /// What will be added to the die.
    pub net: i8,
    /// Whether it comes from behind its target's front.
    pub enfilade: bool,
    /// Who fired, if that was seen.
    pub firer: Option<Who>,
    /// From where, if that was seen.
    pub from: Option<Hex>,
    /// Whom it lies on. Its firer knows only whom he aimed at, and spectators are not told.
    pub targets: Vec<Who>,
    /// Where the target was when it was fired at.
    pub hex: Hex,
    /// The sum. Empty unless the firer is one's own or identified.
    pub modifiers: Vec<Modifier>,
}

impl Marker {
    /// Its value and, where known, how that came about.
    pub fn sum(&self) -> Sum<'_> {
        Sum::new(self.net, self.enfilade, &self.modifiers)
    }
}

/// A red marker on a hex, or smoke.
#[apply(answer!)]
#[derive(Copy)]
pub struct Burst {
    /// The side that fired.
    pub side: Side,
    /// Where it lies.
    pub hex: Hex,
    /// Whether this is the hex that was aimed at.
    pub primary: bool,
    /// Whether it only hinders sight.
    pub smoke: bool,
    /// The mortar's own value.
    pub value: i8,
    /// The same with the hex's terrain, which is what is added to the die against foot there.
    pub net: i8,
}

impl Burst {
    /// Whether foot in its hex can neither fire nor maneuver, and no others may enter.
    pub fn pins(&self) -> bool {
        self.primary && !self.smoke
    }
}

/// The kinds of fire.
#[apply(word!)]
pub enum Colour {
    /// Small arms.
    Green,
    /// Anti-tank.
    Yellow,
    /// Mortars.
    Red,
}

/// What fire did to its target, from the least to the worst.
#[apply(word!)]
pub enum Effect {
    /// Nothing.
    None,
    /// Nothing, since it won a duel in which both would have been destroyed.
    Spared,
    /// It halts, and can only try to recover.
    Shocked,
    /// The best of the foot is disrupted, and the others check cohesion.
    Disrupted,
    /// The best of the foot takes a casualty, and the others check cohesion.
    Casualty,
    /// It is a wreck.
    Destroyed,
}

/// One term of a sum. A marker's first is the weapon's own value.
#[apply(answer!)]
pub struct Modifier {
    /// What it adds.
    pub value: i8,
    /// Why.
    pub reason: Cow<'static, str>,
}

/// Displays as `+2: 5 ATV, -2 Shoot & Scoot, -1 moving target`.
#[derive(Clone, Copy, Debug)]
pub struct Sum<'a> {
    net: i8,
    enfilade: bool,
    modifiers: &'a [Modifier],
}

impl<'a> Sum<'a> {
    /// With no modifiers, it displays the value alone.
    pub fn new(net: i8, enfilade: bool, modifiers: &'a [Modifier]) -> Self {
        Self { net, enfilade, modifiers }
    }
}

impl fmt::Display for Sum<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.net > 0 { "+" } else { "" };
        write!(f, "{sign}{}{}", self.net, if self.enfilade { " enfilade" } else { "" })?;
        let Some((weapon, rest)) = self.modifiers.split_first() else { return Ok(()) };
        write!(f, ": {} {}", weapon.value, weapon.reason)?;
        rest.iter().try_for_each(|term| write!(f, ", {:+} {}", term.value, term.reason))
    }
}

/// The chance that a marker destroys a vehicle or hits foot. For the concealed it spans the enemy's list of forces.
#[apply(answer!)]
pub struct Odds {
    /// In percent.
    pub least: u8,
    /// In percent.
    pub most: u8,
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.least < self.most {
            write!(f, "{} to ", self.least)?;
        }
        write!(f, "{}%", self.most)
    }
}
