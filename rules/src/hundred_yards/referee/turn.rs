//! The sequence of play. Whom it asks, and when, depends on public facts alone.

use std::cmp::Ordering;

use defilade_protocol::hundred_yards::{Call, Counter, Cycle, Kind, Platoon};
use defilade_protocol::{PerSide, Side};

use super::mortars::Extension;
use super::spotting::Moment;
use super::truth::Truth;
use super::{Adjudicator, Event};
use crate::hundred_yards::Scenario;
use crate::hundred_yards::tables::D10;

/// What a side adds to its initiative die. Only last turn's holder adds anything.
pub(super) fn initiative_modifier(scenario: &Scenario, truth: &Truth, side: Side) -> i8 {
    if truth.initiative == Some(side) { scenario.forces[side].initiative } else { 0 }
}

impl Adjudicator<'_> {
    pub fn begin_turn(&mut self, extensions: Vec<Extension>) {
        let turn = self.truth().turn + 1;
        let rolls = (turn > 1).then(|| PerSide::from_fn(|side| self.roll_in(turn, "initiative", side.as_str(), D10)));
        let dice = rolls.as_ref().map(|rolls| PerSide::from_fn(|side| rolls[side].die));
        let winner = dice.map_or(Side::Attacker, |dice| self.winner_of_initiative(dice));
        let forfeited = turn > 1 && !self.may_be_led(winner) && self.may_be_led(winner.enemy());
        let initiative = if forfeited { winner.enemy() } else { winner };
        let rolls = rolls.map_or_else(Vec::new, |rolls| vec![rolls.attacker, rolls.defender]);
        self.record(Event::TurnBegan { turn, initiative, rolls, forfeited });

        if !extensions.is_empty() {
            extensions
                .into_iter()
                .for_each(|Extension { mortar, hex, smoke, goes_on }| self.fire_mortar(mortar, hex, smoke, goes_on));
            self.update_spotting(Moment::Other);
        }
        if let Some(dice) = dice.filter(|_| self.rules.random_events) {
            Side::BOTH.into_iter().for_each(|side| self.random_event(side, dice[side]));
        }
        Side::BOTH.into_iter().for_each(|side| self.roll_for_reinforcements(side));
        let platoons = self.scenario.forces[initiative].platoons.iter();
        let platoons = Vec::from_iter(platoons.filter(|platoon| self.has_a_cycle(initiative, platoon)));
        let of = self.most_of(initiative, &platoons).max(1) as u32;
        self.record(Event::CycleBegan { side: initiative, cycle: Cycle { number: 1, of } });
    }

    /// The die is private, so a platoon has its cycle from the first turn in which it could come.
    fn roll_for_reinforcements(&mut self, side: Side) {
        for platoon in &self.scenario.forces[side].platoons {
            let is_awaited = || {
                self.is_due(platoon)
                    && !self.truth().summoned[side].contains(&platoon.name)
                    && platoon.units.iter().any(|unit| self.truth().has(self.scenario, unit.id))
            };
            if let Some(up_to) = platoon.arrives_on.filter(|_| is_awaited()) {
                let roll = self.roll("arrival", platoon.leader.as_str());
                self.record(Event::Summoned { side, platoon: platoon.name.clone(), comes: roll.die <= up_to, roll });
            }
        }
    }

    /// Whether a side has a leader or a tank, for all that both sides know. A forfeit would tell of a loss in secret.
    fn may_be_led(&self, side: Side) -> bool {
        let (truth, returns_after) = (self.truth(), self.scenario.leader_returns_after(side));
        let is_known_lost = |counter: &Counter| {
            let mut falls = truth.public_losses.iter().filter(|loss| loss.unit == counter.id);
            falls.any(|loss| counter.kind == Kind::Tank || truth.minutes < loss.minute + returns_after)
        };
        let due = self.scenario.forces[side].platoons.iter().filter(|platoon| self.is_due(platoon));
        due.flat_map(|platoon| &platoon.units).any(|counter| {
            matches!(counter.kind, Kind::Leader | Kind::Tank) && !counter.dummy && !is_known_lost(counter)
        })
    }

    fn is_due(&self, platoon: &Platoon) -> bool {
        platoon.arrives.is_none_or(|minutes| minutes <= self.truth().minutes)
    }

    /// Whether a platoon gets a cycle. One lost in secret does, or the count would tell of the loss or its sighting.
    fn has_a_cycle(&self, side: Side, platoon: &Platoon) -> bool {
        let (truth, scenario) = (self.truth(), self.scenario);
        let is_its = |unit| platoon.units.iter().chain(&platoon.sections).any(|counter| counter.id == unit);
        let losses = || truth.public_losses.iter().filter(|loss| is_its(loss.unit));
        let steps: u32 = platoon.units.iter().map(|counter| u32::from(counter.steps())).sum();
        let last_step_lost = losses().filter(|loss| loss.steps > 0).map(|loss| loss.minute).max().unwrap_or(0);
        let returns_after = scenario.leader_returns_after(side);
        let stayed_lost = |counter: &Counter| {
            losses().any(|loss| {
                loss.unit == counter.id
                    && (counter.kind != Kind::Leader || loss.minute + returns_after > last_step_lost)
            })
        };
        let is_known_gone = losses().map(|loss| u32::from(loss.steps)).sum::<u32>() >= steps
            && platoon.units.iter().filter(|counter| counter.steps() == 0).all(stayed_lost);
        !platoon.support && self.is_due(platoon) && !is_known_gone
    }

    fn winner_of_initiative(&self, dice: PerSide<u8>) -> Side {
        let total = |side| i16::from(dice[side]) + i16::from(initiative_modifier(self.scenario, self.truth(), side));
        let axis = if self.scenario.forces.attacker.axis { Side::Attacker } else { Side::Defender };
        match total(axis).cmp(&total(axis.enemy())) {
            Ordering::Greater => axis,
            Ordering::Equal if total(axis) % 2 != 0 => axis,
            _ => axis.enemy(),
        }
    }

    /// Calls a side whether or not it saw anything: skipping it would tell the mover that no one is watching.
    pub fn call_for_reaction(&mut self, side: Side, can_react_to_a_pass: bool) {
        match self.truth().passes_in_a_row {
            0 => self.record(Event::Called { side, call: Call::Reaction }),
            1 if can_react_to_a_pass => self.record(Event::Called { side, call: Call::Reaction }),
            // Everyone knows that a pass gives nothing to see, so this side has no choice.
            1 => {
                self.record(Event::HandedOver { side, passed: true });
                self.close_cycle();
            }
            _ => self.close_cycle(),
        }
    }

    /// Ends a cycle. Assaults are declared in public, so a side with one waiting is first asked whether it feints.
    pub fn close_cycle(&mut self) {
        let truth = self.truth();
        let first = truth.initiative.unwrap_or(Side::Attacker);
        let declared = truth.pieces.values().filter(|piece| piece.assaulting.is_some() && piece.is_fighting());
        if let Some(side) = declared.map(|piece| piece.side).min_by_key(|&side| side != first) {
            return self.record(Event::Called { side, call: Call::Feint });
        }
        self.record(Event::CycleEnded);
        match self.truth().cycle {
            Some(Cycle { number, of }) if number < of => {
                self.record(Event::CycleBegan { side: first, cycle: Cycle { number: number + 1, of } });
            }
            _ => {
                self.resolve_fire();
                self.fight_assaults();
            }
        }
    }

    pub fn end_turn(&mut self) {
        let extensions = self.adjust_mortars();
        let roll = self.roll("time-lapse", "turn");
        let minutes = self.scenario.tables.time_lapse.minutes[usize::from(roll.die) - 1].into();
        self.record(Event::TimeLapse { minutes, roll });
        if self.scenario.light.is_some() {
            self.update_spotting(Moment::Other);
        }
        self.clean_up();
        match self.test_victory() {
            Some(decision) => self.end(decision),
            None => self.begin_turn(extensions),
        }
    }
}
