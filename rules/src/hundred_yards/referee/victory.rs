//! How a match ends.

use defilade_protocol::hundred_yards::{Counter, Hex, MissionKind};
use defilade_protocol::{PerSide, Side};

use super::truth::{Piece, Truth};
use super::{Adjudicator, Event};
use crate::hundred_yards::Scenario;
use crate::hundred_yards::score::steps_down;
use crate::refereeing::Decision;

impl Adjudicator<'_> {
    pub fn end(&mut self, decision: Decision) {
        self.record(Event::Ended { outcome: decision.with_score(self.score(), &self.scenario.summary) });
    }

    pub fn test_victory(&self) -> Option<Decision> {
        let (scenario, truth, is_achieved) = (self.scenario, self.truth(), self.is_achieved());
        let (victory, score, attacker) = (&scenario.victory, self.score(), scenario.side_name(Side::Attacker));
        if let Some(decision) = self.test_losses(is_achieved && victory.kind == Some(MissionKind::BreakThrough)) {
            return Some(decision);
        }
        let is_a_meeting = victory.kind == Some(MissionKind::Meet);
        // The defender's points may yet be taken from him, so they cannot run the clock out.
        let own_ground = |hex| self.holder(hex).filter(|&side| side == Side::Attacker);
        let lasting = scenario.score(truth.minutes, truth.losses, truth.feats.bounty, own_ground);
        if score > victory.draw && (is_achieved || (lasting > victory.draw && !is_a_meeting)) {
            let why = format!("the score of the {attacker} has reached {score}, past their limit of {}", victory.draw);
            return Some(Decision::new(Some(Side::Defender), "time", why));
        }
        let deed = match victory.kind {
            Some(MissionKind::Clear) => "have cleared the ground",
            Some(MissionKind::BreakThrough) => "have broken through",
            Some(MissionKind::Engage) => "have broken their enemy",
            Some(MissionKind::Meet) => "have fought until the time was up",
            _ => "hold their objective",
        };
        is_achieved.then(|| match score <= victory.win {
            true => Decision::new(Some(Side::Attacker), "objective", format!("they {deed} with a score of {score}")),
            false => Decision::new(None, "objective", format!("the {attacker} {deed}, but with a score of {score}")),
        })
    }

    /// An attacker who `is_through` may have no one left on the map.
    fn test_losses(&self, is_through: bool) -> Option<Decision> {
        let scenario = self.scenario;
        let wiped_out =
            PerSide::from_fn(|side| !(self.has_combat_units(side) || (is_through && side == Side::Attacker)));
        if wiped_out.attacker && wiped_out.defender {
            return Some(Decision::new(None, "wiped-out", "neither side has a combat unit left"));
        }
        Side::BOTH.into_iter().find_map(|side| {
            let name = scenario.side_name(side);
            if wiped_out[side] {
                return Some(Decision::new(
                    Some(side.enemy()),
                    "wiped-out",
                    format!("the {name} have no combat unit left"),
                ));
            }
            // To break the defender is the task in an engagement, so there the score decides.
            let is_the_task = side == Side::Defender && scenario.victory.kind == Some(MissionKind::Engage);
            let down = self.past_the_limit(side).filter(|_| !wiped_out[side.enemy()] && !is_the_task)?;
            Some(Decision::new(Some(side.enemy()), "losses", format!("the {name} are {down} steps down")))
        })
    }

    /// How many steps down a side is, if that is more than its loss limit.
    fn past_the_limit(&self, side: Side) -> Option<i32> {
        let truth = self.truth();
        let down = steps_down(PerSide::from_fn(|side| truth.losses[side].saturating_sub(truth.excused[side])), side);
        (down > self.scenario.forces[side].loss_limit?.into()).then_some(down)
    }

    /// Whether the mission has been carried out, so that the score decides.
    fn is_achieved(&self) -> bool {
        let (scenario, truth, victory) = (self.scenario, self.truth(), &self.scenario.victory);
        let holds_out = |piece: &Piece| {
            let overlooks = || victory.objectives.iter().any(|&hex| scenario.map.sees(hex, piece.hex));
            piece.steps > 0 && piece.condition.is_good_order() && (victory.area.contains(&piece.hex) || overlooks())
        };
        let is_held = |hexes: &&[Hex]| hexes.iter().all(|&hex| self.holder(hex) == Some(Side::Attacker));
        match victory.kind {
            None => scenario.objectives().filter(is_held).count() >= victory.needed.into(),
            Some(MissionKind::Clear) => !truth.fighting(Side::Defender).any(holds_out),
            Some(MissionKind::BreakThrough) => truth.feats.through >= victory.needed.into(),
            Some(MissionKind::Meet) => truth.minutes.cast_signed() >= victory.draw,
            Some(MissionKind::Engage) => self.past_the_limit(Side::Defender).is_some(),
            Some(MissionKind::Unknown) => false,
        }
    }

    /// Whether a side has a combat unit in the fight, or still to come.
    fn has_combat_units(&self, side: Side) -> bool {
        let truth = self.truth();
        let is_to_come = |it: &Counter| !truth.pieces.contains_key(&it.id) && truth.has(self.scenario, it.id);
        truth.fighting(side).any(|piece| piece.steps > 0)
            || self.scenario.counters(side).any(|counter| counter.steps() > 0 && is_to_come(counter))
    }

    fn holder(&self, hex: Hex) -> Option<Side> {
        self.truth().holder(self.scenario, hex)
    }

    fn score(&self) -> i32 {
        self.truth().score(self.scenario, self.truth().minutes)
    }
}

impl Truth {
    fn holder(&self, scenario: &Scenario, hex: Hex) -> Option<Side> {
        let stands_in = |side, hex| {
            let assault = self.engagements.get(&hex).filter(|_| self.is_contested(hex));
            assault.is_none_or(|it| it.assailant != side) && self.watchers_in(side, hex).any(|piece| piece.steps > 0)
        };
        scenario.holder(hex, stands_in, self.held.get(&hex).copied())
    }

    pub fn score(&self, scenario: &Scenario, minutes: u32) -> i32 {
        scenario.score(minutes, self.losses, self.feats.bounty, |hex| self.holder(scenario, hex))
    }
}
