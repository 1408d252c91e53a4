//! What a side is asked, and what it should know before it hands over.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Call, Shot, Unit};

use super::Picture;
use super::actor::Licence;
use super::naming::list;

/// Every view works these out, so there must be an end to them.
const UNITS_WARNED_OF: usize = 10;

impl Picture {
    /// Where the match stands, in a line.
    pub(super) fn standing(&self) -> String {
        match (&self.outcome, self.turn) {
            (Some(outcome), _) => outcome.text.clone(),
            (None, 0) => format!("Set-up. {}", self.awaited()),
            (None, turn) => format!("Turn {turn}, {} minutes. {}", self.minutes, self.awaited()),
        }
    }

    /// Whose call it is.
    pub(super) fn awaited(&self) -> String {
        let sides = Side::BOTH.into_iter().filter(|&side| self.calls[side].is_some());
        let task = match self.calls.attacker.or(self.calls.defender) {
            Some(Call::SetUp) => "set up",
            Some(Call::Activation) => "activate a platoon",
            _ => "react or pass",
        };
        format!("The {} are to {task}.", list(sides.map(|side| self.scenario.side_name(side))))
    }

    pub(super) fn question(&self, call: Call) -> String {
        let able: Vec<_> = self.planned().iter().filter(|unit| self.actor(unit).is_ok()).map(|unit| unit.id).collect();
        let finish = if call == Call::Reaction && self.draft.is_empty() { "`pass`" } else { "say `done`" };
        let compelled: Vec<_> = self.compelled().iter().map(|(unit, _)| unit.id).collect();
        match call {
            _ if let Err(unsettled) = self.check_coordination_is_settled() => unsettled.message,
            _ if self.awaiting_die().is_some() => "Say `commit` to see that die now, or go on without knowing.".into(),
            Call::SetUp if self.unplaced().next().is_some() => {
                format!("Place {}.", list(self.unplaced().map(|unit| unit.id)))
            }
            Call::SetUp => "Every unit has a place. Place any again, or say `done`.".into(),
            Call::Activation if self.draft.is_empty() && self.waiting_platoons().count() > 1 => {
                let platoons = list(self.waiting_platoons().map(|platoon| &platoon.name));
                format!("Activate a platoon by ordering its units. {platoons} are waiting.")
            }
            Call::Reaction if able.is_empty() && self.draft.is_empty() => "No unit can react, so `pass`.".into(),
            _ if able.is_empty() => "No unit is left to act. Say `done` to call for reaction.".into(),
            Call::Activation if compelled == able => format!("Your activation: {} must act.", list(able)),
            Call::Activation if !compelled.is_empty() => {
                format!("Your activation: {} may act, and {} must.", list(able), list(compelled))
            }
            Call::Activation => format!("Your activation: {} may act. Then {finish}.", list(able)),
            _ => format!("Your reaction: {} may react, or {finish}.", list(able)),
        }
    }

    /// The shots that handing over now would give up.
    pub(super) fn warnings(&self) -> Vec<String> {
        if self.check_hand_over().is_err() {
            return Vec::new();
        }
        let mut shots = self.planned().iter().filter_map(|unit| self.lapsing_shots(unit));
        let mut warnings: Vec<String> = shots.by_ref().take(UNITS_WARNED_OF).collect();
        warnings.extend(shots.next().map(|_| "More units have shots too.".into()));
        warnings
    }

    fn lapsing_shots(&self, unit: &Unit) -> Option<String> {
        let actor = self.actor(unit).ok()?;
        let platoon = self.scenario.listing(unit.id).platoon;
        if actor.licence == Licence::Activation
            && self.platoons_to_spend().iter().all(|spent| spent.name != platoon.name)
        {
            return None;
        }
        let mut shots: Vec<Shot> = actor.shots().into_iter().filter_map(|action| action.shot).collect();
        shots.sort_by_key(|shot| (shot.target, std::cmp::Reverse((self.odds(shot).most, shot.net))));
        shots.dedup_by_key(|shot| shot.target);
        let best = shots.iter().map(|shot| {
            let value = defilade_protocol::hundred_yards::Sum::new(shot.net, shot.enfilade, &[]);
            format!("{} (marker {value}, {})", self.contact_name(shot.target), self.odds(shot))
        });
        (!shots.is_empty())
            .then(|| format!("{} has a shot at {}.", actor.name(), best.collect::<Vec<_>>().join(" or ")))
    }
}
