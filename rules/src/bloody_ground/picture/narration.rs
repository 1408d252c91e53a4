//! A line of the log for each fact, from the picture as it was before.

use defilade_protocol::Side;
use defilade_protocol::bloody_ground::{Call, Charge, Deed, Fact, Halt, Nerve, Sighting, Throw, Tray, Verdict};

use super::Picture;
use super::wording::{in_brackets, move_in_words};
use crate::bloody_ground::combat::total;
use crate::refereeing::list;

fn faces(Throw { dice, .. }: &Throw) -> String {
    Vec::from_iter(dice.iter().map(u8::to_string)).join(" ")
}

fn counted(number: u8, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

impl Picture {
    pub fn in_words(&self, fact: &Fact) -> String {
        let name = |unit| self.name(unit);
        match *fact {
            Fact::Drafted { ref plan } => plan.text.clone(),
            Fact::Undone => self.draft.last().map(|plan| format!("Taken back: {}", plan.text)).unwrap_or_default(),
            Fact::HandedOver { side, call: Call::Purchase } => format!("The {} have mustered.", self.side_name(side)),
            Fact::Mustered { ref trays, ref away, .. } => {
                let all = trays.iter().chain(away.iter().map(|it| &it.tray));
                let units = list(all.map(|tray| &self.scenario.troops(tray.id).name));
                let crowded = if away.is_empty() { "" } else { " Those that found no room wait in reserve." };
                format!("Your army is drawn up: {units}.{crowded}")
            }
            Fact::Detached { ref detachment } => self.duty_in_words(detachment),
            Fact::Awaited { edge, die, needs, .. } => {
                let result = if die >= needs { "It is here" } else { "There is no sign of it" };
                format!("The march round the {} flank rolls {die}, needing {needs}+. {result}.", edge.name())
            }
            Fact::Arrived { tray } => format!("{} come on at {}.", name(tray.id), tray.pose),
            Fact::Commanded { unit, die, needs } => {
                let result = if die >= needs { "They obey" } else { "They stay where they are" };
                format!("No leader reaches {}, who roll {die}, needing {needs}+. {result}.", name(unit))
            }
            Fact::Joined { leader, from, unit } => {
                format!("The {} leaves {} and joins {}.", leader.name(), name(from), name(unit))
            }
            Fact::Risked { leader, unit, die, falls } => {
                format!(
                    "The {} with {} rolls {die}, and {}.",
                    leader.name(),
                    name(unit),
                    if falls { "falls" } else { "lives" }
                )
            }
            Fact::HandedOver { side, call: Call::Deployment } => format!("The {} have deployed.", self.side_name(side)),
            Fact::HandedOver { side, call: Call::Orders } => {
                format!("The {} have given their orders.", self.side_name(side))
            }
            Fact::TurnBegan { turn, initiative, dice: [attacker, defender] } => {
                let (own, other) =
                    if initiative == Side::Attacker { (attacker, defender) } else { (defender, attacker) };
                let (turns, side) = (self.scenario.sheet.turns, self.side_name(initiative));
                let dice = if own == other { format!("on a tie at {own}") } else { format!("{own} against {other}") };
                format!("Turn {turn} of {turns}. The {side} have the initiative, {dice}.")
            }
            Fact::Moved { unit, deed, ref path, halt } => {
                let why = match halt {
                    Some(Halt::Surprised) => " They stop short, having come upon the enemy.",
                    Some(_) => " They stop short, since their way is blocked.",
                    None => "",
                };
                format!("{} {}.{why}", name(unit), move_in_words(deed, path))
            }
            Fact::Lapsed { unit } => format!("The shot of {} lapses.", name(unit)),
            Fact::Sprung { unit } => format!("The enemy has come upon the ambush of {}.", name(unit)),
            Fact::Sighted { .. } | Fact::Changed { .. } if self.is_unveiled && self.audience.side().is_some() => {
                String::new()
            }
            Fact::Sighted { sighting: Sighting { contact, tray } } => {
                let led = tray.leader.map(|leader| format!(", with a {}", leader.name())).unwrap_or_default();
                format!("Contact {contact}: {} at {}{led}.", name(tray.id), tray.pose)
            }
            Fact::Changed { tray } => self.change_in_words(&tray),
            Fact::Lost { unit } => format!("{} are out of sight.", name(unit)),
            Fact::Shot { ref volley } => format!("{} {}.", name(volley.unit), self.shot_in_words(volley)),
            Fact::Declared { charge: Charge { unit, target } } => format!("{} charge {}.", name(unit), name(target)),
            Fact::Reacted { unit, deed } => {
                let how = match deed {
                    Deed::Evade => "turn tail",
                    Deed::CounterCharge => "go to meet the charge",
                    Deed::Shoot => "stand and shoot",
                    _ => "stand",
                };
                format!("{} {how}.", name(unit))
            }
            Fact::Charged { charge: Charge { unit, target }, home: true } => {
                format!("{} charge home into {}.", name(unit), name(target))
            }
            Fact::Charged { charge, .. } => format!("The charge of {} falls short.", name(charge.unit)),
            Fact::Struck { unit, target, in_melee, ref handful, ref hits, ref saves, losses } => {
                let (verb, needs) = (if in_melee { "strike" } else { "loose at" }, handful.needs);
                let factors = if in_melee { in_brackets(&handful.factors) } else { String::new() };
                let mut text =
                    format!("{} {} {} on {needs}+{factors}: {}.", name(unit), verb, name(target), faces(hits));
                text.extend(
                    (!saves.dice.is_empty()).then(|| format!(" Saves on {}+: {}.", handful.save, faces(saves))),
                );
                format!("{text} {}, {}.", counted(hits.passed, "hit", "hits"), counted(losses, "loss", "losses"))
            }
            Fact::Fought { ref units, ref scores, loser } => {
                let score = |side| format!("{}{}", total(&scores[side]), in_brackets(&scores[side]));
                let winner = loser.map_or(Side::Attacker, Side::enemy);
                let result = loser.map_or("is drawn".into(), |_| format!("goes to the {}", self.side_name(winner)));
                let units = list(units.iter().map(|&unit| name(unit)));
                format!("The melee of {units} {result}, {} against {}.", score(winner), score(winner.enemy()))
            }
            Fact::Tested { unit, nerve: Nerve { dice: [one, other], needs, ref factors }, verdict } => {
                let result = match verdict {
                    Verdict::Holds => "They hold",
                    Verdict::FallsBack => "They are shaken",
                    Verdict::Routs => "They break",
                    Verdict::Rallies => "They rally",
                    Verdict::StaysShaken | Verdict::Unknown => "They stay shaken",
                };
                let factors = in_brackets(factors);
                format!("{} test their nerve: {one}+{other}, needing {needs} or less{factors}. {result}.", name(unit))
            }
            Fact::Removed { unit, routed: true } => format!("{} flee the field.", name(unit)),
            Fact::Removed { unit, .. } => format!("{} are destroyed.", name(unit)),
            Fact::Ended { ref outcome } => outcome.text.clone(),
            _ => String::new(),
        }
    }

    fn change_in_words(&self, now: &Tray) -> String {
        let was = self.known.trays.get(&now.id).unwrap_or(now);
        let changes = [
            (now.shaken && !was.shaken).then(|| "are shaken".into()),
            (was.shaken && !now.shaken).then(|| "rally".into()),
            was.leader
                .filter(|_| now.leader != was.leader)
                .map(|leader| format!("are without their {}", leader.name())),
            now.leader.filter(|_| now.leader != was.leader).map(|leader| format!("are joined by a {}", leader.name())),
            (now.pose != was.pose).then(|| format!("move to {}", now.pose)),
            (*now == Tray { strength: now.strength, ..*was }).then(|| format!("have a strength of {}", now.strength)),
        ];
        format!("{} {}.", self.name(now.id), list(changes.into_iter().flatten()))
    }
}
