//! Folds facts into a picture. It judges nothing, so stored facts fold alike under any later rules.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{
    Call, Contact, ContactId, Effect, Fact, Front, Hex, Marker, Motion, Plan, Readiness, Recovery, Unit, UnitId, Who,
};

use super::reaction::{Deed, DeedKind};
use super::{Picture, Track};

impl Picture {
    pub fn apply(&mut self, fact: &Fact) {
        match fact {
            Fact::Drafted { plan } => {
                self.add_to_draft(plan.clone());
                self.prompt_id += 1;
            }
            Fact::Undone => {
                self.draft.pop();
                self.plan_again();
            }
            &Fact::Committed { recovery, coordinated, .. } => self.commit(recovery, coordinated),
            &Fact::Placed { unit, hex } => self.change(unit, |unit| unit.hex = Some(hex)),
            &Fact::SetUp { side } | &Fact::HandedOver { side, .. } => self.end_segment(side),
            &Fact::TurnBegan { turn, initiative, .. } => (self.turn, self.initiative) = (turn, Some(initiative)),
            &Fact::CycleBegan { side, cycle } => {
                self.cycle = Some(cycle);
                self.begin_segment(side, Call::Activation);
            }
            &Fact::Called { side } => self.begin_segment(side, Call::Reaction),
            Fact::Activated { platoon } => self.activated.push(platoon.clone()),
            &Fact::Acted { unit, left } => {
                self.change(unit, |unit| unit.readiness = left);
                self.have_acted.insert(unit);
            }
            &Fact::Recovered { who, recovery, .. } => {
                self.set_shocked(who, !recovery.ends_shock());
                self.witness(who, DeedKind::Recovered);
            }
            &Fact::Resolved { target: Some(who), effect: Effect::Shocked, .. } => {
                self.set_shocked(who, true);
                self.set_motion(who, Motion::Halted);
            }
            &Fact::Concealed { contact } => self.change_contact(contact, |contact| contact.unit = None),
            &Fact::Started { who } => self.start_or_stop(who, Motion::Moving),
            &Fact::Stopped { who } => self.start_or_stop(who, Motion::Stopping),
            Fact::Moved { who, path, front, reverse } => self.follow(*who, path, *front, *reverse),
            Fact::Fired { marker } => self.place_marker(marker),
            &Fact::Sighted { contact: id, hex, class, motion } => {
                let contact = Contact { id, hex, class, motion, front: None, shocked: false, unit: None };
                self.tracks.insert(id, Track { contact, lost_on_turn: None });
            }
            &Fact::Identified { contact, unit } => self.change_contact(contact, |contact| contact.unit = Some(unit)),
            Fact::Lost { contact } => {
                if let Some(track) = self.tracks.get_mut(contact) {
                    track.lost_on_turn = Some(self.turn);
                }
            }
            Fact::CycleEnded => self.end_cycle(),
            &Fact::Wrecked { wreck, contact } => {
                self.units.retain(|unit| unit.id != wreck.unit);
                self.tracks.retain(|&id, _| Some(id) != contact);
                self.wrecks.push(wreck);
            }
            &Fact::TimeLapse { elapsed, .. } => self.minutes = elapsed,
            Fact::CleanedUp { halted } => self.clean_up(halted),
            Fact::Unveiled { units, wrecks } => {
                self.units.clone_from(units);
                self.wrecks.clone_from(wrecks);
                self.tracks.clear();
            }
            Fact::Ended { outcome } => {
                self.outcome = Some(outcome.clone());
                (self.calls, self.cycle) = Default::default();
                self.draft.clear();
                self.markers.clear();
            }
            Fact::StoppedShort { .. }
            | Fact::Lapsed { .. }
            | Fact::FireResolution
            | Fact::Unobserved { .. }
            | Fact::Resolved { .. }
            | Fact::Unknown => {}
        }
    }

    fn add_to_draft(&mut self, plan: Plan) {
        if self.draft.is_empty() {
            self.planned.clone_from(&self.units);
        }
        for unit in &mut self.planned {
            super::draft::foresee(unit, &plan);
        }
        self.draft.push(plan);
    }

    fn plan_again(&mut self) {
        std::mem::take(&mut self.draft).into_iter().for_each(|plan| self.add_to_draft(plan));
        self.prompt_id += 1;
    }

    fn commit(&mut self, recovery: Option<Recovery>, coordinated: Option<bool>) {
        self.draft.last_mut().into_iter().for_each(|plan| super::draft::fill_in(plan, recovery, coordinated));
        if let Some(Plan::Coordinate { platoon, .. }) = self.draft.last() {
            self.coordinated.extend(self.platoon(platoon).map(|platoon| platoon.company.clone()));
        }
        self.committed = self.draft.len();
        self.plan_again();
    }

    fn begin_segment(&mut self, side: Side, call: Call) {
        self.calls[side] = Some(call);
        if self.side == Some(side) {
            self.prompt_id += 1;
        }
    }

    fn end_segment(&mut self, side: Side) {
        self.calls[side] = None;
        if self.side == Some(side) {
            self.draft.clear();
            self.committed = 0;
            self.witnessed.clear();
        }
    }

    fn change(&mut self, id: UnitId, change: impl FnOnce(&mut Unit)) {
        if let Some(unit) = self.units.iter_mut().find(|unit| unit.id == id) {
            change(unit);
        }
    }

    fn change_contact(&mut self, id: ContactId, change: impl FnOnce(&mut Contact)) {
        if let Some(track) = self.tracks.get_mut(&id) {
            change(&mut track.contact);
        }
    }

    fn set_motion(&mut self, who: Who, motion: Motion) {
        match who {
            Who::Unit(id) => self.change(id, |unit| unit.motion = motion),
            Who::Contact(id) => self.change_contact(id, |contact| contact.motion = motion),
        }
    }

    fn set_shocked(&mut self, who: Who, shocked: bool) {
        match who {
            Who::Unit(id) => self.change(id, |unit| unit.shocked = shocked),
            Who::Contact(id) => self.change_contact(id, |contact| contact.shocked = shocked),
        }
    }

    fn set_position(&mut self, who: Who, hex: Hex, front: Front) {
        match who {
            Who::Unit(id) => self.change(id, |unit| (unit.hex, unit.front) = (Some(hex), Some(front))),
            Who::Contact(id) => self.change_contact(id, |contact| (contact.hex, contact.front) = (hex, Some(front))),
        }
    }

    fn witness(&mut self, who: Who, kind: DeedKind) {
        if let Who::Contact(id) = who
            && let Some(track) = self.tracks.get(&id)
        {
            self.witnessed.push(Deed { contact: track.contact, kind });
        }
    }

    fn start_or_stop(&mut self, who: Who, motion: Motion) {
        self.set_motion(who, motion);
        self.witness(who, DeedKind::StartedOrStopped);
    }

    fn follow(&mut self, who: Who, path: &[Hex], first_front: Front, reverse: bool) {
        let mut previous = None;
        for &hex in path {
            self.set_position(
                who,
                hex,
                previous.map_or(first_front, |from| super::enfilade::heading(from, hex, reverse)),
            );
            self.witness(who, DeedKind::Entered);
            previous = Some(hex);
        }
    }

    fn place_marker(&mut self, marker: &Marker) {
        if let (Some(firer), Some(from)) = (marker.firer, marker.from) {
            self.set_position(firer, from, Front::between(from, marker.hex));
            self.witness(firer, DeedKind::Fired);
        }
        self.markers.push(marker.clone());
    }

    fn end_cycle(&mut self) {
        let contacts = self.tracks.values_mut().map(|track| &mut track.contact.motion);
        for motion in self.units.iter_mut().map(|unit| &mut unit.motion).chain(contacts) {
            if *motion == Motion::Stopping {
                *motion = Motion::Halted;
            }
        }
        self.witnessed.clear();
        self.cycle = None;
    }

    fn clean_up(&mut self, halted: &[Who]) {
        halted.iter().for_each(|&who| self.set_motion(who, Motion::Halted));
        self.units.iter_mut().for_each(|unit| unit.readiness = Readiness::Ready);
        self.markers.clear();
        self.activated.clear();
        self.coordinated.clear();
        let marks = self.last_seen();
        self.tracks.retain(|id, track| track.lost_on_turn.is_none() || marks.iter().any(|mark| mark.contact.id == *id));
    }
}
