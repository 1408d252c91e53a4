//! Whether the match has to end.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Counter, Hex, MissionKind, Trait};

use super::{Oracle, Piece};

impl Oracle {
    fn has_or_expects_a_combat_unit(&self, side: Side) -> bool {
        let is_unsold = |id| {
            let mut for_sale = self.sheet.forces[side].price_list.iter().flat_map(|list| list.ids());
            !self.state.bought.contains(&id) && for_sale.any(|it| it == id)
        };
        let is_left = |it: &&Counter| {
            self.state.pieces.get(&it.id).map_or(it.squad.is_none() && !is_unsold(it.id), |piece| !piece.gone)
        };
        self.counters(side).filter(is_left).any(|counter| !counter.dummy && counter.steps() > 0)
    }

    /// The hexes that change hands with one, itself included.
    fn held_with(&self, hex: Hex) -> Vec<Hex> {
        let group = self.sheet.victory.groups.iter().find(|group| !group.all && group.hexes.contains(&hex));
        group.map_or(vec![hex], |group| group.hexes.clone())
    }

    /// The sides that have such a unit there.
    fn sides_in(&self, hexes: &[Hex], such: impl Fn(&Piece) -> bool) -> Vec<Side> {
        let is_there =
            |&side: &Side| self.eyes(side).iter().any(|(unit, at)| hexes.contains(at) && such(self.piece(*unit)));
        Side::BOTH.into_iter().filter(is_there).collect()
    }

    pub(super) fn claim(&mut self, hex: Hex) {
        let hexes = self.held_with(hex);
        let with_foot = self.sides_in(&hexes, |piece| piece.steps > 0 && !piece.kind.is_vehicle());
        if let ([side], [_]) = (&with_foot[..], &self.sides_in(&hexes, |_| true)[..]) {
            self.state.held.extend(hexes.into_iter().map(|hex| (hex, *side)));
        }
    }

    fn holder(&self, hex: Hex) -> Option<Side> {
        match self.sides_in(&self.held_with(hex), |piece| piece.steps > 0)[..] {
            [side] => Some(side),
            _ => self.state.held.get(&hex).copied(),
        }
    }

    fn is_achieved(&self) -> bool {
        let victory = &self.sheet.victory;
        let is_taken = |hex: &Hex| self.holder(*hex) == Some(Side::Attacker);
        let is_alone = |hex: &&Hex| victory.groups.iter().all(|group| !group.hexes.contains(hex));
        let held = victory.objectives.iter().filter(is_alone).filter(|hex| is_taken(hex)).count()
            + victory.groups.iter().filter(|group| group.hexes.iter().all(is_taken)).count();
        let holds_out = |&(unit, hex): &(_, Hex)| {
            let counts = victory.area.contains(&hex) || victory.objectives.iter().any(|&it| self.ground.sees(it, hex));
            counts && self.piece(unit).steps > 0 && self.piece(unit).condition.is_good_order()
        };
        match victory.kind {
            None => held >= victory.needed.into(),
            Some(MissionKind::Clear) => !self.eyes(Side::Defender).iter().any(holds_out),
            Some(MissionKind::BreakThrough) => self.state.steps_through >= victory.needed.into(),
            Some(MissionKind::Meet) => self.state.minutes >= victory.draw,
            Some(_) => false,
        }
    }

    pub(super) fn is_decided(&self) -> bool {
        let (state, victory) = (&self.state, &self.sheet.victory);
        let counted = |side: Side| state.steps_lost[side] - state.lost_in_landings[side];
        let is_beaten = |side: Side| {
            let limit = self.sheet.forces[side].loss_limit;
            !self.has_or_expects_a_combat_unit(side)
                || limit.is_some_and(|limit| counted(side) - counted(side.enemy()) > limit.into())
        };
        let taken = victory.prizes.iter().filter(|prize| self.holder(prize.hex) == Some(Side::Attacker));
        let points: i32 = taken.map(|prize| i32::from(prize.points.attacker)).sum();
        let down = state.steps_lost.attacker - state.steps_lost.defender;
        let (worse_off, step) = if down > 0 { (Side::Attacker, 3) } else { (Side::Defender, 4) };
        let for_losses = down * if self.has_trait(worse_off, Trait::Expendable) { 1 } else { step };
        let is_too_late = state.minutes + for_losses + state.bounty - points > victory.draw;
        Side::BOTH.into_iter().any(is_beaten)
            || self.is_achieved()
            || (is_too_late && victory.kind != Some(MissionKind::Meet))
    }
}
