//! Folds facts into a picture. It judges nothing, so stored facts fold alike under any later rules.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{
    Call, Condition, Contact, Effect, Fact, Hex, MortarStatus, Motion, Plan, Readiness, Recovery, Test, Unit, UnitId,
    Who, WorkKind,
};

use super::Picture;
use super::contacts::DeedKind;
use super::draft::Draft;
use super::tracks::Tracks;
use super::troops::fresh;

impl Picture {
    pub fn apply(&mut self, fact: &Fact) {
        self.note_news(fact);
        self.enemy.surprises += u32::from(self.is_a_surprise(fact));
        match *fact {
            Fact::Drafted { ref plan } => {
                if matches!(*plan, Plan::Place { unit, .. } if self.is_undrawn(unit))
                    || matches!(*plan, Plan::Lay { work, .. } if self.laid_at(work).is_none())
                {
                    self.draft.committed = self.draft.plans.len() + 1;
                }
                self.add_to_draft(plan.clone());
                self.sequence.prompt_id += 1;
            }
            Fact::Undone => {
                self.draft.plans.pop();
                self.draft.committed = self.draft.committed.min(self.draft.plans.len());
                self.plan_again();
            }
            Fact::Committed { recovery, coordinated, .. } => self.commit(recovery, coordinated),
            Fact::Intended { ref plan } => {
                self.own.intended.retain(|earlier| !super::draft::supersedes(plan, earlier));
                self.own.intended.push(plan.clone());
            }

            Fact::SetUp { side } | Fact::HandedOver { side, .. } => self.end_segment(side),
            Fact::TurnBegan { turn, initiative, .. } => {
                (self.sequence.turn, self.sequence.initiative) = (turn, Some(initiative))
            }
            Fact::CycleBegan { side, cycle } => {
                self.sequence.cycle = Some(cycle);
                self.enemy.witnessed.clear();
                self.begin_segment(side, Call::Activation);
            }
            Fact::Called { side, call } => self.begin_segment(side, call),
            Fact::Bought { ref ids } => {
                self.own.bought.extend(ids);
                self.muster();
            }
            Fact::Faced { who: Who::Unit(id), facing } => self.own.units.change(id, |unit| unit.facing = Some(facing)),
            Fact::Faced { who: Who::Contact(id), facing } => self.change_contact(id, |it| it.facing = Some(facing)),
            Fact::Jumped { ref platoon, hex } => {
                self.assemble(platoon, Some(hex));
                self.own.is_landing = true;
            }
            Fact::FellAmong { side, hex } => self.note_assault(side.enemy(), hex, Some(hex), true),
            Fact::Left { who } => self.see_off(who),
            Fact::Lobbed { who, .. } => {
                let own = if let Who::Unit(id) = who { self.scenario.find(id) } else { None };
                self.own.reloading.extend(own.map(|it| it.counter.squad.unwrap_or(it.counter.id)));
                self.witness(who, DeedKind::Fired);
            }
            Fact::Illuminated { contact, fired } => {
                self.witness(Who::Contact(contact), if fired { DeedKind::Fired } else { DeedKind::Entered })
            }
            Fact::WorkTaken { work } => self.add_bounty(self.scenario.bounty_on_work(work.side, work.kind)),
            Fact::Activated { ref platoon } => self.own.activated.push(platoon.clone()),
            Fact::CycleEnded => self.end_cycle(),
            Fact::AssaultResolved { ref assault } => self.field.aftermath = Some((assault.hex, assault.defeat)),
            Fact::TimeLapse { elapsed, .. } => (self.sequence.minutes, self.field.flares) = (elapsed, Vec::new()),
            Fact::CleanedUp { ref halted } => self.clean_up(halted),
            Fact::Ended { ref outcome } => {
                self.sequence.outcome = Some(outcome.clone());
                (
                    self.sequence.calls,
                    self.sequence.cycle,
                    self.draft.plans,
                    self.own.intended,
                    self.field.markers,
                    self.field.bursts,
                ) = Default::default();
            }

            Fact::Placed { unit, hex } => self.take_place(unit, hex),
            Fact::Acted { unit, left } => {
                self.own.units.change(unit, |unit| unit.readiness = left);
                self.own.have_acted.insert(unit);
            }
            Fact::Started { who } => self.start_or_stop(who, Motion::Moving),
            Fact::Stopped { who } => self.start_or_stop(who, Motion::Stopping),
            Fact::Moved { who, ref path, front, reverse } => {
                self.note_way_in(who, path);
                self.follow(who, path, front, reverse);
            }
            Fact::Loaded { who, vehicle, riding } => self.load_up(who, vehicle, riding),
            Fact::Unloaded { who, vehicle, riders } => self.get_off(who, vehicle, riders),
            Fact::Reformed { how, ref from, ref into } => self.reform(how, from, into),
            Fact::Recovered { who, recovery, .. } => {
                if let Some(condition) = super::draft::condition_after(recovery) {
                    self.set_condition(who, condition);
                } else if self.is_vehicle(who) {
                    self.set_condition(who, Condition::Shocked);
                }
                self.witness(who, DeedKind::Recovered);
            }
            Fact::Became { who, condition } => self.set_condition(who, condition),
            Fact::AssaultDeclared { who: Some(who), hex, .. } => {
                self.set_assaulting(who, Some(hex));
                self.witness(who, DeedKind::Stirred);
            }
            // Spectators see no one move in, and need to know whose assault it is once the fog lifts.
            Fact::AssaultSettled { who: None, side, hex, goes_in: true } if self.audience.side().is_none() => {
                self.note_assault(side, hex, None, false)
            }
            Fact::AssaultSettled { who: Some(who), .. } => self.set_assaulting(who, None),

            Fact::Fired { ref marker } => self.place_marker(marker),
            Fact::FlareLit { hex, .. } => self.field.flares.push(hex),
            Fact::Tested { trial, .. } => self.own.has_asked_for_a_flare |= trial.test == Test::Flare,
            Fact::WorkFound { work } => drop(self.field.works.insert(work.hex, work)),
            Fact::WorkGone { hex } => drop(self.field.works.remove(&hex)),
            Fact::Summoned { ref platoon, comes, .. } => self.own.summoned.extend(comes.then(|| platoon.clone())),
            Fact::MortarFired { mortar, hex, smoke, extended, .. } => {
                for state in self.own.mortars.iter_mut().filter(|state| state.id == mortar && !extended) {
                    state.missions = state.missions.map(|left| left.saturating_sub(1));
                    state.smoke = state.smoke.map(|left| left.saturating_sub(smoke.into()));
                }
                let status = if extended { MortarStatus::Extended } else { MortarStatus::Firing };
                self.set_mortar(mortar, status, Some(hex));
            }
            Fact::MortarChanged { mortar, status } => {
                self.own.reloading.retain(|&squad| squad != mortar || status != MortarStatus::Ready);
                self.set_mortar(mortar, status, None);
            }
            Fact::Landed { burst } => self.field.bursts.push(burst),
            Fact::Resolved { ref targets, effect: Effect::Shocked, .. } => {
                for &who in targets {
                    self.set_condition(who, Condition::Shocked);
                    self.set_motion(who, Motion::Halted);
                }
            }
            Fact::Wrecked { wreck, contact } => {
                self.lose(wreck.unit, contact);
                self.field.wrecks.push(wreck);
            }
            Fact::Eliminated { unit, contact } => self.lose(unit, contact),
            Fact::Vanished { who } => self.remove(who),

            Fact::Sighted { contact: id, hex, class, motion, condition, riders } => {
                let (front, assaulting, unit, facing) = Default::default();
                let contact = Contact { id, hex, class, motion, condition, riders, front, assaulting, unit, facing };
                self.enemy.tracks.sight(contact, &self.scenario.map);
                self.claim(Who::Contact(id));
            }
            Fact::Identified { contact, unit } => self.change_contact(contact, |contact| contact.unit = Some(unit)),
            Fact::Concealed { contact } => self.change_contact(contact, |contact| contact.unit = None),
            Fact::Lost { contact } => {
                self.enemy.tracks.change(contact, &self.scenario.map, |it| it.lost_on_turn = Some(self.sequence.turn))
            }
            Fact::Unveiled { ref units, ref wrecks, ref bursts, losses, ref held, ref works, feats } => {
                self.field.feats = feats.unwrap_or_default();
                self.field.works = works.iter().map(|&work| (work.hex, work)).collect();
                self.own.units = units.iter().filter(|unit| self.scenario.find(unit.id).is_some()).copied().collect();
                self.field.wrecks.clone_from(wrecks);
                self.field.bursts.clone_from(bursts);
                self.field.losses = losses;
                self.field.held = held.iter().map(|holding| (holding.hex, holding.side)).collect();
                self.enemy.tracks = Tracks::default();
            }

            Fact::Lucky { .. }
            | Fact::Drifted { .. }
            | Fact::Sniped { .. }
            | Fact::Snagged { .. }
            | Fact::StoppedShort { .. }
            | Fact::Lapsed { .. }
            | Fact::AssaultDeclared { .. }
            | Fact::AssaultSettled { .. }
            | Fact::FireResolution
            | Fact::Unobserved { .. }
            | Fact::Resolved { .. }
            | Fact::CloseAttack { .. }
            | Fact::LeaderRisked { .. }
            | Fact::Unknown => {}
        }
    }

    fn note_news(&mut self, fact: &Fact) {
        match *fact {
            Fact::HandedOver { side, passed } => {
                let is_the_enemy = Some(side) != self.audience.side();
                self.sequence.follows_a_pass = passed;
                self.enemy.has_news &= is_the_enemy;
                self.enemy.has_declared &= is_the_enemy;
                self.enemy.answers += u32::from(is_the_enemy && !passed);
            }
            Fact::AssaultDeclared { side, .. } => {
                self.enemy.has_news = true;
                self.enemy.has_declared |= Some(side) != self.audience.side();
            }
            Fact::Sighted { .. }
            | Fact::Identified { .. }
            | Fact::Lost { .. }
            | Fact::Fired { .. }
            | Fact::WorkFound { .. }
            | Fact::FlareLit { .. }
            | Fact::Left { .. }
            | Fact::Landed { .. } => self.enemy.has_news = true,
            _ => {}
        }
    }

    /// Whether a fact is one that a player could not have foreseen from his own orders.
    fn is_a_surprise(&self, fact: &Fact) -> bool {
        let is_the_enemy = |side| Some(side) != self.audience.side();
        match *fact {
            Fact::Sighted { .. } | Fact::Identified { .. } | Fact::StoppedShort { .. } | Fact::Lapsed { .. } => true,
            Fact::Snagged { .. } | Fact::WorkFound { .. } => true,
            Fact::FlareLit { side, .. } | Fact::FellAmong { side, .. } => is_the_enemy(side),
            Fact::Lost { .. } => self.call().is_none(),
            Fact::Started { who }
            | Fact::Stopped { who }
            | Fact::Moved { who, .. }
            | Fact::Lobbed { who, .. }
            | Fact::Loaded { who, .. }
            | Fact::Unloaded { who, .. }
            | Fact::Recovered { who, .. } => matches!(who, Who::Contact(_)),
            Fact::Reformed { ref from, .. } => matches!(from[..], [Who::Contact(_), ..]),
            Fact::Fired { ref marker } => is_the_enemy(marker.side),
            Fact::Landed { burst } => is_the_enemy(burst.side),
            Fact::AssaultDeclared { side, .. } => is_the_enemy(side),
            _ => false,
        }
    }

    fn plan_again(&mut self) {
        self.draft.planned.take();
        self.draft.unplanned.clone_from(&self.own.units);
        self.sequence.prompt_id += 1;
    }

    fn commit(&mut self, recovery: Option<Recovery>, coordinated: Option<bool>) {
        self.draft.plans.last_mut().into_iter().for_each(|plan| super::draft::fill_in(plan, recovery, coordinated));
        if let Some(Plan::Coordinate { platoon, .. }) = self.draft.plans.last() {
            self.own.coordinated.extend(self.platoon(platoon).map(|platoon| platoon.company.clone()));
        }
        self.draft.committed = self.draft.plans.len();
        self.plan_again();
    }

    fn begin_segment(&mut self, side: Side, call: Call) {
        self.sequence.calls[side] = Some(call);
        if self.audience.side() == Some(side) {
            self.sequence.prompt_id += 1;
            // After a purchase or a flare, one call follows another with no hand-over between.
            self.draft = Draft::default();
        }
    }

    fn end_segment(&mut self, side: Side) {
        self.sequence.calls[side] = None;
        if self.audience.side() == Some(side) {
            self.draft = Draft::default();
            self.enemy.witnessed.clear();
            let just_landed = std::mem::take(&mut self.own.is_landing);
            self.judge_assembly(just_landed);
        }
    }

    /// Any hex may turn out to have a roadblock, which a vehicle has to leave as it came.
    fn note_way_in(&mut self, who: Who, path: &[Hex]) {
        if let (Who::Unit(id), Some(end)) = (who, path.last())
            && Side::BOTH
                .iter()
                .flat_map(|&side| &self.scenario.forces[side].works)
                .any(|it| it.kind == WorkKind::Roadblock)
        {
            let start = self.own.units.get(id).and_then(|unit| unit.hex);
            let before = path.iter().rev().chain(&start).find(|&hex| hex != end);
            self.own.came_from.extend(before.map(|&hex| (id, hex)));
        }
    }

    fn take_place(&mut self, id: UnitId, hex: Hex) {
        let Some(listing) = self.scenario.find(id) else { return };
        if self.own.units.get(id).is_none() {
            let first_of_platoon = self
                .own
                .units
                .iter()
                .position(|unit| self.scenario.listing(unit.id).platoon.name == listing.platoon.name);
            let assembles_at = first_of_platoon.and_then(|at| self.own.units[at].assembles_at);
            let returned = Unit { aboard: None, assembles_at, ..fresh(listing.side, listing.counter) };
            self.own.units.insert(first_of_platoon.unwrap_or(0), returned);
        }
        self.own.units.put(id, hex, None, &self.scenario.map);
        self.claim(Who::Unit(id));
    }

    pub(super) fn set_mortar(&mut self, id: UnitId, status: MortarStatus, hex: Option<Hex>) {
        if let Some(mortar) = self.own.mortars.iter_mut().find(|mortar| mortar.id == id) {
            (mortar.status, mortar.hex) = (status, hex);
        }
    }

    fn end_cycle(&mut self) {
        self.own.units.change_where(|unit| unit.motion == Motion::Stopping, |unit| unit.motion = Motion::Halted);
        let stopping = self.enemy.tracks.values().filter(|track| track.contact.motion == Motion::Stopping);
        for id in Vec::from_iter(stopping.map(|track| track.contact.id)) {
            self.set_motion(Who::Contact(id), Motion::Halted);
        }
        self.enemy.witnessed.clear();
        self.sequence.cycle = None;
    }

    fn clean_up(&mut self, halted: &[Who]) {
        halted.iter().for_each(|&who| self.set_motion(who, Motion::Halted));
        let own = self.own.units.iter().map(|unit| Who::Unit(unit.id));
        for who in own.chain(self.contacts().map(|contact| Who::Contact(contact.id))).collect::<Vec<_>>() {
            self.claim(who);
            if !self.is_vehicle(who) {
                self.set_front(who, None);
            }
        }
        self.own.units.change_all(|unit| unit.readiness = Readiness::Ready);
        self.own.has_asked_for_a_flare = false;
        self.judge_command();
        self.judge_assembly(false);
        let watchers = self.own.units.iter().filter(|unit| !self.scenario.counter(unit.id).dummy);
        self.enemy.vantages.extend(watchers.filter_map(|unit| unit.hex));
        (self.field.markers, self.field.bursts, self.own.intended, self.field.aftermath) = Default::default();
        (self.own.activated, self.own.coordinated, self.own.deployed, self.enemy.spent, self.field.engagements) =
            Default::default();
        let marks: Vec<_> = self.last_seen().iter().map(|mark| mark.contact.id).collect();
        let is_marked = |id| marks.binary_search(&id).is_ok();
        self.enemy.tracks.retain(&self.scenario.map, |it| it.lost_on_turn.is_none() || is_marked(it.contact.id));
    }
}
