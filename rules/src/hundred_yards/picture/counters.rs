//! What the fold does to one counter on the table, be it a unit or a contact.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{
    Class, Condition, Contact, ContactId, Front, Hex, Marker, Motion, Reform, UnitId, Who,
};

use super::Picture;
use super::contacts::{Deed, DeedKind};
use crate::hundred_yards::map::heading;
use crate::hundred_yards::strength::Engagement;

impl Picture {
    pub(super) fn change_contact(&mut self, id: ContactId, change: impl FnOnce(&mut Contact)) {
        self.enemy.tracks.change(id, &self.scenario.map, |track| change(&mut track.contact));
    }

    pub(super) fn is_vehicle(&self, who: Who) -> bool {
        match who {
            Who::Unit(id) => self.scenario.find(id).is_some_and(|listing| listing.counter.kind.is_vehicle()),
            Who::Contact(id) => self.contact(id).is_some_and(|contact| contact.class == Class::Vehicle),
        }
    }

    pub(super) fn set_motion(&mut self, who: Who, motion: Motion) {
        match who {
            Who::Unit(id) => self.own.units.change(id, |unit| unit.motion = motion),
            Who::Contact(id) => self.change_contact(id, |contact| contact.motion = motion),
        }
    }

    pub(super) fn set_condition(&mut self, who: Who, condition: Condition) {
        match who {
            Who::Unit(id) => self.own.units.change(id, |unit| unit.condition = condition),
            Who::Contact(id) => self.change_contact(id, |contact| contact.condition = condition),
        }
    }

    pub(super) fn set_assaulting(&mut self, who: Who, hex: Option<Hex>) {
        match who {
            Who::Unit(id) => self.own.units.change(id, |unit| unit.assaulting = hex),
            Who::Contact(id) => self.change_contact(id, |contact| contact.assaulting = hex),
        }
    }

    pub(super) fn set_front(&mut self, who: Who, front: Option<Front>) {
        match who {
            Who::Unit(id) => self.own.units.change(id, |unit| unit.front = front),
            Who::Contact(id) => self.change_contact(id, |contact| contact.front = front),
        }
    }

    pub(super) fn witness(&mut self, who: Who, kind: DeedKind) {
        if let Who::Contact(id) = who
            && let Some(&contact) = self.contact(id)
        {
            self.enemy.witnessed.push(Deed { contact, kind });
            self.enemy.spent.extend((!self.enemy.spent.contains(&id)).then_some(id));
        }
    }

    pub(super) fn start_or_stop(&mut self, who: Who, motion: Motion) {
        self.set_motion(who, motion);
        self.witness(who, DeedKind::Stirred);
    }

    pub(super) fn follow(&mut self, who: Who, path: &[Hex], first_front: Option<Front>, reverse: bool) {
        let last_but_one = match who {
            _ if let [.., hex, _] = *path => Some(hex),
            Who::Unit(id) => self.own.units.get(id).and_then(|unit| unit.hex),
            Who::Contact(id) => self.contact(id).map(|contact| contact.hex),
        };
        let mut previous = None;
        for (steps, &hex) in (1..).zip(path) {
            let front = first_front.map(|first| previous.map_or(first, |from| heading(from, hex, reverse)));
            let counts = self.scenario.counts(hex);
            match who {
                // Finding a unit takes a pass over its side, so it stops only where that matters.
                Who::Unit(_) if steps < path.len() && !counts => {}
                Who::Unit(id) => self.own.units.take_along(id, &path[..steps], front, &self.scenario.map),
                Who::Contact(id) => self.change_contact(id, |contact| (contact.hex, contact.front) = (hex, front)),
            }
            if counts {
                self.claim(who);
            }
            self.witness(who, DeedKind::Entered);
            previous = Some(hex);
        }
        let mover = match who {
            Who::Unit(id) => self.scenario.find(id).map(|listing| listing.side),
            Who::Contact(_) => self.audience.side().map(Side::enemy),
        };
        if let Some((hex, side)) = previous.filter(|&hex| self.is_contested(hex)).zip(mover) {
            self.note_assault(side, hex, last_but_one, self.occupants(side, hex).count() == 1);
        }
    }

    pub(super) fn note_assault(&mut self, side: Side, hex: Hex, from: Option<Hex>, is_first: bool) {
        let under_way = self.field.engagements.remove(&hex).filter(|_| !is_first);
        let mut engagement = under_way.unwrap_or_else(|| self.new_engagement(side, hex));
        engagement
            .entries
            .extend(from.filter(|_| engagement.assailant == side).map(|from| (self.cycle_number(), from)));
        self.field.engagements.insert(hex, engagement);
    }

    /// A side is never told whether it is concealed itself.
    pub(crate) fn new_engagement(&self, assailant: Side, hex: Hex) -> Engagement {
        let defenders_were_concealed = self.occupants(assailant.enemy(), hex).all(|unit| unit.is_none());
        Engagement { assailant, defenders_were_concealed, entries: Vec::new(), work: self.work_in(hex) }
    }

    /// Gives a hex to foot that have it to themselves. A concealed contact is taken for a combat unit.
    pub(super) fn claim(&mut self, who: Who) {
        let holds =
            |id| self.scenario.find(id).is_some_and(|unit| unit.counter.steps() > 0 && !unit.counter.kind.is_vehicle());
        let counts = |hex: &Hex| self.scenario.counts(*hex);
        let claim = match who {
            Who::Unit(id) => (self.own.units.get(id).filter(|unit| unit.aboard.is_none()))
                .and_then(|unit| unit.hex.filter(|hex| counts(hex) && holds(id)).map(|hex| (hex, unit.side))),
            Who::Contact(id) => (self.contact(id))
                .filter(|it| counts(&it.hex) && it.class != Class::Vehicle && it.unit.is_none_or(holds))
                .and_then(|contact| Some((contact.hex, self.audience.side()?.enemy()))),
        };
        let Some((hex, side)) = claim else { return };
        let hexes = self.scenario.held_with(&hex);
        if hexes.iter().all(|&hex| self.occupants(side.enemy(), hex).next().is_none()) {
            self.field.held.extend(hexes.iter().map(|&hex| (hex, side)));
        }
    }

    pub(super) fn load_up(&mut self, who: Who, vehicle: Who, riding: bool) {
        match (who, vehicle) {
            (Who::Unit(id), Who::Unit(vehicle)) => self.own.units.change(id, |unit| unit.aboard = Some(vehicle)),
            (_, Who::Contact(id)) => {
                self.remove(who);
                self.change_contact(id, |contact| contact.riders |= riding);
                self.witness(vehicle, DeedKind::Stirred);
            }
            _ => {}
        }
    }

    pub(super) fn get_off(&mut self, who: Who, vehicle: Who, riders: bool) {
        if let Who::Unit(id) = who {
            self.own.units.change(id, |unit| unit.aboard = None);
        }
        if let Who::Contact(id) = vehicle {
            self.change_contact(id, |contact| contact.riders = riders);
        }
        self.claim(who);
        self.witness(who, DeedKind::Entered);
    }

    /// Replaces counters with those formed from them, which inherit their markers and what they were seen to do.
    pub(super) fn reform(&mut self, how: Reform, from: &[Who], into: &[Who]) {
        let Some(&first) = from.first() else { return };
        let ids = |all: &[Who]| -> Vec<UnitId> {
            let listed = |who: &Who| if let Who::Unit(id) = *who { self.scenario.find(id).map(|_| id) } else { None };
            all.iter().filter_map(listed).collect()
        };
        let (old, new) = (ids(from), ids(into));
        let listing = old.first().and_then(|&id| self.scenario.find(id));
        let side = listing.map(|listing| listing.side).or(self.audience.side().map(Side::enemy));
        let reduced = side.filter(|_| how == Reform::Reduced);
        let condition = reduced.map_or(Condition::Good, |side| self.scenario.after_a_casualty(side));
        match (how, side) {
            (Reform::Reduced, Some(side)) => self.field.losses[side] = self.field.losses[side].saturating_add(1),
            (Reform::Deployed, _) => self.own.deployed.extend(listing.map(|listing| listing.platoon.name.clone())),
            _ => {}
        }
        self.own.units.reform(&old, &new);
        if let Who::Contact(old) = first {
            into.iter().for_each(|&new| self.inherit_contact(old, new));
            from.iter().for_each(|&old| self.remove(old));
        }
        for marker in self.field.markers.iter_mut().filter(|marker| marker.targets.contains(&first)) {
            marker.targets.retain(|target| !from.contains(target));
            marker.targets.extend(into);
        }
        into.iter().for_each(|&who| self.set_condition(who, condition));
    }

    fn inherit_contact(&mut self, old: ContactId, new: Who) {
        let (Who::Contact(id), Some(&parent)) = (new, self.contact(old)) else { return };
        self.enemy.tracks.sight(Contact { id, unit: None, ..parent }, &self.scenario.map);
        let inherited = self.enemy.witnessed.iter().filter(|deed| deed.contact.id == old);
        let inherited: Vec<_> =
            inherited.map(|deed| Deed { contact: Contact { id, ..deed.contact }, ..*deed }).collect();
        self.enemy.witnessed.extend(inherited);
        self.witness(new, DeedKind::Stirred);
    }

    pub(super) fn place_marker(&mut self, marker: &Marker) {
        if let (Some(firer), Some(from)) = (marker.firer, marker.from) {
            if from != marker.hex {
                self.set_front(firer, Some(Front::between(from, marker.hex)));
            }
            self.witness(firer, DeedKind::Fired);
        }
        self.field.markers.push(marker.clone());
    }

    pub(super) fn remove(&mut self, who: Who) {
        match who {
            Who::Unit(id) => self.own.units.remove(id),
            Who::Contact(id) => self.enemy.tracks.forget(id, &self.scenario.map),
        }
    }

    /// Takes a unit off the map. What is concealed counts for nothing toward a break-through.
    pub(super) fn see_off(&mut self, who: Who) {
        let known = match who {
            Who::Unit(id) => self.own.units.get(id).and_then(|unit| Some((id, unit.hex?))),
            Who::Contact(id) => self.contact(id).and_then(|contact| Some((contact.unit?, contact.hex))),
        };
        if let Some((listing, hex)) = known.and_then(|(id, hex)| Some((self.scenario.find(id)?, hex))) {
            let steps = if self.scenario.is_exit(listing.side, hex) { listing.counter.steps() } else { 0 };
            self.field.feats.through = self.field.feats.through.saturating_add(steps.into());
            self.field.departed.push(listing.counter.id);
        }
        self.remove(who);
    }

    pub(super) fn add_bounty(&mut self, points: i32) {
        self.field.feats.bounty = self.field.feats.bounty.saturating_add(points);
    }

    pub(super) fn lose(&mut self, unit: UnitId, contact: Option<ContactId>) {
        if let Some(listing) = self.scenario.find(unit) {
            self.field.losses[listing.side] =
                self.field.losses[listing.side].saturating_add(listing.counter.steps().into());
        }
        self.field.fallen.push(unit);
        self.add_bounty(self.scenario.bounty_on(unit));
        self.remove(Who::Unit(unit));
        let is_another = |other: Contact| Some(other.id) != contact && other.unit != Some(unit);
        self.enemy.tracks.retain(&self.scenario.map, |track| is_another(track.contact));
    }
}
