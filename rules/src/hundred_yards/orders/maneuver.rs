//! Moving, and for vehicles starting, reversing, stopping and overwatch. Only known enemies are ever in the way.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Action, ActionKind, Condition, Hex, Kind, Points, Test, Trait, Trial};

use super::actor::{Actor, Permission};
use super::route::Way;
use crate::hundred_yards::map::distance;
use crate::hundred_yards::tables::Maneuver;
use crate::hundred_yards::works::Obstruction;
use crate::refereeing::{illegal, list};

/// A path with no gaps, to be checked and priced.
pub struct Journey {
    pub kind: ActionKind,
    pub path: Vec<Hex>,
    pub reverse: bool,
    pub halts: bool,
    /// The only hex of the path that may hold an enemy.
    pub into: Option<Hex>,
}

impl Journey {
    pub fn new(kind: ActionKind, path: Vec<Hex>) -> Self {
        Self { kind, path, reverse: false, halts: false, into: None }
    }
}

impl Actor<'_> {
    pub fn table(&self) -> &Maneuver {
        &self.picture.tables().maneuver
    }

    pub fn start(&self) -> Result<Action, Error> {
        self.check_is_vehicle()?;
        self.may_maneuver()?;
        if self.is_moving() {
            return self.refuse("is already in motion");
        }
        self.travel(Journey::new(ActionKind::Maneuver, Vec::new()))
    }

    pub fn stop(&self) -> Result<Action, Error> {
        self.check_is_vehicle()?;
        if !self.is_moving() {
            return self.refuse("is already halted");
        }
        Ok(self.in_place(ActionKind::Maneuver, true))
    }

    pub fn overwatch(&self, hex: Option<Hex>, reverse: bool) -> Result<Action, Error> {
        self.check_is_real()?;
        if self.permission != Permission::Activation {
            return self.refuse("can go into overwatch only in its own platoon's activation");
        }
        if !self.is_moving() {
            return self.refuse("is halted. Give it no order, and it can still react");
        }
        self.travel(Journey {
            reverse,
            halts: true,
            ..Journey::new(ActionKind::Overwatch, self.one_hex(hex, "Overwatch")?)
        })
    }

    /// A move by way of these hexes.
    pub fn go(&self, waypoints: &[Hex], reverse: bool, stop: bool) -> Result<Action, Error> {
        self.may_go()?;
        if reverse {
            self.check_is_vehicle()?;
        }
        self.check_may_stop(stop)?;
        self.by_any_way(|way| {
            let path = self.join_up(waypoints, way, None)?;
            if path.is_empty() {
                let advice = if self.is_vehicle() { ". To act in place, `start` or `stop` it" } else { "" };
                return self.refuse(format_args!("is in {} already{advice}", self.hex));
            }
            let explained = |mut why: Error| {
                why.message += &self.explain_cost(&path, waypoints);
                why
            };
            self.follow_path(path.clone(), reverse, stop).map_err(explained)
        })
    }

    /// What a player who is refused may not have seen: a detour, or an enemy near the road.
    fn explain_cost(&self, path: &[Hex], waypoints: &[Hex]) -> String {
        let straight: u16 =
            std::iter::once(&self.hex).chain(waypoints).zip(waypoints).map(|(&from, &to)| distance(from, to)).sum();
        let whole = [&[self.hex], path].concat();
        if path.len() > straight.into() {
            format!(" The best way open is {}.", list(path))
        } else if self.is_at_night() {
            " It is night.".into()
        } else if whole.windows(2).all(|step| self.picture.map().is_by_road(step[0], step[1]))
            && !whole.windows(2).all(|step| self.is_quiet_road(step[0], step[1]))
        {
            " So near a known enemy, the road adds nothing.".into()
        } else {
            String::new()
        }
    }

    pub fn follow_path(&self, path: Vec<Hex>, reverse: bool, halts: bool) -> Result<Action, Error> {
        if self.unit.condition == Condition::Disrupted && !self.is_step_into_cover(&path) {
            self.check_good_order()?;
        }
        self.travel(Journey { reverse, halts, ..Journey::new(ActionKind::Maneuver, path) })
    }

    fn is_step_into_cover(&self, path: &[Hex]) -> bool {
        let &[hex] = path else { return false };
        let (now, then) = (self.picture.range_to_enemy(self.hex), self.picture.range_to_enemy(hex));
        !self.picture.map().ground(hex).is_open() && (now.is_none() || then > now)
    }

    pub fn check_may_stop(&self, stop: bool) -> Result<(), Error> {
        if stop && self.is_vehicle() && !self.is_moving() {
            return self.refuse("is halted, and a vehicle cannot both start and stop in one turn");
        }
        Ok(())
    }

    pub fn may_go(&self) -> Result<(), Error> {
        self.may_maneuver()?;
        if self.unit.condition == Condition::Regrouping {
            self.check_good_order()?;
        }
        self.check_not_limited()
    }

    pub fn check_not_limited(&self) -> Result<(), Error> {
        if self.permission != Permission::Limited {
            return Ok(());
        }
        let (saw_nothing, instead) =
            (self.picture.saw_nothing(self.unit), if self.is_vehicle() { "start" } else { "withdraw" });
        Err(illegal!("{saw_nothing}, so it can only {instead}, or follow its platoon leader if he moves first."))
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

    /// Tries each kind of route, since a unit may afford the road or the shortest way and not the cheapest.
    pub fn by_any_way(&self, attempt: impl Fn(Way) -> Result<Action, Error>) -> Result<Action, Error> {
        attempt(Way::Cheapest).or_else(|why| self.ways()[1..].iter().find_map(|&way| attempt(way).ok()).ok_or(why))
    }

    pub fn travel(&self, Journey { kind, path, reverse, halts, into }: Journey) -> Result<Action, Error> {
        let (map, earlier) = (self.picture.map(), self.squads_move());
        let mut cost = earlier.map_or(self.cost_to_start(), |squad| squad.cost);
        let gone = earlier.map_or(&[][..], |squad| &squad.path);
        for (step, (&from, &to)) in (gone.len()..).zip(std::iter::once(&self.hex).chain(&path).zip(&path)) {
            if step > 0 {
                self.check_may_go_on_from(from)?;
            }
            if Some(to) == into {
                self.check_footing(to)?
            } else {
                self.check_entry(to)?
            }
            self.check_crossing(from, to)?;
            cost = cost
                + self.toll(to)
                + match map.step_cost(self.kind(), from, to) {
                    _ if kind == ActionKind::Overrun && Some(to) == into => Points::whole(self.table().overrun),
                    step => step.unwrap_or_default(),
                };
        }
        let leaves = kind == ActionKind::Leave;
        cost = cost + Points::whole(if leaves { self.table().leaving } else { 0 });
        let does_more = matches!(kind, ActionKind::Deploy | ActionKind::Fire);
        if let Some(&end) = path.last().filter(|&&end| does_more && !self.wades(end)) {
            self.check_may_go_on_from(end)?;
        }
        let reverse = reverse && !path.is_empty();
        let origin = earlier.map_or(self.hex, |squad| squad.from);
        let entered = || gone.iter().chain(&path).copied();
        let by_road = entered().next().is_some()
            && std::iter::once(origin).chain(entered()).zip(entered()).all(|(from, to)| self.is_quiet_road(from, to));
        let allowance = self.allowance(reverse) + Points::whole(if by_road { self.table().road_bonus } else { 0 });
        if cost > allowance
            && (self.is_vehicle() || gone.len() + path.len() + usize::from(leaves) > self.hexes_in_any_case())
        {
            let starting = match self.cost_to_start() {
                free if free == Points::default() => String::new(),
                points => format!(", with {points} for starting,"),
            };
            let how = if reverse {
                " in reverse"
            } else if self.is_reacting() {
                " when reacting"
            } else {
                ""
            };
            return Err(illegal!("That move costs {cost} points{starting} and {} has {allowance}{how}.", self.name()));
        }
        let trials = self.crossing(&path).into_iter().chain(self.breakout(&path)).collect();
        Ok(Action { path, reverse, cost, allowance, trials, ..self.in_place(kind, halts) })
    }

    pub fn check_may_go_on_from(&self, hex: Hex) -> Result<(), Error> {
        match self.picture.work_in(hex) {
            _ if !self.stops_in(hex) => Ok(()),
            Some(work) if !self.wades(hex) => Err(illegal!("Entering the {} in {hex} ends this move.", work.name())),
            _ => Err(illegal!("Entering the river in {hex} ends a move on foot.")),
        }
    }

    pub fn stops_in(&self, hex: Hex) -> bool {
        self.wades(hex) || self.obstruction(hex) == Some(Obstruction::Stops)
    }

    pub fn is_at_night(&self) -> bool {
        self.picture.visibility().is_night_in(self.hex)
    }

    fn wades(&self, hex: Hex) -> bool {
        !self.is_vehicle() && self.picture.map().ground(hex).is_river()
    }

    /// The trial to leave a river by the far bank. The near bank is where the unit waded in, and the hexes beside it.
    pub fn crossing(&self, path: &[Hex]) -> Option<Trial> {
        let out = *path.first()?;
        let is_far = !self.wades(out) && self.unit.bank.is_none_or(|bank| distance(bank, out) > 1);
        (self.wades(self.hex) && is_far).then_some(Trial {
            test: Test::Crossing,
            modifier: 0,
            up_to: self.table().river_crossing,
        })
    }

    pub fn allowance(&self, reverse: bool) -> Points {
        let (table, night) = (self.table(), self.picture.tables().night);
        let is_unhindered = || {
            self.unit.condition == Condition::Heroic
                || (!self.is_vehicle() && self.picture.scenario.has_trait(self.unit.side, Trait::NightFighters))
        };
        let by_night = match (self.is_vehicle(), self.is_reacting()) {
            _ if !self.is_at_night() || is_unhindered() => u8::MAX,
            (false, false) => night.foot,
            (false, true) => night.foot_reacting,
            (true, false) => night.vehicle,
            (true, true) => night.vehicle_reacting,
        };
        Points::whole(by_night.min(match (self.kind(), self.is_reacting()) {
            _ if reverse => table.reverse,
            (kind, false) if !kind.is_vehicle() => table.foot,
            (kind, true) if !kind.is_vehicle() => table.foot_reacting,
            (Kind::Truck, false) => table.wheeled,
            (_, false) => table.tracked,
            (_, true) => table.vehicle_reacting,
        }))
    }

    /// How far foot may go whatever it costs.
    pub fn hexes_in_any_case(&self) -> usize {
        (if self.is_reacting() { self.table().foot_hexes_reacting } else { self.table().foot_hexes }).into()
    }

    pub fn cost_to_start(&self) -> Points {
        Points::whole(if self.is_vehicle() && !self.is_moving() { self.table().start } else { 0 })
    }

    pub fn check_entry(&self, hex: Hex) -> Result<(), Error> {
        self.picture.check_ground(self.kind(), hex)?;
        self.picture.check_no_enemy(hex)?;
        self.picture.check_room(self.unit.id, self.kind(), hex)
    }

    pub fn check_step(&self, from: Hex, to: Hex) -> Result<(), Error> {
        self.check_entry(to)?;
        self.check_crossing(from, to)
    }

    /// Checks what lies between two hexes, and any work in either.
    fn check_crossing(&self, from: Hex, to: Hex) -> Result<(), Error> {
        let (map, kind) = (self.picture.map(), self.kind().name());
        if map.has_cliff(from, to) {
            let most = self.table().steepest;
            return Err(illegal!("{from} to {to} is a cliff: a step climbs or drops {most} levels at most. Go round."));
        }
        match map.hexside(from, to) {
            _ if map.terrain_cost(self.kind(), from, to).is_some() => self.check_works(from, to),
            Some(side) if map.terrain_cost(self.kind(), to, to).is_some() => {
                Err(illegal!("A {kind} cannot cross the {} between {from} and {to}.", side.name()))
            }
            _ => Err(illegal!("A {kind} can enter {to} only by its road.")),
        }
    }

    /// Checks that the unit could stand in a hex, whatever enemy is there.
    fn check_footing(&self, hex: Hex) -> Result<(), Error> {
        self.picture.check_ground(self.kind(), hex)?;
        self.picture.check_room(self.unit.id, self.kind(), hex)
    }

    /// Whether a step counts toward the road bonus.
    pub fn is_quiet_road(&self, from: Hex, to: Hex) -> bool {
        let is_quiet = |hex| !self.picture.has_enemy_within(self.table().road_bonus_denied_within, hex);
        self.picture.map().is_by_road(from, to) && is_quiet(from) && is_quiet(to) && !self.is_at_night()
    }

    pub fn is_exposed(&self, hex: Hex) -> bool {
        self.picture.is_exposed(hex, self.is_vehicle())
    }
}
