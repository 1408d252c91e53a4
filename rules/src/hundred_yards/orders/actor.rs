//! Whether a unit may act now, and how freely.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{
    Action, ActionKind, Call, Condition, Counter, Hex, Kind, Motion, Points, Readiness, Unit,
};

use crate::hundred_yards::Picture;
use crate::hundred_yards::map::distance;
use crate::refereeing::illegal;

/// How much a unit may do in this segment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Permission {
    /// Its platoon is active.
    Activation,
    /// It saw the enemy act.
    Reaction,
    /// It saw the enemy act from overwatch, and has only its shot.
    ReactionShot,
    /// Limited reaction: it saw nothing, and may maneuver.
    ManeuverOnly,
    /// Limited reaction: it saw nothing, and has only what anyone may do.
    Limited,
    /// It is a section, with the rest of its squad's maneuver.
    Deploying,
    /// It feints, retreats or advances, whether or not it has acted.
    Assault,
}

/// A unit that may act.
pub struct Actor<'a> {
    pub picture: &'a Picture,
    pub unit: &'a Unit,
    pub counter: &'a Counter,
    pub hex: Hex,
    pub permission: Permission,
}

impl Picture {
    /// The unit as an actor, if it may act. Every view asks this of every unit, so it gives no reason.
    pub(crate) fn able<'a>(&'a self, unit: &'a Unit) -> Option<Actor<'a>> {
        let hex = self.check_coordination_is_settled().ok().and(unit.hex)?;
        let permission = match (unit.readiness, self.call()) {
            (_, Some(call @ (Call::Feint | Call::Retreat | Call::Advance))) => {
                self.check_is_concerned(unit, call).ok().and(Some(Permission::Assault))?
            }
            (Readiness::Deploying, _) => Permission::Deploying,
            (Readiness::Ready, Some(Call::Activation)) if self.is_active(unit) => Permission::Activation,
            (Readiness::Ready | Readiness::Overwatch, Some(Call::Reaction)) => self.permission_to_react(unit, hex)?,
            _ => return None,
        };
        Some(Actor { picture: self, unit, counter: self.scenario.counter(unit.id), hex, permission })
    }

    pub(crate) fn actor<'a>(&'a self, unit: &'a Unit) -> Result<Actor<'a>, Error> {
        self.check_coordination_is_settled()?;
        self.able(unit).ok_or_else(|| self.why_unable(unit))
    }

    fn why_unable(&self, unit: &Unit) -> Error {
        let name = &self.scenario.counter(unit.id).name;
        match (unit.readiness, self.call()) {
            _ if unit.hex.is_none() && self.scenario.listing(unit.id).platoon.airborne => {
                illegal!("{name} is not on the map. `land` its platoon first.")
            }
            _ if unit.hex.is_none() => illegal!("{name} is not on the map. `place` it in its zone first."),
            (_, Some(call @ (Call::Feint | Call::Retreat | Call::Advance)))
                if let Err(unconcerned) = self.check_is_concerned(unit, call) =>
            {
                unconcerned
            }
            (Readiness::Ready, Some(Call::Activation)) => self.why_not_active(unit),
            (Readiness::Ready | Readiness::Overwatch, Some(Call::Reaction)) => {
                illegal!("{}, so it cannot react.", self.saw_nothing(unit))
            }
            (Readiness::Overwatch, _) => illegal!("{name} is in overwatch: it can only fire in reaction."),
            _ => illegal!("{name} has already acted this turn."),
        }
    }
}

impl Actor<'_> {
    pub fn name(&self) -> &str {
        &self.counter.name
    }

    pub fn kind(&self) -> Kind {
        self.counter.kind
    }

    pub fn is_vehicle(&self) -> bool {
        self.kind().is_vehicle()
    }

    pub fn is_moving(&self) -> bool {
        self.unit.motion == Motion::Moving
    }

    pub fn is_reacting(&self) -> bool {
        !self.picture.is_activating()
    }

    pub fn saw_nothing(&self) -> bool {
        matches!(self.permission, Permission::ManeuverOnly | Permission::Limited)
    }

    pub fn is_pinned(&self) -> bool {
        !self.is_vehicle() && self.kind() != Kind::Bunker && self.picture.pins(self.hex)
    }

    pub fn has_riders(&self) -> bool {
        self.kind() == Kind::Tank && self.picture.planned().aboard(self.unit.id).next().is_some()
    }

    /// An action that goes nowhere and fires nothing, for the caller to fill in.
    pub fn in_place(&self, kind: ActionKind, halts: bool) -> Action {
        Action {
            unit: self.unit.id,
            kind,
            from: self.hex,
            path: Vec::new(),
            reverse: false,
            halts: halts || !self.is_vehicle(),
            cost: Points::default(),
            allowance: self.allowance(false),
            shots: Vec::new(),
            vehicle: None,
            waits: false,
            regroups: false,
            trials: Vec::new(),
            recovery: None,
            lob: None,
            keeps_a_shot: false,
        }
    }

    pub fn refuse<T>(&self, why: impl std::fmt::Display) -> Result<T, Error> {
        Err(illegal!("{} {why}.", self.name()))
    }

    pub fn check_is_vehicle(&self) -> Result<(), Error> {
        if self.is_vehicle() { Ok(()) } else { self.refuse("is not a vehicle") }
    }

    pub fn check_is_real(&self) -> Result<(), Error> {
        if self.counter.dummy { self.refuse("is a dummy, so it can only move") } else { Ok(()) }
    }

    pub fn check_good_order(&self) -> Result<(), Error> {
        match self.unit.condition {
            Condition::Shocked => self.refuse("is shocked, so it can only try to `recover`"),
            Condition::Disrupted => {
                self.refuse("is disrupted, so it can only recover, withdraw, or step away into cover")
            }
            Condition::Regrouping => self.refuse("is regrouping, so it can only fire next door, recover or withdraw"),
            _ => Ok(()),
        }
    }

    pub fn check_not_aboard(&self) -> Result<(), Error> {
        match self.unit.aboard {
            Some(vehicle) => self.refuse(format_args!("is on {}. `unload` it first", self.picture.unit_name(vehicle))),
            None => Ok(()),
        }
    }

    pub fn check_not_pinned(&self) -> Result<(), Error> {
        if self.is_pinned() {
            self.refuse("is pinned by mortar fire, so it can neither fire nor maneuver")
        } else {
            Ok(())
        }
    }

    /// Checks what every way of leaving a hex needs, a withdrawal too.
    pub fn check_is_mobile(&self) -> Result<(), Error> {
        self.check_not_aboard()?;
        match (self.kind(), self.permission) {
            (Kind::Gun, _) => self.refuse("moves only by tow"),
            (Kind::Bunker, _) => self.refuse("is a bunker, and does not move"),
            _ if self.unit.condition == Condition::Shocked => self.check_good_order(),
            (_, Permission::ReactionShot) => self.refuse("is in overwatch: it has a shot, and no move"),
            _ => Ok(()),
        }
    }

    pub fn may_maneuver(&self) -> Result<(), Error> {
        self.check_is_mobile()?;
        self.check_not_pinned()?;
        if !self.is_vehicle() && self.picture.contacts_in(self.hex).next().is_some() {
            return self.refuse("is in an assault, and can leave it only by withdrawing");
        }
        Ok(())
    }

    /// Refuses a section that has just been deployed, which only finishes its squad's maneuver.
    pub fn check_has_own_action(&self) -> Result<(), Error> {
        if self.permission == Permission::Deploying {
            self.refuse("has just deployed, so it can only move or assault")
        } else {
            Ok(())
        }
    }

    /// Refuses what heroism, company command or assembly forbid.
    pub fn check_bounds(&self, action: Action) -> Result<Action, Error> {
        if self.unit.condition == Condition::Heroic || self.permission == Permission::Assault {
            return self.check_hero(action);
        }
        self.check_command(&action).and_then(|()| self.check_assembly(&action)).map(|()| action)
    }

    /// Refuses a hero any action but making for the nearest known enemy.
    fn check_hero(&self, action: Action) -> Result<Action, Error> {
        let is_bound = self.unit.condition == Condition::Heroic && self.unit.aboard.is_none();
        let nearest = is_bound.then(|| self.picture.range_to_enemy(self.hex)).flatten();
        let Some(nearest) = nearest.filter(|_| self.permission != Permission::Assault) else { return Ok(action) };
        let closes_in = action.path.last().is_some_and(|&end| {
            let mut quarry = self.picture.contacts().filter(|enemy| distance(self.hex, enemy.hex) == nearest);
            match action.kind {
                ActionKind::Assault => quarry.any(|enemy| enemy.hex == end),
                ActionKind::Maneuver => quarry.any(|enemy| distance(end, enemy.hex) < nearest),
                _ => false,
            }
        });
        if closes_in {
            Ok(action)
        } else {
            self.refuse("is heroic, so it must assault the nearest enemy or close with it")
        }
    }
}
