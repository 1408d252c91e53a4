//! Entering an enemy's hex, by assault or by Overrun.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Colour, Hex, Kind, Readiness, Shot, UnitId};

use super::truth::{Piece, in_order};
use super::{Adjudicator, Event};
use crate::hundred_yards::tally::Tally;

impl Adjudicator<'_> {
    /// Each of a side's units that has declared an assault, and has not feinted, now goes in if it still can.
    pub fn go_in(&mut self, side: Side) {
        let mut waiting = in_order(self.truth().fighting(side).filter(|piece| piece.assaulting.is_some()));
        waiting.sort_by_key(|piece| piece.steps == 0);
        for piece in waiting {
            let (unit, hex) = (piece.id, piece.assaulting.unwrap_or(piece.hex));
            let why = match () {
                () if self.truth().is_contested(piece.hex) => "it is under assault itself".into(),
                () if piece.is_foot() && self.truth().pins(piece.hex) => "it is pinned".into(),
                () if piece.steps == 0 && self.truth().watchers_in(side, hex).all(|other| other.steps == 0) => {
                    "no combat unit has gone in".into()
                }
                () if self.is_full(unit, hex) => format!("{hex} has filled up"),
                () => {
                    self.add_to_trail(unit);
                    self.storm(unit, hex);
                    continue;
                }
            };
            self.record(Event::Lapsed { unit, why });
            self.record(Event::AssaultSettled { unit, hex, goes_in: false });
        }
    }

    /// Assaults a hex from next door. Everyone is told, so even a dummy's owner knows who has found it.
    pub fn storm(&mut self, unit: UnitId, hex: Hex) -> bool {
        let piece = *self.truth().piece(unit);
        let goes_in = !self.is_held_back(unit, hex) && !self.is_barred(unit, hex, true);
        if goes_in || piece.assaulting.is_some() {
            self.record(Event::AssaultSettled { unit, hex, goes_in });
        }
        if goes_in {
            let opens = self.opens(piece.side, hex);
            self.step(unit, hex, false);
            self.reveal_occupants(piece.side, hex);
            for dummy in in_order(self.truth().standing_in(piece.side.enemy(), hex).filter(|enemy| enemy.dummy)) {
                self.destroy(dummy.id);
            }
            in_order(self.truth().watchers_in(piece.side.enemy(), hex))
                .iter()
                .for_each(|enemy| self.shed_riders(enemy.id));
            self.engage(&piece, hex, opens);
        }
        goes_in
    }

    /// `None` if an assault is under way in the hex, and otherwise whether all its defenders are concealed.
    pub fn opens(&self, side: Side, hex: Hex) -> Option<bool> {
        let mut defenders = self.truth().watchers_in(side.enemy(), hex);
        (!self.truth().is_contested(hex)).then(|| defenders.all(|enemy| !enemy.watched.identified))
    }

    fn engage(&mut self, before: &Piece, hex: Hex, opens: Option<bool>) {
        if self.truth().is_contested(hex) {
            self.record(Event::Engaged { side: before.side, from: before.hex, hex, opens });
        }
    }

    /// Carries an Overrun out. A vehicle that cannot get out of the enemy's hex again has assaulted it.
    pub fn overrun(&mut self, unit: UnitId, path: &[Hex], shot: &Shot) -> bool {
        let Some(at) = path.iter().position(|&hex| hex == shot.hex) else { return false };
        if !path[..at].iter().all(|&hex| self.enter(unit, hex, false)) {
            return false;
        }
        let piece = *self.truth().piece(unit);
        if self.truth().watchers_in(piece.side.enemy(), shot.hex).any(|it| matches!(it.kind, Kind::Tank | Kind::Bunker))
        {
            self.stop_short(unit, shot.hex);
            return false;
        }
        if self.is_held_back(unit, shot.hex) {
            return false;
        }
        let opens = self.opens(piece.side, shot.hex);
        self.step(unit, shot.hex, false);
        self.reveal_occupants(piece.side, shot.hex);
        for defender in in_order(self.truth().watchers_in(piece.side.enemy(), shot.hex)) {
            self.fire_back(&defender, unit);
        }
        self.fire(unit, shot.clone());
        let got_out = path[at + 1..].iter().all(|&hex| self.enter(unit, hex, false));
        if self.truth().piece(unit).hex == shot.hex {
            self.engage(&piece, shot.hex, opens);
        }
        got_out
    }

    fn fire_back(&mut self, defender: &Piece, vehicle: UnitId) {
        let (truth, tables, hex) = (self.truth(), &self.scenario.tables, defender.hex);
        let weapon = self.scenario.counter(defender.id).anti_tank.filter(|weapon| weapon.value >= 0);
        let is_able = defender.readiness != Readiness::Spent
            && defender.condition.is_good_order()
            && !(defender.is_foot() && truth.pins(hex));
        let Some((weapon, target)) = weapon.filter(|_| is_able).zip(truth.piece(vehicle).watched.contact) else {
            return;
        };
        let direct = truth.markers.iter().filter(|marker| marker.targets.contains(&defender.id));
        let reds = truth.impacts.iter().filter(|impact| impact.burst.hex == hex && !impact.burst.smoke);
        let mut tally = Tally::of_weapon(weapon.value, "ATV");
        tally.add_each(
            (direct.count() + reds.count()).div_ceil(tables.direct_fire.suppressed_by.into()),
            tables.direct_fire.suppressed,
            "suppressed",
        );
        tally.add(tables.anti_tank.moving_target, "moving target");
        tally.cap(tables.anti_tank.cap);
        let (colour, net, enfilade, enfilade_adds) = (Colour::Yellow, tally.net(), false, None);
        if net >= tables.anti_tank.floor {
            self.record(Event::Acted { unit: defender.id, left: Readiness::Spent });
            self.fire(
                defender.id,
                Shot { colour, target, from: hex, hex, net, enfilade, enfilade_adds, modifiers: tally.0 },
            );
        }
    }
}
