//! What a side is asked, and where the battle stands.

use defilade_protocol::Side;
use defilade_protocol::bloody_ground::{Call, Tray};

use super::Picture;
use crate::bloody_ground::combat::Stance;
use crate::refereeing::list;

impl Picture {
    pub(super) fn question(&self, call: Call) -> String {
        match (call, self.audience.side()) {
            (Call::Deployment, Some(side)) => format!(
                "Deploy in secret within {}, and say `done`. A unit wholly in woods lies in ambush.",
                self.zones_in_words(side)
            ),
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

    pub(super) fn warnings(&self, call: Call) -> Vec<String> {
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
        self.own().filter(|_| call != Call::Deployment).filter_map(shot).collect()
    }

    pub(super) fn status_line(&self) -> String {
        let waiting = Side::BOTH.into_iter().filter_map(|side| Some((self.side_name(side), self.known.calls[side]?)));
        let (sides, calls): (Vec<_>, Vec<_>) = waiting.unzip();
        let (sides, turn, turns) = (sides.join(" and the "), self.known.turn, self.scenario.sheet.turns);
        match (&self.known.outcome, calls.first()) {
            (Some(outcome), _) => outcome.text.clone(),
            (_, Some(Call::Deployment)) => format!("Waiting for the {sides} to deploy."),
            (_, Some(Call::Reactions)) => format!("Turn {turn} of {turns}. The {sides} are answering charges."),
            _ => format!("Turn {turn} of {turns}. The {sides} are giving their orders."),
        }
    }
}
