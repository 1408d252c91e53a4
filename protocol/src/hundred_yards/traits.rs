//! How a nation fights.

use macro_rules_attribute::apply;

use crate::shape::word;

/// A rule that a whole side is under.
#[apply(word!)]
pub enum Trait {
    /// Its foot take a casualty in place of being disrupted, and check no cohesion after fire.
    Unyielding,
    /// Its lost steps count for little in the score.
    Expendable,
    /// Its hidden units are revealed only from nearer.
    Stealthy,
    /// Its foot move by night as by day.
    NightFighters,
    /// Its squads do not deploy.
    WholeSquads,
    /// It has one leader for a company, and units that are far from him can do little.
    CompanyCommand,
    /// Every one of its mortars' markers rolls for accuracy.
    WildMortars,
}

impl Trait {
    /// Every trait, with its keyword.
    pub const ALL: [(&str, Self); 7] = [
        ("unyielding", Self::Unyielding),
        ("expendable", Self::Expendable),
        ("stealthy", Self::Stealthy),
        ("night-fighters", Self::NightFighters),
        ("whole-squads", Self::WholeSquads),
        ("company-command", Self::CompanyCommand),
        ("wild-mortars", Self::WildMortars),
    ];
}
