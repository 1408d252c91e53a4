//! Puts a fact into words, with the names that its audience knew just before it.

use defilade_protocol::hundred_yards::{Effect, Fact, FireRoll, Hex, InitiativeRoll, Marker, Motion, Plan, Sum, Who};
use defilade_protocol::{PerSide, Report, Side};

use super::Picture;
use super::draft::fill_in;
use super::naming::list;
use super::preview::{going, recovers};

impl Picture {
    /// Words a fact, and then takes it in.
    pub fn perceive(&mut self, fact: Fact) -> Report {
        let mut text = self.narrate(&fact);
        if text.starts_with("contact ") {
            text[..1].make_ascii_uppercase();
        }
        self.apply(&fact);
        Report { text, fact: defilade_protocol::Fact::HundredYards(fact) }
    }

    fn narrate(&self, fact: &Fact) -> String {
        let side_name = |side: &Side| self.scenario.side_name(*side);
        match fact {
            Fact::Drafted { plan } => self.describe_with_crossfire(&self.settled(plan)),
            Fact::Undone => {
                self.draft.last().map(|plan| format!("Undone: {}", self.describe(plan))).unwrap_or_default()
            }
            Fact::Committed { die, recovery, coordinated } => {
                let mut plan = self.draft.last().cloned().unwrap_or(Plan::Unknown);
                fill_in(&mut plan, *recovery, *coordinated);
                format!("The die is {die}: {}", self.describe(&plan))
            }
            Fact::Recovered { who, die, recovery } => {
                let die = die.map(|die| format!(", on a die of {die}")).unwrap_or_default();
                format!("{} {}{die}.", self.name(*who), recovers(*recovery))
            }
            Fact::Concealed { contact } => {
                format!("{} is concealed again, as contact {contact}.", self.contact_name(*contact))
            }
            Fact::SetUp { side } => format!("The {} have set up.", side_name(side)),
            Fact::TurnBegan { turn, initiative, rolls } => {
                let dice = rolls.map(|rolls| self.initiative_dice(rolls)).unwrap_or_default();
                format!("Turn {turn}. The {} have the initiative{dice}.", side_name(initiative))
            }
            Fact::CycleBegan { cycle, .. } if cycle.of > 1 => format!("Cycle {} of {} begins.", cycle.number, cycle.of),
            Fact::Activated { platoon } => format!("{platoon} activates."),
            Fact::Started { who } => format!("{} starts.", self.name(*who)),
            Fact::Moved { who, path, reverse, .. } => format!("{} {}.", self.name(*who), going(path, *reverse)),
            Fact::Stopped { who } => format!("{} stops.", self.name(*who)),
            Fact::StoppedShort { unit, hex } => {
                format!("{} finds an enemy in {hex}, and goes no further.", self.unit_name(*unit))
            }
            Fact::Lapsed { unit, why } => format!("The order to {} lapses: {why}.", self.unit_name(*unit)),
            Fact::Fired { marker } => self.narrate_shot(marker),
            Fact::Sighted { contact, hex, motion, .. } => {
                let motion = match motion {
                    Motion::Moving => "moving",
                    Motion::Stopping => "stopping",
                    _ => "halted",
                };
                format!("Contact {contact}: a {motion} vehicle in {hex}.")
            }
            Fact::Identified { contact, unit } => format!("Contact {contact} is {}.", self.unit_name(*unit)),
            Fact::Lost { contact } => {
                let hex = self.tracks.get(contact).map(|track| format!(", last seen in {}", track.contact.hex));
                format!("{} is out of sight{}.", self.contact_name(*contact), hex.unwrap_or_default())
            }
            Fact::HandedOver { side, passed: true } => format!("The {} pass.", side_name(side)),
            Fact::HandedOver { side, passed: false } => format!("The {} call for reaction.", side_name(side)),
            // A side knows of every marker, and so that there are none. Spectators know only what they were shown.
            Fact::FireResolution if !self.markers.is_empty() => "Fire Resolution.".into(),
            Fact::Unobserved { firer } => format!("No die is seen for the shot of {}.", self.unit_name(*firer)),
            Fact::Resolved { target, hex, rolls, effect } => self.narrate_resolution(*target, *hex, rolls, *effect),
            Fact::Wrecked { wreck, .. } => format!("{} lies wrecked in {}.", self.unit_name(wreck.unit), wreck.hex),
            Fact::TimeLapse { die, minutes, elapsed } => {
                format!("Time Lapse: a die of {die} is {minutes} minutes, {elapsed} in all.")
            }
            Fact::CleanedUp { halted } if !halted.is_empty() => {
                format!(
                    "Having done nothing, these come to a halt: {}.",
                    list(halted.iter().map(|&who| self.name(who)))
                )
            }
            Fact::Ended { outcome } => outcome.text.clone(),
            Fact::Placed { .. }
            | Fact::CycleBegan { .. }
            | Fact::Acted { .. }
            | Fact::Called { .. }
            | Fact::CycleEnded
            | Fact::FireResolution
            | Fact::CleanedUp { .. }
            | Fact::Unveiled { .. }
            | Fact::Unknown => String::new(),
        }
    }

    fn initiative_dice(&self, rolls: PerSide<InitiativeRoll>) -> String {
        let [attacker, defender] = Side::BOTH.map(|side| match rolls[side] {
            InitiativeRoll { die, modifier: 0 } => format!("{} {die}", self.scenario.side_name(side)),
            InitiativeRoll { die, modifier } => format!("{} {die}{modifier:+}", self.scenario.side_name(side)),
        });
        format!(" ({attacker}, {defender})")
    }

    fn narrate_shot(&self, marker: &Marker) -> String {
        let (sum, hex) = (marker.sum(), marker.hex);
        match (marker.firer, marker.target, marker.from) {
            (Some(firer), Some(target), _) => format!("{} fires at {} ({sum}).", self.name(firer), self.name(target)),
            (None, Some(target), _) => format!("An unseen gun fires at {} ({sum}).", self.name(target)),
            (_, None, from) => {
                let from = from.map(|from| format!(" from {from}")).unwrap_or_default();
                format!("The {} fire{from} at {hex} ({sum}).", self.scenario.side_name(marker.side))
            }
        }
    }

    fn narrate_resolution(&self, target: Option<Who>, hex: Hex, rolls: &[FireRoll], effect: Effect) -> String {
        let target = target.map_or_else(|| format!("The vehicle in {hex}").into(), |target| self.name(target));
        let dice: Vec<String> = rolls
            .iter()
            .map(|roll| {
                let (die, marker, total) = (roll.die, Sum::new(roll.net, roll.enfilade, &[]), roll.total());
                let armour = if roll.enfilade { "AEV" } else { "AV" };
                let against = roll.against.map(|value| format!(" against {armour} {value}")).unwrap_or_default();
                format!("die {die} with {marker} is {total}{against}")
            })
            .collect();
        let effect = match effect {
            Effect::Destroyed => "Destroyed.",
            Effect::Shocked => "Shocked.",
            Effect::Spared => "No effect, since its own shot struck first.",
            Effect::None | Effect::Unknown => "No effect.",
        };
        format!("{target}: {}. {effect}", dice.join("; "))
    }
}
