//! What being hit does to a unit.

use defilade_protocol::hundred_yards::{
    Condition, Effect, Emplacement, Hex, Kind, Reform, Test, Trait, Trial, UnitId, WorkKind,
};

use super::truth::{Piece, in_order};
use super::{Adjudicator, Event};

impl Adjudicator<'_> {
    /// Runs `act` with both sides known to be watching this hex.
    pub fn with_public_hex(&mut self, hex: Hex, act: impl FnOnce(&mut Self)) {
        self.open_hexes.push(hex);
        act(self);
        self.open_hexes.pop();
    }

    /// Whether both sides see what happens to a unit. They never both see a dummy or a passenger.
    fn is_in_public(&self, unit: UnitId) -> bool {
        let piece = self.truth().piece(unit);
        self.open_hexes.contains(&piece.hex) && piece.aboard.is_none() && !piece.dummy
    }

    /// Rolls a trial for a unit or a mortar. The dice of an assault are public.
    pub fn passes(&mut self, unit: UnitId, trial: Trial) -> bool {
        self.passes_as(unit, unit.as_str(), trial)
    }

    /// The same, with a die that belongs to another `subject`.
    pub fn passes_as(&mut self, unit: UnitId, subject: &str, trial: Trial) -> bool {
        let purpose = match trial.test {
            Test::Cohesion => "cohesion",
            Test::Recovery | Test::Unknown => "recovery",
            Test::Crossing => "crossing",
            Test::Withdrawal => "withdrawal",
            Test::Feint => "feint",
            Test::Extension => "extension",
            Test::Readiness => "readiness",
            Test::Flare => "flare",
            Test::Mines => "mines",
            Test::Lane => "lane",
            Test::Wire => "wire",
            Test::Clearing => "clearing",
            Test::Landing => "landing",
            Test::Leaving => "leaving",
        };
        let roll = self.roll(purpose, subject);
        let (passes, in_an_assault) = (trial.is_passed_by(roll.die), self.truth().aftermath.is_some());
        let in_public = trial.test == Test::Cohesion && in_an_assault && self.is_in_public(unit);
        self.record(Event::Tested { unit, trial, roll, in_public });
        passes
    }

    pub fn passes_cohesion(&mut self, unit: UnitId) -> bool {
        let up_to = self.scenario.cohesion(self.truth().piece(unit).soldier());
        self.passes(unit, Trial { test: Test::Cohesion, modifier: 0, up_to })
    }

    /// Checks cohesion. A failure disrupts, or is a casualty for a unit that is disrupted already.
    pub fn check_cohesion(&mut self, unit: UnitId) {
        let Some(piece) = self.truth().fighter(unit) else { return };
        if !self.passes_cohesion(unit) {
            self.hit(unit, if piece.condition == Condition::Disrupted { Effect::Casualty } else { Effect::Disrupted });
        }
    }

    /// What an effect comes to for a unit. The unyielding are never disrupted.
    pub fn borne_by(&self, piece: &Piece, effect: Effect) -> Effect {
        let is_worse = effect == Effect::Disrupted && self.scenario.has_trait(piece.side, Trait::Unyielding);
        if is_worse { Effect::Casualty } else { effect }
    }

    pub fn hit(&mut self, unit: UnitId, effect: Effect) {
        let Some(piece) = self.truth().fighter(unit) else { return };
        if piece.dummy {
            return self.destroy(unit);
        }
        piece.aboard.into_iter().for_each(|vehicle| self.shed_riders(vehicle));
        self.identify(unit, Vec::new());
        match (self.borne_by(&piece, effect), piece.kind) {
            (Effect::Casualty, Kind::Squad) => {
                let (into, in_public) = (self.scenario.sections_of(unit)[..1].to_vec(), self.is_in_public(unit));
                self.record(Event::Reformed { how: Reform::Reduced, from: vec![unit], into, in_public });
            }
            (Effect::Casualty, _) => self.destroy(unit),
            _ => self.set_condition(unit, Condition::Disrupted),
        }
    }

    pub fn set_condition(&mut self, unit: UnitId, condition: Condition) {
        if self.truth().piece(unit).condition != condition {
            self.record(Event::Became { unit, condition, in_public: self.is_in_public(unit) });
        }
    }

    /// Destroys a unit. A bunker leaves foxholes. The passengers of a wreck are disrupted, and check cohesion.
    pub fn destroy(&mut self, unit: UnitId) {
        let passengers = in_order(self.truth().aboard(unit));
        passengers.iter().for_each(|passenger| self.unload(passenger.id, unit));
        self.record(Event::Destroyed { unit, in_public: self.is_in_public(unit) });
        let Piece { kind, side, hex, .. } = *self.truth().piece(unit);
        if kind == Kind::Bunker && self.truth().work_in(hex).is_none() {
            self.record(Event::Laid { work: Emplacement { id: None, kind: WorkKind::Foxholes, side, hex } });
        }
        for passenger in passengers {
            self.hit(passenger.id, Effect::Disrupted);
            self.check_cohesion(passenger.id);
        }
    }
}
