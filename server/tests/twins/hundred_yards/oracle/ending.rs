//! Whether the match has to end.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Counter, Hex};

use super::Oracle;

impl Oracle {
    pub(super) fn has_or_expects(&self, side: Side, such: impl Fn(&Counter) -> bool) -> bool {
        let is_left = |counter: &&Counter| {
            self.state.pieces.get(&counter.id).map_or(counter.squad.is_none(), |piece| !piece.gone)
        };
        self.counters(side).filter(is_left).any(|counter| !counter.dummy && such(counter))
    }

    fn combat_unit_in(&self, hex: Hex, on_foot: bool) -> Option<Side> {
        let there = Side::BOTH
            .into_iter()
            .flat_map(|side| self.eyes(side))
            .filter(|&(_, at)| at == hex)
            .map(|(unit, _)| self.piece(unit));
        there.filter(|piece| piece.steps > 0).find(|piece| !on_foot || !piece.kind.is_vehicle()).map(|piece| piece.side)
    }

    pub(super) fn claim(&mut self, hex: Hex) {
        if let Some(side) = self.combat_unit_in(hex, true).filter(|_| !self.is_contested(hex)) {
            self.state.held.insert(hex, side);
        }
    }

    pub(super) fn is_decided(&self) -> bool {
        let down = |side: Side| self.state.steps_lost[side] - self.state.steps_lost[side.enemy()];
        let is_beaten = |side: Side| {
            !self.has_or_expects(side, |counter| counter.steps() > 0)
                || self.sheet.forces[side].loss_limit.is_some_and(|limit| down(side) > limit.into())
        };
        let is_taken =
            |hex: Hex| self.combat_unit_in(hex, false).or(self.state.held.get(&hex).copied()) == Some(Side::Attacker);
        let victory = &self.sheet.victory;
        let held = victory.objectives.iter().filter(|&&hex| is_taken(hex)).count();
        let points: i32 = victory
            .prizes
            .iter()
            .filter(|prize| is_taken(prize.hex))
            .map(|prize| i32::from(prize.points.attacker))
            .sum();
        let for_losses = down(Side::Attacker) * if down(Side::Attacker) > 0 { 3 } else { 4 };
        Side::BOTH.into_iter().any(is_beaten)
            || held >= victory.needed.into()
            || self.state.minutes + for_losses - points > victory.draw
    }
}
