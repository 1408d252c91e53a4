//! How a match ends.

use defilade_protocol::hundred_yards::Hex;
use defilade_protocol::{PerSide, Side};

use super::{Adjudicator, Event};
use crate::hundred_yards::score::{holder, steps_down};
use crate::refereeing::Decision;

impl Adjudicator<'_> {
    pub fn end(&mut self, decision: Decision) {
        self.record(Event::Ended { outcome: decision.with_score(self.score(), &self.scenario.summary) });
    }

    pub fn test_victory(&self) -> Option<Decision> {
        let (scenario, truth, losses) = (self.scenario, self.truth(), self.truth().losses);
        let wiped_out = PerSide::from_fn(|side| !self.has_combat_units(side));
        if wiped_out.attacker && wiped_out.defender {
            return Some(Decision::new(None, "wiped-out", "neither side has a combat unit left"));
        }
        for side in Side::BOTH {
            let (name, down) = (scenario.side_name(side), steps_down(losses, side));
            if wiped_out[side] {
                let why = format!("the {name} have no combat unit left");
                return Some(Decision::new(Some(side.enemy()), "wiped-out", why));
            }
            if scenario.forces[side].loss_limit.is_some_and(|limit| down > limit.into()) && !wiped_out[side.enemy()] {
                return Some(Decision::new(Some(side.enemy()), "losses", format!("the {name} are {down} steps down")));
            }
        }

        let (victory, score) = (&scenario.victory, self.score());
        let held = victory.objectives.iter().filter(|&&hex| self.holder(hex) == Some(Side::Attacker));
        let attacker = scenario.side_name(Side::Attacker);
        let is_held = held.count() >= victory.needed.into();
        // The defender's points may yet be taken from him, so they cannot run the clock out.
        let lasting =
            scenario.score(truth.minutes, losses, |hex| self.holder(hex).filter(|&side| side == Side::Attacker));
        if score > victory.draw && (is_held || lasting > victory.draw) {
            let why = format!("the score of the {attacker} has reached {score}, past their limit of {}", victory.draw);
            return Some(Decision::new(Some(Side::Defender), "time", why));
        }
        is_held.then(|| {
            if score <= victory.win {
                let why = format!("they hold their objective with a score of {score}");
                Decision::new(Some(Side::Attacker), "objective", why)
            } else {
                let why = format!("the {attacker} hold their objective, but with a score of {score}");
                Decision::new(None, "objective", why)
            }
        })
    }

    /// Whether a side has a combat unit in the fight, or still to come.
    fn has_combat_units(&self, side: Side) -> bool {
        let truth = self.truth();
        truth.fighting(side).any(|piece| piece.steps > 0)
            || self
                .scenario
                .counters(side)
                .any(|counter| counter.steps() > 0 && !truth.pieces.contains_key(&counter.id))
    }

    fn holder(&self, hex: Hex) -> Option<Side> {
        let truth = self.truth();
        let assault = truth.engagements.get(&hex).filter(|_| truth.is_contested(hex));
        let has_combat_unit = |side| truth.watchers_in(side, hex).any(|piece| piece.steps > 0);
        holder(has_combat_unit, assault.map(|assault| assault.assailant), truth.held.get(&hex).copied())
    }

    fn score(&self) -> i32 {
        self.scenario.score(self.truth().minutes, self.truth().losses, |hex| self.holder(hex))
    }
}
