//! What a die does to a vehicle, with and without `shock`.

use defilade_protocol::hundred_yards::{Effect, Recovery};

use super::tables::{D10, Shock};

/// The effect of one marker. `shock` is the table, where that rule is on.
pub fn effect(die: u8, net: i8, armour: u8, shock: Option<Shock>) -> Effect {
    let margin = i16::from(die) + i16::from(net) - i16::from(armour);
    match shock {
        Some(shock) if die <= shock.harmless_up_to => Effect::None,
        _ if margin > 0 => Effect::Destroyed,
        Some(shock) if margin == 0 || (die == D10 && -margin <= shock.natural_ten_within.into()) => Effect::Shocked,
        _ => Effect::None,
    }
}

impl Shock {
    pub fn recovery(self, die: u8) -> Recovery {
        match die {
            _ if die <= self.rallies_up_to => Recovery::Rallies,
            _ if die <= self.recovers_up_to => Recovery::Recovers,
            _ if die >= self.abandoned_from => Recovery::Abandoned,
            _ => Recovery::Fails,
        }
    }
}
