//! Night and twilight.

use macro_rules_attribute::apply;

use crate::shape::{answer, word};

/// Less light than by day.
#[apply(word!)]
pub enum Darkness {
    /// Dawn or dusk.
    Twilight,
    /// Night.
    Night,
}

impl Darkness {
    /// Its name in a sentence.
    pub fn name(self) -> &'static str {
        match self {
            Self::Twilight => "twilight",
            Self::Night | Self::Unknown => "night",
        }
    }
}

/// When a scenario is dark.
#[apply(answer!)]
pub struct Light {
    /// In order. At any other time it is day.
    pub spells: Vec<Spell>,
    /// Whether either side may ask for flares.
    pub flares: bool,
    /// All of that, in words.
    pub text: String,
}

/// A time of darkness. A turn has the light of the minute at which it begins.
#[apply(answer!)]
#[derive(Copy)]
pub struct Spell {
    /// How dark.
    pub darkness: Darkness,
    /// Its first minute.
    pub from: u32,
    /// The first minute after it.
    pub until: u32,
}
