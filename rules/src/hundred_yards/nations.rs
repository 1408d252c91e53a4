//! The traits of nations: who has them, and what they say to a player. Each rule that they change asks here.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Condition, Trait};

use super::Scenario;
use super::tables::Tables;

impl Scenario {
    pub fn has_trait(&self, side: Side, wanted: Trait) -> bool {
        self.forces[side].traits.contains(&wanted)
    }

    /// The state of what a casualty leaves of a squad.
    pub(crate) fn after_a_casualty(&self, side: Side) -> Condition {
        if self.has_trait(side, Trait::Unyielding) { Condition::Good } else { Condition::Disrupted }
    }

    /// In minutes.
    pub(crate) fn leader_returns_after(&self, side: Side) -> u32 {
        match self.has_trait(side, Trait::CompanyCommand) {
            true => self.tables.nations.leader_returns_after.into(),
            false => self.tables.casualties.leader_returns_after.into(),
        }
    }
}

pub fn describe(traits: &[Trait], tables: &Tables) -> String {
    let table = tables.nations;
    let sentence = |it: &Trait| match it {
        Trait::Unyielding => "Their foot are never disrupted, and take a casualty instead.".into(),
        Trait::Expendable => format!("Each step that they are down counts {} in the score.", table.expendable_step),
        Trait::Stealthy => format!("Their hidden foot are revealed only within {} hexes.", table.stealthy_within),
        Trait::NightFighters => "Their foot move by night as by day.".into(),
        Trait::WholeSquads => "Their squads do not deploy.".into(),
        Trait::CompanyCommand => format!(
            "Their foot can advance only if they ended the last turn within {} hexes of the company's leader, or \
             within {} and in his sight, and their tanks within {} of each other.",
            table.command_within, table.command_in_sight, table.tanks_within
        ),
        Trait::WildMortars | Trait::Unknown => "Every marker of their mortars rolls for accuracy.".into(),
    };
    Vec::from_iter(traits.iter().map(sentence)).join(" ")
}
