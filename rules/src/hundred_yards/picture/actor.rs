//! Whether a unit may act now, and how freely.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Action, ActionKind, Call, Counter, Hex, Motion, Readiness, Unit};

use super::{Picture, illegal};
use crate::hundred_yards::scenario::Listing;

/// How much a unit may do in this segment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Licence {
    /// Its platoon is active.
    Activation,
    /// It saw the enemy act.
    Reaction,
    /// It saw the enemy act from overwatch, and has only its shot.
    ReactionShot,
    /// Limited reaction: it saw nothing, and may maneuver.
    ManeuverOnly,
    /// Limited reaction: it saw nothing, and may start.
    StartOnly,
}

/// A unit that may act.
pub struct Actor<'a> {
    pub picture: &'a Picture,
    pub unit: &'a Unit,
    pub counter: &'a Counter,
    pub hex: Hex,
    pub licence: Licence,
}

impl Picture {
    pub(super) fn actor<'a>(&'a self, unit: &'a Unit) -> Result<Actor<'a>, Error> {
        self.check_coordination_is_settled()?;
        let Listing { counter, platoon, .. } = self.scenario.listing(unit.id);
        let name = &counter.name;
        let hex = unit.hex.ok_or_else(|| illegal!("{name} has not been placed."))?;
        let licence = match (unit.readiness, self.call()) {
            (Readiness::Ready, Some(Call::Activation)) => match &self.active_platoons()[..] {
                active @ [first, ..] if active.iter().all(|active| active.name != platoon.name) => {
                    return Err(illegal!("{name} is not in {}, the platoon that is active.", first.name));
                }
                _ if self.activated.contains(&platoon.name) => {
                    return Err(illegal!("{} has had its activation, so {name} can only react.", platoon.name));
                }
                _ => Licence::Activation,
            },
            (Readiness::Ready | Readiness::Overwatch, Some(Call::Reaction)) => self.licence_to_react(unit, hex)?,
            (Readiness::Overwatch, _) => return Err(illegal!("{name} is in overwatch: it can only fire in reaction.")),
            _ => return Err(illegal!("{name} has already acted this turn.")),
        };
        Ok(Actor { picture: self, unit, counter, hex, licence })
    }
}

impl Actor<'_> {
    pub fn name(&self) -> &str {
        &self.counter.name
    }

    pub fn is_moving(&self) -> bool {
        self.unit.motion == Motion::Moving
    }

    /// An action that goes nowhere and fires nothing, for the caller to fill in.
    pub fn in_place(&self, kind: ActionKind, halts: bool) -> Action {
        let (unit, allowance) = (self.unit.id, self.allowance(false));
        Action { unit, kind, path: Vec::new(), reverse: false, halts, cost: 0, allowance, shot: None, recovery: None }
    }

    pub fn recover(&self) -> Result<Action, Error> {
        if !self.unit.shocked {
            return Err(illegal!("{} has nothing to recover from.", self.name()));
        }
        if self.licence == Licence::StartOnly && !self.picture.is_with_leader(self.unit, self.hex) {
            return Err(illegal!(
                "{}, so it can recover only with its platoon leader.",
                self.picture.saw_nothing(self.unit)
            ));
        }
        Ok(self.in_place(ActionKind::Recover, true))
    }

    fn check_not_shocked(&self) -> Result<(), Error> {
        if self.unit.shocked {
            Err(illegal!("{} is shocked, so it can only try to `recover`.", self.name()))
        } else {
            Ok(())
        }
    }

    pub fn may_maneuver(&self) -> Result<(), Error> {
        self.check_not_shocked()?;
        match self.licence {
            Licence::ReactionShot => Err(illegal!("{} is in overwatch: it has a shot, and no move.", self.name())),
            _ => Ok(()),
        }
    }

    pub fn may_fire(&self) -> Result<(), Error> {
        self.check_not_shocked()?;
        match self.licence {
            Licence::ManeuverOnly | Licence::StartOnly => {
                Err(illegal!("{}, so it cannot fire.", self.picture.saw_nothing(self.unit)))
            }
            _ => Ok(()),
        }
    }
}
