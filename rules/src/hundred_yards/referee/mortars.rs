//! Mortar fire: where it lands, who takes it along, and the Mortar Adjustment phase.

use defilade_protocol::hundred_yards::{Burst, Hex, Lob, MortarStatus, Plan, Test, Trait, Trial, UnitId};

use super::spotting::Act;
use super::truth::{Piece, in_order};
use super::{Adjudicator, Event};
use crate::dice::Roll;
use crate::hundred_yards::map::{distance, neighbour};

/// A mission that lands at the start of the next turn: one that goes on, or else one that is delayed.
pub(super) struct Extension {
    pub mortar: UnitId,
    pub hex: Hex,
    pub smoke: bool,
    pub goes_on: bool,
}

impl Adjudicator<'_> {
    pub fn fire_mortar(&mut self, mortar: UnitId, hex: Hex, smoke: bool, extended: bool) {
        let Some((side, values)) = self.scenario.mortar(mortar) else { return };
        let (map, accuracy) = (&self.scenario.map, self.scenario.tables.mortars.accuracy);
        let roll = self.roll("accuracy", mortar.as_str());
        let is_wild = self.scenario.has_trait(side, Trait::WildMortars);
        let dice = values.dice.unwrap_or(1) + u8::from(is_wild);
        let more_rolls = Vec::from_iter((1..dice).map(|_| self.roll("accuracy", mortar.as_str())));
        let lands = |roll: &Roll| match accuracy[usize::from(roll.die) - 1] {
            0 => Some((hex, true)),
            direction => neighbour(hex, usize::from(direction) - 1).map(|hex| (hex, false)),
        };
        let rolled = [&roll].into_iter().chain(&more_rolls).filter_map(lands);
        let mut bursts = Vec::from_iter((!is_wild).then_some((hex, true)).into_iter().chain(rolled));
        // Smoke is no thicker for landing twice where it was aimed.
        let mut on_target = 0..;
        bursts.retain(|&(_, primary)| !smoke || !primary || on_target.next() == Some(0));
        self.record(Event::MortarFired { mortar, hex, smoke, extended, roll, more_rolls });
        for (hex, primary) in bursts.into_iter().filter(|(hex, _)| map.contains(*hex)) {
            let value = if primary { values.primary } else { values.secondary };
            self.burst(mortar, Burst { side, hex, primary, smoke, value, net: 0 });
        }
    }

    /// Fires a knee mortar, which places one secondary marker and takes no die.
    pub fn lob(&mut self, &Piece { id: unit, side, hex: from, .. }: &Piece, Lob { hex, smoke }: Lob) {
        self.spot(unit, from, Act::Firing);
        self.record(Event::Lobbed { unit, hex });
        self.burst(
            unit,
            Burst { side, hex, primary: false, smoke, value: self.scenario.knee_mortar_value(unit), net: 0 },
        );
    }

    fn burst(&mut self, mortar: UnitId, burst: Burst) {
        // Any work is counted only against those in it, or a stray burst would tell of one that is out of sight.
        let net = self.scenario.map.mortar_marker(&self.scenario.tables, burst.value, burst.hex, None).net();
        let burst = if burst.smoke { Burst { value: 0, ..burst } } else { Burst { net, ..burst } };
        self.record(Event::Landed { mortar, burst });
    }

    /// Whoever leaves an impact hex or gets into a vehicle there takes its markers along, and so do its riders.
    pub fn take_markers_along(&mut self, unit: UnitId) {
        let piece = *self.truth().piece(unit);
        if self.truth().aftermath.is_some() || self.truth().impacts.iter().all(|impact| impact.burst.hex != piece.hex) {
            return;
        }
        self.see_bursts(piece.side, |_, hex| hex == piece.hex);
        let mut here: Vec<_> = self.truth().impacts.iter().map(|impact| impact.burst).zip(0..).collect();
        here.retain(|(burst, _)| burst.hex == piece.hex && !burst.smoke);
        here.sort_by_key(|(burst, _)| (burst.side, burst.value));
        for leaver in [piece].into_iter().chain(in_order(self.truth().riders(unit))) {
            for &(_, burst) in &here {
                if !self.truth().impacts[burst].carriers.contains(&leaver.id) {
                    self.record(Event::Caught { unit: leaver.id, burst });
                }
            }
        }
    }

    pub fn adjust_mortars(&mut self) -> Vec<Extension> {
        let table = self.scenario.tables.mortars;
        let trial = |test, up_to| Trial { test, modifier: 0, up_to };
        let delayed = |plan: &Plan| match *plan {
            Plan::Mission { mortar, hex, smoke, .. } => Some(Extension { mortar, hex, smoke, goes_on: false }),
            _ => None,
        };
        let mut extensions = Vec::from_iter(self.truth().intended.iter().filter_map(delayed));
        for (mortar, mission) in self.truth().missions.clone() {
            let next = self.truth().intended.iter().find_map(|plan| match *plan {
                Plan::Extend { mortar: id, hex }
                    if id == mortar && distance(hex, mission.hex) <= table.extends_within =>
                {
                    Some(hex)
                }
                _ => None,
            });
            let is_own_foot = |hex| {
                let mut own =
                    self.scenario.mortar(mortar).into_iter().flat_map(|(side, _)| self.truth().watchers_in(side, hex));
                !mission.smoke && own.any(|piece| piece.is_foot() || self.truth().riders(piece.id).next().is_some())
            };
            let is_a_knee_mortar = self.scenario.mortar(mortar).is_none();
            match (mission.status, next.filter(|&hex| !is_own_foot(hex))) {
                _ if is_a_knee_mortar && self.truth().survivor(self.scenario, mortar).is_none() => {}
                (MortarStatus::Resting, _) => {
                    let up_to = if is_a_knee_mortar {
                        self.scenario.tables.knee_mortars.ready_up_to
                    } else {
                        table.ready_up_to
                    };
                    let force = self.scenario.mortar(mortar).map(|(side, _)| &self.scenario.forces[side]);
                    let modifier = force.and_then(|force| force.mortar_recovery).unwrap_or(0);
                    if self.passes(mortar, Trial { modifier, ..trial(Test::Readiness, up_to) }) {
                        self.record(Event::MortarChanged { mortar, status: MortarStatus::Ready });
                    }
                }
                (MortarStatus::Firing, Some(hex))
                    if self.passes(mortar, trial(Test::Extension, table.extends_up_to)) =>
                {
                    extensions.push(Extension { mortar, hex, smoke: mission.smoke, goes_on: true });
                }
                _ => self.record(Event::MortarChanged { mortar, status: MortarStatus::Resting }),
            }
        }
        extensions
    }
}
