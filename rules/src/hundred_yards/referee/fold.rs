//! Builds the truth from events. The fold holds no rule.

use defilade_protocol::hundred_yards::{
    Call, Condition, Defeat, Effect, Front, Hex, MortarStatus, Motion, Readiness, Reform, Unit, UnitId,
};
use defilade_protocol::{PerSide, Side};

use super::Event;
use super::truth::{Aftermath, Fate, Impact, Loss, Marker, Mission, Piece, Site, Truth, Watched};
use crate::Unsound;
use crate::hundred_yards::Scenario;
use crate::hundred_yards::picture::{condition_after, fresh, supersedes};
use crate::hundred_yards::scenario::Listing;
use crate::hundred_yards::strength::Engagement;

fn listing(scenario: &Scenario, id: UnitId) -> Result<Listing<'_>, Unsound> {
    scenario.find(id).ok_or_else(|| Unsound(format!("{id} is not in the list of forces")))
}

fn nth<T>(items: &mut [T], number: usize) -> Result<&mut T, Unsound> {
    items.get_mut(number).ok_or_else(|| Unsound(format!("there is no marker {number}")))
}

impl Truth {
    fn piece_mut(&mut self, id: UnitId) -> Result<&mut Piece, Unsound> {
        self.pieces.get_mut(&id).ok_or_else(|| Unsound(format!("{id} is not on the map")))
    }

    fn site_mut(&mut self, hex: Hex) -> Result<&mut Site, Unsound> {
        self.sites.get_mut(&hex).ok_or_else(|| Unsound(format!("there is no work in {hex}")))
    }

    pub fn apply(&mut self, event: &Event, scenario: &Scenario) -> Result<(), Unsound> {
        match *event {
            Event::Bought { ref ids, .. } => self.bought.extend(ids),
            Event::Faced { unit, facing } => self.piece_mut(unit)?.facing = Some(facing),
            Event::Jumped { side, lost, .. } => self.excused[side] = self.excused[side].saturating_add(lost),
            Event::Left { unit } => {
                let piece = self.piece_mut(unit)?;
                (piece.fate, piece.watched.contact) = (Fate::Left, None);
                let steps = if scenario.is_exit(piece.side, piece.hex) { piece.steps } else { 0 };
                self.feats.through = self.feats.through.saturating_add(steps.into());
            }
            Event::Lobbed { unit, hex } => {
                let mission = Mission { status: MortarStatus::Firing, hex, smoke: false };
                self.missions.insert(listing(scenario, unit)?.counter.squad.unwrap_or(unit), mission);
            }
            Event::WorkTaken { work } => {
                self.feats.bounty = self.feats.bounty.saturating_add(scenario.bounty_on_work(work.side, work.kind));
                self.taken.insert(work.hex);
            }
            Event::SetUp { side } => self.set_up[side] = true,
            Event::Shuffled { ref units, .. } => {
                for &unit in units {
                    self.piece_mut(unit)?.arrival = self.arrive();
                }
            }
            Event::TurnBegan { turn, initiative, .. } => {
                (self.turn, self.initiative) = (turn, Some(initiative));
                self.rolled_this_turn.clear();
            }
            Event::CycleBegan { cycle, .. } => (self.cycle, self.passes_in_a_row) = (Some(cycle), 0),
            Event::Intended { ref plan, .. } => {
                self.intended.retain(|earlier| !supersedes(plan, earlier));
                self.intended.push(plan.clone());
            }
            Event::HandedOver { passed, .. } => {
                self.deeds = [Default::default(), std::mem::take(&mut self.deeds[0])];
                self.passes_in_a_row = if passed { self.passes_in_a_row.saturating_add(1) } else { 0 };
            }
            Event::Called { call: Call::Advance, .. } => {
                self.aftermath.iter_mut().for_each(|aftermath| aftermath.winner_may_advance = false);
            }
            Event::CycleEnded => {
                let stopping = self.pieces.values_mut().filter(|piece| piece.motion == Motion::Stopping);
                stopping.for_each(|piece| piece.motion = Motion::Halted);
            }
            Event::TimeLapse { minutes, .. } => {
                (self.minutes, self.flares) = (self.minutes.saturating_add(minutes), Vec::new())
            }
            Event::CleanedUp { ref halted, ref concealed } => self.clean_up(halted, concealed)?,
            Event::OpenedToSpectators => self.open_to_spectators = true,
            Event::Ended { .. } => self.over = true,

            Event::Placed { unit, hex, aboard, hidden } => self.place(listing(scenario, unit)?, hex, aboard, hidden)?,
            // A reinforcement can spend its action without getting onto the map.
            Event::Acted { unit, left } => {
                self.pieces.get_mut(&unit).into_iter().for_each(|piece| piece.readiness = left)
            }
            Event::Started { unit } => self.piece_mut(unit)?.motion = Motion::Moving,
            Event::Stopped { unit } => self.piece_mut(unit)?.motion = Motion::Stopping,
            Event::Entered { unit, hex, front, .. } => self.enter(unit, hex, front)?,
            Event::Loaded { unit, vehicle } => {
                self.piece_mut(vehicle)?;
                let piece = self.piece_mut(unit)?;
                (piece.aboard, piece.watched.contact, piece.watched.identified) = (Some(vehicle), None, false);
            }
            Event::Unloaded { unit, .. } => {
                let arrival = self.arrive();
                let piece = self.piece_mut(unit)?;
                (piece.aboard, piece.arrival) = (None, arrival);
            }
            Event::Reformed { how, ref from, ref into, in_public } => {
                self.reform(how, from, into, in_public, scenario)?
            }
            Event::Recovered { unit, recovery, .. } => {
                let piece = self.piece_mut(unit)?;
                piece.condition = condition_after(recovery).unwrap_or(piece.condition);
            }
            Event::Became { unit, condition, .. } => self.piece_mut(unit)?.condition = condition,
            Event::Destroyed { unit, in_public } => {
                let minute = self.minutes;
                let piece = self.piece_mut(unit)?;
                piece.fate = Fate::Destroyed { minute };
                piece.watched.wreck_found = piece.watched.contact.take().is_some() || in_public;
                let (side, steps) = (piece.side, piece.steps);
                self.count_loss(side, Loss { unit, steps, minute }, in_public);
                self.unmasked.remove(&unit);
                self.feats.bounty = self.feats.bounty.saturating_add(scenario.bounty_on(unit));
            }
            Event::Took { hex, side } => drop(self.held.insert(hex, side)),

            Event::Fired { firer, ref targets, ref shot, face_to_face } => {
                let piece = self.piece_mut(firer)?;
                if shot.from != shot.hex {
                    piece.front = Some(Front::between(shot.from, shot.hex));
                }
                self.markers.push(Marker { firer, targets: targets.clone(), shot: shot.clone(), face_to_face });
            }
            Event::MortarFired { mortar, hex, smoke, extended, .. } => {
                let status = if extended { MortarStatus::Extended } else { MortarStatus::Firing };
                self.missions.insert(mortar, Mission { status, hex, smoke });
            }
            Event::Landed { mortar, burst } => {
                self.impacts.push(Impact { mortar, burst, seen: false, carriers: Vec::new() })
            }
            Event::MortarChanged { mortar, status: MortarStatus::Ready } => drop(self.missions.remove(&mortar)),
            Event::MortarChanged { mortar, status } => {
                self.missions.get_mut(&mortar).into_iter().for_each(|mission| mission.status = status);
            }
            Event::Caught { unit, burst } => nth(&mut self.impacts, burst)?.carriers.push(unit),
            Event::Resolved { ref targets, effect: Effect::Shocked, .. } => {
                for &target in targets {
                    let piece = self.piece_mut(target)?;
                    (piece.condition, piece.motion) = (Condition::Shocked, Motion::Halted);
                }
            }

            Event::FlareLit { hex, .. } => self.flares.push(hex),
            Event::Summoned { side, ref platoon, comes, .. } => {
                self.summoned[side].extend(comes.then(|| platoon.clone()))
            }
            Event::Laid { work } => {
                let is_believed = PerSide::from_fn(|side| side == work.side);
                self.sites.insert(work.hex, Site { work, stands: true, is_believed });
            }
            Event::WorkRemoved { hex, .. } => self.site_mut(hex)?.stands = false,
            Event::WorkSeen { side, hex } => {
                let site = self.site_mut(hex)?;
                site.is_believed[side] = site.stands;
            }

            Event::AssaultDeclared { unit, hex } => self.piece_mut(unit)?.assaulting = Some(hex),
            Event::AssaultSettled { unit, .. } => self.piece_mut(unit)?.assaulting = None,
            Event::Engaged { side, from, hex, opens } => self.engage(side, from, hex, opens),
            Event::AssaultResolved { ref assault, .. } => {
                let winner_may_advance = assault.defeat == Defeat::Rout;
                self.aftermath = Some(Aftermath { hex: assault.hex, loser: assault.loser, winner_may_advance });
            }

            Event::Sighted { unit, .. } => self.make_contact(unit)?,
            Event::Identified { unit } => self.piece_mut(unit)?.watched.identified = true,
            Event::Unmasked { unit, ref by } => {
                self.piece_mut(unit)?.watched = Watched::default();
                self.unmasked.entry(unit).or_default().extend(by);
            }
            Event::Lost { unit } => self.piece_mut(unit)?.watched.contact = None,
            Event::WreckFound { unit } => self.piece_mut(unit)?.watched.wreck_found = true,
            Event::BurstSeen { burst } => nth(&mut self.impacts, burst)?.seen = true,
            Event::Parted { marker } => nth(&mut self.markers, marker)?.face_to_face = false,

            Event::Lucky { .. }
            | Event::Drifted { .. }
            | Event::FellAmong { .. }
            | Event::Illuminated { .. }
            | Event::Sniped { .. }
            | Event::Activated { .. }
            | Event::Committed { .. }
            | Event::Called { .. }
            | Event::FireResolution
            | Event::Tested { .. }
            | Event::StoppedShort { .. }
            | Event::Lapsed { .. }
            | Event::Duel { .. }
            | Event::RanInto { .. }
            | Event::Chanced { .. }
            | Event::Resolved { .. }
            | Event::CloseAttack { .. }
            | Event::LeaderRisked { .. } => {}
        }
        match *event {
            Event::Placed { unit, .. }
            | Event::Entered { unit, .. }
            | Event::Loaded { unit, .. }
            | Event::Unloaded { unit, .. }
            | Event::Destroyed { unit, .. }
            | Event::Left { unit } => self.post(unit, scenario),
            Event::Reformed { ref from, ref into, .. } => {
                from.iter().chain(into).for_each(|&unit| self.post(unit, scenario))
            }
            _ => {}
        }
        if scenario.light.as_ref().is_some_and(|light| light.flares) {
            match *event {
                Event::Entered { unit, .. } => _ = self.deeds[0].entry(unit).or_insert(false),
                Event::Fired { firer: unit, .. } | Event::Lobbed { unit, .. } => _ = self.deeds[0].insert(unit, true),
                _ => {}
            }
        }
        for roll in event.rolls() {
            // One marker's die can stand in several events, one for each target in its hex.
            if !matches!(event, Event::Resolved { .. }) || !self.rolled_this_turn.contains(&roll.occasion) {
                self.rolled_this_turn.push(roll.occasion.clone());
            }
        }
        Ok(())
    }

    fn arrive(&mut self) -> u64 {
        self.arrivals += 1;
        self.arrivals
    }

    fn place(&mut self, listing: Listing<'_>, hex: Hex, aboard: Option<UnitId>, hidden: bool) -> Result<(), Unsound> {
        let Listing { side, counter, .. } = listing;
        aboard.map(|vehicle| self.piece_mut(vehicle)).transpose()?;
        let (unit, watched) = (Unit { aboard, ..fresh(side, counter) }, Watched { hidden, ..Watched::default() });
        let piece = Piece::new(&unit, counter, hex, self.arrive(), watched);
        self.pieces.insert(counter.id, piece);
        Ok(())
    }

    fn enter(&mut self, unit: UnitId, hex: Hex, front: Option<Front>) -> Result<(), Unsound> {
        let arrival = self.arrive();
        let piece = self.piece_mut(unit)?;
        (piece.hex, piece.front, piece.arrival) = (hex, front, arrival);
        if !piece.is_foot() {
            let carried = self.pieces.values_mut().filter(|other| other.aboard == Some(unit) && other.is_fighting());
            carried.for_each(|passenger| (passenger.hex, passenger.front) = (hex, None));
        }
        Ok(())
    }

    fn make_contact(&mut self, unit: UnitId) -> Result<(), Unsound> {
        let watcher = self.piece_mut(unit)?.side.enemy();
        let contact = Some(self.next_contact(watcher));
        self.contacts[watcher].push(unit);
        let watched = &mut self.piece_mut(unit)?.watched;
        (watched.contact, watched.hidden) = (contact, false);
        Ok(())
    }

    fn count_loss(&mut self, side: Side, loss: Loss, in_public: bool) {
        self.losses[side] = self.losses[side].saturating_add(loss.steps.into());
        self.public_losses.extend(in_public.then_some(loss));
    }

    /// Replaces units. The new take after the first of the old, and the enemy knows as much of them as of any.
    fn reform(
        &mut self,
        how: Reform,
        from: &[UnitId],
        into: &[UnitId],
        in_public: bool,
        scenario: &Scenario,
    ) -> Result<(), Unsound> {
        let mut old = Vec::new();
        for &id in from {
            let piece = self.piece_mut(id)?;
            old.push(*piece);
            (piece.fate, piece.watched.contact) = (Fate::Reformed, None);
        }
        let model = *old.first().ok_or_else(|| Unsound("units are formed from none".into()))?;
        let watched = Watched {
            hidden: old.iter().all(|piece| piece.watched.hidden),
            identified: old.iter().any(|piece| piece.watched.identified),
            ..Watched::default()
        };
        let condition = if how == Reform::Reduced { scenario.after_a_casualty(model.side) } else { Condition::Good };
        for &id in into {
            let (counter, arrival) = (listing(scenario, id)?.counter, self.arrive());
            self.pieces.insert(
                id,
                Piece { id, kind: counter.kind, steps: counter.steps(), arrival, condition, watched, ..model },
            );
            if old.iter().any(|piece| piece.watched.contact.is_some()) {
                self.make_contact(id)?;
            }
        }
        let targets = self.markers.iter_mut().map(|marker| &mut marker.targets);
        let carriers = self.impacts.iter_mut().map(|impact| &mut impact.carriers);
        for units in targets.chain(carriers).chain(self.unmasked.values_mut()) {
            if units.iter().any(|unit| from.contains(unit)) {
                units.retain(|unit| !from.contains(unit));
                units.extend(into);
            }
        }
        if how == Reform::Reduced {
            self.count_loss(model.side, Loss { unit: model.id, steps: 1, minute: self.minutes }, in_public);
        }
        Ok(())
    }

    fn engage(&mut self, side: Side, from: Hex, hex: Hex, opens: Option<bool>) {
        if let Some(defenders_were_concealed) = opens {
            let (entries, work) = (Vec::new(), self.work_in(hex).map(|work| work.kind));
            self.engagements.insert(hex, Engagement { assailant: side, defenders_were_concealed, entries, work });
        }
        if let Some(engagement) = self.engagements.get_mut(&hex).filter(|engagement| engagement.assailant == side) {
            engagement.entries.push((self.cycle.map_or(0, |cycle| cycle.number), from));
        }
    }

    fn clean_up(&mut self, halted: &[UnitId], concealed: &[UnitId]) -> Result<(), Unsound> {
        for &unit in halted {
            self.piece_mut(unit)?.motion = Motion::Halted;
        }
        for &unit in concealed {
            self.piece_mut(unit)?.watched.identified = false;
        }
        for piece in self.pieces.values_mut() {
            (piece.readiness, piece.front) = (Readiness::Ready, piece.front.filter(|_| !piece.is_foot()));
        }
        (self.markers, self.impacts, self.intended, self.engagements, self.aftermath) = Default::default();
        Ok(())
    }
}
