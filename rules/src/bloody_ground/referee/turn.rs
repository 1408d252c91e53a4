//! The sequence of play, and how a battle ends.

use std::cmp::Ordering;

use defilade_protocol::bloody_ground::{Call, Charge, Deed, Fact, Objective, Plan};
use defilade_protocol::{PerSide, Side};

use super::Adjudicator;
use super::resolution::TestCause;
use crate::bloody_ground::Scenario;
use crate::bloody_ground::field::Field;
use crate::refereeing::Decision;
use crate::{Audience, Ending};

impl Adjudicator<'_> {
    pub fn hand_over(&mut self, side: Side) {
        let picture = self.picture(side.into());
        let Some(call) = picture.call() else { return };
        let (draft, recruits) = (picture.draft.clone(), picture.recruits());
        let deployment = if call == Call::Deployment { self.deployment_of(side) } else { Vec::new() };
        self.record(Fact::HandedOver { side, call });
        match call {
            Call::Purchase => self.muster(side, recruits),
            Call::Deployment => {
                deployment.into_iter().for_each(|fact| self.record(fact));
                self.update_spotting();
                if self.truth().calls[side.enemy()].is_none() {
                    self.begin_turn();
                }
            }
            Call::Orders => {
                self.carry_out(&draft);
                if self.truth().charged(self.scenario).is_empty() {
                    self.finish_orders(side);
                } else {
                    self.record(Fact::Called { side: side.enemy(), call: Call::Reactions });
                }
            }
            Call::Reactions | Call::Unknown => {
                self.react(&draft);
                self.finish_orders(side.enemy());
            }
        }
    }

    fn deployment_of(&self, side: Side) -> Vec<Fact> {
        let planned = self.picture(side.into()).planned();
        let postings = planned.away.values().map(|&detachment| Fact::Detached { detachment });
        planned.of(side).map(|&tray| self.scenario.placing(tray)).chain(postings).collect()
    }

    /// Carries a draft out. The enemy sees where units end up, and then learns of the shots and the charges.
    fn carry_out(&mut self, draft: &[Plan]) {
        let mut attacks = Vec::new();
        for plan @ &Plan { unit, deed, target, .. } in draft {
            if let Some(detachment) = plan.detachment {
                self.record(Fact::Detached { detachment });
                continue;
            }
            plan.paths().for_each(|(unit, _)| self.record(Fact::Acted { unit }));
            if plan.obeys_on.is_some_and(|needs| !self.obeys(unit, needs)) {
                continue;
            }
            if deed == Deed::Rally {
                self.test(unit, TestCause::Rally);
            }
            plan.joins.into_iter().for_each(|friend| self.send_leader(unit, friend));
            let got_there = deed == Deed::Charge || self.travel(unit, deed, &plan.path);
            for other in &plan.abreast {
                self.travel(other.unit, deed, &other.path);
            }
            match plan.volley.clone() {
                Some(volley) if got_there || deed == Deed::Shoot => attacks.push(Fact::Shot { volley }),
                Some(_) => self.record(Fact::Lapsed { unit }),
                None => attacks.extend(target.map(|target| Fact::Declared { charge: Charge { unit, target } })),
            }
        }
        self.update_spotting();
        attacks.into_iter().for_each(|attack| self.record(attack));
    }

    fn finish_orders(&mut self, side: Side) {
        self.run_charges(side);
        if self.truth().initiative == Some(side) {
            return self.record(Fact::Called { side: side.enemy(), call: Call::Orders });
        }
        self.resolve_shooting();
        self.resolve_melees();
        match self.decision() {
            Some(decision) => self.end(decision),
            None => self.begin_turn(),
        }
    }

    /// Rolls for the initiative. A tie goes to whoever did not have it last, and at first to the attacker.
    fn begin_turn(&mut self) {
        let turn = self.truth().turn + 1;
        let dice = Side::BOTH.map(|side| self.roll(turn, "initiative", side.as_str(), 1)[0]);
        let initiative = ahead(dice).or(self.truth().initiative.map(Side::enemy)).unwrap_or(Side::Attacker);
        self.record(Fact::TurnBegan { turn, initiative, dice });
        self.bring_on(turn, initiative);
        self.record(Fact::Called { side: initiative, call: Call::Orders });
    }

    fn on_points(&self, when: &str) -> Decision {
        let PerSide { attacker, defender } = self.truth().points(self.scenario);
        let why = format!("{when}, at {} points to {}", attacker.max(defender), attacker.min(defender));
        Decision::new(ahead([attacker, defender]), "points", why)
    }

    /// Ends the battle. At a call of time, points count only if the attacker holds an objective, or has none to take.
    pub fn conclude(&mut self, ending: Ending) {
        let objectives = &self.scenario.sheet.objectives;
        let has_a_claim = objectives.is_empty()
            || objectives.iter().any(|objective| self.truth().holds(self.scenario, Side::Attacker, objective));
        self.end(match ending {
            Ending::TimeCalled if has_a_claim => self.on_points("time has been called"),
            _ => Decision::of(ending, &self.scenario.summary),
        });
    }

    fn decision(&self) -> Option<Decision> {
        let (lost, break_at) = (self.truth().lost(self.scenario), u32::from(self.scenario.tables.victory.break_at));
        let is_broken = |&side: &Side| {
            100 * lost[side] >= break_at * self.scenario.points[side] || self.truth().of(side).next().is_none()
        };
        let name = |side| self.scenario.summary.name_of(side);
        match Vec::from_iter(Side::BOTH.into_iter().filter(is_broken))[..] {
            [side] => {
                Some(Decision::new(Some(side.enemy()), "broken", format!("the army of the {} has broken", name(side))))
            }
            [_, _] => Some(self.on_points("both armies have broken")),
            _ => (self.truth().turn >= self.scenario.sheet.turns).then(|| self.on_points("night has fallen")),
        }
    }

    pub fn end(&mut self, decision: Decision) {
        let score = self.truth().score(self.scenario);
        self.unveil(&Audience::ALL);
        self.record(Fact::Ended { outcome: decision.with_score(score, &self.scenario.summary) });
    }
}

impl Field {
    fn holds(&self, scenario: &Scenario, side: Side, objective: &Objective) -> bool {
        let is_near = |tray| scenario.footprint(tray).distance_to(objective.at.into()) <= objective.within;
        self.of(side).any(is_near) && !self.of(side.enemy()).any(is_near)
    }

    /// What each side has destroyed or routed, and the objectives that it holds.
    fn points(&self, scenario: &Scenario) -> PerSide<u32> {
        let (lost, objectives) = (self.lost(scenario), &scenario.sheet.objectives);
        let held =
            |side| objectives.iter().filter(|it| self.holds(scenario, side, it)).map(|it| it.points).sum::<u32>();
        PerSide::from_fn(|side| scenario.head_start[side] + lost[side.enemy()] + held(side))
    }

    pub(super) fn score(&self, scenario: &Scenario) -> i32 {
        let points = self.points(scenario);
        points.attacker.cast_signed() - points.defender.cast_signed()
    }
}

fn ahead<T: Ord>([attacker, defender]: [T; 2]) -> Option<Side> {
    match attacker.cmp(&defender) {
        Ordering::Greater => Some(Side::Attacker),
        Ordering::Less => Some(Side::Defender),
        Ordering::Equal => None,
    }
}
