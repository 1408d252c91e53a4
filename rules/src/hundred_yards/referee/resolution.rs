//! The Fire Resolution phase. No fire die exists before this.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Counter, Effect, UnitId};

use super::Event;
use super::clerk::Clerk;
use super::spotting::Moment;
use super::truth::Marker;
use crate::dice::Roll;
use crate::hundred_yards::shock::effect;

/// What a marker's total has to exceed.
pub(super) fn armour(target: &Counter, marker: &Marker) -> u8 {
    if marker.shot.enfilade { target.aev } else { target.av }
}

/// What the dice say of one target.
struct Fate {
    target: UnitId,
    rolls: Vec<Roll>,
    effect: Effect,
    /// The firer whose marker alone would destroy it, if the two are face to face.
    sole_killer: Option<UnitId>,
    /// What the other markers do to it, should a duel spare it.
    if_spared: Effect,
}

impl Clerk<'_> {
    /// All fire is simultaneous: every die is rolled, and seen, before any wreck is made.
    pub fn resolve_fire(&mut self) {
        if !self.truth().markers.is_empty() {
            Side::BOTH.into_iter().for_each(|side| self.survey(side, &[], Moment::FireResolution));
        }
        self.record(Event::FireResolution);
        let mut fates: Vec<Fate> = self.targets().into_iter().map(|target| self.fate(target)).collect();
        if self.rules.shock {
            self.settle_duels(&mut fates);
        }
        let destroyed: Vec<UnitId> =
            fates.iter().filter(|fate| fate.effect == Effect::Destroyed).map(|fate| fate.target).collect();
        for Fate { target, rolls, effect, .. } in fates {
            self.record(Event::Resolved { target, rolls, effect });
        }
        for &unit in &destroyed {
            let in_public = self.truth().markers_on(unit).any(|marker| marker.face_to_face);
            self.record(Event::Destroyed { unit, in_public });
        }
        if !destroyed.is_empty() {
            Side::BOTH.into_iter().for_each(|side| self.survey(side, &[], Moment::Other));
        }
    }

    /// By hex, and then from the bottom of the stack: an order that tells nothing to whoever is shown the dice.
    fn targets(&self) -> Vec<UnitId> {
        let truth = self.truth();
        let marked = truth.markers.iter().map(|marker| truth.piece(marker.target));
        let mut targets: Vec<_> = marked.filter(|piece| !piece.destroyed).collect();
        targets.sort_by_key(|piece| (piece.hex, piece.arrival));
        targets.dedup_by_key(|piece| piece.id);
        targets.into_iter().map(|piece| piece.id).collect()
    }

    /// Rolls for each marker on a target. Only the worst result counts.
    fn fate(&self, target: UnitId) -> Fate {
        let (truth, counter) = (self.truth(), self.scenario.listing(target).counter);
        let shock = self.rules.shock.then_some(self.scenario.tables.shock);
        let rolls: Vec<Roll> =
            truth.markers_on(target).map(|marker| self.roll(truth.turn, "fire", marker.firer.as_str())).collect();
        let effects: Vec<(&Marker, Effect)> = (truth.markers_on(target).zip(&rolls))
            .map(|(marker, roll)| (marker, effect(roll.die, marker.shot.net, armour(counter, marker), shock)))
            .collect();
        let sole_killer = match effects.iter().filter(|(_, effect)| *effect == Effect::Destroyed).collect::<Vec<_>>()[..]
        {
            [(marker, _)] if marker.face_to_face => Some(marker.firer),
            _ => None,
        };
        let effects = || effects.iter().map(|(_, effect)| *effect);
        let if_spared = effects().filter(|&effect| effect != Effect::Destroyed).fold(Effect::Spared, Effect::max);
        Fate { target, effect: effects().fold(Effect::None, Effect::max), rolls, sole_killer, if_spared }
    }

    /// Of two that fire only at each other and would both die, one does. They must be face to face, or living through
    /// it would tell a firer the result that he could not see.
    fn settle_duels(&mut self, fates: &mut [Fate]) {
        let truth = self.truth();
        let killed_by: Vec<_> = fates.iter().filter_map(|fate| Some((fate.target, fate.sole_killer?))).collect();
        let is_duel = |&(one, other): &(UnitId, UnitId)| {
            truth.piece(one).side == Side::Attacker && killed_by.contains(&(other, one))
        };
        let duels: Vec<_> = killed_by.iter().copied().filter(is_duel).collect();
        for (attacker, defender) in duels {
            let roll = self.roll(self.truth().turn, "duel", attacker.as_str());
            let spared = if roll.die % 2 == 1 { attacker } else { defender };
            fates.iter_mut().filter(|fate| fate.target == spared).for_each(|fate| fate.effect = fate.if_spared);
            self.record(Event::Duel { roll });
        }
    }
}
