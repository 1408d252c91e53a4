//! Starting, moving, reversing, stopping and overwatch. Only known enemies are ever in the way.

use std::collections::BTreeMap;

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Action, ActionKind, Hex};
use pathfinding::prelude::dijkstra_reach;

use super::actor::{Actor, Licence};
use super::illegal;
use crate::hundred_yards::map::{distance, neighbours};
use crate::hundred_yards::tables::Maneuver;

/// How far past its allowance to look for a way, so that the refusal can give its cost.
const SEARCH_BEYOND: u8 = 7;
/// No allowance pays for more hexes than this.
const LONGEST_PATH: usize = 24;
/// A point outweighs any number of exposed hexes on a path.
const POINT: u32 = 256;

/// Each hex within reach, with the hex before it on the best way there.
pub struct Reach(BTreeMap<Hex, Hex>);

impl Reach {
    pub fn hexes(&self) -> impl Iterator<Item = Hex> {
        self.0.keys().copied()
    }

    pub fn path_to(&self, end: Hex) -> Option<Vec<Hex>> {
        let backwards = std::iter::successors(Some(end), |hex| self.0.get(hex).copied());
        let mut path: Vec<Hex> = backwards.take_while(|hex| self.0.contains_key(hex)).collect();
        path.reverse();
        (!path.is_empty()).then_some(path)
    }
}

impl Actor<'_> {
    pub fn table(&self) -> &Maneuver {
        &self.picture.tables().maneuver
    }

    pub fn start(&self) -> Result<Action, Error> {
        self.may_maneuver()?;
        if self.is_moving() {
            return Err(illegal!("{} is already in motion.", self.name()));
        }
        self.travel(ActionKind::Maneuver, Vec::new(), false, false)
    }

    pub fn stop(&self) -> Result<Action, Error> {
        if !self.is_moving() {
            return Err(illegal!("{} is already halted.", self.name()));
        }
        Ok(self.in_place(ActionKind::Maneuver, true))
    }

    pub fn overwatch(&self, hex: Option<Hex>, reverse: bool) -> Result<Action, Error> {
        if self.licence != Licence::Activation {
            return Err(illegal!("{} can go into overwatch only in its own platoon's activation.", self.name()));
        }
        if !self.is_moving() {
            return Err(illegal!("{} is halted. Give it no order, and it can still react.", self.name()));
        }
        self.travel(ActionKind::Overwatch, self.one_hex(hex, "Overwatch")?, reverse, true)
    }

    /// Goes by way of these hexes.
    pub fn drive(&self, waypoints: &[Hex], reverse: bool, stop: bool) -> Result<Action, Error> {
        self.may_drive()?;
        if stop && !self.is_moving() {
            return Err(illegal!("{} is halted, and a vehicle cannot both start and stop in one turn.", self.name()));
        }
        let attempt = |by_road| self.travel(ActionKind::Maneuver, self.join_up(waypoints, by_road)?, reverse, stop);
        // The road may be the longer way and still the only one that its bonus pays for.
        attempt(false).or_else(|why| attempt(true).map_err(|_| why))
    }

    pub fn may_drive(&self) -> Result<(), Error> {
        self.may_maneuver()?;
        if self.licence == Licence::StartOnly {
            let saw_nothing = self.picture.saw_nothing(self.unit);
            return Err(illegal!(
                "{saw_nothing}, so it can only start, or follow its platoon leader if he moves first."
            ));
        }
        Ok(())
    }

    /// The path of an action that moves one hex at most.
    pub fn one_hex(&self, hex: Option<Hex>, action: &str) -> Result<Vec<Hex>, Error> {
        match hex.filter(|&hex| hex != self.hex) {
            Some(hex) if distance(self.hex, hex) > 1 => {
                Err(illegal!("{action} moves one hex at most, and {hex} is not next to {}.", self.hex))
            }
            hex => Ok(hex.into_iter().collect()),
        }
    }

    /// Checks and prices a path with no gaps.
    pub fn travel(&self, kind: ActionKind, path: Vec<Hex>, reverse: bool, halts: bool) -> Result<Action, Error> {
        let mut cost = self.cost_to_start();
        for (from, &to) in std::iter::once(&self.hex).chain(&path).zip(&path) {
            self.check_entry(to)?;
            cost = cost.saturating_add(self.picture.map().step_cost(*from, to).unwrap_or(u8::MAX));
        }
        let reverse = reverse && !path.is_empty();
        let by_road = !path.is_empty() && path.iter().chain([&self.hex]).all(|&hex| self.is_quiet_road(hex));
        let allowance = self.allowance(reverse) + if by_road { self.table().road_bonus } else { 0 };
        if cost > allowance {
            let starting = match self.cost_to_start() {
                0 => String::new(),
                points => format!(", with {points} for starting,"),
            };
            let how = match self.licence {
                _ if reverse => " in reverse",
                Licence::Activation => "",
                _ => " when reacting",
            };
            return Err(illegal!("That move costs {cost} points{starting} and {} has {allowance}{how}.", self.name()));
        }
        Ok(Action { path, reverse, cost, allowance, ..self.in_place(kind, halts) })
    }

    pub fn allowance(&self, reverse: bool) -> u8 {
        match self.licence {
            _ if reverse => self.table().reverse,
            Licence::Activation => self.table().tracked,
            _ => self.table().vehicle_reacting,
        }
    }

    pub fn cost_to_start(&self) -> u8 {
        if self.is_moving() { 0 } else { self.table().start }
    }

    pub fn check_entry(&self, hex: Hex) -> Result<(), Error> {
        self.picture.check_ground(hex)?;
        if let Some(enemy) = self.picture.contacts().find(|enemy| enemy.hex == hex) {
            return Err(illegal!("{hex} is held by {}.", self.picture.contact_name(enemy.id)));
        }
        self.picture.check_room(hex, self.unit)
    }

    fn is_quiet_road(&self, hex: Hex) -> bool {
        self.picture.map().ground(hex).kind.road
            && self.picture.contacts().all(|enemy| distance(enemy.hex, hex) > self.table().road_bonus_denied_within)
    }

    /// Fills each gap between waypoints with the best way across it.
    fn join_up(&self, waypoints: &[Hex], by_road: bool) -> Result<Vec<Hex>, Error> {
        let mut path = Vec::new();
        for &next in waypoints {
            let here = path.last().copied().unwrap_or(self.hex);
            match distance(here, next) {
                _ if path.len() > LONGEST_PATH => break,
                0 => {}
                1 => path.push(next),
                _ => {
                    self.check_entry(next)?;
                    let way = self
                        .reach(here, self.allowance(false).max(self.allowance(true)) + SEARCH_BEYOND, by_road)
                        .path_to(next);
                    path.extend(way.ok_or_else(|| illegal!("{next} is beyond the reach of {}.", self.name()))?);
                }
            }
        }
        if path.is_empty() {
            return Err(illegal!("{} is in {} already. To act in place, `start` or `stop` it.", self.name(), self.hex));
        }
        Ok(path)
    }

    /// The cheapest ways out of a hex. Of two equally cheap, it takes the one that known enemies see less of.
    pub fn reach(&self, from: Hex, budget: u8, by_road: bool) -> Reach {
        let onward = |&hex: &Hex| {
            neighbours(hex).filter_map(move |next| {
                let cost = self.picture.map().step_cost(hex, next)?;
                let passable = (!by_road || self.is_quiet_road(next)) && self.check_entry(next).is_ok();
                passable.then(|| (next, u32::from(cost) * POINT + u32::from(self.picture.is_exposed(next))))
            })
        };
        let within_budget = dijkstra_reach(&from, onward).take_while(|found| found.total_cost / POINT <= budget.into());
        Reach(within_budget.filter_map(|found| Some((found.node, found.parent?))).collect())
    }
}
