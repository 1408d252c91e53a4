//! Orders to assault and to feint.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Action, ActionKind, Condition, Hex, Kind, Test, Trial};

use super::actor::{Actor, Permission};
use super::maneuver::Journey;
use super::route::Way;
use crate::hundred_yards::map::distance;
use crate::refereeing::illegal;

impl Actor<'_> {
    pub fn may_assault(&self) -> Result<(), Error> {
        self.check_is_real()?;
        use Kind::*;
        if !matches!(self.kind(), Squad | Section | Leader | Team | Flamethrower | Tank) {
            return self.refuse("cannot assault: only infantry and tanks do, and machine guns never");
        }
        self.may_maneuver()?;
        self.check_good_order()?;
        if self.has_riders() { self.refuse("cannot assault with riders") } else { Ok(()) }
    }

    pub fn assault_reach(&self) -> u16 {
        let table = self.picture.tables().assault;
        (if self.is_vehicle() { table.vehicle_reach } else { table.foot_reach }).into()
    }

    pub fn assault(&self, waypoints: &[Hex], stop: bool) -> Result<Action, Error> {
        self.may_assault()?;
        self.check_may_stop(stop)?;
        let picture = self.picture;
        let hex = waypoints.last().copied().filter(|&hex| hex != self.hex && picture.contacts_in(hex).next().is_some());
        let hex = hex.ok_or_else(|| illegal!("An assault ends in another hex, where you know of an enemy."))?;
        let is_under_way = picture.planned().standing_in(hex).next().is_some();
        if self.permission == Permission::Limited && !(is_under_way && distance(self.hex, hex) == 1) {
            self.check_not_limited()?;
        }
        let combat_units = || picture.planned().iter().filter(|unit| picture.scenario.counter(unit.id).steps() > 0);
        // A leader or a team goes in no sooner than the combat unit that it follows.
        let follows = self.counter.steps() == 0 && combat_units().all(|unit| unit.hex != Some(hex));
        if follows && combat_units().all(|unit| unit.assaulting != Some(hex)) {
            return self.refuse("is not a combat unit, so it can only join an assault");
        }
        let reach = if self.permission == Permission::Limited { 1 } else { self.assault_reach() };
        let gone = self.squads_move().map_or(0, |squad| squad.path.len());
        let attempt = |way| {
            let path = self.join_up(waypoints, way, Some(hex))?;
            if gone + path.len() > reach.into() {
                return self.refuse(format_args!("assaults from {reach} hexes at most"));
            }
            if path[..path.len() - 1].contains(&hex) {
                return Err(illegal!("An assault ends where it first meets the enemy."));
            }
            let waits = follows || gone + path.len() > 1;
            if waits && stop && self.is_vehicle() {
                return self.refuse("can stop in an assault only from next door. From farther off it goes in moving");
            }
            let action =
                self.travel(Journey { halts: stop, into: Some(hex), ..Journey::new(ActionKind::Assault, path) })?;
            Ok(Action { waits, ..action })
        };
        attempt(Way::Shortest).or_else(|why| attempt(Way::Cheapest).map_err(|_| why))
    }

    /// A feint. With no path the unit stays, which for foot takes a die. If that fails they withdraw by the safest way.
    pub fn feint(&self, path: &[Hex]) -> Result<Action, Error> {
        if self.unit.condition == Condition::Heroic {
            return self.refuse("is heroic, and goes in");
        }
        let stay = self.in_place(ActionKind::Feint, !self.is_moving());
        match (self.counter.cohesion, path) {
            (Some(_), []) if self.may_withdraw().is_err() => Ok(stay),
            (Some(up_to), []) => {
                let safest = self.withdrawals().into_values().min_by_key(|path| self.shelter(path));
                let Some(path) = safest else { return Ok(stay) };
                let trials = vec![Trial { test: Test::Feint, modifier: 0, up_to }];
                Ok(Action { trials, ..self.fall_back(ActionKind::Feint, &path)? })
            }
            (Some(_), _) => self.may_withdraw().and_then(|_| self.fall_back(ActionKind::Feint, path)),
            (None, []) => Ok(stay),
            (None, &[hex])
                if distance(self.hex, hex) == 1
                    && self.unit.assaulting.is_some_and(|enemy| distance(enemy, hex) > 1) =>
            {
                self.travel(Journey { reverse: true, ..Journey::new(ActionKind::Feint, vec![hex]) })
            }
            (None, _) => self.refuse("feints by staying, or by reversing one hex away from the enemy"),
        }
    }
}
