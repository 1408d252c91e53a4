//! Carries one unit's action out.

use defilade_protocol::hundred_yards::{
    Action, ActionKind, Colour, Condition, Kind, Motion, Plan, Readiness, Recovery, Reform, Shot, Test, Trial, UnitId,
};

use super::spotting::Act;
use super::truth::{Piece, in_order};
use super::{Adjudicator, Event};
use crate::hundred_yards::picture::{Picture, first_leg, left_after};

impl Adjudicator<'_> {
    pub fn lapse(&mut self, unit: UnitId, why: String) {
        self.record(Event::Acted { unit, left: Readiness::Spent });
        self.record(Event::Lapsed { unit, why });
    }

    pub fn act(&mut self, picture: &Picture, action: Action) {
        let (unit, from) = (action.unit, action.from);
        let Some(piece) = self.truth().fighter(unit).filter(|piece| piece.hex == from) else {
            return self.lapse(unit, format!("it did not get to {from}"));
        };
        if action.kind == ActionKind::Feint {
            piece
                .assaulting
                .into_iter()
                .for_each(|hex| self.record(Event::AssaultSettled { unit, hex, goes_in: false }));
        }
        if let Some(why) = self.has_become_impossible(&piece, &action) {
            return self.lapse(unit, why);
        }
        self.add_to_trail(unit);
        if action.kind == ActionKind::Recover {
            return self.recover(picture, &action);
        }
        self.record(Event::Acted { unit, left: left_after(&action, None) });
        if action.kind == ActionKind::Clear && piece.motion == Motion::Moving {
            self.spot(unit, from, Act::Quiet);
            self.record(Event::Stopped { unit });
        }
        let goes_ahead = |&trial: &Trial| match trial.test {
            // A feint that passes its trial stays put.
            Test::Feint => !self.passes(unit, trial),
            Test::Lane | Test::Wire => self.breaks_out(&piece, trial),
            _ => self.passes(unit, trial),
        };
        if !action.trials.iter().all(goes_ahead) {
            return;
        }
        match (action.kind, action.vehicle) {
            _ if let Some(lob) = action.lob => self.lob(&piece, lob),
            (ActionKind::Clear, _) => self.remove_work(&piece),
            (ActionKind::Load, Some(vehicle)) => self.load(unit, vehicle),
            (ActionKind::Unload, Some(vehicle)) => {
                self.spot(vehicle, from, Act::Quiet);
                self.unload(unit, vehicle);
            }
            (ActionKind::Retreat, _) if action.path.is_empty() => {
                self.with_public_hex(from, |adjudicator| adjudicator.destroy(unit))
            }
            (ActionKind::Feint, _) if action.path.is_empty() => {}
            _ => self.maneuver_and_fire(&piece, action),
        }
    }

    /// Why a drafted action can no longer be done, after an earlier unit stopped short or its order lapsed.
    fn has_become_impossible(&self, piece: &Piece, action: &Action) -> Option<String> {
        let truth = self.truth();
        let stands_by =
            |id| truth.fighter(id).is_some_and(|vehicle| vehicle.hex == piece.hex && vehicle.motion != Motion::Moving);
        let others = |vehicle| truth.aboard(vehicle).map(|other| other.kind);
        match (action.kind, action.vehicle) {
            (_, Some(vehicle)) if !stands_by(vehicle) => Some("its vehicle is not standing by".into()),
            (ActionKind::Load, Some(id)) => {
                self.scenario.tables.transport.refusal(truth.piece(id).kind, piece.kind, others(id))
            }
            (ActionKind::Clear, _) => truth.work_in(piece.hex).is_none().then(|| "the roadblock has gone".into()),
            (ActionKind::Unload, vehicle) if piece.aboard != vehicle => Some("it is on the ground already".into()),
            (ActionKind::Unload, _) => {
                self.is_full(piece.id, piece.hex).then(|| format!("{} has filled up", piece.hex))
            }
            _ => action.path.iter().find(|&&hex| self.is_full(piece.id, hex)).map(|hex| format!("{hex} has filled up")),
        }
    }

    fn maneuver_and_fire(&mut self, piece: &Piece, mut action: Action) {
        let (unit, kind) = (piece.id, action.kind);
        let shots = std::mem::take(&mut action.shots);
        let (path, waits_to_assault) = first_leg(&action);
        let moves_off = !path.is_empty() || !action.halts;
        // A shot is spotted when it is fired, and not if it lapses.
        if moves_off || kind != ActionKind::Fire {
            self.spot(unit, piece.hex, if moves_off { Act::Starting } else { Act::Quiet });
        }
        if matches!(kind, ActionKind::Assault | ActionKind::Overrun) {
            self.shed_riders(unit);
        }
        if kind == ActionKind::ShootAndScoot {
            shots.iter().for_each(|shot| self.fire(unit, shot.clone()));
        }
        if !action.halts && piece.motion != Motion::Moving {
            self.record(Event::Started { unit });
        }
        let arrived = match (kind, path, shots.first()) {
            (ActionKind::Assault, &[hex], _) if waits_to_assault.is_none() => self.storm(unit, hex),
            (ActionKind::Overrun, _, Some(shot)) => self.overrun(unit, path, shot),
            _ => path.iter().all(|&hex| self.enter(unit, hex, action.reverse)),
        };
        // A work that stops it in the last hex of its path still keeps it from going on to anything else.
        let goes_on = arrived && !self.stopped.contains(&unit);
        if action.halts && self.truth().piece(unit).motion == Motion::Moving {
            self.record(Event::Stopped { unit });
        }
        if action.regroups && self.truth().piece(unit).hex != piece.hex {
            self.set_condition(unit, Condition::Regrouping);
        }
        match kind {
            ActionKind::Fire if arrived && !goes_on && !path.is_empty() => {
                self.record(Event::Lapsed { unit, why: "it was stopped before it could fire".into() });
            }
            ActionKind::Fire | ActionKind::HaltAndFire if arrived => {
                shots.into_iter().for_each(|shot| self.fire(unit, shot))
            }
            ActionKind::Fire | ActionKind::HaltAndFire => {
                self.record(Event::Lapsed { unit, why: "it did not reach the hex that it was to fire from".into() });
            }
            ActionKind::Leave if goes_on => {
                let plan = Plan::Leave { unit, hex: self.truth().piece(unit).hex };
                self.record(Event::Intended { side: piece.side, plan });
            }
            ActionKind::Deploy if goes_on => {
                let into = self.scenario.sections_of(unit);
                self.record(Event::Reformed { how: Reform::Deployed, from: vec![unit], into, in_public: false });
            }
            _ => waits_to_assault
                .filter(|_| goes_on)
                .into_iter()
                .for_each(|hex| self.record(Event::AssaultDeclared { unit, hex })),
        }
    }

    fn recover(&mut self, picture: &Picture, action: &Action) {
        let unit = action.unit;
        let (roll, recovery) = match action.recovery {
            Some(committed) => (None, committed),
            None => {
                let roll = self.roll("recovery", unit.as_str());
                let recovery = picture.recovery(action, roll.die);
                (Some(roll), recovery)
            }
        };
        self.record(Event::Acted { unit, left: left_after(action, Some(recovery)) });
        self.spot(unit, action.from, Act::Quiet);
        self.record(Event::Recovered { unit, roll, recovery });
        if recovery == Recovery::Abandoned {
            self.destroy(unit);
        }
    }

    pub fn fire(&mut self, firer: UnitId, shot: Shot) {
        let (truth, side) = (self.truth(), self.truth().piece(firer).side);
        let aimed = truth.piece(truth.contacts[side][shot.target.0 as usize - 1]);
        let is_open =
            |it: &&Piece| it.is_foot() && it.facing.is_none_or(|facing| !facing.has_behind(it.hex, shot.from));
        let targets = match shot.colour {
            Colour::Green if aimed.kind == Kind::Tank => in_order(truth.riders(aimed.id)),
            Colour::Green => in_order(truth.standing_in(side.enemy(), shot.hex).filter(is_open)),
            _ => in_order(std::iter::once(aimed).filter(|piece| piece.is_fighting())),
        };
        let Some(first) = targets.first() else {
            return self.record(Event::Lapsed { unit: firer, why: "its target has gone".into() });
        };
        // Otherwise it is a shot at a vehicle that has run on, or out of the dark.
        let face_to_face = first.hex == shot.hex && self.is_light_enough(truth.piece(firer), first);
        self.spot(firer, shot.from, Act::Firing);
        self.shed_riders(firer);
        self.record(Event::Fired {
            firer,
            targets: targets.iter().map(|piece| piece.id).collect(),
            shot,
            face_to_face,
        });
    }
}
