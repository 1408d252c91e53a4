//! The sequence of play. Whom it asks, and when, depends on public facts alone.

use std::cmp::Ordering;

use defilade_protocol::hundred_yards::{Cycle, Motion, Platoon, Readiness};
use defilade_protocol::{PerSide, Side};

use super::Event;
use super::clerk::Clerk;
use super::truth::{Piece, Truth};
use crate::hundred_yards::Scenario;

/// Only last turn's holder adds his modifier.
pub(super) fn initiative_modifier(scenario: &Scenario, truth: &Truth, side: Side) -> i8 {
    if truth.initiative == Some(side) { scenario.forces[side].initiative } else { 0 }
}

impl Clerk<'_> {
    pub fn begin_turn(&mut self) {
        let turn = self.truth().turn + 1;
        let (initiative, rolls) = if turn == 1 {
            (Side::Attacker, Vec::new())
        } else {
            let rolls = PerSide::from_fn(|side| self.roll(turn, "initiative", side.as_str()));
            (self.winner_of_initiative(PerSide::from_fn(|side| rolls[side].die)), vec![rolls.attacker, rolls.defender])
        };
        self.record(Event::TurnBegan { turn, initiative, rolls });

        // A platoon lost in secret keeps its cycle, or the count would tell of the loss, or that it had been seen.
        let known_gone =
            |platoon: &&Platoon| platoon.units.iter().all(|unit| self.truth().piece(unit.id).destroyed_in_public);
        let platoons = &self.scenario.forces[initiative].platoons;
        let of = (platoons.len() - platoons.iter().filter(known_gone).count()) as u32;
        self.record(Event::CycleBegan { side: initiative, cycle: Cycle { number: 1, of } });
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
            0 => self.record(Event::Called { side }),
            1 if can_react_to_a_pass => self.record(Event::Called { side }),
            // Everyone knows that a pass gives nothing to see, so this side has no choice.
            1 => {
                self.record(Event::HandedOver { side, passed: true });
                self.end_cycle();
            }
            _ => self.end_cycle(),
        }
    }

    fn end_cycle(&mut self) {
        self.record(Event::CycleEnded);
        match (self.truth().initiative, self.truth().cycle) {
            (Some(side), Some(Cycle { number, of })) if number < of => {
                self.record(Event::CycleBegan { side, cycle: Cycle { number: number + 1, of } });
            }
            _ => self.end_turn(),
        }
    }

    fn end_turn(&mut self) {
        self.resolve_fire();
        let roll = self.roll(self.truth().turn, "time-lapse", "turn");
        self.record(Event::TimeLapse {
            minutes: self.scenario.tables.time_lapse.minutes[usize::from(roll.die) - 1].into(),
            roll,
        });
        self.clean_up();
        match self.test_victory() {
            Some(outcome) => self.record(Event::Ended { outcome }),
            None => self.begin_turn(),
        }
    }

    fn clean_up(&mut self) {
        let those = |chosen: &dyn Fn(&Piece) -> bool| {
            self.truth()
                .pieces
                .values()
                .filter(|piece| !piece.destroyed && chosen(piece))
                .map(|piece| piece.id)
                .collect()
        };
        self.record(Event::CleanedUp {
            halted: those(&|piece| piece.motion == Motion::Moving && piece.readiness == Readiness::Ready),
            concealed: those(&|piece| {
                piece.watched.identified && self.nearest_watcher(piece.side.enemy(), piece.hex).is_none()
            }),
        });
    }
}
