//! Puts a fact into words, with the names that its audience knew just before it.

use defilade_protocol::hundred_yards::{
    Call, Class, Condition, Darkness, Fact, Fortune, InitiativeRoll, MortarStatus, Motion, Plan, Reform, Test, Trait,
    Trial, UnitId, Who, WorkKind,
};
use defilade_protocol::{PerSide, Side};

use super::wording::{going, highest_die, purpose_of, recovers, way};
use crate::hundred_yards::Picture;
use crate::hundred_yards::picture::fill_in;
use crate::refereeing::list;

impl Picture {
    pub fn in_words(&self, fact: &Fact) -> String {
        let mut text = self.tell_of(fact);
        if text.starts_with("contact ") {
            text[..1].make_ascii_uppercase();
        }
        text
    }

    fn tell_of(&self, fact: &Fact) -> String {
        let side_name = |side: Side| self.scenario.side_name(side);
        match *fact {
            Fact::Drafted { ref plan } => self.describe_with_crossfire(plan),
            Fact::Undone => {
                self.draft().last().map(|plan| format!("Undone: {}", self.describe(plan))).unwrap_or_default()
            }
            Fact::Committed { die, recovery, coordinated } => {
                let mut plan = self.draft().last().cloned().unwrap_or(Plan::Unknown);
                fill_in(&mut plan, recovery, coordinated);
                format!("The die is {die}: {}", self.describe(&plan))
            }
            Fact::Intended { ref plan } => self.describe(plan),

            Fact::Bought { ref ids } => {
                let name = |&id: &UnitId| self.scenario.listed_name(id).map_or_else(|| id.to_string(), String::from);
                format!("Your force has {}.", list(ids.iter().map(name)))
            }
            Fact::Called { side, call: Call::SetUp } => format!("The {} have chosen their force.", side_name(side)),
            Fact::Called { side, call: Call::Reaction } if self.sequence().calls[side].is_some() => {
                format!("By its light, the {} may still react.", side_name(side))
            }
            Fact::Faced { who: Who::Contact(contact), facing } => {
                format!("Contact {contact} is a bunker, facing {facing}.")
            }
            Fact::Drifted { unit, hex, dice: [direction, distance] } => {
                format!("{} drifts to {hex}, on dice of {direction} and {distance}.", self.unit_name(unit))
            }
            Fact::Jumped { ref platoon, hex } => format!("{platoon} has landed, and is to assemble at {hex}."),
            Fact::FellAmong { side, hex } => {
                format!(
                    "The {} land among the {} in {hex}, who assault them.",
                    side_name(side),
                    side_name(side.enemy())
                )
            }
            Fact::Left { who } => format!("{} leaves the map.", self.name(who)),
            Fact::Lobbed { who, hex } => format!("{} fires a knee mortar at {hex}.", self.name(who)),
            Fact::Illuminated { contact, fired } => {
                format!(
                    "The flare shows that {} has just {}.",
                    self.contact_name(contact),
                    if fired { "fired" } else { "moved" }
                )
            }
            Fact::WorkTaken { work } => format!("You have taken the {} in {}.", work.kind.name(), work.hex),
            Fact::SetUp { side } => format!("The {} have set up.", side_name(side)),
            Fact::TurnBegan { turn, initiative, rolls, forfeited } => {
                let dice = rolls.map(|rolls| self.initiative_dice(rolls)).unwrap_or_default();
                let why =
                    forfeited.then(|| format!(", since the {} have no leader or tank", side_name(initiative.enemy())));
                format!(
                    "Turn {turn}. The {} have the initiative{dice}{}.",
                    side_name(initiative),
                    why.unwrap_or_default()
                )
            }
            Fact::Lucky { fortune, die } => narrate_luck(fortune, die),
            Fact::Sniped { unit } => format!("A sniper shoots at {}.", self.unit_name(unit)),
            Fact::CycleBegan { cycle, .. } if cycle.of > 1 => format!("Cycle {} of {} begins.", cycle.number, cycle.of),
            Fact::Activated { ref platoon } => format!("{platoon} activates."),
            Fact::HandedOver { side, passed } => match self.sequence().calls[side] {
                Some(Call::Feint | Call::Retreat | Call::Advance) => String::new(),
                _ => format!("The {} {}.", side_name(side), if passed { "pass" } else { "call for reaction" }),
            },
            Fact::TimeLapse { die, minutes, elapsed } => {
                let light = match self.scenario.visibility(elapsed, &[]).darkness {
                    then if then == self.visibility().darkness => String::new(),
                    then => format!(" It is now {}.", then.map_or("day", Darkness::name)),
                };
                format!("Time Lapse: a die of {die} is {minutes} minutes, {elapsed} in all.{light}")
            }
            Fact::CleanedUp { ref halted } if !halted.is_empty() => {
                format!("Having done nothing, these come to a halt: {}.", self.names(halted))
            }
            Fact::Ended { ref outcome } => outcome.text.clone(),

            Fact::Placed { unit, hex } if self.sequence().turn > 0 && self.own().units.get(unit).is_none() => {
                format!("{} returns to his platoon in {hex}.", self.unit_name(unit))
            }
            Fact::Tested { unit, trial, die } => self.narrate_trial(unit, trial, die),
            Fact::Started { who } => format!("{} starts.", self.name(who)),
            Fact::Moved { who, ref path, .. }
                if self.sequence().calls.attacker.or(self.sequence().calls.defender) == Some(Call::Retreat) =>
            {
                format!("{} {}.", self.name(who), way("retreats", path))
            }
            Fact::Moved { who, ref path, reverse, .. } => format!("{} {}.", self.name(who), going(path, reverse)),
            Fact::Stopped { who } => format!("{} stops.", self.name(who)),
            Fact::Loaded { who, vehicle, .. } => format!("{} gets on {}.", self.name(who), self.name(vehicle)),
            Fact::Unloaded { who, vehicle, .. } => format!("{} gets off {}.", self.name(who), self.name(vehicle)),
            Fact::Reformed { how, ref from, ref into } => {
                let side = match from.first() {
                    Some(&Who::Unit(id)) => self.scenario.find(id).map(|listing| listing.side),
                    _ => self.audience.side().map(Side::enemy),
                };
                let verb = match how {
                    Reform::Reduced if side.is_some_and(|side| self.scenario.has_trait(side, Trait::Unyielding)) => {
                        "is reduced, and fights on as"
                    }
                    Reform::Deployed => "deploys as",
                    Reform::Recombined => "recombine as",
                    Reform::Reduced | Reform::Unknown => "takes a casualty, and leaves a disrupted section:",
                };
                format!("{} {verb} {}.", self.names(from), self.names(into))
            }
            Fact::Recovered { who, die, recovery } => {
                let die = die.map(|die| format!(", on a die of {die}")).unwrap_or_default();
                format!("{} {}{die}.", self.name(who), recovers(recovery))
            }
            Fact::Became { who, condition } => format!("{} is {}.", self.name(who), state(condition)),
            Fact::StoppedShort { unit, hex, by_mortars } => {
                let found = if by_mortars { "mortar fire" } else { "an enemy" };
                format!("{} finds {found} in {hex}, and goes no further.", self.unit_name(unit))
            }
            Fact::Lapsed { unit, ref why } => format!("The order to {} lapses: {why}.", self.unit_name(unit)),

            Fact::Sighted { contact, hex, class, motion, condition, riders } => {
                format!("Contact {contact}: {} in {hex}.", sighting(class, motion, condition, riders))
            }
            Fact::Identified { contact, unit } => format!("Contact {contact} is {}.", self.unit_name(unit)),
            Fact::Vanished { who: who @ Who::Contact(_) } => format!("{} was a dummy.", self.name(who)),
            Fact::Vanished { who } => format!("{} has been found out, and leaves the table.", self.name(who)),
            Fact::Concealed { contact } => {
                format!("{} is concealed again, as contact {contact}.", self.contact_name(contact))
            }
            Fact::Lost { contact } => {
                let hex = self.contact(contact).map(|contact| format!(", last seen in {}", contact.hex));
                format!("{} is out of sight{}.", self.contact_name(contact), hex.unwrap_or_default())
            }
            Fact::Wrecked { wreck, .. } => format!("{} lies wrecked in {}.", self.unit_name(wreck.unit), wreck.hex),
            Fact::Eliminated { unit, .. } => format!("{} is lost.", self.unit_name(unit)),

            Fact::Fired { ref marker } => self.narrate_shot(marker),
            Fact::MortarFired { mortar, hex, smoke, ref more_dice, .. } => {
                let shells = if smoke { " smoke" } else { "" };
                let dice = if more_dice.is_empty() { "an accuracy die" } else { "accuracy dice" };
                format!("{} fires{shells} at {hex}, with {dice} of {}.", self.unit_name(mortar), list(fact.dice()))
            }
            Fact::FlareLit { side, hex, die } => {
                let die = die.map(|die| format!(", on an accuracy die of {die}")).unwrap_or_default();
                format!("A flare of the {} lights the ground around {hex}{die}.", side_name(side))
            }
            Fact::WorkFound { work } if Some(work.side) == self.audience.side() => String::new(),
            Fact::WorkFound { work } => format!("Found in {}: {}.", work.hex, work.kind.name()),
            Fact::WorkGone { hex } => {
                format!("{hex} is clear of the {}.", self.work_in(hex).map_or("work", WorkKind::name))
            }
            Fact::Snagged { unit, hex } => {
                let work = self.work_in(hex).map_or("work", WorkKind::name);
                format!("{} is stopped by the {work} in {hex}.", self.unit_name(unit))
            }
            Fact::Summoned { ref platoon, die, comes } => {
                format!("{platoon} {}, on a die of {die}.", if comes { "may now enter" } else { "has not come yet" })
            }
            Fact::MortarChanged { mortar, status } => {
                let change = if status == MortarStatus::Ready { "is ready" } else { "stops firing" };
                format!("{} {change}.", self.unit_name(mortar))
            }
            Fact::Landed { burst } => self.narrate_burst(burst),
            // A side knows of every marker on its units. Spectators know only what they were shown.
            Fact::FireResolution
                if !self.field().markers.is_empty() || self.field().bursts.iter().any(|burst| !burst.smoke) =>
            {
                "Fire Resolution.".into()
            }
            Fact::Unobserved { firer } => format!("No die is seen for the shot of {}.", self.unit_name(firer)),
            Fact::Resolved { ref targets, hex, ref rolls, effect } => {
                self.narrate_resolution(targets, hex, rolls, effect)
            }

            Fact::AssaultDeclared { side, who, from, hex } => {
                format!("{} will assault {hex} from {from} when the cycle ends.", self.assailant(side, who))
            }
            Fact::AssaultSettled { side, who, hex, goes_in } => {
                format!(
                    "{} {} {hex}.",
                    self.assailant(side, who),
                    if goes_in { "assaults" } else { "does not go in at" }
                )
            }
            Fact::AssaultResolved { ref assault } => self.narrate_assault(assault),
            Fact::CloseAttack { vehicle, die, ref modifiers, destroyed } => {
                self.narrate_close_attack(vehicle, die, modifiers, destroyed)
            }
            Fact::LeaderRisked { leader, die, lost } => {
                format!(
                    "{} {}, on a die of {die}.",
                    self.unit_name(leader),
                    if lost { "falls" } else { "comes through" }
                )
            }

            Fact::Placed { .. }
            | Fact::Faced { .. }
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

    fn assailant(&self, side: Side, who: Option<Who>) -> String {
        who.map_or_else(|| format!("A unit of the {}", self.scenario.side_name(side)), |who| self.name(who).into())
    }

    fn initiative_dice(&self, rolls: PerSide<InitiativeRoll>) -> String {
        let [attacker, defender] = Side::BOTH.map(|side| match rolls[side] {
            InitiativeRoll { die, modifier: 0 } => format!("{} {die}", self.scenario.side_name(side)),
            InitiativeRoll { die, modifier } => format!("{} {die}{modifier:+}", self.scenario.side_name(side)),
        });
        let total = |side: Side| i16::from(rolls[side].die) + i16::from(rolls[side].modifier);
        let tie = match total(Side::Attacker) {
            total_of_both if total_of_both != total(Side::Defender) => "",
            odd if odd % 2 != 0 => "; an odd tie is the Axis's",
            _ => "; an even tie is the Allies'",
        };
        format!(" ({attacker}, {defender}{tie})")
    }

    fn narrate_trial(&self, unit: UnitId, trial: Trial, die: u8) -> String {
        if trial.test == Test::Landing && trial.up_to == 0 {
            return format!("{} rolls {die} to land. A weapon always lands disrupted.", self.unit_name(unit));
        }
        let purpose = purpose_of(trial.test);
        let outcome = if trial.is_passed_by(die) { "passes" } else { "fails" };
        format!(
            "{} rolls {die} {purpose}, needing {} or less, and {outcome}.",
            self.unit_name(unit),
            highest_die(trial)
        )
    }
}

fn state(condition: Condition) -> &'static str {
    match condition {
        Condition::Good | Condition::Unknown => "in good order",
        Condition::Heroic => "heroic",
        Condition::Regrouping => "regrouping",
        Condition::Disrupted => "disrupted",
        Condition::Shocked => "shocked",
    }
}

fn sighting(class: Class, motion: Motion, condition: Condition, riders: bool) -> String {
    let motion = match motion {
        Motion::Moving => "moving",
        Motion::Stopping => "stopping",
        _ => "halted",
    };
    let what = match class {
        Class::Vehicle => return format!("a {motion} vehicle{}", if riders { " with riders" } else { "" }),
        Class::Gun => "a gun",
        _ => "infantry",
    };
    if condition == Condition::Good { what.into() } else { format!("{what}, {},", state(condition)) }
}

fn narrate_luck(fortune: Fortune, die: Option<u8>) -> String {
    let what = match fortune {
        Fortune::Scout | Fortune::Unknown => "a scout looks for a concealed enemy nearby",
        Fortune::Sniper => "a sniper looks for enemy infantry in sight",
        Fortune::Medic => "a medic looks for a disrupted unit",
        Fortune::Runner => "a runner gets any resting mortars ready",
    };
    format!("A random event{}: {what}.", die.map(|die| format!(", on a die of {die}")).unwrap_or_default())
}
