//! What a side is asked, and what it should know before it hands over.

use defilade_protocol::hundred_yards::{Call, Class, Shot, Sum, Unit, UnitId};

use crate::budget;
use crate::hundred_yards::Picture;
use crate::hundred_yards::orders::activation::acts_with;
use crate::hundred_yards::orders::actor::Permission;
use crate::refereeing::list;

/// The most units that a prompt warns of. Every whole view works warnings out, so they need a limit.
const UNITS_WARNED_OF: usize = 10;
/// The lowest odds, in percent, of a shot that is worth a warning.
const WORTH_A_WARNING: u8 = 20;

impl Picture {
    /// Where the match stands, in one line of text.
    pub(crate) fn status_line(&self) -> String {
        match (&self.sequence().outcome, self.sequence().turn) {
            (Some(outcome), _) => outcome.text.clone(),
            (None, 0) => format!("Set-up. {}", self.awaited()),
            (None, turn) => {
                let light = self.visibility().darkness.map(|it| format!(", {}", it.name())).unwrap_or_default();
                format!("Turn {turn}, {} minutes{light}. {}", self.sequence().minutes, self.awaited())
            }
        }
    }

    pub(crate) fn question(&self, call: Call) -> String {
        let may_enter = |unit: &Unit| self.may_be_placed(unit).is_ok() || self.may_land(unit).is_ok();
        let may_act = |unit: &&Unit| self.able(unit).is_some() || (unit.hex.is_none() && may_enter(unit));
        let able: Vec<_> = self.planned().iter().filter(may_act).map(|unit| unit.id).collect();
        let finish = if call == Call::Reaction && self.draft().is_empty() { "`pass`" } else { "say `done`" };
        let compelled: Vec<_> = self.compelled().iter().map(|(unit, _)| unit.id).collect();
        match call {
            _ if let Err(unsettled) = self.check_coordination_is_settled() => unsettled.message,
            _ if self.awaiting_die().is_some() => "Say `commit` to see that die now, or go on without knowing.".into(),
            Call::Purchase => self.call_to_buy(),
            Call::SetUp if self.unplaced().next().is_some() => {
                format!("Place {}.", list(self.unplaced().map(|unit| unit.id)))
            }
            Call::SetUp => "Every unit has a place. Place any again, or say `done`.".into(),
            Call::Feint | Call::Retreat | Call::Advance if able.is_empty() => {
                "Every unit has its order. Say `done`.".into()
            }
            Call::Feint => format!("The cycle is over. Say `done` to go in with {}, or `feint`.", list(able)),
            Call::Retreat => format!("{} must `retreat`. Say `done` to take the best ways.", list(able)),
            Call::Advance => format!("{} may `advance` one hex. Say `done` to stay.", list(able)),
            Call::Activation if self.planned().iter().any(|unit| unit.hex.is_none() && self.may_land(unit).is_ok()) => {
                let aloft = self.waiting_platoons().filter(|it| it.units.iter().any(|unit| able.contains(&unit.id)));
                format!("{} may `land`. Then say `done`.", list(aloft.map(|platoon| &platoon.name)))
            }
            Call::Activation if self.has_a_choice_of_platoon() => {
                let platoons = list(self.waiting_platoons().map(|platoon| &platoon.name));
                format!("Activate a platoon by ordering its units. {platoons} are waiting.")
            }
            Call::Reaction if able.is_empty() && self.draft().is_empty() => "No unit can react, so `pass`.".into(),
            _ if able.is_empty() => "No unit is left to act. Say `done` to call for reaction.".into(),
            Call::Activation if compelled == able => format!("Your activation: {} must act.", list(able)),
            Call::Activation if !compelled.is_empty() => {
                format!("Your activation: {} may act, and {} must.", list(able), list(compelled))
            }
            Call::Activation => format!("Your activation: {} may act. Then {finish}.", list(able)),
            _ => self.call_to_react(&able, finish),
        }
    }

    fn call_to_buy(&self) -> String {
        match (self.price_list(), self.basket().left) {
            (Some(list), _) if list.drawn => "Your force is drawn by private dice. Say `done`.".into(),
            (Some(list), 0) if list.of_forces => "You have picked your force. Say `done`.".into(),
            (Some(list), _) if list.of_forces => "`pick` one force in secret, and then say `done`.".into(),
            (_, left) => format!("`buy` your support in secret, and then say `done`. Points left: {left}."),
        }
    }

    /// What handing the basket over would leave to chance, or waste.
    fn unspent(&self) -> Option<String> {
        (!self.affordable().is_empty()).then(|| match self.is_basket_empty() {
            true => "You have chosen nothing, so private dice will choose for you.".into(),
            false => format!("You have points left ({}), and they will be lost.", self.basket().left),
        })
    }

    fn call_to_react(&self, able: &[UnitId], finish: &str) -> String {
        let has_seen = |id: &&UnitId| {
            let actor = self.planned().get(**id).and_then(|unit| self.able(unit));
            actor.is_some_and(|actor| !actor.saw_nothing())
        };
        match able.iter().filter(has_seen).collect::<Vec<_>>() {
            seeing if seeing.is_empty() => format!("No unit saw anything. Give limited reactions, or {finish}."),
            seeing if seeing.len() < able.len() => {
                format!("Your reaction: {} may react, or {finish}. Others have limited reactions.", list(seeing))
            }
            seeing => format!("Your reaction: {} may react, or {finish}.", list(seeing)),
        }
    }

    /// The shots and mortar missions that handing over now would give up.
    pub(crate) fn lapsing_chances(&self) -> Vec<String> {
        if self.call() == Some(Call::Purchase) {
            return Vec::from_iter(self.unspent());
        }
        if !self.is_in_a_cycle() || self.check_hand_over().is_err() {
            return Vec::new();
        }
        let mut warnings = Vec::new();
        let looked = budget::within(budget::WARNINGS, || {
            let mut shots = self.planned().iter().filter_map(|unit| self.lapsing_shots(unit));
            shots.by_ref().take(UNITS_WARNED_OF).for_each(|warning| warnings.push(warning));
            warnings.extend(shots.next().map(|_| "More units have shots too.".into()));
            warnings.extend(self.idle_mortars());
        });
        warnings
            .extend(looked.is_none().then(|| "There are too many shots and mortar missions to check them all.".into()));
        warnings
    }

    pub(crate) fn idle_mortars(&self) -> Option<String> {
        let ready: Vec<_> = self.planned_mortars().filter(|&mortar| self.check_ready(mortar).is_ok()).collect();
        let mortar = ready.first()?.id;
        let foot = self
            .contacts()
            .filter(|enemy| enemy.class != Class::Vehicle && enemy.facing.is_none())
            .map(|enemy| enemy.hex);
        let mut hexes: Vec<_> = foot.filter(|&hex| !self.pins(hex) && !self.has_foot_in(hex)).collect();
        hexes.sort();
        hexes.dedup();
        let observers = if hexes.is_empty() { Vec::new() } else { self.observers() };
        hexes.retain(|&hex| self.mission(mortar, hex, false, &observers).is_some());
        let mortars = list(ready.iter().map(|mortar| self.unit_name(mortar.id)));
        (!hexes.is_empty()).then(|| format!("{mortars} could be called on {}.", list(hexes)))
    }

    fn lapsing_shots(&self, unit: &Unit) -> Option<String> {
        let actor = self.able(unit)?;
        let platoon = self.scenario.listing(unit.id).platoon;
        if actor.permission == Permission::Activation
            && !self.platoons_to_spend().iter().any(|spent| acts_with(platoon, spent))
        {
            return None;
        }
        let mut shots: Vec<Shot> = actor
            .shots()
            .into_iter()
            .flat_map(|action| actor.check_bounds(action))
            .flat_map(|action| action.shots)
            .collect();
        shots.retain(|shot| self.odds(shot).most >= WORTH_A_WARNING);
        shots.sort_by_cached_key(|shot| (shot.target, std::cmp::Reverse((self.odds(shot).most, shot.net))));
        shots.dedup_by_key(|shot| shot.target);
        let best = shots.iter().map(|shot| {
            let value = Sum::new(shot.net, shot.enfilade, &[]);
            format!("{} (marker {value}, {})", self.contact_name(shot.target), self.odds(shot))
        });
        (!shots.is_empty())
            .then(|| format!("{} has a shot at {}.", actor.name(), best.collect::<Vec<_>>().join(" or ")))
    }
}
