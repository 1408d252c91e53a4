//! What a marker's die does to its target.

use defilade_protocol::hundred_yards::{Condition, Counter, Effect, Kind};

use super::optional::OptionalRules;
use super::tables::{D10, Tables};

/// The armour value that anti-tank fire has to exceed.
pub fn armour(target: &Counter, enfilade: bool) -> u8 {
    target.armour.map_or(0, |armour| if enfilade { armour.aev } else { armour.av })
}

impl Tables {
    /// A unit's cohesion, which fire at foot has to exceed and a check may not.
    pub fn cohesion(&self, counter: &Counter, condition: Condition) -> u8 {
        if condition == Condition::Heroic { self.heroes.cohesion } else { counter.cohesion.unwrap_or(0) }
    }

    pub fn anti_tank_effect(&self, rules: OptionalRules, die: u8, net: i8, enfilade: bool, target: &Counter) -> Effect {
        let margin = i16::from(die) + i16::from(net) - i16::from(armour(target, enfilade));
        let is_near_miss = margin == 0 || (die == D10 && -margin <= self.shock.natural_ten_within.into());
        match target.kind {
            kind if rules.shock && kind.is_vehicle() && die <= self.shock.harmless_up_to => Effect::None,
            _ if margin > 0 => Effect::Destroyed,
            Kind::Tank if rules.shock && is_near_miss => Effect::Shocked,
            _ => Effect::None,
        }
    }

    /// What a mortar's die does to a vehicle. Red markers never test armour.
    pub fn mortar_effect(&self, rules: OptionalRules, die: u8, value: i8, vehicle: Kind) -> Effect {
        match vehicle {
            _ if die < D10 || value < self.mortars.harms_vehicles_from => Effect::None,
            Kind::Tank if rules.shock => Effect::Shocked,
            Kind::Tank => Effect::None,
            _ => Effect::Destroyed,
        }
    }

    pub fn effect_on_foot(&self, total: i16, counter: &Counter, condition: Condition) -> Effect {
        match condition {
            _ if total <= self.cohesion(counter, condition).into() => Effect::None,
            Condition::Disrupted => Effect::Casualty,
            _ if total >= self.casualties.from.into() => Effect::Casualty,
            _ => Effect::Disrupted,
        }
    }
}
