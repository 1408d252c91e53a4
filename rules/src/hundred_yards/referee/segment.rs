//! Carries a draft out against the truth. Nothing here refuses: what cannot be done stops short or lapses.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Action, ActionKind, Hex, Motion, Readiness, Recovery, Shot, UnitId};

use super::Event;
use super::clerk::Clerk;
use super::spotting::{Act, Moment};
use crate::hundred_yards::picture::{Picture, heading, left_after, settle_crossfire};

impl Clerk<'_> {
    pub fn hand_over(&mut self, side: Side, picture: &Picture) {
        if !self.truth().set_up[side] {
            return self.set_up(side, picture);
        }
        let mut actions = picture.actions();
        let passed = actions.is_empty() && !picture.is_activating();
        for platoon in picture.platoons_to_spend() {
            self.record(Event::Activated { side, platoon: platoon.name.clone() });
        }
        if picture.is_activating() && actions.iter().filter(|action| action.shot.is_some()).count() > 1 {
            let firers = self.firers_of(&actions);
            settle_crossfire(actions.iter_mut().filter(|action| firers.contains(&action.unit)));
        }
        let mut trail = Vec::new();
        for action in actions {
            self.carry_out(action, &mut trail);
        }
        if !passed {
            self.survey(side, &trail, Moment::CallForReaction);
            self.survey(side.enemy(), &[], Moment::CallForReaction);
        }
        self.record(Event::HandedOver { side, passed });
        self.call_for_reaction(side.enemy(), picture.can_react_to_a_pass());
    }

    /// Whose shots will not lapse. One that does can turn no target, or a lone firer would enfilade.
    fn firers_of(&self, actions: &[Action]) -> Vec<UnitId> {
        let events =
            self.rehearse(|clerk| actions.iter().for_each(|action| clerk.carry_out(action.clone(), &mut Vec::new())));
        let firer = |event: &Event| if let Event::Fired { firer, .. } = event { Some(*firer) } else { None };
        events.iter().filter_map(firer).collect()
    }

    fn set_up(&mut self, side: Side, picture: &Picture) {
        for (unit, hex) in picture.placements() {
            self.record(Event::Placed { unit, hex });
        }
        self.record(Event::SetUp { side });
        if self.truth().set_up[side.enemy()] {
            Side::BOTH.into_iter().for_each(|side| self.survey(side, &[], Moment::Other));
            self.begin_turn();
        }
    }

    fn carry_out(&mut self, action: Action, trail: &mut Vec<Hex>) {
        let Action { unit, kind, path, reverse, halts, shot, recovery, .. } = action;
        if kind == ActionKind::Recover {
            return self.recover(unit, recovery);
        }
        let piece = *self.truth().piece(unit);
        if let Some(full) = path.iter().find(|&&hex| self.is_full(hex, unit)) {
            self.record(Event::Acted { unit, left: Readiness::Spent });
            return self.record(Event::Lapsed { unit, why: format!("{full} has filled up") });
        }
        self.record(Event::Acted { unit, left: left_after(kind, None) });
        let only_stops = halts && path.is_empty() && shot.is_none();
        self.spot(unit, piece.hex, if only_stops { Act::Quiet } else { Act::Telling });

        let (shot_first, shot_last) = if kind == ActionKind::HaltAndFire { (None, shot) } else { (shot, None) };
        if let Some(shot) = shot_first {
            self.fire(unit, shot);
        }
        if !halts && piece.motion != Motion::Moving {
            self.record(Event::Started { unit });
        }
        let arrived = path.into_iter().all(|hex| self.enter(unit, hex, reverse, trail));
        if halts && piece.motion == Motion::Moving {
            self.record(Event::Stopped { unit });
        }
        match shot_last {
            Some(shot) if arrived => self.fire(unit, shot),
            Some(_) => {
                self.record(Event::Lapsed { unit, why: "it did not reach the hex that it was to fire from".into() })
            }
            None => {}
        }
    }

    /// `committed` is the result, if the side has seen the die already.
    fn recover(&mut self, unit: UnitId, committed: Option<Recovery>) {
        let (roll, recovery) = match committed {
            Some(recovery) => (None, recovery),
            None => {
                let (roll, recovery) = self.roll_to_recover(unit);
                (Some(roll), recovery)
            }
        };
        self.record(Event::Acted { unit, left: left_after(ActionKind::Recover, Some(recovery)) });
        self.spot(unit, self.truth().piece(unit).hex, Act::Quiet);
        self.record(Event::Recovered { unit, roll, recovery });
        if recovery == Recovery::Abandoned {
            self.record(Event::Destroyed { unit, in_public: false });
        }
    }

    /// The draft had room, so this is only ever true after an earlier unit stopped short or its order lapsed.
    fn is_full(&self, hex: Hex, unit: UnitId) -> bool {
        let friends = self.truth().fighting(self.truth().piece(unit).side);
        friends.filter(|friend| friend.hex == hex && friend.id != unit).count()
            >= self.scenario.tables.stacking.vehicles.into()
    }

    /// Moves a unit one hex on, unless an enemy turns out to be there.
    fn enter(&mut self, unit: UnitId, hex: Hex, reverse: bool, trail: &mut Vec<Hex>) -> bool {
        let piece = *self.truth().piece(unit);
        if self.truth().fighting(piece.side.enemy()).any(|enemy| enemy.hex == hex) {
            self.record(Event::StoppedShort { unit, hex });
            self.bump(piece.side, hex);
            return false;
        }
        self.spot(unit, hex, Act::Telling);
        self.record(Event::Entered { unit, hex, front: heading(piece.hex, hex, reverse), reverse });
        self.part(unit);
        trail.push(hex);
        true
    }

    fn fire(&mut self, firer: UnitId, shot: Shot) {
        let truth = self.truth();
        let target = truth.contacts[truth.piece(firer).side][shot.target.0 as usize - 1];
        // Otherwise it is a shot at a vehicle that has run on.
        let face_to_face = truth.piece(target).hex == shot.hex;
        self.record(Event::Fired { firer, target, shot, face_to_face });
    }
}
