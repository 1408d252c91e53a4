//! Puts fire and assaults into words.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{
    Assault, Burst, Colour, Defeat, Effect, FireRoll, Hex, Marker, Modifier, Sum, UnitId, Who,
};

use crate::hundred_yards::Picture;

/// Lists modifiers, as in "+2 squad, +2 team".
pub fn terms(modifiers: &[Modifier]) -> String {
    let terms: Vec<_> = modifiers.iter().map(|term| format!("{:+} {}", term.value, term.reason)).collect();
    if terms.is_empty() { "nothing".into() } else { terms.join(", ") }
}

fn total(modifiers: &[Modifier]) -> i32 {
    modifiers.iter().map(|term| i32::from(term.value)).sum()
}

impl Picture {
    pub(super) fn narrate_shot(&self, marker: &Marker) -> String {
        let (sum, hex, targets) = (marker.sum(), marker.hex, self.names(&marker.targets));
        let weapon = if marker.colour == Colour::Green { " small arms" } else { "" };
        match (marker.firer, marker.from) {
            _ if marker.colour == Colour::Red => format!("{targets} takes the mortar marker of {hex} along ({sum})."),
            (_, Some(from)) if targets.is_empty() => {
                format!("The {} fire{weapon} from {from} at {hex} ({sum}).", self.scenario.side_name(marker.side))
            }
            (Some(firer), _) if marker.colour == Colour::Green && Some(marker.side) == self.audience.side() => {
                format!("{} fires small arms at {hex} ({sum}).", self.name(firer))
            }
            (Some(firer), _) => format!("{} fires{weapon} at {targets} ({sum}).", self.name(firer)),
            (None, Some(from)) => format!("Someone in {from} fires{weapon} at {targets} ({sum})."),
            (None, None) if marker.colour == Colour::Green => format!("Unseen small arms fire at {targets} ({sum})."),
            (None, None) => format!("An unseen gun fires at {targets} ({sum})."),
        }
    }

    pub(super) fn narrate_burst(&self, Burst { side, hex, primary, smoke, net, .. }: Burst) -> String {
        let (whose, sum) = (self.scenario.side_name(side), Sum::new(net, false, &[]));
        match (smoke, primary) {
            (true, _) => format!("Smoke from the {whose} lies on {hex}."),
            (false, true) => format!("Mortar fire from the {whose} lands on {hex} ({sum}), and pins any foot there."),
            (false, false) => format!("Mortar fire from the {whose} strays onto {hex} ({sum})."),
        }
    }

    pub(super) fn narrate_resolution(&self, targets: &[Who], hex: Hex, rolls: &[FireRoll], effect: Effect) -> String {
        let target = if targets.is_empty() { format!("The fire at {hex}") } else { self.names(targets) };
        let roll = |roll: &FireRoll| {
            let (die, marker, total) = (roll.die, Sum::new(roll.net, roll.enfilade, &[]), roll.total());
            let tested = match (roll.colour, roll.enfilade) {
                (Colour::Yellow, true) => "AEV",
                (Colour::Yellow, false) => "AV",
                _ => "cohesion",
            };
            let against = roll.against.map(|value| format!(" against {tested} {value}")).unwrap_or_default();
            let leader = if roll.leader == 0 { String::new() } else { format!(" and {} for the leader", roll.leader) };
            let mortar = if roll.colour == Colour::Red { "mortar " } else { "" };
            format!("die {die} with {mortar}{marker}{leader} is {total}{against}")
        };
        let effect = match effect {
            Effect::Destroyed => "Destroyed.",
            Effect::Casualty => "A casualty.",
            Effect::Disrupted => "A hit.",
            Effect::Shocked => "Shocked.",
            Effect::Spared => "No effect, since its own shot struck first.",
            Effect::None | Effect::Unknown => "No effect.",
        };
        format!("{target}: {}. {effect}", rolls.iter().map(roll).collect::<Vec<_>>().join("; "))
    }

    pub(super) fn narrate_assault(&self, assault: &Assault) -> String {
        let Assault { hex, assailant, strength, lead, die, loser, defeat } = assault;
        let side = |side: Side| {
            format!(
                "the {} have {} ({})",
                self.scenario.side_name(side),
                total(&strength[side]),
                terms(&strength[side])
            )
        };
        let roll = die.map(|die| format!(" A die of {die} with {lead:+} is {}.", i16::from(die) + i16::from(*lead)));
        let result = match defeat {
            _ if die.is_none() => "give way",
            Defeat::Rout => "are routed",
            Defeat::Heavy => "lose heavily",
            Defeat::Narrow | Defeat::Unknown => "lose narrowly",
        };
        let (attack, defence, loser) = (side(*assailant), side(assailant.enemy()), self.scenario.side_name(*loser));
        format!("Assault on {hex}: {attack}, and {defence}.{} The {loser} {result}.", roll.unwrap_or_default())
    }

    pub(super) fn narrate_close_attack(
        &self,
        vehicle: UnitId,
        die: u8,
        modifiers: &[Modifier],
        destroyed: bool,
    ) -> String {
        let (name, needs) = (self.unit_name(vehicle), self.tables().close_attack.needs);
        let (sum, fate) = (i32::from(die) + total(modifiers), if destroyed { "Destroyed" } else { "It survives" });
        format!("Close attack on {name}: die {die} with {} is {sum}, needing {needs}. {fate}.", terms(modifiers))
    }
}
