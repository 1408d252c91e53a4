//! What each audience perceives of markers and their dice.

use defilade_protocol::hundred_yards::{Colour, Effect, Fact, FireRoll, Marker, Shot, UnitId, Who};

use super::Perception;
use crate::Audience;
use crate::hundred_yards::referee::event::Strike;

impl Perception<'_> {
    /// Whether an audience can see a unit and knows which it is.
    fn knows_values(&self, unit: UnitId, audience: Audience) -> bool {
        match self.who(unit, audience) {
            Some(Who::Unit(_)) => true,
            Some(Who::Contact(_)) => self.truth.piece(unit).watched.identified,
            None => false,
        }
    }

    /// The units among these that an audience can see, in an order that tells nothing. Riders show as their tank.
    fn whom(&self, units: &[UnitId], audience: Audience) -> Vec<Who> {
        let seen = |&unit: &UnitId| match audience {
            Audience::Side(side) if side != self.truth.piece(unit).side => self.truth.seen_as(unit).map(Who::Contact),
            _ => self.who(unit, audience),
        };
        let mut whom: Vec<Who> = units.iter().filter_map(seen).collect();
        whom.sort();
        whom.dedup();
        whom
    }

    pub(super) fn fired(&mut self, firer: UnitId, targets: &[UnitId], shot: &Shot, face_to_face: bool) {
        let side = self.truth.piece(firer).side;
        for audience in Audience::ALL {
            let (seen_firer, seen_targets) = match audience {
                // The contact that it aimed at, which it may not know to be any that it sees now.
                Audience::Side(own) if own == side => (Some(Who::Unit(firer)), vec![Who::Contact(shot.target)]),
                _ => (self.who(firer, audience), self.whom(targets, audience)),
            };
            if seen_targets.is_empty() && !face_to_face {
                continue;
            }
            let flash_seen = seen_firer.is_some() || face_to_face;
            let marker = Marker {
                side,
                colour: shot.colour,
                net: shot.net,
                enfilade: shot.enfilade,
                firer: seen_firer,
                from: flash_seen.then_some(shot.from),
                targets: seen_targets,
                hex: if flash_seen { shot.hex } else { self.truth.piece(targets[0]).hex },
                modifiers: if self.knows_values(firer, audience) { shot.modifiers.clone() } else { Vec::new() },
            };
            self.facts[audience].push(Fact::Fired { marker });
        }
    }

    pub(super) fn caught(&mut self, unit: UnitId, burst: usize) {
        let burst = self.truth.impacts[burst].burst;
        let marker = Marker {
            side: burst.side,
            colour: Colour::Red,
            net: burst.value,
            enfilade: false,
            firer: None,
            from: None,
            targets: vec![Who::Unit(unit)],
            hex: burst.hex,
            modifiers: Vec::new(),
        };
        self.tell_owner(unit, Fact::Fired { marker });
    }

    pub(super) fn fire_resolution(&mut self) {
        self.announce(Fact::FireResolution);
        let truth = self.truth;
        for marker in
            truth.markers.iter().filter(|marker| marker.targets.iter().all(|&unit| truth.seen_as(unit).is_none()))
        {
            self.tell_owner(marker.firer, Fact::Unobserved { firer: marker.firer });
        }
    }

    pub(super) fn resolved(&mut self, targets: &[UnitId], strikes: &[Strike], effect: Effect) {
        let first = self.truth.piece(targets[0]);
        let is_seen_through = |unit| self.truth.unmasked.contains_key(&unit);
        for audience in Audience::ALL {
            let whom = self.whom(targets, audience);
            // Foot are steadied by others in their hex, so it takes knowing all of those to know the sum.
            let mut beside =
                self.truth.standing_in(first.side, first.hex).filter(|piece| piece.is_foot() && first.is_foot());
            let knows_values = targets.iter().all(|&unit| self.knows_values(unit, audience) || is_seen_through(unit))
                && beside.all(|piece| self.who(piece.id, audience).is_none() || self.knows_values(piece.id, audience));
            let due =
                strikes.iter().filter(|strike| !whom.is_empty() || (audience == Audience::Public && strike.in_public));
            let rolls: Vec<FireRoll> = due
                .map(|&Strike { colour, net, enfilade, ref roll, leader, against, .. }| {
                    let (leader, against) = if knows_values { (leader, against) } else { (0, None) };
                    FireRoll { colour, net, enfilade, die: roll.die, leader, against }
                })
                .collect();
            if !rolls.is_empty() {
                self.facts[audience].push(Fact::Resolved { targets: whom, hex: first.hex, rolls, effect });
            }
        }
    }
}
