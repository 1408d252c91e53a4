//! What a side is asked, and where the battle stands.

use defilade_protocol::Side;
use defilade_protocol::bloody_ground::{Call, Tray};

use super::Picture;
use super::wording::zones_in_words;
use crate::bloody_ground::combat::Stance;
use crate::refereeing::list;

impl Picture {
    pub(super) fn question(&self, call: Call) -> String {
        match (call, self.audience.side()) {
            (Call::Purchase, _) => match self.check_basket() {
                Ok(()) => "In secret, `buy` your army, and then say `done`.".into(),
                Err(broken) => broken.message,
            },
            (Call::Deployment, Some(side)) => {
                let army = &self.scenario.sheet.armies[side];
                let zones = zones_in_words(&army.zones);
                let mut text =
                    format!("Deploy in secret within {zones}, and say `done`. A unit wholly in woods lies in ambush.");
                if !army.skirmish_zones.is_empty() {
                    text += &format!(" Foot that are not formed may use {}.", zones_in_words(&army.skirmish_zones));
                }
                text + match (army.reserve, &army.flanks[..]) {
                    (None, []) => "",
                    (None, _) => " Some units may march round a `flank`.",
                    (Some(_), []) => " Some units may stay in `reserve`.",
                    (Some(_), _) => " Some units may stay in `reserve`, or march round a `flank`.",
                }
            }
            (Call::Orders, _) => match self.own().filter(|unit| self.check_can_be_ordered(unit).is_ok()).count() {
                0 => "No unit is left to order. Say `done`.".into(),
                1 => "One unit can still take an order. Give it one or not, and say `done`.".into(),
                left => format!("{left} units can take an order. Give any of them one, and say `done`."),
            },
            _ => {
                let threat = |unit: &Tray| {
                    let chargers = self.known.chargers_of(unit.id).map(|charger| self.name(charger.id));
                    format!("{} are charged by {}. ", self.name(unit.id), list(chargers))
                };
                match String::from_iter(self.unanswered().iter().map(threat)) {
                    none if none.is_empty() => "Every charge has its answer. Say `done`.".into(),
                    threats => format!("{threats}Choose how to answer, or say `done` to stand."),
                }
            }
        }
    }

    pub(super) fn lapsing_chances(&self, call: Call) -> Vec<String> {
        let contacts = self.contacts();
        let shot = |unit: &Tray| {
            self.scenario.troops(unit.id).missile.as_ref()?;
            let target = match call {
                Call::Orders => {
                    self.check_can_be_ordered(unit).ok()?;
                    contacts.iter().find_map(|enemy| self.volley(unit, &enemy.tray, Stance::Steady).ok())?.target
                }
                _ => self.legal_orders(unit).into_iter().find_map(|checked| checked.plan.volley)?.target,
            };
            Some(format!("{} have a shot at {}.", self.name(unit.id), self.name(target)))
        };
        self.own().filter(|_| self.known.turn > 0).filter_map(shot).chain(self.unspent()).collect()
    }

    pub(super) fn status_line(&self) -> String {
        let waiting = Side::BOTH.into_iter().filter_map(|side| Some((self.side_name(side), self.known.calls[side]?)));
        let (sides, calls): (Vec<_>, Vec<_>) = waiting.unzip();
        let (sides, turn, turns) = (sides.join(" and the "), self.known.turn, self.scenario.sheet.turns);
        match (&self.known.outcome, calls.first()) {
            (Some(outcome), _) => outcome.text.clone(),
            _ if calls.contains(&Call::Purchase) => format!("Waiting for the {sides} to muster and deploy."),
            (_, Some(Call::Deployment)) => format!("Waiting for the {sides} to deploy."),
            (_, Some(Call::Reactions)) => format!("Turn {turn} of {turns}. The {sides} are answering charges."),
            _ => format!("Turn {turn} of {turns}. The {sides} are giving their orders."),
        }
    }
}
