//! The whole state of a match, and the fold that builds it from events. The fold holds no rule.

use std::collections::BTreeMap;

use defilade_protocol::hundred_yards::{ContactId, Cycle, Effect, Front, Hex, Motion, Readiness, Shot, UnitId};
use defilade_protocol::{PerSide, Side};

use super::Event;
use crate::Unsound;
use crate::dice::Occasion;
use crate::hundred_yards::Scenario;

#[derive(Clone, Default)]
pub(super) struct Truth {
    pub set_up: PerSide<bool>,
    pub turn: u32,
    pub minutes: u32,
    pub initiative: Option<Side>,
    pub cycle: Option<Cycle>,
    pub passes_in_a_row: u8,
    pub over: bool,
    pub open_to_spectators: bool,
    /// Every unit that has been placed, wrecks too.
    pub pieces: BTreeMap<UnitId, Piece>,
    pub markers: Vec<Marker>,
    /// For each side, the unit behind each contact that it has ever had, from contact 1.
    pub contacts: PerSide<Vec<UnitId>>,
    pub rolled_this_turn: Vec<Occasion>,
    arrivals: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub id: UnitId,
    pub side: Side,
    pub hex: Hex,
    /// Orders a stack. Ordering it by id would tell a watcher something of which unit is which.
    pub arrival: u64,
    pub motion: Motion,
    pub front: Option<Front>,
    pub readiness: Readiness,
    pub shocked: bool,
    pub destroyed: bool,
    /// Both sides saw it destroyed, and each knows that the other did.
    pub destroyed_in_public: bool,
    /// What the enemy knows of it. None of this ever reaches its owner.
    pub watched: Watched,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Watched {
    pub hidden: bool,
    pub contact: Option<ContactId>,
    pub identified: bool,
    pub wreck_found: bool,
}

#[derive(Clone)]
pub(super) struct Marker {
    pub firer: UnitId,
    pub target: UnitId,
    pub shot: Shot,
    /// The two have seen each other ever since the shot, so each side knows that the other knows of it.
    pub face_to_face: bool,
}

impl Truth {
    pub fn piece(&self, id: UnitId) -> &Piece {
        &self.pieces[&id]
    }

    /// A side's units that are still in the fight.
    pub fn fighting(&self, side: Side) -> impl Iterator<Item = &Piece> {
        self.pieces.values().filter(move |piece| piece.side == side && !piece.destroyed)
    }

    pub fn markers_on(&self, target: UnitId) -> impl Iterator<Item = &Marker> {
        self.markers.iter().filter(move |marker| marker.target == target)
    }

    pub fn next_contact(&self, watcher: Side) -> ContactId {
        ContactId(self.contacts[watcher].len() as u32 + 1)
    }

    fn piece_mut(&mut self, id: &UnitId) -> Result<&mut Piece, Unsound> {
        match self.pieces.get_mut(id) {
            Some(piece) => Ok(piece),
            None => Err(Unsound(format!("{id} is not on the map"))),
        }
    }

    pub fn apply(&mut self, event: &Event, scenario: &Scenario) -> Result<(), Unsound> {
        match event {
            &Event::Placed { unit, hex } => self.place(unit, hex, scenario)?,
            &Event::SetUp { side } => self.set_up[side] = true,
            &Event::TurnBegan { turn, initiative, .. } => {
                (self.turn, self.initiative) = (turn, Some(initiative));
                self.rolled_this_turn.clear();
            }
            &Event::CycleBegan { cycle, .. } => (self.cycle, self.passes_in_a_row) = (Some(cycle), 0),
            Event::Acted { unit, left } => self.piece_mut(unit)?.readiness = *left,
            Event::Started { unit } => self.piece_mut(unit)?.motion = Motion::Moving,
            Event::Stopped { unit } => self.piece_mut(unit)?.motion = Motion::Stopping,
            &Event::Entered { ref unit, hex, front, .. } => {
                let arrival = self.arrive();
                let piece = self.piece_mut(unit)?;
                (piece.hex, piece.front, piece.arrival) = (hex, Some(front), arrival);
            }
            &Event::Fired { firer, target, ref shot, face_to_face } => {
                self.piece_mut(&target)?;
                self.piece_mut(&firer)?.front = Some(Front::between(shot.from, shot.hex));
                self.markers.push(Marker { firer, target, shot: shot.clone(), face_to_face });
            }
            Event::HandedOver { passed, .. } => {
                self.passes_in_a_row = if *passed { self.passes_in_a_row.saturating_add(1) } else { 0 };
            }
            Event::CycleEnded => {
                let stopping = self.pieces.values_mut().filter(|piece| piece.motion == Motion::Stopping);
                stopping.for_each(|piece| piece.motion = Motion::Halted);
            }
            Event::Resolved { target, effect: Effect::Shocked, .. } => {
                let piece = self.piece_mut(target)?;
                (piece.shocked, piece.motion) = (true, Motion::Halted);
            }
            Event::Recovered { unit, recovery, .. } => {
                self.piece_mut(unit)?.shocked = !recovery.ends_shock();
            }
            Event::Destroyed { unit, in_public } => {
                let piece = self.piece_mut(unit)?;
                (piece.destroyed, piece.destroyed_in_public) = (true, *in_public);
                piece.watched.wreck_found = piece.watched.contact.take().is_some();
            }
            Event::TimeLapse { minutes, .. } => self.minutes = self.minutes.saturating_add(*minutes),
            Event::CleanedUp { halted, concealed } => self.clean_up(halted, concealed)?,
            Event::OpenedToSpectators => self.open_to_spectators = true,
            Event::Ended { .. } => self.over = true,
            Event::Sighted { unit, .. } => {
                let watcher = self.piece_mut(unit)?.side.enemy();
                let contact = Some(self.next_contact(watcher));
                self.contacts[watcher].push(*unit);
                let watched = &mut self.piece_mut(unit)?.watched;
                (watched.contact, watched.hidden) = (contact, false);
            }
            Event::Identified { unit } => self.piece_mut(unit)?.watched.identified = true,
            Event::Lost { unit } => self.piece_mut(unit)?.watched.contact = None,
            Event::WreckFound { unit } => self.piece_mut(unit)?.watched.wreck_found = true,
            Event::Parted { firer } => {
                let parted = self.markers.iter_mut().filter(|marker| marker.firer == *firer);
                parted.for_each(|marker| marker.face_to_face = false);
            }
            Event::Activated { .. }
            | Event::Committed { .. }
            | Event::Duel { .. }
            | Event::StoppedShort { .. }
            | Event::Lapsed { .. }
            | Event::Called { .. }
            | Event::FireResolution
            | Event::Resolved { .. } => {}
        }
        self.rolled_this_turn.extend(event.rolls().iter().map(|roll| roll.occasion.clone()));
        Ok(())
    }

    fn arrive(&mut self) -> u64 {
        self.arrivals += 1;
        self.arrivals
    }

    fn place(&mut self, id: UnitId, hex: Hex, scenario: &Scenario) -> Result<(), Unsound> {
        let listing = scenario.find(id).ok_or_else(|| Unsound(format!("{id} is not in the list of forces")))?;
        let piece = Piece {
            id,
            side: listing.side,
            hex,
            arrival: self.arrive(),
            motion: if listing.counter.moving { Motion::Moving } else { Motion::Halted },
            front: None,
            readiness: Readiness::Ready,
            shocked: false,
            destroyed: false,
            destroyed_in_public: false,
            watched: Watched { hidden: listing.counter.hidden, ..Watched::default() },
        };
        self.pieces.insert(id, piece);
        Ok(())
    }

    fn clean_up(&mut self, halted: &[UnitId], concealed: &[UnitId]) -> Result<(), Unsound> {
        for unit in halted {
            self.piece_mut(unit)?.motion = Motion::Halted;
        }
        for unit in concealed {
            self.piece_mut(unit)?.watched.identified = false;
        }
        self.pieces.values_mut().for_each(|piece| piece.readiness = Readiness::Ready);
        self.markers.clear();
        Ok(())
    }
}
