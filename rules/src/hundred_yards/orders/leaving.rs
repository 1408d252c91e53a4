//! Leaving the map. A unit goes to the edge as its action, and is gone at clean-up, so markers on it wait for their dice.

use std::collections::BTreeMap;

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Action, ActionKind, Hex};

use super::actor::Actor;
use super::maneuver::Journey;
use crate::hundred_yards::leaving::WayOff;
use crate::refereeing::illegal;

impl Actor<'_> {
    fn may_leave(&self) -> Result<(), Error> {
        if !self.picture.scenario.forces[self.unit.side].may_leave {
            return Err(illegal!("In this scenario your units stay on the map."));
        }
        self.check_is_real()?;
        self.check_has_own_action()?;
        self.may_maneuver()?;
        self.check_not_limited()
    }

    pub fn leave(&self, waypoints: &[Hex]) -> Result<Action, Error> {
        self.may_leave()?;
        self.by_any_way(|way| self.leave_by(self.join_up(waypoints, way, None)?))
    }

    fn leave_by(&self, path: Vec<Hex>) -> Result<Action, Error> {
        let end = path.last().copied().unwrap_or(self.hex);
        let way = self.picture.scenario.way_off(self.unit.side, end);
        let way = way
            .ok_or_else(|| illegal!("A unit leaves by its own edge, a side edge or an exit, and {end} is on none."))?;
        if way != WayOff::OwnEdge || !path.is_empty() {
            self.check_good_order()?;
        }
        if !path.is_empty() {
            self.check_may_go_on_from(end)?;
        }
        let breakout = self.trial_to_get_out().filter(|_| path.is_empty() && way == WayOff::Exit);
        let mut action = self.travel(Journey::new(ActionKind::Leave, path))?;
        action.trials.extend(breakout);
        Ok(action)
    }

    /// The best way off the map by each hex that is `wanted`.
    pub fn departures(&self, wanted: impl Fn(Hex) -> bool) -> Vec<Action> {
        let scenario = &self.picture.scenario;
        let is_one = |&hex: &Hex| wanted(hex) && scenario.way_off(self.unit.side, hex).is_some();
        let is_in_reach =
            || scenario.map.hexes_within(self.allowance(false).halves() / 2, self.hex).any(|hex| is_one(&hex));
        if !scenario.forces[self.unit.side].may_leave || !is_in_reach() || self.may_leave().is_err() {
            return Vec::new();
        }
        let mut best = BTreeMap::new();
        for reach in self.ways().iter().map(|&way| self.reach(false, way)) {
            for end in reach.hexes().chain([self.hex]).filter(is_one) {
                if let Ok(action) = self.leave_by(reach.path_to(end).unwrap_or_default()) {
                    best.entry(end).or_insert(action);
                }
            }
        }
        best.into_values().collect()
    }
}
